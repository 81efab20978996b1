### Ein Enterkampf, der auf dem Deckplan ausgespielt wird. Was in Backticks steht, wird getippt und nicht übersetzt.

## Die Frage und die Pause

deck-question = Ein Enterkommando von „{ $from }“ ist an Bord von „{ $ship }“. Den Kampf auswürfeln oder auf dem Deckplan ausspielen?
deck-input-choice =
    { $played ->
        [yes] der Kampf an Bord von „{ $ship }“ wird auf dem Deckplan ausgespielt
       *[no] der Kampf an Bord von „{ $ship }“ wird ausgewürfelt
    }
deck-the-fight = den Kampf an Deck
deck-heading = Kampf an Bord von „{ $ship }“
deck-boarders = Enterkommando von „{ $ship }“
deck-defenders = Crew von „{ $ship }“
deck-reserves = Noch an Bord von „{ $ship }“ ({ $count })
deck-place-fight = im Kampf
deck-place-station = auf Station
deck-place-down = außer Gefecht

## Das Protokoll

deck-log-played = Der Kampf an Bord von „{ $ship }“ wird auf dem Deckplan ausgespielt.
deck-log-rolled-out = Der Rest des Kampfes an Bord von „{ $ship }“ wird ausgewürfelt.
deck-log-rounds =
    { $waits ->
        [yes] Die Runden der Schiffe warten auf den Kampf an Deck.
       *[no] Die Runden der Schiffe laufen während des Kampfes an Deck weiter.
    }
deck-log-sent =
    { $sent ->
        [yes] { $count ->
            [one] { $people } verlässt die Station und geht in den Kampf.
           *[other] { $people } verlassen ihre Stationen und gehen in den Kampf.
        }
       *[no] { $count ->
            [one] { $people } kehrt auf die Station zurück.
           *[other] { $people } kehren auf ihre Stationen zurück.
        }
    }
deck-log-result =
    { $result ->
        [taken] Das Enterkommando von „{ $from }“ kapert { $ship }.
        [repelled] Die Crew von „{ $ship }“ schlägt das Enterkommando von „{ $from }“ zurück.
        [withdrawn] Das Enterkommando von „{ $from }“ zieht sich von „{ $ship }“ zurück.
       *[party-captured] Das Enterkommando von „{ $from }“ wird an Bord von „{ $ship }“ gefangen genommen.
    }
deck-log-casualties =
    { $kind ->
        [wounded] Verwundet: { $people }.
        [dead] Tot: { $people }.
       *[prisoners] Gefangen: { $people }.
    }

## Eingriffe und ihre Schlüssel

deck-verb-deck = Ein Entern auf dem Deckplan ausspielen oder auswürfeln, und die Runden der Schiffe warten oder weiterlaufen lassen
deck-verb-send = Jemanden von der Station in einen Kampf an Deck schicken
deck-verb-recall = Jemanden aus einem Kampf an Deck auf die Station zurückschicken
deck-verb-result = Einen Kampf an Deck beenden
deck-field-choice = Was geschehen soll.
deck-field-boarded = Das geenterte Schiff, falls es mehrere Kämpfe gibt.
deck-field-from = Das Schiff des Enterkommandos, falls es mehrere Kämpfe gibt.
deck-field-person = Ohne Angabe alle, die gehen können.
deck-field-result = Wie er ausgeht.
deck-field-wounded = Die Verwundeten, durch Kommas getrennt; SCHIFF.NAME, wenn es den Namen auf beiden Schiffen gibt.
deck-field-dead = Die Toten.
deck-field-prisoners = Wen die andere Seite gefangen nimmt.

## Ablehnungen

deck-no-question = gerade ist kein Enterkommando an Bord gekommen; `undo` führt zu dieser Wahl zurück
deck-no-such-fight = ein solcher Kampf wird nicht auf dem Deckplan ausgespielt
deck-which-fight = es laufen mehrere Kämpfe; sag mit `boarded` und `from`, welcher gemeint ist
deck-rounds-already =
    { $waits ->
        [yes] die Runden der Schiffe warten schon
       *[no] die Runden der Schiffe laufen schon weiter
    }
deck-out-of-rounds = die Schiffe haben das Rundenlimit erreicht; beende den Kampf oder erhöhe `round_limit`
deck-what-person = Person in diesem Kampf
deck-namesakes = „{ $typed }“ passt auf mehrere Personen; setz das Schiff davor, etwa „{ $ship }.{ $typed }“
deck-names-wanted = `{ $key }` erwartet Namen von Personen
deck-not-aboard = { $who } ist nicht an Bord von „{ $ship }“
deck-dead-and-more = { $who } kann nicht tot und zugleich verwundet oder gefangen sein
deck-last-boarder = dann wäre niemand vom Enterkommando mehr im Kampf; beende ihn mit `withdrawn`
deck-cannot-move =
    { $sent ->
        [yes] { $who } ist nicht auf Station und kann nicht geschickt werden
       *[no] { $who } ist nicht im Kampf
    }
deck-nobody-to-move =
    { $sent ->
        [yes] von „{ $ship }“ kann niemand mehr geschickt werden
       *[no] von „{ $ship }“ ist niemand im Kampf
    }

## Die Seiten

deck-page-boarding = Entern
deck-page-roll = Auswürfeln
deck-page-roll-note = Nach den Enterregeln des Spiels
deck-page-play = Auf dem Deckplan ausspielen
deck-page-play-note = Der Tisch pausiert, und du trägst das Ergebnis ein
deck-page-rounds = Runden der Schiffe
deck-page-wait = Warten
deck-page-go-on = Weiter
deck-page-send = Schicken
deck-page-send-all = Alle schicken
deck-page-recall = Zurück
deck-page-wounded = Verwundet
deck-page-dead = Tot
deck-page-prisoner = Gefangen
deck-page-end = Hak die Verluste an und tippe dann auf den Ausgang
deck-page-result =
    { $result ->
        [taken] Schiff gekapert
        [repelled] Enterer abgewehrt
        [withdrawn] Enterer ziehen ab
       *[party-captured] Enterer gefangen
    }
deck-page-roll-rest = Den Rest auswürfeln
deck-page-rounds-wait = Die Runden der Schiffe warten auf diesen Kampf.
deck-page-rounds-go-on = Die Runden der Schiffe laufen derweil weiter.

## Das Terminal

deck-terminal-choose = `deck play` pausiert für den Deckplan; `deck roll` oder `next` würfelt den Kampf aus.
deck-terminal-paused =
    `send SCHIFF [PERSON]` und `recall SCHIFF [PERSON]` verlegen Leute; `deck go-on` lässt die Runden der Schiffe weiterlaufen.
    Zum Beenden: `deck-result taken|repelled|withdrawn|party-captured [wounded=NAME,NAME] [dead=…] [prisoners=…]`
deck-terminal-meanwhile = Der Kampf an Bord von „{ $ship }“ läuft: `status` zeigt ihn, `deck wait` hält die Schiffe an, und `deck-result` beendet ihn.
deck-terminal-reserves = { $heading }: { $names }
