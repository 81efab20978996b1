//! Taking a prize (E-BRD-1 to E-BRD-3): when to hail it, close on it, fire on it and send the marines.

use super::Captain;
use super::captain::Noted;
use super::danger::GETS_THROUGH;
use crate::engine::nerve::{self, Call};
use crate::engine::{Aim, MountId, PersonId, ShipId, Sum, Tactic};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::location::Location;
use crate::games::traveller::order::{Job, Order, Post, Shot};
use crate::games::traveller::rules::is_critical;
use crate::games::traveller::state::BoardingStage;
use crate::games::traveller::traits::Trait;

/// The share of its Hull that a boarder leaves a prize that still fights, since boarding and criticals take more.
const PRIZE_MARGIN: f32 = 0.35;
/// With this per cent of its own Hull left, it leaves such a prize less.
const HURT_AT: i32 = 80;
const MARGIN_WHEN_HURT: f32 = 0.2;
/// With this per cent of its Hull left, a prize that lies alongside is boarded without more ado.
const SOFT_AT: i32 = 50;
/// The share that it leaves one that only runs.
const RUNAWAY_MARGIN: f32 = 0.55;
/// The share of its own Hull that it means to have left when it comes alongside.
const FIT_TO_BOARD: f32 = 0.5;
/// How far its party's DMs must be ahead of the defenders', if its side aims at capture and if not.
const FAIR_CHANCE: i32 = -3;
const CLEARLY_STRONGER: i32 = 4;
/// About how long a party takes to win a ship (T-BOARD-2, T-BOARD-5).
const ROUNDS_OF_BOARDING: u16 = 12;
const ROUNDS_BETWEEN_DEMANDS: u16 = 5;
/// Ion fire worth this share of a ship's Hull keeps it dark in about three rounds of four.
const MOSTLY_DARK: f32 = 0.11;
/// A shot is called if it then has this chance of a critical.
const WORTH_CALLING: f32 = 0.15;

impl Captain<'_> {
    /// What a boarder wants in one piece: the largest enemy, and of a convoy the largest that is not its escort.
    #[inline(always)]
    pub fn prize(&self) -> Option<ShipId> {
        if self.tactic == Tactic::Board {
            self.foe()
        } else {
            None
        }
    }

    #[inline(never)]
    pub fn best_prize(&self) -> Option<ShipId> {
        let view = self.view;
        let rank = |enemy: ShipId| {
            (
                view.setup.ships[enemy].tactic != Tactic::Flee,
                -view.design(enemy).tons,
            )
        };
        let mut best = None;
        for enemy in self.contacts() {
            if best.is_none_or(|best| rank(enemy) < rank(best)) {
                best = Some(enemy);
            }
        }
        best
    }

    #[inline(always)]
    fn has_party_away_from(&self, ship: ShipId) -> bool {
        let mut parties = self.view.state.boardings.iter();
        parties.any(|party| party.from == ship && party.stage != BoardingStage::Held)
    }

    #[inline(always)]
    pub fn has_party_away(&self) -> bool {
        self.has_party_away_from(self.ship)
    }

    #[inline]
    pub fn has_marines(&self, ship: ShipId) -> bool {
        self.view.ship(ship).has_on_duty(Duty::Marine) || self.has_party_away_from(ship)
    }

    /// Whether it speaks for its side about a prize. A craft with no marines leaves that to a boarder that has them.
    pub fn leads_a_capture(&self) -> bool {
        let is_boarder = |ship| self.has_marines(ship) && self.view.tactic(ship) == Tactic::Board;
        self.tactic == Tactic::Board
            && (self.has_marines(self.ship) || !self.friends().any(is_boarder))
    }

    /// E-BRD-3.
    #[inline(always)]
    fn is_strong_enough(&self, ship: ShipId, target: ShipId, marines: usize) -> bool {
        let view = self.view;
        let wants_capture = matches!(view.setup.aim(view.side(ship)), Some((Aim::Capture, _)));
        let is_defended = || {
            view.design(target).boarding.values().any(Option::is_some) || self.has_marines(target)
        };
        // Against a plain crew, marines always have a fair chance.
        (marines > 0 && wants_capture && !is_defended())
            || self.has_the_numbers(ship, target, marines, wants_capture)
    }

    #[inline(never)]
    fn has_the_numbers(
        &self,
        ship: ShipId,
        target: ShipId,
        marines: usize,
        wants_capture: bool,
    ) -> bool {
        let view = self.view;
        let party = marines + view.boarders(ship, target);
        let [ours, theirs] =
            view.boarding_checks::<Sum>(ship, target, party, view.opening_advantage(ship, target));
        party > 0
            && ours.dms.0 - theirs.dms.0
                >= if wants_capture {
                    FAIR_CHANCE
                } else {
                    CLEARLY_STRONGER
                }
    }

    /// Whether a ship has a party aboard the target, or one that it would send.
    #[inline(always)]
    pub fn could_take(&self, ship: ShipId, target: ShipId) -> bool {
        let marines = self.view.ship(ship).manning.marines.into();
        self.has_party_away_from(ship)
            || (marines > 0 && self.is_strong_enough(ship, target, marines))
    }

    #[inline]
    pub fn side_could_take(&self, target: ShipId) -> bool {
        self.noted_of_prize(&self.notes.could_take_prize, target, || {
            self.any_could_take(target)
        })
    }

    #[inline(never)]
    fn any_could_take(&self, target: ShipId) -> bool {
        for friend in self.friends() {
            if self.could_take(friend, target) && self.view.tactic(friend) == Tactic::Board {
                return true;
            }
        }
        false
    }

    /// An answer about some ship, which is noted if that is the prize.
    #[inline(always)]
    fn noted_of_prize(
        &self,
        note: &Noted<bool>,
        target: ShipId,
        work_out: impl FnOnce() -> bool,
    ) -> bool {
        let other = Noted::default();
        let note = if self.prize() == Some(target) {
            note
        } else {
            &other
        };
        note.or(work_out)
    }

    /// E-BRD-1: whether it can bear the prize's fire for so many rounds, while the range closes at this rate.
    fn stays_fit(&self, foe: ShipId, closing: i32, rounds: u16) -> bool {
        let to_spare = self.ours.condition.hull as f32 - FIT_TO_BOARD * self.design.hull as f32;
        GETS_THROUGH * self.fire_taken(foe, closing, rounds) <= to_spare.max(0.0)
    }

    /// Whether its guns should work on a prize for longer, since they must fall silent once the marines are aboard.
    fn should_soften(&self, foe: ShipId) -> bool {
        let Self { view, ship, .. } = *self;
        let gain = self.ours.power.thrust - view.ship(foe).power.thrust;
        let is_soft_enough =
            view.band(ship, foe) == Band::Adjacent && view.is_down_to(foe, SOFT_AT);
        self.prize() == Some(foe)
            && !is_soft_enough
            && self.is_armed_against_us(foe)
            && !self.is_getting_away(foe)
            && self.wants_to_hurt(foe)
            && !self.stays_fit(
                foe,
                gain,
                self.rounds_to_adjacent(foe, gain) + ROUNDS_OF_BOARDING,
            )
            && view.direct_firepower(ship, foe, Band::Short) >= 1.0
            && self.has_a_gun_to_risk(foe)
    }

    /// Whether any of its guns is light enough for what the prize will still bear.
    pub fn has_a_gun_to_risk(&self, prize: ShipId) -> bool {
        let Self { view, ship, .. } = *self;
        self.design.mounts.iter_enumerated().any(|(mount, built)| {
            let state = &self.ours.mounts[mount];
            let guns = state.working & !built.casters & !built.racks;
            let Some(by) = view.usual_operator(ship, mount).filter(|_| state.powered) else {
                return false;
            };
            built.types().any(|(index, weapon)| {
                guns & built.same_type[index] != 0
                    && !weapon.traits.has(Trait::Ion)
                    && self.may_risk(
                        prize,
                        view.shot_at_its_best(ship, mount, Shot::plain(prize, index, by)),
                    )
            })
        })
    }

    #[inline(always)]
    pub fn means_to_board(&self, foe: ShipId) -> bool {
        self.tactic == Tactic::Board && self.could_take(self.ship, foe) && !self.should_soften(foe)
    }

    /// Whether it should wait out of harm's way while its party fights, having no need to hold the prize or Ion weapon to keep it dark.
    #[inline(always)]
    pub fn should_stand_off(&self, foe: ShipId) -> bool {
        self.has_party_away() && self.is_better_off_away(foe)
    }

    #[inline(never)]
    fn is_better_off_away(&self, foe: ShipId) -> bool {
        let Self { view, ship, .. } = *self;
        let keeps_it_from_jumping = || {
            view.are_docked(ship, foe)
                && self.rounds_until_safe_jump() < ROUNDS_OF_BOARDING
                && self.of(foe).could_jump()
                && !view.is_down_to(ship, 50)
        };
        let keeps_it_dark = || {
            self.ours.initiative > view.ship(foe).initiative
                && view.drain_power(ship, foe, Band::Short)
                    >= MOSTLY_DARK * view.design(foe).hull as f32
        };
        // It reckons as if it were to stay close, or it would turn back as soon as it was safe.
        !keeps_it_from_jumping()
            && self.is_armed_against_us(foe)
            && !keeps_it_dark()
            && self.view.tactic(foe) != Tactic::Board
            && !self.stays_fit(foe, self.ours.power.thrust, ROUNDS_OF_BOARDING)
    }

    pub fn rounds_to_adjacent(&self, other: ShipId, gain: i32) -> u16 {
        let pair = self.view.state.pair(self.ship, other);
        let gap = pair.band.cost_to_adjacent();
        ((gap - i32::from(pair.progress)).max(0) as u32).div_ceil(gain.max(1) as u32) as u16
    }

    pub fn is_armed_against_us(&self, target: ShipId) -> bool {
        self.noted_of_prize(&self.notes.is_prize_armed, target, || {
            self.view.can_hurt(target, self.ship, 1.0)
        })
    }

    /// Whether a prize would be gone before we could come alongside.
    fn is_getting_away(&self, target: ShipId) -> bool {
        let view = self.view;
        let gain = self.ours.power.thrust - view.ship(target).power.thrust;

        !view.is_docked(target)
            && ((gain <= 0 && view.ship(target).power.thrust > 0)
                || (self.of(target).could_jump()
                    && self.rounds_to_adjacent(target, gain) + 2 > self.rounds_until_safe_jump()))
    }

    /// Whether it will risk doing this much damage. It never fires on its own people, and it shoots at its
    /// prize only to disarm it or to stop it, and never so as to break it up (E-BRD-2).
    #[inline(always)]
    pub fn may_risk(&self, target: ShipId, damage: f32) -> bool {
        self.may_risk_at_its_best(target, || damage)
    }

    /// The damage is worked out only if it matters, which is against a prize.
    #[inline(always)]
    pub fn may_risk_at_its_best(&self, target: ShipId, damage: impl FnOnce() -> f32) -> bool {
        let view = self.view;
        let resolve = view.progress().nerves.of(target);
        if (resolve.demanded_in.is_some() || !view.state.boardings.is_empty())
            && self.has_people_aboard(target)
        {
            false
        } else if self.prize() == Some(target) {
            self.may_risk_on_prize(target, damage())
        } else {
            // Two ships that have both broken off let each other go.
            !(resolve.has_broken_off && view.progress().nerves.of(self.ship).has_broken_off)
        }
    }

    #[inline(never)]
    fn has_people_aboard(&self, target: ShipId) -> bool {
        let view = self.view;
        let mut parties = view.state.boardings.iter();
        parties.any(|party| party.target == target && view.side(party.from) == view.side(self.ship))
            || self.holds_our_marines(target)
    }

    #[inline(never)]
    fn may_risk_on_prize(&self, target: ShipId, damage: f32) -> bool {
        let view = self.view;
        // The heavier a blow, the more its criticals add to it.
        let blow = damage + view.inbound_worth(target);
        let (hull, whole) = (view.ship(target).condition.hull, view.design(target).hull);
        let left = hull as f32 - blow * (1.0 + blow / whole as f32);
        let leaves = |share: f32| left > share * whole as f32;
        if !leaves(0.0) {
            return false;
        }
        let has_cause = if self.notes.is_prize_armed.or(
            #[inline(always)]
            || view.can_hurt(target, self.ship, 1.0),
        ) {
            leaves(if view.is_down_to(self.ship, HURT_AT) {
                MARGIN_WHEN_HURT
            } else {
                PRIZE_MARGIN
            })
        } else if self.is_yet_to_hail(target) {
            return false;
        } else {
            leaves(RUNAWAY_MARGIN) && self.is_getting_away(target)
        };
        // With no party to send, only a surrender will do, and that takes more damage.
        has_cause || !self.side_could_take(target)
    }

    /// Marines who were taken prisoner in this battle are reckoned to be aboard the ship that was called on to surrender (T-BOARD-5, E-DECK-3).
    #[inline(always)]
    fn holds_our_marines(&self, enemy: ShipId) -> bool {
        let view = self.view;
        if view.progress().nerves.of(enemy).demanded_in.is_none() {
            return false;
        }
        for friend in self.friends() {
            if view.ship(friend).manning.has_absentees && self.has_lost_prisoners(friend) {
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn has_lost_prisoners(&self, friend: ShipId) -> bool {
        let design = self.view.design(friend);
        let mut crew = self.view.ship(friend).crew.iter_enumerated();
        crew.any(|(person, now)| {
            now.is_prisoner
                && !design.start.crew[person].is_prisoner
                && now.wounds < design.crew[person].fatal_wounds()
        })
    }

    /// Whether a prize that has refused can be neither boarded nor shot at any more.
    #[inline(always)]
    pub fn is_out_of_means(&self) -> bool {
        let view = self.view;
        self.prize().is_some_and(|prize| {
            let has_refused = view
                .progress()
                .nerves
                .of(prize)
                .demanded_in
                .is_some_and(|round| round < view.round());

            has_refused
                && (view.is_down_to(prize, 50) || self.holds_our_marines(prize))
                && !self.has_hope_of(prize)
        })
    }

    #[inline(never)]
    fn has_hope_of(&self, prize: ShipId) -> bool {
        self.view.ship(prize).inbound > 0
            || self.side_could_take(prize)
            || self.has_craft_to_send()
            || self.has_a_gun_to_risk(prize)
            || (self.design.digest.launchers > 0
                && self.may_risk(prize, 3.0 * self.view.missile_worth(prize)))
    }

    /// Whether it will make an attack that costs no Hull, such as an Ion hit. That is safe even with its own people aboard (E-BRD-2).
    pub fn may_hinder(&self, target: ShipId) -> bool {
        if self.prize() == Some(target) {
            !self.is_yet_to_hail(target) || self.is_armed_against_us(target)
        } else {
            self.may_risk(target, 0.0)
        }
    }

    fn is_yet_to_hail(&self, prize: ShipId) -> bool {
        let view = self.view;
        view.progress().nerves.of(prize).demanded_in.is_none()
            && view.setup.gives_quarter(view.side(self.ship))
            && self.rounds_until_safe_jump() > 1
    }

    #[inline(always)]
    pub fn wants_to_hurt(&self, target: ShipId) -> bool {
        self.may_risk(target, 5.0)
    }

    /// E-BRD-2: the same shot at the prize's guns or drives, where that is allowed and may well come off.
    pub fn called(&self, mount: MountId, shot: Shot) -> Option<Shot> {
        let Self { view, ship, .. } = *self;
        let target = shot.target;
        if self.prize() != Some(target)
            || !view.damage_roll(ship, mount, shot).causes_critical(6, 1)
        {
            return None;
        }
        let location = if self.is_armed_against_us(target) {
            Location::Weapon
        } else if view.ship(target).power.thrust >= self.ours.power.thrust {
            Location::MDrive
        } else {
            Location::JDrive
        };
        let called = Shot {
            called: Some(location),
            ..shot
        };
        let is_likely = || {
            view.attack_check::<Sum>(ship, mount, called, 0)
                .chance_that(is_critical_effect)
                >= WORTH_CALLING
        };
        (view.may_fire(ship, mount, called).is_ok() && is_likely()).then_some(called)
    }

    fn demand(&self, target: ShipId) -> Option<Call> {
        let demand = Call::Demand(target);
        nerve::check(self.view, self.ship, demand)
            .ok()
            .map(|()| demand)
    }

    /// A boarder hails its prize from beyond the reach of guns, or else once that has reason to listen: it is near,
    /// hurt, or unarmed and in reach. It asks a badly hurt prize again now and then.
    #[inline(always)]
    pub fn demand_of_the_prize(&self) -> Option<Call> {
        let Self { view, ship, .. } = *self;
        let prize = self.prize()?;
        let band = view.band(ship, prize);
        let is_hurt = view.is_down_to(prize, 50);
        let is_at_our_mercy =
            || !self.is_armed_against_us(prize) && view.firepower(ship, prize, band) >= 1.0;
        let is_due = match view.progress().nerves.of(prize).demanded_in {
            Some(round) => is_hurt && view.round() >= round.saturating_add(ROUNDS_BETWEEN_DEMANDS),
            None => band >= Band::VeryLong || band <= Band::Short || is_hurt || is_at_our_mercy(),
        };
        (is_due && self.leads_a_capture()).then(|| self.demand(prize))?
    }

    /// A salvo that flies for long cannot be fitted to what the prize will bear when it lands.
    #[inline]
    pub fn holds_missiles_from(&self, target: ShipId) -> bool {
        let Self { view, ship, .. } = *self;
        self.prize() == Some(target)
            && view.band(ship, target) >= Band::VeryLong
            && self.ours.power.thrust > view.ship(target).power.thrust
    }

    /// The marines' order; but before the first party goes over, a last call to surrender (E-BRD-2).
    pub fn send_marines(&self, leader: PersonId) -> Option<(Post, Order)> {
        let target = self.ship_to_board(leader)?;
        let demand = self
            .demand(target)
            .filter(|_| self.view.boarders(self.ship, target) == 0);
        let marines = self.view.free_marines(self.ship).count();
        self.open(Job::Surrender)
            .zip(demand.map(Order::Nerve))
            .or(Some((
                self.open(Job::Action(leader))?,
                Order::Board { target, marines },
            )))
    }

    fn ship_to_board(&self, leader: PersonId) -> Option<ShipId> {
        let Self {
            view, ship, tactic, ..
        } = *self;
        if tactic == Tactic::Flee {
            return None;
        }
        let marines = || view.free_marines(ship).count();
        let is_promising = |&target: &ShipId| {
            // Docking is tried first where sand would catch the party in the open, but not until the prize has jumped or shot us to pieces.
            let faces_sand = !view.are_docked(ship, target)
                && view
                    .ship(target)
                    .mounts
                    .indices()
                    .any(|mount| view.ready_casters(target, mount) != 0);
            let can_wait = tactic == Tactic::Board
                && !(view.is_down_to(ship, 60) && self.is_armed_against_us(target))
                && !view.ship(target).now.jumping
                && self.ours.power.thrust > view.ship(target).power.thrust
                && !view.is_docked(target)
                && !(self.rounds_until_safe_jump() == 0 && self.of(target).could_jump());
            self.is_strong_enough(ship, target, marines())
                && !(faces_sand && can_wait)
                && !self.should_soften(target)
        };
        self.contacts()
            .filter(|&enemy| view.band(ship, enemy) == Band::Adjacent)
            .find(is_promising)
            .filter(|&target| view.may_board(ship, leader, target, marines()).is_ok())
    }
}

fn is_critical_effect(effect: i32) -> bool {
    is_critical(effect, 1)
}
