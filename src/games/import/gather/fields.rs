//! A line that holds several of a ship's values, as `Zollkutter: FTL 1, 14 Schadenspunkte, Schild 6, Laserkanone`.

use super::people::is_heading;
use crate::games::import::complaints::is_complaint;
use crate::games::import::label::Label;
use crate::games::import::page::Item;
use crate::games::import::ship::has_a_hull;
use crate::games::import::table::is_generic;
use crate::games::import::weapons::names_a_weapon;
use crate::games::import::words::{counted, is_among, is_nothing, is_number, shield_size};
use crate::scenario::limits;

/// In bytes.
const LONGEST_LINE: usize = 2000;
const QUOTES: [char; 6] = ['"', '„', '“', '”', '»', '«'];
const JOINTS: &str = "|und|mit|sowie";
const FILLERS: &str =
    "|und|mit|sowie|dazu|außerdem|sie|er|es|hat|besitzt|ist|ein|eine|einen|einem|einer";

struct Field<'a> {
    label: Label,
    written: &'a str,
    /// `None` for a list or a text, which is all the words that follow.
    value: Option<String>,
    following: Vec<&'a str>,
}

impl<'a> Field<'a> {
    fn new(label: Label, written: &'a str, value: Option<String>) -> Self {
        Self {
            label,
            written: bare(written),
            value,
            following: Vec::new(),
        }
    }

    fn is_in_brackets(&self) -> bool {
        let count = |mark: char| {
            self.following
                .iter()
                .filter(|word| word.contains(mark))
                .count()
        };
        self.value.is_none() && count('(') > count(')')
    }

    /// Its row, and any words that are no part of it.
    fn finished(self) -> (Item, String) {
        let rest = trimmed(&self.following);
        let (value, stray) = match self.value {
            None => (rest, String::new()),
            Some(value) if rest.starts_with('(') && rest.ends_with(')') => {
                (format!("{value} {rest}"), String::new())
            }
            Some(value) => (value, rest),
        };
        (Item::Row(vec![self.written.into(), value]), stray)
    }
}

fn bare(word: &str) -> &str {
    word.trim_matches(['(', ')', ',', ';', ':', '.', '!'])
}

fn ends_a_phrase(word: &str) -> bool {
    word.ends_with([',', ';', '.', ')']) || is_among(word, JOINTS)
}

fn is_value(word: &str) -> bool {
    bare(word).split('/').all(is_number)
}

/// Without the marks and small words that lead to the next value.
fn trimmed(words: &[&str]) -> String {
    let says_something = |word: &&str| !is_among(word, FILLERS) && !is_heading(word);
    let end = words
        .iter()
        .rposition(says_something)
        .map_or(0, |last| last + 1);
    let text = words[..end].join(" ");
    let text = text.trim_end_matches([',', ';', '.', ':']);
    if text.contains('(') {
        text
    } else {
        text.trim_end_matches(')')
    }
    .into()
}

fn is_numeric(label: Label) -> bool {
    label.is_figure() || label.is_profile() || matches!(label, Label::Damage | Label::Toughness)
}

/// `Schild 4`, `Schützen 4, 3` or `Schadenspunkte 9 von 12`, and how many words it takes.
fn label_first<'a>(words: &[&'a str]) -> Option<(Field<'a>, usize)> {
    let (written, from) = match *words {
        [written, "von" | "=", ..] => (written, 2),
        [written, ..] => (written, 1),
        [] => return None,
    };
    let label = Label::of(bare(written)).filter(|&label| is_numeric(label))?;
    let first = words.get(from).filter(|first| is_value(first))?;
    let is_modifier = label.is_profile() && !bare(first).starts_with(char::is_numeric);
    if is_modifier || written.ends_with([',', ';', ')']) {
        return None;
    }
    let (mut value, mut end) = (bare(first).to_string(), from + 1);
    if let [_, "von" | "/", whole, ..] = words[from..]
        && matches!(label, Label::Structure | Label::Shield)
        && is_value(whole)
        && words
            .get(from + 3)
            .is_none_or(|next| ends_a_phrase(whole) || ends_a_phrase(next))
    {
        value = format!("{value}/{}", bare(whole));
        end += 2;
    }
    while label.is_profile()
        && let Some(level) = words.get(end).filter(|level| is_value(level))
        && words
            .get(end + 1)
            .is_none_or(|next| ends_a_phrase(level) || ends_a_phrase(next))
    {
        value = format!("{value}, {}", bare(level));
        end += 1;
    }
    Some((Field::new(label, written, Some(value)), end))
}

/// `14 Schadenspunkte`, `2 Schützen 4`, `kein FTL` or `kleiner Schild`.
fn value_first<'a>(words: &[&'a str]) -> Option<(Field<'a>, usize)> {
    let [first, written, ..] = *words else {
        return None;
    };
    let label =
        Label::of(bare(written)).filter(|_| !ends_a_phrase(first) && !first.ends_with(':'))?;
    let own = label_first(&words[1..]);
    let value = match own {
        Some((field, length)) if label.is_profile() => {
            let count = counted(&format!("{first} {written}"))
                .0?
                .min(limits::PEOPLE + 1);
            let value = Some(vec![field.value?; count].join(", "));
            return Some((Field::new(label, written, value), length + 1));
        }
        Some((field, length)) if label == Label::Shield && shield_size(first).is_some() => {
            return Some((field, length + 1));
        }
        None if label.is_figure() && is_value(first) => bare(first),
        None if label.is_figure() && is_among(first, "kein|keine|keinen|ohne") => "0",
        None if label == Label::Shield => shield_size(first)?,
        Some(_) | None => return None,
    };
    Some((Field::new(label, written, Some(value.into())), 2))
}

/// `Waffen: …` or `Typ Frachter`.
fn text_after_label<'a>(words: &[&'a str], follows_mark: bool) -> Option<(Field<'a>, usize)> {
    let [written, next, ..] = *words else {
        return None;
    };
    let label =
        Label::of(bare(written)).filter(|label| !label.is_profile() && *label != Label::Name)?;
    let is_plain = label.is_list()
        || matches!(label, Label::Hull | Label::Drive | Label::Unused)
        || (label == Label::Shield && shield_size(next).is_some())
        || (next.contains(char::is_alphabetic) && is_nothing(next));
    (written.ends_with(':') || (follows_mark && is_plain && !ends_a_phrase(written))).then(|| {
        // `Waffe 2: Torpedo`.
        let is_numbered = label.is_list() && next.ends_with(':') && is_value(next);
        (
            Field::new(label, written, None),
            1 + usize::from(is_numbered),
        )
    })
}

/// What needs no label: a weapon or the lack of any, or the military shield.
fn unlabelled<'a>(words: &[&'a str]) -> Option<(Field<'a>, usize)> {
    let first = words.first()?;
    if is_among(first, "Militärschild") {
        return Some((Field::new(Label::Shield, "Schild", None), 0));
    }
    let two = words[..words.len().min(2)].join(" ");
    let name = match counted(&two) {
        (Some(_), name) => name,
        (None, _) => first,
    };
    (names_a_weapon(bare(name)) || is_among(bare(first), "unbewaffnet"))
        .then(|| (Field::new(Label::Weapons, "Bewaffnung", None), 0))
}

fn field_at<'a>(
    words: &[&'a str],
    before: Option<&str>,
    last: Option<&Field>,
) -> Option<(Field<'a>, usize)> {
    let follows_mark = before.is_none_or(|word| ends_a_phrase(word) || is_among(word, FILLERS));
    let Some(open) = last.filter(|last| last.value.is_none()) else {
        let is_free =
            follows_mark || last.is_some() || before.is_some_and(|word| word.ends_with(':'));
        return label_first(words)
            .or_else(|| value_first(words))
            .or_else(|| text_after_label(words, is_free))
            .or_else(|| unlabelled(words).filter(|_| is_free));
    };
    let has_colon = words.first()?.ends_with(':');
    if open.following.is_empty() || open.is_in_brackets() || !(follows_mark || has_colon) {
        return None;
    }
    // The entries of a list have figures of their own, and may be called like anything.
    let is_strict = open.label.has_own_words();
    if is_strict && is_complaint(&words[..words.len().min(2)].join(" ")) {
        return None;
    }
    label_first(words)
        .or_else(|| value_first(words).filter(|_| !is_strict))
        .or_else(|| text_after_label(words, follows_mark))
        .or_else(|| unlabelled(words).filter(|_| !open.label.is_list()))
        .filter(|(field, _)| {
            field.label != open.label && !(open.label.is_list() && field.label == Label::Damage)
        })
}

/// With a space wherever one may have been left out, as in `FTL2,Schild:4`.
fn spaced(line: &str) -> String {
    let mut spaced = String::new();
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        spaced.push(letter);
        let next = letters.peek().copied().unwrap_or(' ');
        if (matches!(letter, ',' | ';') && next.is_alphabetic())
            || (letter == ':' && next != ' ')
            || (spaced.ends_with("FTL") && next.is_ascii_digit())
        {
            spaced.push(' ');
        }
    }
    // A label is one word.
    spaced.replace("amage points", "amage\u{A0}points")
}

/// The words before the first value, and the values.
fn split(spaced: &str) -> (Vec<&str>, Vec<Field<'_>>) {
    let words: Vec<&str> = spaced.split(' ').filter(|word| !word.is_empty()).collect();
    let (mut head, mut fields) = (Vec::new(), Vec::<Field>::new());
    let mut place = 0;
    while let Some(&word) = words.get(place) {
        let before = place.checked_sub(1).map(|before| words[before]);
        if let Some((field, length)) = field_at(&words[place..], before, fields.last()) {
            fields.push(field);
            place += length;
            continue;
        }
        match fields.last_mut() {
            Some(last) => last.following.push(word),
            None => head.push(word),
        }
        place += 1;
    }
    (head, fields)
}

/// Whether a cell has both a label and its value.
pub fn is_a_field(cell: &str) -> bool {
    cell.len() <= LONGEST_LINE && {
        let spaced = spaced(cell);
        let (head, fields) = split(&spaced);
        head.is_empty()
            && fields
                .first()
                .is_some_and(|field| cell.starts_with(field.written))
    }
}

/// The name that opens a line, and what else is said there.
pub fn name_in(head: &str) -> (&str, &str) {
    let head = match head.split_once(':').or(head.split_once(" heißt ")) {
        Some((label, name)) if Label::of(label) == Some(Label::Name) => name.trim(),
        Some(_) | None => head,
    };
    let marks = [
        " – ",
        " - ",
        "(",
        ",",
        ":",
        " ist ",
        " hat ",
        " und ist ",
        " und hat ",
        " mit ",
    ];
    let end = marks.iter().filter_map(|mark| head.find(mark)).min();
    let (name, rest) = head.split_at(end.unwrap_or(head.len()));
    (unquoted(name.trim()), rest)
}

fn unquoted(name: &str) -> &str {
    let inside = name
        .strip_prefix(QUOTES)
        .and_then(|name| name.strip_suffix(QUOTES));
    inside
        .filter(|inside| !inside.contains(QUOTES))
        .unwrap_or(name)
}

/// A row for each value, if the line has several or one of them the wrong way round.
/// `is_titled` says that a name may stand above it.
pub fn rows_in(line: &str, is_titled: bool) -> Option<Vec<Item>> {
    let spaced = (line.len() <= LONGEST_LINE).then(|| spaced(line))?;
    let (head, fields) = split(&spaced);
    let head = trimmed(&head);
    let has = |label| fields.iter().any(|field| field.label == label);
    let figures = fields
        .iter()
        .filter(|field| field.label.is_figure())
        .count();
    let (lacks_hull, is_typed) = (!has(Label::Hull), has_a_hull(&head));
    let is_a_ship = if is_generic(&head) {
        fields.len() > 1 || (figures == 1 && line.starts_with(char::is_numeric))
    } else {
        figures >= 3
            || (figures == 2 && has(Label::Structure))
            || (figures > 0 && is_typed && !line.ends_with('.'))
            || (!lacks_hull && fields.len() > 1)
    };
    let is_of_posts = fields.iter().all(|field| field.label.is_profile());
    let (mut rows, mut strays): (Vec<_>, Vec<_>) = fields.into_iter().map(Field::finished).unzip();
    strays.retain(|stray| !stray.is_empty());
    // Posts with more than their figures are people's.
    if !is_a_ship || (is_of_posts && !strays.is_empty()) {
        return None;
    }
    let row = |label: &str, value: &str| Item::Row(vec![label.into(), value.into()]);
    let (name, rest) = name_in(&head);
    if lacks_hull && is_typed {
        rows.insert(0, row("Typ", &head));
    } else if lacks_hull && let Some(place) = strays.iter().position(|stray| has_a_hull(stray)) {
        rows.insert(0, row("Typ", &strays.remove(place)));
    } else {
        strays.push(
            rest.trim_matches(|mark: char| !mark.is_alphanumeric())
                .into(),
        );
    }
    let is_only_a_type = is_titled && has_a_hull(name) && !name.contains(' ');
    if !is_generic(name) && !is_only_a_type {
        rows.splice(0..0, [Item::Gap, row("Name", name)]);
    }
    rows.extend(
        strays
            .into_iter()
            .filter(|stray| !stray.is_empty())
            .map(Item::Stray),
    );
    Some(rows)
}
