### Begegnungen vorbereiten, „Ist das fair?“, Plätze einnehmen und Instandhaltung.

## Ablehnungen

prepare-no-such-example = dieses Beispiel gibt es nicht
prepare-no-such-ship = dieses Schiff gibt es nicht
prepare-nothing-to-undo = es gibt nichts rückgängig zu machen
prepare-form-outdated = das Formular war veraltet, darum wurde nichts geändert; schau noch einmal hin
prepare-suggestion-outdated = die Begegnung hat sich inzwischen geändert; frag noch einmal
prepare-question-answered = diese Frage ist schon beantwortet
prepare-question-waits = beantworte zuerst die Frage auf der Seite
prepare-title-taken = eine andere Begegnung heißt schon „{ $title }“; gib jeder einen eigenen Titel
prepare-encounter-limit = mehr als { $limit } vorbereitete Begegnungen passen nicht in die Kampagne; lösche erst eine
prepare-encounter-unreadable = eine vorbereitete Begegnung ist nicht lesbar
prepare-what-encounter = vorbereitete Begegnung
prepare-chance-range = die Chance liegt zwischen 0 und 100 Prozent

## Plätze

prepare-seat-not-listed = wähle mindestens einen der aufgeführten Plätze
prepare-seat-taken = der Platz von { $person } ist schon besetzt; der Spielleiter kann ihn unter „Plätze“ freigeben
prepare-seat-limit = mehr als { $limit } Plätze hat der Tisch nicht; der Spielleiter kann welche freigeben
prepare-seat-unreadable = ein Platz ist nicht lesbar

## Instandhaltung

prepare-dice-entered = diese Würfel sind schon eingetragen
prepare-ships-added =
    Hinzugefügt: { $ships }.
    { $warnings }

## Die Namen, mit denen eine neue Begegnung beginnt

prepare-new-title = Eine neue Begegnung
prepare-our-ship = Unser Schiff
prepare-our-side = Spieler
prepare-their-ship = Fremdes Schiff
prepare-their-side = Gegner
prepare-unnamed-ship = Schiff

## Die Liste der Begegnungen

prepare-encounters = Deine Begegnungen
prepare-encounters-example = Dieses Beispiel wird gespeichert, sobald du es änderst.
prepare-encounters-hint = Jede wird laufend gespeichert. Zum Umbenennen änderst du ihren Titel.
prepare-delete = Begegnung löschen
prepare-delete-question = „{ $title }“ löschen? Ihre Kämpfe und die Schiffe der Kampagne bleiben.
prepare-sources = Mit einem Beispiel oder ganz neu beginnen
prepare-sources-edition =
    { $edition ->
        [1] SpacePirates, erste Edition
        [6] SpacePirates, aktuelle Edition
       *[other] SpacePirates { $edition }
    }
prepare-new = Neue Begegnung

## Eine Begegnung

prepare-start-again = Fang mit einem Beispiel oder einer neuen Begegnung von vorn an.
prepare-remove-lost = { $ship } aus dieser Begegnung nehmen
prepare-setting = Beginn, Rundenlimit und Hausregeln
prepare-house-rules = Hausregeln
prepare-add-ship = Schiff hinzufügen
prepare-choose = Wählen …
prepare-campaign-ships = Aus der Kampagne, im jetzigen Zustand
prepare-stock-ships = Standardschiffe
prepare-stock-unarmed = { $ship } (unbewaffnet)
prepare-upload = Schiffe, Exporte oder ein Szenario hochladen
prepare-edition =
    { $edition ->
        [1] Erste Edition: ein Kampf auf Hexfeldern
        [6] Aktuelle Edition: eine erzählte Szene
       *[other] Edition { $edition }
    }
prepare-edition-heading =
    In der { $edition ->
        [1] ersten
       *[other] aktuellen
    } Edition spielen?
prepare-edition-about = Die Schiffe behalten Werte, Parteien und Crews. „Rückgängig“ nimmt den Wechsel zurück.
prepare-edition-change = „{ $title }“ umstellen
prepare-edition-as-new = Beide behalten
prepare-edition-copy = { $ship } gehört in der Kampagne zur anderen Edition, darum kämpft hier eine Kopie
prepare-edition-ship-left-out = bei { $ship } entfällt: { $fields }
prepare-edition-left-out = die Einstellungen der Begegnung werden zurückgesetzt: { $fields }

## Der Start

prepare-start = Kampf beginnen
prepare-start-question = Ein Kampf läuft noch. Er bleibt erhalten und lässt sich unter „Kampagne“ fortsetzen. Ihn unterbrechen und diesen beginnen?
prepare-start-copies = { $note } Trotzdem beginnen?
prepare-download = Begegnung herunterladen
prepare-undo = Rückgängig
prepare-conceal = Die Werte der Gegner vor den Spielern verdecken
prepare-copies =
    { $count ->
        [one] { $ships } gibt es auch in der Kampagne. Das hier ist eine Kopie: Sie beginnt ohne die Schäden des Originals und lässt es unverändert.
       *[other] { $ships } gibt es auch in der Kampagne. Das hier sind Kopien: Sie beginnen ohne die Schäden der Originale und lassen sie unverändert.
    }
prepare-copy-fights = { $ship } ist hier eine Kopie, das Schiff der Kampagne bleibt also unverändert.
prepare-original-taken = { $ship } kämpft im Zustand aus der Kampagne; für ein frisches Schiff benenne es im Szenario um
prepare-fly = Mit „{ $ship }“ fliegen
prepare-seat-first = Wer ein Handy hat, kann schon vorher an Bord gehen: unter „Plätze“.
prepare-take-originals = Die Schiffe der Kampagne nehmen

## Ein Schiff

prepare-ship-count = { $name } ×{ $count }
prepare-ship-from-campaign = aus der Kampagne
prepare-ship-refit-note = Änderungen an Werten, Waffen und Crew werden sofort in der Kampagne gespeichert.
prepare-refit = die Änderung an { $ship }: { $what }
prepare-refitted = { $ship } wird unter „Vorbereiten“ geändert: { $what }.
prepare-posts-swapped = { $person } tauscht den Posten mit { $other }; { $other } ist jetzt { $post }.
prepare-ship-name-crew = Die Crew einzeln benennen
prepare-ship-contact = Tarnung, und ob es schon entdeckt ist
prepare-ship-more = Ankunft, Vorschäden und mehr
prepare-ship-reclass = Mit einem Standardschiff neu anfangen
prepare-ship-remove = Dieses Schiff entfernen
prepare-nerve = Wann der Kapitän aufgibt
prepare-nerve-hint = Die Moral entscheidet, wann er flieht und wann er sich ergibt. Gibst du einen Prozentwert an, gilt stattdessen dieser.
prepare-nerve-players = Die Spieler entscheiden selbst. Das hier zählt bei „Ist das fair?“ und wenn das Schiff seiner Taktik überlassen wird.
prepare-nerve-none = Ein Schiff mit der Taktik „Stellung halten“ ergibt sich nie, wie es auch um die Moral steht.
prepare-morale-usual = Üblich: standhaft (Spieler: stur)
prepare-morale =
    { $morale ->
        [timid] Ängstlich: flieht beim ersten Schaden
       *[steady] Standhaft: flieht, wenn er verliert
        [stubborn] Stur: bleibt fast bis zum Wrack
        [fanatic] Fanatisch: gibt niemals auf
    }
prepare-paste = Einen Schiffsbogen einfügen
prepare-paste-hint = Ein Schiffsbogen aus SpacePirates, als Text, HTML oder Markdown, oder ein Schiff oder Charakter aus Traveller. Du siehst, was verstanden wurde, bevor sich etwas ändert.
prepare-paste-read = Einlesen
prepare-paste-name = der eingefügte Text

## Listen und Werte

prepare-numbers-example = etwa 4, 3
prepare-list-remove = Aus der Liste „{ $list }“ entfernen
prepare-list-add = { $list } ergänzen
prepare-list-add-within = Hier hinzufügen
prepare-item-more = Mehr

## Ist das fair?

prepare-fair = Ist das fair?
prepare-fair-simulate = Simulieren
prepare-fair-chance = Gewünschte Chance der Spieler in %
prepare-fair-suggest = Änderungen vorschlagen
prepare-fair-hint = Die Begegnung wird tausendfach ausgetragen, mit denselben Regeln und Taktiken wie am Tisch.
prepare-fair-working = Die Kämpfe laufen …
prepare-fair-outdated = Die Begegnung hat sich seit diesen Zahlen geändert.
prepare-fair-revealed = Alle Gegner sind verborgen, darum waren sie in diesen Kämpfen von Anfang an aufgedeckt.
prepare-fair-left-out = Die verborgenen Schiffe haben an diesen Kämpfen nicht teilgenommen.
prepare-fair-met = Die Chance weicht schon jetzt um höchstens fünf Prozentpunkte vom Wunsch ab.
prepare-fair-none = Keine der probierten kleinen Änderungen schafft das sicher. Für eine größere ändere Typ oder Anzahl der Gegner.
prepare-fair-nearest = Am nächsten kam:
prepare-fair-reached = { $success }: { $chance }
prepare-fair-apply = Übernehmen
prepare-fair-more = Diagramme und Zahlen
prepare-fair-each = Jedes Zeichen ist 1 %. Ausgetragene Kämpfe: { $runs }.

## Fragen

prepare-question-cancel = Abbrechen
prepare-question-close = Schließen
prepare-crew-heading = Die Crew ersetzen?
prepare-crew-replaced = Damit tritt eine Standardcrew an die Stelle von { $people }.
prepare-crew-more = { $count } weiteren
prepare-crew-replace = Ersetzen
prepare-rule-heading = Die Hausregel „{ $rule }“ einschalten?
prepare-rule-switch-on = Einschalten

## Hochladen

prepare-upload-heading = So übernehmen?
prepare-upload-holds-scenario = Es ist die Begegnung „{ $title }“ ({ $game }) mit { $ships }.
prepare-upload-holds-ships = Erkannt: { $ships } ({ $game }).
prepare-upload-earlier-file = Es holt ein Schiff aus { $file }; die Datei hast du vorher hochgeladen.
prepare-upload-campaign-ship = Es übernimmt { $ship } im Zustand aus dieser Kampagne.
prepare-upload-same-title = „{ $title }“ ist geöffnet. Beim Ersetzen weichen ihre Schiffe und Einstellungen denen aus der Datei.
prepare-upload-other-game = „{ $title }“ ist eine Begegnung für { $game }, also passt nichts aus der Datei dazu.
prepare-upload-notes = Weggelassen, geraten oder einen Blick wert
prepare-upload-replace = „{ $title }“ ersetzen
prepare-upload-as-new = Als neue Begegnung öffnen
prepare-upload-join = { $ships } in „{ $title }“ für { $side } hinzufügen
prepare-upload-to-campaign = { $ships } zur Kampagne hinzufügen
prepare-upload-to-campaign-in-edition =
    Für die { $edition ->
        [1] erste
       *[other] aktuelle
    } Edition hinzufügen
prepare-upload-in-edition =
    in der { $edition ->
        [1] ersten
       *[other] aktuellen
    } Edition: { $note }
prepare-upload-carried-over =
    „{ $title }“ wird in der { $edition ->
        [1] ersten
       *[other] aktuellen
    } Edition gespielt. So würde das Schiff übernommen:
prepare-upload-opened = „{ $title }“ ist geöffnet.
prepare-upload-refused = Das lässt sich nicht verwenden
prepare-upload-kinds = Hardpoint liest hier heruntergeladene Begegnungen, eigene Schiffsdateien, Schiffsbögen aus SpacePirates und Traveller sowie Schiffe aus Foundry, Twodsix oder Callisto.
prepare-upload-errors =
    { $count ->
        [one] Nichts wurde geändert, aus diesem Grund:
       *[other] Nichts wurde geändert, aus diesen { $count } Gründen:
    }
prepare-upload-ship = { $ship }: { $summary }
prepare-upload-gauge = { $label } { $value }
prepare-upload-gauge-of = { $label } { $value } von { $of }
prepare-upload-weapons = Bordwaffen: { $weapons }
prepare-upload-unarmed = Keine Bordwaffen
prepare-upload-crew-with-skills = { $crew }: { $skills }
prepare-upload-person = { $name }, { $about }
prepare-upload-at = { $file }, Zeile { $line }: { $reason }
prepare-upload-line = Dort steht: { $line }
prepare-upload-incomplete = die Dateien sind nicht vollständig angekommen; lade sie noch einmal hoch
prepare-upload-unrelated = wähle ein Szenario samt den Schiffsdateien, die es nennt, oder Schiffe eines einzigen Spiels
prepare-ship-file-missing = Das Szenario holt ein Schiff aus { $file }. Wähle beide Dateien zugleich oder lade jene zuerst hoch.
prepare-file-unreadable-line = diese Zeile ist nicht lesbar; such nach einem fehlenden oder verirrten Anführungszeichen, Komma oder Klammerzeichen, oder nach einer doppelten Angabe
prepare-file-too-deep = mehr als { $limit } Klammern stecken ineinander
prepare-file-fence = diese Zeile markiert nur Anfang oder Ende eines Beispiels; lösche sie
prepare-file-damaged = { $file } ist abgeschnitten oder beschädigt; exportiere die Datei noch einmal
prepare-file-not-text = { $file } ist kein Text und enthält also weder Schiff noch Begegnung
prepare-file-is-campaign = { $file } ist eine Kampagne oder eine andere Datenbank, keine Begegnung
prepare-file-is-export = { $file } ist der Export eines anderen Programms; lade ihn einzeln hoch
prepare-file-no-ship = { $file } enthält nichts, was Hardpoint als Schiff oder Begegnung lesen kann
prepare-file-no-game = die Datei sagt nicht, zu welchem Spiel sie gehört; bei einer hier heruntergeladenen Begegnung steht das in der ersten Zeile
prepare-file-not-a-group = { $what } muss eine Gruppe benannter Werte sein, nicht { $value }
prepare-file-unknown = { $what } hat nichts namens „{ $typed }“
prepare-file-unknown-near = { $what } hat nichts namens „{ $typed }“; { $hint }
prepare-file-not-given = „{ $field }“ fehlt, und { $what } braucht diese Angabe
prepare-file-twice = „{ $field }“ ist zweimal angegeben; behalte nur eine Angabe
prepare-file-not-a-flag = „{ $field }“ muss true oder false sein, nicht { $value }
prepare-file-not-text-value = „{ $field }“ muss Text in Anführungszeichen sein, nicht { $value }
prepare-file-which-ship = { $file } enthält { $count } Schiffe, und die Begegnung sagt nicht, welches sie meint; lade eine Datei mit nur diesem Schiff hoch
prepare-file-turrets-within-turret = „{ $typed }“ sind mehrere Geschütztürme und passen nicht in einen
prepare-file-not-skills = Fertigkeiten schreibst du als „Pilot-2, Gunner 1“, nicht als { $found }
prepare-file-too-little = die Datei reicht nicht für einen Kampf, es fehlt: { $fields }; ergänze das und exportiere sie neu, oder fang mit einem Standardschiff an
prepare-file-must-be-number = „{ $field }“ muss eine Zahl sein
prepare-file-glitch-numbers = { $given } ist keine einzelne Katalognummer; führe jede für sich auf
prepare-file-glitch-unknown = { $given } steht nicht im Katalog; eine eigene Macke braucht eine Wirkung
prepare-file-unused = { $game } braucht „{ $field }“ nicht, die Angabe wird übergangen
prepare-file-a-ship = ein Schiff
prepare-one-pilot = ein Schiff hat genau einen Piloten (S-V6-2)
prepare-scene-glitch-wild = eine aktive Macke, die wie eine andere wirkt, braucht deren Nummer unter „{ $field }“, und nur sie (S-V6-27)
prepare-scene-effect = die Wirkung „{ $effect }“ tut in einer Konfliktszene nichts und bleibt reine Erzählsache (S-V6-28)
prepare-wreck = { $ship } ist ein Wrack und nicht zu reparieren (T-DMG-2); eine kostenlose Reparatur in der Werft holt das Schiff zurück, wenn du so entscheidest
prepare-hold-full = der Laderaum von { $ship } ist voll; setze die Fracht herab oder wirf ebenso viel eigene über Bord
prepare-deck-out-of-rounds = die Schiffe haben das Rundenlimit erreicht; beende den Kampf oder erhöhe das Limit unter „Hausregel“
prepare-deck-no-question = gerade ist kein Enterkommando an Bord gekommen; „Rückgängig“ führt zu dieser Wahl zurück
prepare-deck-last-boarder = dann wäre niemand vom Enterkommando mehr im Kampf; beende ihn mit einem Rückzug
prepare-cannot-fight-on = { $ship } ist { $fate }; „Schicksal festlegen“ kann das Schiff zurückholen
prepare-fights-on-already = { $ship } kämpft schon weiter; wähle auf der Karte eine Moral, dann entscheidet wieder der Kapitän
prepare-battle-over = der Kampf ist vorbei; „Rückgängig“ nimmt die letzte Eingabe zurück

## Was beim Lesen einer Datei über Schlüssel gesagt wird, für die Felder eines Formulars

prepare-field-not-a-number = „{ $field }“ muss eine ganze Zahl sein, nicht { $value }; { $hint }
prepare-field-too-low = „{ $field }“ muss mindestens { $least } sein
prepare-field-too-high = „{ $field }“ darf höchstens { $most } sein
prepare-field-not-a-choice = „{ $field }“ kann nicht { $value } sein; { $hint }
prepare-field-needed = „{ $field }“ darf nicht leer bleiben
prepare-field-too-long = „{ $field }“ ist länger als die erlaubten { $limit } Zeichen
prepare-field-control-characters = „{ $field }“ enthielt Steuerzeichen; sie wurden ersetzt
prepare-field-too-many = „{ $field }“ fasst höchstens { $limit } Einträge
prepare-needs-ship = eine Begegnung braucht mindestens ein Schiff
prepare-ship-name-taken = ein anderes Schiff heißt schon { $name }; gib jedem einen eigenen Namen
prepare-more-than-whole = „{ $field }“ wäre { $left } und damit mehr als „{ $whole }“, { $amount }
prepare-needs-crew = ein Schiff braucht eine Crew: Trag jemanden ein oder gib die Fertigkeit der Crew an
prepare-needs-pilot = ein Schiff braucht einen Piloten; mach erst jemand anderen zum Piloten (S-CREW-1)
prepare-no-duty = { $person } hat keine Aufgabe und ist darum Passagier
prepare-not-a-upp = ein UPP besteht aus sechs Ziffern oder Buchstaben für STR, DEX, END, INT, EDU und SOC, etwa 797A86
prepare-several-duties = { $person } hätte mehrere Aufgaben, und das braucht die Hausregel „{ $rule }“ (T-CREW-4)
prepare-not-a-gunner = { $person } ist kein Schütze und bedient darum keinen Geschützturm
prepare-not-damage = Schaden sind bis zu 30 sechsseitige Würfel, etwa 3D oder 3D+2
prepare-rack-with-extras = eine Salve übernimmt vom Werfer nur die Schadenswürfel: keinen Bonus, DM oder Faktor (T-MSL-6, T-MSL-8)
prepare-skill-negative = „{ $typed }“ könnte ein Wert unter 0 sein, und der lässt sich in einer Liste von Fertigkeiten nicht angeben
prepare-program-level = „{ $typed }“ braucht eine Stufe von 1 bis { $most }, etwa evade/1
prepare-program-unknown = ein Programm „{ $typed }“ gibt es nicht; { $hint }
prepare-unmanned =
    { $count ->
        [one] { $mounts } ist unbesetzt; füge einen Schützen hinzu
       *[other] { $mounts } sind unbesetzt; füge Schützen hinzu
    }
prepare-not-a-hex = ein Feld besteht aus zwei Zahlen, etwa 9, -3
prepare-glitch-form = eine Macke hat entweder eine Katalognummer oder einen Namen und eine Wirkung
prepare-glitch-wild = eine aktive Zufallsmacke, und nur sie, braucht unter „{ $field }“ die Nummer eines anderen Eintrags (S-FX-21)
prepare-import-no-crew = die Datei nennt keine Fertigkeiten, darum hat das Schiff eine Standardcrew mit Fertigkeit 1; trag die echte Crew im Formular ein
prepare-import-harmed = { $component } ist { $status }, wofür Twodsix keine Schwere kennt; trag es bei den kritischen Treffern des Schiffs ein
prepare-import-turrets = Twodsix sagt nicht, welche Waffe in welchem Turm steckt, das ist also geraten; prüfe die Geschütztürme
prepare-import-criticals = die kritischen Treffer behalten ihre Schwere und wirken nach unserer Tabelle; für die von Foundry wähle die Edition 2022
