//! The rulings with which the referee runs a fight on a deck plan (E-DECK-1 to E-DECK-3).

mod read;

pub use self::read::{DeckVerb, VERBS, read_ending};

use self::read::{CASUALTIES, DeckRuling, who};
use super::PendingRuling;
use crate::engine::deck::{DeckEnding, DeckFight};
use crate::engine::{Tone, Wording};
use crate::scenario::{Error, Verb};
use crate::store::Storable;
use crate::table::battle::Session;
use crate::text::{Joiner, Text, id, msg};

impl<G: Storable> Session<G> {
    pub(super) fn rule_on_deck(&mut self, verb: &Verb, ruling: DeckRuling) -> Result<Text, Error> {
        let (event, wording) = match ruling {
            DeckRuling::Choose(fight, is_played) => {
                return Ok(self.choose_for_boarding(fight, is_played));
            }
            DeckRuling::RoundsWait(waits) => return self.set_rounds(waits),
            DeckRuling::RollOut(fight) => return self.interrupt().map(|()| self.roll_out(fight)),
            DeckRuling::Send {
                fight,
                people,
                is_sent,
            } => {
                self.interrupt()?;
                let names = Text::list(
                    Joiner::And,
                    people.iter().map(|&person| who(self.view(), person)),
                );
                let text = msg!(
                    "deck-log-sent",
                    people = names,
                    count = people.len(),
                    sent = is_sent
                );
                for person in people {
                    G::send_to_fight(
                        &self.setup,
                        &mut self.snapshot.state,
                        fight,
                        person,
                        is_sent,
                    );
                }
                ("deck_sent", Wording::new(Tone::News, "E-DECK-2", text))
            }
            DeckRuling::End(fight, ending, keys) => {
                self.interrupt()?;
                self.snapshot.pending.ruling = Some(PendingRuling::Own {
                    verb: verb.name.into(),
                    keys,
                    ship: None,
                });
                return Ok(self.say_ending(fight, &ending));
            }
        };
        self.now.clone_from(&self.snapshot.state);
        let summary = wording.text.clone();
        self.say(event, wording, false);
        Ok(summary)
    }

    fn roll_out(&mut self, fight: DeckFight) -> Text {
        G::roll_out(&self.setup, &mut self.snapshot.state, fight);
        self.now.clone_from(&self.snapshot.state);
        let text = msg!("deck-log-rolled-out", ship = self.setup.name(fight.target));
        self.say(
            "deck_rolled_out",
            Wording::new(Tone::Ruling, "E-DECK-1", text.clone()),
            false,
        );
        text
    }

    /// What `next` does while the ships wait: their rounds go on, or if there are none left, the dice end the fights.
    pub fn leave_the_deck(&mut self) -> Result<Text, Error> {
        if !self.is_out_of_rounds() {
            return self.set_rounds(false);
        }
        let fights = G::deck_fights(self.committed());
        Ok(Text::list(
            Joiner::Space,
            fights.into_iter().map(|fight| self.roll_out(fight)),
        ))
    }

    /// E-DECK-2. An action that is under way is played to its end first.
    pub fn set_rounds(&mut self, waits: bool) -> Result<Text, Error> {
        if G::deck_fights(self.committed()).is_empty() {
            return Err(Error::refused(id!("deck-no-such-fight")));
        }
        if !waits && self.is_out_of_rounds() {
            return Err(Error::refused(id!("deck-out-of-rounds")));
        }
        let text = msg!("deck-log-rounds", waits);
        if waits == self.rounds_wait() {
            return Err(Error::refused(msg!("deck-rounds-already", waits)));
        }
        self.snapshot.pauses.runs_through = (!waits).then(|| self.view().round() + 1);
        self.say(
            "deck_rounds",
            Wording::new(Tone::Ruling, "E-DECK-2", text.clone()),
            false,
        );
        Ok(text)
    }

    fn say_ending(&mut self, fight: DeckFight, ending: &DeckEnding) -> Text {
        let (from, ship) = self.ships_of(fight);
        let summary = msg!(
            "deck-log-result",
            from,
            ship,
            result = <&str>::from(ending.result)
        );
        self.say(
            "deck_result",
            Wording::new(Tone::Fate, "E-DECK-3", summary.clone()),
            false,
        );
        for (kind, casualty) in CASUALTIES {
            let marked = ending
                .casualties
                .iter()
                .filter(|(.., marked)| *marked == casualty);
            let people: Vec<Text> = marked
                .map(|&(ship, person, _)| who(self.view(), (ship, person)))
                .collect();
            if !people.is_empty() {
                let text = msg!(
                    "deck-log-casualties",
                    kind,
                    people = Text::list(Joiner::And, people)
                );
                self.say(
                    "deck_casualties",
                    Wording::new(Tone::Harm, "E-DECK-3", text),
                    false,
                );
            }
        }
        summary
    }
}
