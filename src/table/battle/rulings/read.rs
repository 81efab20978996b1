//! A ruling's keys, read into what they mean.

use serde_json::Value as Json;

use super::modifiers::{read_lift, read_modifier};
use super::verbs::CommonVerb;
use crate::engine::{Fate, Morale, NamedModifier, Outcome, ShipId, View};
use crate::scenario::{Game, Keys, Node, Verb, parse_value};
use crate::table::upkeep::read_ruling;
use crate::text::{Text, id, printable};

/// A referee's ruling, understood.
pub enum Ruling {
    /// For the referee alone.
    Note(Text),
    Say(Text),
    Modifier {
        modifier: NamedModifier,
        rounds: Option<i32>,
    },
    /// Ends the modifier at this place in the setup's list.
    Lift(usize),
    /// A value of a ship, or else of the scenario, by its key.
    Set {
        ship: Option<ShipId>,
        key: String,
        value: Node,
    },
    /// The scenario keys of a ship.
    Add(Node),
    Fate(ShipId, Fate),
    End(Outcome),
    Morale(ShipId, Morale),
    Quarter(ShipId, bool),
    FightOn(ShipId),
    PlayOn,
    /// One of the game's own, with the other ship that it names.
    Own {
        keys: Json,
        other: Option<ShipId>,
        text: Text,
    },
}

/// `ship` is what the key of that name gave. `None` comes with an error in the keys' problems.
pub fn read<G: Game>(
    view: View<G>,
    verb: &Verb,
    ship: Option<ShipId>,
    keys: &mut Keys,
) -> Option<Ruling> {
    let Ok(common) = verb.name.parse() else {
        return read_own(view, verb, keys);
    };
    let setup = view.setup;
    Some(match common {
        CommonVerb::Note => Ruling::Note(words(keys.node("text")?)),
        CommonVerb::Say => Ruling::Say(words(keys.node("text")?)),
        CommonVerb::Modifier => read_modifier(view, ship?, keys)?,
        CommonVerb::Lift => Ruling::Lift(read_lift(view, keys)?),
        CommonVerb::Set | CommonVerb::Setting => {
            let value = keys.node("value")?;
            Ruling::Set {
                ship,
                key: keys.text("key")?,
                value: value.as_text().map_or_else(|| value.clone(), parse_value),
            }
        }
        CommonVerb::Add => Ruling::Add(read_newcomer(keys)?),
        CommonVerb::Hide => Ruling::Fate(ship?, Fate::Hidden),
        CommonVerb::Reveal => Ruling::Fate(ship?, Fate::Fighting),
        // Players are shown a removed ship, so one that they have not met stays hidden instead.
        CommonVerb::Remove if view.progress().fates[ship?].is_unseen() => {
            Ruling::Fate(ship?, Fate::Hidden)
        }
        CommonVerb::Remove => Ruling::Fate(ship?, Fate::Removed),
        CommonVerb::Fate => Ruling::Fate(ship?, Fate::ALL[keys.choice("fate")?]),
        CommonVerb::Morale => Ruling::Morale(ship?, keys.variant("morale")?),
        CommonVerb::Quarter => Ruling::Quarter(ship?, keys.choice("quarter")? == 0),
        CommonVerb::FightOn => Ruling::FightOn(ship?),
        CommonVerb::PlayOn => Ruling::PlayOn,
        CommonVerb::End => Ruling::End(match keys.text("winner") {
            Some(typed) => Outcome::Win(
                setup
                    .find_side(&typed)
                    .map_err(|why| keys.error("winner", why))
                    .ok()?,
            ),
            None => Outcome::Draw,
        }),
    })
}

fn words(node: &Node) -> Text {
    node.as_text()
        .map_or_else(|| node.described(), |text| Text::verbatim(printable(text)))
}

fn read_newcomer(keys: &mut Keys) -> Option<Node> {
    let as_table = |text: &str| parse_value(&format!("{{{}}}", text.trim_matches(['{', '}', ' '])));
    let further = keys
        .node("keys")
        .map(|node| node.as_text().map_or_else(|| node.clone(), as_table));
    let table = Some(further.unwrap_or(Node::table(Vec::new()))).filter(Node::is_table);
    let mut table = keys.insist("keys", table, id!("battle-add-keys"))?;
    for (field, node) in keys.given().filter(|(field, _)| field.key != "keys") {
        table.set(field.key, node.clone());
    }
    Some(table)
}

fn read_own<G: Game>(view: View<G>, verb: &Verb, keys: &mut Keys) -> Option<Ruling> {
    let text = G::word_ruling(view, &read_ruling(view, verb.name, keys)?);
    let other = view.setup.read_ship(keys, "other");
    Some(Ruling::Own {
        keys: keys
            .given()
            .map(|(field, node)| (field.key, node.to_json()))
            .collect(),
        other,
        text,
    })
}
