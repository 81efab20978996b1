//! What a session does with orders.

use super::clerk::{Waiting, hash, is_required};
use super::session::{Battle, Session};
use super::sheet::{AUTO, Answer, Choice, PostKey, Said};
use super::sight::Sight;
use super::{Command, Viewer};
use crate::engine::{Game, ShipId, Station, Tone, Wording};
use crate::input::counted;

/// `skip` gives up after this many rounds in which nothing happens.
const MOST_SKIPPED: u16 = 50;

/// A post that can be answered now.
pub struct Open<G: Game> {
    pub id: String,
    pub post: G::Post,
    pub station: Station,
    pub is_reaction: bool,
}

impl<G: Game> Session<G> {
    pub fn step_id(&self) -> String {
        format!("{}-{}", self.moment.sheet.step.0, self.moment.sheet.step.1)
    }

    /// The id of the open question. It changes with every answer, so that a double tap or a stale tab changes nothing.
    pub fn prompt_id(&self) -> String {
        let (question, pending) = (self.run.waiting.as_ref().map(|(question, _)| question), &self.moment.pending);
        let history = serde_json::json!([question, pending.ruling, pending.answers, self.moment.sheet.rolls, self.now]);
        format!("{}-q{:08x}", self.step_id(), hash(&history.to_string()) as u32)
    }

    /// The reaction that is being asked, if any, and then the open posts of the ships that pass a test.
    pub fn open_posts(&self, of: impl Fn(ShipId) -> bool) -> Vec<Open<G>> {
        let view = self.view();
        let mut open = Vec::new();
        if let Some(&Waiting::Reaction(post)) = self.waiting() {
            open.push(Open { id: self.prompt_id(), post, station: G::station(view, post), is_reaction: true });
        }
        for post in (0..self.setup.ships.len()).filter(|&ship| of(ship)).flat_map(|ship| G::posts(view, ship)) {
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
    pub fn find_post(&self, sight: &Sight, id: &str) -> Result<Open<G>, String> {
        let ship = id.split('-').nth(2).and_then(|ship| ship.parse::<ShipId>().ok());
        let found = self
            .open_posts(|open| Some(open) == ship)
            .into_iter()
            .find(|open| open.id == id && sight.holds(open.station.ship, open.station.person));
        found.ok_or_else(|| "that question has been answered already, or is not yours; nothing was changed".into())
    }

    /// Takes one input, and says what it was.
    pub fn obey(&mut self, viewer: &Viewer, command: &Command) -> Result<String, String> {
        let sight = self.sight(viewer);
        if self.is_over()
            && matches!(command, Command::Order { .. } | Command::Same { .. } | Command::Next { .. } | Command::Skip)
        {
            return Err("the battle is over; `undo` takes its last input back".into());
        }
        match command {
            Command::Order { post, option, with, real_dice, overrule, once } => {
                let choice =
                    Choice { option: option.clone(), with: with.clone(), real_dice: *real_dice, overrule: *overrule };
                self.order(&self.find_post(&sight, post)?, choice, *once)
            }
            Command::Withdraw { post } => {
                let station = self.find_post(&sight, post)?.station;
                self.moment.sheet.drafts.take(&(&station).into()).ok_or("that post has no order to take back")?;
                Ok(format!("{}: order taken back", self.holder(&station)))
            }
            Command::Roll { prompt, faces, total, then: None } => self.roll(&sight, prompt, faces.as_deref(), *total),
            Command::Roll { prompt, faces, total, then: Some(die) } => {
                self.roll_with_next(&sight, prompt, faces.as_deref(), *total, *die)
            }
            Command::Same { ship } => {
                let only =
                    ship.as_ref().map(|ship| self.find_crew(&sight, ship, None)).transpose()?.map(|(ship, _)| ship);
                let repeated = self.repeat(&sight, only);
                (repeated > 0)
                    .then(|| format!("{} repeated", counted(repeated, "order")))
                    .ok_or_else(|| "no order of last round can be given again here".into())
            }
            Command::Next { step } => self.release(&sight, step.as_deref()),
            Command::Skip => self.skip(&sight),
            Command::Ruling { verb, keys } => self.rule(verb, keys),
            _ => self.adjust(&sight, command),
        }
    }

    pub fn holder(&self, station: &Station) -> String {
        station.person.map_or(self.setup.name(station.ship), |person| self.setup.person(station.ship, person)).into()
    }

    fn order(&mut self, open: &Open<G>, choice: Choice, once: bool) -> Result<String, String> {
        let (view, key) = (self.view(), PostKey::from(&open.station));
        let order = (choice.option != AUTO).then(|| choice.order(view, open.post)).transpose()?;
        let text = order.map_or("as the tactic would".into(), |order| G::label(view, open.post, order).text);
        if let Some(refusal) = order.and_then(|order| G::check(view, open.post, order).err()) {
            let (verb, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
            let (ship, verb) = (self.setup.name(key.ship), verb.to_lowercase());
            let ruling = format!("The referee allows {ship} to {verb}{rest}, although {refusal}.");
            self.say("ruling", Wording::new(Tone::Ruling, "", ruling), false);
        }
        if !open.is_reaction {
            self.moment.sheet.drafts.put(key, choice);
        } else {
            if open.station.recurs && !once {
                self.moment.sheet.policies.put(key.clone(), choice.clone());
            }
            self.moment.sheet.last.put(key, choice.clone());
            self.answer(Said::Reaction(choice));
        }
        Ok(format!("{}: {text}", self.holder(&open.station)))
    }

    pub fn answer(&mut self, reply: Said) {
        if let Some((question, _)) = self.run.waiting.take() {
            self.moment.pending.answers.push(Answer { question, reply });
        }
    }

    /// Last round's order at a post, unless it would now be thrown away.
    pub fn repeatable(&self, open: &Open<G>) -> Option<&Choice> {
        let is_futile = |order| G::label(self.view(), open.post, order).is_futile;
        self.moment
            .sheet
            .last
            .get(&(&open.station).into())
            .filter(|last| !last.order(self.view(), open.post).is_ok_and(is_futile))
    }

    /// Gives last round's order at each post that people hold and that has none, and says how many that was.
    fn repeat(&mut self, sight: &Sight, only: Option<ShipId>) -> usize {
        let mut repeated = 0;
        for open in self.open_posts(|ship| self.moment.settings.has_people(ship)) {
            let (key, sheet) = (PostKey::from(&open.station), &self.moment.sheet);
            let is_ours = sight.holds(key.ship, key.person)
                && only.is_none_or(|only| only == key.ship)
                && self.moment.settings.is_by_people(key.ship, key.person);
            if let Some(last) = self.repeatable(&open).filter(|_| is_ours && sheet.drafts.get(&key).is_none()).cloned()
            {
                repeated += usize::from(self.order(&open, last, false).is_ok());
            }
        }
        repeated
    }

    fn release(&mut self, sight: &Sight, step: Option<&str>) -> Result<String, String> {
        if step.is_some_and(|step| step != self.step_id()) || self.moment.sheet.released {
            return Err(format!(
                "the ships on a tactic have their go-ahead already; the table is waiting for {}",
                self.awaited(sight).join(", ")
            ));
        }
        self.moment.sheet.released = true;
        Ok(format!("{}: go ahead", G::step(self.view()).name))
    }

    /// The names of those whom the table is waiting for.
    pub fn awaited(&self, sight: &Sight) -> Vec<String> {
        let (view, settings) = (self.view(), &self.moment.settings);
        let mut names: Vec<String> = match self.waiting() {
            None => Vec::new(),
            Some(Waiting::Referee) => vec!["the referee".into()],
            Some(Waiting::Dice(roll, _)) if !sight.knows_of(roll.roller.ship) => vec!["the referee".into()],
            Some(Waiting::Reaction(post)) if !sight.knows_of(G::station(view, *post).ship) => {
                vec!["the referee".into()]
            }
            Some(Waiting::Reaction(post)) => vec![self.holder(&G::station(view, *post))],
            Some(Waiting::Dice(roll, _)) => {
                vec![
                    roll.roller
                        .person
                        .map_or(view.name_in_play(roll.roller.ship), |person| {
                            self.setup.person(roll.roller.ship, person)
                        })
                        .into(),
                ]
            }
            Some(Waiting::Orders(ship)) => {
                let is_awaited = |open: &Open<G>| {
                    settings.is_by_people(*ship, open.station.person) && is_required(view, open.post, &open.station)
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

    fn skip(&mut self, sight: &Sight) -> Result<String, String> {
        let (first_round, mut has_moved) = (self.view().round(), false);
        let is_event = |tone| matches!(tone, Tone::News | Tone::Hit | Tone::Harm | Tone::Fate);
        while !self.lines.iter().any(|line| is_event(line.tone)) && self.view().round() < first_round + MOST_SKIPPED {
            match self.waiting() {
                Some(Waiting::Referee) => self.moment.sheet.released = true,
                Some(Waiting::Orders(_) | Waiting::Reaction(_)) => {
                    let answered = self.moment.pending.answers.len();
                    let was_reaction = matches!(self.waiting(), Some(Waiting::Reaction(_)));
                    if self.repeat(sight, None) == 0 || (was_reaction && self.moment.pending.answers.len() == answered)
                    {
                        break;
                    }
                }
                _ => break,
            }
            self.settle();
            has_moved = true;
        }
        has_moved
            .then(|| "skip to the next event".into())
            .ok_or_else(|| format!("there is no order to repeat for {}", self.awaited(sight).join(", ")))
    }
}
