//! A table's headings, and what they say of the figures in its rows.

use super::entry::{Entry, tail};
use super::term::{Term, Topic};
use super::token::{Column, Kind, Token};
use crate::scenario::limits;

/// No table of one ship has more.
const MOST_COLUMNS: usize = 40;

/// The columns that hold figures, each with its cell.
#[derive(Debug, Default)]
pub struct Heading {
    columns: Vec<(usize, Column)>,
    has_cells: bool,
}

fn column_named(token: &Token) -> Option<Column> {
    match token.word.as_str() {
        "qty" | "quantity" | "number" | "no" | "#" | "count" | "amount" | "num" => {
            Some(Column::Quantity)
        }
        "volume" | "size" | "mass" | "space" => Some(Column::Tons),
        "cost" | "price" | "tl" | "crew" | "hardpoint" | "bandwidth" | "damage" => {
            Some(Column::Other)
        }
        "ammo" | "ammunition" => Some(Column::Rounds),
        _ if token.is(Term::Money) => Some(Column::Other),
        _ if token.is(Term::Ton) || token.is(Term::Tonnage) => Some(Column::Tons),
        _ => token.is(Term::Power).then_some(Column::Power),
    }
}

impl Heading {
    pub fn of(tokens: &[Token]) -> Option<Self> {
        let opening = if tokens.first()?.is(Term::Tl) && tokens.get(1)?.is_figure() {
            2
        } else {
            0
        };
        let tokens = &tokens[opening..];
        let is_content = |token: &Token| {
            token.number().is_some()
                || matches!(token.term(), Some(Term::Housing(_) | Term::Weapon(_)))
                    && column_named(token).is_none()
        };
        if tokens.len() > 3 * MOST_COLUMNS || tokens.iter().any(is_content) {
            return None;
        }
        let has_cells = tokens.iter().any(Token::is_cell_edge);
        let mut columns: Vec<(usize, Column)> = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            let is_unit = at > 0
                && (tokens[at - 1].kind == Kind::Open
                    || (token.is(Term::Money) && tokens[at - 1].word == "cost"));
            let is_same_cell =
                has_cells && columns.last().is_some_and(|(cell, _)| *cell == token.cell);
            columns.extend(
                column_named(token)
                    .filter(|_| !is_unit && !is_same_cell)
                    .map(|column| (token.cell, column)),
            );
        }
        let has = |wanted| columns.iter().any(|(_, column)| *column == wanted);
        let is_named = |word: &str| tokens.iter().any(|token| token.word == word);
        let words = tokens.iter().filter(|token| token.is_word()).count();
        let is_heading = if has_cells {
            has(Column::Tons) || has(Column::Quantity) || (is_named("range") && is_named("damage"))
        } else {
            has(Column::Tons) && columns.len() > 1 && words <= columns.len() + 5
        };
        is_heading.then_some(Self { columns, has_cells })
    }

    fn mark_cells(&self, tokens: &mut [Token]) {
        let last = self.columns.last().map_or(usize::MAX, |(place, _)| *place);
        let says_nothing = |token: &Token| {
            token.number().is_none()
                && matches!(
                    token.term(),
                    None | Some(Term::Filler | Term::And | Term::With)
                )
        };
        for cell in tokens.chunk_by_mut(|one, other| one.cell == other.cell) {
            let column = self
                .columns
                .iter()
                .find(|(place, _)| *place == cell[0].cell)
                .map(|(_, column)| *column);
            if cell
                .iter()
                .all(|token| token.is_figure() || token.is_cell_edge())
            {
                cell.iter_mut().for_each(|token| token.column = column);
            } else if column == Some(Column::Power) {
                // `about 200` is still no tonnage.
                let figures = cell.iter_mut().filter(|token| token.is_figure());
                figures.for_each(|token| token.column = column);
            } else if cell[0].cell > last && cell.iter().all(says_nothing) {
                let words = cell.iter_mut().filter(|token| token.is_word());
                words.for_each(|token| token.column = Some(Column::Other));
            }
        }
    }

    /// Without cells, a row that has too few figures does not say which are missing.
    fn mark_closing_figures(&self, tokens: &mut [Token]) {
        let is_weapon = tokens
            .iter()
            .any(|token| matches!(token.term(), Some(Term::Housing(_) | Term::Screen(_))));
        let start = tail(tokens);
        let mut figures: Vec<&mut Token> = tokens[start..]
            .iter_mut()
            .filter(|token| token.is_figure())
            .collect();
        let mut columns: Vec<Column> = self.columns.iter().map(|(_, column)| *column).collect();
        if columns.is_empty() {
            columns = vec![Column::Tons, Column::Other];
            if figures
                .first()
                .is_some_and(|first| first.kind == Kind::Blank)
            {
                figures.remove(0);
            }
        }
        if figures.len() < 2 {
            return;
        }
        if figures.len() < columns.len() && !is_weapon {
            columns.retain(|&column| column != Column::Quantity);
        }
        let rating = usize::from(figures.len() == columns.len() + 1);
        let columns = columns.into_iter().chain(std::iter::repeat(Column::Other));
        for (figure, column) in figures.into_iter().skip(rating).zip(columns) {
            figure.column = Some(column);
        }
    }
}

/// Whether a cell names one of a ship's figures, as the headings of a list of ships do.
fn is_figure_label(cell: &[Token]) -> bool {
    let label = |token: &Token| {
        token.term().is_some_and(|term| {
            term.takes_number()
                || matches!(
                    term,
                    Term::Label(Topic::Hull | Topic::Armour | Topic::MDrive | Topic::JDrive)
                )
        })
    };
    cell.iter().any(label)
}

/// What a cell that is only a label is about.
fn label_of(cell: &[Token]) -> Option<Topic> {
    if let [only] = cell
        && let Term::Label(topic) = only.term()?
    {
        Some(topic)
    } else {
        None
    }
}

fn cells(tokens: &[Token]) -> Vec<&[Token]> {
    tokens
        .split(Token::is_cell_edge)
        .filter(|cell| !cell.is_empty())
        .collect()
}

/// A row's cells in the usual order: its label, its words, its count, and then the figures of its other columns.
fn with_label_first(tokens: &[Token]) -> Vec<Token> {
    let mut cells = cells(tokens);
    cells.sort_by_key(|cell| {
        let column = cell[0].column.filter(|_| !cell[0].is_remark());
        let is_label = matches!(label_of(cell), Some(topic) if topic != Topic::Other);
        (
            column.is_some(),
            !is_label,
            column != Some(Column::Quantity),
        )
    });
    let edge = |cell: &[Token]| Token {
        kind: Kind::Comma,
        word: String::new(),
        written: String::new(),
        ..cell[0]
    };
    cells
        .into_iter()
        .flat_map(|cell| std::iter::once(edge(cell)).chain(cell.iter().cloned()))
        .skip(1)
        .collect()
}

/// A label and its value as an entry. A dash for a value is none.
fn labelled(label: &[Token], value: &[Token]) -> Entry {
    let like = |kind| Token {
        kind,
        word: String::new(),
        written: String::new(),
        ..value[0]
    };
    let moved = label.iter().map(|token| Token {
        line: value[0].line,
        last_line: value[0].line,
        ..token.clone()
    });
    let mut tokens: Vec<Token> = moved
        .chain([like(Kind::Colon)])
        .chain(value.iter().cloned())
        .collect();
    if let [only] = value
        && only.kind == Kind::Blank
    {
        tokens.pop();
        tokens.push(like(Kind::Term(Term::No)));
    }
    Entry {
        tokens,
        ..Entry::default()
    }
}

/// A cell as the name that a ship opens with.
fn named(value: &[Token]) -> Entry {
    let label = Token {
        kind: Kind::Term(Term::Label(Topic::Name)),
        written: String::new(),
        ..value[0].clone()
    };
    Entry {
        follows_gap: true,
        ..labelled(&[label], value)
    }
}

/// The entries of a table with a row for each ship, and how many entries that table was.
fn ships_in_rows(entries: &[Entry]) -> Option<(Vec<Entry>, usize)> {
    let heading = cells(&entries.first()?.tokens);
    let has_numbers = entries[0].tokens.iter().any(Token::is_figure);
    if has_numbers
        || heading.len() > MOST_COLUMNS
        || heading.iter().filter(|cell| is_figure_label(cell)).count() < 4
    {
        return None;
    }
    let rows = entries[1..]
        .iter()
        .map(|row| cells(&row.tokens))
        .take_while(|row| row.len() > 3);
    // The first cell is the name, whatever stands over it, unless that is a figure or the weapons.
    let opens_with_values =
        is_figure_label(heading[0]) || label_of(heading[0]) == Some(Topic::Weapons);
    let headed = |topic| heading.iter().find(|cell| label_of(cell) == Some(topic));
    let name_cell = match opens_with_values && heading[0][0].cell == 0 {
        true => headed(Topic::Name)
            .or(headed(Topic::Class))
            .map(|cell| cell[0].cell),
        false => Some(0),
    };
    let mut read = Vec::new();
    let mut length = 1;
    for row in rows {
        let (name, values): (Vec<_>, Vec<_>) = row
            .into_iter()
            .partition(|value| Some(value[0].cell) == name_cell);
        read.extend(name.into_iter().map(named));
        for value in values {
            let place = heading
                .iter()
                .position(|label| label[0].cell == value[0].cell);
            read.push(
                match place.filter(|&place| place > 0 || opens_with_values) {
                    Some(place) => labelled(heading[place], value),
                    None => Entry {
                        tokens: value.to_vec(),
                        ..Entry::default()
                    },
                },
            );
        }
        length += 1;
    }
    (length > 1).then_some((read, length))
}

/// The same for a table with a column for each ship, which has a tonnage in each.
fn ships_in_columns(entries: &[Entry]) -> Option<(Vec<Entry>, usize)> {
    let names = cells(&entries.first()?.tokens);
    let names: Vec<&[Token]> = names
        .into_iter()
        .filter(|name| name[0].cell > 0 && name[0].is_word())
        .collect();
    if !(2..=limits::SHIPS).contains(&names.len()) || Heading::of(&entries[0].tokens).is_some() {
        return None;
    }
    let rows = entries[1..]
        .iter()
        .take(MOST_COLUMNS)
        .take_while(|row| !row.follows_gap && row.tokens.iter().any(Token::is_cell_edge));
    let rows = || rows.clone().map(|row| &row.tokens);
    let is_tonnage = |row: &&Vec<Token>| row[0].is(Term::Tonnage) || row[0].is(Term::Ton);
    let sizes = rows()
        .take(3)
        .find(is_tonnage)?
        .iter()
        .filter(|token| token.number().is_some())
        .count();
    if sizes != names.len() {
        return None;
    }
    let rows: Vec<Vec<&[Token]>> = rows().map(|row| cells(row)).collect();
    let mut read = Vec::new();
    for name in names {
        read.push(named(name));
        read.extend(rows.iter().filter_map(|row| {
            Some(labelled(
                row[0],
                row.iter().find(|value| value[0].cell == name[0].cell)?,
            ))
        }));
    }
    Some((read, rows.len() + 1))
}

/// The entries with each figure's column, and with a table of several ships taken apart.
pub fn in_columns(mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut read = Vec::new();
    let mut heading = Heading::default();
    let mut at = 0;
    while at < entries.len() {
        if let Some((ships, length)) =
            ships_in_rows(&entries[at..]).or_else(|| ships_in_columns(&entries[at..]))
        {
            read.extend(ships);
            at += length;
            continue;
        }
        let mut entry = std::mem::take(&mut entries[at]);
        at += 1;
        entry.is_in_table = !heading.columns.is_empty();
        if let Some(next) = Heading::of(&entry.tokens).filter(|_| !entry.is_prose) {
            heading = next;
            let tl = entry
                .tokens
                .iter()
                .take(2)
                .filter(|_| entry.tokens[1].is_figure())
                .count();
            entry.tokens[tl..]
                .iter_mut()
                .filter(|token| token.is_word())
                .for_each(|token| token.kind = Kind::Term(Term::Heading));
        } else if heading.has_cells && entry.tokens.iter().any(Token::is_cell_edge) {
            heading.mark_cells(&mut entry.tokens);
            entry.tokens = with_label_first(&entry.tokens);
        } else if !entry.is_prose {
            heading.mark_closing_figures(&mut entry.tokens);
        }
        read.push(entry);
    }
    read
}
