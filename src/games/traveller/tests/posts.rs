//! Who is asked for orders and for dice, and what they are offered.

use super::*;
use crate::engine::{Label, NamedModifier, Narration, Station};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::state::Whereabouts;

fn stations(battle: &Battle) -> Vec<Station> {
    let posts = Traveller::posts(battle.view(), RED).into_iter();
    posts
        .map(|post| Traveller::station(battle.view(), post))
        .collect()
}

fn label(battle: &Battle, key: &str) -> Label {
    let view = battle.view();
    let labels = Traveller::posts(view, RED).into_iter().flat_map(|post| {
        let orders = Traveller::orders(view, post).into_iter();
        orders.map(move |order| Traveller::label(view, post, order))
    });
    labels.into_iter().find(|label| label.key == key).unwrap()
}

#[test]
fn t_hp_13_command_passes_to_someone_conscious() {
    let crew = "crew = [{ name = 'Di' }, { name = 'Ann', duty = 'captain' }, \
        { name = 'Bo', duty = 'pilot' }, { name = 'Cy', duty = 'engineer' }]";
    let mut battle = at("Attack", "", crew, "");
    let asked = |battle: &Battle| {
        stations(battle)
            .into_iter()
            .find(|post| post.key == "colours")
    };
    for name in ["Ann", "Bo", "Cy", "Di"] {
        let person = asked(&battle).unwrap().person.unwrap();
        assert_eq!(battle.setup.person(RED, person), name);
        battle.ruling(&format!("hurt Red {name} 16"), &[]);
        assert!(!Traveller::is_able(battle.view(), RED, person));
    }
    assert!(asked(&battle).is_none());
}

#[test]
fn an_order_names_the_other_person_whose_action_it_takes() {
    let crew = |skill: &str| {
        format!("crew = [{{ duty = 'pilot', skills = '{skill}' }}, {{ duty = 'engineer' }}]")
    };
    let helped = at("Actions", "", &crew("Astrogation-1"), "");
    let alone = at("Actions", "", &crew("Pilot-1"), "");
    assert_eq!(
        [
            label(&helped, "jump"),
            label(&alone, "jump"),
            label(&alone, "swap-1")
        ]
        .map(|label| label.helper),
        [Some(PersonId::new(0)), None, Some(PersonId::new(0))]
    );
}

#[test]
fn a_gunner_is_offered_a_reload_and_a_change_of_duty_side_by_side() {
    let red = format!("{RACKS}; crew = [{{ duty = 'gunner' }}, {{ duty = 'pilot' }}]");
    let battle = at("Actions", "", &red, "");
    for key in ["reload-turret-1", "become-marine", "swap-2"] {
        assert!(label(&battle, key).group.is_empty(), "{key}");
    }
}

#[test]
fn t_hp_14_switching_with_nothing_named_takes_the_default() {
    let mut battle = at("Actions", "", "", "");
    for shed in [
        "half of basic systems",
        "turret 1",
        "1 point of Thrust",
        "1 point of Thrust",
        "the sensors",
    ] {
        assert!(label(&battle, "offline").text.contains(shed), "{shed}");
        battle
            .order("Red", "Engineer", "offline", &[6, 6])
            .assert_says(&format!("takes {shed} offline"));
        battle.next_round("Actions");
    }
    assert_eq!(
        battle.barred("Red", "Engineer", "offline"),
        Some("impossible")
    );
    battle.order("Red", "Engineer", "online", &[]);
    assert_eq!(battle.red().off_next, Default::default());
}

#[test]
fn under_multi_duty_a_gunner_can_add_a_duty_and_keep_their_mount() {
    let red =
        "turrets = ['2x single pulse']; crew = [{ name = 'Tam', duty = 'gunner', turret = 2 }]";
    at("Actions", &house("multi_duty", true), red, "")
        .order("Red", "Tam", "become-engineer gunner", &[])
        .assert_says("at turret 2");
}

#[test]
fn t_hp_12_whoever_launched_a_salvo_throws_its_dice() {
    let red = "turrets = ['triple missile']; crew = [{ duty = 'pilot' }, { name = 'Zoë', duty = 'gunner' }]";
    let mut battle = at("Attack", "", red, "");
    let later = label(&battle, "launch-blue").rolls_later;
    battle.launch().to(1, "Actions", &[6, 6, 2, 2, 2, 2, 1, 1]);
    let rolls: Vec<_> = battle.lines.iter().flat_map(|line| &line.rolls).collect();
    assert_eq!(rolls.len(), 3, "{}", battle.text());
    for roll in rolls {
        assert_eq!(roll.roller, "Zoë");
        assert!(later.iter().any(|purpose| purpose.id == roll.purpose_id));
    }
}

#[test]
fn t_hp_12_an_engineer_throws_for_a_leak_and_marines_for_a_boarding() {
    let mut battle = at("Actions", ALONGSIDE, "marines = 2", "");
    battle.order("Red", "Marine 2", "board-blue", &[1, 1]);
    assert_eq!(battle.roll("rounds of boarding").roller, "Marine 2");
    battle
        .ruling("critical Red fuel 2", &[])
        .to(2, "Attack", &[3]);
    assert_eq!(battle.roll("fuel leak").roller, "Engineer");
    battle.skip_to(4, "Attack", |_| 3);
    let rolls = battle.lines.iter().flat_map(|line| &line.rolls);
    let fought = rolls.filter(|roll| roll.purpose_id == "boarding");
    let throwers: Vec<_> = fought.map(|roll| roll.roller.as_str()).collect();
    assert_eq!(throwers, ["Marine 1", "Captain"]);
}

#[test]
fn t_hp_15_one_marine_answers_for_a_crowd() {
    let mut battle = at("Actions", ALONGSIDE, "marines = 995", "");
    let posts = stations(&battle);
    let is_marine = |post: &&Station| post.person.is_some_and(|person| person.index() >= 5);
    let marines: Vec<_> = posts.iter().filter(is_marine).collect();
    assert_eq!(marines.len(), 12);
    assert_eq!(marines.iter().filter(|post| !post.optional).count(), 1);
    battle
        .order("Red", "Marine 1", "board-blue", &[1, 1])
        .assert_says("995 marines");
}

#[test]
fn t_hp_15_no_post_lists_every_mount_or_everyone() {
    let red = "tons = 20000; turrets = ['200x single missile']; stores = { missiles = 99 }; marines = 796";
    let battle = at("Actions", "", red, "");
    let view = battle.view();
    for post in Traveller::posts(view, RED) {
        let orders = Traveller::orders(view, post);
        assert!(orders.len() < 40, "{post:?}");
        for order in orders
            .into_iter()
            .filter(|order| matches!(order, Order::Jump { .. }))
        {
            let dials = Traveller::dials(view, post, order);
            assert!(dials.iter().all(|dial| dial.kind.most() <= 24));
        }
    }
}

#[test]
fn a_modifier_tied_to_a_skill_joins_only_checks_of_that_skill() {
    for (skill, initiative, attack) in [("Pilot", 3, 0), ("Gunner", 0, 3)] {
        let mut battle = battle_of("", &["", ""]);
        battle.setup.modifiers.push(NamedModifier {
            label: "ace".into(),
            value: 3,
            ship: BLUE,
            person: None,
            check: None,
            skill: Some(skill.into()),
            until: None,
        });
        let mut battle = battle.opened("Attack");
        assert_eq!(battle.dm("initiative", ""), initiative);
        let faces = if attack > 0 { &[1; 4][..] } else { MISS };
        battle.order("Blue", "turret-1", "fire-red", faces);
        assert_eq!(battle.dm("attack", ""), attack);
    }
}

#[test]
fn t_hp_15_a_post_lists_the_nearest_and_the_last_targets_and_accepts_the_rest() {
    let crowd = "count = 40; side = 'Blue'; range = 'long'";
    let mut battle = battle_of(
        "",
        &[
            "turrets = ['2x single pulse']; marines = 1",
            crowd,
            "side = 'Blue'",
        ],
    )
    .opened("Attack");
    let far = ShipId::new(30);
    let post = Post {
        ship: RED,
        job: Job::Mount(MountId::new(0)),
    };
    let listed = battle.listed("Red", "turret-1");
    assert_eq!(
        (listed.len(), listed.contains(&"fire-green".into())),
        (12, true)
    );
    assert!(!listed.contains(&"fire-blue-30".into()));

    let ours = &mut battle.state.ships[RED].mounts[MountId::new(0)];
    (ours.attacked_in, ours.attacked) = (1, far.index() as u8);
    assert!(battle.offers("Red", "turret-1", "fire-blue-30"));
    assert!(!battle.offers("Red", "turret-2", "fire-blue-30"));
    let more = Traveller::more_orders(battle.view(), post);
    assert_eq!(more.len(), 41 - 13);
    assert!(
        more.iter()
            .all(|&order| Traveller::check(battle.view(), post, order).is_ok())
    );

    battle.to(1, "Actions", &[]);
    let view = battle.view();
    let mut against_far = Vec::new();
    for post in Traveller::posts(view, RED) {
        assert!(Traveller::orders(view, post).len() < 50, "{post:?}");
        let keys = Traveller::more_orders(view, post)
            .into_iter()
            .map(|order| Traveller::label(view, post, order).key);
        against_far.extend(keys.filter_map(|key| Some(key.strip_suffix("-blue-30")?.to_string())));
    }
    assert_eq!(
        against_far,
        ["lock", "jam", "scan", "board", "demand", "offer"]
    );
}

#[test]
fn a_helm_without_thrust_has_no_dials() {
    let dials = |red| {
        let battle = at("Manoeuvre", ALONGSIDE, red, "");
        let helm = Post {
            ship: RED,
            job: Job::Helm,
        };
        Traveller::dials(
            battle.view(),
            helm,
            Traveller::orders(battle.view(), helm)[0],
        )
        .len()
    };
    assert_eq!(["thrust = 0", "thrust = 1"].map(dials), [0, 2]);
}

#[test]
fn t_hp_15_every_gunner_of_a_crowd_is_asked() {
    let battle = at(
        "Actions",
        "",
        "tons = 2000; turrets = ['14x single pulse']",
        "",
    );
    let people = stations(&battle).into_iter().filter_map(|post| post.person);
    let gunners = people.filter(|&person| battle.red().crew[person].on_duty.has(Duty::Gunner));
    assert_eq!(gunners.count(), 14);
}

#[test]
fn a_post_refuses_the_order_of_another() {
    let battle = at("Manoeuvre", "", "", "");
    assert_eq!(
        [Order::Pass, Order::React].map(|order| battle.bars(RED, Job::Helm, order)),
        [None, Some("impossible")]
    );
}

#[test]
fn a_captain_who_fights_on_is_not_asked_again_that_round() {
    let mut battle = at("Attack", "", "", "");
    assert!(
        !battle
            .order("Red", "colours", "pass", &[])
            .is_open("Red", "colours")
    );
    assert!(battle.next_round("Attack").is_open("Red", "colours"));
}

#[test]
fn whoever_passes_keeps_their_action_for_another_to_use() {
    let crew = "crew = [{ duty = 'pilot', name = 'Ann', skills = 'Astrogation-1' }, { duty = 'engineer' }]";
    let mut battle = at("Actions", "", crew, "");
    assert!(
        !battle
            .order("Red", "Ann", "pass", &[])
            .is_open("Red", "Ann")
    );
    assert_eq!(label(&battle, "jump").helper, Some(PersonId::new(0)));
}

#[test]
fn a_roster_has_absentees_if_one_person_is_away_or_a_prisoner() {
    for (whereabouts, is_prisoner, expected) in [
        (Whereabouts::Aboard, false, false),
        (Whereabouts::Aboard, true, true),
        (Whereabouts::Missing, false, true),
    ] {
        let mut battle = battle_of("", &["", ""]);
        let red = &mut battle.state.ships[RED];
        (red.crew[0].whereabouts, red.crew[0].is_prisoner) = (whereabouts, is_prisoner);
        red.update_manning();
        assert_eq!(red.manning.has_absentees, expected);
    }
}
