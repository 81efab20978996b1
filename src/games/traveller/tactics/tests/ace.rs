//! `ace` weighs every kind of choice that the game offers, High Guard's among them.

use std::collections::BTreeSet;

use super::*;
use crate::dice::Throw;
use crate::engine::{
    Answers, Attended, Modifier, MountId, NextOrder, Roll, Stopped, Tactics, rivals_of,
};
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::systems;
use crate::testing::script::Scripted;

const WARSHIP: &str =
    "tl = 14; tons = 800; armour = 4; thrust = 4; power = 1500; sensors = 'military'";

/// Follows `fight`, and notes the kinds of order that are open to a ship and those that `ace` would compare with another.
struct Survey {
    dice: Generator,
    offered: BTreeSet<String>,
    weighed: BTreeSet<String>,
}

fn kind(post: Post, order: Order) -> String {
    let first_word = |text: String| text.split(['(', ' ']).next().unwrap().to_owned();
    let job = if let Job::Systems(job) = post.job {
        format!("{job:?}")
    } else {
        first_word(format!("{:?}", post.job))
    };
    let way = if let Order::Fire(shot) = order {
        let dials = [
            (shot.load.is_some(), "load"),
            (shot.kept > 0, "kept"),
            (shot.called.is_some(), "called"),
        ];
        let dial = dials.into_iter().find(|(is_set, _)| *is_set);
        dial.map_or(format!("{:?}", shot.volley), |(_, name)| name.into())
    } else if let Order::Systems(systems::Order::Launch(_, by) | systems::Order::Recover(_, by)) =
        order
    {
        format!("{by:?}")
    } else {
        first_word(format!("{order:?}"))
    };
    format!("{job} {way}")
}

impl Survey {
    fn note(&mut self, view: View, ship: ShipId, posts: &[Post], usual: NextOrder<Traveller>) {
        for &post in posts {
            let offered = Traveller::orders(view, post).into_iter();
            let legal = offered.filter(|&order| view.verdict(post, order).is_ok());
            self.offered.extend(legal.map(|order| kind(post, order)));
        }
        let rivals = rivals_of(view, ship, usual, &|_| true);
        let usual = usual.filter(|_| !rivals.is_empty());
        self.weighed.extend(
            rivals
                .into_iter()
                .chain(usual)
                .map(|(post, order)| kind(post, order)),
        );
    }
}

impl Answers<Traveller> for Survey {
    fn throw(&mut self, roll: &Roll, _: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        Ok((Generator::throw(&mut self.dice, roll.dice), false))
    }

    fn command(&mut self, view: View, ship: ShipId) -> Result<NextOrder<Traveller>, Stopped> {
        let usual = Traveller::command(view, ship, view.tactic(ship), |_| true);
        let posts = usual.map_or_else(|| Traveller::posts(view, ship), |(post, _)| vec![post]);
        self.note(view, ship, &posts, usual);
        Ok(usual)
    }

    fn react(&mut self, view: View, ship: ShipId, post: Post) -> Result<Order, Stopped> {
        let usual = Traveller::react(view, post, view.tactic(ship));
        self.note(view, ship, &[post], Some((post, usual)));
        Ok(usual)
    }
}

/// Battles that between them bring up every post of High Guard.
fn battles() -> Vec<String> {
    let cruiser = format!(
        "{WARSHIP}; thruster = 2; burn = 20; computer = 20; software = ['evade/1', 'advanced fire control/1', 'launch solution/2'];
        turrets = [{{ weapons = 'double pulse', count = 4, battery = 1 }}, {{ weapons = 'triple missile', magazine = ['6 standard', '6 nuclear'] }}, \
        {{ weapons = 'single sand', magazine = ['8 sand', '4 chaff', '4 pebble', '4 sandcutter'] }}];
        stores = {{ special = ['12 advanced missiles'] }}; barbettes = ['fusion']; screens = ['nuclear damper']"
    );
    let carrier = "tl = 13; tons = 2000; thrust = 2; power = 1800; side = 'Ours'; stores = { missiles = 48 }; computer = 20; software = ['point defence/1'];
        turrets = ['triple beam']; facilities = [{ kind = 'launch tube', tons = 10 }, { kind = 'recovery deck', tons = 10 }, { kind = 'hangar', tons = 10 }]";
    let bomber = "class = 'light-fighter'; fixed = ['missile']; firmpoints = true; side = 'Ours'; aboard = 'Red'";
    let hulk = "tons = 2000; hull = 4000; thrust = 1; tactic = 'stand'";
    let drone = format!(
        "{WARSHIP}; turrets = ['triple pulse']; computer = 20; software = ['virtual crew/2']"
    );
    let at = |range: &str, rounds: u16| {
        format!("edition = 2022; range = '{range}'; round_limit = {rounds}")
    };
    vec![
        scenario(&at("short", 3), &[&cruiser, &cruiser]),
        scenario(&at("close", 1), &[&cruiser, &cruiser]),
        scenario(&at("medium", 8), &[carrier, bomber, hulk]),
        scenario(&at("long", 2), &[&drone, CORVETTE]).replacen(
            "crew_skill = 1",
            "crew = [{ duty = 'engineer' }]",
            1,
        ),
        scenario(
            &at("long", 2),
            &["class = 'nightjar-stalker'; undetected = true", TRADER],
        ),
    ]
}

#[test]
fn every_kind_of_order_can_be_a_candidate_but_those_that_the_manual_leaves_out() {
    let mut survey = Survey {
        dice: Generator::new(SEED, 0),
        offered: BTreeSet::new(),
        weighed: BTreeSet::new(),
    };
    for text in battles() {
        let setup = setup_of::<Traveller>(&text).unwrap_or_else(|problems| panic!("{problems}"));
        let mut state = Traveller::start(&setup);
        while !state.progress.is_over() {
            Traveller::advance(&setup, &mut state, &mut Attended::new(&setup, &mut survey))
                .unwrap();
        }
    }
    let high_guard = [
        "Action ReloadWith",
        "Burn Pass",
        "Burn Systems",
        "Cover Systems",
        "Emissions Announce",
        "Emissions CallForHelp",
        "Emissions Emit",
        "Land Systems",
        "Launch Hangar",
        "Launch LaunchTube",
        "Launch Pass",
        "Mount Cast",
        "Mount Focused",
        "Mount Harmonised",
        "Mount Separate",
        "Mount called",
        "Mount kept",
        "Mount load",
        "Operator Lock",
        "Recover Hangar",
        "Recover RecoveryDeck",
        "Screens Pass",
        "Screens React",
        "Software Run",
    ];
    let left_out = [
        // Reactions that `fight` has the exact odds of.
        "Dodge React",
        "PointDefence React",
        "Sand React",
        "Tactics React",
        // Only for a ship that is leaving, is short of Power or must stop a call for help.
        "Action Jam",
        "Action Jump",
        "Action SwitchOff",
        "Action SwitchOn",
        "Operator Jam",
        // They change nothing that a play-out could show.
        "Action Scan",
        "Action Search",
        "Action Swap",
        "Operator Scan",
        "Operator Search",
        // E-MOR-9.
        "Hail Nerve",
        "Surrender Nerve",
    ];
    let wanted = survey.offered.iter().map(String::as_str).chain(high_guard);
    let missing: BTreeSet<&str> = wanted
        .filter(|kind| !survey.weighed.contains(*kind) && !left_out.contains(kind))
        .collect();
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn each_canister_can_be_a_candidate_against_boarders() {
    let red = format!(
        "{WARSHIP}; turrets = [{{ weapons = 'single sand', magazine = ['8 sand', '4 pebble', '4 anti-personnel'] }}]"
    );
    let mut battle = Scripted::<Traveller>::new(&scenario(
        "edition = 2022; range = 'adjacent'",
        &[&red, BOARDER],
    ));
    battle.skip_to(1, "Actions", |_| 3);
    let post = Post {
        ship: RED,
        job: Job::SandBoarders {
            mount: MountId::new(0),
            from: BLUE,
        },
    };
    let mut offered = Traveller::orders(battle.view(), post);
    let rivals = rivals_of(battle.view(), RED, Some((post, Order::Pass)), &|_| true);
    offered.retain(|&order| rivals.contains(&(post, order)));
    assert!(
        matches!(offered[..], [Order::React, Order::Cast(_), Order::Cast(_)]),
        "{offered:?}"
    );
}

#[test]
fn ace_lights_a_thruster_to_dodge_with_where_fight_would_not() {
    let burns = |tactic: &str| {
        let ship =
            "tons = 200; hull = 60; thrust = 0; turrets = ['2x triple pulse']; crew_skill = 3";
        let red = format!("{ship}; thruster = 4; burn = 4; tactic = '{tactic}'");
        let setup = setup(
            "edition = 2022; range = 'medium'; round_limit = 1",
            &[&red, ship],
        );
        let runs = Runs::of(setup, 1);
        assert_eq!(
            fight_logged(&runs.setup, SEED, 0, |_, _| ()).0,
            runs.ends[0]
        );
        runs.ends[0].ships[RED].condition.burn == 0
    };
    assert_eq!(["fight", "ace"].map(burns), [false, true]);
}
