### The campaign file, its ships, and what is done between battles.

## The file

campaign-unnamed = the campaign
campaign-in-use = { $file } is in use by another Hardpoint; close that one first
campaign-cannot-write-beside = cannot write beside { $file }: { $why }
campaign-cannot-read = cannot read { $file }: { $why }
campaign-cannot-open = cannot open { $file }: { $why }
campaign-cannot-save = cannot save to { $file }: { $why }
campaign-input-not-saved = cannot save to { $file }: { $why }. This input was not taken, and everything before it is safe
campaign-disk-full = the disk is full
campaign-busy = another program is using it
campaign-exists = { $file } exists already, and has been left as it is; choose a new name
campaign-foreign = { $file } is not a Hardpoint campaign, and has been left as it is
campaign-empty = { $file } is empty, and no campaign
campaign-newer = { $file } is in format { $format }, from a newer Hardpoint; this one reads format { $ours }, and has left it as it is
campaign-migrated = { $file } has been brought up to format { $format }, which an older Hardpoint cannot open. The file as it was is kept beside it, as { $copy }.

## Damage

campaign-damaged = { $file } is damaged, and has been left as it is: { $why }
campaign-checksum = a record fails its checksum
campaign-battle-heading = a battle's heading cannot be read
campaign-journal-gap = a journal has a gap
campaign-state-misfit = a battle's state does not fit its ships

## Battles

campaign-no-such-battle =
    { $count ->
        [0] this campaign has no battle yet
       *[other] this campaign has battles 1 to { $count }
    }
campaign-no-battle = this campaign has no battle yet; start one from a scenario
campaign-battle-left = battle { $number } of this campaign had not ended; it is kept, and can be resumed
campaign-ship-not-linked = the campaign's { $ship } is left as it is; to fight with that ship, give it `from_campaign = "{ $ship }"`
campaign-battle-ended = battle { $number } has ended, so it cannot be resumed; its log can still be read
campaign-resume-choose =
    { $ships } { $count ->
        [one] has
       *[other] have
    } changed in the campaign since battle { $number } was left. Which is to be kept: the battle's, in place of all that has happened since, or the campaign's, which this battle will then not touch?
campaign-resume-kept-battle = the campaign's { $ship } is now the ship as it stands in this battle
campaign-resume-kept-campaign = the campaign's { $ship } is left as it is, whatever happens in this battle

## Ships

campaign-what-ship = ship in the campaign
campaign-several-ships = that is several ships, which cannot share a name; say which one is meant
campaign-ship-exists = the campaign has a ship called { $ship } already, which has been left as it is
campaign-name-fixed = scenarios find a campaign's ship by its name, so that cannot be changed
campaign-ship-in-battle = { $ship } is in battle { $number }, which has not ended; play it out, or end it by a ruling
campaign-revision-battle = Battle { $number }: { $title }
campaign-revision-change = Hour { $hour }: { $change }
campaign-revision-migrated = As an older Hardpoint left it

## Chores

campaign-no-such-chore = { $ship } is a { $game } ship, which has no `{ $chore }`; { $hint }
campaign-roll-refused = { $purpose }: { $why }
campaign-too-many-rolls = more rolls were given than this takes; nothing was changed
campaign-time-passes =
    { $hours ->
        [one] { $hours } hour passes
       *[other] { $hours } hours pass
    }: it is hour { $now } of the campaign.

## A change, as Undo and a ship's revisions name it

campaign-change-added = adding { $ships }
campaign-change-removed = removing { $ship }
campaign-change-chore = { $chore } for { $ship }
campaign-change-wait =
    { $hours ->
        [one] waiting { $hours } hour
       *[other] waiting { $hours } hours
    }

## Undo

campaign-undone = Undone: { $change }.
campaign-nothing-to-undo = nothing has been done between battles that could be undone
campaign-moved-on = the campaign has moved on since; nothing was changed
campaign-change-too-old = the last change was made by an older Hardpoint, which did not keep the ships as they were before it
campaign-fought-since = the last change ({ $change }) cannot be undone, since { $ship } has been in a battle after it
