//! Reads each entry under the heading or label that it stands below.

use super::crew_list::{CrewList, crew_list};
use super::entry::{Entry, tail};
use super::fact::{Certainty, Fact, Figure, Said, Statement, Title};
use super::figures::Scanner;
use super::people::Character;
use super::term::{Term, Topic};
use super::token::{Kind, Token, quoted};
use super::{mounts, people};

const LONGEST_TITLE: usize = 10;
const BULKHEAD_MCR_A_TON: f64 = 0.2;

pub fn of_ships(entries: &[Entry]) -> Vec<Statement> {
    let mut topic = None;
    let mut draws_listed = 0;
    let mut read = Vec::new();
    let mut is_under_bulkheads = false;
    for entry in entries {
        if let Some(guarded) = guarded(entry, is_under_bulkheads) {
            is_under_bulkheads = true;
            read.push(statement(entry, guarded));
            continue;
        }
        is_under_bulkheads = entry.tokens[0].is(Term::Bulkheads);
        if entry.is_prose
            || (entry.follows_gap && !entry.is_bullet && !entry.is_in_table && entry.figures() == 0)
        {
            topic = topic.filter(|&topic| topic == Topic::Draws && draws_listed == 0);
        }
        if topic == Some(Topic::Draws) && !is_a_draw(entry, draws_listed) {
            topic = None;
        }
        if entry.label() == Some(Topic::Draws) && entry.figures() < 2 && entry.tokens.len() < 12 {
            topic = Some(Topic::Draws);
        }
        let statement = if topic == Some(Topic::Draws) {
            draws_listed += entry.figures();
            statement(entry, Vec::new())
        } else {
            draws_listed = 0;
            read_entry(entry, &mut topic)
        };
        read.push(statement);
    }
    read
}

/// The heading `Armoured Bulkheads` by itself, or a row below it. That names a component again, and is known by its price for each ton.
fn guarded(entry: &Entry, is_under_bulkheads: bool) -> Option<Vec<Said>> {
    let tokens = &entry.tokens[..];
    if matches!(tokens, [only] if only.is(Term::Bulkheads) && only.is_plural()) {
        return Some(Vec::new());
    }
    let mut figures = tokens[tail(tokens)..]
        .iter()
        .filter_map(Token::number)
        .rev();
    let (price, tons) = (figures.next()?.value, figures.next()?.value);
    let is_priced_so = tons > 0.0 && (price / tons / BULKHEAD_MCR_A_TON - 1.0).abs() < 0.02;
    let location = tokens[0].term().and_then(Term::location);
    let fact = location.map_or(Fact::Unread, Fact::Bulkheads);
    (is_under_bulkheads && is_priced_so).then(|| vec![Said::new(fact, Certainty::Stated, tokens)])
}

/// A row of the box of Power requirements, which names drives and weapons again, each with one figure.
fn is_a_draw(entry: &Entry, listed: usize) -> bool {
    let numbers = entry
        .tokens
        .iter()
        .filter(|token| token.number().is_some())
        .count();
    let counts = entry
        .tokens
        .iter()
        .filter(|token| token.kind == Kind::Times)
        .count();
    // A page's number may follow the last row.
    let has_page_number = matches!(&entry.tokens[..], [.., figure, page] if figure.is_figure() && page.line > figure.line);
    let ends_with_one = numbers == counts + 1 + usize::from(has_page_number)
        && entry
            .tokens
            .iter()
            .rev()
            .nth(1)
            .is_some_and(|token| token.kind != Kind::Times);
    let is_heading =
        listed == 0 && numbers == 0 && entry.tokens.iter().any(|token| token.is(Term::Power));
    let is_another = |token: &Token| {
        token.term().is_some_and(|term| {
            matches!(
                term,
                Term::HullPoints
                    | Term::Tl
                    | Term::Ton
                    | Term::Tonnage
                    | Term::Thrust
                    | Term::Output
                    | Term::Heading
            ) || matches!(
                term,
                Term::Label(
                    Topic::Hull
                        | Topic::Armour
                        | Topic::Plant
                        | Topic::Cargo
                        | Topic::Crew
                        | Topic::Computer
                        | Topic::Fuel
                )
            )
        })
    };
    let has_figure = entry
        .tokens
        .last()
        .is_some_and(|last| last.is_figure() || last.is(Term::Power));
    let is_last_label = numbers == 0 && entry.tokens.len() == 1 && entry.label().is_some();
    let ends_box = entry.tokens.iter().any(is_another) || (entry.follows_gap && listed > 0);
    !ends_box
        && (is_heading
            || is_last_label
            || (has_figure && (ends_with_one || (counts == 0 && entry.figures() == 1))))
}

fn statement(entry: &Entry, said: Vec<Said>) -> Statement {
    Statement {
        said,
        title: None,
        lines: Said::new(Fact::Unread, Certainty::Stated, &entry.tokens).lines,
        follows_gap: entry.follows_gap,
        is_prose: entry.is_prose,
    }
}

/// The entries of a text that has no ship.
pub fn of_people(entries: &[Entry]) -> Vec<Statement> {
    let other = |entry| Statement {
        title: labelled_name(entry).or_else(|| title(entry, &[], None)),
        ..statement(entry, Vec::new())
    };
    let mut topic = None;
    let read = |entry| {
        let listed = listed(entry, &mut topic);
        topic = Entry::label(entry).or(topic);
        listed
            .or_else(|| person(entry, |_| true))
            .unwrap_or_else(|| other(entry))
    };
    entries.iter().map(read).collect()
}

fn said_of(character: Character, unread: Vec<&[Token]>, entry: &Entry) -> Vec<Said> {
    // A long list is not gone through again for each of its people.
    let ends = [&entry.tokens[0], &entry.tokens[entry.tokens.len() - 1]].map(Token::clone);
    let unread = unread
        .into_iter()
        .map(|part| Said::new(Fact::Unread, Certainty::Stated, part));
    std::iter::once(Said::new(Fact::Person(character), Certainty::Stated, &ends))
        .chain(unread)
        .collect()
}

/// An entry that lists people, with whatever else it says.
fn listed(entry: &Entry, topic: &mut Option<Topic>) -> Option<Statement> {
    let CrewList { people, rest } = crew_list(entry, *topic == Some(Topic::Crew))?;
    let says_more = |token: &Token| token.is_word() || token.number().is_some();
    let mut read = if rest.iter().any(says_more) {
        let unread =
            people::character(&rest).map(|_| Said::new(Fact::Unread, Certainty::Stated, &rest));
        let mut read = of_a_ship(
            &Entry {
                tokens: rest,
                ..entry.clone()
            },
            topic,
        );
        let has_a_figure = read.has(|fact| matches!(fact, Fact::Figure(..)));
        read.said.extend(unread.filter(|_| !has_a_figure));
        Statement {
            title: read.title.filter(|_| has_a_figure),
            ..statement(entry, read.said)
        }
    } else {
        statement(entry, Vec::new())
    };
    for (character, unread) in people {
        read.said.extend(said_of(character, unread, entry));
    }
    Some(read)
}

fn person(entry: &Entry, is_one: fn(&Character) -> bool) -> Option<Statement> {
    let (character, unread) =
        people::character(&entry.tokens).filter(|(character, _)| is_one(character))?;
    Some(statement(entry, said_of(character, unread, entry)))
}

fn read_entry(entry: &Entry, topic: &mut Option<Topic>) -> Statement {
    listed(entry, topic)
        .or_else(|| person(entry, Character::is_plainly_one))
        .unwrap_or_else(|| of_a_ship(entry, topic))
}

fn of_a_ship(entry: &Entry, topic: &mut Option<Topic>) -> Statement {
    if let Some(title) = labelled_name(entry) {
        let mut scanner = Scanner::new(entry, None);
        scanner.scan();
        *topic = None;
        return Statement {
            title: Some(title),
            ..statement(entry, scanner.said)
        };
    }
    let above = *topic;
    let mut scanner = Scanner::new(entry, above);
    scanner.scan();
    *topic = scanner.topic_below();
    let Scanner {
        mut said,
        mut is_taken,
        topics,
        ..
    } = scanner;
    let title = title(entry, &said, above);
    said.extend(mounts::read(entry, &topics, &mut is_taken));
    said.extend(unread(entry, &topics, &is_taken, &said));
    said.extend(name_in_sentence(entry));
    let is_armament = |said: &Said| {
        matches!(said.fact, Fact::Mounts(_) | Fact::Stores(..)) && !said.fact.could_be_of_a_name()
    };
    let is_sized = said.iter().any(|said| said.figure(Figure::Tons).is_some());
    let title = title.filter(|_| is_sized || !said.iter().any(is_armament));
    Statement {
        title,
        ..statement(entry, said)
    }
}

/// The words that nothing was made of. Those of a sentence are passed over, and so are those about crew and quarters.
fn unread(entry: &Entry, topics: &[Option<Topic>], is_taken: &[bool], said: &[Said]) -> Vec<Said> {
    let tokens = &entry.tokens;
    let matters = |at: &usize| {
        !is_taken[*at]
            && tokens[*at].kind == Kind::Word
            && entry
                .label()
                .is_none_or(|label| label.may_matter() || topics[*at] != Some(label))
    };
    let is_label_alone = entry.label().is_some_and(Topic::has_a_rating)
        && said.is_empty()
        && tokens.iter().any(|token| token.number().is_some());
    if entry.is_prose {
        return Vec::new();
    }
    if is_label_alone
        && !tokens.iter().any(|token| {
            matches!(
                token.term(),
                Some(Term::Backup | Term::Harmless | Term::Shape)
            )
        })
    {
        return vec![Said::new(Fact::Unread, Certainty::Stated, tokens)];
    }
    let unknown: Vec<usize> = (0..tokens.len()).filter(matters).collect();
    let runs = unknown.chunk_by(|&one, &next| tokens[one..next].iter().all(Token::is_word));
    let run = |run: &[usize]| {
        let is_in_phrase = |at: &usize| tokens[*at].is_word() && !is_taken[*at];
        let start = (0..run[0])
            .rev()
            .take(LONGEST_TITLE)
            .take_while(is_in_phrase)
            .last()
            .unwrap_or(run[0]);
        let end = (run[run.len() - 1]..tokens.len())
            .take(LONGEST_TITLE)
            .take_while(is_in_phrase)
            .last()
            .unwrap_or(start);
        let phrase = &tokens[start..=end];
        let is_craft = phrase.iter().any(|token| token.is(Term::Craft));
        Said::new(
            if is_craft { Fact::Craft } else { Fact::Unknown },
            Certainty::Stated,
            phrase,
        )
    };
    runs.map(run).collect()
}

fn name_of(tokens: &[Token]) -> Option<String> {
    name_or_number(tokens).filter(|name| name.contains(char::is_alphabetic))
}

fn name_or_number(tokens: &[Token]) -> Option<String> {
    let is_detail = |(at, token): &(usize, &Token)| {
        let next = tokens.get(at + 1);
        matches!(
            token.kind,
            Kind::Open | Kind::Comma | Kind::Blank | Kind::Colon | Kind::Stop
        ) || (token.is(Term::Tl)
            && next.is_some_and(|next| next.is_figure() || next.kind == Kind::Colon))
            || (token.is_figure() && next.is_some_and(|next| next.is(Term::Ton)))
    };
    let end = tokens
        .iter()
        .enumerate()
        .find(is_detail)
        .map_or(tokens.len(), |(at, _)| at);
    let name = quoted(&tokens[..end]).replace('*', "");
    let name = name.trim_matches(['"', '“', '”', '#', ' ']);
    // `Corsair "Red Tithe"` keeps both its marks.
    let closing = match name.matches(['"', '“', '”']).collect::<Vec<_>>()[..] {
        ["\""] if !tokens[0].written.contains('"') => "\"",
        ["“"] => "”",
        _ => "",
    };
    (end <= LONGEST_TITLE && name.contains(char::is_alphanumeric))
        .then(|| format!("{name}{closing}"))
}

/// `Name: Gannet`, or `Class: Tollkeeper`.
fn labelled_name(entry: &Entry) -> Option<Title> {
    let (_, rank) = [(Topic::Name, 6), (Topic::Class, Title::OF_A_CLASS)]
        .into_iter()
        .find(|(topic, _)| entry.label() == Some(*topic))?;
    let [_, parting, rest @ ..] = &entry.tokens[..] else {
        return None;
    };
    let is_parted = matches!(parting.kind, Kind::Colon | Kind::Comma | Kind::Blank);
    let value = if is_parted { rest } else { &entry.tokens[1..] };
    let name = match entry.label() == Some(Topic::Name) {
        true => name_or_number(value),
        false => name_of(value),
    };
    let is_plain = is_parted || entry.tokens[0].word.ends_with("name");
    Some(Title {
        name: name.filter(|_| is_plain)?,
        rank,
    })
}

fn title(entry: &Entry, said: &[Said], above: Option<Topic>) -> Option<Title> {
    let tokens = &entry.tokens[..];
    let opening = if tokens[0].is(Term::Tl) && tokens.get(1).is_some_and(Token::is_figure) {
        2
    } else {
        0
    };
    let tokens = &tokens[opening..];
    let name = name_of(tokens)?;
    let named = tokens
        .iter()
        .take_while(|token| token.is_word() && !token.is(Term::Tl));
    let is_name_word = |token: &Token| matches!(token.kind, Kind::Word | Kind::Term(Term::Craft));
    let is_labelled = matches!(tokens[0].term(), Some(Term::Label(_) | Term::Heading))
        && (!(entry.follows_gap || entry.is_heading)
            || tokens.iter().any(|token| !token.is_word()));
    let has_own_word = named.clone().any(is_name_word) && !is_labelled;
    let is_sized = said.iter().any(|said| {
        said.figure(Figure::Tl)
            .or(said.figure(Figure::Tons))
            .is_some()
    });
    let is_a_row =
        entry.figures() > 0 && !is_sized && tokens[0].line != tokens[tokens.len() - 1].line
            || entry.figures() > 1 && !is_sized;
    let is_other = said.iter().any(|said| !said.fact.could_be_of_a_name()) && !is_sized;
    if !has_own_word
        || is_a_row
        || is_other
        || entry.is_bullet
        || (entry.is_prose && !entry.is_heading && (!is_sized || tokens.len() > LONGEST_TITLE))
    {
        return None;
    }
    let is_class = tokens.iter().any(|token| token.word == "class");
    let is_an_item = above.is_some_and(Topic::is_list) && !entry.follows_gap;
    let rank = match (
        entry.is_heading,
        is_class || (is_sized && !is_an_item),
        entry.follows_gap,
    ) {
        (true, ..) => 5,
        (false, true, _) => 3,
        (false, false, true) => 1,
        (false, false, false) => 0,
    };
    Some(Title { name, rank })
}

/// `The Gannet is a 400-ton corsair`.
fn name_in_sentence(entry: &Entry) -> Option<Said> {
    let tokens = &entry.tokens[..entry.tokens.len().min(60)];
    let verb = tokens
        .windows(2)
        .position(|pair| pair[0].word == "is" && pair[1].is(Term::One))
        .filter(|_| entry.is_prose)?;
    let subject = tokens[..verb]
        .rsplit(|token| !token.is_word() && !token.is_figure())
        .next()?;
    let subject = if subject.first()?.word == "the" {
        &subject[1..]
    } else {
        subject
    };
    let is_pronoun =
        ["she", "it", "this", "here", "there", "that"].contains(&subject.first()?.word.as_str());
    let name = name_of(subject).filter(|_| subject.len() <= 5 && !is_pronoun)?;
    Some(Said::new(Fact::Name(name), Certainty::Mentioned, subject))
}
