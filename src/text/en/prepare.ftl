### Preparing encounters, "is it fair?", taking seats and asking for upkeep.

## Refusals

prepare-no-such-example = there is no such example
prepare-no-such-ship = there is no such ship
prepare-nothing-to-undo = there is nothing to undo
prepare-form-outdated = the form was out of date, so nothing was changed; look again
prepare-suggestion-outdated = the encounter has changed since; ask again
prepare-question-answered = that question has been answered already
prepare-question-waits = answer the question on the page first
prepare-title-taken = another encounter is called "{ $title }"; give each its own title
prepare-encounter-limit = the campaign has the limit of { $limit } prepared encounters; delete one first
prepare-encounter-unreadable = a prepared encounter cannot be read
prepare-what-encounter = prepared encounter
prepare-chance-range = the chance is from 0 to 100 per cent

## Seats

prepare-seat-not-listed = choose at least one of the seats that are listed
prepare-seat-taken = { $person } is taken; the referee can free that seat under Seats
prepare-seat-limit = the table has the limit of { $limit } seats; the referee can free some
prepare-seat-unreadable = a seat cannot be read

## Upkeep

prepare-dice-entered = those dice have been entered already
prepare-ships-added =
    Added { $ships }.
    { $warnings }

## The names that a new encounter starts with

prepare-new-title = A new encounter
prepare-our-ship = Our ship
prepare-our-side = Players
prepare-their-ship = Their ship
prepare-their-side = Enemy
prepare-unnamed-ship = Ship

## The list of encounters

prepare-encounters = Your encounters
prepare-encounters-example = This example is kept as soon as you change it.
prepare-encounters-hint = Each is saved as you go. To rename one, change its title.
prepare-delete = Delete encounter
prepare-delete-question = Delete "{ $title }"? Its battles and the campaign's ships stay.
prepare-sources = Start from an example, or afresh
prepare-sources-edition =
    { $edition ->
        [1] SpacePirates, first edition
        [6] SpacePirates, current edition
       *[other] SpacePirates { $edition }
    }
prepare-new = New encounter

## One encounter

prepare-start-again = Start again from an example or a new encounter.
prepare-remove-lost = Take { $ship } out of this encounter
prepare-setting = The opening, the round limit and house rules
prepare-house-rules = House rules
prepare-add-ship = Add a ship
prepare-choose = Choose…
prepare-campaign-ships = From the campaign, as it stands
prepare-stock-ships = Stock ships
prepare-stock-unarmed = { $ship } (unarmed)
prepare-upload = Upload ships, exports or a scenario

## Editions

prepare-edition =
    { $edition ->
        [1] First edition: a battle on a hex map
        [6] Current edition: a narrated scene
       *[other] Edition { $edition }
    }
prepare-edition-heading =
    Play it in the { $edition ->
        [1] first
       *[other] current
    } edition?
prepare-edition-about = The ships keep their numbers, sides and crews. Undo takes the change back.
prepare-edition-change = Change "{ $title }"
prepare-edition-as-new = Keep both
prepare-edition-copy = the campaign's { $ship } stays in its edition, and a copy of it fights here
prepare-edition-ship-left-out = { $ship } leaves out: { $fields }
prepare-edition-left-out = the encounter's settings start afresh: { $fields }

## Starting it

prepare-start = Start the battle
prepare-start-question = A battle is still under way. It is kept, and can be resumed under Campaign. Leave it and start this one?
prepare-start-copies = { $note } Start all the same?
prepare-download = Download the encounter
prepare-undo = Undo
prepare-conceal = Conceal the enemy's numbers from the players
prepare-copies =
    { $count ->
        [one] The campaign has its own { $ships }. This is a copy: it starts without that ship's damage, and leaves that ship as it is.
       *[other] The campaign has its own { $ships }. These are copies: they start without those ships' damage, and leave those ships as they are.
    }
prepare-copy-fights = This { $ship } is a copy, so the campaign's is left as it is.
prepare-original-taken = { $ship } fights as it stands in the campaign; rename it in the scenario to fight with a fresh one
prepare-fly = Fly it with { $ship }
prepare-seat-first = Players with phones can sit down first, under Seats.
prepare-take-originals = Use the campaign's ships

## One ship

prepare-ship-count = { $name } ×{ $count }
prepare-ship-from-campaign = from the campaign
prepare-ship-refit-note = Changes to its numbers, weapons and crew are saved in the campaign at once. 
prepare-refit = the change to { $ship }: { $what }
prepare-refitted = { $ship } is changed in Prepare: { $what }.
prepare-posts-swapped = { $person } changes places with { $other }, who is now { $post }.
prepare-ship-name-crew = Name the crew one by one
prepare-ship-contact = Stealth, and whether it has been seen
prepare-ship-more = Arrival, starting damage and more
prepare-ship-reclass = Start again from a stock ship
prepare-ship-remove = Remove this ship

## A captain's nerve

prepare-nerve = When the captain gives up
prepare-nerve-hint = Morale decides when to run and when to surrender. A breaking point or a surrender point, if you give one, decides instead.
prepare-nerve-players = The players decide for themselves. This counts in "Is it fair?", and when the ship is left to its tactic.
prepare-nerve-none = A ship on the tactic "stand" never surrenders, whatever its morale.
prepare-morale-usual = Usual: steady; players stubborn
prepare-morale =
    { $morale ->
        [timid] Timid: runs at the first real harm
       *[steady] Steady: runs when it is losing
        [stubborn] Stubborn: stays until nearly wrecked
        [fanatic] Fanatic: never runs or surrenders
    }

## A pasted sheet

prepare-paste = Paste a ship or a character
prepare-paste-hint = A Traveller stat block or character from a PDF, a forum or a spreadsheet, or a SpacePirates sheet. You see what was understood before anything changes.
prepare-paste-read = Read it
prepare-paste-name = the pasted text

## Lists and values

prepare-numbers-example = such as 4, 3
prepare-list-remove = Remove from { $list }
prepare-list-add = Add to { $list }
prepare-list-add-within = Add to this one
prepare-item-more = More

## Is it fair?

prepare-fair = Is it fair?
prepare-fair-simulate = Simulate it
prepare-fair-chance = Players' chance wanted, %
prepare-fair-suggest = Suggest changes
prepare-fair-hint = It fights the encounter thousands of times, with the same rules and tactics as at the table.
prepare-fair-working = Fighting the battles…
prepare-fair-outdated = The encounter has changed since these figures.
prepare-fair-revealed = Every enemy is hidden, so these battles were fought with the hidden ships revealed from the start.
prepare-fair-left-out = The hidden ships took no part in these battles.
prepare-fair-met = The encounter is within five points of that already.
prepare-fair-none = No small change that was tried is sure to give that. For a larger one, change an enemy's class or their number.
prepare-fair-nearest = This came nearest:
prepare-fair-reached = { $success }: { $chance }
prepare-fair-apply = Apply
prepare-fair-more = Charts and figures
prepare-fair-each = Each mark is 1%. Battles fought: { $runs }.

## Questions

prepare-question-cancel = Cancel
prepare-question-close = Close
prepare-crew-heading = Replace the crew?
prepare-crew-replaced = That puts stock crew in the place of { $people }.
prepare-crew-more = { $count } more
prepare-crew-replace = Replace them
prepare-rule-heading = Switch on the house rule "{ $rule }"?
prepare-rule-switch-on = Switch it on

## Uploads

prepare-upload-heading = Use this upload?
prepare-upload-holds-scenario = It is the encounter "{ $title }" ({ $game }), with { $ships }.
prepare-upload-holds-ships = It holds { $ships }, for { $game }.
prepare-upload-earlier-file = It takes a ship from { $file }, which you uploaded before.
prepare-upload-campaign-ship = It takes { $ship } as it stands in this campaign.
prepare-upload-same-title = "{ $title }" is open. Replacing it drops its ships and settings for those of the file.
prepare-upload-other-game = "{ $title }" is a { $game } encounter, so nothing in the file can join it.
prepare-upload-notes = Left out, guessed or worth a look
prepare-upload-replace = Replace "{ $title }"
prepare-upload-as-new = Open it as a new encounter
prepare-upload-join = Add { $ships } to { $side } in "{ $title }"
prepare-upload-to-campaign = Add { $ships } to the campaign
prepare-upload-to-campaign-in-edition =
    Add it for the { $edition ->
        [1] first
       *[other] current
    } edition
prepare-upload-in-edition =
    for the { $edition ->
        [1] first
       *[other] current
    } edition: { $note }
prepare-upload-carried-over =
    "{ $title }" is played in the { $edition ->
        [1] first
       *[other] current
    } edition. This is how it would join:
prepare-upload-opened = "{ $title }" is open.
prepare-upload-refused = That cannot be used
prepare-upload-kinds = Hardpoint reads an encounter that was downloaded here, its own ship files, Traveller stat blocks, SpacePirates sheets, and ships exported from Foundry, Twodsix or Callisto.
prepare-upload-errors =
    { $count ->
        [one] Nothing was changed, for this reason:
       *[other] Nothing was changed, for these { $count } reasons:
    }
prepare-upload-ship = { $ship }: { $summary }
prepare-upload-gauge = { $label } { $value }
prepare-upload-gauge-of = { $label } { $value } of { $of }
prepare-upload-weapons = Weapons: { $weapons }
prepare-upload-unarmed = No weapons
prepare-upload-crew-with-skills = { $crew }: { $skills }
prepare-upload-person = { $name }, { $about }
prepare-upload-at = Line { $line } of { $file }: { $reason }
prepare-upload-line = The line reads: { $line }
prepare-upload-incomplete = the files did not arrive whole; upload them again
prepare-upload-unrelated = pick one scenario with the ship files that it names, or else ships of one game
prepare-ship-file-missing = The scenario takes a ship from { $file }. Pick both files at once, or upload that one first.

## What a file's reader says of keys, as a form says it of fields

prepare-file-unreadable-line = this line cannot be read; look for a missing or stray quote, comma or bracket, or for something that is given twice
prepare-file-too-deep = it has more than { $limit } brackets within one another
prepare-file-fence = this line only marks where an example begins or ends; delete it
prepare-file-damaged = { $file } is cut short or damaged; export it again
prepare-file-not-text = { $file } is no text, so it holds no ship or encounter
prepare-file-is-campaign = { $file } is a campaign or another database, and no encounter
prepare-file-is-export = { $file } is another tool's export; upload it by itself
prepare-file-no-ship = { $file } holds no ship or encounter that Hardpoint can read
prepare-file-no-game = it does not say which game it is for; an encounter that was downloaded here says so in its first line
prepare-file-not-a-group = { $what } must be a group of named values, not { $value }
prepare-file-unknown = { $what } has nothing called "{ $typed }"
prepare-file-unknown-near = { $what } has nothing called "{ $typed }"; { $hint }
prepare-file-not-given = { $field } is not given, and { $what } needs it
prepare-file-twice = { $field } is given twice; keep one
prepare-file-not-a-flag = { $field } must be true or false, not { $value }
prepare-file-not-text-value = { $field } must be text in quotes, not { $value }
prepare-file-which-ship = { $file } holds { $count } ships, and the encounter does not say which it means; upload a file with just that ship
prepare-file-turrets-within-turret = "{ $typed }" is several turrets, so it cannot stand within one
prepare-file-not-skills = skills are written "Pilot-2, Gunner 1", not { $found }
prepare-file-too-little = the file has too little to fight with: it lacks { $fields }; fill them in and export it again, or start from a stock ship
prepare-file-must-be-number = { $field } must be a number
prepare-file-glitch-numbers = { $given } is not one catalogue number; list each by itself
prepare-file-glitch-unknown = { $given } is not in the catalogue; a glitch in your own words needs an effect
prepare-file-unused = { $game } has no use for { $field }, so it is passed over
prepare-file-a-ship = a ship
prepare-one-pilot = a ship has exactly one pilot (S-V6-2)
prepare-scene-glitch-wild = a wild glitch that is active, and no other, needs the number of another entry in "{ $field }" (S-V6-27)
prepare-scene-effect = the effect "{ $effect }" does nothing in a scene, so it is only colour (S-V6-28)
prepare-wreck = { $ship } is a wreck, and beyond repair (T-DMG-2); a free repair at a yard brings it back, if you rule so
prepare-hold-full = { $ship }'s hold is full; set its cargo lower, or dump as much of its own
prepare-deck-out-of-rounds = the ships have reached the round limit; end the fight, or raise the limit under "House rule"
prepare-deck-no-question = no party has just come aboard; Undo goes back to that choice
prepare-deck-last-boarder = that would leave no boarder in the fight; end it as withdrawn
prepare-cannot-fight-on = { $ship } is { $fate }; "Declare its fate" can bring it back
prepare-fights-on-already = { $ship } fights on already; choose a morale on its card to let its captain decide again
prepare-battle-over = the battle is over; Undo takes its last input back
prepare-field-not-a-number = { $field } must be a whole number, not { $value }; { $hint }
prepare-field-too-low = { $field } cannot be less than { $least }
prepare-field-too-high = { $field } cannot be more than { $most }
prepare-field-not-a-choice = { $field } cannot be { $value }; { $hint }
prepare-field-needed = { $field } cannot be left empty
prepare-field-too-long = { $field } is longer than the limit of { $limit } characters
prepare-field-control-characters = { $field } held control characters, which were replaced
prepare-field-too-many = { $field } can list at most { $limit }
prepare-needs-ship = an encounter needs at least one ship
prepare-ship-name-taken = another ship is called { $name }; give each its own name
prepare-more-than-whole = { $field } would be { $left }, which is more than { $whole }, { $amount }
prepare-needs-crew = a ship needs a crew: list someone, or give the crew's skill
prepare-needs-pilot = a ship needs a pilot; make someone else the pilot first (S-CREW-1)
prepare-no-duty = { $person } has no duty, and so is a passenger
prepare-not-a-upp = a UPP is six digits or letters, for STR, DEX, END, INT, EDU and SOC, such as 797A86
prepare-several-duties = { $person } would hold several duties, which needs the house rule "{ $rule }" (T-CREW-4)
prepare-not-a-gunner = { $person } is no gunner, and so serves no turret
prepare-not-damage = damage is up to 30 six-sided dice, such as 3D or 3D+2
prepare-rack-with-extras = a salvo takes only damage dice from its rack: no bonus, DM or multiple (T-MSL-6, T-MSL-8)
prepare-skill-negative = "{ $typed }" may mean a level below 0, which cannot be given in a list of skills
prepare-program-level = "{ $typed }" needs a level from 1 to { $most }, as in evade/1
prepare-program-unknown = there is no program "{ $typed }"; { $hint }
prepare-unmanned =
    { $count ->
        [one] { $mounts } is unmanned; add a gunner
       *[other] { $mounts } are unmanned; add gunners
    }
prepare-not-a-hex = a hex is two numbers, such as 9, -3
prepare-glitch-form = a glitch has either a catalogue number, or a name and an effect
prepare-glitch-wild = a wild glitch that is active, and no other, needs the number of another entry in "{ $field }" (S-FX-21)
prepare-import-no-crew = the file holds no crew skills, so it has a stock crew of skill 1; name the real crew in the ship's form
prepare-import-harmed = { $component } is { $status }, which has no Severity in Twodsix; add it to the ship's criticals
prepare-import-turrets = Twodsix does not say which weapon is in which turret, so that is a guess; check the turrets
prepare-import-criticals = its criticals keep their Severity, and have the effects of our table; choose the 2022 edition for Foundry's
