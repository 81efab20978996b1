### Die Seite der Spielleitung, Gruppen von Schiffen und die Anzeige.

referee-undo = Rückgängig
referee-redo = Wiederholen
referee-ships = Schiffe
referee-close = Schließen
referee-sound = Ton
referee-this-screen = Dieser Bildschirm

## Vorlesen und weiterspielen

referee-aloud = Zum Vorlesen
referee-whole-log = Ganzes Logbuch
referee-earlier = Frühere Zeilen
referee-waiting-for-you = Du bist dran
referee-yours = Du antwortest stellvertretend.
referee-anyones = Alle an Bord können antworten, oder du.
referee-next = Weiter
referee-next-without = Weiter ohne { $names }
referee-skip = Wie zuvor
referee-answer-for = Für { $name } antworten
referee-forecast =
    { $others ->
        [0] Gleich handelt { $first }.
        [one] Gleich handelt { $first }; dann ein weiteres Schiff.
       *[other] Gleich handelt { $first }; dann { $others } weitere Schiffe.
    }
referee-what-next = Wie es weitergeht
referee-decision = Ein Kapitän entscheidet
referee-decision-others =
    { $others ->
        [one] Ein weiterer Kapitän von { $group } hat sich auch entschieden.
       *[other] { $others } weitere Kapitäne von { $group } haben sich auch entschieden.
    }
referee-hail = Ein Funkspruch wartet
referee-hail-hint = Schiffe, die früher an der Reihe sind, handeln, bevor er gehört wird. Um eines zurückzuhalten, tippe es an und drücke „Eingreifen“.
referee-ordering =
    { $tactic ->
        [yes] Was du hier für { $ship } befiehlst, geht vor der Taktik.
       *[no] Alle Befehle für { $ship }, wer auch immer sie gibt.
    }

## Ein Schiff

referee-all-ships = Alle Schiffe
referee-on-tactic = Taktik: { $tactic }
referee-intends = Absicht · nur für dich
referee-intends-nothing = Vorerst nichts
referee-nerve = Kampfgeist: { $morale }
referee-breaks-off-at = Bricht bei { $left } ab
referee-overrule = Eingreifen
referee-give-orders = Befehle und Funk
referee-how-run = Wie es geführt wird
referee-plot-from = Die Lage von hier aus zeigen
referee-all-people = Alle { $count } an Bord
referee-numbers = Einen Wert setzen
referee-mend = Besser
referee-worsen = Schlimmer
referee-tactic = Taktik

## Gruppen

referee-group-of = Schiffe wie { $ship }
referee-group-open =
    { $count ->
        [2] { $group }: beide zugleich befehligen
       *[other] { $group }: alle { $count } zugleich befehligen
    }
referee-group-fighting = { $left } von { $count } im Kampf
referee-group-attack = Alle feuern auf
referee-group-other-target = Ein anderes Ziel …
referee-group-same = Ein Befehl für alle
referee-group-pass = Die Übrigen tun nichts
referee-group-conduct = Von jetzt an
referee-group-break-off = Kampf abbrechen
referee-group-fight-on = Nie aufgeben
referee-group-all-fight-on = Die ganze Gruppe kämpft weiter
referee-group-reveal = Alle aufdecken
referee-group-none = kein Schiff dieser Gruppe kann diesen Befehl jetzt annehmen
referee-group-input =
    { $count ->
        [one] { $group }, 1 Schiff: { $what }
       *[other] { $group }, { $count } Schiffe: { $what }
    }
referee-group-attacks = Feuer auf { $target }
referee-group-tactic = die Taktik ist jetzt { $tactic }
referee-group-morale = die Moral ist jetzt { $morale }
referee-group-breaks-off = Kampf abbrechen
referee-group-fights-on = weiterkämpfen, wie es auch um die Moral steht
referee-group-revealed = in den Kampf eintreten
