### Traveller: the log, posts and orders, a ship's card, and the referee's rulings.

## Counts. A sentence that refers to one of these passes on its argument of the same name.

traveller-missiles =
    { $missiles ->
        [one] 1 missile
       *[other] { $missiles } missiles
    }
traveller-canisters =
    { $canisters ->
        [one] 1 canister
       *[other] { $canisters } canisters
    }
traveller-marines =
    { $marines ->
        [one] 1 marine
       *[other] { $marines } marines
    }
traveller-rounds =
    { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
traveller-minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
traveller-hours =
    { $hours ->
        [one] 1 hour
       *[other] { $hours } hours
    }
traveller-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
traveller-tons =
    { $tons ->
        [one] 1 ton
       *[other] { $tons } tons
    }
traveller-parsecs =
    { $parsecs ->
        [one] 1 parsec
       *[other] { $parsecs } parsecs
    }

## Things that sentences, labels and cards all name

traveller-auto-repair = Auto-Repair
traveller-empty-magazine = empty
traveller-ships-weapon = { $ship }'s { $weapon }
traveller-ships-salvo = { $ship }'s salvo of { $missiles }
traveller-salvo = salvo { $number } ({ $missiles } from { $ship })
traveller-salvo-gone = salvo { $number }
traveller-harm-none = sound
traveller-harm-impaired = damaged
traveller-harm-disabled = disabled
traveller-harm-destroyed = destroyed
traveller-health = END { $endurance }, STR { $strength }
traveller-health-unconscious = unconscious, with DEX { $dexterity }
traveller-health-dead = dead
traveller-banked = { $thrust } of { $cost } banked towards { $band }
traveller-banked-to-leave = { $thrust } of { $cost } banked towards breaking contact
traveller-systems-sensors = the sensors
traveller-systems-thrust =
    { $points ->
        [one] 1 point of Thrust
       *[other] { $points } points of Thrust
    }
traveller-systems-half-basic = half of basic systems
traveller-systems-none = nothing

## What a critical goes on doing, by its Severity

traveller-effect-sensors =
    { $severity ->
        [1] sensor checks -2
        [2] sensor checks -2, reach Medium
        [3] sensor checks -2, reach Short
        [4] sensor checks -2, reach Close
        [5] sensor checks -2, reach Adjacent
       *[other] sensors disabled
    }
traveller-effect-plant =
    { $severity ->
        [1] Power 90%, Thrust -1
        [2] Power 80%, Thrust -2
        [3] Power 30%, Thrust -3
       *[other] no Power, no Thrust
    }
traveller-effect-plant-2022 =
    { $severity ->
        [1] Power 90%
        [2] Power 80%
        [3] Power 30%
       *[other] no Power
    }
traveller-effect-fuel =
    { $severity ->
        [1] leaks 1D tons an hour
        [2] leaks 1D tons a round
        [3] leaks 1D tons a round
       *[other] tank destroyed
    }
traveller-effect-m-drive =
    { $severity ->
        [1] Pilot checks -1
        [2] Pilot checks -2, Thrust -1
        [3] Pilot checks -3, Thrust -2
        [4] Pilot checks -4, Thrust -3
       *[other] Pilot checks -4, no Thrust
    }
traveller-effect-j-drive =
    { $severity ->
        [1] jumps at -2
        [2] jump drive disabled
       *[other] jump drive destroyed
    }
traveller-effect-computer =
    { $severity ->
        [1] software checks -2
        [2] software checks -2, Processing -1
        [3] software checks -2, Processing -2
        [4] software checks -2, Processing -3
        [5] computer disabled
       *[other] computer destroyed
    }
traveller-effect-casualties = crew checks { $dm }
traveller-effect-bridge =
    { $severity ->
        [2] no software in the round of the hit or the next
        [3] Processing halved
        [4] Processing halved
       *[other] computer destroyed
    }

## The log: the round

traveller-arrives = { $ship } enters the battle.
traveller-tactics =
    { $sign ->
        [1] { $ship }'s captain reads the situation: { $effect } to initiative.
        [0] { $ship }'s captain reads the situation, but gains no initiative (Effect 0).
       *[other] { $ship }'s captain misreads the situation: { $effect } to initiative.
    }
traveller-surprised = { $ship } is surprised.
traveller-initiative =
    { $surprised ->
        [yes] { $ship } has initiative { $total }, and is surprised.
       *[no] { $ship } has initiative { $total }.
    }
traveller-runs = { $ship } runs { $programs }.
traveller-runs-nothing = { $ship } runs no software.
traveller-power = { $ship } has Power { $supply } with { $spare } spare, and Thrust { $thrust }{ $has_basic ->
        [no] ; nothing works
       *[yes] { $short ->
            [yes] ; some systems go without
           *[no] {""}
        }
    }.
traveller-power-because =
    { $cause ->
        [no_fuel] With no fuel left, { $text }
        [overload] With the overload, { $text }
        [overload_over] With the overload over, { $text }
       *[switches] With its systems switched, { $text }
    }
traveller-call-for-help = A call for help gets out for { $side }.

## The log: movement. A sentence ending in `-veiled` is for those who may not see the ship's numbers.

traveller-manoeuvre =
    { $reserve ->
        [0] { $ship } { $moves }.
       *[other] { $ship } { $moves }, keeping { $reserve } Thrust for dodging.
    }
traveller-move-holds = holds its course
traveller-move-closes = closes on { $side } with Thrust { $thrust }
traveller-move-opens = pulls away from { $side } with Thrust { $thrust }
traveller-move-closes-veiled = closes on { $side }
traveller-move-opens-veiled = pulls away from { $side }
traveller-move-aids = spends 1 Thrust to aid its gunners
traveller-move-dogfights = puts { $thrust } Thrust into the dogfight
traveller-move-docks = moves to dock with { $other }
traveller-move-breaks-free = tries to break free
traveller-aids-gunners =
    { $succeeded ->
        [yes] { $ship }'s pilot lines up the guns: { $dm } to their attacks this round.
       *[no] { $ship }'s pilot spoils the gunners' aim: { $dm } to their attacks this round.
    }
traveller-range =
    { $changed ->
        [yes] { $ship } and { $other } are now at { $band } range.
       *[no] { $ship } and { $other } stay at { $band } range, with nothing banked.
    }
traveller-range-banked =
    { $changed ->
        [yes] { $ship } and { $other } are now at { $band } range, with { $banked }.
       *[no] { $ship } and { $other } stay at { $band } range, with { $banked }.
    }
traveller-docks = { $ship } docks with { $other }.
traveller-docking-fails = { $ship } fails to dock with { $other }.
traveller-docking-too-far = { $ship } is not near enough to dock with { $other }.
traveller-undocking =
    { $freed ->
        [yes] { $ship } is clear of { $other }.
       *[no] { $ship } fails to break free of { $other }.
    }
traveller-dogfight-roll = { $ship } makes { $total } in the dogfight.
traveller-dogfight-tied = { $winner } and { $loser } tie in the dogfight: neither gains a DM, and no fixed mount bears.
traveller-dogfight-won = { $winner } outflies { $loser }: between the two, its direct fire is at +2 and { $loser }'s at -2.

## The log: attacks. An `$attacker` is a ship's weapon or its salvo.

traveller-dodges =
    { $dm ->
        [0] { $ship } takes evasive action, which does nothing below Pilot 1: { $reserve } Thrust left.
       *[other] { $ship } takes evasive action: { $dm } to the attack, { $reserve } Thrust left.
    }
traveller-dodges-veiled = { $ship } takes evasive action.
traveller-sand = { $who } casts sand: +{ $armour } Armour against this attack, { traveller-canisters } left.
traveller-sand-fails = { $who } casts sand to no effect: { traveller-canisters } left.
traveller-sand-veiled = { $who } casts sand.
traveller-misses = { $attacker } misses { $target }.
traveller-hits = { $attacker } hits { $target } for { $damage } damage ({ $details }): Hull { $hull } of { $whole }.
traveller-hits-veiled = { $attacker } hits { $target } and does damage.
traveller-hits-armour = { $attacker } hits { $target }, but nothing gets through ({ $details }).
traveller-hits-armour-veiled = { $attacker } hits { $target }, but nothing gets through.
traveller-hit-effect = Effect { $effect }
traveller-hit-strikes =
    { $strikes ->
        [one] 1 strikes home
       *[other] { $strikes } strike home
    }
traveller-hit-multiple = damage x{ $multiple }
traveller-hit-radiation = with radiation
traveller-launch = { $ship }'s { $mount } launches { $missiles } at { $target }: { $joined ->
        [yes] salvo { $number }, now { $size } strong, { traveller-lands }
       *[no] salvo { $number } { traveller-lands }
    }
traveller-launches =
    { $has_types ->
        [yes] { $launch }; { $left } of that type left in the magazine.
       *[no] { $launch }; { $left } left in the magazine.
    }
traveller-launches-veiled = { $launch }.
traveller-lands =
    { $at_once ->
        [yes] lands at once
       *[no] lands in round { $due }
    }
traveller-point-defence =
    { $stopped ->
        [0] { $who } shoots down none of the { $family }: { $left } still coming.
       *[other] { $left ->
            [0] { $who } shoots down { $missiles }, the last of salvo { $salvo }.
           *[other] { $who } shoots down { $missiles }: { $left } still coming.
        }
    }
traveller-point-defence-halved = { $line } Each takes 2 Effect to stop.
traveller-countermeasures =
    { $stopped ->
        [0] { $who } decoys none of the { $family }: { $left } still coming.
       *[other] { $left ->
            [0] { $who } decoys { $missiles }, the last of salvo { $salvo }.
           *[other] { $who } decoys { $missiles }: { $left } still coming.
        }
    }
traveller-salvo-grazes = { $attacker } only grazes { $target }: at Effect 0, nothing strikes home.
traveller-salvo-destroyed = { $attacker } is destroyed in flight: its ship is out of the fight.
traveller-salvo-lost = { $attacker } is lost: its target is out of the fight.

## The log: damage

traveller-critical-hit = A critical hit strikes { $ship }'s { $location }
traveller-critical-sustained = Sustained damage reaches { $ship }'s { $location }
traveller-critical-overload = The overload backfires on { $ship }'s { $location }
traveller-critical-spread = The damage spreads to { $ship }'s { $location }
traveller-critical = { $critical }, Severity { $severity }.
traveller-critical-lasting = { $critical }, Severity { $severity }: { $effect }.
traveller-critical-veiled = { $critical }.
traveller-critical-beyond-six = Another critical reaches { $ship }'s { $location }, at Severity 6 already: it costs 6D Hull instead.
traveller-loses-hull = { $ship } loses { $damage } Hull: Hull { $hull } of { $whole }.
traveller-loses-armour =
    { $lost ->
        [0] { $ship } has no Armour left to lose.
       *[other] { $ship } loses { $lost } Armour: { $left } left.
    }
traveller-loses-fuel =
    { $tons ->
        [0] { $left ->
            [0] { $ship } has no fuel left to lose.
           *[other] { $ship } loses less than a ton of fuel: { $left } left.
        }
       *[other] { $ship } loses { traveller-tons } of fuel: { $left } left.
    }
traveller-loses-cargo =
    { $tons ->
        [0] { $left ->
            [0] { $ship } has no cargo left to lose.
           *[other] { $ship } loses less than a ton of cargo: { $left } left.
        }
       *[other] { $ship } loses { traveller-tons } of cargo: { $left } left.
    }
traveller-leaks = { $ship } leaks { traveller-tons } of fuel: { $left } left.
traveller-weapon-struck =
    { $is_alone ->
        [yes] { $ship }'s { $mount } ({ $weapon })
       *[no] One { $weapon } in { $ship }'s { $mount }
    }
traveller-weapon-harmed = { $named } is { $harm }.
traveller-weapon-impaired = { $named } is damaged, and works with a Bane.
traveller-weapon-impaired-minus-one = { $named } is damaged, and works at -1.
traveller-weapon-impaired-launcher = { $named } is damaged, but launches as before.
traveller-station-harmed = The station of { $who } is { $harm }.
traveller-unhurt = { $who } is hit, but their protection leaves them unhurt.
traveller-wounded = { $who } takes { $damage } damage: { $health }.
traveller-wounded-carries-on = { $who } takes { $damage } damage, and carries on.
traveller-catches-occupants =
    { $count ->
        [one] The critical hits 1 occupant.
       *[other] The critical hits { $count } occupants, or all if there are fewer.
    }
traveller-catches-weapons =
    { $count ->
        [one] The critical hits 1 weapon.
       *[other] The critical hits { $count } weapons, or all if there are fewer.
    }
traveller-life-support =
    { $rounds ->
        [0] { $ship }'s life support fails; the crew is on suit air.
       *[other] { $ship }'s life support will fail in { traveller-rounds }.
    }
traveller-repair-lapses = The quick repair to { $ship }'s { $location } gives way.

## The log: the crew's actions

traveller-rallies =
    { $sign ->
        [1] { $who } rallies the crew: initiative { $effect } next round.
        [0] { $who } rallies the crew, but gains no initiative (Effect 0).
       *[other] { $who } fails to rally the crew: initiative { $effect } next round.
    }
traveller-switches-on = { $who } brings { $systems } back online for next round.
traveller-switches-off = { $who } takes { $systems } offline from next round.
traveller-switching-fails = { $who } fails to take { $systems } offline.
traveller-overloads-drive =
    { $worked ->
        [yes] { $who } overloads the drive: Thrust +1 next round. The next try is at { $dm }.
       *[no] { $who } fails to overload the drive. The next try is at { $dm }.
    }
traveller-overloads-plant =
    { $worked ->
        [yes] { $who } overloads the plant: Power +10% next round. The next try is at { $dm }.
       *[no] { $who } fails to overload the plant. The next try is at { $dm }.
    }
traveller-repaired-fuel = fuel tank
traveller-repaired-weapon = weapons
traveller-repaired-crew = life support
traveller-repairs = { $who } patches up the { $location }; the repair will hold for { traveller-hours }.
traveller-repair-fails = { $who } works on the { $location }, so far in vain.
traveller-reloads = { $who } reloads { $mount }: { $magazine }.
traveller-plots = { $who } plots a jump of { traveller-parsecs }: { $dm } to engage.
traveller-plot-fails = { $who } fails to plot the jump.
traveller-engages = { $who } engages the jump drive after { traveller-minutes }: { $jump }, with { traveller-tons } of fuel left.
traveller-jump-clean = a clean jump
traveller-jump-late = a misjump, arriving { traveller-days } late
traveller-jump-off = a misjump, arriving { $diameters } diameters off
traveller-jump-astray = a misjump of { traveller-parsecs } in a random direction
traveller-jumps = { $ship } enters jump space, for { traveller-hours }.
traveller-jumps-veiled = { $ship } enters jump space.
traveller-reassigned = { $who } will be { $duties } from next round.
traveller-reassigned-gunner = { $who } will be { $duties } from next round, at { $mount }.
traveller-lock =
    { $locked ->
        [yes] { $who } locks on to { $target }, making it easier to hit.
       *[no] { $who } fails to lock on to { $target }.
    }
traveller-lock-lost = { $ship } loses its lock on { $target }.
traveller-lock-break =
    { $broken ->
        [yes] { $who } breaks { $holder }'s lock.
       *[no] { $who } fails to break { $holder }'s lock.
    }
traveller-jam =
    { $jammed ->
        [yes] { $who } jams { $target }'s communications through next round.
       *[no] { $who } fails to jam { $target }.
    }

## The log: boarding

traveller-boarders-sent = { $ship } sends { traveller-marines } to board { $target }.
traveller-boarders-sent-veiled = { $ship } sends marines to board { $target }.
traveller-sand-at-boarders =
    { $hit ->
        [yes] { $who } catches the boarders in a blast of sand: { traveller-canisters } left.
       *[no] { $who } misses the boarders with sand: { traveller-canisters } left.
    }
traveller-sand-at-boarders-veiled =
    { $hit ->
        [yes] { $who } catches the boarders in a blast of sand.
       *[no] { $who } misses the boarders with sand.
    }
traveller-boarders-aboard = { $ship }'s boarders are inside { $target }; the fight comes to a head in round { $due }.
traveller-boarders-on-deck = { $ship }'s boarders are inside { $target }.
traveller-boarders-lost = { $ship }'s boarders are lost, and the boarding of { $target } is over.
traveller-boarders-routed = { $ship }'s boarders are wiped out, and { $target } may board back at +4
traveller-boarders-destroyed = { $ship }'s boarders are wiped out aboard { $target }
traveller-boarders-withdraw = { $ship }'s boarders are beaten, and withdraw from { $target }
traveller-boarders-taken = { $ship }'s boarders are beaten, and taken prisoner aboard { $target }
traveller-boarders-losing = { $ship }'s boarders are pushed back aboard { $target }, which the fighting damages; the next roll is in { traveller-rounds }
traveller-boarders-held = { $ship }'s boarders are held aboard { $target }; the next roll is in { traveller-rounds }
traveller-boarders-gaining = { $ship }'s boarders gain ground aboard { $target }, which the fighting damages; the next roll is in { traveller-rounds }
traveller-boarders-win = { $ship }'s boarders win, and will have { $target }, which the fighting has damaged, in { traveller-rounds }
traveller-boarders-storm = { $ship }'s boarders storm { $target }
traveller-boarding-roll = { $result } (score { $score }).
traveller-boarding-roll-veiled = { $result }.

## The log: rulings and chores

traveller-referee-check =
    { $succeeded ->
        [yes] { $who } succeeds: Effect { $effect }.
       *[no] { $who } fails: Effect { $effect }.
    }
traveller-referee-check-veiled =
    { $succeeded ->
        [yes] { $who } succeeds.
       *[no] { $who } fails.
    }
traveller-maintains-drive = { $who } works on the drive for { traveller-hours }: its overload penalty is cleared.
traveller-maintains-plant = { $who } works on the plant for { traveller-hours }: its overload penalty is cleared.
traveller-restocked =
    { $refuelled ->
        [yes] { $ship } is restocked and refuelled.
       *[no] { $ship } is restocked, but needs a yard before it can hold fuel.
    }
traveller-leaves-yard = { $ship } leaves the yard in full repair.
traveller-healed = { $ship } has its living crew back in full health.

## Posts

traveller-post-helm = Helm
traveller-post-helm-thrust = Thrust { $thrust }. What you do not spend is kept for dodging.
traveller-post-missiles-due = { $missiles } will land this round.
traveller-post-mount = { $mount }: { $armament }
traveller-post-mount-missiles-due = { traveller-post-missiles-due } Firing these lasers gives up point defence.
traveller-post-mount-missiles-due-lasers-free = { traveller-post-missiles-due } This turret can attack and still use its lasers for point defence.
traveller-post-mount-magazine = { $held } in the magazine.
traveller-post-action = Action as { $duties }
traveller-post-surrender = Surrender and hailing
traveller-post-tactics = Check Tactics (naval) before initiative?
traveller-post-tactics-note = The Effect is added to initiative, whether it is good or bad.
traveller-post-software = Software for this round
traveller-post-routing = Power for this round
traveller-post-docking = { $ship } tries to dock
traveller-post-shot = { $ship } fires its { $weapon }
traveller-post-salvo = Salvo { $number } ({ $missiles } from { $ship }) is about to strike
traveller-post-dodge-note = { $thrust } Thrust left for dodging.
traveller-post-sand-note = { traveller-canisters } left.
traveller-post-point-defence-note = Lasers used for point defence cannot attack this round.
traveller-post-boarders = Boarders are crossing from { $ship }
traveller-post-forecast = May still come this round: { $attacks }.
traveller-post-forecast-more = { $count } more

## Orders: reactions, and doing nothing

traveller-order-tactics = Check Tactics
traveller-order-no-tactics = Do not check
traveller-order-resist = Resist
traveller-order-no-resist = Let them dock
traveller-order-dodge = Dodge ({ $dm } to the attack)
traveller-order-dodge-note = 1 Thrust
traveller-order-no-dodge = Do not dodge
traveller-order-sand = Cast sand
traveller-order-no-sand = Save the sand
traveller-order-point-defence = Shoot at the salvo
traveller-order-no-point-defence = Let them come
traveller-order-no-fire = Hold fire
traveller-order-no-surrender = Fight on
traveller-order-no-software = Run nothing
traveller-order-no-routing = Leave it as it is
traveller-order-nothing = Do nothing

## Orders: the helm. The course comes first, and whatever else the pilot does follows in a list.

traveller-order-let-go = Let go
traveller-order-break-free = Break free
traveller-order-hold = Hold course
traveller-order-close =
    { $several_sides ->
        [yes] Close with Thrust { $thrust } ({ $side })
       *[no] Close with Thrust { $thrust }
    }
traveller-order-open =
    { $several_sides ->
        [yes] Pull away with Thrust { $thrust } ({ $side })
       *[no] Pull away with Thrust { $thrust }
    }
traveller-order-and-aid = aid the gunners
traveller-order-and-dogfight = { $thrust } for the dogfight
traveller-order-and-dock = dock
traveller-order-and-let-go = letting go
traveller-order-helm-note = keeps { $thrust } for dodging

## Orders: attacks, which are listed in the same way

traveller-order-fire = Fire { $weapon } at { $target }
traveller-order-fire-called = Fire { $weapon } at { $target }'s { $location }
traveller-order-fire-note = { $band } range
traveller-order-launch = Launch { $missiles } at { $target }
traveller-order-launch-note = { $band } range, { traveller-lands }
traveller-order-by-fire-control = by Fire Control
traveller-order-by-pilot = by the pilot at -2
traveller-order-with-fire-control = Fire Control +{ $points }

## Orders: actions

traveller-order-run = Run { $programs }
traveller-order-route = Power everything but { $systems }
traveller-order-route-chosen = Power everything but the systems chosen
traveller-order-repair = Repair the { $location }, Severity { $severity }
traveller-order-lead = Improve initiative
traveller-order-lead-note = next round only
traveller-order-jump = Jump { traveller-parsecs }
traveller-order-jump-plotted = Jump { traveller-parsecs }, plotted by { $plotter }
traveller-order-jump-note =
    { $safe ->
       *[yes] { traveller-tons } of fuel
        [no] { traveller-tons } of fuel; -4 until round { $safe_round }
    }
traveller-order-offline = Take { $systems } offline
traveller-order-offline-chosen = Take the chosen systems offline (if none, { $systems })
traveller-order-offline-for-jump = frees the Power to jump
traveller-order-offline-for-weapons = frees Power for what goes without
traveller-order-online = Bring { $systems } online
traveller-order-online-chosen = Bring the chosen systems online (if none, all)
traveller-order-overload-drive = Overload the drive
traveller-order-overload-drive-note = Thrust +1 next round
traveller-order-overload-plant = Overload the plant
traveller-order-overload-plant-note = Power +10% next round
traveller-order-reload = Reload { $mount }
traveller-order-lock = Lock on to { $ship }
traveller-order-jam = Jam { $ship }
traveller-order-break-lock = Break { $ship }'s lock
traveller-order-countermeasures = Countermeasures against { $salvo }
traveller-order-board = Board { $ship } with { traveller-marines }
traveller-order-change-duty = Change duty
traveller-order-duty-note = from next round
traveller-order-swap-note = takes their action too
traveller-order-become = Become { $duties }
traveller-order-become-gunner = Become { $duties } at { $mount }
traveller-order-swap = Swap duties with { $person }

## The crew

traveller-crew-duty-at = { $duty } ({ $mount })
traveller-crew-skill = { $skill } { $level }
traveller-crew-station = station { $harm }
traveller-crew-boarding = aboard { $ship }
traveller-crew-defending = fighting the boarders
traveller-crew-missing = missing
traveller-crew-prisoner = held prisoner

## A ship's card

traveller-card-hull = Hull
traveller-card-armour = Armour
traveller-card-thrust = Thrust
traveller-card-power = Power
traveller-card-fuel = Fuel
traveller-card-summary = { traveller-tons }, TL { $tl }, { $jump ->
        [0] no jump drive
       *[other] Jump { $jump }
    }, { $sensors } sensors, Computer/{ $computer }, { $cargo ->
        [one] 1 ton
       *[other] { $cargo } tons
    } of cargo
traveller-card-weapon = { $weapon }: { $reach } range, { $dm } to attack, { $multiple ->
        [1] { $dice }
       *[other] { $dice } ×{ $multiple }
    } damage, { $power } Power
traveller-card-mount = { $mount }: { $armament }
traveller-card-mount-with = { $mount }: { $armament } ({ $states })
traveller-card-weapon-harmed = one { $weapon } { $harm }
traveller-card-mount-offline = offline
traveller-card-mount-unpowered = no Power
traveller-card-mount-unmanned = unmanned
traveller-card-critical = { $location }, Severity { $severity }
traveller-card-critical-with = { $location }, Severity { $severity }: { $details }
traveller-card-patched =
    { $rounds ->
        [0] patched to the end of this round
        [one] patched for 1 more round
       *[other] patched for { $rounds } more rounds
    }
traveller-card-patched-for = patched for another { $time }
traveller-card-casualty =
    { $alive ->
       *[yes] { $person } unconscious
        [no] { $person } dead
    }
traveller-card-short-of-power = Short of Power
traveller-card-jammed = Communications jammed
traveller-card-locked-by = Locked by { $ship }
traveller-card-boarded =
    { $won ->
        [yes] Boarded from { $ship }: theirs in round { $due }
       *[no] Boarded from { $ship }: next roll in round { $due }
    }
traveller-card-boarded-on-deck = Boarded from { $ship }: fought on the deck plan
traveller-card-salvo = Salvo { $number }: { $missiles }, due in round { $due }
traveller-card-initiative = Initiative { $initiative }
traveller-card-reserve = { $thrust } Thrust in reserve
traveller-card-spare =
    { $jump ->
        [0] { $spare } Power spare
       *[other] { $spare } Power spare; a jump needs { $needed }
    }
traveller-card-offline = Offline: { $systems }
traveller-card-running = Running { $programs }
traveller-card-stores = Stores: { $stores }
traveller-card-docked = Docked to { $ship }
traveller-card-jumping = Jumps at the end of this round
traveller-card-lock = Lock on { $ship }
traveller-card-drive-overload = Next drive overload at { $dm }
traveller-card-plant-overload = Next plant overload at { $dm }
traveller-card-repair = { $person } has +{ $bonus } on the { $location }

## The picture of the range bands

traveller-lane-salvo = { $missiles } at { $ship }, round { $due }
traveller-lane-docked = docked
traveller-lane-lock = { $ship } has a lock

## Rulings

traveller-ruling-other = The other ship.
traveller-ruling-one-side = the two ships are on one side
traveller-ruling-check = Call for any check
traveller-ruling-check-person = Who rolls.
traveller-ruling-check-skill = The skill, such as pilot or engineer (power).
traveller-ruling-check-characteristic = The characteristic whose DM applies.
traveller-ruling-check-target = The target number; 8 unless given.
traveller-ruling-check-dm = Any further DM.
traveller-ruling-check-luck = A Boon or a Bane.
traveller-ruling-check-modifier = the referee's DM
traveller-ruling-damage = Take Hull, ignoring Armour; sustained criticals follow
traveller-ruling-damage-amount = Hull points lost.
traveller-ruling-critical = Deal a critical hit
traveller-ruling-critical-location = Where; rolled unless given.
traveller-ruling-critical-severity = 1 unless given.
traveller-ruling-critical-absent = the ship was built without that (T-CRIT-15)
traveller-ruling-hurt = Injure someone, ignoring protection
traveller-ruling-hurt-person = Who is hurt.
traveller-ruling-hurt-amount = Points of damage, added to their wounds.
traveller-ruling-move = Put a ship at a range from one enemy, or from all
traveller-ruling-move-range = The range band.
traveller-ruling-move-banked = Thrust banked towards the nearer band, or if negative the farther.
traveller-ruling-move-too-much = that much Thrust would leave the band
traveller-ruling-initiative = Set a ship's initiative, from the next round
traveller-ruling-initiative-value = The new initiative.
traveller-ruling-lock = Give or take away a sensor lock
traveller-ruling-lock-held = yes unless given.
traveller-ruling-lock-out = that ship is not in the fight
traveller-ruling-salvo = Set how many missiles are left in a salvo, by the number in the log's line of its launch
traveller-ruling-salvo-number = The salvo's number.
traveller-ruling-salvo-missiles = Missiles left; 0 ends it.
traveller-ruling-salvo-unknown = no salvo of that number is in flight

## Chores between battles

traveller-chore-drive = Clear the drive's overload penalty in 1D hours
traveller-chore-plant = Clear the plant's overload penalty in 1D hours
traveller-chore-engineer = Who does the work; anyone with the skill unless given.
traveller-chore-no-engineer = the work takes someone conscious who has { $skill }
traveller-chore-restock = Fill the magazines, stores and tanks
traveller-chore-yard = Have a yard repair Hull, Armour, weapons and every critical
traveller-chore-heal = Heal everyone who lives, and bring back the missing
