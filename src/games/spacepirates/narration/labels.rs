//! Posts and orders as a person is asked about them.

use super::hexes;
use crate::engine::{Label, PersonId, ShipId, Station, nerve};
use crate::games::spacepirates::View;
use crate::games::spacepirates::order::{Course, Job, Order, Post};
use crate::text::{Text, msg, person};

impl View<'_> {
    fn is_all_beyond(self, ship: ShipId, range: i32) -> bool {
        self.enemies(ship)
            .all(|enemy| self.distance(ship, enemy) > range)
    }

    /// Whether a gunner has no enemy in reach, but could have once the ship has flown.
    pub fn must_wait_for_pilot(self, ship: ShipId, gunner: PersonId) -> bool {
        let weapon = self.design(ship).crew[gunner].weapon;
        let range = weapon.map_or(1, |weapon| self.range(ship, weapon));
        let job = Job::Pilot;
        self.is_open(Post { ship, job })
            && self.is_all_beyond(ship, range)
            && !self.is_all_beyond(ship, range + self.speed(ship))
    }
}

pub fn station(view: View, Post { ship, job }: Post) -> Station {
    let design = view.design(ship);
    let at = |person, key: &str, title| Station {
        ship,
        person,
        key: key.into(),
        title,
        ..Station::default()
    };
    match job {
        Job::Pilot => Station {
            notes: vec![msg!(
                "spacepirates-post-fly-note",
                speed = view.speed(ship),
                hex = view.ship(ship).at
            )],
            leads: true,
            ..at(Some(design.pilot), "fly", msg!("spacepirates-post-fly"))
        },
        Job::Gunner(gunner) => {
            let weapon = design.crew[gunner].weapon;
            let range = weapon.map_or(1, |weapon| view.range(ship, weapon));
            let title = match weapon {
                Some(weapon) => msg!(
                    "spacepirates-post-gun",
                    weapon = &design.weapons[weapon],
                    range
                )
                .capitalised(),
                None => msg!("spacepirates-post-gun-unarmed"),
            };
            let must_wait = view.must_wait_for_pilot(ship, gunner);
            let optional = !must_wait && view.is_all_beyond(ship, range);
            let notes = Vec::from_iter(must_wait.then(|| msg!("spacepirates-post-gun-wait")));
            Station {
                optional,
                notes,
                ..at(Some(gunner), "gun", title)
            }
        }
        Job::Engineer(engineer) => at(Some(engineer), "work", msg!("spacepirates-post-work")),
        Job::Surrender => Station {
            optional: true,
            is_aside: true,
            ..at(
                view.first_aboard(ship, &[]),
                "colours",
                msg!("spacepirates-post-surrender"),
            )
        },
        Job::Hail(hail) => nerve::hail_station(view, hail, view.first_aboard(ship, &[])),
        Job::Functionality { location, need } => {
            let title = match location {
                Some(location) if view.ship(ship).damage[location] < need => {
                    msg!("spacepirates-post-shaken", location = location.label())
                }
                Some(location) => msg!(
                    "spacepirates-post-functionality",
                    location = location.label(),
                    need
                ),
                None => msg!("spacepirates-post-save", need),
            };
            let notes = vec![msg!("spacepirates-post-functionality-note")];
            Station {
                notes,
                recurs: true,
                ..at(view.ready_engineers(ship).next(), "functionality", title)
            }
        }
        Job::PirateDice {
            person,
            purpose,
            pool,
        } => Station {
            notes: vec![msg!(
                "spacepirates-post-pirate-dice-note",
                left = view.ship(ship).crew[person].pirate_dice
            )],
            ..at(
                Some(person),
                "pirate-dice",
                msg!(
                    "spacepirates-post-pirate-dice",
                    purpose = purpose.name,
                    pool
                ),
            )
        },
    }
}

pub fn label(view: View, Post { ship, job }: Post, order: Order) -> Label {
    match order {
        Order::Fly {
            course,
            prepare,
            flight,
        } => {
            let mut label = course_label(view, ship, course);
            if prepare {
                label.text = msg!("spacepirates-order-preparing", course = label.text);
            }
            if flight {
                label.text = msg!("spacepirates-order-in-flight", course = label.text);
            }
            label
        }
        Order::Jump { .. } => Label::new("jump", msg!("spacepirates-order-jump"))
            .noting(msg!("spacepirates-order-jump-note")),
        Order::Shoot(target) => {
            let Job::Gunner(gunner) = job else {
                return pass_label(job);
            };
            shot_label(view, ship, gunner, target)
        }
        Order::Board(target) => Label::new(
            aimed_key(view, "board", target),
            msg!("spacepirates-order-board", ship = view.name(target)),
        )
        .noting(msg!("spacepirates-order-board-note")),
        Order::Restart(location) => Label::new(
            format!("restart-{}", location.key()),
            msg!("spacepirates-order-restart", location = location.label()),
        )
        .noting(msg!(
            "spacepirates-order-restart-note",
            need = view.ship(ship).damage[location]
        )),
        Order::Kick(slot) => {
            let glitch = view.glitch(ship, slot).map_or(Text::Empty, Text::from);
            Label::new(
                format!("kick-{}", slot + 1),
                msg!("spacepirates-order-kick", glitch),
            )
            .noting(msg!("spacepirates-order-kick-note"))
        }
        Order::Roll(engineer) => {
            let is_best = view.ready_engineers(ship).next() == Some(engineer);
            let key = if is_best {
                "yes".into()
            } else {
                format!("yes-{}", engineer.index() + 1)
            };
            Label::new(
                key,
                msg!(
                    "spacepirates-order-roll",
                    person = person(view.setup.person(ship, engineer))
                ),
            )
        }
        Order::Spend(dice) => Label::new(
            format!("spend-{dice}"),
            msg!("spacepirates-order-spend", dice),
        ),
        Order::Nerve(call) if let Job::Hail(hail) = job => {
            nerve::label_answer(view, hail, Some(call))
        }
        Order::Nerve(call) => nerve::label(view, call),
        Order::Pass if let Job::Hail(hail) = job => nerve::label_answer(view, hail, None),
        Order::Pass => pass_label(job),
    }
}

fn aimed_key(view: View, verb: &str, target: ShipId) -> String {
    format!("{verb}-{}", view.setup.ship_key(target))
}

fn pass_label(job: Job) -> Label {
    let text = match job {
        Job::Gunner(_) => msg!("spacepirates-pass-gunner"),
        Job::Functionality { .. } => msg!("spacepirates-pass-functionality"),
        Job::PirateDice { .. } => msg!("spacepirates-pass-pirate-dice"),
        Job::Surrender => msg!("spacepirates-pass-surrender"),
        Job::Pilot | Job::Engineer(_) | Job::Hail(_) => msg!("spacepirates-pass"),
    };
    Label::new("pass", text)
}

fn shot_label(view: View, ship: ShipId, gunner: PersonId, target: ShipId) -> Label {
    let distance = view.distance(ship, target);
    let label = Label::new(
        aimed_key(view, "shoot", target),
        msg!("spacepirates-order-shoot", ship = view.name(target)),
    );
    match view.design(ship).crew[gunner]
        .weapon
        .filter(|&weapon| distance <= view.range(ship, weapon))
    {
        // Legal, but the action is lost (S-FIRE-2), so it is listed apart.
        None => Label {
            is_futile: true,
            ..label
        }
        .noting(msg!(
            "spacepirates-order-out-of-range",
            hexes = hexes(distance)
        ))
        .in_group(msg!("spacepirates-group-wasted")),
        Some(weapon) if view.is_long_range(ship, weapon, distance) => label.noting(msg!(
            "spacepirates-order-long-range",
            hexes = hexes(distance)
        )),
        Some(_) => label.noting(hexes(distance)),
    }
}

fn course_label(view: View, ship: ShipId, course: Course) -> Label {
    let to = view.destination(ship, course);
    let nearest = view
        .enemies(ship)
        .map(|enemy| (to.distance(view.ship(enemy).at), enemy))
        .min();
    let note = nearest.map_or(Text::Empty, |(distance, enemy)| {
        msg!(
            "spacepirates-order-course-note",
            hexes = hexes(distance),
            ship = view.name(enemy)
        )
    });
    match course {
        Course::Stay => Label::new("stay", msg!("spacepirates-order-stay")).noting(note),
        Course::Towards(other) => Label::new(
            aimed_key(view, "close", other),
            msg!("spacepirates-order-close", ship = view.name(other)),
        )
        .noting(note),
        Course::Away => Label::new("away", msg!("spacepirates-order-away")).noting(note),
        Course::Blind(count) => Label::new(
            format!("blind-{count}"),
            msg!("spacepirates-order-blind", hexes = hexes(count)),
        ),
        Course::To(hex) => {
            let label = Label::new(
                format!("to:{},{}", hex.0, hex.1),
                msg!("spacepirates-order-to", hex),
            );
            Label {
                hex: Some((hex.0, hex.1)),
                ..label
            }
            .noting(note)
            .in_group(msg!("spacepirates-group-hexes"))
        }
    }
}
