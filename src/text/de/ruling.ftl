### Eingriffe des Spielleiters: ihre Formulare, ihre Sätze im Logbuch und ihre Ablehnungen.

## Schlüssel

ruling-verb-mark = Eine einzelne Sache auf der Karte eines Schiffs setzen, sonst nichts
ruling-verb-set = Einen Wert eines Schiffs oder einer Person an Bord setzen
ruling-verb-setting = Eine Hausregel oder den Aufbau des Kampfes ändern
ruling-field-mark-part = Eine Anzeige, eine Waffe, ein Subsystem oder eine Person.
ruling-field-mark-state = Eine Zahl oder ein Wort wie disabled, down oder missing.
ruling-field-level = Der Wert, der statt des eigenen gilt.
ruling-field-modifier-check = Nur diese Art von Wurf.
ruling-field-modifier-skill = Nur Proben auf diese Fertigkeit oder dieses Profil.
ruling-field-lift-ship = Das Schiff, für das er gilt, falls mehrere so heißen.
ruling-field-lift-person = Die Person, für die er gilt.
ruling-field-lift-number = Welcher von mehreren gleichen, ab 1 gezählt.

## Ablehnungen

ruling-what-part = Teil dieses Schiffs
ruling-mark-already = das ist schon so; nichts wurde geändert
ruling-mark-number = { $what }: Hier passt eine ganze Zahl von 0 bis { $most }, nicht „{ $typed }“
ruling-mark-state = { $what }: „{ $typed }“ geht nicht; { $hint }
ruling-skill-unknown = eine Fertigkeit „{ $typed }“ gibt es nicht, also braucht sie einen Wert; { $hint }
ruling-no-such-skill = eine Fertigkeit „{ $typed }“ gibt es nicht; { $hint }
ruling-no-such-check = „{ $typed }“ ist weder eine Art von Wurf noch eine Fertigkeit; { $hint }
ruling-lift-none = dort gilt kein Modifikator „{ $label }“
ruling-lift-which = mehrere Modifikatoren heißen so ({ $modifiers }); nenne das Schiff, die Person oder die Nummer in dieser Liste
ruling-set-count = ein Schiff lässt sich hier nicht vervielfachen; füge stattdessen ein weiteres hinzu
ruling-set-hidden = verbirg das Schiff stattdessen oder deck es auf
ruling-fate-too-early = die erste Runde hat noch nicht begonnen; kläre erst die Initiative oder verbirg das Schiff
ruling-fate-no-health = { $ship } steht bei { $health } 0; erhöhe erst diesen Wert

## Sätze beider Spiele

ruling-sentence = { $text }.
ruling-lift = { $modifier } endet
ruling-fate =
    { $key ->
        [fighting] { $ship } ist im Kampf
        [surrendered] { $ship } hat sich ergeben
        [escaped] { $ship } ist entkommen
       *[other] { $ship } ist { $fate }
    }
ruling-add =
    { $count ->
        [one] { $ships } kommt zum Kampf hinzu
       *[other] { $ships } kommen zum Kampf hinzu
    }
ruling-modifier-on-both = { $value } „{ $label }“ auf Proben ({ $check }) von { $who } mit { $skill }
ruling-check-with = { $call }, dazu { $terms }
ruling-mark = { $what } von „{ $ship }“: jetzt { $value }
ruling-mark-missing =
    { $missing ->
        [yes] { $who } wird vermisst
       *[no] { $who } ist wieder an Bord
    }

## Sätze von SpacePirates

ruling-pirates-trader = HÄNDLER
ruling-pirates-check =
    { $who } legt eine Probe auf { $profile } ab und braucht { $need ->
        [one] { $need } Erfolg
       *[other] { $need } Erfolge
    }
ruling-pirates-check-dice =
    { $count ->
        [one] { $dice } Würfel
       *[other] { $dice } Würfel
    }
ruling-pirates-damage = { $ship } nimmt { $damage } Schaden
ruling-pirates-damage-at = { $ship } nimmt { $damage } Schaden, Trefferzone { $location }
ruling-pirates-break = An Bord von „{ $ship }“ fällt etwas aus
ruling-pirates-glitch-check = { $ship } macht eine Mackenprobe
ruling-pirates-move = { $ship } steht jetzt auf { $hex }
ruling-pirates-mark-damage =
    { $value ->
        [0] { $location } von „{ $ship }“: repariert
       *[other] { $location } von „{ $ship }“: jetzt { $value } Schaden
    }
ruling-pirates-mark-down =
    { $down ->
        [yes] { $location } von „{ $ship }“: ausgefallen
       *[no] { $location } von „{ $ship }“: wieder einsatzfähig
    }
ruling-pirates-mark-glitch =
    { $active ->
        [yes] Die Macke „{ $glitch }“ von „{ $ship }“ ist aktiv
       *[no] Die Macke „{ $glitch }“ von „{ $ship }“ ruht
    }
ruling-pirates-mark-dice = { $who } hat jetzt { $value } Piratenwürfel

## Ein von Hand gesetzter Wert. Die Sätze kommen ohne Verb aus, weil der Schlüssel jede Zahl und jedes Geschlecht haben kann

ruling-set =
    { $plural ->
        [yes] { $subject }: jetzt { $now }
       *[no] { $subject }: jetzt { $now }
    }
ruling-holds = { $subject } enthält jetzt { $now }
ruling-set-from = { $subject }: jetzt { $now } statt { $was }
ruling-changed =
    { $plural ->
        [yes] { $subject }: geändert
       *[no] { $subject }: geändert
    }
ruling-switched =
    { $on ->
        [yes] { $subject } ist jetzt an
       *[no] { $subject } ist jetzt aus
    }
ruling-aboard = { $what } an Bord von „{ $ship }“
ruling-skill-of = Fertigkeit { $skill } von { $owner }
ruling-the =
    { $key ->
        [range] Entfernung zu Beginn
        [distance] Entfernung zu Beginn
       *[other] { $what }
    }
ruling-owned = { $what } von { $owner }
ruling-house-rule = Hausregel „{ $what }“
ruling-ships-house-rule = Hausregel „{ $what }“ von „{ $ship }“
ruling-ships-switch = „{ $what }“ für { $ship }
ruling-none = keine
ruling-item =
    { $inner ->
        [yes] Waffe { $number } in { $list }
       *[no]
            { $key ->
                [turrets] Geschützturm { $number }
                [barbettes] Barbette { $number }
                [fixed] starre Waffe { $number }
                [bays] Waffenbucht { $number }
                [spinal] Spinalwaffe { $number }
                [point_defence] Nahabwehr { $number }
                [screens] Schirm { $number }
                [weapons] Waffe { $number }
                [glitches] Macke { $number }
               *[other] Eintrag { $number } in { $list }
            }
    }
ruling-within =
    { $key ->
        [criticals] Schwere des kritischen Treffers ({ $part })
        [damage] Schaden ({ $part })
        [stores] voller Vorrat ({ $part })
        [stores_left] Vorrat ({ $part })
        [boarding] Enterwert ({ $part })
        [overloads] Überlastungen ({ $part })
       *[other] { $part } unter { $table }
    }
ruling-key =
    { $key ->
        [active] aktiv
        [acts_as] wirkt wie
        [aboard] startet an Bord von
        [ammunition] Munition
        [ammunition_types] eigene Munition
        [ap] AP
        [armour_percent] Prozent, die jeder Panzerpunkt abhält
        [auto] Auto
        [battery] Batterie
        [bay] Waffenbucht
        [bays] Waffenbuchten
        [bulkhead] gepanzertes Schott
        [bulkheads] gepanzerte Schotten
        [burn] Brenndauer des Triebwerks
        [burn_left] verbleibende Brenndauer
        [carries] Beiboote
        [facilities] Hangars, Startröhren und Landedecks
        [firmpoints] Firmpoints
        [hardened] gehärtet
        [holds] fasst
        [largest] höchstens
        [like] Vorbild
        [magazine] Magazin
        [meson_damage] Mesonenschaden
        [modifications] Umbauten
        [per] je
        [plural] Mehrzahl
        [point_defence] Nahabwehr
        [pop_up] ausfahrbar
        [price] Preis
        [radiation_damage] Strahlenschaden
        [radiation_shielding] Strahlenschutz
        [rate] Feuerrate
        [reflec] Reflec
        [screens] Schirme
        [signal_processing] Signalverarbeitung
        [size] Größe
        [special] sonstige Munition
        [spinal] Spinalwaffe
        [squadron] Boote in der Staffel
        [thruster] Zusatztriebwerk
        [torpedoes] Torpedos
        [traits] Eigenschaften
        [warheads] Sprengköpfe
        [agility] Wendigkeit
        [aim] Ziel
        [amount] wie viel
        [answers_call] Runden bis zur Hilfe
        [armour] Panzerung
        [armour_left] übrige Panzerung
        [arrives] Runde der Ankunft
        [at] Feld
        [banked] angespart
        [barbettes] Barbetten
        [boarding] Entern
        [bonus] Bonus
        [called_shots] gezielte Schüsse
        [captain] Kapitän
        [cargo] Fracht
        [cargo_left] übrige Fracht
        [characteristic] Attribut
        [check] Probe
        [class] Typ
        [colour_glitches] Stimmungsmacken
        [commander] Kommandant
        [computer] Computer
        [count] Anzahl
        [countermeasures] Gegenmaßnahmen
        [crew] Crew
        [crew_skill] Fertigkeit der Crew
        [crew_unharmed] Crew bleibt unverletzt
        [crit_table_2022] kritische Treffer nach 2022
        [criticals] kritische Treffer
        [damage] Schaden
        [deck_fight] Kampf an Deck
        [dex] DEX
        [dice] Würfel
        [distance] Entfernung
        [dm] SM
        [dock_minus_two] Andocken gegen Widerstand mit -2
        [down] ausgefallene Trefferzonen
        [drive] Antrieb
        [duty] Aufgabe
        [edition] Edition
        [edu] EDU
        [effect] Wirkung
        [end] END
        [engineer] Tech
        [engineers] Techs
        [exact_tenths] genaue Zehntel
        [extra_hits] weitere Treffer
        [fate] Schicksal
        [fixed] starre Waffen
        [free_power_routing] freie Energieverteilung
        [from_campaign] aus der Kampagne
        [ftl] FTL
        [fuel] Treibstoff
        [fuel_left] übriger Treibstoff
        [functionality] Funktionsprobe
        [glitch] Macke
        [glitches] Macken
        [gunners] Schützen
        [held] gehalten
        [hidden] verborgen
        [hours] Stunden
        [house_rules] Hausregeln
        [hull] Schiffshülle
        [hull_left] übrige Schiffshülle
        [initiative] Initiative
        [int] INT
        [j_drive] J-Drive
        [jump] Sprungweite
        [jump_distance] Sprungentfernung
        [key] Schlüssel
        [keys] Schlüssel
        [kicked] schon getretene Macken
        [kicks] Tritte
        [kind] Art
        [label] Bezeichnung
        [level] Stufe
        [life_support] Lebenserhaltung
        [location] Trefferzone
        [lock_plus_two] Zielerfassung gibt +2
        [long_range] Fernschuss
        [luck] Glück
        [m_drive] M-Drive
        [marines] Marines
        [mercenary] Söldner
        [missile_minimum_one] Raketeneffekt mindestens 1
        [missiles] Raketen
        [missing] vermisst
        [months_overdue] Monate überfällig
        [mount] Waffenstand
        [mounts] Magazine und Waffenschäden
        [multi_duty] mehrere Aufgaben pro Person
        [multiple] Faktor
        [name] Name
        [need] nötig
        [no_barbette_multiple] kein Barbettenfaktor
        [no_crit_cascade] keine Kette kritischer Treffer
        [no_dogfights] keine Dogfights
        [number] Nummer
        [overflow] Überschuss
        [overloads] Überlastungen
        [part] Teil
        [pd_by_laser_count] Punktabwehr nach Laserzahl
        [pd_minimum_one] Punktabwehr stoppt mindestens eine
        [pd_one_per_salvo] eine Punktabwehr pro Salve
        [person] Person
        [pilot] Pilot
        [pirate_dice] Piratenwürfel
        [plant] Kraftwerk
        [players] Spieler
        [post] Posten
        [power] Energie
        [power_plant] Kraftwerk
        [profile] Profil
        [profiles] Profile
        [protection] Schutz
        [q] q
        [quick_repairs] schnelle Reparaturen
        [r] r
        [radiation] Strahlung
        [range] Reichweite
        [reach] Reichweite
        [reassign_after_acting] Postenwechsel nach dem Handeln
        [reliability] Zuverlässigkeit
        [repair_steps_down] Reparatur in Stufen
        [round_limit] Rundenlimit
        [rounds] Runden
        [rules] Regeln
        [safe_jump_round] erste Runde für sicheren Sprung
        [sand] Sand
        [sand_after_hit] Sand nach dem Treffer
        [sand_at_docked_boarders] Sand gegen angedockte Enterer
        [sand_once_per_round] Sand einmal pro Runde
        [sand_unlinked] Sand ungekoppelt
        [sensors] Sensoren
        [severity] Schwere
        [severity_from_effect] Schwere nach Effekt
        [shield] Schild
        [shield_hits] Schildtreffer
        [shield_left] übriger Schild
        [ship] Schiff
        [side] Partei
        [skill] Fertigkeit
        [skills] Fertigkeiten
        [soc] SOC
        [software] Software
        [speed] Geschwindigkeit
        [stand_in] Ersatzschiff
        [state] Zustand
        [station] Station
        [stores] Reservemunition, zusätzlich zur geladenen
        [stores_left] übrige Vorräte
        [str] STR
        [structure] Schadenspunkte
        [surprised] überrascht
        [tactic] Taktik
        [target] Ziel
        [target_size_dm] DM für Zielgröße
        [text] Text
        [thrust] Schub
        [ties] Gleichstand
        [title] Titel
        [tl] Techlevel
        [tons] Tonnage
        [trader] Händler
        [turret] Geschützturm
        [turrets] Geschütztürme
        [unrefined_fuel] Rohtreibstoff
        [upp] UPP
        [value] Wert
        [weapon] Waffe
        [weapons] Bordwaffen
        [winner] Sieger
        [withdraw_at] flieht bei (% übrig)
        [wounds] Wunden
        [absorption_grid] Absorptionsgitter
        [active_sensors] aktive Sensoren
        [cheap_hull_repair] billige Hüllenreparatur
        [cruise] Reiseschub
        [dead] tot
        [high_guard] Edition von High Guard
        [morale] Moral
        [quarter] gibt Pardon
        [spare_parts_kg] Ersatzteile in kg
        [stealth] Tarnung
        [surrender_at] ergibt sich bei (% übrig)
        [toughness] Zähigkeit
        [transponder] Transponder an
        [undetected] unentdeckt
        [wounded] verwundet
        [change] Änderung
        [collapsed_shield] zusammengebrochener Schild
        [disaster] Wrackwurf
        [for_good] für immer
        [gear] Ausrüstung
        [hazard] Gefahr
        [hinders] bringt die getroffene Crew in Nachteil
        [human] Mensch
        [lost] verloren
        [parts] Gebrauchtteile
        [past_shield] am Schild vorbei
        [penalty] Malus
        [period] Takt
        [pierces] durchdringt Schilde
        [place] Platz
        [system] Subsystem
        [toughness_left] verbleibende Zähigkeit
        [extra] Aufschlag in Credits
        [parts_aboard] nur Ersatzteile an Bord
        [ransom] Lösegeld in Credits
       *[other] { $spelled }
    }
ruling-chore =
    { $chore ->
        [maintain-drive] Wartung des Antriebs
        [maintain-plant] Wartung des Kraftwerks
        [restock] Auffüllen der Vorräte
        [yard] Werftreparatur
        [heal] Heilung
        [take-off] Start
        [end-flight] Ende des Fluges
        [land] Landung
        [manoeuvre] Manöver
        [maintain] Reparatur
        [service] normale Wartung
        [kick] Tritt
        [fly] Flug
        [emergency-repair] Notfall-Wartung
        [new-adventure] neues Abenteuer
        [buy-used] Gebrauchtkauf
       *[other] { $spelled }
    }

## Was sich auf einer Karte markieren lässt

ruling-marking-cargo = Fracht
ruling-marking-stored-missiles = Raketen im Lager
ruling-marking-stored-sand = Sand im Lager
ruling-marking-weapon = Nur Waffe { $number }: { $weapon }
ruling-marking-missiles = Geladene Raketen
ruling-marking-sand = Geladene Kanister
ruling-marking-severity = Schwere
ruling-marking-wounds = Erlittener Schaden
ruling-marking-whereabouts = Verbleib
ruling-marking-station = Die Station
ruling-marking-damage = Schaden
ruling-marking-glitch = Macke
ruling-marking-pirate-dice = Piratenwürfel
ruling-state-unhurt = unverletzt
ruling-state-unconscious = bewusstlos
ruling-state-dead = tot
ruling-state-aboard = an Bord
ruling-state-missing = vermisst
ruling-state-working = einsatzfähig
ruling-state-down = ausgefallen
ruling-state-dormant = ruhend
ruling-state-active = aktiv

## Seiten

ruling-form-field =
    { $key ->
        [other] Anderes Schiff
        [q] Feld, erste Zahl
        [r] Feld, zweite Zahl
        [need] Nötige Erfolge
        [dice] Zusätzliche Würfel
        [target] Zielwert
        [luck] Boon oder Bane
        [level] Abweichender Wert
        [label] Name
        [banked] Angesparter Schub
        [held] Erfasst
        [number] Nummer der Salve
        [class] Standardschiff
        [known] Es ist jetzt
       *[else] { $spelled }
    }
ruling-page-systems = Subsysteme
ruling-page-crew = Personen
ruling-page-tap-to-mark = Antippen, um Schäden oder Reparaturen einzutragen
ruling-page-set = Setzen
ruling-page-what = Was
ruling-page-whose = Bei wem
ruling-page-new-value = Neuer Wert
ruling-page-new-list = Ersetzt alles Bisherige
ruling-page-usual = wie üblich
ruling-page-on = An
ruling-page-off = Aus
ruling-page-within = { $table }: { $part }
ruling-page-group-condition = Jetziger Zustand
ruling-page-group-conduct = In diesem Kampf
ruling-page-group-built = Bauweise
ruling-page-group-person = Jemand an Bord
ruling-page-group-house-rules = Hausregeln
ruling-page-group-battle = Der Kampf
ruling-page-no-modifiers = Gerade gilt kein Modifikator.
ruling-page-tap-modifier = Tippe den an, der enden soll.
ruling-page-nothing-to-pick = Das Schiff hat nichts, womit sich das machen ließe.
ruling-page-refit-hint = Das Schiff, wie es gebaut ist. Jeder Wert wird gespeichert, sobald du das Feld verlässt. Schäden trägst du auf der Karte darüber ein.
ruling-page-add = Hinzufügen
