### Breaking off, surrender and hails, in every game.

## Posts and orders

encounter-reaction-hail = Answering a hail
encounter-post-demand = { $from } demands your surrender
encounter-post-offer = { $from } offers to surrender
encounter-order-because = { $order }: { $reason }
encounter-order-strike = Surrender the ship
encounter-order-break-off = Break off
encounter-order-break-off-note = its tactic becomes flee
encounter-order-group-hail = Hail
encounter-order-demand = Demand that { $ship } surrender
encounter-order-offer = Offer to surrender to { $ship }
encounter-order-overrule = Never yield
encounter-order-overrule-note = its tactic neither breaks off nor surrenders from now on
encounter-order-heed-morale = Heed morale again
encounter-order-accept = Accept
encounter-order-refuse = Refuse
encounter-order-silence = Give no answer
encounter-order-silence-refuses = that is a refusal
encounter-order-silence-accepts = the surrender stands

## Why an order is barred

encounter-barred-no-morale = a ship on stand has no morale
encounter-barred-no-quarter = the enemy gives no quarter
encounter-barred-gives-no-quarter = your side gives no quarter
encounter-barred-fleeing = it is fleeing already
encounter-barred-demanded = its surrender has been demanded in this round
encounter-barred-overruled = its morale has been set aside already
encounter-barred-not-overruled = it heeds its morale already
encounter-barred-no-hail = nobody has hailed it
encounter-barred-no-answer = a hail is accepted or refused
encounter-barred-no-enemy = that is no enemy in the fight
encounter-barred-undetected = an undetected ship must show itself before it hails

## The log

encounter-news = { $deed }.
encounter-news-because = { $deed }: { $reason }.
encounter-deed-breaks-off = { $ship } breaks off
encounter-deed-strikes = { $ship } strikes its colours
encounter-deed-demands = { $from } calls on { $to } to surrender
encounter-deed-offers = { $from } offers to surrender to { $to }
encounter-deed-accepts = { $ship } accepts
encounter-deed-refuses = { $ship } refuses
encounter-news-overruled = { $ship } will not yield, whatever its morale.
encounter-news-heeds-morale = { $ship } heeds its morale again.
encounter-why =
    { $why ->
       *[outmatched] it is outmatched
        [lasting_damage] it has taken lasting damage, and wants no more
        [outmatched_and_hurt] it is outmatched, and has been hurt
        [half_gone] it is not winning, with half the ship or more shot away
        [quarter_left] it is not winning, with three quarters of the ship or more shot away
        [limit] it has taken all the damage that it was prepared to
        [harmless] nothing aboard can hurt the enemy
        [side_losses] its side has lost too much, and is not winning
        [side_retreats] its side is retreating
        [nobody_to_cover] there is nobody left to cover
        [no_prize] no prize is to be had against these odds
        [under_their_guns] it is outmatched and under the enemy's guns
        [badly_hurt] it is outmatched and badly hurt
        [crew_beaten] it is outmatched, and its crew has taken a beating
        [helpless] it can neither fight nor move
        [next_volley] the next volley could wreck it
        [never_yields] its captain never yields
        [can_get_away] it expects to get away
        [not_beaten] it is not beaten yet
    }
encounter-why-with-jump =
    { $rounds ->
        [one] { $why }, and a safe jump is { $rounds } round off
       *[other] { $why }, and a safe jump is { $rounds } rounds off
    }

## What High Guard adds to a ship's marks and its bill

encounter-traveller-item-craft = Craft lost, { $count }
encounter-traveller-item-burn = Thruster fuel, { $count } burn
encounter-traveller-item-rounds = { $rounds }, { $count }
encounter-traveller-craft-left = { $left } of { $whole } craft left
encounter-traveller-irradiated = Radiation sickness: the crew's checks are at { $dm } until it is healed
encounter-traveller-needs-new-crew = { $ship } has lost too many of its crew. Only a yard can make that good.
encounter-traveller-marking-burn = Thruster burn
encounter-traveller-marking-drain = Power drained by Ion hits
encounter-traveller-marking-radiation = Hull lost to Radiation hits
encounter-traveller-marking-meson = Hull lost to meson hits
encounter-traveller-marking-loaded = { $rounds } loaded
encounter-traveller-marking-stored = { $rounds } in store
encounter-traveller-mark-burn = { $ship } now has { $value } burn for its thruster
encounter-traveller-mark-drain = Ion hits now drain { $value } of { $ship }'s Power
encounter-traveller-mark-radiation = { $ship } now counts { $value } Hull as lost to Radiation hits
encounter-traveller-mark-meson = { $ship } now counts { $value } Hull as lost to meson hits
