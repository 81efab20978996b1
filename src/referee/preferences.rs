//! The commands that change how a session runs: who gives orders, whose dice are used, standing orders and the pace.

use super::session::Session;
use super::sight::Sight;
use super::{Command, Situation};
use crate::engine::{Game, PersonId, ShipId, find_name};
use crate::input::printable;

impl<G: Game> Session<G> {
    /// A seat can name only its own ship and people, so that no suggestion gives a hidden ship away.
    pub fn find_crew(
        &self,
        sight: &Sight,
        ship: &str,
        person: Option<&String>,
    ) -> Result<(ShipId, Option<PersonId>), String> {
        let ours: Vec<ShipId> = (0..self.setup.ships.len()).filter(|&ship| sight.holds(ship, None)).collect();
        let ship = ours[find_name("ship of yours", ship, ours.iter().map(|&ship| self.setup.name(ship)))?];
        let person = person.map(|person| self.setup.find_person(ship, person)).transpose()?;
        sight.holds(ship, person).then_some((ship, person)).ok_or_else(|| "that is not your seat".into())
    }

    /// The table runs as it did in the last battle, and its players keep their kind of dice and their standing orders.
    pub fn take_habits_from(&mut self, last: &Situation) {
        let settings = &mut self.moment.settings;
        (settings.pace, settings.conceal, settings.no_advice) = (last.pace, last.conceal, !last.advice);
        for (ship, entrant) in self.setup.ships.iter().enumerate().filter(|(_, entrant)| entrant.players) {
            let crew = last.ships.iter().filter(|known| known.name == entrant.name).flat_map(|known| &known.crew);
            for seat in crew.filter(|_| last.rules == G::INFO.key) {
                let Some(person) = self.setup.roster(ship).position(|name| name == seat.member.name) else { continue };
                settings.real_dice.set(ship, Some(person), seat.real_dice);
                for reaction in G::INFO.reactions {
                    let given = seat.standing.iter().find(|standing| standing.reaction == reaction.key);
                    if let Some(order) = given.and_then(|given| given.order) {
                        settings.set_standing(reaction, ship, Some(person), order);
                    }
                }
            }
        }
    }

    pub fn adjust(&mut self, sight: &Sight, command: &Command) -> Result<String, String> {
        let named = |ship: &String, person: &Option<String>| printable(person.as_ref().unwrap_or(ship));
        match command {
            Command::Control { ship, person, tactic } => {
                let (id, who) = self.find_crew(sight, ship, person.as_ref())?;
                self.moment.settings.by_people.set(id, who, !tactic);
                Ok(format!(
                    "{}: {}",
                    named(ship, person),
                    if *tactic { "handed to the tactic" } else { "taken back by hand" }
                ))
            }
            Command::Dice { ship, person, real } => {
                let (id, who) = self.find_crew(sight, ship, person.as_ref())?;
                self.moment.settings.real_dice.set(id, who, *real);
                Ok(format!("{}: {} dice", named(ship, person), if *real { "real" } else { "our" }))
            }
            Command::Standing { ship, person, reaction, order } => {
                let (id, who) = self.find_crew(sight, ship, person.as_ref())?;
                let reaction = &G::INFO.reactions
                    [find_name("reaction", reaction, G::INFO.reactions.iter().map(|reaction| reaction.key))?];
                self.moment.settings.set_standing(reaction, id, who, *order);
                self.moment.sheet.policies.0.retain(|(post, _)| {
                    (post.ship, post.key.as_str()) != (id, reaction.key)
                        || who.is_some_and(|who| post.person != Some(who))
                });
                Ok(format!("{}: {}, {}", named(ship, person), reaction.label, <&str>::from(order)))
            }
            Command::Table { pace, conceal, advice } => {
                let settings = &mut self.moment.settings;
                (settings.pace, settings.conceal) =
                    (pace.unwrap_or(settings.pace), conceal.unwrap_or(settings.conceal));
                settings.no_advice = advice.map_or(settings.no_advice, |advice| !advice);
                let switch = |on: bool| if on { "on" } else { "off" };
                Ok(format!(
                    "pace {}, conceal {}, advice {}",
                    <&str>::from(settings.pace),
                    switch(settings.conceal),
                    switch(!settings.no_advice)
                ))
            }
            _ => Err("that command changes no battle".into()),
        }
    }
}
