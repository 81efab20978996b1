//! Turns a scenario whose classes are resolved into a setup, and a setup back into scenario keys.

use serde_json::{Value as Json, json};
use strum::VariantNames;

use super::{Field, Files, Keys, Kind, Node, Problems, craft_aboard, limits};
use crate::engine::{
    Aim, Entrant, Morale, Narration, PerShip, PerSide, PersonId, Setup, ShipId, Tactic,
};
use crate::text::{fold, id, msg};

pub const TOP_FIELDS: &[Field] = &[
    Field::new("rules", Kind::Text, id!("scenario-field-rules"))
        .or(&["game"])
        .required(),
    Field::new("title", Kind::Text, id!("scenario-field-title")),
    Field::new(
        "round_limit",
        Kind::ROUND,
        id!("scenario-field-round-limit"),
    )
    .or(&["rounds"]),
    Field::new(
        "ship",
        Kind::List(&Kind::Table(&[])),
        id!("scenario-field-ship"),
    )
    .or(&["ships"]),
];

pub const COUNT: Kind = Kind::Number(1, limits::SHIPS as i64);

/// How many numbered copies a ship's table stands for.
pub fn copies_of(ship: &Node) -> i32 {
    ship.get("count")
        .and_then(|count| count.number("count", COUNT, &mut Problems::default()))
        .unwrap_or(1)
}

pub const ENTRANT_FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, id!("scenario-field-name")),
    Field::new("side", Kind::Text, id!("scenario-field-side")).or(&["team", "faction"]),
    Field::new("class", Kind::Text, id!("scenario-field-class")),
    Field::new("count", COUNT, id!("scenario-field-count")),
    Field::new("players", Kind::Flag, id!("scenario-field-players")).or(&["player"]),
    Field::new(
        "tactic",
        Kind::Choice(<Tactic as VariantNames>::VARIANTS),
        id!("scenario-field-tactic"),
    ),
    Field::new(
        "aim",
        Kind::Choice(<Aim as VariantNames>::VARIANTS),
        id!("scenario-field-aim"),
    ),
    Field::new(
        "withdraw_at",
        Kind::Number(0, 100),
        id!("scenario-field-withdraw-at"),
    ),
    Field::new(
        "morale",
        Kind::Choice(<Morale as VariantNames>::VARIANTS),
        id!("scenario-field-morale"),
    ),
    Field::new(
        "surrender_at",
        Kind::Number(0, 100),
        id!("scenario-field-surrender-at"),
    ),
    Field::new("quarter", Kind::Flag, id!("scenario-field-quarter")),
    Field::new("arrives", Kind::ROUND, id!("scenario-field-arrives")),
    Field::new("hidden", Kind::Flag, id!("scenario-field-hidden")),
    Field::new(
        "from_campaign",
        Kind::Text,
        id!("scenario-field-from-campaign"),
    ),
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
pub fn read_setup<G: Files>(
    tree: &Node,
    sides: PerSide<String>,
    problems: &mut Problems,
) -> (Setup<G>, PerShip<Defaults>) {
    let mut keys = Keys::new(
        tree,
        id!("scenario-what-scenario"),
        &[TOP_FIELDS, G::INFO.edition_fields(), G::INFO.top_fields],
        problems,
    );
    let mut setup = Setup {
        title: keys
            .text("title")
            .unwrap_or_else(|| id!("scenario-default-title").to_english()),
        round_limit: keys
            .number("round_limit")
            .map_or(G::INFO.round_limit, |limit| limit as u16),
        options: G::read_options(&mut keys),
        sides,
        ships: PerShip::new(),
        modifiers: Vec::new(),
    };
    let errors_before = keys.problems.count;
    let listed = keys.items("ship", limits::SHIPS);
    if listed.is_empty() && keys.problems.count == errors_before {
        keys.error("ship", id!("scenario-no-ships"));
    }
    let mut all_defaults = PerShip::new();
    // Carried craft come last, so that each listed ship keeps its place.
    let mut craft = Vec::new();
    for node in listed {
        let (copies, defaults) = read_entrant(node, &mut setup, None, problems);
        for carrier in &copies {
            if craft.len() <= limits::SHIPS {
                craft.extend(craft_aboard(
                    node,
                    &carrier.name,
                    &setup.sides[carrier.side],
                ));
            }
        }
        all_defaults.extend(std::iter::repeat_n(defaults, copies.len()));
        setup.ships.extend(copies);
    }
    for node in &craft {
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
    replacing: Option<ShipId>,
    problems: &mut Problems,
) -> (Vec<Entrant<G>>, Defaults) {
    let mut keys = Keys::new(
        node,
        id!("scenario-what-ship"),
        &[ENTRANT_FIELDS, G::INFO.ship_fields],
        problems,
    );
    let mut defaults = Defaults::default();
    let name = keys.text("name").unwrap_or_else(|| {
        defaults.defaulted.push("name");
        msg!("scenario-default-ship-name", number = setup.ships.len() + 1).to_english()
    });
    let side_name = defaults.or("side", keys.text("side"), name.clone());
    let same = |known: &String| {
        *known == side_name || (!fold(known).is_empty() && fold(known) == fold(&side_name))
    };
    let side = setup
        .sides
        .position(same)
        .unwrap_or_else(|| setup.sides.push(side_name.clone()));
    let count = keys.number("count").unwrap_or(1) as usize;
    let entrant = Entrant {
        name,
        side,
        players: keys.flag("players").unwrap_or(false),
        tactic: defaults.or("tactic", keys.variant("tactic"), Tactic::Fight),
        aim: keys.variant("aim"),
        withdraw_at: keys.number("withdraw_at"),
        surrender_at: keys.number("surrender_at"),
        morale: keys.variant("morale"),
        quarter: keys.flag("quarter").unwrap_or(true),
        arrives: keys.number("arrives").map(|round| round as u16),
        hidden: keys.flag("hidden").unwrap_or(false),
        from_campaign: keys.text("from_campaign"),
        design: G::read_design(&mut keys, &setup.options, &mut defaults),
    };
    let others = || {
        setup
            .ships
            .iter_enumerated()
            .filter(|(id, _)| Some(*id) != replacing)
            .map(|(_, ship)| ship)
    };
    if others().count() + count > limits::SHIPS {
        keys.error(
            "count",
            msg!("scenario-too-many-ships", limit = limits::SHIPS),
        );
        return (Vec::new(), defaults);
    }
    if let Some(taken) = &entrant.from_campaign
        && (count > 1 || others().any(|other| other.from_campaign.as_ref() == Some(taken)))
    {
        keys.error(
            "from_campaign",
            msg!("scenario-campaign-ship-twice", ship = taken),
        );
    }
    let copy = |number| {
        let name = if count == 1 {
            entrant.name.clone()
        } else {
            format!("{} {number}", entrant.name)
        };
        Entrant {
            name,
            ..entrant.clone()
        }
    };
    let copies: Vec<Entrant<G>> = (1..=count).map(copy).collect();
    if let Some(twin) = copies
        .iter()
        .find(|copy| others().any(|other| other.name == copy.name))
    {
        keys.error("name", msg!("scenario-ship-name-twice", name = &twin.name));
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
        "morale": ship.morale.map(<&str>::from),
        "surrender_at": ship.surrender_at,
        "quarter": (!ship.quarter).then_some(false),
        "arrives": ship.arrives,
        "hidden": ship.hidden.then_some(true),
        "from_campaign": ship.from_campaign,
    });
    joined(own, G::write_design(design))
}

/// A scenario that stands alone and gives this setup.
pub fn write_setup<G: Files>(setup: &Setup<G>) -> Json {
    let top = joined(
        G::INFO.naming(),
        json!({"title": setup.title, "round_limit": setup.round_limit}),
    );
    let mut scenario = joined(top, G::write_options(&setup.options));
    scenario["ship"] = setup
        .ships
        .iter()
        .map(|ship| write_entrant(setup, ship, &ship.design))
        .collect();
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
        Json::Null | Json::Bool(_) | Json::Number(_) | Json::String(_) => {}
    }
}

impl<G: Narration> Setup<G> {
    /// The ship named under a key.
    pub fn read_ship(&self, keys: &mut Keys, key: &str) -> Option<ShipId> {
        let typed = keys.text(key)?;
        self.find_ship(&typed)
            .map_err(|why| keys.error(key, why))
            .ok()
    }

    /// The person named under a key.
    pub fn read_person(&self, ship: ShipId, keys: &mut Keys, key: &str) -> Option<PersonId> {
        let typed = keys.text(key)?;
        self.find_person(ship, &typed)
            .map_err(|why| keys.error(key, why))
            .ok()
    }
}
