### A boarding that is played on a deck plan. What stands in backticks is typed, and is not translated.

## The question, and the pause

deck-question = Boarders from { $from } are aboard { $ship }. Roll the fight out, or play it on a deck plan?
deck-input-choice =
    { $played ->
        [yes] the fight aboard { $ship } is played on a deck plan
       *[no] the fight aboard { $ship } is rolled out
    }
deck-the-fight = the fight on deck
deck-heading = Fight aboard { $ship }
deck-boarders = Boarders from { $ship }
deck-defenders = Crew of { $ship }
deck-reserves = Still aboard { $ship } ({ $count })
deck-place-fight = in the fight
deck-place-station = at their station
deck-place-down = out of action

## The log

deck-log-played = The fight aboard { $ship } is played on the deck plan.
deck-log-rolled-out = The rest of the fight aboard { $ship } is rolled out.
deck-log-rounds =
    { $waits ->
        [yes] The ships' rounds wait for the fight on deck.
       *[no] The ships' rounds go on during the fight on deck.
    }
deck-log-sent =
    { $sent ->
        [yes] { $count ->
            [one] { $people } leaves their station for the fight.
           *[other] { $people } leave their stations for the fight.
        }
       *[no] { $count ->
            [one] { $people } goes back to their station.
           *[other] { $people } go back to their stations.
        }
    }
deck-log-result =
    { $result ->
        [taken] The boarders from { $from } take { $ship }.
        [repelled] { $ship }'s crew repels the boarders from { $from }.
        [withdrawn] The boarders from { $from } withdraw from { $ship }.
       *[party-captured] The boarders from { $from } are captured aboard { $ship }.
    }
deck-log-casualties =
    { $kind ->
        [wounded] Wounded: { $people }.
        [dead] Dead: { $people }.
       *[prisoners] Taken prisoner: { $people }.
    }

## Rulings and their keys

deck-verb-deck = Play a boarding on a deck plan or roll it out, and let the ships' rounds wait or go on
deck-verb-send = Send someone from their station to a fight on deck
deck-verb-recall = Send someone from a fight on deck back to their station
deck-verb-result = End a fight on deck
deck-field-choice = What is to happen.
deck-field-boarded = The boarded ship, if there are several fights.
deck-field-from = The boarders' ship, if there are several fights.
deck-field-person = Everyone who can go, unless given.
deck-field-result = How it ends.
deck-field-wounded = The wounded, with commas between; SHIP.NAME if both ships have that name.
deck-field-dead = The dead.
deck-field-prisoners = Those whom the other side takes prisoner.

## Refusals

deck-no-question = no party has just come aboard; `undo` goes back to that choice
deck-no-such-fight = no such fight is being played on a deck plan
deck-which-fight = several fights are being played; say which with `boarded` and `from`
deck-rounds-already =
    { $waits ->
        [yes] the ships' rounds wait already
       *[no] the ships' rounds go on already
    }
deck-out-of-rounds = the ships have reached the round limit; end the fight, or raise `round_limit`
deck-what-person = person in this fight
deck-namesakes = "{ $typed }" could be more than one person; put the ship first, as in "{ $ship }.{ $typed }"
deck-names-wanted = `{ $key }` takes people's names
deck-not-aboard = { $who } is not aboard { $ship }
deck-dead-and-more = { $who } cannot be dead and also wounded or a prisoner
deck-last-boarder = that would leave no boarder in the fight; end it as `withdrawn`
deck-cannot-move =
    { $sent ->
        [yes] { $who } is not at a station, and so cannot be sent
       *[no] { $who } is not in the fight
    }
deck-nobody-to-move =
    { $sent ->
        [yes] nobody of { $ship } is left to send
       *[no] nobody of { $ship } is in the fight
    }

## The pages

deck-page-boarding = Boarding
deck-page-roll = Roll it out
deck-page-roll-note = By the game's own boarding rules
deck-page-play = Play it on a deck plan
deck-page-play-note = The table pauses, and you enter the result
deck-page-rounds = The ships' rounds
deck-page-wait = Wait
deck-page-go-on = Go on
deck-page-send = Send
deck-page-send-all = Send everyone
deck-page-recall = Recall
deck-page-wounded = Wounded
deck-page-dead = Dead
deck-page-prisoner = Prisoner
deck-page-end = Tick the casualties, then tap how it ends
deck-page-result =
    { $result ->
        [taken] Ship taken
        [repelled] Boarders repelled
        [withdrawn] Boarders withdraw
       *[party-captured] Boarders captured
    }
deck-page-roll-rest = Roll out the rest
deck-page-rounds-wait = The ships' rounds wait for this fight.
deck-page-rounds-go-on = The ships' rounds go on meanwhile.

## The terminal

deck-terminal-choose = `deck play` pauses for the deck plan; `deck roll`, or `next`, rolls it out.
deck-terminal-paused =
    `send SHIP [PERSON]` and `recall SHIP [PERSON]` move people; `deck go-on` lets the ships' rounds go on.
    To end it: `deck-result taken|repelled|withdrawn|party-captured [wounded=NAME,NAME] [dead=…] [prisoners=…]`
deck-terminal-meanwhile = The fight aboard { $ship } goes on: `status` shows it, `deck wait` stops the ships, and `deck-result` ends it.
deck-terminal-reserves = { $heading }: { $names }
