### A pasted stat block or character.

## Its lines

paste-mark =
    { $mark ->
        [used] used
       *[ignored] ignored
        [partly] partly used
        [not_understood] not understood
    }
paste-text = Your text
paste-understood = As understood
paste-more-lines = { $count } more lines are not shown.
paste-for-players =
    { $count ->
        [one] Add it as the players' ship
       *[other] Add them as the players' ships
    }
paste-for-players-instead = For the players, in place of "{ $starter }"
paste-for-enemy-instead = For the enemy, in place of "{ $starter }"
paste-opposed = "{ $ours }" for the players, against { $theirs }
paste-heading = Use what was read?
paste-people = { $count } people
paste-people-as = { $count } × { $role }
paste-quoted = "{ $words }"
paste-more = { $count } more
paste-not-understood = left out what was not understood: { $words }
paste-too-many-lines = { $file } has more lines than the limit of { $limit }; paste only the ships
paste-long-tag = { $file } has a tag with more attributes than the limit of { $limit }

## A character

paste-traveller-people-heading = Add to a crew?
paste-traveller-join = Add to the crew of { $ship }
paste-traveller-joins = They take the post of a stand-in in "{ $title }", where one suits their skills. You can change it in the ship's form.
paste-traveller-no-ship-to-join = Open a Traveller encounter in Prepare, and paste this again to add it to a crew.
paste-traveller-only-people = { $file } holds a character and no ship; `hardpoint import` turns it into a [[ship.crew]] table

## What is said of a ship

paste-traveller-software = Software: { $programs }
paste-traveller-countermeasures = Countermeasures +{ $dm }
paste-traveller-no-tons = the text gives no tonnage that could be read; add a line such as "Hull 200 tons"
paste-traveller-too-many-mounts = it has more mounts than the limit of { $limit }
paste-traveller-how-to-write = if a fight needs it, write it like Thrust 4, 2 x triple turret (pulse lasers), 6 marines or Kai (Pilot 2, DEX 9), or set it in the ship's form
paste-traveller-tons-by-hull = the text gives no tonnage, so it is of { $tons } tons by its Hull of { $hull }
paste-traveller-no-name = the text gives no name
paste-traveller-no-hull = the text gives no Hull points, so it has { $hull } by its tonnage
paste-traveller-odd-hull = its Hull of { $hull } is far from the { $usual } that is usual for { $tons } tons; check both
paste-traveller-other-edition = it has Structure points, so it is written for another edition; it has Hull { $hull } by its tonnage, and its other figures may not suit
paste-traveller-no-thrust = the text gives no Thrust, so it has Thrust 0 and cannot move
paste-traveller-reaction-drive = its reaction drive is played as a manoeuvre drive of Thrust { $thrust }
paste-traveller-burn = its thruster has fuel for an hour, whatever the text says (H-BURN-2)
paste-traveller-twice = it has "{ $kept }", though the text also says { $others }
paste-traveller-inferred =
    { $figure ->
        [jump] it has Jump { $value }, which is a guess from "{ $written }" beside its fuel
        [crew_skill] "{ $written }" was taken as skill { $value }; for another level, write it like Crew skill 2
       *[tons] it is of { $value } tons, which is a guess from "{ $written }"
    }
paste-traveller-least-skill = "{ $written }" was taken as skill 0, the least that a whole crew can have; a ruling can add a modifier in the battle
paste-traveller-no-grade = "{ $written }" has no grade, and was taken as { $grade }
paste-traveller-taken-as = "{ $written }" is not clear, and was taken as { $reading }
paste-traveller-mounts = { $count } × { $housing ->
       *[turret] turret
        [barbette] barbette
        [bay] bay
        [spinal] spinal mount
        [fixed] fixed mount
        [point_defence] point defence
        [screen] screen
    } ({ $is_armed ->
       *[yes] { $weapons }
        [no] empty
    })
paste-traveller-modification-misplaced = left out { $modifications } from "{ $written }", which cannot have that (H-MOD-1)
paste-traveller-unlisted = left out { $words }, which the text mentions and its list of weapons lacks
paste-traveller-unarmed = the text lists no weapons, so it is unarmed
paste-traveller-no-firmpoints = the text names no firmpoints, so its weapons have their full reach (H-WPN-5)
paste-traveller-unplayed = left out what has no rule here, or must be set by hand: { $words }
paste-traveller-fighters = "{ $written }" was taken as { $count } × the stock { $class }; change what it carries if yours differ
paste-traveller-craft = left out the craft that it carries, { $words }; add any that fight as ships of their own
paste-traveller-many-marines = it has only { $limit } of its marines, to stay within the limit on people
paste-traveller-many-people = only the first { $limit } characters were read
paste-traveller-no-crew = no skills were read from the text, so each of the usual posts has one person with skill 1, however many the text lists; a line such as Crew skill 2 or Kai (Pilot 2) gives other skills
paste-traveller-headcount = "{ $written }" was taken to count the crew, so each unnamed post has one person with skill 1, however many the text lists; if those are skills, write them as Pilot-2
paste-traveller-shared-skills = the skills that stand without a name were given to the whole unnamed crew, with skill { $skill } in the rest; it has one person to a post
paste-traveller-copies = "{ $written }" was taken as { $count } such ships
paste-traveller-stand-ins = stand-ins with skill { $skill } hold the posts that the text leaves open, one person to a post
paste-traveller-no-post = no post that suits was free for { $people }, so they come as passengers
paste-traveller-one-post = "{ $written }" has one post, as { $duty }; you can add a second duty in the ship's form
paste-traveller-dm-as-score = "{ $written }" was taken as skill { $level } and a characteristic with a DM of +{ $dm }
paste-traveller-boards = "{ $written }" was taken as the tactic board
paste-traveller-morale = "{ $written }" was taken as { $morale } morale
paste-traveller-nerve = "{ $written }" was taken to mean that it { $key ->
       *[withdraw_at] breaks off
        [surrender_at] surrenders, if it cannot get away,
    } with { $share }% of its Hull left
paste-traveller-usual = as the text does not say otherwise, it has { $figures }
paste-traveller-usual-armour = no Armour
paste-traveller-usual-jump = no jump drive
paste-traveller-usual-tl = TL 12
paste-traveller-usual-power = Power for everything
paste-traveller-usual-fuel = fuel for everything
paste-traveller-usual-sensors = civilian sensors
paste-traveller-usual-computer = Computer/5
