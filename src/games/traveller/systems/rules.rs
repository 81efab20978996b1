//! Where the rest of the rules hand over to a ship's systems.

use super::Job;
use crate::engine::{Host, ShipId, Verdict};
use crate::games::traveller::order::Order;
use crate::games::traveller::rules::{Done, Fight};
use crate::games::traveller::{Traveller, View};

impl View<'_> {
    /// The posts that a ship has in a Step, open or not.
    pub fn systems_posts(self, _ship: ShipId) -> Vec<Job> {
        Vec::new()
    }

    pub fn is_systems_post_open(self, _ship: ShipId, job: Job) -> bool {
        match job {}
    }

    /// For any order but a pass.
    pub fn may_order_systems(self, _ship: ShipId, job: Job, _order: Order) -> Verdict {
        match job {}
    }

    /// H-CRAFT-2.
    pub fn may_attack_at_all(self, _ship: ShipId) -> Verdict {
        Ok(())
    }

    /// Whether a ship's software lets it defend an ally that it is together with (H-SOFT-2).
    pub fn covers(self, _ship: ShipId, _ally: ShipId) -> bool {
        false
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// An order, or a pass, at a post of a Step.
    pub fn order_systems(&mut self, _ship: ShipId, job: Job, _order: Order) -> Done<H> {
        match job {}
    }

    /// H-SOFT-3. It may thin the salvo to nothing, but leaves it in its place.
    pub fn before_point_defence(&mut self, _salvo: usize) -> Done<H> {
        Ok(())
    }
}
