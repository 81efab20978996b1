//! A scripted engineer: jumping, shedding load, repairs and overloads.

use super::Captain;
use crate::engine::{Morale, MountId, PersonId, ShipId, Sum, Tactic};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::design::Program;
use crate::games::traveller::location::Location;
use crate::games::traveller::order::{Machine, Order};
use crate::games::traveller::rules::{Machinery, allocate, strays_by_parsecs};
use crate::games::traveller::state::{Harm, Phase, PowerUse, Systems};

/// The share of its Hull that a ship expects to lose before it can jump, for the fire to count as heavy.
const HEAVY_FIRE: f32 = 0.3;

/// How Power would stand with more systems off: its use, and how many working mounts would have it.
#[inline(never)]
fn power_without(
    view: View,
    ship: ShipId,
    machinery: Machinery,
    load: Systems,
) -> (PowerUse, usize) {
    let (design, ours) = (view.design(ship), view.ship(ship));
    let mut mounts = 0;
    let off = ours.off_next.switched(load, false, design.thrust);
    let power = allocate(design, view.house(), machinery, &off, |mount, powered| {
        mounts += usize::from(powered && ours.mounts[mount].working != 0)
    });
    (power, mounts)
}

/// Whether the J-Drive would have its draw with more systems off.
#[inline(never)]
fn frees_the_jump_drive(view: View, ship: ShipId, machinery: Machinery, load: Systems) -> bool {
    let design = view.design(ship);
    let off = view
        .ship(ship)
        .off_next
        .switched(load, false, design.thrust);
    allocate(design, view.house(), machinery, &off, |_, _| ()).spare >= design.jump_draw()
}

/// The ship as it will be next round, when this round's overloads and drains have lapsed.
fn next_round(view: View, ship: ShipId) -> Machinery {
    let ours = view.ship(ship);
    let lasting = ours
        .drains()
        .iter()
        .filter(|drain| drain.until > view.round());
    Machinery {
        drain: lasting
            .fold(0, |sum: i32, drain| sum.saturating_add(drain.power))
            .min(ours.drain),
        overloaded: ours.boost_next.overloaded,
        ..ours.machinery()
    }
}

/// What can go offline at no cost in a fight: half of basic systems, and mounts with nothing left to fire.
fn idle_systems(view: View, ship: ShipId) -> Systems {
    let ours = view.ship(ship);
    let mut idle = Systems {
        half_basic: !ours.off_next.half_basic,
        ..Systems::default()
    };
    for (mount, state) in ours
        .mounts
        .iter_enumerated()
        .filter(|(_, state)| state.working == 0)
    {
        let harm = &state.harm[..view.design(ship).mounts[mount].weapons.len()];
        if !ours.off_next.mounts.has(mount) && harm.iter().all(|&harm| harm == Harm::Destroyed) {
            idle.mounts.set(mount, true);
        }
    }
    idle
}

/// Whether a mount would meet fire that the ship can expect, and so is the last to go offline.
fn defends(view: View, ship: ShipId, mount: MountId) -> bool {
    let built = &view.design(ship).mounts[mount];
    let has_racks = |enemy| view.design(enemy).digest.launchers > 0;
    let faces_missiles = || view.ship(ship).inbound > 0 || view.known_enemies(ship).any(has_racks);
    built.housing.is_defence() || (built.lasers != 0 && faces_missiles())
}

/// Whether the J-Drive will be short of its draw next round, when `machinery` holds.
#[inline(always)]
fn lacks_power_to_jump(view: View, ship: ShipId, machinery: Machinery) -> bool {
    let (design, ours) = (view.design(ship), view.ship(ship));
    let is_as_now = machinery == ours.machinery() && !ours.changes_pending;
    if design.jump == 0 || (is_as_now && ours.power.spare >= design.jump_draw()) {
        return false;
    }
    // Free routing is asked about at upkeep, before the Power has been allocated anew.
    (is_as_now && view.state.phase == Phase::Actions)
        || !frees_the_jump_drive(view, ship, machinery, Systems::default())
}

/// The idle systems, if the J-Drive is short of Power and they are all that it needs.
fn idle_load_to_shed_for_jump(view: View, ship: ShipId) -> Option<Systems> {
    let (idle, machinery) = (idle_systems(view, ship), next_round(view, ship));
    let is_enough = idle != Systems::default()
        && lacks_power_to_jump(view, ship, machinery)
        && frees_the_jump_drive(view, ship, machinery, idle);
    is_enough.then_some(idle)
}

/// The least that must go offline to leave the J-Drive its draw: idle systems, sensors, weapons, half the Thrust, defences and the rest.
pub fn load_to_shed_for_jump(view: View, ship: ShipId) -> Option<Systems> {
    let (design, ours) = (view.design(ship), view.ship(ship));
    let machinery = next_round(view, ship);
    let suffices = |load| frees_the_jump_drive(view, ship, machinery, load);
    if !lacks_power_to_jump(view, ship, machinery) {
        return None;
    }
    let mut load = idle_systems(view, ship);
    if load != Systems::default() && suffices(load) {
        return Some(load);
    }
    load.sensors = !ours.off_next.sensors;
    if load.sensors && suffices(load) {
        return Some(load);
    }
    let mut is_enough = false;
    for (of_defences, most) in [(false, design.thrust / 2), (true, design.thrust)] {
        for mount in design.mounts.indices().rev() {
            if !is_enough
                && defends(view, ship, mount) == of_defences
                && !ours.off_next.mounts.has(mount)
            {
                load.mounts.set(mount, true);
                is_enough = suffices(load);
            }
        }
        while !is_enough && i32::from(load.thrust + ours.off_next.thrust) < most {
            load.thrust += 1;
            is_enough = suffices(load);
        }
    }
    if !is_enough {
        return None;
    }
    // Thrust frees so much at a time that some of what went before it may stay on after all.
    if load.thrust > 0 {
        for mount in load.mounts.members() {
            load.mounts.set(mount, false);
            load.mounts.set(mount, !suffices(load));
        }
    }
    load.sensors = load.sensors
        && !suffices(Systems {
            sensors: false,
            ..load
        });
    Some(load)
}

/// What should go offline so that the weapons have Power: idle systems, then Thrust.
pub fn load_to_shed_for_weapons(view: View, ship: ShipId) -> Option<Systems> {
    if !view.ship(ship).power.short {
        return None;
    }
    let machinery = next_round(view, ship);
    let worth = |load| {
        let (power, mounts) = power_without(view, ship, machinery, load);
        (mounts, power.sensors, power.thrust)
    };
    let free = idle_systems(view, ship);
    let spare_thrust = view.design(ship).thrust - i32::from(view.ship(ship).off_next.thrust);
    let loads = (0..=spare_thrust.max(0) as u8)
        .rev()
        .map(|thrust| Systems { thrust, ..free });
    loads
        .max_by_key(|&load| worth(load))
        .filter(|&load| worth(load) > worth(Systems::default()))
}

impl Captain<'_> {
    pub fn can_mend(&self) -> bool {
        let ours = self.ours;
        !ours.out_of_fuel
            && (ours.has_on_duty(Duty::Engineer) || ours.running[Program::AutoRepair] > 0)
    }

    /// Whether a jump is possible now or after some work.
    #[inline]
    pub fn could_jump(&self) -> bool {
        let design = self.design;
        let ours = self.ours;
        design.jump >= design.jump_distance
            && ours.condition.severity[Location::JDrive] < 3
            && ours.condition.severity[Location::Computer] < 6
            && ours.condition.fuel >= design.jump_fuel(design.jump_distance)
            && design.power >= design.basic_draw(true) + design.jump_draw()
            && design.computer + 5 * i32::from(design.bis) >= 5 * design.jump_distance
            && ours.crew.iter().any(|member| member.able)
    }

    /// Whether a jump within `notice` rounds is safe; or, with surrender closed, no worse than staying (E-QTR-2).
    pub fn is_time_to_jump(&self, notice: u16) -> bool {
        let Self { view, ship, .. } = *self;
        let ours = self.ours;
        let wait = self.rounds_until_clean_jump();
        if wait <= notice {
            return true;
        }
        if view.is_surrender_open(ship) {
            return false;
        }
        if self.is_hunted() {
            // It cannot reckon with an enemy that it does not see, and goes by what that has done so far.
            return view.is_down_to(ship, if notice > 0 { 75 } else { 50 });
        }
        let harm = self.harm_while_running(wait);
        // A failed plot costs a round, so the jump is tried from two rounds before boarders could stop it.
        let is_caught = self
            .rounds_until_boarded()
            .is_some_and(|rounds| rounds <= wait + 1 && rounds <= notice + 2);
        let engineer = view.first_on_duty(ship, Duty::Engineer);
        let thrown_off = engineer.map_or(1.0, |engineer| {
            view.engage_check::<Sum>(ship, engineer, 2)
                .chance_that(strays_by_parsecs)
        });
        let danger = harm / ours.condition.hull.max(1) as f32 + f32::from(is_caught);
        danger > 0.7 + thrown_off - 0.1 * f32::from(notice)
    }

    /// How soon the first enemy with marines can be Adjacent, if we run and it gives chase.
    pub fn rounds_until_boarded(&self) -> Option<u16> {
        let Self { view, ship, .. } = *self;
        let rounds = |enemy| {
            let pair = view.state.pair(ship, enemy);

            let gain = view.ship(enemy).power.thrust - self.ours.power.thrust;
            match pair.band {
                Band::Adjacent | Band::Close => Some(0),
                Band::Short | Band::Medium | Band::Long | Band::VeryLong | Band::Distant => {
                    (gain > 0 && view.tactic(enemy) == Tactic::Board)
                        .then(|| self.rounds_to_adjacent(enemy, gain))
                }
            }
        };
        self.contacts()
            .take(6)
            .filter(|&enemy| self.has_marines(enemy))
            .filter_map(rounds)
            .min()
    }

    pub fn can_restore_power(&self) -> bool {
        let Self { view, ship, .. } = *self;
        let all_on = || {
            allocate(
                self.design,
                view.house(),
                next_round(view, ship),
                &Systems::default(),
                |_, _| (),
            )
        };
        self.ours.off_next != Systems::default() && !all_on().short
    }

    pub fn engineer(&self, engineer: PersonId) -> Option<Order> {
        let Self { view, ship, .. } = *self;
        let design = self.design;
        let ours = self.ours;
        if ours.now.jumping {
            return None;
        }
        let wants_out = self.wants_out();
        let leaving = wants_out && self.could_jump();
        if leaving {
            let parsecs = design.jump_distance;
            if view.may_jump(ship, engineer, parsecs).is_ok() && self.is_time_to_jump(0) {
                let plotter = view.best_plotter(ship, engineer);
                return Some(Order::Jump { plotter, parsecs });
            }
            // Shedding can fail, so it starts with a round in hand. Before then, only what is idle goes.
            let is_pressed = || self.foe().is_some() || self.is_time_to_jump(4);
            let load = if ours.condition.effective[Location::JDrive] >= 2 {
                None
            } else if self.is_time_to_jump(2) {
                load_to_shed_for_jump(view, ship)
            } else {
                idle_load_to_shed_for_jump(view, ship).filter(|_| is_pressed())
            };
            if let Some(load) = load {
                return Some(Order::SwitchOff(self.with_power_in_hand(load)));
            }
        }
        let repair = self.best_repair(Some(engineer), leaving);
        let shed = ours
            .power
            .short
            .then(|| load_to_shed_for_weapons(view, ship))
            .flatten()
            .filter(|load| !wants_out || load.thrust == 0);
        match (repair, shed) {
            (Some((worth, location)), _) if worth > if shed.is_some() { 5.0 } else { 0.5 } => {
                return Some(Order::Repair {
                    location,
                    points: view.auto_repair_left(ship),
                });
            }
            (_, Some(load)) => return Some(Order::SwitchOff(load)),
            _ => {}
        }
        if !leaving
            && (Systems {
                half_basic: false,
                ..ours.off_next
            }) != Systems::default()
            && self.can_restore_power()
        {
            return Some(Order::SwitchOn(ours.off_next));
        }
        if self.is_worth_overloading(engineer, Machine::Plant, leaving) {
            Some(Order::Overload(Machine::Plant))
        } else if self.is_worth_overloading(engineer, Machine::Drive, leaving) {
            Some(Order::Overload(Machine::Drive))
        } else if let Some((_, location)) = repair {
            Some(Order::Repair {
                location,
                points: 0,
            })
        } else {
            self.ready_a_way_out()
        }
    }

    /// Under heavy fire the guns go offline too, if the jump would then outlast a hit on the Power Plant.
    fn with_power_in_hand(&self, load: Systems) -> Systems {
        let Self { view, ship, .. } = *self;
        let (design, ours) = (self.design, self.ours);
        if !self.is_about_to_jump() || self.harm_while_running(2) < HEAVY_FIRE * design.hull as f32
        {
            return load;
        }
        let mut machinery = next_round(view, ship);
        machinery.plant = (machinery.plant + 1).min(6);
        let suffices = |load| frees_the_jump_drive(view, ship, machinery, load);
        let mut more = load;
        for (mount, built) in design.mounts.iter_enumerated() {
            let is_spare = built.draw > 0 && built.casters == 0 && !defends(view, ship, mount);
            if is_spare && !ours.off_next.mounts.has(mount) && !suffices(more) {
                more.mounts.set(mount, true);
            }
        }
        if suffices(more) { more } else { load }
    }

    /// An engineer with nothing else to do frees the J-Drive's Power before the captain needs it, if that costs nothing.
    fn ready_a_way_out(&self) -> Option<Order> {
        let Self { view, ship, .. } = *self;
        let may_need_it = !self.ours.off_next.half_basic
            && self.ours.power.spare < self.design.jump_draw()
            && view.is_down_to(ship, 90)
            && self.rounds_until_safe_jump() <= 1
            && view.setup.ships[ship].morale() != Morale::Fanatic
            && self.could_jump();
        may_need_it.then(|| Order::SwitchOff(idle_systems(view, ship)))
    }

    /// The critical most worth a try: what it costs the ship, times the chance of mending it soon.
    pub fn best_repair(
        &self,
        engineer: Option<PersonId>,
        leaving: bool,
    ) -> Option<(f32, Location)> {
        let Self { view, ship, .. } = *self;
        let design = self.design;
        let ours = self.ours;
        let mut best: Option<(f32, Location)> = None;
        for location in ours.condition.damaged() {
            let severity = ours.condition.effective[location];
            if view.may_repair(ship, location, 0).is_err() {
                continue;
            }
            let effective = f32::from(severity);
            let fuel_to_spare = ours.condition.fuel
                - if leaving {
                    design.jump_fuel(design.jump_distance)
                } else {
                    0
                };
            let cost = match location {
                Location::PowerPlant
                    if ours.power.short || (leaving && ours.power.spare < design.jump_draw()) =>
                {
                    8.0 + 2.0 * effective
                }
                Location::PowerPlant | Location::MDrive => 1.5 + 1.5 * effective,
                Location::Weapon => 2.0 + 2.0 * effective.min(2.0),
                Location::Sensors
                    if effective >= 2.0
                        && ours
                            .mounts
                            .iter()
                            .any(|mount_state| mount_state.magazine.missiles > 0) =>
                {
                    10.0
                }
                Location::Sensors => 3.0,
                Location::Fuel if effective >= 2.0 && fuel_to_spare < 25 => 14.0,
                Location::JDrive if leaving => 4.0 * effective * effective,
                Location::Computer
                    if effective >= 2.0
                        && (leaving
                            || design.software[Program::Evade]
                                + design.software[Program::FireControl]
                                > 0) =>
                {
                    4.0 + if leaving { 10.0 } else { 0.0 }
                }
                Location::Fuel
                | Location::JDrive
                | Location::Computer
                | Location::Armour
                | Location::Hull
                | Location::Cargo
                | Location::Crew => 0.3,
            };

            let worth = cost
                * (0.1
                    + view
                        .repair_check::<Sum>(ship, engineer, location, 0)
                        .likelihood());
            if best.is_none_or(|(most, _)| worth >= most) {
                best = Some((worth, location));
            }
        }
        best
    }

    /// A backfire lasts and a success does not, so the odds must be well in favour.
    #[inline(always)]
    fn is_worth_overloading(&self, engineer: PersonId, machine: Machine, leaving: bool) -> bool {
        let Self { view, ship, .. } = *self;
        let ours = self.ours;
        let could_help = match machine {
            Machine::Plant => {
                ours.power.short || (leaving && ours.power.spare < self.design.jump_draw())
            }
            Machine::Drive => ours.has_pilot(),
        };
        if ours.now.overload_tried[machine] || !could_help {
            return false;
        }
        let check = view.overload_check::<Sum>(ship, engineer, machine);
        let odds_needed = if machine == Machine::Plant
            || self.tactic == Tactic::Board
            || self.tactic == Tactic::Flee
        {
            3.0
        } else {
            12.0
        };
        if check.likelihood() <= odds_needed * check.chance_of_backfire() {
            return false;
        }
        let has_use_for_thrust = || {
            !view.is_held(ship)
                && !view.is_docked(ship)
                && view.known_enemies(ship).next().is_some()
                && !self.is_lying_low()
        };
        if machine == Machine::Drive && !has_use_for_thrust() {
            return false;
        }
        let worth = |machinery: Machinery| {
            let (power, mounts) = power_without(view, ship, machinery, Systems::default());
            (
                leaving && power.spare >= self.design.jump_draw(),
                mounts,
                power.thrust,
            )
        };
        let mut machinery = next_round(view, ship);
        let before = worth(machinery);
        machinery.overloaded[machine] = true;
        worth(machinery) > before
    }
}
