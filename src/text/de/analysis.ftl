### Simulation, Ausgleich, Diagramme, und die ersten und letzten Zeilen eines Logbuchs.

## Ein Logbuch

analysis-story-title = { $title } ({ $game })
analysis-story-seed =
    { $run ->
        [0] Startwert { $seed }.
       *[other] Startwert { $seed }, Durchlauf { $run }.
    }
analysis-story-fate = { $ship }: { $fate }.
analysis-story-fate-and-health = { $ship }: { $fate }, { $health } { $left } von { $whole }.
analysis-range-row = { $from } zu { $to }{ $padding }{ $captions }

## Ablehnungen

analysis-runs-limit = die Zahl der Durchläufe muss zwischen 1 und { $limit } liegen
analysis-no-battle-ended = kein Kampf wurde in der erlaubten Zeit fertig, darum gibt es keine Zahlen. Versuch es mit weniger Schiffen oder einem niedrigeren Rundenlimit
analysis-sweep-form = eine Reihe hat die Form SCHLÜSSEL=VON..BIS, SCHLÜSSEL=VON..BIS:SCHRITT oder SCHLÜSSEL=A,B,C
analysis-sweep-number = in der Reihe steht „{ $typed }“ statt einer Zahl; { $hint }
analysis-sweep-order = eine Reihe läuft von der kleineren zur größeren Zahl, in Schritten von mindestens 1
analysis-sweep-limit = die Reihe hat mehr als die erlaubten { $limit } Werte
analysis-no-such-odds = für „{ $kind }“ gibt es keine Chancen; { $hint }
analysis-no-randomness = das System liefert keine Zufallszahlen: { $error }

## Ein Bericht

analysis-share = { $value } % ±{ $margin }
analysis-mean = { $value } ±{ $margin }
analysis-aim =
    { $aim ->
       *[win] Sieg
        [escape] Entkommen
        [capture] Kapern
    }
analysis-success =
    { $aim ->
       *[win] Sieg
        [ahead] Sieg oder Führung
        [escape] { $name } entkommt
        [capture] ein gekapertes Schiff
    }
analysis-outlook =
    { $judgement ->
        [hopeless] Aussichtslos
        [hard] Schwer
       *[even] Ausgeglichen
        [costly] Günstig, aber verlustreich
        [risky] Günstig, aber riskant
        [favourable] Günstig
        [easy] Leicht
    } für { $side }: { $success } in { $share } der Kämpfe. Ein Kampf dauert etwa { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
analysis-left-in-peace = In weiteren { $share } ist das gar nicht nötig, weil kein Gegner übrig ist.
analysis-one-of-its-ships = eines ihrer Schiffe
analysis-bad-ending =
    Das wahrscheinlichste schlechte Ende: { $ending ->
       *[wrecked] { $ship } wird zerstört
        [killed] Ein Spielercharakter kommt um
        [captured] { $ship } wird gekapert
        [surrendered] { $ship } ergibt sich
        [crippled] { $ship } treibt kampfunfähig davon
        [misjump] { $ship } hat einen Fehlsprung
        [driven_off] Die eigene Partei wird vertrieben
        [behind] Am Ende liegt eine andere Partei vorn
        [draw] Nichts wird entschieden
        [out_of_time] Die eigene Partei liegt vorn, aber die Zeit läuft ab
        [quarry_escapes] Die Beute entkommt
        [no_prize] Es bleibt kein Schiff zum Kapern
    } ({ $share }).
analysis-no-bad-ending = Kein Kampf ging schlecht aus.
analysis-no-loss = Die eigene Partei hat nie ein Schiff oder einen Spielercharakter verloren.
analysis-loss = In { $share } verliert die eigene Partei ein Schiff.
analysis-loss-without-deaths = In { $share } verliert die eigene Partei ein Schiff, aber kein Spielercharakter kam um oder saß in einem Wrack.
analysis-loss-with-players = In { $share } verliert die eigene Partei ein Schiff oder einen Spielercharakter; in { $wrecked } sitzt ein Charakter in einem Wrack, und in { $killed } kommt einer um.
analysis-bill-of-ship = Wird { $ship } nicht zerstört, kosten Reparaturen und Vorräte im Schnitt { $bill }.
analysis-bill-of-side = Reparaturen und Vorräte ihrer Schiffe kosten im Schnitt { $bill }, Wracks nicht gerechnet.
analysis-morale =
    { $morale ->
        [timid] ängstlich
       *[steady] standhaft
        [stubborn] stur
        [fanatic] fanatisch
    }
analysis-ship-span = { $first } bis { $last }
analysis-tactic = { $ships }: { $tactic }
analysis-tactic-then-flee = { $ships }: { $tactic }, bei { $share } % Flucht
analysis-wins-or-ahead = Siegt oder liegt vorn
analysis-health-lost = { $health } verloren
analysis-named-runs = Für { $side } ist Durchlauf { $typical } typisch, { $best } der beste und { $worst } der schlechteste.

## Varianten vergleichen

analysis-as-written = unverändert
analysis-measure-aim =
    { $aim ->
       *[win] Sieg für { $side }
        [ahead] Sieg oder Führung für { $side }
        [escape] { $name } entkommt
        [capture] Prise für { $side }
    }
analysis-measure-killed = Ein Spielercharakter kommt um
analysis-measure-killed-short = Charakter tot
analysis-measure-wrecked = Ein Spielercharakter sitzt in einem Wrack
analysis-measure-wrecked-short = Im Wrack
analysis-measure-loss = Verlust eines Schiffs oder Spielercharakters für { $side }
analysis-measure-loss-short = Verlust
analysis-measure-bill = Mittlere Rechnung für { $side }
analysis-measure-bill-short = Mittlere Rechnung
analysis-measure-ship-bill = Rechnung
analysis-measure-draw = Unentschieden
analysis-measure-rounds = Runden

## Änderungen, die `balance` vorschlägt

analysis-change = { $ship }: { $change }
analysis-change-morale = Moral { $morale } statt { $now }
analysis-change-left-out = { $ship }: weggelassen
analysis-change-a-ship = ein Schiff

## Diagramme

analysis-chart-fates = Wie jedes Schiff endet
analysis-chart-length = Wie lange es dauert
analysis-chart-length-legend = Die Hälfte ist bis Runde { $half } vorbei, 95 % bis Runde { $most }.
analysis-chart-rounds = Runden
analysis-chart-round = Runde
analysis-chart-round-share = Runde { $round }: { $share }
analysis-chart-damage = { $health }: mittlerer Verlust bis zu jeder Runde
analysis-chart-sweep = Die Reihe
analysis-chart-point = { $name }, { $step }: { $value }

## Die Seite des Berichts

analysis-page-title = { $title }: Ist das fair?
analysis-page-on-average = Im Schnitt
analysis-page-method =
    { $runs ->
        [one] { $runs } Kampf
       *[other] { $runs } Kämpfe
    }; ± ist das 95-%-Intervall. Angenommene Taktiken: { $tactics }.
analysis-page-seed = Startwert { $seed }.
