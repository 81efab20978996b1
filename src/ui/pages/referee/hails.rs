//! A crew's demand or surrender that waits for its ship's turn, so that the referee does not have the enemy fire unawares.

use maud::{Markup, html};

use super::Page;
use crate::table::COLOURS;
use crate::text::{id, msg};

const MOST_HAILS: usize = 4;

impl Page<'_> {
    pub(super) fn hails(&self) -> Markup {
        let situation = self.situation;
        let crewed = || situation.ships.iter().filter(|ship| ship.by_people);
        let hails = situation
            .posts
            .iter()
            .filter(|post| post.key == COLOURS && crewed().any(|ship| ship.name == post.ship))
            .filter_map(|post| Some((&post.ship, post.ordered.as_ref()?)));
        html! {
            @for (who, order) in hails.take(MOST_HAILS) {
                section.decision data-hail=(who) {
                    h2.eyebrow { (id!("referee-hail")) }
                    p { (msg!("battle-order", who, order)) }
                    small { (id!("referee-hail-hint")) }
                }
            }
        }
    }
}
