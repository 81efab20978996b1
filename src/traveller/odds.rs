//! Exact odds. They fold distributions through the stages that play uses, and stop before criticals.

use num_traits::One;

use super::band::Band;
use super::crew::Skill;
use super::order::{Job, Order, Post, Shot, Threat};
use super::rules::{Blow, Check, Luck, is_critical, missiles_stopped, salvo_damage, sand_armour, task_chain};
use super::state::{Docking, Salvo};
use super::weapon::{Housing, MOST_BARRELS, Nature, STOCK_WORDS, Weapon};
use super::{Seen, Traveller, purpose};
use crate::dice::{Chance, Dice, Distribution};
use crate::engine::{Figure, Odds, OddsReport, PersonId, ShipId, Sum};
use crate::input::{Field, Keys, Kind, Verb, limits};

const BOON: Field = Field::new("boon", Kind::Flag, "Roll 3D and keep the best two.");
const BANE: Field = Field::new("bane", Kind::Flag, "Roll 3D and keep the worst two.");
const ARMOUR: Field = Field::new("armour", Kind::SIZE, "The target's Armour.").or(&["armor"]).required();

pub const VERBS: &[Verb] = &[
    Verb {
        name: "check",
        about: "Traveller: a task check",
        example: "--dm 1 --target 10",
        fields: &[
            Field::new("dm", Kind::MODIFIER, "Every modifier, added up.").required(),
            Field::new("target", Kind::MODIFIER, "The target number; 8 unless given."),
            BOON,
            BANE,
        ],
    },
    Verb {
        name: "attack",
        about: "Traveller: direct fire",
        example: "--weapon pulse --dm 1 --armour 4 --linked 3 --range long",
        fields: &[
            Field::new("weapon", Kind::Choice(STOCK_WORDS), "beam, pulse, particle or barbette.").required(),
            Field::new("dm", Kind::MODIFIER, "Every modifier except the weapon's and the range's.").required(),
            ARMOUR,
            Field::new(
                "linked",
                Kind::Number(1, MOST_BARRELS as i64),
                "How many weapons fire together; 1 unless given.",
            ),
            Field::new("range", Band::KIND, "The range band; medium unless given."),
            BOON,
            BANE,
            Field::new("sand", Kind::MODIFIER, "Sand is cast, by a gunner with this total DM."),
        ],
    },
    Verb {
        name: "salvo",
        about: "Traveller: a salvo of missiles",
        example: "--missiles 6 --dm 1 --armour 4 --point-defence 3",
        fields: &[
            Field::new("missiles", Kind::Number(1, (limits::MOUNTS * MOST_BARRELS) as i64), "Missiles in the salvo.")
                .required(),
            Field::new("dm", Kind::MODIFIER, "Every modifier except the number of missiles.").required(),
            ARMOUR,
            Field::new(
                "point_defence",
                Kind::List(&Kind::MODIFIER),
                "One defending gunner's total DM; repeat it for more.",
            )
            .or(&["point_defense"]),
            BOON,
            BANE,
            Field::new("missile_minimum_one", Kind::Flag, "The house rule by which Effect 0 counts as 1."),
        ],
    },
];

/// How one attack came out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strike {
    damage: i32,
    hit: bool,
    critical: bool,
}

impl Strike {
    fn new(effect: i32, damage: i32) -> Self {
        let damage = if effect < 0 { 0 } else { damage };
        Self { damage, hit: effect >= 0, critical: is_critical(effect, damage) }
    }
}

fn two_dice(edge: i32) -> Distribution<i32> {
    Luck::default().effects(edge)
}

/// The Armour that one canister adds.
pub fn sand(effects: &Distribution<i32>, casters: u32) -> Distribution<i32> {
    effects.with(&Distribution::of(Dice::d6(1)), |&effect, &die| sand_armour(effect, die, casters))
}

pub fn direct_fire(effects: &Distribution<i32>, blow: Blow, sand: &Distribution<i32>) -> Distribution<Strike> {
    let through_sand = Distribution::of(Dice::d6(blow.dice)).with(sand, |dice, sand| dice - sand);
    effects.with(&through_sand, |&effect, &dice| Strike::new(effect, blow.damage(dice, effect, 0)))
}

/// What is left of a salvo after one gunner or operator has had a try.
pub fn thinned(missiles: &Distribution<i32>, effects: &Distribution<i32>, minimum_one: bool) -> Distribution<i32> {
    missiles.with(effects, |&missiles, &effect| missiles - missiles_stopped(effect, missiles, minimum_one))
}

/// `effects` leaves out the DM for the number of missiles.
pub fn salvo(
    missiles: &Distribution<i32>,
    effects: &Distribution<i32>,
    dice: u8,
    armour: i32,
    minimum_one: bool,
) -> Distribution<Strike> {
    // Only whether the Effect hits or reaches 6 still matters once the striking missiles are known.
    let rolled = missiles.with(effects, |&left, effect| {
        let effect = if left == 0 { -1 } else { effect + left };
        (effect.clamp(-1, 6), missiles_stopped(effect, left, minimum_one))
    });
    rolled.with(&Distribution::of(Dice::d6(dice)), |&(effect, striking), &dice| {
        Strike::new(effect, salvo_damage(dice, armour, striking))
    })
}

fn strike_figures(strikes: &Distribution<Strike>) -> Vec<Figure> {
    vec![
        Figure::chance("hit", "to hit", strikes.chance(|strike| strike.hit)),
        Figure::mean("mean_damage", "mean damage", strikes.mean(|strike| strike.damage.into())),
        Figure::chance("critical", "critical", strikes.chance(|strike| strike.critical)),
    ]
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

/// The chance that a repair works within some rounds, as T-REP-2's bonus mounts.
pub fn repaired_within(edge: i32, rounds: i32) -> Chance {
    let fails = (0..rounds).map(|bonus| two_dice(edge + bonus).chance(|&effect| effect < 0));
    Chance::one() - fails.product::<Chance>()
}

impl Odds for Traveller {
    fn figures(seen: Seen, Post { ship, job }: Post, order: Order) -> Vec<Figure> {
        let no_sand = Distribution::certain(0);
        let from_enemy = |figures: Vec<Figure>| figures.into_iter().map(Figure::using_enemy_numbers).collect();
        match (job, order) {
            (Job::Mount(mount), Order::Fire(shot)) => {
                from_enemy(strike_figures(&seen.shot_odds(ship, mount, shot, 0, &no_sand)))
            }
            (Job::Dodge(threat), _) => {
                let dodge = if order == Order::React { seen.dodge_dm(ship) } else { 0 };
                from_enemy(incoming(&seen.threat_odds(threat, dodge, &no_sand)))
            }
            (Job::Sand { mount, threat }, _) => {
                let (check, casters) =
                    (seen.sand_check::<Sum>(ship, mount.into()), seen.ready_casters(ship, mount.into()));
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
                    seen.pilot_check::<Sum>(purpose::AID_GUNNERS, ship)
                        .effects()
                        .mean(|&effect| task_chain(effect).into())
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

    fn odds(verb: &str, keys: &mut Keys) -> Option<OddsReport> {
        let luck = Luck { boon: keys.flag("boon") == Some(true), bane: keys.flag("bane") == Some(true) };
        let (dm, armour) = (keys.number("dm"), keys.number("armour"));
        let strikes = match verb {
            "attack" => attack_odds(keys, luck, dm?, armour?)?,
            "salvo" => {
                let mut missiles = Distribution::certain(keys.number("missiles")?);
                for gunner in keys.items("point_defence", limits::MOUNTS) {
                    missiles = thinned(
                        &missiles,
                        &two_dice(gunner.number("point-defence", Kind::MODIFIER, keys.problems)? - 8),
                        false,
                    );
                }
                salvo(&missiles, &luck.effects(dm? - 8), 4, armour?, keys.flag("missile_minimum_one") == Some(true))
            }
            _ => {
                let passes = luck.effects(dm? - keys.number("target").unwrap_or(8)).chance(|&effect| effect >= 0);
                return Some(OddsReport {
                    figures: vec![Figure::chance("success", "to succeed", passes)],
                    damage: Vec::new(),
                });
            }
        };
        let damage = strikes.map(|strike| strike.damage).chances().map(|(&amount, chance)| (amount, chance)).collect();
        Some(OddsReport { figures: strike_figures(&strikes), damage })
    }
}

fn attack_odds(keys: &mut Keys, luck: Luck, dm: i32, armour: i32) -> Option<Distribution<Strike>> {
    let (stock, linked) = (keys.choice("weapon")?, keys.number("linked").unwrap_or(1));
    let (weapon, band) = (Weapon::stock(stock), keys.choice("range").map_or(Band::Medium, Band::at));
    let housing = if stock == Weapon::PARTICLE_BARBETTE { Housing::Barbette } else { Housing::Turret };
    if matches!(weapon.nature, Nature::Missile | Nature::Sand) {
        keys.error("weapon", format!("a {} makes no direct attack; see `odds salvo` and `--sand`", weapon.name));
    } else if band > weapon.reach {
        keys.error("range", format!("a {} reaches {} and no farther (T-ATK-3)", weapon.name, weapon.reach.name()));
    } else if housing == Housing::Barbette && linked > 1 {
        keys.error("linked", "a barbette is one weapon (T-WPN-2)");
    }
    // T-SAND-7.
    let gunner = keys.number("sand").filter(|_| weapon.nature == Nature::Laser);
    let cloud = gunner.map_or(Distribution::certain(0), |dm| sand(&two_dice(dm - 8), 1));
    Some(direct_fire(
        &luck.effects(dm + weapon.dm + band.attack_dm() - 8),
        Blow::new(&weapon, linked as u32, armour, true),
        &cloud,
    ))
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

/// A jump's three ends: clean, a misjump, or a failed plot.
pub fn jump_figures(plot: &Distribution<i32>, engage: &Distribution<i32>) -> Vec<Figure> {
    let ends = plot.with(engage, |&plotted, effect| (plotted >= 0).then(|| effect + task_chain(plotted) >= 0));
    vec![
        Figure::chance("success", "clean jump", ends.chance(|end| *end == Some(true))),
        Figure::chance("misjump", "misjump", ends.chance(|end| *end == Some(false))),
        Figure::chance("failed_plot", "failed plot", ends.chance(Option::is_none)),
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
