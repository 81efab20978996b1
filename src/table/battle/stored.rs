//! A session to and from the plain types of `store::snapshot`.

use serde_json::{Value as Json, json};

use super::Battle;
use super::order_sheet::{
    Answer, Choice, Decision, Interrupted, OrderSheet, Orders, Pending, PostKey,
};
use super::pauses::Pauses;
use super::rulings::PendingRuling;
use super::secrets::Secrets;
use super::session::{Session, Snapshot};
use super::settings::{ByPerson, Settings};
use crate::engine::{LogLine, NamedModifier, PersonId, Setup, ShipId};
use crate::games::{game_of, with_game};
use crate::scenario::{Error, Node, Problems, read_setup, write_setup};
use crate::store::{Campaign, Storable, StoredBattle, snapshot as stored};
use crate::table::{Pace, Standing};
use crate::text::{Text, msg};

/// Brings a stored battle back to its open question. The lines are none, unless the rules have changed under a half-done action.
pub fn restore(
    campaign: &Campaign,
    battle: &StoredBattle,
) -> Result<(Box<dyn Battle>, Vec<LogLine>), Error> {
    let (setup, snapshot) = campaign.snapshot(battle)?;
    let settings = campaign.battle_settings(battle)?.into();
    let game = game_of(&Node::from(&setup.scenario)).map_err(|why| campaign.damaged(why))?;
    with_game!(game, G => {
        let mut session = restore_session::<G>(battle, setup, snapshot, settings).map_err(|why| campaign.damaged(why))?;
        let rolled = std::mem::take(&mut session.snapshot.rolled);
        session.return_to_question();
        session.snapshot.rolled = rolled;
        let lines = std::mem::take(&mut session.lines);
        Ok((Box::new(session), lines))
    })
}

fn restore_session<G: Storable>(
    battle: &StoredBattle,
    setup: stored::Setup,
    snapshot: stored::Snapshot,
    settings: Settings,
) -> Result<Session<G>, Error> {
    let misfit = || msg!("campaign-state-misfit");
    let setup = restore_setup::<G>(setup)?;
    let state = serde_json::from_value(snapshot.state)
        .map_err(|error| Text::verbatim(error.to_string()))?;
    let stored::Pending {
        ruling,
        answers,
        logged,
    } = snapshot.pending;
    let ruling = ruling
        .map(|(verb, keys)| restore_ruling(&setup, verb, keys).ok_or_else(misfit))
        .transpose()?;
    let ships = |places: Vec<usize>| {
        let fits = places.iter().all(|&place| place < setup.ships.len());
        fits.then(|| places.into_iter().map(ShipId::new).collect())
            .ok_or_else(misfit)
    };
    let restored = Snapshot {
        state: G::restore(&setup, state).ok_or_else(misfit)?,
        sheet: snapshot.sheet.into(),
        pending: Pending {
            ruling,
            answers: converted(answers),
            logged,
        },
        rolled: snapshot.rolled,
        given_by: snapshot.given_by,
        secrets: Secrets {
            met: ships(snapshot.met)?,
            kept: ships(snapshot.kept_secret)?,
        },
        pauses: Pauses {
            runs_through: snapshot.runs_through,
            is_prolonged: snapshot.prolonged,
        },
        allowed_decisions: ships(snapshot.allowed_decisions)?,
    };
    Ok(Session::at(
        setup,
        restored,
        settings,
        battle.seed,
        battle.rerolls.clone(),
    ))
}

pub fn store_snapshot<G: Storable>(session: &Session<G>) -> stored::Snapshot {
    let Snapshot {
        state,
        sheet,
        pending,
        rolled,
        given_by,
        secrets,
        pauses,
        allowed_decisions,
    } = &session.snapshot;
    let places = |ships: &[ShipId]| ships.iter().map(|ship| ship.index()).collect();
    stored::Snapshot {
        state: json!(G::store(state)),
        sheet: sheet.clone().into(),

        pending: store_pending(&session.setup, pending),
        rolled: rolled.clone(),
        given_by: given_by.clone(),
        met: places(&secrets.met),
        kept_secret: places(&secrets.kept),
        runs_through: pauses.runs_through,
        prolonged: pauses.is_prolonged,
        allowed_decisions: places(allowed_decisions),
    }
}

pub fn store_pending<G: Storable>(setup: &Setup<G>, pending: &Pending) -> stored::Pending {
    let ruling = pending.ruling.as_ref().map(|ruling| match ruling {
        PendingRuling::Fate { ships, fate } => {
            let ships: Vec<&str> = ships.iter().map(|&ship| setup.name(ship)).collect();
            (FATE.into(), json!({"ships": ships, "fate": fate}))
        }
        PendingRuling::Own { verb, keys, .. } => (verb.clone(), keys.clone()),
    });
    stored::Pending {
        ruling,
        answers: converted(pending.answers.clone()),
        logged: pending.logged,
    }
}

/// The verb under which a [`PendingRuling::Fate`] is stored.
const FATE: &str = "fate";

fn restore_ruling<G: Storable>(
    setup: &Setup<G>,
    verb: String,
    keys: Json,
) -> Option<PendingRuling> {
    let named = |name: &Json| setup.find_ship(name.as_str()?).ok();
    if verb != FATE {
        return Some(PendingRuling::Own {
            ship: named(&keys["ship"]),
            verb,
            keys,
        });
    }
    // Format 1 gives a single ship under `ship`.
    let names = keys["ships"]
        .as_array()
        .map_or(std::slice::from_ref(&keys["ship"]), Vec::as_slice);
    Some(PendingRuling::Fate {
        ships: names.iter().map(named).collect::<Option<_>>()?,
        fate: serde_json::from_value(keys["fate"].clone()).ok()?,
    })
}

pub fn store_setup<G: Storable>(setup: &Setup<G>) -> stored::Setup {
    let modifier = |modifier: &NamedModifier| stored::Modifier {
        label: modifier.label.clone(),
        value: modifier.value,
        ship: modifier.ship.index(),
        person: modifier.person.map(PersonId::index),
        check: modifier.check.map(|check| check.id.into()),
        skill: modifier.skill.clone(),
        until: modifier.until,
    };
    stored::Setup {
        scenario: write_setup(setup),
        sides: setup.sides.raw.clone(),
        modifiers: setup.modifiers.iter().map(modifier).collect(),
        is_corrected: true,
    }
}

pub fn restore_setup<G: Storable>(mut stored: stored::Setup) -> Result<Setup<G>, Error> {
    if !stored.is_corrected {
        G::keep_uncorrected(&mut stored.scenario);
    }
    let mut problems = Problems::default();
    let (setup, _) = read_setup::<G>(
        &Node::from(&stored.scenario),
        stored.sides.into(),
        &mut problems,
    );
    let setup = problems.or(Some(setup))?;
    let modifier = |modifier: stored::Modifier| {
        let check = match modifier.check {
            Some(id) => Some(*G::INFO.checks.iter().find(|check| check.id == id)?),
            None => None,
        };
        (modifier.ship < setup.ships.len()).then(|| NamedModifier {
            label: modifier.label,
            value: modifier.value,
            ship: ShipId::new(modifier.ship),
            person: modifier.person.map(PersonId::new),
            check,
            skill: modifier.skill,
            until: modifier.until,
        })
    };
    let modifiers: Option<_> = stored.modifiers.into_iter().map(modifier).collect();
    Ok(Setup {
        modifiers: modifiers.ok_or_else(|| msg!("campaign-state-misfit"))?,
        ..setup
    })
}

fn converted<A: Into<B>, B>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(Into::into).collect()
}

fn converted_pairs<A: Into<C>, B: Into<D>, C, D>(pairs: Vec<(A, B)>) -> Vec<(C, D)> {
    pairs
        .into_iter()
        .map(|(post, choice)| (post.into(), choice.into()))
        .collect()
}

/// Writes both conversions of a type that has the same shape in memory and in the file. `Source` is the one converted from.
macro_rules! both_ways {
    ($name:ident, |$from:ident| $body:expr) => {
        impl From<$name> for stored::$name {
            fn from($from: $name) -> Self {
                #[allow(dead_code)]
                type Source = $name;
                $body
            }
        }

        impl From<stored::$name> for $name {
            fn from($from: stored::$name) -> Self {
                #[allow(dead_code)]
                type Source = stored::$name;
                $body
            }
        }
    };
}

both_ways!(Choice, |from| Self {
    option: from.option,
    with: from.with,
    real_dice: from.real_dice,
    overrule: from.overrule,
    done_by: from.done_by.map(Into::into)
});
both_ways!(Answer, |from| Self {
    question: from.question,
    reply: from.reply.into()
});
both_ways!(Decision, |from| match from {
    Source::Order(post, choice) => Self::Order(post.into(), choice.into()),
    Source::Tactic(posts) => Self::Tactic(posts.map(converted)),
    Source::Reaction(choice) => Self::Reaction(choice.into()),
    Source::RealDice(throw) => Self::RealDice(throw.into()),
    Source::OurDice => Self::OurDice,
});
both_ways!(OrderSheet, |from| Self {
    step: from.step,
    waiting_orders: from.waiting_orders.into(),
    last: from.last.into(),
    round_reactions: from.round_reactions.into(),
    released: from.released,
    passed_over: from.passed_over,
    answered: from.answered,
    real_later: converted(from.real_later),
    rolls: from.rolls,
    interrupted: from.interrupted.into(),
});
both_ways!(Interrupted, |from| Self {
    answers: converted(from.answers),
    logged: converted(from.logged)
});
both_ways!(Settings, |from| Self {
    by_people: from.by_people.into(),
    real_dice: from.real_dice.into(),
    standing: from
        .standing
        .into_iter()
        .map(|(reaction, orders)| (reaction, orders.into()))
        .collect(),
    pace: from.pace.into(),
    conceal: from.conceal,
    no_advice: from.no_advice,
});
both_ways!(Standing, |from| match from {
    Source::Ask => Self::Ask,
    Source::Always => Self::Always,
    Source::Never => Self::Never,
    Source::Tactic => Self::Tactic,
});
both_ways!(Pace, |from| match from {
    Source::Auto => Self::Auto,
    Source::Confirm => Self::Confirm,
    Source::Every => Self::Every,
});

impl From<PersonId> for stored::Person {
    fn from(person: PersonId) -> Self {
        Self(person.index())
    }
}

impl From<stored::Person> for PersonId {
    fn from(person: stored::Person) -> Self {
        Self::new(person.0)
    }
}

impl From<PostKey> for stored::Post {
    fn from(post: PostKey) -> Self {
        Self {
            ship: post.ship.index(),
            person: post.person.map(PersonId::index),
            key: post.key,
        }
    }
}

impl From<stored::Post> for PostKey {
    fn from(post: stored::Post) -> Self {
        Self {
            ship: ShipId::new(post.ship),
            person: post.person.map(PersonId::new),
            key: post.key,
        }
    }
}

impl From<Orders> for Vec<(stored::Post, stored::Choice)> {
    fn from(orders: Orders) -> Self {
        converted_pairs(orders.0)
    }
}

impl From<Vec<(stored::Post, stored::Choice)>> for Orders {
    fn from(orders: Vec<(stored::Post, stored::Choice)>) -> Self {
        Self(converted_pairs(orders))
    }
}

impl<A: Into<B>, B> From<ByPerson<A>> for stored::ByPerson<B> {
    fn from(values: ByPerson<A>) -> Self {
        let entries = values.0.into_iter();
        Self(
            entries
                .map(|(ship, person, value)| {
                    (ship.index(), person.map(PersonId::index), value.into())
                })
                .collect(),
        )
    }
}

impl<A: Into<B>, B> From<stored::ByPerson<A>> for ByPerson<B> {
    fn from(values: stored::ByPerson<A>) -> Self {
        let entries = values.0.into_iter();
        Self(
            entries
                .map(|(ship, person, value)| {
                    (ShipId::new(ship), person.map(PersonId::new), value.into())
                })
                .collect(),
        )
    }
}
