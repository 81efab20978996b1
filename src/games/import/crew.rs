//! A ship's crew, from a table of people that stands beside it.

use std::cmp::Reverse;

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::label::Label;
use super::particulars::{Particulars, is_captain};
use super::table::Table;
use super::words::{clipped, counted, first_number};
use crate::games::spacepirates::Role;
use crate::scenario::{Kind, limits, same_word};

#[derive(Default)]
struct Listed<'a> {
    count: usize,
    name: Option<&'a str>,
    role: Option<Role>,
    /// By [`Role`].
    profiles: [Option<i64>; 3],
    trader: Option<i64>,
    toughness: Option<i64>,
    particulars: Particulars,
}

impl Listed<'_> {
    fn level(&self, role: Role) -> Option<i64> {
        self.profiles[role as usize]
    }

    fn is_rated(&self) -> bool {
        self.profiles.iter().any(Option::is_some)
    }

    fn is_captain(&self) -> bool {
        let first_word = self.name.and_then(|name| name.split(' ').next());
        self.count == 1 && (self.particulars.is_captain || first_word.is_some_and(is_captain))
    }
}

/// A column that is headed by a post has that post.
fn named_role(name: &str) -> Option<Role> {
    let post = name
        .strip_suffix("en")
        .filter(|post| same_word(post, "pilot"))
        .or(name.strip_suffix('s'))
        .unwrap_or(name);
    Some(Role::VARIANTS[Kind::position(&["pilot", "gunner", "engineer|tech"], post)?])
}

/// The crew under its scenario keys, if the table is one that could fly a ship: a note of a crew, or two or more people with PILOT.
/// The best pilot flies, and anyone else who is given no post takes the one that they are better at, or else one that is vacant.
pub fn read_crew(table: &Table, is_current_edition: bool) -> Option<Vec<Json>> {
    let number = |label, column| first_number(table.value(label, column)?)?.1;
    let person = |column: usize| {
        let (count, name) = table.column_name(column).map(counted).unzip();
        let particulars: Particulars = table.particulars.get(column).copied().unwrap_or_default();
        Listed {
            particulars,
            count: count.flatten().unwrap_or(1),
            name,
            role: particulars.post.or(name.and_then(named_role)),
            profiles: [Label::Pilot, Label::Mercenary, Label::Engineer]
                .map(|label| number(label, column).map(|level| level.max(1))),
            trader: number(Label::Trader, column).map(|level| level.max(1)),
            toughness: number(Label::Toughness, column).filter(|_| is_current_edition),
        }
    };
    let width = if table.is_noted {
        0
    } else {
        table.row(Label::Pilot)?.values.len()
    };
    let columns = (0..width.max(table.particulars.len())).map(person);
    let listed: Vec<Listed> = columns
        .filter(|listed| table.is_noted || listed.is_rated())
        .collect();
    let mut people: Vec<&Listed> = listed
        .iter()
        .flat_map(|listed| std::iter::repeat_n(listed, listed.count))
        .take(limits::PEOPLE + 1)
        .collect();
    people.get(usize::from(!table.is_noted))?;
    let could_fly = |listed: &Listed| match listed.role {
        Some(role) => {
            role == Role::Pilot || (!table.is_noted && listed.level(Role::Pilot).is_some())
        }
        None => listed.level(Role::Pilot).is_some() || !listed.is_rated(),
    };
    let pilot = (0..people.len())
        .rev()
        .filter(|&place| could_fly(people[place]))
        .max_by_key(|&place| {
            (
                people[place].role == Some(Role::Pilot),
                people[place].level(Role::Pilot),
            )
        });
    let stand_in = Listed::default();
    let pilot = pilot.map_or(&stand_in, |pilot| people.remove(pilot));
    // Gunners pair with weapons in listed order (S-CREW-5).
    people.sort_by_key(|listed| Reverse(listed.level(Role::Gunner)));
    let post = |listed: &Listed| match listed.role {
        Some(role @ (Role::Gunner | Role::Engineer)) => Some(role),
        Some(Role::Pilot) | None if listed.level(Role::Engineer) > listed.level(Role::Gunner) => {
            Some(Role::Engineer)
        }
        Some(Role::Pilot) | None => listed.is_rated().then_some(Role::Gunner),
    };
    let mut vacant = vec![Role::Engineer, Role::Gunner];
    vacant.retain(|&role| people.iter().all(|listed| post(listed) != Some(role)));
    let others = people.into_iter().map(|listed| {
        (
            listed,
            post(listed)
                .or_else(|| vacant.pop())
                .unwrap_or(Role::Gunner),
        )
    });
    let crew = std::iter::once((pilot, Role::Pilot)).chain(others);
    let mut has_captain = false;
    let written = crew.map(|(listed, post)| {
        let is_captain = listed.is_captain() && !std::mem::replace(&mut has_captain, true);
        let [pilot, mercenary, engineer] = listed.profiles;
        json!({
            "name": listed.name.filter(|name| !name.is_empty()).map(clipped), "post": post.key(),
            "pilot": pilot, "mercenary": mercenary, "engineer": engineer, "trader": listed.trader,
            "toughness": listed.toughness, "captain": is_captain.then_some(true),
            "toughness_left": listed.particulars.toughness_left.filter(|&left| Some(left) < listed.toughness),
            "gear": listed.particulars.gear.filter(|_| is_current_edition),
            "pirate_dice": listed.particulars.pirate_dice,
            "level": listed.particulars.level.filter(|_| is_current_edition),
            "human": (listed.particulars.is_human && is_current_edition).then_some(true),
        })
    });
    Some(written.collect())
}
