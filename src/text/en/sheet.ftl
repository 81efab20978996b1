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

## What an import says of a sheet

sheet-default-name = Imported ship
sheet-agility = Agility
sheet-reliability = Reliability
sheet-structure = damage points
sheet-ftl = FTL
sheet-no-ship = left out a table that is no ship: { $table }
sheet-no-crew = left out people who have no ship to join, which takes a sheet beside them without profiles or a crew of their own: { $people }
sheet-only-crew = people need the sheet of their ship, so give both at once: { $people }
sheet-passed-over = passed over what belongs to no ship: { $lines }
sheet-name-from-heading = its name is taken from the heading above it
sheet-unrated = no profile is given for the post of { $people }, so that is { $level }
sheet-ship-left-out = left out { $ship }: { $why }
sheet-no-structure = the sheet gives no damage points, and no type of ship that has them
sheet-not-a-number = { $label } is "{ $value }", and must be one whole number in plain digits
sheet-read-as = { $label } is "{ $value }", which was read as { $number }
sheet-shared = its column has no { $label }, so it shares "{ $value }" with the ship beside it
sheet-no-name = the sheet gives no name, so this one is a guess
sheet-counted = its name speaks of { $count } ships, and it was imported once
sheet-no-figure = the sheet gives no { $figure }, so that is 0
sheet-ftl-unrated = its drive, "{ $value }", has no rating, and was read as FTL { $ftl }
sheet-from-hull =
    { $used ->
        [yes] it has { $figures }, as a { $hull } that was bought used and so has 1 less Reliability (S-V6-29)
       *[no] it has { $figures }, as a new { $hull }; bought used, it would have 1 less Reliability (S-V6-29)
    }
sheet-no-weapons = the sheet lists no weapons, so it is unarmed
sheet-weapon-figures = the sheet lacks a figure for its { $weapon }, which now has Bonus { $bonus } and DM { $dm }
sheet-weapon-uncounted = "{ $written }" does not say how many, so it has one
sheet-remark = left out the remark "{ $remark }" on { $about }
sheet-glitch-own = the glitch "{ $glitch }" is not in the catalogue, so it fills a slot and has no effect until you give it one
sheet-glitch-twice = { $glitch } is listed twice, and was kept once
sheet-glitch-number = left out the bare number { $number } among its glitches; write them by name
sheet-no-profile = the sheet gives no { $profiles }, so the crew has { $level } there
sheet-no-toughness = where no Toughness is given, a scene takes 8 aboard the players' ship, and otherwise 1
sheet-gunner-each = it was given a gunner for each of its { $weapons } weapons
sheet-crew-beside = its crew of { $count } is taken from the people listed beside it, and any post that is not given is a guess: { $members }
sheet-member = { $name } as { $post }
sheet-accessories = its accessories have no effect here: { $accessories }
sheet-unread = left out what was not understood: { $rows }
sheet-standard-input = standard input
