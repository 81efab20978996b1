//! What the enemy can do to a ship, and whether it can get away.

use super::Captain;
use super::nerve::{SAMPLE, total};
use crate::engine::{Morale, ShipId, Sum, Tactic};
use crate::games::traveller::band::Band;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::location::Location;

/// The share of an enemy's fire that gets past dodging, sand and point defence.
pub const GETS_THROUGH: f32 = 0.8;
/// The share that a ship expects from an enemy that wants it in one piece.
const FROM_A_BOARDER: f32 = 0.3;

/// How many times its mean a captain fears that a volley will do, with the criticals that follow it.
fn bad_volley(morale: Morale) -> f32 {
    match morale {
        Morale::Timid => 2.0,
        Morale::Steady => 1.4,
        Morale::Stubborn | Morale::Fanatic => 1.1,
    }
}

impl Captain<'_> {
    /// People who have called for our surrender are not leaving, whatever tactic their ship has without them.
    pub fn is_pressed_by(&self, enemy: ShipId) -> bool {
        self.view.setup.ships[enemy].players
            && self
                .view
                .progress()
                .nerves
                .of(self.ship)
                .demanded_in
                .is_some()
    }

    /// The Thrust of the fastest enemy that would come after us.
    pub fn fastest_pursuer(&self) -> i32 {
        let view = self.view;
        let pursuers = self.contacts().filter(|&enemy| {
            !matches!(view.tactic(enemy), Tactic::Flee | Tactic::Stand) || self.is_pressed_by(enemy)
        });
        pursuers
            .map(|enemy| view.ship(enemy).power.thrust)
            .max()
            .unwrap_or(0)
    }

    /// The share of the enemy's fire that is ours to bear: all of it, if we are alone or their target.
    fn share_of_fire(&self) -> f32 {
        let Self { view, ship, .. } = *self;
        let is_target = |enemy| view.state.sides[view.side(enemy)].fired_at == Some(ship);
        if self.contacts().take(SAMPLE).any(is_target) {
            1.0
        } else {
            1.0 / self.friends().count().max(1) as f32
        }
    }

    /// Whether it is the prize of one of its contacts that is on `board`.
    #[inline(always)]
    fn is_prize_of(&self, boarder: ShipId) -> bool {
        let Self { view, ship, .. } = *self;
        match view.state.sides[view.side(boarder)].line_up.lone_enemy {
            Some(_) => view.progress().is_fighting(ship),
            None => self.of(boarder).prize() == Some(ship),
        }
    }

    #[inline(always)]
    fn share_from(&self, enemy: ShipId) -> f32 {
        if self.view.tactic(enemy) == Tactic::Board && self.is_prize_of(enemy) {
            FROM_A_BOARDER
        } else {
            GETS_THROUGH
        }
    }

    /// Whether its captain fears that this round will be its last. A timid one does not count on its gunners to stop a salvo.
    pub fn fears_the_next_volley(&self) -> bool {
        let Self { view, ship, .. } = *self;
        let morale = view.setup.ships[ship].morale();
        let hull = self.ours.condition.hull as f32;
        let unthinned = || {
            self.salvos_due()
                .map(|salvo| {
                    let past_batteries =
                        1.0 - view.stopped_by_batteries(salvo) / salvo.missiles.max(1) as f32;
                    view.salvo_worth(salvo, 0) * past_batteries.max(0.0)
                })
                .sum::<f32>()
        };
        self.may_lose(hull / bad_volley(morale))
            || (morale == Morale::Timid
                && self.ours.inbound > 0
                && unthinned() * bad_volley(Morale::Steady) >= hull)
    }

    /// Whether this round's harm could come to so much. Where the weight of all their fire falls short, no odds are needed.
    fn may_lose(&self, hull: f32) -> bool {
        let Self { view, ship, .. } = *self;
        let guns = || {
            total(
                self.contacts(),
                #[inline(always)]
                |enemy| self.share_from(enemy) * view.weight_of_fire(enemy) as f32,
            )
        };
        (self.meets_high_guard() || guns() + view.inbound_worth(ship) >= hull)
            && self.harm_while_running(1) >= hull
    }

    /// The Hull that we expect to lose in so many rounds, this one included, if we run and they give chase.
    pub fn harm_while_running(&self, rounds: u16) -> f32 {
        let view = self.view;
        let thrust = self.ours.power.thrust;
        let fire = total(self.contacts(), |enemy| {
            let theirs = view.ship(enemy).power.thrust;
            let chase = match view.tactic(enemy) {
                Tactic::Fight | Tactic::Ace | Tactic::Board => theirs,
                Tactic::Stand => 0,
                Tactic::Flee => -theirs,
            };
            self.share_from(enemy) * self.fire_taken(enemy, chase - thrust, rounds)
        });
        fire * self.share_of_fire() + self.harm_from_salvos(rounds)
    }

    /// What the salvos that land in so many rounds will do, once point defence has thinned them.
    fn harm_from_salvos(&self, rounds: u16) -> f32 {
        let Self { view, ship, .. } = *self;
        let ours = self.ours;
        if ours.inbound == 0 {
            return 0.0;
        }
        let landing = view.state.salvos.iter().filter(|salvo| {
            salvo.target == ship
                && salvo.due() < view.round().saturating_add(rounds)
                && (salvo.load.is_core() || view.each_missile(salvo) > 0.0)
        });
        let missiles: i32 = landing.clone().map(|salvo| salvo.missiles).sum();
        let turrets = ours
            .mounts
            .indices()
            .filter(|&mount| view.defence_lasers(ship, mount) != 0);
        let stops = |mount| {
            view.point_defence_check::<Sum>(ship, mount)
                .mean_stopped(missiles, view.house().pd_minimum_one)
        };
        let volleys = landing.clone().count().min(rounds.into()) as f32;
        let first = landing.clone().next();
        let toughness = first.map_or(1, |salvo| salvo.load.family().toughness()) as f32;
        let by_batteries = first
            .filter(|_| self.design.uses_high_guard())
            .map_or(0.0, |salvo| view.stopped_by_batteries(salvo));
        let left = (missiles as f32
            - volleys * (by_batteries + turrets.map(stops).sum::<f32>() / toughness))
            .max(0.0);
        landing.map(|salvo| view.salvo_worth(salvo, 0)).sum::<f32>() * left / missiles.max(1) as f32
    }

    /// All that one enemy could do to us in so many rounds, while the range closes at a steady rate as far as Short.
    pub fn fire_taken(&self, enemy: ShipId, closing: i32, rounds: u16) -> f32 {
        let Self { view, ship, .. } = *self;
        let mut pair = view.state.pair(ship, enemy);
        let nearest = view.within_reach(enemy, Band::Short);
        let mut known = None;
        let mut taken = 0.0;
        for rounds_left in (1..=rounds.min(view.setup.round_limit)).rev() {
            pair = pair.after(closing);
            if !pair.contact {
                break;
            }
            let band = pair.band.max(nearest);
            let case = (band, band.flight() < rounds_left);
            known = known.filter(|&(known, _)| known == case);
            let fire = || {
                if case.1 {
                    view.firepower(enemy, ship, band)
                } else {
                    view.direct_firepower(enemy, ship, band)
                }
            };
            taken += known.get_or_insert_with(|| (case, fire())).1;
        }
        taken
    }

    #[inline]
    pub fn rounds_until_safe_jump(&self) -> u16 {
        self.view
            .setup
            .options
            .safe_jump_round
            .saturating_sub(self.view.round())
    }

    /// A jumpbreaker makes a jump as unsafe as being too near a world does (H-MSL-1).
    pub fn rounds_until_clean_jump(&self) -> u16 {
        self.rounds_until_safe_jump()
            .max(self.view.lingers(self.ship, Lingering::Jumpbreaker).into())
    }

    pub fn will_live_to_jump(&self) -> bool {
        let Self { view, ship, .. } = *self;
        let (ours, design) = (self.ours, self.design);
        if !self.could_jump() || ours.dockers > 0 {
            return false;
        }
        let is_broken = ours.condition.effective[Location::JDrive] >= 2
            || ours.power.supply + ours.drain < design.basic_draw(true) + design.jump_draw();
        if is_broken && !self.can_mend() {
            return false;
        }
        let wait = self.rounds_until_clean_jump().max(2 * u16::from(is_broken));
        // A timid captain does not trust to average luck through a long wait.
        let is_wary = wait > 1 && view.setup.ships[ship].morale() == Morale::Timid;
        let luck = if is_wary {
            bad_volley(Morale::Timid)
        } else {
            1.0
        };
        self.rounds_until_boarded()
            .is_none_or(|rounds| rounds + 1 >= wait)
            && luck * self.harm_while_running(wait + 1) < ours.condition.hull as f32
    }

    /// A faster ship gets away, if it outlasts the fire on the way out and a bad volley.
    pub fn can_outrun(&self) -> bool {
        let Self { view, ship, .. } = *self;
        let ours = self.ours;
        ours.has_pilot()
            && ours.dockers == 0
            && ours.power.thrust > self.fastest_pursuer()
            && (!view.is_down_to(ship, 75) || !self.fears_the_next_volley())
            && (!view.is_down_to(ship, 50)
                || self.harm_while_running(3) < ours.condition.hull as f32)
    }
}
