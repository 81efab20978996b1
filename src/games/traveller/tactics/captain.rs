//! One ship's captain at one decision: whom it faces, and whether it still wants to.

use std::cell::Cell;

use super::HARMLESS;
use crate::engine::{FreePosts, IdSet, ShipId, Tactic, seldom};
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Design;
use crate::games::traveller::location::Location;
use crate::games::traveller::order::{Job, Post};
use crate::games::traveller::state::{Ship, Side};
use crate::games::traveller::{Traveller, View};

/// One ship, and what it is trying to do.
#[derive(Clone)]
pub struct Captain<'a> {
    pub view: View<'a>,
    pub ship: ShipId,
    pub tactic: Tactic,
    pub ours: &'a Ship,
    pub design: &'a Design,
    pub side: &'a Side,
    pub free: FreePosts<'a, Traveller>,
    pub bearings: Bearings,
    pub notes: Notes,
}

/// What holds until a ship comes, goes or moves, and so from one order of a turn to the next.
#[derive(Clone, Default)]
pub struct Bearings {
    best_prize: Noted<Option<ShipId>>,
    nearest: Noted<Option<ShipId>>,
}

/// What is asked several times in one decision.
#[derive(Clone, Default)]
pub struct Notes {
    foe: Noted<Option<ShipId>>,
    /// An enemy that it has been found not to be harmless to.
    can_hurt: Cell<Option<ShipId>>,
    pub wants_out: Noted<bool>,
    pub missiles_about_to_launch: Noted<i32>,
    pub has_enemy_staying: Noted<bool>,
    pub is_prize_armed: Noted<bool>,
    pub could_take_prize: Noted<bool>,
}

/// An answer that is worked out when it is first wanted. A `OnceCell` would compile that as a rare event.
#[derive(Clone)]
pub struct Noted<T: Copy>(Cell<Option<T>>);

impl<T: Copy> Default for Noted<T> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}

impl<T: Copy> Noted<T> {
    pub fn get(&self) -> Option<T> {
        self.0.get()
    }

    #[inline(always)]
    pub fn or(&self, work_out: impl FnOnce() -> T) -> T {
        if let Some(noted) = self.get() {
            return noted;
        }
        let answer = work_out();
        self.0.set(Some(answer));
        answer
    }
}

impl<'a> Captain<'a> {
    #[inline(always)]
    pub fn new(view: View<'a>, ship: ShipId, tactic: Tactic) -> Self {
        Self {
            view,
            ship,
            tactic,
            ours: view.ship(ship),
            design: view.design(ship),
            side: &view.state.sides[view.side(ship)],
            free: None,
            bearings: Bearings::default(),
            notes: Notes::default(),
        }
    }

    /// Another ship's captain, as far as we know what it sees.
    #[inline(always)]
    pub fn of(&self, ship: ShipId) -> Self {
        Self::new(self.view, ship, self.view.tactic(ship))
    }

    /// One of its posts, if that awaits an order from this captain.
    #[inline(always)]
    pub fn open(&self, job: Job) -> Option<Post> {
        let is_open = self.view.is_open(Post {
            ship: self.ship,
            job,
        });
        if is_open { self.if_free(job) } else { None }
    }

    /// The same for one that is known to be open.
    #[inline(always)]
    pub fn if_free(&self, job: Job) -> Option<Post> {
        let post = || Post {
            ship: self.ship,
            job,
        };
        let is_taken = seldom(self.free.is_some()) && !self.is_free(post());
        (!is_taken).then(post)
    }

    fn is_free(&self, post: Post) -> bool {
        self.free.is_none_or(|is_free| is_free(post))
    }

    #[inline(always)]
    pub fn is_reachable(&self, enemy: ShipId) -> bool {
        self.view.may_engage(self.ship, enemy).is_ok()
    }

    /// The enemy that manoeuvres are judged against: the prize, the side's target, or else the nearest.
    #[inline(always)]
    pub fn foe(&self) -> Option<ShipId> {
        self.notes.foe.or(|| self.choose_foe())
    }

    #[inline(never)]
    fn choose_foe(&self) -> Option<ShipId> {
        let Self { view, ship, .. } = *self;
        let Some(enemy) = self.side.line_up.lone_enemy else {
            return self.choose_among_foes();
        };
        (view.progress().is_fighting(enemy) && view.state.pair(ship, enemy).contact)
            .then_some(enemy)
    }

    #[inline(never)]
    fn choose_among_foes(&self) -> Option<ShipId> {
        let chosen = match self.tactic {
            Tactic::Board => return self.bearings.best_prize.or(|| self.best_prize()),
            Tactic::Flee => None,
            Tactic::Fight | Tactic::Ace | Tactic::Stand => {
                let target = self.side.fired_at;
                target.filter(|&target| self.is_reachable(target))
            }
        };
        chosen.or_else(|| self.bearings.nearest.or(|| self.nearest_contact()))
    }

    /// Of equals, the first listed.
    #[inline(always)]
    fn nearest_contact(&self) -> Option<ShipId> {
        let Self { view, ship, .. } = *self;
        let mut nearest = None;
        let mut least = i32::MAX;
        for enemy in self.enemies() {
            let pair = view.state.pair(ship, enemy);
            // No progress within a band makes up for a whole band.
            let gap = ((pair.band as i32) << 16) - i32::from(pair.progress);
            if pair.contact && gap < least {
                (nearest, least) = (Some(enemy), gap);
            }
        }
        nearest
    }

    /// Those of some ships that are in the fight.
    #[inline(always)]
    fn fighting(&self, ships: &'a IdSet<ShipId>) -> impl Iterator<Item = ShipId> + Clone + 'a {
        let progress = self.view.progress();
        ships.members_below(progress.fates.len()).filter(
            #[inline(always)]
            move |&ship| progress.is_fighting(ship),
        )
    }

    #[inline(always)]
    pub fn enemies(&self) -> impl Iterator<Item = ShipId> + Clone + 'a {
        self.fighting(&self.side.line_up.hostile)
    }

    #[inline(always)]
    pub fn contacts(&self) -> impl Iterator<Item = ShipId> + Clone + 'a {
        let Self { view, ship, .. } = *self;
        self.enemies()
            .filter(move |&enemy| view.state.pair(ship, enemy).contact)
    }

    /// Its side's ships in the fight, itself among them.
    #[inline(always)]
    pub fn friends(&self) -> impl Iterator<Item = ShipId> + Clone + 'a {
        self.fighting(&self.side.line_up.own)
    }

    /// Whether it has nothing left to hurt this enemy with, short of a repair.
    #[inline(always)]
    pub fn is_harmless_to(&self, foe: ShipId) -> bool {
        self.notes.can_hurt.get() != Some(foe) && self.lacks_means_against(foe)
    }

    #[inline(never)]
    fn lacks_means_against(&self, foe: ShipId) -> bool {
        let has_means = self.view.can_hurt(self.ship, foe, HARMLESS) || self.has_other_means(foe);
        if has_means {
            self.notes.can_hurt.set(Some(foe));
        }
        !has_means
    }

    #[inline(never)]
    fn has_other_means(&self, foe: ShipId) -> bool {
        let Self {
            view,
            ship,
            tactic,
            ours,
            ..
        } = *self;
        let can_be_mended = || {
            self.can_mend()
                && (ours.power.short
                    || !ours.off.mounts.is_empty()
                    || view.may_repair(ship, Location::Weapon, 0).is_ok())
        };
        let drains_for_a_friend =
            || view.drain_power(ship, foe, Band::Short) > 0.0 && self.friends().nth(1).is_some();
        drains_for_a_friend()
            || can_be_mended()
            || (tactic == Tactic::Board && self.side_could_take(foe))
            || self.has_craft_to_send()
            || self.has_craft_out()
    }

    #[inline(always)]
    pub fn wants_out(&self) -> bool {
        self.notes
            .wants_out
            .or(|| self.tactic == Tactic::Flee || self.has_nothing_to_stay_for())
    }

    #[inline(never)]
    fn has_nothing_to_stay_for(&self) -> bool {
        let Some(foe) = self.foe() else {
            return self.enemies().next().is_some();
        };
        self.is_out_of_means()
            || (self.is_harmless_to(foe)
                && self
                    .contacts()
                    .take(4)
                    .all(|enemy| self.is_harmless_to(enemy)))
    }
}
