//! What a captain makes of a scene, from the dice that are still to be spent (S-V6-33).

use super::{DOCK_PRICE, ESCAPE_PRICE, share};
use crate::engine::nerve::{Estimates, Outlook};
use crate::engine::{Outcome, ShipId, Tactic};
use crate::games::scene::View;
use crate::games::scene::design::{Seat, System};
use crate::games::scene::rules::SHIELD_FOR_A_SUCCESS;
use crate::games::spacepirates::Role;

/// In a fleet, a captain weighs only so many of the ships that mean to dock.
const MOST_BOARDERS: usize = 4;

pub struct Prospects<'a> {
    pub view: View<'a>,
    pub ship: ShipId,
}

impl Prospects<'_> {
    fn friends(&self) -> impl Iterator<Item = ShipId> + Clone {
        let Self { view, ship } = *self;
        view.progress()
            .fighting()
            .filter(move |&other| !view.setup.are_enemies(ship, other))
    }

    /// The DM of a gunner who can shoot, now or after a repair.
    fn dm(&self, gunner: Seat) -> Option<i32> {
        let mount = self.view.mount(gunner)?;
        (!self.view.is_held_off(gunner.ship, System::Weapon(mount)))
            .then(|| self.view.design(gunner.ship).weapons[mount].dm)
    }

    /// The damage that some ships' gunners can deal with so many dice each.
    fn firepower(&self, ships: impl Iterator<Item = ShipId>, dice: impl Fn(Seat) -> u8) -> i64 {
        let of_ship = |ship| {
            let shots = self
                .view
                .standing(ship)
                .map(|seat| i64::from(self.dm(seat).unwrap_or(0)) * i64::from(dice(seat)));
            let shots: i64 = shots.sum();
            if shots > 0 {
                shots + i64::from(self.view.ship(ship).now.boost)
            } else {
                0
            }
        };
        ships.map(of_ship).sum()
    }

    /// The shield that must be shot away, with what the engineers can still put back.
    fn shield(&self, ship: ShipId) -> i64 {
        let view = self.view;
        if view.is_off(ship, System::Shield) || view.ship(ship).now.docked_with.is_some() {
            return 0;
        }
        let engineers = view
            .standing(ship)
            .filter(|&seat| view.person(seat).role == Role::Engineer);
        let dice: i64 = engineers
            .map(|seat| i64::from(view.usable_successes(seat)))
            .sum();
        let room = i64::from(view.design(ship).shield) * i64::from(view.rounds_left());
        i64::from(view.ship(ship).condition.shield)
            + (i64::from(SHIELD_FOR_A_SUCCESS) * dice).min(room)
    }

    fn stamina(&self, ship: ShipId) -> i64 {
        self.shield(ship) + i64::from(self.view.points_left(ship))
    }

    fn toughness(&self, ship: ShipId) -> i64 {
        self.view
            .ship(ship)
            .crew
            .iter()
            .map(|member| i64::from(member.toughness))
            .sum()
    }

    /// Whether one ship's crew has the dice to take another, after docking with it if need be.
    fn can_take(&self, ship: ShipId, prize: ShipId) -> bool {
        let view = self.view;
        let successes = |seat| view.usable_successes(seat);
        let mut dice: i64 = view
            .standing(ship)
            .map(|seat| i64::from(successes(seat)))
            .sum();
        if view.docked_enemy(ship) != Some(prize) {
            let shield = self.shield(prize);
            if self.firepower([ship].into_iter(), successes) < shield {
                return false;
            }
            // The shield takes some of the dice, and the docking one more than its blow.
            let best = view
                .standing(ship)
                .filter_map(|seat| self.dm(seat))
                .max()
                .unwrap_or(1);
            dice -= 1 + (shield + i64::from(best) - 1) / i64::from(best);
        }
        dice >= self.toughness(prize)
    }

    /// Whether the attackers have the dice to put all the defenders out before the scene ends.
    fn can_put_out(
        &self,
        attackers: &(impl Iterator<Item = ShipId> + Clone),
        defenders: impl Iterator<Item = ShipId>,
    ) -> bool {
        let view = self.view;
        let is_boarder = |&ship: &ShipId| {
            view.tactic(ship) == Tactic::Board
                && view.usable_successes(view.pilot(ship)) >= DOCK_PRICE
        };
        let boarders: Vec<ShipId> = attackers
            .clone()
            .filter(is_boarder)
            .take(MOST_BOARDERS)
            .collect();
        let to_wreck = defenders.filter(|&defender| {
            let mut takers = view
                .docked_enemy(defender)
                .into_iter()
                .chain(boarders.iter().copied());
            !takers.any(|attacker| self.can_take(attacker, defender))
        });
        self.firepower(attackers.clone(), |seat| self.view.usable_successes(seat))
            >= to_wreck.map(|ship| self.stamina(ship)).sum()
    }

    fn is_in_danger(&self) -> bool {
        self.can_put_out(&self.view.enemies(self.ship), [self.ship].into_iter())
    }

    fn can_jump(&self) -> bool {
        let Self { view, ship } = *self;
        let pilot = view.pilot(ship);
        let turns = view.rounds_left() - u16::from(view.member(pilot).acted_in >= view.round());
        let (price, turns_needed) = if view.ship(ship).now.prepared_in.is_some() {
            (ESCAPE_PRICE - 1, 1)
        } else {
            (ESCAPE_PRICE, 2)
        };
        view.has_ftl(ship).is_ok()
            && view.ship(ship).now.docked_with.is_none()
            && view.usable_successes(pilot) >= price
            && turns >= turns_needed
    }
}

impl Estimates for Prospects<'_> {
    fn outlook(&self) -> Outlook {
        let enemies = self.view.enemies(self.ship);
        match (
            self.can_put_out(&self.friends(), enemies.clone()),
            self.can_put_out(&enemies, self.friends()),
        ) {
            (true, false) => Outlook::Winning,
            (false, true) => Outlook::Outmatched,
            (false, false) if self.view.ahead().0 == Outcome::Win(self.view.side(self.ship)) => {
                Outlook::Winning
            }
            (true, true) | (false, false) => Outlook::Open,
        }
    }

    fn has_lasting_damage(&self) -> bool {
        let ours = self.view.ship(self.ship);
        ours.condition.damage > ours.now.damage_before || ours.now.knockouts > 0
    }

    /// A crew that has spent its dice is not harmless: it has had its say.
    fn can_hurt(&self) -> bool {
        let Self { view, ship } = *self;
        view.docked_enemy(ship).is_some() || view.standing(ship).any(|seat| self.dm(seat).is_some())
    }

    fn can_move(&self) -> bool {
        let Self { view, ship } = *self;
        view.standing(ship)
            .any(|seat| view.person(seat).role == Role::Pilot)
            && !view.is_held_off(ship, System::Drive)
    }

    fn is_in_reach(&self) -> bool {
        self.is_in_danger()
    }

    /// A ship that can sit the scene out is not cornered.
    fn is_cornered(&self) -> bool {
        !self.can_jump() && self.is_in_danger()
    }

    fn would_next_volley_wreck(&self) -> bool {
        let Self { view, ship } = *self;
        let shield = if view.is_shield_active(ship) {
            view.ship(ship).condition.shield
        } else {
            0
        };
        self.firepower(view.enemies(ship), |seat| share(view, seat))
            >= i64::from(shield + view.points_left(ship))
    }

    fn is_crew_beaten(&self) -> bool {
        let crew = &self.view.design(self.ship).crew;
        2 * self.toughness(self.ship) <= crew.iter().map(|person| i64::from(person.toughness)).sum()
    }
}
