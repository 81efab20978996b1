//! A captain's decision from given estimates (`docs/rules/encounter.md`, section 1). The tactics' tests make the estimates.

use super::*;
use crate::engine::Tactic;
use crate::engine::nerve::{self, Call, Estimates, Force, Hail, Outlook, Terms, Why};

#[derive(Clone, Copy)]
struct Given {
    outlook: Outlook,
    can_hurt: bool,
    is_cornered: bool,
    would_next_volley_wreck: bool,
    is_crew_beaten: bool,
}

/// Cornered, under the guns of an equal.
const EVEN: Given = Given {
    outlook: Outlook::Open,
    can_hurt: true,
    is_cornered: true,
    would_next_volley_wreck: false,
    is_crew_beaten: false,
};
const WINNING: Given = Given {
    outlook: Outlook::Winning,
    ..EVEN
};
const OUTMATCHED: Given = Given {
    outlook: Outlook::Outmatched,
    ..EVEN
};

impl Estimates for Given {
    fn is_crew_beaten(&self) -> bool {
        self.is_crew_beaten
    }

    fn outlook(&self) -> Outlook {
        self.outlook
    }

    fn has_lasting_damage(&self) -> bool {
        false
    }

    fn can_hurt(&self) -> bool {
        self.can_hurt
    }

    fn can_move(&self) -> bool {
        true
    }

    fn is_in_reach(&self) -> bool {
        true
    }

    fn is_cornered(&self) -> bool {
        self.is_cornered
    }

    fn would_next_volley_wreck(&self) -> bool {
        self.would_next_volley_wreck
    }
}

fn captain(red: &str) -> Battle {
    at("Manoeuvre", "", red, "")
}

fn decision(battle: &Battle, given: Given) -> Option<Call> {
    nerve::decide(battle.view(), RED, &given)
}

fn strikes(why: Why) -> Option<Call> {
    Some(Call::Strike(Some(why.into())))
}

#[test]
fn outmatched_is_more_than_twice_and_winning_more_than_a_quarter_ahead() {
    let force = |fire| Force { fire, stamina: 4.0 };
    assert_eq!(
        [9.0, 10.0, 25.0, 25.25].map(|ours| Outlook::of(force(ours), force(20.0))),
        [
            Outlook::Outmatched,
            Outlook::Open,
            Outlook::Open,
            Outlook::Winning
        ]
    );
}

#[test]
fn e_mor_1_a_timid_captain_with_half_left_strikes_unless_winning_and_still_fighting() {
    let mut battle = captain("morale = 'timid'; hull_left = 500");
    assert_eq!(
        [EVEN, WINNING].map(|given| decision(&battle, given)),
        [strikes(Why::HalfGone), None]
    );
    battle.order("Red", "colours", "break-off", &[]);
    assert_eq!(decision(&battle, WINNING), strikes(Why::HalfGone));
}

#[test]
fn e_mor_1_e_mor_3_only_a_timid_captain_who_is_winning_strikes_before_the_next_volley() {
    let given = Given {
        would_next_volley_wreck: true,
        ..WINNING
    };
    assert_eq!(
        ["timid", "steady", "stubborn"]
            .map(|morale| decision(&captain(&format!("morale = '{morale}'")), given)),
        [strikes(Why::NextVolley), None, None]
    );
}

#[test]
fn e_mor_2_a_steady_captain_with_a_quarter_left_breaks_off_before_striking() {
    let mut battle = captain("hull_left = 250");
    assert!(nerve::would_break_off(battle.view(), RED, &EVEN));
    assert_eq!(
        decision(&battle, EVEN),
        Some(Call::BreakOff(Some(Why::QuarterLeft.into())))
    );
    battle.order("Red", "colours", "break-off", &[]);
    assert_eq!(decision(&battle, EVEN), strikes(Why::QuarterLeft));
}

#[test]
fn e_mor_2_a_steady_captain_who_is_unhurt_fights_on_though_outmatched() {
    let battle = captain("");
    assert_eq!(decision(&battle, OUTMATCHED), None);
    assert!(!nerve::would_break_off(battle.view(), RED, &OUTMATCHED));
}

#[test]
fn e_mor_3_an_enemy_that_nobody_knows_of_frightens_nobody() {
    let harmless = Given {
        can_hurt: false,
        ..EVEN
    };
    assert_eq!(
        ["", "undetected = true"].map(|blue| decision(&at("Manoeuvre", "", "", blue), harmless)),
        [Some(Call::BreakOff(Some(Why::Harmless.into()))), None]
    );
}

#[test]
fn e_mor_8_the_referee_can_call_off_a_captain_who_was_told_never_to_yield() {
    let mut battle = captain("");
    battle.order("Red", "colours", "never-yield", &[]);
    battle.state.progress.nerves.break_off(RED);
    assert_eq!(
        (
            battle.view().tactic(RED),
            battle.view().is_surrender_open(RED)
        ),
        (Tactic::Flee, true)
    );
}

#[test]
fn e_qtr_4_a_demand_is_refused_with_a_reason_wherever_morale_decides() {
    let demand = Hail {
        from: BLUE,
        to: RED,
        terms: Terms::Demand,
    };
    let free = Given {
        is_cornered: false,
        ..EVEN
    };
    for (red, given, why) in [
        ("tactic = 'flee'", free, Some(Why::CanGetAway)),
        ("tactic = 'flee'", EVEN, Some(Why::NotBeaten)),
        ("tactic = 'fight'", free, Some(Why::NotBeaten)),
        ("morale = 'fanatic'", OUTMATCHED, Some(Why::NeverYields)),
        ("tactic = 'stand'; morale = 'timid'", OUTMATCHED, None),
    ] {
        assert_eq!(
            nerve::answer(captain(red).view(), demand, &given),
            Call::Refuse(why.map(Into::into)),
            "{red}"
        );
    }
}

#[test]
fn e_mor_6_a_ship_whose_side_has_yet_to_arrive_goes_by_its_own_morale() {
    let battle =
        battle_of("", &["hull_left = 600", "", "side = 'Red'; arrives = 9"]).opened("Manoeuvre");
    assert_eq!(decision(&battle, EVEN), None);
}

#[test]
fn e_mor_2_a_steady_captain_whose_crew_is_beaten_strikes_if_outmatched() {
    let beaten = |given| Given {
        is_crew_beaten: true,
        ..given
    };
    assert_eq!(
        [OUTMATCHED, EVEN].map(|given| decision(&captain(""), beaten(given))),
        [strikes(Why::CrewBeaten), None]
    );
}
