//! An uploaded ship as it was understood, for the referee to check before it is used.

use crate::engine::{Gauge, Member};
use crate::games::{Scenario, ShipSheet};
use crate::text::{Joiner, Text, fold, msg, person};

/// Further ships are only named.
const MOST_SHIPS: usize = 6;
/// Further people are counted. Every weapon is named, since the heaviest come last.
const MOST_LISTED: usize = 12;
/// More people than this with the same skills are only counted.
const MOST_NAMED: usize = 6;

/// A paragraph for each ship.
pub fn understood(scenario: &Scenario) -> Vec<Text> {
    let mut sheets = scenario.sheets().unwrap_or_default();
    // Whose ship it is has not been chosen yet, so what depends on that is left out.
    let flown = scenario
        .as_players()
        .and_then(|flown| flown.sheets())
        .unwrap_or_default();
    let people = sheets.iter_mut().flat_map(|sheet| &mut sheet.crew);
    for (member, player) in people.zip(flown.iter().flat_map(|sheet| &sheet.crew)) {
        if let (Text::List(_, skills), Text::List(_, theirs)) = (&mut member.skills, &player.skills)
        {
            skills.retain(|skill| theirs.contains(skill));
        }
    }
    sheets.into_iter().take(MOST_SHIPS).map(described).collect()
}

fn described(
    ShipSheet {
        name, card, crew, ..
    }: ShipSheet,
) -> Text {
    let weapons = if card.weapons.is_empty() {
        msg!("prepare-upload-unarmed")
    } else {
        msg!(
            "prepare-upload-weapons",
            weapons = Text::list(Joiner::Semicolon, card.weapons)
        )
    };
    Text::list(
        Joiner::Lines,
        [
            msg!("prepare-upload-ship", ship = name, summary = card.summary),
            Text::list(Joiner::Dot, card.gauges.into_iter().map(gauge)),
            weapons,
            some_of(card.equipment),
            Text::list(
                Joiner::Lines,
                crew.chunk_by(|one, other| {
                    one.skills == other.skills && one.characteristics == other.characteristics
                })
                .take(MOST_LISTED)
                .map(people),
            ),
            Text::list(Joiner::Semicolon, [card.troubles, card.notes].concat()),
        ],
    )
}

fn gauge(
    Gauge {
        label, value, of, ..
    }: Gauge,
) -> Text {
    if value == of {
        msg!("prepare-upload-gauge", label, value)
    } else {
        msg!("prepare-upload-gauge-of", label, value, of)
    }
}

/// People who have the same skills and characteristics.
fn people(alike: &[Member]) -> Text {
    let named = |member: &Member| {
        let name = person(&member.name);
        let called = fold(member.name.trim_end_matches(char::is_numeric));
        if matches!(member.duties[..], [duty] if fold(duty) == called) {
            name
        } else {
            msg!("prepare-upload-person", name, about = &member.role)
        }
    };
    let crew = if alike.len() > MOST_NAMED {
        let count = alike.len();
        match alike {
            [first, rest @ ..] if rest.iter().all(|other| other.role == first.role) => {
                msg!("paste-people-as", count, role = &first.role)
            }
            _ => msg!("paste-people", count),
        }
    } else {
        some_of(alike.iter().map(named).collect())
    };
    let known = alike
        .iter()
        .take(1)
        .flat_map(|first| [&first.skills, &first.characteristics]);
    let skills = Text::list(Joiner::Dot, known.filter(|part| !part.is_empty()));
    if skills.is_empty() {
        crew
    } else {
        msg!("prepare-upload-crew-with-skills", crew, skills)
    }
}

fn some_of(mut items: Vec<Text>) -> Text {
    let more = items.len().saturating_sub(MOST_LISTED);
    items.truncate(MOST_LISTED);
    items.extend((more > 0).then(|| msg!("paste-more", count = more)));
    Text::list(Joiner::Semicolon, items)
}
