### The pages of the web table, but for Prepare, whose words are in prepare.ftl.

## Forms

page-sentence = { $text }.
page-verb =
    { $verb ->
        [modifier] Add a modifier
        [lift] End a modifier
        [set] Set a value
        [setting] House rule
        [add] Add
        [hide] Hide
        [reveal] Reveal
        [remove] Remove
        [fate] Declare its fate
        [morale] Morale
        [quarter] Quarter
        [fight-on] Fight on
        [say] Tell everyone
        [note] Private note
        [end] End the battle
        [break] Break
        [check] Check
        [critical] Critical
        [damage] Damage
        [end-flight] End flight
        [glitch] Glitch
        [heal] Heal
        [hurt] Hurt
        [initiative] Initiative
        [kick] Kick
        [land] Land
        [lock] Lock
        [maintain] Maintain
        [maintain-drive] Maintain drive
        [maintain-plant] Maintain plant
        [manoeuvre] Manoeuvre
        [move] Move
        [restock] Restock
        [salvo] Salvo
        [service] Service
        [take-off] Take off
        [yard] Repair everything for free
        [hit] Hit
        [shield] Shield
        [toughness] Toughness
        [system] System
        [hinder] Hinder
        [force-dock] Dock
        [undock] Undock
        [reorder] Reorder
        [fly] Fly through
        [emergency-repair] Emergency repair
        [new-adventure] New adventure
        [buy-used] Bought used
       *[other] { $spelled }
    }

## What the screens of a battle share

page-no-battle = No battle yet
page-round = Round
page-battle-over = The battle is over
page-recap = Where we left off
page-dice = Dice
page-dice-ours = The table's
page-dice-real = Real dice
page-orders = Orders
page-orders-by-hand = By hand
page-orders-by-tactic = By tactic
page-ship-fate = { $ship }: { $fate }.
page-others = { $count } more
page-moved-on = the table has moved on since this screen was drawn; look again
page-waiting-for = Waiting for { $names }
page-standing =
    { $order ->
       *[ask] Ask
        [always] Always
        [never] Never
        [tactic] Tactic
    }

## Ship cards and sheets

page-sheet = Ship sheet
page-crew-and-more = Crew and more
page-crewed = crewed
page-sheet-print = Print
page-sheet-damage = Damage by location
page-sheet-systems = Systems
page-sheet-crew = Crew
page-sheet-notes = Notes
page-sheet-boxes = { $ticked } of { $of }
page-sheet-lost = { $health } lost

## The shared display and the stations

page-display-waits = The battle appears here as soon as the referee begins.
page-station-waits = Your station appears here as soon as the referee begins.
page-station-no-seat = Your seat is not in this battle.
page-choose-seat = Choose a seat
page-station-change = Change seats
page-station-log = Download the log

## Choosing a seat

page-join-heading = Choose your seat
page-join-return = Back to your seat
page-join-waits = The seats appear here as soon as the referee has a players' ship in the encounter.
page-join-several = One phone can hold several.
page-join-taken = taken
page-join-real-dice = I roll real dice
page-join-new-phone = Is a seat that is taken yours, from another phone? The referee has its code under Seats.
page-join-sit = Sit down

## Real dice

page-roll-failing = A total that fails, without modifiers:
page-roll-succeeding = Or find the total, and tap the 1D beside it:
page-roll-tap-successes = Tap how many show 6 or more.
page-roll-tap-face = Tap what it shows.
page-roll-tap-total = Tap the total of the dice, without modifiers.
page-roll-tap-best = Tap the total of the best two, without modifiers.
page-roll-tap-at-least-two = Tap the total, counting each 1 as 2, without modifiers.
page-roll-tap-at-least-three = Tap the total, counting each 1 or 2 as 3, without modifiers.
page-roll-tap-worst = Tap the total of the worst two, without modifiers.
page-roll-faces = Or type the result, or the faces with commas
page-roll-enter = Enter
page-roll-for-me = Roll for me
page-roll-by = { $who } · real dice
page-roll = Roll { $dice } for { $purpose }
page-roll-then = Roll { $dice } for { $purpose }, and 1D for { $then }
page-roll-needs = needs { $target }
page-roll-pair = { $total }, then { $die }

## The log

page-log = Log
page-log-concealed = and any of theirs
page-log-secret = secret
page-log-latest = Just now
page-log-real-dice = { $dice }, real dice
page-log-needing = needing { $target }

## The picture of a battle


## Orders

page-post-surrender = It may cost you the ship, and others may act first, as it waits for your turn. Go on?
page-post-dials = Adjust the order
page-post-once = Only this once, not all round
page-post-auto = Let the tactic choose
page-post-change = Change the order
page-post-withdraw = Take it back
page-post-same = Same as last round
page-post-optional = { $who } · optional
page-post-more = { $count } more will come up as these are answered.
page-advice = Advice
page-advice-hint = Estimated chance of reaching your side's aim, if everyone then follows their tactic:
page-post-barred = Not possible now ({ $count })
page-post-react = { $who } · react
page-overrule = Overrule

## The referee's screen

page-referee-waits = Start one under Prepare.
page-referee-log = Download the whole log
page-reroll = Fresh roll
page-reroll-hint = Rolls the table's own dice for the last input again. Real dice stay as they were entered
page-rerolled = Rolled afresh. The log has the new dice.
page-referee-skip = Repeat orders until something happens
page-referee-to-campaign = Between battles
page-referee-to-prepare = Prepare the next
page-referee-done = Done
page-referee-reveal = Reveal
page-settings = How the table runs
page-pace = Ships on a tactic act
page-pace-auto = At once
page-pace-confirm = On your go-ahead
page-pace-every = Pause every Step
page-conceal = Enemy numbers
page-conceal-off = Open
page-conceal-on = Concealed
page-advice-off = Off
page-advice-on = On
page-referee-last = Last: { $last }

## Rulings

page-rulings = Rulings
page-rulings-events = Events
page-rulings-values = Values
page-rulings-ships = Ships
page-rulings-story = Story
page-rulings-no-winner = Nobody: a draw
page-rulings-submit = Rule

## Seats

page-seats-code = A code to scan, for joining
page-seats-replace-question = The old link will stop working. Replace it?
page-seats-heading = Players join here
page-seats-local = For now only this computer can reach the table. Everything works that way too: you answer for everyone, or open seats in other tabs.
page-seats-new-tab = Take a seat in a new tab
page-seats-lan-off = Stop letting phones join
page-seats-lan-on = Let phones join
page-seats-replace-code = Replace the code
page-seats-wifi = Phones must be on the same Wi-Fi. Anyone on it who has a link can use that link.
page-seats-taken = Seats taken
page-seats-nobody = Nobody has joined yet.
page-seats-connected =
    { $is_connected ->
        [yes] Connected
       *[no] Not connected: the page is shut, or the phone is asleep
    }
page-seats-free = Free the seat
page-seats-free-question = That phone will have to join again. Free the seat?
page-seats-move = Move to another phone
page-seats-move-how = On the new phone, open { $link }
page-seats-display = The shared display
page-seats-display-about = For a television: it shows what the players' side may see, and gives no orders.
page-seats-display-open = Open the display
page-seats-display-replace = Replace its link
page-seats-own = Your own link
page-seats-own-about = The address of this page is the referee's key. If a player has seen it, replace it.
page-seats-own-replace = Replace my link
page-seats-scan = Scan the code, or open { $link }

## Around every page

page-stalled = This page has not loaded fully. Tap here to load it again.
page-offline = Reconnecting… nothing is lost.
page-tabs = Screens
page-theme = Switch between the dark and the light theme
page-not-done = Not done:
page-link-gone = This link no longer works. Ask the referee for the code.
page-unreachable = The table cannot be reached just now. Try again when it is back.
page-no-number = that is not a number
page-language = English
page-title-battle = Battle
page-title-prepare = Prepare
page-title-campaign = Campaign
page-title-seats = Seats
page-title-station = Station
page-title-display = Display

## Requests that open no screen, or cannot be read

page-welcome = Hardpoint
page-welcome-text = Open the link that the table printed when it started, or scan the referee's code.
page-forbidden = This link does not open that
page-forbidden-text = It may have been replaced. Ask the referee for the code again.
page-no-sheet = No such sheet
page-no-sheet-text = There is no ship here whose numbers you can see.
page-bad-query = Failed to deserialize query string: { $reason }
page-no-command = that is no command: { $reason }
page-request-too-large = the request is larger than the limit of 64 KiB
page-file-too-large = { $file } is larger than the limit of 16 MiB
page-unnamed-file = the file

## Campaign

page-no-ships = No ships yet
page-no-ships-text = The players' ship joins the campaign with its first battle, and keeps its damage from then on. You can also add one here.
page-upkeep-log = Upkeep so far
page-cancel = Cancel
page-hour = Hour
page-wait = Let time pass
page-battle-logs = Every battle's log and report
page-unfinished = Unfinished battles
page-resume = Resume
page-keep-battle = Keep the battle's
page-keep-campaign = Keep the campaign's
page-add-ship = Add a ship
page-add-ship-class = Stock ship
page-add-ship-name = Name
page-add-ship-submit = Add
page-add-ship-upload = Upload a ship file or an export
page-battle-count =
    { $count ->
        [one] { $count } battle
       *[other] { $count } battles
    }
page-battle-reached =
    { $is_current ->
        [yes] Battle { $number }, in round { $round }, on the table now
       *[no] Battle { $number }, in round { $round }
    }
page-resume-battle = Resume battle { $number }
page-undo-change = Undo: { $change }

## One of the campaign's ships

page-ship-unreadable = This ship cannot be read.
page-ship-remove = Remove
page-ship-remove-question = Take this ship out of the campaign for good?
page-chore-submit = Do it
page-refit = Refit
page-revisions = Revisions ({ $count })
