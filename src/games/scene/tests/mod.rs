//! Each test is named for the rules that it holds.

mod conditions;
mod examples;
mod files;
mod glitches;
mod nerve;
mod odds;
mod sequence;
mod spends;
mod upkeep;

use super::design::Seat;
use super::state::Ship;
use super::{INFO, Scene};
use crate::engine::{Fate, Hand, Rules, Tactics};
use crate::testing::script::Scripted;

type Battle = Scripted<Scene>;

const TOP: &str = "rules = 'spacepirates'\nedition = '6'\n";

/// Two ships whose pilot, gunner and engineer roll 6 dice each. The gunner's weapon has DM 2.
fn duel(top: &str, red: &str, blue: &str) -> Battle {
    let ship = |name: &str, more: &str| {
        let usual = [
            "structure = 12",
            "shield = 4",
            "ftl = 1",
            "weapons = ['plasma cannon']",
            "pilot = 6",
            "gunners = [4]",
            "engineers = [6]",
        ];
        let is_given = |line: &&str| {
            more.lines()
                .any(|given| given.split(' ').next() == line.split(' ').next())
        };
        let usual: Vec<&str> = usual.into_iter().filter(|line| !is_given(line)).collect();
        format!("[[ship]]\nname = '{name}'\n{}\n{more}\n", usual.join("\n"))
    };
    Battle::new(&format!(
        "{TOP}{top}\n{}{}",
        ship("Red", red),
        ship("Blue", blue)
    ))
}

/// The faces of pools of 6 dice with so many successes each.
fn pools(successes: &[usize]) -> Vec<u16> {
    successes
        .iter()
        .flat_map(|&count| (0..6).map(move |die| if die < count { 2 } else { 1 }))
        .collect()
}

/// A [`duel`] at its first turn, in which everyone has 4 successes and 1 failure.
fn opened(red: &str, blue: &str) -> Battle {
    let mut battle = duel("", red, blue);
    battle.open(&pools(&[4; 6]));
    battle
}

/// Someone is named as `Red Gunner`, or by their name alone.
impl Battle {
    fn seat(&self, who: &str) -> Seat {
        let view = self.view();
        let mut seats = self.setup.ships.indices().flat_map(|ship| view.seats(ship));
        let is_it = |seat: &Seat| {
            let name = &view.person(*seat).name;
            who == name || who == format!("{} {name}", view.name(seat.ship))
        };
        seats.find(is_it).unwrap()
    }

    fn open(&mut self, faces: &[u16]) -> &mut Self {
        self.until(faces, |view| view.actor().is_some())
    }

    /// Everyone passes until it is this person's turn.
    fn turn_of(&mut self, who: &str) -> &mut Self {
        let seat = self.seat(who);
        self.until(&[], |view| view.actor() == Some(seat))
    }

    fn until_round(&mut self, round: u16) -> &mut Self {
        self.until(&[], |view| view.round() == round && view.actor().is_some())
    }

    fn finish(&mut self, faces: &[u16]) -> &mut Self {
        self.until(faces, |view| view.progress().is_over())
    }

    fn spend_rolling(&mut self, who: &str, order: &str, faces: &[u16]) -> &mut Self {
        let (ship, person) = self.turn_of(who).names(who);
        self.order(&ship, &person, order, faces)
    }

    fn spend(&mut self, who: &str, order: &str) -> &mut Self {
        self.spend_rolling(who, order, &[])
    }

    fn names(&self, who: &str) -> (String, String) {
        let seat = self.seat(who);
        (
            self.setup.name(seat.ship).into(),
            self.setup.person(seat.ship, seat.person).into(),
        )
    }

    /// Why a listed spend is refused on this person's next turn; empty if it is not.
    fn why_not(&mut self, who: &str, order: &str) -> String {
        let (ship, person) = self.turn_of(who).names(who);
        self.refusal(&ship, &person, order)
            .map(|refusal| refusal.reason.to_words())
            .unwrap_or_default()
    }

    fn hand(&self, who: &str) -> (u8, u8) {
        let Hand {
            successes,
            failures,
        } = self.view().hand(self.seat(who));
        (successes, failures)
    }

    fn ship(&self, name: &str) -> &Ship {
        &self.state.ships[self.id(name)]
    }

    fn shield_and_damage(&self, name: &str) -> (i32, i32) {
        let condition = self.ship(name).condition;
        (condition.shield, condition.damage)
    }

    fn fate(&self, name: &str) -> Fate {
        self.state.progress.fates[self.id(name)]
    }

    fn order_of_turns(&self) -> Vec<&str> {
        self.state
            .order
            .iter()
            .map(|seat| self.setup.person(seat.ship, seat.person))
            .collect()
    }

    /// The key of the order that the tactic would give now.
    fn intended(&self) -> Option<String> {
        let view = self.view();
        let ship = view.actor()?.ship;
        let (post, order) = Scene::command(view, ship, view.tactic(ship), |_| true)?;
        assert_eq!(Scene::check(view, post, order), Ok(()));
        Some(<Scene as crate::engine::Narration>::label(view, post, order).key)
    }

    /// Plays the rest of a round on tactics, and gives the spends but for the mishaps.
    fn scripted_round(&mut self) -> Vec<String> {
        let round = self.view().round();
        let mut spends = Vec::new();
        while let Some(actor) = self.view().actor().filter(|_| self.view().round() == round) {
            let who = format!(
                "{} {}",
                self.setup.name(actor.ship),
                self.setup.person(actor.ship, actor.person)
            );
            let number = self.state.turn.number;
            match self.intended() {
                Some(order) => {
                    self.spend(&who, &order);
                    spends.extend((!order.starts_with("mishap")).then_some(order));
                }
                None => drop(self.until(&[], |view| {
                    view.state.turn.number != number || view.actor().is_none()
                })),
            }
            self.until(&[], |view| {
                view.progress().is_over() || (view.actor().is_some() && view.last_side().is_none())
            });
        }
        spends
    }
}

#[test]
fn every_rule_has_a_test() {
    let tests = [
        include_str!("examples.rs"),
        include_str!("files.rs"),
        include_str!("glitches.rs"),
        include_str!("nerve.rs"),
        include_str!("odds.rs"),
        include_str!("sequence.rs"),
        include_str!("spends.rs"),
        include_str!("upkeep.rs"),
    ];
    let rules = crate::games::rules_in(INFO.rule_texts[0].english);
    assert_eq!(rules.len(), 33 + 6 + 3);
    let is_tested = |id: &str| {
        tests
            .iter()
            .any(|text| text.contains(&format!("{}_", id.to_lowercase().replace('-', "_"))))
    };
    let untested: Vec<_> = rules
        .iter()
        .map(|rule| &rule.id)
        .filter(|id| !is_tested(id))
        .collect();
    assert!(untested.is_empty(), "{untested:?}");
}
