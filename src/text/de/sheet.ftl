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
