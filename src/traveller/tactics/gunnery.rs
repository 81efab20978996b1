//! What scripted gunners fire, and at whom.

use super::Captain;
use crate::engine::{ShipId, Sum, Tactic};
use crate::traveller::Seen;
use crate::traveller::band::Band;
use crate::traveller::order::{Job, Operator, Order, Post, Shot};
use crate::traveller::weapon::{Mount, Nature};

/// The share of its Hull that a boarder leaves the prize, since boarding and cascading criticals take more.
const PRIZE_MARGIN: f32 = 0.55;

/// Rounds for which missiles may be saved.
const PATIENCE: u16 = 8;

fn has_direct_fire(built: &Mount, working: u8, band: Band) -> bool {
    built.types().any(|(index, weapon)| {
        matches!(weapon.nature, Nature::Laser | Nature::Particle)
            && band <= weapon.reach
            && built.like[index] & working != 0
    })
}

impl Seen<'_> {
    /// How many of a ship's mounts could fire directly from a band.
    pub fn direct_mounts(self, ship: ShipId, band: Band) -> i32 {
        let guns = self.design(ship).mounts.iter().zip(&self.ship(ship).mounts);
        guns.filter(|(built, gun)| gun.powered && has_direct_fire(built, gun.working, band)).count() as i32
    }
}

impl Captain<'_> {
    /// `None` if the mount can do nothing, and a pass if it holds its fire on purpose.
    pub fn work_mount(self, mount: usize) -> Option<Order> {
        let Self { seen, ship, .. } = self;
        let (built, gun) = (&seen.design(ship).mounts[mount], &seen.ship(ship).mounts[mount]);
        if !gun.powered {
            return None;
        }
        let stand_in = if seen.fire_control_left(ship) > 0 { Operator::FireControl } else { Operator::Pilot };
        let by = seen.usual_operator(ship, mount).unwrap_or(stand_in);
        let mut best: Option<(f32, Shot)> = None;
        for (index, weapon) in built
            .types()
            .filter(|(index, weapon)| weapon.nature != Nature::Sand && seen.ready_barrels(ship, mount, *index) != 0)
        {
            let is_rack = weapon.nature == Nature::Missile;
            let Some((mut worth, shot)) =
                (!is_rack || gun.magazine.missiles > 0).then(|| self.aim(mount, index, by, is_rack)).flatten()
            else {
                continue;
            };
            if is_rack && self.is_saving_missiles(mount, shot.target()) {
                worth = 0.0;
            }
            if weapon.nature == Nature::Laser {
                worth -= self.point_defence_given_up(mount);
            }
            best = best.filter(|(best, _)| *best >= worth).or(Some((worth, shot)));
        }
        let (worth, mut shot) = best?;
        if worth <= 0.0 {
            return Some(Order::Pass);
        }
        if built.weapons[usize::from(shot.weapon)].nature != Nature::Missile {
            let unmanned = (mount..seen.ship(ship).mounts.len()).filter(|&later| {
                seen.usual_operator(ship, later).is_none() && seen.ship(ship).mounts[later].working != 0
            });
            shot.points = seen.fire_control_left(ship).saturating_sub(unmanned.count() as u8);
            let spared = Shot { spare_impaired: true, ..shot };
            if gun.impaired != 0 && seen.shot_worth(ship, mount, spared, 0) > seen.shot_worth(ship, mount, shot, 0) {
                shot = spared;
            }
        }
        Some(Order::Fire(shot))
    }

    /// The side's present target if it will do, which concentrates fire; otherwise the one that is soonest silenced.
    fn aim(self, mount: usize, weapon: usize, by: Operator, is_rack: bool) -> Option<(f32, Shot)> {
        let Self { seen, ship, .. } = self;
        let is_doomed = |target: ShipId| {
            let theirs = seen.ship(target);
            theirs.inbound > 0
                && (theirs.inbound - 4) as f32 * seen.missile_worth(target) * 0.8 > theirs.condition.hull as f32
        };
        let judged = |target: ShipId| {
            let shot = Shot::plain(target, weapon, by);
            let worth = seen.may_fire(ship, mount, shot).ok().map(|()| seen.shot_worth(ship, mount, shot, 0))?;
            (worth > 0.01 && self.may_risk(target, worth)).then_some((worth, shot))
        };
        let side = &seen.state.sides[seen.side(ship)];
        let present = if is_rack { side.launched_at.or(side.fired_at) } else { side.fired_at };
        if let Some(shot) = present
            .filter(|&target| self.is_reachable(target) && !is_doomed(target))
            .and_then(judged)
            .filter(|(worth, _)| *worth > 1.0)
        {
            return Some(shot);
        }
        let merit = |(worth, shot): &(f32, Shot)| {
            let theirs = seen.ship(shot.target());
            let guns = theirs.mounts.iter().filter(|gun| gun.powered && gun.working != 0).count() as f32;
            (worth / theirs.condition.hull as f32).min(1.0)
                * (0.2 + guns)
                * if is_doomed(shot.target()) { 0.01 } else { 1.0 }
        };
        // In a fleet action a handful of sound targets is choice enough.
        let sound = seen.enemies(ship).filter(|&target| !is_doomed(target)).filter_map(judged).take(8);
        let best = |shots: &mut dyn Iterator<Item = (f32, Shot)>| {
            shots.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
        };
        best(&mut sound.into_iter())
            .or_else(|| best(&mut seen.enemies(ship).filter(|&target| is_doomed(target)).filter_map(judged).take(1)))
    }

    /// A short supply of missiles is wasted on fresh point defence, so the guns go first while there is time.
    fn is_saving_missiles(self, mount: usize, target: ShipId) -> bool {
        let Self { seen, ship, tactic } = self;
        let (ours, theirs) = (seen.ship(ship), seen.ship(target));
        let is_sound = |ship| seen.ship(ship).condition.hull * 5 > seen.design(ship).hull * 3;
        let racks = seen.design(ship).mounts[mount].racks.count_ones() as i32;
        let defenders = || {
            let guns = seen.design(target).mounts.iter().zip(&theirs.mounts);
            guns.filter(|(built, gun)| gun.powered && gun.gunner.is_some() && built.lasers & gun.working != 0).count()
        };
        let launchers = || seen.design(ship).mounts.iter().filter(|built| built.racks != 0).count();
        tactic != Tactic::Flee
            && tactic != Tactic::Board
            && seen.round() <= PATIENCE
            && ours.mounts[mount].magazine.missiles + ours.condition.stores.missiles <= racks * i32::from(PATIENCE)
            && is_sound(ship)
            && is_sound(target)
            && seen.progress().fighting().nth(2).is_none()
            && !matches!(seen.tactic(target), Tactic::Flee | Tactic::Stand)
            && seen.direct_mounts(ship, seen.band(ship, target)) > 0
            && defenders() > launchers()
    }

    /// A boarder shoots at its prize only while that is sound, can still resist, and holds none of our people.
    fn may_risk(self, target: ShipId, worth: f32) -> bool {
        let seen = self.seen;
        if seen
            .state
            .boardings
            .iter()
            .any(|party| party.target == target && seen.side(party.from) == seen.side(self.ship))
        {
            return false;
        }
        if self.tactic != Tactic::Board || self.prize() != Some(target) {
            return true;
        }
        let theirs = seen.ship(target);
        let left = theirs.condition.hull as f32 - 1.5 * worth - theirs.inbound as f32 * seen.missile_worth(target);
        // With no marines left, only a surrender will do, and that takes more damage.
        left > seen.design(target).hull as f32 * if self.side_has_marines() { PRIZE_MARGIN } else { 0.0 }
    }

    pub fn wants_to_hurt(self, target: ShipId) -> bool {
        self.may_risk(target, 3.0)
    }

    /// Missiles that the foe, yet to take its turn, can land on us at once.
    pub fn missiles_about_to_launch(self) -> i32 {
        let Self { seen, ship, .. } = self;
        let Some(foe) = self.foe().filter(|&foe| seen.band(ship, foe).flight() == 0 && seen.senses(foe, ship)) else {
            return 0;
        };
        let their_target = seen.state.sides[seen.side(foe)].launched_at;
        let has_fired = seen.state.phase == crate::traveller::state::Phase::Attack
            && seen.state.order[..seen.state.turn].contains(&foe);
        if has_fired || their_target.is_some_and(|target| target != ship && seen.progress().is_fighting(target)) {
            return 0;
        }
        let guns = seen.design(foe).mounts.iter().zip(&seen.ship(foe).mounts).filter(|(_, gun)| gun.powered);
        guns.map(|(built, gun)| ((built.racks & gun.working).count_ones() as i32).min(gun.magazine.missiles)).sum()
    }

    /// The damage that this turret's lasers would prevent if they were held back for a salvo (T-PD-2).
    fn point_defence_given_up(self, mount: usize) -> f32 {
        let Self { seen, ship, .. } = self;
        if seen.defence_lasers(ship, mount) == 0 {
            return 0.0;
        }
        let due = seen.state.salvos.iter().filter(|salvo| salvo.target == ship && salvo.due() <= seen.round());
        let coming = self.missiles_about_to_launch()
            + if seen.ship(ship).inbound > 0 { due.map(|salvo| salvo.missiles).sum() } else { 0 };
        if coming == 0 {
            return 0.0;
        }
        let band = self.foe().map_or(Band::Distant, |foe| seen.band(ship, foe));
        let is_held = |&other: &usize| {
            let idle = !has_direct_fire(&seen.design(ship).mounts[other], seen.ship(ship).mounts[other].working, band);
            other != mount
                && seen.defence_lasers(ship, other) != 0
                && (idle || !seen.is_open(Post { ship, job: Job::Mount(other) }))
        };
        let stops = |turret: usize, missiles: f32| {
            seen.point_defence_check::<Sum>(ship, turret).mean_stopped(missiles.ceil() as i32) * missiles
                / missiles.ceil().max(1.0)
        };
        let left = (0..seen.ship(ship).mounts.len())
            .filter(is_held)
            .fold(coming as f32, |left, turret| left - stops(turret, left));
        // A small salvo often misses, so stopping its last missiles saves less.
        stops(mount, left) * seen.missile_worth(ship) * (0.15 + 0.2 * left).min(0.9)
    }
}
