//! How a scripted pilot spends Thrust.

use super::Captain;
use crate::engine::{ShipId, Tactic};
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Program;
use crate::games::traveller::order::Helm;
use crate::games::traveller::state::{Docking, Pair, Ship};

/// A band must be this much better before Thrust is taken from dodging to reach it.
const WORTH_MOVING: f32 = 1.25;

/// What a pilot sees of the enemy that the ship manoeuvres against.
#[derive(Clone, Copy)]
struct Facing<'a> {
    foe: ShipId,
    theirs: &'a Ship,
    pair: Pair,
    /// See [`Captain::their_closing`].
    closing: i32,
}

impl<'a> Captain<'a> {
    #[inline(always)]
    fn facing(&self, foe: ShipId) -> Facing<'a> {
        Facing {
            foe,
            theirs: self.view.ship(foe),
            pair: self.view.state.pair(self.ship, foe),
            closing: self.their_closing(foe),
        }
    }

    #[inline(always)]
    pub fn steer(&self) -> Option<Helm> {
        let Self { view, ship, .. } = *self;
        let ours = self.ours;
        let mut left = ours.reserve();
        let Some(foe) = self.foe() else {
            // With no contact left, any opening Thrust is an escape (T-HP-8).
            let against = view.side(self.enemies().next()?);
            return (left > 0 && !ours.is_docked()).then_some(Helm {
                movement: -1,
                against,
                ..Helm::default()
            });
        };
        if self.is_lying_low() {
            return self.creep(foe);
        }
        if view.state.tracks_craft()
            && !ours.is_docked()
            && let Some(needed) = self.thrust_to_go_home(foe)
        {
            let movement = needed.clamp(-left, left);
            return (movement != 0).then_some(Helm {
                movement,
                against: view.side(foe),
                ..Helm::default()
            });
        }
        // H-CRAFT-4: a carrier holds steady for a landing.
        let mut transfers = view.state.transfers().iter();
        if view.state.tracks_craft()
            && transfers.any(|transfer| transfer.carrier == ship && !transfer.is_launch)
        {
            return None;
        }
        let facing = self.facing(foe);
        let (theirs, band) = (facing.theirs, facing.pair.band);
        let stands_off = self.should_stand_off(foe);
        let fleeing = self.wants_out() || (stands_off && view.firepower(foe, ship, band) >= 1.0);
        let boarding = !stands_off && self.means_to_board(foe);
        let mut helm = Helm {
            against: view.side(foe),
            ..Helm::default()
        };
        if ours.dockers > 0 && !boarding && left > 0 {
            helm.docking = Docking::BreakFree;
        } else if ours.docked_to.is_some() && (stands_off || self.tactic != Tactic::Board) {
            helm.docking = Docking::LetGo;
        }
        let can_dodge = self.ours.dodge_dm(self.design) < 0 && !ours.is_docked();
        let salvos = if can_dodge && left != helm.cost() {
            self.salvos_to_come().min(left - helm.cost())
        } else {
            0
        };
        // A chase is lost for good if the quarry gains a band, so a boarder that is no faster keeps nothing back.
        let is_outpaced = boarding && left - salvos <= theirs.power.thrust;
        // Nor does a craft that is shot at for as long as it is out of its own guns' reach.
        let is_running_in =
            salvos > 0 && !fleeing && view.within_reach(ship, band) < band.min(Band::Short);
        left -= helm.cost()
            + if is_outpaced || is_running_in {
                0
            } else {
                salvos
            };
        if boarding {
            left -= self.dodges_on_the_way_in(facing, left);
        } else if fleeing {
            left -= self.dodges_before_a_jump(foe, left);
        }
        if ours.dockers == 0 && (ours.docked_to.is_none() || helm.docking == Docking::LetGo) {
            // With no Thrust left, weighing the bands would be wasted work.
            let needed = if fleeing || left == 0 {
                -left
            } else {
                self.thrust_for(
                    facing,
                    if boarding {
                        Band::Adjacent
                    } else {
                        self.best_band(foe)
                    },
                )
            };
            // A ship that must come in close allows for a foe that has yet to show which way it goes.
            let may_be_outrun = needed > 0
                && !theirs.now.helm_given
                && view.within_reach(ship, Band::Short) <= Band::Close;
            helm.movement = (needed
                + if may_be_outrun {
                    theirs.power.thrust
                } else {
                    0
                })
            .min(left)
            .max(-left);
            if needed > 0
                && view.state.uses_high_guard()
                && let Some(enough) = self.thrust_to_form_up(foe)
            {
                helm.movement = helm.movement.min(enough);
            }
            left -= helm.movement.abs();
            if boarding
                && left > 0
                && helm.docking == Docking::None
                && self.comes_alongside(facing, helm.movement)
                && !theirs.is_docked()
            {
                helm.docking = Docking::With(foe);
                left -= 1;
            }
        }
        if left != 0 {
            self.spend_the_rest(&mut helm, facing, left);
        }
        (helm.cost() > 0 || helm.docking == Docking::LetGo).then_some(helm)
    }

    #[inline(always)]
    fn comes_alongside(&self, facing: Facing, movement: i32) -> bool {
        // Unless the foe has moved already, it may come to meet us.
        let has_chosen =
            facing.theirs.now.helm_given || self.view.tactic(facing.foe) == Tactic::Flee;
        let meeting = if has_chosen {
            facing.closing
        } else {
            facing.theirs.power.thrust
        };
        facing.pair.after(movement + meeting).band == Band::Adjacent
    }

    /// On Aid Gunners and a dogfight, where those are worth more than dodging.
    #[inline(always)]
    fn spend_the_rest(&self, helm: &mut Helm, facing: Facing, mut left: i32) {
        let Self {
            view, ship, ours, ..
        } = *self;
        let Facing {
            foe, theirs, pair, ..
        } = facing;
        let coming = pair.after(helm.movement + facing.closing).band;
        let guns = ours.direct_mounts(coming);
        let fires = guns > 0 && self.wants_to_hurt(foe);
        if left > 0
            && fires
            && view.aid_worth(ship) * guns as f32 > self.dodge_worth(theirs, coming, left)
            && (self.tactic != Tactic::Board || self.has_a_gun_to_risk(foe))
        {
            helm.aid_gunners = true;
            left -= 1;
        }
        if left != 0
            && coming.min(pair.band) <= Band::Close
            && !view.house().no_dogfights
            && view.can_dogfight(foe)
            && !ours.is_docked()
            && (fires || theirs.direct_mounts(coming) > 0)
            && (view.dogfight_prospect(ship, foe) >= 0
                || view.within_reach(ship, Band::Short) <= Band::Close)
        {
            helm.dogfight = left;
        }
    }

    /// E-BRD-1: the Thrust that a boarder keeps for dodging, while it still gains and has time in hand.
    #[inline(always)]
    fn dodges_on_the_way_in(&self, facing: Facing, thrust: i32) -> i32 {
        let Facing { foe, theirs, .. } = facing;
        let band = facing.pair.band;
        let to_spare = thrust - theirs.power.thrust - 2;
        if to_spare <= 0 || band <= Band::Short || self.ours.dodge_dm(self.design) == 0 {
            return 0;
        }
        let is_in_a_hurry = self.of(foe).could_jump()
            && self.rounds_to_adjacent(foe, 2) + 2 > self.rounds_until_safe_jump();
        if is_in_a_hurry {
            0
        } else {
            theirs.direct_mounts(band).min(to_spare)
        }
    }

    /// A ship that is about to jump runs only as hard as keeps the band that running would give it.
    fn dodges_before_a_jump(&self, foe: ShipId, thrust: i32) -> i32 {
        let Self { view, ship, .. } = *self;
        if thrust <= 0
            || self.rounds_until_safe_jump() > 1
            || self.ours.dodge_dm(self.design) == 0
            || !self.could_jump()
        {
            return 0;
        }
        let pair = view.state.pair(ship, foe);
        let chase = self.fastest_pursuer();
        // A ship that has its Power free hopes to be gone after this round.
        let is_ready = self.rounds_until_safe_jump() == 0
            && view.spare_for_jump(ship) >= self.design.jump_draw()
            && self.ours.running[Program::JumpControl] > 0;
        let rounds = if is_ready { 1 } else { 2 };
        let bands = |run: i32| {
            (
                pair.after(chase - run).band,
                pair.after(rounds * (chase - run)).band,
            )
        };
        let at_full = bands(thrust);
        let run = (0..thrust)
            .find(|&run| bands(run) == at_full)
            .unwrap_or(thrust);
        if run == thrust || at_full.1 <= Band::Close {
            return 0;
        }
        let attacks: i32 = self
            .contacts()
            .take(3)
            .map(|enemy| view.ship(enemy).direct_mounts(view.band(ship, enemy)))
            .sum();
        attacks.min(thrust - run)
    }

    /// In DMs: what the last point of Thrust in reserve would take off an attack.
    #[inline(always)]
    fn dodge_worth(&self, theirs: &Ship, band: Band, reserve: i32) -> f32 {
        let guns = theirs.direct_mounts(band);
        let is_enough = || reserve > guns * self.contacts().take(3).count() as i32;
        if (reserve > guns && is_enough()) || self.ours.is_docked() {
            0.0
        } else {
            -self.ours.dodge_dm(self.design) as f32
        }
    }

    /// Salvos that will land this round: those that are due, and those that the foe can launch from close by.
    #[inline(always)]
    pub fn salvos_to_come(&self) -> i32 {
        let mut salvos = i32::from(self.missiles_about_to_launch() > 0);
        // `count` would not be inlined.
        for _ in self.salvos_due() {
            salvos += 1;
        }
        salvos
    }

    /// What the foe has committed, or else what its tactic suggests it will.
    #[inline(always)]
    pub fn their_closing(&self, foe: ShipId) -> i32 {
        let theirs = self.view.ship(foe);
        if theirs.now.helm_given {
            theirs.now.movement
        } else if !self.view.knows(foe, self.ship) {
            -self.view.cruising_thrust(foe)
        } else if self.view.tactic(foe) == Tactic::Flee {
            -theirs.power.thrust
        } else {
            0
        }
    }

    /// The closing Thrust that reaches a band and stays there, given what the foe does.
    pub fn thrust_to_reach(&self, foe: ShipId, wanted: Band) -> i32 {
        self.thrust_for(self.facing(foe), wanted)
    }

    #[inline(always)]
    fn thrust_for(&self, facing: Facing, wanted: Band) -> i32 {
        let Facing { foe, pair, .. } = facing;
        let inwards = pair.band.cost_to_adjacent() - wanted.cost_to_adjacent();
        let drift = i32::from(pair.progress) + facing.closing;
        match pair.band.cmp(&wanted) {
            std::cmp::Ordering::Greater => (inwards - drift).max(0),
            // Going out, it pays for the band that it is in and not for the one that it ends in.
            std::cmp::Ordering::Less => (inwards - pair.band.cost() + wanted.cost() - drift).min(0),
            // Only being pushed out of a band that matters is worth Thrust.
            std::cmp::Ordering::Equal => {
                let next = pair.after(facing.closing).band;
                if next != wanted
                    && (self.tactic == Tactic::Board
                        || self.merit(foe, wanted) > WORTH_MOVING * self.merit(foe, next))
                {
                    -drift
                } else {
                    0
                }
            }
        }
    }

    /// The exchange rate at a band. The floor under the enemy's fire makes a quick end count too.
    #[inline(never)]
    fn merit(&self, foe: ShipId, band: Band) -> f32 {
        let Self { view, ship, .. } = *self;
        let fire = |one, other| view.fire(one, other, band).total();
        let ours = fire(ship, foe);
        if ours > 0.0 {
            ours / (fire(foe, ship) + 0.03 * self.ours.condition.hull as f32)
        } else {
            0.0
        }
    }

    pub fn best_band(&self, foe: ShipId) -> Band {
        let Self { view, ship, .. } = *self;
        let now = view.band(ship, foe);
        let is_runaway = view.tactic(foe) == Tactic::Flee;
        // A pilot who holds a band from which the guns reach weighs the others only every other round.
        let is_holding = !is_runaway && view.state.pair(ship, foe).progress == 0;
        if is_holding && view.round().is_multiple_of(2) && self.ours.direct_mounts(now) > 0 {
            return now;
        }
        // Opening the range only works against a slower ship.
        let can_open = !is_runaway
            && (self.ours.power.thrust > view.ship(foe).power.thrust
                || view.tactic(foe) == Tactic::Stand);
        let reach = view.within_reach(ship, Band::Short);
        let is_open_to_it = |&band: &Band| match band {
            Band::Adjacent => reach == band && band != now,
            _ if band >= now => band > now && can_open && band > Band::Close,
            Band::Close => reach <= band || view.dogfight_prospect(ship, foe) > 0,
            Band::Short | Band::Medium | Band::Long | Band::VeryLong | Band::Distant => true,
        };
        // E-BRD-1.
        let is_fatal = |band| {
            let hull = self.ours.condition.hull as f32;
            self.tactic == Tactic::Board && band < now && view.firepower(foe, ship, band) >= hull
        };
        let bands = [
            Band::VeryLong,
            Band::Long,
            Band::Medium,
            Band::Short,
            Band::Close,
            Band::Adjacent,
        ];
        let mut others = bands
            .into_iter()
            .filter(is_open_to_it)
            .take_while(|&band| !is_fatal(band))
            .peekable();
        if others.peek().is_none() {
            return now;
        }
        let staying = self.merit(foe, now) * if is_runaway { 1.0 } else { WORTH_MOVING };
        let judged = others.map(|band| (band, self.merit(foe, band)));
        judged
            .fold(
                (now, staying),
                |best, next| if next.1 > best.1 { next } else { best },
            )
            .0
    }
}
