//! Whom the table waits for, and how the referee moves it on.

use super::order_feeder::{Waiting, hash};
use super::order_sheet::{Decision, OrderSheet};
use super::session::Session;
use super::settings::Settings;
use super::stored::store_pending;
use crate::engine::{Station, Tone, View};
use crate::scenario::{Error, Game};
use crate::store::Storable;
use crate::table::visibility::Visibility;
use crate::text::{self, Joiner, Text, msg};

/// `skip` gives up after this many rounds in which nothing happens.
const MOST_SKIPPED: u16 = 50;

pub fn has_choice<G: Game>(view: View<G>, post: G::Post) -> bool {
    G::orders(view, post)
        .into_iter()
        .any(|order| G::check(view, post, order).is_ok())
}

/// Whether the Step cannot end without an order for a post.
pub fn is_required<G: Game>(view: View<G>, post: G::Post, station: &Station) -> bool {
    !station.optional && has_choice(view, post)
}

/// Who gives orders.
#[derive(Clone, Copy)]
pub struct People<'a> {
    pub settings: &'a Settings,
    /// Those whom a player holds, each by a ship's name and a person's.
    pub seated: &'a [(String, String)],
}

impl People<'_> {
    /// Whether the table waits for a post. A seated player is given the chance of an optional one too.
    pub fn are_awaited<G: Game>(
        self,
        sheet: &OrderSheet,
        view: View<G>,
        post: G::Post,
        station: &Station,
    ) -> bool {
        let is_seated = |person| {
            let name = view.setup.person(station.ship, person);
            self.seated
                .iter()
                .any(|seat| seat.0 == view.name(station.ship) && seat.1 == name)
        };
        let is_offered = || {
            !station.is_aside
                && !station.is_idle
                && !sheet.passed_over
                && station.person.is_some_and(is_seated)
        };
        self.settings.is_by_people(station.ship, station.person)
            && (!station.optional || is_offered())
            && has_choice(view, post)
    }
}

impl<G: Storable> Session<G> {
    pub fn is_awaited(&self, post: G::Post, station: &Station) -> bool {
        let people = People {
            settings: &self.settings,
            seated: &self.seated,
        };
        people.are_awaited(&self.snapshot.sheet, self.view(), post, station)
    }

    /// Whether the table waits only for posts that `next` can pass over.
    pub fn awaits_optional_posts(&self) -> bool {
        let Some(&Waiting::Orders(ship)) = self.waiting() else {
            return false;
        };
        let open = self.open_posts(|other| other == ship);
        !open
            .iter()
            .any(|open| !open.station.optional && self.is_awaited(open.post, &open.station))
    }

    pub fn step_id(&self) -> String {
        format!(
            "{}-{}",
            self.snapshot.sheet.step.0, self.snapshot.sheet.step.1
        )
    }

    /// What `next` is sent with. A second tap on a go-ahead must pass over no player, and answer no further question.
    pub fn release_id(&self) -> String {
        match self.waiting() {
            Some(Waiting::Boarding(_)) => self.prompt_id() + "-boarding",
            Some(Waiting::Referee) if self.snapshot.sheet.released => self.prompt_id() + "-again",
            Some(Waiting::DeckFight) => self.step_id() + "-deck",
            Some(Waiting::Orders(_)) if self.awaits_optional_posts() => {
                self.step_id() + "-optional"
            }
            Some(
                Waiting::Referee | Waiting::Orders(_) | Waiting::Reaction(_) | Waiting::Dice(..),
            )
            | None => self.step_id(),
        }
    }

    /// The id of the open question. It changes with every answer, so that a double tap or a stale tab
    /// changes nothing. Players are sent it, so it is made of nothing secret.
    pub fn prompt_id(&self) -> String {
        let question = match self.waiting() {
            Some(Waiting::Dice(roll, _)) => {
                format!(
                    "{} {} {}",
                    self.setup.roller_name(roll.thrown_by()),
                    roll.purpose.id,
                    roll.dice.notation()
                )
            }
            Some(Waiting::Reaction(post)) => {
                self.post_id(&G::station(self.view(), *post), &self.numbered())
            }
            Some(
                Waiting::Orders(_) | Waiting::Referee | Waiting::Boarding(_) | Waiting::DeckFight,
            )
            | None => String::new(),
        };
        let answers = &self.snapshot.pending.answers;
        let order = match answers.first().map(|answer| &answer.reply) {
            Some(Decision::Order(post, choice)) if self.settings.has_people(post.ship) => {
                &choice.option
            }
            Some(_) | None => "",
        };
        let key = hash(&format!(
            "{question} {order} {}",
            self.snapshot.sheet.answered
        ));
        format!("{}-q{:08x}", self.step_id(), key as u32)
    }

    /// All that tells one open question from another, secrets included.
    pub fn position(&self) -> serde_json::Value {
        let question = self.run.waiting.as_ref().map(|(question, _)| question);
        let pending = store_pending(&self.setup, &self.snapshot.pending);
        serde_json::json!([
            question,
            pending,
            self.snapshot.sheet.rolls,
            G::store(&self.now)
        ])
    }

    pub fn release(&mut self, visibility: &Visibility, step: Option<&str>) -> Result<Text, Error> {
        let passes_over = self.awaits_optional_posts();
        let is_released = self.snapshot.sheet.released
            && !passes_over
            && !matches!(
                self.waiting(),
                Some(Waiting::Referee | Waiting::Boarding(_) | Waiting::DeckFight)
            );
        let awaited = Text::list(Joiner::Comma, self.awaited(visibility));
        if is_released {
            return Err(Error::stale(msg!("battle-released-already", awaited)));
        }
        if step.is_some_and(|step| step != self.release_id()) {
            return Err(Error::stale(msg!("battle-moved-on")));
        }
        if let Some(fight) = self.boarding_in_question() {
            return Ok(self.choose_for_boarding(fight, false));
        }
        if matches!(self.waiting(), Some(Waiting::DeckFight)) {
            return self.leave_the_deck();
        }
        let step = G::step(self.view()).name;
        if passes_over {
            self.snapshot.sheet.passed_over = true;
            return Ok(msg!("battle-input-pass-over", step, awaited));
        }
        self.go_ahead();
        Ok(msg!("battle-input-release", step))
    }

    /// The names of those whom the table is waiting for.
    pub fn awaited(&self, visibility: &Visibility) -> Vec<Text> {
        let view = self.view();
        let referee = || vec![msg!("battle-the-referee")];
        let mut names = match self.waiting() {
            None => Vec::new(),
            Some(Waiting::Referee | Waiting::Boarding(_)) => referee(),
            Some(Waiting::DeckFight) => vec![msg!("deck-the-fight")],
            Some(Waiting::Orders(ship)) if !visibility.knows_of(*ship) => referee(),
            Some(Waiting::Dice(roll, _)) if !visibility.knows_of(roll.roller.ship) => referee(),
            Some(Waiting::Reaction(post)) if !visibility.knows_of(G::station(view, *post).ship) => {
                referee()
            }
            Some(Waiting::Reaction(post)) => vec![self.holder(&G::station(view, *post))],
            Some(Waiting::Dice(roll, _)) => {
                vec![text::person(self.setup.roller_name(roll.thrown_by()))]
            }
            Some(Waiting::Orders(ship)) => {
                let open = self.open_posts(|other| other == *ship).into_iter();
                let awaited = open.filter(|open| self.is_awaited(open.post, &open.station));
                awaited.map(|open| self.holder(&open.station)).collect()
            }
        };
        names.dedup();
        names
    }

    pub fn skip(&mut self, visibility: &Visibility) -> Result<Text, Error> {
        let first_round = self.view().round();
        let mut has_moved = false;
        let is_event = |tone| matches!(tone, Tone::News | Tone::Hit | Tone::Harm | Tone::Fate);
        while !self.lines.iter().any(|line| is_event(line.tone))
            && self.view().round() < first_round + MOST_SKIPPED
        {
            match self.waiting() {
                Some(Waiting::Referee) if has_moved && !self.intentions_shown().1.is_empty() => {
                    break;
                }
                Some(Waiting::Referee) => self.go_ahead(),
                Some(Waiting::Orders(_) | Waiting::Reaction(_)) => {
                    let answered = self.snapshot.pending.answers.len();
                    let was_reaction = matches!(self.waiting(), Some(Waiting::Reaction(_)));
                    let repeated = self.repeat(visibility, None);
                    if self.awaits_optional_posts() {
                        self.snapshot.sheet.passed_over = true;
                    } else if repeated == 0
                        || (was_reaction && self.snapshot.pending.answers.len() == answered)
                    {
                        break;
                    }
                }
                Some(Waiting::Dice(..) | Waiting::Boarding(_) | Waiting::DeckFight) | None => break,
            }
            self.play_on();
            has_moved = true;
        }
        if !has_moved {
            let awaited = Text::list(Joiner::Comma, self.awaited(visibility));
            return Err(Error::refused(msg!("battle-nothing-to-skip", awaited)));
        }
        Ok(msg!("battle-input-skip"))
    }
}
