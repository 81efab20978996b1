//! The drawings that plots and icons share, and a ship by itself.

use maud::{Markup, PreEscaped, html};

use crate::engine::{Outline, ShipId};
use crate::table::replay::Plotted;
use crate::table::{Condition, ShipView, Situation};
use crate::ui::pages::icons::meter;

/// A page that has a ship's icon holds these once.
pub fn silhouettes() -> Markup {
    PreEscaped(include_str!("silhouettes.svg").into())
}

/// A page that has a plot holds these in the place of [`silhouettes`].
pub fn symbols() -> Markup {
    html! { (silhouettes()) (PreEscaped(include_str!("symbols.svg"))) }
}

pub fn colour(side_number: usize) -> String {
    // Only the players' side has the first colour, however many others there are.
    format!(
        "side-{}",
        side_number.checked_sub(1).map_or(0, |other| other % 3 + 1)
    )
}

pub fn side_class(situation: &Situation, ship: ShipId) -> String {
    colour(situation.ship(ship).map_or(0, |ship| ship.side_number))
}

/// Friends are rounded and foes pointed, so that colour is not all that tells them apart.
pub(super) fn style(side_number: usize) -> &'static str {
    if side_number == 0 { "round" } else { "sharp" }
}

pub(super) fn symbol(outline: Outline, side_number: usize) -> String {
    format!("#plot-{}-{}", style(side_number), <&str>::from(outline))
}

/// About 110 long and 80 wide, around the origin, with its nose to the right.
pub fn silhouette(outline: Outline, side_number: usize) -> Markup {
    html! { use.(colour(side_number)) href=(symbol(outline, side_number)) fill="var(--side)" {} }
}

pub fn icon_of(outline: Outline, side_number: usize) -> Markup {
    let is_foe = side_number > 0;
    html! {
        svg.ship-icon width="48" height="32" viewBox="-63 -42 126 84" aria-hidden="true" {
            g transform=[is_foe.then_some("scale(-1 1)")] { (silhouette(outline, side_number)) }
        }
    }
}

pub fn icon(situation: &Situation, ship: ShipId) -> Markup {
    html! { @if let Some(ship) = situation.ship(ship) { (icon_of(ship.outline, ship.side_number)) } }
}

pub fn salvo_icon() -> Markup {
    html! {
        svg.ship-icon width="48" height="32" viewBox="-18 -12 36 24" aria-hidden="true" {
            use href="#plot-missile" fill="var(--foe)" transform="scale(-1 1)" {}
        }
    }
}

/// What is left of a ship, in per cent. Of a concealed one it says no more than its condition does.
pub(super) fn share_left(ship: &Plotted) -> i32 {
    match (&ship.health, ship.condition) {
        (Some(health), _) if health.value <= 0 => 0,
        (Some(health), _) => {
            (i64::from(health.value) * 100 / i64::from(health.of.max(1))).clamp(2, 100) as i32
        }
        (None, Condition::Unharmed) => 100,
        (None, Condition::Scratched) => 90,
        (None, Condition::Damaged) => 70,
        (None, Condition::BadlyDamaged) => 40,
        (None, Condition::NearlyWrecked) => 10,
        (None, Condition::Wrecked) => 0,
    }
}

pub fn hull_bar(ship: &ShipView) -> Markup {
    meter(share_left(&ship.into()), 100, ship.side_number > 0)
}
