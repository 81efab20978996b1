//! What a scene has cost one ship, for the after-action report.

use super::card::troubles;
use crate::engine::aftermath::{Casualty, CasualtyState, Damage, DamageReport};
use crate::engine::{Fate, ShipId};
use crate::games::scene::View;
use crate::games::scene::design::Design;
use crate::text::{msg, person};

pub fn damage_report(view: View, ship: ShipId, began: &Design) -> DamageReport {
    let is_saved = view.progress().fates[ship] == Fate::Wrecked && view.points_left(ship) > 0;
    let saved = is_saved.then(|| msg!("scene-report-saved"));
    let mut report = DamageReport {
        damage: saved
            .into_iter()
            .chain(troubles(view, ship))
            .map(Damage::from)
            .collect(),
        ..DamageReport::default()
    };
    for seat in view.seats(ship) {
        let who = view.person(seat);
        let member = view.member(seat);
        let before = began
            .crew
            .position(|earlier| earlier.name == who.name)
            .map(|earlier| began.start.crew[earlier]);
        let dice = before.map_or(0, |before| {
            before.pirate_dice.saturating_sub(member.pirate_dice)
        });
        if dice > 0 {
            report.spent.push(msg!(
                "spacepirates-toll-pirate-dice",
                person = person(&who.name),
                dice
            ));
        }
        if member.toughness < who.toughness {
            let detail = msg!(
                "scene-card-wounds",
                left = member.toughness,
                of = who.toughness
            );
            report.casualties.push(Casualty {
                name: who.name.clone(),
                state: CasualtyState::Wounded,
                detail,
                is_out: member.toughness == 0,
            });
        } else {
            report.unhurt.push(who.name.clone());
        }
    }
    report
}
