//! One ship, opened beside the plot.

use maud::{Markup, html};
use serde_json::json;
use strum::VariantNames;

use super::fleet::status;
use super::group::opener;
use super::orders::{back_button, has_struck};
use super::parts::Parts;
use super::{Fold, Page};
use crate::engine::{Fate, Morale, Picture};
use crate::table::{ShipView, Viewer};
use crate::text::{Joiner, Text, id, msg};
use crate::ui::pages::battle::{control_setting, dice_setting};
use crate::ui::pages::forms::{button, ruling, segments};
use crate::ui::pages::plot::side_class;
use crate::ui::pages::ships;

const MOST_INTENDED: usize = 3;

fn morale_setting(ship: &ShipView) -> Markup {
    let Some(now) = ship.morale.as_ref().filter(|_| !ship.by_people) else {
        return html! {};
    };
    let choice = |&morale: &&str| {
        (
            msg!("battle-morale", morale).capitalised(),
            morale == now.level && !now.overruled,
            ruling("morale", &json!({"ship": ship.name, "morale": morale})),
        )
    };
    segments(
        id!("battle-page-morale"),
        &Morale::VARIANTS.iter().map(choice).collect::<Vec<_>>(),
    )
}

fn settings(ship: &ShipView) -> Markup {
    let control = |tactic| json!({"do": "control", "ship": ship.name, "tactic": tactic});
    let dice = |real| json!({"do": "dice", "ship": ship.name, "real": real});
    let all_real = ship.crew.iter().all(|seat| seat.real_dice);
    let none_real = ship.crew.iter().all(|seat| !seat.real_dice);
    html! {
        (morale_setting(ship))
        (control_setting(ship.by_people, control))
        (dice_setting(none_real, all_real, dice))
    }
}

impl Page<'_> {
    pub(super) fn detail(&self, ship: &ShipView) -> Markup {
        let ship = &self.controls.ship_in_full(ship.id);
        let all = self.controls.parts(&ship.name);
        let parts = Parts::new(ship, &all, self.opened.part.as_deref());
        let side = side_class(self.situation, ship.id);
        let title = html! { i.mark.foe[ship.side_number > 0].(side) {} (ship.name) };
        let is_eye = self.opened.from.as_ref() == Some(&ship.name);
        let body = html! {
            div.detail.out[ship.fate != Fate::Fighting].(side) data-ship=(ship.name) data-key=(ship.id.index()) {
                p.muted { (ship.side) " · " (status(ship)) }
                (ships::remarks(ship))
                @if let Some(card) = &ship.card {
                    (parts.gauges(card))
                    (ships::troubles(card))
                    (parts.systems(&self.context.table().schematic(&Viewer::Referee, &ship.name).unwrap_or_default()))
                    (parts.weapons(card))
                    (ships::notes(card))
                }
                (parts.people())
                section {
                    h3.eyebrow { (id!("referee-how-run")) }
                    (settings(ship))
                }
                section {
                    @if let Some(card) = &ship.card { p.hint { (card.summary) } }
                    div.buttons {
                        @if let Some(group) = self.group_of(&ship.name) { (opener(group)) }
                        @if matches!(self.situation.picture, Picture::Lanes { .. }) && ship.fate == Fate::Fighting {
                            button type="button" aria-pressed=(is_eye) data-from=(if is_eye { "" } else { &ship.name }) { (id!("referee-plot-from")) }
                        }
                        (ships::sheet_link(self.context, ship.id.index()))
                    }
                }
            }
        };
        Fold::Ship.with_foot(
            title,
            &body,
            &parts.chosen().unwrap_or_else(|| self.plans(ship)),
        )
    }

    /// What the ship means to do, and the way to make it do something else.
    fn plans(&self, ship: &ShipView) -> Markup {
        let orders = |label| html! { button #overrule type="button" data-open="" data-of=(ship.name) { (label) } };
        let reveal = if ship.aboard.is_some() {
            id!("battle-launch-now")
        } else {
            id!("page-referee-reveal")
        };
        let intention = self.intention(ship, MOST_INTENDED);
        let limit = self
            .controls
            .breaking_point(ship.id)
            .map(|left| msg!("referee-breaks-off-at", left));
        let morale = ship.morale.as_ref().map(|morale| {
            msg!(
                "referee-nerve",
                morale = msg!("battle-morale", morale = morale.level)
            )
        });
        html! {
            @if ship.fate.is_unseen() {
                footer { (button("", reveal, &ruling("reveal", &json!({"ship": ship.name})))) }
            } @else if has_struck(ship) && self.context.table().is_open() {
                footer { (back_button(ship)) }
            } @else if ship.fate != Fate::Fighting || self.situation.outcome.is_some() {
            } @else if ship.by_people {
                footer { (orders(id!("referee-give-orders"))) }
            } @else {
                footer.intends {
                    h3.eyebrow { (id!("referee-intends")) }
                    div.row.spread {
                        ul { @if intention.is_empty() { li { (id!("referee-intends-nothing")) } } @for order in &intention { li { (order) } } }
                        (orders(id!("referee-overrule")))
                    }
                    p.muted { (Text::list(Joiner::Dot, morale.into_iter().chain(limit).chain([status(ship).capitalised()]))) }
                }
            }
        }
    }
}
