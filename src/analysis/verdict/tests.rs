use serde_json::json;

use super::*;
use crate::analysis::totals::Totals;
use crate::analysis::{Plan, RunControl, TestPlatform, Variant, report_on};
use crate::engine::{Fate, Outcome, Refereeing, Rules, Setup, ShipId, SideId, View};
use crate::games::Scenario;
use crate::games::traveller::Traveller;

const OURS: Option<Outcome> = Some(Outcome::Win(SideId::new(0)));
const THEIRS: Option<Outcome> = Some(Outcome::Win(SideId::new(1)));

fn changed(example: &str, changes: &str) -> crate::scenario::Document {
    Variant::of(&Scenario::example(example).unwrap().document, changes)
        .unwrap()
        .document
}

fn simulated(example: &str, changes: &str, runs: u64) -> Report {
    let plan = Plan {
        runs,
        seed: 1,
        threads: 1,
    };
    report_on(
        &changed(example, changes),
        plan,
        false,
        &RunControl::new(&TestPlatform),
    )
    .unwrap()
}

/// The report on battles of the duel that ended just so.
fn of_endings(changes: &str, endings: &[(&[Fate], Option<Outcome>)]) -> Report {
    let setup: &Setup<Traveller> = &changed("duel", changes).setup().unwrap();
    let mut state = Traveller::start(setup);
    let mut totals = Totals::new(View {
        setup,
        state: &state,
    });
    for (run, &(fates, outcome)) in (0..).zip(endings) {
        let progress = Traveller::progress_mut(&mut state);
        progress.fates = fates.iter().copied().collect();
        progress.outcome = outcome;
        totals.add(
            View {
                setup,
                state: &state,
            },
            run,
        );
    }
    Report::new(setup, 1, totals)
}

#[test]
fn e_aim_1_a_misjump_has_the_fate_escaped_and_misses_the_aim() {
    let changes = "safe_jump_round=100;Red.tactic=flee;Red.morale=fanatic;Blue.tactic=fight;Blue.morale=fanatic;Red.hull=240;Blue.count=2;Blue.thrust=6;Blue.power=400";
    let report = simulated("duel", changes, 100);
    let red = &report.ships[ShipId::new(0)];
    let (_, escaped) = red
        .fates
        .iter()
        .find(|(fate, _)| *fate == Fate::Escaped)
        .unwrap();
    assert!(red.misjumps.value > 0.1, "{:?}", report.verdict());
    let clean = escaped.value - red.misjumps.value;
    assert!((report.sides[red.side].reached.value - clean).abs() < 1e-9);
    assert_eq!(
        report.to_json()["outlook"]["bad_endings"]["misjump"],
        json!(red.misjumps.value)
    );
}

#[test]
fn e_aim_2_a_capture_needs_a_ship_of_the_side_in_the_battle_at_the_end() {
    use Fate::*;
    for (fates, reached) in [
        ([Fighting, Wrecked, Surrendered], 1.0),
        ([Wrecked, Fighting, Captured], 1.0),
        ([Wrecked, Wrecked, Captured], 0.0),
        ([Escaped, Captured, Captured], 0.0),
        ([Fighting, Fighting, Wrecked], 0.0),
    ] {
        let report = of_endings("Red.aim=capture;Red.count=2", &[(&fates, OURS)]);
        assert_eq!(
            report.sides[report.focus].reached.value, reached,
            "{fates:?}"
        );
    }
}

#[test]
fn e_aim_3_the_word_weighs_the_aim_and_the_losses() {
    use Judgement::*;
    for (reached, left_in_peace, loss, word) in [
        (0.09, 0.0, 0.0, Hopeless),
        (0.1, 0.0, 0.9, Hard),
        (0.5, 0.0, 1.0, Even),
        (0.594, 0.0, 0.2, Even),
        (0.596, 0.0, 0.2, Risky),
        (0.601, 0.0, 0.2, Risky),
        (1.0, 0.0, 0.096, Risky),
        (1.0, 0.0, 0.4, Costly),
        (1.0, 0.0, 0.1, Risky),
        (0.9, 0.0, 0.0, Favourable),
        (0.05, 0.95, 0.0, Favourable),
        (0.91, 0.0, 0.09, Easy),
    ] {
        assert_eq!(
            Judgement::of(reached, left_in_peace, loss),
            word,
            "{reached} {loss}"
        );
    }
}

#[test]
fn e_aim_3_a_sure_win_that_loses_a_ship_once_in_ten_is_not_easy() {
    use Fate::*;
    let mut endings = vec![(&[Fighting, Fighting, Wrecked][..], OURS); 9];
    assert_eq!(
        of_endings("Red.count=2", &endings).judgement(),
        Judgement::Easy
    );
    endings.push((&[Fighting, Wrecked, Wrecked], OURS));
    let verdict = of_endings("Red.count=2", &endings).verdict();
    for words in [
        "Favourable but risky for Red",
        "in 100% of battles",
        "one of its ships is wrecked (10%)",
    ] {
        assert!(verdict.contains(words), "{verdict:?}");
    }
}

#[test]
fn e_aim_3_a_death_aboard_the_players_ship_is_a_loss() {
    let report = simulated(
        "duel",
        "Red.players=true;Red.hull=400;Red.armour=0;Blue.hull=800;Blue.crew_skill=9;round_limit=8",
        200,
    );
    let killed = report.players.unwrap().killed.value;
    assert!(
        killed > 0.0 && report.outlook.loss.value >= killed,
        "{:?}",
        report.verdict()
    );
    assert_eq!(
        report.to_json()["outlook"]["bad_endings"]["killed"],
        json!(killed)
    );
}

#[test]
fn e_aim_3_each_bad_ending_is_named() {
    use Fate::*;
    let draw = Some(Outcome::Draw);
    for (aim, fates, outcome, words) in [
        ("win", [Wrecked, Fighting], THEIRS, "Red is wrecked"),
        ("win", [Captured, Fighting], THEIRS, "Red is captured"),
        ("escape", [Surrendered, Fighting], THEIRS, "Red surrenders"),
        ("win", [Crippled, Fighting], THEIRS, "Red is left adrift"),
        ("win", [Escaped, Fighting], THEIRS, "the side is driven off"),
        ("win", [Fighting, Fighting], THEIRS, "another side is ahead"),
        ("win", [Fighting, Fighting], draw, "nothing is decided"),
        ("capture", [Fighting, Fighting], OURS, "time runs out"),
        ("escape", [Fighting, Fighting], OURS, "time runs out"),
        ("capture", [Fighting, Escaped], OURS, "the quarry gets away"),
        (
            "capture",
            [Fighting, Wrecked],
            OURS,
            "no ship is left to take",
        ),
        ("escape", [Fighting, Escaped], OURS, "No battle ended badly"),
        (
            "escape",
            [Escaped, Fighting],
            THEIRS,
            "No battle ended badly",
        ),
    ] {
        let verdict = of_endings(&format!("Red.aim={aim}"), &[(&fates, outcome)]).verdict();
        assert!(verdict.contains(words), "{verdict:?}");
    }
}

#[test]
fn a_game_without_prices_has_no_bill() {
    let report = simulated("broadside", "", 5);
    assert!(report.to_json()["ships"][0].get("mean_bill").is_none());
    assert!(!report.verdict().contains("bill"));
}

#[test]
fn s_v6_17_a_side_that_is_ahead_in_a_scene_counts_in_its_wins() {
    let report = simulated("scene", "Pirates.aim=win", 100);
    let pirates = &report.sides[report.focus];
    let (_, still_there) = report.ships[ShipId::new(1)]
        .fates
        .iter()
        .find(|(fate, _)| *fate == Fate::Fighting)
        .unwrap();
    assert!(pirates.wins.value + still_there.value > 1.3 && pirates.reached == pirates.wins);
    assert!(report.verdict().contains("for Pirates: a win or a lead in"));
}
