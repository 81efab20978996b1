//! A group of like ships, and what can be ordered of them all with one tap.

use maud::{Markup, Render, html};
use serde_json::{Value as Json, json};
use strum::{VariantArray, VariantNames};

use super::fleet::{fighting, strength};
use super::{Fold, Page};
use crate::engine::{Fate, Morale, Tactic};
use crate::table::{AUTO, Group, GroupOffers, GroupOrder, PASS, ShipView};
use crate::text::{id, msg};
use crate::ui::pages::battle::control_setting;
use crate::ui::pages::forms::{button, segments};
use crate::ui::pages::icons::meter;
use crate::ui::pages::plot::side_class;

/// The other targets are picked from a menu.
const MOST_TARGETS: usize = 6;
const MOST_OPTIONS: usize = 16;

fn command(group: &Group, order: GroupOrder, value: &str) -> Json {
    json!({"do": "group", "ship": group.first.name, "order": order, "value": value})
}

pub fn group_button(group: &Group, order: GroupOrder, value: &str, label: impl Render) -> Markup {
    button("", label, &command(group, order, value))
}

pub fn opener(group: &Group) -> Markup {
    html! {
        button type="button" data-open=(Fold::Group) data-of=(group.first.name) {
            (msg!("referee-group-open", group = group.name(), count = group.ships.len()))
        }
    }
}

/// Tactic, morale and breaking off. A choice is on where every ship that is left agrees.
fn conduct(group: &Group) -> Markup {
    let is_left = |ship: &&&ShipView| ship.fate == Fate::Fighting || ship.fate.is_unseen();
    let left = || group.ships.iter().filter(is_left);
    let tactics = <Tactic as VariantArray>::VARIANTS.iter().map(|&tactic| {
        let is_on = left().all(|ship| ship.tactic == Some(tactic));
        (
            tactic.label().capitalised(),
            is_on,
            command(group, GroupOrder::Tactic, tactic.name()),
        )
    });
    let morales = <Morale as VariantNames>::VARIANTS.iter().map(|&morale| {
        let is_on = left().all(|ship| {
            ship.morale
                .as_ref()
                .is_some_and(|now| now.level == morale && !now.overruled)
        });
        (
            msg!("battle-morale", morale).capitalised(),
            is_on,
            command(group, GroupOrder::Morale, morale),
        )
    });
    let control = |tactic| {
        command(
            group,
            if tactic {
                GroupOrder::ByTactic
            } else {
                GroupOrder::ByHand
            },
            "",
        )
    };
    html! {
        @if left().next().is_some() {
            section {
                h3.eyebrow { (id!("referee-group-conduct")) }
                div.buttons {
                    @if fighting(&group.ships) > 0 {
                        (group_button(group, GroupOrder::BreakOff, "", id!("referee-group-break-off")))
                        (group_button(group, GroupOrder::FightOn, "", id!("referee-group-fight-on")))
                    }
                    @if left().any(|ship| ship.fate.is_unseen()) {
                        (group_button(group, GroupOrder::Reveal, "", id!("referee-group-reveal")))
                    }
                }
                (segments(id!("referee-tactic"), &tactics.collect::<Vec<_>>()))
                (segments(id!("battle-page-morale"), &morales.collect::<Vec<_>>()))
                (control_setting(left().any(|ship| ship.by_people), control))
            }
        }
    }
}

impl Page<'_> {
    pub(super) fn group(&self, group: &Group) -> Markup {
        let (left, whole) = strength(&group.ships);
        let (first, count) = (group.first, group.ships.len());
        let side = side_class(self.situation, first.id);
        let title = html! { i.mark.foe[first.side_number > 0].(side) {} (group.name()) " " span.count { "×" (count) } };
        let body = html! {
            div.overall.(side) {
                p.muted { (first.side) " · " (msg!("referee-group-fighting", left = fighting(&group.ships), count)) }
                (meter(left, whole, first.side_number > 0))
            }
            (self.step_orders(group))
            (conduct(group))
            section {
                h3.eyebrow { (id!("referee-ships")) }
                div.members {
                    @for ship in &group.ships {
                        @let (left, whole) = strength(&[ship]);
                        button.out[ship.fate != Fate::Fighting].harm[left < whole] type="button" data-open=(Fold::Ship) data-of=(ship.name) {
                            (ship.name) small { @if ship.fate == Fate::Fighting { (left) } @else { (ship.whereabouts()) } }
                        }
                    }
                }
            }
        };
        Fold::Group.around(title, &body)
    }

    /// The orders of this Step. A second tap must not reach into the next one, so each says what was on the screen.
    fn step_orders(&self, group: &Group) -> Markup {
        let situation = self.situation;
        let ships: Vec<_> = group.ships.iter().map(|ship| ship.id).collect();
        let GroupOffers { options, targets } = self.controls.group_offers(&ships);
        if (options.is_empty() && targets.is_empty())
            || situation.outcome.is_some()
            || situation.waits_for_deck()
        {
            return html! {};
        }
        let order = |order, value: &str| {
            let mut command = command(group, order, value);
            command["shown"] = json!({"step": situation.step_id});
            command
        };
        let (near, far) = targets.split_at(targets.len().min(MOST_TARGETS));
        html! {
            @if !near.is_empty() {
                section.attack {
                    h3.eyebrow { (id!("referee-group-attack")) }
                    div.buttons.targets { @for target in near { (button("", target, &order(GroupOrder::Attack, target))) } }
                    @if !far.is_empty() {
                        select name="value" data-resets data-send=(order(GroupOrder::Attack, "")) aria-label=(id!("referee-group-other-target")) {
                            option value="" { (id!("referee-group-other-target")) }
                            @for target in far { option { (target) } }
                        }
                    }
                }
            }
            section.alike {
                h3.eyebrow { (id!("referee-group-same")) }
                div.buttons {
                    @for (key, text) in options.iter().take(MOST_OPTIONS) { (button("", text, &order(GroupOrder::Option, key))) }
                    (button("", id!("referee-group-pass"), &order(GroupOrder::Option, PASS)))
                    @if group.ships.iter().any(|ship| ship.by_people) {
                        (button("", id!("page-post-auto"), &order(GroupOrder::Option, AUTO)))
                    }
                }
            }
        }
    }
}
