//! Virtual Gunner and Virtual Crew (H-SOFT-1, H-SOFT-4, H-HP-32).

use super::{Event, Posts};
use crate::engine::{Host, MountId, ShipId};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::design::{Program, Programs};
use crate::games::traveller::rules::Fight;
use crate::games::traveller::state::{Harm, Ship};
use crate::games::traveller::weapon::Housing;
use crate::games::traveller::{Traveller, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seat {
    Pilot,
    Sensors,
    Mount(MountId),
    Screens,
}

impl Posts {
    fn has(&self, seat: Seat) -> bool {
        match seat {
            Seat::Pilot => self.pilot,
            Seat::Sensors => self.sensors,
            Seat::Mount(mount) => self.mounts.has(mount),
            Seat::Screens => self.screens,
        }
    }

    fn of(filled: &[(Seat, u8)]) -> Self {
        let mut posts = Self::default();
        for &(seat, _) in filled {
            match seat {
                Seat::Pilot => posts.pilot = true,
                Seat::Sensors => posts.sensors = true,
                Seat::Mount(mount) => posts.mounts.set(mount, true),
                Seat::Screens => posts.screens = true,
            }
        }
        posts
    }
}

/// One running program, as it is handed posts.
struct Filler {
    skill: u8,
    is_for_gunners: bool,
    /// The posts that its Bandwidth pays for, and that each further point does.
    step: i32,
    room: i32,
}

impl Ship {
    /// A person or a program.
    #[inline(always)]
    pub fn has_pilot(&self) -> bool {
        self.pilot.is_some() || self.virtual_pilot().is_some()
    }

    /// The skill of the program at the helm.
    #[cold]
    pub fn virtual_pilot(&self) -> Option<u8> {
        self.in_use().virtual_pilot
    }
}

impl View<'_> {
    /// In the order in which they are filled.
    fn vacant_seats(self, ship: ShipId) -> impl Iterator<Item = Seat> {
        let (design, ours) = (self.design(ship), self.ship(ship));
        let lacks = move |duty| self.first_on_duty(ship, duty).is_none();
        let has_weapon = move |mount: MountId| {
            ours.mounts[mount].harm[..design.mounts[mount].weapons.len()]
                .iter()
                .any(|&harm| harm != Harm::Destroyed)
        };
        let mounts = design.mounts.indices().filter(move |&mount| {
            design.mounts[mount].takes_gunner()
                && ours.mounts[mount].gunner.is_none()
                && self.battery_of(ship, mount).any(has_weapon)
        });
        let bridge = [
            ours.pilot.is_none().then_some(Seat::Pilot),
            lacks(Duty::SensorOperator).then_some(Seat::Sensors),
        ];
        let screens = (design.has_screens() && lacks(Duty::ScreenGunner)).then_some(Seat::Screens);
        bridge
            .into_iter()
            .flatten()
            .chain(mounts.map(Seat::Mount))
            .chain(screens)
    }

    /// The wanted seats that these programs can fill, each with its skill.
    fn fill(
        self,
        ship: ShipId,
        programs: Programs,
        is_wanted: impl Fn(Seat) -> bool,
    ) -> Vec<(Seat, u8)> {
        if programs[Program::VirtualGunner] == 0 && programs[Program::VirtualCrew] == 0 {
            return Vec::new();
        }
        let mut fillers: Vec<Filler> = [(Program::VirtualGunner, 10), (Program::VirtualCrew, 5)]
            .into_iter()
            .filter(|&(program, _)| programs[program] > 0)
            .map(|(program, step)| Filler {
                skill: programs[program] - 1,
                is_for_gunners: program == Program::VirtualGunner,
                step,
                room: step,
            })
            .collect();
        let Some(processing) = self.processing(ship) else {
            return Vec::new();
        };
        fillers.sort_by_key(|filler| std::cmp::Reverse(filler.skill));
        let mut unused = processing - self.bandwidth(ship, programs);
        let mut filled = Vec::new();
        for seat in self.vacant_seats(ship).filter(|&seat| is_wanted(seat)) {
            let is_gunners = matches!(seat, Seat::Mount(_) | Seat::Screens);
            let can_fill = |filler: &&mut Filler| {
                (is_gunners || !filler.is_for_gunners) && (filler.room > 0 || unused > 0)
            };
            if let Some(filler) = fillers.iter_mut().find(can_fill) {
                if filler.room == 0 {
                    filler.room = filler.step;
                    unused -= 1;
                }
                filler.room -= 1;
                filled.push((seat, filler.skill));
            }
        }
        filled
    }

    /// The posts that virtual crew would take if these programs ran.
    pub fn virtual_posts(self, ship: ShipId, programs: Programs) -> Posts {
        Posts::of(&self.fill(ship, programs, |_| true))
    }

    /// The posts that they hold.
    pub fn virtual_crew(self, ship: ShipId) -> Posts {
        let ours = self.ship(ship);
        let mounts = self.design(ship).mounts.iter_enumerated();
        let held = mounts.filter(|(mount, built)| {
            built.takes_gunner() && ours.mounts[*mount].virtual_gunner.is_some()
        });
        Posts {
            pilot: ours.in_use().virtual_pilot.is_some(),
            sensors: ours.in_use().virtual_operator.is_some(),
            mounts: held.map(|(mount, _)| mount).collect(),
            screens: ours
                .extras
                .as_ref()
                .is_some_and(|extras| extras.virtual_screen_gunner.is_some()),
        }
    }

    /// The Pilot skill with which a ship that has nobody at the helm rolls initiative (T-CREW-4, H-HP-30).
    #[cold]
    pub fn unmanned_initiative_level(self, ship: ShipId) -> i32 {
        self.level_at_hand(ship, Program::VirtualCrew)
            .checked_sub(1)
            .map_or(-3, i32::from)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// H-SOFT-4.
    pub(super) fn fill_posts(&mut self, ship: ShipId) {
        let filled = self
            .view()
            .fill(ship, self.state.ships[ship].running, |_| true);
        self.seat(ship, &filled);
    }

    /// In mid-round, virtual crew can lose posts and skill with their Processing, but gain none (H-SOFT-5).
    #[inline(never)]
    pub fn thin_virtual_crew(&mut self, ship: ShipId) {
        let view = self.view();
        let held = view.virtual_crew(ship);
        let filled = view.fill(ship, view.ship(ship).running, |seat| held.has(seat));
        self.seat(ship, &filled);
    }

    fn seat(&mut self, ship: ShipId, filled: &[(Seat, u8)]) {
        let posts = Posts::of(filled);
        let before = self.view().virtual_crew(ship);
        if filled.is_empty() && before == posts {
            return;
        }
        let skill_at = |wanted| {
            filled
                .iter()
                .find(|&&(seat, _)| seat == wanted)
                .map(|&(_, skill)| skill)
        };
        let design = self.design(ship);
        let ours = self.ship(ship);
        for (mount, built) in design.mounts.iter_enumerated() {
            // T-ATK-7, H-BAT-1.
            ours.mounts[mount].virtual_gunner = skill_at(if built.housing == Housing::Fixed {
                Seat::Pilot
            } else {
                Seat::Mount(built.battery.map_or(mount, |battery| battery.first))
            });
        }
        let extras = ours.extras_mut();
        extras.virtual_screen_gunner = skill_at(Seat::Screens);
        extras.in_use.virtual_pilot = skill_at(Seat::Pilot);
        extras.in_use.virtual_operator = skill_at(Seat::Sensors);
        if posts != before {
            self.tell(Event::VirtualCrew { ship, posts });
        }
    }
}
