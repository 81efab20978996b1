//! A boarding on a deck plan, as one viewer may see it.

use serde::Serialize;

use crate::engine::Member;
use crate::engine::deck::Place;
use crate::text::{Text, msg};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DeckView {
    /// For the referee, when a party has just got aboard. The ruling `deck` answers it, and `next` rolls the boarding out.
    pub question: Option<Text>,
    /// Whether the ships' rounds wait for the fights. `next` lets them go on.
    pub rounds_wait: bool,
    pub fights: Vec<DeckFightView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DeckFightView {
    /// The boarded ship.
    pub ship: String,
    /// The boarders' ship.
    pub from: String,
    /// The party, and those of its ship who could follow it.
    pub boarders: Vec<DeckPersonView>,
    pub defenders: Vec<DeckPersonView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DeckPersonView {
    #[serde(flatten)]
    pub member: Member,
    pub place: Place,
}

impl DeckPersonView {
    pub fn place_label(&self) -> Text {
        match self.place {
            Place::InTheFight => msg!("deck-place-fight"),
            Place::AtStation => msg!("deck-place-station"),
            Place::Down | Place::Elsewhere => msg!("deck-place-down"),
        }
    }
}
