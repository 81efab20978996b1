//! The rules, each by its id, with scripted dice. Expected values come from `docs/rules/spacepirates.md`.

mod ace;
mod boarding;
mod damage;
mod deck_plan;
mod effects;
mod examples;
mod german;
mod labels;
mod leaving;
mod nerve;
mod odds;
mod people;
mod pools;
mod repertoire;
mod sequence;
mod shooting;
mod text;
mod upkeep;

use std::collections::BTreeMap;

use crate::engine::{
    Fate, MountId, Outcome, PersonId, Roll, RollBreakdown, Rules, ShipId, SideId, View,
};
use crate::games::spacepirates::SpacePirates;
use crate::games::spacepirates::hex::Hex;
use crate::games::spacepirates::order::{Course, Job, Order, Post};
use crate::games::spacepirates::state::{Phase, Ship};
use crate::testing::script::Scripted;

type Battle = Scripted<SpacePirates>;

const RED: ShipId = ShipId::new(0);
const BLUE: ShipId = ShipId::new(1);
const CORSAIR: &str = "class = 'corsair'";
const NOTHING_DOWN: [bool; 5] = [false; 5];

/// Red, Blue, Green and Gold, each its own side, 2 hexes apart. Keys are parted by `;`, and a later one wins.
///
/// A ship is a Cutter unless its keys say otherwise, so its pools are: initiative 5, dodge 6, Gunner 1 (DM 2) 6,
/// Gunner 2 (DM 1) 5, boarding 4, functionality 5 and kick 4.
fn scenario(top: &str, ships: &[&str]) -> String {
    let table = |keys: String| {
        let lines: BTreeMap<_, _> = keys
            .split(';')
            .filter_map(|line| line.trim().split_once(" = "))
            .collect();
        lines
            .iter()
            .map(|(key, value)| format!("{key} = {value}\n"))
            .collect::<String>()
    };
    let mut text = table(format!("rules = 'spacepirates'; distance = 2; {top}"));
    for (name, keys) in ["Red", "Blue", "Green", "Gold"].iter().zip(ships) {
        text += &format!(
            "[[ship]]\n{}",
            table(format!("name = '{name}'; class = 'cutter'; {keys}"))
        );
    }
    text
}

/// A battle that has not begun, in which the best ready engineer makes every functionality roll.
fn unbegun(top: &str, ships: &[&str]) -> Battle {
    let mut battle = Battle::new(&scenario(top, ships));
    battle.always("functionality", "yes");
    battle
}

/// Red's first turn. The ships act in listed order, unless Agility parts those after Red.
fn begun(top: &str, ships: &[&str]) -> Battle {
    let mut battle = unbegun(top, ships);
    battle.go(1, "Red");
    battle
}

fn duel(red: &str, blue: &str) -> Battle {
    begun("", &[red, blue])
}

/// Red between battles.
fn in_port(red: &str) -> Battle {
    unbegun("", &[red, ""])
}

/// The key for a list of catalogue glitches that are all active.
fn active(numbers: &[u8]) -> String {
    let entry = |number: &u8| {
        format!(
            "{{ number = {number}, active = true{} }}",
            if *number == 26 { ", acts_as = 4" } else { "" }
        )
    };
    let entries: Vec<_> = numbers.iter().map(entry).collect();
    format!("glitches = [{}]", entries.join(", "))
}

/// A number is one face. `2/5` is a pool of 5 dice with 2 successes, in sixes and fives to pin S-DICE-1.
fn faces(dice: &str) -> Vec<u16> {
    let read = |word: &str| match word.split_once('/') {
        Some((successes, pool)) => {
            let successes: usize = successes.parse().unwrap();
            let pool: usize = pool.parse().unwrap();
            [vec![6; successes], vec![5; pool - successes]].concat()
        }
        None => vec![word.parse().unwrap()],
    };
    dice.split([' ', '[', ']'])
        .filter(|word| !word.is_empty())
        .flat_map(read)
        .collect()
}

/// Dice under which nothing stirs, and Red goes first.
fn uneventful(roll: &Roll) -> u16 {
    match roll.purpose.id {
        "initiative" if roll.roller.ship == RED => 10,
        "initiative" => 1,
        "tie" => 10 - roll.roller.ship.index() as u16,
        "glitch check" => 10,
        "flicker" => 2,
        _ => panic!("no die is scripted for {roll:?}"),
    }
}

impl Battle {
    /// Plays on uneventfully to a ship's turn.
    fn go(&mut self, round: u16, ship: &str) -> &mut Self {
        self.skip_to(round, &format!("{ship}'s turn"), uneventful)
    }

    /// Plays on to the first turn of the next round, or to the end of the battle.
    fn next_round(&mut self, dice: &str) -> &mut Self {
        let round = self.view().round();
        self.until(&faces(dice), |view| {
            (view.round() > round && view.state.phase != Phase::RoundStart)
                || view.progress().is_over()
        })
    }

    /// Plays on until one of the ship's engineers may act, and says whether that comes about this round.
    fn reaches_work(&mut self, ship: &str, dice: &str) -> bool {
        let round = self.view().round();
        let ship = self.id(ship);
        let may_work = |view: View<SpacePirates>| {
            SpacePirates::posts(view, ship)
                .iter()
                .any(|post| matches!(post.job, Job::Engineer(_)))
        };
        self.until(&faces(dice), |view| {
            may_work(view) || view.round() > round || view.progress().is_over()
        });
        may_work(self.view())
    }

    fn give(&mut self, ship: &str, post: &str, order: &str, dice: &str) -> &mut Self {
        self.order(ship, post, order, &faces(dice))
    }

    /// Red's first or second gunner shoots at Blue.
    fn fire(&mut self, gunner: u8, dice: &str) -> &mut Self {
        self.give("Red", &format!("Gunner {gunner}"), "shoot-blue", dice)
    }

    /// An order for the ship's best ready engineer, in this round's end phase.
    fn work(&mut self, ship: &str, order: &str, dice: &str) -> &mut Self {
        assert!(self.reaches_work(ship, ""), "{ship} has no engineer ready");
        self.give(ship, "work", order, dice)
    }

    /// A chore or a ruling. Gives the hours it took.
    fn chore(&mut self, words: &str, dice: &str) -> i32 {
        self.try_ruling(words, &faces(dice)).unwrap()
    }

    fn allows(&self, ship: &str, post: &str, order: &str) -> bool {
        self.refusal(ship, post, order).is_none()
    }

    /// Asked directly, since a hex out of reach is not listed.
    fn red_may_fly_to(&self, q: i32, r: i32) -> bool {
        SpacePirates::check(
            self.view(),
            Post {
                ship: RED,
                job: Job::Pilot,
            },
            Order::fly(Course::To(Hex(q, r))),
        )
        .is_ok()
    }

    fn of(&self, ship: &str) -> &Ship {
        &self.state.ships[self.id(ship)]
    }

    fn fate(&self, ship: &str) -> Fate {
        self.state.progress.fates[self.id(ship)]
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.progress.outcome
    }

    /// The slots, from 1, of a ship's active glitches.
    fn active_slots(&self, ship: &str) -> Vec<usize> {
        (1..=10)
            .filter(|slot| self.of(ship).slots[slot - 1].active)
            .collect()
    }

    /// The ships in the fight, in this round's order.
    fn turns(&self) -> Vec<&str> {
        let fighting = self
            .state
            .order
            .iter()
            .filter(|&&ship| self.state.progress.is_fighting(ship));
        fighting.map(|&ship| self.setup.name(ship)).collect()
    }

    /// Every roll of the last call.
    fn rolls(&self) -> Vec<&RollBreakdown> {
        self.lines.iter().flat_map(|line| &line.rolls).collect()
    }

    fn purposes(&self) -> Vec<&str> {
        self.rolls()
            .iter()
            .map(|roll| roll.purpose_id.as_str())
            .collect()
    }

    fn pool(&self, purpose: &str) -> u8 {
        self.roll(purpose).dice.count
    }

    fn need(&self, purpose: &str) -> i32 {
        self.roll(purpose).target.unwrap()
    }
}
