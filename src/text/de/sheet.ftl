### Schiffsbögen von SpacePirates und die Namen, die beide Editionen teilen.

## Namen

sheet-weapon =
    { $weapon ->
       *[laser] Laserkanone
        [twin-laser] Duallaserkanone
        [plasma-cannon] Plasmakanone
        [negatron-cannon] Negatronenkanone
        [torpedo] Torpedo
        [gravity-cannon] Gravitationskanone
        [warp-torpedo] Warptorpedo
        [tachyon-cannon] Tachyonenkanone
        [unobtanium-launcher] Unobtaniumwerfer
        [weapon] Bordwaffe
    }
sheet-glitch =
    { $number ->
       *[1] Schildfluktuationen
        [2] Antriebswackler
        [3] Lack bröckelt
        [4] Instrumente blinken
        [5] Licht aus
        [6] Schiff wird rosa
        [7] Waffenproblem
        [8] Spontane Raumzeitkrümmung
        [9] KI eingebaut
        [10] Reboot nötig
        [11] Sitze unbequem
        [12] Scheibe beschlagen
        [13] FTL macht Wupp
        [14] Piepsstimmen
        [15] Tropenwetter
        [16] Hanfwachstum
        [17] Kinoabend
        [18] Türen zu
        [19] Stabilisatoren versagen
        [20] Antiquierte Technik
        [21] Schwerkraft verdoppelt sich
        [22] Schwerkraft fällt aus
        [23] Schluckauf des Hyperkerns
        [24] Knopf klemmt
        [25] Papierstau
        [26] Unwahrscheinlichkeitswirbel
        [27] Weltraumherpes
        [28] Fasching
        [29] Computer deprimiert
        [30] Wasserschaden
        [31] Service überfällig
        [32] Unerwarteter Ausnahmefehler
        [33] Wartemusik
        [34] Überhitzung
        [35] Klappert
        [36] Stromschwankungen
        [37] Debugmodus
        [38] Statische Entladungen
        [39] Chaos
        [40] Autopilot spielt verrückt
    }

## Ein Schiff der aktuellen Edition in einem Kampf der ersten

sheet-no-speed = es ist keine Geschwindigkeit angegeben, also gilt nach der Wendigkeit Geschwindigkeit { $speed } (S-SHIP-6)
sheet-no-range = für { $weapon } ist keine Reichweite angegeben, also gilt Reichweite { $range } (S-SHIP-6)
sheet-current-only = in der ersten Edition ohne Wirkung: { $keys }
sheet-key-current-only = Für die aktuelle Edition; in der ersten ohne Wirkung.

## Was ein Import zu einem Bogen sagt

sheet-default-name = Importiertes Schiff
sheet-agility = Wendigkeit
sheet-reliability = Zuverlässigkeit
sheet-structure = Schadenspunkte
sheet-ftl = FTL
sheet-no-ship = ausgelassen, weil die Werte für ein Schiff nicht reichen: { $table }
sheet-no-crew = nicht als Crew übernommen, weil daneben kein Schiff ohne eigene Profile oder Crew steht: { $people }
sheet-only-crew = Charaktere brauchen den Bogen ihres Schiffs, füge also beides zusammen ein: { $people }
sheet-passed-over = keinem Schiff zugeordnet und übergangen: { $lines }
sheet-name-from-heading = der Name stammt aus der Überschrift
sheet-unrated = für { $people } fehlt der Wert im Profil des Postens, also gilt { $level }
sheet-ship-left-out = { $ship } wurde ausgelassen: { $why }
sheet-no-structure = der Bogen nennt weder Schadenspunkte noch einen bekannten Typ
sheet-not-a-number = bei { $label } steht „{ $value }“; nötig ist eine ganze Zahl, nur in Ziffern
sheet-read-as = bei { $label } steht „{ $value }“, gelesen als { $number }
sheet-shared = in seiner Spalte fehlt { $label }, also gilt „{ $value }“ wie beim Schiff daneben
sheet-no-name = der Bogen nennt keinen Namen, dieser ist also geraten
sheet-counted = der Name spricht von { $count } Schiffen; importiert wurde eines
sheet-no-figure = der Bogen nennt keinen Wert für { $figure }, also gilt 0
sheet-ftl-unrated = der Antrieb „{ $value }“ hat keinen Wert und wurde als FTL { $ftl } gelesen
sheet-from-hull =
    { $used ->
        [yes] vom Typ { $hull } übernommen: { $figures }; als gebraucht gekauftes Schiff hat es 1 Zuverlässigkeit weniger als neu (S-V6-29)
       *[no] vom Typ { $hull } übernommen: { $figures }; gebraucht gekauft hätte es 1 Zuverlässigkeit weniger (S-V6-29)
    }
sheet-no-weapons = der Bogen nennt keine Bewaffnung, also ist es unbewaffnet
sheet-weapon-figures = für „{ $weapon }“ nennt der Bogen nicht alle Werte; es gelten Bonus { $bonus } und SM { $dm }
sheet-weapon-uncounted = bei „{ $written }“ fehlt die Anzahl, also ist es eine Waffe
sheet-remark = die Anmerkung „{ $remark }“ hinter „{ $about }“ wurde ausgelassen
sheet-glitch-own = die Macke „{ $glitch }“ steht nicht im Katalog; sie belegt einen Platz und wirkt erst, wenn du ihr eine Wirkung gibst
sheet-glitch-twice = { $glitch } steht zweimal in der Liste und wurde einmal übernommen
sheet-glitch-number = die bloße Zahl { $number } bei den Macken wurde ausgelassen; nenne die Macken beim Namen
sheet-no-profile = der Bogen sagt nichts zu { $profiles }, also gilt dafür { $level }
sheet-no-toughness = wo keine Zähigkeit angegeben ist, gilt in einer Szene 8 auf dem Schiff der Spieler und sonst 1
sheet-gunner-each = jede der { $weapons } Waffen hat einen eigenen Schützen bekommen
sheet-crew-beside = die Crew stammt aus den Angaben daneben ({ $count } an Bord; wo kein Posten steht, ist er geraten): { $members }
sheet-member = { $name } als { $post }
sheet-accessories = das Zubehör hat hier keine Wirkung: { $accessories }
sheet-unread = nicht übernommen: { $rows }
sheet-standard-input = die Standardeingabe
