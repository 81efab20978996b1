//! An order to fire or to launch.

use super::phrases::{several, those_present, weapon_named};
use crate::engine::{Label, MountId, Purpose, ShipId};
use crate::games::traveller::order::{Operator, Shot, Volley};
use crate::games::traveller::weapon::WeaponKind;
use crate::games::traveller::{View, purpose};
use crate::text::{Joiner, msg, slug};

const SALVO_ROLLS: &[&Purpose] = &[
    purpose::SALVO,
    purpose::SALVO_DAMAGE,
    purpose::LOCATION,
    purpose::CRITICAL_EFFECT,
    purpose::D3,
    purpose::TENTHS,
    purpose::TIMES,
    purpose::HULL_DAMAGE,
    purpose::INJURY,
];

pub(super) fn attack(view: View, ship: ShipId, mount: MountId, shot: Shot) -> Label {
    let built = &view.design(ship).mounts[mount];
    let is_usual = view.usual_operator(ship, mount) == Some(shot.by);
    let (suffix, by) = match shot.by {
        Operator::FireControl => ("-auto", Some(msg!("traveller-order-by-fire-control"))),
        Operator::Pilot if !is_usual => ("-pilot", Some(msg!("traveller-order-by-pilot"))),
        Operator::Pilot | Operator::Gunner | Operator::Virtual => ("", None),
    };
    let is_rack = built.weapons[usize::from(shot.weapon)].kind == WeaponKind::Missile;
    let same_verb = |kind: WeaponKind| kind.attacks() && (kind == WeaponKind::Missile) == is_rack;
    let needs_number = built
        .types()
        .filter(|(_, other)| same_verb(other.kind))
        .count()
        > 1;
    let which = if needs_number {
        format!("-{}", shot.weapon + 1)
    } else {
        String::new()
    };
    // What a launcher would fire anyway needs no naming.
    let usual = view
        .load_for(ship, mount, Shot { load: None, ..shot })
        .filter(|_| is_rack);
    let chosen = shot
        .load
        .filter(|&load| Some(load) != usual)
        .map(|load| view.design(ship).ordnance(load));
    let named = chosen.map_or_else(String::new, |chosen| format!("-{}", slug(&chosen.short)));
    let key = |verb| {
        format!(
            "{verb}{which}{named}-{}{suffix}",
            view.setup.ship_key(shot.target)
        )
    };
    let mounts = view.firing_mounts(ship, mount, shot);
    let target = view.name(shot.target);
    let band = view.band(ship, shot.target);
    if is_rack {
        let salvo = view.salvo_from(ship, mount, shot);
        let alike = Shot {
            load: Some(salvo.load),
            ..shot
        };
        let missiles: i32 = mounts
            .iter()
            .map(|&each| view.salvo_from(ship, each, alike).missiles)
            .sum();
        let launch = if missiles == 0 {
            msg!("station-traveller-fire", is_launch = true, target)
        } else {
            msg!(
                "traveller-order-launch",
                missiles = view.ordnance_of(&salvo).counted(missiles),
                target
            )
        };
        let note = msg!(
            "traveller-order-launch-note",
            band,
            at_once = salvo.due() == salvo.launched_in,
            due = salvo.due()
        );
        let text = those_present(Joiner::Comma, [Some(launch), by]);
        return Label {
            note,
            rolls_later: SALVO_ROLLS,
            ..Label::new(key("launch"), text)
        };
    }
    let weapon = chosen.map_or_else(
        || weapon_named(view, ship, mount, shot),
        |cutter| cutter.counted(1),
    );
    let fours = mounts.len() / 4;
    let (verb, weapon, way) = match shot.volley {
        Volley::Separate => (
            "fire",
            several(mounts.len() as i32, weapon),
            (mounts.len() > 1).then(|| msg!("traveller-arms-order-separate")),
        ),
        Volley::Harmonised => (
            "harmonise",
            weapon,
            Some(msg!("traveller-arms-order-harmonised", dm = fours)),
        ),
        Volley::Focused => (
            "focus",
            weapon,
            Some(msg!("traveller-arms-order-focused", bonus = 2 * fours)),
        ),
    };
    let fire = match shot.called {
        Some(location) => msg!(
            "traveller-order-fire-called",
            weapon,
            target,
            location = location.label(view.house())
        ),
        None => msg!("traveller-order-fire", weapon, target),
    };
    let points =
        (shot.points > 0).then(|| msg!("traveller-order-with-fire-control", points = shot.points));
    Label::new(
        key(verb),
        those_present(Joiner::Comma, [Some(fire), way, by, points]),
    )
    .noting(msg!("traveller-order-fire-note", band))
}
