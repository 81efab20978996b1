//! The odds of what a person does in the Actions Step.

use super::defences::stopping;
use super::orders::{margins, success, wins};
use super::{jump_figures, repaired_within, thinned};
use crate::dice::Distribution;
use crate::engine::{Figure, PersonId, ShipId, Sum};
use crate::games::traveller::View;
use crate::games::traveller::crew::Skill;
use crate::games::traveller::order::Order;
use crate::games::traveller::ordnance::Family;
use crate::games::traveller::rules::{Check, backfires};
use crate::text::id;

impl View<'_> {
    fn against_stealth(self, check: &Check<Sum>, target: ShipId) -> Figure {
        Figure {
            enemy: self.design(target).is_stealthed(),
            ..success(check)
        }
    }

    /// With no person, a virtual operator's.
    pub fn sensor_odds(self, ship: ShipId, person: Option<PersonId>, order: Order) -> Vec<Figure> {
        match order {
            Order::Lock(target) => {
                vec![self.against_stealth(&self.lock_check(ship, person, target), target)]
            }
            Order::Scan(target) => {
                vec![self.against_stealth(&self.scan_check(ship, person, target), target)]
            }
            Order::Jam(target) => vec![wins(
                self.warfare(ship, person, target, Skill::Comms),
                "success",
                id!("traveller-rule-figure-to-succeed"),
            )],
            Order::BreakLock(holder) => {
                vec![wins(
                    self.warfare(ship, person, holder, Skill::Sensors),
                    "success",
                    id!("traveller-rule-figure-to-succeed"),
                )]
            }
            Order::Countermeasures(number) => {
                self.find_salvo(number).map_or_else(Vec::new, |place| {
                    // Countermeasures remove a torpedo as easily as a missile (H-MSL-5).
                    let missiles = self.state.salvos[place].missiles;
                    let effects = self.countermeasures_check::<Sum>(ship, person).effects();
                    stopping(
                        missiles,
                        &thinned(
                            &Distribution::certain(missiles),
                            &effects,
                            Family::Missile,
                            self.house().missile_minimum_one,
                        ),
                    )
                })
            }
            Order::Pass
            | Order::React
            | Order::Nerve(_)
            | Order::Helm(_)
            | Order::Emit(_)
            | Order::CallForHelp
            | Order::Announce
            | Order::Fire(_)
            | Order::Cast(_)
            | Order::Run(_)
            | Order::Route(_)
            | Order::ImproveInitiative
            | Order::Jump { .. }
            | Order::SwitchOff(_)
            | Order::SwitchOn(_)
            | Order::Overload(_)
            | Order::Repair { .. }
            | Order::Reload(_)
            | Order::ReloadWith(..)
            | Order::Search
            | Order::Board { .. }
            | Order::Reassign(_)
            | Order::Swap(_)
            | Order::Systems(_) => Vec::new(),
        }
    }

    pub(super) fn action_odds(self, ship: ShipId, person: PersonId, order: Order) -> Vec<Figure> {
        match order {
            Order::ImproveInitiative => {
                let change = self
                    .leadership_check::<Sum>(ship, person)
                    .effects()
                    .mean(|&effect| effect.into());
                vec![Figure::mean(
                    "mean_effect",
                    id!("traveller-rule-figure-mean-change-initiative"),
                    change,
                )]
            }
            Order::Jump { plotter, parsecs } => jump_figures(
                &self.plot_check::<Sum>(ship, plotter, parsecs).effects(),
                &self.engage_check::<Sum>(ship, person, 0).effects(),
            ),
            Order::SwitchOff(_) => vec![success(&self.offline_check(ship, person))],
            Order::Overload(machine) => {
                let check = self.overload_check(ship, person, machine);
                vec![
                    success(&check),
                    Figure::chance(
                        "backfire",
                        id!("traveller-rule-figure-to-backfire"),
                        check.effects().chance(|&effect| backfires(effect)),
                    ),
                ]
            }
            Order::Repair { location, points } => {
                let check = self.repair_check(ship, Some(person), location, points);
                vec![
                    success(&check),
                    Figure::chance(
                        "within_three",
                        id!("traveller-rule-figure-within-three-rounds"),
                        repaired_within(check.base_effect(), 3),
                    ),
                ]
            }
            Order::Lock(_)
            | Order::Scan(_)
            | Order::Jam(_)
            | Order::BreakLock(_)
            | Order::Countermeasures(_) => self.sensor_odds(ship, Some(person), order),
            Order::Board { target, marines } => {
                let party = marines + self.boarders(ship, target);
                let scores = margins(self.boarding_checks(
                    ship,
                    target,
                    party,
                    self.opening_advantage(ship, target),
                ));
                vec![
                    Figure::chance(
                        "success",
                        id!("traveller-rule-figure-to-win-first-roll"),
                        scores.chance(|&score| score >= 4),
                    )
                    .using_enemy_numbers(),
                    Figure::chance(
                        "beaten",
                        id!("traveller-rule-figure-to-be-beaten-in"),
                        scores.chance(|&score| score <= -4),
                    )
                    .using_enemy_numbers(),
                ]
            }
            Order::SwitchOn(_)
            | Order::Reload(_)
            | Order::Reassign(_)
            | Order::Swap(_)
            | Order::Pass
            | Order::React
            | Order::Nerve(_)
            | Order::Announce
            | Order::Helm(_)
            | Order::Emit(_)
            | Order::CallForHelp
            | Order::Search
            | Order::Fire(_)
            | Order::Cast(_)
            | Order::ReloadWith(..)
            | Order::Systems(_)
            | Order::Run(_)
            | Order::Route(_) => Vec::new(),
        }
    }
}
