### Breaking off, surrender and hails, in every game.

## Posts and orders

encounter-reaction-hail = Auf einen Funkspruch antworten
encounter-post-demand = { $from } fordert eure Kapitulation
encounter-post-offer = { $from } bietet die Kapitulation an
encounter-order-because = { $order }: { $reason }
encounter-order-strike = Das Schiff übergeben
encounter-order-break-off = Den Kampf abbrechen
encounter-order-break-off-note = die Taktik wechselt zu Flucht
encounter-order-group-hail = Funkspruch
encounter-order-demand = { $ship } zur Kapitulation auffordern
encounter-order-offer = Kapitulationsangebot an { $ship }
encounter-order-overrule = Niemals aufgeben
encounter-order-overrule-note = die Taktik bricht den Kampf von nun an nicht ab und kapituliert nicht
encounter-order-heed-morale = Wieder auf die Moral hören
encounter-order-accept = Annehmen
encounter-order-refuse = Ablehnen
encounter-order-silence = Nicht antworten
encounter-order-silence-refuses = das gilt als Ablehnung
encounter-order-silence-accepts = die Kapitulation gilt

## Why an order is barred

encounter-barred-no-morale = ein Schiff mit der Taktik „Stellung halten“ hat keine Moral
encounter-barred-no-quarter = der Gegner gibt kein Pardon
encounter-barred-gives-no-quarter = eure Partei gibt kein Pardon
encounter-barred-fleeing = es flieht bereits
encounter-barred-demanded = es wurde in dieser Runde schon zur Kapitulation aufgefordert
encounter-barred-overruled = seine Moral ist bereits außer Kraft
encounter-barred-not-overruled = es hört bereits auf seine Moral
encounter-barred-no-hail = niemand hat es angefunkt
encounter-barred-no-answer = ein Funkspruch wird angenommen oder abgelehnt
encounter-barred-no-enemy = das ist kein Gegner in diesem Kampf
encounter-barred-undetected = ein unentdecktes Schiff muss sich zeigen, bevor es funkt

## The log

encounter-news = { $deed }.
encounter-news-because = { $deed }: { $reason }.
encounter-deed-breaks-off = { $ship } bricht den Kampf ab
encounter-deed-strikes = { $ship } streicht die Flagge
encounter-deed-demands = { $from } fordert „{ $to }“ zur Kapitulation auf
encounter-deed-offers = { $from } bietet „{ $to }“ die Kapitulation an
encounter-deed-accepts = { $ship } nimmt an
encounter-deed-refuses = { $ship } lehnt ab
encounter-news-overruled = { $ship } gibt nicht auf, wie es auch um die Moral steht.
encounter-news-heeds-morale = { $ship } hört wieder auf seine Moral.
encounter-why =
    { $why ->
       *[outmatched] Der Gegner ist weit überlegen
        [lasting_damage] Das Schiff hat bleibenden Schaden genommen, und das reicht dem Kapitän
        [outmatched_and_hurt] Das Schiff ist beschädigt und der Gegner weit überlegen
        [half_gone] Das halbe Schiff ist zerschossen und kein Sieg in Sicht
        [quarter_left] Drei Viertel des Schiffs sind zerschossen, und kein Sieg ist in Sicht
        [limit] Mehr Schaden wollte der Kapitän nicht hinnehmen
        [harmless] Nichts an Bord kann dem Gegner etwas anhaben
        [side_losses] Die eigene Partei hat zu viel verloren, und kein Sieg ist in Sicht
        [side_retreats] Die eigene Partei zieht sich zurück
        [nobody_to_cover] Es ist niemand mehr zu decken
        [no_prize] Gegen diese Übermacht ist keine Prise zu holen
        [under_their_guns] Der Gegner ist weit überlegen und in Schussweite
        [badly_hurt] Das Schiff ist schwer beschädigt und der Gegner weit überlegen
        [crew_beaten] Die Crew ist übel zugerichtet und der Gegner weit überlegen
        [helpless] Das Schiff kann weder kämpfen noch fliegen
        [next_volley] Die nächste Salve könnte das Schiff zerstören
        [never_yields] Der Kapitän gibt niemals auf
        [can_get_away] Der Kapitän rechnet damit, zu entkommen
        [not_beaten] Noch ist das Schiff nicht geschlagen
    }
encounter-why-with-jump =
    { $rounds ->
        [one] { $why }, und ein sicherer Sprung ist erst in { $rounds } Runde möglich
       *[other] { $why }, und ein sicherer Sprung ist erst in { $rounds } Runden möglich
    }
