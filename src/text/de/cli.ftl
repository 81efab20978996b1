### Die Kommandozeile. Ein Kampf im Terminal steht in play.ftl.

## --help

cli-help-hardpoint = Spielleiterhilfe und Simulator für Raumkämpfe in Mongoose Traveller 2e und SpacePirates
cli-help-first-steps =
    Beispiele:
      hardpoint serve         der Tisch im Browser
      hardpoint run raid      ein Kampf, erklärt
      hardpoint sim raid      ist er fair?
cli-help-example-calls =
    { $count ->
        [one] Beispiel:
       *[other] Beispiele:
    }
    { $calls }
cli-help-serve = Den Tisch im Browser starten: eine Seite für den Spielleiter und eine Station auf jedem Handy
cli-help-play = Einen Kampf im Terminal leiten oder über JSON-Zeilen steuern
cli-help-run = Einen Kampf ganz nach Taktik austragen und das erklärte Logbuch ausgeben
cli-help-log = Das Logbuch des letzten Kampfes einer Kampagne ausgeben
cli-help-sim = Einen Kampf viele Male austragen und sagen, ob er fair ist
cli-help-balance = Kleine Änderungen am Gegner finden, die die gewünschte Chance ergeben
cli-help-check = Ein Szenario prüfen und seine Schiffe zeigen, wie sie verstanden wurden
cli-help-lang = Die Sprache. Ohne Angabe die deines Systems; JSON und CSV sind dann englisch
cli-help-json = JSON ausgeben
cli-help-import = Einen Traveller-Werteblock, einen SpacePirates-Bogen oder ein Schiff aus Foundry mgt2e, Twodsix oder Callisto in eine Schiffsdatei umwandeln
cli-help-import-file = Die Datei, oder - für die Standardeingabe; das Format wird erkannt
cli-help-import-json = JSON statt TOML ausgeben
cli-help-ships = Die Standardschiffe auflisten oder eines als Schiffsdatei ausgeben
cli-help-ships-name = Ein Standardschiff oder ein Spiel
cli-help-rules = Eine Regel in unseren Worten ausgeben, mit ihrer Herkunft
cli-help-rules-id = Eine Kennung, ihr Anfang, ein Spiel oder Suchwörter
cli-help-campaign = Sich zwischen den Kämpfen um die Schiffe einer Kampagne kümmern
cli-help-examples = Die eingebauten Szenarien auflisten oder eines als Vorlage ausgeben
cli-help-examples-name = Das Beispiel, das ausgegeben wird
cli-help-schema = Ein JSON-Schema ausgeben: das der Szenariodateien, für einen Editor, oder das des Protokolls
cli-help-schema-of = Welches Schema
cli-help-completions = Ein Vervollständigungsskript für eine Shell ausgeben
cli-help-completions-shell = Die Shell
cli-help-source-scenario = Eine Szenariodatei oder der Name eines eingebauten Beispiels wie ambush oder raid
cli-help-source-campaign = Die Kampagne, aus der Schiffe mit `from_campaign` stammen
cli-help-source-set = Einen Wert ändern: Plodder.shield=2, distance=6, house_rules.no_dogfights=true
cli-help-source-tactic = Einer Partei eine Taktik geben: fight, flee, board, ace oder stand
cli-help-serve-file = Ein Szenario zum Beginnen oder eine Kampagne zum Fortsetzen; ohne Angabe deine Standardkampagne
cli-help-serve-save = Die Kampagne, in der ein Szenario gespielt wird; ohne Angabe deine Standardkampagne
cli-help-serve-port = Der Port; ohne Angabe der vom letzten Mal, und 0 wählt einen freien
cli-help-serve-lan = Handys in diesem Netz mitspielen lassen
cli-help-serve-public-url = Die äußere Adresse, wenn der Tisch hinter deinem eigenen Proxy oder Tunnel steht
cli-help-serve-no-open = Keinen Browser öffnen
cli-help-serve-seed = Der Startwert für die Würfel des ersten Kampfes; jeder weitere nimmt die nächste Zahl
cli-help-play-save = Den Kampf in dieser Kampagne speichern; sie wird bei Bedarf angelegt
cli-help-play-file = Ein Szenario oder Beispiel zum Beginnen oder eine Kampagne zum Fortsetzen
cli-help-play-seed = Der Startwert für die Würfel des Tisches; ohne Angabe ein neuer
cli-help-play-battle = Diesen Kampf einer Kampagne fortsetzen, ab 1 gezählt; `campaign history` listet sie auf
cli-help-play-keep = Welchen Stand der Schiffe die Kampagne behält, wenn sie sich seit diesem Kampf verändert haben
cli-help-play-encounter = Eine Begegnung beginnen, die in einer Kampagne vorbereitet ist
cli-help-play-json = Kommandos und Antworten als JSON-Zeilen lesen und schreiben
cli-help-verbose = Zu jeder Regel die Kennung nennen
cli-help-log-form-markdown = Markdown ausgeben
cli-help-seed = Der Startwert; ohne Angabe ein neuer
cli-help-run-run = Diesen Durchlauf einer Simulation mit demselben Startwert nachspielen
cli-help-run-save = Den Kampf dieser Kampagne hinzufügen; sie wird bei Bedarf angelegt
cli-help-run-map = Jede Runde die Hexkarte oder die Entfernungen zeigen
cli-help-campaign-file = Die Kampagnendatei
cli-help-log-battle = Ein früherer Kampf, ab 1 gezählt
cli-help-log-players = Die Geheimnisse des Spielleiters weglassen
cli-help-sampling-threads = Threads; ohne Angabe einer pro Kern. Das Ergebnis hängt nicht davon ab
cli-help-sim-runs = Wie viele Kämpfe
cli-help-sim-variant = Auch diese Variante austragen, mit denselben Startwerten; trenne mehrere Änderungen mit ;
cli-help-sim-compare = Das unveränderte Szenario neben dem zeigen, das --set und --tactic ergeben
cli-help-sim-sweep = Für jeden Wert austragen: KEY=1..6, KEY=40..120:20 oder KEY=short,long
cli-help-sim-csv = CSV ausgeben
cli-help-sim-bom = Die CSV-Datei mit einer Byte-Order-Mark beginnen, die Excel für Umlaute braucht
cli-help-sim-html = Zusätzlich eine Seite mit Diagrammen in diese Datei schreiben
cli-help-balance-chance = Wie oft die Partei ihr Ziel erreichen soll, in Prozent
cli-help-balance-side = Die Partei; ohne Angabe die der Spieler
cli-help-balance-aim = Die Partei an diesem Ziel statt an ihrem eigenen messen: win, escape oder capture
cli-help-balance-within = Wie viele Prozentpunkte Abweichung in Ordnung sind
cli-help-balance-runs = Mit wie vielen Kämpfen jeder Vorschlag bestätigt wird
cli-help-balance-full = Jeden Vorschlag als ganzes Szenario ausgeben, nicht nur die geänderten Schlüssel
cli-help-campaign-show = Die Schiffe in ihrem jetzigen Zustand zeigen
cli-help-campaign-show-ship = Nur dieses Schiff
cli-help-campaign-add = Ein Schiff hinzufügen; die Kampagne wird bei Bedarf angelegt
cli-help-campaign-add-from = Ein Standardschiff, eine Schiffsdatei, der Export eines anderen Programms oder ein Szenario
cli-help-campaign-add-ship = Welches Schiff eines Szenarios; ohne Angabe die der Spieler
cli-help-campaign-add-name = Der Name, den es bekommt
cli-help-campaign-set = Einen beliebigen Wert eines Schiffs über seinen Szenario-Schlüssel setzen
cli-help-ship = Das Schiff
cli-help-campaign-set-key = Ein Szenario-Schlüssel oder ein Pfad darin
cli-help-campaign-set-value = Der neue Wert
cli-help-campaign-remove = Ein Schiff aus der Kampagne nehmen
cli-help-campaign-undo = Die letzte Instandhaltung, den letzten Umbau oder den letzten von Hand gesetzten Wert zurücknehmen
cli-help-campaign-history = Ausgeben, was zwischen den Kämpfen geschah, und Kämpfe und vorbereitete Begegnungen auflisten
cli-help-campaign-history-ship = Stattdessen die früheren Stände dieses Schiffs auflisten
cli-help-chore-of-game = { $game }: { $about }
cli-help-chore-real = Wurf für Wurf nach echten Würfeln fragen
cli-help-chore-roll = Ein Wurf mit echten Würfeln: Augenzahlen, Summe oder Erfolge; für weitere Würfe wiederholen
cli-help-chore-seed = Der Startwert für unsere Würfel
cli-help-odds = Die genauen Chancen einer Aktion
cli-help-odds-json = JSON ausgeben, mit exakten Brüchen

## Fehler und Warnungen

cli-label-error = Fehler
cli-label-warning = Warnung
cli-cannot-print = die Ausgabe lässt sich nicht schreiben: { $error }
cli-cannot-read-input = die Eingabe lässt sich nicht lesen: { $error }
cli-cannot-write-file = { $file } lässt sich nicht schreiben: { $error }

## Szenarien und Schiffe

cli-no-such-scenario = „{ $typed }“ ist weder eine Datei noch ein Beispiel; { $hint }
cli-tactic-form = --tactic hat die Form PARTEI=NAME, etwa Pirates=fight, nicht „{ $typed }“
cli-check-heading =
    { $title }: { $ships ->
        [one] { $ships } Schiff
       *[other] { $ships } Schiffe
    }, { $sides ->
        [one] { $sides } Partei
       *[other] { $sides } Parteien
    }
cli-check-ship =
    { $players ->
        [yes] { $ship } ({ $side }, { $tactic }, Spieler)
       *[no] { $ship } ({ $side }, { $tactic })
    }
cli-check-defaulted = Mit Standardwert: { $keys }
cli-ships-how-to-use = Du verwendest eines mit `class = "NAME"`; `hardpoint ships NAME` gibt es ganz aus.

## Regeln

cli-rules-span = { $first } bis { $last }
cli-rules-standing = Herkunft: { $standing }
cli-rules-legend = [Kern] steht im Buch; [belegt] stützt sich auf öffentliche Quellen; [Auslegung] stammt von uns. Die Regeln von Traveller sind englisch und tragen englische Marken.

## odds

cli-odds-damage = Schaden
cli-odds-chance = Chance

## Lange Arbeit

cli-progress-of-total = { $bar } { $done }/{ $total } Kämpfe, noch { $time } (Strg+C bricht ab)
cli-progress-open = { $spinner } { $done } Kämpfe
cli-progress-estimate =
    Das dauert etwa { $minutes ->
        [0] { $seconds } Sekunden
        [one] eine Minute
       *[other] { $minutes } Minuten
    }. Strg+C bricht ab und wertet die bisherigen Kämpfe aus.
cli-progress-failed = die Simulation ist fehlgeschlagen

## sim

cli-sim-would-overwrite = { $file } ist eine Kampagne oder das Szenario selbst und bleibt unverändert
cli-sim-stopped =
    vorzeitig abgebrochen; das sind die Ergebnisse { $runs ->
        [one] des ersten Kampfes
       *[other] der ersten { $runs } Kämpfe
    }
cli-sim-method =
    { $runs ->
        [one] { $runs } Kampf
       *[other] { $runs } Kämpfe
    }, Startwert { $seed }; ± ist das 95-%-Intervall.
    Angenommene Taktiken: { $tactics }.
cli-sim-replay =
    { $named_runs } So spielst du einen nach:
    {"  "}hardpoint run { $arguments } --seed { $seed } --run { $run }
cli-sim-variant-verdict = { $variant }: { $verdict }
cli-sim-same-seeds = Jeweils mit denselben Startwerten: { $method }
cli-sim-side = Partei
cli-sim-aim = Ziel
cli-sim-reaches-aim = Erreicht es
cli-sim-holds-field = Siegt
cli-sim-ship = Schiff
cli-sim-by-misjump = Durch Fehlsprung
cli-sim-on-average = Im Schnitt
cli-sim-variant = Variante

## balance

cli-balance-chance-form = --chance liegt zwischen 0 und 100 Prozent, nicht bei „{ $typed }“
cli-balance-heading = Unverändert: { $success } in { $share } der Kämpfe. Gewünscht: { $wanted } %, plus/minus { $within }.
cli-balance-met-already = Das erfüllt das Szenario schon, es muss sich also nichts ändern.
cli-balance-none-found =
    Keine kleine Änderung schafft das: { $tried ->
        [one] { $tried } wurde probiert
       *[other] { $tried } wurden probiert
    }, mit bis zu drei Schritten zugleich.
cli-balance-nearest = Am nächsten kam:
cli-balance-suggestion = # { $number }. { $changes }: { $share }
cli-balance-confirmed = Jeder Vorschlag ist mit { $runs } Kämpfen bestätigt, deren Startwerte in der Suche nicht vorkamen. Startwert { $seed }.

## serve

cli-serve-no-home = es gibt keinen Benutzerordner für eine Kampagne; nenne mit --save eine Datei
cli-serve-cannot-make-folder = { $folder } lässt sich nicht anlegen: { $error }
cli-serve-two-campaigns = das sind zwei Kampagnen; gib eine an, oder ein Szenario mit --save
cli-serve-still-under-way = Dieser Kampf läuft noch und geht weiter. Neu beginnen kannst du ihn unter „Vorbereiten“.
cli-serve-saved = Alles wird laufend in { $file } gespeichert. Strg+C beendet den Tisch.

## campaign

cli-campaign-added = { $ship } ist hinzugefügt. Ein Szenario holt das Schiff mit: from_campaign = "{ $ship }"
cli-campaign-removed = { $ship } ist entfernt.
cli-campaign-summary =
    Stunde { $hour }; { $ships ->
        [one] { $ships } Schiff
       *[other] { $ships } Schiffe
    }; { $battles ->
        [one] { $battles } Kampf
       *[other] { $battles } Kämpfe
    }{ $under_way ->
        [yes] , der letzte läuft noch.
       *[no] .
    }
cli-campaign-ship = { $ship } ({ $game })
cli-chore-roll-missing = ein weiteres --roll fehlt ({ $roll }); nichts wurde geändert
cli-chore-roll-wanted = Würfle: { $roll }. Gib die Augenzahlen, die Summe oder die Erfolge ein; bei einer leeren Zeile würfeln wir.
cli-chore-no-dice = die Würfel wurden nicht eingegeben; nichts wurde geändert

## campaign history

cli-history-battles = Kämpfe
cli-history-no-battles = Es gab noch keinen Kampf.
cli-history-over =
    { $round ->
        [0] vor der ersten Runde beendet
       *[other] in Runde { $round } beendet
    }
cli-history-unfinished =
    { $round ->
        [0] unbeendet, vor der ersten Runde
       *[other] unbeendet, in Runde { $round }
    }
cli-history-encounters = Vorbereitete Begegnungen
cli-history-undo =
    Die letzte Änderung zwischen den Kämpfen: { $change }
    So nimmst du sie zurück: hardpoint campaign undo { $file }
cli-history-nothing-to-undo = Es gibt keine Instandhaltung, keinen Umbau und keinen von Hand gesetzten Wert zum Zurücknehmen.

## Die Wörter des Argument-Parsers

cli-parser-usage = Aufruf:
cli-parser-commands = Kommandos
cli-parser-arguments = Argumente
cli-parser-options = Optionen
cli-parser-help = Die Hilfe ausgeben
cli-parser-help-command = Diese Hilfe oder die eines Kommandos ausgeben
cli-parser-version = Die Version ausgeben
cli-parser-default = [ohne Angabe: { $value }]
cli-parser-values = [möglich: { $values }]
cli-parser-try-help = { $complaint } (mehr dazu mit --help)
cli-parser-no-such-command = ein Kommando „{ $typed }“ gibt es nicht
cli-parser-unexpected = „{ $argument }“ passt hier nicht
cli-parser-missing = es fehlt: { $argument }
cli-parser-conflict = { $argument } geht nicht zusammen mit { $other }
cli-parser-twice = { $argument } darf nur einmal vorkommen
cli-parser-bad-value = { $argument } kann nicht „{ $typed }“ sein
cli-parser-no-value = { $argument } braucht einen Wert
