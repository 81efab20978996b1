//! A ship's card.

use super::phrases::{harm_felt, lasting_effect, patch_left, stowed, systems_named, those_present};
use super::{armament, contact};
use crate::engine::{Card, Gauge, MountId, ShipId, SideId};
use crate::games::traveller::View;
use crate::games::traveller::design::{Ammunition, Design, NO_PROGRAMS, program_labels};
use crate::games::traveller::location::Location;
use crate::games::traveller::order::Machine;
use crate::games::traveller::state::{BoardingStage, Harm, MountState, Systems};
use crate::games::traveller::systems;
use crate::games::traveller::weapon::Mount;
use crate::text::{Joiner, Text, id, msg};

pub fn glance(view: View, ship: ShipId) -> Card {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let mut gauges = vec![Gauge::keyed(
        "hull",
        id!("traveller-card-hull"),
        ours.condition.hull,
        design.hull,
    )];
    if design.armour > 0 {
        gauges.push(Gauge::keyed(
            "armour",
            id!("traveller-card-armour"),
            ours.condition.armour,
            design.armour,
        ));
    }
    gauges.extend([
        Gauge::keyed(
            "thrust",
            id!("traveller-card-thrust"),
            ours.power.thrust,
            design.thrust + ours.in_use().burning,
        ),
        Gauge::keyed(
            "power",
            id!("traveller-card-power"),
            ours.power.supply,
            design.power,
        ),
        Gauge::keyed(
            "fuel",
            id!("traveller-card-fuel"),
            ours.condition.fuel,
            design.fuel,
        ),
    ]);
    let track = |(location, severity): (Location, u8)| {
        Gauge::new(location.label(view.house()), severity.into(), 6)
    };
    Card {
        gauges,
        tracks: ours.condition.severity.into_iter().map(track).collect(),
        ..Card::default()
    }
}

pub fn card(view: View, ship: ShipId) -> Card {
    let design = view.design(ship);
    let ours = view.ship(ship);
    Card {
        summary: msg!(
            "traveller-card-summary",
            tons = design.tons,
            tl = design.tl,
            jump = design.jump,
            sensors = design.sensors,
            computer = format!(
                "{}{}{}",
                design.computer,
                if design.bis { "bis" } else { "" },
                if design.fib { "fib" } else { "" }
            ),
            cargo = ours.condition.cargo,
        ),
        weapons: design
            .mounts
            .indices()
            .map(|mount| mount_line(view, ship, mount))
            .collect(),
        troubles: troubles(view, ship),
        notes: notes(view, ship),
        armament: armament::figures(view, ship),
        equipment: equipment(design),
        ..glance(view, ship)
    }
}

fn equipment(design: &Design) -> Vec<Text> {
    let software = (design.software != NO_PROGRAMS).then(|| {
        let programs = Text::list(Joiner::Comma, program_labels(design.software));
        msg!("paste-traveller-software", programs)
    });
    let countermeasures = (design.countermeasures > 0).then(|| {
        msg!(
            "paste-traveller-countermeasures",
            dm = design.countermeasures
        )
    });
    let class = design
        .class_name
        .as_ref()
        .map(|class| msg!("traveller-contact-scan-class", class));
    class
        .into_iter()
        .chain(software)
        .chain(countermeasures)
        .collect()
}

/// Without the pop-up mounts that have yet to show themselves (H-WPN-6).
pub fn outward_card(view: View, ship: ShipId) -> Card {
    let shown: Vec<MountId> = view
        .design(ship)
        .mounts
        .indices()
        .filter(|&mount| view.is_shown(ship, mount))
        .collect();
    let card = card(view, ship);
    if shown.len() == card.weapons.len() {
        return card;
    }
    Card {
        weapons: shown
            .into_iter()
            .map(|mount| mount_line(view, ship, mount))
            .collect(),
        armament: Vec::new(),
        ..card
    }
}

/// What a side reads off a ship that it has scanned (H-HP-4).
pub fn scanned(view: View, ship: ShipId, side: SideId) -> Vec<Text> {
    if !view.presence(ship).scanned_by.has(side) {
        return Vec::new();
    }
    let design = view.design(ship);
    let ours = view.ship(ship);
    let mut lines = vec![
        match &design.class_name {
            Some(class) => msg!("traveller-contact-scan-class", class),
            None => msg!("traveller-contact-scan-no-class"),
        },
        msg!(
            "traveller-contact-scan-build",
            tons = design.tons,
            tl = design.tl,
            thrust = design.thrust,
            jump = design.jump,
            sensors = design.sensors
        ),
        msg!(
            "traveller-contact-scan-damage",
            hull = ours.condition.hull,
            whole = design.hull,
            armour = ours.condition.armour
        ),
    ];
    lines.extend(stealth(design));
    lines.extend(armament::protections(view, design));
    lines.extend(armament::squadron(view, ship));
    let shown = design
        .mounts
        .iter_enumerated()
        .filter(|&(mount, built)| !built.weapons.is_empty() && view.is_shown(ship, mount));
    let mounts: Vec<Text> = shown
        .map(|(mount, built)| with_states(built, harms(built, &ours.mounts[mount]).collect()))
        .collect();
    let seems_unarmed = mounts.is_empty();
    lines.extend(mounts);
    if seems_unarmed {
        lines.push(msg!("traveller-contact-scan-unarmed"));
    }
    lines.extend(Location::all().filter_map(|location| critical(view, ship, location)));
    lines
}

fn stealth(design: &Design) -> Option<Text> {
    let fitted = [
        design.stealth.map(Text::from),
        design
            .absorption_grid
            .then(|| msg!("traveller-contact-absorption-grid")),
    ];
    design
        .is_stealthed()
        .then(|| those_present(Joiner::And, fitted).capitalised())
}

fn harms(built: &Mount, state: &MountState) -> impl Iterator<Item = Text> {
    let harmed = built
        .weapons
        .iter()
        .zip(state.harm)
        .enumerate()
        .filter(|(_, (_, harm))| *harm != Harm::None);
    harmed.map(move |(slot, (weapon, harm))| {
        let harmed = msg!("traveller-card-weapon-harmed", weapon, harm);
        if harm_felt(state, slot) < harm {
            msg!("station-traveller-patched", harmed)
        } else {
            harmed
        }
    })
}

fn mount_line(view: View, ship: ShipId, mount: MountId) -> Text {
    let ours = view.ship(ship);
    let built = &view.design(ship).mounts[mount];
    let state = &ours.mounts[mount];
    let mut states: Vec<Text> = armament::mount_options(built).collect();
    if !built.magazines.is_empty() {
        states.push(stowed(view, ship, Some(mount)));
    }
    states.extend(armament::defence_state(view, ship, mount));
    states.extend(harms(built, state));
    if !state.powered {
        states.push(if ours.off.mounts.has(mount) {
            msg!("traveller-card-mount-offline")
        } else {
            msg!("traveller-card-mount-unpowered")
        });
    }
    if view.usual_operator(ship, mount).is_none()
        && !built.weapons.is_empty()
        && !built.housing.is_defence()
    {
        states.push(msg!("traveller-card-mount-unmanned"));
    }
    with_states(built, states)
}

fn with_states(built: &Mount, states: Vec<Text>) -> Text {
    let mount = Text::from(built).capitalised();
    let armament = built.armament();
    if states.is_empty() {
        msg!("traveller-card-mount", mount, armament)
    } else {
        msg!(
            "traveller-card-mount-with",
            mount,
            armament,
            states = Text::list(Joiner::Semicolon, states)
        )
    }
}

fn critical(view: View, ship: ShipId, location: Location) -> Option<Text> {
    let condition = view.ship(ship).condition;
    let severity = Some(condition.severity[location]).filter(|&severity| severity > 0)?;
    let until = condition.fixed_until[location];
    let patch = (until > 0).then(|| patch_left(view, until));
    let effect = lasting_effect(view.house(), location, condition.effective[location]);
    let details = those_present(Joiner::Semicolon, [patch, effect]);
    let location = location.label(view.house());
    Some(if details.is_empty() {
        msg!("traveller-card-critical", location, severity)
    } else {
        msg!("traveller-card-critical-with", location, severity, details)
    })
}

fn troubles(view: View, ship: ShipId) -> Vec<Text> {
    let ours = view.ship(ship);
    let mut troubles: Vec<Text> = Location::all()
        .filter_map(|location| critical(view, ship, location))
        .collect();
    let casualties = ours
        .crew
        .indices()
        .filter(|&person| !view.is_conscious(ship, person))
        .map(|person| {
            msg!(
                "traveller-card-casualty",
                person = view.setup.person(ship, person),
                alive = view.is_alive(ship, person)
            )
        });
    troubles.extend(Some(Text::list(Joiner::Comma, casualties)).filter(|list| !list.is_empty()));
    troubles.extend(
        ours.power
            .short
            .then(|| msg!("traveller-card-short-of-power")),
    );
    troubles.extend(armament::troubles(view, ship));
    troubles.extend(view.is_jammed(ship).then(|| msg!("traveller-card-jammed")));
    troubles.extend(
        (view.round() > 0 && view.state.contact.is_some() && view.is_surprised(ship))
            .then(|| msg!("traveller-contact-card-surprised")),
    );
    for enemy in view
        .known_enemies(ship)
        .filter(|&enemy| view.ship(enemy).locks.has(ship))
    {
        troubles.push(msg!("traveller-card-locked-by", ship = view.name(enemy)));
    }
    for boarding in &view.state.boardings {
        if boarding.target == ship && boarding.stage == BoardingStage::Played {
            troubles.push(msg!(
                "traveller-card-boarded-on-deck",
                ship = view.name_in_play(boarding.from)
            ));
        } else if boarding.target == ship && boarding.stage.is_rolled() {
            let won = boarding.stage == BoardingStage::Securing;
            troubles.push(msg!(
                "traveller-card-boarded",
                ship = view.name_in_play(boarding.from),
                won,
                due = boarding.due
            ));
        }
    }
    for salvo in view.known_salvos_at(ship) {
        troubles.push(msg!(
            "traveller-card-salvo",
            number = salvo.number,
            missiles = view.ordnance_of(salvo).counted(salvo.missiles),
            due = salvo.due()
        ));
    }
    troubles
}

fn notes(view: View, ship: ShipId) -> Vec<Text> {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let mut notes = Vec::from_iter(stealth(design));
    notes.extend(
        [
            armament::squadron(view, ship),
            armament::protections(view, design),
            armament::chaff(view, ship),
        ]
        .into_iter()
        .flatten(),
    );
    notes.extend(systems::narration::notes(view, ship));
    notes.extend(contact::notes(view, ship));
    if view.state.order.contains(&ship) {
        notes.push(msg!(
            "traveller-card-initiative",
            initiative = ours.initiative + ours.boost.initiative
        ));
        notes.extend(
            ours.now
                .helm_given
                .then(|| msg!("traveller-card-reserve", thrust = view.reserve(ship))),
        );
    }
    notes.push(msg!(
        "traveller-card-spare",
        spare = ours.power.spare,
        jump = design.jump,
        needed = design.jump_draw()
    ));
    if ours.off != Systems::default() {
        notes.push(msg!(
            "traveller-card-offline",
            systems = systems_named(design, ours.off)
        ));
    }
    if ours.running != NO_PROGRAMS {
        notes.push(msg!(
            "traveller-card-running",
            programs = Text::list(Joiner::Comma, program_labels(ours.running))
        ));
    }
    if design.stores != Ammunition::default() || !design.special_stores.is_empty() {
        notes.push(msg!(
            "traveller-card-stores",
            stores = stowed(view, ship, None)
        ));
    }
    notes.extend(
        ours.docked_to
            .map(|other| msg!("traveller-card-docked", ship = view.name(other))),
    );
    notes.extend(ours.now.jumping.then(|| msg!("traveller-card-jumping")));
    notes.extend(
        ours.locks
            .members()
            .map(|target| msg!("traveller-card-lock", ship = view.name(target))),
    );
    for (machine, tries) in ours
        .condition
        .overloads
        .into_iter()
        .filter(|&(_, tries)| tries > 0)
    {
        let dm = -2 * tries;
        notes.push(match machine {
            Machine::Drive => msg!("traveller-card-drive-overload", dm),
            Machine::Plant => msg!("traveller-card-plant-overload", dm),
        });
    }
    for (person, member) in design.crew.iter().zip(&ours.crew) {
        for (location, bonus) in member
            .repair_rounds
            .into_iter()
            .filter(|&(_, rounds)| rounds > 0)
        {
            let location = location.label(view.house());
            notes.push(msg!(
                "traveller-card-repair",
                person = &person.name,
                bonus,
                location
            ));
        }
    }
    notes
}
