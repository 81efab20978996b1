//! What the referee's controls are drawn from. None of it is for a player's eyes.

use serde_json::{Value as Json, json};

use super::modifiers::is_twin;
use crate::engine::{Choices, NamedModifier, Part, ShipId};
use crate::store::Storable;
use crate::table::battle::Session;
use crate::table::battle::decisions::intended_orders;
use crate::table::visibility::Visibility;
use crate::table::{Depth, GroupOffers, ShipView, Table, Viewer};
use crate::text::Text;

pub trait RulingControls {
    /// A ship of the referee's situation, with its whole card and its crew.
    fn ship_in_full(&self, ship: ShipId) -> ShipView;

    /// What can be marked on a ship's card.
    fn parts(&self, ship: &str) -> Vec<Part>;

    /// What a ship has for a field of a ruling, if that is picked from a list.
    fn choices(&self, ship: &str, verb: &str, field: &str) -> Option<Choices>;

    fn skills(&self) -> Choices;

    /// Each modifier that holds, with the keys of the `lift` that ends it and no other.
    fn lifts(&self) -> Vec<(Text, Json)>;

    /// See [`crate::engine::Refereeing::steps`].
    fn steps(&self) -> Vec<(Text, bool)>;

    /// The first few orders that a ship's tactic would give in this Step, as things stand.
    fn intended(&self, ship: ShipId, most: usize) -> Vec<Text>;

    fn group_offers(&self, ships: &[ShipId]) -> GroupOffers;

    /// The Hull or Structure at which a ship's `withdraw_at` makes it flee, unless that has been overruled.
    fn breaking_point(&self, ship: ShipId) -> Option<i64>;
}

impl<G: Storable> RulingControls for Session<G> {
    fn ship_in_full(&self, ship: ShipId) -> ShipView {
        let visibility = Visibility::of(&Viewer::Referee, self);
        self.ship_view(&visibility, self.view(), ship, Depth::Full)
    }

    fn parts(&self, ship: &str) -> Vec<Part> {
        let parts = self
            .setup
            .find_ship(ship)
            .map(|ship| G::parts(self.view(), ship));
        parts
            .into_iter()
            .flatten()
            .map(Part::without_spots)
            .collect()
    }

    fn choices(&self, ship: &str, verb: &str, field: &str) -> Option<Choices> {
        G::choices(self.view(), self.setup.find_ship(ship).ok()?, verb, field)
    }

    fn skills(&self) -> Choices {
        G::skills()
    }

    fn steps(&self) -> Vec<(Text, bool)> {
        G::steps(self.view())
    }

    fn intended(&self, ship: ShipId, most: usize) -> Vec<Text> {
        let view = self.view();
        if G::posts(view, ship).is_empty() {
            return Vec::new();
        }
        let mut orders: Vec<Text> = intended_orders(view, ship, most)
            .into_iter()
            .map(|(post, order)| G::label(view, post, order).text)
            .collect();
        orders.dedup();
        orders
    }

    fn breaking_point(&self, ship: ShipId) -> Option<i64> {
        let view = self.view();
        let per_cent = self.setup.ships.get(ship)?.withdraw_at?;
        let (_, whole) = G::health(view, ship);
        (!view.progress().nerves.of(ship).is_overruled)
            .then(|| i64::from(whole) * i64::from(per_cent) / 100)
    }

    fn group_offers(&self, ships: &[ShipId]) -> GroupOffers {
        self.offers_to_group(ships)
    }

    fn lifts(&self) -> Vec<(Text, Json)> {
        let setup = &self.setup;
        let holding: Vec<_> = setup
            .modifiers
            .iter()
            .filter(|modifier| modifier.holds_in(self.view().round()))
            .collect();
        let lift = |(place, modifier): (usize, &&NamedModifier)| {
            let earlier = holding[..place]
                .iter()
                .filter(|other| is_twin(modifier, other));
            let mut keys = json!({"label": modifier.label, "ship": setup.name(modifier.ship), "number": earlier.count() + 1});
            if let Some(person) = modifier.person {
                keys["person"] = setup.person(modifier.ship, person).into();
            }
            (self.modifier_text(modifier), keys)
        };
        holding.iter().enumerate().map(lift).collect()
    }
}

impl Table {
    pub fn ruling_controls(&self) -> Option<&dyn RulingControls> {
        Some(self.live.as_ref()?.battle.as_ref())
    }
}
