//! The plot: a battle as one picture, for any game, size and point of view.

mod bands;
mod callouts;
mod cues;
mod fold;
mod geometry;
mod hexes;
mod label;
mod links;
mod marker;
mod ranks;
mod rings;
mod scene;
mod size;
mod steering;
mod symbols;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use maud::{Markup, Render, html};

pub use self::callouts::{Callout, Pin};
use self::geometry::{Board, Point};
use self::marker::Marker;
pub use self::size::Size;
pub use self::symbols::{
    colour, hull_bar, icon, icon_of, salvo_icon, side_class, silhouette, silhouettes, symbols,
};
use crate::engine::{Cue, Fate, LogLine, Picture, ShipId};
use crate::table::replay::{Frame, Plotted};
use crate::table::{PostView, Situation};
use crate::text::{Text, msg};

/// It fills the box that it is put in: what lies behind the ships reaches the edges, whatever their proportions.
pub struct Plot<'a> {
    size: Size,
    round: u16,
    ships: Cow<'a, [Plotted]>,
    picture: &'a Picture,
    seen_from: Option<ShipId>,
    selected: Option<ShipId>,
    /// Each with the number of its line, oldest first.
    cues: Vec<(usize, Cue)>,
    /// Whether the latest cue is of an earlier round.
    is_stale: bool,
    is_replay: bool,
    within_reach: Option<Vec<ShipId>>,
    callouts: Vec<Callout>,
    steering: Option<&'a PostView>,
}

/// The ships in their places, with what is drawn under and over them.
struct Stage<'a> {
    markers: Vec<Marker<'a>>,
    board: Board,
    under: Markup,
    over: Markup,
    /// Where a callout can be pinned, besides the ships.
    pins: Vec<(Pin, Point)>,
}

impl<'a> Stage<'a> {
    fn new(markers: Vec<Marker<'a>>, board: Board, under: Markup) -> Self {
        Self {
            markers,
            board,
            under,
            over: html! {},
            pins: Vec::new(),
        }
    }

    fn marker(&self, ship: ShipId) -> Option<&Marker<'a>> {
        self.markers.iter().find(|marker| marker.has(ship))
    }
}

impl<'a> Plot<'a> {
    fn of(size: Size, round: u16, ships: Cow<'a, [Plotted]>, picture: &'a Picture) -> Self {
        Self {
            size,
            round,
            ships,
            picture,
            seen_from: None,
            selected: None,
            cues: Vec::new(),
            is_stale: false,
            is_replay: false,
            within_reach: None,
            callouts: Vec::new(),
            steering: None,
        }
    }

    pub fn new(situation: &'a Situation, size: Size) -> Self {
        let pictured = situation
            .ships
            .iter()
            .filter(|ship| ship.fate.is_pictured());
        Self::of(
            size,
            situation.round,
            pictured.map(Plotted::from).collect(),
            &situation.picture,
        )
    }

    /// It needs no script: the round's cues play each time that it comes into view.
    pub fn replayed(frame: &'a Frame, size: Size) -> Self {
        Self {
            seen_from: frame.lead,
            cues: cues::latest(size, frame.cues.iter().copied().enumerate()),
            is_replay: true,
            ..Self::of(
                size,
                frame.round,
                Cow::Borrowed(&frame.ships),
                &frame.picture,
            )
        }
    }

    pub fn seen_from(self, ship: ShipId) -> Self {
        Self {
            seen_from: Some(ship),
            ..self
        }
    }

    /// The cues of these lines play once, and the latest stays as a still until a round has passed without one.
    pub fn playing(self, lines: &[(usize, LogLine)]) -> Self {
        let recent = lines
            .iter()
            .filter(|(_, line)| line.cue.is_some() && line.round >= self.round.saturating_sub(1));
        Self {
            is_stale: recent
                .clone()
                .next_back()
                .is_some_and(|(_, line)| line.round < self.round),
            cues: cues::latest(
                self.size,
                recent.filter_map(|(number, line)| Some((*number, line.cue?))),
            ),
            ..self
        }
    }

    /// It is ringed, and never folded into a group.
    pub fn selected(self, selected: Option<ShipId>) -> Self {
        Self { selected, ..self }
    }

    /// The bands beyond the farthest of these ships are marked as out of reach.
    pub fn within_reach(self, ships: Vec<ShipId>) -> Self {
        Self {
            within_reach: Some(ships),
            ..self
        }
    }

    /// The first has the best place, and one that finds no room is left out.
    pub fn callouts(self, callouts: Vec<Callout>) -> Self {
        Self { callouts, ..self }
    }

    /// A hex map closes in on the hexes that the post can fly to, and makes each a button.
    pub fn steering(self, post: &'a PostView) -> Self {
        Self {
            steering: Some(post),
            ..self
        }
    }

    fn ship(&self, id: ShipId) -> Option<&Plotted> {
        self.ships.iter().find(|ship| ship.id == id)
    }

    /// The ship whose point of view it is.
    fn own(&self) -> Option<&Plotted> {
        let likeliest = || {
            let rank =
                |ship: &&Plotted| (!ship.players, ship.side_number, ship.fate != Fate::Fighting);
            self.ships.iter().min_by_key(rank)
        };
        self.seen_from
            .and_then(|ship| self.ship(ship))
            .or_else(likeliest)
    }

    fn stage<'p>(&'p self, own: &'p Plotted) -> Stage<'p> {
        match self.picture {
            Picture::Lanes { bands, .. } => bands::stage(self, own, bands),
            Picture::Hexes(tokens) => self
                .steering
                .and_then(|post| steering::stage(self, tokens, post))
                .unwrap_or_else(|| hexes::stage(self, own, tokens)),
            Picture::Turns {
                turns,
                rounds,
                standoff,
            } => scene::stage(self, own, turns, *rounds, standoff),
        }
    }

    fn takes_taps(&self) -> bool {
        self.size.takes_taps() && self.steering.is_none() && !self.is_replay
    }
}

impl Render for Plot<'_> {
    fn render(&self) -> Markup {
        let Some(own) = self.own() else {
            return html! {};
        };
        let stage = self.stage(own);
        // On a pilot's map, a ship beyond the edge is not where a shot would have to go.
        let cues = html! { @if self.steering.is_none() { (cues::draw(self, &stage)) } };
        let room = self.size.room();
        html! {
            svg.plot.replayed[self.is_replay].steering[self.steering.is_some()].roomy[!self.size.is_phone()] width="100%" height="100%"
                viewBox={ "0 0 " (room.right) " " (room.bottom) } role="group"
                aria-label=(msg!("plot-seen-from", ship = &own.name)) {
                (stage.under)
                g.cues.stale[self.is_stale] aria-hidden="true" { (cues) }
                @if self.takes_taps() { path.aim data-from=(own.name) {} }
                g { @for marker in &stage.markers { (marker.draw(self, own)) } }
                g.over { (stage.over) }
            }
        }
    }
}

/// `Jump in 3 rounds`, for a ship that can jump and has a way to go before that is safe.
pub fn countdown(situation: &Situation, ship: ShipId) -> Option<Text> {
    let is_fighting = situation.ship(ship)?.fate == Fate::Fighting && situation.outcome.is_none();
    bands::countdown(situation.picture.bands()?, ship, situation.round).filter(|_| is_fighting)
}
