//! Standard output and standard error: colour only on a terminal, and a closed pipe is no error.

use std::io::{IsTerminal, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

use crate::engine::{Card, Gauge, LogLine, Member, Tone};
use crate::scenario::Error;
use crate::text::{self, Argument, Joiner, Text, id, msg, pad, printable, width};
use crate::ui::story::layout;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default();

/// The cells of one row, for [`columns`].
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::text::Argument::into_text($cell)),*] };
}
pub(super) use row;

/// A message, or what has already been laid out, as it is printed.
fn words(text: impl Argument) -> String {
    text.into_text().to_words()
}

pub fn styled(style: Style, text: impl Argument) -> String {
    format!("{style}{}{style:#}", words(text))
}

pub fn indented(spaces: usize, text: impl Argument) -> String {
    " ".repeat(spaces) + &words(text)
}

/// Prints a line. When the reader has gone, the program ends quietly, with everything saved that it had acknowledged.
pub fn say(text: impl Argument) -> Result<(), Error> {
    let mut out = anstream::stdout().lock();
    match out
        .write_all((words(text) + "\n").as_bytes())
        .and_then(|()| out.flush())
    {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => std::process::exit(0),
        written => written
            .map_err(|error| Error::Failed(msg!("cli-cannot-print", error = error.to_string()))),
    }
}

/// Prints after an empty line.
pub fn say_apart(text: impl Argument) -> Result<(), Error> {
    say(format!("\n{}", words(text)))
}

/// Prints sentences, which on a terminal are broken between words.
pub fn say_wrapped(text: &str) -> Result<(), Error> {
    if std::io::stdout().is_terminal() {
        say(wrapped(text, textwrap::termwidth()))
    } else {
        say(text)
    }
}

pub fn wrapped(text: &str, columns: usize) -> String {
    let wrap = |line: &str| {
        let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len() + 2);
        let options = textwrap::Options::new(columns)
            .subsequent_indent(&indent)
            .break_words(false);
        textwrap::fill(
            line,
            options.word_splitter(textwrap::WordSplitter::NoHyphenation),
        )
    };
    text.split('\n').map(wrap).collect::<Vec<_>>().join("\n")
}

/// A path as the argument of a message.
pub fn file_name(path: &Path) -> String {
    path.display().to_string()
}

/// A word of a command that is shown for the user's shell to take.
pub fn quoted(word: &str) -> String {
    let word = printable(word);
    if cfg!(windows) {
        quoted_for_windows(&word)
    } else {
        shlex::try_quote(&word).unwrap_or_default().into_owned()
    }
}

/// There a backslash is part of a path, and `cmd` knows no single quotes.
fn quoted_for_windows(word: &str) -> String {
    let is_plain = !word.is_empty()
        && word
            .chars()
            .all(|letter| letter.is_alphanumeric() || r"\/:._-=".contains(letter));
    if is_plain {
        word.into()
    } else {
        format!("\"{}\"", word.replace('"', "\"\""))
    }
}

pub fn print_json(json: &serde_json::Value) -> Result<(), Error> {
    say(format!("{json:#}"))
}

/// To standard error, whose failure there is nowhere to report.
pub fn note(text: impl Argument) {
    let _ = writeln!(anstream::stderr(), "{}", words(text));
}

pub fn warn(warning: impl Argument) {
    let label = styled(
        AnsiColor::Yellow.on_default().bold(),
        id!("cli-label-warning"),
    );
    note(format!("{label}: {}", words(warning)));
}

pub fn complain(error: &Error) {
    let label = styled(RED.bold(), id!("cli-label-error"));
    match error {
        Error::Refused(problems) => problems
            .iter()
            .for_each(|problem| note(format!("{label}: {}", words(problem)))),
        Error::Failed(why) => note(format!("{label}: {}", printable(&why.to_words()))),
    }
}

pub fn print_log(lines: &[LogLine], with_rules: bool) -> Result<(), Error> {
    let laid = layout(lines, with_rules).into_iter().map(|(tone, text)| {
        let style = match tone {
            None => DIM,
            Some(Tone::Round) => BOLD.underline(),
            Some(Tone::Step) => BOLD,
            Some(Tone::Hit) => AnsiColor::Yellow.on_default(),
            Some(Tone::Harm) => RED,
            Some(Tone::Fate) => RED.bold(),
            Some(Tone::News) => AnsiColor::Cyan.on_default(),
            Some(Tone::Ruling) => AnsiColor::Magenta.on_default(),
            Some(Tone::Plain | Tone::Miss) => Style::new(),
        };
        styled(style, text)
    });
    if lines.is_empty() {
        Ok(())
    } else {
        say_wrapped(&laid.collect::<Vec<_>>().join("\n"))
    }
}

/// Rows whose cells line up in any script.
pub fn columns(rows: impl IntoIterator<Item = Vec<Text>>) -> String {
    aligned(rows).join("\n")
}

/// As [`columns`], under a row in bold.
pub fn columns_under(heading: Vec<Text>, rows: impl IntoIterator<Item = Vec<Text>>) -> String {
    let mut lines = aligned([heading].into_iter().chain(rows));
    lines[0] = styled(BOLD, &lines[0]);
    lines.join("\n")
}

/// One line for each row. A column with nothing in it takes no room.
pub fn aligned(rows: impl IntoIterator<Item = Vec<Text>>) -> Vec<String> {
    let rows: Vec<Vec<String>> = rows
        .into_iter()
        .map(|row| row.into_iter().map(words).collect())
        .collect();
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| width(cell))
            .max()
    };
    let widths: Vec<usize> = (0..count).filter_map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).filter(|(_, width)| **width > 0);
        let line: String = cells.map(|(cell, &width)| pad(cell, width + 2)).collect();
        indented(2, line.trim_end())
    };
    rows.iter().map(line).collect()
}

/// `Hull 60/80, Armour 2`.
pub fn gauges(card: &Card) -> Text {
    let reading = |gauge: &Gauge| {
        let amount = if gauge.value == gauge.of {
            gauge.of.to_string()
        } else {
            format!("{}/{}", gauge.value, gauge.of)
        };
        Text::list(Joiner::Space, row![&gauge.label, amount])
    };
    Text::list(Joiner::Comma, card.gauges.iter().map(reading))
}

/// A whole ship.
pub fn sheet(heading: Text, card: &Card, crew: &[Member]) -> String {
    let mut lines = vec![
        styled(BOLD, heading),
        indented(2, &card.summary),
        indented(2, gauges(card)),
    ];
    lines.extend(card.weapons.iter().map(|weapon| indented(2, weapon)));
    lines.extend(
        card.troubles
            .iter()
            .map(|trouble| indented(2, styled(RED, format!("! {}", words(trouble))))),
    );
    lines.extend(card.notes.iter().map(|note| indented(2, note)));
    let person = |member: &Member| {
        row![
            text::person(&member.name),
            &member.role,
            &member.condition,
            shortened(&member.skills)
        ]
    };
    lines.push(columns(crew.iter().map(person)));
    lines.join("\n")
}

fn shortened(skills: &Text) -> String {
    let skills = skills.to_words();
    if width(&skills) > 100 {
        skills.chars().take(99).chain(['…']).collect()
    } else {
        skills
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_broken_between_words_and_its_colour_takes_no_room() {
        let line = |style| {
            format!(
                "  1  {}  7 hexes, long range",
                styled(style, "shoot-cutter")
            )
        };
        assert_eq!(
            wrapped(&line(Style::new()), 30),
            "  1  shoot-cutter  7 hexes,\n    long range"
        );
        assert_eq!(wrapped(&line(BOLD), 38), line(BOLD));
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        assert_eq!(
            quoted_for_windows(r"C:\games\our.campaign"),
            r"C:\games\our.campaign"
        );
        assert_eq!(
            quoted_for_windows(r"C:\My games\our.campaign"),
            r#""C:\My games\our.campaign""#
        );
    }
}
