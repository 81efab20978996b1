### SpacePirates ship sheets, and the names that both editions share.

## Names

sheet-weapon =
    { $weapon ->
       *[laser] laser
        [twin-laser] twin laser
        [plasma-cannon] plasma cannon
        [negatron-cannon] negatron cannon
        [torpedo] torpedo
        [gravity-cannon] gravity cannon
        [warp-torpedo] warp torpedo
        [tachyon-cannon] tachyon cannon
        [unobtanium-launcher] unobtanium launcher
        [weapon] weapon
    }
sheet-glitch =
    { $number ->
       *[1] Stuttering shields
        [2] Dead thrusters
        [3] Structural paint peels
        [4] Strobing dials
        [5] Every bulb blown
        [6] Blushing hull
        [7] Short-sighted guns
        [8] Kink in spacetime
        [9] Argumentative AI
        [10] Restart loop
        [11] Punishing chairs
        [12] Misted canopy
        [13] Jump drive burps
        [14] Helium in the vents
        [15] Sauna climate
        [16] Contraband weeds
        [17] Silent films on every screen
        [18] Stubborn hatches
        [19] Endless tumble
        [20] Museum parts
        [21] Leaden decks
        [22] Everything floats
        [23] Coughing core
        [24] Seized switches
        [25] Printout avalanche
        [26] Long odds
        [27] Slimy stowaways
        [28] Compulsory party
        [29] Moping mainframe
        [30] Indoor rain
        [31] Nagging reminders
        [32] Crashed module
        [33] Deafening muzak
        [34] Running hot
        [35] Untraceable rattle
        [36] Brownouts
        [37] Verbose logging
        [38] Sparks off every handle
        [39] Nothing in its place
        [40] Contrary autopilot
    }

## A ship of the current edition in a first-edition battle

sheet-no-speed = no Speed is given, so it has Speed { $speed }, by its Agility (S-SHIP-6)
sheet-no-range = no Range is given for its { $weapon }, so that has Range { $range } (S-SHIP-6)
sheet-current-only = the first edition has no use for { $keys }
sheet-key-current-only = For the current edition; the first has no use for it.
