//! Exact odds. A spend rolls no dice, so most of an order's figures are certain.

use super::design::{Seat, System};
use super::order::{Job, Order, Post, Spend};
use super::rules::kept;
use super::{Scene, View};
use crate::dice::{Chance, Dice, Distribution};
use crate::engine::{Figure, Odds, OddsReport, ShipId};
use crate::games::spacepirates::glitch::{CATALOGUE, Effect, Effects, SLOTS};
use crate::scenario::{Field, Keys, Kind, Verb, limits};
use crate::text::id;

pub const VERBS: &[Verb] = &[Verb {
    name: "scene",
    about: id!("scene-odds"),
    example: "--dice 7 --need 3 --damage-mod 2 --shield 5",
    fields: &[
        Field::new(
            "dice",
            Kind::Number(-limits::SKILL, u8::MAX as i64),
            id!("scene-odds-key-dice"),
        )
        .required(),
        Field::new(
            "need",
            Kind::Number(0, u8::MAX as i64),
            id!("spacepirates-odds-key-need"),
        ),
        Field::new(
            "damage_mod",
            Kind::Number(1, limits::SKILL),
            id!("scene-odds-key-damage-mod"),
        ),
        Field::new("shield", Kind::SIZE, id!("spacepirates-odds-key-shield")),
    ],
}];

pub fn successes(pool: i32) -> Distribution<i32> {
    Distribution::of(Dice::evens(pool.clamp(0, u8::MAX.into()) as u8))
}

pub fn answer(keys: &mut Keys) -> Option<OddsReport> {
    let pool = keys.number("dice")?.max(0);
    let rolled = successes(pool);
    let mut report = OddsReport::default();
    if let Some(need) = keys.number("need") {
        report.figures.push(Figure::chance(
            "success",
            id!("spacepirates-figure-success"),
            rolled.chance(|&count| count >= need),
        ));
    }
    report.figures.extend([
        Figure::mean(
            "mean_successes",
            id!("spacepirates-figure-successes"),
            rolled.mean(|&count| count.into()),
        ),
        Figure::mean(
            "mean_failures",
            id!("scene-figure-failures"),
            rolled.mean(|&count| kept(pool as u8, count as u8).failures.into()),
        ),
    ]);
    let shield = keys.number("shield");
    if let Some(dm) = keys.number("damage_mod").or(shield.map(|_| 1)) {
        let damage = rolled.map(|&count| (count * dm - shield.unwrap_or(0)).max(0));
        report.figures.push(Figure::mean(
            "mean_damage",
            id!("spacepirates-figure-damage"),
            damage.mean(|&damage| damage.into()),
        ));
        report.damage = damage
            .chances()
            .map(|(&damage, chance)| (damage, chance))
            .collect();
    }
    Some(report)
}

/// The chance that the glitch check before a jump neither stops the FTL nor wrecks the ship.
fn jump_chance(view: View, ship: ShipId) -> Chance {
    let is_fatal = |effects: Effects| {
        effects.has(Effect::NoJump)
            || effects.has(Effect::Jam)
            || (effects.has(Effect::Flake) && view.points_left(ship) <= super::rules::FLAKE_DAMAGE)
    };
    let tame: Vec<Effects> = CATALOGUE
        .iter()
        .map(super::glitch::effects_of)
        .filter(|effects| !effects.has(Effect::Wild))
        .collect();
    let survived = |place: usize| {
        let slot = view.slot(ship, place);
        let effects = view.design(ship).effects(place, slot);
        if slot.is_active() {
            tame.len()
        } else if is_fatal(effects) {
            0
        } else {
            tame.iter()
                .filter(|&&other| !effects.has(Effect::Wild) || !is_fatal(other))
                .count()
        }
    };
    let ways = if view.is_off(ship, System::Ftl) {
        0
    } else {
        (0..SLOTS).map(survived).sum::<usize>()
    };
    Chance::new(ways.into(), (SLOTS * tame.len()).into())
}

impl Odds for Scene {
    fn figures(view: View, Post { ship, job }: Post, order: Order) -> Vec<Figure> {
        match (job, order) {
            (Job::Spend(person), Order::Spend(spend)) => {
                let by = Seat { ship, person };
                let blow = if let Spend::Fire(target, dice) = spend {
                    view.shot(by, target, dice, false)
                } else if let Spend::Pierce(target) = spend {
                    view.shot(by, target, 1, true)
                } else {
                    None
                };
                let damage = blow.filter(|blow| blow.on_hull > 0).map(|blow| {
                    Figure::certain("mean_damage", id!("scene-figure-damage"), blow.on_hull)
                        .using_enemy_numbers()
                });
                let jump = (spend == Spend::Jump).then(|| {
                    Figure::chance("success", id!("scene-figure-jump"), jump_chance(view, ship))
                });
                damage.into_iter().chain(jump).collect()
            }
            (Job::PirateDice { pool, .. }, Order::PirateDice(_) | Order::Pass) => {
                let spent = if let Order::PirateDice(dice) = order {
                    dice
                } else {
                    0
                };
                let rolled =
                    successes(pool + super::rules::DICE_FOR_A_PIRATE_DIE * i32::from(spent));
                vec![Figure::mean(
                    "mean_successes",
                    id!("spacepirates-figure-successes"),
                    rolled.mean(|&count| count.into()),
                )]
            }
            (
                Job::Spend(_)
                | Job::Surrender
                | Job::Hail(_)
                | Job::Weapon(_)
                | Job::PirateDice { .. },
                _,
            ) => Vec::new(),
        }
    }
}
