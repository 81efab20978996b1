### The story to keep: the replay, its file, and a round for a group's chat.

story-replay = Wiedergabe
story-play = Abspielen
story-pause = Anhalten
story-round = Runde
story-round-before = Die Runde davor
story-round-after = Die nächste Runde
story-every-line = Mit Fehlschüssen und Manövern
story-not-plotted = Wo die Schiffe in dieser Runde standen, wurde nicht aufgezeichnet.
story-more-lines =
    { $count ->
        [one] Und eine weitere Zeile im Logbuch.
       *[other] Und { $count } weitere Zeilen im Logbuch.
    }
story-more-rounds =
    { $count ->
        [one] Eine ruhigere Runde ist ausgelassen.
       *[other] { $count } ruhigere Runden sind ausgelassen.
    }
story-download = Herunterladen
story-download-about =
    { $players ->
        [yes] Eine Datei mit diesem Blatt und der Wiedergabe. Sie enthält kein Geheimnis, du kannst sie also der Gruppe schicken.
       *[no] Eine Datei mit diesem Blatt und der Wiedergabe. Sie enthält deine Geheimnisse: Schick der Gruppe die Fassung für die Spieler.
    }

## Copy for chat

story-copy = Für den Chat kopieren
story-copy-about = Runde { $round }, wie die Spieler sie kennen
story-copied = Runde { $round } ist kopiert
story-copy-by-hand = Der Browser wollte das nicht kopieren. Es ist markiert, damit du es selbst kopieren kannst.
