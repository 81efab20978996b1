//! How the table runs: who gives orders, whose dice are used, standing orders, the pace and concealment.

use std::collections::BTreeMap;

use super::{Battle, Depth, Session};
use crate::engine::{PersonId, ShipId};
use crate::scenario::{Error, Reaction};
use crate::store::Storable;
use crate::table::early_dice::EarlyDice;
use crate::table::succession::Crews;
use crate::table::visibility::Visibility;
use crate::table::{Pace, SeatView, Situation, Standing, Viewer};
use crate::text::{self, Text, find_name, id, msg, printable};

/// A value for a whole ship, unless one of its people has their own.
#[derive(Clone, Debug, PartialEq)]
pub struct ByPerson<T>(pub Vec<(ShipId, Option<PersonId>, T)>);

impl<T> Default for ByPerson<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> ByPerson<T> {
    pub fn get(&self, ship: ShipId, person: Option<PersonId>) -> Option<T> {
        let set_for = |who| {
            self.0
                .iter()
                .find(|entry| (entry.0, entry.1) == (ship, who))
                .map(|entry| entry.2)
        };
        set_for(person).or_else(|| set_for(None))
    }

    pub fn set(&mut self, ship: ShipId, person: Option<PersonId>, value: T) {
        self.0
            .retain(|entry| entry.0 != ship || (person.is_some() && entry.1 != person));
        self.0.push((ship, person, value));
    }

    pub fn aboard(&self, ship: ShipId) -> impl Iterator<Item = T> {
        self.0
            .iter()
            .filter(move |entry| entry.0 == ship)
            .map(|entry| entry.2)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub by_people: ByPerson<bool>,
    pub real_dice: ByPerson<bool>,
    /// By the reaction's key.
    pub standing: BTreeMap<String, ByPerson<Standing>>,
    pub pace: Pace,
    pub conceal: bool,
    pub no_advice: bool,
}

impl Settings {
    pub fn has_people(&self, ship: ShipId) -> bool {
        self.by_people.aboard(ship).any(|by_people| by_people)
    }

    /// A post that belongs to the ship is held by people if any post is.
    pub fn is_by_people(&self, ship: ShipId, person: Option<PersonId>) -> bool {
        if person.is_none() {
            self.has_people(ship)
        } else {
            self.by_people.get(ship, person) == Some(true)
        }
    }

    /// A reaction that anyone aboard may answer has one standing order, whoever sets it.
    pub fn set_standing(
        &mut self,
        reaction: &Reaction,
        ship: ShipId,
        person: Option<PersonId>,
        order: Standing,
    ) {
        let person = person.filter(|_| reaction.duty.is_some());
        self.standing
            .entry(reaction.key.into())
            .or_default()
            .set(ship, person, order);
    }

    /// A ship's id is used again when the ruling that added it has been undone.
    pub fn begin_ship(&mut self, ship: ShipId, by_people: bool) {
        self.by_people.set(ship, None, by_people);
        self.real_dice.0.retain(|entry| entry.0 != ship);
        for orders in self.standing.values_mut() {
            orders.0.retain(|entry| entry.0 != ship);
        }
    }

    pub fn standing(
        &self,
        reaction: &str,
        ship: ShipId,
        person: Option<PersonId>,
    ) -> Option<Standing> {
        self.standing.get(reaction)?.get(ship, person)
    }
}

/// A ship, or one person aboard it, as a command named them.
pub struct ShipOrPerson {
    pub ship: ShipId,
    pub person: Option<PersonId>,
    typed: String,
}

impl<G: Storable> Session<G> {
    /// A seat can name only its own ship and people, so that no suggestion gives a hidden ship away.
    pub fn find_crew(
        &self,
        visibility: &Visibility,
        ship: &str,
        person: Option<&str>,
    ) -> Result<ShipOrPerson, Error> {
        let typed = printable(person.unwrap_or(ship));
        let ours: Vec<ShipId> = self
            .setup
            .ships
            .indices()
            .filter(|&ship| visibility.holds(ship, None))
            .collect();
        let ship = ours[find_name(
            id!("battle-what-own-ship"),
            ship,
            ours.iter().map(|&ship| self.setup.name(ship)),
        )?];
        let person = person
            .map(|person| self.setup.find_person(ship, person))
            .transpose()?;
        if !visibility.holds(ship, person) {
            return Err(Error::refused(id!("battle-not-your-seat")));
        }
        Ok(ShipOrPerson {
            ship,
            person,
            typed,
        })
    }

    /// The table runs as it did in the last battle, and its players keep their kind of dice and their standing orders.
    pub fn take_settings_from(&mut self, last: &Situation) {
        self.settings.pace = last.pace;
        self.settings.conceal = last.conceal;
        self.settings.no_advice = !last.advice;
        if last.rules != G::INFO.key {
            return;
        }
        let Ok(now) = self.situation(&Viewer::Referee, None, Depth::Crews) else {
            return;
        };
        let before = Crews::of(last);
        let after = Crews::of(&now);
        let crews = last
            .ships
            .iter()
            .flat_map(|ship| ship.crew.iter().map(move |seat| (ship, seat)));
        let has_chosen = |seat: &SeatView| {
            seat.real_dice
                || seat
                    .standing
                    .iter()
                    .any(|standing| standing.order.is_some())
        };
        for (ship, seat) in crews.filter(|(_, seat)| has_chosen(seat)) {
            let Some((ship, name)) =
                before.heir(&after, &(ship.name.clone(), seat.member.name.clone()))
            else {
                continue;
            };
            let Some((ship, person)) = self.find_seat(&ship, &name) else {
                continue;
            };
            let person = Some(person);
            self.settings.real_dice.set(ship, person, seat.real_dice);
            for reaction in G::INFO.reactions {
                let given = seat
                    .standing
                    .iter()
                    .find(|standing| standing.reaction == reaction.key);
                if let Some(order) = given.and_then(|given| given.order) {
                    self.settings.set_standing(reaction, ship, person, order);
                }
            }
        }
    }

    /// Someone aboard a players' ship, by exact names.
    fn find_seat(&self, ship: &str, person: &str) -> Option<(ShipId, PersonId)> {
        let ships = &self.setup.ships;
        let ship = ships.position(|entrant| entrant.players && entrant.name == ship)?;
        let place = self.setup.roster(ship).position(|known| known == person)?;
        Some((ship, PersonId::new(place)))
    }

    pub fn give_real_dice(&mut self, seats: &EarlyDice) {
        for (ship, person) in seats {
            if let Some((ship, person)) = self.find_seat(ship, person) {
                self.settings.real_dice.set(ship, Some(person), true);
            }
        }
    }

    pub fn set_control(&mut self, crew: ShipOrPerson, tactic: bool) -> Text {
        self.settings.by_people.set(crew.ship, crew.person, !tactic);
        msg!(
            "battle-input-control",
            who = text::person(&crew.typed),
            tactic
        )
    }

    pub fn set_dice(&mut self, crew: ShipOrPerson, real: bool) -> Text {
        self.settings.real_dice.set(crew.ship, crew.person, real);
        msg!("battle-input-dice", who = text::person(&crew.typed), real)
    }

    pub fn set_standing(
        &mut self,
        crew: ShipOrPerson,
        typed: &str,
        order: Standing,
    ) -> Result<Text, Error> {
        let keys = G::INFO.reactions.iter().map(|reaction| reaction.key);
        let reaction = &G::INFO.reactions[find_name(id!("battle-what-reaction"), typed, keys)?];
        self.settings
            .set_standing(reaction, crew.ship, crew.person, order);
        // It takes the place of an answer that stands for the round.
        self.snapshot.sheet.round_reactions.0.retain(|(post, _)| {
            (post.ship, post.key.as_str()) != (crew.ship, reaction.key)
                || crew
                    .person
                    .zip(post.person)
                    .is_some_and(|(person, holder)| person != holder)
        });
        Ok(msg!(
            "battle-input-standing",
            who = text::person(&crew.typed),
            reaction = reaction.label,
            order = order.label()
        ))
    }

    pub fn set_table(
        &mut self,
        pace: Option<Pace>,
        conceal: Option<bool>,
        advice: Option<bool>,
    ) -> Text {
        let settings = &mut self.settings;
        settings.pace = pace.unwrap_or(settings.pace);
        settings.conceal = conceal.unwrap_or(settings.conceal);
        settings.no_advice = advice.map_or(settings.no_advice, |advice| !advice);
        msg!(
            "battle-input-table",
            pace = settings.pace.label(),
            conceal = settings.conceal,
            advice = !settings.no_advice
        )
    }
}
