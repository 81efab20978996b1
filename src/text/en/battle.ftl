### A battle at the table: inputs, refusals, rulings, and how it stands.

## An input, as Undo names it

battle-input-begin = the battle begins
battle-input-restart = the action starts again
battle-order = { $who }: { $order }
battle-as-tactic = as the tactic would
battle-input-withdraw = { $who }: order taken back
battle-input-repeat =
    { $count ->
        [one] { $count } order repeated
       *[other] { $count } orders repeated
    }
battle-input-release = { $step }: go ahead
battle-input-pass-over = { $step }: go ahead without { $awaited }
battle-input-skip = skip to the next event
battle-input-roll = { $purpose }: rolled { $result }
battle-input-our-roll = { $purpose }: our dice
battle-input-roll-then = { $roll }, then { $die }
battle-undone = undone: { $input }
battle-setting-stays = stepped back past a setting, which stays as it is: { $input }
battle-redone = redone: { $input }

## How the table runs

battle-input-after-setting = the play that followed "{ $setting }"
battle-input-control =
    { $tactic ->
        [yes] { $who }: handed to the tactic
       *[no] { $who }: taken back by hand
    }
battle-input-dice =
    { $real ->
        [yes] { $who }: real dice
       *[no] { $who }: our dice
    }
battle-input-standing = { $who }: { $reaction }, { $order }
battle-input-table =
    pace { $pace }, conceal { $conceal ->
        [yes] on
       *[no] off
    }, advice { $advice ->
        [yes] on
       *[no] off
    }
battle-standing =
    { $order ->
       *[ask] ask
        [always] always
        [never] never
        [tactic] tactic
    }
battle-pace =
    { $pace ->
        [auto] auto
       *[confirm] confirm
        [every] every
    }

## How the battle stands

battle-outcome-win = Holding the field: { $side }
battle-outcome-draw = A draw
battle-the-referee = the referee
battle-figure = { $value } { $label }
battle-pool-terms = ({ $terms })
battle-roll-wanted = { $purpose }: { $dice }
battle-condition =
    { $condition ->
       *[unharmed] unharmed
        [scratched] scratched
        [damaged] damaged
        [badly-damaged] badly damaged
        [nearly-wrecked] nearly wrecked
        [wrecked] wrecked
    }

## Lines that the table adds to the log

battle-overruled = The referee allows { $ship } to { $order }, although { $refusal }.
battle-order-lapsed = { $ship }'s order no longer holds, and is not carried out ({ $post }). { $why }.
battle-order-changed = It would now be: { $order }
battle-order-dropped = { $who }'s order is not carried out, since they can no longer act in this Step.
battle-option-gone = It is no longer one of the options
battle-rolled-afresh = Ruling: these dice are rolled afresh.
battle-restart-new-question = The action that was under way starts again, because the rules now ask a different question.
battle-restart-ended = The action that was under way does not count, since the battle ended before it.
battle-restart-ruling = The ruling changes the action that was under way, so its lines above do not count. Its dice are kept where they still fit.

## Refusals

battle-referee-only = only the referee can do that
battle-not-your-seat = that is not your seat
battle-closed = this battle is closed, since its ships have been looked after; start another
battle-over = the battle is over; `undo` takes its last input back
battle-moved-on = the battle has moved on since; nothing was changed
battle-question-gone = that question has been answered already, or is not yours; nothing was changed
battle-dice-gone = those dice have been entered already, or are not yours; nothing was changed
battle-not-an-input = that command changes no battle
battle-nothing-to-undo = there is nothing to undo
battle-nothing-to-redo = there is nothing to redo
battle-nothing-to-reroll = the table rolled no dice for the last input; undo back to the one that it did
battle-nothing-rolled-yet = the table has rolled no dice yet, so there are none to roll again
battle-nothing-to-withdraw = that post has no order to take back
battle-nothing-to-repeat = no order of last round can be given again here
battle-nothing-to-skip = nothing can be skipped: the table is waiting for { $awaited }, and no order of last round answers that
battle-released-already = the ships on a tactic have their go-ahead already; the table is waiting for { $awaited }
battle-no-such-option = there is no option "{ $option }" here; { $hint }
battle-no-such-dial = "{ $option }" has no dial "{ $dial }"; { $hint }
battle-order-refused = { $order }: { $refusal }
battle-needed-elsewhere = { $who }'s action is needed for { $other }'s order; { $other } can take that back
battle-holding-up = While { $who } has this order, { $other } cannot give “{ $order }”.
battle-helper-busy = it needs { $who }, who has another order; { $who } can take that back
battle-note = { $note }.
battle-faces-or-total = give the faces or the total, not both
battle-no-die-follows = no die follows this roll; leave `then` out
battle-advice-concealed = advice would give away the enemy's numbers
battle-advice-out-of-time = this battle is too large to be played out in time, so there is no advice
battle-advice-off = the referee has switched advice off
battle-advice-during-ruling = there is no advice until the referee's ruling has been played out

## What a typed name was to be

battle-what-own-ship = ship of yours
battle-what-reaction = reaction
battle-what-dial-choice = choice for `{ $dial }`
battle-what-modifier = modifier

## The protocol

battle-line-too-long = the line is longer than the limit of { $kib } KiB
battle-line-not-json = the line is not JSON: { $why }; try {"{"}"do": "status"{"}"}
battle-no-command = that is no command: { $why }
battle-command-not-object = a command is a JSON object, such as {"{"}"do": "status"{"}"}
battle-wrong-key = that is no command: at `{ $key }`, { $why }
battle-seats-not-listed = `as` is a list of seats, each with a ship's name and a person's, such as [{"{"}"ship": "Marigold", "person": "Tam"{"}"}]
battle-no-such-seat = `as` names "{ $person }" aboard "{ $ship }", and there is no such seat; both names must be exact
battle-key-for-id = `post` takes a post's `id`, such as "{ $post }", and not its `key`
battle-group-needs-value = that is no command: this order of `group` needs a `value`
battle-skip-takes-no-keys = that is no command: `skip` takes no keys

## Rulings, as the log has them

battle-ruling = Ruling: { $ruling }.
battle-ruling-note = Note: { $text }
battle-ruling-end = the battle ends here
battle-modifier = { $value } "{ $label }" on { $who }'s checks
battle-modifier-on-kind = { $value } "{ $label }" on { $who }'s { $check } checks
battle-modifier-through = { $modifier }, through round { $round }
battle-modifier-for =
    { $rounds ->
        [one] { $modifier }, for { $rounds } round
       *[other] { $modifier }, for { $rounds } rounds
    }

## Rulings that are refused

battle-no-such-ruling = there is no ruling "{ $verb }"; { $hint }
battle-ruling-waits = the last ruling is waiting for its dice; enter them, or undo it
battle-too-many-modifiers = that is more modifiers than the limit of { $limit }; lift some
battle-over-already = the battle is over already
battle-add-keys = `keys` are written as in a file, with commas between: tactic = "flee", count = 2
battle-fate-already = { $ship } is { $fate } already

## The rulings that every game has, and their keys

battle-field-any-value = The new value.
battle-verb-modifier = Add a named modifier to a ship's or one person's checks
battle-field-modifier-value = What it adds to each check.
battle-field-modifier-label = What the log calls it.
battle-field-modifier-rounds = Rounds that it lasts, this one included; the whole battle unless given.
battle-field-modifier-person = Only this person's checks.
battle-verb-lift = End a named modifier
battle-field-lift-label = Its name.
battle-field-set-key = A scenario key, or a path within one.
battle-field-setting-key = Such as round_limit or house_rules.NAME.
battle-verb-add = Bring in another ship
battle-field-add-class = A stock ship.
battle-field-add-name = Its name.
battle-field-add-side = Its side.
battle-field-add-hidden = It is secret until revealed.
battle-field-add-keys = Further scenario keys, as in: tactic = "flee", count = 2
battle-verb-hide = Make a ship secret, and take it out of the battle
battle-verb-reveal = Bring a hidden or absent ship into the battle
battle-verb-remove = Take a ship out of the battle
battle-verb-fate = Declare what has become of a ship
battle-field-fate-fate = Its fate.
battle-verb-note = Write a note that only the referee sees
battle-field-note-text = The note.
battle-verb-say = Write a line in the log for all to see
battle-field-say-text = The line.
battle-verb-end = End the battle
battle-field-end-winner = The side that holds the field; none unless given.

## Contact, morale and quarter

battle-advice-no-contact = there is no advice against an enemy that has not been detected
battle-told-instead = [The players are told: { $text }]
battle-not-told = [not told to the players]
battle-outcome-unseen = Holding the field: an unseen enemy
battle-ended-unseen = The battle is over. An unseen enemy holds the field.
battle-undetected-by = undetected by { $sides }
battle-morale-overruled = fights on, whatever its morale
battle-broken-off = has broken off
battle-aboard = aboard { $carrier }
battle-launch-now = Put in flight
battle-no-quarter = gives no quarter
battle-morale =
    { $morale ->
        [timid] timid
       *[steady] steady
        [stubborn] stubborn
        [fanatic] fanatic
    }
battle-verb-morale = Give a captain another morale, by which they decide afresh
battle-field-morale = How much the captain will put up with.
battle-verb-quarter = Say whether a ship's side accepts a surrender
battle-field-quarter = Whether quarter is given.
battle-verb-fight-on = Overrule a captain's morale, or put a ship that has struck or been taken back into the fight
battle-verb-play-on = Go on with a battle that has ended, for treachery or a rescue
battle-ruling-morale = { $ship }'s captain is { $morale }
battle-ruling-quarter =
    { $given ->
        [yes] quarter is given by { $side }
       *[no] no quarter is given by { $side }
    }
battle-ruling-fight-on =
    { $back ->
        [yes] { $ship } takes up the fight again
       *[no] { $ship } fights on, whatever its morale
    }
battle-ruling-play-on = the battle goes on
battle-cannot-fight-on = { $ship } is { $fate }; `fate` can bring it back
battle-fights-on-already = { $ship } fights on already; `morale` lets its captain decide again
battle-not-over = the battle has not ended
battle-too-long = the battle has reached the limit of { $limit } rounds; start another
battle-page-fight-on = Overrule: fight on
battle-page-back = Put { $ship } back into the fight
battle-page-play-on = Play on
battle-page-morale = Morale
battle-page-nerve = Nerve
battle-page-hail = Hail or surrender
battle-page-scanned = From scans

