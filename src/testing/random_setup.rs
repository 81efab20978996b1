//! Random scenarios, and random keys for rulings.

use serde_json::{Value as Json, json};

use crate::dice::Generator;
use crate::engine::{Setup, ShipId, Tactic};
use crate::scenario::{Document, Error, Field, Game, Kind, Node, Problems, Sources, parse_toml};

/// Lines of scenario text to vary a game's setups with. From each pool, one line is taken or none.
pub struct RandomSetup {
    pub top: &'static [&'static [&'static str]],
    pub ship: &'static [&'static [&'static str]],
}

pub(super) fn pick<'a, T>(dice: &mut Generator, items: &'a [T]) -> Option<&'a T> {
    items.get(dice.below(items.len()))
}

/// Two to six stock ships of two or three sides, with a fifth of the house rules on.
pub fn random_scenario<G: Game>(random_setup: &RandomSetup, dice: &mut Generator) -> String {
    let lines = |pools: &[&[&str]], dice: &mut Generator| -> String {
        pools
            .iter()
            .filter_map(|pool| pool.get(dice.below(pool.len() * 3 / 2 + 1)))
            .map(|line| format!("{line}\n"))
            .collect()
    };
    let mut text = format!(
        "rules = \"{}\"\nround_limit = {}\n{}[house_rules]\n",
        G::INFO.key,
        5 + dice.below(25),
        lines(random_setup.top, dice)
    );
    for field in G::INFO.top_fields.iter().flat_map(|field| {
        if let Kind::Table(rules) = field.kind {
            rules
        } else {
            &[]
        }
    }) {
        if dice.below(5) == 0 {
            text += &format!(
                "{} = {}\n",
                field.key,
                pick(dice, &field.kind.words()).map_or("true".into(), |word| format!("\"{word}\""))
            );
        }
    }
    let stock = Document::stock(G::INFO);
    let sides = 2 + dice.below(4) / 3;
    for ship in 0..2 + dice.below(5) * dice.below(2) {
        let class = pick(dice, &stock)
            .and_then(|class| class.get("name"))
            .map(Node::to_json)
            .unwrap_or_default();
        let tactic =
            [Tactic::Fight, Tactic::Flee, Tactic::Board, Tactic::Stand][dice.below(4)].name();
        text += &format!(
            "[[ship]]\nname = \"S{ship}\"\nside = \"T{}\"\nclass = {class}\ntactic = \"{tactic}\"\n",
            ship % sides
        );
        text += &lines(
            &[
                &["withdraw_at = 60"],
                if ship > 1 { &["arrives = 3"] } else { &[] },
            ],
            dice,
        );
        text += &lines(random_setup.ship, dice);
    }
    text
}

pub fn setup_of<G: Game>(text: &str) -> Result<Setup<G>, Error> {
    let mut problems = Problems::default();
    let tree = parse_toml("test", text, &mut problems);
    let document = Document::resolve(
        G::INFO,
        &problems.or(tree)?,
        &Sources::default(),
        &mut problems,
    );
    problems.or(Some(()))?;
    Ok(document.setup()?)
}

/// Random values for a ruling's or a chore's fields.
pub fn random_keys<G: Game>(setup: &Setup<G>, fields: &[Field], dice: &mut Generator) -> Json {
    let mut keys = json!({});
    let mut ship = ShipId::new(0);
    for field in fields {
        keys[field.key] = match field.kind {
            _ if !field.required && dice.below(2) == 0 => continue,
            Kind::Ship => {
                ship = ShipId::new(dice.below(setup.ships.len()));
                setup.name(ship).into()
            }
            Kind::Person => pick(dice, &setup.roster(ship).collect::<Vec<_>>())
                .copied()
                .into(),
            Kind::Number(least, most) => (least.max(-3) + dice.below(8) as i64).min(most).into(),
            Kind::Flag => true.into(),
            Kind::Text
            | Kind::Choice(_)
            | Kind::List(_)
            | Kind::Table(_)
            | Kind::Either(_)
            | Kind::Levels => pick(dice, &field.kind.words())
                .map_or(json!((1 + dice.below(3)).to_string()), |word| json!(word)),
        };
    }
    keys
}
