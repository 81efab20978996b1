//! A boarder against people who refuse to give up, hold their course and keep firing.

use super::*;
use crate::engine::nerve::{Call, Hail, Terms, Why};
use crate::engine::{Roll, Tactic, Tactics, tactic_order};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::state::Whereabouts;
use crate::games::traveller::tactics::Captain;
use crate::testing::script::Scripted;

const TOP: &str = "safe_jump_round = 40; range = 'short'";

#[test]
fn e_brd_1_a_boarder_always_closes_fires_or_leaves() {
    for boarder in [
        BOARDER.to_string(),
        format!("{BOARDER}; marines = 0"),
        format!("{BOARDER}; marines = 0; withdraw_at = 10"),
    ] {
        let prize = "class = 'far-trader'; tactic = 'stand'; players = true; turrets = ['double pulse', ['beam', 'sand']]";
        let setup = setup(TOP, &[&boarder, prize]);
        for run in 0..20 {
            let mut rounds = std::collections::BTreeMap::new();
            fight_logged(&setup, SEED, run, |view, _| {
                let ours = view.ship(RED);
                let is_busy = ours.now.movement != 0
                    || ours.now.jumping
                    || ours.power.thrust == 0
                    || view.tactic(RED) == Tactic::Flee
                    || view.band(RED, BLUE) == Band::Adjacent
                    || !view.state.boardings.is_empty()
                    || ours
                        .mounts
                        .iter()
                        .any(|mount| mount.attacked_in == view.round());
                *rounds.entry(view.round()).or_insert(false) |= is_busy;
            });
            let busy: Vec<bool> = rounds.into_values().collect();
            assert!(
                !busy.windows(4).any(|four| four == [false; 4]),
                "{boarder}: {}",
                log(&setup, run)
            );
        }
    }
}

/// Red has called on Blue in vain, and has then lost all its marines to it.
fn after_a_failed_boarding(red: &str) -> Scripted<Traveller> {
    let ships = [
        &format!("{BOARDER}; {red}"),
        &format!("{ARMED_TRADER}; players = true; hull_left = 60"),
    ];
    let mut battle = Scripted::<Traveller>::new(&scenario(TOP, &ships.map(String::as_str)));
    battle.skip_to(
        1,
        "Manoeuvre",
        |roll| if roll.roller.ship == RED { 6 } else { 1 },
    );
    battle
        .answer("hail", "refuse")
        .order("Red", "colours", "demand-blue", &[]);
    let state = &mut battle.state;
    for member in state.ships[RED]
        .crew
        .iter_mut()
        .filter(|member| member.on_duty.has(Duty::Marine))
    {
        member.whereabouts = Whereabouts::Missing;
        member.is_prisoner = true;
    }
    state.ships[RED].recompute(&battle.setup.ships[RED].design, &battle.setup.options.house);
    battle
}

#[test]
fn e_deck_3_a_boarder_does_not_fire_on_the_ship_that_holds_its_marines_and_leaves() {
    let mut battle = after_a_failed_boarding("");
    battle.to(2, "Manoeuvre", &[]);
    let order = |battle: &Scripted<Traveller>| {
        tactic_order(battle.view(), RED, |_| true).map(|(_, order)| order)
    };
    assert_eq!(
        order(&battle),
        Some(Order::Nerve(Call::BreakOff(Some(Why::NoPrize.into()))))
    );
    battle
        .order("Red", "colours", "break-off", &[])
        .to(2, "Attack", &[]);
    assert_eq!(order(&battle), None);
}

#[test]
fn e_qtr_4_a_beaten_boarder_yields_to_people_unless_it_can_get_away() {
    let answer = |red: &str| {
        let mut battle = after_a_failed_boarding(red);
        battle.state.progress.nerves.0[0].demanded_in = Some(1);
        let job = Job::Hail(Hail {
            from: BLUE,
            to: RED,
            terms: Terms::Demand,
        });
        let answer = Traveller::react(battle.view(), Post { ship: RED, job }, Tactic::Board);
        if let Order::Nerve(Call::Accept(Some(reason))) = answer {
            return Ok(reason.why);
        }
        let Order::Nerve(Call::Refuse(Some(reason))) = answer else {
            panic!("{answer:?}")
        };
        Err(reason.why)
    };
    assert_eq!(
        answer("hull_left = 25; thrust = 0; jump = 0"),
        Ok(Why::QuarterLeft)
    );
    assert_eq!(
        answer("hull_left = 70; thrust = 0; jump = 0; surrender_at = 50"),
        Ok(Why::Limit)
    );
    assert_eq!(answer("hull_left = 70"), Err(Why::CanGetAway));
}

#[test]
fn e_brd_2_a_boarder_that_is_being_hurt_takes_more_risks_with_its_prize() {
    let fires = |hull| {
        let ships = [
            &format!("{BOARDER}; hull_left = {hull}"),
            &format!("{ARMED_TRADER}; hull_left = 44"),
        ];
        let mut battle = Scripted::<Traveller>::new(&scenario(TOP, &ships.map(String::as_str)));
        battle.skip_to(
            1,
            "Attack",
            |roll| if roll.roller.ship == RED { 6 } else { 1 },
        );
        matches!(
            tactic_order(battle.view(), RED, |_| true),
            Some((_, Order::Fire(_)))
        )
    };
    assert_eq!([fires(160), fires(120)], [false, true]);
}

#[test]
fn e_brd_2_a_boarder_shells_a_prize_that_could_run_but_not_one_that_it_has_docked_with() {
    let fires = |is_docked: bool| {
        let boarder = format!("{BOARDER}; thrust = 1");
        let top = "safe_jump_round = 40; range = 'adjacent'";
        let mut battle = Scripted::<Traveller>::new(&scenario(top, &[&boarder, TRADER]));
        let red_wins = |roll: &Roll| if roll.roller.ship == RED { 6 } else { 1 };
        battle
            .skip_to(1, "Manoeuvre", red_wins)
            .answer("hail", "refuse")
            .order("Red", "colours", "demand-blue", &[])
            .skip_to(1, "Attack", red_wins);
        battle.state.ships[RED].docked_to = is_docked.then_some(BLUE);
        battle.state.ships[BLUE].dockers = is_docked.into();
        matches!(
            tactic_order(battle.view(), RED, |_| true),
            Some((_, Order::Fire(_)))
        )
    };
    assert_eq!([fires(false), fires(true)], [true, false]);
}

#[test]
fn t_jump_9_a_prize_sends_spare_hands_to_its_jump_drive_unless_it_is_docked() {
    let sends = |is_docked: bool| {
        let top = "safe_jump_round = 1; range = 'adjacent'";
        let mut battle = Scripted::<Traveller>::new(&scenario(top, &[TRADER, CORVETTE]));
        battle.skip_to(
            1,
            "Actions",
            |roll| if roll.roller.ship == RED { 6 } else { 1 },
        );
        battle.state.ships[BLUE].docked_to = is_docked.then_some(RED);
        battle.state.ships[RED].dockers = is_docked.into();
        let captain = Captain::new(battle.view(), RED, Tactic::Flee);
        matches!(
            captain.lend_a_hand_with_the_jump(),
            Some((_, Order::Reassign(_)))
        )
    };
    assert_eq!([sends(false), sends(true)], [true, false]);
}
