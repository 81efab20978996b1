//! The pilot's slider.

use maud::{Markup, html};

use super::{Panel, dials};
use crate::engine::instrument::{Course, Helm};
use crate::table::instruments::InstrumentView;
use crate::text::{id, msg};

fn place_of(view: &InstrumentView, course: &Course) -> Option<usize> {
    let mut choices = view.choices.iter();
    choices.position(|choice| choice.option.key == course.option && choice.is_legal())
}

pub fn featured(view: &InstrumentView, helm: &Helm) -> Vec<usize> {
    helm.courses
        .iter()
        .filter_map(|course| place_of(view, course))
        .collect()
}

/// The place of the course that spends no Thrust.
pub fn still(view: &InstrumentView, helm: &Helm) -> Option<usize> {
    place_of(
        view,
        helm.courses.iter().find(|course| course.movement == 0)?,
    )
}

pub fn draw(panel: &Panel, helm: &Helm) -> Markup {
    let view = &panel.view;
    let courses = || {
        helm.courses
            .iter()
            .filter_map(|course| Some((course, place_of(view, course)?)))
    };
    let chosen = courses().find(|(_, place)| *place == view.chosen);
    let movement = chosen.map_or(0, |(course, _)| course.movement);
    let ways = [
        (-1, id!("station-traveller-away")),
        (1, id!("station-traveller-towards")),
    ];
    let way = if movement > 0 { 1 } else { -1 };
    html! {
        header {
            (panel.heading(&msg!("station-traveller-split", thrust = helm.thrust)))
            div.toggle role="group" aria-label=(id!("station-traveller-way")) {
                @for (each, label) in ways {
                    button type="button" data-way=(each) aria-pressed=(each == way) { (label) }
                }
            }
        }
        div.split {
            p.friend {
                b data-moving { (movement.abs()) }
                span data-when="-1" { (id!("station-traveller-to-pull-away")) }
                span data-when="1" { (id!("station-traveller-to-close")) }
            }
            p { span { (id!("station-traveller-to-dodge")) small { (helm.dodge) } } b data-kept { (helm.thrust - movement.abs()) } }
        }
        div.slider {
            svg.moving viewBox="0 0 48 24" aria-hidden="true" { path d="M46 12H2m7-7-7 7 7 7" {} }
            svg.dodging viewBox="0 0 48 24" aria-hidden="true" { path d="M47 18c-12 0-10-14-21-14S18 16 2 16m6-6-6 6 6 6" {} }
            input type="range" min="0" max=(helm.thrust) value=(movement.abs()) aria-label=(id!("station-traveller-slider"));
        }
        div.courses aria-live="polite" {
            @for (course, place) in courses() {
                @let choice = &view.choices[place];
                ul.forecast hidden[place != view.chosen] data-option=(course.option) data-movement=(course.movement)
                    data-dials=(choice.option.dials.join(" ")) data-button=(choice.button()) {
                    @for line in &course.forecasts {
                        li { span { (line.ships) } small { (line.supposing) } @if line.is_this_round { b { (line.text) } } @else { span { (line.text) } } }
                    }
                }
            }
        }
        (dials::all(panel.post, &view.dials, &helm.dial_costs))
    }
}
