//! What is said of a file's keys, said again of a form's fields.

use crate::scenario::{Error, Place, Problem};
use crate::table::upkeep::wording::label_of;
use crate::text::{Message, Text, msg};

pub fn refusal_for_forms(error: Error) -> Error {
    match error {
        Error::Refused(problems) => {
            let reworded =
                |problem: &Problem| Problem::new(&Place::default(), for_forms(problem.message()));
            Error::Refused(problems.iter().map(reworded).collect())
        }
        Error::Failed(_) => error,
    }
}

/// The same text without keys or TOML, for someone who has no file before them.
pub fn for_forms(text: &Text) -> Text {
    match text {
        Text::Empty | Text::Verbatim(_) | Text::Number(_) => text.clone(),
        Text::List(joiner, items) => Text::List(*joiner, items.iter().map(for_forms).collect()),
        Text::Cased(case, inner) => Text::Cased(*case, Box::new(for_forms(inner))),
        Text::Message(message) => reworded(message).unwrap_or_else(|| {
            let arguments = message
                .arguments
                .iter()
                .map(|(name, value)| (name.clone(), for_forms(value)));
            Text::Message(Message {
                id: message.id.clone(),
                arguments: arguments.collect(),
            })
        }),
    }
}

fn reworded(message: &Message) -> Option<Text> {
    let given = |wanted: &str| {
        let found = message.arguments.iter().find(|(name, _)| name == wanted);
        found.map(|(_, value)| value.clone()).unwrap_or_default()
    };
    let labelled = |wanted: &str| label_of(&given(wanted).to_words());
    let field = labelled("key");
    Some(match message.id.as_ref() {
        "scenario-not-a-number" => msg!(
            "prepare-field-not-a-number",
            field,
            value = given("value"),
            hint = given("hint")
        ),
        "scenario-number-too-low" => msg!("prepare-field-too-low", field, least = given("least")),
        "scenario-number-too-high" => msg!("prepare-field-too-high", field, most = given("most")),
        "scenario-not-a-choice" => msg!(
            "prepare-field-not-a-choice",
            field,
            value = given("value"),
            hint = given("hint")
        ),
        "scenario-key-missing" | "scenario-text-empty" | "traveller-file-needs-key" => {
            msg!("prepare-field-needed", field)
        }
        "traveller-file-needs-reach" => msg!("prepare-field-needed", field = label_of("reach")),
        "spacepirates-error-no-structure" => {
            msg!("prepare-field-needed", field = label_of("structure"))
        }
        "scenario-text-too-long" => msg!("prepare-field-too-long", field, limit = given("limit")),
        "scenario-text-control-characters" => msg!("prepare-field-control-characters", field),
        "scenario-list-too-long" => msg!("prepare-field-too-many", field, limit = given("limit")),
        "traveller-file-too-many-skills" => msg!(
            "prepare-field-too-many",
            field = label_of("skills"),
            limit = given("limit")
        ),
        "scenario-no-ships" => msg!("prepare-needs-ship"),
        "scenario-ship-name-twice" => msg!("prepare-ship-name-taken", name = given("name")),
        "scenario-class-no-files" => msg!("prepare-ship-file-missing", file = given("file")),
        "traveller-file-more-than-whole" => msg!(
            "prepare-more-than-whole",
            field,
            left = given("left"),
            whole = labelled("whole"),
            amount = given("amount")
        ),
        "spacepirates-error-shield-left" => msg!(
            "prepare-more-than-whole",
            field = label_of("shield_left"),
            left = given("left"),
            whole = label_of("shield"),
            amount = given("shield")
        ),
        "traveller-file-needs-crew" => msg!("prepare-needs-crew"),
        "traveller-file-no-duty" => msg!("prepare-no-duty", person = given("person")),
        "traveller-file-not-a-upp" => msg!("prepare-not-a-upp"),
        "traveller-file-several-duties" => msg!(
            "prepare-several-duties",
            person = given("person"),
            rule = label_of("multi_duty")
        ),
        "traveller-file-not-a-gunner" => msg!("prepare-not-a-gunner", person = given("person")),
        "traveller-file-not-damage" => msg!("prepare-not-damage"),
        "traveller-file-rack-with-extras" => msg!("prepare-rack-with-extras"),
        "traveller-file-skill-negative" => msg!("prepare-skill-negative", typed = given("typed")),
        "traveller-file-program-level" => msg!(
            "prepare-program-level",
            typed = given("typed"),
            most = given("most")
        ),
        "traveller-file-program-unknown" => msg!(
            "prepare-program-unknown",
            typed = given("typed"),
            hint = given("hint")
        ),
        "traveller-file-caution-unmanned" => msg!(
            "prepare-unmanned",
            count = given("count"),
            mounts = given("mounts")
        ),
        "traveller-file-import-no-crew" => msg!("prepare-import-no-crew"),
        "traveller-file-twodsix-harmed" => msg!(
            "prepare-import-harmed",
            component = given("component"),
            status = given("status")
        ),
        "traveller-file-twodsix-turrets" => msg!("prepare-import-turrets"),
        "traveller-file-mgt2e-criticals" => msg!("prepare-import-criticals"),
        "spacepirates-error-hex" => msg!("prepare-not-a-hex"),
        "spacepirates-error-no-pilot" => msg!("prepare-needs-pilot"),
        "spacepirates-error-glitch-form" => msg!("prepare-glitch-form"),
        "spacepirates-error-glitch-wild" => {
            msg!("prepare-glitch-wild", field = label_of("acts_as"))
        }
        "campaign-ship-not-linked" => msg!("prepare-copy-fights", ship = given("ship")),
        _ => return None,
    })
}
