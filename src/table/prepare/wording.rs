//! What is said of a file's keys, said again of a form's fields. The readers know nothing of forms, so this one file
//! tells their messages apart by id. `tests/source_rules` holds each of those ids against the Fluent files.

use crate::scenario::{Error, Place, Problem};
use crate::table::upkeep::wording::label_of;
use crate::text::{Joiner, Message, Text, msg};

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

/// Why a file was refused, and the line of it that is to be mended.
pub fn said_of_file(problem: &Problem) -> Text {
    let reason = match problem.message() {
        Text::Message(message) => left_out_of_file(message),
        Text::Empty | Text::Verbatim(_) | Text::Number(_) | Text::List(..) | Text::Cased(..) => {
            None
        }
    };
    // What is left out is on no line.
    let is_on_line = reason.is_none() && !problem.quoted().is_empty();
    let reason = reason.unwrap_or_else(|| for_forms(problem.message()));
    let (Some(file), Some(line)) = (problem.file(), problem.line()) else {
        return reason;
    };
    let quoted = is_on_line.then(|| msg!("prepare-upload-line", line = problem.quoted()));
    Text::list(
        Joiner::Lines,
        [
            msg!("prepare-upload-at", file, line, reason),
            quoted.unwrap_or_default(),
        ],
    )
}

/// What a form calls an empty field, a file has left out.
fn left_out_of_file(message: &Message) -> Option<Text> {
    let ship = msg!("prepare-file-a-ship");
    let (what, field) = match message.id.as_ref() {
        "scenario-key-missing" => (
            holder(argument(message, "what")),
            label_of(&argument(message, "key").to_words()),
        ),
        "traveller-file-needs-key" => (ship, label_of(&argument(message, "key").to_words())),
        "traveller-file-needs-reach" => (msg!("traveller-file-a-weapon"), label_of("reach")),
        "spacepirates-error-no-structure" => (ship, label_of("structure")),
        _ => return None,
    };
    Some(msg!("prepare-file-not-given", what, field))
}

/// A first-edition sheet's Range is of no account once the ship is carried over.
pub fn is_of_a_guessed_range(note: &Text) -> bool {
    matches!(note, Text::Message(message) if message.id == "sheet-no-range" || message.arguments.iter().any(|(_, part)| is_of_a_guessed_range(part)))
}

fn argument(message: &Message, wanted: &str) -> Text {
    let found = message.arguments.iter().find(|(name, _)| name == wanted);
    found.map(|(_, value)| value.clone()).unwrap_or_default()
}

/// The text with each key that it names as `word` would have it.
fn with_keys(text: Text, word: &impl Fn(&str) -> Text) -> Text {
    match text {
        Text::Empty | Text::Number(_) => text,
        Text::Verbatim(key) => word(key.trim_matches('`')),
        Text::List(joiner, items) => Text::List(
            joiner,
            items
                .into_iter()
                .map(|item| with_keys(item, word))
                .collect(),
        ),
        Text::Cased(case, inner) => Text::Cased(case, Box::new(with_keys(*inner, word))),
        Text::Message(mut message) => {
            for (_, value) in &mut message.arguments {
                *value = with_keys(std::mem::take(value), word);
            }
            Text::Message(message)
        }
    }
}

/// What holds some keys: "a ship", or the value of another key.
fn holder(what: Text) -> Text {
    with_keys(what, &label_of)
}

/// A hint whose words can be typed as they are shown.
fn spelled(hint: Text) -> Text {
    with_keys(hint, &|word| Text::verbatim(word.replace('_', " ")))
}

/// A list of every key that there is would be no help.
fn unknown_key(message: &Message) -> Text {
    let what = holder(argument(message, "what"));
    let typed = argument(message, "key");
    let hint = argument(message, "hint");
    if matches!(&hint, Text::Message(hint) if hint.id == "common-hint-near") {
        msg!(
            "prepare-file-unknown-near",
            what,
            typed,
            hint = spelled(hint)
        )
    } else {
        msg!("prepare-file-unknown", what, typed)
    }
}

/// The same text without keys or TOML, for someone who has no file before them.
pub fn for_forms(text: &Text) -> Text {
    match text {
        Text::Verbatim(word) => backticked_key(word).map_or_else(|| text.clone(), label_of),
        Text::Empty | Text::Number(_) => text.clone(),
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

/// The key, if this is one as [`crate::scenario::backticked`] gives it to a message.
fn backticked_key(word: &str) -> Option<&str> {
    let key = word.strip_prefix('`')?.strip_suffix('`')?;
    key.bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte == b'_')
        .then_some(key)
}

fn reworded(message: &Message) -> Option<Text> {
    let given = |wanted: &str| argument(message, wanted);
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
            hint = spelled(given("hint"))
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
        "scenario-toml-invalid" => msg!("prepare-file-unreadable-line"),
        "scenario-toml-too-deep" => msg!("prepare-file-too-deep", limit = given("limit")),
        "scenario-toml-fence" => msg!("prepare-file-fence"),
        "scenario-json-invalid" => msg!("prepare-file-damaged", file = given("file")),
        "scenario-file-not-text" => msg!("prepare-file-not-text", file = given("file")),
        "scenario-file-is-database" => msg!("prepare-file-is-campaign", file = given("file")),
        "scenario-file-is-json" | "scenario-class-is-json" => {
            msg!("prepare-file-is-export", file = given("file"))
        }
        "scenario-import-not-json" | "scenario-import-no-ship" => {
            msg!("prepare-file-no-ship", file = given("file"))
        }
        "scenario-game-missing" | "scenario-game-not-text" => msg!("prepare-file-no-game"),
        "scenario-not-a-table" => msg!(
            "prepare-file-not-a-group",
            what = holder(given("what")),
            value = given("value")
        ),
        "scenario-key-unknown" => unknown_key(message),
        "scenario-key-twice" => msg!("prepare-file-twice", field),
        "scenario-not-a-flag" => msg!("prepare-file-not-a-flag", field, value = given("value")),
        "scenario-not-text" => msg!("prepare-file-not-text-value", field, value = given("value")),
        "scenario-class-which-ship" => msg!(
            "prepare-file-which-ship",
            file = given("file"),
            count = given("count")
        ),
        "scenario-what-entry" => field,
        "traveller-file-turrets-within-turret" => {
            msg!("prepare-file-turrets-within-turret", typed = given("typed"))
        }

        "traveller-file-not-skills" => msg!("prepare-file-not-skills", found = given("found")),
        "traveller-file-import-too-little" => {
            msg!("prepare-file-too-little", fields = holder(given("keys")))
        }
        "traveller-file-callisto-not-a-number" => msg!("prepare-file-must-be-number", field),
        "spacepirates-error-glitch-numbers" => {
            msg!("prepare-file-glitch-numbers", given = given("given"))
        }
        "spacepirates-error-glitch-unknown" => {
            msg!("prepare-file-glitch-unknown", given = given("given"))
        }
        "scene-warning-unused-key" => msg!("prepare-file-unused", game = given("game"), field),
        "scene-error-pilots" => msg!("prepare-one-pilot"),
        "scene-error-toughness-left" => msg!(
            "prepare-more-than-whole",
            field = label_of("toughness_left"),
            left = given("left"),
            whole = label_of("toughness"),
            amount = given("toughness")
        ),
        "scene-error-glitch-wild" => msg!("prepare-scene-glitch-wild", field = label_of("acts_as")),
        "scene-warning-effect" => msg!("prepare-scene-effect", effect = spelled(given("effect"))),
        "aftermath-traveller-wreck" => msg!("prepare-wreck", ship = given("ship")),
        "aftermath-hold-full" => msg!("prepare-hold-full", ship = given("ship")),
        "deck-out-of-rounds" => msg!("prepare-deck-out-of-rounds"),
        "deck-no-question" => msg!("prepare-deck-no-question"),
        "deck-last-boarder" => msg!("prepare-deck-last-boarder"),
        "battle-cannot-fight-on" => msg!(
            "prepare-cannot-fight-on",
            ship = given("ship"),
            fate = given("fate")
        ),
        "battle-fights-on-already" => msg!("prepare-fights-on-already", ship = given("ship")),
        "battle-over" => msg!("prepare-battle-over"),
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Only what is typed at a terminal, or sent by a program, brings about an id that starts so.
    const NEVER_ON_A_PAGE: [&str; 19] = [
        "scenario-set-",
        "scenario-word-",
        "scenario-needs-campaign",
        "deck-terminal-",
        "deck-which-fight",
        "deck-names-wanted",
        "battle-no-die-follows",
        "battle-what-dial-choice",
        "battle-skip-takes-no-keys",
        "battle-add-keys",
        "battle-field-add-keys",
        "battle-line-not-json",
        "battle-command-not-object",
        "battle-wrong-key",
        "battle-seats-not-listed",
        "battle-no-such-seat",
        "battle-key-for-id",
        "battle-group-needs-value",
        "campaign-no-such-chore",
    ];

    macro_rules! english {
        ($($area:literal),*) => { [$(include_str!(concat!("../../text/en/", $area, ".ftl"))),*] };
    }

    /// The Fluent files whose refusals and warnings can reach a page.
    const FILES: [&str; 14] = english![
        "scenario",
        "sheet",
        "traveller-file",
        "traveller-contact",
        "spacepirates",
        "scene",
        "encounter",
        "deck",
        "aftermath",
        "battle",
        "ruling",
        "campaign",
        "analysis",
        "prepare"
    ];

    #[test]
    fn whatever_is_said_of_keys_or_commands_has_words_for_a_page() {
        let mut id = "";
        let mut unworded = Vec::new();
        for mut line in FILES
            .iter()
            .flat_map(|file| file.lines())
            .filter(|line| !line.starts_with('#'))
        {
            if line.starts_with(char::is_alphabetic) {
                (id, line) = line.split_once(" =").unwrap();
            }
            let message = Message {
                id: id.into(),
                arguments: Vec::new(),
            };
            if ["`", "TOML", "JSON", "[[", "{\"{\"}", " --", "= \""]
                .iter()
                .any(|mark| line.contains(mark))
                && !NEVER_ON_A_PAGE.iter().any(|start| id.starts_with(start))
                && reworded(&message).is_none()
            {
                unworded.push(id);
            }
        }
        assert_eq!(unworded, [""; 0]);
    }
}
