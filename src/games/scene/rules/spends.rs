//! What each spend does (S-V6-4), and the systems, hindrances and boarding that they act on.

use super::{Done, Fight};
use crate::engine::{Fate, Host, ShipId};
use crate::games::scene::design::{Seat, System};
use crate::games::scene::event::Event;
use crate::games::scene::order::Spend;
use crate::games::scene::{Scene, View};
use crate::games::spacepirates::Role;

/// S-V6-4.
pub const SHIELD_FOR_A_SUCCESS: i32 = 2;

impl View<'_> {
    pub fn is_off(self, ship: ShipId, system: System) -> bool {
        self.ship(ship).now.off.has(system) || self.is_held_off(ship, system)
    }

    /// Of those who are standing, the one with least Toughness, or the first listed of them (S-V6-5).
    pub fn weakest(self, ship: ShipId) -> Option<Seat> {
        self.standing(ship)
            .min_by_key(|&seat| self.member(seat).toughness)
    }

    /// What a recharge adds to the shield.
    pub fn recharge(self, ship: ShipId, dice: u8) -> i32 {
        (SHIELD_FOR_A_SUCCESS * i32::from(dice))
            .min(self.design(ship).shield - self.ship(ship).condition.shield)
    }

    /// The fewest successes that fill the shield.
    pub fn dice_to_fill(self, ship: ShipId) -> i32 {
        (self.design(ship).shield - self.ship(ship).condition.shield + SHIELD_FOR_A_SUCCESS - 1)
            / SHIELD_FOR_A_SUCCESS
    }
}

impl<H: Host<Scene>> Fight<'_, H> {
    /// Pays for a spend and carries it out.
    pub(super) fn spend(&mut self, by: Seat, spend: Spend) -> Done<H> {
        let ship = by.ship;
        let paid = self.view().cost(by, spend);
        let member = self.member(by);
        member.hand.successes -= paid.successes;
        member.hand.failures -= paid.failures;
        member.hindered = 0;
        let turn = &mut self.state.turn;
        turn.spends += 1;
        turn.has_done_more_than_board |= !matches!(spend, Spend::Board(..));
        turn.has_spent_failures |= paid.failures > 0;
        let glitch = if let Spend::Kick(place) = spend {
            Some(self.view().listed(ship, place))
        } else {
            None
        };
        let points = if let Spend::Recharge(dice) = spend {
            self.view().recharge(ship, dice)
        } else {
            0
        };
        let weapon = self.view().mount(by);
        self.report(Event::Spent {
            by,
            spend,
            paid,
            weapon,
            glitch,
            points,
        });
        match spend {
            Spend::Fire(target, dice) => self.shoot(by, target, dice, false)?,
            Spend::Pierce(target) => self.shoot(by, target, 1, true)?,
            Spend::Disable(target, system) => {
                self.report(Event::SystemOff {
                    ship: target,
                    system,
                });
                self.switch(target, system, false);
            }
            Spend::Overheat => self.member(by).overheated = 2,
            Spend::Evade(dice) => self.ship(ship).now.evades += i32::from(dice),
            Spend::Withdraw(target) => self.hinder_crew(target, Some(Role::Gunner)),
            Spend::Dock(target) => {
                self.dock(ship, target);
                match self.view().weakest(target) {
                    Some(opponent) => self.wound(opponent),
                    None => self.put_out(target, Fate::Captured),
                }
            }
            Spend::Board(other, person) => self.wound(Seat {
                ship: other,
                person,
            }),
            Spend::Prepare => self.ship(ship).now.prepared_in = Some(self.round()),
            Spend::Jump => self.jump(ship)?,
            Spend::Recharge(_) => self.ship(ship).condition.shield += points,
            Spend::Boost(dice) => self.ship(ship).now.boost += i32::from(dice),
            Spend::Restore(system) => self.switch(ship, system, true),
            Spend::Kick(place) => self.make_dormant(ship, place),
            Spend::Mishap(_) | Spend::Narrate(_) => {}
        }
        Ok(())
    }

    fn jump(&mut self, ship: ShipId) -> Done<H> {
        self.glitch_check(ship)?;
        if !self.state.progress.is_fighting(ship) {
            return Ok(());
        }
        if self.view().is_off(ship, System::Ftl) {
            self.report(Event::JumpFailed(ship));
        } else {
            self.ship(ship).now.prepared_in = None;
            self.put_out(ship, Fate::Escaped);
        }
        Ok(())
    }

    pub fn switch(&mut self, ship: ShipId, system: System, is_on: bool) {
        self.ship(ship).now.off.set(system, !is_on);
        self.check_preparation(ship);
    }

    pub(super) fn check_preparation(&mut self, ship: ShipId) {
        if self.view().is_off(ship, System::Ftl) && self.ship(ship).now.prepared_in.take().is_some()
        {
            self.report(Event::PreparationLost(ship));
        }
    }

    /// S-V6-16. A turn in which nothing has been spent yet counts as their next one.
    pub fn hinder(&mut self, who: Seat) {
        let is_acting = self.view().actor() == Some(who) && self.state.turn.spends > 0;
        self.member(who).hindered = 1 + u8::from(is_acting);
    }

    /// Everyone aboard, or everyone at one post.
    pub fn hinder_crew(&mut self, ship: ShipId, role: Option<Role>) {
        for seat in self.view().seats(ship) {
            if role.is_none_or(|role| self.view().person(seat).role == role) {
                self.hinder(seat);
            }
        }
    }

    pub fn dock(&mut self, ship: ShipId, other: ShipId) {
        self.undock(ship);
        self.undock(other);
        self.ship(ship).now.docked_with = Some(other);
        self.ship(other).now.docked_with = Some(ship);
    }

    pub fn undock(&mut self, ship: ShipId) {
        if let Some(other) = self.ship(ship).now.docked_with.take() {
            self.ship(other).now.docked_with = None;
        }
    }

    fn wound(&mut self, who: Seat) {
        let toughness = self.member(who).toughness - 1;
        self.report(Event::Wounded { who, toughness });
        self.set_toughness(who, toughness);
    }

    /// With nobody left standing, the ship is captured.
    pub fn set_toughness(&mut self, who: Seat, toughness: i32) {
        let was_standing = self.view().is_standing(who);
        self.member(who).toughness = toughness;
        if was_standing && toughness == 0 {
            self.ship(who.ship).now.knockouts += 1;
            if self.state.progress.is_fighting(who.ship)
                && self.view().standing(who.ship).next().is_none()
            {
                self.put_out(who.ship, Fate::Captured);
            }
        } else if !was_standing {
            // Their turn may have been passed over.
            self.state.turn.place = 0;
        }
    }
}
