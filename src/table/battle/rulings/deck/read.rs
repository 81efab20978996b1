//! The deck plan's rulings as they are typed, and what they mean.

use serde_json::Value as Json;

use crate::engine::deck::{Casualty, DeckEnding, DeckFight, DeckResult, Place};
use crate::engine::{PersonId, Roller, ShipId, View};
use crate::scenario::{Field, Game, Keys, Kind, SHIP, Verb};
use crate::store::Storable;
use crate::table::battle::Session;
use crate::text::{NameError, Text, find_name, id, msg};

/// One for each of [`VERBS`].
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum DeckVerb {
    Deck,
    Send,
    Recall,
    DeckResult,
}

#[derive(Clone, Copy, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum DeckChoice {
    Play,
    Roll,
    Wait,
    GoOn,
}

const BOARDED: Field = Field::new("boarded", Kind::Ship, id!("deck-field-boarded"));
const FROM: Field = Field::new("from", Kind::Ship, id!("deck-field-from"));
const PERSON: Field = Field::new("person", Kind::Person, id!("deck-field-person"));
const PEOPLE: Kind = Kind::List(&Kind::Text);
pub const CASUALTIES: [(&str, Casualty); 3] = [
    ("wounded", Casualty::Wounded),
    ("dead", Casualty::Dead),
    ("prisoners", Casualty::Prisoner),
];

pub const VERBS: &[Verb] = &[
    Verb {
        name: "deck",
        about: id!("deck-verb-deck"),
        example: "play",
        fields: &[
            Field::new(
                "choice",
                Kind::Choice(<DeckChoice as strum::VariantNames>::VARIANTS),
                id!("deck-field-choice"),
            )
            .required(),
            BOARDED,
            FROM,
        ],
    },
    Verb {
        name: "send",
        about: id!("deck-verb-send"),
        example: "SHIP PERSON",
        fields: &[SHIP, PERSON, BOARDED, FROM],
    },
    Verb {
        name: "recall",
        about: id!("deck-verb-recall"),
        example: "SHIP PERSON",
        fields: &[SHIP, PERSON, BOARDED, FROM],
    },
    Verb {
        name: "deck-result",
        about: id!("deck-verb-result"),
        example: "repelled wounded=NAME,NAME",
        fields: &[
            Field::new(
                "result",
                Kind::Choice(<DeckResult as strum::VariantNames>::VARIANTS),
                id!("deck-field-result"),
            )
            .required(),
            BOARDED,
            FROM,
            Field::new("wounded", PEOPLE, id!("deck-field-wounded")),
            Field::new("dead", PEOPLE, id!("deck-field-dead")),
            Field::new("prisoners", PEOPLE, id!("deck-field-prisoners")),
        ],
    },
];

/// One of these rulings, understood.
pub enum DeckRuling {
    /// The answer to the question.
    Choose(DeckFight, bool),
    RollOut(DeckFight),
    RoundsWait(bool),
    Send {
        fight: DeckFight,
        people: Vec<(ShipId, PersonId)>,
        is_sent: bool,
    },
    End(DeckFight, DeckEnding, Json),
}

/// The one fight that the keys mean, of those that a ship has a part in.
fn read_fight<G: Game>(view: View<G>, keys: &mut Keys, ship: Option<ShipId>) -> Option<DeckFight> {
    let [boarded, from] = ["boarded", "from"].map(|key| view.setup.read_ship(keys, key));
    let mut fights = G::deck_fights(view);
    fights.retain(|fight| {
        boarded.is_none_or(|ship| ship == fight.target)
            && from.is_none_or(|ship| ship == fight.from)
            && ship.is_none_or(|ship| [fight.from, fight.target].contains(&ship))
    });
    match fights[..] {
        [fight] => Some(fight),
        [] => keys.insist("boarded", None, id!("deck-no-such-fight")),
        [_, _, ..] => keys.insist("boarded", None, id!("deck-which-fight")),
    }
}

fn crew<G: Game>(view: View<G>, ship: ShipId) -> impl Iterator<Item = (ShipId, PersonId)> {
    (0..view.setup.roster(ship).count()).map(move |person| (ship, PersonId::new(person)))
}

pub fn who<G: Game>(view: View<G>, (ship, person): (ShipId, PersonId)) -> Text {
    view.setup.who(Roller::person(ship, person), Text::Empty)
}

/// Someone of either ship, as `SHIP.PERSON`, or by a name that only one of them has.
fn find_person<G: Game>(
    view: View<G>,
    fight: DeckFight,
    typed: &str,
) -> Result<(ShipId, PersonId), Text> {
    let people: Vec<_> = crew(view, fight.from)
        .chain(crew(view, fight.target))
        .collect();
    let bare = || {
        people
            .iter()
            .map(|&(ship, person)| view.setup.person(ship, person))
    };
    let full: Vec<String> = people
        .iter()
        .zip(bare())
        .map(|((ship, _), name)| format!("{}.{name}", view.name(*ship)))
        .collect();
    let what = id!("deck-what-person");
    if let Ok(place) = find_name(what, typed, full.iter().map(String::as_str)) {
        return Ok(people[place]);
    }
    let namesakes = || msg!("deck-namesakes", typed, ship = view.name(fight.target));
    match find_name(what, typed, bare()) {
        Ok(place)
            if bare()
                .filter(|&name| Some(name) == bare().nth(place))
                .count()
                > 1 =>
        {
            Err(namesakes())
        }
        Ok(place) => Ok(people[place]),
        Err(NameError::Ambiguous { .. }) => Err(namesakes()),
        Err(unknown @ NameError::Unknown { .. }) => Err(unknown.into()),
    }
}

fn read_people<G: Game>(
    view: View<G>,
    fight: DeckFight,
    keys: &mut Keys,
    key: &str,
) -> Vec<(ShipId, PersonId)> {
    let mut people = Vec::new();
    let everyone = crew(view, fight.from).count() + crew(view, fight.target).count();
    for item in keys.items(key, everyone) {
        let Some(text) = keys.insist(key, item.as_text(), msg!("deck-names-wanted", key)) else {
            continue;
        };
        let is_one = find_person(view, fight, text).is_ok();
        for typed in text.split(|letter| letter == ',' && !is_one) {
            let is_there = |(ship, person)| match G::place_on_deck(view, fight, ship, person) {
                Place::InTheFight => true,
                Place::AtStation | Place::Down => ship == fight.target,
                Place::Elsewhere => false,
            };
            match find_person(view, fight, typed.trim()) {
                Ok(person) if is_there(person) => {
                    people.extend((!people.contains(&person)).then_some(person))
                }
                Ok(person) => keys.error(
                    key,
                    msg!(
                        "deck-not-aboard",
                        who = who(view, person),
                        ship = view.name(fight.target)
                    ),
                ),
                Err(why) => keys.error(key, why),
            }
        }
    }
    people
}

pub fn read_ending<G: Game>(view: View<G>, keys: &mut Keys) -> Option<(DeckFight, DeckEnding)> {
    let fight = read_fight(view, keys, None)?;
    let mut casualties = Vec::new();
    for (key, casualty) in CASUALTIES {
        let people = read_people(view, fight, keys, key).into_iter();
        casualties.extend(people.map(|(ship, person)| (ship, person, casualty)));
    }
    for &(ship, person, casualty) in &casualties {
        if casualty != Casualty::Dead && casualties.contains(&(ship, person, Casualty::Dead)) {
            keys.error(
                "dead",
                msg!("deck-dead-and-more", who = who(view, (ship, person))),
            );
        }
    }
    Some((
        fight,
        DeckEnding {
            result: keys.variant("result")?,
            casualties,
        },
    ))
}

fn read_sending<G: Game>(view: View<G>, keys: &mut Keys, is_sent: bool) -> Option<DeckRuling> {
    let ship = view.setup.read_ship(keys, "ship")?;
    let fight = read_fight(view, keys, Some(ship))?;
    let named = view.setup.read_person(ship, keys, "person");
    let at = |place| {
        move |&(ship, person): &(ShipId, PersonId)| {
            G::place_on_deck(view, fight, ship, person) == place
        }
    };
    let can_move = at(if is_sent {
        Place::AtStation
    } else {
        Place::InTheFight
    });
    let people: Vec<_> = crew(view, ship)
        .filter(can_move)
        .filter(|(_, person)| named.is_none_or(|named| named == *person))
        .collect();
    let why = match named {
        _ if !is_sent
            && ship == fight.from
            && crew(view, ship).filter(can_move).count() == people.len() =>
        {
            msg!("deck-last-boarder")
        }
        _ if !people.is_empty() => {
            return Some(DeckRuling::Send {
                fight,
                people,
                is_sent,
            });
        }
        Some(person) => msg!(
            "deck-cannot-move",
            who = who(view, (ship, person)),
            sent = is_sent
        ),
        None => msg!(
            "deck-nobody-to-move",
            ship = view.name(ship),
            sent = is_sent
        ),
    };
    keys.insist("person", None, why)
}

impl<G: Storable> Session<G> {
    /// `None` comes with an error in the keys' problems.
    pub fn read_deck_ruling(&self, verb: DeckVerb, keys: &mut Keys) -> Option<DeckRuling> {
        let view = self.committed();
        match verb {
            DeckVerb::Deck => match (keys.variant("choice")?, self.boarding_in_question()) {
                (DeckChoice::Play, Some(fight)) => Some(DeckRuling::Choose(fight, true)),
                (DeckChoice::Play, None) => keys.insist("choice", None, id!("deck-no-question")),
                (DeckChoice::Roll, Some(fight)) if !keys.has("boarded") && !keys.has("from") => {
                    Some(DeckRuling::Choose(fight, false))
                }
                (DeckChoice::Roll, _) => read_fight(view, keys, None).map(DeckRuling::RollOut),
                (DeckChoice::Wait, _) => Some(DeckRuling::RoundsWait(true)),
                (DeckChoice::GoOn, _) => Some(DeckRuling::RoundsWait(false)),
            },
            DeckVerb::Send => read_sending(view, keys, true),
            DeckVerb::Recall => read_sending(view, keys, false),
            DeckVerb::DeckResult => {
                let (fight, ending) = read_ending(view, keys)?;
                let given = keys
                    .given()
                    .map(|(field, node)| (field.key, node.to_json()));
                Some(DeckRuling::End(fight, ending, given.collect()))
            }
        }
    }
}
