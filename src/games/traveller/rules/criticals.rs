//! Hull loss and critical hits (section 8).

use super::{Done, Fight, RolledBy, is_critical, linked};
use crate::dice::Dice;
use crate::engine::{Fate, Host, MountId, Purpose, ShipId};
use crate::games::traveller::design::Design;
use crate::games::traveller::event::{Cause, Event, Guard, Stock, Victims};
use crate::games::traveller::location::Location;
use crate::games::traveller::options::HouseRules;
use crate::games::traveller::state::{Harm, Ship, Status};
use crate::games::traveller::weapon::WeaponSet;
use crate::games::traveller::{Traveller, purpose};

/// The loss of Hull at which the nth sustained critical is owed (T-CRIT-8, T-CRIT-9).
#[inline(always)]
fn loss_for_critical(house: &HouseRules, hull: i32, nth: i32) -> i32 {
    let tenth = |amount: i32| ((amount + 9) as u32 / 10) as i32;
    if house.exact_tenths {
        tenth(nth * hull)
    } else {
        nth * tenth(hull)
    }
}

pub fn owed_criticals(house: &HouseRules, hull: i32, lost: i32) -> i32 {
    (1..)
        .take_while(|&nth| lost >= loss_for_critical(house, hull, nth))
        .count() as i32
}

impl Status {
    #[inline(always)]
    fn is_owed_critical(&self, design: &Design, house: &HouseRules) -> bool {
        self.counted_loss >= loss_for_critical(house, design.hull, self.sustained + 1)
    }
}

impl Ship {
    /// A further critical undoes the rounds of work on an earlier one (T-REP-3).
    #[inline(never)]
    fn spoil_repair_work(&mut self, location: Location) {
        if self.condition.severity[location] > 0 {
            for member in &mut self.crew {
                member.repair_rounds[location] = 0;
            }
        }
    }

    /// Each mount's weapons that are not destroyed.
    #[inline(always)]
    fn whole_weapons(&self, design: &Design) -> impl Iterator<Item = WeaponSet> {
        let mounts = self.mounts.iter().zip(&design.mounts);
        mounts.map(|(state, built)| state.surviving() & ((1 << built.weapons.len()) - 1))
    }

    #[inline(always)]
    fn nth_whole_weapon(&self, design: &Design, mut nth: usize) -> Option<(MountId, usize)> {
        for (mount, whole) in self.whole_weapons(design).enumerate() {
            let Some(further) = nth.checked_sub(linked(whole) as usize) else {
                let from_nth = (0..nth).fold(whole, |left, _| left & (left - 1));
                return Some((MountId::new(mount), from_nth.trailing_zeros() as usize));
            };
            nth = further;
        }
        None
    }
}

impl Harm {
    /// What a cell of the Weapon row does (T-CRIT-12).
    pub(super) fn of_cell(cell: u8) -> Self {
        [Self::None, Self::Impaired, Self::Disabled, Self::Destroyed][usize::from(cell.min(3))]
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// Takes Hull and says what is left. `counts` is whether it counts towards sustained damage (T-CRIT-10).
    #[inline(always)]
    pub fn take_hull(&mut self, ship: ShipId, damage: i32, counts: bool) -> i32 {
        let ship = self.ship(ship);
        let lost = damage.min(ship.condition.hull);
        ship.condition.hull -= lost;
        ship.counted_loss += if counts { lost } else { 0 };
        ship.condition.hull
    }

    /// T-CRIT-10: the attack's own critical, then the sustained ones. `by` rolls for them all.
    #[inline(always)]
    pub fn after_hit(
        &mut self,
        ship: ShipId,
        by: RolledBy,
        effect: i32,
        damage: i32,
        called: Option<Location>,
    ) -> Done<H> {
        if is_critical(effect, damage) && self.state.ships[ship].condition.hull > 0 {
            // T-CRIT-2, T-ED-2.
            let severity = if self.house().severity_from_effect {
                effect - 5
            } else {
                (damage + 9) / 10
            };
            let called = called.filter(|&location| self.design(ship).has(location));
            self.reborrow()
                .critical(ship, by, called, severity.min(6) as u8, Cause::Attack)?;
        }
        self.resolve_sustained(ship, by)
    }

    /// Resolves the sustained criticals that are owed, and wrecks the ship at Hull 0 (T-DMG-2).
    #[inline(always)]
    pub fn resolve_sustained(&mut self, ship: ShipId, by: impl Into<RolledBy>) -> Done<H> {
        let by = by.into();
        loop {
            let ours = &self.state.ships[ship];
            if ours.condition.hull <= 0 {
                self.reborrow().break_up(ship);
                return Ok(());
            }
            if !ours.is_owed_critical(self.design(ship), self.house()) {
                return Ok(());
            }
            self.reborrow().take_sustained(ship, by)?;
        }
    }

    #[inline(never)]
    fn take_sustained(&mut self, ship: ShipId, by: RolledBy) -> Done<H> {
        let design = self.design(ship);
        self.ship(ship).sustained += 1;
        // H-SQN-3.
        if design.squadron.is_some() {
            return Ok(());
        }
        let location = self.roll_location(design, by)?;
        self.critical_at(ship, by, location, 1, Cause::Sustained)
    }

    #[inline(never)]
    fn break_up(&mut self, ship: ShipId) {
        if self.state.progress.is_fighting(ship) {
            self.put_out(ship, Fate::Wrecked);
            self.end_if_decided();
        }
    }

    /// T-CRIT-3 to T-CRIT-6. The location is rolled unless it is given.
    #[inline(never)]
    pub fn critical(
        &mut self,
        ship: ShipId,
        by: impl Into<RolledBy>,
        location: Option<Location>,
        severity: u8,
        cause: Cause,
    ) -> Done<H> {
        let by = by.into();
        let location = match location {
            Some(location) => location,
            None => self.roll_location(self.design(ship), by)?,
        };
        self.critical_at(ship, by, location, severity, cause)
    }

    #[inline(always)]
    fn roll_location(&mut self, design: &Design, by: RolledBy) -> Done<H, Location> {
        let mut purpose = purpose::LOCATION;
        loop {
            let location = Location::at(self.roll(purpose, by, 2)? as usize - 2);
            if design.digest.locations[location] {
                return Ok(location);
            }
            purpose = purpose::LOCATION_AGAIN;
        }
    }

    #[inline(always)]
    fn critical_at(
        &mut self,
        ship: ShipId,
        by: RolledBy,
        location: Location,
        severity: u8,
        cause: Cause,
    ) -> Done<H> {
        // H-HULL-5.
        let is_guarded = severity > 1 && self.design(ship).fittings.bulkheads[location];
        if is_guarded {
            self.report(Event::Guarded {
                ship,
                by: Guard::Bulkhead(location),
            });
        }
        let severity = severity - u8::from(is_guarded);
        let may_be_repairing = !self.host.is_gunnery_only();
        let ours = self.ship(ship);
        if may_be_repairing {
            ours.spoil_repair_work(location);
        }
        ours.criticals_taken += 1;
        let old = ours.condition.severity[location];
        let severity = severity.min(6).max(old.min(5) + 1);
        ours.condition.severity[location] = severity;
        ours.condition.effective[location] = severity;
        // T-REP-7.
        let was_fixed = ours.condition.fixed_until[location] != 0;
        if was_fixed {
            ours.condition.fixed_until[location] = 0;
        }
        if old == 6 {
            self.report(Event::CriticalBeyondSix { ship, location });
            self.reborrow().lose_hull(ship, by, 6)?;
        } else {
            self.report(Event::Critical {
                ship,
                location,
                severity,
                cause,
            });
            self.apply_cell(ship, by, location, severity)?;
        }
        if was_fixed {
            self.reborrow().recompute(ship);
        }
        Ok(())
    }

    /// T-CRIT-12 and T-ED-4. What lasts is read from the Severity wherever it matters (T-CRIT-13).
    #[inline(always)]
    fn apply_cell(
        &mut self,
        ship: ShipId,
        by: RolledBy,
        location: Location,
        severity: u8,
    ) -> Done<H> {
        let is_2022 = self.house().crit_table_2022;
        let mut explodes = false;
        match (location, severity) {
            (Location::Hull, _) => self.reborrow().lose_hull(ship, by, severity)?,
            (Location::Armour, _) => {
                let points = match severity {
                    1 => 1,
                    2 => self.reborrow().roll_d3(purpose::ARMOUR_LOST_D3, by)?,
                    _ => self.roll(purpose::ARMOUR_LOST, by, if severity <= 4 { 1 } else { 2 })?,
                };
                self.lose(ship, Stock::Armour, |armour| points.min(armour));
            }
            (Location::Fuel, 3) => self.reborrow().lose_tenths(ship, by, Stock::Fuel, 1)?,
            (Location::Fuel, 4..) => {
                self.lose(ship, Stock::Fuel, |all| all);
                // H-BURN-2.
                if self.state.ships[ship].in_use().burning > 0 {
                    self.reborrow().reallocate(ship);
                }
            }
            (Location::Cargo, 1) => self.lose(ship, Stock::Cargo, |cargo| cargo / 10),
            (Location::Cargo, 2 | 3) => {
                self.reborrow()
                    .lose_tenths(ship, by, Stock::Cargo, severity - 1)?
            }
            (Location::Cargo, _) => self.lose(ship, Stock::Cargo, |all| all),
            (Location::Weapon, 2..) if self.design(ship).size.is_capital() => {
                explodes = self.reborrow().harm_battery(ship, by, severity)?
            }
            (Location::Weapon, _) => explodes = self.reborrow().harm_weapons(ship, by, severity)?,
            (Location::Crew, _) => self.reborrow().harm_crew(ship, by, severity)?,
            (Location::Computer, _) if is_2022 => {
                self.reborrow().harm_bridge(ship, by, severity)?
            }
            (Location::Computer, _) => self.shed_software(ship),
            (Location::Sensors, _) => self.drop_lost_locks(ship),
            (Location::PowerPlant, _) | (Location::MDrive, 2..) => self.reborrow().reallocate(ship),
            (Location::Fuel | Location::MDrive | Location::JDrive, _) => {}
        }
        if severity < 4 {
            return Ok(());
        }
        let spread = match location {
            Location::PowerPlant | Location::Fuel if severity == 6 => {
                self.roll(purpose::HULL_SEVERITY, by, 1)? as u8
            }
            Location::PowerPlant | Location::Fuel | Location::Armour | Location::Cargo => {
                u8::from(severity >= 5)
            }
            Location::Weapon => u8::from(explodes),
            Location::JDrive => 1,
            Location::MDrive => u8::from(severity == 6),
            Location::Computer => u8::from(severity == 6 && is_2022),
            Location::Sensors | Location::Hull | Location::Crew => 0,
        };
        if spread > 0 {
            // T-CRIT-14.
            let raised = self.state.ships[ship].condition.severity[Location::Hull] + spread;
            self.reborrow()
                .critical(ship, by, Some(Location::Hull), raised, Cause::Spread)?;
        }
        Ok(())
    }

    pub(super) fn roll_d3(&mut self, purpose: &'static Purpose, by: RolledBy) -> Done<H, i32> {
        Ok((self.roll(purpose, by, 1)? + 1) / 2)
    }

    /// T-CRIT-7.
    #[inline(always)]
    fn lose_hull(&mut self, ship: ShipId, by: RolledBy, dice: u8) -> Done<H> {
        let damage = self.roll(purpose::HULL_DAMAGE, by, dice)?;
        let hull = self.take_hull(ship, damage, !self.house().no_crit_cascade);
        self.report(Event::HullLost { ship, damage, hull });
        Ok(())
    }

    /// T-CRIT-17.
    fn lose_tenths(&mut self, ship: ShipId, by: RolledBy, stock: Stock, dice: u8) -> Done<H> {
        let purpose = if matches!(stock, Stock::Fuel) {
            purpose::FUEL_LOST
        } else {
            purpose::CARGO_LOST
        };
        let tenths = self.roll(purpose, by, dice)?.min(10);
        self.lose(ship, stock, |aboard| aboard * tenths / 10);
        Ok(())
    }

    #[inline(always)]
    fn lose(&mut self, ship: ShipId, stock: Stock, share: impl Fn(i32) -> i32) {
        let condition = &mut self.ship(ship).condition;
        let amount = match stock {
            Stock::Armour => &mut condition.armour,
            Stock::Fuel => &mut condition.fuel,
            Stock::Cargo => &mut condition.cargo,
        };
        let lost = share(*amount);
        *amount -= lost;
        let left = *amount;
        self.report(Event::StockLost {
            ship,
            stock,
            lost,
            left,
        });
    }

    /// An even pick from `0..count`, with no roll when there is no choice.
    #[inline(always)]
    pub fn pick(&mut self, by: RolledBy, count: usize) -> Done<H, usize> {
        if count < 2 {
            return Ok(0);
        }
        Ok(self.roll_with(
            purpose::PICK,
            by,
            Dice::one(count as u16),
            H::Tally::default(),
        )? as usize
            - 1)
    }

    /// T-CRIT-16. Says whether the damage spreads to the Hull.
    #[inline(never)]
    fn harm_weapons(&mut self, ship: ShipId, by: RolledBy, severity: u8) -> Done<H, bool> {
        let mut count = 1;
        if severity >= 5 && self.house().crit_table_2022 {
            count = if severity == 5 {
                self.roll_d3(purpose::WEAPONS_HIT_D3, by)?
            } else {
                self.roll(purpose::WEAPONS_HIT, by, 1)?
            };
            self.report(Event::Counted {
                ship,
                count,
                what: Victims::Weapons,
            });
        }
        let design = self.design(ship);
        let mut worst = None;
        for _ in 0..count {
            let whole = self.state.ships[ship].whole_weapons(design).map(linked);
            let picked = self.pick(by, whole.sum::<u32>() as usize)?;
            if let Some((mount, weapon)) = self.state.ships[ship].nth_whole_weapon(design, picked) {
                let cell = if design.uses_high_guard() {
                    self.cell_for(ship, mount, weapon, severity)
                } else {
                    severity
                };
                worst = worst.max(Some(cell));
                let harm = Harm::of_cell(cell);
                let suffered = &mut self.ship(ship).mounts[mount].harm[weapon];
                *suffered = harm.max(*suffered);
                self.ship(ship).update_mount(design, mount);
                if harm != Harm::None {
                    self.report(Event::WeaponHarmed {
                        ship,
                        mount,
                        weapon,
                        harm,
                    });
                }
            }
        }
        Ok(worst.unwrap_or(severity) >= 4)
    }
}
