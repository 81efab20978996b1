//! Following the suggested answer to a reaction throws no defence away.

use super::*;

fn duel(range: &str, ours: &str, theirs: &str) -> Table {
    let text = format!(
        r#"
        rules = "traveller"
        range = "{range}"
        ship = [
            {{ name = "Ours", class = "far-trader", players = true, crew_skill = 1, {ours} }},
            {{ name = "Theirs", class = "far-trader", tactic = "stand", crew_skill = 1, {theirs} }},
        ]"#
    );
    let scenario = Scenario::parse(&text).unwrap();
    table_in(Campaign::in_memory().unwrap(), &scenario, 1)
}

/// The dodges that a pilot with 1 Thrust, who always says no, is asked about in round 2: a shot comes, and then a salvo.
fn dodges_asked(conceal: bool) -> Vec<String> {
    let mut table = duel(
        "long",
        "hull = 400, turrets = []",
        r#"turrets = [["pulse"], ["missile"]]"#,
    );
    table.must(json!({"do": "table", "conceal": conceal}));
    let mut asked = Vec::new();
    while table.now().round < 3 {
        let now = table.now();
        let dodge = now.posts.iter().find(|post| post.key == "dodge");
        asked.extend(
            dodge
                .filter(|_| now.round == 2)
                .map(|post| post.title.to_english()),
        );
        table.must(plain_answer(&now, "pass"));
    }
    asked
}

#[test]
fn a_no_that_keeps_thrust_for_a_salvo_does_not_cover_the_salvo() {
    assert_eq!(
        dodges_asked(false),
        [
            "Theirs fires its pulse laser",
            "Salvo 1 (1 missile from Theirs) is about to strike"
        ]
    );
}

#[test]
fn a_second_question_does_not_give_concealed_numbers_away() {
    assert_eq!(dodges_asked(true), ["Theirs fires its pulse laser"]);
}

#[test]
fn a_laser_defends_when_a_rack_can_make_the_turrets_attack() {
    for (turret, defends) in [(r#""missile", "beam""#, true), (r#""sand", "beam""#, false)] {
        let mut table = duel(
            "medium",
            &format!("armour = 8, hull = 400, turrets = [[{turret}]]"),
            r#"armour = 0, turrets = [["missile"]]"#,
        );
        table.pass_until("helm");
        table.ruling("initiative", json!({"ship": "Ours", "value": -10}));
        while table.now().round < 2 {
            table.must(plain_answer(&table.now(), "pass"));
        }
        // They now act first, so the turret has its attack still to make.
        table.pass_until("turret-1");
        table.must(json!({"do": "next"}));
        let lines = table.give("point-defence", "auto");
        assert_eq!(
            lines.iter().any(|line| line.event == "point_defence"),
            defends,
            "{turret}"
        );
    }
}

fn mean_damage(post: &PostView, option: &str) -> String {
    let option = post.options.iter().find(|each| each.key == option).unwrap();
    let mean = option
        .odds
        .iter()
        .find(|figure| figure.key == "mean_damage");
    mean.unwrap().exact.clone()
}

#[test]
fn the_odds_of_sand_count_the_dodge_that_came_before() {
    let mut table = duel("short", "turrets = [['sand']]", "turrets = [['pulse']]");
    table.pass_until("dodge");
    let dodge = table.post("dodge");
    assert_ne!(mean_damage(&dodge, "yes"), mean_damage(&dodge, "pass"));
    for answer in ["yes", "pass"] {
        table.give("dodge", answer);
        assert_eq!(
            mean_damage(&table.post("sand"), "pass"),
            mean_damage(&dodge, answer)
        );
        table.must(json!({"do": "undo"}));
    }
}

#[test]
fn sand_at_boarders_asks_for_no_die_for_armour() {
    let mut table = duel(
        "adjacent",
        "turrets = [['sand']]",
        "turrets = [], marines = 2",
    );
    table.must(json!({"do": "control", "ship": "Theirs", "tactic": false}));
    table.pass_until("action");
    let posts = table.now().posts;
    let is_marine = |post: &&PostView| post.person.as_deref() == Some("Marine 1");
    let marine = posts.iter().find(is_marine).unwrap();
    table.must(json!({"do": "order", "post": marine.id, "option": "board-ours"}));
    table.pass_until("sand-boarders");
    table.must(json!({"do": "dice", "ship": "Ours", "real": true}));
    table.give("sand-boarders", "yes");
    let roll = table.now().roll.unwrap();
    assert_eq!(roll.purpose, "sand");
    assert!(roll.then.is_none());
}

#[test]
fn a_second_salvos_damage_is_not_put_down_to_the_first_ones_critical() {
    let mut table = duel(
        "long",
        "turrets = [['missile']]",
        "hull = 200, armour = 0, turrets = []",
    );
    table.pass_until("turret-1");
    table.give("turret-1", "launch-theirs");
    table.pass_until("helm");
    table.ruling("move", json!({"ship": "Theirs", "range": "medium"}));
    table.pass_until("turret-1");
    table.must(json!({"do": "dice", "ship": "Ours", "real": true}));
    table.give("turret-1", "launch-theirs");
    while table.now().roll.is_none() {
        table.must(plain_answer(&table.now(), "pass"));
    }
    table.enter("salvo attack", &[4, 4]);
    table.enter("damage a missile", &[6; 4]);
    table.enter("critical location", &[1, 1]);
    table.enter("salvo attack", &[4, 4]);
    assert!(!table.now().roll.unwrap().follows_a_line);
}
