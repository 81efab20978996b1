//! Standard output and standard error: colour only on a terminal, and a closed pipe is no error.

use std::fmt::Display;
use std::io::{IsTerminal, Write};

use anstyle::{AnsiColor, Style};

use crate::engine::{Card, Line, Member, Tone};
use crate::input::{pad, printable, width};
use crate::{Error, Story};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Prints a line. When the reader has gone, the program ends quietly, with everything saved that it had acknowledged.
pub fn say(text: impl Display) -> Result<(), Error> {
    let mut out = anstream::stdout().lock();
    match out.write_all(format!("{text}\n").as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| Error::Failed(format!("cannot write the output: {error}"))),
    }
}

/// Prints sentences, which on a terminal are broken between words.
pub fn tell(text: &str) -> Result<(), Error> {
    if std::io::stdout().is_terminal() { say(wrapped(text, textwrap::termwidth())) } else { say(text) }
}

fn wrapped(text: &str, columns: usize) -> String {
    let wrap = |line: &str| {
        let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len() + 2);
        let options = textwrap::Options::new(columns).subsequent_indent(&indent).break_words(false);
        textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    };
    text.split('\n').map(wrap).collect::<Vec<_>>().join("\n")
}

/// A word of a command that is shown for the user's shell to take.
pub fn quoted(word: &str) -> String {
    let word = printable(word);
    if cfg!(windows) { quoted_for_windows(&word) } else { shlex::try_quote(&word).unwrap_or_default().into_owned() }
}

/// There a backslash is part of a path, and `cmd` knows no single quotes.
fn quoted_for_windows(word: &str) -> String {
    let is_plain =
        !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || r"\/:._-=".contains(letter));
    if is_plain { word.into() } else { format!("\"{}\"", word.replace('"', "\"\"")) }
}

pub fn print_json(json: &serde_json::Value) -> Result<(), Error> {
    say(format!("{json:#}"))
}

/// To standard error, whose failure there is nowhere to report.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn warn(warning: impl Display) {
    note(format!("{}: {warning}", styled(AnsiColor::Yellow.on_default().bold(), "warning")));
}

pub fn complain(error: &Error) {
    let label = styled(AnsiColor::Red.on_default().bold(), "error");
    match error {
        Error::Refused(problems) => problems.iter().for_each(|problem| note(format!("{label}: {problem}"))),
        Error::Failed(why) => note(format!("{label}: {}", printable(why))),
    }
}

pub fn print_lines(lines: &[Line], with_rules: bool) -> Result<(), Error> {
    let laid = Story::layout(lines, with_rules).into_iter().map(|(tone, text)| {
        let style = match tone {
            None => DIM,
            Some(Tone::Round) => BOLD.underline(),
            Some(Tone::Step) => BOLD,
            Some(Tone::Hit) => AnsiColor::Yellow.on_default(),
            Some(Tone::Harm) => AnsiColor::Red.on_default(),
            Some(Tone::Fate) => AnsiColor::Red.on_default().bold(),
            Some(Tone::News) => AnsiColor::Cyan.on_default(),
            Some(Tone::Ruling) => AnsiColor::Magenta.on_default(),
            Some(Tone::Plain | Tone::Miss) => Style::new(),
        };
        styled(style, text)
    });
    if lines.is_empty() { Ok(()) } else { tell(&laid.collect::<Vec<_>>().join("\n")) }
}

/// Columns that line up in any script. With `has_heading`, the first row is bold.
pub fn table(rows: &[Vec<String>], has_heading: bool) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest: Vec<usize> = (0..columns)
        .map(|column| rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max().unwrap_or(0))
        .collect();
    let lines = rows.iter().enumerate().map(|(index, row)| {
        let line = row
            .iter()
            .zip(&widest)
            .filter(|(_, widest)| **widest > 0)
            .map(|(cell, &widest)| pad(cell, widest + 2))
            .collect::<String>();
        styled(if has_heading && index == 0 { BOLD } else { Style::new() }, format!("  {}", line.trim_end()))
    });
    lines.collect::<Vec<_>>().join("\n")
}

pub fn gauges(card: &Card) -> Vec<String> {
    card.gauges
        .iter()
        .map(|gauge| {
            if gauge.value == gauge.of {
                format!("{} {}", gauge.label, gauge.of)
            } else {
                format!("{} {}/{}", gauge.label, gauge.value, gauge.of)
            }
        })
        .collect()
}

/// A whole ship.
pub fn sheet(heading: &str, card: &Card, crew: &[Member]) -> String {
    let troubles = card.troubles.iter().map(|trouble| styled(AnsiColor::Red.on_default(), format!("! {trouble}")));
    let lines = [card.summary.clone(), gauges(card).join(", ")]
        .into_iter()
        .chain(card.weapons.clone())
        .chain(troubles)
        .chain(card.notes.clone());
    let crew: Vec<Vec<String>> = crew
        .iter()
        .map(|member| {
            vec![member.name.clone(), member.role.clone(), member.condition.clone(), shortened(&member.skills)]
        })
        .collect();
    format!(
        "{}\n{}{}",
        styled(BOLD, heading),
        lines.map(|line| format!("  {line}\n")).collect::<String>(),
        table(&crew, false)
    )
}

fn shortened(skills: &str) -> String {
    if width(skills) > 100 { format!("{}…", skills.chars().take(99).collect::<String>()) } else { skills.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_broken_between_words_and_its_colour_takes_no_room() {
        let line = |style| format!("  1  {}  7 hexes, long range", styled(style, "shoot-cutter"));
        assert_eq!(wrapped(&line(Style::new()), 30), "  1  shoot-cutter  7 hexes,\n    long range");
        assert_eq!(wrapped(&line(BOLD), 38), line(BOLD));
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        assert_eq!(quoted_for_windows(r"C:\games\our.campaign"), r"C:\games\our.campaign");
        assert_eq!(quoted_for_windows(r"C:\My games\our.campaign"), r#""C:\My games\our.campaign""#);
    }
}
