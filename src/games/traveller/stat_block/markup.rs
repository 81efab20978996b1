//! A line without the markup of a forum, a wiki or Markdown, and cut into its cells.

use crate::text::narrow;

const FORUM_TAGS: &str = "b i u s h1 h2 h3 url img size color font quote code list center left right indent spoiler \
    table tr td th pre tt li ul ol hr heading *";
const BULLETS: [&str; 8] = ["- ", "* ", "+ ", "– ", "•", "·", "▪", "o\t"];
/// Fewer lines than this with the same number of commas or semicolons are no spreadsheet.
const LEAST_RECORDS: usize = 4;

#[derive(Debug, Default)]
pub struct Row {
    pub cells: Vec<String>,
    /// There was nothing on the line, not even markup.
    pub is_blank: bool,
    pub is_heading: bool,
    pub is_bullet: bool,
}

pub fn rows(lines: &[&str]) -> Vec<Row> {
    let delimiter = delimiter(lines);
    lines.iter().map(|line| row(line, delimiter)).collect()
}

fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |letter| {
        is_quoted ^= letter == '"';
        letter == delimiter && !is_quoted
    })
}

/// A spreadsheet gives most lines the same number of fields, and puts no space before them, leaves some empty or has
/// several that are bare numbers.
fn delimiter(lines: &[&str]) -> Option<char> {
    let filled = || lines.iter().filter(|line| !line.trim().is_empty());
    [';', ','].into_iter().find(|&delimiter| {
        let is_record = |line: &&&str| {
            let later = || fields(line, delimiter).skip(1);
            let mut numbers = later().filter(|field| field.trim().parse::<u32>().is_ok());
            !line.contains(['\t', '|'])
                && (later().any(|field| field.trim().is_empty() || !field.starts_with(' '))
                    || numbers.nth(2).is_some())
        };
        let mut widths: Vec<usize> = filled()
            .filter(is_record)
            .map(|line| fields(line, delimiter).count())
            .collect();
        widths.sort_unstable();
        let most = widths
            .chunk_by(|one, other| one == other)
            .map(<[usize]>::len)
            .max()
            .unwrap_or(0);
        most * 3 >= filled().count() * 2
            && (most >= LEAST_RECORDS || (most >= 2 && widths[0] > LEAST_RECORDS))
    })
}

/// Replaces each `open…close` for which `inner` has a replacement.
fn replace_between(
    line: &str,
    open: &str,
    close: &str,
    inner: impl Fn(&str) -> Option<&str>,
) -> String {
    let mut parts = line.split(open);
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part
            .split_once(close)
            .and_then(|(within, after)| Some([inner(within)?, after]))
        {
            Some(kept) => plain.extend(kept),
            None => plain.extend([open, part]),
        }
    }
    plain
}

fn forum_tag(tag: &str) -> Option<&str> {
    let name = tag
        .split(['=', ' '])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let is_known = FORUM_TAGS
        .split(' ')
        .any(|known| known == name.trim_start_matches('/'));
    is_known.then_some(match name.as_str() {
        "/td" | "/th" => "\t",
        "*" | "li" => "•",
        _ => "",
    })
}

fn wiki_link(link: &str) -> Option<&str> {
    let is_shown = !link.split('|').next()?.contains(':');
    link.rsplit('|').next().filter(|_| is_shown).or(Some(""))
}

fn row(written: &str, delimiter: Option<char>) -> Row {
    // A text that is copied from a terminal has its colours.
    let line: String = replace_between(written, "\u{1B}[", "m", |_| Some(""))
        .chars()
        .filter(|letter| !matches!(letter, '\u{AD}' | '\u{200B}' | '\u{FEFF}'))
        .map(|letter| {
            if matches!(letter, '│' | '║') {
                '|'
            } else {
                narrow(letter)
            }
        })
        .collect();
    let line = line
        .trim_start_matches([' ', '\u{A0}', '>'])
        .trim_end_matches(' ');
    let opening = line.chars().take(6).collect::<String>().to_lowercase();
    let is_heading = ["#", "==", "**", "'''", "[b]", "[size", "[h"]
        .iter()
        .any(|mark| opening.starts_with(mark));
    let line = replace_between(
        &replace_between(line, "[[", "]]", wiki_link),
        "[",
        "]",
        forum_tag,
    );
    // Of a spreadsheet's errors, only `#DIV/0!` could be taken for a figure.
    let line = line
        .replace("#DIV/0!", "#DIV")
        .replace("'''", "")
        .replace("''", "")
        .replace("**", "")
        .replace(['`', '_'], " ");
    let (is_bullet, line) = without_bullet(line.trim_start_matches(' '));
    let cells = cells(line, delimiter);
    let cell = |cell: &&str| {
        cell.trim()
            .trim_matches(['"', '='])
            .trim_start_matches("# ")
            .trim()
            .to_string()
    };
    let cells: Vec<String> = cells.iter().map(cell).collect();
    Row {
        is_blank: written
            .trim_matches(|letter: char| letter.is_whitespace() || ",;>".contains(letter))
            .is_empty(),
        is_heading,
        is_bullet,
        cells,
    }
}

/// A dash before nothing but figures is an empty cell, and no bullet.
fn without_bullet(line: &str) -> (bool, &str) {
    let numbered = line.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let numbered = [". ", ") "].iter().find_map(|mark| {
        numbered
            .strip_prefix(mark)
            .filter(|_| numbered.len() < line.len())
    });
    let rest = BULLETS
        .iter()
        .find_map(|bullet| line.strip_prefix(bullet))
        .or(numbered);
    rest.filter(|rest| rest.contains(char::is_alphabetic))
        .map_or((false, line), |rest| (true, rest))
}

fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let is_ruled = line.len() > 2
        && line.chars().all(|letter| "-=+|:~ \t─═┼".contains(letter))
        && line.matches(['-', '=', '─', '═']).count() > 2;
    if is_ruled
        || ["{{", "}}", "{|", "|}", "|+"]
            .iter()
            .any(|mark| line.starts_with(mark))
        || line == "|-"
    {
        return Vec::new();
    }
    if let Some(framed) = line.strip_prefix(['|', '!']) {
        let is_wiki = !framed.ends_with('|') || framed.ends_with("||") && framed.contains(" || ");
        if is_wiki && (line.starts_with('!') || framed.contains("||") || framed.contains('=')) {
            return wiki_cells(framed);
        }
        return framed
            .strip_suffix('|')
            .unwrap_or(framed)
            .split('|')
            .collect();
    }
    match delimiter {
        _ if line.contains('\t') => line.split('\t').collect(),
        Some(delimiter) => fields(line, delimiter).collect(),
        None => line.split('|').collect(),
    }
}

/// A table's cells without their attributes, or an infobox's key and value.
fn wiki_cells(line: &str) -> Vec<&str> {
    match line.split_once('=') {
        Some((key, value)) if !line.contains('|') => vec![key, value],
        _ => {
            let cells = line.split("||").flat_map(|cell| cell.split("!!"));
            cells.filter_map(|cell| cell.rsplit('|').next()).collect()
        }
    }
}
