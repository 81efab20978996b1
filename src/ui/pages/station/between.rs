//! A station while there is no battle to play: the seats that wait for one, and the ship as it has been looked after.

use maud::{Markup, html};

use crate::engine::schematic::Schematic;
use crate::engine::{Card, Member};
use crate::table::ShipView;
use crate::text::{Joiner, Text, id, msg, person};
use crate::ui::pages::{Context, ships};

/// One of a player's ships as the campaign has it now.
pub struct KeptShip {
    /// As in the battle.
    name: String,
    pub card: Card,
    crew: Vec<Member>,
    pub schematic: Schematic,
}

pub struct KeptShips(Vec<KeptShip>);

impl KeptShips {
    pub fn of(context: &Context) -> Self {
        let ships = context.table().ships_since(&context.pass.viewer());
        let read = ships.into_iter().filter_map(|(name, kept)| {
            let ((card, crew), (_, schematic)) = (kept.sheet().ok()?, kept.drawings().ok()?);
            Some(KeptShip {
                name,
                card,
                crew,
                schematic,
            })
        });
        Self(read.collect())
    }

    pub fn get(&self, ship: &ShipView) -> Option<&KeptShip> {
        self.0.iter().find(|kept| kept.name == ship.name)
    }
}

impl KeptShip {
    pub fn panel(&self, most_people: usize, sheet_link: &Markup) -> Markup {
        html! {
            article.panel.ship.side-0 data-key={ "kept " (self.name) } data-ship=(self.name) {
                header { h3 { (self.name) } span.tag { (id!("station-since-the-battle")) } }
                (ships::gauges(&self.card))
                (ships::systems(&self.card))
                details.more {
                    summary { (id!("page-crew-and-more")) }
                    p.hint { (self.card.summary) }
                    (ships::roster(self.crew.iter().take(most_people)))
                    (sheet_link)
                }
            }
        }
    }
}

/// Those of a player's seats that are still on offer, which may be for a battle to come.
pub fn seats_held(context: &Context) -> Text {
    let offered = context.hosted.ships_to_join();
    let is_offered = |(name, who): &&(String, String)| {
        let ships = offered.iter().filter(|ship| ship.name == *name);
        ships
            .flat_map(ships::members)
            .any(|member| member.name == *who)
    };
    let seats: Vec<_> = context.pass.seats.iter().filter(is_offered).collect();
    let aboard = seats.chunk_by(|one, next| one.0 == next.0).map(|seats| {
        let people = Text::list(Joiner::And, seats.iter().map(|(_, who)| person(who)));
        msg!("common-person-aboard", person = people, ship = &seats[0].0)
    });
    Text::list(Joiner::And, aboard)
}

/// All that a station has before the campaign's first battle.
pub fn waiting_room(context: &Context) -> Markup {
    let held = seats_held(context);
    html! {
        section.panel #waiting-room {
            @if held.is_empty() {
                h1 { (id!("page-no-battle")) }
                p { (id!("station-seat-gone")) }
                a.button.primary.large href=(context.link("join")) { (id!("page-choose-seat")) }
            } @else {
                h1 { (held) }
                p { (id!("page-station-waits")) }
                a.button href=(context.link("join")) { (id!("page-station-change")) }
            }
        }
    }
}
