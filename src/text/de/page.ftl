### Die Seiten des Tisches im Browser. Die Wörter von „Vorbereiten“ stehen in prepare.ftl.

## Formulare

page-sentence = { $text }.
page-verb =
    { $verb ->
        [modifier] Modifikator geben
        [lift] Modifikator beenden
        [set] Wert setzen
        [setting] Hausregel
        [add] Hinzufügen
        [hide] Verbergen
        [reveal] Aufdecken
        [remove] Entfernen
        [fate] Schicksal festlegen
        [say] Allen erzählen
        [note] Geheime Notiz
        [end] Kampf beenden
        [break] Ausfall
        [check] Probe
        [critical] Kritischer Treffer
        [damage] Schaden
        [end-flight] Flug beenden
        [glitch] Macke
        [heal] Heilen
        [hurt] Verletzen
        [initiative] Initiative
        [kick] Treten
        [land] Landen
        [lock] Zielerfassung
        [maintain] Schäden reparieren
        [maintain-drive] Antrieb warten
        [maintain-plant] Kraftwerk warten
        [manoeuvre] Manöver
        [move] Versetzen
        [restock] Vorräte auffüllen
        [salvo] Salve
        [service] Normale Wartung
        [take-off] Starten
        [yard] Alles kostenlos reparieren
        [morale] Moral
        [quarter] Pardon
        [fight-on] Weiterkämpfen
        [hit] Treffer
        [shield] Schild
        [toughness] Zähigkeit
        [system] Subsystem
        [hinder] Behindern
        [force-dock] Andocken
        [undock] Abdocken
        [reorder] Reihenfolge
        [fly] Durchfliegen
        [emergency-repair] Notfall-Wartung
        [new-adventure] Neues Abenteuer
        [buy-used] Gebraucht gekauft
       *[other] { $spelled }
    }

## Was die Seiten eines Kampfes teilen

page-no-battle = Noch kein Kampf
page-round = Runde
page-battle-over = Der Kampf ist vorbei
page-recap = Was bisher geschah
page-dice = Würfel
page-dice-ours = Digital
page-dice-real = Echte Würfel
page-orders = Befehle
page-orders-by-hand = Von Hand
page-orders-by-tactic = Nach Taktik
page-ship-fate = { $ship }: { $fate }.
page-others = { $count } weitere
page-moved-on = am Tisch ist inzwischen etwas passiert; schau noch einmal hin
page-waiting-for = Warten auf { $names }
page-standing =
    { $order ->
       *[ask] Fragen
        [always] Immer
        [never] Nie
        [tactic] Taktik
    }

## Schiffskarten und Schiffsbögen

page-sheet = Schiffsbogen
page-crew-and-more = Crew und mehr
page-crewed = bemannt
page-sheet-print = Drucken
page-sheet-damage = Schaden nach Trefferzone
page-sheet-systems = Subsysteme
page-sheet-crew = Crew
page-sheet-notes = Notizen
page-sheet-boxes = { $ticked } von { $of }
page-sheet-lost = { $health }: verloren

## Die gemeinsame Anzeige und die Stationen

page-display-waits = Der Kampf erscheint hier, sobald der Spielleiter beginnt.
page-station-waits = Deine Station erscheint hier, sobald der Spielleiter beginnt.
page-station-no-seat = Dein Platz kommt in diesem Kampf nicht vor.
page-choose-seat = Platz wählen
page-station-change = Platz wechseln
page-station-log = Logbuch herunterladen

## Einen Platz wählen

page-join-heading = Wähle deinen Platz
page-join-return = Zurück an deinen Platz
page-join-waits = Die Plätze erscheinen hier, sobald der Spielleiter ein Spielerschiff in der Begegnung hat.
page-join-several = Ein Handy kann mehrere Plätze übernehmen.
page-join-taken = besetzt
page-join-real-dice = Ich würfle mit echten Würfeln
page-join-new-phone = Ist ein besetzter Platz deiner, nur auf einem anderen Handy? Der Spielleiter findet seinen Code unter „Plätze“.
page-join-sit = An Bord gehen

## Echte Würfel

page-roll-failing = Eine Summe, die scheitert, ohne Modifikatoren:
page-roll-succeeding = Oder such die Summe und tippe daneben auf den 1W6:
page-roll-tap-successes = Tippe an, wie viele Würfel 6 oder mehr zeigen.
page-roll-tap-face = Tippe an, was der Würfel zeigt.
page-roll-tap-total = Tippe die Summe der Würfel an, ohne Modifikatoren.
page-roll-tap-best = Tippe die Summe der besten zwei an, ohne Modifikatoren.
page-roll-tap-at-least-two = Tippe die Summe an, ohne Modifikatoren; jede 1 zählt als 2.
page-roll-tap-at-least-three = Tippe die Summe an, ohne Modifikatoren; jede 1 oder 2 zählt als 3.
page-roll-tap-worst = Tippe die Summe der schlechtesten zwei an, ohne Modifikatoren.
page-roll-faces = Oder gib das Ergebnis oder die Augenzahlen ein, etwa 3, 4
page-roll-enter = Eintragen
page-roll-for-me = Würfle für mich
page-roll-by = { $who } · echte Würfel
page-roll = Würfle { $dice }: { $purpose }
page-roll-then = Würfle { $dice }: { $purpose }, dazu 1W6 für { $then }
page-roll-needs = nötig: { $target }
page-roll-pair = { $total }, dann { $die }

## Das Logbuch

page-log = Logbuch
page-log-concealed = und was der Gegner beisteuert
page-log-secret = geheim
page-log-latest = Gerade eben
page-log-real-dice = { $dice }, echte Würfel
page-log-needing = nötig: { $target }

## Das Bild eines Kampfes


## Befehle

page-post-surrender = Das kann euch das Schiff kosten, und andere können vorher handeln, denn es gilt erst in eurem Zug. Trotzdem?
page-post-dials = Befehl anpassen
page-post-once = Nur dieses Mal, nicht die ganze Runde
page-post-auto = Die Taktik wählen lassen
page-post-change = Befehl ändern
page-post-withdraw = Zurücknehmen
page-post-same = Wie letzte Runde
page-post-optional = { $who } · freiwillig
page-post-more = Danach geht es weiter; noch offen: { $count }.
page-advice = Tipp
page-advice-hint = Geschätzte Chance, dass deine Partei ihr Ziel erreicht, wenn danach alle ihrer Taktik folgen:
page-post-barred = Gerade nicht möglich ({ $count })
page-post-react = { $who } · Reaktion
page-overrule = Trotzdem erlauben

## Die Seite des Spielleiters

page-referee-waits = Beginne einen unter „Vorbereiten“.
page-referee-log = Das ganze Logbuch herunterladen
page-reroll = Neu würfeln
page-reroll-hint = Die digitalen Würfel der letzten Eingabe werden noch einmal geworfen. Echte Würfel bleiben, wie sie eingetragen wurden
page-rerolled = Neu gewürfelt. Die neuen Würfel stehen im Logbuch.
page-referee-skip = Befehle wiederholen, bis etwas passiert
page-referee-to-campaign = Zwischen den Kämpfen
page-referee-to-prepare = Den nächsten vorbereiten
page-referee-done = Fertig
page-referee-reveal = Aufdecken
page-settings = Einstellungen
page-pace = Schiffe mit Taktik handeln
page-pace-auto = Sofort
page-pace-confirm = Auf dein Zeichen
page-pace-every = Pause bei jedem Schritt
page-conceal = Werte der Gegner
page-conceal-off = Offen
page-conceal-on = Verdeckt
page-advice-off = Aus
page-advice-on = An
page-referee-last = Zuletzt: { $last }

## Eingriffe

page-rulings = Eingriffe
page-rulings-events = Ereignisse
page-rulings-values = Werte
page-rulings-ships = Schiffe
page-rulings-story = Erzählung
page-rulings-no-winner = Niemand: unentschieden
page-rulings-submit = Anwenden

## Plätze

page-seats-code = Ein Code zum Scannen und Mitspielen
page-seats-replace-question = Der alte Link gilt dann nicht mehr. Ersetzen?
page-seats-heading = Hier kommen die Spieler an Bord
page-seats-local = Bisher erreicht nur dieser Computer den Tisch. Auch so geht alles: Du antwortest für alle oder öffnest Plätze in weiteren Tabs.
page-seats-new-tab = In einem neuen Tab Platz nehmen
page-seats-lan-off = Keine Handys mehr zulassen
page-seats-lan-on = Handys zulassen
page-seats-replace-code = Code ersetzen
page-seats-wifi = Die Handys müssen im selben WLAN sein. Wer dort einen Link hat, kann ihn auch benutzen.
page-seats-taken = Besetzte Plätze
page-seats-nobody = Noch ist niemand an Bord.
page-seats-connected =
    { $is_connected ->
        [yes] Verbunden
       *[no] Nicht verbunden: Die Seite ist zu, oder das Handy schläft
    }
page-seats-free = Platz freigeben
page-seats-free-question = Dieses Handy muss dann neu beitreten. Platz freigeben?
page-seats-move = Auf ein anderes Handy umziehen
page-seats-move-how = Öffne auf dem neuen Handy { $link }
page-seats-display = Die gemeinsame Anzeige
page-seats-display-about = Für einen Fernseher: Sie zeigt, was die Spieler sehen dürfen, und gibt keine Befehle.
page-seats-display-open = Anzeige öffnen
page-seats-display-replace = Link der Anzeige ersetzen
page-seats-own = Dein eigener Link
page-seats-own-about = Die Adresse dieser Seite ist der Schlüssel des Spielleiters. Hat ein Spieler sie gesehen, ersetze sie.
page-seats-own-replace = Meinen Link ersetzen
page-seats-scan = Scannt den Code oder öffnet { $link }

## Um jede Seite herum

page-stalled = Diese Seite ist nicht ganz geladen. Tippe hier, um sie neu zu laden.
page-offline = Verbinde neu … nichts geht verloren.
page-tabs = Seiten
page-theme = Zwischen dunkler und heller Darstellung wechseln
page-not-done = Nicht erledigt:
page-link-gone = Dieser Link gilt nicht mehr. Frag den Spielleiter nach dem Code.
page-unreachable = Der Tisch ist gerade nicht erreichbar. Versuch es noch einmal, wenn er wieder da ist.
page-no-number = das ist keine Zahl
page-language = Deutsch
page-title-battle = Kampf
page-title-prepare = Vorbereiten
page-title-campaign = Kampagne
page-title-seats = Plätze
page-title-station = Station
page-title-display = Anzeige

## Anfragen, die keine Seite öffnen oder nicht lesbar sind

page-welcome = Hardpoint
page-welcome-text = Öffne den Link, den der Tisch beim Start ausgegeben hat, oder scanne den Code des Spielleiters.
page-forbidden = Dieser Link öffnet das nicht
page-forbidden-text = Vielleicht wurde er ersetzt. Frag den Spielleiter noch einmal nach dem Code.
page-no-sheet = Diesen Schiffsbogen gibt es nicht
page-no-sheet-text = Hier ist kein Schiff, dessen Werte du sehen darfst.
page-bad-query = Die Parameter der Adresse sind nicht lesbar: { $reason }
page-no-command = das ist kein Kommando: { $reason }
page-request-too-large = die Anfrage ist größer als die erlaubten 64 KiB
page-file-too-large = { $file } ist größer als die erlaubten 16 MiB
page-unnamed-file = die Datei

## Kampagne

page-no-ships = Noch keine Schiffe
page-no-ships-text = Das Schiff der Spieler kommt mit seinem ersten Kampf in die Kampagne und behält von da an seine Schäden. Du kannst auch hier eines hinzufügen.
page-upkeep-log = Bisherige Instandhaltung
page-cancel = Abbrechen
page-hour = Stunde
page-wait = Zeit vergehen lassen
page-battle-logs = Logbuch und Bericht jedes Kampfs
page-unfinished = Unbeendete Kämpfe
page-resume = Fortsetzen
page-keep-battle = Stand des Kampfes behalten
page-keep-campaign = Stand der Kampagne behalten
page-add-ship = Schiff hinzufügen
page-add-ship-class = Standardschiff
page-add-ship-name = Name
page-add-ship-submit = Hinzufügen
page-add-ship-upload = Schiffsdatei oder Export hochladen
page-battle-count =
    { $count ->
        [one] { $count } Kampf
       *[other] { $count } Kämpfe
    }
page-battle-reached =
    { $is_current ->
        [yes] Kampf { $number }, in Runde { $round }, gerade auf dem Tisch
       *[no] Kampf { $number }, in Runde { $round }
    }
page-resume-battle = Kampf { $number } fortsetzen
page-undo-change = Rückgängig: { $change }

## Ein Schiff der Kampagne

page-ship-unreadable = Dieses Schiff ist nicht lesbar.
page-ship-remove = Entfernen
page-ship-remove-question = Dieses Schiff endgültig aus der Kampagne nehmen?
page-chore-submit = Ausführen
page-refit = Umbau
page-revisions = Frühere Stände ({ $count })
