//! A ship's card and its crew.

use crate::engine::{Card, Gauge, Member, ShipId};
use crate::games::spacepirates::View;
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::glitch::SLOTS;
use crate::games::spacepirates::state::{CrewState, Whereabouts};
use crate::text::{Joiner, Text, msg};

pub fn crew(view: View, ship: ShipId) -> Vec<Member> {
    let design = view.design(ship);
    let members = design
        .crew
        .iter()
        .zip(&view.ship(ship).crew)
        .map(|(person, member)| {
            let profiles = person.profiles.iter().map(|(role, &level)| {
                msg!("spacepirates-card-profile", profile = role.profile(), level)
            });
            let dice = (member.pirate_dice > 0)
                .then(|| msg!("spacepirates-card-pirate-dice", dice = member.pirate_dice));
            Member {
                name: person.name.clone(),
                role: match person.weapon {
                    Some(weapon) => {
                        msg!("spacepirates-card-gunner", weapon = &design.weapons[weapon])
                    }
                    None => person.role.label(),
                },
                duties: vec![person.role.key()],
                characteristics: Text::Empty,
                skills: Text::list(Joiner::Comma, profiles.chain(dice)),
                condition: condition(view, member),
            }
        });
    members.collect()
}

pub fn condition(view: View, member: &CrewState) -> Text {
    let wound = if member.is_wounded {
        msg!("spacepirates-card-wounded")
    } else {
        Text::Empty
    };
    let place = match member.whereabouts {
        Whereabouts::Aboard => Text::Empty,
        Whereabouts::Defending => msg!("spacepirates-card-defending"),
        Whereabouts::Boarding(other) | Whereabouts::Prize(other) => {
            msg!("spacepirates-card-aboard", ship = view.name_in_play(other))
        }
        Whereabouts::Missing if member.is_dead => return msg!("spacepirates-card-dead"),
        Whereabouts::Missing => match member.captor() {
            Some(captor) => msg!(
                "spacepirates-card-prisoner",
                ship = view.name_in_play(captor)
            ),
            None => msg!("spacepirates-card-missing"),
        },
    };
    Text::list(Joiner::Comma, [wound, place])
}

pub fn card(view: View, ship: ShipId) -> Card {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let weapons = design.weapons.iter_enumerated().map(|(mount, weapon)| {
        let range = view.range(ship, mount);
        let line = msg!(
            "spacepirates-card-weapon",
            weapon,
            bonus = weapon.bonus,
            dm = weapon.dm,
            range
        )
        .capitalised();
        if ours.faulty_weapon == Some(mount) {
            msg!("spacepirates-card-faulty", line)
        } else if design
            .gunners
            .get(mount.index())
            .is_some_and(|&gunner| view.is_aboard(ship, gunner))
        {
            line
        } else {
            msg!("spacepirates-card-unmanned", line)
        }
    });
    let damaged = ours.damage.iter().filter_map(|(location, &damage)| {
        if ours.is_down(location) {
            Some(msg!(
                "spacepirates-card-down",
                location = location.label(),
                damage,
                effect = location.when_down()
            ))
        } else {
            (damage > 0).then(|| {
                msg!(
                    "spacepirates-card-damage",
                    location = location.label(),
                    damage
                )
            })
        }
    });
    let listed = || (0..SLOTS).map_while(|slot| Some((slot, view.glitch(ship, slot)?)));
    let active = listed().filter(|(slot, _)| ours.slots[*slot].active);
    let active = active.map(|(slot, glitch)| {
        let effects = ours.effects_of(design, view.house(), slot).described();
        msg!("spacepirates-card-glitch", slot = slot + 1, glitch, effects)
    });
    let dormant = listed().filter(|(slot, _)| !ours.slots[*slot].active);
    let dormant = dormant.map(|(slot, glitch)| {
        Text::list(
            Joiner::Space,
            [Text::Number(slot as i64 + 1), glitch.into()],
        )
    });
    let dormant = Text::list(Joiner::Comma, dormant);
    let dangers = [
        ours.now
            .flickering
            .then(|| msg!("spacepirates-card-shields-out")),
        (ours.boarders > 0).then(|| msg!("spacepirates-card-boarders", count = ours.boarders)),
    ];
    let notes = [
        view.progress()
            .is_fighting(ship)
            .then(|| msg!("spacepirates-card-at", hex = ours.at)),
        ours.now
            .dodge
            .map(|dodge| msg!("spacepirates-card-dodge", successes = dodge.successes)),
        (ours.prepared > 0).then(|| {
            msg!(
                "spacepirates-card-preparing",
                ready = view.is_prepared(ship)
            )
        }),
        (!dormant.is_empty()).then(|| msg!("spacepirates-card-dormant", glitches = dormant)),
    ];
    Card {
        summary: msg!(
            "spacepirates-card-summary",
            agility = view.agility(ship),
            reliability = design.reliability,
            ftl = design.ftl
        ),
        gauges: vec![
            Gauge::keyed(
                "structure",
                msg!("spacepirates-structure"),
                (design.structure - ours.total_damage()).max(0),
                design.structure,
            ),
            Gauge::keyed(
                "shield",
                msg!("spacepirates-shield"),
                ours.shield,
                design.shield,
            ),
            Gauge::keyed(
                "speed",
                msg!("spacepirates-speed"),
                view.speed(ship),
                design.speed,
            ),
        ],
        weapons: weapons.collect(),
        troubles: damaged
            .chain(active)
            .chain(dangers.into_iter().flatten())
            .collect(),
        notes: notes.into_iter().flatten().collect(),
        armament: Vec::new(),
        equipment: Vec::new(),
        tracks: Location::ALL
            .into_iter()
            .map(|location| Gauge::new(location.label(), ours.damage[location], design.structure))
            .collect(),
    }
}
