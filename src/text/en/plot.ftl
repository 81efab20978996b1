## Any game

plot-seen-from = The battle as { $ship } sees it
plot-ship =
    { $count ->
        [one] { $name } ({ $side }): { $facts }
       *[other] { $name }, { $count } ships ({ $side }): { $facts }
    }
plot-health = { $label } { $left } of { $whole }
plot-harm = { $place } { $amount }
plot-others = Others
plot-out = Out
plot-link = { $link }: { $one } to { $other }
plot-docked = Docked
plot-boarding = Boarding

## A hex map

plot-weapon-range = { $weapon } { $range }
plot-hexes-away =
    { $hexes ->
        [one] { $arrow } 1 hex
       *[other] { $arrow } { $hexes } hexes
    }

## A scene

plot-turns = Order of turns
plot-round-of = Round { $round } of { $rounds }
plot-ahead = Ahead: { $side }
plot-level = Level

## Range bands

plot-traveller-range = { $band } range
plot-traveller-ranges-from = From { $ship }
plot-traveller-banked = { $thrust } of { $cost } to { $band }
plot-traveller-banked-away = { $thrust } of { $cost } to escape
plot-traveller-lost = Out of contact
plot-traveller-undetected = Undetected
plot-traveller-no-contacts = No contacts
plot-traveller-out-of-reach = Out of reach
plot-traveller-lock = Lock
plot-traveller-locked = under a lock
plot-traveller-salvos = { $count } salvos
plot-traveller-aimed = at { $ship }
plot-traveller-lands =
    { $is_now ->
        [yes] Lands this round
       *[no] Lands round { $round }
    }
plot-traveller-jumping = Jumping
plot-traveller-countdown =
    { $rounds ->
        [0] Safe to jump
        [one] Jump in 1 round
       *[other] Jump in { $rounds } rounds
    }
