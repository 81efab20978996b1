//! What a station is drawn from, beyond the [`super::Situation`]. It is worked out only for what a screen shows.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::{FigureView, OptionView, PostView, Table, Viewer};
use crate::engine::instrument::{Instrument, Listing};
use crate::engine::schematic::Schematic;
use crate::text::Text;

/// Settings by each dial's key, as an order carries them.
pub type DialSettings = BTreeMap<String, Json>;

/// A post as an instrument. Its ships have the numbers that the viewer knows them by.
#[derive(Clone, Debug, Default)]
pub struct InstrumentView {
    pub instrument: Instrument,
    /// The post's notes, but for what the instrument shows.
    pub notes: Vec<Text>,
    /// The post's options, and then those that are ready-made.
    pub choices: Vec<ChoiceView>,
    /// The place of the choice that is made for someone who just presses the button. It is never barred.
    pub chosen: usize,
    /// How the dials stand for it, on an instrument that shows them.
    pub dials: DialSettings,
}

#[derive(Clone, Debug)]
pub struct ChoiceView {
    /// Its words and odds are those of the order with its dials set.
    pub option: OptionView,
    pub with: DialSettings,
    pub listing: Listing,
}

impl ChoiceView {
    pub fn is_legal(&self) -> bool {
        self.option.barred.is_none()
    }

    pub fn name(&self) -> &Text {
        self.or_label(&self.listing.name)
    }

    pub fn button(&self) -> &Text {
        self.or_label(&self.listing.button)
    }

    fn or_label<'a>(&'a self, text: &'a Text) -> &'a Text {
        if text.is_empty() {
            &self.option.text
        } else {
            text
        }
    }

    pub fn leading_figure(&self) -> Option<&FigureView> {
        let odds = &self.option.odds;
        odds.iter()
            .find(|figure| Some(figure.key) == self.listing.leading_figure)
            .or(odds.first())
    }
}

/// What someone aboard is doing in this Step.
#[derive(Clone, Debug)]
pub struct CrewOrder {
    pub post_id: String,
    pub person: Text,
    /// `None` while they are choosing.
    pub order: Option<Text>,
}

pub trait Instrumented {
    /// One for each post, in their order. A post that the viewer does not hold has no choices.
    fn instruments(&self, viewer: &Viewer, posts: &[&PostView]) -> Vec<InstrumentView>;

    /// For the referee and the ship's own side.
    fn schematic(&self, viewer: &Viewer, ship: &str) -> Option<Schematic>;

    /// Likewise: the first few of a ship's people who have an order to give, or one waiting.
    fn crew_orders(&self, viewer: &Viewer, ship: &str) -> Vec<CrewOrder>;

    /// Likewise: why someone aboard is being passed over, such as a turret without Power.
    fn hindrances(&self, viewer: &Viewer, ship: &str, person: &str) -> Vec<Text>;
}

impl Table {
    /// See [`Instrumented::instruments`].
    pub fn instruments(&self, viewer: &Viewer, posts: &[&PostView]) -> Vec<InstrumentView> {
        let battle = self.live.as_ref().map(|live| &live.battle);
        battle
            .map(|battle| battle.instruments(viewer, posts))
            .unwrap_or_default()
    }

    /// See [`Instrumented::schematic`].
    pub fn schematic(&self, viewer: &Viewer, ship: &str) -> Option<Schematic> {
        self.live.as_ref()?.battle.schematic(viewer, ship)
    }

    /// See [`Instrumented::hindrances`].
    pub fn hindrances(&self, viewer: &Viewer, ship: &str, person: &str) -> Vec<Text> {
        let battle = self.live.as_ref().map(|live| &live.battle);
        battle
            .map(|battle| battle.hindrances(viewer, ship, person))
            .unwrap_or_default()
    }

    /// See [`Instrumented::crew_orders`].
    pub fn crew_orders(&self, viewer: &Viewer, ship: &str) -> Vec<CrewOrder> {
        let battle = self.live.as_ref().map(|live| &live.battle);
        battle
            .map(|battle| battle.crew_orders(viewer, ship))
            .unwrap_or_default()
    }
}
