//! Requests between battles: looking after the campaign's ships, undoing that, and going back to a battle.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{Answer, Hosted};
use crate::dice::numbers_in;
use crate::games::Scenario;
use crate::scenario::{Error, Node, Problems, Sources, parse_value};
use crate::table::aftermath::take_spoils;
use crate::table::prepare::refusal_for_forms;
use crate::table::upkeep::{self, Chore, ListEdit, UpkeepResult};
use crate::table::{Keep, Resumed, RollView};
use crate::text::{Joiner, Text, msg};

/// The notice of a chore shows the dice of so many checks. The log has them all.
const MOST_CHECKS: usize = 3;
/// More sentences than this, such as the items of a yard's bill, are given a line each.
const LONGEST_PARAGRAPH: usize = 5;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum UpkeepRequest {
    Chore {
        verb: String,
        keys: BTreeMap<String, Json>,
        #[serde(default)]
        real_dice: bool,
        /// The number of the last change that the page showed, so that a double tap changes nothing.
        after: Option<i64>,
    },
    /// Says what that chore would cost, and changes nothing.
    Price {
        verb: String,
        keys: BTreeMap<String, Json>,
    },
    /// Takes a prize, moves cargo or frees prisoners after a battle.
    Spoils {
        verb: String,
        keys: BTreeMap<String, Json>,
        after: Option<i64>,
    },
    /// Real dice for the chore that waits. `rolled` counts the earlier rolls, so that a double tap changes nothing.
    Roll {
        typed: String,
        rolled: usize,
    },
    /// Drops the chore or the question that waits.
    Cancel,
    Add {
        class: String,
        name: Option<String>,
    },
    Set {
        ship: String,
        key: String,
        value: Json,
    },
    /// Adds an item to the list under `key`. `count` is its length before, so that a double tap changes nothing.
    Append {
        ship: String,
        key: String,
        count: usize,
        value: Json,
    },
    /// Takes the item at `place`, from 0, out of such a list.
    Drop {
        ship: String,
        key: String,
        count: usize,
        place: usize,
    },
    Remove {
        ship: String,
    },
    /// Takes back the last change to the ships. With that change's number, a second tap changes nothing.
    Undo {
        step: Option<i64>,
    },
    /// `keep` is needed only if the battle's ships have changed since it was left.
    Resume {
        battle: i64,
        keep: Option<Keep>,
    },
}

/// A chore that waits for real dice.
pub struct WaitingChore {
    pub chore: Chore,
    pub roll: Box<RollView>,
}

impl WaitingChore {
    /// How many rolls have been entered.
    pub fn rolled(&self) -> usize {
        self.chore.real_dice.as_ref().map_or(0, Vec::len)
    }
}

/// A battle that can be resumed once the referee has said which ships to keep.
pub struct WaitingResume {
    pub battle: i64,
    pub question: Text,
}

impl Hosted {
    pub fn waiting_chore(&self) -> Option<&WaitingChore> {
        self.waiting_chore.as_ref()
    }

    pub fn waiting_resume(&self) -> Option<&WaitingResume> {
        self.waiting_resume.as_ref()
    }

    pub fn upkeep(&mut self, request: UpkeepRequest) -> Result<Answer, Error> {
        self.take_upkeep(request).map_err(refusal_for_forms)
    }

    fn take_upkeep(&mut self, request: UpkeepRequest) -> Result<Answer, Error> {
        let answer = match request {
            UpkeepRequest::Chore {
                verb,
                keys,
                real_dice,
                after,
            } => {
                upkeep::check_after(self.table.campaign(), after)?;
                self.perform(Chore {
                    verb,
                    keys: Node::from(&json!(keys)),
                    seed: self.table.platform().fresh_seed(),
                    real_dice: real_dice.then(Vec::new),
                })?
            }
            UpkeepRequest::Price { verb, keys } => {
                let keys = Node::from(&json!(keys));
                return upkeep::price_of(self.table.campaign(), verb, keys).map(Answer::saying);
            }
            UpkeepRequest::Spoils { verb, keys, after } => {
                upkeep::check_after(self.table.campaign(), after)?;
                let keys = Node::from(&json!(keys));
                let lines = self
                    .table
                    .with_campaign(|campaign| take_spoils(campaign, &verb, &keys))?;
                Answer::saying(Text::list(
                    Joiner::Space,
                    lines.into_iter().map(|line| line.text),
                ))
            }
            UpkeepRequest::Roll { typed, rolled } => {
                let waiting = self
                    .waiting_chore
                    .as_ref()
                    .filter(|waiting| waiting.rolled() == rolled);
                let waiting =
                    waiting.ok_or_else(|| Error::refused(msg!("prepare-dice-entered")))?;
                let numbers = match waiting.roll.dice.with_typed(&typed) {
                    Ok(throw) if throw.faces.len() > 1 => {
                        throw.faces.into_iter().map(i64::from).collect()
                    }
                    Ok(_) | Err(_) => numbers_in(&typed)?,
                };
                let mut chore = waiting.chore.clone();
                chore.real_dice.get_or_insert_default().push(numbers);
                self.perform(chore)?
            }
            UpkeepRequest::Cancel => {
                self.waiting_chore = None;
                Answer::default()
            }
            UpkeepRequest::Add { class, name } => {
                let ship = stock_ship(&class)?;
                let bare = class.rsplit(':').next().unwrap_or_default();
                let name = name.or_else(|| ship.document.info.translated_name(bare));
                self.table.with_campaign(|campaign| {
                    upkeep::add_ships(campaign, &ship, None, name.as_deref())
                })?;
                Answer::default()
            }
            UpkeepRequest::Set { ship, key, value } => {
                let value = value
                    .as_str()
                    .map_or_else(|| Node::from(&value), parse_value);
                self.table
                    .with_campaign(|campaign| upkeep::set_in_ship(campaign, &ship, &key, &value))?;
                Answer::default()
            }
            UpkeepRequest::Append {
                ship,
                key,
                count,
                value,
            } => self.edit_list(&ship, &key, count, ListEdit::Append(value))?,
            UpkeepRequest::Drop {
                ship,
                key,
                count,
                place,
            } => self.edit_list(&ship, &key, count, ListEdit::Drop(place))?,
            UpkeepRequest::Remove { ship } => {
                self.table
                    .with_campaign(|campaign| upkeep::remove_ship(campaign, &ship))?;
                Answer::default()
            }
            UpkeepRequest::Undo { step } => Answer::saying(
                self.table
                    .with_campaign(|campaign| upkeep::undo(campaign, step))?,
            ),
            UpkeepRequest::Resume { battle, keep } => return self.resume(battle, keep),
        };
        // The question was about the ships as they then stood.
        self.waiting_resume = None;
        Ok(answer)
    }

    fn edit_list(
        &mut self,
        ship: &str,
        key: &str,
        count: usize,
        edit: ListEdit,
    ) -> Result<Answer, Error> {
        self.table
            .with_campaign(|campaign| upkeep::edit_list(campaign, ship, key, count, edit))?;
        Ok(Answer::default())
    }

    fn perform(&mut self, chore: Chore) -> Result<Answer, Error> {
        let done = match self
            .table
            .with_campaign(|campaign| upkeep::perform(campaign, &chore))?
        {
            UpkeepResult::NeedsDice(roll) => {
                self.waiting_chore = Some(WaitingChore { chore, roll });
                Text::Empty
            }
            UpkeepResult::Done(lines) => {
                self.waiting_chore = None;
                let rolls = lines.iter().flat_map(|line| &line.rolls);
                let checks = rolls.filter(|roll| roll.target.is_some()).take(MOST_CHECKS);
                let checks = checks.map(|roll| roll.explained(false).capitalised());
                let joiner = if lines.len() > LONGEST_PARAGRAPH {
                    Joiner::Lines
                } else {
                    Joiner::Space
                };
                let told = Text::list(joiner, lines.iter().map(|line| &line.text));
                Text::list(Joiner::Lines, [told].into_iter().chain(checks))
            }
        };
        Ok(Answer::saying(done))
    }

    fn resume(&mut self, battle: i64, keep: Option<Keep>) -> Result<Answer, Error> {
        match self.with_seats_following(|hosted| hosted.table.resume(battle, keep))? {
            Resumed::Done(notes) => {
                self.waiting_resume = None;
                self.is_resumed = true;
                Ok(Answer::to_battle(notes))
            }
            Resumed::MustChoose(question) => {
                self.waiting_resume = Some(WaitingResume { battle, question });
                Ok(Answer::default())
            }
        }
    }
}

/// `CLASS`, or `RULES:CLASS`.
fn stock_ship(class: &str) -> Result<Scenario, Error> {
    let Some((rules, class)) = class.split_once(':') else {
        return Scenario::stock(class);
    };
    let alone = json!({"rules": rules, "ship": [{"class": class}]});
    Scenario::from_tree(
        &Node::from(&alone),
        &Sources::default(),
        Problems::default(),
    )
}
