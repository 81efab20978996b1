### Die Kampagnendatei, ihre Schiffe, und was zwischen den Kämpfen geschieht.

## Die Datei

campaign-unnamed = die Kampagne
campaign-in-use = { $file } ist in einem anderen Hardpoint geöffnet; beende das zuerst
campaign-cannot-write-beside = neben { $file } lässt sich nichts schreiben: { $why }
campaign-cannot-read = { $file } lässt sich nicht lesen: { $why }
campaign-cannot-open = { $file } lässt sich nicht öffnen: { $why }
campaign-cannot-save = { $file } lässt sich nicht speichern: { $why }
campaign-input-not-saved = { $file } lässt sich nicht speichern: { $why }. Diese Eingabe wurde nicht übernommen, alles davor ist sicher
campaign-disk-full = der Datenträger ist voll
campaign-busy = ein anderes Programm benutzt die Datei
campaign-exists = { $file } gibt es schon und bleibt unverändert; wähle einen neuen Namen
campaign-foreign = { $file } ist keine Hardpoint-Kampagne und bleibt unverändert
campaign-empty = { $file } ist leer und keine Kampagne
campaign-newer = { $file } hat Format { $format } und stammt aus einem neueren Hardpoint; dieses liest Format { $ours } und lässt die Datei unverändert
campaign-migrated = { $file } hat jetzt Format { $format }, das ein älteres Hardpoint nicht öffnen kann. Die bisherige Datei liegt daneben, als { $copy }.

## Beschädigungen

campaign-damaged = { $file } ist beschädigt und bleibt unverändert: { $why }
campaign-checksum = die Prüfsumme eines Eintrags stimmt nicht
campaign-battle-heading = der Kopf eines Kampfes ist nicht lesbar
campaign-journal-gap = ein Journal hat eine Lücke
campaign-state-misfit = der Stand eines Kampfes passt nicht zu seinen Schiffen

## Kämpfe

campaign-no-such-battle =
    { $count ->
        [0] in dieser Kampagne gab es noch keinen Kampf
       *[other] diese Kampagne hat die Kämpfe 1 bis { $count }
    }
campaign-no-battle = in dieser Kampagne gab es noch keinen Kampf; beginne einen mit einem Szenario
campaign-battle-left = Kampf { $number } dieser Kampagne war nicht zu Ende; er bleibt erhalten und lässt sich fortsetzen
campaign-ship-not-linked = { $ship } bleibt in der Kampagne unverändert; um mit diesem Schiff zu kämpfen, gib ihm `from_campaign = "{ $ship }"`
campaign-battle-ended = Kampf { $number } ist zu Ende und lässt sich nicht fortsetzen; sein Logbuch kannst du weiter lesen
campaign-resume-choose =
    { $ships } { $count ->
        [one] hat
       *[other] haben
    } sich in der Kampagne verändert, seit Kampf { $number } unterbrochen wurde. Welcher Stand soll bleiben: der des Kampfes, womit alles Spätere verfällt, oder der der Kampagne, den dieser Kampf dann nicht mehr berührt?
campaign-resume-kept-battle = { $ship } hat in der Kampagne jetzt den Stand aus diesem Kampf
campaign-resume-kept-campaign = { $ship } bleibt in der Kampagne unverändert, was auch immer in diesem Kampf geschieht

## Schiffe

campaign-what-ship = Schiff der Kampagne
campaign-several-ships = das sind mehrere Schiffe, und sie können nicht gleich heißen; sag, welches du meinst
campaign-ship-exists = die Kampagne hat schon ein Schiff namens { $ship }; es bleibt unverändert
campaign-name-fixed = Szenarien finden ein Schiff der Kampagne über seinen Namen, darum lässt er sich nicht ändern
campaign-ship-in-battle = { $ship } steckt in Kampf { $number }, der noch nicht zu Ende ist; spiel ihn aus oder beende ihn per Eingriff
campaign-revision-battle = Kampf { $number }: { $title }
campaign-revision-change = Stunde { $hour }: { $change }
campaign-revision-migrated = Wie ein älteres Hardpoint es hinterlassen hat

## Arbeiten

campaign-no-such-chore = { $ship } ist ein Schiff aus { $game }, und dort gibt es kein `{ $chore }`; { $hint }
campaign-roll-refused = { $purpose }: { $why }
campaign-too-many-rolls = das sind mehr Würfe als nötig; nichts wurde geändert
campaign-time-passes =
    { $hours ->
        [one] { $hours } Stunde vergeht
       *[other] { $hours } Stunden vergehen
    }; die Uhr der Kampagne steht auf Stunde { $now }.

## Eine Änderung, wie „Rückgängig“ und die früheren Stände sie nennen

campaign-change-added = { $ships } hinzugefügt
campaign-change-removed = { $ship } entfernt
campaign-change-chore = { $chore } für { $ship }
campaign-change-wait =
    { $hours ->
        [one] { $hours } Stunde gewartet
       *[other] { $hours } Stunden gewartet
    }

## Rückgängig

campaign-undone = Rückgängig gemacht: { $change }.
campaign-nothing-to-undo = zwischen den Kämpfen ist nichts geschehen, was sich rückgängig machen ließe
campaign-moved-on = in der Kampagne ist inzwischen etwas passiert; nichts wurde geändert
campaign-change-too-old = die letzte Änderung stammt von einem älteren Hardpoint, das den Stand davor nicht aufbewahrt hat
campaign-fought-since = die letzte Änderung ({ $change }) lässt sich nicht rückgängig machen, weil { $ship } seither gekämpft hat
