//! A scripted engineer: jumping, shedding load, repairs and overloads.

use super::Captain;
use crate::engine::{PersonId, ShipId, Sum, Tactic};
use crate::traveller::Seen;
use crate::traveller::band::Band;
use crate::traveller::crew::Duty;
use crate::traveller::location::Location;
use crate::traveller::order::{Machine, Order};
use crate::traveller::rules::allocate;
use crate::traveller::state::{Feed, Harm, Status, Systems};

/// How Power would stand with more systems off: the feed, and how many working mounts would be fed.
fn fed_without(seen: Seen, ship: ShipId, status: &Status, load: Systems) -> (Feed, usize) {
    let (design, mut mounts) = (seen.design(ship), 0);
    let off = status.off_next.switched(load, false, design.thrust);
    let feed = allocate(design, seen.house(), status, &off, |mount, fed| {
        mounts += usize::from(fed && seen.ship(ship).mounts[mount].working != 0)
    });
    (feed, mounts)
}

/// The ship as it will be next round, when this round's overloads have lapsed.
fn next_round(seen: Seen, ship: ShipId) -> Status {
    Status { boost: seen.ship(ship).boost_next, ..seen.ship(ship).status }
}

/// What can go offline at no cost in a fight: half of basic systems, and mounts with nothing left to fire.
fn dead_weight(seen: Seen, ship: ShipId) -> Systems {
    let (ours, off) = (seen.ship(ship), seen.ship(ship).off_next);
    let is_dead = |&mount: &usize| {
        !off.mounts.has(mount)
            && ours.mounts[mount]
                .harm
                .iter()
                .take(seen.design(ship).mounts[mount].weapons.len())
                .all(|&harm| harm == Harm::Destroyed)
    };
    Systems {
        half_basic: !off.half_basic,
        mounts: (0..ours.mounts.len()).filter(is_dead).collect(),
        ..Systems::default()
    }
}

/// The least that must go offline to leave the J-Drive its draw: dead weight, then sensors, mounts and Thrust.
pub fn load_to_shed_for_jump(seen: Seen, ship: ShipId) -> Option<Systems> {
    let (design, status) = (seen.design(ship), next_round(seen, ship));
    let suffices = |load| fed_without(seen, ship, &status, load).0.spare >= design.jump_draw();
    if design.jump == 0 || suffices(Systems::default()) {
        return None;
    }
    let mut load = dead_weight(seen, ship);
    load.sensors = !suffices(load) && !status.off_next.sensors;
    for mount in (0..design.mounts.len()).rev() {
        if !status.off_next.mounts.has(mount) && !suffices(load) {
            load.mounts.set(mount, true);
        }
    }
    while !suffices(load) && i32::from(load.thrust + status.off_next.thrust) < design.thrust {
        load.thrust += 1;
    }
    // Thrust frees so much at a time that some of what went before it may stay on after all.
    for mount in load.mounts.members().filter(|_| load.thrust > 0).collect::<Vec<_>>() {
        load.mounts.set(mount, false);
        load.mounts.set(mount, !suffices(load));
    }
    load.sensors &= !suffices(Systems { sensors: false, ..load });
    suffices(load).then_some(load)
}

/// What should go offline so that the weapons are fed: dead weight, then Thrust.
pub fn load_to_shed_for_weapons(seen: Seen, ship: ShipId) -> Option<Systems> {
    if !seen.ship(ship).feed.short {
        return None;
    }
    let status = next_round(seen, ship);
    let worth = |load| {
        let (feed, mounts) = fed_without(seen, ship, &status, load);
        (mounts, feed.sensors, feed.thrust)
    };
    let (free, spare_thrust) = (dead_weight(seen, ship), seen.design(ship).thrust - i32::from(status.off_next.thrust));
    let loads = (0..=spare_thrust.max(0) as u8).rev().map(|thrust| Systems { thrust, ..free });
    loads.max_by_key(|&load| worth(load)).filter(|&load| worth(load) > worth(Systems::default()))
}

impl Captain<'_> {
    pub fn can_mend(self) -> bool {
        let ours = self.seen.ship(self.ship);
        !ours.dry && (ours.crew.iter().any(|hand| hand.on_duty.has(Duty::Engineer)) || ours.running.auto_repair > 0)
    }

    /// Whether a jump is possible now or after some work.
    pub fn could_jump(self) -> bool {
        let (design, ours) = (self.seen.design(self.ship), self.seen.ship(self.ship));
        design.jump >= design.jump_distance
            && ours.condition.severity[Location::JDrive] < 3
            && ours.condition.severity[Location::Computer] < 6
            && ours.condition.fuel >= design.jump_fuel(design.jump_distance)
            && design.power >= design.basic_draw(true) + design.jump_draw()
            && design.computer + 5 * i32::from(design.bis) >= 5 * design.jump_distance
            && ours.crew.iter().any(|hand| hand.able)
    }

    /// Whether a jump within `notice` rounds is safe, or else no worse than staying.
    pub fn is_time_to_jump(self, notice: u16) -> bool {
        let Self { seen, ship, .. } = self;
        let (ours, wait) = (seen.ship(ship), seen.setup.options.safe_jump_round.saturating_sub(seen.round()));
        if wait <= notice {
            return true;
        }
        let mut harm = ours.inbound as f32 * seen.missile_worth(ship) * 0.5;
        for enemy in self.contacts().take(6) {
            let holds_back = if seen.tactic(enemy) == Tactic::Board { 0.3 } else { 0.8 };
            harm += seen.firepower(enemy, ship, seen.band(ship, enemy)) * f32::from(wait) * holds_back;
        }
        // A failed plot costs a round, so the jump is tried from two rounds before boarders could stop it.
        let is_caught = self.rounds_until_boarded().is_some_and(|rounds| rounds <= wait + 1 && rounds <= notice + 2);
        let engineer = ours.crew.iter().position(|hand| hand.on_duty.has(Duty::Engineer));
        let thrown_off = engineer.map_or(1.0, |engineer| {
            seen.engage_check::<Sum>(ship, engineer, 2).mean_of(|effect| f32::from(effect <= -3))
        });
        let danger = harm / ours.condition.hull.max(1) as f32 + f32::from(is_caught);
        danger > 0.7 + thrown_off - 0.1 * f32::from(notice)
    }

    /// How soon the first enemy with marines can be Adjacent, if we run and it gives chase.
    fn rounds_until_boarded(self) -> Option<u16> {
        let Self { seen, ship, .. } = self;
        let rounds = |enemy| {
            let pair = seen.state.pair(ship, enemy);
            let gap: i32 = (1..=pair.band as usize).map(|band| Band::at(band).cost()).sum();
            let (gap, gain) =
                (gap - i32::from(pair.progress), seen.ship(enemy).feed.thrust - seen.ship(ship).feed.thrust);
            match pair.band {
                Band::Adjacent | Band::Close => Some(0),
                _ => (gain > 0 && seen.tactic(enemy) == Tactic::Board).then(|| ((gap + gain - 1) / gain) as u16),
            }
        };
        self.contacts().take(6).filter(|&enemy| self.has_marines(enemy)).filter_map(rounds).min()
    }

    pub fn can_restore_power(self) -> bool {
        let Self { seen, ship, .. } = self;
        let (ours, all_on) = (seen.ship(ship), Status { off_next: Systems::default(), ..next_round(seen, ship) });
        ours.off_next != Systems::default() && !fed_without(seen, ship, &all_on, Systems::default()).0.short
    }

    pub fn engineer(self, engineer: PersonId) -> Option<Order> {
        let Self { seen, ship, .. } = self;
        let (design, ours) = (seen.design(ship), seen.ship(ship));
        if ours.now.jumping {
            return None;
        }
        let wants_out = self.wants_out();
        let leaving = wants_out && self.could_jump();
        if leaving {
            let (plotter, parsecs) = (seen.best_plotter(ship, engineer), design.jump_distance);
            if seen.may_jump(ship, plotter, parsecs).is_ok() && self.is_time_to_jump(0) {
                return Some(Order::Jump { plotter, parsecs });
            }
            // Shedding can fail, so it starts with a round in hand.
            let load = load_to_shed_for_jump(seen, ship).filter(|_| seen.felt(ship, Location::JDrive) < 2);
            if let Some(load) = load.filter(|&load| load == dead_weight(seen, ship) || self.is_time_to_jump(2)) {
                return Some(Order::SwitchOff(load));
            }
        }
        let repair = self.best_repair(Some(engineer), leaving);
        let shed = load_to_shed_for_weapons(seen, ship).filter(|load| !wants_out || load.thrust == 0);
        match (repair, shed) {
            (Some((worth, location)), _) if worth > if shed.is_some() { 5.0 } else { 0.5 } => {
                return Some(Order::Repair { location, points: seen.auto_repair_left(ship) });
            }
            (_, Some(load)) => return Some(Order::SwitchOff(load)),
            _ => {}
        }
        if !leaving
            && (Systems { half_basic: false, ..ours.off_next }) != Systems::default()
            && self.can_restore_power()
        {
            return Some(Order::SwitchOn(ours.off_next));
        }
        let overload = [Machine::Plant, Machine::Drive]
            .into_iter()
            .find(|&machine| self.is_worth_overloading(engineer, machine, leaving));
        overload.map(Order::Overload).or(repair.map(|(_, location)| Order::Repair { location, points: 0 }))
    }

    /// The critical most worth a try: what it costs the ship, times the chance of mending it soon.
    pub fn best_repair(self, engineer: Option<PersonId>, leaving: bool) -> Option<(f32, Location)> {
        let Self { seen, ship, .. } = self;
        let (design, ours) = (seen.design(ship), seen.ship(ship));
        let judged = Location::all()
            .filter(|&location| ours.condition.felt[location] > 0 && seen.may_repair(ship, location, 0).is_ok())
            .map(|location| {
                let felt = f32::from(ours.condition.felt[location]);
                let fuel_to_spare =
                    ours.condition.fuel - if leaving { design.jump_fuel(design.jump_distance) } else { 0 };
                let cost = match location {
                    Location::PowerPlant if ours.feed.short || (leaving && ours.feed.spare < design.jump_draw()) => {
                        8.0 + 2.0 * felt
                    }
                    Location::PowerPlant | Location::MDrive => 1.5 + 1.5 * felt,
                    Location::Weapon => 2.0 + 2.0 * felt.min(2.0),
                    Location::Sensors if felt >= 2.0 && ours.mounts.iter().any(|gun| gun.magazine.missiles > 0) => 10.0,
                    Location::Sensors => 3.0,
                    Location::Fuel if felt >= 2.0 && fuel_to_spare < 25 => 14.0,
                    Location::JDrive if leaving => 4.0 * felt * felt,
                    Location::Computer
                        if felt >= 2.0 && (leaving || design.software.evade + design.software.fire_control > 0) =>
                    {
                        4.0 + if leaving { 10.0 } else { 0.0 }
                    }
                    _ => 0.3,
                };
                (cost * (0.1 + seen.repair_check::<Sum>(ship, engineer, location, 0).likelihood()), location)
            });
        judged.max_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// A backfire lasts and a success does not, so the odds must be well in favour.
    fn is_worth_overloading(self, engineer: PersonId, machine: Machine, leaving: bool) -> bool {
        let Self { seen, ship, .. } = self;
        let (ours, mut status) = (seen.ship(ship), next_round(seen, ship));
        let could_help = match machine {
            Machine::Plant => ours.feed.short || (leaving && ours.feed.spare < seen.design(ship).jump_draw()),
            Machine::Drive => ours.pilot.is_some() && !seen.is_docked(ship),
        };
        if ours.now.overload_tried[machine as usize] || !could_help {
            return false;
        }
        let check = seen.overload_check::<Sum>(ship, engineer, machine);
        let odds_needed = if machine == Machine::Plant || self.tactic == Tactic::Board || self.tactic == Tactic::Flee {
            3.0
        } else {
            12.0
        };
        if check.likelihood() <= odds_needed * check.mean_of(|effect| f32::from(effect <= -6)) {
            return false;
        }
        let worth = |status: &Status| {
            let (feed, mounts) = fed_without(seen, ship, status, Systems::default());
            (leaving && feed.spare >= seen.design(ship).jump_draw(), mounts, feed.thrust)
        };
        let before = worth(&status);
        status.boost.overloaded[machine as usize] = true;
        worth(&status) > before
    }
}

#[cfg(test)]
mod tests {
    use crate::Scenario;

    /// Of 40 ambushes, how many see a jump engaged before it is safe.
    fn unsafe_jumps(key: &str, value: &str) -> usize {
        let mut ambush = Scenario::example("ambush").unwrap();
        ambush.set(key, value).unwrap();
        (0..40).filter(|&run| ambush.run(1, run).unwrap().to_string().contains("within 100 diameters")).count()
    }

    #[test]
    fn flee_risks_an_unsafe_jump_only_when_boarders_would_come_first() {
        assert!(unsafe_jumps("Gannet.crew_skill", "0") > 25);
        assert!(unsafe_jumps("Gannet.thrust", "1") < 10);
    }
}
