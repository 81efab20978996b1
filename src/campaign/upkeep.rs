//! Looking after ships between battles, with our dice or real ones.

use rusqlite::{Transaction, params};
use serde_json::json;

use super::file::{pack, put_setting};
use super::ships::put_ships;
use super::{Campaign, KeptShip};
use crate::Error;
use crate::dice::{Generator, Throw};
use crate::engine::{Attended, Desk, Game, Line, Modifier, Roll, ShipId, Stopped, View, WAIT};
use crate::games::with_game;
use crate::input::{Keys, Node, Problems, Verb, suggest};

/// One piece of upkeep. It is run from its start each time that more real dice are known.
#[derive(Clone, Debug)]
pub struct Chore {
    pub verb: String,
    /// Its fields, `ship` among them.
    pub keys: Node,
    pub seed: u64,
    /// With real dice, what has been entered so far for each roll: faces, a total, or nothing for a roll of ours.
    pub real_dice: Option<Vec<Vec<i64>>>,
}

pub enum Chored {
    /// Nothing has changed yet. The text says what to roll.
    NeedsDice(String, crate::dice::Dice),
    Done(Vec<Line>),
}

/// The desk of a chore, which asks for nothing but dice.
struct Dicebox<'a> {
    ours: Generator,
    entered: Option<std::slice::Iter<'a, Vec<i64>>>,
    stop: Option<Result<Chored, String>>,
}

impl<G: Game> Desk<G> for Dicebox<'_> {
    fn throw(&mut self, roll: &Roll, _: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        let ours = self.ours.throw(roll.dice);
        let Some(entered) = self.entered.as_mut().filter(|_| roll.dice.count > 0) else { return Ok((ours, false)) };
        let stop = match entered.next().map(|numbers| (!numbers.is_empty()).then(|| roll.dice.with_numbers(numbers))) {
            Some(None) => return Ok((ours, false)),
            Some(Some(Ok(throw))) => return Ok((throw, true)),
            Some(Some(Err(why))) => Err(format!("{}: {why}", roll.purpose.name)),
            None => {
                let target = roll.target.map_or(String::new(), |target| format!(", needing {target}"));
                Ok(Chored::NeedsDice(format!("{}: {}{target}", roll.purpose.name, roll.dice), roll.dice))
            }
        };
        self.stop = Some(stop);
        Err(Stopped)
    }

    fn command(&mut self, _: View<G>, _: ShipId) -> Result<Option<(G::Post, G::Order)>, Stopped> {
        Ok(None)
    }

    fn react(&mut self, _: View<G>, _: ShipId, _: G::Post) -> Result<G::Order, Stopped> {
        Ok(G::PASS)
    }
}

/// The ship after a chore, what was logged and the hours it took; or the dice that are still wanted.
type Worked = Result<(KeptShip, Vec<Line>, i32), Chored>;

fn work<G: Game>(ship: &KeptShip, verb: &Verb, chore: &Chore) -> Result<Worked, Error> {
    let (setup, mut problems) = (ship.document()?.setup::<G>()?, Problems::default());
    let mut state = G::start(&setup);
    let mut keys = Keys::new(&chore.keys, &format!("`{}`", verb.name), &[verb.fields], &mut problems);
    let deed = G::read_deed(View { setup: &setup, state: &state }, verb.name, &mut keys);
    let deed = problems.or(deed)?;
    let mut dice = Dicebox {
        ours: Generator::new(chore.seed, 0),
        entered: chore.real_dice.as_ref().map(|entered| entered.iter()),
        stop: None,
    };
    let mut host = Attended::new(&setup, &mut dice);
    let (hours, lines) = (G::enact(&setup, &mut state, &deed, &mut host).unwrap_or(0), host.lines);
    if let Some(stop) = dice.stop {
        return Ok(Err(stop?));
    }
    if dice.entered.is_some_and(|left| left.len() > 0) {
        return Err(Error::refused("more rolls were given than this takes; nothing was changed"));
    }
    Ok(Ok((KeptShip::of(View { setup: &setup, state: &state }, 0, &ship.name), lines, hours)))
}

pub(super) fn log_upkeep(db: &Transaction, hour: i64, lines: &[Line]) -> rusqlite::Result<()> {
    db.execute("INSERT INTO upkeep (hour, lines) VALUES (?1, ?2)", params![hour, pack(&lines)]).map(drop)
}

impl Campaign {
    /// Hours that have passed between battles.
    pub fn hours(&self) -> Result<i64, Error> {
        Ok(self.setting("hours")?.and_then(|hours| hours.parse().ok()).unwrap_or(0))
    }

    /// Does a chore on one ship, while its hours pass for all the others. `wait` needs no ship.
    pub fn perform(&mut self, chore: &Chore) -> Result<Chored, Error> {
        let (mut changed, mut lines, mut problems) = (Vec::new(), Vec::new(), Problems::default());
        let hours = if chore.verb == WAIT.name {
            let hours = Keys::new(&chore.keys, "`wait`", &[&WAIT.fields[1..]], &mut problems).number("hours");
            problems.or(hours)?
        } else {
            let ship = self.ship(chore.keys.get("ship").and_then(Node::as_text).unwrap_or_default())?;
            let (game, chores) = (ship.game()?, ship.game()?.chores);
            let hint = || {
                format!(
                    "{} is a {} ship, which has no `{}`; {}",
                    ship.name,
                    game.title,
                    chore.verb,
                    suggest("", chores.iter().map(|verb| verb.name))
                )
            };
            let verb = chores.iter().find(|verb| verb.name == chore.verb).ok_or_else(hint)?;
            let (ship, logged, hours) = match with_game!(game, G => work::<G>(&ship, verb, chore))? {
                Ok(worked) => worked,
                Err(wanted) => return Ok(wanted),
            };
            (changed, lines) = (vec![ship], logged);
            hours
        };
        for ship in self.ships()?.into_iter().filter(|_| hours > 0) {
            if changed.iter().all(|done: &KeptShip| done.name != ship.name) {
                let wait = Chore {
                    verb: WAIT.name.into(),
                    keys: Node::from(&json!({"ship": ship.name, "hours": hours})),
                    seed: 0,
                    real_dice: None,
                };
                if let Ok((ship, logged, _)) = with_game!(ship.game()?, G => work::<G>(&ship, &WAIT, &wait))? {
                    changed.push(ship);
                    lines.extend(logged);
                }
            }
        }
        let now = self.hours()? + i64::from(hours);
        if hours > 0 {
            let text = format!(
                "{} {}: it is hour {now} of the campaign.",
                crate::input::counted(hours, "hour"),
                if hours == 1 { "passes" } else { "pass" }
            );
            lines.push(Line { event: "time".into(), text, ..Line::default() });
        }
        self.look_after(&changed.iter().map(|ship| ship.name.clone()).collect::<Vec<_>>(), |db| {
            put_ships(db, &changed)?;
            log_upkeep(db, now, &lines)?;
            put_setting(db, "hours", &now.to_string())
        })?;
        Ok(Chored::Done(lines))
    }

    /// What the last `most` chores logged, oldest first.
    pub fn upkeep_log(&self, most: u32) -> Result<Vec<Line>, Error> {
        let blobs: Vec<Vec<u8>> = self.read(|db| {
            db.prepare("SELECT lines FROM upkeep ORDER BY id DESC LIMIT ?1")?
                .query_map([most], |row| row.get(0))?
                .collect()
        })?;
        Ok(blobs.iter().rev().map(|blob| self.unpack::<Vec<Line>>(blob)).collect::<Result<Vec<_>, _>>()?.concat())
    }
}
