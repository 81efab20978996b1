//! What a session does with orders.

use super::Battle;
use super::order_feeder::{Waiting, hash, is_required};
use super::order_sheet::{AUTO, Answer, Choice, Decision, PostKey};
use super::session::Session;
use super::stored::store_pending;
use crate::engine::{Roller, ShipId, Station, Tone, Wording};
use crate::scenario::{Error, Game};
use crate::store::Storable;
use crate::table::Command;
use crate::table::visibility::Visibility;
use crate::text::{Joiner, Text, id, msg};

/// `skip` gives up after this many rounds in which nothing happens.
const MOST_SKIPPED: u16 = 50;

/// A post that can be answered now.
pub struct Open<G: Game> {
    pub id: String,
    pub post: G::Post,
    pub station: Station,
    pub is_reaction: bool,
}

impl<G: Storable> Session<G> {
    pub fn step_id(&self) -> String {
        format!(
            "{}-{}",
            self.snapshot.sheet.step.0, self.snapshot.sheet.step.1
        )
    }

    /// The id of the open question. It changes with every answer, so that a double tap or a stale tab changes nothing.
    pub fn prompt_id(&self) -> String {
        let question = self.run.waiting.as_ref().map(|(question, _)| question);
        let pending = store_pending(&self.setup, &self.snapshot.pending);
        let history = serde_json::json!([
            question,
            pending.ruling,
            pending.answers,
            self.snapshot.sheet.rolls,
            G::store(&self.now)
        ]);
        format!(
            "{}-q{:08x}",
            self.step_id(),
            hash(&history.to_string()) as u32
        )
    }

    /// The reaction that is being asked, if any, and then the open posts of the ships that pass a test.
    pub fn open_posts(&self, of: impl Fn(ShipId) -> bool) -> Vec<Open<G>> {
        let view = self.view();
        let mut open = Vec::new();
        if let Some(&Waiting::Reaction(post)) = self.waiting() {
            open.push(Open {
                id: self.prompt_id(),
                post,
                station: G::station(view, post),
                is_reaction: true,
            });
        }
        for post in self
            .setup
            .ships
            .indices()
            .filter(|&ship| of(ship))
            .flat_map(|ship| G::posts(view, ship))
        {
            let station = G::station(view, post);
            open.push(Open {
                id: format!("{}-{}", self.step_id(), PostKey::from(&station)),
                post,
                station,
                is_reaction: false,
            });
        }
        open
    }

    /// A post that someone else holds is answered like one that has gone, so that a refusal tells nothing.
    pub fn find_post(&self, visibility: &Visibility, id: &str) -> Result<Open<G>, Error> {
        let ship = id.split('-').nth(2).and_then(|ship| ship.parse().ok());
        let found = self
            .open_posts(|open| Some(open.index()) == ship)
            .into_iter()
            .find(|open| open.id == id && visibility.holds(open.station.ship, open.station.person));
        found.ok_or_else(|| Error::refused(id!("battle-question-gone")))
    }

    /// Takes one input, and says what it was.
    pub fn obey(&mut self, visibility: &Visibility, command: &Command) -> Result<Text, Error> {
        if self.is_over()
            && matches!(
                command,
                Command::Order { .. } | Command::Same { .. } | Command::Next { .. } | Command::Skip
            )
        {
            return Err(Error::refused(id!("battle-over")));
        }
        let crew = |ship: &str, person: &Option<String>| {
            self.find_crew(visibility, ship, person.as_deref())
        };
        match command {
            Command::Order {
                post,
                option,
                with,
                real_dice,
                overrule,
                once,
            } => {
                let choice = Choice {
                    option: option.clone(),
                    with: with.clone(),
                    real_dice: *real_dice,
                    overrule: *overrule,
                };
                self.order(&self.find_post(visibility, post)?, choice, *once)
            }
            Command::Withdraw { post } => {
                let station = self.find_post(visibility, post)?.station;
                self.snapshot
                    .sheet
                    .drafts
                    .take(&(&station).into())
                    .ok_or_else(|| msg!("battle-nothing-to-withdraw"))?;
                Ok(msg!("battle-input-withdraw", who = self.holder(&station)))
            }
            Command::Roll {
                prompt,
                faces,
                total,
                then: None,
            } => self.roll(visibility, prompt, faces.as_deref(), *total),
            Command::Roll {
                prompt,
                faces,
                total,
                then: Some(die),
            } => self.roll_with_next(visibility, prompt, faces.as_deref(), *total, *die),
            Command::Same { ship } => {
                let only = ship.as_ref().map(|ship| crew(ship, &None)).transpose()?;
                match self.repeat(visibility, only.map(|crew| crew.ship)) {
                    0 => Err(Error::refused(id!("battle-nothing-to-repeat"))),
                    count => Ok(msg!("battle-input-repeat", count)),
                }
            }
            Command::Next { step } => self.release(visibility, step.as_deref()),
            Command::Skip => self.skip(visibility),
            Command::Ruling { verb, keys } => self.rule(verb, keys),
            Command::Control {
                ship,
                person,
                tactic,
            } => Ok(self.set_control(crew(ship, person)?, *tactic)),
            Command::Dice { ship, person, real } => Ok(self.set_dice(crew(ship, person)?, *real)),
            Command::Standing {
                ship,
                person,
                reaction,
                order,
            } => self.set_standing(crew(ship, person)?, reaction, *order),
            Command::Table {
                pace,
                conceal,
                advice,
            } => Ok(self.set_table(*pace, *conceal, *advice)),
            Command::Status { .. }
            | Command::Advice { .. }
            | Command::Undo { .. }
            | Command::Redo { .. }
            | Command::Reroll { .. } => Err(Error::refused(id!("battle-not-an-input"))),
        }
    }

    /// The person who holds a post, or else its ship.
    fn holder(&self, station: &Station) -> Text {
        Text::verbatim(self.setup.roller_name(Roller {
            ship: station.ship,
            person: station.person,
        }))
    }

    fn order(&mut self, open: &Open<G>, choice: Choice, once: bool) -> Result<Text, Error> {
        let view = self.view();
        let key = PostKey::from(&open.station);
        let order = (choice.option != AUTO)
            .then(|| choice.order(view, open.post))
            .transpose()?;
        let text = order.map_or_else(
            || msg!("battle-as-tactic"),
            |order| G::label(view, open.post, order).text,
        );
        if let Some(refusal) = order.and_then(|order| G::check(view, open.post, order).err()) {
            let ruling = msg!(
                "battle-overruled",
                ship = view.name(key.ship),
                order = text.clone().uncapitalised(),
                refusal
            );
            self.say("ruling", Wording::new(Tone::Ruling, "", ruling), false);
        }
        if open.is_reaction {
            if open.station.recurs && !once {
                self.snapshot
                    .sheet
                    .policies
                    .put(key.clone(), choice.clone());
            }
            self.snapshot.sheet.last.put(key, choice.clone());
            self.answer(Decision::Reaction(choice));
        } else {
            self.snapshot.sheet.drafts.put(key, choice);
        }
        Ok(msg!(
            "battle-order",
            who = self.holder(&open.station),
            order = text
        ))
    }

    pub fn answer(&mut self, reply: Decision) {
        if let Some((question, _)) = self.run.waiting.take() {
            self.snapshot
                .pending
                .answers
                .push(Answer { question, reply });
        }
    }

    /// Last round's order at a post, unless it would now be thrown away.
    pub fn repeatable(&self, open: &Open<G>) -> Option<&Choice> {
        let is_futile = |order| G::label(self.view(), open.post, order).is_futile;
        self.snapshot
            .sheet
            .last
            .get(&(&open.station).into())
            .filter(|last| !last.order(self.view(), open.post).is_ok_and(is_futile))
    }

    /// Gives last round's order at each post that people hold and that has none, and says how many that was.
    fn repeat(&mut self, visibility: &Visibility, only: Option<ShipId>) -> usize {
        let mut repeated = 0;
        for open in self.open_posts(|ship| self.settings.has_people(ship)) {
            let key = PostKey::from(&open.station);
            let sheet = &self.snapshot.sheet;
            let is_ours = visibility.holds(key.ship, key.person)
                && only.is_none_or(|only| only == key.ship)
                && self.settings.is_by_people(key.ship, key.person);
            if let Some(last) = self
                .repeatable(&open)
                .filter(|_| is_ours && sheet.drafts.get(&key).is_none())
                .cloned()
            {
                repeated += usize::from(self.order(&open, last, false).is_ok());
            }
        }
        repeated
    }

    fn release(&mut self, visibility: &Visibility, step: Option<&str>) -> Result<Text, Error> {
        let is_released =
            self.snapshot.sheet.released && !matches!(self.waiting(), Some(Waiting::Referee));
        if step.is_some_and(|step| step != self.step_id()) || is_released {
            let awaited = Text::list(Joiner::Comma, self.awaited(visibility));
            return Err(Error::refused(msg!("battle-released-already", awaited)));
        }
        self.snapshot.sheet.released = true;
        Ok(msg!(
            "battle-input-release",
            step = G::step(self.view()).name
        ))
    }

    /// The names of those whom the table is waiting for.
    pub fn awaited(&self, visibility: &Visibility) -> Vec<Text> {
        let view = self.view();
        let settings = &self.settings;
        let referee = || vec![msg!("battle-the-referee")];
        let mut names = match self.waiting() {
            None => Vec::new(),
            Some(Waiting::Referee) => referee(),
            Some(Waiting::Dice(roll, _)) if !visibility.knows_of(roll.roller.ship) => referee(),
            Some(Waiting::Reaction(post)) if !visibility.knows_of(G::station(view, *post).ship) => {
                referee()
            }
            Some(Waiting::Reaction(post)) => vec![self.holder(&G::station(view, *post))],
            Some(Waiting::Dice(roll, _)) if roll.roller.person.is_none() => {
                vec![view.name_in_play(roll.roller.ship)]
            }
            Some(Waiting::Dice(roll, _)) => {
                vec![Text::verbatim(self.setup.roller_name(roll.roller))]
            }
            Some(Waiting::Orders(ship)) => {
                let is_awaited = |open: &Open<G>| {
                    settings.is_by_people(*ship, open.station.person)
                        && is_required(view, open.post, &open.station)
                };
                self.open_posts(|other| other == *ship)
                    .into_iter()
                    .filter(is_awaited)
                    .map(|open| self.holder(&open.station))
                    .collect()
            }
        };
        names.dedup();
        names
    }

    fn skip(&mut self, visibility: &Visibility) -> Result<Text, Error> {
        let first_round = self.view().round();
        let mut has_moved = false;
        let is_event = |tone| matches!(tone, Tone::News | Tone::Hit | Tone::Harm | Tone::Fate);
        while !self.lines.iter().any(|line| is_event(line.tone))
            && self.view().round() < first_round + MOST_SKIPPED
        {
            match self.waiting() {
                Some(Waiting::Referee) => self.snapshot.sheet.released = true,
                Some(Waiting::Orders(_) | Waiting::Reaction(_)) => {
                    let answered = self.snapshot.pending.answers.len();
                    let was_reaction = matches!(self.waiting(), Some(Waiting::Reaction(_)));
                    if self.repeat(visibility, None) == 0
                        || (was_reaction && self.snapshot.pending.answers.len() == answered)
                    {
                        break;
                    }
                }
                Some(Waiting::Dice(..)) | None => break,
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
