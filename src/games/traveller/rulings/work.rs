//! What paid work between battles came to, and its line in the log.

use super::costs::{Item, KG_A_TON};
use crate::engine::aftermath::{credits, grouped};
use crate::engine::{PersonId, Setup, ShipId, Tone, Wording};
use crate::games::traveller::Traveller;
use crate::games::traveller::location::Location;
use crate::text::{Text, msg, person};

/// The parts that a repair used (H-COST-9).
#[derive(Clone, Copy, Debug, Default)]
pub struct Parts {
    pub used_kg: i32,
    /// For those that were not aboard.
    pub paid: u64,
}

#[derive(Clone, Copy, Debug)]
pub enum Work {
    Hull {
        by: PersonId,
        points: i32,
        hours: i32,
        hull: i32,
        parts: Parts,
    },
    /// Without parts, the check failed.
    Critical {
        by: PersonId,
        location: Location,
        hours: i32,
        parts: Option<Parts>,
    },
    /// At a yard, or from a chandler.
    Bought {
        item: Item,
        paid: Option<u64>,
    },
    /// What the referee added to a yard's bill.
    Extra {
        paid: u64,
    },
    SpareParts {
        kg: i32,
        paid: u64,
        aboard_kg: i32,
    },
}

/// `0.6 tons`.
pub fn tons(kg: i32) -> Text {
    let whole = grouped(u64::from((kg / KG_A_TON).unsigned_abs()));
    let fraction = format!("{:03}", kg % KG_A_TON);
    let amount = match fraction.trim_end_matches('0') {
        "" => whole,
        fraction => msg!("common-decimal", whole, fraction),
    };
    msg!("aftermath-traveller-tons", amount, is_one = kg == KG_A_TON)
}

impl From<Parts> for Text {
    fn from(Parts { used_kg, paid }: Parts) -> Self {
        match (used_kg, paid) {
            (0, _) => msg!("aftermath-traveller-parts-none"),
            (_, 0) => msg!("aftermath-traveller-parts-aboard", tons = tons(used_kg)),
            _ => msg!(
                "aftermath-traveller-parts-bought",
                tons = tons(used_kg),
                price = credits(paid)
            ),
        }
    }
}

pub fn word(setup: &Setup<Traveller>, id: ShipId, work: Work) -> Wording {
    let design = &setup.ships[id].design;
    let ship = setup.name(id);
    match work {
        Work::Hull {
            by,
            points,
            hours,
            hull,
            parts,
        } => Wording::new(
            if points > 0 { Tone::News } else { Tone::Miss },
            "H-COST-2",
            msg!(
                "aftermath-traveller-hull-mended",
                person = person(setup.person(id, by)),
                ship,
                points,
                hours,
                hull,
                whole = design.hull,
                parts
            ),
        ),
        Work::Critical {
            by,
            location,
            hours,
            parts,
        } => {
            let person = person(setup.person(id, by));
            let location = location.label(&setup.options.house);
            match parts {
                Some(parts) => Wording::new(
                    Tone::News,
                    "H-COST-3",
                    msg!(
                        "aftermath-traveller-critical-mended",
                        person,
                        ship,
                        location,
                        hours,
                        parts
                    ),
                ),
                None => Wording::new(
                    Tone::Miss,
                    "H-COST-4",
                    msg!(
                        "aftermath-traveller-critical-not-mended",
                        person,
                        ship,
                        location,
                        hours
                    ),
                ),
            }
        }
        Work::Bought { item, paid } => {
            let charge = item.charge(&setup.options, design);
            let item = charge.text;
            let text = match paid {
                None => msg!("aftermath-traveller-bought-unpriced", ship, item),
                Some(0) => msg!("aftermath-traveller-bought-free", ship, item),
                Some(paid) => msg!(
                    "aftermath-traveller-bought",
                    ship,
                    item,
                    price = credits(paid)
                ),
            };
            Wording::new(Tone::Plain, charge.rule, text)
        }
        Work::Extra { paid } => Wording::new(
            Tone::Ruling,
            "H-COST-7",
            msg!("aftermath-traveller-extra", ship, price = credits(paid)),
        ),
        Work::SpareParts {
            kg,
            paid,
            aboard_kg,
        } => Wording::new(
            Tone::Plain,
            "H-COST-1",
            msg!(
                "aftermath-traveller-parts-loaded",
                ship,
                tons = tons(kg),
                price = credits(paid),
                aboard = tons(aboard_kg)
            ),
        ),
    }
}
