### `hardpoint play`: a battle in the terminal. What stands in backticks or capitals is typed, and is not translated.

## Opening and leaving

play-resumes-as-it-was = a campaign resumes just as it was, so --save, --seed, --set and --tactic do not apply; use a ruling
play-needs-campaign = --battle and --encounter choose from a campaign, and { $file } is none
play-encounter-as-prepared = an encounter begins in its campaign as it was prepared, so --save, --campaign, --set and --tactic do not apply
play-keep-by-flag = { $question } Answer with --keep battle or --keep campaign; nothing was changed
play-keep-by-typing = Type `battle` or `campaign`; an empty line changes nothing.
play-keep-unanswered = neither was chosen; nothing was changed
play-still-under-way = That battle is still under way, and goes on. To start it afresh, `end` it first.
play-recap = { $title }: where we left off
play-kept = Every input is saved to { $file }. `help` lists the commands.
play-not-kept = This battle is not being kept: `save FILE` keeps it. `help` lists the commands.
play-now-kept = Every input is now saved to { $file }.
play-quit-unkept = This battle is not being kept. `save FILE` keeps it, and `quit` again lets it go.
play-saved = Saved. To go on: hardpoint play { $file }
play-interrupted = `quit` or Ctrl-D leaves.
play-cannot-read-terminal = cannot read the terminal: { $error }

## The ships

play-ship = { $ship } ({ $side }, { $fate })
play-by-hand = by hand
play-by-tactic = by tactic
play-real-dice = real dice
play-modifier = Modifier: { $modifier }

## What the table wants

play-referee = referee
play-over = The battle is over. { $outcome }.
play-after-the-end = `play-on` goes on with it, `undo` takes the last input back, and `quit` leaves.
play-decision = `fight-on { $ship }` overrules the captain.
play-step-of-round = Round { $round }, { $step }
play-turn-of-step = { $step }, { $ship }'s turn
play-waiting = { $when }. Waiting for { $whom }.
play-roll =
    { $roller } rolls for { $roll }.
    { $pool ->
        [yes] Type the faces, or the count of successes; `auto` lets the table roll.
       *[no] Type the faces, or their total, without modifiers; `auto` lets the table roll.
    }
play-opening-rolled = The table has made the opening rolls already. `reroll` makes them again, and asks for real dice.
play-held = `next`, or an empty line, lets the ships on a tactic act; `options SHIP` shows how to overrule one.
play-other-posts = Also this Step, in any order: { $posts }.
play-optional-posts = If they wish, before the last order is given: { $posts }.
play-more-posts = { $count } more
play-other-post = { $who } ({ $order })

## A post's options

play-post = { $who }: { $title }
play-grouped = { $group }: { $count } more, such as { $key }
play-barred = Barred: { $key }, since { $reason }
play-more-barred =
    { $count ->
        [one] { $count } more is barred; `options` says why
       *[other] { $count } more are barred; `options` says why
    }
play-recurs = The answer stands for this round; add `once` for this one alone.
play-same = `same`: { $order }
play-dial = { $typed } ({ $label })
play-dials = { $options }: { $dials }
play-dials-of-all = Add
play-dials-of-few = Add to { $keys }
play-dials-of-many = Add to { $key } and { $count } more
play-advice = Estimated chance of reaching your side's aim, if everyone then follows their tactic:

## A line that is refused

play-line-too-long = the line is longer than the limit of 64 KiB
play-open-quote = a quote is not closed
play-takes-number = `{ $command }` takes a number, not "{ $typed }"
play-which-rule = say which rule: rules T-SAND-2
play-which-file = say where: save our.campaign
play-no-such-post = nobody of that name has such a post open in this Step
play-no-such-setting = `{ $command }` cannot be "{ $typed }"; { $hint }
play-cannot-hail = nobody can hail now; a ship can in any Step until it has had its turn
play-namesakes = several ships have someone of that name; put the ship's name first
play-usage = that is: { $command } { $arguments }
play-nobody = "{ $typed }" is no ship, and nobody with a post open; { $hint }
play-dice-awaited = the table is waiting for { $roller }'s dice; type them, or `auto`
play-no-orders-after-the-end = the battle is over; `undo` takes its last input back
play-no-question = no order is being asked for; `next` goes on, or put a name first to change that person's order
play-no-post = nobody there has an order to give now; `help` lists the commands
play-which-order = say which order, by its number or key: { $keys }
play-no-such-number = the options are 1 to { $count }
play-person-has-no-post = { $person } has no order to give now
play-ambiguous-order = "{ $typed }" could be { $keys }
play-no-such-order = "{ $typed }" is not an order or a command here; { $hint }
play-hint-options = now: { $keys }

## help

play-help-all =
    { $commands }

    Rulings, each logged and undoable:
    { $rulings }

    Names need no capitals, and a hyphen stands for a space: dart-1. Tab completes.
play-help-command = { $usage }: { $about }
play-help-ruling =
    { $about }. Give the values in this order, or as KEY=VALUE.
    { $fields }
    Example: { $ruling } { $example }
play-help-needed = needed
play-help-order = give an order; put a person, post or ship first to choose whose
play-help-auto = let the tactic choose this order, or the table roll these dice
play-help-same = give last round's orders again
play-help-next = let the ships on a tactic act in this Step
play-help-skip = repeat everyone's orders until something happens
play-help-options = every option, and why the others are barred
play-help-advice = the best few options, by simulation
play-help-hail = how to demand or offer a surrender
play-help-withdraw = take back an order that has not been carried out
play-help-status = all ships and the map, or one ship in full
play-help-undo = take back the last input, or the last N
play-help-redo = bring back what was undone
play-help-reroll = play the last input, or the opening rolls, again with fresh dice
play-help-hand = hand a ship or a person to the tactic
play-help-take = take a ship or a person back by hand
play-help-dice = whose dice a ship or a person rolls
play-help-standing = set a standing order
play-help-pace = when the table waits for `next`
play-help-conceal = keep enemy numbers from the players
play-help-log = the last lines of the log
play-help-report = the after-action report, as things stand
play-help-rules = a rule, with its standing
play-help-save = keep this battle in a new campaign file
play-help-help = this list, or one ruling's keys
play-help-quit = leave; nothing is lost from a battle that is being kept

# What stands for something else in a usage line.
play-placeholder =
    { $word ->
        [SHIP] SHIP
        [WHO] WHO
        [DIAL] DIAL
        [REACTION] REACTION
        [FILE] FILE
        [RULING] RULING
        [CLASS] CLASS
        [SIDE] SIDE
       *[other] { $word }
    }
