### Die eine Seite: Hardpoint im Browser, ohne Programm dahinter.

## Start

browser-starting = Startet …
browser-no-script = Diese Seite braucht JavaScript, und das ist abgeschaltet.
browser-unsupported = Hardpoint kann in diesem Browser nicht starten
browser-unsupported-text = Nötig ist mindestens Chrome oder Edge 111, Firefox 121 oder Safari 16.4, mit eingeschaltetem WebAssembly.
browser-unreadable = Die gespeicherte Kampagne lässt sich nicht öffnen
browser-unreadable-text = Sie bleibt, wie sie ist. Du kannst sie herunterladen und daneben eine neue Kampagne beginnen.
browser-begin-anew = Neue Kampagne beginnen

## Speicher

browser-unsaved = Nicht gespeichert.
browser-storage-refused = Dieser Browser lässt die Seite nichts speichern. Du kannst weiterspielen, aber lade die Kampagne herunter, bevor du den Tab schließt.
browser-storage-full = Der Speicher dieses Browsers ist voll. Du kannst weiterspielen, aber lade die Kampagne herunter, bevor du den Tab schließt.
browser-download = Kampagne herunterladen
browser-dismiss = Schließen

## Andere Tabs und Fenster

browser-elsewhere = Die Kampagne ist in einem anderen Tab geöffnet
browser-elsewhere-text = Spielen kann sie immer nur ein Tab. Du kannst diesen schließen oder die Kampagne mit ihrem jetzigen Stand hierher zurückholen.
browser-use-here = Hier spielen
browser-no-referee = Warten auf den Spielleiter
browser-no-referee-text = Die Anzeige zeigt den Kampf, sobald Hardpoint in einem anderen Fenster dieses Browsers geöffnet ist.
browser-open-referee = Ansicht des Spielleiters öffnen

## Simulation

browser-simulating = Simulation läuft …
browser-stop = Abbrechen
browser-stopped = Die Simulation wurde abgebrochen.

## Plätze

browser-phones-heading = Handys brauchen das Programm Hardpoint
browser-phones-why = Diese Seite läuft nur in deinem Browser, und kein anderes Gerät erreicht sie. Hier gibst du alle Befehle unter „Kampf“, und die Spieler verfolgen ihn auf der Anzeige.
browser-phones-how = Damit alle ihre Station am Handy bedienen können:
browser-phones-download = Lade deine Kampagne herunter.
browser-phones-start = Starte das Programm Hardpoint und öffne die Datei dort unter „Kampagne“.
browser-phones-scan = Unter „Plätze“ zeigt es einen Code zum Scannen. Ein Kampf geht dort weiter, wo er steht.
browser-display-heading = Die Anzeige
browser-display-about = Sie zeigt den Kampf so, wie die Spieler ihn sehen dürfen, in einem zweiten Fenster. Zieh es auf den Fernseher und schalte auf Vollbild. Dieser Tab muss geöffnet bleiben.
browser-display-open = Anzeige öffnen

## Eine Begegnung als Link

browser-link-heading = Als Link teilen
browser-link-label = Ein Link zu dieser Begegnung
browser-link-copy = Kopieren
browser-link-copied = Kopiert
browser-link-about = Der Link enthält die ganze Begegnung, auch verborgene Schiffe, und sonst nichts aus deiner Kampagne.
browser-link-local = Er nennt eine Datei auf diesem Computer. Andere fügen ihn deshalb unten ein, in ihrer eigenen Kopie der Seite.
browser-link-too-large = Diese Begegnung ist zu groß für einen Link. Lade sie als Datei herunter.
browser-link-paste = Ein Link, den du bekommen hast
browser-link-open = Öffnen
browser-link-file = der Link
browser-link-damaged = dieser Link enthält keine Begegnung oder wurde abgeschnitten; lass ihn dir noch einmal schicken, oder die Begegnung als Datei
browser-link-limit = dieser Link enthält mehr als { $limit } KiB und wurde nicht geöffnet; lass dir die Begegnung als Datei schicken
browser-link-added = „{ $title }“ steht jetzt bei deinen Begegnungen. An deinen eigenen hat sich nichts geändert.
browser-link-known = „{ $title }“ hast du schon, und es ist geöffnet.
