### Preparing encounters, "is it fair?", taking seats and asking for upkeep.

## Refusals

prepare-no-such-example = there is no such example
prepare-no-such-ship = there is no such ship
prepare-nothing-to-undo = there is nothing to undo
prepare-form-outdated = the form is out of date; try again
prepare-suggestion-outdated = the encounter has changed since; ask again
prepare-refit-needs-value = a campaign's ship needs a value there
prepare-title-taken = another encounter is called "{ $title }"; give each its own title
prepare-encounter-limit = the campaign has the limit of { $limit } prepared encounters; delete one first
prepare-encounter-unreadable = a prepared encounter cannot be read
prepare-what-encounter = prepared encounter
prepare-chance-range = the chance is from 0 to 100 per cent

## Seats

prepare-seat-not-listed = choose at least one of the seats that are listed
prepare-seat-taken = { $person } is taken; the referee can free that seat under Seats
prepare-seat-limit = the table has the limit of { $limit } seats; the referee can free some
prepare-seat-unreadable = a seat cannot be read

## Upkeep

prepare-dice-entered = those dice have been entered already
prepare-ships-added =
    Added { $ships }.
    { $warnings }

## The names that a new encounter starts with

prepare-new-title = A new encounter
prepare-our-ship = Our ship
prepare-our-side = Players
prepare-their-ship = Their ship
prepare-their-side = Enemy
prepare-unnamed-ship = Ship

## The list of encounters

prepare-encounters = Your encounters
prepare-encounters-example = This example is kept as soon as you change it.
prepare-encounters-hint = Each is saved as you go. To rename one, change its title.
prepare-delete = Delete encounter
prepare-delete-question = Delete "{ $title }"? Its battles and the campaign's ships stay.
prepare-sources = Start from an example, or afresh
prepare-new = New encounter

## One encounter

prepare-start-again = Start again from an example or a new encounter.
prepare-remove-lost = Take { $ship } out of this encounter
prepare-house-rules = House rules
prepare-add-ship = Add a ship
prepare-choose = Choose…
prepare-campaign-ships = From the campaign, as it stands
prepare-stock-ships = Stock ships
prepare-upload = Upload a ship, an export or a scenario

## Starting it

prepare-start = Start the battle ▸
prepare-start-question = A battle is still under way. Leave it and start this one?
prepare-download = Download as TOML
prepare-undo = ↶ Undo
prepare-conceal = Conceal the enemy's numbers from the players
prepare-copies =
    { $count ->
        [one] The campaign has its own { $ships }. This is a copy: it starts without that ship's damage, and leaves that ship as it is.
       *[other] The campaign has its own { $ships }. These are copies: they start without those ships' damage, and leave those ships as they are.
    }
prepare-take-originals = Use the campaign's

## One ship

prepare-ship-count = { $name } ×{ $count }
prepare-ship-from-campaign = from the campaign
prepare-ship-refit-note = Changes to its numbers, weapons and crew are saved in the campaign at once. Undo does not take them back here, but it does under Campaign.
prepare-ship-name-crew = Name the crew one by one
prepare-ship-more = Arrival, starting damage and more
prepare-ship-reclass = Start again from a stock ship
prepare-ship-remove = Remove this ship

## Lists and values

prepare-numbers-example = such as 4, 3
prepare-list-remove = Remove from { $list }
prepare-list-add = Add to { $list }
prepare-list-add-within = Add to this one
prepare-item-more = More

## Is it fair?

prepare-fair = Is it fair?
prepare-fair-simulate = Simulate it
prepare-fair-chance = Players' chance wanted, %
prepare-fair-suggest = Suggest changes
prepare-fair-hint = It fights the encounter thousands of times, with the same rules and tactics as at the table.
prepare-fair-outdated = The encounter has changed since these figures.
prepare-fair-met = The encounter is within five points of that already.
prepare-fair-none = No small change that was tried gives that, so try a stronger or weaker class of enemy.
prepare-fair-nearest = This came nearest:
prepare-fair-reached = { $success }: { $chance }
prepare-fair-apply = Apply
