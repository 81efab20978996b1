### Was alle Spiele und Oberflächen teilen: Listen, Namen, Zahlen, Würfel und Schicksale.

common-list-and = { $others } und { $last }
common-list-or = { $others } oder { $last }

## Eingetippte Namen

common-name-unknown = „{ $typed }“ gibt es nicht als { $what }; { $hint }
common-name-ambiguous = „{ $typed }“ kann { $one } oder { $other } sein; schreib den Namen genau
common-hint-near = meinst du { $name }?
common-hint-expected = möglich ist { $names }
common-hint-nearest = am nächsten kommt { $name }
common-hint-none = es steht nichts zur Wahl
common-what-ship = Schiff
common-what-side = Partei
common-what-person = Person an Bord von { $ship }

## Zahlen

common-decimal = { $whole },{ $fraction }
common-percentage = { $figure } %
common-number-not-digits = schreib nur Ziffern
common-number-full-stop = ein Punkt kann Tausender oder Nachkommastellen abtrennen, also schreib nur Ziffern
common-number-grouping = hier passt nur eine ganze Zahl, also schreib nur Ziffern

## Würfel

common-dice-best-two = { $dice } (die besten zwei)
common-dice-at-least = { $dice } (jeder mindestens { $least })
common-dice-worst-two = { $dice } (die schlechtesten zwei)
common-dice-face-count = zu { $dice } gehören { $needed } Augenzahlen, nicht { $given }
common-dice-no-such-face = ein W{ $sides } kann keine { $face } zeigen: Er geht von 1 bis { $sides }
common-dice-no-such-total = { $dice } kann nicht { $result } ergeben: Die Summe liegt zwischen { $least } und { $most }
common-dice-no-such-count = { $dice } kann nicht { $result } ergeben: Möglich sind { $least } bis { $most } Erfolge
common-dice-no-number = „{ $typed }“ ist keine Zahl; gib die Augenzahlen ein, etwa 3 4, oder ihre Summe
common-successes =
    { $count ->
        [one] { $count } Erfolg
       *[other] { $count } Erfolge
    }

## Ein Wurf, wie ihn der Spielleiter notieren würde

common-roll = { $purpose }, { $roller }: { $sum }
common-roll-needing = { $roll }, nötig: { $target }
common-roll-reported = gewürfelt: { $result }
common-roll-mention = ({ $label })
common-roll-unknown-modifiers = und unbekannte Modifikatoren
common-roll-dice = { $dice } [{ $faces }]
common-roll-equals = { $left } = { $right }
common-cited = { $text } [{ $rule }]
common-refusal = { $reason } ({ $rule })

## Wer

common-unnamed-gunner = Schütze
common-unnamed-engineer = Tech
common-person-aboard = { $person } ({ $ship })
common-ships-stand-in = { $ship } ({ $stand_in })
common-unseen-ship = ein unbekanntes Schiff

## Der Verlauf eines Kampfes

common-round = Runde { $round }
common-fate =
    { $fate ->
       *[fighting] kampffähig
        [wrecked] zerstört
        [crippled] kampfunfähig
        [captured] gekapert
        [surrendered] kapituliert
        [escaped] entkommen
        [absent] abwesend
        [hidden] verborgen
        [removed] entfernt
    }
common-still-flying = fliegt noch
common-fate-news =
    { $fate ->
        [wrecked] { $ship } ist nur noch ein Wrack.
        [crippled] { $ship } ist kampfunfähig und treibt davon.
        [captured] { $ship } ist gekapert.
        [surrendered] { $ship } ergibt sich.
        [escaped] { $ship } entkommt.
       *[other] { $ship } ist aus dem Kampf verschwunden.
    }
common-outcome-win = Der Kampf ist vorbei. Sieg für { $side }.
common-outcome-limit = Die letzte Runde ist um, der Kampf endet unentschieden.
common-outcome-draw = Der Kampf ist vorbei, und keine Partei hat gesiegt.
common-tactic =
    { $tactic ->
       *[fight] Kampf
        [flee] Flucht
        [board] Entern
        [ace] Ass
        [stand] Stellung halten
    }

## Wörter, die in Dateien englisch stehen: Auswahlwerte, Waffen und Schiffe

common-side =
    { $name ->
        [Players] die Spieler
        [Spieler] die Spieler
        [Enemy] die Gegner
        [Gegner] die Gegner
       *[other] „{ $name }“
    }
common-term =
    { $key ->
        [fight] Kampf
        [flee] Flucht
        [board] Entern
        [ace] Ass
        [stand] Stellung halten
        [win] Sieg
        [escape] Entkommen
        [capture] Kapern
        [timid] ängstlich
        [steady] standhaft
        [stubborn] stur
        [fanatic] fanatisch
        [fighting] kampffähig
        [wrecked] zerstört
        [crippled] kampfunfähig
        [captured] gekapert
        [surrendered] kapituliert
        [escaped] entkommen
        [pilot] Pilot
        [gunner] Schütze
        [engineer] Tech
        [mercenary] Söldner
        [trader] Händler
        [drive] Antrieb
        [ftl] FTL
        [life-support] Lebenserhaltung
        [weapons] Bordwaffen
        [hull] Schiffshülle
        [shield] Schild
        [weapon] Bordwaffe
        [laser] Laserkanone
        [twin-laser] Duallaserkanone
        [plasma-cannon] Plasmakanone
        [negatron-cannon] Negatronenkanone
        [torpedo] Torpedo
        [gravity-cannon] Gravitationskanone
        [warp-torpedo] Warptorpedo
        [tachyon-cannon] Tachyonenkanone
        [unobtanium-launcher] Unobtaniumwerfer
        [corsair] Korsar
        [cutter] Kutter
        [freighter] Frachter
        [interceptor] Abfangjäger
        [escort] Geleitschiff
        [marauder] Marodeur
        [hunter] Jäger
        [attacker] Angreifer
        [defender] Verteidiger
        [once] einmal
        [each-round] jede Runde
        [multiply] multiplizieren
        [add] addieren
        [lost] verfällt
        [carry] übertragen
        [location-total] Zonensumme
        [save] Rettungswurf
        [no-roll] keine Probe
        [roll] Probe
        [fail] misslingt
        [reuse] wiederverwenden
        [ever] einmalig
        [per-activation] je Aktivierung
        [mechanical] wirksam
        [cosmetic] kosmetisch
        [bouts] Zweikämpfe
        [instant] sofort
        [health] Gesundheit
        [revivable] regenerierbar
        [final] endgültig
        [small] klein
        [medium] mittel
        [large] groß
        [military] Militärschild
        [nebula] Nebel
        [asteroid-belt] Asteroidengürtel
        [stable-wormhole] stabiles Wurmloch
        [unstable-wormhole] instabiles Wurmloch
        [off] aus
        [on] an
        [given] wird gegeben
        [none] keines
        [orbit] Orbit
        [automatic-docking] automatisches Andocken
        [manual-docking] Andocken von Hand
        [number-or-option] NUMMER oder SCHLÜSSEL
        [the-cargo-is-stolen] die Fracht ist gestohlen
        [a-distress-beacon-lights-up] ein Notsignal leuchtet auf
       *[other] { $word }
    }
common-dice =
    { $sides ->
        [6] { $count }W6
       *[other] { $count }W{ $sides }
    }
