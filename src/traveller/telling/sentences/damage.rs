//! Critical hits and what follows from them.

use super::Narrator;
use crate::engine::{Wording, say};
use crate::input::counted;
use crate::traveller::event::{Cause, Event, Stock};
use crate::traveller::state::Harm;
use crate::traveller::telling::lasting_effect;

impl Narrator<'_> {
    pub fn damage(&self, event: Event) -> Option<Wording> {
        let house = &self.0.options.house;
        Some(match event {
            Event::Critical { ship, location, severity, cause } => {
                let (rule, opening) = match cause {
                    Cause::Attack | Cause::Referee => ("T-CRIT-1", "A critical hit strikes"),
                    Cause::Sustained => ("T-CRIT-8", "Sustained damage reaches"),
                    Cause::Overload => ("T-OVL-1", "The overload backfires on"),
                    Cause::Spread => ("T-CRIT-14", "The damage spreads to"),
                };
                let news = format!("{opening} {}'s {}", self.name(ship), location.name(house));
                let effect = lasting_effect(house, location, severity);
                say!(Harm, rule, "{news}, Severity {severity}{}{effect}.", if effect.is_empty() { "" } else { ": " })
                    .veiled(ship, format!("{news}."))
            }
            Event::CriticalBeyondSix { ship, location } => {
                say!(
                    Harm,
                    "T-CRIT-6",
                    "{}'s {} can take no more, and the Hull suffers instead.",
                    self.name(ship),
                    location.name(house)
                )
            }
            Event::HullLost { ship, damage, hull } => {
                say!(Harm, "T-CRIT-7", "{} loses {damage} Hull: {}.", self.name(ship), self.hull(ship, hull))
                    .private_to(ship)
            }
            Event::StockLost { ship, stock: Stock::Armour, lost, left } => {
                say!(Harm, "T-CRIT-12", "{} loses {lost} Armour: {left} left.", self.name(ship)).private_to(ship)
            }
            Event::StockLost { ship, stock, lost, left } => {
                let what = if stock == Stock::Fuel { "fuel" } else { "cargo" };
                say!(Harm, "T-CRIT-17", "{} loses {} of {what}: {left} left.", self.name(ship), counted(lost, "ton"))
                    .private_to(ship)
            }
            Event::Leak { ship, lost, left } => {
                say!(Plain, "T-CRIT-18", "{} leaks {} of fuel: {left} left.", self.name(ship), counted(lost, "ton"))
                    .private_to(ship)
            }
            Event::WeaponHarmed { ship, mount, weapon, harm } => {
                let weapon = &self.0.ships[ship].design.mounts[mount].weapons[weapon].name;
                let result = if harm != Harm::Impaired {
                    harm.described()
                } else if house.crit_table_2022 {
                    "damaged, and fires at -1"
                } else {
                    "damaged, and fires with a Bane"
                };
                say!(Harm, "T-CRIT-16", "A {weapon} in {}'s {} is {result}.", self.name(ship), self.mount(ship, mount))
                    .private_to(ship)
            }
            Event::StationHarmed { user, harm } => {
                say!(Harm, "T-ED-8", "The station of {} is {}.", self.who(user), harm.described()).private_to(user.ship)
            }
            Event::Wounded { victim, damage, wounds } => {
                let person = &self.0.ships[victim.ship].design.crew[victim.person?];
                let wording = match (self.who(victim), damage) {
                    (who, 0) => say!(Plain, "T-DMG-5", "{who} is unhurt."),
                    (who, _) if house.crew_unharmed => {
                        say!(Harm, "T-DMG-6", "{who} takes {damage} damage, and carries on.")
                    }
                    (who, _) => say!(Harm, "T-DMG-5", "{who} takes {damage} damage: {}.", person.health(wounds)),
                };
                wording.private_to(victim.ship)
            }
            Event::Counted { ship, count, what } => {
                say!(Harm, "T-CRIT-12", "It catches up to {}.", counted(count, what)).private_to(ship)
            }
            Event::LifeSupport { ship, rounds: 0 } => {
                say!(Harm, "T-CRIT-19", "{}'s life support fails; the crew is on suit air.", self.name(ship))
                    .private_to(ship)
            }
            Event::LifeSupport { ship, rounds } => {
                say!(Harm, "T-CRIT-19", "{}'s life support will fail in {}.", self.name(ship), counted(rounds, "round"))
                    .private_to(ship)
            }
            Event::RepairLapsed { ship, location } => {
                say!(Harm, "T-REP-4", "The quick repair to {}'s {} gives way.", self.name(ship), location.name(house))
                    .private_to(ship)
            }
            _ => return None,
        })
    }
}
