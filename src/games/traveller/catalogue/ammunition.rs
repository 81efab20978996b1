//! Ammunition in a file: a type's table, and lists such as `["6 standard", "6 nuclear missiles"]`.

use serde_json::{Value as Json, json};

use super::damage::{Damage, read_traits, write_traits};
use super::{ORDNANCE, all_ordnance, ordnance};
use crate::games::traveller::ordnance::{Family, Load, Ordnance};
use crate::games::traveller::traits::{Trait, Traits};
use crate::scenario::{Field, Keys, Kind, Node, Problems, Value, limits};
use crate::text::{Joiner, Text, fold, id, msg, suggest};

pub const OWN_TYPE_FIELDS: &[Field] = &[
    Field::new("like", Kind::Text, id!("traveller-arms-type-key-like")).required(),
    Field::new("name", Kind::Text, id!("traveller-arms-type-key-name")).required(),
    Field::new("plural", Kind::Text, id!("traveller-arms-type-key-plural")),
    Field::new("tl", Kind::LEVEL, id!("traveller-arms-type-key-tl")),
    Field::new(
        "thrust",
        Kind::Number(1, limits::SKILL),
        id!("traveller-arms-type-key-thrust"),
    ),
    Field::new(
        "damage",
        Kind::Either(&[Kind::Number(0, 30), Kind::Text]),
        id!("traveller-arms-type-key-damage"),
    ),
    Field::new("ap", Kind::LEVEL, id!("traveller-arms-key-ap")),
    Field::new(
        "traits",
        Kind::List(&Trait::KIND),
        id!("traveller-arms-key-traits"),
    ),
    Field::new(
        "point_defence",
        Kind::Number(-limits::SKILL, 0),
        id!("traveller-arms-type-key-point-defence"),
    ),
    Field::new(
        "warheads",
        Kind::Number(1, 10),
        id!("traveller-arms-type-key-warheads"),
    ),
    Field::new(
        "price",
        Kind::Number(0, 2_000_000_000),
        id!("traveller-arms-type-key-price"),
    ),
    Field::new(
        "per",
        Kind::Number(1, 1000),
        id!("traveller-arms-type-key-per"),
    ),
];

fn traits_of(family: Family) -> Traits {
    match family {
        Family::Missile | Family::Torpedo => Traits::of(&[
            Trait::Radiation,
            Trait::Ion,
            Trait::Meson,
            Trait::Fusion,
            Trait::Nuclear,
            Trait::Energy,
            Trait::OrbitalStrike,
            Trait::OrbitalBombardment,
            Trait::Laser,
            Trait::Unguided,
            Trait::LongRange,
            Trait::Antiradiation,
            Trait::Jumpbreaker,
            Trait::Shockwave,
        ]),
        Family::Canister => Traits::of(&[Trait::Chaff, Trait::Sandcutter]),
        Family::Shot => Traits::NONE,
    }
}

pub(super) fn read_stock(node: &Node, load: Load, problems: &mut Problems) -> Option<Ordnance> {
    let blank = Ordnance {
        load,
        name: String::new(),
        plural: String::new(),
        short: String::new(),
        tl: 0,
        thrust: 1,
        dice: 0,
        times: 1,
        ap: 0,
        traits: Traits::NONE,
        point_defence: 0,
        warheads: 1,
        price: None,
        per: 1,
    };
    read_figures(
        &mut Keys::new(
            node,
            id!("traveller-arms-a-type"),
            &[&OWN_TYPE_FIELDS[1..]],
            problems,
        ),
        blank,
    )
}

/// One more of a ship's own types, after the `earlier` ones.
pub fn read_own_type(
    node: &Node,
    earlier: &[Ordnance],
    problems: &mut Problems,
) -> Option<Ordnance> {
    let mut keys = Keys::new(
        node,
        id!("traveller-arms-a-type"),
        &[OWN_TYPE_FIELDS],
        problems,
    );
    let like = type_called(&keys.text("like")?, &[], |load| {
        load.family() != Family::Shot
    });
    let like = like.map_err(|why| keys.error("like", why)).ok()?;
    let base = Ordnance {
        load: Load::own(like.family(), earlier.len()),
        ..ordnance(&[], like).clone()
    };
    let own = read_figures(&mut keys, base)?;
    let is_free = |name: &String| {
        !name.starts_with(|first: char| first.is_ascii_digit())
            && !fold(name).is_empty()
            && matching(name, earlier).next().is_none()
    };
    keys.insist(
        "name",
        (is_free(&own.name) && is_free(&own.plural)).then_some(own),
        id!("traveller-arms-type-name-taken"),
    )
}

fn read_figures(keys: &mut Keys, mut ordnance: Ordnance) -> Option<Ordnance> {
    ordnance.name = keys.text("name")?;
    ordnance.plural = keys.text("plural").unwrap_or_else(|| ordnance.name.clone());
    ordnance.short = ordnance.name.clone();
    let figures = [
        ("tl", &mut ordnance.tl),
        ("thrust", &mut ordnance.thrust),
        ("ap", &mut ordnance.ap),
        ("point_defence", &mut ordnance.point_defence),
        ("warheads", &mut ordnance.warheads),
    ];
    for (key, figure) in figures {
        *figure = keys.number(key).unwrap_or(*figure);
    }
    ordnance.price = keys
        .number("price")
        .map(|price| price as u64)
        .or(ordnance.price);
    ordnance.per = keys.number("per").map_or(ordnance.per, |per| per as u64);
    let damage = Damage::read(keys).unwrap_or(Damage::from(&ordnance));
    keys.insist(
        "damage",
        (damage.bonus == 0).then_some(()),
        id!("traveller-arms-type-with-bonus"),
    )?;
    (ordnance.dice, ordnance.times) = (damage.dice, damage.times);
    ordnance.traits = read_traits(keys, traits_of(ordnance.load.family()))
        .unwrap_or(ordnance.traits)
        .with(Trait::Destructive, damage.is_destructive);
    Some(ordnance)
}

pub fn write_own_type(own: &Ordnance) -> Json {
    json!({
        "like": ordnance(&[], Load::stock(own.load.family(), 0)).name,
        "name": own.name, "plural": own.plural, "tl": own.tl, "thrust": own.thrust,
        "damage": Damage::from(own).to_string(), "ap": own.ap, "traits": write_traits(own.traits),
        "point_defence": own.point_defence, "warheads": own.warheads, "price": own.price, "per": own.per,
    })
}

/// The types that have this name, whole or short.
fn matching<'a>(typed: &str, own: &'a [Ordnance]) -> impl Iterator<Item = &'a Ordnance> + use<'a> {
    let folded = fold(typed);
    let stock = ORDNANCE
        .values()
        .flatten()
        .map(|(each, words)| (each, &words[..]));
    let named = own.iter().map(|each| (each, &[][..])).chain(stock).filter(
        move |(each, words): &(&Ordnance, &[String])| {
            [&each.name, &each.plural, &each.short]
                .into_iter()
                .chain(*words)
                .any(|name| fold(name) == folded)
        },
    );
    named.map(|(each, _)| each)
}

/// The type that a name means. Where a short name could be either of two, it is the one that `suits`.
pub fn type_called(
    typed: &str,
    own: &[Ordnance],
    suits: impl Fn(Load) -> bool,
) -> Result<Load, Text> {
    let (suitable, others): (Vec<&Ordnance>, Vec<&Ordnance>) =
        matching(typed, own).partition(|each| suits(each.load));
    match (&suitable[..], &others[..]) {
        ([only], _) => Ok(only.load),
        ([], []) => {
            let known = own
                .iter()
                .chain(all_ordnance().map(|each| -> &Ordnance { each }))
                .filter(|each| suits(each.load));
            Err(msg!(
                "traveller-arms-type-unknown",
                typed,
                hint = suggest(typed, known.map(|each| each.plural.as_str()))
            ))
        }
        ([], _) => Err(msg!("traveller-arms-type-misplaced", typed)),
        (several, _) => Err(msg!(
            "traveller-arms-type-ambiguous",
            typed,
            names = Text::list(Joiner::Or, several.iter().map(|each| &each.plural))
        )),
    }
}

/// Each type that a key lists, with its count where one is given. `suits` is as for [`type_called`].
pub fn read_rounds(
    keys: &mut Keys,
    key: &str,
    own: &[Ordnance],
    suits: impl Fn(Load) -> bool,
) -> Vec<(Load, Option<i32>)> {
    let mut rounds = Vec::new();
    let mut listed = Vec::new();
    for item in keys.items(key, 3 * Load::MOST) {
        // A form gives the whole list as one text.
        let text = item.name(key, keys.problems).unwrap_or_default();
        listed.extend(
            text.split([',', ';'])
                .map(|part| (item, part.trim().to_string()))
                .filter(|(_, part)| !part.is_empty()),
        );
    }
    for (item, text) in listed {
        let name = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let digits = &text[..text.len() - name.len()];
        let count = (!digits.is_empty()).then(|| {
            item.holding(Value::Text(digits.into()))
                .number(key, Kind::SIZE, keys.problems)
                .unwrap_or(0)
        });
        let name = name.trim_start();
        let name = name
            .strip_prefix("x ")
            .or(name.strip_prefix('×'))
            .filter(|_| count.is_some())
            .unwrap_or(name)
            .trim_start();
        match type_called(name, own, &suits) {
            Ok(load) => rounds.push((load, count)),
            Err(why) => keys.problems.error(&item.at, why),
        }
    }
    rounds
}

pub fn write_rounds(rounds: impl IntoIterator<Item = (Load, i32)>, own: &[Ordnance]) -> Json {
    let written = rounds.into_iter().map(|(load, count)| {
        let each = ordnance(own, load);
        format!(
            "{count} {}",
            if count == 1 { &each.name } else { &each.plural }
        )
    });
    written.collect()
}
