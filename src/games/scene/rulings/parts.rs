//! What the referee can mark on a ship's card, and what marking it does.

use crate::engine::{Host, Marking, NamedState, Part, PersonId, Section, ShipId};
use crate::games::scene::design::{Seat, System};
use crate::games::scene::rules::{Done, Fight};
use crate::games::scene::{Scene, View};
use crate::games::spacepirates::both_editions::rulings::glitch_part;
use crate::text::{MessageId, Text, id, person};

/// How much of a thing without a limit the card offers, unless there is more of it already.
const USUAL_MOST: i32 = 10;

#[derive(Clone, Copy, Debug)]
pub enum Spot {
    Points,
    Shield,
    Evades,
    Boost,
    Off(System),
    Glitch(usize),
    Toughness(PersonId),
    PirateDice(PersonId),
    Successes(PersonId),
    Failures(PersonId),
    Hindered(PersonId),
}

fn count(
    spot: Spot,
    key: impl Into<String>,
    label: MessageId,
    now: impl Into<i32>,
) -> Marking<Spot> {
    let now = now.into();
    Marking::number(spot, key, label, now, now.max(USUAL_MOST))
}

fn either(
    spot: Spot,
    key: String,
    label: impl Into<Text>,
    now: bool,
    states: [(&'static str, MessageId); 2],
) -> Marking<Spot> {
    let states = (0..)
        .zip(states)
        .map(|(value, (key, label))| NamedState::new(key, label, value));
    Marking::choice(spot, key, label, Some(now.into()), states.collect())
}

/// What belongs to one scene is offered only to a ship that is in one.
pub fn parts(view: View, ship: ShipId) -> Vec<Part<Spot>> {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let is_in_scene = ours.now.has_rolled;
    let gauges = Part {
        section: Section::Gauges,
        name: Text::Empty,
        is_harmed: false,
        markings: vec![
            Marking::number(
                Spot::Points,
                "hull",
                id!("scene-damage-points"),
                view.points_left(ship),
                design.structure,
            ),
            Marking::number(
                Spot::Shield,
                "shield",
                id!("spacepirates-shield"),
                ours.condition.shield,
                design.shield,
            ),
        ],
    };
    let manoeuvres = Part {
        section: Section::Systems,
        name: id!("scene-part-in-hand").into(),
        is_harmed: false,
        markings: vec![
            count(
                Spot::Evades,
                "evades",
                id!("scene-marking-evades"),
                ours.now.evades,
            ),
            count(
                Spot::Boost,
                "boost",
                id!("scene-marking-boost"),
                ours.now.boost,
            ),
        ],
    };
    let systems = design
        .systems()
        .map(|each| system(view, ship, each))
        .chain([manoeuvres]);
    let glitches = view.glitches(ship).enumerate().map(|(place, glitch)| {
        let is_active = view.slot(ship, place).is_active();
        glitch_part(Spot::Glitch(place), place, glitch, is_active)
    });
    let crew = view.seats(ship).map(|seat| member(view, seat, is_in_scene));
    [gauges]
        .into_iter()
        .chain(systems.filter(|_| is_in_scene))
        .chain(glitches)
        .chain(crew)
        .collect()
}

fn system(view: View, ship: ShipId, system: System) -> Part<Spot> {
    let name = view.design(ship).system_label(system).capitalised();
    let (section, key) = match system {
        System::Weapon(mount) => (Section::Weapon(mount.index()), system.key()),
        System::Shield => (Section::Systems, "shield-state".into()),
        System::Drive | System::Ftl => (Section::Systems, system.key()),
    };
    let is_off = view.ship(ship).now.off.has(system);
    let states = [
        ("on", id!("scene-state-on")),
        ("off", id!("scene-state-off")),
    ];
    Part {
        section,
        markings: vec![either(Spot::Off(system), key, &name, is_off, states)],
        name,
        is_harmed: is_off,
    }
}

fn member(view: View, seat: Seat, is_in_scene: bool) -> Part<Spot> {
    let who = view.person(seat);
    let member = view.member(seat);
    let own = format!("{}{}", Marking::<Spot>::CREW, who.name);
    let key = |what: &str| format!("{own}.{what}");
    let mut markings = vec![
        Marking::number(
            Spot::Toughness(seat.person),
            &own,
            id!("scene-toughness"),
            member.toughness,
            who.toughness,
        ),
        count(
            Spot::PirateDice(seat.person),
            key("pirate-dice"),
            id!("ruling-marking-pirate-dice"),
            member.pirate_dice,
        ),
    ];
    if is_in_scene {
        let states = [
            ("free", id!("scene-state-free")),
            ("hindered", id!("scene-card-hindered")),
        ];
        markings.extend([
            count(
                Spot::Successes(seat.person),
                key("successes"),
                id!("scene-marking-successes"),
                member.hand.successes,
            ),
            count(
                Spot::Failures(seat.person),
                key("failures"),
                id!("scene-marking-failures"),
                member.hand.failures,
            ),
            either(
                Spot::Hindered(seat.person),
                key("hindrance"),
                id!("scene-marking-hindrance"),
                member.hindered > 0,
                states,
            ),
        ]);
    }
    Part {
        section: Section::Crew,
        name: person(&who.name),
        is_harmed: member.toughness < who.toughness,
        markings,
    }
}

impl<H: Host<Scene>> Fight<'_, H> {
    pub(super) fn mark(&mut self, ship: ShipId, spot: Spot, value: i32) -> Done<H> {
        let seat = |person| Seat { ship, person };
        match spot {
            Spot::Points => self.set_points(ship, value)?,
            Spot::Shield => self.ship(ship).condition.shield = value,
            Spot::Evades => self.ship(ship).now.evades = value,
            Spot::Boost => self.ship(ship).now.boost = value,
            Spot::Off(system) => self.switch(ship, system, value == 0),
            Spot::Glitch(place) if value == 0 => self.make_dormant(ship, place),
            Spot::Glitch(place) => self.activate(ship, place)?,
            Spot::Toughness(person) => self.set_toughness(seat(person), value),
            Spot::PirateDice(person) => self.member(seat(person)).pirate_dice = value as u8,
            Spot::Successes(person) => self.member(seat(person)).hand.successes = value as u8,
            Spot::Failures(person) => self.member(seat(person)).hand.failures = value as u8,
            Spot::Hindered(person) if value == 0 => self.member(seat(person)).hindered = 0,
            Spot::Hindered(person) => self.hinder(seat(person)),
        }
        Ok(())
    }
}
