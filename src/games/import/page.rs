//! HTML, Markdown or copied text, as one stream of headings, table rows and lines.

use std::cell::RefCell;

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{
    BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer,
};
use pulldown_cmark::{Event, Options, Parser};

/// Stands for a tab, which Markdown would take for indentation.
pub const TAB: char = '\u{1F}';
/// No sheet has a cell that spans more rows or columns.
const WIDEST_SPAN: usize = 24;

#[derive(Clone, Debug)]
pub enum Item {
    Heading(String),
    /// A table's caption, or a cell that spans it.
    Caption(String),
    /// A cell that spans columns is repeated, and one that spans rows leaves an empty one. A cell may have several lines.
    Row(Vec<String>),
    /// Text outside any table.
    Line(String),
    /// Words among a ship's values that are none of them.
    Stray(String),
    /// A table begins or ends.
    Edge,
    /// A paragraph or a list begins or ends.
    Gap,
}

pub fn items(text: &str) -> Vec<Item> {
    let opening: String = text
        .trim_start()
        .chars()
        .take(9)
        .collect::<String>()
        .to_lowercase();
    let is_html = opening.starts_with("<!doctype") || opening.starts_with("<html");
    let input = BufferQueue::default();
    input.push_back(if is_html {
        text.into()
    } else {
        markdown_to_html(text).into()
    });
    // The tokenizer alone, since a tree builder drops rows that were copied without their table.
    let tokenizer = Tokenizer::new(Sink::default(), Default::default());
    let _ = tokenizer.feed(&input);
    tokenizer.end();
    let mut page = tokenizer.sink.0.take();
    page.end_row();
    page.items
}

/// How many attributes the longest tag has. The tokenizer compares each with all before it.
pub fn most_attributes(text: &str) -> usize {
    let (mut most, mut count, mut quote) = (0, None, None);
    let is_gap = |mark: u8| mark.is_ascii_whitespace() || matches!(mark, b'/' | b'"' | b'\'');
    for pair in text.as_bytes().windows(2) {
        match (count, quote, pair[0], pair[1]) {
            (None, _, b'<', next) if next.is_ascii_alphabetic() || next == b'/' => count = Some(0),
            (_, Some(open), _, next) => quote = Some(open).filter(|&open| open != next),
            (_, None, b'>', _) => count = None,
            (Some(_), None, b'=', open @ (b'"' | b'\'')) => quote = Some(open),
            (Some(so_far), None, mark, next) if is_gap(mark) && !is_gap(next) => {
                count = Some(so_far + 1);
                most = most.max(so_far + 1);
            }
            _ => {}
        }
    }
    most
}

/// Plain text and pieces of HTML are Markdown too, once nothing in them is indented.
fn markdown_to_html(text: &str) -> String {
    let unindented = |line: &str| {
        let bare = line.trim();
        if bare.starts_with(['<', '|']) || bare.is_empty() {
            format!("{bare}\n")
        } else {
            format!(
                "{}\n",
                line.trim_start_matches(' ').replace('\t', &TAB.to_string())
            )
        }
    };
    let source: String = text.lines().map(unindented).collect();
    let title = text.trim_start().strip_prefix("---").and_then(|rest| {
        let mut front_matter = rest.lines().take_while(|line| line.trim() != "---");
        front_matter.find_map(|line| line.strip_prefix("title:"))
    });
    let title = title.into_iter().flat_map(|title| {
        [
            Event::Html("<h1>".into()),
            Event::Text(title.into()),
            Event::Html("</h1>".into()),
        ]
    });
    let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, title.chain(Parser::new_ext(&source, options)));
    html
}

/// One line without odd spaces, or the emphasis and links that the game's site writes as Markdown inside HTML.
pub fn tidy(line: &str) -> String {
    let mut plain = String::new();
    let mut rest = line;
    while let Some((before, link)) = rest.split_once("](")
        && let Some((_, after)) = link.split_once(')')
    {
        plain.push_str(&before.replace('[', ""));
        rest = after;
    }
    plain.push_str(rest);
    let plain = plain
        .replace(['*', '\u{AD}', '\u{200B}', '\u{FEFF}'], "")
        .replace(TAB, " ");
    let plain = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    plain
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .unwrap_or(&plain)
        .into()
}

fn tidy_lines(text: &str) -> String {
    let lines = text.lines().map(tidy).filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

#[derive(Clone, Copy, Default)]
enum Within {
    #[default]
    Text,
    Heading,
    Caption,
    Cell {
        columns: usize,
        rows: usize,
    },
}

#[derive(Default)]
struct Page {
    items: Vec<Item>,
    within: Within,
    text: String,
    row: Vec<String>,
    /// How many cells the row was written with.
    cells: usize,
    /// For each column, how many rows a cell still covers, this one included.
    covered: Vec<usize>,
    list_depth: usize,
    /// The element whose content is not read, such as a script or a menu.
    skipped: Option<String>,
}

impl Page {
    fn end_text(&mut self) {
        let text = std::mem::take(&mut self.text);
        match std::mem::take(&mut self.within) {
            Within::Text => self.push_lines(&text),
            Within::Heading => self.items.push(Item::Heading(tidy(&text))),
            Within::Caption => self.items.push(Item::Caption(tidy(&text))),
            Within::Cell { columns, rows } => {
                while self
                    .covered
                    .get(self.row.len())
                    .is_some_and(|&rows| rows > 0)
                {
                    self.row.push(String::new());
                }
                let start = self.row.len();
                self.row.resize(start + columns, tidy_lines(&text));
                if rows > 1 && start < WIDEST_SPAN {
                    self.covered
                        .resize(self.covered.len().max(start + columns), 0);
                    self.covered[start..start + columns].fill(rows);
                }
                self.cells += 1;
            }
        }
    }

    fn push_lines(&mut self, text: &str) {
        let lines = text.lines().filter(|line| !tidy(line).is_empty());
        self.items.extend(lines.map(|line| Item::Line(line.into())));
    }

    fn end_row(&mut self) {
        self.end_text();
        let row = std::mem::take(&mut self.row);
        let cells = std::mem::take(&mut self.cells);
        let Some(first) = row.first() else { return };
        self.covered
            .iter_mut()
            .for_each(|rows| *rows = rows.saturating_sub(1));
        if cells > 1 || first.is_empty() {
            self.items.push(Item::Row(row));
        } else if row.len() > 1 && !first.contains('\n') {
            self.items.push(Item::Caption(first.clone()));
        } else {
            self.push_lines(first);
        }
    }

    fn tag(&mut self, tag: &Tag) {
        let is_start = tag.kind == TagKind::StartTag;
        let span = |name: &str| {
            let given = tag
                .attrs
                .iter()
                .find(|attribute| &*attribute.name.local == name);
            given
                .and_then(|span| span.value.trim().parse().ok())
                .unwrap_or(1_usize)
                .clamp(1, WIDEST_SPAN)
        };
        let is_loose = matches!(self.within, Within::Text);
        match &*tag.name {
            "table" => {
                self.end_row();
                self.covered.clear();
                self.items.push(Item::Edge);
            }
            "tr" => self.end_row(),
            "td" | "th" | "caption" => {
                self.end_text();
                if is_start && &*tag.name == "caption" {
                    self.within = Within::Caption;
                } else if is_start {
                    self.within = Within::Cell {
                        columns: span("colspan"),
                        rows: span("rowspan"),
                    };
                }
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6"
                if is_loose || matches!(self.within, Within::Heading) =>
            {
                self.end_text();
                if is_start {
                    self.within = Within::Heading;
                }
            }
            "p" | "ul" | "ol" | "dl" | "hr" | "pre" | "blockquote" if is_loose => {
                self.end_text();
                if self.list_depth == 0 || !matches!(&*tag.name, "p") {
                    self.items.push(Item::Gap);
                }
                if matches!(&*tag.name, "ul" | "ol") {
                    self.list_depth = if is_start {
                        self.list_depth + 1
                    } else {
                        self.list_depth.saturating_sub(1)
                    };
                }
            }
            "br" | "li" | "p" | "div" | "dt" | "dd" => self.text.push('\n'),
            _ => {}
        }
    }
}

#[derive(Default)]
struct Sink(RefCell<Page>);

impl TokenSink for Sink {
    type Handle = ();

    fn process_token(&self, token: Token, _: u64) -> TokenSinkResult<()> {
        let page = &mut *self.0.borrow_mut();
        if let Token::TagToken(tag) = &token {
            let name = &*tag.name;
            let is_start = tag.kind == TagKind::StartTag;
            if let Some(skipped) = &page.skipped {
                if !is_start && skipped == name {
                    page.skipped = None;
                }
            } else if is_start
                && !tag.self_closing
                && matches!(name, "script" | "style" | "title" | "nav")
            {
                page.skipped = Some(name.into());
                if name != "nav" {
                    return TokenSinkResult::RawData(RawKind::Rawtext);
                }
            } else {
                page.tag(tag);
            }
        } else if let (Token::CharacterTokens(text), None) = (&token, &page.skipped) {
            page.text.push_str(text);
        }
        TokenSinkResult::Continue
    }
}
