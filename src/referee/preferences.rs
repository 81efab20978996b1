//! The commands that change how a session runs: who gives orders, whose dice are used, standing orders and the pace.

use super::session::{Battle, Session};
use super::sight::Sight;
use super::{Command, Situation, Viewer};
use crate::engine::{Entrant, Game, PersonId, ShipId, find_name};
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

    /// Players who were in the last battle keep their kind of dice and their standing orders.
    pub fn take_habits_from(&mut self, last: &Situation) {
        let sight = self.sight(&Viewer::Referee);
        for (ship, seat) in last
            .ships
            .iter()
            .filter(|ship| ship.players)
            .flat_map(|ship| ship.crew.iter().map(move |seat| (&ship.name, seat)))
        {
            let is_back = |(id, known): (ShipId, &Entrant<G>)| {
                known.players && known.name == *ship && self.setup.roster(id).any(|name| name == seat.member.name)
            };
            if !self.setup.ships.iter().enumerate().any(is_back) {
                continue;
            }
            let person = Some(seat.member.name.clone());
            let dice = seat.real_dice.then(|| Command::Dice { ship: ship.clone(), person: person.clone(), real: true });
            let standing = seat.standing.iter().filter_map(|standing| {
                Some(Command::Standing {
                    ship: ship.clone(),
                    person: person.clone(),
                    reaction: standing.reaction.into(),
                    order: standing.order?,
                })
            });
            // A reaction of the other game is refused, and so left behind.
            dice.into_iter().chain(standing).for_each(|habit| drop(self.adjust(&sight, &habit)));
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
                // A reaction that anyone aboard may answer has one standing order, whoever sets it.
                self.moment.settings.standing.entry(reaction.key.into()).or_default().set(
                    id,
                    who.filter(|_| !reaction.role.is_empty()),
                    *order,
                );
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
