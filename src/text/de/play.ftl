### `hardpoint play`: ein Kampf im Terminal. Was in Backticks steht, wird eingetippt und bleibt englisch.

## Öffnen und Verlassen

play-resumes-as-it-was = eine Kampagne geht genau so weiter, wie sie war, also gelten --save, --seed, --set und --tactic nicht; nimm einen Eingriff
play-needs-campaign = --battle und --encounter wählen aus einer Kampagne, und { $file } ist keine
play-encounter-as-prepared = eine Begegnung beginnt in ihrer Kampagne so, wie sie vorbereitet wurde, also gelten --save, --campaign, --set und --tactic nicht
play-keep-by-flag = { $question } Antworte mit --keep battle oder --keep campaign; nichts wurde geändert
play-keep-by-typing = Gib `battle` (Kampf) oder `campaign` (Kampagne) ein; eine leere Zeile ändert nichts.
play-keep-unanswered = keines von beiden wurde gewählt; nichts wurde geändert
play-still-under-way = Dieser Kampf läuft noch und geht weiter. Um ihn neu zu beginnen, beende ihn erst mit `end`.
play-recap = { $title }: was bisher geschah
play-kept = Jede Eingabe wird in { $file } gespeichert. `help` zeigt die Kommandos.
play-not-kept = Dieser Kampf wird nicht gespeichert: `save DATEI` ändert das. `help` zeigt die Kommandos.
play-now-kept = Ab jetzt wird jede Eingabe in { $file } gespeichert.
play-quit-unkept = Dieser Kampf wird nicht gespeichert. `save DATEI` bewahrt ihn auf, ein zweites `quit` verwirft ihn.
play-saved = Gespeichert. Weiter geht es mit: hardpoint play { $file }
play-interrupted = `quit` oder Strg+D beendet das Programm.
play-cannot-read-terminal = das Terminal lässt sich nicht lesen: { $error }

## Die Schiffe

play-ship = { $ship } ({ $side }, { $fate })
play-by-hand = von Hand
play-by-tactic = nach Taktik
play-real-dice = echte Würfel
play-modifier = Modifikator: { $modifier }

## Worauf der Tisch wartet

play-referee = Spielleiter
play-over = Der Kampf ist vorbei. { $outcome }.
play-after-the-end = `play-on` spielt weiter, `undo` nimmt die letzte Eingabe zurück, `quit` beendet das Programm.
play-decision = `fight-on { $ship }` übergeht den Kapitän.
play-step-of-round = Runde { $round }, { $step }
play-turn-of-step = { $step }, Zug von { $ship }
play-waiting = { $when }. Warten auf { $whom }.
play-roll =
    { $roller } würfelt: { $roll }.
    { $pool ->
        [yes] Gib die Augenzahlen oder die Zahl der Erfolge ein; mit `auto` würfelt der Tisch.
       *[no] Gib die Augenzahlen oder ihre Summe ein, ohne Modifikatoren; mit `auto` würfelt der Tisch.
    }
play-opening-rolled = Die Würfe zum Auftakt hat der Tisch schon gemacht. `reroll` wiederholt sie und fragt nach echten Würfeln.
play-held = `next` oder eine leere Zeile lässt die Schiffe mit Taktik handeln; `options SCHIFF` zeigt, wie du eingreifen kannst.
play-other-posts = Außerdem in diesem Schritt, in beliebiger Reihenfolge: { $posts }.
play-optional-posts = Wer mag, vor dem letzten Befehl: { $posts }.
play-more-posts = { $count } weitere
play-other-post = { $who } ({ $order })

## Was ein Posten tun kann

play-post = { $who }: { $title }
play-grouped = { $group }: { $count } weitere, etwa { $key }
play-barred = Nicht möglich: { $key } ({ $reason })
play-more-barred =
    { $count ->
        [one] { $count } weiterer Befehl ist nicht möglich; `options` sagt, warum
       *[other] { $count } weitere Befehle sind nicht möglich; `options` sagt, warum
    }
play-recurs = Die Antwort gilt für diese Runde; mit `once` nur für dieses eine Mal.
play-same = `same`: { $order }
play-dial = { $typed } ({ $label })
play-dials = { $options }: { $dials }
play-dials-of-all = Zusätze
play-dials-of-few = Zusätze zu { $keys }
play-dials-of-many = Zusätze zu { $key } und { $count } weiteren
play-advice = Geschätzte Chance, dass deine Partei ihr Ziel erreicht, wenn danach alle ihrer Taktik folgen:

## Eine abgelehnte Zeile

play-line-too-long = die Zeile ist länger als die erlaubten 64 KiB
play-open-quote = ein Anführungszeichen wird nicht geschlossen
play-takes-number = `{ $command }` erwartet eine Zahl, nicht „{ $typed }“
play-which-rule = sag, welche Regel: rules S-FUNC-5
play-which-file = sag, wohin: save unsere.campaign
play-no-such-post = niemand mit diesem Namen hat in diesem Schritt einen solchen Posten offen
play-no-such-setting = `{ $command }` kann nicht „{ $typed }“ sein; { $hint }
play-cannot-hail = gerade kann niemand funken; ein Schiff kann es in jedem Schritt, bis es am Zug war
play-namesakes = auf mehreren Schiffen heißt jemand so; nenne zuerst das Schiff
play-usage = so geht es: { $command } { $arguments }
play-nobody = „{ $typed }“ ist kein Schiff und niemand mit einem offenen Posten; { $hint }
play-dice-awaited = der Tisch wartet auf die Würfel von { $roller }; gib sie ein, oder `auto`
play-no-orders-after-the-end = der Kampf ist vorbei; `undo` nimmt die letzte Eingabe zurück
play-no-question = gerade ist kein Befehl gefragt; `next` macht weiter, und mit einem Namen vorneweg änderst du den Befehl dieser Person
play-no-post = dort hat gerade niemand einen Befehl zu geben; `help` zeigt die Kommandos
play-which-order = sag, welcher Befehl, mit Nummer oder Schlüssel: { $keys }
play-no-such-number = zur Wahl stehen 1 bis { $count }
play-person-has-no-post = { $person } hat gerade keinen Befehl zu geben
play-ambiguous-order = „{ $typed }“ kann { $keys } sein
play-no-such-order = „{ $typed }“ ist hier weder Befehl noch Kommando; { $hint }
play-hint-options = jetzt möglich: { $keys }

## help

play-help-all =
    { $commands }

    Eingriffe; jeder steht im Logbuch und lässt sich zurücknehmen:
    { $rulings }

    Namen darfst du kleinschreiben, und ein Bindestrich steht für ein Leerzeichen: schütze-1. Tab vervollständigt.
play-help-command = { $usage }: { $about }
play-help-ruling =
    { $about }. Gib die Werte in dieser Reihenfolge an, oder als SCHLÜSSEL=WERT.
    { $fields }
    Beispiel: { $ruling } { $example }
play-help-needed = nötig
play-help-order = einen Befehl geben; Person, Posten oder Schiff vorneweg sagt, für wen
play-help-auto = die Taktik diesen Befehl wählen oder den Tisch diese Würfel werfen lassen
play-help-same = die Befehle der letzten Runde wiederholen
play-help-next = die Schiffe mit Taktik in diesem Schritt handeln lassen
play-help-skip = alle Befehle wiederholen, bis etwas passiert
play-help-options = alle Befehle, und warum manche nicht möglich sind
play-help-advice = die besten Befehle, per Simulation
play-help-hail = wie man eine Kapitulation fordert oder anbietet
play-help-withdraw = einen noch nicht ausgeführten Befehl zurücknehmen
play-help-status = alle Schiffe und die Karte, oder ein Schiff ausführlich
play-help-undo = die letzte Eingabe zurücknehmen, oder die letzten N
play-help-redo = Zurückgenommenes wiederholen
play-help-reroll = die letzte Eingabe oder den Auftakt mit neuen Würfeln spielen
play-help-hand = ein Schiff oder eine Person der Taktik übergeben
play-help-take = ein Schiff oder eine Person wieder von Hand führen
play-help-dice = wessen Würfel ein Schiff oder eine Person wirft
play-help-standing = einen Dauerbefehl geben
play-help-pace = wann der Tisch auf `next` wartet
play-help-conceal = die Werte der Gegner vor den Spielern verdecken
play-help-log = die letzten Zeilen des Logbuchs
play-help-report = der Gefechtsbericht, nach jetzigem Stand
play-help-rules = eine Regel und ihre Herkunft
play-help-save = diesen Kampf in einer neuen Kampagnendatei speichern
play-help-help = diese Liste, oder die Schlüssel eines Eingriffs
play-help-quit = beenden; von einem gespeicherten Kampf geht nichts verloren
play-placeholder =
    { $word ->
        [SHIP] SCHIFF
        [WHO] WER
        [DIAL] ZUSATZ
        [REACTION] REAKTION
        [FILE] DATEI
        [RULING] ENTSCHEID
        [CLASS] TYP
        [SIDE] PARTEI
       *[other] { $word }
    }
