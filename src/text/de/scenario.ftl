### Szenarien, Schiffsdateien und Dateien anderer Programme lesen.

## Hilfe zu den Schlüsseln jedes Spiels

scenario-field-rules = Das Spiel: traveller oder spacepirates.
scenario-field-title = Ein Name für die Begegnung.
scenario-field-round-limit = Nach dieser Runde endet der Kampf unentschieden.
scenario-field-ship = Die Schiffe.
scenario-field-name = Der Name des Schiffs.
scenario-field-side = Seine Partei. Jede Partei ist allen anderen feind.
scenario-field-class = Ein Standardschiff oder der Pfad einer Schiffsdatei. Schlüssel daneben haben Vorrang.
scenario-field-count = Wie viele solcher Schiffe; sie werden nummeriert.
scenario-field-players = Ob Spielercharaktere die Crew stellen.
scenario-field-tactic = Wie es geführt wird, wenn niemand die Befehle gibt.
scenario-field-aim = Beim ersten Schiff einer Partei: was als Erfolg zählt.
scenario-field-withdraw-at = Es flieht, wenn nur noch so viel Prozent von ihm übrig sind.
scenario-field-morale = Wie viel sein Kapitän einsteckt, bevor er abdreht oder sich ergibt.
scenario-field-surrender-at = Kommt es nicht weg, ergibt es sich, wenn nur noch so viel Prozent von ihm übrig sind.
scenario-field-quarter = Ob seine Partei Pardon gibt. Das erste Schiff der Partei entscheidet.
scenario-field-arrives = Es kommt zu Beginn dieser Runde dazu.
scenario-field-hidden = Es ist geheim und bleibt dem Kampf fern, bis der Spielleiter es aufdeckt.
scenario-field-from-campaign = Übernimmt dieses Schiff so, wie es in der Kampagne steht.
scenario-field-stand-in = Die Schlüssel des Schiffs, das kämpft, wenn keine Kampagne das genannte hat.
scenario-field-verb-ship = Das Schiff.
scenario-field-hours = Wie viele Stunden.
scenario-verb-wait = Stunden vergehen lassen
scenario-schema-title = Hardpoint-Szenario

## Namen für Namenloses

scenario-default-title = Namenloser Kampf
scenario-default-ship-name = Schiff { $number }
scenario-default-file-name = das Szenario

## Probleme

scenario-problem-at = { $file }:{ $line }: { $message }
scenario-more-problems = es gibt noch mehr; behebe erst diese

## Dateien

scenario-file-unreadable = { $file } lässt sich nicht lesen: { $cause }
scenario-file-too-large = { $file } ist größer als die erlaubten { $mebibytes } MiB
scenario-file-not-text = { $file } ist keine Textdatei: Speichere sie als reinen Text in UTF-8
scenario-file-encoding-guessed = { $file } ist kein UTF-8 und wurde als { $encoding } gelesen: Prüfe Namen mit Umlauten
scenario-file-straightened = { $file } hat typografische Anführungszeichen, geschützte Leerzeichen oder breite Zeichen in der Syntax; sie wurden als einfache gelesen
scenario-file-too-many-values = { $file } enthält mehr als die erlaubten { $limit } Werte
scenario-file-too-many-records = { $file } enthält mehr als die erlaubten { $limit } Datensätze
scenario-file-is-database = { $file } ist eine Kampagne oder eine andere Datenbank, kein Szenario; `hardpoint play` setzt eine Kampagne fort
scenario-file-is-json = { $file } ist JSON, ein Szenario aber TOML; `hardpoint import` wandelt das Schiff eines anderen Programms um
scenario-toml-invalid = kein gültiges TOML: { $cause }
scenario-toml-too-deep = kein gültiges TOML: tiefer verschachtelt als die erlaubten { $limit } Ebenen
scenario-toml-fence = kein gültiges TOML: Diese Zeile begrenzt einen Markdown-Codeblock; lösche sie
scenario-json-invalid = { $file } ist kein gültiges JSON: { $cause }
scenario-json-too-deep = { $file } ist tiefer verschachtelt als die erlaubten { $limit } Ebenen

## Tabellen und Schlüssel

scenario-what-scenario = ein Szenario
scenario-what-ship = ein Schiff
scenario-what-ship-file = eine Schiffsdatei
scenario-not-a-table = { $what } muss eine Tabelle mit Schlüsseln sein, nicht { $value }
scenario-key-unknown = { $what } hat keinen Schlüssel `{ $key }`; { $hint }
scenario-key-missing = { $what } braucht `{ $key }`: { $help }
scenario-key-twice = `{ $typed }` gibt `{ $key }` ein zweites Mal an; behalte nur eines
scenario-word-key-unknown = einen Schlüssel `{ $key }` gibt es hier nicht; { $hint }
scenario-word-too-many = `{ $word }` ist ein Wort zu viel; setz einen Namen mit Leerzeichen in Anführungszeichen

## Werte

scenario-value-text = „{ $text }“
scenario-value-list = eine Liste
scenario-value-table = eine Tabelle
scenario-not-a-number = `{ $key }` muss eine ganze Zahl sein, nicht { $value }; { $hint }
scenario-hint-round = runde sie
scenario-number-too-low = `{ $key }` ist { $value }, muss aber mindestens { $least } sein
scenario-number-too-high = `{ $key }` ist { $value }, darf aber höchstens { $most } sein
scenario-not-a-flag = `{ $key }` muss true oder false sein, nicht { $value }
scenario-not-a-choice = `{ $key }` kann nicht { $value } sein; { $hint }
scenario-not-text = `{ $key }` muss Text in Anführungszeichen sein, nicht { $value }
scenario-text-empty = `{ $key }` ist leer
scenario-text-too-long = `{ $key }` ist länger als die erlaubten { $limit } Zeichen
scenario-text-control-characters = `{ $key }` enthält Steuerzeichen; sie wurden ersetzt
scenario-list-too-long = `{ $key }` hat { $count } Einträge, erlaubt sind { $limit }

## Spiele, Beispiele und Schiffe

scenario-game-missing = ein Szenario muss ganz oben sein Spiel nennen: rules = "traveller" oder rules = "spacepirates"
scenario-game-not-text = `rules` muss Text in Anführungszeichen sein
scenario-game-unknown = ein Spiel „{ $typed }“ gibt es nicht; { $hint }
scenario-example-unknown = ein Beispiel „{ $typed }“ gibt es nicht; { $hint }
scenario-stock-unknown = ein Standardschiff „{ $typed }“ gibt es nicht; { $hint }
scenario-no-ships = ein Szenario braucht mindestens ein [[ship]]
scenario-too-many-ships = das wären mehr als die { $limit } Schiffe, die in einen Kampf passen
scenario-ship-name-twice = zwei Schiffe heißen { $name }; gib jedem einen eigenen Namen oder nimm `count`
scenario-one-side = es gibt nur eine Partei, also ist der Kampf vorbei, bevor er beginnt
scenario-enemies-hidden = alle Gegner sind verborgen, also kämpft niemand, bis der Spielleiter einen aufdeckt
scenario-ship-caution = { $ship }: { $caution }

## Typen und Schiffe der Kampagne

scenario-what-campaign-ship = Schiff der Kampagne
scenario-what-ship-in-file = Schiff in { $file }
scenario-needs-campaign = `from_campaign` braucht eine Kampagne: Ergänze --campaign DATEI
scenario-stand-in-used = keine Kampagne hier hat { $ship }, also gelten die Werte aus der Datei
scenario-campaign-ship-twice = die Kampagne hat { $ship } nur einmal, also lässt sich auch nur ein Schiff übernehmen
scenario-other-game = { $what } gehört zu { $rules }, dieses Szenario aber zu { $game }
scenario-class-no-files = `class` kann hier keine Datei nennen; nimm ein Standardschiff oder schreib die Schlüssel aus { $file } ins Szenario
scenario-class-not-a-file = { $file } ist keine Datei
scenario-class-circle = { $file } ist sein eigener Typ: Schiffsdateien dürfen nicht im Kreis aufeinander verweisen
scenario-class-too-deep = Schiffsdateien verweisen tiefer aufeinander als die erlaubten { $limit } Ebenen
scenario-class-too-large = mit { $file } sind die Schiffsdateien zusammen größer als die erlaubten { $mebibytes } MiB
scenario-class-is-json = { $file } ist JSON; `hardpoint import` macht daraus eine Schiffsdatei
scenario-class-which-ship = { $file } enthält { $count } Schiffe; nenne eines, etwa "{ $file }#{ $first }"
scenario-classes-too-many-values = mit ihren Typen enthalten die Schiffe mehr als die erlaubten { $limit } Werte

## Einen Wert ändern

scenario-what-entry = Eintrag von `{ $key }`
scenario-set-malformed = eine Änderung hat die Form SCHLÜSSEL=WERT, etwa Plodder.shield=2, nicht „{ $change }“
scenario-set-key-unknown = ein Szenario hat keinen Schlüssel `{ $key }`; für den eines Schiffs schreib SCHIFF.{ $key }; ansonsten: { $hint }
scenario-set-ship-unknown = „{ $typed }“ ist weder ein Schiff noch eine Partei; { $hint }
scenario-set-fixed-key = `{ $key }` lässt sich hier nicht ändern; ändere die Schlüssel des Schiffs oder seine Datei
scenario-set-too-deep = so tief ist `{ $key }` nicht verschachtelt
scenario-set-no-parts = `{ $key }` hat keine Teile; setz den Wert als Ganzes
scenario-tweak-number = { $label } { $value } statt { $now }
scenario-tweak-count = Anzahl

## Importieren

scenario-import-formats = Raumschiffe aus Foundry mgt2e, Twodsix und Callisto sowie Schiffsbögen aus SpacePirates und Traveller
scenario-import-not-json = { $file } ist kein JSON; `import` liest { scenario-import-formats }, und eine TOML-Schiffsdatei braucht keinen Import
scenario-import-no-ship = { $file } enthält kein Schiff, das sich importieren lässt; möglich sind { scenario-import-formats }
scenario-import-too-many-ships = { $file } enthält mehr als die erlaubten { $limit } Schiffe
scenario-import-skipped = Datensatz { $number } hat kein bekanntes Format und wurde übersprungen

## Der Regeltext

scenario-standing-worked-example = Rechenbeispiel
scenario-no-such-rule = eine Regel „{ $typed }“ gibt es nicht; { $hint }
scenario-standing-kind =
    { $kind ->
        [core] aus dem Regelwerk
        [confirmed] durch mindestens zwei öffentliche Quellen bestätigt
        [single] aus einer öffentlichen Quelle
        [sourced] durch öffentliche Quellen belegt
        [unverified] aus dem Gedächtnis, ohne Quelle
       *[ruling] eine Auslegung von Hardpoint
    }
scenario-standing-in-words =
    { $is_mixed ->
        [yes] Teile dieser Regel sind: { $kinds }.
       *[no] Diese Regel ist { $kinds }.
    }
scenario-standing-ruling = [Auslegung]
