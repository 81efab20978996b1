### Traveller: the words that the rules themselves use.

## Bands and Steps

traveller-rule-band =
    { $band ->
       *[adjacent] Adjacent
        [close] Close
        [short] Short
        [medium] Medium
        [long] Long
        [very_long] Very Long
        [distant] Distant
    }
traveller-rule-phase-opening = Initiative
traveller-rule-phase-upkeep = Upkeep
traveller-rule-phase-manoeuvre = Manoeuvre Step
traveller-rule-phase-attack = Attack Step
traveller-rule-phase-actions = Actions Step
traveller-rule-phase-end = End of the round

## People

traveller-rule-duty =
    { $duty ->
       *[pilot] pilot
        [captain] captain
        [engineer] engineer
        [sensor_operator] sensor operator
        [gunner] gunner
        [marine] marine
        [screen_gunner] screen gunner
    }
traveller-rule-passenger = passenger
traveller-rule-skill =
    { $skill ->
       *[small_craft] Pilot (small craft)
        [spacecraft] Pilot (spacecraft)
        [capital_ships] Pilot (capital ships)
        [gunner] Gunner (turret)
        [gunner_capital] Gunner (capital)
        [gunner_screen] Gunner (screen)
        [m_drive] Engineer (m-drive)
        [j_drive] Engineer (j-drive)
        [power] Engineer (power)
        [life_support] Engineer (life support)
        [sensors] Electronics (sensors)
        [comms] Electronics (comms)
        [tactics] Tactics (naval)
        [astrogation] Astrogation
        [leadership] Leadership
        [jack_of_all_trades] Jack-of-All-Trades
    }
traveller-rule-skill-family =
    { $family ->
       *[Pilot] Pilot
        [Gunner] Gunner
        [Engineer] Engineer
        [Electronics] Electronics
        [Tactics] Tactics
        [Astrogation] Astrogation
        [Leadership] Leadership
        [Jack-of-All-Trades] Jack-of-All-Trades
    }
traveller-rule-characteristic =
    { $characteristic ->
       *[str] STR
        [dex] DEX
        [end] END
        [int] INT
        [edu] EDU
        [soc] SOC
    }

## Ships

traveller-rule-sensor-grade =
    { $grade ->
       *[basic] basic
        [civilian] civilian
        [military] military
        [improved] improved
        [advanced] advanced
    }
traveller-rule-program =
    { $program ->
       *[evade] Evade
        [fire_control] Fire Control
        [auto_repair] Auto-Repair
        [jump_control] Jump Control
        [advanced_fire_control] Advanced Fire Control
        [electronic_warfare] Electronic Warfare
        [launch_solution] Launch Solution
        [battle_system] Battle System
        [point_defence] Point Defence
        [broad_spectrum] Broad Spectrum EW
        [screen_optimiser] Screen Optimiser
        [virtual_gunner] Virtual Gunner
        [virtual_crew] Virtual Crew
    }
traveller-rule-program-rated = { $name }/{ $rating }
traveller-rule-location =
    { $location ->
       *[sensors] Sensors
        [power-plant] Power Plant
        [fuel] Fuel
        [weapon] Weapon
        [armour] Armour
        [hull] Hull
        [m-drive] M-Drive
        [cargo] Cargo
        [j-drive] J-Drive
        [crew] Crew
        [computer] Computer
        [bridge] Bridge
    }
traveller-rule-linked =
    { $linked ->
       *[1] { $weapon }
        [2] double { $weapon }
        [3] triple { $weapon }
        [4] quad { $weapon }
    }
traveller-rule-mount =
    { $housing ->
       *[turret] turret { $number }
        [barbette] barbette { $number }
        [bay] bay { $number }
        [spinal] spinal mount { $number }
        [fixed] fixed mount { $number }
        [point_defence] point-defence battery { $number }
        [screen] screen { $number }
    }
traveller-rule-mount-empty = empty

## What a battle costs

traveller-rule-health = Hull
traveller-rule-loss-criticals = criticals
traveller-rule-loss-missiles = missiles
traveller-rule-loss-sand = sand

## What dice are rolled for

traveller-rule-roll-attack = attack
traveller-rule-roll-salvo = salvo attack
traveller-rule-roll-point-defence = point defence
traveller-rule-roll-sand = sand
traveller-rule-roll-aid-gunners = aid gunners
traveller-rule-roll-docking = docking
traveller-rule-roll-dogfight = dogfight
traveller-rule-roll-tactics = tactics
traveller-rule-roll-initiative = initiative
traveller-rule-roll-leadership = leadership
traveller-rule-roll-offline = offline system
traveller-rule-roll-overload-drive = overload drive
traveller-rule-roll-overload-plant = overload plant
traveller-rule-roll-repair = repair
traveller-rule-roll-lock = sensor lock
traveller-rule-roll-warfare = electronic warfare
traveller-rule-roll-countermeasures = countermeasures
traveller-rule-roll-plot = plot
traveller-rule-roll-engage = jump
traveller-rule-roll-boarding = boarding
traveller-rule-roll-check = check
traveller-rule-roll-damage = damage
traveller-rule-roll-salvo-damage = damage a missile
traveller-rule-roll-sand-armour = sand's Armour
traveller-rule-roll-location = critical location
traveller-rule-roll-critical-effect = critical effect
traveller-rule-roll-d3 = D3, as 1D halved
traveller-rule-roll-tenths = tenths lost
traveller-rule-roll-times = times
traveller-rule-roll-hull-damage = Hull damage
traveller-rule-roll-pick = which one
traveller-rule-roll-injury = injury
traveller-rule-roll-leak = fuel leak
traveller-rule-roll-repair-hours = hours the repair holds
traveller-rule-roll-misjump = misjump
traveller-rule-roll-jump-minutes = minutes to jump
traveller-rule-roll-jump-hours = hours in jump
traveller-rule-roll-boarding-rounds = rounds of boarding
traveller-rule-roll-maintenance = hours of maintenance

## Modifiers

traveller-rule-dm-pilot-firing = pilot firing
traveller-rule-dm-aid-gunners = Aid Gunners
traveller-rule-dm-fire-control = Fire Control
traveller-rule-dm-dogfight = dogfight
traveller-rule-dm-called-shot = called shot
traveller-rule-dm-evade = Evade
traveller-rule-boon-lock = Boon from the sensor lock
traveller-rule-bane-weapon = Bane from the weapon's damage
traveller-rule-bane-resisted = Bane for being resisted
traveller-rule-dm-sensor-lock = sensor lock
traveller-rule-dm-target-size = target size
traveller-rule-dm-weapon-critical = Weapon critical
traveller-rule-dm-weapon = weapon
traveller-rule-dm-linked = linked
traveller-rule-dm-effect = Effect
traveller-rule-dm-armour = Armour
traveller-rule-dm-sand = sand
traveller-rule-dm-better-armour = better armour
traveller-rule-dm-better-weapons = better weapons
traveller-rule-dm-better-skills = better skills
traveller-rule-dm-far-more-people = far more people
traveller-rule-dm-more-people = more people
traveller-rule-dm-no-marines = no marines
traveller-rule-dm-the-upper-hand = the upper hand
traveller-rule-dm-dodge = dodge
traveller-rule-dm-unskilled = unskilled
traveller-rule-dm-sensors-out-of-reach = sensors off or out of reach
traveller-rule-dm-nobody-at-post = nobody at the post
traveller-rule-dm-m-drive-critical = M-Drive critical
traveller-rule-dm-sensors-critical = Sensors critical
traveller-rule-dm-computer-critical = Computer critical
traveller-rule-dm-thrust = Thrust
traveller-rule-dm-further-enemies = further enemies
traveller-rule-dm-size = size
traveller-rule-dm-last-round-margin = last round's margin
traveller-rule-dm-earlier-overloads = earlier overloads
traveller-rule-dm-earlier-work = earlier work
traveller-rule-dm-severity = Severity
traveller-rule-dm-auto-repair = Auto-Repair
traveller-rule-dm-parsecs = distance
traveller-rule-dm-rushed = rushed
traveller-rule-dm-the-plot = the plot
traveller-rule-dm-within-100-diameters = within 100 diameters
traveller-rule-dm-unrefined-fuel = unrefined fuel
traveller-rule-dm-overdue-maintenance = overdue maintenance
traveller-rule-dm-j-drive-critical = J-Drive critical
traveller-rule-dm-hours = hours
traveller-rule-dm-resisted = resisted
traveller-rule-dm-missiles = salvo size
traveller-rule-dm-smart = Smart
traveller-rule-dm-launched-from-distant = launched from Distant
traveller-rule-dm-turret-size = turret size
traveller-rule-dm-further-sandcasters = further sandcasters
traveller-rule-dm-pilot = Pilot
traveller-rule-dm-tactics = Tactics
traveller-rule-dm-sensors = sensors
traveller-rule-dm-countermeasures-suite = countermeasures suite
traveller-rule-dm-protection = protection
traveller-rule-dm-range = { $band } range

## Why an order is barred

traveller-rule-barred-contact-lost = contact with that ship is lost
traveller-rule-barred-out-of-reach = the target is out of the weapon's reach
traveller-rule-barred-target-beyond-sensors = the sensors do not reach the target
traveller-rule-barred-fixed-mount-does-not-bear = a fixed mount bears only for the winner of the dogfight
traveller-rule-barred-mount-no-such-weapon = the mount has no such weapon
traveller-rule-barred-sandcaster-only-reacts = a sandcaster only reacts
traveller-rule-barred-weapon-destroyed = the weapon is destroyed
traveller-rule-barred-magazine-empty = the magazine is empty
traveller-rule-barred-nobody-mans-mount = nobody mans the mount
traveller-rule-barred-mount-own-operator = the mount has its own operator
traveller-rule-barred-fire-control-spent = Fire Control has too few points left
traveller-rule-barred-mount-no-power = the mount has no Power
traveller-rule-barred-weapon-disabled = the weapon is disabled
traveller-rule-barred-used-for-point-defence = it was used for point defence this round
traveller-rule-barred-pilot-fires-one-turret = the pilot may fire only one turret, and no barbette
traveller-rule-barred-called-shot = a called shot needs direct fire at Short or nearer
traveller-rule-barred-too-few-marines = not that many marines have an action left
traveller-rule-barred-boarding-needs-adjacent-range = boarding needs Adjacent range
traveller-rule-barred-gunner-needs-turret-or-barbette = a gunner needs a turret, a barbette, a bay or a spinal mount
traveller-rule-barred-same-duty = that is their duty already
traveller-rule-barred-everyone-holds-one-duty = everyone holds one duty
traveller-rule-barred-someone-else-holds-post = someone else holds that post
traveller-rule-barred-piloted-attacked-or-reacted = they have piloted, attacked or reacted this round
traveller-rule-barred-other-no-action-left = the other has no action left
traveller-rule-barred-no-system-off = there is nothing to bring online
traveller-rule-barred-no-system-on = there is nothing to take offline
traveller-rule-barred-no-critical-in-effect = no critical is in effect there
traveller-rule-barred-auto-repair-spent = Auto-Repair has too few points left
traveller-rule-barred-beyond-repair = what is lost or destroyed cannot be repaired in battle
traveller-rule-barred-ship-no-jump-drive = the ship has no jump drive
traveller-rule-barred-jump-under-way = the jump is under way
traveller-rule-barred-plotter-no-action-left = the plotter has no action left
traveller-rule-barred-too-little-fuel = there is too little fuel
traveller-rule-barred-beyond-drive-rating = that is beyond the drive's rating
traveller-rule-barred-jump-drive-disabled = the jump drive is out of action
traveller-rule-barred-docked-ship-cannot-jump = a docked ship cannot jump
traveller-rule-barred-jump-control-not-running = Jump Control is not running at that level
traveller-rule-barred-too-little-power-spare = too little Power is spare; take systems offline first
traveller-rule-barred-side-no-enemy-ship = that side has no enemy ship in the fight
traveller-rule-barred-ship-docked-already = the ship is docked already
traveller-rule-barred-ship-docked-to-nobody = the ship has docked to nobody
traveller-rule-barred-nobody-docked-to-ship = nobody has docked to the ship
traveller-rule-barred-docked-ship-cannot-move = a docked ship cannot move
traveller-rule-barred-too-little-thrust = that takes more Thrust than the ship has
traveller-rule-barred-no-such-salvo-flying = no such salvo is flying at this ship
traveller-rule-barred-salvo-tried = that salvo has been tried this round
traveller-rule-barred-nothing-to-reload = the magazines are full, or the stores are empty
traveller-rule-barred-reloading-takes-gunner-skill = reloading takes the Gunner skill
traveller-rule-barred-mount-has-attacked = that mount has attacked this round
traveller-rule-barred-sensors-off-unpowered-or-disabled = the sensors are off, unpowered or disabled
traveller-rule-barred-ship-beyond-sensors = the sensors do not reach that ship
traveller-rule-barred-ship-locked-already = that ship is locked already
traveller-rule-barred-ship-holds-no-lock = that ship holds no lock on this one
traveller-rule-barred-ship-no-such-program = the ship has no such program
traveller-rule-barred-computer-too-little-processing = the computer has too little Processing
traveller-rule-barred-post-had-turn = that post has had its turn
traveller-rule-barred-turn-begun = surrender takes the place of a turn, and this one has begun; order it as the next Step opens
traveller-rule-barred-overload-tried = it has been tried this round
traveller-rule-barred-wrong-duty = that action belongs to another duty
traveller-rule-barred-no-enemy-in-fight = that is no enemy in the fight
traveller-rule-barred-wrong-post = that order belongs to another post

## Adjustments to an order

traveller-rule-dial-auto-repair-points = Auto-Repair points
traveller-rule-dial-parsecs = Parsecs
traveller-rule-dial-plotter = Plotter
traveller-rule-dial-keep = Marines kept back
traveller-rule-dial-aid = Aid Gunners (1 Thrust)
traveller-rule-dial-dogfight = Thrust for a dogfight
traveller-rule-dial-dock = Dock with (1 Thrust)
traveller-rule-dial-fire-control-points = Fire Control points
traveller-rule-dial-call = Called shot (-2)
traveller-rule-dial-spare = Leave the damaged weapon out
traveller-rule-dial-also = Also { $duty }
traveller-rule-dial-half-basic = Half of basic systems
traveller-rule-dial-sensors = Sensors
traveller-rule-dial-thrust = Points of Thrust
traveller-rule-dial-switch =
    { $on ->
        [yes] { $system } on
       *[no] { $system } off
    }

## Reactions that can have a standing order

traveller-rule-reaction-dodge = Evasive action
traveller-rule-reaction-resist = Resist docking
traveller-rule-reaction-point-defence = Point defence
traveller-rule-reaction-sand = Sand against lasers
traveller-rule-reaction-sand-boarders = Sand against boarders
traveller-rule-reaction-tactics = Tactics check
traveller-rule-reaction-software = Choice of software
traveller-rule-reaction-routing = Free routing of Power

## The odds of an order

traveller-rule-figure-to-hit = to hit
traveller-rule-figure-mean-damage = mean damage
traveller-rule-figure-critical = critical
traveller-rule-figure-clean-jump = clean jump
traveller-rule-figure-misjump = misjump
traveller-rule-figure-failed-plot = failed plot
traveller-rule-figure-if-it-dodges = if it dodges
traveller-rule-figure-mean-armour-added = mean Armour added
traveller-rule-figure-they-dock = they dock
traveller-rule-figure-to-dock-if-resisted = to dock if resisted
traveller-rule-figure-mean-dm-for-gunners = mean DM for the gunners
traveller-rule-figure-to-succeed = to succeed
traveller-rule-figure-missiles-stopped-on-average = stopped on average
traveller-rule-figure-to-stop-them-all = to stop them all
traveller-rule-figure-mean-change-initiative = mean change of initiative
traveller-rule-figure-to-backfire = to backfire
traveller-rule-figure-within-three-rounds = within three rounds
traveller-rule-figure-to-win-first-roll = to win the first roll
traveller-rule-figure-to-be-beaten-in = to be beaten in it
traveller-rule-figure-to-be-hit = to be hit
traveller-rule-figure-mean-damage-taken = mean damage taken

## `hardpoint odds`

traveller-rule-odds-check = Traveller: a task check
traveller-rule-odds-attack = Traveller: direct fire
traveller-rule-odds-salvo = Traveller: a salvo of missiles
traveller-rule-odds-boon = Roll 3D and keep the best two.
traveller-rule-odds-bane = Roll 3D and keep the worst two.
traveller-rule-odds-armour = The target's Armour.
traveller-rule-odds-dm-check = Every modifier, added up.
traveller-rule-odds-target = The target number; 8 unless given.
traveller-rule-odds-weapon = Any direct-fire weapon: beam, pulse, "fusion barbette", "small meson bay", "particle spinal".
traveller-rule-odds-dm-attack = Every modifier except those of the weapon, the range and the other options.
traveller-rule-odds-linked = How many weapons fire together; 1 unless given.
traveller-rule-odds-range = The range band; unless given, medium, or the weapon's reach if that is shorter.
traveller-rule-odds-sand = Sand is cast, by a gunner with this total DM.
traveller-rule-odds-missiles = Missiles in the salvo.
traveller-rule-odds-dm-salvo = Every modifier except the number of missiles and those of the other options.
traveller-rule-odds-point-defence = One defending gunner's total DM; repeat it for more.
traveller-rule-odds-missile-minimum-one = The house rule by which Effect 0 counts as 1.
traveller-rule-odds-not-direct = the { $weapon } makes no direct attack; see `odds salvo` and `--sand`
traveller-rule-odds-out-of-reach = the { $weapon } reaches { $reach } and no farther (T-ATK-3)
traveller-rule-odds-linked-barbette = a barbette, a bay or a spinal mount is one weapon (T-WPN-2)

## A scenario's own keys

traveller-rule-option-edition = The edition of the core rulebook.
traveller-rule-option-range = The opening range; long unless given.
traveller-rule-option-safe-jump-round = From this round on, ships are beyond 100 diameters.
traveller-rule-option-house-rules = Departures from the default rules.

## House rules

traveller-rule-house-multi-duty = One person may hold several duties (T-CREW-4).
traveller-rule-house-sand-after-hit = Sand is declared only once a hit is known (T-ATK-8).
traveller-rule-house-crew-unharmed = Injuries are logged but change nothing (T-DMG-6).
traveller-rule-house-pd-minimum-one = Successful point defence removes at least one missile (T-PD-7).
traveller-rule-house-pd-by-laser-count = Point defence counts lasers, not the turret's size (T-PD-8).
traveller-rule-house-pd-one-per-salvo = Only one gunner may fire on a salvo (T-PD-9).
traveller-rule-house-sand-once-per-round = A turret casts sand once a round (T-SAND-6).
traveller-rule-house-sand-unlinked = Further sandcasters in a turret add nothing (T-SAND-5).
traveller-rule-house-sand-at-docked-boarders = Sand can be fired at boarders from a docked ship (T-SAND-8).
traveller-rule-house-exact-tenths = Sustained damage counts exact tenths of the Hull (T-CRIT-9).
traveller-rule-house-no-crit-cascade = Hull lost to criticals causes no further criticals (T-CRIT-10).
traveller-rule-house-repair-steps-down = A repair lowers Severity by one (T-REP-7).
traveller-rule-house-reassign-after-acting = People may change duty after piloting or firing (T-DUTY-3).
traveller-rule-house-missile-minimum-one = Effect 0 counts as 1 for salvos and countermeasures (T-MSL-11).
traveller-rule-house-free-power-routing = Power is allocated at will each round (T-PWR-4).
traveller-rule-house-no-dogfights = Nobody dogfights (T-DOG-10).
traveller-rule-house-lock-plus-two = A sensor lock gives +2, not a Boon (T-ED-1).
traveller-rule-house-severity-from-effect = A critical's Severity is Effect - 5 (T-ED-2).
traveller-rule-house-dock-minus-two = Resisted docking is at -2, not a Bane (T-ED-3).
traveller-rule-house-crit-table-2022 = The 2022 critical table (T-ED-4).
traveller-rule-house-target-size-dm = Large ships are easier to hit (T-ED-6).
traveller-rule-house-called-shots = Gunners may call their shots (T-ED-7).
traveller-rule-house-no-barbette-multiple = Barbettes do not multiply their damage, as in the High Guard of 2016 (H-ED-2).
traveller-rule-house-cheap-hull-repair = A Hull point takes a tenth of a ton of parts in 2022 too (H-COST-2).

## What real dice are asked for, where a roll's name does not say enough. Each follows "Roll 2D for".

traveller-rule-asked-aid-gunners = aiding the gunners
traveller-rule-asked-sand-at-boarders = casting sand at the boarders
traveller-rule-asked-offline = taking systems offline
traveller-rule-asked-overload-drive = overloading the drive
traveller-rule-asked-overload-plant = overloading the power plant
traveller-rule-asked-plot = plotting the jump
traveller-rule-asked-salvo-damage = each warhead's damage
traveller-rule-asked-times = what the last roll is multiplied by
traveller-rule-asked-leak = tons of fuel leaked
traveller-rule-asked-location-again = another location, as the ship has no such part
traveller-rule-asked-armour-lost = Armour lost
traveller-rule-asked-armour-lost-d3 = Armour lost (the table halves it)
traveller-rule-asked-hull-severity = how far the Hull's Severity rises
traveller-rule-asked-weapons-hit = how many weapons are hit
traveller-rule-asked-weapons-hit-d3 = how many weapons are hit (the table halves it)
traveller-rule-asked-occupants-hit = how many people are hit
traveller-rule-asked-air-hours = hours until life support fails
traveller-rule-asked-air-rounds = rounds until life support fails
traveller-rule-asked-fuel-lost = tenths of the fuel lost
traveller-rule-asked-cargo-lost = tenths of the cargo lost
traveller-rule-asked-battery-hit = tenths of the battery hit
traveller-rule-asked-battery-hit-d3 = tenths of the battery hit (the table halves it)
traveller-rule-asked-drain-rounds = rounds that the Power drain lasts (the table halves it)
traveller-rule-asked-misjump-parsecs = parsecs of misjump
traveller-rule-asked-misjump-days = days late out of jump
traveller-rule-asked-misjump-diameters = hundreds of diameters off the mark
