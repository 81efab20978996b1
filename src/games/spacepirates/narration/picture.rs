//! The hex map, and what can be seen of each event on it.

use crate::engine::{Cue, CueKind, Fate, Outline, Picture, ShipId, Token};
use crate::games::spacepirates::View;
use crate::games::spacepirates::event::{Event, Shot};
use crate::text::Text;

/// Neither edition gives a ship a size, so its Structure stands in.
pub fn outline(structure: i32) -> Outline {
    match structure {
        ..10 => Outline::Craft,
        10..20 => Outline::Light,
        20..40 => Outline::Heavy,
        40.. => Outline::Capital,
    }
}

pub fn picture(view: View) -> Picture {
    let token = |ship: ShipId| {
        let is_fighting = view.progress().is_fighting(ship);
        let weapons = view.design(ship).weapons.iter_enumerated();
        let mut ranges: Vec<(Text, i32)> = weapons
            .filter(|_| is_fighting)
            .map(|(mount, weapon)| (weapon.into(), view.range(ship, mount)))
            .collect();
        ranges.sort_by_key(|(_, range)| *range);
        ranges.dedup_by_key(|(_, range)| *range);
        Token {
            ship,
            at: (view.ship(ship).at.0, view.ship(ship).at.1),
            ranges,
            is_fighting,
            is_shielded: is_fighting && view.ship(ship).shield > 0,
        }
    };
    let ships = view.setup.ships.indices();
    let pictured = ships.filter(|&ship| view.progress().fates[ship].is_pictured());
    Picture::Hexes(pictured.map(token).collect())
}

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "most events happen within a ship, and an event without a cue gives nothing away"
)]
pub fn cue(event: Event) -> Option<Cue> {
    let fired = |kind, shot: Shot| Cue::between(kind, shot.gunner.ship, shot.target);
    Some(match event {
        Event::Hit { shot, damage } => fired(CueKind::Hit, shot).doing(damage),
        Event::ShieldHit { shot, .. } => fired(CueKind::Shield, shot),
        Event::Miss(shot) => fired(CueKind::Miss, shot),
        Event::Down { ship, .. } => Cue::at(CueKind::Critical, ship),
        Event::Boarding {
            gunner,
            target,
            passed: true,
        } => Cue::between(CueKind::Board, gunner.ship, target),
        Event::Out {
            ship,
            fate: Fate::Wrecked,
        } => Cue::at(CueKind::Wreck, ship),
        Event::Jump { ship, passed: true } => Cue::at(CueKind::Jump, ship),
        _ => return None,
    })
}
