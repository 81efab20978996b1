//! What marking a part of a ship's card does.

use super::parts::{Spot, harm_at};
use crate::engine::{Fate, Host, ShipId};
use crate::games::traveller::Traveller;
use crate::games::traveller::extras::{Dose, Drain};
use crate::games::traveller::location::{Location, TANK_DESTROYED};
use crate::games::traveller::rules::{Fight, owed_criticals};
use crate::games::traveller::state::Whereabouts;

impl<H: Host<Traveller>> Fight<'_, H> {
    /// Sets one value. What follows from the ship's state holds at once; no critical is rolled or resolved.
    pub(super) fn mark(&mut self, ship: ShipId, spot: Spot, value: i32) {
        let design = self.design(ship);
        let house = self.house();
        let ours = self.ship(ship);
        match spot {
            Spot::Hull => {
                ours.condition.hull = value;
                ours.counted_loss = design.hull - value;
                ours.sustained = owed_criticals(house, design.hull, design.hull - value);
            }
            Spot::Armour => ours.condition.armour = value,
            Spot::Fuel => {
                ours.condition.fuel = value;
                ours.out_of_fuel &= value == 0;
            }
            Spot::Cargo => ours.condition.cargo = value,
            Spot::Weapons(mount, only) => {
                let places = only.map_or(0..design.mounts[mount].weapons.len(), |place| {
                    place..place + 1
                });
                ours.mounts[mount].harm[places].fill(harm_at(value));
            }
            Spot::Rounds(at, load) => ours.set_held(at, load, value),
            Spot::Burn => ours.condition.burn = value,
            Spot::Drain => {
                // What is left of it lasts as long as the longest hit would have.
                let until = ours
                    .drains()
                    .iter()
                    .map(|drain| drain.until)
                    .max()
                    .filter(|_| value > 0);
                ours.extras_mut().drains = until
                    .map(|until| Drain {
                        power: value,
                        until,
                    })
                    .into_iter()
                    .collect();
            }
            Spot::Radiation => ours.set_dose(Dose {
                radiation: value,
                ..ours.dose()
            }),
            Spot::Meson => ours.set_dose(Dose {
                meson: value,
                ..ours.dose()
            }),
            Spot::Severity(location) => {
                let severity = value as u8;
                ours.condition.severity[location] = severity;
                ours.condition.effective[location] = severity;
                ours.condition.fixed_until[location] = 0;
                for member in &mut ours.crew {
                    member.repair_rounds[location] = 0;
                }
                if location == Location::Fuel && severity >= TANK_DESTROYED {
                    ours.condition.fuel = 0;
                }
                if location == Location::Crew && severity == 0 {
                    ours.air_until = None;
                }
            }
            Spot::Wounds(person) => ours.crew[person].wounds = value,
            Spot::Missing(person) if value == 0 => {
                ours.crew[person].whereabouts = Whereabouts::Aboard;
                ours.crew[person].is_prisoner = false;
            }
            Spot::Missing(person) => ours.crew[person].whereabouts = Whereabouts::Missing,
            Spot::Station(person) => ours.crew[person].station = harm_at(value),
        }
        self.recompute(ship);
        if self.state.ships[ship].condition.hull == 0 && self.state.progress.is_fighting(ship) {
            self.put_out(ship, Fate::Wrecked);
            self.end_if_decided();
        }
    }
}
