### What every game and every front end shares: lists, names, numbers, dice and fates.

## Lists

common-list-and = { $others } and { $last }
common-list-or = { $others } or { $last }

## Names that were typed

common-name-unknown = there is no { $what } called "{ $typed }"; { $hint }
common-name-ambiguous = "{ $typed }" could be { $one } or { $other }; write it exactly
common-hint-near = did you mean { $name }?
common-hint-expected = expected { $names }
common-hint-nearest = the nearest is { $name }
common-hint-none = there is none to choose from
common-what-ship = ship
common-what-side = side
common-what-person = person aboard { $ship }

## Figures

common-decimal = { $whole }.{ $fraction }
common-percentage = { $figure }%

## Numbers that were typed

common-number-not-digits = write digits alone
common-number-full-stop = a full stop could mark thousands or a fraction, so write digits alone
common-number-grouping = a comma or space may only mark thousands, so write digits alone

## Dice

common-dice =
    { $sides ->
        [6] { $count }D
       *[other] { $count }d{ $sides }
    }
common-dice-best-two = { $dice } (best two)
common-dice-at-least = { $dice } (each at least { $least })
common-dice-worst-two = { $dice } (worst two)
common-dice-face-count = { $dice } needs { $needed } faces, not { $given }
common-dice-no-such-face = a d{ $sides } cannot show { $face }: its faces are 1 to { $sides }
common-dice-no-such-total = { $dice } cannot make { $result }: the total is { $least } to { $most }
common-dice-no-such-count = { $dice } cannot make { $result }: the count of successes is { $least } to { $most }
common-dice-no-number = "{ $typed }" is no number; type the faces, such as 3 4, or their total
common-successes =
    { $count ->
        [one] { $count } success
       *[other] { $count } successes
    }

## A roll, as a referee would write it on paper

common-roll = { $purpose }, { $roller }: { $sum }
common-roll-needing = { $roll }, needing { $target }
common-roll-reported = rolled { $result }
common-roll-mention = ({ $label })
common-roll-unknown-modifiers = and unknown modifiers
common-roll-dice = { $dice } [{ $faces }]
common-roll-equals = { $left } = { $right }
common-cited = { $text } [{ $rule }]
common-refusal = { $reason } ({ $rule })

## Who


common-unnamed-gunner = Gunner
common-unnamed-engineer = Engineer
common-person-aboard = { $person } ({ $ship })
common-ships-stand-in = { $ship }'s { $stand_in }
common-unseen-ship = an unseen ship

## The course of a battle

common-round = Round { $round }
common-fate =
    { $fate ->
       *[fighting] fighting
        [wrecked] wrecked
        [crippled] crippled
        [captured] captured
        [surrendered] surrendered
        [escaped] escaped
        [absent] absent
        [hidden] hidden
        [removed] removed
    }
common-still-flying = still flying
common-fate-news =
    { $fate ->
        [wrecked] { $ship } is wrecked.
        [crippled] { $ship } is crippled, and drifts out of the fight.
        [captured] { $ship } is captured.
        [surrendered] { $ship } surrenders.
        [escaped] { $ship } escapes.
       *[other] { $ship } is gone from the battle.
    }
common-outcome-win = The battle is over. Holding the field: { $side }.
common-outcome-limit = The round limit is reached, and the battle is a draw.
common-outcome-draw = The battle is over, and no side holds the field.
common-tactic =
    { $tactic ->
       *[fight] fight
        [flee] flee
        [board] board
        [ace] ace
        [stand] stand
    }

## Words that files hold in English. Another language lists its own here

common-side =
    { $name ->
        [Players] the players
        [Spieler] the players
        [Enemy] the enemy
        [Gegner] the enemy
       *[other] { $name }
    }
common-term =
    { $key ->
       *[other] { $word }
    }
