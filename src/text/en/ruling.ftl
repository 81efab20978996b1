### A referee's rulings: their forms, their sentences in the log, and their refusals.

## The keys of rulings

ruling-verb-mark = Set one thing on a ship's card, and nothing else
ruling-verb-set = Set one of a ship's values, or of someone aboard
ruling-verb-setting = Change a house rule, or how the battle is set up
ruling-field-mark-part = A gauge, a mount, a system or a person.
ruling-field-mark-state = A number, or a word such as disabled, down or missing.
ruling-field-level = The level to use, in place of the person's own.
ruling-field-modifier-check = Only this kind of roll.
ruling-field-modifier-skill = Only checks of this skill or profile.
ruling-field-lift-ship = The ship that it is on, if several have that name.
ruling-field-lift-person = The person that it is on.
ruling-field-lift-number = Which of several that are still alike, from 1.

## Refusals

ruling-what-part = part of that ship
ruling-mark-already = that is so already; nothing was changed
ruling-mark-number = { $what } is a whole number from 0 to { $most }, not "{ $typed }"
ruling-mark-state = { $what } cannot be "{ $typed }"; { $hint }
ruling-skill-unknown = there is no skill "{ $typed }", so it needs a level; { $hint }
ruling-no-such-skill = there is no skill "{ $typed }"; { $hint }
ruling-no-such-check = there is no kind of roll or skill called "{ $typed }"; { $hint }
ruling-lift-none = no modifier "{ $label }" holds there
ruling-lift-which = several modifiers have that name ({ $modifiers }); say which by its ship, its person or its number among these
ruling-set-count = a ship cannot be multiplied here; add another instead
ruling-set-hidden = hide or reveal the ship instead
ruling-fate-too-early = the first round has not begun; settle initiative first, or hide the ship
ruling-fate-no-health = { $ship } has no { $health } left; give it some first

## Sentences of both games

ruling-sentence = { $text }.
ruling-lift = { $modifier } ends
ruling-fate =
    { $key ->
        [fighting] { $ship } is in the fight
        [surrendered] { $ship } has surrendered
        [escaped] { $ship } has escaped
       *[other] { $ship } is { $fate }
    }
ruling-add =
    { $count ->
        [one] { $ships } is added to the battle
       *[other] { $ships } are added to the battle
    }
ruling-modifier-on-both = { $value } "{ $label }" on { $who }'s { $check } checks with { $skill }
ruling-check-with = { $call }, with { $terms }
ruling-mark = { $ship }'s { $what } is now { $value }
ruling-mark-missing =
    { $missing ->
        [yes] { $who } is missing
       *[no] { $who } is back aboard
    }

## Sentences of Traveller

ruling-traveller-check = { $who } makes a check of { $used }, needing { $target }
ruling-traveller-plain-check = { $who } makes a check, needing { $target }
ruling-traveller-check-dm = DM { $dm }
ruling-traveller-boon = a Boon
ruling-traveller-bane = a Bane
ruling-traveller-damage = { $ship } takes { $damage } damage to its Hull
ruling-traveller-critical = { $ship } takes a critical hit of Severity { $severity }
ruling-traveller-critical-at = { $ship } takes a critical hit of Severity { $severity } to its { $location }
ruling-traveller-hurt = { $who } takes { $damage } damage
ruling-traveller-move = { $ship } is now at { $band } range from its enemies
ruling-traveller-move-from = { $ship } is now at { $band } range from { $other }
ruling-traveller-banked =
    { $nearer ->
        [yes] { $place }, with { $thrust } Thrust banked towards closing
       *[no] { $place }, with { $thrust } Thrust banked towards pulling away
    }
ruling-traveller-initiative = { $ship }'s initiative is now { $value }
ruling-traveller-lock =
    { $held ->
        [yes] { $ship } has a sensor lock on { $target }
       *[no] { $ship } has no sensor lock on { $target }
    }
ruling-traveller-salvo =
    { $missiles ->
        [0] salvo { $number } has no missiles left
        [one] salvo { $number } has { $missiles } missile left
       *[other] salvo { $number } has { $missiles } missiles left
    }
ruling-traveller-mark-fuel =
    { $value ->
        [one] { $ship } now has { $value } ton of fuel
       *[other] { $ship } now has { $value } tons of fuel
    }
ruling-traveller-mark-cargo =
    { $value ->
        [one] { $ship } now has { $value } ton of cargo
       *[other] { $ship } now has { $value } tons of cargo
    }
ruling-traveller-mark-stores = { $ship } now has { $held } in its stores
ruling-traveller-mark-magazine = { $ship }'s { $mount } now holds { $held }
ruling-traveller-mark-weapon = one { $weapon } in { $ship }'s { $mount } is now { $harm }
ruling-traveller-mark-severity =
    { $value ->
        [0] { $ship }'s { $location } critical is repaired
       *[other] { $ship }'s { $location } critical is now Severity { $value }
    }
ruling-traveller-mark-wounds =
    { $value ->
        [0] { $who } is unhurt
       *[other]
            { $conscious ->
                [yes] { $who } now has { $value } damage
               *[no] { $who } now has { $value } damage, and is unconscious
            }
    }
ruling-traveller-mark-dead = { $who } is dead
ruling-traveller-mark-station = the station of { $who } is now { $harm }

## Sentences of SpacePirates

ruling-pirates-trader = TRADER
ruling-pirates-check =
    { $need ->
        [one] { $who } makes a check of { $profile }, needing { $need } success
       *[other] { $who } makes a check of { $profile }, needing { $need } successes
    }
ruling-pirates-check-dice =
    { $count ->
        [one] { $dice } die
       *[other] { $dice } dice
    }
ruling-pirates-damage = { $ship } takes { $damage } damage
ruling-pirates-damage-at = { $ship } takes { $damage } damage to its { $location }
ruling-pirates-break = something aboard { $ship } breaks down
ruling-pirates-glitch-check = { $ship } makes a glitch check
ruling-pirates-move = { $ship } is now at { $hex }
ruling-pirates-mark-damage =
    { $value ->
        [0] { $ship } has its { $location } repaired
       *[other] { $ship } now has { $value } damage to its { $location }
    }
ruling-pirates-mark-down =
    { $down ->
        [yes] { $ship } has its { $location } put down
       *[no] { $ship } has its { $location } working again
    }
ruling-pirates-mark-glitch =
    { $active ->
        [yes] { $ship }'s glitch "{ $glitch }" is active
       *[no] { $ship }'s glitch "{ $glitch }" is dormant
    }
ruling-pirates-mark-dice =
    { $value ->
        [one] { $who } now has { $value } pirate die
       *[other] { $who } now has { $value } pirate dice
    }

## A value that is set by hand

ruling-set =
    { $plural ->
        [yes] { $subject } are now { $now }
       *[no] { $subject } is now { $now }
    }
ruling-holds = { $subject } now holds { $now }
ruling-set-from = { $subject } is now { $now }, from { $was }
ruling-changed =
    { $plural ->
        [yes] there is a change to { $subject }
       *[no] { $subject } is changed
    }
ruling-switched =
    { $on ->
        [yes] { $subject } is now on
       *[no] { $subject } is now off
    }
ruling-aboard = { $what } aboard { $ship }
ruling-skill-of = { $owner }'s { $skill } skill
ruling-the =
    { $key ->
        [range] the opening range
        [distance] the opening distance
       *[other] the { $what }
    }
ruling-owned = { $owner }'s { $what }
ruling-house-rule = the house rule "{ $what }"
ruling-ships-house-rule = { $ship }'s house rule "{ $what }"
ruling-ships-switch = "{ $what }" for { $ship }
ruling-none = none
ruling-item =
    { $inner ->
        [yes] weapon { $number } in { $list }
       *[no]
            { $key ->
                [turrets] turret { $number }
                [barbettes] barbette { $number }
                [fixed] fixed mount { $number }
                [bays] bay { $number }
                [spinal] spinal mount { $number }
                [point_defence] point defence { $number }
                [screens] screen { $number }
                [weapons] weapon { $number }
                [glitches] glitch { $number }
               *[other] entry { $number } of { $list }
            }
    }
ruling-within =
    { $key ->
        [criticals] { $part } critical's Severity
        [damage] damage to its { $part }
        [stores] full store of { $part }
        [stores_left] store of { $part }
        [boarding] boarding rating for { $part }
        [overloads] count of { $part } overloads
       *[other] { $part } under { $table }
    }

# A key in the middle of a sentence. A form's label is the same with a capital.
ruling-key =
    { $key ->
        [aboard] starts aboard
        [absorption_grid] absorption grid
        [active] active
        [active_sensors] active sensors
        [acts_as] acts as
        [agility] Agility
        [aim] aim
        [ammunition] ammunition
        [ammunition_types] ammunition of your own
        [amount] amount
        [answers_call] rounds to answer a call
        [ap] AP
        [armour] Armour
        [armour_left] Armour left
        [armour_percent] per cent stopped by each Armour point
        [arrives] round of arrival
        [at] hex
        [auto] auto
        [banked] banked
        [barbettes] barbettes
        [battery] battery
        [bay] bay
        [bays] bays
        [boarding] boarding
        [bonus] bonus
        [bulkhead] armoured bulkhead
        [bulkheads] armoured bulkheads
        [burn] thruster's burn
        [burn_left] burn left
        [called_shots] called shots
        [captain] captain
        [cargo] cargo
        [cargo_left] cargo left
        [carries] carried craft
        [change] change
        [characteristic] characteristic
        [cheap_hull_repair] cheap Hull repair
        [check] check
        [class] class
        [collapsed_shield] collapsed shield
        [colour_glitches] colour glitches
        [commander] commander
        [computer] computer
        [count] count
        [countermeasures] countermeasures
        [crew] crew
        [crew_skill] crew skill
        [crew_unharmed] crew unharmed
        [crit_table_2022] 2022 critical table
        [criticals] criticals
        [cruise] cruising Thrust
        [damage] damage
        [dead] dead
        [deck_fight] deck fight
        [dex] DEX
        [dice] dice
        [disaster] wreck roll
        [distance] distance
        [dm] DM
        [dock_minus_two] resisted docking at -2
        [down] locations down
        [drive] drive
        [duty] duty
        [edition] edition
        [edu] EDU
        [effect] effect
        [end] END
        [engineer] engineer
        [engineers] engineers
        [exact_tenths] exact tenths
        [extra] credits on top
        [extra_hits] extra hits
        [facilities] hangars, tubes and decks
        [fate] fate
        [firmpoints] firmpoints
        [fixed] fixed mounts
        [for_good] for good
        [free_power_routing] free power routing
        [from_campaign] from campaign
        [ftl] FTL
        [fuel] fuel
        [fuel_left] fuel left
        [functionality] functionality
        [gear] gear
        [glitch] glitch
        [glitches] glitches
        [gunners] gunners
        [hardened] hardened
        [hazard] hazard
        [held] held
        [hidden] hidden
        [high_guard] High Guard edition
        [hinders] hinders
        [holds] holds
        [hours] hours
        [house_rules] house rules
        [hull] Hull
        [hull_left] Hull left
        [human] human
        [initiative] initiative
        [int] INT
        [j_drive] J-Drive
        [jump] jump rating
        [jump_distance] jump distance
        [key] key
        [keys] keys
        [kicked] kicked
        [kicks] kicks
        [kind] kind
        [label] label
        [largest] largest
        [level] level
        [life_support] life support
        [like] based on
        [location] location
        [lock_plus_two] sensor lock gives +2
        [long_range] long range
        [lost] lost
        [luck] luck
        [m_drive] M-Drive
        [magazine] magazine
        [marines] marines
        [mercenary] mercenary
        [meson_damage] meson damage
        [missile_minimum_one] missile Effect at least 1
        [missiles] missiles
        [missing] missing
        [modifications] modifications
        [months_overdue] months overdue
        [morale] morale
        [mount] mount
        [mounts] magazines and weapon damage
        [multi_duty] several duties each
        [multiple] multiple
        [name] name
        [need] need
        [no_barbette_multiple] no barbette multiple
        [no_crit_cascade] no cascade of criticals
        [no_dogfights] no dogfights
        [number] number
        [overflow] overflow
        [overloads] overloads
        [part] part
        [parts] used parts
        [parts_aboard] parts aboard only
        [past_shield] past the shield
        [pd_by_laser_count] point defence by laser count
        [pd_minimum_one] point defence stops at least one
        [pd_one_per_salvo] one point defence a salvo
        [penalty] penalty
        [per] per
        [period] period
        [person] person
        [pierces] passes shields
        [pilot] pilot
        [pirate_dice] pirate dice
        [place] place
        [plant] plant
        [players] players
        [plural] plural
        [point_defence] point defence
        [pop_up] pop-up
        [post] post
        [power] Power
        [power_plant] power plant
        [price] price
        [profile] profile
        [profiles] profiles
        [protection] protection
        [q] q
        [quarter] accepts a surrender
        [quick_repairs] quick repairs
        [r] r
        [radiation] radiation
        [radiation_damage] radiation damage
        [radiation_shielding] radiation shielding
        [range] range
        [ransom] ransom in credits
        [rate] rate
        [reach] reach
        [reassign_after_acting] reassign after acting
        [reflec] reflec
        [reliability] Reliability
        [repair_steps_down] repair steps down
        [round_limit] round limit
        [rounds] rounds
        [rules] rules
        [safe_jump_round] first round for a safe jump
        [sand] sand
        [sand_after_hit] sand after hit
        [sand_at_docked_boarders] sand at docked boarders
        [sand_once_per_round] sand once per round
        [sand_unlinked] sand unlinked
        [screens] screens
        [sensors] sensors
        [severity] severity
        [severity_from_effect] severity from effect
        [shield] Shield
        [shield_hits] shield hits
        [shield_left] Shield left
        [ship] ship
        [side] side
        [signal_processing] signal processing
        [size] size
        [skill] skill
        [skills] skills
        [soc] SOC
        [software] software
        [spare_parts_kg] spare parts in kg
        [special] other ammunition
        [speed] Speed
        [spinal] spinal mount
        [squadron] craft in the squadron
        [stand_in] stand in
        [state] state
        [station] station
        [stealth] stealth
        [stores] spare ammunition, besides what is loaded
        [stores_left] stores left
        [str] STR
        [structure] Structure
        [surprised] surprised
        [surrender_at] surrender point (% left)
        [system] system
        [tactic] tactic
        [target] target
        [target_size_dm] target size DM
        [text] text
        [thrust] Thrust
        [thruster] high-burn thruster
        [ties] ties
        [title] title
        [tl] tech level
        [tons] tonnage
        [torpedoes] torpedoes
        [toughness] Toughness
        [toughness_left] Toughness left
        [trader] trader
        [traits] traits
        [transponder] transponder on
        [turret] turret
        [turrets] turrets
        [undetected] undetected
        [unrefined_fuel] unrefined fuel
        [upp] UPP
        [value] value
        [warheads] warheads
        [weapon] weapon
        [weapons] weapons
        [winner] winner
        [withdraw_at] breaking point (% left)
        [wounded] wounded
        [wounds] wounds
       *[other] { $spelled }
    }
ruling-chore =
    { $chore ->
        [maintain-drive] drive maintenance
        [maintain-plant] plant maintenance
        [restock] restocking
        [yard] yard repairs
        [heal] healing
        [take-off] a take-off
        [end-flight] the end of a flight
        [land] a landing
        [manoeuvre] a manoeuvre
        [maintain] maintenance
        [service] a service
        [kick] a kick
        [fly] a flight
        [emergency-repair] an emergency repair
        [new-adventure] a new adventure
        [buy-used] buying used
       *[other] { $spelled }
    }

## What a card offers to mark

ruling-marking-cargo = Cargo
ruling-marking-stored-missiles = Missiles in store
ruling-marking-stored-sand = Sand in store
ruling-marking-weapon = Weapon { $number } alone: { $weapon }
ruling-marking-missiles = Missiles loaded
ruling-marking-sand = Canisters loaded
ruling-marking-severity = Severity
ruling-marking-wounds = Damage taken
ruling-marking-whereabouts = Whereabouts
ruling-marking-station = Their station
ruling-marking-damage = Damage
ruling-marking-glitch = Glitch
ruling-marking-pirate-dice = Pirate dice
ruling-state-unhurt = unhurt
ruling-state-unconscious = unconscious
ruling-state-dead = dead
ruling-state-aboard = aboard
ruling-state-missing = missing
ruling-state-working = working
ruling-state-down = down
ruling-state-dormant = dormant
ruling-state-active = active

## Pages

ruling-form-field =
    { $key ->
        [other] Other ship
        
        [q] Hex, first number
        [r] Hex, second number
        [need] Successes needed
        [dice] Extra dice
        [target] Target number
        [luck] Boon or Bane
        [level] Level, if not theirs
        [label] Name
        [banked] Thrust banked
        [held] Locked
        [known] It is now
        [number] Salvo number
        [class] Stock ship
       *[else] { $spelled }
    }
ruling-page-systems = Systems
ruling-page-crew = People
ruling-page-tap-to-mark = Tap to mark damage or repairs
ruling-page-set = Set
ruling-page-what = What
ruling-page-whose = Whose
ruling-page-new-value = New value
ruling-page-new-list = In place of all that there is
ruling-page-usual = as usual
ruling-page-on = On
ruling-page-off = Off
ruling-page-within = { $table }: { $part }
ruling-page-group-condition = As it is now
ruling-page-group-conduct = In this battle
ruling-page-group-built = As built
ruling-page-group-person = Someone aboard
ruling-page-group-house-rules = House rules
ruling-page-group-battle = The battle
ruling-page-no-modifiers = No modifier holds just now.
ruling-page-tap-modifier = Tap the one that ends.
ruling-page-nothing-to-pick = The ship has nothing that this could be done to.
ruling-page-refit-hint = The ship as built. Each value is saved when you leave it. Damage is marked on the card above.
ruling-page-add = Add
