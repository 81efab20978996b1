//! A ship's card and its crew.

use super::glitch_name;
use crate::engine::{Card, Gauge, Member, MountId, Setup, ShipId};
use crate::games::scene::design::{Seat, System};
use crate::games::scene::event::ListedGlitch;
use crate::games::scene::{Scene, View, glitch};
use crate::games::spacepirates::glitch::{Effect, catalogued};
use crate::text::{Joiner, Text, msg};

fn role(view: View, seat: Seat) -> Text {
    match view.weapon(seat) {
        Some(weapon) => msg!("spacepirates-card-gunner", weapon),
        None => view.person(seat).role.label(),
    }
}

pub fn hampered(view: View, seat: Seat) -> Vec<Text> {
    let member = view.member(seat);
    let states = [
        (member.hindered > 0, msg!("scene-card-hindered")),
        (member.overheated > 0, msg!("scene-card-overheated")),
    ];
    let is_in_play = view.is_in_scene(seat) && !view.progress().is_over();
    states
        .into_iter()
        .filter(|(holds, _)| *holds && is_in_play)
        .map(|(_, state)| state)
        .collect()
}

pub fn crew(view: View, ship: ShipId) -> Vec<Member> {
    let member = |seat| {
        let person = view.person(seat);
        let member = view.member(seat);
        let hand = view.hand(seat);
        let profiles = person.profiles.iter().map(|(role, &level)| {
            msg!("spacepirates-card-profile", profile = role.profile(), level)
        });
        let more = [
            (person.gear > 0).then(|| msg!("scene-card-gear", dice = person.gear)),
            Some(msg!("scene-card-toughness", toughness = person.toughness)),
            (member.pirate_dice > 0)
                .then(|| msg!("spacepirates-card-pirate-dice", dice = member.pirate_dice)),
            (!hand.is_empty() && !view.progress().is_over()).then(|| msg!("scene-card-hand", hand)),
        ];
        let wounds = (member.toughness < person.toughness).then(|| {
            msg!(
                "scene-card-wounds",
                left = member.toughness,
                of = person.toughness
            )
        });
        Member {
            name: person.name.clone(),
            role: role(view, seat),
            duties: vec![person.role.key()],
            characteristics: Text::Empty,
            skills: Text::list(Joiner::Comma, profiles.chain(more.into_iter().flatten())),
            condition: Text::list(
                Joiner::Comma,
                wounds.into_iter().chain(hampered(view, seat)),
            ),
        }
    };
    view.seats(ship).map(member).collect()
}

/// What an active glitch does, with the rolls that were made for it.
pub fn effects(setup: &Setup<Scene>, ListedGlitch { ship, place, slot }: ListedGlitch) -> Text {
    let design = &setup.ships[ship].design;
    let effects = design.effects(place, slot);
    let faulty = design
        .weapons
        .get(slot.weapon)
        .filter(|_| effects.has(Effect::Fault));
    let parts = [
        (slot.acts_as > 0).then(|| msg!("scene-effect-acts-as", glitch = catalogued(slot.acts_as))),
        Some(glitch::described(effects, slot.penalty)),
        (slot.period > 0).then(|| msg!("scene-effect-period", period = slot.period)),
        faulty.map(|_| {
            msg!(
                "scene-effect-which",
                weapon = design.system_label(System::Weapon(slot.weapon))
            )
        }),
    ];
    Text::list(Joiner::Comma, parts.into_iter().flatten())
}

pub fn troubles(view: View, ship: ShipId) -> Vec<Text> {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let wreck = [
        ours.condition.disaster.map(|roll| {
            msg!(
                "scene-card-disaster",
                disaster = msg!("scene-disaster", roll)
            )
        }),
        ours.condition.is_lost.then(|| msg!("scene-card-lost")),
        view.awaits_repair(ship)
            .then(|| msg!("scene-card-repair", need = view.repair_needs(ship))),
    ];
    let off = design.systems().filter(|&system| ours.now.off.has(system));
    let off = off
        .map(|system| msg!("scene-card-off", system = design.system_label(system)).capitalised());
    let listed = (0..view.glitches(ship).count()).map(|place| view.listed(ship, place));
    let active = listed
        .filter(|glitch| glitch.slot.is_active())
        .map(|glitch| {
            msg!(
                "scene-card-glitch",
                slot = glitch.place + 1,
                glitch = glitch_name(view.setup, glitch),
                effects = effects(view.setup, glitch),
                for_good = glitch.slot.is_for_good
            )
        });
    let flicker = (view.is_flickering(ship) && !view.progress().is_over())
        .then(|| msg!("spacepirates-card-shields-out"));
    wreck
        .into_iter()
        .flatten()
        .chain(off)
        .chain(active)
        .chain(flicker)
        .collect()
}

fn notes(view: View, ship: ShipId) -> Vec<Text> {
    let now = view.ship(ship).now;
    let in_scene = [
        now.docked_with
            .map(|other| msg!("scene-card-docked", ship = view.name_in_play(other))),
        (now.evades > 0).then(|| msg!("scene-card-evades", count = now.evades)),
        (now.boost > 0).then(|| msg!("scene-card-boost", damage = now.boost)),
        now.prepared_in
            .map(|round| msg!("scene-card-prepared", round = round + 1)),
    ];
    let is_in_play = view.progress().is_fighting(ship) && !view.progress().is_over();
    let dormant = view
        .glitches(ship)
        .enumerate()
        .filter(|&(place, _)| !view.slot(ship, place).is_active());
    let dormant = Text::list(
        Joiner::Comma,
        dormant.map(|(place, glitch)| msg!("scene-card-slot", slot = place + 1, glitch)),
    );
    let dormant =
        (!dormant.is_empty()).then(|| msg!("spacepirates-card-dormant", glitches = dormant));
    in_scene
        .into_iter()
        .flatten()
        .filter(|_| is_in_play)
        .chain(dormant)
        .collect()
}

/// With its figures, and whether it is off.
pub fn weapon(view: View, ship: ShipId, mount: MountId) -> Text {
    let design = view.design(ship);
    let weapon = &design.weapons[mount];
    let line = msg!(
        "scene-card-weapon",
        weapon = design.system_label(System::Weapon(mount)),
        bonus = weapon.bonus,
        dm = weapon.dm
    );
    let extras = [
        weapon.pierces.then(|| msg!("scene-card-pierces")),
        weapon.hinders.then(|| msg!("scene-card-hinders")),
    ];
    let line = Text::list(
        Joiner::Comma,
        [line.capitalised()]
            .into_iter()
            .chain(extras.into_iter().flatten()),
    );
    if view.is_off(ship, System::Weapon(mount)) {
        msg!("scene-card-weapon-off", line)
    } else {
        line
    }
}

pub fn card(view: View, ship: ShipId) -> Card {
    let design = view.design(ship);
    let weapons = design.weapons.indices().map(|mount| {
        let line = weapon(view, ship, mount);
        let is_manned = view
            .standing(ship)
            .any(|seat| view.mount(seat) == Some(mount));
        if is_manned || view.is_off(ship, System::Weapon(mount)) {
            line
        } else {
            msg!("spacepirates-card-unmanned", line)
        }
    });
    Card {
        summary: msg!(
            "spacepirates-card-summary",
            agility = view.agility(ship),
            reliability = view.reliability(ship),
            ftl = design.ftl
        ),
        gauges: vec![
            Gauge::keyed(
                "structure",
                msg!("scene-damage-points"),
                view.points_left(ship),
                design.structure,
            ),
            Gauge::keyed(
                "shield",
                msg!("spacepirates-shield"),
                view.ship(ship).condition.shield,
                design.shield,
            ),
        ],
        weapons: weapons.collect(),
        troubles: troubles(view, ship),
        notes: notes(view, ship),
        ..Card::default()
    }
}
