//! A boarding that is played on a deck plan: the question to the referee, and who is where (E-DECK-1, E-DECK-2).

use super::order_feeder::Waiting;
use super::order_sheet::{Choice, Decision};
use super::session::Session;
use crate::engine::deck::{DeckFight, Place};
use crate::engine::{Member, PersonId, ShipId, Tone, Wording};
use crate::store::Storable;
use crate::table::visibility::Visibility;
use crate::table::{DeckFightView, DeckPersonView, DeckView};
use crate::text::{Text, msg};

/// The stored answers to the question.
pub const PLAY: &str = "play";
const ROLL: &str = "roll";

impl<G: Storable> Session<G> {
    /// The boarding about which the referee is being asked.
    pub fn boarding_in_question(&self) -> Option<DeckFight> {
        if let Some(&Waiting::Boarding(fight)) = self.waiting() {
            Some(fight)
        } else {
            None
        }
    }

    pub fn ships_of(&self, fight: DeckFight) -> (&str, &str) {
        (self.setup.name(fight.from), self.setup.name(fight.target))
    }

    /// Answers [`Self::boarding_in_question`].
    pub fn choose_for_boarding(&mut self, fight: DeckFight, is_played: bool) -> Text {
        let ship = self.setup.name(fight.target);
        let summary = msg!("deck-input-choice", ship, played = is_played);
        if is_played {
            let text = msg!("deck-log-played", ship);
            self.say(
                "deck_played",
                Wording::new(Tone::News, "E-DECK-1", text),
                false,
            );
            self.snapshot.pauses.runs_through = None;
        }
        self.answer(Decision::Reaction(Choice::of(if is_played {
            PLAY
        } else {
            ROLL
        })));
        summary
    }

    pub fn deck_view(&self, visibility: &Visibility) -> Option<DeckView> {
        let question = self
            .boarding_in_question()
            .filter(|_| visibility.is_referee)
            .map(|fight| {
                let (from, ship) = self.ships_of(fight);
                msg!("deck-question", from, ship)
            });
        let is_known = |fight: &DeckFight| {
            visibility.knows_of(fight.from) && visibility.knows_of(fight.target)
        };
        let fights = G::deck_fights(self.view()).into_iter().filter(is_known);
        let fights: Vec<_> = fights
            .map(|fight| self.fight_view(visibility, fight))
            .collect();
        (question.is_some() || !fights.is_empty()).then(|| DeckView {
            question,
            rounds_wait: self.rounds_wait(),
            fights,
        })
    }

    fn fight_view(&self, visibility: &Visibility, fight: DeckFight) -> DeckFightView {
        let view = self.view();
        let people = |ship: ShipId| {
            let sees_numbers = visibility.sees_numbers_of(ship);
            let person = |(number, member): (usize, Member)| {
                let place = G::place_on_deck(view, fight, ship, PersonId::new(number));
                let is_in_sight =
                    place == Place::InTheFight || (sees_numbers && place != Place::Elsewhere);
                let member = if sees_numbers {
                    member
                } else {
                    Member {
                        skills: Text::Empty,
                        characteristics: Text::Empty,
                        condition: Text::Empty,
                        ..member
                    }
                };
                is_in_sight.then_some(DeckPersonView { member, place })
            };
            G::crew(view, ship)
                .into_iter()
                .enumerate()
                .filter_map(person)
                .collect()
        };
        let (from, ship) = self.ships_of(fight);
        DeckFightView {
            from: from.into(),
            ship: ship.into(),
            boarders: people(fight.from),
            defenders: people(fight.target),
        }
    }
}
