### Traveller: High Guard's sensor options, software, thrusters and carried craft.

## Names

traveller-fittings-facility =
    { $kind ->
       *[hangar] hangar
        [clamp] docking clamp
        [launch_tube] launch tube
        [recovery_deck] recovery deck
    }
traveller-fittings-seat-pilot = the helm
traveller-fittings-seat-sensors = the sensors
traveller-fittings-seat-screens = the screens
traveller-fittings-broad-spectrum = Broad Spectrum EW
traveller-fittings-reaction-burn = Light the thruster
traveller-fittings-rounds =
    { $is_one ->
        [yes] in round { $from }
       *[no] from round { $from } to the end of round { $until }
    }

## Rolls, their modifiers and their odds

traveller-fittings-roll-landing = landing
traveller-fittings-roll-transfer = rounds at a hangar or clamp, from 1D
traveller-fittings-roll-collision = damage per point of Thrust
traveller-fittings-dm-signal-processing = signal processing
traveller-fittings-dm-warfare-program = Electronic Warfare software
traveller-fittings-dm-doubled = doubled against improved signal processing
traveller-fittings-dm-battle-system = Battle System
traveller-fittings-dm-thrust = Thrust spent by craft and carrier
traveller-fittings-dm-crowd = other craft landing
traveller-fittings-figure-rounds = mean rounds lying still
traveller-fittings-figure-lands = to land, if no more Thrust is spent
traveller-fittings-figure-all-land = for all to land, if no more Thrust is spent

## Why an order is barred

traveller-fittings-barred-burn = the thruster cannot light that many points
traveller-fittings-barred-cover = that ally is covered already, or is not together with the ship
traveller-fittings-barred-no-craft = there is no such craft to go that way
traveller-fittings-barred-apart = the craft and its carrier are not in the same band from every enemy
traveller-fittings-barred-no-power = the carrier has too little Power to spare for it
traveller-fittings-barred-no-pilot = the craft has no pilot
traveller-fittings-barred-engaged = the craft is docked, or has a part in a boarding
traveller-fittings-barred-retreat = its side is breaking off
traveller-fittings-barred-held = the ship must lie still while a hangar or clamp is in use

## Posts and orders

traveller-fittings-post-burn = Thruster
traveller-fittings-post-burn-note = The drive gives Thrust { $thrust }, and { $left } burn is left. What is lit is spent, used or not.
traveller-fittings-post-launch = Launch craft
traveller-fittings-post-recover = Recover craft
traveller-fittings-post-land = Landing
traveller-fittings-post-cover = Point defence for an ally
traveller-fittings-post-operator = Virtual sensor operator
traveller-fittings-order-burn = Burn { $points }, for Thrust { $thrust }
traveller-fittings-order-burn-note = leaves { $left } burn
traveller-fittings-order-no-burn = No burn
traveller-fittings-order-cover = Cover { $ally }
traveller-fittings-order-launch = Launch { $craft } by { $by }
traveller-fittings-order-recover = Recover { $craft } by { $by }
traveller-fittings-order-land = Land on { $carrier }
traveller-fittings-order-group = By { $by }
traveller-fittings-order-no-launch = Launch nothing
traveller-fittings-order-no-recover = Recover nothing
traveller-fittings-order-no-land = Stay out
traveller-fittings-order-tube-note =
    { $at_once ->
        [yes] out at once, to move and attack this round
       *[no] 10 craft a tube a round; the last are out in round { $until }
    }
traveller-fittings-order-deck-note =
    { $at_once ->
        [yes] at the end of this round; Thrust that either ship spends makes it harder
       *[no] 10 craft a deck a round; the last land at the end of round { $until }
    }
traveller-fittings-order-still-note =
    { $at_once ->
        [yes] no Thrust and no attacks until it is done
       *[no] begins next round, since Thrust has been spent; then no Thrust and no attacks until it is done
    }
traveller-fittings-dial-except = Except { $craft }

## The log

traveller-fittings-burn = { $ship } burns { $points } for Thrust { $thrust }, and has { $left } burn left.
traveller-fittings-burn-seen = { $ship } lights its thruster.
traveller-fittings-virtual = Virtual crew work { $posts } aboard { $ship }.
traveller-fittings-virtual-none = No virtual crew are left at work aboard { $ship }.
traveller-fittings-covers = { $ship }'s point defence covers { $ally }.
traveller-fittings-queued = { $craft } waits for { $carrier }'s launch tube, and will be out in round { $until }.
traveller-fittings-approach = { $craft } makes for { $carrier }'s deck, to land at the end of round { $until }.
traveller-fittings-launching = { $carrier } lies still to launch { $craft } by { $by }, { $rounds }.
traveller-fittings-recovering = { $carrier } and { $craft } lie still for a recovery by { $by }, { $rounds }.
traveller-fittings-called-off = { $carrier } cannot { $is_launch ->
        [yes] launch
       *[no] recover
    } { $craft }: { $hitch ->
       *[apart] the two have drawn apart
        [no_power] the { $by } has no Power
        [no_pilot] the craft has no pilot
        [engaged] the craft is docked, or has a part in a boarding
        [retreat] its side is breaking off
    }.
traveller-fittings-launched = { $carrier } launches { $craft } by { $by }.
traveller-fittings-recovered =
    { $is_landing ->
        [yes] { $craft } lands on { $carrier }.
       *[no] { $carrier } takes { $craft } aboard.
    }
traveller-fittings-missed-deck = { $who } misses { $carrier }'s deck, and stays out.
traveller-fittings-collision = { $ship } loses { $damage } Hull in the collision, leaving { $hull }.
traveller-fittings-collision-seen = The collision damages { $ship }.
traveller-fittings-rearmed = { $craft } takes on { $loaded } from { $carrier }'s stores.
traveller-fittings-shares-fate =
    { $fate ->
        [wrecked] { $craft } is wrecked aboard { $carrier }.
        [captured] { $craft } is captured with { $carrier }.
        [surrendered] { $craft } is given up with { $carrier }.
        [escaped] { $craft } escapes aboard { $carrier }.
       *[other] { $craft } is out of the battle with { $carrier }.
    }

## The card, and cautions

traveller-fittings-card-processing =
    { $kind ->
       *[improved] Improved signal processing: +{ $dm } to sensor checks, but an enemy's electronic warfare DMs are doubled
        [enhanced] Enhanced signal processing: +{ $dm } to sensor checks
    }
traveller-fittings-card-thruster = High-burn thruster { $rating }: { $left } of { $whole } burn{ $works ->
        [no] , out of action
       *[yes] { $lit ->
            [0] {""}
           *[other] , { $lit } lit
        }
    }
traveller-fittings-card-virtual = Virtual crew at { $posts }
traveller-fittings-card-covers = Point defence covers { $allies }
traveller-fittings-card-facility = { $kind } for craft of up to { $tons } tons{ $power ->
        [0] {""}
       *[other] { $is_fed ->
            [yes] , using { $power } of the spare Power
           *[no] , out of action without { $power } spare Power
        }
    }
traveller-fittings-card-carries = Carries { $craft }
traveller-fittings-card-aboard = Aboard { $carrier }
traveller-fittings-card-held = Lying still for a hangar or clamp: no Thrust and no attacks
traveller-fittings-card-transfer =
    { $is_launch ->
        [yes] { $craft } goes out by { $by } in round { $until }
       *[no] { $craft } comes in by { $by } in round { $until }
    }
traveller-fittings-caution-aboard = It starts in flight, not aboard { $carrier }: { $why ->
       *[missing] there is no ship of that name
        [enemy] that ship is of another side
        [small] that ship is no larger than it is
    }.
