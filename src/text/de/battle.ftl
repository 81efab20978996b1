### Ein Kampf am Tisch: Eingaben, Ablehnungen, Eingriffe und der Stand der Dinge.

## Eine Eingabe, wie „Rückgängig“ sie nennt

battle-input-begin = der Kampf beginnt
battle-input-restart = die Aktion beginnt von vorn
battle-order = { $who }: { $order }
battle-as-tactic = nach Taktik
battle-input-withdraw = { $who }: Befehl zurückgenommen
battle-input-repeat =
    { $count ->
        [one] { $count } Befehl wiederholt
       *[other] { $count } Befehle wiederholt
    }
battle-input-release = { $step }: weiter
battle-input-pass-over = { $step }: weiter ohne { $awaited }
battle-input-skip = weiter bis zum nächsten Ereignis
battle-input-roll = { $purpose }: Ergebnis { $result }
battle-input-our-roll = { $purpose }: digital gewürfelt
battle-input-roll-then = { $roll }, dann { $die }
battle-undone = rückgängig gemacht: { $input }
battle-setting-stays = eine Einstellung wurde übersprungen und bleibt, wie sie ist: { $input }
battle-redone = wiederholt: { $input }

## Wie der Tisch läuft

battle-input-after-setting = was auf „{ $setting }“ folgte
battle-input-control =
    { $tactic ->
        [yes] { $who }: an die Taktik übergeben
       *[no] { $who }: wieder von Hand
    }
battle-input-dice =
    { $real ->
        [yes] { $who }: echte Würfel
       *[no] { $who }: digitale Würfel
    }
battle-input-standing = { $who }: { $reaction }, { $order }
battle-input-table =
    Tempo: { $pace }, Werte der Gegner { $conceal ->
        [yes] verdeckt
       *[no] offen
    }, Tipp { $advice ->
        [yes] an
       *[no] aus
    }
battle-standing =
    { $order ->
       *[ask] fragen
        [always] immer
        [never] nie
        [tactic] nach Taktik
    }
battle-pace =
    { $pace ->
        [auto] sofort
       *[confirm] auf Zeichen
        [every] jeder Schritt
    }

## Der Stand des Kampfes

battle-outcome-win = Sieg für { $side }
battle-outcome-draw = Unentschieden
battle-the-referee = die Spielleitung
battle-figure = { $value } { $label }
battle-pool-terms = ({ $terms })
battle-roll-wanted = { $purpose }: { $dice }
battle-condition =
    { $condition ->
       *[unharmed] unversehrt
        [scratched] angekratzt
        [damaged] beschädigt
        [badly-damaged] schwer beschädigt
        [nearly-wrecked] fast zerstört
        [wrecked] zerstört
    }

## Zeilen, die der Tisch ins Logbuch schreibt

battle-overruled = Der Spielleiter erlaubt { $ship } den Befehl „{ $order }“, trotz des Einwands: { $refusal }.
battle-order-lapsed = Der Befehl für { $ship } gilt nicht mehr und wird nicht ausgeführt ({ $post }). { $why }.
battle-order-changed = Jetzt hieße er: { $order }
battle-order-dropped = { $who } kann in diesem Schritt nicht mehr handeln, der Befehl entfällt.
battle-option-gone = Er steht nicht mehr zur Wahl
battle-rolled-afresh = Eingriff: Diese Würfel werden neu geworfen.
battle-restart-new-question = Die laufende Aktion beginnt von vorn, weil die Regeln jetzt etwas anderes fragen.
battle-restart-ended = Die laufende Aktion zählt nicht, weil der Kampf vorher zu Ende war.
battle-restart-ruling = Der Eingriff ändert die laufende Aktion, ihre bisherigen Zeilen zählen also nicht. Ihre Würfel bleiben, wo sie noch passen.

## Ablehnungen

battle-referee-only = das darf nur der Spielleiter
battle-not-your-seat = das ist nicht dein Platz
battle-closed = dieser Kampf ist abgeschlossen, weil an seinen Schiffen inzwischen gearbeitet wurde; beginne einen neuen
battle-over = der Kampf ist vorbei; `undo` nimmt die letzte Eingabe zurück
battle-moved-on = der Kampf ist inzwischen weitergegangen; nichts wurde geändert
battle-question-gone = diese Frage ist schon beantwortet oder gilt nicht dir; nichts wurde geändert
battle-dice-gone = diese Würfel sind schon eingetragen oder nicht deine; nichts wurde geändert
battle-not-an-input = dieses Kommando ändert keinen Kampf
battle-nothing-to-undo = es gibt nichts rückgängig zu machen
battle-nothing-to-redo = es gibt nichts zu wiederholen
battle-nothing-to-reroll = für die letzte Eingabe wurde nicht digital gewürfelt; geh mit „Rückgängig“ bis zu dem Wurf zurück
battle-nothing-rolled-yet = es wurde noch nicht digital gewürfelt, also gibt es nichts neu zu würfeln
battle-nothing-to-withdraw = dieser Posten hat keinen Befehl, der sich zurücknehmen ließe
battle-nothing-to-repeat = kein Befehl der letzten Runde lässt sich hier wiederholen
battle-nothing-to-skip = nichts lässt sich überspringen: Der Tisch wartet auf { $awaited }, und kein Befehl der letzten Runde passt dazu
battle-released-already = die Schiffe mit Taktik haben ihr Zeichen schon; der Tisch wartet auf { $awaited }
battle-no-such-option = „{ $option }“ steht hier nicht zur Wahl; { $hint }
battle-no-such-dial = „{ $option }“ hat keinen Zusatz „{ $dial }“; { $hint }
battle-order-refused = { $order }: { $refusal }
battle-needed-elsewhere = die Aktion von { $who } wird für den Befehl von { $other } gebraucht; { $other } kann ihn zurücknehmen
battle-holding-up = Solange { $who } diesen Befehl hat, kann { $other } nicht „{ $order }“ befehlen.
battle-helper-busy = dafür wird { $who } gebraucht; { $who } hat einen anderen Befehl und kann ihn zurücknehmen
battle-note = { $note }.
battle-faces-or-total = gib die Augenzahlen oder die Summe an, nicht beides
battle-no-die-follows = auf diesen Wurf folgt kein Würfel; lass `then` weg
battle-advice-concealed = ein Tipp würde die Werte der Gegner verraten
battle-advice-out-of-time = dieser Kampf ist zu groß, um ihn rechtzeitig durchzuspielen, darum gibt es keinen Tipp
battle-advice-off = der Spielleiter hat die Tipps abgeschaltet
battle-advice-during-ruling = Tipps gibt es erst wieder, wenn der Eingriff des Spielleiters ausgespielt ist

## Was ein eingetippter Name sein sollte

battle-what-own-ship = eigenes Schiff
battle-what-reaction = Reaktion
battle-what-dial-choice = Wert für `{ $dial }`
battle-what-modifier = Modifikator

## Das Protokoll

battle-line-too-long = die Zeile ist länger als die erlaubten { $kib } KiB
battle-line-not-json = die Zeile ist kein JSON: { $why }; versuch es mit {"{"}"do": "status"{"}"}
battle-no-command = das ist kein Kommando: { $why }
battle-command-not-object = ein Kommando ist ein JSON-Objekt, etwa {"{"}"do": "status"{"}"}
battle-wrong-key = das ist kein Kommando: bei `{ $key }`, { $why }
battle-seats-not-listed = `as` ist eine Liste von Plätzen, jeder mit dem Namen eines Schiffs und einer Person, etwa [{"{"}"ship": "Marigold", "person": "Tam"{"}"}]
battle-no-such-seat = `as` nennt „{ $person }“ an Bord von „{ $ship }“, doch diesen Platz gibt es nicht; beide Namen müssen genau stimmen
battle-key-for-id = `post` erwartet die `id` eines Postens, etwa „{ $post }“, und nicht seinen `key`
battle-group-needs-value = das ist kein Kommando: dieser Befehl von `group` braucht `value`
battle-skip-takes-no-keys = das ist kein Kommando: `skip` hat keine Schlüssel

## Eingriffe im Logbuch

battle-ruling = Eingriff: { $ruling }.
battle-ruling-note = Notiz: { $text }
battle-ruling-end = Der Kampf endet hier
battle-modifier = { $value } „{ $label }“ auf Proben von { $who }
battle-modifier-on-kind = { $value } „{ $label }“ auf Proben ({ $check }) von { $who }
battle-modifier-through = { $modifier }, bis einschließlich Runde { $round }
battle-modifier-for =
    { $rounds ->
        [one] { $modifier }, für { $rounds } Runde
       *[other] { $modifier }, für { $rounds } Runden
    }

## Abgelehnte Eingriffe

battle-no-such-ruling = einen Eingriff „{ $verb }“ gibt es nicht; { $hint }
battle-ruling-waits = der letzte Eingriff wartet auf seine Würfel; trag sie ein oder mach ihn rückgängig
battle-too-many-modifiers = mehr als { $limit } Modifikatoren gehen nicht; beende erst welche
battle-over-already = der Kampf ist schon vorbei
battle-add-keys = `keys` schreibst du wie in einer Datei, mit Kommas dazwischen: tactic = "flee", count = 2
battle-fate-already = für „{ $ship }“ gilt schon: { $fate }

## Die Eingriffe jedes Spiels und ihre Schlüssel

battle-field-any-value = Der neue Wert.
battle-verb-modifier = Den Proben eines Schiffs oder einer Person einen benannten Modifikator geben
battle-field-modifier-value = Was er zu jeder Probe hinzufügt.
battle-field-modifier-label = Wie er im Logbuch heißt.
battle-field-modifier-rounds = Wie viele Runden er gilt, diese mitgezählt; ohne Angabe den ganzen Kampf.
battle-field-modifier-person = Nur die Proben dieser Person.
battle-verb-lift = Einen benannten Modifikator beenden
battle-field-lift-label = Sein Name.
battle-field-set-key = Ein Szenario-Schlüssel oder ein Pfad darin.
battle-field-setting-key = Etwa round_limit oder house_rules.NAME.
battle-verb-add = Ein weiteres Schiff ins Spiel bringen
battle-field-add-class = Ein Standardschiff.
battle-field-add-name = Sein Name.
battle-field-add-side = Seine Partei.
battle-field-add-hidden = Es bleibt geheim, bis es aufgedeckt wird.
battle-field-add-keys = Weitere Szenario-Schlüssel, etwa: tactic = "flee", count = 2
battle-verb-hide = Ein Schiff verbergen und aus dem Kampf nehmen
battle-verb-reveal = Ein verborgenes oder abwesendes Schiff in den Kampf bringen
battle-verb-remove = Ein Schiff aus dem Kampf nehmen
battle-verb-fate = Festlegen, was aus einem Schiff geworden ist
battle-field-fate-fate = Sein Schicksal.
battle-verb-note = Eine Notiz schreiben, die nur der Spielleiter sieht
battle-field-note-text = Die Notiz.
battle-verb-say = Eine Zeile für alle ins Logbuch schreiben
battle-field-say-text = Die Zeile.
battle-verb-end = Den Kampf beenden
battle-field-end-winner = Die Partei, die siegt; ohne Angabe keine.
battle-advice-no-contact = gegen einen unentdeckten Gegner gibt es keinen Tipp
battle-told-instead = [Die Spieler erfahren: { $text }]
battle-not-told = [die Spieler erfahren das nicht]
battle-outcome-unseen = Der Sieg geht an einen unbekannten Gegner
battle-ended-unseen = Der Kampf ist vorbei. Der Sieg geht an einen unbekannten Gegner.
battle-undetected-by = für { $sides } unsichtbar
battle-morale-overruled = kämpft weiter, wie es auch um die Moral steht
battle-broken-off = hat den Kampf abgebrochen
battle-aboard = an Bord von „{ $carrier }“
battle-launch-now = Sofort starten
battle-no-quarter = gibt kein Pardon
battle-morale =
    { $morale ->
        [timid] ängstlich
       *[steady] standhaft
        [stubborn] stur
        [fanatic] fanatisch
    }
battle-verb-morale = Einem Kapitän eine andere Moral geben, nach der er neu entscheidet
battle-field-morale = Wie viel der Kapitän einsteckt.
battle-verb-quarter = Festlegen, ob die Partei eines Schiffs eine Kapitulation annimmt
battle-field-quarter = Ob Pardon gegeben wird.
battle-verb-fight-on = Die Moral eines Kapitäns übergehen, oder ein Schiff wieder in den Kampf bringen, das kapituliert hat oder gekapert ist
battle-verb-play-on = Einen beendeten Kampf weiterspielen, für einen Verrat oder eine Rettung
battle-ruling-morale = Der Kapitän von „{ $ship }“ ist { $morale }
battle-ruling-quarter =
    { $given ->
        [yes] Für { $side } gilt: Es wird Pardon gegeben
       *[no] Für { $side } gilt: Es wird kein Pardon gegeben
    }
battle-ruling-fight-on =
    { $back ->
        [yes] { $ship } nimmt den Kampf wieder auf
       *[no] { $ship } kämpft weiter, wie es auch um die Moral steht
    }
battle-ruling-play-on = Der Kampf geht weiter
battle-cannot-fight-on = { $ship } ist { $fate }; `fate` kann das Schiff zurückholen
battle-fights-on-already = { $ship } kämpft schon weiter; mit `morale` entscheidet wieder der Kapitän
battle-not-over = der Kampf ist noch nicht zu Ende
battle-too-long = der Kampf hat die erlaubten { $limit } Runden erreicht; beginne einen neuen
battle-page-fight-on = Stattdessen weiterkämpfen
battle-page-back = { $ship } wieder in den Kampf bringen
battle-page-play-on = Weiterspielen
battle-page-morale = Moral
battle-page-nerve = Kampfgeist
battle-page-hail = Anfunken oder aufgeben
battle-page-scanned = Laut Scan
