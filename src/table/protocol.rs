//! The JSON-lines protocol: one command in, one reply out. `docs/protocol.md` describes it.

mod plot;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use self::plot::Plot;
use super::aftermath::AfterAction;
use super::{Command, Reply, Situation, Table, Viewer};
use crate::scenario::{Cause, Error, limits};
use crate::text::{Text, id, msg, printable};

/// The protocol's number, which changes only if a program written for it would break.
const VERSION: u32 = 1;

#[derive(Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct Seat {
    ship: String,
    person: String,
}

/// What any line may carry beside its command.
#[derive(Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct Envelope {
    /// Anything; the reply carries it back.
    id: Option<Json>,
    /// Acts and sees as a player in these seats, or with none as the shared display. Left out or null, it is the referee.
    #[serde(rename = "as")]
    seats: Option<Vec<Seat>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct Response {
    protocol: u32,
    /// Whether the command was taken, and saved. If not, nothing has changed.
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Json>,
    /// Why the command was refused, in words for a person. Beside `"ok": true`, why there is no `after_action`.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Text>,
    /// With `"ok": false`: what kind of refusal it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
    /// Names a seat of `as` that does not exist, in words for a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<Text>,
    #[serde(flatten)]
    reply: Option<Reply>,
    #[serde(skip_serializing_if = "Option::is_none")]
    situation: Option<Situation>,
    /// Beside every `situation`.
    #[serde(skip_serializing_if = "Option::is_none")]
    plot: Option<Plot>,
    /// Once the battle has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    after_action: Option<AfterAction>,
}

/// What a viewer is sent with every reply. A report that cannot be made does not undo the command before it.
type Seen = (Situation, Option<Result<AfterAction, Error>>);

type Answer = Result<(Reply, Seen), Error>;

fn seen(table: &Table, viewer: &Viewer, focus: Option<&str>) -> Result<Seen, Error> {
    let situation = table.situation(viewer, focus)?;
    let report = situation
        .outcome
        .is_some()
        .then(|| table.after_action(viewer));
    Ok((situation, report))
}

impl Response {
    fn of(id: Option<Json>, result: Answer) -> Self {
        let cause = result.as_ref().err().map(Error::cause);
        let (reply, situation, report) = match result {
            Ok((reply, (situation, report))) => (Some(reply), Some(situation), report),
            Err(error) => (None, None, Some(Err(error))),
        };
        let (after_action, error) = match report.transpose() {
            Ok(report) => (report, None),
            Err(error) => (None, Some(error.into())),
        };
        Self {
            protocol: VERSION,
            ok: reply.is_some(),
            id,
            error,
            cause,
            warning: None,
            reply,
            plot: situation.as_ref().map(Plot::of),
            situation,
            after_action,
        }
    }
}

fn response(id: Option<Json>, result: Answer) -> Json {
    json!(Response::of(id, result))
}

fn malformed(id: Option<Json>, why: impl Into<Text>) -> Json {
    response(id, Err(Error::because(Cause::Malformed, why)))
}

/// The first line of output: the whole log so far, and the situation.
pub fn greeting(table: &Table) -> Json {
    let reply = Reply {
        log: table.story(&Viewer::Referee).lines,
        ..Reply::default()
    };
    let result = seen(table, &Viewer::Referee, None)
        .map(|seen| (reply, seen))
        .map_err(Error::failed);
    response(None, result)
}

pub fn answer_line(table: &mut Table, line: &str) -> Json {
    if line.len() > limits::COMMAND_BYTES {
        let kib = limits::COMMAND_BYTES >> 10;
        return malformed(None, msg!("battle-line-too-long", kib));
    }
    match serde_json::from_str(line) {
        Ok(request) => answer(table, request),
        Err(error) => malformed(None, msg!("battle-line-not-json", why = error.to_string())),
    }
}

pub fn answer(table: &mut Table, request: Json) -> Json {
    let envelope = Envelope::deserialize(&request);
    let Json::Object(mut keys) = request else {
        return malformed(None, id!("battle-command-not-object"));
    };
    let Ok(Envelope { id, seats }) = envelope else {
        return malformed(keys.get("id").cloned(), id!("battle-seats-not-listed"));
    };
    keys.retain(|key, _| key != "id" && key != "as");
    let warning = seats.as_ref().and_then(|seats| unknown_seat(table, seats));
    let viewer = viewer_of(seats);
    let result = command_in(keys)
        .map_err(|why| Error::because(Cause::Malformed, why))
        .and_then(|command| carry_out(table, &viewer, &command));
    json!(Response {
        warning,
        ..Response::of(id, result)
    })
}

fn carry_out(table: &mut Table, viewer: &Viewer, command: &Command) -> Answer {
    let Command::Status { ship, log_from } = command else {
        return Ok((table.submit(viewer, command)?, seen(table, viewer, None)?));
    };
    let mut reply = Reply::default();
    if let Some(first) = *log_from {
        let lines = table.story(viewer).lines;
        reply.log_end = Some(lines.len());
        reply.log = lines.into_iter().skip(first).collect();
    }
    Ok((reply, seen(table, viewer, ship.as_deref())?))
}

fn viewer_of(seats: Option<Vec<Seat>>) -> Viewer {
    match seats {
        None => Viewer::Referee,
        Some(seats) if seats.is_empty() => Viewer::Display,
        Some(seats) => Viewer::Seats(
            seats
                .into_iter()
                .map(|seat| (seat.ship, seat.person))
                .collect(),
        ),
    }
}

/// A misspelt seat is asked for nothing, and its bot would wait for ever. It is not refused, since a seat can go with
/// its ship in mid-battle. The warning suggests no name, since it may be passed on to a player.
fn unknown_seat(table: &Table, seats: &[Seat]) -> Option<Text> {
    let battle = &table.live.as_ref()?.battle;
    let exists = |seat: &Seat| battle.has_seat(&seat.ship, &seat.person);
    let Seat { ship, person } = seats.iter().find(|seat| !exists(seat))?;
    Some(msg!(
        "battle-no-such-seat",
        ship = printable(ship),
        person = printable(person)
    ))
}

fn command_in(keys: Map<String, Json>) -> Result<Command, Text> {
    let command = Command::deserialize(&keys).map_err(|error| {
        let why = error.to_string();
        let key = key_at_fault(&keys, &why);
        let why = printable(&why);
        match key {
            Some(key) => msg!("battle-wrong-key", key = printable(key), why),
            None => msg!("battle-no-command", why),
        }
    })?;
    // `serde` does not look for unknown keys beside a command that takes none.
    if command == Command::Skip && keys.len() > 1 {
        return Err(msg!("battle-skip-takes-no-keys"));
    }
    if matches!(&command, Command::Group { order, value, .. } if order.takes_value() && value.is_empty())
    {
        return Err(msg!("battle-group-needs-value"));
    }
    Ok(command)
}

/// `serde` names no key when a value is wrong, and `serde_path_to_error` cannot see into an internally tagged enum.
/// It is the one that brings the same complaint, whatever its words, with only `do` before it.
/// An unknown key is put last, so that a sound value never gets as far as a complaint of missing keys.
fn key_at_fault<'a>(keys: &'a Map<String, Json>, why: &str) -> Option<&'a str> {
    let verb = keys.get("do")?;
    let complains =
        |line: Json| Command::deserialize(line).is_err_and(|error| error.to_string() == why);
    if complains(json!({"do": verb, "": null})) {
        return None;
    }
    keys.iter()
        .find(|&(key, value)| complains(json!({"do": verb, key: value, "": null})))
        .map(|(key, _)| key.as_str())
}

#[cfg(feature = "cli")]
pub fn schema() -> Json {
    let mut generator = schemars::generate::SchemaSettings::draft2020_12().into_generator();
    let command = generator.subschema_for::<Command>();
    let reply = generator.subschema_for::<Response>();
    generator.subschema_for::<Envelope>();
    let mut definitions = generator.take_definitions(true);
    let common = definitions["Envelope"]["properties"].clone();
    for variant in definitions
        .get_mut("Command")
        .and_then(|command| command["oneOf"].as_array_mut())
        .into_iter()
        .flatten()
    {
        for key in ["id", "as"] {
            variant["properties"][key] = common[key].clone();
        }
    }
    definitions.shift_remove("Envelope");
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "One line of the Hardpoint protocol: a command or a response",
        "anyOf": [command, reply],
        "$defs": definitions,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Campaign;
    use crate::table::tests::{random_battle, table_in};

    #[test]
    fn a_report_that_cannot_be_made_does_not_disown_the_command() {
        let table = table_in(Campaign::in_memory().unwrap(), &random_battle(1), 1);
        let situation = table.situation(&Viewer::Referee, None).unwrap();
        let failure = Error::refused(id!("battle-command-not-object"));
        let said = response(
            None,
            Ok((Reply::default(), (situation, Some(Err(failure))))),
        );
        assert_eq!(said["ok"], true);
        assert!(said["error"].is_string() && said["situation"].is_object());
    }
}
