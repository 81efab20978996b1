//! The players' plot shows nothing that is hidden, undetected or concealed.

use super::*;
use crate::engine::{CueKind, Lead};

fn players_plot(table: &Table) -> String {
    let situation = table.situation(&Viewer::Display, None).unwrap();
    let lines = table.log(&Viewer::Display, 60);
    let drawn = SIZES.map(|size| Plot::new(&situation, size).playing(&lines).render().0);
    drawn.concat()
}

fn cues(table: &Table, viewer: &Viewer) -> Vec<Cue> {
    table
        .story(viewer)
        .lines
        .iter()
        .filter_map(|line| line.cue)
        .collect()
}

fn rule(table: &mut Table, verb: &str, keys: serde_json::Value) {
    table.must(json!({"do": "ruling", "verb": verb, "keys": keys}));
}

#[test]
fn a_stalker_fires_from_nowhere_and_stays_out_of_the_replay_of_those_rounds() {
    let (mut unseen_shots, mut unseen_frames) = (0, 0);
    for seed in 0..6 {
        let mut scenario = Scenario::example("stalk").unwrap();
        scenario.set("Nightjar.tactic", "stand").unwrap();
        let mut table = table(&scenario, seed);
        let is_undetected = |table: &Table| !table.now().ships[1].undetected_by.is_empty();
        let mut unseen_cues = 0;
        while table.is_under_way() && is_undetected(&table) {
            let plot = players_plot(&table);
            assert_eq!(plot.matches("data-plot-ship").count(), SIZES.len());
            assert!(
                !plot.contains("Nightjar")
                    && !plot.contains("Raiders")
                    && !plot.contains("plot-sharp")
            );
            unseen_cues = cues(&table, &Viewer::Display).len();
            play_one(&mut table);
        }
        let found_in = table.now().round;
        for _ in 0..12 {
            if table.is_under_way() {
                play_one(&mut table);
            }
        }
        for cue in &cues(&table, &Viewer::Display)[..unseen_cues] {
            assert_eq!((cue.from, cue.to), (None, Some(ShipId::new(0))), "{cue:?}");
            unseen_shots += 1;
        }
        let (_, replay) = table.story_to_keep(None, &Viewer::Display).unwrap();
        let frames = replay
            .rounds
            .iter()
            .filter_map(|round| round.frame.as_ref());
        for frame in frames.filter(|frame| frame.round + 1 < found_in) {
            assert_eq!(frame.ships.len(), 1);
            assert!(
                !Plot::replayed(frame, Size::Replay)
                    .render()
                    .0
                    .contains("Nightjar")
            );
            unseen_frames += 1;
        }
        let (_, replay) = table.story_to_keep(None, &Viewer::Referee).unwrap();
        assert!(
            replay
                .rounds
                .iter()
                .all(|round| round.frame.as_ref().unwrap().ships.len() == 2)
        );
    }
    assert!(
        unseen_shots > 0 && unseen_frames > 0,
        "{unseen_shots} {unseen_frames}"
    );
}

#[test]
fn a_hidden_ship_leaves_no_mark_even_as_a_wreck() {
    for (example, class) in [
        ("ambush", "light-fighter"),
        ("raid", "corsair"),
        ("scene", "freighter"),
    ] {
        let mut table = table(&Scenario::example(example).unwrap(), 1);
        let before = players_plot(&table);
        let side = table.now().ships[1].side.clone();
        rule(
            &mut table,
            "add",
            json!({"class": class, "name": "Wasp", "side": side, "hidden": true}),
        );
        assert_eq!(players_plot(&table), before, "{example}");
        rule(
            &mut table,
            "fate",
            json!({"ship": "Wasp", "fate": "wrecked"}),
        );
        assert_eq!(players_plot(&table), before, "{example}");
    }
}

#[test]
fn of_a_concealed_ship_only_the_condition_shows() {
    let with_hull = |left: i32, conceal: bool| {
        let mut table = table(&Scenario::example("ambush").unwrap(), 1);
        table.must(json!({"do": "table", "conceal": conceal}));
        rule(
            &mut table,
            "set",
            json!({"ship": "Gannet", "key": "hull_left", "value": left}),
        );
        players_plot(&table)
    };
    assert_eq!(with_hull(70, true), with_hull(95, true));
    assert_ne!(with_hull(70, true), with_hull(50, true));
    assert_ne!(with_hull(70, false), with_hull(95, false));
}

#[test]
fn concealment_keeps_the_enemys_damage_thrust_and_lead() {
    let mut ambush = table(&Scenario::example("ambush").unwrap(), 3);
    ambush.must(json!({"do": "table", "conceal": true}));
    while ambush.is_under_way() {
        play_one(&mut ambush);
        let seen = ambush.situation(&Viewer::Display, None).unwrap();
        let enemies = &seen.picture.bands().unwrap().ships[1..];
        assert!(
            enemies
                .iter()
                .all(|enemy| enemy.thrust.abs() <= 1 && !enemy.can_jump)
        );
    }
    let is_enemys_loss = |cue: &Cue| cue.damage.is_some() && cue.to != Some(ShipId::new(0));
    assert!(cues(&ambush, &Viewer::Referee).iter().any(is_enemys_loss));
    assert!(!cues(&ambush, &Viewer::Display).iter().any(is_enemys_loss));

    let mut scene = table(&Scenario::example("scene").unwrap(), 1);
    let lead = |table: &Table| match table.situation(&Viewer::Display, None).unwrap().picture {
        Picture::Turns { standoff, .. } => standoff.lead,
        Picture::Lanes { .. } | Picture::Hexes(_) => panic!("not a scene"),
    };
    assert_ne!(lead(&scene), Lead::Untold);
    scene.must(json!({"do": "table", "conceal": true}));
    assert_eq!(lead(&scene), Lead::Untold);
}

#[test]
fn cues_are_kept_in_the_campaign() {
    let folder = tempfile::tempdir().unwrap();
    let open = |access| Campaign::open(&folder.path().join("kept"), access).unwrap();
    let mut table = table_in(
        open(crate::store::Access::Create),
        &Scenario::example("ambush").unwrap(),
        3,
    );
    while table.is_under_way() {
        play_one(&mut table);
    }
    let before = cues(&table, &Viewer::Referee);
    drop(table);
    let table = Table::new(
        open(crate::store::Access::Write),
        &crate::analysis::TestPlatform,
    )
    .unwrap();
    assert_eq!(cues(&table, &Viewer::Referee), before);
    for kind in [
        CueKind::Hit,
        CueKind::Launch,
        CueKind::Strike,
        CueKind::Wreck,
    ] {
        assert!(before.iter().any(|cue| cue.kind == kind), "{kind:?}");
    }
}
