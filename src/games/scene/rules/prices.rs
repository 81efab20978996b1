//! What a spend costs, and when it is refused (S-V6-4, S-V6-15, S-V6-18, S-V6-19).

use crate::engine::{Hand, ShipId, Verdict, barred_unless, nerve, possible_if};
use crate::games::scene::View;
use crate::games::scene::design::{Seat, System};
use crate::games::scene::order::{Job, Order, Post, Spend};
use crate::text::id;

impl View<'_> {
    /// The successes that someone has for a spend, once a hindrance is paid for.
    pub fn usable_successes(self, by: Seat) -> u8 {
        self.hand(by)
            .successes
            .saturating_sub((self.member(by).hindered > 0).into())
    }

    /// S-V6-15: someone who is hindered pays one more success, unless they spend a failure.
    pub fn cost(self, by: Seat, spend: Spend) -> Hand {
        let price = spend.price();
        let extra = self.member(by).hindered > 0 && price.failures == 0;
        Hand {
            successes: price.successes.saturating_add(extra.into()),
            ..price
        }
    }

    pub fn docked_enemy(self, ship: ShipId) -> Option<ShipId> {
        self.ship(ship)
            .now
            .docked_with
            .filter(|&other| self.setup.are_enemies(ship, other))
    }

    pub fn verdict(self, Post { ship, job }: Post, order: Order) -> Verdict {
        let is_open = || {
            possible_if(
                self.open_posts(ship).any(|open| open.job == job),
                id!("scene-refused-not-their-turn"),
            )
        };
        match (job, order) {
            (_, Order::Pass) => Ok(()),
            (Job::Spend(person), Order::Spend(spend)) => {
                is_open().and_then(|()| self.may_spend(Seat { ship, person }, spend))
            }
            (Job::Surrender, Order::Nerve(call)) => {
                is_open().and_then(|()| nerve::check(self, ship, call))
            }
            (Job::Hail(_), Order::Nerve(call)) => nerve::check_answer(call),
            (Job::PirateDice { person, .. }, Order::PirateDice(dice)) => possible_if(
                (1..=self.member(Seat { ship, person }).pirate_dice).contains(&dice),
                id!("spacepirates-refused-pirate-dice"),
            ),
            (Job::Weapon(person), Order::Weapon(mount)) => possible_if(
                self.weapons_to_man(Seat { ship, person })
                    .any(|free| free == mount),
                id!("scene-refused-not-spare"),
            ),
            (
                Job::Spend(_)
                | Job::Surrender
                | Job::Hail(_)
                | Job::Weapon(_)
                | Job::PirateDice { .. },
                Order::Spend(_) | Order::Nerve(_) | Order::PirateDice(_) | Order::Weapon(_),
            ) => possible_if(false, id!("spacepirates-refused-other-post")),
        }
    }

    /// Whether someone could make a spend now, if it were their turn.
    pub fn may_spend(self, by: Seat, spend: Spend) -> Verdict {
        possible_if(
            spend.role().is_none_or(|role| role == self.person(by).role),
            id!("spacepirates-refused-other-post"),
        )?;
        let hand = self.hand(by);
        let cost = self.cost(by, spend);
        possible_if(!spend.price().is_empty(), id!("scene-refused-no-dice"))?;
        possible_if(
            cost.successes <= hand.successes,
            id!("scene-refused-successes"),
        )?;
        possible_if(
            cost.failures <= hand.failures,
            id!("scene-refused-failures"),
        )?;
        self.meets_conditions(by, spend)
    }

    fn meets_conditions(self, by: Seat, spend: Spend) -> Verdict {
        let ship = by.ship;
        let design = self.design(ship);
        let ours = self.ship(ship);
        match spend {
            Spend::Fire(target, _) | Spend::Pierce(target) => self.may_shoot(by, target),
            Spend::Disable(target, system) => {
                let is_on =
                    self.design(target).has(system) && !self.ship(target).now.off.has(system);
                possible_if(is_on, id!("scene-refused-off-already"))?;
                self.may_shoot(by, target)?;
                self.is_exposed(target)
            }
            Spend::Overheat => possible_if(
                self.weapon(by).is_some(),
                id!("spacepirates-refused-no-weapon"),
            ),
            Spend::Evade(_) => self.has_drive(ship),
            Spend::Withdraw(target) => {
                self.is_target(ship, target)?;
                self.has_drive(ship)?;
                self.is_undocked(ship)
            }
            Spend::Dock(target) => {
                self.is_target(ship, target)?;
                let are_free =
                    ours.now.docked_with.is_none() && self.ship(target).now.docked_with.is_none();
                possible_if(are_free, id!("scene-refused-docked-already"))?;
                self.has_drive(ship)?;
                self.is_exposed(target)
            }
            Spend::Board(other, person) => {
                possible_if(
                    self.docked_enemy(ship) == Some(other),
                    id!("scene-refused-not-docked"),
                )?;
                possible_if(
                    self.standing(other).any(|seat| seat.person == person),
                    id!("scene-refused-out-already"),
                )
            }
            Spend::Prepare => {
                possible_if(
                    ours.now.prepared_in.is_none(),
                    id!("scene-refused-prepared-already"),
                )?;
                self.has_ftl(ship)
            }
            Spend::Jump => {
                self.has_ftl(ship)?;
                let is_ready = ours
                    .now
                    .prepared_in
                    .is_some_and(|round| round < self.round());
                barred_unless(is_ready, "S-V6-4", id!("scene-refused-unprepared"))?;
                self.is_undocked(ship)
            }
            Spend::Recharge(_) => {
                possible_if(design.shield > 0, id!("scene-refused-no-shield"))?;
                barred_unless(
                    !self.is_off(ship, System::Shield),
                    "S-V6-18",
                    id!("scene-refused-shield-off"),
                )?;
                let is_gone =
                    ours.condition.shield == 0 && self.setup.options.house.collapse_is_final;
                barred_unless(!is_gone, "S-V6-4", id!("scene-refused-collapsed"))
            }
            Spend::Restore(system) => {
                possible_if(
                    !self.is_held_off(ship, system),
                    id!("scene-refused-held-off"),
                )?;
                possible_if(ours.now.off.has(system), id!("scene-refused-on-already"))
            }
            Spend::Kick(place) => self.may_kick(by, place),
            Spend::Boost(_) | Spend::Mishap(_) | Spend::Narrate(_) => Ok(()),
        }
    }

    fn is_target(self, ship: ShipId, target: ShipId) -> Verdict {
        possible_if(
            self.progress().is_fighting(target) && self.setup.are_enemies(ship, target),
            id!("spacepirates-refused-no-enemy"),
        )
    }

    fn is_exposed(self, target: ShipId) -> Verdict {
        barred_unless(
            !self.is_shield_active(target),
            "S-V6-4",
            id!("scene-refused-shield-active"),
        )
    }

    fn may_shoot(self, by: Seat, target: ShipId) -> Verdict {
        self.is_target(by.ship, target)?;
        let mount = self.mount(by);
        possible_if(mount.is_some(), id!("spacepirates-refused-no-weapon"))?;
        let is_on = mount.is_some_and(|mount| !self.is_off(by.ship, System::Weapon(mount)));
        barred_unless(is_on, "S-V6-18", id!("scene-refused-weapon-off"))?;
        barred_unless(
            self.member(by).overheated == 0,
            "S-V6-4",
            id!("scene-refused-overheated"),
        )
    }

    fn is_undocked(self, ship: ShipId) -> Verdict {
        barred_unless(
            self.ship(ship).now.docked_with.is_none(),
            "S-V6-4",
            id!("scene-refused-docked"),
        )
    }

    fn has_drive(self, ship: ShipId) -> Verdict {
        barred_unless(
            !self.is_off(ship, System::Drive),
            "S-V6-18",
            id!("scene-refused-drive-off"),
        )
    }

    pub fn has_ftl(self, ship: ShipId) -> Verdict {
        possible_if(
            self.design(ship).ftl > 0,
            id!("spacepirates-refused-no-ftl"),
        )?;
        possible_if(
            !self.is_off(ship, System::Ftl),
            id!("scene-refused-ftl-off"),
        )
    }
}
