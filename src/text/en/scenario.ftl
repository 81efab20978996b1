### Reading scenarios, ship files and other tools' files.

## Help for the keys that every game has

scenario-field-rules = The game: traveller or spacepirates.
scenario-field-title = A name for the encounter.
scenario-field-round-limit = The battle is a draw after this round.
scenario-field-ship = The ships.
scenario-field-name = The ship's name.
scenario-field-side = Its side. Each side is hostile to all others.
scenario-field-class = A stock ship, or the path of a ship file. Keys given beside it win.
scenario-field-count = How many of this ship; copies are numbered.
scenario-field-players = Whether player characters crew it.
scenario-field-tactic = How it is run when no person gives the orders.
scenario-field-aim = On a side's first ship: what counts as success.
scenario-field-withdraw-at = It turns to flee with this per cent, or less, of itself left.
scenario-field-morale = How much its captain will put up with before breaking off or surrendering.
scenario-field-surrender-at = If it cannot get away, it surrenders with this per cent, or less, of itself left.
scenario-field-quarter = Whether its side accepts a surrender. The side's first ship decides.
scenario-field-arrives = It enters at the start of this round.
scenario-field-hidden = It is secret, and outside the battle until the referee reveals it.
scenario-field-from-campaign = Takes this ship as it stands in the campaign.
scenario-field-stand-in = The keys of the ship that fights where no campaign has the one that is named.
scenario-field-verb-ship = The ship.
scenario-field-hours = How many hours.
scenario-verb-wait = Let hours pass
scenario-schema-title = Hardpoint scenario

## Names for what has none

scenario-default-title = Untitled battle
scenario-default-ship-name = Ship { $number }
scenario-default-file-name = the scenario

## Problems

scenario-problem-at = { $file }:{ $line }: { $message }
scenario-more-problems = there are more; mend these first

## Files

scenario-file-unreadable = cannot read { $file }: { $cause }
scenario-file-too-large = { $file } is larger than the limit of { $mebibytes } MiB
scenario-file-not-text = { $file } is not a text file: save it as plain text in UTF-8
scenario-file-encoding-guessed = { $file } is not UTF-8, so it was read as { $encoding }: check accented names
scenario-file-straightened = { $file } has curly quotes, no-break spaces or full-width forms in its syntax; they were read as plain ones
scenario-file-too-many-values = { $file } holds more than the limit of { $limit } values
scenario-file-too-many-records = { $file } holds more than the limit of { $limit } records
scenario-file-is-database = { $file } is a campaign or another database, not a scenario; `hardpoint play` resumes a campaign
scenario-file-is-json = { $file } is JSON, and a scenario is TOML; `hardpoint import` turns another tool's ship into ours
scenario-toml-invalid = not valid TOML: { $cause }
scenario-toml-too-deep = not valid TOML: nested deeper than the limit of { $limit } levels
scenario-toml-fence = not valid TOML: this line is a Markdown fence; delete it
scenario-json-invalid = { $file } is not valid JSON: { $cause }
scenario-json-too-deep = { $file } is nested deeper than the limit of { $limit } levels

## Tables and keys. $what is one of the phrases that come first

scenario-what-scenario = a scenario
scenario-what-ship = a ship
scenario-what-ship-file = a ship file
scenario-not-a-table = { $what } must be a table of keys, not { $value }
scenario-key-unknown = { $what } has no key `{ $key }`; { $hint }
scenario-key-missing = { $what } needs `{ $key }`: { $help }
scenario-key-twice = `{ $typed }` gives `{ $key }` a second time; keep one
scenario-word-key-unknown = there is no key `{ $key }` here; { $hint }
scenario-word-too-many = `{ $word }` is one word too many; put quotes round a name with spaces

## Values

scenario-value-text = "{ $text }"
scenario-value-list = a list
scenario-value-table = a table
scenario-not-a-number = `{ $key }` must be a whole number, not { $value }; { $hint }
scenario-hint-round = round it
scenario-number-too-low = `{ $key }` is { $value }, and the least it can be is { $least }
scenario-number-too-high = `{ $key }` is { $value }, and the limit is { $most }
scenario-not-a-flag = `{ $key }` must be true or false, not { $value }
scenario-not-a-choice = `{ $key }` cannot be { $value }; { $hint }
scenario-not-text = `{ $key }` must be text in quotes, not { $value }
scenario-text-empty = `{ $key }` is empty
scenario-text-too-long = `{ $key }` is longer than the limit of { $limit } characters
scenario-text-control-characters = `{ $key }` holds control characters, which were replaced
scenario-list-too-long = `{ $key }` lists { $count }, and the limit is { $limit }

## Games, examples and ships

scenario-game-missing = a scenario must name its game at the top: rules = "traveller" or rules = "spacepirates"
scenario-game-not-text = `rules` must be text in quotes
scenario-game-unknown = there is no game "{ $typed }"; { $hint }
scenario-example-unknown = there is no example "{ $typed }"; { $hint }
scenario-stock-unknown = there is no stock ship "{ $typed }"; { $hint }
scenario-no-ships = a scenario needs at least one [[ship]]
scenario-too-many-ships = this makes more ships than the limit of { $limit } in a battle
scenario-ship-name-twice = two ships are called { $name }; give each its own name, or use `count`
scenario-one-side = there is only one side, so the battle is over before it starts
scenario-enemies-hidden = every enemy is hidden, so nobody fights until the referee reveals one
scenario-ship-caution = { $ship }: { $caution }

## Classes and campaign ships

scenario-what-campaign-ship = ship in the campaign
scenario-what-ship-in-file = ship in { $file }
scenario-needs-campaign = `from_campaign` needs a campaign: add --campaign FILE
scenario-stand-in-used = no campaign here has { $ship }, so it is as the file gives it
scenario-campaign-ship-twice = the campaign has one { $ship }, so only one ship can be taken from it
scenario-other-game = { $what } is for { $rules }, and this is a { $game } scenario
scenario-class-no-files = `class` cannot name a file here; use a stock ship, or put the keys of { $file } in the scenario
scenario-class-not-a-file = { $file } is not a file
scenario-class-circle = { $file } is its own class: ship files must not name each other in a circle
scenario-class-too-deep = ship files name one another deeper than the limit of { $limit }
scenario-class-too-large = with { $file }, the ship files pass the limit of { $mebibytes } MiB in all
scenario-class-is-json = { $file } is JSON; turn it into a ship file with `hardpoint import`
scenario-class-which-ship = { $file } holds { $count } ships; name one, as in "{ $file }#{ $first }"
scenario-classes-too-many-values = with their classes, the ships hold more than the limit of { $limit } values

## Changing one value

scenario-what-entry = entry of `{ $key }`
scenario-set-malformed = a change is KEY=VALUE, such as Gannet.armour=2, not "{ $change }"
scenario-set-key-unknown = a scenario has no key `{ $key }`; for a ship's, write SHIP.{ $key }; otherwise { $hint }
scenario-set-ship-unknown = there is no ship or side called "{ $typed }"; { $hint }
scenario-set-fixed-key = `{ $key }` cannot be changed here; change the ship's own keys, or its file
scenario-set-too-deep = `{ $key }` has nothing that deep within it
scenario-set-no-parts = `{ $key }` has no parts; set it whole
scenario-tweak-number = { $label } { $value } instead of { $now }
scenario-tweak-count = count

## Importing

scenario-import-formats = Foundry mgt2e spacecraft, Twodsix ships, Callisto designs, Traveller stat blocks and SpacePirates ship sheets
scenario-import-not-json = { $file } is not JSON; `import` reads { scenario-import-formats }, and a TOML ship file needs no importing
scenario-import-no-ship = { $file } holds no ship that can be imported, which are { scenario-import-formats }
scenario-import-too-many-ships = { $file } holds more ships than the limit of { $limit }
scenario-import-skipped = skipped record { $number }, which is in no known format

## The rule text

scenario-standing-worked-example = worked example
scenario-standing-kind =
    { $kind ->
        [core] in the book
        [confirmed] confirmed by two or more public sources
        [single] taken from one public source
        [sourced] taken from public sources
        [unverified] recalled, with no source found
       *[ruling] Hardpoint's own ruling
    }
scenario-standing-in-words =
    { $is_mixed ->
        [yes] Parts of this rule are: { $kinds }.
       *[no] This rule is { $kinds }.
    }
scenario-standing-ruling = [ruling]
scenario-no-such-rule = there is no rule "{ $typed }"; { $hint }
