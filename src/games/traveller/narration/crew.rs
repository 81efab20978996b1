//! The people aboard a ship, as they stand.

use super::phrases::{health, those_present};
use crate::engine::{Member, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::crew::{Duty, Person};
use crate::games::traveller::design::Design;
use crate::games::traveller::files::listed_skills;
use crate::games::traveller::state::{Assignment, CrewState, Harm, Whereabouts};
use crate::text::{Joiner, Text, msg};

pub fn members(view: View, ship: ShipId) -> Vec<Member> {
    let design = view.design(ship);
    let member = |(person, member): (&Person, &CrewState)| Member {
        name: person.name.clone(),
        role: role(design, member.assignment),
        duties: member.assignment.duties.keys(),
        skills: skills(person),
        characteristics: characteristics(person),
        condition: condition(view, person, member),
    };
    design
        .crew
        .iter()
        .zip(&view.ship(ship).crew)
        .map(member)
        .collect()
}

fn role(design: &Design, Assignment { duties, mount }: Assignment) -> Text {
    if !duties.has(Duty::Gunner) {
        return duties.into();
    }
    let with_mount = |duty: Duty| {
        if duty == Duty::Gunner {
            msg!(
                "traveller-crew-duty-at",
                duty,
                mount = design.mounts[mount].post_name()
            )
        } else {
            duty.into()
        }
    };
    Text::list(Joiner::And, duties.held().map(with_mount))
}

fn skills(person: &Person) -> Text {
    let listed = listed_skills(&person.skills).into_iter();
    let others = person.other_skills.iter();
    let listed = listed
        .map(|(skill, level)| (Text::from(skill), level))
        .chain(others.map(|(skill, level)| (Text::verbatim(skill), *level)));
    Text::list(
        Joiner::Comma,
        listed.map(|(skill, level)| msg!("traveller-crew-skill", skill, level)),
    )
}

fn characteristics(person: &Person) -> Text {
    if person.scores.values().all(|&score| score == 7) {
        return Text::Empty;
    }
    let scores = person
        .scores
        .iter()
        .map(|(which, score)| Text::verbatim(format!("{} {score}", which.key().to_uppercase())));
    Text::list(Joiner::Comma, scores)
}

fn condition(view: View, person: &Person, member: &CrewState) -> Text {
    let away = match member.whereabouts {
        Whereabouts::Aboard => member
            .is_defending
            .then(|| msg!("traveller-crew-defending")),
        Whereabouts::Boarding(target) => Some(msg!(
            "traveller-crew-boarding",
            ship = view.name_in_play(target)
        )),
        Whereabouts::Missing if member.wounds >= person.fatal_wounds() => None,
        Whereabouts::Missing if member.is_prisoner => Some(msg!("traveller-crew-prisoner")),
        Whereabouts::Missing => Some(msg!("traveller-crew-missing")),
    };
    let wounds = (member.wounds > 0).then(|| health(person, member.wounds));
    let station = (member.station != Harm::None)
        .then(|| msg!("traveller-crew-station", harm = member.station));
    those_present(Joiner::Semicolon, [wounds, station, away])
}
