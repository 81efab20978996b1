### SpacePirates: its log, cards, orders, file keys and rulings.

## The parts of a ship, and its crew

spacepirates-structure = Structure
spacepirates-shield = Shield
spacepirates-speed = Speed
spacepirates-location =
    { $location ->
       *[drive] Drive
        [ftl] FTL
        [life-support] Life support
        [weapons] Weapons
        [hull] Hull
    }
spacepirates-location-down =
    { $location ->
       *[drive] Speed 0, and half the dodge
        [ftl] no jumps
        [life-support] -1 die on the crew's checks
        [weapons] no weapon can shoot
        [hull] +1 damage from every hit that gets through
    }
spacepirates-role =
    { $role ->
       *[pilot] pilot
        [gunner] gunner
        [engineer] engineer
    }
spacepirates-profile-pilot = PILOT
spacepirates-profile-mercenary = MERCENARY
spacepirates-profile-engineer = ENGINEER
spacepirates-effect-none = no effect on the dice
spacepirates-effect =
    { $effect ->
       *[all] -1 die on the crew's checks
        [helm] -1 die on PILOT checks
        [aim] -1 die on shots
        [eng] -1 die on ENGINEER checks
        [brawl] -1 die on boarding and bouts
        [shame] -1 die for the captain
        [stall] Speed 0
        [slug] half Speed, and FTL takes two turns to prepare
        [blind] half Speed, in a random direction
        [short] every Range halved
        [nojump] no FTL
        [jam] no shots and no FTL
        [reboot] shots and FTL only in rounds 1, 4, 7 and so on
        [heat] no move and no shots every fourth round
        [flicker] the shields may drop out for a round
        [lag] the ship acts last
        [lock] the crew cannot board
        [lurch] the ship is thrown off course
        [flake] +1 Agility, and 2 damage to the Hull
        [fault] one weapon cannot shoot
        [wild] acts as another glitch
    }
spacepirates-hexes =
    { $count ->
        [one] { $count } hex
       *[other] { $count } hexes
    }

## What dice are rolled for

spacepirates-roll-shot = shot
spacepirates-roll-dodge = dodge
spacepirates-roll-initiative = initiative
spacepirates-roll-functionality = functionality
spacepirates-roll-restart = restart
spacepirates-roll-boarding = boarding
spacepirates-roll-bout = bout
spacepirates-roll-jump = jump
spacepirates-roll-manoeuvre = manoeuvre
spacepirates-roll-maintenance = maintenance
spacepirates-roll-service = service
spacepirates-roll-kick = kick
spacepirates-roll-check = check
spacepirates-roll-tie = tie
spacepirates-roll-location = location
spacepirates-roll-glitch-check = glitch check
spacepirates-roll-catalogue-tens = catalogue, tens
spacepirates-roll-catalogue-units = catalogue, units
spacepirates-roll-direction = direction
spacepirates-roll-flicker = flicker
spacepirates-roll-which-weapon = which weapon
spacepirates-roll-damage = damage

## What adds dice to a pool, or takes them

spacepirates-dice-life-support = Life support down
spacepirates-dice-glitches = glitches
spacepirates-dice-agility = Agility
spacepirates-dice-no-pilot = no pilot
spacepirates-dice-reliability = Reliability
spacepirates-dice-pirate = pirate dice
spacepirates-dice-over-ten = over ten
spacepirates-dice-their-surplus = their surplus
spacepirates-dice-long-range = long range
spacepirates-dice-drive-down = Drive down

## Why an order is refused

spacepirates-refused-not-adjacent = boarding needs a distance of 1 hex
spacepirates-refused-shields-up = their shields are up
spacepirates-refused-hatches = a glitch keeps the hatches shut
spacepirates-refused-hex-taken = another ship is in that hex
spacepirates-refused-no-speed = the ship's Speed is 0
spacepirates-refused-beyond-speed = that is beyond the ship's Speed
spacepirates-refused-blind = the pilot cannot see to steer
spacepirates-refused-no-ftl = the ship has no FTL drive
spacepirates-refused-ftl-down = the FTL is down
spacepirates-refused-ftl-glitch = a glitch stops the FTL
spacepirates-refused-unprepared = the jump has not been prepared
spacepirates-refused-boarders = there are boarders aboard
spacepirates-refused-dormant = that glitch is not active
spacepirates-refused-kicked = this engineer has kicked that glitch already
spacepirates-refused-no-weapon = this gunner has no weapon
spacepirates-refused-weapons-down = the Weapons are down
spacepirates-refused-weapon-glitch = a glitch stops this weapon
spacepirates-refused-turn-taken = that post has had its turn
spacepirates-refused-working = that location is working
spacepirates-refused-not-ready = that engineer is not ready
spacepirates-refused-pirate-dice = they have not that many pirate dice
spacepirates-refused-other-post = that order belongs to another post
spacepirates-refused-no-enemy = that is no enemy in the fight

## Posts and orders

spacepirates-dial-prepare = Prepare to jump
spacepirates-dial-flee = Declare flight (escape at 20 hexes)
spacepirates-step-initiative = Initiative
spacepirates-step-turn = { $ship }'s turn
spacepirates-step-end = End phase
spacepirates-post-fly = Fly
spacepirates-post-fly-note = Speed { $speed }, at { $hex }. Gunners may shoot before or after the move.
spacepirates-post-gun = { $weapon }, Range { $range }
spacepirates-post-gun-unarmed = No weapon: boarding only
spacepirates-post-gun-wait = Nothing is in range yet. Wait for the pilot to fly closer.
spacepirates-post-work = Restart or kick
spacepirates-post-surrender = Surrender and hails
spacepirates-post-functionality = { $location } is hit, and has { $need } damage
spacepirates-post-shaken = { $location } is shaken, and needs 1 success
spacepirates-post-save = A hit for { $need }
spacepirates-post-functionality-note = An engineer rolls once a round, and one who has rolled cannot restart or kick.
spacepirates-post-pirate-dice =
    { $pool ->
        [1] Pirate dice for this { $purpose } of { $pool } die?
       *[other] Pirate dice for this { $purpose } of { $pool } dice?
    }
spacepirates-post-pirate-dice-note = { $left } left.
spacepirates-order-stay = Stay
spacepirates-order-close = Close on { $ship }
spacepirates-order-away = Pull away
spacepirates-order-blind = Fly { $hexes } blind
spacepirates-order-to = Fly to { $hex }
spacepirates-order-course-note = { $hexes } from { $ship }
spacepirates-order-preparing = { $course }, and prepare to jump
spacepirates-order-in-flight = { $course }, in flight
spacepirates-order-jump = Jump
spacepirates-order-jump-note = no move this turn; a glitch check comes first
spacepirates-order-shoot = Shoot { $ship }
spacepirates-order-long-range = { $hexes }, long range
spacepirates-order-out-of-range = { $hexes }, out of range
spacepirates-order-board = Board { $ship }
spacepirates-order-board-note = the weapon is left unmanned
spacepirates-order-restart = Restart { $location }
spacepirates-order-restart-note = needs { $need }
spacepirates-order-kick = Kick: { $glitch }
spacepirates-order-kick-note = one try for each engineer
spacepirates-order-roll = { $person } rolls
spacepirates-order-spend = Spend { $dice }
spacepirates-group-hexes = Fly to a hex
spacepirates-group-wasted = Waste the shot
spacepirates-pass = Do nothing
spacepirates-pass-gunner = Hold fire
spacepirates-pass-functionality = Let it fail
spacepirates-pass-pirate-dice = Keep them
spacepirates-pass-surrender = Fight on

## The log: turns and flight

spacepirates-arrived = { $ship } enters the battle.
spacepirates-initiative = { $ship } has initiative { $successes }.
spacepirates-tie-broken = { $ship } wins the tie for initiative.
spacepirates-moved = { $ship } flies { $hexes } to { $to }.
spacepirates-stayed = { $ship } stays at { $to }.
spacepirates-moved-veiled = { $ship } flies to { $to }.
spacepirates-flight = { $ship } declares flight: it escapes if the round ends with every enemy 20 hexes away or more.
spacepirates-preparing =
    { $ready ->
        [yes] { $ship } is ready to jump next turn.
       *[no] { $ship } slowly prepares to jump.
    }
spacepirates-preparing-veiled = { $ship } prepares to jump.
spacepirates-preparation-lost = { $ship }'s preparation to jump is lost.
spacepirates-jump =
    { $passed ->
        [yes] { $ship } jumps.
       *[no] { $ship } fails to jump, and must prepare again.
    }

## The log: shots and boarding

spacepirates-ships-weapon = { $ship }'s { $weapon }
spacepirates-dodge = { $ship } dodges with { $successes } for this round.
spacepirates-dodge-veiled = { $ship } dodges.
spacepirates-out-of-range = { $weapon } falls short of { $target }.
spacepirates-miss = { $weapon } misses { $target }.
spacepirates-shield-grazed = { $weapon } grazes { $target }'s shield, for no damage.
spacepirates-shield-hit =
    { $left ->
        [0] { $weapon } hits { $target }'s shield for { $damage }, and the shield collapses.
       *[other] { $weapon } hits { $target }'s shield for { $damage }: { $left } left.
    }
spacepirates-shield-hit-veiled = { $weapon } hits { $target }'s shield for { $damage }, and it holds.
spacepirates-hit = { $weapon } hits { $target } for { $damage } damage.
spacepirates-shaken = The blow shakes { $ship }'s { $location }.
spacepirates-damaged = { $ship } is struck in the { $location }: { $there } damage there and { $total } in all, against Structure { $structure }.
spacepirates-damaged-veiled = { $ship } is struck in the { $location }.
spacepirates-boarding =
    { $passed ->
        [yes] { $who } boards { $target }.
       *[no] { $who } fails to get across to { $target }.
    }
spacepirates-bout =
    { $health ->
        [0] { $winner } puts { $loser } out of the fight.
       *[other] { $winner } wounds { $loser }: health { $health }.
    }
spacepirates-bout-veiled = { $winner } wounds { $loser }.
spacepirates-boarders-beaten = { $ship }'s crew takes the boarders prisoner.
spacepirates-freed = { $who } is freed from { $ship }.

## The log: glitches and engineers

spacepirates-no-glitch = No glitch stirs aboard { $ship }.
spacepirates-glitch = { $ship } has a glitch: { $glitch } ({ $effects }).
spacepirates-glitch-wild = { $ship } has a glitch: { $glitch }, as { $other } ({ $effects }).
spacepirates-glitch-already = The glitch “{ $glitch }” is active already aboard { $ship }.
spacepirates-weapon-fault = { $weapon } cannot shoot.
spacepirates-lurch = { $ship } is thrown to { $to }.
spacepirates-lurch-off-map = { $ship } arrives in a system of the referee's choice.
spacepirates-flicker-out = { $ship }'s shields are out for this round.
spacepirates-flicker-holds = { $ship }'s shields stutter, and hold.
# Stands for the engineer when an earlier functionality roll is used again.
spacepirates-last-roll = last roll
spacepirates-functionality =
    { $passed ->
        [yes] { $who } keeps it working.
       *[no] { $who } cannot keep it working.
    }
spacepirates-save =
    { $passed ->
        [yes] { $who } contains the hit, and it does no damage.
       *[no] { $who } cannot contain the hit.
    }
spacepirates-no-engineer-ready = No engineer aboard { $ship } is free to make the functionality roll.
spacepirates-down = { $location } down on { $ship }: { $effect }.
spacepirates-restart =
    { $passed ->
        [yes] { $who } restarts the { $location }.
       *[no] { $who } fails to restart the { $location }.
    }
spacepirates-kick =
    { $passed ->
        [yes] { $who } gives it a kick, and the glitch “{ $glitch }” stops.
       *[no] { $who } gives it a kick, but the glitch “{ $glitch }” goes on.
    }

## The log: rulings and chores

spacepirates-referee-check =
    { $passed ->
        [yes] { $who } succeeds.
       *[no] { $who } fails.
    }
spacepirates-manoeuvred =
    { $manoeuvre ->
        [take-off] { $ship } sets off.
        [end-flight] { $ship } ends its flight.
        [land] { $ship } lands.
        [orbit] { $ship } enters orbit.
       *[docking] { $ship } docks.
    }
spacepirates-manoeuvred-hard =
    { $manoeuvre ->
        [land] { $ship } lands hard, { $successes } short.
       *[docking] { $ship } docks hard, { $successes } short.
    }
spacepirates-manoeuvred-hard-veiled =
    { $manoeuvre ->
        [land] { $ship } lands hard.
       *[docking] { $ship } docks hard.
    }
spacepirates-manoeuvre-failed =
    { $manoeuvre ->
        [take-off] { $ship } needs another try to set off.
        [end-flight] { $ship } needs another try to end its flight.
       *[orbit] { $ship } needs another try to enter orbit.
    }
spacepirates-tested =
    { $passed ->
        [yes] { $ship }'s { $location } is tested: working.
       *[no] { $ship }'s { $location } is tested: down.
    }
spacepirates-maintained =
    { $who } repairs all the damage in { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }{ $spare_parts ->
        [0] {""}
        [one] , using { $spare_parts } spare part
       *[other] , using { $spare_parts } spare parts
    }, { $passed ->
        [yes] and does it well
       *[no] but botches the job
    }.
spacepirates-new-glitch = { $ship } gains a glitch for good, in slot { $slot }: { $glitch }.
spacepirates-serviced =
    { $passed ->
        [yes] { $who } spends 2 hours on a service: every glitch is dormant.
       *[no] { $who } spends 2 hours on a service, in vain.
    }

## A ship's card

spacepirates-card-summary = Agility { $agility }, Reliability { $reliability }, FTL { $ftl }
spacepirates-card-weapon = { $weapon }: Bonus { $bonus }, DM { $dm }, Range { $range }
spacepirates-card-faulty = { $line } (faulty)
spacepirates-card-unmanned = { $line } (unmanned)
spacepirates-card-damage = { $location }: { $damage } damage
spacepirates-card-down = { $location }: { $damage } damage, down: { $effect }
spacepirates-card-glitch = Glitch { $slot }, { $glitch }: { $effects }
spacepirates-card-dormant = Dormant glitches: { $glitches }
spacepirates-card-shields-out = Shields out this round
spacepirates-card-boarders =
    { $count ->
        [one] { $count } boarder aboard
       *[other] { $count } boarders aboard
    }
spacepirates-card-at = At { $hex }
spacepirates-card-dodge = Dodge { $successes } this round
spacepirates-card-preparing =
    { $ready ->
        [yes] Ready to jump
       *[no] Preparing to jump
    }
spacepirates-card-gunner = gunner ({ $weapon })
spacepirates-card-profile = { $profile } { $level }
spacepirates-card-pirate-dice = pirate dice { $dice }
spacepirates-card-aboard = aboard { $ship }
spacepirates-card-missing = missing
spacepirates-card-defending = fighting the boarders
spacepirates-card-prisoner = a prisoner aboard { $ship }
spacepirates-card-wounded = wounded
spacepirates-card-dead = dead

## The after-action report

spacepirates-toll-down = down: { $effect }
spacepirates-toll-glitch = Active glitch: { $glitch }
spacepirates-toll-pirate-dice =
    { $dice ->
        [one] { $dice } pirate die of { $person }
       *[other] { $dice } pirate dice of { $person }
    }

## The game

spacepirates-reaction-functionality = Functionality roll
spacepirates-reaction-pirate-dice = Pirate dice
spacepirates-loss-breakdowns = breakdowns
spacepirates-loss-glitches = glitches

## A scenario's keys and house rules

spacepirates-key-distance = Hexes between the sides at the start; 10 unless given.
spacepirates-key-house-rules = Departures from the default rules.
spacepirates-house-ties = Who wins a tied opposed roll (S-DICE-7).
spacepirates-house-initiative = When initiative is rolled (S-TURN-3).
spacepirates-house-long-range = The dice that a shot loses at long range (S-FIRE-4).
spacepirates-house-damage = How the weapon's DM modifies the margin (S-DMG-2).
spacepirates-house-overflow = What becomes of damage beyond the shield (S-DMG-4).
spacepirates-house-functionality = What a functionality roll is made against (S-FUNC-5).
spacepirates-house-shield-hits = Whether a hit that the shields caught calls for a functionality roll (S-FUNC-6).
spacepirates-house-extra-hits = What happens to a hit when no engineer is ready (S-FUNC-8).
spacepirates-house-kicks = How often an engineer may kick one glitch (S-FIX-5).
spacepirates-house-colour-glitches = Whether glitches that are only colour have an effect (section 12).
spacepirates-house-deck-fight = How boarders take a ship (S-BOARD-7).

## A ship's keys

spacepirates-ruling-amount = How many points of damage.
spacepirates-key-damage = Points of damage at that location.
spacepirates-ship-speed = Hexes that it can fly in a turn; 3 + Agility, from 2 to 5, unless given.
spacepirates-ship-agility = Dice added to a dodge or a jump.
spacepirates-ship-reliability = Dice added to functionality rolls and maintenance.
spacepirates-ship-shield = The shield at its fullest.
spacepirates-ship-structure = The total damage that wrecks it.
spacepirates-ship-ftl = Its FTL rating; 0 for no FTL drive.
spacepirates-ship-weapons = Stock names, or tables of numbers.
spacepirates-ship-glitches = Up to ten: catalogue numbers, or your own words with an effect.
spacepirates-ship-at = The hex it starts in, as [q, r].
spacepirates-ship-pilot = The pilot's PILOT.
spacepirates-ship-gunners = Each gunner's MERCENARY, in the order of the weapons.
spacepirates-ship-engineers = Each engineer's ENGINEER.
spacepirates-ship-crew = The crew by name.
spacepirates-ship-shield-left = The shield it starts with, if not full.
spacepirates-ship-damage = The damage it starts with, by location.
spacepirates-ship-down = The locations that start down.
spacepirates-error-no-structure = a ship needs `structure`, or a `class` that gives it
spacepirates-error-hex = `at` is two numbers, as in [9, -3]
spacepirates-error-shield-left = `shield_left` is { $left }, which is more than `shield`, { $shield }

## The crew's keys

spacepirates-crew-pilot = PILOT; 2 unless given.
spacepirates-crew-mercenary = MERCENARY; 2 unless given.
spacepirates-crew-engineer = ENGINEER; 2 unless given.
spacepirates-crew-trader = TRADER, which a battle does not use.
spacepirates-crew-name = Their name.
spacepirates-crew-post = Their post in battle.
spacepirates-crew-profiles = The profiles as one table, in place of their own keys.
spacepirates-crew-captain = They are the captain; otherwise the pilot is.
spacepirates-crew-pirate-dice = Pirate dice that they can spend.
spacepirates-crew-missing = They are away from the ship, as a prisoner is.
spacepirates-crew-wounded = They were wounded on a deck plan. It costs no dice.
spacepirates-crew-dead = They were killed, or lost with a wreck.
spacepirates-crew-kicked = The slots of the glitches they have kicked.
spacepirates-what-crew-member = a crew member
spacepirates-error-no-pilot = a ship needs a pilot: `pilot = 4`, a [[ship.crew]] with post = "pilot", or a `class` (S-CREW-1)
spacepirates-error-pilots = a ship has exactly one pilot; give the others another post (S-CREW-1)
spacepirates-error-captains = only one of the crew can be the captain
spacepirates-error-people = this makes { $count } people, and the limit on a ship is { $limit }

## A weapon's keys

spacepirates-weapon-name = What the log calls it.
spacepirates-weapon-bonus = Dice added to the shot.
spacepirates-weapon-dm = Its damage modifier; 1 unless given.
spacepirates-weapon-range = Its Range in hexes; that of the stock weapon of its name, or 6, unless given.
spacepirates-what-weapon = a weapon
spacepirates-error-weapons = this makes more weapons than the limit of { $limit } on a ship

## A glitch's keys

spacepirates-glitch-key-name = Your own words for it.
spacepirates-glitch-key-effect = What it does; [] for nothing.
spacepirates-glitch-key-number = Its number in the catalogue, in place of an effect.
spacepirates-glitch-key-active = It is active already.
spacepirates-glitch-key-acts-as = While a wild glitch is active: the entry whose effect it has.
spacepirates-glitch-key-weapon = While a fault is active: the weapon it stops, from 1.
spacepirates-what-glitch = a glitch
spacepirates-error-glitch-twice = { $glitch } is listed twice, and a ship holds no glitch twice (S-GLITCH-7)
spacepirates-error-glitch-numbers = { $given } is not one catalogue number; list several as [5, 8]
spacepirates-error-glitch-unknown = { $given } is not in the catalogue; a glitch in your own words needs its effect: {"{"} name = { $given }, effect = "aim" {"}"}
spacepirates-error-glitch-form = a glitch has either a catalogue `number`, or a `name` and an `effect`
spacepirates-error-glitch-weapon = the ship has no weapon of that number
spacepirates-error-glitch-wild = a wild glitch that is active, and no other, needs `acts_as`: the number of another entry (S-FX-21)

## What a form offers to add

spacepirates-menu-weapon = home-made weapon
spacepirates-menu-weapon-name = home-made gun
spacepirates-menu-glitch = a glitch in your own words
spacepirates-menu-glitch-name = A glitch of our own
spacepirates-menu-catalogued = { $glitch }: { $effects }

## Changes that `balance` may try

spacepirates-tweak-distance = distance
spacepirates-tweak-shield = shield
spacepirates-tweak-structure = structure
spacepirates-tweak-agility = agility
spacepirates-tweak-profile =
    { $post ->
        [pilot] { $profile } { $change } for the pilot
       *[gunners] { $profile } { $change } for the gunners
    }
spacepirates-tweak-weapon = a { $new } in place of its { $old }

## Cautions before a battle

spacepirates-caution-wreck = it is a wreck
spacepirates-caution-no-engineer = it has no engineer, so every hit puts a location down (S-FUNC-8)
spacepirates-caution-no-ftl = it has no way to jump: it has no FTL drive
spacepirates-caution-no-gunner = it means to board, but only gunners can (S-BOARD-4)
spacepirates-caution-spare-weapons =
    it has { $weapons ->
        [one] { $weapons } weapon
       *[other] { $weapons } weapons
    } but { $gunners ->
        [one] { $gunners } gunner
       *[other] { $gunners } gunners
    }; spare weapons stay silent (S-CREW-5)
spacepirates-caution-hex-taken = its hex is taken, so it starts at { $hex }
spacepirates-caution-never-reaches = its { $weapon } can never reach: the distance is too great, and nobody will move

## Odds

spacepirates-odds-pool = SpacePirates: a check
spacepirates-odds-shot = SpacePirates: a shot against a fresh dodge
spacepirates-odds-key-dice = Dice in the pool.
spacepirates-odds-key-need = Successes needed.
spacepirates-odds-key-pool = The gunner's pool.
spacepirates-odds-key-dodge = The pilot's pool.
spacepirates-odds-key-damage-mod = The weapon's DM.
spacepirates-odds-key-shield = The target's shield; 0 unless given.
spacepirates-figure-hit = to hit
spacepirates-figure-damage = mean damage
spacepirates-figure-success = to succeed
spacepirates-figure-jump = to jump, glitches aside
spacepirates-figure-successes = mean successes
spacepirates-figure-shield = to empty the shield
spacepirates-figure-down = to put a location down
spacepirates-figure-across = to get across
spacepirates-figure-deck = then to win the deck fight

## Rulings and chores

spacepirates-verb-check = Call for any check
spacepirates-verb-damage = Deal damage past the shields, with no functionality roll
spacepirates-verb-break = Put a location down
spacepirates-verb-glitch = Make a glitch active, or with none named make a glitch check
spacepirates-verb-move = Put a ship in any hex
spacepirates-verb-take-off = Start a flight: test damaged locations, then a glitch check
spacepirates-verb-end-flight = End a flight, with a glitch check
spacepirates-verb-land = Land on a planet, with a glitch check
spacepirates-verb-manoeuvre = A pilot check to enter orbit or to dock
spacepirates-verb-maintain = Repair all damage, at an hour a location
spacepirates-verb-service = Two hours to make every glitch dormant
spacepirates-verb-kick = Kick one active glitch, once for each engineer
spacepirates-ruling-engineer = Who does the work; the best engineer unless given.
spacepirates-ruling-check = The referee asks for a pilot check too.
spacepirates-ruling-glitch = The glitch, by its slot or its name.
spacepirates-ruling-person = Who rolls.
spacepirates-ruling-profile = The profile; that of their post unless given.
spacepirates-ruling-need = Successes needed; 2 unless given.
spacepirates-ruling-dice = Dice added to the pool, or taken from it.
spacepirates-ruling-location = Where; rolled unless given.
spacepirates-ruling-broken = Which; rolled unless given.
spacepirates-ruling-q = The hex's first coordinate.
spacepirates-ruling-r = Its second.
spacepirates-ruling-kind = The manoeuvre.
spacepirates-dice-referee = the referee's dice
spacepirates-what-listed-glitch = listed glitch
spacepirates-marking-health = Health
spacepirates-state-well = well
spacepirates-marked-health =
    { $health ->
       *[0] { $who } is well
        [1] { $who } is wounded
        [2] { $who } is dead
    }
spacepirates-refused-wreck = the ship is a wreck, which can be neither flown nor maintained (S-OUT-1)
spacepirates-refused-no-engineer = the work takes one of the ship's engineers
spacepirates-refused-undamaged = nothing is damaged
spacepirates-refused-no-glitch = no glitch is active
