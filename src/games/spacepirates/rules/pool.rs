//! Pools of d10 (section 2). A pool is put together once, and then rolled, or folded into odds, or weighed by a tactic.

use super::{Done, Fight};
use crate::dice::Dice;
use crate::engine::{Host, PersonId, Purpose, Roll, Roller, RuleId, ShipId, Tally};
use crate::games::spacepirates::design::{Location, Role};
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::order::{Job, Order};
use crate::games::spacepirates::purpose::BOUT;
use crate::games::spacepirates::state::Whereabouts;
use crate::games::spacepirates::{SpacePirates, View};
use crate::text::{Text, id};

/// S-DICE-4.
pub const MOST_DICE: i32 = 10;

pub fn surplus(pool: i32) -> i32 {
    (pool - MOST_DICE).max(0)
}

/// The dice that a pool rolls against an opponent's surplus (S-DICE-3 to S-DICE-5).
#[inline(always)]
pub fn dice_against(pool: i32, their_surplus: i32) -> u8 {
    if their_surplus == 0 && (0..=MOST_DICE).contains(&pool) {
        return pool as u8;
    }
    std::hint::cold_path();
    (pool.min(MOST_DICE) - (their_surplus - surplus(pool)).max(0) / 2).max(0) as u8
}

/// The successes with which an attacker wins (S-DICE-7, S-DICE-8).
pub fn needed(defender: i32, defender_wins_ties: bool) -> i32 {
    (defender + i32::from(defender_wins_ties)).max(1)
}

/// The attacker's margin, if they win.
pub fn margin(attacker: i32, defender: i32, defender_wins_ties: bool) -> Option<i32> {
    (attacker >= needed(defender, defender_wins_ties)).then_some(attacker - defender)
}

#[derive(Clone, Debug)]
pub struct Pool<T> {
    pub purpose: &'static Purpose,
    pub ship: ShipId,
    pub person: PersonId,
    pub dice: T,
}

impl<T: Tally> Pool<T> {
    /// S-DICE-2.
    pub fn plus(mut self, dice: i32, label: impl Into<Text>, rule: RuleId) -> Self {
        self.dice.add(dice, label, rule);
        self
    }

    pub fn size(&self) -> i32 {
        self.dice.total()
    }

    pub fn roller(&self) -> Roller {
        Roller::person(self.ship, self.person)
    }
}

impl View<'_> {
    #[inline(always)]
    pub fn is_aboard(self, ship: ShipId, person: PersonId) -> bool {
        self.ship(ship).crew[person].whereabouts == Whereabouts::Aboard
    }

    #[inline(always)]
    pub(super) fn has_pirate_dice(self, ship: ShipId, person: PersonId) -> bool {
        let member = &self.ship(ship).crew[person];
        member.pirate_dice > 0 && member.whereabouts != Whereabouts::Missing
    }

    /// The first of these who is aboard; or else the captain, the pilot, or anyone who is (S-HP-7).
    pub fn first_aboard(self, ship: ShipId, preferred: &[PersonId]) -> Option<PersonId> {
        let design = self.design(ship);
        let in_turn = preferred.iter().copied();
        in_turn
            .chain([design.captain, design.pilot])
            .chain(design.crew.indices())
            .find(|&person| self.is_aboard(ship, person))
    }

    /// A profile, with the referee's modifiers.
    #[inline(always)]
    pub fn profile_pool<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        person: PersonId,
        profile: Role,
    ) -> Pool<T> {
        let mut dice = T::default();
        dice.add(
            self.design(ship).crew[person].profiles[profile],
            profile.profile(),
            "S-CREW-3",
        );
        // Testing this here saves a simulation from building the roller.
        if !self.setup.modifiers.is_empty() {
            // A penalty on every check is part of GEN, which a bout does not have (S-POOL-1).
            self.setup.add_skill_rulings(
                &mut dice,
                purpose,
                Roller::person(ship, person),
                self.round(),
                purpose != BOUT,
                || profile.key(),
            );
        }
        Pool {
            purpose,
            ship,
            person,
            dice,
        }
    }

    /// The dice that active glitches with one effect take away.
    pub fn glitch_penalty(self, ship: ShipId, effect: Effect) -> i32 {
        -i32::from(self.ship(ship).penalties[effect])
    }

    /// A profile less GEN and one more glitch effect (S-POOL-1).
    #[inline(always)]
    pub fn pool<T: Tally>(
        self,
        purpose: &'static Purpose,
        (ship, person): (ShipId, PersonId),
        profile: Role,
        penalty: impl Into<Option<Effect>>,
    ) -> Pool<T> {
        self.hindered(self.profile_pool(purpose, ship, person, profile), penalty)
    }

    /// A pool less GEN and one more glitch effect.
    #[inline(always)]
    pub fn hindered<T: Tally>(self, pool: Pool<T>, penalty: impl Into<Option<Effect>>) -> Pool<T> {
        let Pool { ship, person, .. } = pool;
        let pool = pool.plus(
            -i32::from(self.ship(ship).is_down(Location::LifeSupport)),
            id!("spacepirates-dice-life-support"),
            "S-LOC-6",
        );
        if self.ship(ship).effects.is_empty() {
            return pool;
        }
        std::hint::cold_path();
        let shame = if person == self.design(ship).captain {
            self.glitch_penalty(ship, Effect::Shame)
        } else {
            0
        };
        let glitches = self.glitch_penalty(ship, Effect::All)
            + shame
            + penalty
                .into()
                .map_or(0, |effect| self.glitch_penalty(ship, effect));
        pool.plus(glitches, id!("spacepirates-dice-glitches"), "S-POOL-1")
    }

    /// S-FX-19.
    #[inline(always)]
    pub fn agility(self, ship: ShipId) -> i32 {
        self.design(ship).agility + i32::from(self.ship(ship).effects.has(Effect::Flake))
    }

    /// PILOT + Agility: a dodge, a jump or a manoeuvre.
    #[inline(always)]
    pub fn flying_pool<T: Tally>(self, purpose: &'static Purpose, ship: ShipId) -> Pool<T> {
        self.pilot_pool(purpose, ship, self.agility(ship))
    }

    #[inline(always)]
    pub fn pilot_pool<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        agility: i32,
    ) -> Pool<T> {
        let pilot = self.design(ship).pilot;
        let pool = self
            .pool(purpose, (ship, pilot), Role::Pilot, Effect::Helm)
            .plus(agility, id!("spacepirates-dice-agility"), "S-DODGE-1");
        let all = if self.is_aboard(ship, pilot) {
            0
        } else {
            pool.size()
        };
        pool.plus(-all, id!("spacepirates-dice-no-pilot"), "S-HP-5")
    }

    /// ENGINEER alone: a service or a kick (S-FIX-7).
    #[inline(always)]
    pub fn engineer_pool<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        engineer: PersonId,
    ) -> Pool<T> {
        self.pool(purpose, (ship, engineer), Role::Engineer, Effect::Eng)
    }

    /// ENGINEER + Reliability: functionality, a restart or maintenance.
    #[inline(always)]
    pub fn repair_pool<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        engineer: PersonId,
    ) -> Pool<T> {
        self.engineer_pool(purpose, ship, engineer).plus(
            self.design(ship).reliability,
            id!("spacepirates-dice-reliability"),
            "S-FUNC-2",
        )
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    /// S-DICE-9: pirate dice are declared before rolling.
    #[inline(always)]
    pub fn with_pirate_dice(&mut self, pool: Pool<H::Tally>) -> Done<H, Pool<H::Tally>> {
        let Pool {
            purpose,
            ship,
            person,
            ..
        } = pool;
        if !self.view().has_pirate_dice(ship, person) {
            return Ok(pool);
        }
        std::hint::cold_path();
        let job = Job::PirateDice {
            person,
            purpose,
            pool: pool.size(),
        };
        let Order::Spend(dice) = self.ask(ship, job)? else {
            return Ok(pool);
        };
        self.ship(ship).crew[person].pirate_dice -= dice;
        Ok(pool.plus(dice.into(), id!("spacepirates-dice-pirate"), "S-DICE-9"))
    }

    /// Rolls a pool as it is and counts the successes (S-DICE-1).
    #[inline(always)]
    pub fn throw(
        &mut self,
        mut pool: Pool<H::Tally>,
        their_surplus: i32,
        need: Option<i32>,
    ) -> Done<H, i32> {
        let size = pool.size();
        let count = dice_against(pool.size(), their_surplus);
        pool.dice.add(
            -surplus(size),
            id!("spacepirates-dice-over-ten"),
            "S-DICE-4",
        );
        pool.dice.add_enemy(
            i32::from(count) - size.clamp(0, MOST_DICE),
            id!("spacepirates-dice-their-surplus"),
            "S-DICE-4",
        );
        self.host.roll(
            Roll {
                thrower: None,
                purpose: pool.purpose,
                roller: pool.roller(),
                dice: Dice::pool(count),
                target: need,
            },
            pool.dice,
        )
    }

    /// An unopposed check's successes (S-DICE-6).
    #[inline(always)]
    pub fn attempt(&mut self, pool: Pool<H::Tally>, need: Option<i32>) -> Done<H, i32> {
        let pool = self.with_pirate_dice(pool)?;
        self.throw(pool, 0, need)
    }

    #[inline(always)]
    pub fn passes(&mut self, pool: Pool<H::Tally>, need: i32) -> Done<H, bool> {
        Ok(self.attempt(pool, Some(need))? >= need)
    }
}
