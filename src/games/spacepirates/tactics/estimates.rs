//! What a scripted captain makes of the battle, for its morale (E-MOR-1 to E-MOR-7).

use super::Captain;
use crate::engine::nerve::{Estimates, Force, Outlook};
use crate::engine::{Fate, PersonId, Rules, ShipId, Sum, Tactic};
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::odds::rounded::pass_chance;
use crate::games::spacepirates::rules::JUMP_NEEDS;
use crate::games::spacepirates::{SpacePirates, View, purpose};

/// Help that is more rounds off than this would come too late.
const HELP_WITHIN: u16 = 3;
/// The rounds that a kick is expected to take.
const KICK_ROUNDS: f32 = 2.0;
/// A volley is feared for this many times its mean.
const BAD_VOLLEY: f32 = 1.2;

impl View<'_> {
    /// Mean damage a round from close by, over the rounds to come.
    fn lasting_fire(self, ship: ShipId, target: ShipId) -> f32 {
        if self.are_weapons_lost(ship) {
            return 0.0;
        }
        let design = self.design(ship);
        let defence = self.fresh_defence(target);
        let shot = |&gunner: &PersonId| {
            let weapon = design.crew[gunner].weapon.filter(|&weapon| {
                self.is_aboard(ship, gunner) && self.ship(ship).faulty_weapon != Some(weapon)
            })?;
            let pool = self.shot_pool::<Sum>(ship, gunner, weapon, 1).size();
            Some(
                self.rounded_shot(ship, weapon, pool, target, defence)
                    .damage,
            )
        };
        let in_action = if self.ship(ship).effects.has(Effect::Reboot) {
            1.0 / 3.0
        } else {
            1.0
        };
        design.gunners.iter().filter_map(shot).sum::<f32>()
            * in_action
            * self.working_chance(ship, Location::Weapons).sqrt()
    }

    /// How near an enemy can get in its next turn.
    fn nearest_approach(self, enemy: ShipId, ship: ShipId) -> i32 {
        let speed = match self.tactic(enemy) {
            Tactic::Stand | Tactic::Flee => 0,
            Tactic::Fight | Tactic::Board | Tactic::Ace => self.speed(enemy),
        };
        (self.distance(enemy, ship) - speed).max(1)
    }
}

impl Captain<'_> {
    /// The mean damage of the next round's shots at this ship, where each enemy has all of its side to choose from.
    fn incoming(self) -> f32 {
        let Self { view, ship, .. } = self;
        let volley = |enemy| {
            let distance = view.nearest_approach(enemy, ship);
            let fire = view.firepower(enemy, ship, distance);
            if fire == 0.0 {
                0.0
            } else {
                fire / (view.enemies(enemy).count() as f32).sqrt()
            }
        };
        view.enemies(ship).map(volley).sum()
    }

    /// The enemy's volleys that it must expect before it jumps, if it can. A pilot who mostly succeeds counts on the first try.
    fn rounds_to_jump(self) -> Option<f32> {
        let Self { view, ship, .. } = self;
        let effects = view.ship(ship).effects;
        let chance = pass_chance(
            view.flying_pool::<Sum>(purpose::JUMP, ship).size(),
            JUMP_NEEDS,
        );
        let barring = [Effect::NoJump, Effect::Jam];
        if view.design(ship).ftl == 0
            || chance == 0.0
            || view.is_lost(ship, Location::Ftl)
            || barring
                .iter()
                .any(|&effect| view.is_stuck_with(ship, effect))
        {
            return None;
        }
        let restart = if view.ship(ship).is_down(Location::Ftl) {
            1.0 / view.working_chance(ship, Location::Ftl)
        } else {
            0.0
        };
        let kick = if barring.iter().any(|&effect| effects.has(effect)) {
            KICK_ROUNDS
        } else {
            0.0
        };
        let preparation = 1.0 + f32::from(effects.has(Effect::Slug));
        let first = (preparation - f32::from(view.ship(ship).prepared)).max(0.0);
        let failures = if chance >= 0.5 {
            0.0
        } else {
            1.0 / chance - 1.0
        };
        Some(restart + kick + first + (preparation + 1.0) * failures)
    }

    /// Whether an enemy that is no slower, and has the longer guns, can keep out of its reach for good.
    fn is_outranged_by(self, enemy: ShipId) -> bool {
        let Self { view, ship, .. } = self;
        let longest = |ship| {
            let design = view.design(ship);
            let manned = design
                .gunners
                .iter()
                .filter(|&&gunner| view.is_aboard(ship, gunner));
            let range = |weapon| {
                if view.is_stuck_with(ship, Effect::Short) {
                    view.range(ship, weapon)
                } else {
                    design.weapons[weapon].range
                }
            };
            manned
                .filter_map(|&gunner| design.crew[gunner].weapon)
                .map(range)
                .max()
                .unwrap_or(1)
        };
        let is_slowed = [Effect::Slug, Effect::Blind]
            .into_iter()
            .any(|effect| view.is_stuck_with(ship, effect));
        let speed = if is_slowed || !view.can_ever_move(ship) {
            view.speed(ship)
        } else {
            view.design(ship).speed
        };
        let reach = longest(ship) + speed;
        matches!(view.tactic(enemy), Tactic::Fight | Tactic::Ace)
            && view.speed(enemy) >= speed
            && view.distance(ship, enemy) > reach
            && view.firepower(
                enemy,
                ship,
                (longest(ship) + 1).max(reach + 1 - view.speed(enemy)),
            ) > 0.0
    }

    fn can_outrun(self) -> bool {
        let Self { view, ship, .. } = self;
        let is_left_behind = |enemy| {
            matches!(view.tactic(enemy), Tactic::Stand | Tactic::Flee)
                || !view.can_ever_move(enemy)
                || view.design(enemy).speed < view.speed(ship)
        };
        view.speed(ship) > 0 && view.enemies(ship).all(is_left_behind)
    }
}

impl Estimates for Captain<'_> {
    fn outlook(&self) -> Outlook {
        let Self { view, ship, .. } = *self;
        let Some(foe) = self.foe() else {
            return Outlook::Winning;
        };
        let is_coming = |other: ShipId| {
            view.progress().fates[other] == Fate::Absent
                && view.setup.ships[other]
                    .arrives
                    .is_some_and(|round| round <= view.round() + HELP_WITHIN)
        };
        let ours = view.setup.ships.indices().filter(|&other| {
            view.side(other) == view.side(ship)
                && (view.progress().is_fighting(other) || is_coming(other))
        });
        let joined = |force: Force, (one, target): (ShipId, ShipId)| Force {
            fire: force.fire + view.lasting_fire(one, target),
            stamina: force.stamina + view.damage_to_put_out(one).max(1) as f32,
        };
        Outlook::of(
            ours.map(|friend| (friend, foe))
                .fold(Force::default(), joined),
            view.enemies(ship)
                .map(|enemy| (enemy, ship))
                .fold(Force::default(), joined),
        )
    }

    fn has_lasting_damage(&self) -> bool {
        self.view.ship(self.ship).total_damage() > self.view.design(self.ship).start.total_damage()
    }

    fn can_hurt(&self) -> bool {
        let Self { view, ship, .. } = *self;
        view.enemies(ship).any(|enemy| {
            (view.lasting_fire(ship, enemy) > 0.0 && !self.is_outranged_by(enemy))
                || view.ship(enemy).boarders > 0
        }) || self.hopes_to_board_any()
    }

    fn can_move(&self) -> bool {
        self.view.can_ever_move(self.ship)
    }

    fn is_in_reach(&self) -> bool {
        let Self { view, ship, .. } = *self;
        self.incoming() > 0.0
            || (!view.is_shielded(ship)
                && view.enemies(ship).any(|enemy| {
                    view.tactic(enemy) == Tactic::Board && view.nearest_approach(enemy, ship) == 1
                }))
    }

    fn is_cornered(&self) -> bool {
        let stamina = self.view.damage_to_put_out(self.ship) as f32;

        let lives_to_jump = self
            .rounds_to_jump()
            .is_some_and(|rounds| rounds * self.incoming() < stamina);
        !lives_to_jump && !self.can_outrun()
    }

    fn would_next_volley_wreck(&self) -> bool {
        let (left, _) = SpacePirates::health(self.view, self.ship);
        BAD_VOLLEY * self.incoming() >= (left + self.view.ship(self.ship).shield) as f32
    }

    /// One more would cripple it (S-OUT-2).
    fn is_badly_hurt(&self) -> bool {
        self.view.ship(self.ship).locations_down() >= 2
    }

    /// A ship that cannot be boarded may still be forced to strike, by a side that is a match for it.
    fn has_lost_its_prize(&self) -> bool {
        let Self { view, ship, .. } = *self;
        if view.setup.ships[ship].tactic != Tactic::Board
            || view
                .enemies(ship)
                .any(|enemy| view.ship(enemy).boarders > 0)
        {
            return false;
        }
        let is_hopeless = || !view.enemies(ship).any(|enemy| self.hopes_to_board(enemy));
        let has_lost_boarders = || {
            view.ship(ship)
                .crew
                .iter()
                .any(|member| member.captor().is_some())
        };
        match self.outlook() {
            Outlook::Winning => false,
            Outlook::Open => has_lost_boarders() && is_hopeless(),
            Outlook::Outmatched => self.has_lasting_damage() || is_hopeless(),
        }
    }

    fn jump_in(&self) -> Option<u16> {
        self.rounds_to_jump()
            .map(|rounds| rounds.ceil().max(1.0) as u16)
    }
}
