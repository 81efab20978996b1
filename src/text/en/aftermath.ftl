### After a battle: the report, the spoils, and repairs that are paid for.

## Money

aftermath-thousands = { $high },{ $low }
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
    { $from ->
        [0] { $location }, Severity { $to }
       *[other] { $location }, Severity { $to }, up from { $from }
    }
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

## Time

aftermath-hours =
    { $hours } { $hours ->
        [one] hour
       *[other] hours
    }
aftermath-minutes =
    { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
aftermath-seconds =
    { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }

## The report in a headline and a few sentences. The subject is a ship, or a side of several

aftermath-title = After-action report
aftermath-masthead = After-action report, battle { $number } · { $copy }
aftermath-copy =
    { $players ->
        [yes] players' copy
       *[no] referee's copy
    }
aftermath-headline-open =
    { $is_over ->
        [yes] The battle is over.
       *[no] The battle goes on.
    }
aftermath-headline =
    { $result ->
        [prize] { $prizes ->
            [one] { $who } took a prize.
           *[other] { $who } took { $prizes } prizes.
        }
        [yielded] { $prizes ->
            [one] { $who } forced a surrender.
           *[other] { $who } forced { $prizes } ships to surrender.
        }
        [ahead] { $who } came out ahead.
        [behind] { $who } came off worse.
        [won] { $who } held the field.
        [escaped] { $who } got away.
        [misjumped] { $who } misjumped.
        [wrecked] { $is_alone ->
            [yes] { $who } was wrecked.
           *[no] { $who } lost every ship.
        }
        [crippled] { $is_alone ->
            [yes] { $who } was left adrift.
           *[no] { $who } lost every ship.
        }
        [captured] { $is_alone ->
            [yes] { $who } was taken.
           *[no] { $who } lost every ship.
        }
        [surrendered] { $who } surrendered.
        [lost] { $who } lost the field.
       *[draw] Nobody held the field.
    }
aftermath-lasted =
    { $is_over ->
        [yes] It ended in round { $rounds }.
       *[no] It stands in round { $rounds }.
    }
aftermath-lasted-time =
    { $is_over ->
        [yes] It ended in round { $rounds }, after { $time }.
       *[no] It stands in round { $rounds }, after { $time }.
    }
aftermath-health-left = { $ship } has { $left } of { $whole } { $health } left.
aftermath-fates =
    { $fate ->
        [wrecked] { $ships } { $count ->
            [one] was
           *[other] were
        } wrecked.
        [crippled] { $ships } { $count ->
            [one] was
           *[other] were
        } left adrift.
        [captured] { $ships } { $count ->
            [one] was
           *[other] were
        } taken.
        [surrendered] { $ships } surrendered.
       *[escaped] { $ships } got away.
    }
aftermath-ship-count = { $count } ships
aftermath-people-count =
    { $count } { $count ->
        [one] person
       *[other] people
    }
aftermath-casualties =
    { $state ->
        [dead] { $people } died.
        [missing] { $people } { $count ->
            [one] is
           *[other] are
        } missing.
        [prisoner] { $people } { $count ->
            [one] is
           *[other] are
        } held prisoner.
        [out] { $people } { $count ->
            [one] is
           *[other] are
        } knocked out.
       *[wounded] { $people } { $count ->
            [one] is
           *[other] are
        } wounded.
    }
aftermath-nobody-hurt = Nobody aboard was hurt.
aftermath-bill-comes-to = This battle's repairs and stores come to { $total }.

## The body of the report

aftermath-course = Round by round
aftermath-range =
    { $is_hexes ->
        [yes] Hexes apart
       *[no] Range
    }
aftermath-us = Us
aftermath-of = of { $whole }
aftermath-span =
    { $is_one ->
        [yes] { $first }
       *[no] { $first }–{ $last }
    }
aftermath-quiet = Nothing of note.
aftermath-times = { $count } times: { $deed }
aftermath-stage-health = [{ $health } { $left }]
aftermath-gauge = { $health } { $left } of { $whole }
aftermath-ship-heading = { $ship } ({ $side }): { $state }
aftermath-labelled = { $label }: { $text }
aftermath-damage = Damage
aftermath-casualties-heading = Casualties
aftermath-casualty =
    { $state ->
        [dead] Dead
        [prisoner] Held prisoner
        [missing] Missing
       *[wounded] Wounded
    }
aftermath-counted =
    { $state ->
        [dead] { $count } dead
        [prisoner] { $count } held prisoner
        [missing] { $count } missing
        [out] { $count } knocked out
       *[wounded] { $count } wounded
    }
aftermath-unhurt =
    { $is_wreck ->
        [yes] Aboard the wreck
       *[no] Unhurt
    }
aftermath-spent = Stores spent
aftermath-bill = The bill for this battle
aftermath-no-bill = There is none: { $ship } is a wreck, and beyond repair.
aftermath-total = Total
aftermath-other-ships =
    { $has_first ->
        [yes] The other ships
       *[no] The ships
    }
aftermath-bill-in-brief = Repairs { $total }
aftermath-more-ships = And { $count } more
aftermath-back = Back to the battle
aftermath-to-repairs = On to the repairs
aftermath-report-of = After-action report of battle { $number }
aftermath-help-summary = The after-action report in place of the log: the outcome, damage, casualties and the bill

## Prizes, cargo and prisoners

aftermath-spoils = Prizes, cargo and prisoners
aftermath-no-spoils = There is nothing to take, and nobody to free.
aftermath-taken = Done
aftermath-verb-prize = Take a captured, surrendered or crippled ship into the campaign
aftermath-verb-cargo = Move cargo from one ship to another after a battle
aftermath-verb-free = Free or ransom a ship's people who were taken prisoner
aftermath-field-battle = The battle, counting from 1; the current one unless given
aftermath-field-prize = The ship, as the battle calls it
aftermath-field-name = Its name in the campaign
aftermath-field-from = The ship that gives it up
aftermath-field-to = The ship that takes it
aftermath-field-tons = How many tons; as many as fit unless given
aftermath-field-dump = Throw as much of its own cargo overboard as it needs to make room
aftermath-field-home = The ship that the prisoners belong to
aftermath-field-person = One prisoner; all of them unless given
aftermath-field-ransom = Credits paid for the players' people, or received for the enemy's
aftermath-offer-prize = Take { $ship } as a prize
aftermath-offer-cargo =
    Move { $tons } { $tons ->
        [one] ton
       *[other] tons
    } of cargo from { $from } to { $to }{ $dumps ->
        [yes] , which dumps as much of its own
       *[no] {""}
    }
aftermath-offer-free = Free { $people } of { $ship }
aftermath-offer-options =
    { $verb ->
        [prize] Under a new name
        [cargo] Only some of it
       *[free] For a ransom, or one alone
    }
aftermath-change-prize = taking { $ship } as a prize
aftermath-change-cargo =
    moving { $tons } { $tons ->
        [one] ton
       *[other] tons
    } from { $from } to { $to }
aftermath-change-free =
    { $is_ransomed ->
        [yes] ransoming
       *[no] freeing
    } { $people } of { $ship }
aftermath-told-prize =
    { $is_renamed ->
        [yes] { $ship } joins the campaign as a prize, under the name { $name }.
       *[no] { $ship } joins the campaign as a prize.
    }
aftermath-in-enemy-hands = Battle { $battle } left { $ship } in enemy hands. It stays here in case the crew wins it back; if they do not, remove it.
aftermath-beyond-repair = { $ship } is a wreck, which no yard will repair. If you rule otherwise, "Repair everything for free" brings it back.
aftermath-prize-note =
    A prize from battle { $battle }. { $freed ->
        [0] None of its people has been set free.
        [one] One of its people has been set free.
       *[other] { $freed } of its people have been set free.
    } Its roster stands for your prize crew, until you change it under Refit.
aftermath-told-cargo =
    { $tons } { $tons ->
        [one] ton of cargo goes
       *[other] tons of cargo go
    } from { $from } to { $to }{ $dumped ->
        [0] .
       *[other] , which dumps { $dumped } of its own to make room.
    }
aftermath-told-free =
    { $people } of { $ship } { $count ->
        [one] is
       *[other] are
    } { $is_ransomed ->
        [yes] ransomed.
       *[no] set free.
    }
aftermath-what-spoils = kind of spoils
aftermath-what-ship = ship in battle { $battle }
aftermath-what-prisoner = prisoner from { $ship }
aftermath-not-over = battle { $battle } has not ended; play it out, or end it by a ruling
aftermath-prize-taken = { $ship } has joined the campaign already, as { $name }
aftermath-no-prize =
    { $won ->
        [yes] { $ship } is no prize, since its side holds the field
       *[no] { $ship } is no prize ({ $fate }); a prize is captured, surrendered or crippled
    }
aftermath-no-prisoners = nobody from { $ship } is a prisoner
aftermath-same-ship = the cargo is aboard that ship already; name two different ships
aftermath-neither-kept = neither { $from } nor { $to } is in the campaign, so there is nothing to record
aftermath-cargo-out-of-reach = { $ship }'s cargo cannot be had ({ $fate }); only a beaten ship gives it up
aftermath-too-little-cargo =
    { $tons ->
        [0] { $ship } has no cargo
        [one] { $ship } has only 1 ton of cargo
       *[other] { $ship } has only { $tons } tons of cargo
    }
aftermath-too-little-room =
    { $ship } has room for only { $tons } { $tons ->
        [one] ton
       *[other] tons
    }
aftermath-hold-full = { $ship }'s hold is full; set its cargo lower, or let it dump as much of its own with `--dump`

## Paying for repairs

aftermath-totals =
    { $has_received ->
        [yes] Spent so far: { $spent }. Received: { $received }.
       *[no] Spent so far: { $spent }.
    }
aftermath-amount =
    { $is_received ->
        [yes] { $price } received
       *[no] { $price } paid
    }
aftermath-paid = { $amount }. { $totals }
aftermath-chore =
    { $chore ->
        [repair-hull] Hull repairs by the crew
        [repair-critical] a lasting repair by the crew
        [repair-at-yard] paid repairs at a yard
        [buy-stores] buying stores
        [buy-parts] buying spare parts
       *[other] { $free }
    }
aftermath-paid-heading = Repairs and stores, at a price
aftermath-free-heading = Without counting money
aftermath-quote-button =
    { $rolls ->
        [yes] Roll
       *[no] Pay
    }
aftermath-quote-button-for = { $button }: { $what }
aftermath-as-entered =
    { $hours ->
        [0] As entered: { $price }.
        [one] As entered: { $price } and 1 hour.
       *[other] As entered: { $price } and { $hours } hours.
    }
aftermath-quote-hint = Open a line for its items, for a smaller amount, or to choose who works and with whose dice.
aftermath-no-quotes =
    { $has_prices ->
        [yes] { $ship } is a wreck, and beyond repair.
       *[no] { $ship }'s game has no prices.
    }
aftermath-in-battle = { $ship } is in battle { $battle }, and can be looked after once that has ended.
aftermath-to-battle = Go to the battle
aftermath-time-stands = Hours can be let pass once battle { $battle } has ended.
aftermath-help-quote = What a ship's repairs and stores would cost
aftermath-help-accounts = Every payment, and the running total

## Traveller: damage, paid chores and their quotes

aftermath-traveller-bought-free = { $ship } pays nothing for this: { $item }.
aftermath-traveller-bought-unpriced = { $ship } gets this at the referee's price: { $item }.
aftermath-traveller-critical = { $location }, Severity { $severity }
aftermath-traveller-patched = patched for another { $time }
aftermath-traveller-weapon = { $mount }: { $weapon } { $harm }
aftermath-traveller-armour = Armour { $left } of { $whole }
aftermath-traveller-cargo = Cargo: { $lost } of { $loaded } tons lost
aftermath-traveller-roll-hull = Hull repair
aftermath-traveller-roll-critical = lasting repair
aftermath-traveller-roll-hours = hours of work
aftermath-traveller-chore-hull = The crew mends Hull, at an hour, a Mechanic check and parts for each point
aftermath-traveller-chore-critical = The crew repairs one critical for good, in 1D hours and with up to a ton of parts
aftermath-traveller-chore-yard = A yard repairs the ship, for credits and hours
aftermath-traveller-chore-stores = Buy the missiles, sand and fuel that the ship lacks
aftermath-traveller-chore-parts = Buy spare parts, for repairs far from a port
aftermath-traveller-field-person = Who does the work; the best at it unless given
aftermath-traveller-field-parts-aboard = Use only the parts aboard, since none can be bought
aftermath-traveller-field-item = One item alone, such as hull or missiles
aftermath-traveller-field-amount = Only so many points, missiles, canisters or tons of that item
aftermath-traveller-field-points = Stop after so many points; all that are lost unless given
aftermath-traveller-field-most-hours = Stop after so many hours
aftermath-traveller-field-location = The critical's location
aftermath-traveller-field-yard-hours = The hours that it takes, in place of the yard's own
aftermath-traveller-field-extra = Credits on top, for whatever the referee prices
aftermath-traveller-field-tons = Tons of parts
aftermath-traveller-what-item = item that the ship lacks
aftermath-traveller-wreck = { $ship } is a wreck, and beyond repair (H-COST-8); the free `yard` brings it back, if you rule so
aftermath-traveller-hull-whole = { $ship }'s Hull is whole
aftermath-traveller-too-many-points = { $ship } has lost only { $lost } Hull
aftermath-traveller-too-few-parts = { $ship } has only { $aboard } of parts aboard, which is too little for this (H-COST-9)
aftermath-traveller-too-many-parts = a ship can carry at most { $most } of parts
aftermath-traveller-no-critical = { $ship } has no critical on its { $location }
aftermath-traveller-destroyed = { $ship }'s { $location } is destroyed, and only a yard can replace it (H-COST-8)
aftermath-traveller-nothing-to-repair = { $ship } has nothing that a yard would charge for
aftermath-traveller-nothing-to-buy = { $ship } has no room for more missiles, sand or fuel
aftermath-traveller-nobody-to-work = nobody aboard { $ship } is fit to work
aftermath-traveller-unable = { $person } is unconscious, dead or away
aftermath-traveller-hopeless = { $person } could not make that check even with a 12
aftermath-traveller-amount-of-what = an amount needs an item; say which one is meant
aftermath-traveller-no-such-amount = { $amount } is no part of this item ({ $item })
aftermath-traveller-quote-yard = Paid repairs at a yard
aftermath-traveller-quote-stores = Missiles, sand and fuel
aftermath-traveller-quote-parts = A ton of spare parts
aftermath-traveller-quote-hull = The crew mends { $points } Hull
aftermath-traveller-quote-critical = The crew clears a critical: { $location }, Severity { $severity }
aftermath-traveller-terms-parts = { $price } a ton. Aboard: { $aboard }.
aftermath-traveller-terms-critical = Up to { $price } for parts, and 1D hours. { $person } succeeds { $chance }% of the time.
aftermath-traveller-terms-far-from-yard = Only worth it far from a yard, which clears this for nothing. { $terms }
aftermath-traveller-hull-as-entered = As entered, up to { $points } Hull: { $terms }
aftermath-traveller-terms-hull =
    { $price } for parts, and about { $hours } { $hours ->
        [one] hour
       *[other] hours
    }. { $person } succeeds { $chance }% of the time.
aftermath-traveller-terms-bought =
    { $hours ->
        [0] { $price }.
        [one] { $price } and 1 hour.
       *[other] { $price } and { $hours } hours.
    }
aftermath-traveller-terms-unpriced = { $price } plus what the referee prices
