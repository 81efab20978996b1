//! The odds of an order in a battle.

use super::{sand, strike_figures, strikes};
use crate::dice::Distribution;
use crate::engine::{Figure, MountId, ShipId, Sum};
use crate::games::traveller::order::{AttackStage, Job, Order, Post, Shot, Threat, Volley};
use crate::games::traveller::rules::{Check, task_chain};
use crate::games::traveller::state::{Docking, Salvo};
use crate::games::traveller::weapon::WeaponKind;
use crate::games::traveller::{View, purpose, systems};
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
            let mut figures = view.order_odds(ship, mount, shot);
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
            from_enemy(incoming(view.threat_odds(threat, dodge, &no_sand)))
        }
        (
            Job::Sand {
                mount,
                threat,
                stage,
            },
            _,
        ) => {
            let check = view.sand_check::<Sum>(ship, mount);

            let cloud = if order == Order::React {
                sand(&check.effects(), view.linked_casters(ship, mount))
                    .map(|&armour| view.sand_after_cutters(ship, armour))
            } else {
                no_sand
            };
            let mut figures: Vec<Figure> =
                from_enemy(incoming(view.odds_through_sand(threat, stage, &cloud)).split_off(1));
            figures.extend((order == Order::React).then(|| {
                Figure::mean(
                    "mean_armour",
                    id!("traveller-rule-figure-mean-armour-added"),
                    cloud.mean(|&added| added.into()),
                )
            }));
            figures
        }
        (Job::PointDefence { mount, salvo }, Order::React) => {
            view.point_defence_odds(ship, mount, &view.state.salvos[salvo])
        }
        (Job::PointDefence { salvo, .. }, _)
            if view.knows(ship, view.state.salvos[salvo].launcher) =>
        {
            from_enemy(incoming(view.threat_odds(Threat::Salvo(salvo), 0, &no_sand)).split_off(1))
        }
        (Job::Screens { damage, traits, .. }, Order::React) => {
            view.screen_odds(ship, damage, traits)
        }
        (Job::Systems(job), _) => systems::offers::figures(view, ship, job, order),
        (Job::SandBoarders { mount, .. }, Order::React | Order::Cast(_)) => {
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
            | Job::Screens { .. }
            | Job::SandBoarders { .. },
            _,
        ) => Vec::new(),
    }
}

pub(super) fn success(check: &Check<Sum>) -> Figure {
    Figure::chance(
        "success",
        id!("traveller-rule-figure-to-succeed"),
        check.effects().chance(|&effect| effect >= 0),
    )
}

/// How far the first total beats the second.
pub(super) fn margins([ours, theirs]: [Check<Sum>; 2]) -> Distribution<i32> {
    ours.opposed()
        .effects()
        .with(&theirs.opposed().effects(), |ours, theirs| ours - theirs)
}

pub(super) fn wins(checks: [Check<Sum>; 2], key: &'static str, label: MessageId) -> Figure {
    Figure::chance(key, label, margins(checks).chance(|&margin| margin > 0)).using_enemy_numbers()
}

fn incoming(figures: Vec<Figure>) -> Vec<Figure> {
    let labels = [
        id!("traveller-rule-figure-to-be-hit"),
        id!("traveller-rule-figure-mean-damage-taken"),
        id!("traveller-rule-figure-critical"),
    ];
    figures
        .into_iter()
        .zip(labels)
        .map(|(figure, label)| {
            if figure.key == "mean_drain" {
                figure
            } else {
                Figure { label, ..figure }
            }
        })
        .collect()
}

impl View<'_> {
    /// A battery's launches are one salvo. Of its separate attacks, the chances are the first's and the mean is the sum (H-BAT-1).
    fn order_odds(self, ship: ShipId, mount: MountId, shot: Shot) -> Vec<Figure> {
        let no_sand = Distribution::certain(0);
        let built = &self.design(ship).mounts[mount];
        if built.battery.is_none() || shot.volley != Volley::Separate {
            return self.shot_odds(ship, mount, shot, 0, &no_sand);
        }
        let following = Shot {
            points: 0,
            load: self.load_for(ship, mount, shot),
            ..shot
        };
        let others = self.firing_mounts(ship, mount, shot).split_off(1);
        if built.weapons[usize::from(shot.weapon)].kind == WeaponKind::Missile {
            let mut salvo = self.salvo_from(ship, mount, shot);
            salvo.missiles += others
                .iter()
                .map(|&other| self.salvo_from(ship, other, following).missiles)
                .sum::<i32>();
            return self.salvo_odds(&salvo, 0, &no_sand);
        }
        let mut figures = self.shot_odds(ship, mount, shot, 0, &no_sand);
        if let Some(mean) = figures.iter_mut().find(|figure| !figure.is_chance) {
            for other in others {
                let check = self.attack_check::<Sum>(ship, other, following, 0);
                let roll = self.damage_roll(ship, other, following);
                mean.value +=
                    strikes(&check.effects(), roll, &no_sand).mean(|strike| strike.damage.into());
            }
            if mean.key == "mean_damage" {
                mean.label = id!("traveller-arms-figure-mean-damage-of-all");
            }
        }
        figures
    }

    /// Before the target's reactions. A launch is judged as a salvo of its own.
    fn shot_odds(
        self,
        ship: ShipId,
        mount: MountId,
        shot: Shot,
        dodge: i32,
        sand: &Distribution<i32>,
    ) -> Vec<Figure> {
        if self.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].kind
            == WeaponKind::Missile
        {
            return self.salvo_odds(&self.salvo_from(ship, mount, shot), dodge, sand);
        }
        let roll = self.damage_roll(ship, mount, shot);
        strike_figures(
            &strikes(
                &self.attack_check::<Sum>(ship, mount, shot, dodge).effects(),
                roll,
                sand,
            ),
            roll,
        )
    }

    fn salvo_odds(self, flying: &Salvo, dodge: i32, sand: &Distribution<i32>) -> Vec<Figure> {
        let can_hit = flying.missiles > 0 && !self.is_blind(flying);
        let effects = if can_hit {
            self.salvo_check::<Sum>(flying, dodge).effects()
        } else {
            Distribution::certain(-1)
        };
        let roll = self.salvo_damage_roll(flying);
        strike_figures(&strikes(&effects, roll, sand), roll)
    }

    fn odds_through_sand(
        self,
        threat: Threat,
        stage: AttackStage,
        sand: &Distribution<i32>,
    ) -> Vec<Figure> {
        let effect = match stage {
            AttackStage::Unrolled { dodge } => return self.threat_odds(threat, dodge.into(), sand),
            AttackStage::Hit { effect } => Distribution::certain(i32::from(effect)),
        };
        let roll = match threat {
            Threat::Shot { from, mount, shot } => self.damage_roll(from, mount, shot),
            Threat::Salvo(place) => self.salvo_damage_roll(&self.state.salvos[place]),
        };
        strike_figures(&strikes(&effect, roll, sand), roll)
    }

    fn threat_odds(self, threat: Threat, dodge: i32, sand: &Distribution<i32>) -> Vec<Figure> {
        match threat {
            Threat::Shot { from, mount, shot } => self.shot_odds(from, mount, shot, dodge, sand),
            Threat::Salvo(place) => self.salvo_odds(&self.state.salvos[place], dodge, sand),
        }
    }
}
