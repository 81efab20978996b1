//! The odds of an order in a battle.

use super::{Strike, direct_fire, jump_figures, repaired_within, salvo, sand, strike_figures, thinned};
use crate::dice::Distribution;
use crate::engine::{Figure, PersonId, ShipId, Sum};
use crate::traveller::crew::Skill;
use crate::traveller::order::{Job, Order, Post, Shot, Threat};
use crate::traveller::rules::{Check, task_chain};
use crate::traveller::state::{Docking, Salvo};
use crate::traveller::weapon::Nature;
use crate::traveller::{Seen, purpose};

pub fn figures(seen: Seen, Post { ship, job }: Post, order: Order) -> Vec<Figure> {
    let no_sand = Distribution::certain(0);
    let from_enemy = |figures: Vec<Figure>| figures.into_iter().map(Figure::using_enemy_numbers).collect();
    match (job, order) {
        (Job::Mount(mount), Order::Fire(shot)) => {
            let mut figures = strike_figures(&seen.shot_odds(ship, mount, shot, 0, &no_sand));
            let is_direct = seen.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].nature != Nature::Missile;
            let dodge = if is_direct && seen.can_dodge(shot.target()) { seen.dodge_dm(shot.target()) } else { 0 };
            if dodge < 0 {
                let hits = seen.attack_check::<Sum>(ship, mount, shot, dodge).effects().chance(|&effect| effect >= 0);
                figures.insert(1, Figure::chance("hit_if_dodged", "if it dodges", hits));
            }
            from_enemy(figures)
        }
        (Job::Dodge(threat), _) => {
            let dodge = if order == Order::React { seen.dodge_dm(ship) } else { 0 };
            from_enemy(incoming(&seen.threat_odds(threat, dodge, &no_sand)))
        }
        (Job::Sand { mount, threat }, _) => {
            let (check, casters) = (seen.sand_check::<Sum>(ship, mount.into()), seen.ready_casters(ship, mount.into()));
            let cloud = if order == Order::React { sand(&check.effects(), casters.count_ones()) } else { no_sand };
            let mut figures: Vec<Figure> = from_enemy(incoming(&seen.threat_odds(threat, 0, &cloud)).split_off(1));
            figures.extend(
                (order == Order::React)
                    .then(|| Figure::mean("mean_armour", "mean Armour added", cloud.mean(|&added| added.into()))),
            );
            figures
        }
        (Job::PointDefence { mount, salvo }, Order::React) => {
            stopping(&seen.state.salvos[salvo], &seen.point_defence_check(ship, mount), seen.house().pd_minimum_one)
        }
        (Job::SandBoarders { mount, .. }, Order::React) => vec![success(&seen.sand_check(ship, mount))],
        (Job::ResistDocking(from), Order::React) => {
            vec![wins(
                [seen.docking_check(from, true), seen.pilot_check(purpose::DOCKING, ship)],
                "docked",
                "they dock",
            )]
        }
        (Job::Helm, Order::Helm(helm)) => {
            let aid = || {
                seen.pilot_check::<Sum>(purpose::AID_GUNNERS, ship).effects().mean(|&effect| task_chain(effect).into())
            };
            let docking = match helm.docking {
                Docking::With(other) => {
                    let checks = [seen.docking_check(ship, true), seen.pilot_check(purpose::DOCKING, other.into())];
                    Some(wins(checks, "docked", "to dock if resisted"))
                }
                _ => None,
            };
            helm.aid_gunners
                .then(|| Figure::mean("mean_aid", "mean DM for the gunners", aid()))
                .into_iter()
                .chain(docking)
                .collect()
        }
        (Job::Action(person), _) => seen.action_odds(ship, person, order),
        (Job::Drones, Order::Repair { location, points }) => {
            vec![success(&seen.repair_check(ship, None, location, points))]
        }
        _ => Vec::new(),
    }
}

fn success(check: &Check<Sum>) -> Figure {
    Figure::chance("success", "to succeed", check.effects().chance(|&effect| effect >= 0))
}

/// How far the first total beats the second.
fn margins([ours, theirs]: [Check<Sum>; 2]) -> Distribution<i32> {
    ours.opposed().effects().with(&theirs.opposed().effects(), |ours, theirs| ours - theirs)
}

fn wins(checks: [Check<Sum>; 2], key: &'static str, label: &'static str) -> Figure {
    Figure::chance(key, label, margins(checks).chance(|&margin| margin > 0)).using_enemy_numbers()
}

fn incoming(strikes: &Distribution<Strike>) -> Vec<Figure> {
    let labels = ["to be hit", "mean damage taken", "critical"];
    strike_figures(strikes).into_iter().zip(labels).map(|(figure, label)| Figure { label, ..figure }).collect()
}

fn stopping(salvo: &Salvo, check: &Check<Sum>, minimum_one: bool) -> Vec<Figure> {
    let left = thinned(&Distribution::certain(salvo.missiles), &check.effects(), minimum_one);
    vec![
        Figure::mean("mean_stopped", "missiles stopped on average", left.mean(|left| (salvo.missiles - left).into())),
        Figure::chance("all_stopped", "to stop them all", left.chance(|&left| left == 0)),
    ]
}

impl Seen<'_> {
    /// Before the target's reactions. A launch is judged as a salvo of its own.
    fn shot_odds(
        self,
        ship: ShipId,
        mount: usize,
        shot: Shot,
        dodge: i32,
        sand: &Distribution<i32>,
    ) -> Distribution<Strike> {
        if self.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].nature == Nature::Missile {
            return self.salvo_odds(&self.salvo_from(ship, mount, shot), dodge);
        }
        direct_fire(&self.attack_check::<Sum>(ship, mount, shot, dodge).effects(), self.blow(ship, mount, shot), sand)
    }

    fn salvo_odds(self, flying: &Salvo, dodge: i32) -> Distribution<Strike> {
        let effects = self.salvo_check::<Sum>(&Salvo { missiles: 0, ..*flying }, dodge).effects();
        let armour = self.ship(flying.target).condition.armour;
        salvo(&Distribution::certain(flying.missiles), &effects, flying.dice, armour, self.house().missile_minimum_one)
    }

    fn threat_odds(self, threat: Threat, dodge: i32, sand: &Distribution<i32>) -> Distribution<Strike> {
        match threat {
            Threat::Shot { from, mount, shot } => self.shot_odds(from.into(), mount.into(), shot, dodge, sand),
            Threat::Salvo(place) => self.salvo_odds(&self.state.salvos[place as usize], dodge),
        }
    }

    fn action_odds(self, ship: ShipId, person: PersonId, order: Order) -> Vec<Figure> {
        match order {
            Order::ImproveInitiative => {
                let change = self.leadership_check::<Sum>(ship, person).effects().mean(|&effect| effect.into());
                vec![Figure::mean("mean_effect", "mean change of initiative", change)]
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
                    Figure::chance("backfire", "to backfire", check.effects().chance(|&effect| effect <= -6)),
                ]
            }
            Order::Repair { location, points } => {
                let check = self.repair_check(ship, Some(person), location, points);
                vec![
                    success(&check),
                    Figure::chance("within_three", "within three rounds", repaired_within(check.edge(), 3)),
                ]
            }
            Order::Lock(_) => vec![success(&self.sensor_check(purpose::LOCK, ship, Some(person), Skill::Sensors))],
            Order::Jam(target) => vec![wins(self.warfare(ship, person, target, Skill::Comms), "success", "to succeed")],
            Order::BreakLock(holder) => {
                vec![wins(self.warfare(ship, person, holder, Skill::Sensors), "success", "to succeed")]
            }
            Order::Countermeasures(number) => self.find_salvo(number).map_or_else(Vec::new, |place| {
                stopping(
                    &self.state.salvos[place],
                    &self.countermeasures_check(ship, person),
                    self.house().missile_minimum_one,
                )
            }),
            Order::Board { target, marines } => {
                let party = marines + self.boarders(ship, target);
                let scores = margins(self.boarding_checks(ship, target, party, self.opening_advantage(ship, target)));
                vec![
                    Figure::chance("success", "to win the first roll", scores.chance(|&score| score >= 4))
                        .using_enemy_numbers(),
                    Figure::chance("beaten", "to be beaten in it", scores.chance(|&score| score <= -4))
                        .using_enemy_numbers(),
                ]
            }
            _ => Vec::new(),
        }
    }
}
