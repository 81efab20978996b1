//! Uploading, and the question that an upload or an edit asks before it is applied.

mod pasted;

use maud::{Markup, html};
use serde_json::json;

use super::Context;
use crate::text::{MessageId, id, msg};

pub fn upload_button(label: MessageId) -> Markup {
    html! { label.button.upload { (label) input type="file" multiple data-upload; } }
}

/// The script shows it over the page.
pub fn dialog(context: &Context) -> Markup {
    let Some(question) = context.hosted.preparation().question() else {
        return html! {};
    };
    let answer = |choice: Option<usize>| json!({"do": "answer", "question": question.number, "choice": choice});
    let is_pasted = !question.lines.is_empty();
    html! {
        dialog.question.pasted[is_pasted] id={ "question-" (question.number) } aria-labelledby="question-heading" {
            h2 #question-heading { (question.heading) }
            div.reading tabindex="0" autofocus {
                section {
                    @if is_pasted { h3 { (id!("paste-understood")) } }
                    @for text in &question.about { p { (text) } }
                    @if !question.notes.is_empty() {
                        h3 { (id!("prepare-upload-notes")) }
                        ul.notes { @for note in &question.notes { li.note { (note) } } }
                    }
                    @if !question.errors.is_empty() {
                        p { (msg!("prepare-upload-errors", count = question.errors.len())) }
                        ul.errors { @for error in &question.errors { li.note { (error) } } }
                    }
                }
                @if is_pasted { (pasted::marked(&question.lines)) }
            }
            div.row {
                @for (place, choice) in question.choices.iter().enumerate() {
                    button.primary[place == 0] type="button" data-to="prepare"
                        data-send=(answer(Some(place))) {
                        (choice.label)
                    }
                }
                button type="button" data-dismiss data-to="prepare" data-send=(answer(None)) {
                    @if question.choices.is_empty() {
                        (id!("prepare-question-close"))
                    } @else {
                        (id!("prepare-question-cancel"))
                    }
                }
            }
        }
    }
}
