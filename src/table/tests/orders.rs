//! An order is carried out as it was given, or its owner is told why not.

use super::*;

fn ambush() -> Table {
    table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("ambush").unwrap(),
        2,
    )
}

impl Table {
    #[track_caller]
    fn post_of(&self, person: &str) -> PostView {
        let mut posts = self.now().posts.into_iter();
        posts
            .find(|post| post.person.as_deref() == Some(person) && !post.aside)
            .unwrap_or_else(|| panic!("{person} has no post"))
    }

    /// Gives the option whose key starts like this.
    fn tell(&mut self, person: &str, option: &str) -> Result<Reply, Error> {
        let post = self.post_of(person);
        let option = post
            .options
            .iter()
            .find(|known| known.key.starts_with(option))
            .unwrap();
        self.attempt(json!({"do": "order", "post": post.id, "option": option.key}))
    }

    fn pass_until_actions(&mut self) {
        while self.now().step != "Actions Step" {
            self.must(plain_answer(&self.now(), "pass"));
        }
    }
}

/// The Actions Step waits for the pirates' go-ahead, so Marigold's orders stay on the sheet.
fn ready_to_jump() -> Table {
    let mut table = ambush();
    table.must(json!({"do": "table", "pace": "every"}));
    table.pass_until("helm");
    table.ruling(
        "set",
        json!({"ship": "Marigold", "key": "power", "value": 150}),
    );
    table.ruling("initiative", json!({"ship": "Marigold", "value": -10}));
    table.pass_until_actions();
    table.pass_until("helm");
    table.pass_until_actions();
    assert!(table.now().held);
    table
}

fn finish_step(table: &mut Table) -> String {
    let mut lines = Vec::new();
    while table.now().step == "Actions Step" {
        lines.extend(table.must(plain_answer(&table.now(), "pass")));
    }
    json!(lines).to_string()
}

#[test]
fn a_plotter_cannot_be_given_a_second_order_and_is_told_why() {
    let mut table = ready_to_jump();
    assert!(
        table
            .tell("Okoro", "jump")
            .unwrap()
            .done
            .contains("plotted by Zoë")
    );
    assert!(
        table
            .post_of("Zoë")
            .notes
            .iter()
            .any(|note| note.contains("needed for Okoro's order"))
    );
    assert!(
        table
            .tell("Zoë", "lock")
            .unwrap_err()
            .to_string()
            .contains("needed for Okoro's order")
    );
    let log = finish_step(&mut table);
    assert!(
        log.contains(r#""roller":"Zoë""#) && !log.contains("order_lapsed"),
        "{log}"
    );
}

#[test]
fn a_jump_that_needs_a_busy_plotter_is_barred_until_she_is_free() {
    let mut table = ready_to_jump();
    let is_told = |table: &Table| {
        table
            .post_of("Zoë")
            .notes
            .iter()
            .any(|note| note.contains("Okoro cannot give “Jump 1 parsec"))
    };
    assert!(!is_told(&table));
    table.tell("Zoë", "lock").unwrap();
    assert!(is_told(&table));
    assert!(
        table
            .tell("Okoro", "jump")
            .unwrap_err()
            .to_string()
            .contains("it needs Zoë, who has another order")
    );
    table.tell("Zoë", "pass").unwrap();
    assert!(!is_told(&table));
    table.tell("Okoro", "jump").unwrap();
    assert!(finish_step(&mut table).contains(r#""roller":"Zoë""#));
}

#[test]
fn an_order_whose_helper_or_owner_has_fallen_is_not_carried_out_in_silence() {
    for (fallen, told) in [
        ("Zoë", "It would now be"),
        ("Okoro", "Okoro's order is not carried out"),
    ] {
        let mut table = ready_to_jump();
        table.tell("Okoro", "jump").unwrap();
        table.ruling(
            "hurt",
            json!({"ship": "Marigold", "person": fallen, "amount": 99}),
        );
        let log = finish_step(&mut table);
        assert!(log.contains(told), "{log}");
    }
}

#[test]
fn a_seated_gunner_with_nothing_to_do_may_change_duty_but_is_not_waited_for() {
    let mut table = ambush();
    table.set_seated(vec![("Marigold".into(), "Tam".into())]);
    table.pass_until_actions();
    assert!(!table.post_of("Tam").awaited);
    table.ruling(
        "hurt",
        json!({"ship": "Marigold", "person": "Ines", "amount": 30}),
    );
    assert!(table.post_of("Tam").awaited, "the helm wants a hand");
    table.tell("Tam", "become-pilot").unwrap();
}

#[test]
fn software_that_is_kept_is_not_asked_about_until_a_standing_order_ends_that() {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("corvettes").unwrap(),
        1,
    );
    table.pass_until("software");
    let post = table.post("software");
    table
        .must(json!({"do": "order", "post": post.id, "option": post.options[1].key, "keep": true}));
    while table.now().round < 3 {
        assert!(table.now().posts.iter().all(|post| post.key != "software"));
        table.must(plain_answer(&table.now(), "pass"));
    }
    let ship = &table.now().ships[0];
    let person = &ship.crew[0].member.name;
    table.must(json!({"do": "standing", "ship": ship.name, "person": person, "reaction": "software", "order": "ask"}));
    table.pass_until("software");
    assert_eq!(table.now().round, 4);
    assert_eq!(
        table.post("software").last.as_ref(),
        Some(&post.options[1].text)
    );
}

/// Everyone aboard who must give an order has, and Tam could top up a magazine.
fn waiting_for_tam() -> Table {
    let mut table = ambush();
    table.ruling(
        "set",
        json!({"ship": "Marigold", "key": "mounts", "value": [{"mount": 2, "missiles": 11}]}),
    );
    table.set_seated(vec![("Marigold".into(), "Tam".into())]);
    table.pass_until_actions();
    while table.now().waiting_for != ["Tam"] {
        assert_eq!(table.now().step, "Actions Step");
        table.must(plain_answer(&table.now(), "pass"));
    }
    table
}

#[test]
fn the_step_waits_for_a_seated_player_with_an_optional_action() {
    let mut table = waiting_for_tam();
    let post = table.post_of("Tam");
    assert!(post.awaited && !post.required && table.now().can_release);
    table.tell("Tam", "pass").unwrap();
    assert_ne!(table.now().waiting_for, ["Tam"]);
}

#[test]
fn next_passes_over_an_optional_action_but_a_second_tap_on_the_go_ahead_does_not() {
    let mut table = waiting_for_tam();
    let step = table.now().step_id;
    assert!(
        table
            .attempt(json!({"do": "next", "step": step.trim_end_matches("-optional")}))
            .is_err()
    );
    let before = table.fingerprint();
    assert!(
        table
            .attempt(json!({"do": "next", "step": step}))
            .unwrap()
            .done
            .contains("without Tam")
    );
    table.assert_undoes_to(&before, "passing Tam over");
}

#[test]
fn the_released_loop_finishes_a_battle_with_everyone_seated() {
    for example in ["ambush", "raid"] {
        let mut table = table_in(
            Campaign::in_memory().unwrap(),
            &Scenario::example(example).unwrap(),
            3,
        );
        let ours = &table.now().ships[0];
        table.set_seated(
            ours.crew
                .iter()
                .map(|seat| (ours.name.clone(), seat.member.name.clone()))
                .collect(),
        );
        while table.now().outcome.is_none() {
            table.must(plain_answer(&table.now(), "auto"));
        }
        assert!(table.now().round > 1);
    }
}

#[test]
fn a_late_tap_on_same_does_not_order_the_next_step() {
    let mut table = ambush();
    table.pass_until_actions();
    let step = table.now().step_id;
    table.pass_until("helm");
    assert!(table.attempt(json!({"do": "same", "step": step})).is_err());
    table.must(json!({"do": "same", "step": table.now().step_id}));
}

#[test]
fn ace_gives_the_orders_of_fight_in_a_battle_too_large_to_look_ahead_in() {
    let first_round = |tactic: &str| {
        let ship = |side| {
            format!(
                "[[ship]]\nname = '{side}'\nclass = 'patrol-corvette'\ncount = 20\ntactic = '{tactic}'\n"
            )
        };
        let scenario = Scenario::parse(&format!(
            "rules = 'traveller'\nround_limit = 1\n{}{}",
            ship("Red"),
            ship("Blue")
        ))
        .unwrap();
        let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 2);
        table.must(json!({"do": "control", "ship": "Red 1", "tactic": true}));
        let mut lines = Vec::new();
        while table.now().outcome.is_none() {
            lines.extend(table.must(json!({"do": "next"})));
        }
        lines
    };
    assert_eq!(first_round("ace"), first_round("fight"));
}
