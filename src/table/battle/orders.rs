//! What a session does with orders.

use super::Battle;
use super::clashes::done_by;
use super::order_feeder::Waiting;
use super::order_sheet::{AUTO, Answer, Choice, Decision, PASS, PostKey};
use super::real_dice::Reported;
use super::session::Session;
use crate::engine::{Roller, ShipId, Station, Tone, Wording};
use crate::scenario::{Cause, Error, Game};
use crate::store::Storable;
use crate::table::Command;
use crate::table::visibility::Visibility;
use crate::text::{self, Text, id, msg};

/// A post that can be answered now.
pub struct Open<G: Game> {
    pub id: String,
    pub post: G::Post,
    pub station: Station,
    pub is_reaction: bool,
}

impl<G: Game> Open<G> {
    pub fn can_be_kept(&self) -> bool {
        self.is_reaction && G::LASTING_REACTIONS.contains(&self.station.key.as_str())
    }
}

impl<G: Storable> Session<G> {
    /// It names the ship by the number that players know it by, given `met`.
    pub fn post_id(&self, station: &Station, met: &[ShipId]) -> String {
        let number = met
            .iter()
            .position(|&ship| ship == station.ship)
            .unwrap_or(met.len());
        format!(
            "{}-{}",
            self.step_id(),
            PostKey {
                ship: ShipId::new(number),
                ..station.into()
            }
        )
    }

    /// The reaction that is being asked, if any, and then the open posts of the ships that pass a test.
    pub fn open_posts(&self, of: impl Fn(ShipId) -> bool) -> Vec<Open<G>> {
        let view = self.view();
        let met = self.numbered();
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
                id: self.post_id(&station, &met),
                post,
                station,
                is_reaction: false,
            });
        }
        open
    }

    /// A post that someone else holds is answered like one that has gone, so that a refusal tells nothing.
    pub fn find_post(&self, visibility: &Visibility, id: &str) -> Result<Open<G>, Error> {
        let number = id
            .split('-')
            .nth(2)
            .and_then(|number| number.parse::<usize>().ok());
        let ship = number.and_then(|number| self.numbered().get(number).copied());
        let found = self
            .open_posts(|open| Some(open) == ship)
            .into_iter()
            .find(|open| open.id == id && visibility.holds_post(self.view(), &open.station));
        found.ok_or_else(|| self.no_such_post(visibility, id))
    }

    /// Options go by their keys, so it is an easy slip to name a post by its key too.
    fn no_such_post(&self, visibility: &Visibility, sent: &str) -> Error {
        let meant = self
            .peoples_posts(visibility)
            .find(|open| open.station.key == sent);
        match meant {
            Some(open) => Error::because(
                Cause::Malformed,
                msg!("battle-key-for-id", post = open.id.as_str()),
            ),
            None => Error::stale(id!("battle-question-gone")),
        }
    }

    /// The open posts that a viewer holds, and that no tactic answers.
    fn peoples_posts(&self, visibility: &Visibility) -> impl Iterator<Item = Open<G>> {
        let mut posts = self.open_posts(|ship| self.settings.has_people(ship));
        posts.retain(
            |Open {
                 station,
                 is_reaction,
                 ..
             }| {
                visibility.holds_post(self.view(), station)
                    && (*is_reaction || self.settings.is_by_people(station.ship, station.person))
            },
        );
        posts.into_iter()
    }

    /// Takes one input, and says what it was.
    pub fn take_command(
        &mut self,
        visibility: &Visibility,
        command: &Command,
    ) -> Result<Text, Error> {
        if self.is_over()
            && matches!(
                command,
                Command::Order { .. } | Command::Same { .. } | Command::Next { .. } | Command::Skip
            )
        {
            return Err(Error::stale(id!("battle-over")));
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
                keep,
            } => {
                let choice = Choice {
                    option: option.clone(),
                    with: with.clone(),
                    real_dice: *real_dice,
                    overrule: *overrule,
                    done_by: None,
                };
                let open = self.find_post(visibility, post)?;
                let done = self.order(&open, choice.clone(), *once)?;
                if *keep && open.can_be_kept() {
                    let standing = &mut self.snapshot.sheet.round_reactions;
                    standing.put((&open.station).into(), choice.to_repeat());
                }
                Ok(done)
            }
            Command::Withdraw { post } => {
                let station = self.find_post(visibility, post)?.station;
                self.snapshot
                    .sheet
                    .waiting_orders
                    .take(&(&station).into())
                    .ok_or_else(|| Error::stale(id!("battle-nothing-to-withdraw")))?;
                Ok(msg!("battle-input-withdraw", who = self.holder(&station)))
            }
            Command::Roll {
                prompt,
                faces,
                total,
                typed,
                then,
            } => {
                let reported = Reported::one_of(faces.as_deref(), *total, typed.as_deref())?;
                match then {
                    Some(die) => self.roll_with_next(visibility, prompt, reported, *die),
                    None => self.roll(visibility, prompt, reported),
                }
            }
            Command::Same { ship, step } => {
                if step
                    .as_ref()
                    .is_some_and(|step| *step != self.release_id() && *step != self.step_id())
                {
                    return Err(Error::stale(id!("battle-moved-on")));
                }
                let only = ship.as_ref().map(|ship| crew(ship, &None)).transpose()?;
                match self.repeat(visibility, only.map(|crew| crew.ship)) {
                    0 => {
                        let given = &self.snapshot.sheet.waiting_orders;
                        let is_repeated = step.is_some()
                            || self
                                .peoples_posts(visibility)
                                .any(|open| given.get(&PostKey::from(&open.station)).is_some());
                        let cause = if is_repeated {
                            Cause::Stale
                        } else {
                            Cause::Illegal
                        };
                        Err(Error::because(cause, id!("battle-nothing-to-repeat")))
                    }
                    count => Ok(msg!("battle-input-repeat", count)),
                }
            }
            Command::Next { step } => self.release(visibility, step.as_deref()),
            Command::Skip => self.skip(visibility),
            Command::Group { ship, order, value } => self.order_group(ship, *order, value),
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
    pub fn holder(&self, station: &Station) -> Text {
        text::person(self.setup.roller_name(Roller {
            ship: station.ship,
            person: station.person,
        }))
    }

    pub fn order(&mut self, open: &Open<G>, mut choice: Choice, once: bool) -> Result<Text, Error> {
        let view = self.view();
        let key = PostKey::from(&open.station);
        let order = (choice.option != AUTO)
            .then(|| choice.order(view, open.post))
            .transpose()?;
        let text = order.map_or_else(
            || msg!("battle-as-tactic"),
            |order| G::label(view, open.post, order).text,
        );
        let helper = order.and_then(|order| G::label(view, open.post, order).helper);
        if let Some(clash) = self
            .clash(&open.station, helper)
            .filter(|_| !open.is_reaction && ![PASS, AUTO].contains(&choice.option.as_str()))
        {
            return Err(Error::refused(msg!(
                "battle-order-refused",
                order = text.capitalised(),
                refusal = clash
            )));
        }
        choice.done_by = order.and_then(|order| done_by(view, open.post, order, &open.station));
        let for_the_round = (open.station.recurs && !once)
            .then(|| choice.for_the_round(view, key.ship, open.post, self.settings.conceal));
        if let Some(refusal) = order.and_then(|order| G::check(view, open.post, order).err()) {
            let ruling = msg!(
                "battle-overruled",
                ship = view.name(key.ship),
                order = text.clone().uncapitalised(),
                refusal
            );
            self.say(
                "ruling",
                Wording::new(Tone::Ruling, "", ruling).private_to(key.ship),
                false,
            );
        }
        if open.is_reaction {
            if let Some(standing) = for_the_round {
                let round_reactions = &mut self.snapshot.sheet.round_reactions;
                round_reactions.put(key.clone(), standing);
            } else if open.can_be_kept() {
                self.snapshot.sheet.round_reactions.take(&key);
            }
            self.snapshot.sheet.last.put(key, choice.clone());
            self.answer(Decision::Reaction(choice));
        } else {
            // A helper who was to do nothing must not have done it by the time that they are needed.
            let waiting_orders = &mut self.snapshot.sheet.waiting_orders;
            waiting_orders.0.retain(|(post, _)| {
                post.ship != key.ship || helper.is_none() || post.person != helper
            });
            waiting_orders.put(key, choice);
        }
        Ok(msg!(
            "battle-order",
            who = self.holder(&open.station),
            order = text
        ))
    }

    pub fn answer(&mut self, reply: Decision) {
        if let Some((question, _)) = self.run.waiting.take() {
            self.snapshot.sheet.answered += u32::from(!self.is_ruling_secret());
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
    pub fn repeat(&mut self, visibility: &Visibility, only: Option<ShipId>) -> usize {
        let mut repeated = 0;
        for open in self.open_posts(|ship| self.settings.has_people(ship)) {
            let key = PostKey::from(&open.station);
            let sheet = &self.snapshot.sheet;
            let is_ours = visibility.holds_post(self.view(), &open.station)
                && only.is_none_or(|only| only == key.ship)
                && self.settings.is_by_people(key.ship, key.person);
            if let Some(last) = self
                .repeatable(&open)
                .filter(|_| is_ours && sheet.waiting_orders.get(&key).is_none())
                .cloned()
            {
                repeated += usize::from(self.order(&open, last, false).is_ok());
            }
        }
        repeated
    }
}
