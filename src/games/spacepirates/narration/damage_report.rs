//! What a battle has cost one ship, for the after-action report.

use crate::engine::ShipId;
use crate::engine::aftermath::{Casualty, CasualtyState, Damage, DamageReport};
use crate::games::spacepirates::View;
use crate::games::spacepirates::design::Design;
use crate::games::spacepirates::glitch::SLOTS;
use crate::games::spacepirates::state::Whereabouts;
use crate::text::{Text, msg, person};

pub fn damage_report(view: View, ship: ShipId, began: &Design) -> DamageReport {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let mut details = DamageReport::default();
    for (location, &damage) in &ours.damage {
        if damage > 0 || ours.is_down(location) {
            details.damage.push(Damage {
                text: msg!(
                    "spacepirates-card-damage",
                    location = location.label(),
                    damage
                ),
                effect: if ours.is_down(location) {
                    msg!("spacepirates-toll-down", effect = location.when_down())
                } else {
                    Text::Empty
                },
            });
        }
    }
    for slot in (0..SLOTS).filter(|&slot| ours.slots[slot].active) {
        details
            .damage
            .extend(view.glitch(ship, slot).map(|glitch| Damage {
                text: msg!("spacepirates-toll-glitch", glitch),
                effect: ours.effects_of(design, view.house(), slot).described(),
            }));
    }
    for (index, member) in ours.crew.iter_enumerated() {
        let name = design.crew[index].name.clone();
        let before = began
            .crew
            .position(|earlier| earlier.name == name)
            .map(|earlier| began.start.crew[earlier]);
        let dice = before.map_or(0, |before| {
            before.pirate_dice.saturating_sub(member.pirate_dice)
        });
        if dice > 0 {
            details.spent.push(msg!(
                "spacepirates-toll-pirate-dice",
                person = person(&name),
                dice
            ));
        }
        let state = if member.is_dead {
            CasualtyState::Dead
        } else if member.captor().is_some() {
            CasualtyState::Prisoner
        } else if member.whereabouts == Whereabouts::Missing {
            CasualtyState::Missing
        } else if member.is_wounded {
            CasualtyState::Wounded
        } else {
            details.unhurt.push(name);
            continue;
        };
        // Those who died in an earlier battle are no loss of this one.
        if !(member.is_dead && before.is_some_and(|before| before.is_dead)) {
            details.casualties.push(Casualty {
                name,
                state,
                detail: if state != CasualtyState::Wounded && member.is_wounded {
                    CasualtyState::Wounded.label()
                } else {
                    Text::Empty
                },
                is_out: false,
            });
        }
    }
    details
}
