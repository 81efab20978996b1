//! Turns a scenario whose classes are resolved into a setup, and a setup back into scenario keys.

use serde_json::{Value as Json, json};
use strum::{VariantArray, VariantNames};

use super::{Aim, Entrant, Files, Setup, Tactic};
use crate::input::{Field, Keys, Kind, Node, Problems, fold, limits};

pub const TOP_FIELDS: &[Field] = &[
    Field::new("rules", Kind::Text, "The game: traveller or spacepirates.").or(&["game"]).required(),
    Field::new("title", Kind::Text, "A name for the encounter."),
    Field::new("round_limit", Kind::ROUND, "The battle is a draw after this round."),
    Field::new("ship", Kind::List(&Kind::Table(&[])), "The ships.").or(&["ships"]),
];

pub const COUNT: Kind = Kind::Number(1, limits::SHIPS as i64);

pub const ENTRANT_FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, "The ship's name."),
    Field::new("side", Kind::Text, "Its side. Each side is hostile to all others.").or(&["team", "faction"]),
    Field::new("class", Kind::Text, "A stock ship, or the path of a ship file. Keys given beside it win."),
    Field::new("count", COUNT, "How many of this ship; copies are numbered."),
    Field::new("players", Kind::Flag, "Whether player characters crew it.").or(&["player"]),
    Field::new(
        "tactic",
        Kind::Choice(<Tactic as VariantNames>::VARIANTS),
        "How it is run when no person gives the orders.",
    ),
    Field::new("aim", Kind::Choice(<Aim as VariantNames>::VARIANTS), "On a side's first ship: what counts as success."),
    Field::new("withdraw_at", Kind::Number(0, 100), "It turns to flee with this per cent, or less, of itself left."),
    Field::new("arrives", Kind::ROUND, "It enters at the start of this round."),
    Field::new("hidden", Kind::Flag, "It is secret, and outside the battle until the referee reveals it."),
    Field::new("from_campaign", Kind::Text, "Takes this ship as it stands in the campaign."),
];

/// Gives one ship the defaults that it needs, and remembers which.
#[derive(Clone, Debug, Default)]
pub struct Defaults {
    /// The keys that were left out and so took their defaults.
    pub defaulted: Vec<&'static str>,
}

impl Defaults {
    /// The value, or else the default, which is noted.
    pub fn or<T>(&mut self, key: &'static str, value: Option<T>, default: T) -> T {
        value.unwrap_or_else(|| {
            self.defaulted.push(key);
            default
        })
    }
}

/// Reads a whole scenario, and gives each ship's defaults beside it. `sides` are those whose ids are already in use.
pub fn read_setup<G: Files>(tree: &Node, sides: Vec<String>, problems: &mut Problems) -> (Setup<G>, Vec<Defaults>) {
    let mut keys = Keys::new(tree, "a scenario", &[TOP_FIELDS, G::INFO.top_fields], problems);
    let mut setup = Setup {
        title: keys.text("title").unwrap_or_else(|| "Untitled battle".into()),
        round_limit: keys.number("round_limit").map_or(G::INFO.round_limit, |limit| limit as u16),
        options: G::read_options(&mut keys),
        sides,
        ships: Vec::new(),
        modifiers: Vec::new(),
    };
    let errors_before = keys.problems.count;
    let listed = keys.items("ship", limits::SHIPS);
    if listed.is_empty() && keys.problems.count == errors_before {
        keys.error("ship", "a scenario needs at least one [[ship]]");
    }
    let mut all_defaults = Vec::new();
    for node in listed {
        let (copies, defaults) = read_entrant(node, &mut setup, None, problems);
        all_defaults.extend(std::iter::repeat_n(defaults, copies.len()));
        setup.ships.extend(copies);
    }
    (setup, all_defaults)
}

/// Reads one `[[ship]]` into its numbered copies, adding its side to the setup if that is new.
/// `replacing` is the ship, if any, whose place it takes.
pub fn read_entrant<G: Files>(
    node: &Node,
    setup: &mut Setup<G>,
    replacing: Option<usize>,
    problems: &mut Problems,
) -> (Vec<Entrant<G>>, Defaults) {
    let mut keys = Keys::new(node, "a ship", &[ENTRANT_FIELDS, G::INFO.ship_fields], problems);
    let mut defaults = Defaults::default();
    let name = defaults.or("name", keys.text("name"), format!("Ship {}", setup.ships.len() + 1));
    let side_name = defaults.or("side", keys.text("side"), name.clone());
    let same = |known: &String| *known == side_name || (!fold(known).is_empty() && fold(known) == fold(&side_name));
    let side = setup.sides.iter().position(same).unwrap_or_else(|| {
        setup.sides.push(side_name.clone());
        setup.sides.len() - 1
    });
    let count = keys.number("count").unwrap_or(1) as usize;
    let entrant = Entrant {
        name,
        side,
        players: keys.flag("players").unwrap_or(false),
        tactic: defaults.or(
            "tactic",
            keys.choice("tactic").map(|position| <Tactic as VariantArray>::VARIANTS[position]),
            Tactic::Fight,
        ),
        aim: keys.choice("aim").map(|position| <Aim as VariantArray>::VARIANTS[position]),
        withdraw_at: keys.number("withdraw_at"),
        arrives: keys.number("arrives").map(|round| round as u16),
        hidden: keys.flag("hidden").unwrap_or(false),
        from_campaign: keys.text("from_campaign"),
        design: G::read_design(&mut keys, &setup.options, &mut defaults),
    };
    let others = || setup.ships.iter().enumerate().filter(|(id, _)| Some(*id) != replacing).map(|(_, ship)| ship);
    if others().count() + count > limits::SHIPS {
        keys.error("count", format!("this makes more ships than the limit of {} in a battle", limits::SHIPS));
        return (Vec::new(), defaults);
    }
    if let Some(kept) = &entrant.from_campaign
        && (count > 1 || others().any(|other| other.from_campaign.as_ref() == Some(kept)))
    {
        keys.error("from_campaign", format!("the campaign has one {kept}, so only one ship can be taken from it"));
    }
    let copy = |number| {
        let name = if count == 1 { entrant.name.clone() } else { format!("{} {number}", entrant.name) };
        Entrant { name, ..entrant.clone() }
    };
    let copies: Vec<Entrant<G>> = (1..=count).map(copy).collect();
    if let Some(twin) = copies.iter().find(|copy| others().any(|other| other.name == copy.name)) {
        keys.error("name", format!("two ships are called {}; give each its own name, or use `count`", twin.name));
    }
    (copies, defaults)
}

/// A ship under its scenario keys.
pub fn write_entrant<G: Files>(setup: &Setup<G>, ship: &Entrant<G>, design: &G::Design) -> Json {
    let own = json!({
        "name": ship.name,
        "side": setup.sides[ship.side],
        "players": ship.players,
        "tactic": ship.tactic.name(),
        "aim": ship.aim.map(<&str>::from),
        "withdraw_at": ship.withdraw_at,
        "arrives": ship.arrives,
        "hidden": ship.hidden.then_some(true),
        "from_campaign": ship.from_campaign,
    });
    joined(own, G::write_design(design))
}

/// A scenario that stands alone and gives this setup.
pub fn write_setup<G: Files>(setup: &Setup<G>) -> Json {
    let top = json!({"rules": G::INFO.key, "title": setup.title, "round_limit": setup.round_limit});
    let mut scenario = joined(top, G::write_options(&setup.options));
    scenario["ship"] = setup.ships.iter().map(|ship| write_entrant(setup, ship, &ship.design)).collect();
    scenario
}

fn joined(mut first: Json, second: Json) -> Json {
    if let (Json::Object(first), Json::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    drop_nulls(&mut first);
    first
}

fn drop_nulls(json: &mut Json) {
    match json {
        Json::Object(map) => {
            map.retain(|_, value| !value.is_null());
            map.values_mut().for_each(drop_nulls);
        }
        Json::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
