### Nach dem Kampf: der Bericht, die Beute und bezahlte Reparaturen.

aftermath-thousands = { $high }.{ $low }
aftermath-credits = { $amount } Cr
aftermath-unpriced = Preis nach Ansage des Spielleiters

## Time

aftermath-hours =
    { $hours } { $hours ->
        [one] Stunde
       *[other] Stunden
    }
aftermath-minutes =
    { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }
aftermath-seconds =
    { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }

## The report in a headline and a few sentences. The subject is a ship, or a side of several

aftermath-title = Gefechtsbericht
aftermath-masthead = Gefechtsbericht, Kampf { $number } · { $copy }
aftermath-copy =
    { $players ->
        [yes] für die Spieler
       *[no] für die Spielleitung
    }
aftermath-headline-open =
    { $is_over ->
        [yes] Der Kampf ist vorbei.
       *[no] Der Kampf geht weiter.
    }
aftermath-headline =
    { $result ->
        [prize] { $prizes ->
            [one] Eine Prise für „{ $who }“.
           *[other] { $prizes } Prisen für „{ $who }“.
        }
        [yielded] { $prizes ->
            [one] Sieg für „{ $who }“: Ein Schiff ergibt sich.
           *[other] Sieg für „{ $who }“: { $prizes } Schiffe ergeben sich.
        }
        [ahead] „{ $who }“ liegt am Ende vorn.
        [behind] „{ $who }“ hat das Nachsehen.
        [won] Sieg für „{ $who }“.
        [escaped] { $is_alone ->
            [yes] { $who } ist entkommen.
           *[no] { $who }: alle entkommen.
        }
        [misjumped] Fehlsprung für „{ $who }“.
        [wrecked] { $is_alone ->
            [yes] { $who } wurde zerstört.
           *[no] { $who }: alle Schiffe verloren.
        }
        [crippled] { $is_alone ->
            [yes] { $who } treibt kampfunfähig.
           *[no] { $who }: alle Schiffe verloren.
        }
        [captured] { $is_alone ->
            [yes] { $who } wurde gekapert.
           *[no] { $who }: alle Schiffe verloren.
        }
        [surrendered] { $is_alone ->
            [yes] { $who } hat sich ergeben.
           *[no] { $who }: alle haben sich ergeben.
        }
        [lost] Niederlage für „{ $who }“.
       *[draw] Niemand hat gesiegt.
    }
aftermath-lasted =
    { $is_over ->
        [yes] Der Kampf endete in Runde { $rounds }.
       *[no] Es läuft Runde { $rounds }.
    }
aftermath-lasted-time =
    { $is_over ->
        [yes] Der Kampf endete in Runde { $rounds } und dauerte { $time }.
       *[no] Es läuft Runde { $rounds }; der Kampf dauert schon { $time }.
    }
aftermath-health-left = { $health } von „{ $ship }“: noch { $left } von { $whole }.
aftermath-fates =
    { $fate ->
        [wrecked] { $ships } { $count ->
            [one] wurde
           *[other] wurden
        } zerstört.
        [crippled] { $ships } { $count ->
            [one] treibt
           *[other] treiben
        } kampfunfähig.
        [captured] { $ships } { $count ->
            [one] wurde
           *[other] wurden
        } gekapert.
        [surrendered] { $ships } { $count ->
            [one] hat
           *[other] haben
        } sich ergeben.
       *[escaped] { $ships } { $count ->
            [one] ist
           *[other] sind
        } entkommen.
    }
aftermath-ship-count = { $count } Schiffe
aftermath-people-count =
    { $count } { $count ->
        [one] Person
       *[other] Personen
    }
aftermath-casualties =
    { $state ->
        [dead] { $people } { $count ->
            [one] ist
           *[other] sind
        } tot.
        [missing] { $people } { $count ->
            [one] wird
           *[other] werden
        } vermisst.
        [prisoner] { $people } { $count ->
            [one] ist
           *[other] sind
        } in Gefangenschaft.
        [out] { $people } { $count ->
            [one] ist
           *[other] sind
        } ausgeschaltet.
       *[wounded] { $people } { $count ->
            [one] ist
           *[other] sind
        } verwundet.
    }
aftermath-nobody-hurt = An Bord wurde niemand verletzt.
aftermath-bill-comes-to = Reparaturen und Vorräte für diesen Kampf kosten { $total }.

## The body of the report

aftermath-course = Runde für Runde
aftermath-range =
    { $is_hexes ->
        [yes] Abstand in Feldern
       *[no] Entfernung
    }
aftermath-us = Wir
aftermath-of = von { $whole }
aftermath-span =
    { $is_one ->
        [yes] { $first }
       *[no] { $first }–{ $last }
    }
aftermath-quiet = Keine besonderen Vorkommnisse.
aftermath-times = { $count }-mal: { $deed }
aftermath-stage-health = [{ $health } { $left }]
aftermath-gauge = { $health } { $left } von { $whole }
aftermath-ship-heading = { $ship } ({ $side }): { $state }
aftermath-labelled = { $label }: { $text }
aftermath-damage = Schäden
aftermath-casualties-heading = Verluste
aftermath-casualty =
    { $state ->
        [dead] Tot
        [prisoner] Gefangen
        [missing] Vermisst
       *[wounded] Verwundet
    }
aftermath-counted =
    { $state ->
        [dead] { $count } tot
        [prisoner] { $count } gefangen
        [missing] { $count } vermisst
        [out] { $count } ausgeschaltet
       *[wounded] { $count } verwundet
    }
aftermath-unhurt =
    { $is_wreck ->
        [yes] Im Wrack
       *[no] Unverletzt
    }
aftermath-spent = Verbrauchte Vorräte
aftermath-bill = Die Rechnung
aftermath-no-bill = Es gibt keine: „{ $ship }“ ist ein Wrack und nicht mehr zu retten.
aftermath-total = Summe
aftermath-other-ships =
    { $has_first ->
        [yes] Die anderen Schiffe
       *[no] Die Schiffe
    }
aftermath-bill-in-brief = Reparatur { $total }
aftermath-more-ships = Und { $count } weitere
aftermath-back = Zurück zum Kampf
aftermath-to-repairs = Weiter zu den Reparaturen
aftermath-report-of = Gefechtsbericht zu Kampf { $number }
aftermath-help-summary = Der Gefechtsbericht statt des Logbuchs: Ausgang, Schäden, Verluste und Rechnung

## Prizes, cargo and prisoners

aftermath-spoils = Prisen, Fracht und Gefangene
aftermath-no-spoils = Es gibt nichts zu holen und niemanden freizulassen.
aftermath-taken = Erledigt
aftermath-verb-prize = Ein Schiff in die Kampagne übernehmen, das gekapert oder kampfunfähig ist oder kapituliert hat
aftermath-verb-cargo = Nach einem Kampf Fracht von einem Schiff auf ein anderes umladen
aftermath-verb-free = Gefangene eines Schiffs freilassen oder auslösen
aftermath-field-battle = Der Kampf, ab 1 gezählt; ohne Angabe der aktuelle
aftermath-field-prize = Das Schiff, wie es im Kampf heißt
aftermath-field-name = Sein Name in der Kampagne
aftermath-field-from = Das Schiff, das sie abgibt
aftermath-field-to = Das Schiff, das sie aufnimmt
aftermath-field-tons = Wie viele Tonnen; ohne Angabe so viele, wie hineinpassen
aftermath-field-dump = So viel eigene Fracht über Bord werfen, wie Platz gebraucht wird
aftermath-field-home = Das Schiff, zu dem die Gefangenen gehören
aftermath-field-person = Ein einzelner Gefangener; ohne Angabe alle
aftermath-field-ransom = Credits, die für die eigenen Leute gezahlt oder für die des Gegners kassiert werden
aftermath-offer-prize = { $ship } als Prise nehmen
aftermath-offer-cargo =
    { $tons } { $tons ->
        [one] Tonne
       *[other] Tonnen
    } Fracht von { $from } auf { $to } umladen{ $dumps ->
        [yes] , und ebenso viel eigene über Bord werfen
       *[no] {""}
    }
aftermath-offer-free = { $people } von { $ship } freilassen
aftermath-offer-options =
    { $verb ->
        [prize] Unter neuem Namen
        [cargo] Nur einen Teil
       *[free] Gegen Lösegeld oder einzeln
    }
aftermath-change-prize = { $ship } als Prise nehmen
aftermath-change-cargo =
    { $tons } { $tons ->
        [one] Tonne
       *[other] Tonnen
    } von { $from } auf { $to } umladen
aftermath-change-free =
    { $people } von { $ship } { $is_ransomed ->
        [yes] auslösen
       *[no] freilassen
    }
aftermath-told-prize =
    { $is_renamed ->
        [yes] { $ship } kommt als Prise in die Kampagne und heißt nun { $name }.
       *[no] { $ship } kommt als Prise in die Kampagne.
    }
aftermath-in-enemy-hands = Seit Kampf { $battle } ist „{ $ship }“ in der Hand des Gegners. Das Schiff bleibt hier, falls die Crew es zurückholt; sonst entferne es.
aftermath-beyond-repair = „{ $ship }“ ist ein Wrack, das keine Werft mehr repariert. Entscheidest du anders, stellt „Alles kostenlos reparieren“ es wieder her.
aftermath-prize-note =
    Eine Prise aus Kampf { $battle }. { $freed ->
        [0] Von der alten Crew wurde niemand freigelassen.
        [one] Von der alten Crew wurde eine Person freigelassen.
       *[other] Von der alten Crew wurden { $freed } Personen freigelassen.
    } Die Crewliste steht für eure Prisenmannschaft, bis du sie unter „Umbau“ änderst.
aftermath-told-cargo =
    { $tons } { $tons ->
        [one] Tonne Fracht wechselt
       *[other] Tonnen Fracht wechseln
    } von „{ $from }“ auf „{ $to }“{ $dumped ->
        [0] .
       *[other] ; von der eigenen gehen dafür { $dumped } t über Bord.
    }
aftermath-told-free =
    { $people } von „{ $ship }“ { $count ->
        [one] kommt
       *[other] kommen
    } { $is_ransomed ->
        [yes] gegen Lösegeld frei.
       *[no] frei.
    }
aftermath-what-spoils = Art von Beute
aftermath-what-ship = Schiff in Kampf { $battle }
aftermath-what-prisoner = Gefangener von { $ship }
aftermath-not-over = Kampf { $battle } ist nicht zu Ende; spiel ihn aus oder beende ihn per Eingriff
aftermath-prize-taken = { $ship } ist schon in die Kampagne gekommen, als { $name }
aftermath-no-prize =
    { $won ->
        [yes] { $ship } ist keine Prise, denn seine Partei hat gesiegt
       *[no] { $ship } ist keine Prise ({ $fate }); eine Prise ist gekapert, kampfunfähig oder hat sich ergeben
    }
aftermath-no-prisoners = niemand von „{ $ship }“ ist gefangen
aftermath-same-ship = die Fracht ist schon an Bord; nenne zwei verschiedene Schiffe
aftermath-neither-kept = weder { $from } noch { $to } ist in der Kampagne, also gibt es nichts festzuhalten
aftermath-cargo-out-of-reach = an die Fracht von „{ $ship }“ kommt niemand heran ({ $fate }); nur ein besiegtes Schiff gibt sie her
aftermath-too-little-cargo =
    { $tons ->
        [0] { $ship } hat keine Fracht
        [one] { $ship } hat nur 1 Tonne Fracht
       *[other] { $ship } hat nur { $tons } Tonnen Fracht
    }
aftermath-too-little-room =
    { $ship } hat nur Platz für { $tons } { $tons ->
        [one] Tonne
       *[other] Tonnen
    }
aftermath-hold-full = der Laderaum von „{ $ship }“ ist voll; setze die Fracht herab oder wirf mit `--dump` ebenso viel eigene über Bord

## Paying for repairs

aftermath-totals =
    { $has_received ->
        [yes] Bisher ausgegeben: { $spent }. Eingenommen: { $received }.
       *[no] Bisher ausgegeben: { $spent }.
    }
aftermath-amount =
    { $is_received ->
        [yes] { $price } eingenommen
       *[no] { $price } bezahlt
    }
aftermath-paid = { $amount }. { $totals }
aftermath-chore =
    { $chore ->
        [repair-hull] Rumpfreparatur durch die Crew
        [repair-critical] dauerhafte Reparatur durch die Crew
        [repair-at-yard] bezahlte Werftreparatur
        [buy-stores] Kauf von Vorräten
        [buy-parts] Kauf von Ersatzteilen
       *[other] { $free }
    }
aftermath-paid-heading = Reparaturen und Vorräte gegen Bezahlung
aftermath-free-heading = Ohne Geld zu zählen
aftermath-quote-button =
    { $rolls ->
        [yes] Würfeln
       *[no] Bezahlen
    }
aftermath-quote-button-for = { $button }: { $what }
aftermath-as-entered =
    { $hours ->
        [0] Wie eingegeben: { $price }.
        [one] Wie eingegeben: { $price } und 1 Stunde.
       *[other] Wie eingegeben: { $price } und { $hours } Stunden.
    }
aftermath-quote-hint = Öffne eine Zeile für ihre Posten, für eine kleinere Menge oder um zu wählen, wer arbeitet und womit gewürfelt wird.
aftermath-no-quotes =
    { $has_prices ->
        [yes] { $ship } ist ein Wrack und nicht mehr zu retten.
       *[no] Das Spiel von „{ $ship }“ kennt keine Preise.
    }
aftermath-in-battle = { $ship } ist in Kampf { $battle } und kann erst danach versorgt werden.
aftermath-to-battle = Zum Kampf
aftermath-time-stands = Zeit kann erst nach Kampf { $battle } vergehen.
aftermath-help-quote = Was Reparaturen und Vorräte eines Schiffs kosten würden
aftermath-help-accounts = Jede Zahlung und die laufende Summe
