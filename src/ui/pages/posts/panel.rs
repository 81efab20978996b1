//! One post: its heading, its instrument, and the button that gives the order.

use maud::{Markup, html};

use super::choices::{self, command, confirmation, face};
use super::{crew, dials, engineering, helm, holder_of, more, spends};
use crate::engine::instrument::{Instrument, Prominence, Subject};
use crate::engine::{Gauge, ShipId};
use crate::table::instruments::{ChoiceView, InstrumentView};
use crate::table::{PASS, PostView, Situation};
use crate::text::{Text, id, msg};
use crate::ui::pages::Context;
use crate::ui::pages::forms::checkbox;
use crate::ui::pages::icons::Icon;
use crate::ui::pages::plot::{Plot, Size};

/// A larger magazine is a bar.
const MOST_PIPS: i32 = 24;
/// A launcher with more types than this has the rest on the ship's card.
const MOST_MAGAZINES: usize = 2;

pub struct Panel<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) situation: &'a Situation,
    pub post: &'a PostView,
    pub view: InstrumentView,
    /// The places of the choices that are on the instrument. The rest are under More.
    pub(super) featured: Vec<usize>,
    /// The place of doing nothing, where that has a button beside the main one.
    declining: Option<usize>,
}

/// Turning the suggested order down takes one tap, unless there are odds to weigh or the instrument has its own way.
fn declining(post: &PostView, view: &InstrumentView, featured: &[usize]) -> Option<usize> {
    let has_own_way = matches!(
        view.instrument,
        Instrument::Helm(_) | Instrument::Map | Instrument::Hand
    ) || (post.reaction && featured.len() <= 2);
    let is_plain_pass = |choice: &ChoiceView| {
        choice.option.key == PASS && choice.is_legal() && choice.option.odds.is_empty()
    };
    let place = view.choices.iter().position(is_plain_pass)?;
    (!has_own_way && place != view.chosen).then_some(place)
}

impl<'a> Panel<'a> {
    pub(super) fn new(
        context: &'a Context<'a>,
        situation: &'a Situation,
        post: &'a PostView,
        mut view: InstrumentView,
    ) -> Self {
        let mut featured = match &view.instrument {
            Instrument::Helm(helm) => helm::featured(&view, helm),
            Instrument::Engineering(_) => engineering::featured(&view),
            Instrument::Hand => spends::featured(&view),
            Instrument::Command(_) | Instrument::Boarding(_) => choices::featured(&view, 2),
            Instrument::Map | Instrument::Guns { .. } => choices::featured(&view, 3),
            Instrument::List | Instrument::Sensors => choices::featured(&view, 4),
        };
        // On the slider, doing nothing is the course that spends no Thrust.
        if let Instrument::Helm(helm) = &view.instrument
            && !featured.contains(&view.chosen)
        {
            view.chosen = helm::still(&view, helm).unwrap_or(view.chosen);
        }
        let declining = declining(post, &view, &featured);
        featured.retain(|&place| Some(place) != declining);
        Self {
            declining,
            context,
            situation,
            post,
            view,
            featured,
        }
    }

    pub fn id(&self) -> String {
        format!("post-{}", self.post.id)
    }

    pub fn ship(&self) -> Option<ShipId> {
        let mut ships = self.situation.ships.iter();
        ships
            .find(|ship| ship.name == self.post.ship)
            .map(|ship| ship.id)
    }

    pub(super) fn is_early(&self) -> bool {
        matches!(
            self.view.instrument,
            Instrument::Guns { is_early: true, .. }
        )
    }

    pub(super) fn chosen(&self) -> Option<&ChoiceView> {
        self.view.choices.get(self.view.chosen)
    }

    /// Each with whether it is the chosen one.
    pub fn featured(&self) -> impl Iterator<Item = (&ChoiceView, bool)> + Clone {
        let at = |&place: &usize| Some((self.view.choices.get(place)?, place == self.view.chosen));
        self.featured.iter().filter_map(at)
    }

    /// A reaction with two answers has a button for each.
    fn is_either_or(&self) -> bool {
        self.post.reaction && self.featured.len() <= 2 && self.declining.is_none()
    }

    /// The order that has a button of its own beside the main one.
    pub(super) fn second(&self) -> Option<&ChoiceView> {
        if self.is_either_or() {
            self.featured()
                .find(|(_, is_chosen)| !is_chosen)
                .map(|(choice, _)| choice)
        } else if matches!(self.view.instrument, Instrument::Hand) {
            let mut choices = self.view.choices.iter();
            choices.find(|choice| choice.option.price.is_none())
        } else {
            self.view.choices.get(self.declining?)
        }
    }

    /// Whether last round's order in a scene was the pass that has its own button here.
    pub(super) fn ends_turn_as_before(&self) -> bool {
        matches!(self.view.instrument, Instrument::Hand)
            && self.second().map(|pass| &pass.option.text) == self.post.last.as_ref()
    }

    pub(super) fn shows_dials(&self) -> bool {
        matches!(
            self.view.instrument,
            Instrument::Helm(_) | Instrument::Map | Instrument::Hand
        )
    }

    pub(super) fn heading(&self, title: &Text) -> Markup {
        let who = holder_of(self.situation, self.post);
        html! {
            hgroup {
                h2 { (title) }
                @if let Some(ordered) = &self.post.ordered {
                    p.ordered { (Icon::CHECK) (ordered) }
                } @else {
                    p.who {
                        @if self.post.reaction { (msg!("page-post-react", who)) }
                        @else if self.post.required { (who) }
                        @else { (msg!("page-post-optional", who)) }
                    }
                }
            }
        }
    }

    /// It needs all the room, so its notes are under More.
    pub(super) fn is_map(&self) -> bool {
        matches!(self.view.instrument, Instrument::Map)
    }

    /// Why gunners or marines have nobody to attack, if they have not.
    fn hindrance(&self) -> Option<(&Text, &Text)> {
        let is_attack = matches!(
            self.view.instrument,
            Instrument::Guns {
                is_early: false,
                ..
            } | Instrument::Boarding(_)
        );
        let mut aimed = self
            .view
            .choices
            .iter()
            .filter(|choice| matches!(choice.listing.subject, Some(Subject::Ship(_))));
        let option = &aimed.clone().next()?.option;
        let is_open = aimed
            .any(|choice| choice.is_legal() && choice.listing.prominence != Prominence::Seldom);
        (is_attack && !is_open)
            .then(|| (&option.text, option.barred.as_ref().unwrap_or(&option.note)))
    }

    fn notes(&self) -> Markup {
        html! {
            @if !self.is_map() { @for note in &self.view.notes { p.note { (note) } } }
            @if let Some((order, why)) = self.hindrance() { p.note { (order) ": " (why) } }
            @if self.post.recurs { (checkbox(id!("page-post-once"), "once")) }
            @if self.post.can_be_kept { (checkbox(id!("station-keep"), "keep")) }
        }
    }

    fn rows(&self) -> Markup {
        html! {
            @if self.is_either_or() {
                @if self.featured().any(|(choice, _)| !choice.option.odds.is_empty() || !choice.option.note.is_empty()) {
                    ul.choices.compared {
                        @for (choice, _) in self.featured() {
                            li.choice { (face(self.situation, choice, &choice.option.text)) }
                        }
                    }
                }
            } @else {
                (choices::rows(self))
            }
        }
    }

    fn instrument(&self) -> Markup {
        let title = self.heading(&self.post.title);
        match &self.view.instrument {
            Instrument::List => html! { (title) (self.rows()) },
            Instrument::Helm(helm) => helm::draw(self, helm),
            Instrument::Map => html! {
                header { (title) small { (id!("station-map-legend")) } }
                div.in-reach {
                    @let plot = Plot::new(self.situation, Size::Map).steering(self.post);
                    @if let Some(ship) = self.ship() { (plot.seen_from(ship)) } @else { (plot) }
                }
                (self.rows())
                (dials::all(self.post, &self.view.dials, &[]))
            },
            Instrument::Guns { ammunition, .. } => html! {
                (title)
                @for gauge in ammunition.iter().take(MOST_MAGAZINES) { (magazine(gauge)) }
                (self.rows())
            },
            Instrument::Engineering(schematic) => engineering::draw(self, schematic),
            Instrument::Sensors => {
                html! { (self.heading(&msg!("station-traveller-sensors"))) (self.rows()) }
            }
            Instrument::Command(order) => html! {
                (self.heading(&msg!("station-command"))) (crew::command(self, order)) (self.rows())
            },
            Instrument::Boarding(parties) => html! {
                (self.heading(&msg!("station-boarding"))) (crew::boarding(self, parties)) (self.rows())
            },
            Instrument::Hand => spends::draw(self),
        }
    }

    /// Whether real dice can be asked for with this one order.
    fn offers_real_dice(&self) -> bool {
        let aboard = self.ship().and_then(|ship| self.situation.ship(ship));
        let always_rolls = aboard
            .into_iter()
            .flat_map(|ship| &ship.crew)
            .any(|seat| Some(&seat.member.name) == self.post.person.as_ref() && seat.real_dice);
        let has_odds = self
            .post
            .options
            .iter()
            .any(|option| !option.odds.is_empty());
        let rolls = match self.view.instrument {
            Instrument::Guns { .. } => true,
            Instrument::Hand | Instrument::Helm(_) => false,
            Instrument::List
            | Instrument::Map
            | Instrument::Engineering(_)
            | Instrument::Sensors
            | Instrument::Command(_)
            | Instrument::Boarding(_) => has_odds,
        };
        rolls && !always_rolls
    }

    fn button(&self, class: &str, choice: &ChoiceView, is_fixed: bool) -> Markup {
        let option = &choice.option;
        html! {
            button class=(class) type="button" data-send=(command(self.post, choice))
                data-option=[is_fixed.then_some(&option.key)] data-dials=(option.dials.join(" "))
                data-confirm=[confirmation(option)] { (choice.button()) }
        }
    }

    fn footer(&self) -> Markup {
        let main = if self.is_early() {
            "large give"
        } else {
            "large give primary"
        };
        let second = self.second();
        // No stays left of yes whichever is suggested, since a thumb learns the place. A surrender is never under it.
        let is_no_suggested = self.is_either_or()
            && self
                .chosen()
                .is_some_and(|chosen| chosen.option.key == PASS)
            && second.is_some_and(|second| confirmation(&second.option).is_none());
        let mut buttons = [
            second.map(|second| self.button("large", second, true)),
            self.chosen()
                .map(|chosen| self.button(main, chosen, self.is_either_or())),
        ];
        if is_no_suggested {
            buttons.reverse();
        }
        html! {
            footer.either-or[self.is_either_or()] {
                @if self.offers_real_dice() {
                    label.real { input type="checkbox" name="real_dice"; (Icon::DIE) (id!("page-dice-real")) }
                }
                @for button in buttons.iter().flatten() { (button) }
            }
        }
    }

    pub(super) fn markup(&self, is_shown: bool) -> Markup {
        let post = self.post;
        let kind: &str = (&self.view.instrument).into();
        html! {
            section.pane.urgent[post.reaction].optional[!post.required].settled[post.ordered.is_some()]
                id=(self.id()) hidden[!is_shown] data-instrument=(kind) data-form data-post=(post.key)
                data-chosen=[self.chosen().filter(|choice| choice.option.hex.is_some()).map(|choice| &choice.option.key)]
                data-who=(post.person.as_ref().unwrap_or(&post.ship)) {
                div.instrument {
                    (self.instrument())
                    div.notes { (self.notes()) }
                }
                (more::flyout(self))
                (self.footer())
            }
        }
    }
}

fn magazine(
    Gauge {
        label, value, of, ..
    }: &Gauge,
) -> Markup {
    html! {
        p.magazine {
            span { (label) }
            @if *of <= MOST_PIPS {
                span.rounds aria-hidden="true" { @for place in 0..*of { @if place < *value { i {} } @else { i.spent {} } } }
            } @else {
                progress max=(of) value=(value) aria-hidden="true" {}
            }
            b { (value) }
        }
    }
}
