### The command line, but for a battle in the terminal, which is in play.ftl.

## --help

cli-help-hardpoint = A starship-combat referee and simulator for Mongoose Traveller 2e and SpacePirates
cli-help-first-steps =
    Examples:
      hardpoint serve         the web table
      hardpoint run ambush    one battle, explained
      hardpoint sim ambush    is it fair?
cli-help-example-calls =
    { $count ->
        [one] Example:
       *[other] Examples:
    }
    { $calls }
cli-help-serve = Start the web table: a referee's screen, and a station on every phone
cli-help-play = Referee a battle in the terminal, or drive one over JSON lines
cli-help-run = Fight one battle with every ship on its tactic, and print the explained log
cli-help-log = Print the log of a campaign's latest battle
cli-help-sim = Fight a battle many times, and say whether it is fair
cli-help-balance = Find small changes to the opposition that give the odds you ask for
cli-help-check = Validate a scenario, and show its ships as understood
cli-help-lang = The language to speak. Without it, your system's; JSON and CSV are then in English
cli-help-json = Print JSON
cli-help-import = Turn a Traveller stat block, a SpacePirates sheet, or a Foundry mgt2e, Twodsix or Callisto ship, into a ship file
cli-help-import-file = The file, or - for standard input; its format is detected
cli-help-import-json = Print JSON in place of TOML
cli-help-ships = List the stock ships, or print one as a ship file
cli-help-ships-name = A stock ship, or a game
cli-help-rules = Print a rule in our words, with its standing
cli-help-rules-id = An id, the start of one, a game, or words to look for
cli-help-campaign = Look after a campaign's ships between battles
cli-help-examples = List the built-in scenarios, or print one to start your own from
cli-help-examples-name = The example to print
cli-help-schema = Print a JSON Schema: of scenario files, for an editor, or of the protocol
cli-help-schema-of = Which schema
cli-help-completions = Print a completion script for a shell
cli-help-completions-shell = The shell
cli-help-source-scenario = A scenario file, or the name of a built-in example such as ambush or raid
cli-help-source-campaign = The campaign that `from_campaign` ships come from
cli-help-source-set = Change a value: Gannet.armour=2, range=short, house_rules.no_dogfights=true
cli-help-source-tactic = Put a side on a tactic: fight, flee, board, ace or stand
cli-help-serve-file = A scenario to start, or a campaign to resume; your default campaign unless given
cli-help-serve-save = The campaign that a scenario is played in; your default campaign unless given
cli-help-serve-port = The port; the one used last time unless given, and 0 picks a free one
cli-help-serve-lan = Let phones on this network join
cli-help-serve-public-url = The outside address, when the table is behind your own proxy or tunnel
cli-help-serve-no-open = Do not open a browser
cli-help-serve-seed = The seed of the first battle's dice; each later battle takes the next number
cli-help-play-save = Keep the battle in this campaign, which is made if there is none
cli-help-play-file = A scenario or an example to start, or a campaign to resume
cli-help-play-seed = The seed of the table's dice; a fresh one unless given
cli-help-play-battle = Resume this battle of a campaign, counted from 1; `campaign history` lists them
cli-help-play-keep = Whose ships the campaign keeps, if its own have changed since that battle
cli-help-play-encounter = Begin an encounter that has been prepared in a campaign
cli-help-play-json = Read commands and write responses as JSON lines
cli-help-verbose = Cite each rule's id
cli-help-log-form-markdown = Print Markdown
cli-help-seed = The seed; a fresh one unless given
cli-help-run-run = Replay this run of a simulation with the same seed
cli-help-run-save = Add the battle to this campaign, which is made if there is none
cli-help-run-map = Show the hex map, or the ranges, each round
cli-help-campaign-file = The campaign file
cli-help-log-battle = An earlier battle, counted from 1
cli-help-log-players = Leave out the referee's secrets
cli-help-sampling-threads = Threads; one for each core unless given. The results are the same on any number
cli-help-sim-runs = How many battles
cli-help-sim-variant = Fight this variant too, on the same seeds; put ; between several changes
cli-help-sim-compare = Show the scenario as written beside the one that --set and --tactic make
cli-help-sim-sweep = Fight it for each value: KEY=1..6, KEY=40..120:20 or KEY=short,long
cli-help-sim-csv = Print CSV
cli-help-sim-bom = Start the CSV with a byte-order mark, which Excel needs to read names such as Zoë
cli-help-sim-html = Also write a page of charts to this file
cli-help-balance-chance = How often the side should reach its aim, in per cent
cli-help-balance-side = The side; the players' unless given
cli-help-balance-aim = Judge the side by this aim in place of its own: win, escape or capture
cli-help-balance-within = How many points off is near enough
cli-help-balance-runs = Battles with which each suggestion is confirmed
cli-help-balance-full = Print each suggestion as a whole scenario, not just the changed keys
cli-help-campaign-show = Show the ships as they stand
cli-help-campaign-show-ship = Only this ship
cli-help-campaign-add = Add a ship, making the campaign if there is none
cli-help-campaign-add-from = A stock ship, a ship file, another tool's export, or a scenario
cli-help-campaign-add-ship = Which ship of a scenario; its players' ships unless given
cli-help-campaign-add-name = The name it gets
cli-help-campaign-set = Set any of a ship's values, by its scenario key
cli-help-ship = The ship
cli-help-campaign-set-key = A scenario key, or a path within one
cli-help-campaign-set-value = The new value
cli-help-campaign-remove = Take a ship out of the campaign
cli-help-campaign-undo = Take back the last upkeep, refit or value set by hand
cli-help-campaign-history = Print what has been done between battles, and list the battles and prepared encounters
cli-help-campaign-history-ship = List this ship's revisions instead
cli-help-chore-of-game = { $game }: { $about }
cli-help-chore-real = Ask for real dice, roll by roll
cli-help-chore-roll = One roll of real dice: its faces, or its total or successes; repeat it for more
cli-help-chore-seed = The seed of our dice
cli-help-odds = The exact odds of one action
cli-help-odds-json = Print JSON, with exact fractions

## Errors and warnings

cli-label-error = error
cli-label-warning = warning
cli-cannot-print = cannot write the output: { $error }
cli-cannot-read-input = cannot read the input: { $error }
cli-cannot-write-file = cannot write { $file }: { $error }

## Scenarios and ships

cli-no-such-scenario = there is no file or example "{ $typed }"; { $hint }
cli-tactic-form = --tactic is SIDE=NAME, such as Pirates=fight, not "{ $typed }"
cli-check-heading =
    { $title }: { $ships ->
        [one] { $ships } ship
       *[other] { $ships } ships
    }, { $sides ->
        [one] { $sides } side
       *[other] { $sides } sides
    }
cli-check-ship =
    { $players ->
        [yes] { $ship } ({ $side }, { $tactic }, players)
       *[no] { $ship } ({ $side }, { $tactic })
    }
cli-check-defaulted = Defaulted: { $keys }
cli-ships-how-to-use = Use one as `class = "NAME"`; `hardpoint ships NAME` prints it whole.

## Rules

cli-rules-span = { $first } to { $last }
cli-rules-standing = Standing: { $standing }
cli-rules-legend = [core] is in the book; [confirmed], [single] and [sourced] rest on public sources; [unverified] is recalled; [ruling] is ours.

## odds

cli-odds-damage = Damage
cli-odds-chance = Chance

## Long work

cli-progress-of-total = { $bar } { $done }/{ $total } battles, { $time } left (Ctrl-C stops)
cli-progress-open = { $spinner } { $done } battles
cli-progress-estimate =
    This will take about { $minutes ->
        [0] { $seconds } seconds
        [one] a minute
       *[other] { $minutes } minutes
    }. Ctrl-C stops it and reports the battles fought so far.
cli-progress-failed = the simulation failed

## sim

cli-sim-would-overwrite = { $file } is a campaign or the scenario itself, and has been left as it is
cli-sim-stopped =
    stopped early; these are the results of the first { $runs ->
        [one] battle
       *[other] { $runs } battles
    }
cli-sim-method =
    { $runs ->
        [one] { $runs } battle
       *[other] { $runs } battles
    }, seed { $seed }; ± is the 95% interval.
    Tactics assumed: { $tactics }.
cli-sim-replay =
    { $named_runs } To replay one:
    {"  "}hardpoint run { $arguments } --seed { $seed } --run { $run }
cli-sim-variant-verdict = { $variant }: { $verdict }
cli-sim-same-seeds = Each on the same seeds: { $method }
cli-sim-side = Side
cli-sim-aim = Aim
cli-sim-reaches-aim = Reaches it
cli-sim-holds-field = Holds the field
cli-sim-ship = Ship
cli-sim-by-misjump = By misjump
cli-sim-on-average = On average
cli-sim-variant = Variant

## balance

cli-balance-chance-form = --chance is from 0 to 100 per cent, not "{ $typed }"
cli-balance-heading = As written, { $success } in { $share }. Wanted: { $wanted }%, give or take { $within }.
cli-balance-met-already = The scenario meets that already, so nothing needs to change.
cli-balance-none-found =
    No small change meets that: { $tried ->
        [one] { $tried } was tried
       *[other] { $tried } were tried
    }, of up to three steps together.
cli-balance-nearest = This came nearest:
cli-balance-suggestion = # { $number }. { $changes }: { $share }
cli-balance-confirmed = Each is confirmed on { $runs } battles with seeds not used in the search. Seed { $seed }.

## serve

cli-serve-no-home = there is no home folder to keep a campaign in; name one with --save
cli-serve-cannot-make-folder = cannot make { $folder }: { $error }
cli-serve-two-campaigns = that is two campaigns; give one, or a scenario with --save
cli-serve-still-under-way = That battle is still under way, and goes on. To start it afresh, use Prepare.
cli-serve-saved = Everything is saved to { $file } as it happens. Ctrl-C stops the table.

## campaign

cli-campaign-added = Added { $ship }. A scenario takes it with: from_campaign = "{ $ship }"
cli-campaign-removed = Removed { $ship }.
cli-campaign-summary =
    Hour { $hour }; { $ships ->
        [one] { $ships } ship
       *[other] { $ships } ships
    }; { $battles ->
        [one] { $battles } battle
       *[other] { $battles } battles
    }{ $under_way ->
        [yes] , the last still under way.
       *[no] .
    }
cli-campaign-ship = { $ship } ({ $game })
cli-chore-roll-missing = another --roll is needed, for { $roll }; nothing was changed
cli-chore-roll-wanted = Roll for { $roll }. Type the faces, or the total or successes; an empty line lets us roll.
cli-chore-no-dice = the dice were not entered; nothing was changed

## campaign history

cli-history-battles = Battles
cli-history-no-battles = There has been no battle yet.
cli-history-over =
    { $round ->
        [0] ended before the first round
       *[other] ended in round { $round }
    }
cli-history-unfinished =
    { $round ->
        [0] unfinished, before the first round
       *[other] unfinished, in round { $round }
    }
cli-history-encounters = Prepared encounters
cli-history-undo =
    The last change between battles: { $change }
    To take it back: hardpoint campaign undo { $file }
cli-history-nothing-to-undo = No upkeep, refit or value set by hand can be undone.

## The argument parser's own words, for translators. In English it speaks for itself

cli-parser-usage = Usage:
cli-parser-commands = Commands
cli-parser-arguments = Arguments
cli-parser-options = Options
cli-parser-help = Print help
cli-parser-help-command = Print this help, or a command's
cli-parser-version = Print version
cli-parser-default = [default: { $value }]
cli-parser-values = [possible values: { $values }]
cli-parser-try-help = { $complaint } (--help says more)
cli-parser-no-such-command = there is no command "{ $typed }"
cli-parser-unexpected = "{ $argument }" is not expected here
cli-parser-missing = this is missing: { $argument }
cli-parser-conflict = { $argument } cannot be used with { $other }
cli-parser-twice = { $argument } can be given only once
cli-parser-bad-value = { $argument } cannot be "{ $typed }"
cli-parser-no-value = { $argument } needs a value
