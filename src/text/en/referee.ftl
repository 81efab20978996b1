### The referee's screen, groups of ships, and the display.

referee-traveller-manoeuvre = Manoeuvre
referee-traveller-attack = Attack
referee-traveller-actions = Actions
referee-undo = Undo
referee-redo = Redo
referee-ships = Ships
referee-close = Close
referee-sound = Sound
referee-this-screen = This screen

## Reading aloud, and moving on

referee-aloud = Read aloud
referee-whole-log = Whole log
referee-earlier = Earlier lines
referee-waiting-for-you = Waiting for you
referee-yours = You answer for them.
referee-anyones = Anyone aboard may answer, or you.
referee-next = Go ahead
referee-next-without = Go ahead without { $names }
referee-skip = Repeat
referee-answer-for = Answer for { $name }
referee-forecast =
    { $others ->
        [0] Next, { $first }.
        [one] Next, { $first }; then one more ship.
       *[other] Next, { $first }; then { $others } more ships.
    }
referee-what-next = What next
referee-decision = A captain decides
referee-decision-others =
    { $others ->
        [one] One more captain of { $group } has decided too.
       *[other] { $others } more captains of { $group } have decided too.
    }
referee-hail = A hail waits for its turn
referee-hail-hint = Ships whose turn comes first act before it is heard. To hold one back, tap it and press Overrule.
referee-ordering =
    { $tactic ->
        [yes] Orders given here for { $ship } overrule its tactic.
       *[no] All of { $ship }'s orders, whoever holds them.
    }

## One ship

referee-all-ships = All ships
referee-on-tactic = tactic: { $tactic }
referee-intends = Intends · only you see this
referee-intends-nothing = Nothing more in this Step
referee-nerve = Nerve: { $morale }
referee-breaks-off-at = Breaks off at { $left }
referee-overrule = Overrule
referee-give-orders = Orders and hails
referee-how-run = How it is run
referee-plot-from = Draw the plot from here
referee-all-people = All { $count } aboard
referee-numbers = Set a number
referee-mend = Mend
referee-worsen = Worsen
referee-tactic = Tactic

## Groups

referee-group-of = Ships like { $ship }
referee-group-open =
    { $count ->
        [2] { $group }: order both at once
       *[other] { $group }: order all { $count } at once
    }
referee-group-fighting = { $left } of { $count } in the fight
referee-group-attack = All fire at
referee-group-other-target = Another target…
referee-group-same = The same order for all
referee-group-pass = The rest do nothing
referee-group-conduct = From now on
referee-group-break-off = Break off
referee-group-fight-on = Never yield
referee-group-all-fight-on = Overrule the whole group
referee-group-reveal = Reveal them all
referee-group-none = no ship of that group can take that order now
referee-group-input =
    { $count ->
        [one] { $group }, 1 ship: { $what }
       *[other] { $group }, { $count } ships: { $what }
    }
referee-group-attacks = fire at { $target }
referee-group-tactic = the tactic is now { $tactic }
referee-group-morale = the morale is now { $morale }
referee-group-breaks-off = break off
referee-group-fights-on = fight on, whatever the morale
referee-group-revealed = enter the fight
