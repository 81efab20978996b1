//! What a battle has cost one ship, for the after-action report.

use super::costs::{Item, lacks};
use crate::engine::ShipId;
use crate::engine::aftermath::{Casualty, CasualtyState, Damage, DamageReport, duration};
use crate::games::traveller::View;
use crate::games::traveller::design::Design;
use crate::games::traveller::location::Location;
use crate::games::traveller::narration::phrases::{health, lasting_effect};
use crate::games::traveller::state::{Harm, Whereabouts};
use crate::text::{Joiner, Text, msg, signed};

/// T-ROUND-1.
pub const ROUND_SECONDS: u32 = 360;

pub fn of(view: View, ship: ShipId, began: &Design) -> DamageReport {
    let (options, design, ours) = (&view.setup.options, view.design(ship), view.ship(ship));
    let items = lacks(design, &began.start, ours);
    let stores = items.iter().filter(|item| matches!(item, Item::Stores(..)));
    let charges = items.iter().map(|item| item.charge(options, design));
    let mut details = DamageReport {
        damage: damage(view, ship, began),
        spent: stores.map(|item| item.text(options, design)).collect(),
        bill: (ours.condition.hull > 0)
            .then(|| charges.filter(|charge| charge.credits != Some(0)).collect()),
        ..DamageReport::default()
    };
    for (person, member) in design.crew.iter().zip(&ours.crew) {
        let mut earlier = began.crew.iter().zip(&began.start.crew);
        if earlier.any(|(who, then)| who.name == person.name && then.wounds >= who.fatal_wounds())
            && member.wounds >= person.fatal_wounds()
        {
            continue;
        }
        let name = person.name.clone();
        let wounds = if member.wounds > 0 {
            health(person, member.wounds)
        } else {
            Text::Empty
        };
        let (state, detail) = if member.wounds >= person.fatal_wounds() {
            (CasualtyState::Dead, Text::Empty)
        } else if member.is_prisoner {
            (CasualtyState::Prisoner, wounds)
        } else if member.whereabouts == Whereabouts::Missing {
            (CasualtyState::Missing, wounds)
        } else if member.wounds > 0 {
            (CasualtyState::Wounded, wounds)
        } else {
            details.unhurt.push(name);
            continue;
        };
        details.casualties.push(Casualty {
            name,
            state,
            detail,
            is_out: false,
        });
    }
    details
}

fn damage(view: View, ship: ShipId, began: &Design) -> Vec<Damage> {
    let (design, ours) = (view.design(ship), view.ship(ship));
    let condition = ours.condition;
    let critical = |location: Location| {
        let patched = u64::from(condition.fixed_until[location].saturating_sub(view.round()));
        let patch = (patched > 0).then(|| {
            msg!(
                "aftermath-traveller-patched",
                time = duration(patched * u64::from(ROUND_SECONDS))
            )
        });
        let effect = lasting_effect(view.house(), location, condition.effective[location]);
        Damage {
            text: msg!(
                "aftermath-traveller-critical",
                location = location.label(view.house()),
                severity = condition.severity[location]
            ),
            effect: Text::list(Joiner::Semicolon, patch.into_iter().chain(effect)).capitalised(),
        }
    };
    let mut damage: Vec<Damage> = Location::all()
        .filter(|&at| condition.severity[at] > 0)
        .map(critical)
        .collect();
    for (mount, state) in design.mounts.iter().zip(&ours.mounts) {
        let harmed = mount
            .weapons
            .iter()
            .zip(state.harm)
            .filter(|(_, harm)| *harm != Harm::None);
        damage.extend(harmed.map(|(weapon, harm)| {
            msg!("aftermath-traveller-weapon", mount, weapon, harm)
                .capitalised()
                .into()
        }));
    }
    if let Some(whole) = design
        .squadron
        .filter(|&whole| view.craft_left(ship) < whole)
    {
        damage.push(
            msg!(
                "encounter-traveller-craft-left",
                left = view.craft_left(ship),
                whole
            )
            .into(),
        );
    }
    if view.radiation_dm(ship) < 0 {
        damage.push(
            msg!(
                "encounter-traveller-irradiated",
                dm = signed(view.radiation_dm(ship))
            )
            .into(),
        );
    }
    if condition.armour < design.armour {
        damage.push(
            msg!(
                "aftermath-traveller-armour",
                left = condition.armour,
                whole = design.armour
            )
            .into(),
        );
    }
    let loaded = began.start.condition.cargo;
    if condition.cargo < loaded {
        damage.push(
            msg!(
                "aftermath-traveller-cargo",
                lost = loaded - condition.cargo,
                loaded
            )
            .into(),
        );
    }
    damage
}
