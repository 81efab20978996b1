### After a battle: the report, the spoils, and repairs that are paid for.

## Money

aftermath-thousands = { $high },{ $low }
aftermath-decimal = { $whole }.{ $fraction }
aftermath-credits = Cr{ $amount }
aftermath-unpriced = the referee's price

## Traveller: the items of a bill

aftermath-traveller-item-hull =
    Hull, { $points } { $points ->
        [one] point
       *[other] points
    }
aftermath-traveller-item-armour =
    Armour, { $points } { $points ->
        [one] point
       *[other] points
    }
aftermath-traveller-item-critical =
    { $location }, { $levels } { $levels ->
        [one] level
       *[other] levels
    } of Severity
aftermath-traveller-item-weapon = New { $weapon } for { $mount }
aftermath-traveller-item-stores =
    { $store ->
        [missiles] Missiles, { $count }
        [sand] Sand, { $count } { $count ->
            [one] canister
           *[other] canisters
        }
       *[fuel] Fuel, { $count } { $count ->
            [one] ton
           *[other] tons
        }
    }

## Traveller: work that has been done

aftermath-traveller-tons =
    { $amount } { $is_one ->
        [yes] ton
       *[no] tons
    }
aftermath-traveller-parts-none = It takes no parts.
aftermath-traveller-parts-aboard = It takes { $tons } of the parts aboard.
aftermath-traveller-parts-bought = It takes { $tons } of parts; those that were not aboard cost { $price }.
aftermath-traveller-hull-mended =
    { $person } mends { $points } Hull on { $ship } in { $hours } { $hours ->
        [one] hour
       *[other] hours
    }: { $hull } of { $whole }. { $parts }
aftermath-traveller-critical-mended =
    { $person } repairs { $ship }'s { $location } for good in { $hours } { $hours ->
        [one] hour
       *[other] hours
    }. { $parts }
aftermath-traveller-critical-not-mended =
    { $person } works on { $ship }'s { $location } for { $hours } { $hours ->
        [one] hour
       *[other] hours
    }, to no avail. It costs only the time.
aftermath-traveller-bought = { $ship } pays { $price }: { $item }.
aftermath-traveller-extra = { $ship } pays { $price } more, at the referee's price.
aftermath-traveller-parts-loaded = { $ship } buys { $tons } of spare parts for { $price }, and has { $aboard } aboard.
