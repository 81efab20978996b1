//! Orders as rows to choose among, each with its odds.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::Panel;
use crate::engine::instrument::{Instrument, Prominence, Subject};
use crate::table::instruments::{ChoiceView, InstrumentView};
use crate::table::{FigureView, OptionView, PostView, Situation, is_surrender};
use crate::text::{Joiner, MessageId, Text, id};
use crate::ui::pages::plot;

/// The places of the chosen order and the best few others: first one for each subject, and salvos before ships.
pub fn featured(view: &InstrumentView, most: usize) -> Vec<usize> {
    let choices = &view.choices;
    let is_twin = |choice: &ChoiceView| {
        choices
            .get(view.chosen)
            .is_some_and(|chosen| chosen.option.key == choice.option.key)
    };
    let is_candidate = |&place: &usize| {
        let choice = &choices[place];
        let is_offered = choice.listing.prominence != Prominence::Seldom && !is_twin(choice);
        choice.option.hex.is_none() && (place == view.chosen || (choice.is_legal() && is_offered))
    };
    let mut places: Vec<usize> = (0..choices.len()).filter(is_candidate).collect();
    places.sort_by_key(|&place| {
        let listing = &choices[place].listing;
        let is_salvo = matches!(listing.subject, Some(Subject::Salvo(_)));
        (place != view.chosen, listing.prominence, !is_salvo)
    });
    let mut subjects = Vec::new();
    let (mut firsts, mut repeats) = (Vec::new(), Vec::new());
    for place in places {
        match &choices[place].listing.subject {
            Some(subject) if subjects.contains(&subject) => repeats.push(place),
            subject => {
                subjects.extend(subject);
                firsts.push(place);
            }
        }
    }
    // The sensors have one action for each subject, and no other row while there are subjects.
    if matches!(view.instrument, Instrument::Sensors) && !subjects.is_empty() {
        repeats.clear();
        firsts.retain(|&place| {
            let listing = &choices[place].listing;
            place == view.chosen
                || listing.subject.is_some()
                || listing.prominence == Prominence::Usual
        });
    }
    let mut places: Vec<usize> = firsts.into_iter().chain(repeats).take(most).collect();
    // One that is ready-made stands where its plain option would.
    places.sort_by_key(|&place| {
        choices
            .iter()
            .position(|listed| listed.option.key == choices[place].option.key)
    });
    places
}

pub fn command(post: &PostView, choice: &ChoiceView) -> Json {
    let mut command = json!({"do": "order", "post": post.id, "option": choice.option.key});
    if !choice.with.is_empty() {
        command["with"] = json!(choice.with);
    }
    if !choice.is_legal() {
        command["overrule"] = true.into();
    }
    command
}

pub fn confirmation(option: &OptionView) -> Option<MessageId> {
    is_surrender(&option.key).then_some(id!("page-post-surrender"))
}

pub fn figure(figure: &FigureView) -> Markup {
    html! { span.figure title=(figure.exact) { b { (figure.rounded) } small { (figure.label) } } }
}

/// Its figures but for the one that leads.
fn other_figures(choice: &ChoiceView) -> Text {
    let leading = choice.leading_figure().map(|figure| figure.key);
    let others = choice
        .option
        .odds
        .iter()
        .filter(|figure| Some(figure.key) != leading);
    Text::list(Joiner::Dot, others.map(FigureView::text))
}

pub fn words(choice: &ChoiceView, name: &Text) -> Markup {
    let details = [choice.option.note.clone(), other_figures(choice)];
    html! {
        span.grow { b { (name) } @for line in details.iter().filter(|line| !line.is_empty()) { small { (line) } } }
        @if let Some(leading) = choice.leading_figure() { (figure(leading)) }
    }
}

pub fn face(situation: &Situation, choice: &ChoiceView, name: &Text) -> Markup {
    html! {
        @match &choice.listing.subject {
            Some(Subject::Ship(ship) | Subject::Lock(ship)) => (plot::icon(situation, *ship)),
            Some(Subject::Salvo(_)) => (plot::salvo_icon()),
            Some(Subject::System(_)) | None => {}
        }
        (words(choice, name))
    }
}

/// The name of the ship that a choice is aimed at, by which a tap on the plot finds it.
pub fn aim(situation: &Situation, choice: &ChoiceView) -> Option<String> {
    match &choice.listing.subject {
        Some(Subject::Ship(ship) | Subject::Lock(ship)) => Some(situation.name(*ship)),
        Some(Subject::Salvo(_) | Subject::System(_)) | None => None,
    }
}

pub fn system(choice: &ChoiceView) -> Option<&str> {
    match &choice.listing.subject {
        Some(Subject::System(key)) => Some(key),
        Some(Subject::Ship(_) | Subject::Lock(_) | Subject::Salvo(_)) | None => None,
    }
}

/// A button that hands its order to the main button.
pub fn chooser(panel: &Panel, choice: &ChoiceView, is_chosen: bool, face: &Markup) -> Markup {
    let option = &choice.option;
    let is_elsewhere = system(choice) != panel.chosen().and_then(system);
    html! {
        button.choice type="button" aria-pressed=(is_chosen) hidden[is_elsewhere] data-option=(option.key)
            data-with=[(!choice.with.is_empty()).then(|| json!(choice.with))]
            data-dials=(option.dials.join(" ")) data-button=(choice.button())
            data-confirm=[confirmation(option)] data-aim=[aim(panel.situation, choice)]
            data-of=[system(choice)] { (face) }
    }
}

pub fn rows(panel: &Panel) -> Markup {
    // A ship's name alone would not tell two ways of attacking it apart.
    let name = |choice: &ChoiceView| {
        let alike = panel
            .featured()
            .filter(|(other, _)| other.name() == choice.name());
        if matches!(panel.view.instrument, Instrument::Sensors) {
            choice.button().clone()
        } else if alike.count() > 1 {
            choice.option.text.clone()
        } else {
            choice.name().clone()
        }
    };
    html! {
        div.choices {
            @for (choice, is_chosen) in panel.featured() {
                (chooser(panel, choice, is_chosen, &face(panel.situation, choice, &name(choice))))
            }
        }
    }
}

impl Panel<'_> {
    /// A choice as a button on the plot.
    pub fn callout(&self, choice: &ChoiceView, is_chosen: bool) -> Markup {
        html! {
            button.callout type="button" aria-pressed=(is_chosen) data-pick=(choice.option.key) {
                span { b { (choice.name()) } small { (choice.option.note) } }
                @if let Some(figure) = choice.leading_figure() { b { (figure.rounded) } }
            }
        }
    }
}
