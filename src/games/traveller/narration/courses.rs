//! A pilot's order.

use super::phrases::those_present;
use crate::engine::{Label, ShipId};
use crate::games::traveller::order::Helm;
use crate::games::traveller::state::Docking;
use crate::games::traveller::{View, purpose};
use crate::text::{Joiner, id, msg};

pub(super) fn helm(view: View, ship: ShipId, helm: Helm) -> Label {
    let mut label = course(view, ship, helm);
    let parts = [
        Some(label.text),
        helm.aid_gunners.then(|| msg!("traveller-order-and-aid")),
        (helm.dogfight > 0).then(|| msg!("traveller-order-and-dogfight", thrust = helm.dogfight)),
        matches!(helm.docking, Docking::With(_)).then(|| msg!("traveller-order-and-dock")),
        (helm.docking == Docking::LetGo && helm.movement != 0)
            .then(|| msg!("traveller-order-and-let-go")),
    ];
    label.text = those_present(Joiner::Comma, parts);
    label.rolls_later = &[purpose::DOCKING, purpose::DOGFIGHT];
    let thrust = view.reserve(ship) - helm.cost() - view.cruising_thrust(ship);
    if thrust > 0 {
        label.noting(msg!("traveller-order-helm-note", thrust))
    } else {
        label
    }
}

fn course(view: View, ship: ShipId, helm: Helm) -> Label {
    if helm.movement == 0 {
        return match helm.docking {
            Docking::LetGo => Label::new("let-go", id!("traveller-order-let-go")),
            Docking::BreakFree => Label::new("break-free", id!("traveller-order-break-free")),
            Docking::None | Docking::With(_) => Label::new("hold", id!("traveller-order-hold")),
        };
    }
    let first_side = view
        .known_enemies(ship)
        .next()
        .map(|enemy| view.side(enemy));
    let several_sides = view
        .known_enemies(ship)
        .any(|enemy| Some(view.side(enemy)) != first_side);
    let suffix = if several_sides {
        format!("-{}", view.setup.side_key(helm.against))
    } else {
        String::new()
    };
    let side = &view.setup.sides[helm.against];
    let thrust = helm.movement.abs();
    if helm.movement > 0 {
        Label::new(
            format!("close-{thrust}{suffix}"),
            msg!("traveller-order-close", thrust, side, several_sides),
        )
    } else {
        Label::new(
            format!("open-{thrust}{suffix}"),
            msg!("traveller-order-open", thrust, side, several_sides),
        )
    }
}
