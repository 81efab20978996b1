//! Answers the engine's questions, one at a time, from the order sheet; and stops when only a person can.

mod deciding;
mod round_answer;

use super::awaiting::People;
use super::deck::PLAY;
use super::order_sheet::{AUTO, Answer, Decision, OrderSheet, PostKey};

use crate::dice::{Dice, Generator, Reading, Throw, mix};
use crate::engine::deck::DeckFight;
use crate::engine::{
    Answers, Given, LogLine, LookAhead, Modifier, NextOrder, Roll, Roller, ShipId, Stopped, Tactic,
    View, tactic_order, tactic_reaction,
};
use crate::scenario::Game;
use crate::store::Rerolls;
use crate::text::Text;

/// What the table is waiting for.
#[derive(Clone, Debug)]
pub enum Waiting<G: Game> {
    /// Orders from the people aboard the ship whose turn it is.
    Orders(ShipId),
    /// The referee's `next`.
    Referee,
    Reaction(G::Post),
    Dice(Roll, Vec<Modifier>),
    /// The referee's choice between rolling a boarding out and playing it (E-DECK-1).
    Boarding(DeckFight),
    /// The end of a fight on deck, or the referee's word that the ships' rounds go on (E-DECK-2).
    DeckFight,
}

/// Feeds one run through one action.
pub struct OrderFeeder<'a, G: Game> {
    /// The state when the action began. A ruling has none that could be played on from.
    pub before: Option<&'a G::State>,
    pub sheet: &'a mut OrderSheet,
    pub people: People<'a>,
    pub answers: &'a mut Vec<Answer>,
    /// What people answered before a ruling interrupted this action.
    pub earlier: Vec<Answer>,
    /// The ships whose captain's decision the referee has let pass in this Step.
    pub allowed_decisions: &'a [ShipId],
    pub seed: u64,
    pub rerolls: &'a Rerolls,
    /// It decides nothing: the first question without a stored answer is put to a person.
    pub is_paused: bool,
    pub run: Run<G>,
}

/// What came of it.
#[derive(Clone, Debug)]
pub struct Run<G: Game> {
    /// The answers used so far, as the engine got them.
    pub given: Vec<Given<G>>,
    /// How many boardings the referee has chosen for. A look-ahead asks no such question.
    pub boardings: usize,
    /// The rolls made, by roller and purpose. They count only once the action is complete.
    pub rolls: Vec<String>,
    /// The keys of the dice that the table rolled.
    pub keys: Vec<(usize, String)>,
    pub real_dice: Option<ShipId>,
    /// What it adds to [`OrderSheet::real_later`].
    pub real_later: Vec<PostKey>,
    /// Whose rolls from that list it has made.
    pub real_now: Vec<Roller>,
    pub notices: Vec<LogLine>,
    /// The action's lines so far.
    pub logged: Vec<Text>,
    /// Whether a check has been rolled since the last of those, so that the next die is about something else.
    pub has_untold_check: bool,
    /// The question it stopped at. A stop without one means that the stored answers no longer fit.
    pub waiting: Option<(String, Waiting<G>)>,
}

impl<G: Game> Default for Run<G> {
    fn default() -> Self {
        Self {
            given: Vec::new(),
            boardings: 0,
            rolls: Vec::new(),
            keys: Vec::new(),
            real_dice: None,
            real_later: Vec::new(),
            real_now: Vec::new(),
            notices: Vec::new(),
            logged: Vec::new(),
            has_untold_check: false,
            waiting: None,
        }
    }
}

impl<G: Game> Run<G> {
    /// How many of the stored answers it has used.
    pub fn answered(&self) -> usize {
        self.given.len() + self.boardings
    }
}

pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0, |key, byte| mix(key, byte.into()))
}

/// Dice as a question's key names them. Campaign files hold it, so it never changes.
fn dice_key(dice: Dice) -> String {
    let kept = match dice.reading {
        Reading::BestTwo => " (best two)",
        Reading::WorstTwo => " (worst two)",
        Reading::Sum
        | Reading::Successes
        | Reading::Evens
        | Reading::AtLeastTwo
        | Reading::AtLeastThree => "",
    };
    dice.notation() + kept
}

/// A ship on `stand` never reacts, which is not what people who ask their tactic for help want.
pub fn helpful_tactic<G: Game>(view: View<G>, ship: ShipId) -> Tactic {
    Some(view.tactic(ship))
        .filter(|&tactic| tactic != Tactic::Stand)
        .unwrap_or(Tactic::Fight)
}

impl<G: Game> OrderFeeder<'_, G> {
    /// The stored reply to the next question, or else a new one, which is stored.
    fn reply(
        &mut self,
        question: String,
        decide: impl FnOnce(&mut Self) -> Result<Decision, Waiting<G>>,
    ) -> Result<Decision, Stopped> {
        if let Some(answer) = self.answers.get(self.run.answered()) {
            return if answer.question == question {
                Ok(answer.reply.clone())
            } else {
                Err(Stopped)
            };
        }
        match decide(self) {
            Ok(reply) => {
                self.answers.push(Answer {
                    question,
                    reply: reply.clone(),
                });
                Ok(reply)
            }
            Err(waiting) => {
                self.run.waiting = Some((question, waiting));
                Err(Stopped)
            }
        }
    }

    fn recall(&mut self, question: &str) -> Option<Decision> {
        let place = self
            .earlier
            .iter()
            .position(|answer| answer.question == question)?;
        Some(self.earlier.remove(place).reply)
    }
}

impl<G: Game> Answers<G> for OrderFeeder<'_, G> {
    /// Our dice are keyed by round, roller, purpose and occurrence, so that neither undo nor a change of order is a re-roll.
    fn throw(&mut self, roll: &Roll, modifiers: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        let ship = roll.roller.ship;
        let person = roll.roller.person;
        let name = PostKey {
            ship,
            person,
            key: roll.purpose.id.into(),
        }
        .to_string();
        let question = format!("{name} {}", dice_key(roll.dice));
        let thrower = roll.thrown_by();
        let is_ordered_real = self.sheet.real_later.contains(&PostKey {
            ship,
            person: thrower.person,
            key: roll.purpose.id.into(),
        });
        self.run.real_now.extend(is_ordered_real.then_some(thrower));
        let mut is_recalled = false;
        let can_be_real = roll.can_be_real() && !G::SECRET_ROLLS.contains(&roll.purpose);
        let reply = self.reply(question.clone(), |feeder| {
            let is_real = feeder.run.real_dice == Some(ship)
                || is_ordered_real
                || feeder.people.settings.real_dice.get(ship, thrower.person) == Some(true);

            if feeder.is_paused && can_be_real {
                Err(Waiting::Dice(*roll, modifiers.to_vec()))
            } else if let Some(earlier) = feeder.recall(&question) {
                is_recalled = true;
                Ok(earlier)
            } else if is_real && can_be_real {
                Err(Waiting::Dice(*roll, modifiers.to_vec()))
            } else {
                Ok(Decision::OurDice)
            }
        })?;
        let earlier = self.sheet.rolls.get(&name).copied().unwrap_or(0) as usize
            + self
                .run
                .rolls
                .iter()
                .filter(|rolled| **rolled == name)
                .count();
        let key = format!("{}/{name}/{earlier}", self.sheet.step.0);
        let thrown = if let Decision::RealDice(throw) = reply {
            (throw, true)
        } else {
            let rerolls = self.rerolls.get(&key).copied().unwrap_or(0);
            let throw = Generator::new(self.seed, mix(hash(&key), rerolls.into())).throw(roll.dice);
            // Recalled dice belong to the input that first rolled them, so a fresh roll of this one leaves them be.
            self.run
                .keys
                .extend((!is_recalled).then_some((self.run.answered(), key)));
            (throw, false)
        };
        self.run.rolls.push(name);
        self.run.given.push(Given::Dice(thrown.0.result));
        Ok(thrown)
    }

    fn words(&self) -> Option<String> {
        match &self.answers.get(self.run.answered().checked_sub(1)?)?.reply {
            Decision::Order(_, choice) => choice.words(),
            Decision::Tactic(_)
            | Decision::Reaction(_)
            | Decision::RealDice(_)
            | Decision::OurDice => None,
        }
    }

    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Stopped> {
        let keyed = || {
            G::posts(view, ship)
                .into_iter()
                .map(|post| (post, PostKey::from(&G::station(view, post))))
        };
        let order = match self.reply(format!("turn {}", ship.index()), |feeder| {
            feeder.decide_turn(view, ship)
        })? {
            Decision::Order(key, choice) => {
                let (post, _) = keyed().find(|(_, open)| *open == key).ok_or(Stopped)?;
                self.run.real_dice = choice.real_dice.then_some(ship);
                match choice.option.as_str() {
                    AUTO => G::command(view, ship, helpful_tactic(view, ship), |free| free == post)
                        .or(Some((post, G::PASS))),
                    _ => {
                        let order = choice.order(view, post).map_err(|_| Stopped)?;
                        let later = G::label(view, post, order)
                            .rolls_later
                            .iter()
                            .filter(|_| choice.real_dice);
                        self.run.real_later.extend(later.map(|purpose| PostKey {
                            key: purpose.id.into(),
                            ..key.clone()
                        }));
                        Some((post, order))
                    }
                }
            }
            Decision::Tactic(Some(keys)) => {
                let free: Vec<G::Post> = keyed()
                    .filter(|(_, key)| keys.contains(key))
                    .map(|(post, _)| post)
                    .collect();
                tactic_order(view, ship, |post| free.contains(&post))
            }
            Decision::Tactic(None) => tactic_order(view, ship, |_| true),
            Decision::Reaction(_) | Decision::RealDice(_) | Decision::OurDice => {
                return Err(Stopped);
            }
        };
        self.run.given.push(Given::Command(order));
        Ok(order)
    }

    fn react(&mut self, view: View<G>, ship: ShipId, post: G::Post) -> Result<G::Order, Stopped> {
        let station = G::station(view, post);
        let order = match self.reply(PostKey::from(&station).to_string(), |feeder| {
            feeder.decide_reaction(view, post, &station)
        })? {
            Decision::Reaction(choice) if choice.option == AUTO => {
                G::react(view, post, helpful_tactic(view, ship))
            }
            Decision::Reaction(choice) => {
                self.run.real_dice = choice.real_dice.then_some(ship).or(self.run.real_dice);
                choice.order(view, post).map_err(|_| Stopped)?
            }
            Decision::Tactic(_) => {
                let action = self.before.map(|state| LookAhead {
                    setup: view.setup,
                    state,
                    given: &self.run.given,
                    ship,
                });
                tactic_reaction(view, ship, post, action, None)
            }
            Decision::Order(..) | Decision::RealDice(_) | Decision::OurDice => return Err(Stopped),
        };
        self.run.given.push(Given::Reaction(order));
        Ok(order)
    }

    fn plays_on_deck(&mut self, _: View<G>, fight: DeckFight) -> Result<bool, Stopped> {
        let question = format!("deck {} {}", fight.from.index(), fight.target.index());
        let is_crewed = [fight.from, fight.target]
            .into_iter()
            .any(|ship| self.people.settings.has_people(ship));
        // A stored action that was never asked this, or no longer would be, keeps its answers.
        let is_asked = self
            .answers
            .get(self.run.answered())
            .map_or(is_crewed, |answer| answer.question == question);
        if !is_asked {
            return Ok(false);
        }
        let reply = self.reply(question.clone(), |feeder| {
            feeder.recall(&question).ok_or(Waiting::Boarding(fight))
        })?;
        self.run.boardings += 1;
        Ok(matches!(reply, Decision::Reaction(choice) if choice.option == PLAY))
    }
}
