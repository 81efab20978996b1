//! Who is who after a change of names. A seat is kept as a ship's name and a person's, and either can change.

use super::Situation;
use crate::text::Text;

/// One ship's people.
#[derive(Debug)]
pub struct Crew {
    pub ship: String,
    pub players: bool,
    /// Each name, with its duties.
    pub people: Vec<(String, Text)>,
}

impl Crew {
    fn has(&self, person: &str) -> bool {
        self.people.iter().any(|(name, _)| name == person)
    }

    /// Those with these duties whom another crew lacks.
    fn not_in<'a>(&'a self, other: &'a Self, role: &'a Text) -> impl Iterator<Item = &'a String> {
        self.people
            .iter()
            .filter(move |(name, theirs)| theirs == role && !other.has(name))
            .map(|(name, _)| name)
    }

    /// The newcomer who has the duties of someone who has gone.
    fn successor(&self, after: &Self, person: &str) -> Option<String> {
        let (_, role) = self.people.iter().find(|(name, _)| name == person)?;
        let place = self.not_in(after, role).position(|name| name == person)?;
        after.not_in(self, role).nth(place).cloned()
    }
}

/// Everyone in a battle.
#[derive(Debug, Default)]
pub struct Crews(Vec<Crew>);

impl FromIterator<Crew> for Crews {
    fn from_iter<T: IntoIterator<Item = Crew>>(crews: T) -> Self {
        Self(crews.into_iter().collect())
    }
}

impl Crews {
    pub fn of(situation: &Situation) -> Self {
        let ships = situation.ships.iter().map(|ship| Crew {
            ship: ship.name.clone(),
            players: ship.players,
            people: ship
                .crew
                .iter()
                .map(|seat| (seat.member.name.clone(), seat.member.role.clone()))
                .collect(),
        });
        ships.collect()
    }

    fn aboard(&self, ship: &str) -> Option<&Crew> {
        self.0.iter().find(|crew| crew.ship == ship)
    }

    pub fn has(&self, ship: &str, person: &str) -> bool {
        self.aboard(ship).is_some_and(|crew| crew.has(person))
    }

    /// The same ship afterwards: the one of its name, or else the players' new ship with the most of its people.
    /// Stock crews are all alike, so a tie goes to the ship nearest its place in the list.
    fn same_ship<'a>(&self, after: &'a Self, ship: &str) -> Option<&'a Crew> {
        after.aboard(ship).or_else(|| {
            let place = self.0.iter().position(|crew| crew.ship == ship)?;
            let people = &self.0[place].people;
            let shared = |crew: &Crew| people.iter().filter(|(name, _)| crew.has(name)).count();
            let candidates = after.0.iter().enumerate().filter(|(_, crew)| {
                crew.players && self.aboard(&crew.ship).is_none() && shared(crew) > 0
            });
            candidates
                .min_by_key(|(other, crew)| {
                    (std::cmp::Reverse(shared(crew)), other.abs_diff(place))
                })
                .map(|(_, crew)| crew)
        })
    }

    /// What a seat among these crews is called afterwards, if its person is still there.
    pub fn heir(
        &self,
        after: &Self,
        (ship, person): &(String, String),
    ) -> Option<(String, String)> {
        let same = self.same_ship(after, ship);
        let joined = || {
            let mut ships = after
                .0
                .iter()
                .filter(|crew| crew.players && crew.has(person) && !self.has(&crew.ship, person));
            ships.next().filter(|_| ships.next().is_none())
        };
        if let Some(crew) = same.filter(|crew| crew.has(person)).or_else(joined) {
            return Some((crew.ship.clone(), person.clone()));
        }
        let renamed = self.aboard(ship)?.successor(same?, person)?;
        Some((same?.ship.clone(), renamed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each ship is the players', and is given as `NAME PERSON:DUTY …`.
    fn crews(ships: &[&str]) -> Crews {
        let crew = |ship: &&str| {
            let mut words = ship.split(' ');
            Crew {
                ship: words.next().unwrap().into(),
                players: true,
                people: words
                    .map(|word| word.split_once(':').unwrap())
                    .map(|(name, duty)| (name.into(), Text::verbatim(duty)))
                    .collect(),
            }
        };
        ships.iter().map(crew).collect()
    }

    fn heir(before: &[&str], after: &[&str], ship: &str, person: &str) -> Option<String> {
        let seat = crews(before).heir(&crews(after), &(ship.into(), person.into()));
        seat.map(|(ship, person)| format!("{ship} {person}"))
    }

    #[test]
    fn a_seat_follows_its_person_and_passes_to_no_shipmate() {
        let before = ["A Ines:pilot Tam:gunner Zoë:gunner"];
        for (after, expected) in [
            (&["B Ines:pilot Tam:gunner"][..], Some("B Tam")),
            (&["A Ines:pilot Kit:gunner Zoë:gunner"], Some("A Kit")),
            (&["B Ines:pilot Kit:gunner Zoë:gunner"], Some("B Kit")),
            (&["A Ines:pilot Kit:gunner", "B Tam:pilot"], Some("B Tam")),
            (&["A Ines:pilot Zoë:gunner Kit:marine"], None),
            (&["B Kit:gunner"], None),
        ] {
            assert_eq!(
                heir(&before, after, "A", "Tam").as_deref(),
                expected,
                "{after:?}"
            );
        }
    }

    #[test]
    fn stock_crews_keep_to_their_own_ships() {
        let before = ["A Pilot:pilot", "B Pilot:pilot"];
        let renamed = ["C Pilot:pilot", "D Pilot:pilot"];
        assert_eq!(heir(&before, &renamed, "B", "Pilot").unwrap(), "D Pilot");
        assert_eq!(heir(&before, &before[..1], "B", "Pilot"), None);
    }

    #[test]
    fn a_seat_never_moves_to_a_ship_that_is_not_the_players() {
        let mut after = crews(&["B Tam:gunner"]);
        after.0[0].players = false;
        let seat = ("A".into(), "Tam".into());
        assert_eq!(crews(&["A Tam:gunner"]).heir(&after, &seat), None);
    }
}
