//! A pasted stat block beside what was made of it, and a pasted character on their way into a crew.

use serde_json::json;

use super::question::{Choice, Effect, Question};
use super::request::ValueEdit;
use super::{Preparation, ship_readings};
use crate::games::traveller::Traveller;
use crate::games::{Character, Pasted};
use crate::scenario::{Files, rows};
use crate::store::Campaign;
use crate::text::msg;

/// The players' ships are offered first.
const MOST_OFFERED: usize = 6;

impl Preparation {
    /// Adds the text to the question that its upload has asked.
    pub(in crate::table) fn show_pasted(&mut self, pasted: Option<Pasted>, campaign: &Campaign) {
        let Some(Pasted {
            lines,
            people,
            notes,
        }) = pasted
        else {
            return;
        };
        if !people.is_empty() {
            self.ask(Question {
                notes,
                ..self.crew_question(&people, campaign)
            });
        }
        if let Some(question) = &mut self.question {
            question.lines = lines;
            if people.is_empty() && !question.choices.is_empty() {
                question.heading = msg!("paste-heading");
            }
        }
    }

    fn crew_question(&self, people: &[Character], campaign: &Campaign) -> Question {
        let draft = self.draft();
        let scenario = draft
            .scenario(campaign)
            .ok()
            .filter(|_| draft.game == Traveller::INFO);
        let mut ships: Vec<_> = scenario
            .iter()
            .flat_map(ship_readings)
            .enumerate()
            .collect();
        ships.sort_by_key(|(_, ship)| ship.form["players"] != true);
        let choices: Vec<Choice> = ships
            .iter()
            .take(MOST_OFFERED)
            .map(|(place, ship)| {
                let mut crew = rows(&ship.form["crew"]).to_vec();
                people.iter().for_each(|person| person.join(&mut crew));
                let edit = ValueEdit {
                    layout: None,
                    ask: false,
                    encounter: Some(self.open_id()),
                    ship: Some(*place),
                    path: vec![json!("crew")],
                    value: crew.into(),
                };
                let ship = ship.resolved["name"]
                    .as_str()
                    .or(ship.form["name"].as_str())
                    .unwrap_or_default();
                Choice {
                    label: msg!("paste-traveller-join", ship),
                    effect: Effect::Edit(edit),
                }
            })
            .collect();
        let hint = if choices.is_empty() {
            msg!("paste-traveller-no-ship-to-join")
        } else {
            msg!("paste-traveller-joins", title = draft.kept_title())
        };
        Question {
            heading: msg!("paste-traveller-people-heading"),
            about: people
                .iter()
                .map(Character::described)
                .chain([hint])
                .collect(),
            choices,
            ..Question::default()
        }
    }
}
