### Traveller: stealth, emissions, searches and scans.

## Keys

traveller-contact-option-high-guard = The edition of High Guard; that of the core rulebook unless given.
traveller-contact-key-stealth = Its stealth, which makes it harder to detect, lock and scan.
traveller-contact-key-absorption-grid = It has an emissions absorption grid, which in 2016 adds to its stealth.
traveller-contact-key-undetected = It is in the battle, but its enemies must find it first.
traveller-contact-key-transponder = Whether its transponder starts on; it does unless the ship is undetected.
traveller-contact-key-active-sensors = Whether its sensors start active; they do unless the ship is undetected.
traveller-contact-key-cruise = The Thrust at which it travels on, away from any stalker, while it knows of no enemy.

## Things that several texts name

traveller-contact-stealth =
    { $stealth ->
       *[basic] basic stealth
        [improved] improved stealth
        [enhanced] enhanced stealth
        [advanced] advanced stealth
    }
traveller-contact-absorption-grid = emissions absorption grid
traveller-contact-emissions = transponder { $transponder ->
        [yes] on
       *[no] off
    }, sensors { $active_sensors ->
        [yes] active
       *[no] passive
    }
traveller-contact-stand-in = bridge
traveller-contact-unseen-weapon = An unseen ship's { $weapon }
traveller-contact-unseen-salvo = An unseen ship's salvo of { $missiles }

## Rolls and their modifiers

traveller-contact-roll-search = search
traveller-contact-roll-salvo-search = noticing a salvo
traveller-contact-roll-sweep = sensor sweep
traveller-contact-roll-scan = scan
traveller-contact-dm-stealth = stealth
traveller-contact-dm-transponder = its transponder
traveller-contact-dm-call = its call for help
traveller-contact-dm-active-sensors = its active sensors
traveller-contact-dm-attacked = its attack
traveller-contact-dm-thrust = its Thrust
traveller-contact-dm-power = its power plant
traveller-contact-dm-damage = its damage
traveller-contact-dm-lower-tl = its lower TL

## Why an order is barred

traveller-contact-barred-same-emissions = they are set so already
traveller-contact-barred-calls-anyway = a ship that is not hiding calls for help anyway
traveller-contact-barred-call-needs-power = a call takes Power
traveller-contact-barred-seen = every enemy has detected the ship already
traveller-contact-barred-passive = the sensors are passive
traveller-contact-barred-scanned-already = that ship is scanned already

## The log

traveller-contact-lost = { $ship } and { $other } lose contact for good.
traveller-contact-emits = { $ship } now runs with { $emissions }.
traveller-contact-breaks-silence = { $ship } breaks its silence to call for help.
traveller-contact-announces = { $ship } announces itself on an open channel.
traveller-contact-cruises = { $ship } cruises on at Thrust { $thrust }.
traveller-contact-cruises-veiled = { $ship } cruises on.
traveller-contact-searches =
    { $found ->
        [yes] { $who } picks up a trace of { $target }.
       *[no] { $who } searches, and misses { $target }.
    }
traveller-contact-tracks =
    { $found ->
        [yes] { $who } keeps track of { $target } as it draws away.
       *[no] { $who } cannot keep track of { $target } as it draws away.
    }
traveller-contact-salvo-noticed = { $who } spots { $missiles } coming in: salvo { $number }, due in round { $due }.
traveller-contact-numbered-apart = Salvos from undetected ships are numbered from { $number }.
traveller-contact-salvo-unnoticed = { $who } does not notice salvo { $number }.
traveller-contact-sweeps =
    { $found ->
        [yes] { $who } sweeps the sky, and finds something.
       *[no] { $who } sweeps the sky, and finds nothing new.
    }
traveller-contact-scans =
    { $done ->
        [yes] { $who } scans { $target }, and can read its class, weapons and damage from now on.
       *[no] { $who } gets no clear scan of { $target }.
    }
traveller-contact-detected = { $ship } is detected by { $side }.
traveller-contact-detected-at = { $ship } is detected by { $side }, at { $band } range.
traveller-contact-slips-away = { $ship } slips off the sensors of { $side }.
traveller-contact-salvo-astray = { $attacker } goes astray: it has lost its target.
traveller-contact-surprised = The attack takes { $side } by surprise: no actions and no reactions for the rest of the round.
traveller-contact-unseen-jam =
    { $jammed ->
        [yes] An unseen ship jams { $target }'s communications through next round.
       *[no] An unseen ship fails to jam { $target }.
    }

## Posts and orders

traveller-contact-post = Transponder and sensors
traveller-contact-order-unchanged = Leave them as they are
traveller-contact-order-quiet = Go quiet: transponder off, sensors passive
traveller-contact-order-active = Active sensors, transponder off
traveller-contact-order-beacon = Transponder on, sensors passive
traveller-contact-order-loud = Transponder on, sensors active
traveller-contact-order-call = Call for help
traveller-contact-order-announce = Announce yourselves
traveller-contact-order-announce-note = gives the ship away, so that it can hail
traveller-contact-note-easier = { $dm } to searches for you
traveller-contact-note-passive = no searches, locks, scans or countermeasures
traveller-contact-order-search = Search for unseen ships
traveller-contact-order-search-note = besides the free search at the end of the round
traveller-contact-order-scan = Scan { $ship }
traveller-contact-order-scan-note = shows its class, weapons and damage, if they are concealed
traveller-contact-helm-alone =
    { $thrust ->
        [0] No enemy is on the sensors.
       *[other] No enemy is on the sensors, so the ship cruises on at Thrust { $thrust }.
    }
traveller-contact-helm-stalking = Each point of Thrust that you spend is +1 to this round's searches for you.
traveller-contact-mount-stalking = An attack is +2 to this round's searches for you.

## A ship's card, and a scan

traveller-contact-card-signature = Searches for it are at { $dm } so far this round, before stealth
traveller-contact-card-surprised = Surprised
traveller-contact-scan-class = Class: { $class }
traveller-contact-scan-no-class = No class on record
traveller-contact-scan-build = { $tons } tons, TL { $tl }, Thrust { $thrust }, { $jump ->
        [0] no jump drive
       *[other] Jump { $jump }
    }, { $sensors } sensors
traveller-contact-scan-damage = Hull { $hull } of { $whole }, Armour { $armour }
traveller-contact-scan-unarmed = No weapons

## The referee's ruling

traveller-contact-ruling = Say whether a ship is detected
traveller-contact-ruling-state = What its enemies know of it.
traveller-contact-ruling-other = A ship of the one side that this holds for; every enemy unless given.
traveller-contact-ruling-too-near = nothing stays undetected at Close or Adjacent; move the ship first (H-DET-3)
traveller-contact-ruled =
    { $state ->
       *[detected] { $ship } is detected
        [undetected] { $ship } is undetected
        [scanned] { $ship } is detected and scanned
    }
traveller-contact-ruled-for = { $ruling } by { $side }
