### Traveller: High Guard's weapons, ammunition and defences.

## Things that several texts name

traveller-arms-trait =
    { $name ->
       *[radiation] Radiation
        [ion] Ion
        [meson] meson
        [fusion] fusion
        [nuclear] nuclear
        [energy] energy
        [particle] particle
        [orbital_strike] Orbital Strike
        [orbital_bombardment] Orbital Bombardment
        [no_point_defence] no point defence
        [gauss] gauss
        [damper] damper
        [laser] counts as a laser
        [unguided] not Smart
        [long_range] long range
        [antiradiation] homes on electronic warfare
        [jumpbreaker] -8 to the target's jump
        [shockwave] bars the target's sand
        [chaff] chaff
        [sandcutter] sandcutter
        [destructive] destructive
    }
traveller-arms-family =
    { $family ->
       *[missile] missiles
        [torpedo] torpedoes
        [canister] canisters
        [shot] shots
    }
traveller-arms-counted =
    { $count ->
        [one] 1 { $family ->
           *[missile] missile
            [torpedo] torpedo
            [canister] canister
            [shot] shot
        }
       *[other] { $count } { traveller-arms-family }
    }
traveller-arms-rounds =
    { $count ->
        [one] 1 { $name }
       *[other] { $count } { $plural }
    }
traveller-arms-several = { $count } × { $weapon }
traveller-arms-battery = battery { $number }
traveller-arms-stand-in = computer
traveller-arms-system =
    { $system ->
       *[basic] basic systems
        [sensors] sensors
        [m_drive] M-Drive
        [j_drive] J-Drive
    }

## A scenario's own keys

traveller-arms-option-uncorrected = Play the core rules without the corrections that High Guard brings, as a battle from an older campaign file does (H-HP-9).
traveller-arms-house-no-salvo-attrition = Missiles are not halved every five rounds of flight (H-MSL-4).
traveller-arms-house-sand-stops-energy = Sand also works against particle, plasma and fusion fire (H-SAND-1).
traveller-arms-house-radiation-all-ships = Radiation hampers the crew of a ship of any size (H-RAD-2).

## The keys of a weapon

traveller-arms-key-like = The stock weapon that gives the figures which are left out.
traveller-arms-key-modifications = Such as "accurate", "high yield" or "long range".
traveller-arms-key-ap = The protection that it ignores.
traveller-arms-key-auto = What its Auto trait adds to damage.
traveller-arms-key-armour-percent = Where Armour takes a share of its damage, the per cent that each point takes.
traveller-arms-key-traits = Its traits.
traveller-arms-key-bay = The size of its bay; small unless given.
traveller-arms-key-size = A spinal mount's size, which multiplies its dice and Power; 1 unless given.
traveller-arms-key-largest = The largest size that a spinal mount is made in.
traveller-arms-key-rate = How many it launches in a round; 1 unless given.
traveller-arms-key-ammunition = What it fires: "missile", "torpedo", or shot such as "railgun shot".
traveller-arms-key-holds = The room in its magazine.
traveller-arms-key-price = What a new one costs, in credits.

## The keys of a type of ammunition

traveller-arms-a-type = a type of ammunition
traveller-arms-type-key-like = The stock missile, torpedo or canister that gives the figures which are left out.
traveller-arms-type-key-name = What one is called.
traveller-arms-type-key-plural = What several are called; the same unless given.
traveller-arms-type-key-tl = Its own tech level, for Smart.
traveller-arms-type-key-thrust = Its Thrust, which sets its flight time.
traveller-arms-type-key-damage = Its damage dice: "4D", "1DD" or "2Dx5".
traveller-arms-type-key-point-defence = The DM to point defence against it.
traveller-arms-type-key-warheads = What each becomes once it is past point defence.
traveller-arms-type-key-price = What `per` of them cost, in credits.
traveller-arms-type-key-per = How many the price is for.

## Reading weapons and ammunition

traveller-arms-trait-misplaced = "{ $name }" is no trait that this can have
traveller-arms-wrong-ammunition = a launcher's `ammunition` is "missile" or "torpedo", and a gun's is shot such as "railgun shot"; other types go under the mount's `magazine`
traveller-arms-holds-what = `ammunition` and `holds` go together: what it fires, and how many its magazine holds
traveller-arms-modification-unknown = there is no modification "{ $typed }"; { $hint }
traveller-arms-modification-misplaced = the { $weapon } cannot be made "{ $name }" (H-MOD-1)
traveller-arms-modifications-clash = a weapon cannot be both "{ $other }" and "{ $name }" (H-MOD-1)
traveller-arms-kind-misplaced = a weapon of that kind does not go in this housing: point defence and screens have their own lists, and a repulsor is a bay
traveller-arms-no-bay = `bay` is for a weapon under `bays`
traveller-arms-no-spinal = only a spinal mount has a `size`
traveller-arms-too-many-dice = at that size it would roll more than 255 dice
traveller-arms-no-launcher = only a launcher has a `rate`
traveller-arms-rack-with-traits = a salvo takes its traits from its ammunition; add a type under `ammunition_types`
traveller-arms-screen-stops-nothing = a screen needs the `traits` that it stops: "meson", "fusion" or "nuclear"
traveller-arms-oversized = a { $weapon } is made up to size { $largest } (H-SPN-1); kept as given
traveller-arms-type-name-taken = a type of ammunition needs a name of its own, which does not start with a digit
traveller-arms-type-with-bonus = ammunition takes dice alone, with nothing added (T-MSL-8)
traveller-arms-type-unknown = there is no ammunition "{ $typed }"; { $hint }
traveller-arms-type-misplaced = "{ $typed }" is not a type of ammunition that goes here
traveller-arms-type-ambiguous = "{ $typed }" could be { $names }; say which

## Rolls and their modifiers

traveller-arms-roll-screen = screen
traveller-arms-roll-screen-strength = screen's strength
traveller-arms-roll-defence-points = points of defence
traveller-arms-dm-accuracy = accuracy
traveller-arms-dm-orbital = target can manoeuvre
traveller-arms-dm-small-target = small target
traveller-arms-dm-large-bay = large bay
traveller-arms-dm-spinal-range = too near for a spinal mount
traveller-arms-dm-advanced-fire-control = Advanced Fire Control
traveller-arms-dm-launch-solution = Launch Solution
traveller-arms-dm-virtual-crew = virtual crew
traveller-arms-dm-harmonised = harmonised
traveller-arms-dm-focused = focused
traveller-arms-dm-further-craft = further craft
traveller-arms-dm-further-warheads = further warheads
traveller-arms-dm-antiradiation = antiradiation
traveller-arms-dm-hard-to-hit = hard to hit
traveller-arms-dm-auto = Auto
traveller-arms-dm-reflec = reflec
traveller-arms-dm-ap = AP
traveller-arms-dm-chaff = chaff
traveller-arms-dm-jumpbreaker = jumpbreaker
traveller-arms-dm-radiation = radiation
traveller-arms-dm-casualties = casualties
traveller-arms-dm-easy-to-repair = easy to repair

## Why an order is barred

traveller-arms-barred-all-craft-drained = Ion hits have put every craft out
traveller-arms-barred-type-has-fired = a squadron attacks once with each type of weapon
traveller-arms-barred-no-battery = only a battery of four or more, with its gunner, can fire as one
traveller-arms-barred-too-nimble = a spinal mount cannot track a ship under 2,000 tons that has Thrust
traveller-arms-barred-too-slow = they would go inert before they arrived
traveller-arms-barred-shockwave = a shockwave bars the sandcasters
traveller-arms-barred-no-screens = the ship has no screens

## The log

traveller-arms-hit-times = dice x{ $times }
traveller-arms-hit-protection = less { $protection } protection
traveller-arms-hit-through-armour = ignoring Armour
traveller-arms-hit-share = less { $percent }% for Armour
traveller-arms-hit-screened = less { $stopped } for screens
traveller-arms-reaches-screens = { $attacker } reaches { $target }'s screens with { $damage } damage.
traveller-arms-reaches-screens-veiled = { $attacker } reaches { $target }'s screens.
traveller-arms-screen-count =
    { $screens ->
        [one] a screen
       *[other] { $screens } screens
    }
traveller-arms-screens = { $who } angles { traveller-arms-screen-count }: { $stopped } damage stopped, and no radiation.
traveller-arms-screens-fail = { $who } angles { traveller-arms-screen-count } to no effect.
traveller-arms-drains = { $attacker } hits { $target }, and drains { $power } Power ({ $details }) to the end of round { $until }.
traveller-arms-drains-craft = { $attacker } hits { $target }, and puts one craft out to the end of round { $until }.
traveller-arms-drains-veiled = { $attacker } hits { $target } with an ion charge.
traveller-arms-drain-ends = An ion charge on { $ship } wears off.
traveller-arms-afflicts =
    { $what ->
       *[jumpbreaker] { $attacker } hits { $target }, and disrupts its jump field for this round and the next.
        [shockwave] { $attacker } hits { $target }, which can cast no sand this round or next.
        [sandcutter] { $attacker } hits { $target } with a sandcutter: its sand is halved for the rest of the round.
    }
traveller-arms-chaff = { $ship }'s { $mount } casts chaff: to the end of next round, salvos at it and sensor checks by it or against it are at -1.
traveller-arms-chaff-veiled = { $ship } casts chaff.
traveller-arms-canister-at-boarders-veiled =
    { $hit ->
        [yes] { $who } catches the boarders with the blast of one { $canister }.
       *[no] { $who } misses the boarders with one { $canister }.
    }
traveller-arms-canister-at-boarders = { traveller-arms-canister-at-boarders-veiled } Left of that type: { $left }.
traveller-arms-irradiated = Radiation spreads through { $ship }: its crew's checks are at { $dm }.
traveller-arms-craft-lost = A critical hit destroys one of { $ship }'s craft: Hull { $hull } of { $whole }.
traveller-arms-craft-lost-veiled = A critical hit destroys one of { $ship }'s craft.
traveller-arms-craft-left =
    { $craft ->
        [0] No craft is left.
        [one] 1 craft is left.
       *[other] { $craft } craft are left.
    }
traveller-arms-too-large = { $ship } is too large for that weapon to cause a critical.
traveller-arms-bulkhead = A bulkhead shields { $ship }'s { $location }: the critical is 1 less severe.
traveller-arms-resilient = { $ship }'s { $mount } stands up to the blow, and suffers as from 1 less Severity.
traveller-arms-mounts-harmed =
    { $is_battery ->
       *[no] { $ship }'s { $mount } is { $harm }.
        [yes] { $count ->
            [0] No more of { $ship }'s { $mount } is { $harm }.
            [one] 1 mount of { $ship }'s { $mount } is { $harm }.
           *[other] { $count } mounts of { $ship }'s { $mount } are { $harm }.
        }
    }
traveller-arms-points-dm = Its points count { $dm } against this salvo.
traveller-arms-points-left =
    { $points ->
        [0] It is spent for this round.
        [one] It has 1 point left this round.
       *[other] It has { $points } points left this round.
    }
traveller-arms-salvo-fades =
    { $left ->
        [0] Salvo { $number } loses its way on the long flight.
       *[other] Salvo { $number } loses { $lost } on the long flight: { $left } still coming.
    }
traveller-arms-loads =
    { $is_unloaded ->
       *[no] { $who } loads { $rounds } into { $mount }.
        [yes] { $who } takes { $rounds } out of { $mount }.
    }

## Posts and orders

traveller-arms-reaction-screens = Screens
traveller-arms-post-screens = A hit from { $ship } will do { $damage } damage
traveller-arms-post-screens-note =
    { $screens ->
        [one] 1 screen is ready, and works once a round.
       *[other] { $screens } screens are ready, and each works once a round.
    }{ $by_gunner ->
        [yes] {" "}You can react to one hit a round.
       *[no] {""}
    }
traveller-arms-post-for-ally = It is flying at { $ally }.
traveller-arms-post-with-mount = With { $mount }.
traveller-arms-order-screens = Angle the screens
traveller-arms-order-no-screens = Save the screens
traveller-arms-order-cast = Cast { $canister }
traveller-arms-order-cast-note = { $dice } to each boarder
traveller-arms-order-chaff-note = -1 to salvos and sensor checks through next round; the turret's attack
traveller-arms-order-reload-with = Reload { $mount } with { $chosen }
traveller-arms-order-separate = a roll for each
traveller-arms-order-harmonised = harmonised: one attack at +{ $dm }
traveller-arms-order-focused = focused: one attack, +{ $bonus } a damage die
traveller-arms-dial-keep-mounts = Mounts kept back
traveller-arms-dial-keep-missiles = Kept in the magazine

## A ship's card

traveller-arms-card-with-traits = { $line }; { $traits }
traveller-arms-card-ap = AP { $ap }
traveller-arms-card-auto = Auto { $auto }
traveller-arms-card-armour-percent = -{ $percent }% for each point of Armour
traveller-arms-card-launcher = { $weapon }: { $launched } a round, { $power } Power
traveller-arms-card-point-defence = { $weapon }: { $dice } points a round, { $power } Power
traveller-arms-card-repulsor = { $weapon }: { $dice } ×{ $multiple } points for each of Effect, { $power } Power
traveller-arms-card-screen = { $weapon }: stops { $dice } for each of Effect from { $stopped } weapons, { $power } Power
traveller-arms-card-ordnance = { $name }: Thrust { $thrust }, { $does_damage ->
       *[yes] { $dice }
        [no] no
    } damage
traveller-arms-card-hard-to-hit = point defence { $dm }
traveller-arms-card-warheads = { $warheads } warheads each
traveller-arms-card-pop-up = pop-up
traveller-arms-card-hardened = hardened
traveller-arms-card-bulkhead = behind a bulkhead
traveller-arms-card-used =
    { $points ->
        [0] used this round
        [one] 1 point left this round
       *[other] { $points } points left this round
    }
traveller-arms-card-reflec = reflec: +{ $protection } against lasers
traveller-arms-card-shielding = radiation shielding
traveller-arms-card-hardened-systems = hardened { $systems }
traveller-arms-card-bulkheads = bulkheads on { $locations }
traveller-arms-card-squadron = Squadron: { $craft } of { $whole } craft, each of Hull { $hull }
traveller-arms-card-chaff = In a cloud of chaff
traveller-arms-card-drain =
    { $is_squadron ->
       *[no] Drained of { $power } Power through round { $until }
        [yes] One craft out through round { $until }
    }
traveller-arms-card-affliction =
    { $what ->
       *[jumpbreaker] Jump field disrupted: -8 to jump
        [shockwave] Shockwave: no sand
        [sandcutter] Sand halved this round
    }
traveller-arms-card-radiation = Radiation: crew checks { $dm }
traveller-arms-card-casualties = Casualties: crew checks { $dm }

## Odds

traveller-arms-figure-mean-damage-of-all = mean damage in all
traveller-arms-figure-mean-drain = mean Power drained
traveller-arms-figure-mean-screened = mean damage stopped
traveller-arms-figure-all-screened = to stop it all
traveller-arms-odds-edition = The printing of the rulebook and of High Guard; 2022 unless given.
traveller-arms-odds-tons = The target's tonnage; without it, no DM for size applies.
traveller-arms-odds-reflec = The target has reflec.
traveller-arms-odds-adrift = The target has no Thrust, which matters to orbital weapons and spinal mounts.
traveller-arms-odds-modification = A modification such as "high yield"; repeat it for more.
traveller-arms-odds-craft = How many craft attack as a squadron.
traveller-arms-odds-own-tons = The firing ship's tonnage, for a spinal mount at Short or nearer; under 10,000 unless given.
traveller-arms-odds-ammunition = The type, such as "nuclear missile" or "torpedo"; standard missiles unless given.
traveller-arms-odds-battery = A point-defence battery such as "laser II"; repeat it for more.
traveller-arms-odds-too-large = a { $weapon } is made up to size { $largest }
traveller-arms-odds-too-nimble = a spinal mount can attack a ship under 2,000 tons only if it is `--adrift` (H-SPN-3)
