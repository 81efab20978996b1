//! Mounts that fire as a battery (H-BAT-1, H-BAT-2). A battery has one post, which is that of the first of its mounts that can fire.

use super::{Done, Fight};
use crate::engine::{Host, MountId, ShipId};
use crate::games::traveller::order::{Operator, Shot, Volley};
use crate::games::traveller::{Traveller, View};

impl<'a> View<'a> {
    /// The mounts of a mount's battery, or else that one alone.
    pub fn battery_of(
        self,
        ship: ShipId,
        mount: MountId,
    ) -> impl Iterator<Item = MountId> + Clone + 'a {
        let mounts = &self.design(ship).mounts;
        let first = mounts[mount].battery.map(|battery| battery.first);
        let span = first.map_or(mount.index()..mount.index() + 1, |first| {
            first.index()..mounts.len()
        });
        span.map(MountId::new)
            .filter(move |&other| mounts[other].battery.map(|battery| battery.first) == first)
    }

    /// Whether a battery has the four mounts and the one gunner that it takes to fire as one (H-BAT-2).
    pub fn can_volley(self, ship: ShipId, mount: MountId, by: Operator) -> bool {
        matches!(by, Operator::Gunner | Operator::Virtual)
            && self.battery_of(ship, mount).nth(3).is_some()
    }

    /// Whether a mount's post is the one that is open for its battery.
    #[inline(never)]
    pub(super) fn leads_its_battery(self, ship: ShipId, mount: MountId) -> bool {
        let Some(battery) = self.design(ship).mounts[mount].battery else {
            return true;
        };
        let ready_types = |member: MountId| {
            let (built, state) = (
                &self.design(ship).mounts[member],
                &self.ship(ship).mounts[member],
            );
            let ready = state.plan.guns().filter(|gun| {
                gun.firing & state.ready(self.round()) != 0
                    && self.is_loaded(ship, member, &built.weapons[usize::from(gun.weapon)])
            });
            ready.count() * usize::from(state.powered)
        };
        let best = self
            .battery_of(ship, battery.first)
            .min_by_key(|&member| std::cmp::Reverse(ready_types(member)));
        best == Some(mount)
    }

    /// The mounts that an order fires: its own, and those of its battery that can and are not kept back.
    pub fn firing_mounts(self, ship: ShipId, mount: MountId, shot: Shot) -> Vec<MountId> {
        if self.design(ship).mounts[mount].battery.is_none() {
            return vec![mount];
        }
        let plain = Shot {
            points: 0,
            load: self.load_for(ship, mount, shot),
            ..shot
        };
        let others = self
            .battery_of(ship, mount)
            .filter(|&other| other != mount && self.may_fire(ship, other, plain).is_ok());
        let mut firing: Vec<MountId> = std::iter::once(mount).chain(others).collect();
        firing.truncate(firing.len().saturating_sub(shot.kept.into()).max(1));
        firing
    }

    /// The full fours among the mounts that make one attack, if they fire in this way (H-BAT-2).
    #[inline(always)]
    pub(super) fn fours(self, ship: ShipId, mount: MountId, shot: Shot, volley: Volley) -> i32 {
        if shot.volley == volley {
            self.firing_mounts(ship, mount, shot).len() as i32 / 4
        } else {
            0
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// An order to fire, where High Guard is in play.
    #[inline(never)]
    pub(super) fn fire_mounts(&mut self, ship: ShipId, mount: MountId, shot: Shot) -> Done<H> {
        let view = self.view();
        if view.design(ship).mounts[mount].battery.is_none() {
            return self.fire_by_traits(ship, mount, shot);
        }
        let firing = view.firing_mounts(ship, mount, shot);
        let following = Shot {
            points: 0,
            load: view.load_for(ship, mount, shot),
            ..shot
        };
        self.fire_by_traits(ship, mount, shot)?;
        for &other in &firing[1..] {
            if shot.volley != Volley::Separate {
                let (round, weapons) = (
                    self.round(),
                    self.view().firing_weapons(ship, other, following),
                );
                self.ship(ship).mounts[other].note_attack(round, shot.target, weapons);
                self.spend_shot(ship, other, following);
            } else if !self.state.progress.is_over()
                && self.view().may_fire(ship, other, following).is_ok()
            {
                self.fire_by_traits(ship, other, following)?;
            }
        }
        self.close_post(ship, mount);
        Ok(())
    }

    /// Notes that a mount has had its order for the round, and with it the rest of its battery.
    pub(super) fn close_post(&mut self, ship: ShipId, mount: MountId) {
        let round = self.round();
        self.ship(ship).mounts[mount].ordered_in = round;
        if self.design(ship).mounts[mount].battery.is_some() {
            for member in self.view().battery_of(ship, mount).collect::<Vec<_>>() {
                self.ship(ship).mounts[member].ordered_in = round;
            }
        }
    }
}
