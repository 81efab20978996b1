### Simulation, balancing, charts, and the first and last lines of a log.

## A log

analysis-story-title = { $title } ({ $game })
analysis-story-seed =
    { $run ->
        [0] Seed { $seed }.
       *[other] Seed { $seed }, run { $run }.
    } The same seed gives the same dice again.
analysis-story-fate = { $ship }: { $fate }.
analysis-story-fate-and-health = { $ship }: { $fate }, { $health } { $left } of { $whole }.
# The padding lines the captions up in a column.
analysis-range-row = { $from } to { $to }{ $padding }{ $captions }

## What is refused

analysis-runs-limit = the number of runs must be from 1 to the limit of { $limit }
analysis-no-battle-ended = no battle ended in the time allowed, so there are no figures. Try fewer ships or a lower round limit
analysis-sweep-form = a sweep is KEY=FROM..TO, KEY=FROM..TO:STEP or KEY=A,B,C
analysis-sweep-number = the sweep has "{ $typed }" for a number; { $hint }
analysis-sweep-order = a sweep runs from the lower number to the higher, in steps of 1 or more
analysis-sweep-limit = the sweep has more values than the limit of { $limit }
analysis-no-such-odds = there are no odds of "{ $kind }"; { $hint }
analysis-no-randomness = the system gives no random numbers: { $error }

## A report

analysis-share = { $value }% ±{ $margin }
analysis-mean = { $value } ±{ $margin }
analysis-aim =
    { $aim ->
       *[win] win
        [escape] escape
        [capture] capture
    }
analysis-success =
    { $aim ->
       *[win] a win
        [ahead] a win or a lead
        [escape] { $name } escapes
        [capture] a capture
    }
analysis-outlook =
    { $judgement ->
        [hopeless] Hopeless
        [hard] Hard
       *[even] Even odds
        [costly] Favourable but costly
        [risky] Favourable but risky
        [favourable] Favourable
        [easy] Easy
    } for { $side }: { $success } in { $share } of battles. A battle lasts about { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
analysis-left-in-peace = In another { $share } it has no need to, since no enemy is left.
analysis-one-of-its-ships = one of its ships
analysis-bad-ending =
    The likeliest bad ending: { $ending ->
       *[wrecked] { $ship } is wrecked
        [killed] a player character is killed
        [captured] { $ship } is captured
        [surrendered] { $ship } surrenders
        [crippled] { $ship } is left adrift
        [misjump] { $ship } misjumps
        [driven_off] the side is driven off
        [behind] another side is ahead at the end
        [draw] nothing is decided
        [out_of_time] the side is ahead, but time runs out
        [quarry_escapes] the quarry gets away
        [no_prize] no ship is left to take
    } ({ $share }).
analysis-no-bad-ending = No battle ended badly.
analysis-no-loss = The side never lost a ship or a player character.
analysis-loss = The side loses a ship in { $share }.
analysis-loss-without-deaths = The side loses a ship in { $share }, but no player character was killed or aboard a wreck.
analysis-loss-with-players = The side loses a ship or a player character in { $share }; a character is aboard a wreck in { $wrecked }, and killed outright in { $killed }.
analysis-bill-of-ship = Unless { $ship } is wrecked, the mean bill for repairs and stores is { $bill }.
analysis-bill-of-side = The mean bills of its ships for repairs and stores, wrecks aside, come to { $bill }.
analysis-morale =
    { $morale ->
        [timid] timid
       *[steady] steady
        [stubborn] stubborn
        [fanatic] fanatic
    }
analysis-ship-span = { $first } to { $last }
analysis-tactic = { $ships }: { $tactic }
analysis-tactic-then-flee = { $ships }: { $tactic }, then flee at { $share }%
analysis-wins-or-ahead = Wins or is ahead
analysis-health-lost = { $health } lost
analysis-named-runs = For { $side }, run { $typical } is typical, run { $best } the best and run { $worst } the worst.

## Comparing variants

analysis-as-written = as written
analysis-measure-aim =
    { $aim ->
       *[win] a win for { $side }
        [ahead] a win or a lead for { $side }
        [escape] { $name } escapes
        [capture] a capture for { $side }
    }
analysis-measure-killed = A player character is killed
analysis-measure-killed-short = Character killed
analysis-measure-wrecked = A player character is aboard a wreck
analysis-measure-wrecked-short = Aboard a wreck
analysis-measure-loss = A ship or a player character lost by { $side }
analysis-measure-loss-short = A loss
analysis-measure-bill = Mean bill for { $side }
analysis-measure-bill-short = Mean bill
analysis-measure-ship-bill = Bill
analysis-measure-draw = A draw
analysis-measure-rounds = Rounds

## Changes that `balance` suggests

analysis-change = { $ship }: { $change }
analysis-change-morale = morale { $morale } instead of { $now }
analysis-change-left-out = { $ship }: left out
analysis-change-a-ship = a ship

## Charts

analysis-chart-fates = How each ship ends
analysis-chart-length = How long it lasts
analysis-chart-length-legend = Half are over by round { $half }, and 95% by round { $most }.
analysis-chart-rounds = rounds
analysis-chart-round = round
analysis-chart-round-share = Round { $round }: { $share }
analysis-chart-damage = { $health } lost by each round, on average
analysis-chart-sweep = The sweep
analysis-chart-point = { $name }, { $step }: { $value }

## The report's page

analysis-page-title = { $title }: is it fair?
analysis-page-on-average = On average
analysis-page-method =
    { $runs ->
        [one] { $runs } battle
       *[other] { $runs } battles
    }; ± is the 95% interval. Tactics assumed: { $tactics }.
analysis-page-seed = Seed { $seed }.
