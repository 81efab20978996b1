### SpacePirates, aktuelle Edition: Protokoll, Karten, Würfeleinsätze, Schlüssel und Entscheidungen.

## Editionen

scene-key-edition = Die Edition: "1", der Standard, wird auf Hexfeldern ausgetragen, "6" als erzählte Konfliktszene.
scene-error-edition = { $game } lässt sich nicht in Edition { $edition } spielen; erwartet wird { $editions }
scene-warning-unused-key = { $game } braucht `{ $key }` nicht, der Wert wird übergangen

## Würfel und Seiten

scene-failures =
    { $count ->
        [one] { $count } Misserfolg
       *[other] { $count } Misserfolge
    }
scene-no-dice = keine Würfel
scene-told = { $who }: „{ $words }“
scene-turn-line =
    { $up ->
        [yes] ▶ { $who }: { $state }
       *[no] · { $who }: { $state }
    }
scene-page-tap-evens = Tippe an, wie viele Würfel eine gerade Zahl zeigen
scene-outcome-ahead = Vorteil für { $side }
scene-page-story = Was bisher geschah
scene-page-rolled-already = Für diese Szene ist schon gewürfelt. Willst du selbst würfeln, geh an Bord und bitte die Spielleitung um „Neu würfeln“, bevor jemand handelt.

## Ein Schiff und seine Würfel

scene-damage-points = Schadenspunkte
scene-toughness = Zähigkeit
scene-loss-knockouts = K. o.
scene-weapon-numbered = { $weapon } { $number }
scene-weapon-in-use =
    { $kind ->
        [cannon] der { $weapon }
        [torpedo] einem { $weapon }
        [launcher] dem { $weapon }
        [numbered] { $weapon }
       *[own] der Bordwaffe „{ $weapon }“
    }
scene-effect-which = diesmal: { $weapon }
scene-roll-scene = Konfliktszene
scene-roll-glitch-check = Mackencheck
scene-roll-repair = Notfall-Wartung
scene-roll-flight = Raumflug
scene-roll-wreck = Wrackwurf
scene-roll-minutes = verbleibende Minuten
scene-dice-gear = Ausrüstung
scene-effect-none = reine Erzählsache
scene-effect-acts-as = wirkt wie { $glitch }
scene-system =
    { $system ->
        [shield] Schild
        [drive] Antrieb
       *[ftl] FTL-Antrieb
    }
scene-effect =
    { $effect ->
        [helm] -{ $dice } auf PILOT
        [aim] -{ $dice } auf SÖLDNER
        [eng] -{ $dice } auf TECH
        [shame] -{ $dice } auf die Proben des Kapitäns
        [stall] der Antrieb fällt aus
        [nojump] der FTL-Antrieb fällt aus
        [jam] FTL-Antrieb und alle Bordwaffen fallen aus
        [flicker] der Schild setzt aus
        [flake] +1 Wendigkeit und 2 Schaden
        [fault] eine Bordwaffe fällt aus
        [wild] wirkt wie eine andere Macke
       *[all] -{ $dice } auf alle Proben
    }
scene-effect-period =
    { $period ->
        [1] in jeder Runde
       *[other] alle { $period } Runden
    }
scene-disaster =
    { $roll ->
        [1] Feuer im Maschinenraum
        [2] Die Luft geht aus
        [3] Das Schiff bricht auseinander
        [4] Das Schiff explodiert
        [5] Der Reaktor geht hoch
        [6] Die Lebenserhaltung fällt aus
        [7] Alle Macken sind für immer aktiv
       *[8] Die KI dreht durch
    }

## Warum etwas abgelehnt wird

scene-refused-not-their-turn = diese Person ist nicht an der Reihe
scene-refused-no-dice = mindestens ein Würfel muss ausgegeben werden
scene-refused-successes = es sind zu wenige Erfolge übrig
scene-refused-failures = es sind zu wenige Misserfolge übrig
scene-refused-off-already = dieses Subsystem läuft nicht
scene-refused-on-already = dieses Subsystem läuft
scene-refused-held-off = eine Macke legt dieses Subsystem lahm
scene-refused-docked-already = eines der beiden Schiffe ist schon angedockt
scene-refused-not-docked = das Schiff ist nicht angedockt
scene-refused-docked = das Schiff ist angedockt
scene-refused-out-already = diese Person ist ausgeschaltet
scene-refused-prepared-already = der Sprung ist schon vorbereitet
scene-refused-unprepared = der Sprung muss in einer früheren Runde vorbereitet werden
scene-refused-no-shield = das Schiff hat keinen Schild
scene-refused-shield-off = der Schild ist ausgefallen
scene-refused-collapsed = ein zusammengebrochener Schild lässt sich nach eurer Hausregel nicht regenerieren
scene-refused-shield-active = der gegnerische Schild ist aktiv
scene-refused-weapon-off = die Bordwaffe ist ausgefallen
scene-refused-overheated = die Bordwaffe ist überhitzt
scene-refused-drive-off = der Antrieb ist ausgefallen
scene-refused-ftl-off = der FTL-Antrieb ist ausgefallen
scene-refused-for-good = diese Macke ist für immer aktiv
scene-refused-not-in-scene = dieses Schiff ist nicht in der Szene
scene-refused-not-rolled = die Crew dieses Schiffs hat noch keinen Platz in der Reihenfolge
scene-refused-itself = ein Schiff kann nicht an sich selbst andocken
scene-refused-no-glitches = das Schiff hat keine Macken
scene-refused-wreck = das Schiff ist ein Wrack, da hilft nur noch eine Notfall-Wartung (S-V6-7)
scene-refused-no-wreck = eine Notfall-Wartung gibt es nur für ein Wrack (S-V6-7)
scene-refused-lost = die einzige Notfall-Wartung ist misslungen, das Schiff ist verloren (S-V6-21)
scene-refused-no-pilot = der Pilot ist ausgeschaltet; gib den Posten jemand anderem oder trage Zähigkeit ein
scene-refused-nobody = für die Arbeit braucht es jemanden, der nicht ausgeschaltet ist
scene-refused-nothing-to-service = es ist keine Macke aktiv, gegen die eine normale Wartung hilft

## Posten und Würfeleinsätze

scene-step-pools = Würfeln für die Szene
scene-step-turn =
    { $players ->
        [yes] { $person } ist dran
       *[no] { $person } ist dran ({ $ship })
    }
scene-step-end = Ende der Runde
scene-dial-words = Erzähl es mit deinen Worten
scene-post-spend = Zum Ausgeben: { $hand }
scene-post-hindered = Du bist im Nachteil: Erfolge kosten einen mehr, außer du gibst zuerst einen Misserfolg aus.
scene-post-last-turn = Das ist dein letzter Zug. Was du nicht ausgibst, wird ohne Wirkung erzählt.
scene-post-held-off = { $system } ausgefallen: Schuld ist die Macke „{ $glitch }“. Ein Tech kann dagegen treten.
scene-post-off = { $system } ausgefallen. Ein Tech kann das für 2 Erfolge beheben.
scene-post-overheated = Deine Bordwaffe ist überhitzt und kann in diesem Zug nicht feuern.
scene-reaction-weapon = Freie Bordwaffe wählen
scene-post-weapon = Welche Bordwaffe bedienst du?
scene-post-weapon-note = Ihr Bonus zählt zu deinem Wurf, darum gilt die Wahl für die ganze Szene.
scene-pass-weapon = Nicht wechseln
scene-refused-not-spare = diese Bordwaffe ist nicht frei
scene-post-pirate-dice = Piratenwürfel einsetzen? Bisher { $pool }W10 ({ $purpose })
scene-post-pirate-dice-note = Jeder bringt zwei Würfel. Noch übrig: { $left }.
scene-order-pirate-dice = { $dice } einsetzen: +{ $more } Würfel
scene-order = { $what } – { $dice }
scene-order-aimed = { $buys }: { $aim }
scene-order-fire = Auf { $ship } feuern
scene-order-pierce = Schild von { $ship } durchdringen
scene-order-disable = Subsystem von { $ship } ausschalten
scene-order-overheat = Überhitzen
scene-order-evade = Ausweichmanöver
scene-order-withdraw = Außer Schussweite von { $ship }
scene-order-dock = An { $ship } andocken
scene-order-board = Gegen die Crew von { $ship } kämpfen
scene-order-prepare = Sprung vorbereiten
scene-order-jump = Springen
scene-order-recharge = Schild regenerieren
scene-order-boost = Nächsten Treffer verstärken
scene-order-restore = { $system } wieder instand setzen
scene-order-mishap = Missgeschick
scene-order-narrate = Frei erzählen
scene-gain-fire = { $damage } Schaden
scene-gain-fire-halved = { $damage } statt { $whole } Schaden
scene-gain-overheat = kein Schuss bis nach deinem nächsten Zug
scene-gain-withdraw = Nachteil für die Schützen dort
scene-gain-dock = der Schwächste dort verliert 1 Zähigkeit
scene-gain-prepare = Sprung in einer späteren Runde
scene-gain-jump = nach einem Mackencheck
scene-gain-recharge = +{ $points } Schild
scene-gain-boost = +{ $damage } Schaden
scene-gain-evade =
    { $count ->
        [one] halbiert { $count } Treffer
       *[other] halbiert { $count } Treffer
    }
scene-pass =
    { $first ->
        [yes] Aussetzen
       *[no] Zug beenden
    }

## Das Logbuch

scene-rolled =
    { $dice ->
        [0] { $who } hat nichts zu würfeln.
        [one] { $who } wirft { $dice } Würfel. Nach dem Streichen übrig: { $hand }.
       *[other] { $who } wirft { $dice } Würfel. Nach dem Streichen übrig: { $hand }.
    }
scene-spent =
    { $hindered ->
        [yes] { $deed } ({ $paid }, einer davon wegen des Nachteils).
       *[no] { $deed } ({ $paid }).
    }
scene-did-evade =
    { $count ->
        [one] { $who } schlägt Haken, um den nächsten Treffer zu halbieren
       *[other] { $who } schlägt Haken, um die nächsten { $count } Treffer zu halbieren
    }
scene-did-fire = { $who } feuert mit { $weapon } auf „{ $target }“
scene-did-pierce = { $who } zielt mit { $weapon } am Schild von „{ $target }“ vorbei
scene-did-disable = { $who } nimmt mit { $weapon } eine wunde Stelle von „{ $target }“ ins Visier
scene-did-overheat = { $who } übertreibt es mit { $weapon }, bis die Waffe überhitzt
scene-did-withdraw = { $who } geht außer Schussweite von „{ $target }“, die Schützen dort sind im Nachteil
scene-did-dock = { $who } dockt an „{ $target }“ an, das Entern beginnt
scene-did-board = { $who } teilt im Handgemenge aus, und { $opponent } steckt ein
scene-did-prepare = { $who } bereitet den Sprung vor
scene-did-jump = { $who } legt den FTL-Hebel um
scene-did-recharge = { $who } regeneriert den Schild um { $points }
scene-did-boost = { $who } verstärkt den nächsten Treffer um { $damage }
scene-did-restore = { $who } bringt ein Subsystem wieder zum Laufen: { $system }
scene-did-kick = { $who } tritt zu, und „{ $glitch }“ gibt Ruhe
scene-did-mishap = { $who } leistet sich ein Missgeschick
scene-did-narrate = { $who } erzählt
scene-leftovers = { $who } erzählt den Rest, ohne Wirkung ({ $hand }).
scene-hit-boosted = Die Verstärkung bringt +{ $damage }.
scene-hit-halved = Ein Ausweichmanöver halbiert den Treffer.
scene-hit-shield-veiled = Der Schild von „{ $ship }“ fängt { $damage } ab.
scene-hit-hull = { $ship } nimmt { $damage } Schaden.
scene-system-off = An Bord von „{ $ship }“ fällt ein Subsystem aus: { $system }.
scene-crew-hindered = Alle an Bord von „{ $ship }“ sind im Nachteil.
scene-jump-failed = { $ship } kommt nicht vom Fleck: Der FTL-Antrieb ist ausgefallen.
scene-glitch-worse = Eine Macke an Bord von „{ $ship }“ wird schlimmer: { $glitch } ({ $effects }).
scene-repair-count = Die Notfall-Wartung bringt { $successes }, nötig sind { $need }.
scene-new-adventure = Ein neues Abenteuer für { $ship }: Schild, Schadenspunkte, Zähigkeit und Piratenwürfel sind aufgefüllt.
scene-bought-used = { $ship } wurde gebraucht gekauft und hat Zuverlässigkeit { $reliability }.
scene-hit-shield =
    { $shield ->
        [0] Der Schild von „{ $ship }“ fängt { $damage } ab und bricht zusammen.
       *[other] Der Schild von „{ $ship }“ fängt { $damage } ab und hält bei { $shield }.
    }
scene-points-left =
    { $points ->
        [0] Kein Schadenspunkt ist mehr übrig.
        [one] Noch { $points } Schadenspunkt.
       *[other] Noch { $points } Schadenspunkte.
    }
scene-wounded =
    { $toughness ->
        [0] { $who } ist ausgeschaltet.
       *[other] { $who } hat noch Zähigkeit { $toughness }.
    }
scene-disaster-news =
    { $minutes ->
        [0] An Bord von „{ $ship }“: { $disaster }.
        [one] An Bord von „{ $ship }“, in { $minutes } Minute: { $disaster }.
       *[other] An Bord von „{ $ship }“, in { $minutes } Minuten: { $disaster }.
    }
scene-repaired =
    { $passed ->
        [yes] { $ship } ist gerettet, mit 1 Schadenspunkt.
       *[no] { $ship } ist verloren. Was aus der Crew wird, entscheidet der Spielleiter.
    }
scene-ended =
    { $ending ->
        [less-damage] Die Szene ist vorbei. Anteilig weniger Schaden genommen: Vorteil für { $side }.
        [more-successes] Die Szene ist vorbei. An der Spitze steht es beim Schaden anteilig gleich. Mehr Erfolge gewürfelt: Vorteil für { $side }.
       *[last-side] Die Szene ist vorbei. Sieg für { $side }.
    }
scene-ended-draw =
    { $level ->
        [yes] Die Szene ist vorbei, und niemand liegt vorn.
       *[no] Die Szene ist vorbei, und niemand ist mehr übrig.
    }
scene-flown =
    { $leg ->
        [take-off] { $ship } legt ab.
        [end-flight] { $ship } beendet den Flug.
        [land] { $ship } landet oder dockt an.
       *[fly] { $ship } fliegt weiter.
    }
scene-flown-through =
    { $hazard ->
        [asteroid-belt] Der Weg führt durch einen Asteroidengürtel.
        [stable-wormhole] Der Weg führt durch ein stabiles Wurmloch.
        [unstable-wormhole] Der Weg führt durch ein instabiles Wurmloch.
       *[nebula] Der Weg führt durch einen Nebel.
    }
scene-flown-badly =
    { $missing ->
        [one] Dem Piloten fehlt { $missing } Erfolg.
       *[other] Dem Piloten fehlen { $missing } Erfolge.
    }
scene-maintained =
    { $left ->
        [0] { $who } schraubt { $time } lang, und der ganze Schaden ist behoben.
       *[other] { $who } schraubt { $time } lang und pfuscht: Es bleibt ein Restschaden von { $left }.
    }
scene-hours =
    { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
scene-serviced =
    { $passed ->
        [yes] { $who } steckt 3 Stunden in eine normale Wartung, und die Macken geben Ruhe.
       *[no] { $who } steckt 3 Stunden in eine normale Wartung, vergeblich.
    }

## Die Karte eines Schiffs

scene-card-weapon = { $weapon }: Bonus { $bonus }, SM { $dm }
scene-card-pierces = durchdringt Schilde
scene-card-hinders = bringt die getroffene Crew in Nachteil
scene-card-weapon-off = { $line } (ausgefallen)
scene-card-off = { $system } ausgefallen
scene-card-slot = { $slot } { $glitch }
scene-card-disaster = Zerstört: { $disaster }
scene-card-lost = Verloren: Die Notfall-Wartung ist misslungen
scene-card-repair = Eine Notfall-Wartung ist noch möglich und braucht { $need } Erfolge
scene-card-docked = Angedockt an { $ship }: Der Schild ist aus
scene-card-boost = Der nächste eigene Treffer ist um { $damage } verstärkt
scene-card-prepared = Sprungbereit ab Runde { $round }
scene-card-gear = Ausrüstung +{ $dice }
scene-card-toughness = Zähigkeit { $toughness }
scene-card-hand = zum Ausgeben: { $hand }
scene-card-hindered = im Nachteil
scene-card-overheated = überhitzt
scene-card-out = ausgeschaltet
scene-plot-shield-off = Schild defekt
scene-plot-evades = weicht { $count }× aus
scene-plot-boost = verstärkt +{ $damage }
scene-plot-shield =
    { $has_figure ->
        [yes] Schild { $points }
       *[no] Schild aus
    }
scene-plot-glitches =
    { $count ->
        [one] ▲ Macke
       *[other] ▲ { $count } Macken
    }
scene-card-wounds =
    { $left ->
        [0] ausgeschaltet, Zähigkeit 0 von { $of }
       *[other] Zähigkeit { $left } von { $of }
    }
scene-card-evades =
    { $count ->
        [one] Der nächste gegnerische Treffer wird halbiert
       *[other] Die nächsten { $count } gegnerischen Treffer werden halbiert
    }
scene-card-glitch =
    { $for_good ->
        [yes] Macke { $slot }, { $glitch }, für immer: { $effects }
       *[no] Macke { $slot }, { $glitch }: { $effects }
    }

## Schlüssel

scene-house-collapsed-shield = Ob ein Schild bei 0 in der Szene regeneriert werden kann (S-V6-4).
scene-key-first-edition = Nur die erste Edition braucht diesen Wert.
scene-ship-agility = Zusätzliche Würfel für den Piloten.
scene-ship-reliability = Zusätzliche Würfel für einen Tech.
scene-ship-structure = Die Schadenspunkte: So viel Schaden zerstört das Schiff.
scene-ship-shield = Der volle Schild: eine Zahl oder klein (4), mittel (6), groß (8), Militärschild (16).
scene-ship-toughness = Die Zähigkeit aller an Bord; ohne Angabe 8 auf einem Schiff der Spieler, sonst 1.
scene-ship-level = Die Stufe aller an Bord, die eine Notfall-Wartung erschwert; ohne Angabe 1.
scene-ship-damage = Der Schaden zu Beginn.
scene-ship-disaster = Bei einem Wrack: sein Wrackwurf (S-V6-6).
scene-ship-lost = Bei einem Wrack: Die Notfall-Wartung ist misslungen.
scene-crew-gear = Würfel durch die beste Ausrüstung für den Posten. Ein Schütze nimmt diese oder den Bonus der Bordwaffe.
scene-crew-level = Die eigene Stufe, statt der des Schiffs.
scene-crew-toughness = Die eigene Zähigkeit, statt der des Schiffs.
scene-crew-toughness-left = Die Zähigkeit zu Beginn, falls nicht voll. Bei 0 ist die Person ausgeschaltet.
scene-crew-human = Ein Mensch beginnt ein Abenteuer mit 6 Piratenwürfeln, alle anderen mit 5.
scene-weapon-bonus = Zusätzliche Würfel für den Schützen.
scene-weapon-dm = Der Schaden pro Erfolg.
scene-weapon-pierces = Jeder Treffer durchdringt den Schild.
scene-weapon-hinders = Ein Treffer bringt die Crew des Ziels in Nachteil.
scene-glitch-key-penalty = Solange sie aktiv ist: ihr Malus, wenn er sich verdoppelt hat.
scene-glitch-key-for-good = Sie ist aktiv, und nichts bringt sie zur Ruhe.
scene-glitch-key-period = Solange der Schild schwankt: Er setzt in Runden aus, die ein Vielfaches hiervon sind; ohne Angabe 2.
scene-error-pilots = ein Schiff hat genau einen Piloten, also braucht genau eine Person der Crew diesen Posten (S-V6-2)
scene-error-toughness-left = von Zähigkeit { $toughness } kann nicht { $left } übrig sein
scene-error-glitch-twice = { $glitch } steht doppelt in der Liste, und kein Schiff hat eine Macke zweimal (S-V6-9)
scene-error-glitch-wild = eine aktive Macke, die wie eine andere wirkt, braucht `acts_as` mit deren Nummer, und nur sie (S-V6-27)
scene-warning-effect = die Wirkung „{ $effect }“ tut in einer Konfliktszene nichts und bleibt reine Erzählsache (S-V6-28)

## Hinweise, Änderungen für `balance` und Chancen

scene-caution-nobody = die ganze Crew ist ausgeschaltet
scene-caution-spare-weapons =
    { $gunners ->
        [0] das Schiff hat Bordwaffen, aber keinen Schützen, und kann darum nicht feuern (S-V6-13)
       *[other] das Schiff hat mehr Bordwaffen ({ $weapons }) als Schützen ({ $gunners }); ein Schütze wählt vor dem Wurf eine davon, die übrigen schweigen (S-V6-13)
    }
scene-caution-spare-gunners = das Schiff hat mehr Schützen ({ $gunners }) als Bordwaffen ({ $weapons }); ein überzähliger Schütze kann nicht schießen (S-V6-13)
scene-caution-too-late = das Schiff trifft erst nach Runde { $rounds } ein, der letzten der Szene
scene-tweak-structure = Schadenspunkte
scene-tweak-toughness = Zähigkeit
scene-odds = SpacePirates 6: ein Würfelpool für eine Konfliktszene oder Probe
scene-odds-key-dice = Würfel im Pool, ohne Obergrenze.
scene-odds-key-damage-mod = Der SM einer Bordwaffe, für den Schaden, wenn alle Erfolge auf einmal verfeuert werden.
scene-figure-failures = bleibende Misserfolge im Mittel
scene-figure-damage = auf den Rumpf
scene-figure-toughness = Zähigkeit danach
scene-figure-jump = Entkommen
scene-tweak-profile =
    { $post ->
        [pilot] { $profile } { $change } für den Piloten
        [engineers] { $profile } { $change } für die Techs
       *[gunners] { $profile } { $change } für die Schützen
    }

## Eingriffe und Arbeiten

scene-verb-hit = Einen Treffer landen, den ein Ausweichmanöver halbiert und ein aktiver Schild abfängt
scene-verb-damage = Schaden zufügen, vorbei an Schild und Ausweichmanövern
scene-verb-shield = Einen Schild stärken oder schwächen
scene-verb-toughness = Jemandem Zähigkeit zurückgeben oder abziehen
scene-verb-system = Ein Subsystem ausschalten oder, mit dem Zustand „an“, wieder einschalten. Legt eine Macke es lahm, kommt sie dabei zur Ruhe
scene-verb-hinder = Jemanden bis zum Ende seines nächsten Zugs in Nachteil bringen
scene-verb-dock = Zwei Schiffe aneinander andocken
scene-verb-undock = Ein angedocktes Schiff ablegen lassen
scene-verb-reorder = Jemanden in der Reihenfolge verschieben
scene-verb-take-off = Einen Flug beginnen, mit Mackencheck
scene-verb-fly = Durch eine Gefahr fliegen, mit Mackencheck und Pilotenprobe
scene-verb-end-flight = Einen Flug beenden, mit Mackencheck
scene-verb-glitch = Eine Macke aktivieren; ohne Angabe gibt es einen Mackencheck. Zur Ruhe bringst du sie auf der Karte des Schiffs
scene-makes-glitch-check = { $ship } macht einen Mackencheck
scene-verb-land = Landen oder andocken, mit Mackencheck
scene-verb-maintain = Den Schaden beheben, eine Stunde pro Punkt
scene-verb-service = In drei Stunden alle Macken zur Ruhe bringen
scene-verb-emergency-repair = Der eine Versuch der ganzen Crew, ein Wrack zu retten
scene-verb-new-adventure = Schild, Schadenspunkte, Zähigkeit und Piratenwürfel auffüllen
scene-verb-buy-used = Ein Gebrauchtschiff daraus machen: weniger Zuverlässigkeit, mehr Macken
scene-ruling-person = Wer.
scene-ruling-hindered = Wer; ohne Angabe alle an Bord.
scene-ruling-change = Was dazukommt; unter 0, was abgeht.
scene-ruling-past-shield = Er durchdringt den Schild.
scene-ruling-system = Schild, Antrieb, FTL-Antrieb oder eine Bordwaffe.
scene-ruling-state = Ohne Angabe aus.
scene-ruling-other = Das Schiff, an das es andockt.
scene-ruling-place = Der neue Platz, ab 1.
scene-ruling-gear = Würfel durch ein Werkzeug. Nur die beste Ausrüstung zählt.
scene-ruling-pirate-dice = Piratenwürfel, die einsetzt, wer würfelt. Bei einer Notfall-Wartung setzt jeder bis zu so viele ein.
scene-ruling-hazard = Wodurch der Pilot fliegen muss.
scene-ruling-parts = Gebrauchte Teile, die außerdem eingebaut wurden.
scene-what-system = Subsystem
scene-part-in-hand = Ausweichmanöver und Verstärkung
scene-marking-evades = Zu halbierende Treffer
scene-marking-boost = Verstärkung des nächsten Treffers
scene-marking-successes = Erfolge
scene-marking-failures = Misserfolge
scene-marking-hindrance = Nachteil
scene-state-on = an
scene-state-off = aus
scene-state-free = kein Nachteil
scene-ruled-crew-hindered = alle an Bord von „{ $ship }“ sind im Nachteil
scene-ruled-dock = { $ship } ist an „{ $other }“ angedockt
scene-ruled-undock = { $ship } ist nicht mehr angedockt
scene-ruled-reorder = { $who } rückt auf Platz { $place } der Reihenfolge
scene-ruled-points = die Schadenspunkte von „{ $ship }“ stehen jetzt bei { $value }
scene-ruled-evades = die Ausweichmanöver von „{ $ship }“ stehen jetzt bei { $value }
scene-ruled-boost = die Verstärkung von „{ $ship }“ steht jetzt bei { $value }
scene-ruled-dice = { $who }, jetzt zum Ausgeben: { $dice }
scene-ruled-toughness =
    { $value ->
        [0] { $who } ist ausgeschaltet
       *[other] { $who } hat jetzt Zähigkeit { $value }
    }
scene-ruled-damage = direkter Schaden an „{ $ship }“
scene-ruled-hit =
    { $past ->
        [yes] { $ship } wird mit { $damage } Schaden getroffen, am Schild vorbei
       *[no] { $ship } wird mit { $damage } Schaden getroffen
    }
scene-ruled-system =
    { $off ->
        [yes] an Bord von „{ $ship }“ fällt ein Subsystem aus: { $system }
       *[no] an Bord von „{ $ship }“ läuft ein Subsystem wieder: { $system }
    }
scene-ruled-hindered =
    { $hindered ->
        [yes] { $who } ist im Nachteil
       *[no] { $who } ist nicht mehr im Nachteil
    }

## Der Kampfbericht

scene-report-saved = Durch eine Notfall-Wartung gerettet
