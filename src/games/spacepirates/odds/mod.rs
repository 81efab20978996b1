//! Exact odds. They fold distributions through the stages that play uses.

pub mod rounded;

use num_traits::{One, Zero};

use super::design::Location;
use super::options::DeckFight;
use super::order::{Job, Order, Post};
use super::rules::{
    BOARDING_NEEDS, JUMP_NEEDS, KICK_NEEDS, Pool, damage_dealt, dice_against, hit_damage, margin,
    surplus,
};
use super::{SpacePirates, View, purpose};
use crate::dice::{Chance, Dice, Distribution};
use crate::engine::{Figure, Odds, OddsReport, PersonId, ShipId, Sum};
use crate::scenario::{Field, Keys, Kind, Verb, limits};
use crate::text::id;

pub const VERBS: &[Verb] = &[
    Verb {
        name: "pool",
        about: id!("spacepirates-odds-pool"),
        example: "--dice 4 --need 3",
        fields: &[
            Field::new("dice", Kind::MODIFIER, id!("spacepirates-odds-key-dice")).required(),
            Field::new("need", Kind::LEVEL, id!("spacepirates-odds-key-need")).required(),
        ],
    },
    Verb {
        name: "shot",
        about: id!("spacepirates-odds-shot"),
        example: "--pool 7 --dodge 6 --damage-mod 2 --shield 4",
        fields: &[
            Field::new("pool", Kind::MODIFIER, id!("spacepirates-odds-key-pool")).required(),
            Field::new("dodge", Kind::MODIFIER, id!("spacepirates-odds-key-dodge")).required(),
            Field::new(
                "damage_mod",
                Kind::Number(1, limits::SKILL),
                id!("spacepirates-odds-key-damage-mod"),
            )
            .required(),
            Field::new("shield", Kind::SIZE, id!("spacepirates-odds-key-shield")),
        ],
    },
];

fn successes(pool: i32, their_surplus: i32) -> Distribution<i32> {
    Distribution::of(Dice::pool(dice_against(pool, their_surplus)))
}

pub fn passes(pool: i32, need: i32) -> Chance {
    successes(pool, 0).chance(|&successes| successes >= need)
}

/// The attacker's margin, or `None` for a miss, against a dodge that is yet to be rolled.
fn fresh_margins(pool: i32, dodge: i32, ties: bool) -> Distribution<Option<i32>> {
    successes(pool, surplus(dodge)).with(&successes(dodge, 0), |&ours, &theirs| {
        margin(ours, theirs, ties)
    })
}

/// The chance that boarders with these pools, in order, beat defenders with those (S-BOARD-5).
pub fn wins_deck(boarders: &[i32], defenders: &[i32], ties: bool) -> Chance {
    let bout = |ours: i32, theirs: i32| {
        let rolled = successes(ours, surplus(theirs))
            .with(&successes(theirs, surplus(ours)), |&ours, &theirs| {
                margin(ours, theirs, ties)
            });
        rolled.chance(Option::is_some)
    };
    // From the last boarder back: the chance of winning from each defender onwards.
    let mut from = vec![Chance::zero(); defenders.len()];
    from.push(Chance::one());
    for &boarder in boarders.iter().rev() {
        for (place, &defender) in defenders.iter().enumerate().rev() {
            let wins = bout(boarder, defender);
            from[place] = &wins * &from[place + 1] + (Chance::one() - &wins) * &from[place];
        }
    }
    from.swap_remove(0)
}

fn shot_figures(damage: &Distribution<Option<i32>>) -> Vec<Figure> {
    vec![
        Figure::chance(
            "hit",
            id!("spacepirates-figure-hit"),
            damage.chance(Option::is_some),
        ),
        Figure::mean(
            "mean_damage",
            id!("spacepirates-figure-damage"),
            damage.mean(|damage| damage.unwrap_or(0).into()),
        ),
    ]
}

fn success(pool: &Pool<Sum>, need: i32) -> Vec<Figure> {
    vec![Figure::chance(
        "success",
        id!("spacepirates-figure-success"),
        passes(pool.size(), need),
    )]
}

impl Odds for SpacePirates {
    fn figures(view: View, Post { ship, job }: Post, order: Order) -> Vec<Figure> {
        if let Job::PirateDice { pool, .. } = job {
            let spent = if let Order::Spend(dice) = order {
                dice.into()
            } else {
                0
            };
            let mean = successes(pool + spent, 0).mean(|&successes| successes.into());
            return vec![Figure::mean(
                "mean_successes",
                id!("spacepirates-figure-successes"),
                mean,
            )];
        }
        match order {
            Order::Shoot(target) if let Job::Gunner(gunner) = job => view
                .shot_odds(ship, gunner, target)
                .into_iter()
                .map(Figure::using_enemy_numbers)
                .collect(),
            Order::Board(target) if let Job::Gunner(gunner) = job => {
                view.boarding_odds(ship, gunner, target)
            }
            Order::Restart(location) if let Job::Engineer(engineer) = job => success(
                &view.repair_pool(purpose::RESTART, ship, engineer),
                view.ship(ship).damage[location],
            ),
            Order::Kick(_) if let Job::Engineer(engineer) = job => success(
                &view.engineer_pool(purpose::KICK, ship, engineer),
                KICK_NEEDS,
            ),
            Order::Roll(engineer) if let Job::Functionality { need, .. } = job => success(
                &view.repair_pool(purpose::FUNCTIONALITY, ship, engineer),
                need,
            ),
            Order::Jump { .. } => {
                let pool = view.flying_pool::<Sum>(purpose::JUMP, ship).size();
                vec![Figure::chance(
                    "success",
                    id!("spacepirates-figure-jump"),
                    passes(pool, JUMP_NEEDS),
                )]
            }
            Order::Pass
            | Order::Nerve(_)
            | Order::Fly { .. }
            | Order::Shoot(_)
            | Order::Board(_)
            | Order::Restart(_)
            | Order::Kick(_)
            | Order::Roll(_)
            | Order::Spend(_) => Vec::new(),
        }
    }
}

/// Answers one of [`VERBS`].
pub fn answer(verb: &str, keys: &mut Keys) -> Option<OddsReport> {
    if verb == "pool" {
        let dice = keys.number("dice");
        let need = keys.number("need");
        return Some(OddsReport {
            figures: vec![Figure::chance(
                "success",
                id!("spacepirates-figure-success"),
                passes(dice?, need?),
            )],
            damage: Vec::new(),
        });
    }
    let [pool, dodge, dm, shield] =
        ["pool", "dodge", "damage_mod", "shield"].map(|key| keys.number(key));
    let dm = dm?;
    let shield = shield.unwrap_or(0);
    let dealt = fresh_margins(pool?, dodge?, false).map(|margin| {
        margin.map(|margin| damage_dealt(hit_damage(margin, dm, false), shield > 0, false))
    });
    let mut figures = shot_figures(&dealt);
    figures.extend((shield > 0).then(|| empties(&dealt, shield)));
    let damage = dealt
        .map(|damage| damage.unwrap_or(0))
        .chances()
        .map(|(&amount, chance)| (amount, chance))
        .collect();
    Some(OddsReport { figures, damage })
}

fn empties(dealt: &Distribution<Option<i32>>, shield: i32) -> Figure {
    Figure::chance(
        "empties_shield",
        id!("spacepirates-figure-shield"),
        dealt.chance(|damage| *damage >= Some(shield)),
    )
}

impl View<'_> {
    fn shot_odds(self, ship: ShipId, gunner: PersonId, target: ShipId) -> Vec<Figure> {
        let house = self.house();
        let theirs = self.ship(target);
        let distance = self.distance(ship, target);
        let Some(weapon) = self.design(ship).crew[gunner]
            .weapon
            .filter(|&weapon| distance <= self.range(ship, weapon))
        else {
            return shot_figures(&Distribution::certain(None));
        };
        let pool = self.shot_pool::<Sum>(ship, gunner, weapon, distance).size();
        let margins = match theirs.now.dodge {
            Some(dodge) => successes(pool, dodge.surplus)
                .map(|&ours| margin(ours, dodge.successes, house.defender_wins_ties)),
            None => fresh_margins(
                pool,
                self.dodge_pool::<Sum>(target).size(),
                house.defender_wins_ties,
            ),
        };
        let shielded = self.is_shielded(target);
        let dealt = margins
            .map(|margin| margin.map(|margin| self.shot_damage(ship, weapon, target, margin)));
        shot_figures(&dealt)
            .into_iter()
            .chain([if shielded {
                empties(&dealt, theirs.shield)
            } else {
                self.puts_down(target, &dealt)
            }])
            .collect()
    }

    /// The chance that a location goes down, if the best ready engineer rolls (S-FUNC-5).
    fn puts_down(self, ship: ShipId, dealt: &Distribution<Option<i32>>) -> Figure {
        let ours = self.ship(ship);
        let structure = self.design(ship).structure;
        let pool = self.ready_engineers(ship).next().map(|engineer| {
            self.repair_pool::<Sum>(purpose::FUNCTIONALITY, ship, engineer)
                .size()
        });
        let reused = ours
            .now
            .functionality
            .filter(|_| self.house().extra_hits_reuse)
            .map_or(0, i32::from);
        let rolled = pool.map_or(Distribution::certain(reused), |pool| successes(pool, 0));
        let needs = dealt.with(&Distribution::of(Dice::one(5)), |damage, &location| {
            let location = Location::ALL[location as usize - 1];
            let earlier = if self.house().functionality_saves {
                0
            } else {
                ours.damage[location]
            };
            damage
                .filter(|damage| !ours.down[location] && ours.total_damage() + damage < structure)
                .map(|damage| earlier + damage)
        });
        Figure::chance(
            "puts_down",
            id!("spacepirates-figure-down"),
            needs
                .with(&rolled, |need, &rolled| *need > Some(rolled))
                .chance(|&fails| fails),
        )
    }

    /// The deck fight is given for bouts among small crews; the exact fractions grow too long beyond that.
    fn boarding_odds(self, ship: ShipId, gunner: PersonId, target: ShipId) -> Vec<Figure> {
        let mut figures = vec![Figure::chance(
            "success",
            id!("spacepirates-figure-across"),
            passes(
                self.boarding_pool::<Sum>(ship, gunner).size(),
                BOARDING_NEEDS,
            ),
        )];
        let pools = |people: Vec<(ShipId, PersonId)>| {
            people
                .into_iter()
                .map(|person| self.bout_pool::<Sum>(person).size())
                .collect::<Vec<_>>()
        };
        let mut boarders =
            pools([self.boarders(self.side(ship), target), vec![(ship, gunner)]].concat());
        let defenders = pools(self.defenders(target));
        if self.house().deck_fight == DeckFight::Bouts && boarders.len() * defenders.len() <= 40 {
            boarders.sort_by_key(|&pool| -pool);
            let wins = wins_deck(&boarders, &defenders, self.house().defender_wins_ties);
            figures.push(
                Figure::chance("wins_deck", id!("spacepirates-figure-deck"), wins)
                    .using_enemy_numbers(),
            );
        }
        figures
    }
}
