//! The odds of an order in a battle.

use super::{
    Strike, direct_fire, jump_figures, repaired_within, salvo, sand, strike_figures, thinned,
};
use crate::dice::Distribution;
use crate::engine::{Figure, MountId, PersonId, ShipId, Sum};
use crate::games::traveller::crew::Skill;
use crate::games::traveller::order::{Job, Order, Post, Shot, Threat};
use crate::games::traveller::rules::{Check, backfires, task_chain};
use crate::games::traveller::state::{Docking, Salvo};
use crate::games::traveller::weapon::WeaponKind;
use crate::games::traveller::{View, purpose};
use crate::text::{MessageId, id};

pub fn figures(view: View, Post { ship, job }: Post, order: Order) -> Vec<Figure> {
    let no_sand = Distribution::certain(0);
    let from_enemy = |figures: Vec<Figure>| {
        figures
            .into_iter()
            .map(Figure::using_enemy_numbers)
            .collect()
    };
    // The odds of an attack by an undetected ship would give its numbers away.
    if let Job::Dodge(threat) | Job::Sand { threat, .. } = job
        && !view.knows(ship, view.attacker(threat))
    {
        return Vec::new();
    }
    match (job, order) {
        (Job::Mount(mount), Order::Fire(shot)) => {
            let mut figures = strike_figures(&view.shot_odds(ship, mount, shot, 0, &no_sand));
            let is_direct = view.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].kind
                != WeaponKind::Missile;
            let dodge = if is_direct && view.can_dodge(shot.target) {
                view.dodge_dm(shot.target)
            } else {
                0
            };
            if dodge < 0 {
                let hits = view
                    .attack_check::<Sum>(ship, mount, shot, dodge)
                    .effects()
                    .chance(|&effect| effect >= 0);
                figures.insert(
                    1,
                    Figure::chance(
                        "hit_if_dodged",
                        id!("traveller-rule-figure-if-it-dodges"),
                        hits,
                    ),
                );
            }
            from_enemy(figures)
        }
        (Job::Dodge(threat), _) => {
            let dodge = if order == Order::React {
                view.dodge_dm(ship)
            } else {
                0
            };
            from_enemy(incoming(&view.threat_odds(threat, dodge, &no_sand)))
        }
        (Job::Sand { mount, threat }, _) => {
            let check = view.sand_check::<Sum>(ship, mount);

            let cloud = if order == Order::React {
                sand(&check.effects(), view.linked_casters(ship, mount))
            } else {
                no_sand
            };
            let mut figures: Vec<Figure> =
                from_enemy(incoming(&view.threat_odds(threat, 0, &cloud)).split_off(1));
            figures.extend((order == Order::React).then(|| {
                Figure::mean(
                    "mean_armour",
                    id!("traveller-rule-figure-mean-armour-added"),
                    cloud.mean(|&added| added.into()),
                )
            }));
            figures
        }
        (Job::PointDefence { mount, salvo }, Order::React) => stopping(
            &view.state.salvos[salvo],
            &view.point_defence_check(ship, mount),
            view.house().pd_minimum_one,
        ),
        (Job::SandBoarders { mount, .. }, Order::React) => {
            vec![success(&view.sand_check(ship, mount))]
        }
        (Job::ResistDocking(from), Order::React) => {
            vec![wins(
                [
                    view.docking_check(from, true),
                    view.pilot_check(purpose::DOCKING, ship),
                ],
                "docked",
                id!("traveller-rule-figure-they-dock"),
            )]
        }
        (Job::Helm, Order::Helm(helm)) => {
            let aid = || {
                view.pilot_check::<Sum>(purpose::AID_GUNNERS, ship)
                    .effects()
                    .mean(|&effect| task_chain(effect).into())
            };
            let docking = if let Docking::With(other) = helm.docking {
                let checks = [
                    view.docking_check(ship, true),
                    view.pilot_check(purpose::DOCKING, other),
                ];
                Some(wins(
                    checks,
                    "docked",
                    id!("traveller-rule-figure-to-dock-if-resisted"),
                ))
            } else {
                None
            };
            helm.aid_gunners
                .then(|| {
                    Figure::mean(
                        "mean_aid",
                        id!("traveller-rule-figure-mean-dm-for-gunners"),
                        aid(),
                    )
                })
                .into_iter()
                .chain(docking)
                .collect()
        }
        (Job::Action(person), _) => view.action_odds(ship, person, order),
        (Job::Drones, Order::Repair { location, points }) => {
            vec![success(&view.repair_check(ship, None, location, points))]
        }
        (
            Job::Helm
            | Job::Emissions
            | Job::Mount(_)
            | Job::Drones
            | Job::Surrender
            | Job::Tactics
            | Job::Software
            | Job::Routing
            | Job::Hail(_)
            | Job::ResistDocking(_)
            | Job::PointDefence { .. }
            | Job::SandBoarders { .. },
            _,
        ) => Vec::new(),
    }
}

fn success(check: &Check<Sum>) -> Figure {
    Figure::chance(
        "success",
        id!("traveller-rule-figure-to-succeed"),
        check.effects().chance(|&effect| effect >= 0),
    )
}

/// How far the first total beats the second.
fn margins([ours, theirs]: [Check<Sum>; 2]) -> Distribution<i32> {
    ours.opposed()
        .effects()
        .with(&theirs.opposed().effects(), |ours, theirs| ours - theirs)
}

fn wins(checks: [Check<Sum>; 2], key: &'static str, label: MessageId) -> Figure {
    Figure::chance(key, label, margins(checks).chance(|&margin| margin > 0)).using_enemy_numbers()
}

fn incoming(strikes: &Distribution<Strike>) -> Vec<Figure> {
    let labels = [
        id!("traveller-rule-figure-to-be-hit"),
        id!("traveller-rule-figure-mean-damage-taken"),
        id!("traveller-rule-figure-critical"),
    ];
    strike_figures(strikes)
        .into_iter()
        .zip(labels)
        .map(|(figure, label)| Figure { label, ..figure })
        .collect()
}

fn stopping(salvo: &Salvo, check: &Check<Sum>, minimum_one: bool) -> Vec<Figure> {
    let left = thinned(
        &Distribution::certain(salvo.missiles),
        &check.effects(),
        minimum_one,
    );
    vec![
        Figure::mean(
            "mean_stopped",
            id!("traveller-rule-figure-missiles-stopped-on-average"),
            left.mean(|left| (salvo.missiles - left).into()),
        ),
        Figure::chance(
            "all_stopped",
            id!("traveller-rule-figure-to-stop-them-all"),
            left.chance(|&left| left == 0),
        ),
    ]
}

impl View<'_> {
    /// Before the target's reactions. A launch is judged as a salvo of its own.
    fn shot_odds(
        self,
        ship: ShipId,
        mount: MountId,
        shot: Shot,
        dodge: i32,
        sand: &Distribution<i32>,
    ) -> Distribution<Strike> {
        if self.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].kind
            == WeaponKind::Missile
        {
            return self.salvo_odds(&self.salvo_from(ship, mount, shot), dodge);
        }
        direct_fire(
            &self.attack_check::<Sum>(ship, mount, shot, dodge).effects(),
            self.damage_roll(ship, mount, shot),
            sand,
        )
    }

    fn salvo_odds(self, flying: &Salvo, dodge: i32) -> Distribution<Strike> {
        let effects = self
            .salvo_check::<Sum>(
                &Salvo {
                    missiles: 0,
                    ..*flying
                },
                dodge,
            )
            .effects();
        let armour = self.ship(flying.target).condition.armour;
        salvo(
            &Distribution::certain(flying.missiles),
            &effects,
            flying.dice,
            armour,
            self.house().missile_minimum_one,
        )
    }

    fn threat_odds(
        self,
        threat: Threat,
        dodge: i32,
        sand: &Distribution<i32>,
    ) -> Distribution<Strike> {
        match threat {
            Threat::Shot { from, mount, shot } => self.shot_odds(from, mount, shot, dodge, sand),
            Threat::Salvo(place) => self.salvo_odds(&self.state.salvos[place], dodge),
        }
    }

    fn against_stealth(self, check: &Check<Sum>, target: ShipId) -> Figure {
        Figure {
            enemy: self.design(target).is_stealthed(),
            ..success(check)
        }
    }

    fn action_odds(self, ship: ShipId, person: PersonId, order: Order) -> Vec<Figure> {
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
                    stopping(
                        &self.state.salvos[place],
                        &self.countermeasures_check(ship, person),
                        self.house().missile_minimum_one,
                    )
                })
            }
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
            | Order::Run(_)
            | Order::Route(_) => Vec::new(),
        }
    }
}
