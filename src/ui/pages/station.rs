//! A player's station. On a phone it is one screen: the plot, the decision at hand, and tabs for the rest.

mod between;
mod idle;
mod rolls;
mod tabs;
mod views;

use maud::{Markup, html};

use self::between::KeptShips;
use super::battle::{only_in_first, some_of};
use super::icons::{Icon, meter};
use super::posts::Orders;
use super::{Context, Parts, plot};
use crate::engine::{LogLine, Picture};
use crate::table::{Depth, SeatView, ShipView, Situation};
use crate::text::{Joiner, Text, id, msg, person};

const REGIONS: [&str; 9] = [
    "bar", "picture", "status", "rolled", "now", "ships", "log", "settings", "tabs",
];
/// A phone that holds seats on more ships than this has the rest under Ship.
const MOST_SHIPS: usize = 2;

/// The seats that a phone holds, in the order of their ships.
struct Seats<'a>(Vec<(&'a ShipView, &'a SeatView)>);

impl<'a> Seats<'a> {
    fn of(situation: &'a Situation) -> Self {
        let aboard = |ship: &'a ShipView| {
            ship.crew
                .iter()
                .filter(|seat| seat.yours)
                .map(move |seat| (ship, seat))
        };
        Self(situation.ships.iter().flat_map(aboard).collect())
    }

    fn ships(&self) -> Vec<&'a ShipView> {
        let mut ships: Vec<&ShipView> = self.0.iter().map(|(ship, _)| *ship).collect();
        ships.dedup_by_key(|ship| ship.id);
        ships
    }
}

pub fn screen(context: &Context) -> Parts {
    let viewer = context.pass.viewer();
    let Ok(situation) = context.table().situation_to(Depth::Station, &viewer, None) else {
        return only_in_first(&REGIONS, between::waiting_room(context));
    };
    let seats = Seats::of(&situation);
    let kept = KeptShips::of(context);
    let lines = context.table().log(&viewer, 24);
    let orders = Orders::new(context, &situation);
    let idle = idle::pane(context, &situation, &seats, &orders, &lines);
    let parts = [
        bar(context, &situation, &seats, &orders),
        views::all(&situation, &seats, &orders, &lines),
        html! {
            @for ship in seats.ships().into_iter().take(MOST_SHIPS) { (status(&situation, ship, &kept)) }
            @if orders.asked.is_some() { (answer_to_hail(&lines)) }
        },
        rolls::all(context, &seats),
        orders.with_idle(Some(&idle)),
        tabs::ships(context, &situation, &seats, &kept),
        tabs::log(context, &lines),
        tabs::settings(context, &situation, &seats),
        tabs::buttons(),
    ];
    REGIONS.into_iter().zip(parts).collect()
}

fn bar(context: &Context, situation: &Situation, seats: &Seats, orders: &Orders) -> Markup {
    let names: Vec<Text> = seats
        .0
        .iter()
        .map(|(_, seat)| person(&seat.member.name))
        .collect();
    let round = msg!("common-round", round = situation.round.max(1));
    let step = match situation.outcome {
        Some(_) => msg!("page-battle-over"),
        None => situation.step.clone(),
    };
    // Someone without a name of their own is called by their duty already.
    let role = match seats.0.as_slice() {
        [(_, SeatView { member, .. })] if member.duties != [member.name.to_lowercase()] => {
            Some(member.role.clone().capitalised())
        }
        _ => None,
    };
    html! {
        header.seated.several[names.len() > 1] data-battle=[context.table().battle_number()]
            data-round=(situation.round.max(1)) {
            div {
                h1 {
                    b { @if names.is_empty() { (id!("page-title-station")) } @else { (some_of(&names)) } }
                    @if let Some(role) = role { " " span { (role) } }
                }
                small { (Text::list(Joiner::Dot, [round, step])) }
            }
            div role="status" {
                @if orders.asked.is_some() {
                    button.pill.go type="button" data-tab="now" { (id!("station-your-go")) }
                } @else if let [first, others @ ..] = situation.waiting_for.as_slice() {
                    span.pill {
                        (Icon::CLOCK) span.unseen { (id!("station-waiting")) } " " (first.clone().capitalised())
                        @if !others.is_empty() { " +" (others.len()) }
                    }
                }
            }
        }
    }
}

/// What is left of the ship, and the one other number that is worth a glance.
fn status(situation: &Situation, ship: &ShipView, kept: &KeptShips) -> Markup {
    let card = kept.get(ship).map(|kept| &kept.card).or(ship.card.as_ref());
    let gauges = card.map_or(&[][..], |card| &card.gauges);
    let aside = Some(ship.remarks()).filter(|remarks| !remarks.is_empty());
    let aside = aside
        .map(|remarks| Text::list(Joiner::Dot, remarks))
        .or_else(|| plot::countdown(situation, ship.id))
        .or_else(|| lowered_shield(situation, ship))
        .filter(|_| kept.get(ship).is_none());
    html! {
        p.own data-own=(ship.name) {
            span.name { (ship.name) }
            @if let Some(health) = gauges.first() {
                span { (health.label) } (meter(health.value, health.of, false)) b { (health.value) }
            }
            // The plot above it is the battle's last picture.
            @if kept.get(ship).is_some() { span { (id!("station-since-the-battle")) } }
            span.aside {
                @if let Some(aside) = aside {
                    (aside)
                } @else if let Some(gauge) = gauges.get(1) {
                    (gauge.label) " " b { (gauge.value) }
                }
            }
        }
    }
}

/// The plot's own words for a shield that keeps its points and stops nothing (S-V6-18).
fn lowered_shield(situation: &Situation, ship: &ShipView) -> Option<Text> {
    let Picture::Turns { standoff, .. } = &situation.picture else {
        return None;
    };
    let (_, remark) = standoff.remarks.iter().find(|(of, _)| *of == ship.id)?;
    (!standoff.shielded.contains(&ship.id) && !remark.is_empty()).then(|| remark.clone())
}

/// A hail ends no turn, so its answer comes while the post hides the log.
fn answer_to_hail(lines: &[(usize, LogLine)]) -> Markup {
    html! {
        @if let [.., (_, hail), (_, answer)] = lines {
            @if hail.event == LogLine::NERVE && answer.event == LogLine::NERVE {
                div.note #hailed role="status" { (answer.text) }
            }
        }
    }
}
