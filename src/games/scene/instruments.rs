//! The posts of a scene as instruments.

use super::design::{Seat, System};
use super::order::{Job, Order, Post, Spend};
use super::{Scene, View};
use crate::engine::instrument::{Instrument, Instruments, Listing, Prominence, Subject};
use crate::engine::schematic::{self, HullSection, Schematic};
use crate::engine::{Figure, ShipId};
use crate::games::spacepirates::instruments::glitch;
use crate::text::{Text, id};

impl Instruments for Scene {
    fn instrument(_: View, post: Post, _: bool) -> Instrument {
        match post.job {
            Job::Spend(_) => Instrument::Hand,
            Job::Surrender | Job::Hail(_) | Job::Weapon(_) | Job::PirateDice { .. } => {
                Instrument::List
            }
        }
    }

    fn listing(view: View, Post { ship, job }: Post, order: Order) -> Listing {
        match order {
            Order::Pass if let Job::Hail(hail) = job => Listing::of_answer(hail, None),
            Order::Nerve(call) if let Job::Hail(hail) = job => Listing::of_answer(hail, Some(call)),
            Order::Spend(spend) if let Job::Spend(person) = job => {
                spend_listing(view, Seat { ship, person }, spend)
            }
            // Passing keeps it too.
            Order::Weapon(mount)
                if let Job::Weapon(person) = job
                    && view.mount(Seat { ship, person }) == Some(mount) =>
            {
                Listing::of(Prominence::Seldom)
            }
            Order::Pass
            | Order::Nerve(_)
            | Order::Spend(_)
            | Order::PirateDice(_)
            | Order::Weapon(_) => Listing::default(),
        }
    }

    fn schematic(view: View, ship: ShipId) -> Schematic {
        let design = view.design(ship);
        let system = |system: System| {
            let (section, part) = match system {
                System::Shield => (HullSection::Fore, "shield-state".into()),
                System::Weapon(_) => (HullSection::Waist, system.key()),
                System::Drive | System::Ftl => (HullSection::Stern, system.key()),
            };
            let is_off = view.is_off(ship, system);
            let name = design.system_label(system).capitalised();
            schematic::System {
                power: (system == System::Shield).then(|| view.ship(ship).condition.shield),
                trouble: if is_off {
                    id!("scene-state-off").into()
                } else {
                    Text::Empty
                },
                part: Some(part),
                ..schematic::System::new(system.key(), name, section).lit_if(!is_off)
            }
        };
        let glitches = view
            .glitches(ship)
            .enumerate()
            .filter(|&(place, _)| view.slot(ship, place).is_active())
            .map(|(place, listed)| glitch(place, listed.into()));
        Schematic {
            systems: design.systems().map(system).chain(glitches).collect(),
            power: None,
        }
    }
}

fn spend_listing(view: View, by: Seat, spend: Spend) -> Listing {
    let with_all = |dice: u8| Listing::usual_if(dice == view.usable_successes(by));
    match spend {
        Spend::Fire(target, dice) => with_all(dice).about(Subject::Ship(target)),
        Spend::Evade(dice) | Spend::Boost(dice) => with_all(dice),
        Spend::Restore(_) | Spend::Jump => Listing::of(Prominence::Usual),
        Spend::Dock(target) => Listing::of(Prominence::Usual).about(Subject::Ship(target)),
        Spend::Board(ship, person) => {
            let left = view.member(Seat { ship, person }).toughness - 1;
            let figure = Figure::certain("toughness", id!("scene-figure-toughness"), left.max(0));
            Listing {
                figures: vec![figure.using_enemy_numbers()],
                ..Listing::of(Prominence::Usual).about(Subject::Ship(ship))
            }
        }
        // With no shield in the way, a plain shot does the same for half the price.
        Spend::Pierce(target)
            if !view.is_shield_active(target)
                || view.weapon(by).is_some_and(|weapon| weapon.pierces) =>
        {
            Listing::of(Prominence::Seldom).about(Subject::Ship(target))
        }
        Spend::Pierce(target) | Spend::Disable(target, _) | Spend::Withdraw(target) => {
            Listing::default().about(Subject::Ship(target))
        }
        // One failure buys off a hindrance (S-V6-15).
        Spend::Mishap(1) if view.member(by).hindered > 0 => Listing::of(Prominence::Usual),
        // Each glitch has a row of its own, so kicks must not come before the shield.
        Spend::Kick(_)
        | Spend::Recharge(_)
        | Spend::Overheat
        | Spend::Prepare
        | Spend::Mishap(_) => Listing::default(),
        Spend::Narrate(_) => Listing::of(Prominence::Seldom),
    }
}
