//! The attack that a reaction is to, and what else may come in this round.

use super::contact::name_known_to;
use super::phrases::{salvo_named, several, weapon_named};
use crate::engine::{MountId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::order::{Job, Post, Shot, Threat};
use crate::text::{Joiner, Text, msg};

/// A forecast names at most this many attacks.
const MOST_FORECAST: usize = 6;

pub(super) fn threat_named(view: View, threat: Threat) -> Text {
    match threat {
        Threat::Shot { from, mount, shot } => {
            let attacker = if view.knows(shot.target, from) {
                Text::verbatim(view.name(from))
            } else {
                msg!("common-unseen-ship").capitalised()
            };
            msg!(
                "traveller-post-shot",
                ship = attacker,
                weapon = weapon_named(view, from, mount, shot)
            )
        }
        Threat::Salvo(place) => {
            let salvo = &view.state.salvos[place];
            msg!(
                "traveller-post-salvo",
                number = salvo.number,
                missiles = view.ordnance_of(salvo).counted(salvo.missiles),
                ship = name_known_to(view, salvo.target, salvo.launcher)
            )
        }
    }
}

/// What else could come this round. It is read from what bears, since orders not yet declared are secret.
pub(super) fn forecast(view: View, ship: ShipId, threat: Threat) -> Option<Text> {
    let yet_to_fire = view.state.order.iter().skip(view.state.turn);
    let mut coming = Vec::new();
    for &enemy in yet_to_fire.filter(|&&enemy| view.may_engage(ship, enemy).is_ok()) {
        coming.extend(
            view.design(enemy)
                .mounts
                .indices()
                .filter_map(|mount| possible_shot(view, enemy, mount, ship)),
        );
    }
    for (place, salvo) in view.state.salvos.iter().enumerate() {
        if salvo.target == ship
            && view.knows_salvo(view.side(ship), salvo)
            && salvo.due() <= view.round()
            && threat != Threat::Salvo(place)
        {
            coming.push(salvo_named(view, salvo));
        }
    }
    if coming.len() > MOST_FORECAST {
        let count = coming.split_off(MOST_FORECAST - 1).len();
        coming.push(msg!("traveller-post-forecast-more", count));
    }
    (!coming.is_empty()).then(|| {
        msg!(
            "traveller-post-forecast",
            attacks = Text::list(Joiner::And, coming)
        )
    })
}

fn possible_shot(view: View, ship: ShipId, mount: MountId, target: ShipId) -> Option<Text> {
    let by = view.usual_operator(ship, mount).filter(|_| {
        view.is_open(Post {
            ship,
            job: Job::Mount(mount),
        })
    })?;
    let direct = view.design(ship).mounts[mount]
        .types()
        .filter(|(_, weapon)| weapon.kind.is_direct() && view.is_shown(ship, mount));
    let mut shots = direct.map(|(weapon, _)| Shot::plain(target, weapon, by));
    let shot = shots.find(|&shot| view.may_fire(ship, mount, shot).is_ok())?;
    Some(msg!(
        "traveller-ships-weapon",
        ship = view.name(ship),
        weapon = several(
            view.firing_mounts(ship, mount, shot).len() as i32,
            weapon_named(view, ship, mount, shot)
        )
    ))
}
