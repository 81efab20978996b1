//! Who is held after a battle, and setting them free.

use super::{Battlefield, marking_on};
use crate::engine::aftermath::{CasualtyState, whereabouts_key};
use crate::scenario::Error;
use crate::store::{Change, Taken};
use crate::table::aftermath::{ShipReport, some_people};
use crate::table::upkeep;
use crate::text::{find_name, msg};

impl Battlefield<'_> {
    /// The living who are missing from a ship, or everyone alive if it was taken, less those who have been freed.
    pub(super) fn prisoners_from(&self, ship: &ShipReport) -> Result<Vec<String>, Error> {
        let Some(details) = ship.numbers.as_ref().map(|numbers| &numbers.details) else {
            return Ok(Vec::new());
        };
        let kept = self.kept(ship).filter(|_| ship.follower.is_some());
        let mut held: Vec<String> = details
            .unhurt
            .iter()
            .filter(|_| ship.is_taken())
            .cloned()
            .collect();
        for casualty in &details.casualties {
            let is_held = match (casualty.state, kept) {
                (CasualtyState::Dead, _) => false,
                (CasualtyState::Wounded, _) => ship.is_taken(),
                (CasualtyState::Prisoner | CasualtyState::Missing, None) => true,
                (CasualtyState::Prisoner | CasualtyState::Missing, Some(kept)) => {
                    marking_on(kept, &whereabouts_key(&casualty.name))?
                        .is_some_and(|marking| marking.now == Some(1))
                }
            };
            held.extend(is_held.then(|| casualty.name.clone()));
        }
        held.retain(|name| {
            !self
                .taken_from(ship)
                .any(|taken| matches!(taken, Taken::Freed(freed) if freed.contains(name)))
        });
        Ok(held)
    }

    pub(super) fn free(
        &self,
        typed: &str,
        person: Option<String>,
        ransom: i32,
    ) -> Result<Change, Error> {
        let ship = self.find(typed)?;
        let mut freed = self.prisoners_from(ship)?;
        if freed.is_empty() {
            return Err(msg!("aftermath-no-prisoners", ship = &ship.name).into());
        }
        if let Some(typed) = person {
            let what = msg!("aftermath-what-prisoner", ship = &ship.name);
            freed =
                vec![freed.swap_remove(find_name(what, &typed, freed.iter().map(String::as_str))?)];
        }
        let mut kept = self.kept(ship).filter(|_| ship.follower.is_some()).cloned();
        if let Some(kept) = &mut kept {
            for person in &freed {
                *kept = upkeep::marked(kept, &whereabouts_key(person), 0)?;
            }
        }
        let (people, count) = (some_people(&freed), freed.len());
        let summary = msg!(
            "aftermath-change-free",
            people = &people,
            ship = &ship.name,
            is_ransomed = ransom > 0
        );
        let told = msg!(
            "aftermath-told-free",
            people,
            count,
            ship = &ship.name,
            is_ransomed = ransom > 0
        );
        Ok(Change {
            ships: kept.into_iter().collect(),
            credits: i64::from(if ship.ours || ship.follower.is_some() {
                ransom
            } else {
                -ransom
            }),
            ..self.change(ship, Taken::Freed(freed), summary, told)
        })
    }
}
