//! The keys of a weapon's table.

use crate::games::traveller::band::Band;
use crate::games::traveller::traits::{Trait, Traits};
use crate::scenario::{Field, Kind};
use crate::text::id;

pub(super) const KIND: Kind = Kind::Choice(&[
    "laser",
    "particle|other",
    "missile",
    "sand",
    "point defence",
    "repulsor",
    "screen",
]);

/// In the order of [`Calibre`], from its second.
pub(super) const BAY: Kind = Kind::Choice(&["small", "medium", "large"]);

const SIZE: Kind = Kind::Number(1, 30);

const fn fields(is_stock: bool) -> [Field; 21] {
    let like = Field::new("like", Kind::Text, id!("traveller-arms-key-like"));
    let damage = Field::new(
        "damage",
        Kind::Either(&[Kind::Number(0, 30), Kind::Text]),
        id!("traveller-file-weapon-key-damage"),
    )
    .or(&["dice"]);
    [
        Field {
            required: is_stock,
            ..like
        },
        Field::new("name", Kind::Text, id!("traveller-file-weapon-key-name")),
        Field::new("kind", KIND, id!("traveller-file-weapon-key-kind")).or(&["type"]),
        Field::new("reach", Band::KIND, id!("traveller-file-weapon-key-reach")).or(&["range"]),
        Field::new("dm", Kind::MODIFIER, id!("traveller-file-weapon-key-dm")).or(&["attack_dm"]),
        Field {
            required: !is_stock,
            ..damage
        },
        Field::new(
            "power",
            Kind::Number(0, 100_000),
            id!("traveller-file-weapon-key-power"),
        ),
        Field::new(
            "multiple",
            Kind::Number(1, 1000),
            id!("traveller-file-weapon-key-multiple"),
        ),
        Field::new(
            "radiation",
            Kind::Flag,
            id!("traveller-file-weapon-key-radiation"),
        ),
        Field::new(
            "modifications",
            Kind::List(&Kind::Text),
            id!("traveller-arms-key-modifications"),
        )
        .or(&["mods"]),
        Field::new("ap", Kind::LEVEL, id!("traveller-arms-key-ap")),
        Field::new("auto", Kind::LEVEL, id!("traveller-arms-key-auto")),
        Field::new(
            "armour_percent",
            Kind::LEVEL,
            id!("traveller-arms-key-armour-percent"),
        ),
        Field::new(
            "traits",
            Kind::List(&Trait::KIND),
            id!("traveller-arms-key-traits"),
        ),
        Field::new("bay", BAY, id!("traveller-arms-key-bay")),
        Field::new("size", SIZE, id!("traveller-arms-key-size")),
        Field::new("largest", SIZE, id!("traveller-arms-key-largest")),
        Field::new("rate", Kind::Number(1, 200), id!("traveller-arms-key-rate")),
        Field::new(
            "ammunition",
            Kind::Text,
            id!("traveller-arms-key-ammunition"),
        ),
        Field::new(
            "holds",
            Kind::Number(1, 4000),
            id!("traveller-arms-key-holds"),
        ),
        Field::new(
            "price",
            Kind::Number(0, 2_000_000_000),
            id!("traveller-arms-key-price"),
        ),
    ]
}

/// A weapon of a group's own.
pub const WEAPON_FIELDS: &[Field] = fields(false).split_at(1).1;

/// A stock weapon with some figures changed.
pub const LIKE_FIELDS: &[Field] = &fields(true);

pub const WEAPON_TRAITS: Traits = Traits::of(&[
    Trait::Radiation,
    Trait::Ion,
    Trait::Meson,
    Trait::Fusion,
    Trait::Nuclear,
    Trait::Energy,
    Trait::Particle,
    Trait::OrbitalStrike,
    Trait::OrbitalBombardment,
    Trait::NoPointDefence,
    Trait::Gauss,
    Trait::Damper,
]);
