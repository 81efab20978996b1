### SpacePirates, aktuelle Edition: Protokoll, Karten, Würfeleinsätze, Schlüssel und Entscheidungen.

## Editionen

scene-key-edition = Die Edition: "1", der Standard, wird auf Hexfeldern ausgetragen, "6" als erzählte Konfliktszene.
scene-error-edition = { $game } lässt sich nicht in Edition { $edition } spielen; erwartet wird { $editions }
scene-warning-unused-key = { $game } braucht `{ $key }` nicht, der Wert wird übergangen

## Würfel und Seiten

scene-failures =
    { $count ->
        [one] { $count } Misserfolg
       *[other] { $count } Misserfolge
    }
scene-no-dice = keine Würfel
scene-told = { $who }: „{ $words }“
scene-turn-line =
    { $up ->
        [yes] ▶ { $who }: { $state }
       *[no] · { $who }: { $state }
    }
scene-page-tap-evens = Tippe an, wie viele Würfel eine gerade Zahl zeigen
scene-page-turns = Reihenfolge
scene-page-round = Runde { $round } von { $rounds }
scene-page-story = Was bisher geschah
