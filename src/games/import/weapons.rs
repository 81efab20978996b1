//! A sheet's weapons: `2 Laserkanonen: Bonus 1, SM 1`, one after another.

use serde_json::{Value as Json, json};

use super::words::{clipped, counted, first_number, is_nothing, is_number};
use crate::games::spacepirates::design::{
    CURRENT_WEAPONS, UNNAMED_WEAPON, default_range, stock_weapon, weapon_label,
};
use crate::scenario::{fold_german, limits};
use crate::text::{Text, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Figure {
    Bonus,
    Dm,
    Range,
}

impl Figure {
    fn called(word: &str) -> Option<Self> {
        match fold_german(word).as_str() {
            "bonus" | "wb" | "ww" | "p" | "waffenwert" | "waffenbonus" => Some(Self::Bonus),
            "sm" | "dm" | "schadensmodifikator" | "schadensmod" | "schaden" => Some(Self::Dm),
            "rw" | "reichweite" | "range" => Some(Self::Range),
            _ => None,
        }
    }
}

enum Piece<'a> {
    Words { text: &'a str, opens_line: bool },
    Figure(Figure, i64),
}

fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    for line in text.lines() {
        let first = pieces.len();
        let mut words_from = 0;
        let mut searched = 0;
        while let Some((span, value)) = first_number(&line[searched..]) {
            let before =
                line[searched..searched + span.start].trim_end_matches([' ', ':', '=', '.']);
            let word_from = before.trim_end_matches(char::is_alphabetic).len();
            // In `SM 2W6` the 2 counts dice.
            let is_whole = !line[searched + span.end..].starts_with(['W', 'w', 'D', 'd']);
            if let (Some(figure), Some(value), true) =
                (Figure::called(&before[word_from..]), value, is_whole)
            {
                push_words(&mut pieces, &line[words_from..searched + word_from], first);
                pieces.push(Piece::Figure(figure, value));
                words_from = searched + span.end;
            }
            searched += span.end;
        }
        push_words(&mut pieces, &line[words_from..], first);
    }
    pieces
}

fn push_words<'a>(pieces: &mut Vec<Piece<'a>>, words: &'a str, first_of_line: usize) {
    for text in words
        .split([',', ';', ':', '(', ')', '/'])
        .flat_map(|part| part.split(" und "))
    {
        let text = text.trim_matches(|mark: char| !mark.is_alphanumeric() && mark != '×');
        let text = ["und ", "ein ", "einen ", "einem ", "einer "]
            .iter()
            .fold(text, |text, small| text.strip_prefix(small).unwrap_or(text));
        if !is_nothing(text) && !["je", "jeweils", "mit"].contains(&text) {
            pieces.push(Piece::Words {
                text,
                opens_line: pieces.len() == first_of_line,
            });
        }
    }
}

pub fn figure_heading(cell: &str) -> bool {
    cell.len() < 40 && Figure::called(cell).is_some()
}

pub fn opens_with_figure(cell: &str) -> bool {
    matches!(pieces(cell).first(), Some(Piece::Figure(..)))
}

/// Whether a line gives a DM, as only a ship's weapon has.
pub fn has_damage_figure(line: &str) -> bool {
    line.len() < 400
        && pieces(line)
            .iter()
            .any(|piece| matches!(piece, Piece::Figure(Figure::Dm, _)))
}

fn is_stock(text: &str) -> bool {
    stock_weapon(counted(text).1).is_some()
}

/// One word such as `Rumwerfer`, which is no remark on the weapon before it unless it follows a bracket or a colon.
fn sounds_like_a_weapon(words: &str, within: &str) -> bool {
    let name = singular(counted(words).1).to_lowercase();
    let kinds = [
        "kanone",
        "werfer",
        "laser",
        "torpedo",
        "rakete",
        "schleuder",
        "strahler",
    ];
    !name.contains(' ')
        && kinds.iter().any(|kind| name.ends_with(kind))
        && !["(", ": "]
            .iter()
            .any(|mark| within.contains(&format!("{mark}{words}")))
}

/// Whether one word is a weapon's name.
pub fn names_a_weapon(word: &str) -> bool {
    word.len() < 40 && (is_stock(word) || sounds_like_a_weapon(word, ""))
}

pub fn opens_with_stock(line: &str) -> bool {
    line.len() < 400
        && matches!(pieces(line).first(), Some(Piece::Words { text, .. }) if is_stock(text))
}

/// A line with its short forms written out: `2/3` as Bonus and DM, `+2` as Bonus, and `+` or `&` as a comma.
fn written_out(line: &str) -> String {
    let has_bonus = pieces(line)
        .iter()
        .any(|piece| matches!(piece, Piece::Figure(Figure::Bonus, _)));
    let words: Vec<&str> = line.split(' ').collect();
    let long_form = |(place, &word): (usize, &&str)| {
        let bare = word.trim_matches(['(', ')', ',', ';']);
        let is_free = !has_bonus && place > 0 && Figure::called(words[place - 1]).is_none();
        let joins = ["+", "&"].contains(&word)
            && words
                .get(place + 1)
                .is_some_and(|next| next.starts_with(char::is_alphabetic));
        match bare.split_once('/') {
            Some((bonus, dm)) if is_free && is_number(bonus) && is_number(dm) => {
                word.replace(bare, &format!("Bonus {bonus}, SM {dm}"))
            }
            _ if is_free && bare.starts_with('+') && is_number(bare) => {
                word.replace(bare, &format!("Bonus {bare}"))
            }
            _ if joins => ",".into(),
            _ => word.into(),
        }
    };
    let words: Vec<String> = words.iter().enumerate().map(long_form).collect();
    words.join(" ")
}

/// Whether a line is plainly a weapon, by its figures or its name.
pub fn is_weapon(line: &str) -> bool {
    line.len() < 400
        && pieces(line).iter().any(|piece| match piece {
            Piece::Figure(..) => true,
            Piece::Words { text, opens_line } => *opens_line && is_stock(text),
        })
}

#[derive(Default)]
struct Listed<'a> {
    count: Option<usize>,
    name: &'a str,
    /// By [`Figure`].
    figures: [Option<i64>; 3],
}

/// A remark such as `2x` or `x2`.
fn count_alone(text: &str) -> Option<usize> {
    let digits = text.trim_matches(['x', 'X', '×', ' ']);
    digits.parse().ok().filter(|_| digits != text)
}

fn listed<'a>(whole: &'a str, notes: &mut Vec<Text>) -> Vec<Listed<'a>> {
    let mut weapons = Vec::<Listed>::new();
    let mut pieces = pieces(whole).into_iter().peekable();
    while let Some(piece) = pieces.next()
        && weapons.len() <= limits::MOUNTS
    {
        match (piece, weapons.last_mut()) {
            (Piece::Figure(figure, value), Some(last))
                if last.figures[figure as usize].is_none() =>
            {
                last.figures[figure as usize] = Some(value)
            }
            (Piece::Figure(figure, value), _) => {
                let mut unnamed = Listed {
                    name: UNNAMED_WEAPON,
                    ..Listed::default()
                };
                unnamed.figures[figure as usize] = Some(value);
                weapons.push(unnamed);
            }
            (Piece::Words { text, .. }, Some(last))
                if last.count.is_none() && count_alone(text).is_some() =>
            {
                last.count = count_alone(text)
            }
            (Piece::Words { text, opens_line }, last) => {
                let next = pieces.peek();
                let takes_figures = |last: &Listed| matches!(next, Some(Piece::Figure(figure, _)) if last.figures[*figure as usize].is_some());
                let is_named = opens_line || is_stock(text) || sounds_like_a_weapon(text, whole);
                match last {
                    Some(last) if !is_named && !takes_figures(last) => notes.push(msg!(
                        "sheet-remark",
                        remark = clipped(text),
                        about = weapon_label(&clipped(last.name))
                    )),
                    _ => {
                        let (count, name) = counted(text);
                        let trailing = name
                            .rsplit_once(' ')
                            .and_then(|(name, times)| Some((count_alone(times)?, name)))
                            .filter(|_| count.is_none());
                        let (count, name) =
                            trailing.map_or((count, name), |(count, name)| (Some(count), name));
                        weapons.push(Listed {
                            count,
                            name,
                            ..Listed::default()
                        });
                    }
                }
            }
        }
    }
    weapons
}

/// One of `Plasmawerfer`, `Ionenkanonen` or `Photonentorpedos`.
fn singular(name: &str) -> &str {
    let is_regular = [
        "kanonen",
        "raketen",
        "pistolen",
        "lanzen",
        "minen",
        "schleudern",
        "torpedos",
    ]
    .iter()
    .any(|plural| name.to_lowercase().ends_with(plural));
    name.strip_suffix(['n', 's'])
        .filter(|_| is_regular)
        .unwrap_or(name)
}

pub fn has_range(text: &str) -> bool {
    pieces(text)
        .iter()
        .any(|piece| matches!(piece, Piece::Figure(Figure::Range, _)))
}

/// One table of keys for each weapon. A stock weapon gets our name, by which it is shown in either language.
pub fn read_weapons(text: &str, needs_range: bool, notes: &mut Vec<Text>) -> Vec<Json> {
    let lines: Vec<String> = text.lines().map(written_out).collect();
    let text = lines.join("\n");
    let mut weapons = Vec::new();
    for Listed {
        count,
        name: written,
        figures: [bonus, dm, range],
    } in listed(&text, notes)
    {
        let (name, usual_bonus, usual_dm) =
            stock_weapon(written).map_or((singular(written), 0, 1), |stock| CURRENT_WEAPONS[stock]);
        let name = if name.is_empty() {
            UNNAMED_WEAPON.into()
        } else {
            clipped(name)
        };
        let weapon = weapon_label(&name);
        // The current edition's own weapons need no figures.
        let is_by_the_book =
            !needs_range && bonus.or(dm).is_none() && stock_weapon(written).is_some();
        let is_guessed = !is_by_the_book && (bonus.is_none() || dm.is_none());
        let bonus = bonus.unwrap_or(usual_bonus.into());
        let dm = dm.unwrap_or(usual_dm.into());
        if is_guessed {
            notes.push(msg!("sheet-weapon-figures", weapon = &weapon, bonus, dm));
        }
        if count.is_none() && singular(written) != written {
            notes.push(msg!("sheet-weapon-uncounted", written = clipped(written)));
        }
        if needs_range && range.is_none() {
            notes.push(msg!("sheet-no-range", weapon, range = default_range(&name)));
        }
        // One more than the limit is enough for the limit to be named.
        let count = count
            .unwrap_or(1)
            .min((limits::MOUNTS + 1).saturating_sub(weapons.len()));
        weapons.extend(std::iter::repeat_n(
            json!({"name": name, "bonus": bonus, "dm": dm, "range": range}),
            count,
        ));
    }
    weapons
}
