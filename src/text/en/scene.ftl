### SpacePirates, current edition: its log, cards, spends, file keys and rulings.

## Editions

scene-key-edition = The edition: "1", the default, is fought on a hex map, and "6" is a narrated scene.
scene-error-edition = { $game } cannot be played in edition { $edition }; expected { $editions }
scene-warning-unused-key = { $game } has no use for `{ $key }`, so it is passed over

## Dice, and the pages

scene-failures =
    { $count ->
        [one] { $count } failure
       *[other] { $count } failures
    }
scene-no-dice = no dice
scene-told = { $who }: “{ $words }”
scene-turn-line =
    { $up ->
        [yes] ▶ { $who }: { $state }
       *[no] · { $who }: { $state }
    }
scene-page-tap-evens = Tap how many dice show an even number
scene-outcome-ahead = Ahead: { $side }
scene-page-story = The story so far
scene-page-rolled-already = This scene’s dice have been rolled. To roll your own, sit down and ask the referee for “Fresh roll” before anyone acts.

## A ship and its dice

scene-damage-points = Damage points
scene-toughness = Toughness
scene-loss-knockouts = people out
scene-weapon-numbered = { $weapon } { $number }
scene-weapon-in-use =
    { $kind ->
        [cannon] the { $weapon }
        [torpedo] the { $weapon }
        [launcher] the { $weapon }
        [numbered] the { $weapon }
       *[own] the { $weapon }
    }
scene-effect-which = { $weapon }
scene-roll-scene = scene
scene-roll-glitch-check = glitch check
scene-roll-repair = emergency repair
scene-roll-flight = flight
scene-roll-wreck = wreck roll
scene-roll-minutes = minutes left
scene-dice-gear = gear
scene-effect-none = colour only
scene-effect-acts-as = as { $glitch }
scene-system =
    { $system ->
        [shield] shield
        [drive] drive
       *[ftl] FTL drive
    }
scene-effect =
    { $effect ->
        [helm] -{ $dice } on PILOT
        [aim] -{ $dice } on MERCENARY
        [eng] -{ $dice } on ENGINEER
        [shame] -{ $dice } on the captain's checks
        [stall] the drive is off
        [nojump] the FTL drive is off
        [jam] the FTL drive and all weapons are off
        [flicker] the shield cuts out
        [flake] +1 Agility, and 2 damage
        [fault] one weapon is off
        [wild] acts as another glitch
       *[all] -{ $dice } on all checks
    }
scene-effect-period =
    { $period ->
        [1] in every round
       *[other] every { $period } rounds
    }
scene-disaster =
    { $roll ->
        [1] fire in the engine room
        [2] the air runs out
        [3] the ship breaks up
        [4] the ship explodes
        [5] the reactor blows
        [6] life support fails
        [7] every glitch is active for good
       *[8] the AI goes mad
    }

## Why a spend, a ruling or a chore is refused

scene-refused-not-their-turn = it is not their turn
scene-refused-no-dice = a spend takes at least one die
scene-refused-successes = too few successes are left
scene-refused-failures = too few failures are left
scene-refused-off-already = that system is not running
scene-refused-on-already = that system is running
scene-refused-held-off = a glitch holds that system off
scene-refused-docked-already = one of the two ships is docked already
scene-refused-not-docked = the ship is not docked
scene-refused-docked = the ship is docked
scene-refused-out-already = that person is out
scene-refused-prepared-already = the jump is prepared already
scene-refused-unprepared = the jump must be prepared in an earlier round
scene-refused-no-shield = the ship has no shield
scene-refused-shield-off = the shield is off
scene-refused-collapsed = a collapsed shield stays down
scene-refused-shield-active = their shield is active
scene-refused-weapon-off = the weapon is off
scene-refused-overheated = the weapon has overheated
scene-refused-drive-off = the drive is off
scene-refused-ftl-off = the FTL drive is off
scene-refused-for-good = that glitch is active for good
scene-refused-not-in-scene = that ship is not in the scene
scene-refused-not-rolled = that ship's crew has no place in the order yet
scene-refused-itself = a ship cannot dock with itself
scene-refused-no-glitches = the ship has no glitches
scene-refused-wreck = the ship is a wreck, and only an emergency repair can help it (S-V6-7)
scene-refused-no-wreck = only a wreck gets an emergency repair (S-V6-7)
scene-refused-lost = the ship's one emergency repair has failed, and it is lost (S-V6-21)
scene-refused-no-pilot = the pilot is out; give someone else the post, or mark their Toughness
scene-refused-nobody = the work takes someone who is not out
scene-refused-nothing-to-service = no glitch is active that a service could mend

## Posts and spends

scene-step-pools = Rolling for the scene
scene-step-turn =
    { $players ->
        [yes] { $person }'s turn
       *[no] { $person }'s turn ({ $ship })
    }
scene-step-end = End of the round
scene-dial-words = Tell it in your own words
scene-post-spend = To spend: { $hand }
scene-post-hindered = You are hindered: successes cost one more, unless you spend a failure first.
scene-post-last-turn = This is your last turn. What you do not spend is told without effect.
scene-post-held-off = { $system } is off, held by the glitch “{ $glitch }”. An engineer can kick it.
scene-post-off = { $system } is off. An engineer can restore it.
scene-post-overheated = Your weapon is overheated, and cannot fire this turn.
scene-reaction-weapon = Take a spare weapon
scene-post-weapon = Which weapon do you man?
scene-post-weapon-note = Its Bonus goes into your roll, so the choice holds for the whole scene.
scene-pass-weapon = No change
scene-refused-not-spare = that weapon is not spare
scene-post-pirate-dice = Pirate dice? { $purpose }: { $pool }d10 so far
scene-post-pirate-dice-note = Each adds two dice. { $left } left.
scene-order-pirate-dice = Spend { $dice }: +{ $more } dice
scene-order = { $what }, for { $dice }
scene-order-aimed = { $buys }: { $aim }
scene-order-fire = Fire at { $ship }
scene-order-pierce = Pierce the shield of { $ship }
scene-order-disable = Disable a system of { $ship }
scene-order-overheat = Overheat
scene-order-evade = Evade
scene-order-withdraw = Get out of range of { $ship }
scene-order-dock = Dock with { $ship }
scene-order-board = Fight the crew of { $ship }
scene-order-prepare = Prepare the jump
scene-order-jump = Jump
scene-order-recharge = Recharge the shield
scene-order-boost = Boost the next hit
scene-order-restore = Restore the { $system }
scene-order-mishap = Something goes wrong
scene-order-narrate = Free spend
scene-gain-fire = { $damage } damage
scene-gain-fire-halved = { $damage } damage instead of { $whole }
scene-gain-overheat = no shooting through your next turn
scene-gain-withdraw = their gunners are hindered
scene-gain-dock = their weakest loses 1 Toughness
scene-gain-prepare = jump in a later round
scene-gain-jump = after a glitch check
scene-gain-recharge = +{ $points } shield
scene-gain-boost = +{ $damage } damage
scene-gain-evade =
    { $count ->
        [one] halves { $count } hit
       *[other] halves { $count } hits
    }
scene-pass =
    { $first ->
        [yes] Pass
       *[no] End the turn
    }

## The log

scene-rolled =
    { $dice ->
        [0] { $who } has no dice to roll.
        [one] { $who } rolls { $dice } die and keeps { $hand }.
       *[other] { $who } rolls { $dice } dice and keeps { $hand }.
    }
scene-spent =
    { $hindered ->
        [yes] { $deed } ({ $paid }, one for being hindered).
       *[no] { $deed } ({ $paid }).
    }
scene-did-evade =
    { $count ->
        [one] { $who } weaves, to halve the next hit
       *[other] { $who } weaves, to halve the next { $count } hits
    }
scene-did-fire = { $who } fires { $weapon } at { $target }
scene-did-pierce = { $who } aims { $weapon } past the shield of { $target }
scene-did-disable = { $who } picks a spot on { $target } for { $weapon }
scene-did-overheat = { $who } lets { $weapon } overheat
scene-did-withdraw = { $who } pulls out of range of { $target }, whose gunners are hindered
scene-did-dock = { $who } docks with { $target }, and the boarding begins
scene-did-board = { $who } goes for { $opponent }
scene-did-prepare = { $who } prepares the jump
scene-did-jump = { $who } throws the FTL lever
scene-did-recharge = { $who } recharges the shield by { $points }
scene-did-boost = { $who } boosts the next hit by { $damage }
scene-did-restore = { $who } gets the { $system } running again
scene-did-kick = { $who } gives it a kick, and the glitch “{ $glitch }” stops
scene-did-mishap = Something goes wrong for { $who }
scene-did-narrate = { $who } takes the story on
scene-leftovers = { $who } tells the rest, to no effect ({ $hand }).
scene-hit-boosted = The boost adds { $damage }.
scene-hit-halved = An evasion halves the hit.
scene-hit-shield-veiled = The shield of { $ship } takes { $damage }.
scene-hit-hull = { $ship } takes { $damage } damage.
scene-system-off = The { $system } of { $ship } goes off.
scene-crew-hindered = Everyone aboard { $ship } is hindered.
scene-jump-failed = { $ship } stays where it is: the FTL drive has gone off.
scene-glitch-worse = A glitch aboard { $ship } gets worse: { $glitch } ({ $effects }).
scene-repair-count = The emergency repair makes { $successes }, and needs { $need }.
scene-new-adventure = A new adventure for { $ship }: shield, damage points, Toughness and pirate dice are full.
scene-bought-used = { $ship } was bought used, and has Reliability { $reliability }.
scene-hit-shield =
    { $shield ->
        [0] The shield of { $ship } takes { $damage } and collapses.
       *[other] The shield of { $ship } takes { $damage } and holds at { $shield }.
    }
scene-points-left =
    { $points ->
        [0] No damage points are left.
        [one] { $points } damage point is left.
       *[other] { $points } damage points are left.
    }
scene-wounded =
    { $toughness ->
        [0] { $who } is down to Toughness 0, and is out.
       *[other] { $who } is down to Toughness { $toughness }.
    }
scene-disaster-news =
    { $minutes ->
        [0] Aboard { $ship }: { $disaster }.
        [one] Aboard { $ship }, in { $minutes } minute: { $disaster }.
       *[other] Aboard { $ship }, in { $minutes } minutes: { $disaster }.
    }
scene-repaired =
    { $passed ->
        [yes] { $ship } is saved, with 1 damage point.
       *[no] { $ship } is lost. What becomes of the crew is the referee's call.
    }
scene-ended =
    { $ending ->
        [less-damage] The scene is over. Ahead, with the smaller share of damage: { $side }.
        [more-successes] The scene is over, with the leaders even on damage. Ahead, with more successes: { $side }.
       *[last-side] The scene is over. Left in it: { $side }.
    }
scene-ended-draw =
    { $level ->
        [yes] The scene is over, and nobody is ahead.
       *[no] The scene is over, and nobody is left in it.
    }
scene-flown =
    { $leg ->
        [take-off] { $ship } sets off.
        [end-flight] { $ship } ends its flight.
        [land] { $ship } lands or docks.
       *[fly] { $ship } flies on.
    }
scene-flown-through =
    { $hazard ->
        [asteroid-belt] The way leads through an asteroid belt.
        [stable-wormhole] The way leads through a stable wormhole.
        [unstable-wormhole] The way leads through an unstable wormhole.
       *[nebula] The way leads through a nebula.
    }
scene-flown-badly =
    { $missing ->
        [one] The pilot is { $missing } success short.
       *[other] The pilot is { $missing } successes short.
    }
scene-maintained =
    { $left ->
        [0] { $who } works for { $time }, and all the damage is repaired.
       *[other] { $who } works for { $time } and botches it: { $left } damage is left.
    }
scene-hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
scene-serviced =
    { $passed ->
        [yes] { $who } spends 3 hours on a service, and the glitches settle down.
       *[no] { $who } spends 3 hours on a service, in vain.
    }

## A ship's card

scene-card-weapon = { $weapon }: Bonus { $bonus }, DM { $dm }
scene-card-pierces = passes shields
scene-card-hinders = hinders the crew
scene-card-weapon-off = { $line } (off)
scene-card-off = { $system } off
scene-card-slot = { $slot } { $glitch }
scene-card-disaster = Wrecked: { $disaster }
scene-card-lost = Lost: the emergency repair failed
scene-card-repair = One emergency repair is left, which needs { $need } successes
scene-card-docked = Docked with { $ship }: no shield
scene-card-boost = Its next hit is boosted by { $damage }
scene-card-prepared = Can jump from round { $round }
scene-card-gear = gear +{ $dice }
scene-card-toughness = Toughness { $toughness }
scene-card-hand = to spend: { $hand }
scene-card-hindered = hindered
scene-card-overheated = overheated
scene-card-out = out
scene-plot-shield-off = Shield disabled
scene-plot-evades = evading ×{ $count }
scene-plot-boost = boost +{ $damage }
scene-plot-shield =
    { $has_figure ->
        [yes] Shield { $points }
       *[no] Shield down
    }
scene-plot-glitches =
    { $count ->
        [one] ▲ Glitch
       *[other] ▲ { $count } glitches
    }
scene-card-wounds =
    { $left ->
        [0] out, with Toughness 0 of { $of }
       *[other] Toughness { $left } of { $of }
    }
scene-card-evades =
    { $count ->
        [one] The next hit on it is halved
       *[other] The next { $count } hits on it are halved
    }
scene-card-glitch =
    { $for_good ->
        [yes] Glitch { $slot }, { $glitch }, for good: { $effects }
       *[no] Glitch { $slot }, { $glitch }: { $effects }
    }

## Keys

scene-house-collapsed-shield = Whether a shield at 0 can be recharged in the scene (S-V6-4).
scene-key-first-edition = Only the first edition uses it.
scene-ship-agility = Dice added to the pilot's pool.
scene-ship-reliability = Dice added to an engineer's pool.
scene-ship-structure = Its damage points: the damage that wrecks it.
scene-ship-shield = The shield at its fullest: a number, or small (4), medium (6), large (8) or military (16).
scene-ship-toughness = Everyone's Toughness; 8 on a players' ship and otherwise 1, unless given.
scene-ship-level = Everyone's level, which makes an emergency repair harder; 1 unless given.
scene-ship-damage = The damage it starts with.
scene-ship-disaster = For a wreck: its wreck roll (S-V6-6).
scene-ship-lost = For a wreck: its emergency repair has failed.
scene-crew-gear = Dice from their best gear for their post. A gunner takes this or the weapon's Bonus.
scene-crew-level = Their level, in place of the ship's.
scene-crew-toughness = Their Toughness, in place of the ship's.
scene-crew-toughness-left = The Toughness they start with, if not full. At 0 they are out.
scene-crew-human = A human starts an adventure with 6 pirate dice, and anyone else with 5.
scene-weapon-bonus = Dice added to its gunner's pool.
scene-weapon-dm = The damage for each success.
scene-weapon-pierces = Every hit passes the shield.
scene-weapon-hinders = A hit hinders the target's crew.
scene-glitch-key-penalty = While it is active: the dice that it takes, once that has doubled.
scene-glitch-key-for-good = It is active, and nothing makes it dormant.
scene-glitch-key-period = While a flicker is active: the shield is out in rounds that are multiples of this; 2 unless given.
scene-error-pilots = a ship has exactly one pilot, so exactly one of the crew needs that post (S-V6-2)
scene-error-toughness-left = they cannot have { $left } Toughness left, of { $toughness }
scene-error-glitch-twice = { $glitch } is listed twice, and a ship holds no glitch twice (S-V6-9)
scene-error-glitch-wild = a wild glitch that is active, and no other, needs `acts_as`: the number of another entry (S-V6-27)
scene-warning-effect = the effect "{ $effect }" does nothing in a scene, so it is only colour (S-V6-28)

## Cautions, changes that `balance` may try, and odds

scene-caution-nobody = all its crew are out
scene-caution-spare-weapons =
    { $gunners ->
        [0] it has weapons but no gunner, so it cannot fire (S-V6-13)
       *[other] it has more weapons ({ $weapons }) than gunners ({ $gunners }); a gunner chooses one before the roll, and the rest stay silent (S-V6-13)
    }
scene-caution-spare-gunners = it has more gunners ({ $gunners }) than weapons ({ $weapons }); a spare gunner cannot shoot (S-V6-13)
scene-caution-too-late = it arrives after the scene's last round, which is round { $rounds }
scene-tweak-structure = damage points
scene-tweak-toughness = toughness
scene-odds = SpacePirates 6: a pool for a scene or a check
scene-odds-key-dice = Dice in the pool, which has no cap.
scene-odds-key-damage-mod = A weapon's DM, for the damage if every success is fired at once.
scene-figure-failures = mean failures kept
scene-figure-damage = gets through
scene-figure-toughness = Toughness after
scene-figure-jump = to get away
scene-tweak-profile =
    { $post ->
        [pilot] { $profile } { $change } for the pilot
        [engineers] { $profile } { $change } for the engineers
       *[gunners] { $profile } { $change } for the gunners
    }

## Rulings and chores

scene-verb-hit = Deal a hit, which an evasion halves and an active shield takes
scene-verb-damage = Deal damage that passes the shield and every evasion
scene-verb-shield = Add to a shield, or take from it
scene-verb-toughness = Give someone Toughness back, or take it
scene-verb-system = Put a system off, or on. A glitch that holds it off becomes dormant
scene-verb-hinder = Hinder someone through their next turn
scene-verb-dock = Dock two ships
scene-verb-undock = Part a ship from the one that it is docked with
scene-verb-reorder = Move someone in the order of turns
scene-verb-take-off = Start a flight, with a glitch check
scene-verb-fly = Fly through a hazard, with a glitch check and a pilot check
scene-verb-end-flight = End a flight, with a glitch check
scene-verb-glitch = Make a glitch active, or with none named make a glitch check. To end one, mark it on the ship’s card
scene-makes-glitch-check = { $ship } makes a glitch check
scene-verb-land = Land or dock, with a glitch check
scene-verb-maintain = Repair the damage, at an hour a point
scene-verb-service = Three hours to make every glitch dormant
scene-verb-emergency-repair = The whole crew's one try to save a wreck
scene-verb-new-adventure = Refill the shield, the damage points, Toughness and pirate dice
scene-verb-buy-used = Make it a ship that was bought used: less Reliability, and more glitches
scene-ruling-person = Who.
scene-ruling-hindered = Who; everyone aboard unless given.
scene-ruling-change = What is added; below 0, what is taken.
scene-ruling-past-shield = It passes the shield.
scene-ruling-system = The shield, the drive, the FTL drive or a weapon.
scene-ruling-state = Off unless given.
scene-ruling-other = The ship that it docks with.
scene-ruling-place = Their new place, from 1.
scene-ruling-gear = Dice from a tool. Only the best gear counts.
scene-ruling-pirate-dice = Pirate dice that whoever rolls spends. In an emergency repair, each spends up to so many.
scene-ruling-hazard = What the pilot must fly through.
scene-ruling-parts = Used parts that were fitted too.
scene-what-system = system
scene-part-in-hand = Evasions and boost
scene-marking-evades = Hits to be halved
scene-marking-boost = Boost on its next hit
scene-marking-successes = Successes
scene-marking-failures = Failures
scene-marking-hindrance = Hindrance
scene-state-on = on
scene-state-off = off
scene-state-free = unhindered
scene-ruled-crew-hindered = everyone aboard { $ship } is hindered
scene-ruled-dock = { $ship } is docked with { $other }
scene-ruled-undock = { $ship } is docked no longer
scene-ruled-reorder = { $who } moves to place { $place } in the order
scene-ruled-points = the damage points of { $ship } are now { $value }
scene-ruled-evades = the evasions of { $ship } are now { $value }
scene-ruled-boost = the boost of { $ship } is now { $value }
scene-ruled-dice = { $who } now has { $dice }
scene-ruled-toughness =
    { $value ->
        [0] { $who } is out
       *[other] { $who } now has Toughness { $value }
    }
scene-ruled-damage = direct damage to { $ship }
scene-ruled-hit =
    { $past ->
        [yes] { $ship } is hit for { $damage }, past the shield
       *[no] { $ship } is hit for { $damage }
    }
scene-ruled-system =
    { $off ->
        [yes] the { $system } of { $ship } is off
       *[no] the { $system } of { $ship } is on again
    }
scene-ruled-hindered =
    { $hindered ->
        [yes] { $who } is hindered
       *[no] { $who } is hindered no longer
    }

## The after-action report

scene-report-saved = Saved by an emergency repair
