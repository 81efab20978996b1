//! The after-action report in a terminal, or as Markdown.

use super::arguments::LogForm;
use super::output::{
    BOLD, DIM, aligned, indented, print_json, quoted, row, say, say_wrapped, styled,
};
use crate::engine::aftermath::credits;
use crate::scenario::Error;
use crate::table::aftermath::{AfterAction, Offer, SPOILS, ShipReport, Stage, some_people};
use crate::text::{self, Joiner, Text, id, msg, person};
use crate::ui::story::escaped;

/// A heading, sentences, and rows whose cells line up.
struct Section {
    heading: Text,
    lines: Vec<Text>,
    rows: Vec<Vec<Text>>,
}

fn labelled(label: impl Into<Text>, text: Text) -> Option<Text> {
    (!text.is_empty()).then(|| msg!("aftermath-labelled", label = label.into(), text))
}

fn course(report: &AfterAction) -> Section {
    let line = |stage: &Stage| {
        let left = stage
            .health
            .filter(|_| stage.lost != Some(0))
            .map(|left| msg!("aftermath-stage-health", health = &report.health, left));
        msg!(
            "aftermath-labelled",
            label = stage.rounds(),
            text = Text::list(Joiner::Space, [stage.story()].into_iter().chain(left))
        )
    };
    Section {
        heading: msg!("aftermath-course"),
        lines: report.course.iter().map(line).collect(),
        rows: Vec::new(),
    }
}

fn ship(ship: &ShipReport) -> Section {
    let mut section = Section {
        heading: ship.heading(),
        lines: Vec::new(),
        rows: Vec::new(),
    };
    let Some(details) = ship.numbers.as_ref().map(|numbers| &numbers.details) else {
        return section;
    };
    let damage = details.damage.iter().map(|damage| {
        labelled(&damage.text, damage.effect.clone()).unwrap_or_else(|| damage.text.clone())
    });
    let casualties = details.casualties.iter().filter_map(|casualty| {
        labelled(
            casualty.state.label(),
            Text::list(
                Joiner::Comma,
                [person(&casualty.name), casualty.detail.clone()],
            ),
        )
    });
    section.lines.extend(damage.chain(casualties));
    section
        .lines
        .extend(labelled(ship.unhurt_label(), some_people(&details.unhurt)));
    section.lines.extend(labelled(
        id!("aftermath-spent"),
        Text::list(Joiner::Semicolon, &details.spent),
    ));
    if let Some(bill) = details.bill.as_ref().filter(|bill| !bill.items.is_empty()) {
        section
            .rows
            .extend(bill.items.iter().map(|item| row![&item.text, item.price()]));
        section
            .rows
            .push(row![id!("aftermath-total"), credits(bill.total)]);
    }
    section
}

/// The command that takes an offer.
fn command(offer: &Offer, file: &str) -> String {
    let verb = SPOILS.into_iter().find(|verb| verb.name == offer.verb);
    let ships = verb
        .into_iter()
        .flat_map(|verb| verb.fields)
        .filter_map(|field| offer.keys[field.key].as_str());
    let dump = (offer.keys["dump"] == true).then(|| "--dump".into());
    let ships: Vec<String> = ships.map(quoted).chain(dump).collect();
    format!(
        "hardpoint campaign {} {} {} --battle {}",
        offer.verb,
        quoted(file),
        ships.join(" "),
        offer.keys["battle"]
    )
}

fn spoils(report: &AfterAction, file: Option<&str>) -> Option<Section> {
    let offer = |offer: &Offer| {
        file.and_then(|file| labelled(&offer.text, Text::verbatim(command(offer, file))))
            .unwrap_or_else(|| offer.text.clone())
    };
    let taken = labelled(
        id!("aftermath-taken"),
        Text::list(Joiner::Semicolon, &report.taken),
    );
    let lines: Vec<Text> = report.spoils.iter().map(offer).chain(taken).collect();
    (!lines.is_empty()).then(|| Section {
        heading: msg!("aftermath-spoils"),
        lines,
        rows: Vec::new(),
    })
}

fn sections(report: &AfterAction, file: Option<&str>) -> impl Iterator<Item = Section> {
    let course = Some(course(report)).filter(|course| !course.lines.is_empty());
    course
        .into_iter()
        .chain(report.ships.iter().map(ship))
        .chain(spoils(report, file))
}

fn masthead(report: &AfterAction) -> Text {
    let copy = msg!("aftermath-copy", players = report.for_players);
    Text::list(
        Joiner::Dot,
        [
            text::title(&report.title),
            msg!("aftermath-masthead", number = report.battle, copy),
        ],
    )
}

fn lede(report: &AfterAction) -> Text {
    let bill = report
        .bill
        .filter(|&total| total > 0)
        .map(|total| msg!("aftermath-bill-comes-to", total = credits(total)));
    Text::list(
        Joiner::Space,
        [report.summary.clone()].into_iter().chain(bill),
    )
}

/// With the campaign's file, it also gives the commands that take the spoils.
pub fn print_text(report: &AfterAction, file: Option<&str>) -> Result<(), Error> {
    let mut lines = vec![
        styled(DIM, masthead(report)),
        styled(BOLD, &report.headline),
        lede(report).to_words(),
    ];
    for section in sections(report, file) {
        lines.push(format!("\n{}", styled(BOLD, section.heading)));
        lines.extend(section.lines.into_iter().map(|line| indented(2, line)));
        lines.extend(
            aligned(section.rows)
                .into_iter()
                .map(|row| indented(2, row)),
        );
    }
    say_wrapped(&lines.join("\n"))
}

fn markdown(report: &AfterAction) -> String {
    let safe = |text: &Text| escaped(&text.to_words());
    let mut text = format!(
        "# {}\n\n{}\n\n{}\n",
        safe(&report.headline),
        safe(&masthead(report)),
        safe(&lede(report))
    );
    for section in sections(report, None) {
        text += &format!("\n## {}\n\n", safe(&section.heading));
        text.extend(
            section
                .lines
                .iter()
                .map(|line| format!("- {}\n", safe(line))),
        );
        if !section.rows.is_empty() {
            text += &format!("\n| {} | |\n|---|--:|\n", safe(&msg!("aftermath-bill")));
            text.extend(section.rows.iter().map(|row| {
                format!(
                    "| {} |\n",
                    row.iter().map(safe).collect::<Vec<_>>().join(" | ")
                )
            }));
        }
    }
    text
}

pub fn print(report: &AfterAction, form: &LogForm, file: &str) -> Result<(), Error> {
    match form {
        LogForm { json: true, .. } => print_json(&serde_json::json!(report)),
        LogForm { markdown: true, .. } => say(markdown(report).trim_end()),
        _ => print_text(report, Some(file)),
    }
}
