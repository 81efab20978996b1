//! The product held against the rule text: its tables, its ids and its words.

use super::*;
use crate::dice::Generator;
use crate::engine::{Narration, fight_logged};
use crate::games::rules_in;
use crate::games::spacepirates::design::Role;
use crate::games::spacepirates::glitch::CATALOGUE;
use crate::games::spacepirates::options::HouseRules;
use crate::games::spacepirates::random_setup::RANDOM_SETUP;
use crate::testing::conformance::{random_scenario, setup_of};
use crate::text::Text;

const RULE_TEXT: &str = include_str!("../../../../docs/rules/spacepirates.md");

const SOURCES: &[&str] = &[
    include_str!("boarding.rs"),
    include_str!("damage.rs"),
    include_str!("deck_plan.rs"),
    include_str!("effects.rs"),
    include_str!("examples.rs"),
    include_str!("leaving.rs"),
    include_str!("odds.rs"),
    include_str!("people.rs"),
    include_str!("pools.rs"),
    include_str!("sequence.rs"),
    include_str!("shooting.rs"),
    include_str!("text.rs"),
    include_str!("upkeep.rs"),
];

/// The cells that follow an id in a table.
fn row(id: &str) -> Vec<String> {
    let (_, rest) = RULE_TEXT.split_once(&format!("| {id} |")).unwrap();
    rest.lines()
        .next()
        .unwrap()
        .split('|')
        .map(|cell| cell.trim().replace('−', "-"))
        .collect()
}

fn numbers(cell: &str) -> Vec<i32> {
    cell.split(", ")
        .filter(|&word| word != "none")
        .map(|word| word.parse().unwrap())
        .collect()
}

#[test]
fn every_core_rule_effect_example_and_house_rule_names_a_test() {
    let lines: Vec<&str> = SOURCES.iter().flat_map(|source| source.lines()).collect();
    // An ignored test has another line between these two, and so does not count.
    let tests = lines
        .windows(2)
        .filter(|pair| pair[0] == "#[test]")
        .filter_map(|pair| pair[1].strip_prefix("fn "));
    let names: Vec<String> = tests
        .map(|name| format!("_{}", name.replace('(', "_")))
        .collect();
    let rules = rules_in(RULE_TEXT).into_iter().filter(|rule| {
        rule.standing.contains("[core]")
            || ["S-FX-", "S-EX-", "S-P-", "S-HP-"]
                .iter()
                .any(|kind| rule.id.starts_with(kind))
    });
    let settings = HouseRules::FIELDS.iter().flat_map(|field| {
        field
            .kind
            .words()
            .into_iter()
            .map(|word| format!("{}_{word}", field.key))
    });
    let mut wanted: Vec<String> = rules
        .map(|rule| rule.id.to_lowercase().replace('-', "_"))
        .chain(settings)
        .collect();
    for known in [
        "s_crew_1",
        "s_fix_7",
        "s_fx_21",
        "s_ex_13",
        "s_p_7",
        "deck_fight_health",
    ] {
        assert!(wanted.contains(&known.into()), "{known} was not found");
    }
    wanted.retain(|wanted| {
        !names
            .iter()
            .any(|name| name.contains(&format!("_{wanted}_")))
    });
    assert!(wanted.is_empty(), "no test is named for {wanted:?}");
}

#[test]
fn each_house_rule_has_the_default_that_the_text_gives() {
    for field in HouseRules::FIELDS {
        let (_, rest) = RULE_TEXT
            .split_once(&format!("`{}`: **", field.key))
            .unwrap();
        let top = format!(
            "house_rules.{} = '{}'",
            field.key,
            rest.split_once("**").unwrap().0
        );
        assert_eq!(
            unbegun(&top, &["", ""]).setup.options.house,
            in_port("").setup.options.house,
            "{top}"
        );
    }
}

#[test]
fn the_catalogue_holds_the_forty_entries_of_the_text() {
    assert_eq!(CATALOGUE.len(), 40);
    for number in 1..=40 {
        let port = in_port(&format!("glitches = [{number}]"));
        let row = row(&format!("S-G{number:02}"));
        let glitch = &port.setup.ships[RED].design.glitches[0];
        let effects: Vec<_> = glitch
            .effects
            .each()
            .map(|effect| format!("`{}`", <&str>::from(effect).to_uppercase()))
            .collect();
        let effects = format!(
            "{} {}",
            effects.join(", "),
            if glitch.colour { "r" } else { "s" }
        );
        assert_eq!([glitch.name.clone(), effects], row[..2]);
    }
}

#[test]
fn the_stock_weapons_are_those_of_the_text() {
    for row in (1..=5).map(|number| row(&format!("S-WPN-{number}"))) {
        let red = format!("weapons = ['{}']", row[0]);
        let [bonus, dm, range, long] = [1, 2, 3, 4].map(|column| numbers(&row[column])[0]);
        let weapon = in_port(&red).setup.ships[RED].design.weapons[MountId::new(0)].clone();
        assert_eq!(
            (weapon.name, weapon.bonus, weapon.dm, weapon.range),
            (row[0].to_lowercase(), bonus, dm, range)
        );
        for (distance, pool) in [(long - 1, 4 + bonus), (long, 3 + bonus)] {
            let mut battle = begun(&format!("distance = {distance}"), &[&red, ""]);
            assert_eq!(
                i32::from(battle.fire(1, &format!("0/6 0/{pool}")).pool("shot")),
                pool
            );
        }
    }
}

#[test]
fn s_ship_1_the_sample_ships_have_the_values_of_the_text() {
    for row in (1..=7).map(|number| row(&format!("S-SAMPLE-{number}"))) {
        let port = in_port(&format!("class = '{}'", row[0]));
        let ship = &port.setup.ships[RED].design;
        let values = [
            ship.speed,
            ship.agility,
            ship.reliability,
            ship.shield,
            ship.structure,
            ship.ftl,
        ];
        assert_eq!(values[..], numbers(&row[1..7].join(", ")), "{}", row[0]);
        assert_eq!(port.of("Red").shield, ship.shield);

        let weapons: Vec<&str> = row[7]
            .split(", ")
            .flat_map(|cell| {
                match cell
                    .split_once(' ')
                    .and_then(|(count, name)| Some((count.parse().ok()?, name)))
                {
                    Some((count, name)) => vec![name.trim_end_matches('s'); count],
                    None => vec![if cell == "plasma" {
                        "plasma cannon"
                    } else {
                        cell
                    }],
                }
            })
            .collect();
        assert_eq!(
            ship.weapons
                .iter()
                .map(|weapon| weapon.name.as_str())
                .collect::<Vec<_>>(),
            weapons
        );

        for (place, role) in [Role::Pilot, Role::Gunner, Role::Engineer]
            .into_iter()
            .enumerate()
        {
            let crew: Vec<_> = ship
                .crew
                .iter()
                .filter(|person| person.role == role)
                .map(|person| person.profiles.into_array())
                .collect();
            let profiles =
                |level| std::array::from_fn(|profile| if profile == place { level } else { 2 });
            assert_eq!(
                crew,
                numbers(&row[8 + place])
                    .into_iter()
                    .map(profiles)
                    .collect::<Vec<[i32; 3]>>(),
                "{}",
                row[0]
            );
        }
        assert_eq!(
            upkeep::listed(&port)
                .into_iter()
                .map(i32::from)
                .collect::<Vec<_>>(),
            numbers(&row[11])
        );
    }
}

/// The cards, and every open post and reaction with its orders.
fn shown(view: View<SpacePirates>) -> String {
    let mut text = String::new();
    for ship in view.setup.ships.indices() {
        text += &format!(
            "{:?} {:?}",
            SpacePirates::card(view, ship),
            SpacePirates::crew(view, ship)
        );
        let reactions = [
            Job::Functionality {
                location: None,
                need: 1,
            },
            Job::PirateDice {
                person: PersonId::new(0),
                purpose: crate::games::spacepirates::purpose::DODGE,
                pool: 1,
            },
        ];
        for post in SpacePirates::posts(view, ship)
            .into_iter()
            .chain(reactions.map(|job| Post { ship, job }))
        {
            text += &format!("{:?}", SpacePirates::station(view, post));
            for order in SpacePirates::orders(view, post)
                .into_iter()
                .take(12)
                .chain([Order::Pass])
            {
                let dials: Vec<_> = SpacePirates::dials(view, post, order)
                    .into_iter()
                    .map(|dial| dial.label)
                    .collect();
                let verdict = SpacePirates::check(view, post, order).map_err(Text::from);
                text += &format!(
                    "{:?} {dials:?} {verdict:?}",
                    SpacePirates::label(view, post, order)
                );
            }
        }
    }
    text
}

#[test]
fn no_traveller_word_is_shown() {
    let mut words = std::collections::BTreeSet::new();
    let mut note = |text: String| {
        words.extend(
            text.split(|letter: char| !letter.is_alphabetic())
                .map(String::from),
        )
    };
    for seed in 0..12 {
        let setup = setup_of(&random_scenario::<SpacePirates>(
            &RANDOM_SETUP,
            &mut Generator::new(seed, 0),
        ))
        .unwrap();
        let (_, lines) = fight_logged(&setup, seed, 0, |view, _| {
            if view.round() <= 3 {
                note(shown(view));
            }
        });
        for line in lines {
            note(line.text.to_words());
            line.rolls
                .iter()
                .for_each(|roll| note(roll.explained(true).to_words()));
        }
    }
    let mut port = in_port(CORSAIR);
    for (words, dice) in [
        ("land Red check=yes", "3 2/6 1"),
        ("take-off Red", "0/7 2"),
        ("kick Red 3", "0/5"),
        ("service Red", "2/5"),
        ("maintain Red", "0/7 1 1"),
    ] {
        note(port.ruling(words, &faces(dice)).text());
    }
    for number in 1..=40 {
        note(shown(in_port(&active(&[number])).view()));
    }
    assert!(
        ["dodges", "Structure", "Shoot", "botches"]
            .iter()
            .all(|&word| words.contains(word)),
        "{words:?}"
    );
    let foreign = [
        "thrust", "armour", "armor", "critical", "salvo", "salvoe", "turret", "severity", "boon",
        "bane",
    ];
    words.retain(|word| {
        word == "Effect" || foreign.contains(&word.to_lowercase().trim_end_matches('s'))
    });
    assert!(words.is_empty(), "{words:?}");
}
