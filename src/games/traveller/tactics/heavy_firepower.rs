//! What all a ship's mounts could do to another from a band, where High Guard bears on it.

use super::firepower::Fire;
use super::heavy_worth::Overkill;
use super::worth::SHARE_STRIKING;
use crate::engine::{MountId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Program;
use crate::games::traveller::order::{Operator, Shot};
use crate::games::traveller::rules::{DamageRoll, Position};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::weapon::WeaponKind;

impl View<'_> {
    /// With each mount at its best, and like missiles in one salvo.
    #[inline(never)]
    pub fn heavy_fire(
        self,
        ship: ShipId,
        target: ShipId,
        position: Position,
        overkill: &Overkill,
    ) -> Fire {
        let (design, ours) = (self.design(ship), self.ship(ship));
        let band = position.band;
        let is_usable = |&mount: &MountId| {
            ours.mounts[mount].powered
                && ours.mounts[mount].working & design.mounts[mount].attackers != 0
        };
        let mut fire = Fire::NONE;
        let mut salvos: Vec<Salvo> = Vec::new();
        let mut counted = None;
        for mount in design.mounts.indices().filter(is_usable) {
            let built = &design.mounts[mount];
            let battery = built.battery.map(|battery| battery.first);
            if (battery.is_some() && battery <= counted)
                || !built.housing.bears(position.dogfight_margin)
            {
                continue;
            }
            counted = counted.max(battery);
            let has_stand_in = [
                Program::FireControl,
                Program::VirtualGunner,
                Program::VirtualCrew,
            ]
            .iter()
            .any(|&program| design.software[program] > 0);
            let Some(by) = self
                .usual_operator(ship, mount)
                .or(has_stand_in.then_some(Operator::FireControl))
            else {
                continue;
            };
            let mounts = self.battery_of(ship, mount).filter(is_usable).count() as i32;
            let mut best = (Fire::NONE, None);
            for gun in ours.mounts[mount]
                .plan
                .guns()
                .filter(|gun| band <= gun.reach)
            {
                let index = usize::from(gun.weapon);
                let next = if gun.kind == WeaponKind::Missile {
                    let salvo = self
                        .best_salvo(ship, (mount, index), target, band, overkill)
                        .map(|salvo| Salvo {
                            missiles: salvo.missiles * mounts,
                            ..salvo
                        });
                    let salvos = salvo.map_or(0.0, |salvo| {
                        SHARE_STRIKING * salvo.missiles as f32 * self.each_missile(&salvo)
                    });
                    (
                        Fire {
                            salvos,
                            ..Fire::NONE
                        },
                        salvo,
                    )
                } else {
                    (
                        self.gunfire(
                            ship,
                            (mount, mounts),
                            Shot::plain(target, index, by),
                            position,
                            overkill,
                        ),
                        None,
                    )
                };
                if next.0.total() > best.0.total() {
                    best = next;
                }
            }
            fire.guns += best.0.guns;
            fire.drain += best.0.drain;
            if let Some(salvo) = best.1 {
                match salvos
                    .iter_mut()
                    .find(|other| (other.load, other.dice) == (salvo.load, salvo.dice))
                {
                    Some(other) => other.missiles += salvo.missiles,
                    None => salvos.push(salvo),
                }
            }
        }
        let missiles: i32 = salvos.iter().map(|salvo| salvo.missiles).sum();
        let landing = |salvo: &Salvo| {
            self.typed_salvo_worth(salvo, 0, overkill)
                * self.share_landing(salvo, missiles - salvo.missiles)
        };
        Fire {
            salvos: salvos.iter().map(landing).sum(),
            ..fire
        }
    }

    /// The type aboard that does most to the Hull.
    fn best_salvo(
        self,
        ship: ShipId,
        (mount, weapon): (MountId, usize),
        target: ShipId,
        band: Band,
        overkill: &Overkill,
    ) -> Option<Salvo> {
        let standard = self.design(ship).mounts[mount].weapons[weapon]
            .ammunition
            .filter(|_| self.sensor_reach(ship) >= Some(band))?;
        let ours = self.ship(ship);
        let worth = |salvo: &Salvo| {
            self.typed_salvo_worth(salvo, 0, overkill) * self.share_landing(salvo, 0)
        };
        let mut best: Option<Salvo> = None;
        for at in [Some(mount), None] {
            for (load, _) in ours.holdings(at) {
                if !standard.admits(load) || best.is_some_and(|best| best.load == load) {
                    continue;
                }
                let salvo = self.supposed_salvo(ship, (mount, weapon), load, target, band);
                if self.each_missile(&salvo) > 0.0
                    && best.is_none_or(|best| worth(&salvo) >= worth(&best))
                {
                    best = Some(salvo);
                }
            }
        }
        best
    }

    /// One type of gun in so many like mounts, which fire apart or focused (H-BAT-1, H-BAT-2).
    fn gunfire(
        self,
        ship: ShipId,
        (mount, mounts): (MountId, i32),
        shot: Shot,
        position: Position,
        overkill: &Overkill,
    ) -> Fire {
        let target = shot.target;
        let built = &self.design(ship).mounts[mount];
        let weapon = &built.weapons[usize::from(shot.weapon)];
        let has_shot = self.is_loaded(ship, mount, weapon) || self.needs_reload(ship, mount);
        if !has_shot
            || !weapon.can_track(self.design(target).tons, self.ship(target).power.thrust > 0)
        {
            return Fire::NONE;
        }
        let (check, roll) = self.attack_from(ship, mount, shot, position);
        let mut worth = mounts as f32 * self.heavy_worth(&check, &roll, target, overkill);
        if mounts >= 4 {
            let linked = (built.same_type[usize::from(shot.weapon)]
                & self.ship(ship).mounts[mount].working)
                .count_ones();
            let focused = DamageRoll::direct(
                weapon,
                linked,
                2 * (mounts / 4),
                self.as_target(target),
                self.setup.options.has_high_guard_2022(),
            );
            worth = worth.max(self.heavy_worth(&check, &focused, target, overkill));
        }
        if roll.has(Trait::Ion) {
            Fire {
                drain: worth,
                ..Fire::NONE
            }
        } else {
            Fire {
                guns: worth,
                ..Fire::NONE
            }
        }
    }
}
