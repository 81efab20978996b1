//! A game's chores between battles, with our dice or real ones, and the hours that they take.

use serde_json::json;

use super::wording::chore_noun;
use super::{MARK, read_ruling, record};
use crate::dice::{Generator, Throw};
use crate::engine::aftermath::{self, Outlay};
use crate::engine::{
    Answers, Attended, Auto, LogLine, Modifier, NextOrder, Refereeing, Roll, Rules, ShipId,
    Stopped, Tone, View, Wording,
};
use crate::games::with_game;
use crate::scenario::{Error, Game, Keys, Kind, Node, Problems, Verb, WAIT, backticked};
use crate::store::{Campaign, CampaignShip, Change};
use crate::table::RollView;
use crate::text::{Text, id, msg, suggest};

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

#[derive(Debug)]
pub enum UpkeepResult {
    /// Nothing has changed yet.
    NeedsDice(Box<RollView>),
    Done(Vec<LogLine>),
}

/// Why a chore was not done.
enum Halt {
    NeedsDice(Box<RollView>),
    Refused(Error),
}

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

/// Answers a chore, which asks for nothing but dice.
struct ChoreDice<'a> {
    ours: Generator,
    entered: Option<std::slice::Iter<'a, Vec<i64>>>,
    /// The roll that it stopped for, or why it refused what was entered.
    halt: Option<Result<(Roll, Vec<Modifier>), Text>>,
}

impl<G: Game> Answers<G> for ChoreDice<'_> {
    fn throw(&mut self, roll: &Roll, modifiers: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        let ours = self.ours.throw(roll.dice);
        let Some(entered) = self.entered.as_mut().filter(|_| roll.can_be_real()) else {
            return Ok((ours, false));
        };
        let purpose = roll.purpose.name;
        self.halt = Some(match entered.next() {
            Some(numbers) if numbers.is_empty() => return Ok((ours, false)),
            Some(numbers) => match roll.dice.with_numbers(numbers) {
                Ok(throw) => return Ok((throw, true)),
                Err(why) => Err(msg!("campaign-roll-refused", purpose, why)),
            },
            None => Ok((*roll, modifiers.to_vec())),
        });
        Err(Stopped)
    }

    fn command(&mut self, _: View<G>, _: ShipId) -> Result<NextOrder<G>, Stopped> {
        Ok(None)
    }

    fn react(&mut self, _: View<G>, _: ShipId, _: G::Post) -> Result<G::Order, Stopped> {
        Ok(G::PASS)
    }
}

/// Adds what a chore does to one ship to a change, and gives the hours that it took.
fn do_chore<G: Game>(
    ship: &CampaignShip,
    verb: &Verb,
    chore: &Chore,
    change: &mut Change,
) -> Result<i32, Halt> {
    let setup = ship.document()?.setup::<G>()?;
    let mut problems = Problems::default();
    let mut state = G::start(&setup);
    let mut keys = Keys::new(
        &chore.keys,
        backticked(verb.name),
        &[verb.fields],
        &mut problems,
    );
    let ruling = read_ruling(
        View {
            setup: &setup,
            state: &state,
        },
        verb.name,
        &mut keys,
    );
    let ruling = problems.or(ruling)?;
    if verb.name == MARK.name {
        change.summary = G::word_ruling(
            View {
                setup: &setup,
                state: &state,
            },
            &ruling,
        );
        let text = msg!(
            "ruling-sentence",
            text = change.summary.clone().capitalised()
        );
        change.lines.push(LogLine::new(
            0,
            "ruling",
            Wording::new(Tone::Ruling, "", text),
            Vec::new(),
        ));
    }
    let entered = chore.real_dice.as_ref().map(|entered| entered.iter());
    let mut dice = ChoreDice {
        ours: Generator::new(chore.seed, 0),
        entered,
        halt: None,
    };
    let mut host = Attended::new(&setup, &mut dice);
    let Outlay { hours, credits } =
        G::do_chore(&setup, &mut state, &ruling, &mut host).unwrap_or_default();
    change.credits = change.credits.saturating_add_unsigned(credits);
    change.lines.append(&mut host.lines);
    if let Some(halt) = dice.halt {
        let (roll, modifiers) = halt?;
        return Err(Halt::NeedsDice(Box::new(RollView {
            prompt: String::new(),
            ship: ship.name.clone(),
            roller: setup.roller_name(roll.thrown_by()).into(),
            purpose: roll.purpose.name.into(),
            dice: roll.dice,
            modifiers,
            target: roll.target,
            then: None,
            asked_for: roll.purpose.asked_for(),
            follows_a_line: false,
            during: Some(change.summary.clone().capitalised()),
        })));
    }
    if dice.entered.is_some_and(|left| left.len() > 0) {
        return Err(Error::refused(id!("campaign-too-many-rolls")).into());
    }
    change.ships.push(CampaignShip::of(
        View {
            setup: &setup,
            state: &state,
        },
        ShipId::new(0),
        &ship.name,
    ));
    Ok(hours)
}

/// A ship with one value on its card set, as `mark` would set it. The campaign is not changed.
pub fn marked(ship: &CampaignShip, part: &str, state: i32) -> Result<CampaignShip, Error> {
    with_game!(ship.game()?, G => {
        let setup = ship.document()?.setup::<G>()?;
        let mut now = G::start(&setup);
        let id = ShipId::new(0);
        let mut markings = G::parts(View { setup: &setup, state: &now }, id).into_iter().flat_map(|part| part.markings);
        if let Some(marking) = markings.find(|marking| marking.key == part) {
            let mut host = Auto::new(Generator::new(0, 0));
            let Ok(_) = G::enact(&setup, &mut now, &G::marking(id, marking.spot, state), &mut host);
        }
        Ok(CampaignShip::of(View { setup: &setup, state: &now }, id, &ship.name))
    })
}

/// Whether a chore can ask for real dice. One with fields to fill in is taken to; any other is tried.
pub(super) fn may_roll<G: Game>(view: View<G>, verb: &Verb) -> bool {
    let keys = Node::from(&json!({"ship": view.name(ShipId::new(0))}));
    let mut problems = Problems::default();
    let mut keys = Keys::new(&keys, Text::Empty, &[verb.fields], &mut problems);
    let mut dice = ChoreDice {
        ours: Generator::new(0, 0),
        entered: Some([].iter()),
        halt: None,
    };
    let tried = read_ruling(view, verb.name, &mut keys).filter(|_| {
        verb.fields
            .iter()
            .all(|field| matches!(field.kind, Kind::Ship | Kind::Person))
    });
    tried.is_none_or(|chore| {
        G::do_chore(
            view.setup,
            &mut view.state.clone(),
            &chore,
            &mut Attended::new(view.setup, &mut dice),
        )
        .is_err()
    })
}

/// Whether a chore would be accepted as the ship stands, with any of the choices for the first field that it requires.
pub(super) fn is_possible<G: Game>(view: View<G>, ship: ShipId, verb: &Verb) -> bool {
    let is_accepted = |keys: serde_json::Value| {
        let keys = Node::from(&keys);
        let mut problems = Problems::default();
        let mut keys = Keys::new(&keys, Text::Empty, &[verb.fields], &mut problems);
        let chore = read_ruling(view, verb.name, &mut keys);
        problems.or(chore).is_ok()
    };
    let name = view.name(ship);
    let Some(field) = verb.fields[1..].iter().find(|field| field.required) else {
        return is_accepted(json!({"ship": name}));
    };
    let with = |value: &str| is_accepted(json!({"ship": name, field.key: value}));
    match (
        G::choices(view, ship, verb.name, field.key),
        field.kind.words(),
    ) {
        (Some(choices), _) => choices.iter().any(|(value, _)| with(value)),
        (None, words) => words.is_empty() || words.iter().any(|word| with(word)),
    }
}

/// All that a chore would change.
fn change_by(campaign: &Campaign, chore: &Chore) -> Result<Change, Halt> {
    let mut change = Change::default();
    let hours = if chore.verb == WAIT.name {
        let mut problems = Problems::default();
        let what = backticked(WAIT.name);
        let hours =
            Keys::new(&chore.keys, what, &[&WAIT.fields[1..]], &mut problems).number("hours");
        let hours = problems.or(hours)?;
        change.summary = msg!("campaign-change-wait", hours);
        hours
    } else {
        let ship = campaign.ship(
            chore
                .keys
                .get("ship")
                .and_then(Node::as_text)
                .unwrap_or_default(),
        )?;
        let game = ship.game()?;
        let verb = game
            .chores
            .iter()
            .chain([&MARK])
            .find(|verb| verb.name == chore.verb)
            .ok_or_else(|| {
                let hint = suggest("", game.chores.iter().map(|verb| verb.name));
                msg!(
                    "campaign-no-such-chore",
                    ship = &ship.name,
                    game = game.title,
                    chore = &chore.verb,
                    hint
                )
            })?;
        change.summary = msg!(
            "campaign-change-chore",
            chore = chore_noun(verb),
            ship = &ship.name
        );
        with_game!(game, G => do_chore::<G>(&ship, verb, chore, &mut change))?
    };
    if hours == 0 {
        return Ok(change);
    }
    // A battle keeps its own time, so work on another ship passes its ships by. `wait` is for all of them, and is refused.
    let fighting = campaign
        .ships_in_battle()?
        .filter(|_| chore.verb != WAIT.name)
        .unwrap_or_default()
        .1;
    for ship in campaign.ships()? {
        if !fighting.contains(&ship.name) && change.ships.iter().all(|done| done.name != ship.name)
        {
            let keys = Node::from(&json!({"ship": ship.name, "hours": hours}));
            let wait = Chore {
                verb: WAIT.name.into(),
                keys,
                seed: 0,
                real_dice: None,
            };
            with_game!(ship.game()?, G => do_chore::<G>(&ship, &WAIT, &wait, &mut change))?;
        }
    }
    change.hours = hours.into();
    let text = msg!(
        "campaign-time-passes",
        hours,
        now = campaign.hours()? + change.hours
    );
    change.lines.push(LogLine::new(
        0,
        "time",
        Wording::new(Tone::Plain, "", text),
        Vec::new(),
    ));
    Ok(change)
}

/// Does a chore on one ship, while its hours pass for all the others. `wait` needs no ship.
pub fn perform(campaign: &mut Campaign, chore: &Chore) -> Result<UpkeepResult, Error> {
    match change_by(campaign, chore) {
        Ok(change) => record(campaign, change).map(UpkeepResult::Done),
        Err(Halt::NeedsDice(roll)) => Ok(UpkeepResult::NeedsDice(roll)),
        Err(Halt::Refused(error)) => Err(error),
    }
}

fn estimate<G: Game>(ship: &CampaignShip, verb: &Verb, keys: &Node) -> Result<Text, Error> {
    let setup = ship.document()?.setup::<G>()?;
    let view = View {
        setup: &setup,
        state: &G::start(&setup),
    };
    let mut problems = Problems::default();
    let mut keys = Keys::new(keys, Text::Empty, &[verb.fields], &mut problems);
    let chore = read_ruling(view, verb.name, &mut keys);
    Ok(chore
        .and_then(|chore| G::estimate(view, &chore))
        .unwrap_or_default())
}

/// What a chore would cost, or the game's estimate if the dice decide that.
pub fn price_of(campaign: &Campaign, verb: String, keys: Node) -> Result<Text, Error> {
    let chore = Chore {
        verb,
        keys,
        seed: 0,
        real_dice: Some(Vec::new()),
    };
    match change_by(campaign, &chore) {
        Ok(change) => Ok(msg!(
            "aftermath-as-entered",
            price = aftermath::credits(change.credits.unsigned_abs()),
            hours = change.hours
        )),
        Err(Halt::NeedsDice(roll)) => {
            let ship = campaign.ship(&roll.ship)?;
            let game = ship.game()?;
            match game.chores.iter().find(|verb| verb.name == chore.verb) {
                Some(verb) => with_game!(game, G => estimate::<G>(&ship, verb, &chore.keys)),
                None => Ok(Text::Empty),
            }
        }
        Err(Halt::Refused(error)) => Err(error),
    }
}
