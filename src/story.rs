//! A battle's log, and the forms it is printed in.

use std::fmt::Write;

use serde_json::{Value as Json, json};

use crate::engine::{Fate, Game, Line, Setup, Tone, View, Wording, fight_logged};
use crate::picture::picture_text;

/// The log of one battle. It prints as `hardpoint run` does.
///
/// ```
/// let story = hardpoint::Scenario::example("raid")?.run(7, 0)?;
/// assert!(story.to_markdown().contains("## Round 1"));
/// assert_eq!(story.to_json()["seed"], 7);
/// # Ok::<(), hardpoint::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Story {
    pub(crate) lines: Vec<Line>,
}

impl Story {
    /// The first lines of a log. The seed is the referee's secret, since it foretells the dice.
    pub(crate) fn opening<G: Game>(setup: &Setup<G>, seed: u64, run: u64) -> Vec<Line> {
        let run = if run > 0 { format!(", run {run}") } else { String::new() };
        let title = Line::new(
            0,
            "title",
            Wording::new(Tone::Round, "", format!("{} ({})", setup.title, G::INFO.title)),
            Vec::new(),
        );
        vec![
            title,
            Line {
                secret: true,
                ..Line::new(0, "seed", Wording::new(Tone::Plain, "", format!("Seed {seed}{run}.")), Vec::new())
            },
        ]
    }

    /// The last lines of a log: how each ship ended.
    pub(crate) fn closing<G: Game>(view: View<G>) -> Vec<Line> {
        let fates = view.progress().fates.iter().enumerate().map(|(ship, &fate)| {
            let ((left, whole), news) = (G::health(view, ship), format!("{}: {}", view.name(ship), fate.name()));
            let wording = Wording::new(Tone::Plain, "", format!("{news}, {} {left} of {whole}.", G::INFO.health))
                .veiled(ship, format!("{news}."));
            Line {
                secret: matches!(fate, Fate::Hidden | Fate::Absent),
                ..Line::new(view.round(), "fate", wording, Vec::new())
            }
        });
        fates.collect()
    }

    pub(crate) fn fight<G: Game>(setup: &Setup<G>, seed: u64, run: u64, with_maps: bool) -> (G::State, Self) {
        let mut mapped = None;
        let (state, fought) = fight_logged(setup, seed, run, |view, lines| {
            if with_maps && view.round() > 0 && mapped.replace(view.round()) != Some(view.round()) {
                let map = picture_text(&G::picture(view), |ship| view.name(ship).into());
                let map = Line::new(view.round(), "map", Wording::new(Tone::Plain, "", map), Vec::new());
                lines.insert(
                    lines.iter().rposition(|line| line.tone == Tone::Round).map_or(0, |heading| heading + 1),
                    map,
                );
            }
        });
        let lines = [Self::opening(setup, seed, run), fought, Self::closing(View { setup, state: &state })].concat();
        (state, Self { lines })
    }

    /// Each line of text with its tone; `None` for the working of a roll.
    pub(crate) fn layout(lines: &[Line], with_rules: bool) -> Vec<(Option<Tone>, String)> {
        let mut laid = Vec::new();
        for line in Line::shown(lines) {
            let cited = if with_rules && !line.rule.is_empty() { format!(" [{}]", line.rule) } else { String::new() };
            let indent = match line.tone {
                Tone::Round if line.round > 0 => "\n",
                Tone::Round => "",
                Tone::Step => "  ",
                _ => "    ",
            };
            laid.push((Some(line.tone), format!("{indent}{}{cited}", line.text.replace('\n', "\n    "))));
            laid.extend(line.rolls.iter().map(|roll| (None, format!("        {}", roll.explained(with_rules)))));
        }
        laid
    }

    /// The log as Markdown, in which names stay text.
    pub fn to_markdown(&self) -> String {
        let mut text = String::new();
        for line in Line::shown(&self.lines) {
            let _ = match line.tone {
                Tone::Round if line.round == 0 => writeln!(text, "# {}\n", escaped(&line.text)),
                Tone::Round => writeln!(text, "\n## {}\n", escaped(&line.text)),
                Tone::Step => writeln!(text, "\n### {}\n", escaped(&line.text)),
                _ if line.event == "map" => writeln!(text, "    {}", line.text.replace('\n', "\n    ")),
                Tone::Hit | Tone::Fate => writeln!(text, "- **{}**", escaped(&line.text)),
                _ => writeln!(text, "- {}", escaped(&line.text)),
            };
            text.extend(line.rolls.iter().map(|roll| format!("  - {}\n", escaped(&roll.explained(false)))));
        }
        text
    }

    /// What `hardpoint run --json` prints.
    pub fn to_json(&self) -> Json {
        let seed =
            self.lines.iter().find(|line| line.event == "seed").map(|line| line.text.trim_start_matches("Seed "));
        let seed = seed.and_then(|text| text.split([',', '.']).next()?.parse::<u64>().ok());
        json!({"seed": seed, "log": Line::shown(&self.lines).map(|line| Line { veiled: None, ..line.clone() }).collect::<Vec<_>>()})
    }
}

impl std::fmt::Display for Story {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Self::layout(&self.lines, false).iter().try_for_each(|(_, text)| writeln!(out, "{text}"))
    }
}

/// Markdown takes any ASCII punctuation literally after a backslash.
fn escaped(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let opening = text.trim_start_matches(|digit: char| digit.is_ascii_digit()).len();
    for (index, letter) in text.char_indices() {
        let starts_a_list = text.len() - index == opening && "-+.)=".contains(letter);
        let starts_a_link =
            (letter == ':' && text[index..].starts_with("://")) || (letter == '.' && text[..index].ends_with("www"));
        if starts_a_list || starts_a_link || "\\`*_[]<>#!|~&$@".contains(letter) {
            plain.push('\\');
        }
        plain.push(letter);
    }
    plain
}
