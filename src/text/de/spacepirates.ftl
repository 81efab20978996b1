### SpacePirates: Logbuch, Karten, Befehle, Dateischlüssel und Eingriffe.

## Die Teile eines Schiffs und seine Crew

spacepirates-structure = Schadenspunkte
spacepirates-shield = Schild
spacepirates-speed = Geschwindigkeit
spacepirates-location =
    { $location ->
       *[drive] Antrieb
        [ftl] FTL
        [life-support] Lebenserhaltung
        [weapons] Bordwaffen
        [hull] Schiffshülle
    }
spacepirates-location-down =
    { $location ->
       *[drive] Geschwindigkeit 0, Ausweichen halbiert
        [ftl] kein FTL
        [life-support] -1 Würfel auf Proben der Crew
        [weapons] keine Waffe kann schießen
        [hull] +1 Schaden durch jeden Treffer, der durchkommt
    }
spacepirates-role =
    { $role ->
       *[pilot] Pilot
        [gunner] Schütze
        [engineer] Tech
    }
spacepirates-profile-pilot = PILOT
spacepirates-profile-mercenary = SÖLDNER
spacepirates-profile-engineer = TECH
spacepirates-effect-none = keine Wirkung auf die Würfel
spacepirates-effect =
    { $effect ->
       *[all] -1 Würfel auf Proben der Crew
        [helm] -1 Würfel auf PILOT-Proben
        [aim] -1 Würfel auf Schüsse
        [eng] -1 Würfel auf TECH-Proben
        [brawl] -1 Würfel beim Entern und im Handgemenge
        [shame] -1 Würfel für den Kapitän
        [stall] Geschwindigkeit 0
        [slug] halbe Geschwindigkeit, und der FTL-Sprung braucht zwei Züge Vorbereitung
        [blind] halbe Geschwindigkeit, in eine zufällige Richtung
        [short] alle Reichweiten halbiert
        [nojump] kein FTL
        [jam] keine Schüsse und kein FTL
        [reboot] Schüsse und FTL nur in Runde 1, 4, 7 und so weiter
        [heat] jede vierte Runde kein Flug und keine Schüsse
        [flicker] die Schilde können für eine Runde aussetzen
        [lag] das Schiff handelt zuletzt
        [lock] die Crew kann nicht entern
        [lurch] das Schiff wird aus der Bahn geworfen
        [flake] +1 Wendigkeit und 2 Schaden an der Schiffshülle
        [fault] eine Waffe kann nicht schießen
        [wild] wirkt wie eine andere Macke
    }
spacepirates-hexes =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }

## Wofür gewürfelt wird

spacepirates-roll-shot = Schuss
spacepirates-roll-dodge = Ausweichen
spacepirates-roll-initiative = Initiative
spacepirates-roll-functionality = Funktionsprobe
spacepirates-roll-restart = Neustart
spacepirates-roll-boarding = Entern
spacepirates-roll-bout = Handgemenge
spacepirates-roll-jump = Sprung
spacepirates-roll-manoeuvre = Manöver
spacepirates-roll-maintenance = Wartung
spacepirates-roll-service = normale Wartung
spacepirates-roll-kick = Tritt
spacepirates-roll-check = Probe
spacepirates-roll-tie = Stechen
spacepirates-roll-location = Trefferzone
spacepirates-roll-glitch-check = Mackenprobe
spacepirates-roll-catalogue-tens = Mackenkatalog, Zehner
spacepirates-roll-catalogue-units = Mackenkatalog, Einer
spacepirates-roll-direction = Richtung
spacepirates-roll-flicker = Schildflackern
spacepirates-roll-which-weapon = welche Waffe
spacepirates-roll-damage = Schaden

## Was Würfel gibt oder nimmt

spacepirates-dice-life-support = Lebenserhaltung ausgefallen
spacepirates-dice-glitches = Macken
spacepirates-dice-agility = Wendigkeit
spacepirates-dice-no-pilot = kein Pilot
spacepirates-dice-reliability = Zuverlässigkeit
spacepirates-dice-pirate = Piratenwürfel
spacepirates-dice-over-ten = über zehn
spacepirates-dice-their-surplus = Überschuss des Gegners
spacepirates-dice-long-range = Fernschuss
spacepirates-dice-drive-down = Antrieb ausgefallen

## Warum ein Befehl nicht geht

spacepirates-refused-not-adjacent = Entern geht nur aus 1 Feld Entfernung
spacepirates-refused-shields-up = die Schilde des Gegners stehen noch
spacepirates-refused-hatches = eine Macke hält die Luken geschlossen
spacepirates-refused-hex-taken = auf diesem Feld steht ein anderes Schiff
spacepirates-refused-no-speed = das Schiff hat Geschwindigkeit 0
spacepirates-refused-beyond-speed = dafür reicht die Geschwindigkeit nicht
spacepirates-refused-blind = der Pilot sieht nicht, wohin er steuert
spacepirates-refused-no-ftl = das Schiff hat keinen FTL-Antrieb
spacepirates-refused-ftl-down = der FTL-Antrieb ist ausgefallen
spacepirates-refused-ftl-glitch = eine Macke legt den FTL-Antrieb lahm
spacepirates-refused-unprepared = der Sprung ist nicht vorbereitet
spacepirates-refused-boarders = ein Enterkommando ist an Bord
spacepirates-refused-dormant = diese Macke ist nicht aktiv
spacepirates-refused-kicked = dieser Tech hat es bei dieser Macke schon mit Treten versucht
spacepirates-refused-no-weapon = dieser Schütze hat keine Waffe
spacepirates-refused-weapons-down = die Bordwaffen sind ausgefallen
spacepirates-refused-weapon-glitch = eine Macke legt diese Waffe lahm
spacepirates-refused-turn-taken = dieser Posten war schon dran
spacepirates-refused-working = diese Trefferzone ist einsatzfähig
spacepirates-refused-not-ready = dieser Tech ist nicht bereit
spacepirates-refused-pirate-dice = so viele Piratenwürfel sind nicht mehr da
spacepirates-refused-other-post = dieser Befehl gehört zu einem anderen Posten
spacepirates-refused-no-enemy = das ist kein Gegner in diesem Kampf

## Posten und Befehle

spacepirates-dial-prepare = Sprung vorbereiten
spacepirates-dial-flee = Flucht ansagen (entkommt bei 20 Feldern)
spacepirates-step-initiative = Initiative
spacepirates-step-turn = Zug von { $ship }
spacepirates-step-end = Endphase
spacepirates-post-fly = Fliegen
spacepirates-post-fly-note = Geschwindigkeit { $speed }, auf { $hex }. Die Schützen dürfen vor oder nach dem Flug schießen.
spacepirates-post-gun = { $weapon }, Reichweite { $range }
spacepirates-post-gun-unarmed = Keine Waffe: nur Entern
spacepirates-post-gun-wait = Noch ist nichts in Reichweite. Warte, bis der Pilot näher heranfliegt.
spacepirates-post-work = Neu starten oder treten
spacepirates-post-surrender = Aufgeben und Funksprüche
spacepirates-post-functionality = { $location }: getroffen, jetzt { $need } Schaden
spacepirates-post-shaken = { $location }: durchgerüttelt, 1 Erfolg nötig
spacepirates-post-save = Ein Treffer mit { $need } Schaden
spacepirates-post-functionality-note = Ein Tech würfelt einmal pro Runde und kann danach weder neu starten noch treten.
spacepirates-post-pirate-dice =
    { $purpose } mit { $pool ->
        [1] { $pool } Würfel
       *[other] { $pool } Würfeln
    }: Piratenwürfel einsetzen?
spacepirates-post-pirate-dice-note = Noch { $left } übrig.
spacepirates-order-stay = Position halten
spacepirates-order-close = Auf { $ship } zuhalten
spacepirates-order-away = Abdrehen
spacepirates-order-blind = { $hexes } blind fliegen
spacepirates-order-to = Nach { $hex } fliegen
spacepirates-order-course-note = { $hexes } bis { $ship }
spacepirates-order-preparing = { $course } und den Sprung vorbereiten
spacepirates-order-in-flight = { $course }, auf der Flucht
spacepirates-order-jump = Springen
spacepirates-order-jump-note = kein Flug in diesem Zug; vorher kommt eine Mackenprobe
spacepirates-order-shoot = Auf { $ship } schießen
spacepirates-order-long-range = { $hexes }, Fernschuss
spacepirates-order-out-of-range = { $hexes }, außer Reichweite
spacepirates-order-board = { $ship } entern
spacepirates-order-board-note = die Waffe bleibt unbesetzt
spacepirates-order-restart = { $location } neu starten
spacepirates-order-restart-note = nötig: { $need }
spacepirates-order-kick = Treten: { $glitch }
spacepirates-order-kick-note = ein Versuch pro Tech
spacepirates-order-roll = { $person } würfelt
spacepirates-order-spend = { $dice } einsetzen
spacepirates-group-hexes = Auf ein Feld fliegen
spacepirates-group-wasted = Ins Leere schießen
spacepirates-pass = Nichts tun
spacepirates-pass-gunner = Nicht schießen
spacepirates-pass-functionality = Ausfallen lassen
spacepirates-pass-pirate-dice = Aufsparen
spacepirates-pass-surrender = Weiterkämpfen

## Das Logbuch: Züge und Flug

spacepirates-arrived = { $ship } greift in den Kampf ein.
spacepirates-initiative = { $ship } hat Initiative { $successes }.
spacepirates-tie-broken = { $ship } gewinnt das Stechen.
spacepirates-moved = { $ship } fliegt { $hexes } weit nach { $to }.
spacepirates-stayed = { $ship } bleibt auf { $to }.
spacepirates-moved-veiled = { $ship } fliegt nach { $to }.
spacepirates-flight = { $ship } ist auf der Flucht.
spacepirates-preparing =
    { $ready ->
        [yes] { $ship } kann im nächsten Zug springen.
       *[no] { $ship } bereitet gemächlich den Sprung vor.
    }
spacepirates-preparing-veiled = { $ship } bereitet den Sprung vor.
spacepirates-preparation-lost = Die Sprungvorbereitung von „{ $ship }“ ist dahin.
spacepirates-jump =
    { $passed ->
        [yes] { $ship } springt.
       *[no] { $ship } verpatzt den Sprung und muss ihn neu vorbereiten.
    }

## Das Logbuch: Schüsse und Entern

spacepirates-ships-weapon = { $weapon } von „{ $ship }“
spacepirates-dodge = { $ship } weicht aus: { $successes } für diese Runde.
spacepirates-dodge-veiled = { $ship } weicht aus.
spacepirates-out-of-range = { $weapon } reicht nicht bis zu „{ $target }“.
spacepirates-miss = { $weapon } verfehlt { $target }.
spacepirates-shield-grazed = { $weapon } streift den Schild von „{ $target }“, ohne Schaden anzurichten.
spacepirates-shield-hit =
    { $left ->
        [0] { $weapon } trifft den Schild von „{ $target }“ mit { $damage } Schaden, und er bricht zusammen.
       *[other] { $weapon } trifft den Schild von „{ $target }“ mit { $damage } Schaden: noch { $left } übrig.
    }
spacepirates-shield-hit-veiled = { $weapon } trifft den Schild von „{ $target }“ mit { $damage } Schaden, aber er hält.
spacepirates-hit = { $weapon } trifft { $target } und macht { $damage } Schaden.
spacepirates-shaken = Der Einschlag rüttelt { $ship } durch, Trefferzone { $location }.
spacepirates-damaged = { $ship } steckt ein, Trefferzone { $location }: dort { $there } Schaden, insgesamt { $total } von { $structure }.
spacepirates-damaged-veiled = { $ship } steckt ein, Trefferzone { $location }.
spacepirates-boarding =
    { $passed ->
        [yes] { $who } entert { $target }.
       *[no] { $who } schafft es nicht zu „{ $target }“ hinüber.
    }
spacepirates-bout =
    { $health ->
        [0] { $winner } setzt { $loser } außer Gefecht.
       *[other] { $winner } verwundet { $loser }: noch { $health } Gesundheit.
    }
spacepirates-bout-veiled = { $winner } verwundet { $loser }.
spacepirates-boarders-beaten = Die Crew von „{ $ship }“ nimmt das Enterkommando gefangen.
spacepirates-freed = { $who } wird von „{ $ship }“ befreit.

## Das Logbuch: Macken und Techs

spacepirates-no-glitch = An Bord von „{ $ship }“ regt sich keine Macke.
spacepirates-glitch = Bei „{ $ship }“ meldet sich eine Macke: { $glitch } ({ $effects }).
spacepirates-glitch-wild = Bei „{ $ship }“ meldet sich eine Macke: { $glitch }, diesmal als „{ $other }“ ({ $effects }).
spacepirates-glitch-already = Bei „{ $ship }“ ist „{ $glitch }“ schon aktiv.
spacepirates-weapon-fault = { $weapon } kann nicht schießen.
spacepirates-lurch = { $ship } wird nach { $to } geschleudert.
spacepirates-lurch-off-map = { $ship } landet in einem System nach Wahl des Spielleiters.
spacepirates-flicker-out = Die Schilde von „{ $ship }“ setzen für diese Runde aus.
spacepirates-flicker-holds = Die Schilde von „{ $ship }“ flackern, aber sie halten.
spacepirates-last-roll = letzter Wurf
spacepirates-functionality =
    { $passed ->
        [yes] { $who } hält das System am Laufen.
       *[no] { $who } kann den Ausfall nicht verhindern.
    }
spacepirates-save =
    { $passed ->
        [yes] { $who } fängt den Treffer ab, er macht keinen Schaden.
       *[no] { $who } kann den Treffer nicht abfangen.
    }
spacepirates-no-engineer-ready = An Bord von „{ $ship }“ ist kein Tech für die Funktionsprobe frei.
spacepirates-down = { $location } bei „{ $ship }“ ausgefallen: { $effect }.
spacepirates-restart =
    { $passed ->
        [yes] { $who } bringt das System { $location } wieder zum Laufen.
       *[no] { $who } bekommt das System { $location } nicht wieder zum Laufen.
    }
spacepirates-kick =
    { $passed ->
        [yes] { $who } tritt beherzt zu, und „{ $glitch }“ gibt Ruhe.
       *[no] { $who } tritt beherzt zu, aber „{ $glitch }“ bleibt.
    }

## Das Logbuch: Eingriffe und Arbeiten

spacepirates-referee-check =
    { $passed ->
        [yes] { $who } schafft es.
       *[no] { $who } scheitert.
    }
spacepirates-manoeuvred =
    { $manoeuvre ->
        [take-off] { $ship } startet.
        [end-flight] { $ship } beendet den Flug.
        [land] { $ship } landet.
        [orbit] { $ship } schwenkt in den Orbit ein.
       *[docking] { $ship } dockt an.
    }
spacepirates-manoeuvred-hard =
    { $manoeuvre ->
        [land] { $ship } landet unsanft: { $successes } zu wenig.
       *[docking] { $ship } dockt unsanft an: { $successes } zu wenig.
    }
spacepirates-manoeuvred-hard-veiled =
    { $manoeuvre ->
        [land] { $ship } landet unsanft.
       *[docking] { $ship } dockt unsanft an.
    }
spacepirates-manoeuvre-failed =
    { $manoeuvre ->
        [take-off] { $ship } braucht für den Start einen neuen Anlauf.
        [end-flight] { $ship } braucht einen neuen Anlauf, um den Flug zu beenden.
       *[orbit] { $ship } braucht für den Orbit einen neuen Anlauf.
    }
spacepirates-tested =
    { $passed ->
        [yes] { $location } von „{ $ship }“ im Test: einsatzfähig.
       *[no] { $location } von „{ $ship }“ im Test: ausgefallen.
    }
spacepirates-maintained =
    { $who } repariert in { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    } alle Schäden{ $spare_parts ->
        [0] {""}
        [one] , verbaut { $spare_parts } Ersatzteil
       *[other] , verbaut { $spare_parts } Ersatzteile
    } und { $passed ->
        [yes] leistet ganze Arbeit
       *[no] pfuscht dabei
    }.
spacepirates-new-glitch = { $ship } hat für immer eine neue Macke, auf Platz { $slot }: { $glitch }.
spacepirates-serviced =
    { $passed ->
        [yes] { $who } wartet das Schiff 2 Stunden lang: Alle Macken ruhen.
       *[no] { $who } wartet das Schiff 2 Stunden lang, vergeblich.
    }

## Die Karte eines Schiffs

spacepirates-card-summary = Wendigkeit { $agility }, Zuverlässigkeit { $reliability }, FTL { $ftl }
spacepirates-card-weapon = { $weapon }: Bonus { $bonus }, SM { $dm }, Reichweite { $range }
spacepirates-card-faulty = { $line } (gestört)
spacepirates-card-unmanned = { $line } (unbesetzt)
spacepirates-card-damage = { $location }: { $damage } Schaden
spacepirates-card-down = { $location }: { $damage } Schaden, ausgefallen: { $effect }
spacepirates-card-glitch = Macke { $slot }, { $glitch }: { $effects }
spacepirates-card-dormant = Ruhende Macken: { $glitches }
spacepirates-card-shields-out = Schilde setzen diese Runde aus
spacepirates-card-boarders =
    { $count ->
        [one] { $count } Enterer an Bord
       *[other] { $count } Enterer an Bord
    }
spacepirates-card-at = Auf { $hex }
spacepirates-card-dodge = Ausweichen { $successes } in dieser Runde
spacepirates-card-preparing =
    { $ready ->
        [yes] Bereit zum Sprung
       *[no] Bereitet den Sprung vor
    }
spacepirates-card-gunner = Schütze ({ $weapon })
spacepirates-card-profile = { $profile } { $level }
spacepirates-card-pirate-dice = Piratenwürfel { $dice }
spacepirates-card-aboard = an Bord von { $ship }
spacepirates-card-missing = vermisst
spacepirates-card-defending = kämpft gegen die Enterer
spacepirates-card-prisoner = gefangen an Bord von { $ship }
spacepirates-card-wounded = verwundet
spacepirates-card-dead = tot
spacepirates-toll-down = ausgefallen: { $effect }
spacepirates-toll-glitch = Aktive Macke: { $glitch }
spacepirates-toll-pirate-dice = { $dice } Piratenwürfel von { $person }

## Das Spiel

spacepirates-reaction-functionality = Funktionsprobe
spacepirates-reaction-pirate-dice = Piratenwürfel
spacepirates-loss-breakdowns = Ausfälle
spacepirates-loss-glitches = Macken

## Schlüssel und Hausregeln eines Szenarios

spacepirates-key-distance = Felder zwischen den Parteien zu Beginn; ohne Angabe 10.
spacepirates-key-house-rules = Abweichungen von den üblichen Regeln.
spacepirates-house-ties = Wer bei Gleichstand eine vergleichende Probe gewinnt (S-DICE-7).
spacepirates-house-initiative = Wann die Initiative gewürfelt wird (S-TURN-3).
spacepirates-house-long-range = Wie viele Würfel ein Fernschuss verliert (S-FIRE-4).
spacepirates-house-damage = Wie der SM der Waffe auf den Vorsprung wirkt (S-DMG-2).
spacepirates-house-overflow = Was mit Schaden geschieht, der den Schild übersteigt (S-DMG-4).
spacepirates-house-functionality = Wogegen eine Funktionsprobe gewürfelt wird (S-FUNC-5).
spacepirates-house-shield-hits = Ob auch ein Treffer, den die Schilde abfangen, eine Funktionsprobe verlangt (S-FUNC-6).
spacepirates-house-extra-hits = Was bei einem Treffer geschieht, wenn kein Tech bereit ist (S-FUNC-8).
spacepirates-house-kicks = Wie oft ein Tech gegen dieselbe Macke treten darf (S-FIX-5).
spacepirates-house-colour-glitches = Ob Macken, die nur Stimmung machen, auch eine Wirkung haben (Abschnitt 12).
spacepirates-house-deck-fight = Wie ein Enterkommando ein Schiff erobert (S-BOARD-7).

## Schlüssel eines Schiffs

spacepirates-ruling-amount = Wie viele Schadenspunkte.
spacepirates-key-damage = Schadenspunkte an dieser Stelle.
spacepirates-ship-speed = So viele Felder fliegt es in einem Zug; ohne Angabe 3 + Wendigkeit, mindestens 2 und höchstens 5.
spacepirates-ship-agility = Zusätzliche Würfel beim Ausweichen und Springen.
spacepirates-ship-reliability = Zusätzliche Würfel bei Funktionsproben und Wartung.
spacepirates-ship-shield = Der volle Schildwert.
spacepirates-ship-structure = Bei so viel Schaden ist es zerstört.
spacepirates-ship-ftl = Sein FTL-Wert; 0 heißt kein FTL-Antrieb.
spacepirates-ship-weapons = Namen von Standardwaffen oder Tabellen mit Werten.
spacepirates-ship-glitches = Bis zu zehn: Nummern aus dem Katalog oder eigene Worte mit einer Wirkung.
spacepirates-ship-at = Sein Startfeld, als [q, r].
spacepirates-ship-pilot = PILOT des Piloten.
spacepirates-ship-gunners = SÖLDNER jedes Schützen, in der Reihenfolge der Waffen.
spacepirates-ship-engineers = TECH jedes Techs.
spacepirates-ship-crew = Die Crew mit Namen.
spacepirates-ship-shield-left = Der Schild zu Beginn, wenn er nicht voll ist.
spacepirates-ship-damage = Der Schaden zu Beginn, nach Trefferzone.
spacepirates-ship-down = Die Trefferzonen, die zu Beginn ausgefallen sind.
spacepirates-error-no-structure = ein Schiff braucht Schadenspunkte: `structure`, oder eine `class`, die sie liefert
spacepirates-error-hex = `at` besteht aus zwei Zahlen, etwa [9, -3]
spacepirates-error-shield-left = `shield_left` ist { $left } und damit mehr als `shield`, { $shield }

## Schlüssel der Crew

spacepirates-crew-pilot = PILOT; ohne Angabe 2.
spacepirates-crew-mercenary = SÖLDNER; ohne Angabe 2.
spacepirates-crew-engineer = TECH; ohne Angabe 2.
spacepirates-crew-trader = HÄNDLER; spielt im Kampf keine Rolle.
spacepirates-crew-name = Der Name.
spacepirates-crew-post = Der Posten im Kampf.
spacepirates-crew-profiles = Die Profile als eine Tabelle statt als einzelne Schlüssel.
spacepirates-crew-captain = Diese Person ist Kapitän; sonst ist es der Pilot.
spacepirates-crew-pirate-dice = Piratenwürfel, die diese Person einsetzen kann.
spacepirates-crew-missing = Diese Person ist nicht an Bord, etwa weil sie gefangen ist.
spacepirates-crew-wounded = Diese Person wurde auf einem Deckplan verwundet. Das kostet keine Würfel.
spacepirates-crew-dead = Diese Person ist tot oder mit einem Wrack verschollen.
spacepirates-crew-kicked = Die Plätze der Macken, gegen die diese Person schon getreten hat.
spacepirates-what-crew-member = ein Crewmitglied
spacepirates-error-no-pilot = ein Schiff braucht einen Piloten: `pilot = 4`, ein [[ship.crew]] mit post = "pilot" oder eine `class` (S-CREW-1)
spacepirates-error-pilots = ein Schiff hat genau einen Piloten; gib den übrigen einen anderen Posten (S-CREW-1)
spacepirates-error-captains = nur einer aus der Crew kann Kapitän sein
spacepirates-error-people = das wären { $count } Personen, und auf ein Schiff passen höchstens { $limit }

## Schlüssel einer Waffe

spacepirates-weapon-name = Wie sie im Logbuch heißt.
spacepirates-weapon-bonus = Zusätzliche Würfel beim Schuss.
spacepirates-weapon-dm = Ihr Schadensmodifikator; ohne Angabe 1.
spacepirates-weapon-range = Ihre Reichweite in Feldern; ohne Angabe die der gleichnamigen Standardwaffe, sonst 6.
spacepirates-what-weapon = eine Waffe
spacepirates-error-weapons = das wären mehr als die { $limit } Waffen, die auf ein Schiff passen

## Schlüssel einer Macke

spacepirates-glitch-key-name = Wie du sie nennst.
spacepirates-glitch-key-effect = Was sie bewirkt; [] für nichts.
spacepirates-glitch-key-number = Ihre Nummer im Katalog, statt einer Wirkung.
spacepirates-glitch-key-active = Sie ist schon aktiv.
spacepirates-glitch-key-acts-as = Bei einer aktiven Zufallsmacke: der Eintrag, dessen Wirkung sie hat.
spacepirates-glitch-key-weapon = Bei einer aktiven Waffenstörung: die betroffene Waffe, ab 1 gezählt.
spacepirates-what-glitch = eine Macke
spacepirates-error-glitch-twice = { $glitch } steht zweimal in der Liste, und kein Schiff hat dieselbe Macke doppelt (S-GLITCH-7)
spacepirates-error-glitch-numbers = { $given } ist keine einzelne Katalognummer; mehrere schreibst du als [5, 8]
spacepirates-error-glitch-unknown = { $given } steht nicht im Katalog; eine eigene Macke braucht ihre Wirkung: {"{"} name = { $given }, effect = "aim" {"}"}
spacepirates-error-glitch-form = eine Macke hat entweder eine Katalognummer (`number`) oder `name` und `effect`
spacepirates-error-glitch-weapon = das Schiff hat keine Waffe mit dieser Nummer
spacepirates-error-glitch-wild = eine aktive Zufallsmacke, und nur sie, braucht `acts_as`: die Nummer eines anderen Eintrags (S-FX-21)

## Was ein Formular anbietet

spacepirates-menu-weapon = selbstgebaute Waffe
spacepirates-menu-weapon-name = Eigenbaukanone
spacepirates-menu-glitch = eine Macke in eigenen Worten
spacepirates-menu-glitch-name = Unsere ganz eigene Macke
spacepirates-menu-catalogued = { $glitch }: { $effects }

## Änderungen, die `balance` probieren darf

spacepirates-tweak-distance = Entfernung
spacepirates-tweak-shield = Schild
spacepirates-tweak-structure = Schadenspunkte
spacepirates-tweak-agility = Wendigkeit
spacepirates-tweak-profile =
    { $post ->
        [pilot] { $profile } { $change } für den Piloten
       *[gunners] { $profile } { $change } für die Schützen
    }
spacepirates-tweak-weapon = { $new } statt { $old }

## Hinweise vor einem Kampf

spacepirates-caution-wreck = das Schiff ist ein Wrack
spacepirates-caution-no-engineer = ohne Tech lässt jeder Treffer eine Trefferzone ausfallen (S-FUNC-8)
spacepirates-caution-no-ftl = ohne FTL-Antrieb kann das Schiff nicht springen
spacepirates-caution-no-gunner = das Schiff soll entern, aber das können nur Schützen (S-BOARD-4)
spacepirates-caution-spare-weapons =
    das Schiff hat { $weapons ->
        [one] { $weapons } Waffe
       *[other] { $weapons } Waffen
    }, aber { $gunners } Schützen; überzählige Waffen schweigen (S-CREW-5)
spacepirates-caution-hex-taken = das Startfeld ist besetzt, also beginnt das Schiff auf { $hex }
spacepirates-caution-never-reaches = { $weapon } kommt nie in Reichweite: Die Entfernung ist zu groß, und niemand wird sich bewegen

## Chancen

spacepirates-odds-pool = SpacePirates: eine Probe
spacepirates-odds-shot = SpacePirates: ein Schuss gegen frisch gewürfeltes Ausweichen
spacepirates-odds-key-dice = Würfel im Pool.
spacepirates-odds-key-need = Nötige Erfolge.
spacepirates-odds-key-pool = Der Pool des Schützen.
spacepirates-odds-key-dodge = Der Pool des Piloten.
spacepirates-odds-key-damage-mod = Der SM der Waffe.
spacepirates-odds-key-shield = Der Schild des Ziels; ohne Angabe 0.
spacepirates-figure-hit = Treffer
spacepirates-figure-damage = Schaden im Schnitt
spacepirates-figure-success = Gelingen
spacepirates-figure-jump = Sprung, Macken nicht gerechnet
spacepirates-figure-successes = Erfolge im Schnitt
spacepirates-figure-shield = Schild bricht
spacepirates-figure-down = Trefferzone fällt aus
spacepirates-figure-across = Übersetzen gelingt
spacepirates-figure-deck = danach Sieg an Deck

## Eingriffe und Arbeiten

spacepirates-verb-check = Eine beliebige Probe verlangen
spacepirates-verb-damage = Schaden an den Schilden vorbei zufügen, ohne Funktionsprobe
spacepirates-verb-break = Eine Trefferzone ausfallen lassen
spacepirates-verb-glitch = Eine Macke aktivieren; ohne Angabe gibt es eine Mackenprobe
spacepirates-verb-move = Ein Schiff auf ein beliebiges Feld setzen
spacepirates-verb-take-off = Einen Flug beginnen: beschädigte Trefferzonen testen, dann eine Mackenprobe
spacepirates-verb-end-flight = Einen Flug beenden, mit Mackenprobe
spacepirates-verb-land = Auf einem Planeten landen, mit Mackenprobe
spacepirates-verb-manoeuvre = Eine PILOT-Probe, um in den Orbit zu gehen oder anzudocken
spacepirates-verb-maintain = Alle Schäden reparieren, eine Stunde pro Trefferzone
spacepirates-verb-service = Zwei Stunden, damit alle Macken ruhen
spacepirates-verb-kick = Gegen eine aktive Macke treten, einmal pro Tech
spacepirates-ruling-engineer = Wer die Arbeit macht; ohne Angabe der beste Tech.
spacepirates-ruling-check = Der Spielleiter verlangt zusätzlich eine PILOT-Probe.
spacepirates-ruling-glitch = Die Macke, mit ihrem Platz oder Namen.
spacepirates-ruling-person = Wer würfelt.
spacepirates-ruling-profile = Das Profil; ohne Angabe das des Postens.
spacepirates-ruling-need = Nötige Erfolge; ohne Angabe 2.
spacepirates-ruling-dice = Würfel, die dazukommen oder wegfallen.
spacepirates-ruling-location = Wo; ohne Angabe wird gewürfelt.
spacepirates-ruling-broken = Welche; ohne Angabe wird gewürfelt.
spacepirates-ruling-q = Die erste Koordinate des Feldes.
spacepirates-ruling-r = Die zweite.
spacepirates-ruling-kind = Das Manöver.
spacepirates-dice-referee = Würfel vom Spielleiter
spacepirates-what-listed-glitch = Macke auf der Liste
spacepirates-marking-health = Gesundheit
spacepirates-state-well = wohlauf
spacepirates-marked-health =
    { $health ->
       *[0] { $who } ist wohlauf
        [1] { $who } ist verwundet
        [2] { $who } ist tot
    }
spacepirates-refused-wreck = das Schiff ist ein Wrack und lässt sich weder fliegen noch warten (S-OUT-1)
spacepirates-refused-no-engineer = für diese Arbeit braucht es einen Tech des Schiffs
spacepirates-refused-undamaged = nichts ist beschädigt
spacepirates-refused-no-glitch = keine Macke ist aktiv
