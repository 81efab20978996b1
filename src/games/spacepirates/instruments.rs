//! The posts of a battle on hexes as instruments.

use super::both_editions::rulings::glitch_key;
use super::design::Location;
use super::glitch::SLOTS;
use super::order::{Course, Job, Order, Post};
use super::{SpacePirates, View};
use crate::engine::instrument::{Instrument, Instruments, Listing, Prominence, Subject};
use crate::engine::schematic::{HullSection, Schematic, System};
use crate::engine::{Narration, ShipId, Tactic};
use crate::text::{Text, id, msg};

impl Instruments for SpacePirates {
    fn instrument(view: View, post: Post, _: bool) -> Instrument {
        match post.job {
            Job::Pilot => Instrument::Map,
            Job::Gunner(gunner) => Instrument::Guns {
                ammunition: Vec::new(),
                is_early: view.must_wait_for_pilot(post.ship, gunner),
            },
            Job::Engineer(_) => Instrument::Engineering(Self::schematic(view, post.ship)),
            Job::Surrender | Job::Hail(_) | Job::Functionality { .. } | Job::PirateDice { .. } => {
                Instrument::List
            }
        }
    }

    fn listing(view: View, post: Post, order: Order) -> Listing {
        let usual = Listing::of(Prominence::Usual);
        let is_fleeing = view.tactic(post.ship) == Tactic::Flee;
        match order {
            Order::Pass if let Job::Hail(hail) = post.job => Listing::of_answer(hail, None),
            Order::Nerve(call) if let Job::Hail(hail) = post.job => {
                Listing::of_answer(hail, Some(call))
            }
            Order::Fly {
                course: Course::Towards(other),
                ..
            } => Listing::usual_if(!is_fleeing).about(Subject::Ship(other)),
            Order::Fly { course, .. } => Listing::usual_if(is_fleeing && course == Course::Away),
            Order::Shoot(target) if Self::label(view, post, order).is_futile => {
                Listing::of(Prominence::Seldom).about(Subject::Ship(target))
            }
            Order::Shoot(target) => usual
                .about(Subject::Ship(target))
                .named(Text::verbatim(view.name(target))),
            Order::Board(target) => Listing::default().about(Subject::Ship(target)),
            Order::Restart(location) => usual.about(Subject::System(location.key().into())),
            Order::Kick(slot) => usual
                .about(Subject::System(glitch_key(slot)))
                .given_by(id!("station-kick")),
            Order::Roll(_) | Order::Jump { .. } => usual,
            Order::Pass | Order::Nerve(_) | Order::Spend(_) => Listing::default(),
        }
    }

    fn schematic(view: View, ship: ShipId) -> Schematic {
        let (design, ours) = (view.design(ship), view.ship(ship));
        let shield = (design.shield > 0).then(|| System {
            part: Some("structure".into()),
            ..System::new("shield", id!("spacepirates-shield"), HullSection::Nose)
                .lit_if(ours.shield > 0 && !ours.now.flickering)
                .rated(ours.shield)
        });
        let places = [
            (Location::LifeSupport, HullSection::Fore),
            (Location::Weapons, HullSection::Waist),
            (Location::Hull, HullSection::Waist),
            (Location::Ftl, HullSection::Stern),
            (Location::Drive, HullSection::Stern),
        ];
        let locations = places.map(|(location, section)| {
            let (damage, is_down) = (ours.damage[location], ours.is_down(location));
            System {
                damage,
                trouble: if is_down {
                    msg!("station-down", effect = location.when_down())
                } else if damage > 0 {
                    msg!("station-damage", damage)
                } else {
                    Text::Empty
                },
                part: Some(format!("{}-state", location.key())),
                ..System::new(location.key(), location.label(), section).lit_if(!is_down)
            }
        });
        let glitches = (0..SLOTS)
            .filter(|&slot| ours.slots[slot].active)
            .map(|slot| {
                let name = view.glitch(ship, slot).map_or(Text::Empty, Text::from);
                glitch(slot, name)
            });
        Schematic {
            systems: shield
                .into_iter()
                .chain(locations)
                .chain(glitches)
                .collect(),
            power: None,
        }
    }
}

/// An active glitch of either edition, on a schematic.
pub fn glitch(slot: usize, name: Text) -> System {
    let label = msg!("station-glitch", slot = slot + 1);
    System {
        trouble: name,
        part: Some(glitch_key(slot)),
        ..System::new(glitch_key(slot), label, HullSection::Aft)
    }
}
