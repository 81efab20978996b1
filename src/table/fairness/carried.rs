//! An answer as bytes, for a shell whose threads share no memory. Only the same build reads them.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Fairness, LEFT_OUT, REVEALED};
use crate::analysis::{Balanced, Estimate, Report, Suggestion};
use crate::engine::Aim;
use crate::scenario::{Document, Error, Node};
use crate::store::StoredText;
use crate::text::Text;

#[derive(Serialize, Deserialize)]
struct CarriedFairness {
    encounter: i64,
    asked_about: CarriedDocument,
    fought: CarriedDocument,
    has_revealed: Option<bool>,
    report: Report,
    balanced: Option<CarriedBalance>,
}

#[derive(Serialize, Deserialize)]
struct CarriedDocument {
    top: Json,
    ships: Vec<Json>,
}

#[derive(Serialize, Deserialize)]
struct CarriedBalance {
    side: String,
    aim: Aim,
    success: StoredText,
    as_written: Estimate,
    suggestions: Vec<CarriedSuggestion>,
    nearest: Option<CarriedSuggestion>,
    is_met_already: bool,
    tried: usize,
}

#[derive(Serialize, Deserialize)]
struct CarriedSuggestion {
    changes: Vec<StoredText>,
    reached: Estimate,
    patch: String,
    document: CarriedDocument,
}

impl CarriedDocument {
    fn of(document: &Document) -> Self {
        Self {
            top: document.top.to_json(),
            ships: document.ships.iter().map(Node::to_json).collect(),
        }
    }

    fn restore(&self, report: &Report) -> Document {
        Document {
            info: report.info,
            top: Node::from(&self.top),
            ships: self.ships.iter().map(Node::from).collect(),
        }
    }
}

impl CarriedSuggestion {
    fn of(suggestion: &Suggestion) -> Self {
        Self {
            changes: suggestion.changes.iter().map(StoredText::of).collect(),
            reached: suggestion.reached,
            patch: suggestion.patch.clone(),
            document: CarriedDocument::of(&suggestion.document),
        }
    }

    fn restore(self, report: &Report) -> Suggestion {
        Suggestion {
            changes: self.changes.into_iter().map(StoredText::restore).collect(),
            reached: self.reached,
            patch: self.patch,
            document: self.document.restore(report),
        }
    }
}

impl CarriedBalance {
    fn of(found: &Balanced) -> Self {
        Self {
            side: found.side.clone(),
            aim: found.aim,
            success: StoredText::of(&found.success),
            as_written: found.as_written,
            suggestions: found
                .suggestions
                .iter()
                .map(CarriedSuggestion::of)
                .collect(),
            nearest: found.nearest.as_ref().map(CarriedSuggestion::of),
            is_met_already: found.is_met_already,
            tried: found.tried,
        }
    }

    fn restore(self, report: &Report) -> Balanced {
        let restore = |suggestion: CarriedSuggestion| suggestion.restore(report);
        Balanced {
            side: self.side,
            aim: self.aim,
            success: self.success.restore(),
            as_written: self.as_written,
            suggestions: self.suggestions.into_iter().map(restore).collect(),
            nearest: self.nearest.map(restore),
            is_met_already: self.is_met_already,
            tried: self.tried,
        }
    }
}

impl Fairness {
    pub fn to_bytes(&self) -> Vec<u8> {
        let carried = CarriedFairness {
            encounter: self.encounter,
            asked_about: CarriedDocument::of(&self.asked_about),
            fought: CarriedDocument::of(&self.fought),
            has_revealed: self.of_hidden.map(|note| note == REVEALED),
            report: self.report.clone(),
            balanced: self.balanced.as_ref().map(CarriedBalance::of),
        };
        serde_json::to_vec(&carried).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let carried: CarriedFairness = serde_json::from_slice(bytes)
            .map_err(|error| Error::Failed(Text::verbatim(error.to_string())))?;
        let report = carried.report;
        Ok(Self {
            number: 0,
            encounter: carried.encounter,
            asked_about: carried.asked_about.restore(&report),
            fought: carried.fought.restore(&report),
            of_hidden: carried
                .has_revealed
                .map(|has_revealed| if has_revealed { REVEALED } else { LEFT_OUT }),
            balanced: carried.balanced.map(|found| found.restore(&report)),
            report,
        })
    }
}
