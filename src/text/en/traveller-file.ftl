### Traveller: what is said of a ship's file, and of one imported from another tool.

## The keys of a home-made weapon

traveller-file-weapon-key-name = What the log calls it.
traveller-file-weapon-key-kind = Sand blunts only a laser, and only a laser shoots missiles down.
traveller-file-weapon-key-reach = The farthest band it reaches.
traveller-file-weapon-key-dm = Its attack DM.
traveller-file-weapon-key-damage = Its damage dice: 3, "3D", "3D+2", "2DD" or "2Dx5".
traveller-file-weapon-key-power = The Power it draws.
traveller-file-weapon-key-multiple = Multiplies the damage that passes Armour; unless given, what is usual for its housing.
traveller-file-weapon-key-radiation = Whether it has the Radiation trait.

## The keys of a crew member

traveller-file-person-key-name = Their name.
traveller-file-person-key-duty = Their duty; several need a house rule.
traveller-file-person-key-turret = The turret a gunner serves, from 1; barbettes, bays and spinal mounts follow the turrets.
traveller-file-person-key-skills = Such as "Pilot-2, Gunner (turret) 1".
traveller-file-person-key-upp = All six characteristics, such as "797A86".
traveller-file-person-key-str = Strength; 7 unless given.
traveller-file-person-key-dex = Dexterity; 7 unless given.
traveller-file-person-key-end = Endurance; 7 unless given.
traveller-file-person-key-int = Intellect; 7 unless given.
traveller-file-person-key-edu = Education; 7 unless given.
traveller-file-person-key-soc = Social Standing; 7 unless given.
traveller-file-person-key-protection = The protection of what they wear.
traveller-file-person-key-wounds = Damage already taken, from END, then STR, then DEX.
traveller-file-person-key-missing = They are not aboard.
traveller-file-person-key-prisoner = They are missing because an enemy holds them.
traveller-file-person-key-station = What a Bridge critical did to their station.

## The keys of ammunition

traveller-file-ammunition-key-missiles = Missiles.
traveller-file-ammunition-key-sand = Sand canisters.
traveller-file-ammunition-key-torpedoes = Standard torpedoes.
traveller-file-ammunition-key-special = Every other type, such as "6 nuclear missiles" or "4 chaff".

## The keys of a mount that has more to it than its weapons

traveller-file-fitted-key-weapons = Its weapons, as they would be given on their own.
traveller-file-fitted-key-count = How many such mounts there are; 1 unless given.
traveller-file-fitted-key-modifications = Modifications to all its weapons, such as "high yield".
traveller-file-fitted-key-magazine = What it is loaded with, such as "6 nuclear"; the standard type fills the rest.
traveller-file-fitted-key-battery = Like mounts with the same number form a battery, with one gunner.
traveller-file-fitted-key-pop-up = It is not seen until it is used.
traveller-file-fitted-key-hardened = It has Power first, whatever Ion hits drain.
traveller-file-fitted-key-bulkhead = An armoured bulkhead softens criticals on it.

## The keys of a facility for carried craft

traveller-file-facility-key-kind = What it is.
traveller-file-facility-key-tons = The largest craft that it takes.

## The keys of criticals

traveller-file-critical-key-severity = Severity.
traveller-file-critical-key-computer = Severity; the Bridge in the 2022 table.

## The keys of a quick repair

traveller-file-repair-key-location = What was repaired.
traveller-file-repair-key-rounds = Rounds that the repair still holds, ten to the hour.
traveller-file-repair-key-severity = The Severity felt meanwhile; 0 unless given.

## The keys of a mount's condition

traveller-file-mount-key-mount = Which mount, from 1: turrets, barbettes, bays, spinal and fixed mounts, point defence, then screens.
traveller-file-mount-key-missiles = Missiles in its magazine.
traveller-file-mount-key-sand = Canisters in its magazine.
traveller-file-mount-key-weapons = The state of each weapon.

## The keys of a ship

traveller-file-ship-key-tl = Tech level; 12 unless given.
traveller-file-ship-key-tons = Displacement.
traveller-file-ship-key-hull = Hull points; two fifths of the tons unless given.
traveller-file-ship-key-armour = Armour.
traveller-file-ship-key-thrust = The M-Drive's rating.
traveller-file-ship-key-jump = The J-Drive's rating.
traveller-file-ship-key-power = The plant's Power; enough for everything unless given.
traveller-file-ship-key-fuel = Tons of fuel; enough for everything unless given.
traveller-file-ship-key-cargo = Tons of cargo.
traveller-file-ship-key-sensors = The grade of sensors; civilian unless given.
traveller-file-ship-key-countermeasures = A countermeasures suite's DM: 4, or 6 for the military kind.
traveller-file-ship-key-computer = Processing, such as 15, "5bis" or "25fib"; 5 unless given.
traveller-file-ship-key-software = Such as "evade/1", "fire control/2", "auto-repair/1", "launch solution/2" and "virtual gunner/1".
traveller-file-ship-key-turrets = Each turret's weapons, or words such as "triple pulse laser".
traveller-file-ship-key-barbettes = One weapon each, such as "particle".
traveller-file-ship-key-bays = One weapon each, such as "small meson" or "medium missile".
traveller-file-ship-key-spinal = A spinal mount: "meson", "particle", "railgun" or "mass driver".
traveller-file-ship-key-fixed = Fixed mounts: a weapon each, or a list of up to three.
traveller-file-ship-key-point-defence = Point-defence batteries, such as "laser II" or "gauss I".
traveller-file-ship-key-screens = Each "meson screen" or "nuclear damper".
traveller-file-ship-key-firmpoints = A craft under 100 tons whose weapons are on firmpoints: less reach, less Power.
traveller-file-ship-key-ammunition-types = Types of ammunition of your own.
traveller-file-ship-key-reflec = A reflec coating, which protects against lasers.
traveller-file-ship-key-radiation-shielding = Radiation shielding.
traveller-file-ship-key-hardened = The systems that have Power first, whatever Ion hits drain.
traveller-file-ship-key-bulkheads = The locations that armoured bulkheads guard.
traveller-file-ship-key-signal-processing = Signal processing, which adds to sensor checks.
traveller-file-ship-key-thruster = A high-burn thruster's rating.
traveller-file-ship-key-burn = The thruster's fuel, in points of Thrust for a round; ten times its rating unless given.
traveller-file-ship-key-facilities = Its hangars, clamps, launch tubes and recovery decks.
traveller-file-ship-key-carries = The craft that start aboard it, each a class or a ship's keys.
traveller-file-craft-key-name = What it is called after the carrier's name.
traveller-file-ship-key-aboard = The ship that carries it as the battle opens.
traveller-file-ship-key-squadron = How many such craft fly as this one ship. The other keys give one craft's figures.
traveller-file-ship-key-burn-left = Burn that it starts with, if some is spent.
traveller-file-ship-key-radiation-damage = Hull lost to Radiation hits since the crew was last healed.
traveller-file-ship-key-meson-damage = The same for meson hits.
traveller-file-ship-key-stores = Ammunition beyond the magazines; one refill unless given.
traveller-file-ship-key-crew-skill = Replaces the roster with a full crew who have every skill at this level.
traveller-file-ship-key-marines = Marines, besides any in the roster.
traveller-file-ship-key-crew = The roster.
traveller-file-ship-key-boarding-armour = How well they are armoured.
traveller-file-ship-key-boarding-weapons = How well they are armed.
traveller-file-ship-key-boarding-skill = Their skills and tactics.
traveller-file-ship-key-boarding = Ratings in a boarding action; the higher has the edge. 1 with marines, else 0.
traveller-file-ship-key-answers-call = It enters this many rounds after its side's call for help gets out.
traveller-file-ship-key-surprised = It does nothing in round 1.
traveller-file-ship-key-commander = Its captain checks Tactics for the whole side.
traveller-file-ship-key-range = Its own opening range from its enemies.
traveller-file-ship-key-jump-distance = Parsecs it means to jump; 1 unless given.
traveller-file-ship-key-unrefined-fuel = It jumps on unrefined fuel, at -2.
traveller-file-ship-key-class-name = The class that a scan shows.
traveller-file-ship-key-months-overdue = Months of overdue maintenance, each -1 to a jump.
traveller-file-ship-key-hull-left = Hull that it starts with, if damaged.
traveller-file-ship-key-armour-left = Armour that it starts with, if damaged.
traveller-file-ship-key-fuel-left = Fuel that it starts with, if not full.
traveller-file-ship-key-cargo-left = Cargo that it starts with, if some is lost.
traveller-file-ship-key-stores-left = Stores that it starts with, if some are spent.
traveller-file-ship-key-spare-parts = Spare parts aboard, in kilograms, for repairs between battles.
traveller-file-ship-key-criticals = The Severity of each critical that it starts with.
traveller-file-ship-key-quick-repairs = Quick repairs that still hold.
traveller-file-ship-key-overloads-drive = Attempts on the drive.
traveller-file-ship-key-overloads-plant = Attempts on the plant.
traveller-file-ship-key-overloads = Overloads tried since the last maintenance.
traveller-file-ship-key-mounts = Magazines that are not full, and weapons that are harmed.

## Tables, as a message about one of their keys names them

traveller-file-a-weapon = a weapon
traveller-file-a-person = a crew member
traveller-file-a-repair = a quick repair
traveller-file-a-mount = a mount's condition
traveller-file-a-fitted-mount = a mount
traveller-file-a-facility = a facility

## Reading a ship

traveller-file-needs-key = a ship needs `{ $key }`, or a `class` that gives it
traveller-file-more-than-whole = `{ $key }` is { $left }, which is more than `{ $whole }`, { $amount }
traveller-file-no-such-mount = the ship has no mount of that number
traveller-file-magazine-overfull =
     
    { $magazines ->
        [0] { $mount } has no magazine
       *[other] { $mount } holds at most { $room } (T-WPN-5)
    }
traveller-file-loadout-overfull = the magazine holds at most { $room } (T-WPN-5)
traveller-file-rounds-need-count = say how many of each type, as in "6 nuclear missiles"
traveller-file-not-special = that is a standard type; give it as { $key }
traveller-file-battery-unlike = the mounts of a battery must be alike, in housing and in weapons (H-BAT-1)
traveller-file-battery-misplaced = only mounts that take a gunner form a battery, and not on a squadron (H-BAT-1)
traveller-file-firmpoints-too-large = only craft under 100 tons have firmpoints (H-WPN-5)
traveller-file-reflec-and-stealth = a ship cannot have both reflec and stealth (H-HULL-2)
traveller-file-squadron-too-large = the squadron's Hull together is more than a ship can have
traveller-file-burn-without-thruster = burn is a thruster's fuel, so the ship needs a thruster's rating too
traveller-file-part-ton = { $key } is kept in whole tons, so { $tons } counts as { $whole } (H-HP-61)
traveller-file-craft-carries = a carried craft cannot carry others; list it as a ship of its own
traveller-file-craft-are-added = add a craft as a ship of its own, and say which ship it starts aboard
traveller-file-program-level = `{ $typed }` needs a level from { $least } to { $most }, as in "evade/1"
traveller-file-program-unused = { $typed } plays no part in a battle
traveller-file-program-unknown = there is no program `{ $typed }`; { $hint }

## Reading mounts and weapons

traveller-file-too-many-mounts = this makes more mounts than the limit of { $limit } on a ship
traveller-file-not-a-weapon = a weapon is a name or a table of its numbers, not { $found }
traveller-file-barbette-overfull = only a turret or a fixed mount holds several weapons (T-WPN-2); list each on its own
traveller-file-mount-overfull = a mount holds at most { $limit } weapons; start another list for the next
traveller-file-turrets-or-weapons = "{ $typed }" could count turrets or weapons; write "2x single pulse" for two turrets, or "double pulse" for one
traveller-file-one-mount-or-several = "{ $typed }" could be one mount or several; give each its own quotes, and a mixed turret as "triple turret (2x beam, sand)"
traveller-file-too-few-places = "{ $typed }" has more weapons than places for them
traveller-file-turrets-within-turret = "{ $typed }" is several turrets, so it belongs in `turrets` itself and not within one
traveller-file-whose-modifications = "{ $typed }" does not say which of its weapons are modified; give each weapon its own modifications
traveller-file-which-laser = say which laser: beam or pulse
traveller-file-weapon-unknown = there is no stock weapon "{ $typed }"; { $hint }
traveller-file-housed-elsewhere = "{ $typed }" belongs under { $key }
traveller-file-needs-reach = a weapon needs `reach`: the farthest band it reaches
traveller-file-not-damage = `damage` is up to 30 six-sided dice, as in "3D", "3D+2", "2DD" or "2Dx5"
traveller-file-rack-with-extras = a salvo takes only damage dice from its rack: no bonus, `dm` or `multiple` (T-MSL-6, T-MSL-8)

## Reading the roster

traveller-file-too-many-people = this makes { $count } people, and the limit on a ship is { $limit }
traveller-file-needs-crew = a ship needs a crew: `crew_skill = 1`, a [[ship.crew]] for each person, or a `class`
traveller-file-no-duty = { $person } has no `duty`, and so is a passenger
traveller-file-not-a-upp = a UPP is six digits or letters in quotes, for STR, DEX, END, INT, EDU and SOC: "797A86"
traveller-file-several-duties = { $person } holds several duties, which needs `multi_duty = true` under [house_rules] (T-CREW-4)
traveller-file-not-a-gunner = { $person } has a `turret` but is no gunner
traveller-file-no-such-turret = { $person } serves turret { $turret }, but its turrets and barbettes number { $count }
traveller-file-spare-gunner =
    { $is_named ->
       *[yes] { $person } has no turret to serve aboard { $ship }, and so does not count as a gunner (T-SHIP-3)
        [no] { $person } has no turret to serve, and so does not count as a gunner (T-SHIP-3)
    }
traveller-file-post-filled = { $person } is a spare { $duty }: that post is filled, and holds one person (T-CREW-2)

## Reading skills

traveller-file-skill-unknown = there is no skill "{ $typed }"; { $hint }
traveller-file-not-skills = skills are written "Pilot-2, Gunner 1" or {"{"} pilot = 2 {"}"}, not { $found }
traveller-file-skill-needs-level = "{ $typed }" needs its level, as in "{ $typed }-1"
traveller-file-not-one-skill = "{ $typed }" is not one skill and a whole level; put commas between skills
traveller-file-skill-negative = "{ $typed }" may mean a level below 0; write that in a table, as {"{"} pilot = -1 {"}"}
traveller-file-too-many-skills = `skills` lists more than the limit of { $limit }
traveller-file-skill-twice = { $typed } is given twice; keep one

## Cautions before a battle

traveller-file-caution-wreck = it is a wreck
traveller-file-caution-no-pilot = it has no pilot, so it cannot move or dodge
traveller-file-caution-unmanned =
    { $count ->
        [one] { $mounts } is unmanned; add a gunner, or use `crew_skill`
       *[other] { $mounts } are unmanned; add a gunner, or use `crew_skill`
    }
traveller-file-caution-unskilled = { $person } has no { $skill }, and so shoots at { $dm } (T-CHECK-4)
traveller-file-caution-unarmed = it means to fight, but has no weapons
traveller-file-caution-no-fuel = it has no fuel, and so no Power (T-CRIT-18)
traveller-file-caution-power = too little Power: it has { $supply } and needs { $needed }, so Thrust is { $thrust }{ $count ->
        [0] {""}
        [one] , and { $mounts } is without Power
       *[other] , and { $mounts } are without Power
    }
traveller-file-caution-hardpoints =
    { $allowed ->
        [one] { $tons } tons allow 1 mount, and it has { $count } (T-WPN-3); kept as given
       *[other] { $tons } tons allow { $allowed } mounts, and it has { $count } (T-WPN-3); kept as given
    }
traveller-file-caution-oversized = a mount holds more weapons than the book allows (T-WPN-2, T-WPN-4); kept as given
traveller-file-caution-no-marines = its side means to board, but has no marines
traveller-file-caution-out-of-reach = its { $weapons } can never reach: the range is too long, and will not close
traveller-file-caution-no-jump = it has no way to jump: { $reason }
traveller-file-jump-no-drive = it has no jump drive
traveller-file-jump-too-far =
    { $parsecs ->
        [one] 1 parsec is beyond its drive
       *[other] { $parsecs } parsecs is beyond its drive
    }
traveller-file-jump-drive-out = its jump drive is out of action
traveller-file-jump-no-engineer = nobody is on duty as engineer
traveller-file-jump-fuel =
    { $tons ->
        [one] it needs 1 ton of fuel
       *[other] it needs { $tons } tons of fuel
    }
traveller-file-jump-power = even with all else off it needs { $needed } Power
traveller-file-jump-computer = its computer cannot run Jump Control/{ $parsecs }

## What a form offers to add

traveller-file-menu-turret = turret with a { $weapon }
traveller-file-menu-empty = empty
traveller-file-menu-home-made = home-made weapon
traveller-file-menu-several = several weapons
traveller-file-menu-larger = larger { $weapon }

## A form's folds

traveller-file-form-ship = High Guard options and craft
traveller-file-form-add = Add
traveller-file-form-mount = Options
traveller-file-form-stores = Torpedoes and other ammunition

## Finding a stock ship

traveller-file-add-by-size = Or find one by size
traveller-file-stock-ship = { $name }, { $tons } tons
traveller-file-role-patrol = Patrol and customs
traveller-file-role-raider = Pirates and mercenaries
traveller-file-role-trader = Traders and liners
traveller-file-role-private = Scouts, yachts and miners
traveller-file-role-craft = Fighters and small craft
traveller-file-role-warship = Warships
traveller-file-role-station = Stations
traveller-file-size-craft = Under 100 tons
traveller-file-size-small = 100 to 300 tons
traveller-file-size-medium = 400 to 800 tons
traveller-file-size-large = 1,000 tons and more

## What follows from a change in a form

traveller-file-post-passed = { $person } takes over from { $holder }, who is now { $duties }.
traveller-file-turret-passed = { $person } takes that turret over from { $holder }.

## Small changes for balance

traveller-file-tweak-armour = armour
traveller-file-tweak-thrust = thrust
traveller-file-tweak-marines = marines
traveller-file-tweak-crew-skill = crew skill
traveller-file-tweak-range = opening range { $band } instead of { $now }
traveller-file-tweak-turret = { $armament } in { $mount } instead of { $now }
traveller-file-tweak-turret-emptied = no { $now } in { $mount }
traveller-file-tweak-skills-lower =
    { $levels ->
        [one] every skill 1 level lower
       *[other] every skill { $levels } levels lower
    }
traveller-file-tweak-skills-higher =
    { $levels ->
        [one] every skill 1 level higher
       *[other] every skill { $levels } levels higher
    }

## Importing from any tool

traveller-file-import-default-name = Imported ship
traveller-file-import-about = { $ship }: { $note }
traveller-file-import-unofficial = { $name } is laid out as the unofficial mgt2 system does it; only the official mgt2e system can be imported
traveller-file-import-not-a-ship = { $name } is a Foundry "{ $kind }", and no ship
traveller-file-import-stray = left out { $item }, whose type is not "{ $kind }"
traveller-file-import-not-whole = its { $figure ->
       *[damage] hull damage
        [hull] current hull
        [armour] current armour
        [fuel] current fuel
    }, "{ $typed }", is no whole number, and was left out
traveller-file-import-damage-taken-as = the damage of { $weapon }, "{ $typed }", is taken as { $dice }D
traveller-file-import-unknown-format = { $file } holds no ship that can be imported: its format is not known; the known ones are ships exported from Foundry's mgt2e, from Twodsix and from Callisto
traveller-file-import-program-level = the level of "{ $program }" is not clear, so it is taken as { $level }
traveller-file-import-program-unknown = left out the program "{ $program }", which these rules do not have
traveller-file-import-unknown-part = left out "{ $part }", which these rules do not have
traveller-file-import-battery-type = the Type of "{ $battery }" is not clear, so it is taken as Type I
traveller-file-import-craft = the file does not hold the craft that it carries; add them as carried craft, or as ships of their own
traveller-file-import-empty-tanks = the file shows its tanks empty, which would leave it without Power, so they are taken as full
traveller-file-import-reflec = left out its reflec, which cannot go with stealth (H-HULL-2)
traveller-file-import-modification = left out "{ $modification }" from { $weapon }, which cannot have it here (H-MOD-1)
traveller-file-import-other-housing = { $weapon } is no stock weapon in such a mount, so what the file leaves out is taken from the { $like }
traveller-file-import-salvo-damage = the damage of { $weapon }, "{ $typed }", is not a launcher's here, so it has standard ammunition; choose the type in its magazine
traveller-file-import-weapon-unplayable = dropped { $weapon }: its figures are beyond what these rules allow in such a mount
traveller-file-import-no-damage = dropped { $weapon }: the file gives it no damage, and it is no weapon that these rules know
traveller-file-import-no-reach = the file gives no reach for { $weapon }, so it is taken as Medium
traveller-file-import-mount-overfull =
    { $limit ->
        [one] a mount holds more than 1 weapon, and the rest were dropped
       *[other] a mount holds more than { $limit } weapons, and the rest were dropped
    }
traveller-file-import-too-little = the file has too little to fight with: it lacks { $keys }; fill them in and export it again, or start from a stock ship
traveller-file-import-no-name = the file gives no name
traveller-file-import-no-hull = the file gives no Hull, so it has { $hull } by its tonnage
traveller-file-import-no-armour = the file gives no Armour, so it has 0
traveller-file-import-no-power = the file gives no Power, so it has enough for everything
traveller-file-import-no-fuel = the file gives no fuel, so it has enough for everything
traveller-file-import-no-sensors = the file gives no grade of sensors, so they are civilian
traveller-file-import-no-computer = the file gives no computer, so it has Computer/5
traveller-file-import-no-tl = the file gives no tech level, so it is TL 12
traveller-file-import-no-thrust = no working manoeuvre drive was found, so it has Thrust 0
traveller-file-import-no-crew = the file holds no crew skills, so it has `crew_skill = 1`; list the real crew under [[ship.crew]]

## Importing from Callisto

traveller-file-callisto-scenario =
    { $count ->
        [0] this is a Callisto scenario, which holds no designs; import the design files from Callisto's ship_templates folder instead
       *[other] this is a Callisto scenario, which holds no designs; import the design files named { $designs } from Callisto's ship_templates folder instead
    }
traveller-file-callisto-design = "{ $name }"
traveller-file-callisto-not-a-number = `{ $key }` must be a number
traveller-file-callisto-countermeasures = its countermeasures suite gives +{ $ours } here (T-SENS-3), and +{ $theirs } in Callisto
traveller-file-callisto-too-many-mounts = it has more mounts than the limit of { $limit }
traveller-file-callisto-mount-unknown = a { $kind } weapon has a mount of a kind that is not known
traveller-file-callisto-edition = Callisto gives its heavy weapons the figures of High Guard 2022; choose that edition for the same here
traveller-file-callisto-feature-power = "{ $feature }" draws { $power } Power in Callisto, and none here
traveller-file-callisto-lacks =
    { $has_software ->
       *[yes] Callisto has no marines, cargo or types of ammunition, so it has none of the first two and standard ammunition
        [no] the file gives no software, marines, cargo or types of ammunition, so it has none of the first three and standard ammunition
    }

## Importing from Twodsix

traveller-file-twodsix-ammunition = it is not clear what ammunition "{ $component }" holds, so that was not counted; check the stores
traveller-file-twodsix-housing =
    { $is_known ->
       *[yes] the file does not say just what houses { $weapon }, so it is taken as a { $like }
        [no] the file does not say how large a bay { $weapon } is, so it is taken as a small one
    }
traveller-file-twodsix-harmed = { $component } is { $status }, which has no Severity in Twodsix; add it under `criticals`
traveller-file-twodsix-scale = a Twodsix file does not say which game it is for; check that Hull and Armour are on the Mongoose scale
traveller-file-twodsix-turrets = Twodsix does not say which weapon is in which turret, so that is a guess; check `turrets`

## Importing from Foundry's mgt2e

traveller-file-mgt2e-idle = left out { $item }, which is { $status }
traveller-file-mgt2e-batteries = dropped its batteries
traveller-file-mgt2e-criticals = its criticals keep their Severity, and have the effects of our table; set `edition = "2022"` for Foundry's
traveller-file-mgt2e-armour = its Armour is what criticals have left of { $armour }; raise it once it is repaired
traveller-file-mgt2e-sensors = its sensors' DM of { $dm } is no grade of ours, so they are { $grade }
traveller-file-mgt2e-deleted-weapon = { $mount } names a weapon that has been deleted, so that place is empty
traveller-file-mgt2e-reaction-drive = its reaction drive is taken as a high-burn thruster with an hour's burn (H-BURN-2)
traveller-file-mgt2e-efficient = { $drive } is energy efficient, which a drive cannot be here, so it draws { $power } more Power; raise the ship's Power by as much
traveller-file-mgt2e-no-severity = { $item } is marked as harmed, but has no critical, so it is given Severity { $severity }
traveller-file-mgt2e-repaired = its { $location } critical has no effects in the file, so it is taken as repaired for six hours (T-REP-7)
traveller-file-mgt2e-trait = left out the trait "{ $name }" of { $weapon }
traveller-file-mgt2e-launcher-traits = left out the traits of { $weapon }: here they belong to a type of ammunition; choose the type in its magazine
