//! Meson screens and nuclear dampers (H-SCR-1 to H-SCR-3).

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{Check, Done, Fight, missiles_stopped};
use crate::engine::{Host, MountId, PersonId, Roller, ShipId, Sum, Tally};
use crate::games::traveller::crew::{Characteristic, Duty, Skill};
use crate::games::traveller::design::{Design, Program};
use crate::games::traveller::event::{Blow, Event};
use crate::games::traveller::order::Job;
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::{Housing, Weapon, WeaponKind};
use crate::games::traveller::{Traveller, View, purpose};

/// H-SCR-1.
const DAMPERS_IN_A_GROUP: usize = 5;

/// What rolls as one screen: a screen, or against DD a group of dampers.
pub struct Screen {
    mounts: ArrayVec<MountId, DAMPERS_IN_A_GROUP>,
}

impl Screen {
    pub fn weapon<'d>(&self, design: &'d Design) -> &'d Weapon {
        static GROUP: LazyLock<Weapon> = LazyLock::new(|| Weapon {
            dice: 1,
            times: 10,
            ..Weapon::blank(String::new(), WeaponKind::Screen)
        });
        match self.mounts[..] {
            [only] => &design.mounts[only].weapons[0],
            _ => &GROUP,
        }
    }
}

/// Who works the screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenOperator {
    Gunner(PersonId),
    /// At this skill (H-SOFT-4).
    Virtual(u8),
    /// H-SOFT-1.
    Optimiser,
}

/// What a screen takes off a hit (H-SCR-2, H-SCR-3).
pub fn screen_stops(effect: i32, strength: i32, minimum_one: bool) -> i32 {
    missiles_stopped(effect, i32::MAX, minimum_one).saturating_mul(strength)
}

impl View<'_> {
    /// Whether a ship has screens, and a hit is of a kind that some can stop.
    #[inline]
    pub fn could_screen(self, ship: ShipId, traits: Traits) -> bool {
        traits.shared_with(Traits::SCREENED) != Traits::NONE && self.design(ship).has_screens()
    }

    /// The screens that could be used against a hit now, in listed order.
    pub fn ready_screens(self, ship: ShipId, traits: Traits) -> Vec<Screen> {
        let design = self.design(ship);
        let ready = design.mounts.iter_enumerated().filter(|&(mount, built)| {
            let state = &self.ship(ship).mounts[mount];
            built.housing == Housing::Screen
                && state.powered
                && state.working != 0
                && state.defended_in != self.round()
                && built.weapons[0]
                    .traits
                    .shared_with(traits)
                    .shared_with(Traits::SCREENED)
                    != Traits::NONE
        });
        let (mut screens, mut groups, mut group) = (Vec::new(), Vec::new(), ArrayVec::new());
        for (mount, built) in ready {
            if traits.has(Trait::Destructive) && built.weapons[0].traits.has(Trait::Damper) {
                group.push(mount);
                groups.extend(group.is_full().then(|| Screen {
                    mounts: group.take(),
                }));
            } else {
                screens.push(Screen {
                    mounts: ArrayVec::from_iter([mount]),
                });
            }
        }
        screens.append(&mut groups);
        screens
    }

    /// The best of those who could still react this round. The program is taken over an equal, since it never tires.
    pub fn screen_operator(self, ship: ShipId) -> Option<ScreenOperator> {
        let ours = self.ship(ship);
        let round = self.round();
        let gunners = ours
            .on_duty(Duty::ScreenGunner)
            .rev()
            .filter(|(_, member)| member.assignment_next.is_none() && member.screened_in != round);
        let stand_in = ours.extras.as_ref().and_then(|extras| {
            extras
                .virtual_screen_gunner
                .filter(|_| extras.virtual_screened_in != round)
        });
        gunners
            .map(|(person, _)| ScreenOperator::Gunner(person))
            .chain(stand_in.map(ScreenOperator::Virtual))
            .chain(
                (ours.running[Program::ScreenOptimiser] > 0).then_some(ScreenOperator::Optimiser),
            )
            .filter(|_| !self.is_surprised(ship))
            .max_by_key(|&by| self.screen_check::<Sum>(ship, by, &[]).base_effect())
    }

    /// One check for some screens, impaired only if they all are (T-HP-3).
    pub fn screen_check<T: Tally>(
        self,
        ship: ShipId,
        by: ScreenOperator,
        screens: &[Screen],
    ) -> Check<T> {
        let mut check = match by {
            ScreenOperator::Gunner(person) => self.skill_check(
                purpose::SCREEN,
                (ship, person),
                Skill::GunnerScreen,
                Characteristic::Dex,
            ),
            ScreenOperator::Virtual(level) => {
                self.virtual_check(purpose::SCREEN, ship, Skill::GunnerScreen, level)
            }
            ScreenOperator::Optimiser => self
                .software_check(purpose::SCREEN, ship)
                .thrown_by(self.in_command(ship)),
        };
        let mut mounts = screens.iter().flat_map(|screen| &screen.mounts);
        if !screens.is_empty() && mounts.all(|&mount| self.ship(ship).mounts[mount].impaired != 0) {
            self.impair(&mut check);
        }
        check
    }

    /// How many screens share a check (H-SCR-2).
    pub fn screens_a_check(self) -> usize {
        if self.setup.options.has_high_guard_2022() {
            1
        } else {
            usize::MAX
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// The hit as the screens leave it. They are used in listed order, until nothing is left of it (H-HP-14).
    pub(super) fn offer_screens(&mut self, mut blow: Blow) -> Done<H, Blow> {
        let ship = blow.source.target();
        let traits = blow.roll.terms().traits;
        if blow.damage == 0 || !self.view().could_screen(ship, traits) {
            return Ok(blow);
        }
        let screens = self.view().ready_screens(ship, traits);
        let Some(by) = self
            .view()
            .screen_operator(ship)
            .filter(|_| !screens.is_empty())
        else {
            return Ok(blow);
        };
        self.report(Event::ReachesScreens(blow));
        if !self.reacts(
            ship,
            Job::Screens {
                from: blow.source.attacker(),
                damage: blow.damage,
                traits,
            },
        )? {
            return Ok(blow);
        }
        let round = self.round();
        match by {
            ScreenOperator::Gunner(person) => {
                self.ship(ship).crew[person].screened_in = round;
                self.keep_busy(Roller::person(ship, person));
            }
            ScreenOperator::Virtual(_) => self.ship(ship).extras_mut().virtual_screened_in = round,
            ScreenOperator::Optimiser => {}
        }
        for together in screens.chunks(self.view().screens_a_check()) {
            if blow.damage > 0 {
                self.raise_screens(by, together, &mut blow)?;
            }
        }
        Ok(blow)
    }

    fn raise_screens(
        &mut self,
        by: ScreenOperator,
        screens: &[Screen],
        blow: &mut Blow,
    ) -> Done<H> {
        let ship = blow.source.target();
        let check = self.view().screen_check(ship, by, screens);
        let (gunner, rolled_by) = (check.roller, check.rolled_by());
        let effect = self.attempt(check)?;
        let minimum_one = self.house().missile_minimum_one;
        let (mut used, mut stopped) = (0, 0);
        for screen in screens {
            if stopped == blow.damage {
                break;
            }
            for &mount in &screen.mounts {
                self.ship(ship).mounts[mount].defended_in = self.round();
                used += 1;
            }
            if screen_stops(effect, 1, minimum_one) > 0 {
                let strength = self.roll_strength(
                    purpose::SCREEN_STRENGTH,
                    rolled_by,
                    screen.weapon(self.design(ship)),
                )?;
                stopped += screen_stops(effect, strength, minimum_one).min(blow.damage - stopped);
            }
        }
        if effect >= 0 {
            blow.damage -= stopped;
            blow.screened = Some(blow.screened.unwrap_or(0) + stopped);
        }
        self.report(Event::Screens {
            gunner,
            screens: used,
            stopped: (effect >= 0).then_some(stopped),
        });
        Ok(())
    }
}
