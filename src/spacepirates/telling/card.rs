//! A ship's card, its crew, and the hex map.

use crate::engine::{Card, Gauge, Member, Picture, ShipId, Token};
use crate::input::{capitalise, counted};
use crate::spacepirates::Seen;
use crate::spacepirates::design::{Location, Role};
use crate::spacepirates::glitch::SLOTS;
use crate::spacepirates::state::Whereabouts;

pub fn crew(seen: Seen, ship: ShipId) -> Vec<Member> {
    let design = seen.design(ship);
    let members = design.crew.iter().zip(&seen.ship(ship).crew).map(|(person, hand)| {
        let profiles = [Role::Pilot, Role::Gunner, Role::Engineer]
            .map(|role| format!("{} {}", role.profile(), person.profiles[role as usize]));
        let dice = if hand.pirate_dice > 0 { format!(", pirate dice {}", hand.pirate_dice) } else { String::new() };
        Member {
            name: person.name.clone(),
            role: person
                .weapon
                .map_or(person.role.name().into(), |weapon| format!("gunner ({})", design.weapons[weapon].name)),
            skills: profiles.join(", ") + &dice,
            condition: match hand.whereabouts {
                Whereabouts::Aboard => String::new(),
                Whereabouts::Boarding(other) | Whereabouts::Prize(other) => {
                    format!("aboard {}", seen.name_in_play(other.into()))
                }
                Whereabouts::Missing => "missing".into(),
            },
        }
    });
    members.collect()
}

pub fn card(seen: Seen, ship: ShipId) -> Card {
    let (design, ours) = (seen.design(ship), seen.ship(ship));
    let weapons = design.weapons.iter().enumerate().map(|(index, weapon)| {
        let is_manned = design.gunners.get(index).is_some_and(|&gunner| seen.is_aboard(ship, gunner));
        let state = if ours.faulty_weapon == Some(index as u8) {
            " (faulty)"
        } else if is_manned {
            ""
        } else {
            " (unmanned)"
        };
        format!(
            "{}: Bonus {}, DM {}, Range {}{state}",
            capitalise(&weapon.name),
            weapon.bonus,
            weapon.dm,
            seen.range(ship, index)
        )
    });
    let damaged = Location::ALL
        .into_iter()
        .filter(|&location| ours.damage[location as usize] > 0 || ours.is_down(location))
        .map(|location| {
            let state =
                if ours.is_down(location) { format!(", down: {}", location.when_down().0) } else { String::new() };
            format!("{}: {} damage{state}", location.name(), ours.damage[location as usize])
        });
    let listed = || (0..SLOTS).map_while(|slot| Some((slot, seen.glitch(ship, slot)?)));
    let active = listed().filter(|(slot, _)| ours.slots[*slot].active);
    let active = active.map(|(slot, glitch)| {
        format!("Glitch {}, {}: {}", slot + 1, glitch.name, ours.effects_of(design, seen.house(), slot).described())
    });
    let dormant: Vec<String> = listed()
        .filter(|(slot, _)| !ours.slots[*slot].active)
        .map(|(slot, glitch)| format!("{} {}", slot + 1, glitch.name))
        .collect();
    let alarms = [
        ours.now.flickering.then(|| "Shields out this round".into()),
        (ours.boarders > 0).then(|| format!("{} aboard", counted(ours.boarders, "boarder"))),
    ];
    let notes = [
        seen.progress().is_fighting(ship).then(|| format!("At {}", ours.at)),
        ours.now.dodge.map(|dodge| format!("Dodge {} this round", dodge.successes)),
        (ours.prepared > 0).then(|| if seen.is_prepared(ship) { "Ready to jump" } else { "Preparing to jump" }.into()),
        (!dormant.is_empty()).then(|| format!("Dormant glitches: {}", dormant.join(", "))),
    ];
    Card {
        summary: format!("Agility {}, Reliability {}, FTL {}", seen.agility(ship), design.reliability, design.ftl),
        gauges: vec![
            Gauge::new("Structure", (design.structure - ours.total_damage()).max(0), design.structure),
            Gauge::new("Shield", ours.shield, design.shield),
            Gauge::new("Speed", seen.speed(ship), design.speed),
        ],
        weapons: weapons.collect(),
        troubles: damaged.chain(active).chain(alarms.into_iter().flatten()).collect(),
        notes: notes.into_iter().flatten().collect(),
        armament: Vec::new(),
        tracks: Location::ALL
            .into_iter()
            .map(|location| Gauge::new(location.name(), ours.damage[location as usize], design.structure))
            .collect(),
    }
}

pub fn picture(seen: Seen) -> Picture {
    let token = |ship: ShipId| {
        let weapons = seen.design(ship).weapons.iter().enumerate();
        let mut ranges: Vec<(String, i32)> =
            weapons.map(|(index, weapon)| (weapon.name.clone(), seen.range(ship, index))).collect();
        ranges.sort_by_key(|(_, range)| *range);
        ranges.dedup_by_key(|(_, range)| *range);
        Token { ship, at: (seen.ship(ship).at.0, seen.ship(ship).at.1), ranges }
    };
    Picture::Hexes(seen.progress().fighting().map(token).collect())
}
