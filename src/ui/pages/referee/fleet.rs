//! The list of ships, in which like ships share a row.

use maud::{Markup, html};

use super::group::opener;
use super::{Fold, Page};
use crate::engine::Fate;
use crate::table::{Group, ShipView};
use crate::text::{Text, id, msg};
use crate::ui::pages::icons::meter;
use crate::ui::pages::plot::{icon, side_class};

/// What is left of the Hull or Structure of some ships, and the whole. One that is out of the fight adds nothing.
pub fn strength(ships: &[&ShipView]) -> (i32, i32) {
    let of = |ship: &&ShipView| {
        let health = ship.card.as_ref()?.health()?;
        let counts = ships.len() == 1 || ship.fate == Fate::Fighting || ship.fate.is_unseen();
        Some((if counts { health.value } else { 0 }, health.of))
    };
    let add =
        |sum: (i32, i32), (left, whole)| (sum.0.saturating_add(left), sum.1.saturating_add(whole));
    ships.iter().filter_map(of).fold((0, 0), add)
}

pub fn fighting(ships: &[&ShipView]) -> usize {
    ships
        .iter()
        .filter(|ship| ship.fate == Fate::Fighting)
        .count()
}

/// Its fate, or else who gives its orders.
pub fn status(ship: &ShipView) -> Text {
    if ship.fate != Fate::Fighting {
        ship.whereabouts()
    } else if ship.by_people {
        msg!("page-crewed")
    } else {
        let tactic = ship.tactic.map(|tactic| tactic.label());
        tactic
            .map(|tactic| msg!("referee-on-tactic", tactic))
            .unwrap_or_default()
    }
}

impl Page<'_> {
    /// What a ship on a tactic would do in this Step.
    pub(super) fn intention(&self, ship: &ShipView, most: usize) -> Vec<Text> {
        let is_scripted =
            ship.fate == Fate::Fighting && !ship.by_people && self.situation.outcome.is_none();
        let orders = is_scripted.then(|| self.controls.intended(ship.id, most));
        orders.unwrap_or_default()
    }

    pub(super) fn fleet(&self, most: usize) -> Markup {
        let is_unfolded = !self.situation.is_fleet_action();
        html! {
            ul.fleet {
                @for group in self.groups.iter().take(most) {
                    @if is_unfolded || !group.is_several() {
                        @for ship in &group.ships { (self.ship_row(ship)) }
                        @if group.is_several() { li.together { (opener(group)) } }
                    } @else {
                        (self.group_row(group))
                    }
                }
            }
            @if self.groups.len() > most {
                button type="button" data-open=(Fold::Ships) { (id!("referee-all-ships")) }
            }
        }
    }

    fn ship_row(&self, ship: &ShipView) -> Markup {
        let intention = self.intention(ship, 1).pop();
        let about = html! {
            small { (intention.unwrap_or_else(|| status(ship).capitalised())) }
            @for remark in ship.remarks() { small.remarks { (remark.capitalised()) } }
        };
        html! {
            li.out[ship.fate != Fate::Fighting] data-key=(ship.id.index()) data-ship=(ship.name) {
                (self.row(Fold::Ship, &[ship], &html! { (ship.name) }, &about))
            }
        }
    }

    fn group_row(&self, group: &Group) -> Markup {
        let (left, count) = (fighting(&group.ships), group.ships.len());
        let leader = group.ships.iter().find(|ship| ship.fate == Fate::Fighting);
        let intention = leader.and_then(|ship| self.intention(ship, 1).pop());
        let about = html! {
            small { (msg!("referee-group-fighting", left, count)) }
            @if let Some(intention) = intention { small { (intention) } }
        };
        html! {
            li.out[left == 0] data-key=(group.first.id.index()) data-group=(group.first.name) {
                (self.row(Fold::Group, &group.ships, &html! { (group.name()) " " span.count { "×" (count) } }, &about))
            }
        }
    }

    fn row(&self, fold: Fold, ships: &[&ShipView], name: &Markup, about: &Markup) -> Markup {
        let (left, whole) = strength(ships);
        html! {
            @if let Some(first) = ships.first() {
                button.(side_class(self.situation, first.id)) type="button" data-open=(fold) data-of=(first.name) {
                    (icon(self.situation, first.id))
                    span.grow { b { (name) } (about) }
                    span.strength { b { (left) } (meter(left, whole, first.side_number > 0)) }
                }
            }
        }
    }
}
