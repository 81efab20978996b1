//! What a weapon has to fire, and reloading (T-LOAD, H-WPN-3, H-MSL-2).

use super::Fight;
use crate::engine::{Host, MountId, PersonId, Roller, ShipId, Verdict, barred_unless, possible_if};
use crate::games::traveller::crew::Skill;
use crate::games::traveller::event::Event;
use crate::games::traveller::order::Shot;
use crate::games::traveller::ordnance::{Load, Rounds, totalled};
use crate::games::traveller::weapon::Weapon;
use crate::games::traveller::{Traveller, View};
use crate::text::id;

impl<'a> View<'a> {
    /// Whether a weapon has ammunition of any type, or needs none.
    #[inline]
    pub fn is_loaded(self, ship: ShipId, mount: MountId, weapon: &Weapon) -> bool {
        weapon
            .ammunition
            .is_none_or(|standard| self.ship(ship).held_like(Some(mount), standard) > 0)
    }

    /// The types in a mount's magazine for one of its weapons. The first is what a plain shot fires.
    pub fn loads(
        self,
        ship: ShipId,
        mount: MountId,
        weapon: usize,
    ) -> impl Iterator<Item = Load> + Clone + 'a {
        let standard = self.design(ship).mounts[mount].weapons[weapon].ammunition;
        let held = self.ship(ship).holdings(Some(mount)).map(|(load, _)| load);
        held.filter(move |&load| standard.is_some_and(|standard| standard.admits(load)))
    }

    /// What a shot fires, if the magazine has it.
    #[inline]
    pub fn load_for(self, ship: ShipId, mount: MountId, shot: Shot) -> Option<Load> {
        let standard =
            self.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].ammunition?;
        let wanted = shot.load.unwrap_or(standard);
        if standard.admits(wanted) && self.ship(ship).held(Some(mount), wanted) > 0 {
            Some(wanted)
        } else {
            self.loads(ship, mount, shot.weapon.into())
                .next()
                .filter(|_| shot.load.is_none())
        }
    }

    /// What a reload would move from the stores to a mount, or if negative back (T-LOAD-3, H-HP-12).
    pub fn refill(self, ship: ShipId, mount: MountId, first: Option<Load>) -> Rounds {
        let built = &self.design(ship).mounts[mount];
        let ours = self.ship(ship);
        let mut moved = Rounds::new();
        for magazine in &built.magazines {
            let suits = |&(load, _): &(Load, i32)| magazine.standard.admits(load);
            let mut room = magazine.room - ours.held_like(Some(mount), magazine.standard);
            let chosen = first.filter(|&load| magazine.standard.admits(load));
            if let Some(chosen) = chosen {
                let wanted = ours.held(None, chosen);
                for (load, count) in ours
                    .holdings(Some(mount))
                    .filter(suits)
                    .filter(|&(load, _)| load != chosen)
                {
                    let unloaded = (wanted - room).clamp(0, count);
                    moved.push((load, -unloaded));
                    room += unloaded;
                }
            }
            let usual = built
                .loadout
                .iter()
                .map(|&(load, count)| (load, count - ours.held(Some(mount), load)));
            for (load, wanted) in chosen
                .map(|load| (load, room))
                .into_iter()
                .chain(usual)
                .chain(ours.holdings(None))
                .filter(suits)
            {
                let taken: i32 = moved
                    .iter()
                    .filter(|&&(other, _)| other == load)
                    .map(|(_, count)| count)
                    .sum();
                let count = wanted.min(room).min(ours.held(None, load) - taken).max(0);
                moved.push((load, count));
                room -= count;
            }
        }
        totalled(moved)
    }

    /// Whether the stores have something for a magazine that holds at most this much.
    #[inline]
    fn can_fill(self, ship: ShipId, mount: MountId, at_most: impl Fn(i32) -> i32) -> bool {
        let ours = self.ship(ship);
        self.design(ship).mounts[mount]
            .magazines
            .iter()
            .any(|magazine| {
                ours.held_like(Some(mount), magazine.standard) <= at_most(magazine.room)
                    && ours.held_like(None, magazine.standard) > 0
            })
    }

    pub fn can_reload(self, ship: ShipId, mount: MountId) -> bool {
        self.can_fill(ship, mount, |room| room - 1)
    }

    /// Whether a magazine is empty that the stores could fill.
    #[inline]
    pub fn needs_reload(self, ship: ShipId, mount: MountId) -> bool {
        self.can_fill(ship, mount, |_| 0)
    }

    /// T-LOAD-1 to T-LOAD-3.
    pub fn may_reload(self, ship: ShipId, person: PersonId, mount: MountId) -> Verdict {
        possible_if(
            self.can_reload(ship, mount),
            id!("traveller-rule-barred-nothing-to-reload"),
        )?;
        self.may_work_on(ship, person, mount)
    }

    /// Only its own gunner changes what a full magazine holds (H-HP-12).
    pub fn may_change_load(self, ship: ShipId, person: PersonId, mount: MountId) -> bool {
        self.can_reload(ship, mount)
            || self.ship(ship).mounts[self.battery_of(ship, mount).next().unwrap_or(mount)].gunner
                == Some(person)
    }

    /// H-HP-12.
    pub fn may_reload_with(
        self,
        ship: ShipId,
        person: PersonId,
        mount: MountId,
        load: Load,
    ) -> Verdict {
        let is_loaded = self
            .refill(ship, mount, Some(load))
            .iter()
            .any(|&(moved, count)| moved == load && count > 0);
        possible_if(
            is_loaded && self.may_change_load(ship, person, mount),
            id!("traveller-rule-barred-nothing-to-reload"),
        )?;
        self.may_work_on(ship, person, mount)
    }

    fn may_work_on(self, ship: ShipId, person: PersonId, mount: MountId) -> Verdict {
        barred_unless(
            self.design(ship).crew[person].has(Skill::Gunner),
            "T-LOAD-1",
            id!("traveller-rule-barred-reloading-takes-gunner-skill"),
        )?;
        barred_unless(
            self.ship(ship).mounts[mount].attacked_in != self.round(),
            "T-LOAD-2",
            id!("traveller-rule-barred-mount-has-attacked"),
        )
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    pub fn reload(&mut self, ship: ShipId, person: PersonId, mount: MountId, first: Option<Load>) {
        let refill = self.view().refill(ship, mount, first);
        let by = Roller::person(ship, person);
        let ours = self.ship(ship);
        for &(load, count) in &refill {
            ours.add_held(None, load, -count);
            ours.add_held(Some(mount), load, count);
        }
        let magazine = ours.mounts[mount].magazine;
        if refill
            .iter()
            .all(|&(load, count)| load.is_core() && count > 0)
            && ours.special_holdings(Some(mount)).next().is_none()
        {
            return self.report(Event::Reload {
                by,
                mount,
                magazine,
            });
        }
        for (load, count) in refill {
            self.report(Event::Loaded {
                by,
                mount,
                load,
                count,
            });
        }
    }

    /// Takes what one direct attack uses from a magazine (H-WPN-3, H-SAND-4).
    pub(super) fn spend_shot(&mut self, ship: ShipId, mount: MountId, shot: Shot) {
        if let Some(load) = self.view().load_for(ship, mount, shot) {
            self.spend(ship, mount, load, self.view().craft_fighting(ship));
        }
    }

    /// Takes up to so many of a type from a magazine, and says how many are left.
    #[inline]
    pub(super) fn spend(&mut self, ship: ShipId, mount: MountId, load: Load, count: i32) -> i32 {
        let ours = self.ship(ship);
        let count = count.min(ours.held(Some(mount), load));
        if Load::SAND.admits(load) {
            ours.spent.sand += count;
        } else if Load::MISSILE.admits(load) || Load::TORPEDO.admits(load) {
            ours.spent.missiles += count;
        }
        ours.add_held(Some(mount), load, -count)
    }
}
