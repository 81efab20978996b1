//! Posts and orders as a person is asked about them.

use crate::engine::{Label, ShipId, Station};
use crate::input::{capitalise, counted, slug};
use crate::spacepirates::Seen;
use crate::spacepirates::order::{Course, Job, Order, Post};

pub fn station(seen: Seen, Post { ship, job }: Post) -> Station {
    let design = seen.design(ship);
    let at = |person, key: &str, title: String| Station { ship, person, key: key.into(), title, ..Station::default() };
    match job {
        Job::Pilot => {
            let notes = vec![format!(
                "Speed {}, at {}. Gunners may shoot before or after the move.",
                seen.speed(ship),
                seen.ship(ship).at
            )];
            Station { notes, leads: true, ..at(Some(design.pilot), "fly", "Fly".into()) }
        }
        Job::Gunner(gunner) => {
            let weapon = design.crew[gunner].weapon.map(|weapon| {
                format!("{}, Range {}", capitalise(&design.weapons[weapon].name), seen.range(ship, weapon))
            });
            let range = design.crew[gunner].weapon.map_or(1, |weapon| seen.range(ship, weapon));
            let can_close = if seen.is_open(Post { ship, job: Job::Pilot }) { seen.speed(ship) } else { 0 };
            let optional = seen.enemies(ship).all(|enemy| seen.distance(ship, enemy) > range + can_close);
            let must_wait = !optional && seen.enemies(ship).all(|enemy| seen.distance(ship, enemy) > range);
            let notes = must_wait
                .then(|| "Nothing is in range yet. Wait for the pilot to fly closer.".into())
                .into_iter()
                .collect();
            Station {
                optional,
                notes,
                ..at(Some(gunner), "gun", weapon.unwrap_or_else(|| "No weapon: boarding only".into()))
            }
        }
        Job::Engineer(engineer) => at(Some(engineer), "work", "Restart or kick".into()),
        Job::Colours => Station { optional: true, ..at(Some(design.captain), "colours", "Surrender".into()) },
        Job::Functionality { location, need } => {
            let title = location.map_or(format!("A hit for {need}"), |location| {
                format!("{} is hit, and has {need} damage", location.name())
            });
            let notes = vec!["An engineer rolls once a round, and one who has rolled cannot restart or kick.".into()];
            Station { notes, recurs: true, ..at(seen.ready_engineers(ship).next(), "functionality", title) }
        }
        Job::PirateDice { person, purpose, pool } => {
            let notes = vec![format!("{} left.", seen.ship(ship).crew[person].pirate_dice)];
            Station {
                notes,
                ..at(Some(person), "pirate-dice", format!("Pirate dice for this {} of {pool} dice?", purpose.name))
            }
        }
    }
}

pub fn label(seen: Seen, Post { ship, job }: Post, order: Order) -> Label {
    let at = |verb: &str, other: ShipId| {
        Label::new(
            format!("{verb}-{}", seen.setup.ship_key(other)),
            format!("{} {}", capitalise(verb), seen.name(other)),
        )
    };
    match (job, order) {
        (_, Order::Fly { course, prepare, flight }) => {
            let mut label = course_label(seen, ship, course);
            label.text += if prepare { ", and prepare to jump" } else { "" };
            label.text += if flight { ", in flight" } else { "" };
            label
        }
        (_, Order::Jump { .. }) => Label::new("jump", "Jump").noting("no move this turn; a glitch check comes first"),
        (Job::Gunner(gunner), Order::Shoot(target)) => {
            let distance = seen.distance(ship, target);
            let label = |reach| at("shoot", target).noting(format!("{}{reach}", counted(distance, "hex")));
            match seen.design(ship).crew[gunner].weapon.filter(|&weapon| distance <= seen.range(ship, weapon)) {
                // Legal, but the action is lost (S-FIRE-2), so it is kept from under the thumb.
                None => Label { is_futile: true, ..label(", out of range").in_group("Waste the shot") },
                Some(weapon) if seen.is_long_range(ship, weapon, distance) => label(", long range"),
                Some(_) => label(""),
            }
        }
        (_, Order::Board(target)) => at("board", target).noting("the weapon is left unmanned"),
        (_, Order::Restart(location)) => {
            let label =
                Label::new(format!("restart-{}", slug(location.name())), format!("Restart {}", location.name()));
            label.noting(format!("needs {}", seen.ship(ship).damage[location as usize]))
        }
        (_, Order::Kick(slot)) => {
            let name = seen.glitch(ship, slot).map_or("", |glitch| &glitch.name);
            Label::new(format!("kick-{}", slot + 1), format!("Kick: {name}")).noting("one try for each engineer")
        }
        (_, Order::Roll(engineer)) => {
            let key = if seen.ready_engineers(ship).next() == Some(engineer) {
                "yes".into()
            } else {
                format!("yes-{}", engineer + 1)
            };
            Label::new(key, format!("{} rolls", seen.setup.person(ship, engineer)))
        }
        (_, Order::Spend(dice)) => Label::new(format!("spend-{dice}"), format!("Spend {dice}")),
        (_, Order::Surrender) => Label::new("surrender", "Surrender the ship"),
        (Job::Gunner(_), _) => Label::new("pass", "Hold fire"),
        (Job::Functionality { .. }, _) => Label::new("pass", "Let it fail"),
        (Job::PirateDice { .. }, _) => Label::new("pass", "Keep them"),
        (Job::Colours, _) => Label::new("pass", "Fight on"),
        _ => Label::new("pass", "Do nothing"),
    }
}

fn course_label(seen: Seen, ship: ShipId, course: Course) -> Label {
    let to = seen.destination(ship, course);
    let nearest = seen.enemies(ship).map(|enemy| (to.distance(seen.ship(enemy).at), enemy)).min();
    let note = nearest
        .map_or(String::new(), |(distance, enemy)| format!("{} from {}", counted(distance, "hex"), seen.name(enemy)));
    match course {
        Course::Stay => Label::new("stay", "Stay").noting(note),
        Course::Towards(other) => {
            Label::new(format!("close-{}", seen.setup.ship_key(other)), format!("Close on {}", seen.name(other)))
                .noting(note)
        }
        Course::Away => Label::new("away", "Pull away").noting(note),
        Course::Blind(hexes) => Label::new(format!("blind-{hexes}"), format!("Fly {} blind", counted(hexes, "hex"))),
        Course::To(hex) => Label {
            hex: Some((hex.0, hex.1)),
            ..Label::new(format!("to:{},{}", hex.0, hex.1), format!("Fly to {hex}"))
                .noting(note)
                .in_group("Fly to a hex")
        },
    }
}
