//! Which programs a scripted crew runs, when its computer cannot run them all.

use enum_map::EnumMap;

use super::Captain;
use crate::engine::ShipId;
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::design::{NO_PROGRAMS, Program, Programs};
use crate::games::traveller::location::Location;
use crate::games::traveller::traits::Traits;
use crate::games::traveller::weapon::Mount;

/// A program that is of no use now still runs if there is room.
const IDLE: f32 = 0.001;
/// More than any DM is worth.
const VITAL: f32 = 100.0;

impl Captain<'_> {
    /// Jump Control first if a jump is near; then Evade, Fire Control and Auto-Repair, each as high as fits.
    #[inline(never)]
    pub fn programs(&self) -> Programs {
        let Self { view, ship, .. } = *self;
        let design = self.design;
        let ours = self.ours;
        let owned = view.runnable(ship);
        if view.fits(ship, owned) {
            return owned;
        }
        let jumping = design.jump > 0
            && view.spare_for_jump(ship) >= design.jump_draw()
            && self.could_jump()
            && self.is_time_to_jump(0)
            && self.foreseeing().wants_out();
        let parsecs = if jumping {
            design.jump_distance as u8
        } else {
            0
        };
        let needs_drones = ours.condition.effective[Location::PowerPlant] >= 2
            || ours.condition.effective[Location::MDrive] >= 4;
        if design.uses_high_guard()
            && owned
                .iter()
                .any(|(program, &level)| level > 0 && !program.is_core())
        {
            return self.programs_by_worth(parsecs, needs_drones);
        }
        let wishes = [
            (Program::JumpControl, parsecs),
            (Program::AutoRepair, if needs_drones { u8::MAX } else { 0 }),
            (
                Program::Evade,
                if ours.power.thrust > 0 { u8::MAX } else { 0 },
            ),
            (Program::FireControl, u8::MAX),
            (Program::AutoRepair, u8::MAX),
            (Program::JumpControl, u8::MAX),
        ];
        let mut levels = NO_PROGRAMS;
        let Some(processing) = view.processing(ship) else {
            return levels;
        };
        for (program, wish) in wishes {
            while levels[program] < wish.min(owned[program]) {
                levels[program] += 1;
                if view.bandwidth(ship, levels) > processing {
                    levels[program] -= 1;
                    break;
                }
            }
        }
        levels
    }

    /// Adds the level that gives most for its Bandwidth, until none fits.
    #[inline(never)]
    fn programs_by_worth(&self, parsecs: u8, needs_drones: bool) -> Programs {
        let Self { view, ship, .. } = *self;
        let owned = view.runnable(ship);
        let worths = self.worth_of_programs(needs_drones);
        let mut levels = NO_PROGRAMS;
        loop {
            let used = view.bandwidth(ship, levels);
            let steps = owned
                .iter()
                .filter(|&(program, &most)| levels[program] < most)
                .filter_map(|(program, _)| {
                    let mut raised = levels;
                    raised[program] += 1;
                    let (first, further) = worths[program];
                    let worth = if program == Program::JumpControl && levels[program] < parsecs {
                        VITAL * VITAL
                    } else if levels[program] == 0 {
                        first
                    } else {
                        further
                    };
                    view.fits(ship, raised).then(|| {
                        (
                            worth.max(IDLE) / (view.bandwidth(ship, raised) - used).max(1) as f32,
                            raised,
                        )
                    })
                });
            match steps.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
                Some((_, raised)) => levels = raised,
                None => return levels,
            }
        }
    }

    /// Each program's first level and each further one, where 1 is a DM on all of one side's fire.
    fn worth_of_programs(&self, needs_drones: bool) -> EnumMap<Program, (f32, f32)> {
        let Self { view, ship, .. } = *self;
        let (design, ours) = (self.design, self.ours);
        let band = self.foe().map_or(Band::Distant, |foe| view.band(ship, foe));
        let soon = band.nearer().filter(|_| band <= Band::Long).unwrap_or(band);
        let weights = design
            .mounts
            .iter_enumerated()
            .filter(|(_, built)| built.weapons.iter().any(|weapon| weapon.reach >= soon));
        let weights =
            weights.map(|(mount, built)| (mount, built, view.weight_of_mount(ship, mount) as f32));
        let whole = weights
            .clone()
            .map(|(.., weight)| weight)
            .sum::<f32>()
            .max(1.0);
        let guns = weights
            .clone()
            .filter(|(_, built, _)| built.racks == 0)
            .map(|(.., weight)| weight / whole);
        let launchers: f32 = weights
            .clone()
            .filter(|(_, built, _)| built.racks != 0)
            .map(|(.., weight)| weight / whole)
            .sum();
        let unmanned: f32 = weights
            .filter(|&(mount, built, _)| {
                built.housing.takes_gunner() && ours.mounts[mount].gunner.is_none()
            })
            .map(|(.., weight)| weight / whole)
            .sum();
        let is_vacant = |duty| !ours.crew.iter().any(|member| member.on_duty.has(duty));
        let enemy_has = |test: &dyn Fn(&Mount) -> bool| {
            self.contacts()
                .any(|enemy| view.design(enemy).mounts.iter().any(test))
        };
        let faces_missiles = |one: ShipId| {
            view.ship(one).inbound > 0
                || (band <= Band::Long
                    && self
                        .contacts()
                        .any(|enemy| view.design(enemy).digest.launchers > 0))
        };
        let is_screened = |built: &Mount| {
            built.racks != 0
                || built.weapons.iter().any(|weapon| {
                    weapon.kind.attacks()
                        && weapon.traits.shared_with(Traits::SCREENED) != Traits::NONE
                })
        };
        let when = |holds: bool, worth: f32| f32::from(holds) * worth;
        // With nobody at a mount, a first level is the whole of its fire.
        let manning =
            5.0 * unmanned + when(design.has_screens() && is_vacant(Duty::ScreenGunner), 0.5);
        EnumMap::from_fn(|program| {
            let each = match program {
                Program::Evade => when(ours.power.thrust > 0, 1.0),
                Program::FireControl => guns.clone().fold(0.0, f32::max).max(unmanned / 2.0),
                Program::AutoRepair => {
                    when(ours.criticals_taken > 0, 0.2) + when(needs_drones, 3.0)
                }
                Program::JumpControl | Program::BattleSystem => 0.0,
                Program::AdvancedFireControl => guns.clone().sum(),
                Program::ElectronicWarfare => 0.15 + when(ours.inbound > 0, 0.35),
                Program::LaunchSolution => 0.7 * launchers,
                Program::PointDefence => when(
                    self.friends()
                        .any(|friend| friend != ship && faces_missiles(friend)),
                    0.8,
                ),
                Program::BroadSpectrum => when(faces_missiles(ship), 0.9),
                Program::ScreenOptimiser => when(
                    design.has_screens() && enemy_has(&is_screened),
                    if is_vacant(Duty::ScreenGunner) {
                        1.5
                    } else {
                        0.4
                    },
                ),
                Program::VirtualGunner => return (manning, unmanned),
                Program::VirtualCrew => {
                    let posts = when(is_vacant(Duty::Pilot), VITAL)
                        + when(is_vacant(Duty::SensorOperator), 0.7);
                    return (manning + posts, unmanned + posts.min(0.5));
                }
            };
            (each, each)
        })
    }
}
