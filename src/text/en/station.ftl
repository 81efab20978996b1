### A player's station, and the orders that the referee gives with the same controls.

## Around the instrument

station-your-go = Your go
station-waiting = Waiting for
station-tab-ship = Ship
station-tab-settings = Settings
station-this-phone = This device
station-when-asked = When it is your go
station-chime = Chime
station-buzz = Buzz
station-language-and-theme = Language and theme
station-posts = Posts
station-crew = Crew
station-other-posts = Your other orders
station-more = More
station-hail = Hail
station-others = Other

## Instruments

station-command = Command
station-order-of-play = The order of play
station-crew-orders = The crew's orders so far
station-choosing = is choosing
station-hindered = { $post }: { $why }.
station-boarding = Boarding
station-map-legend = A number is the distance to the nearest enemy. Lit hexes are in range.
station-against = against
station-spend = Spend your dice
station-tap-a-system = Tap a system
station-schematic = The ship's systems
station-system-dark = not working
station-system-unpowered = without Power
station-glitch = Glitch { $slot }
station-kick = Kick it
station-damage = { $damage } damage
station-down = Down: { $effect }

## A player's own roll

station-rolled = { $who }'s roll
station-dice = Dice: { $shown }
station-hit = A hit
station-miss = A miss
station-no-effect = Not enough
station-check =
    { $passed ->
        [yes] Success
       *[no] No luck
    }
station-successes =
    { $count ->
        [one] success
       *[other] successes
    }
station-enlarge = Show the whole roll
station-carry-on = Carry on

## Traveller's helm

station-traveller-split = Split { $thrust } Thrust
station-traveller-way = Direction
station-traveller-away = Away
station-traveller-towards = Towards
station-traveller-to-pull-away = to pull away
station-traveller-to-close = to close
station-traveller-to-dodge = to dodge
station-traveller-dodge = { $dm } to an attack
station-traveller-slider = Thrust for moving; the rest is kept for dodging
station-traveller-ships =
    { $others ->
        [0] { $ship }
       *[other] { $ship } and { $others } more
    }
station-traveller-supposing =
    { $way ->
       *[holds] if holding course
        [closes] if closing at { $thrust }
        [opens] if fleeing at { $thrust }
    }
station-traveller-band-in =
    { $rounds ->
        [1] { $band } this round
       *[other] { $band } in { $rounds } rounds
    }
station-traveller-clear-in =
    { $rounds ->
        [1] Out of contact this round
       *[other] Out of contact in { $rounds } rounds
    }
station-traveller-band-stays = Stays at { $band }

## Traveller's guns, sensors and marines

station-traveller-fire =
    { $is_launch ->
        [yes] Launch at { $target }
       *[no] Fire at { $target }
    }
station-traveller-why-point-defence = keeps the lasers free for point defence
station-traveller-why-spare = holds back, so as to spare { $ship }
station-traveller-why-save-missiles = saves the missiles until their point defence is worn down
station-traveller-why-long-flight = a salvo from so far may be jammed, or come too late
station-traveller-why-target =
    { $is_followed ->
        [yes] keeps your side's fire on one ship
       *[no] the threat that is soonest silenced
    }
station-traveller-cannot-fire = { $mount } cannot fire: { $why }.
station-traveller-no-power = { $mount } has no Power, so it can neither fire nor react.
station-traveller-point-defence = Point defence
station-traveller-hold-for-point-defence = Hold for point defence
station-traveller-sensors = Contacts and salvos
station-traveller-jam-salvo = Jam salvo { $number }
station-traveller-lands = Lands in round { $due }
station-traveller-lock = Lock on
station-traveller-fire-control-unused = Fire Control can help this shot: add a point under More.
station-traveller-lock-note = Helps our attacks
station-traveller-break-lock = Break the lock
station-traveller-break-lock-note = Spoils its aim
station-traveller-jam-note = Cuts off its calls
station-traveller-dodge-it = Dodge
station-traveller-board = Board { $ship }
station-traveller-concealed = concealed

## Traveller's schematic

station-traveller-basic =
    { $is_halved ->
        [yes] Basics, half
       *[no] Basics
    }
station-traveller-mounts =
    { $count } { $housing ->
       *[turret] turrets
        [barbette] barbettes
        [bay] bays
        [spinal] spinal
        [fixed] fixed
        [point_defence] defences
        [screen] screens
    }
station-traveller-severity = Severity { $severity }
station-traveller-some-harmed = { $count } of { $all } weapons { $harm }
station-traveller-patched = { $harmed } but patched
station-traveller-spare = { $spare } spare
station-traveller-jump-takes = A jump takes { $power }
station-traveller-repair = Repair
station-traveller-repair-it = Repair the { $location }
station-traveller-repair-weapons = Repair the weapons
station-traveller-overload = Overload
station-traveller-free-for-jump = Free the Power to jump
station-traveller-switch =
    { $is_on ->
        [yes] Switch on
       *[no] Shut down
    }
station-traveller-switch-several =
    { $is_on ->
        [yes] Bring systems online
       *[no] Take systems offline
    }

## Between battles

station-since-the-battle = as it is now
station-seat-gone = The referee has changed the crew, and your seat is no longer in it.
station-next-seat = In the next battle: { $seats }
station-keep = Keep it for later rounds
station-kept = Kept from round to round
station-ask-again = Ask again next round
