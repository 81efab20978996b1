//! Reads each entry under the heading or label that it stands below.

use super::crew_list::{Above, CrewList, crew_list, is_a_table_heading};
use super::entry::{Entry, tail};
use super::fact::{Certainty, Fact, Figure, Said, Statement};
use super::figures::Scanner;
use super::names::{
    LONGEST_TITLE, copies, is_a_kind_of_ship, is_only_a_lead_in, labelled_name, name_in_sentence,
    title,
};
use super::people::Character;
use super::term::{Term, Topic};
use super::token::{Kind, Token, quoted};
use super::{hulls, mounts, nerve, people};
use crate::text::msg;

/// What a weapon's line says of its range and traits, which its name gives anyway.
const OF_A_WEAPON: &str = "adjacent close short long very distant special radiation ap";
/// What heads a list of a ship's damage, and what may stand beside it.
const DAMAGE: [&str; 4] = ["critical", "crit", "damage", "damaged"];
const BESIDE_DAMAGE: [&str; 5] = ["hit", "current", "existing", "battle", "system"];
const BULKHEAD_MCR_A_TON: f64 = 0.2;

pub fn of_ships(entries: &[Entry]) -> Vec<Statement> {
    let mut topic = None;
    let mut draws_listed = 0;
    let mut read = Vec::new();
    let mut bulkheads = None;
    for entry in entries {
        if let Some(guarded) = guarded(entry, bulkheads) {
            bulkheads = bulkheads.or(entry.tokens.first());
            read.push(statement(entry, guarded));
            continue;
        }
        bulkheads = entry
            .tokens
            .first()
            .filter(|first| first.is(Term::Bulkheads));
        if is_a_clean_track(entry) {
            read.push(statement(entry, Vec::new()));
            continue;
        }
        if is_a_list_of_damage(&entry.tokens) {
            let unread = Said::new(Fact::Unread, Certainty::Stated, &entry.tokens);
            read.push(statement(entry, vec![unread]));
            topic = None;
            continue;
        }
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
            read_entry(entry, above(entry, topic, read.last()), &mut topic)
        };
        read.push(statement);
    }
    hulls::tell_tons_from_points(&mut read);
    read
}

/// The heading `Armoured Bulkheads` by itself, or a row below it. That names a component again, and is known by its price for each ton.
fn guarded(entry: &Entry, heading: Option<&Token>) -> Option<Vec<Said>> {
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
    let fact = location.map_or(Fact::Unplayed, Fact::Bulkheads);
    let heading = heading.filter(|_| is_priced_so)?;
    // Quoted alone, the row would seem to say that the component itself is left out.
    Some(vec![Said {
        written: format!("{}: {}", quoted([heading]), quoted(&tokens[..tail(tokens)])),
        ..Said::new(fact, Certainty::Stated, tokens)
    }])
}

/// A record sheet's row of critical hits, which names the hull and the drives again, each with a 0.
fn is_a_clean_track(entry: &Entry) -> bool {
    let mut numbers = entry.tokens.iter().filter_map(Token::number);
    numbers.clone().count() > 3 && numbers.all(|number| number.value == 0.0)
}

/// `Criticals: Armour 1, Fuel 2`, whose figures are no ratings. `Damage: Hull 62/80` does give the Hull.
fn is_a_list_of_damage(tokens: &[Token]) -> bool {
    let Some(colon) = tokens.iter().position(|token| token.kind == Kind::Colon) else {
        return false;
    };
    let (label, list) = tokens.split_at(colon);
    let words = || label.iter().flat_map(|token| token.word.split(' '));
    let is_a_part = |term: Term| {
        term.location().is_some() || matches!(term, Term::Label(Topic::Hull | Topic::Armour))
    };
    words().any(|word| DAMAGE.contains(&word))
        && words().all(|word| DAMAGE.contains(&word) || BESIDE_DAMAGE.contains(&word))
        && list.iter().filter_map(Token::term).any(is_a_part)
        && list.iter().all(|token| token.kind != Kind::Slash)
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
        title: labelled_name(entry)
            .map(|(title, _)| title)
            .or_else(|| title(entry, &[], None)),
        ..statement(entry, Vec::new())
    };
    let names_someone =
        |listed: &Statement| listed.people().any(|(_, person)| person.name.is_some());
    let mut topic = None;
    let mut read = Vec::new();
    for entry in entries {
        let listed = listed(entry, above(entry, topic, read.last()), &mut topic);
        topic = entry.label().or(topic);
        let found = listed
            .filter(names_someone)
            .or_else(|| person(entry, |_| true));
        read.push(found.unwrap_or_else(|| other(entry)));
    }
    read
}

fn above(entry: &Entry, topic: Option<Topic>, last: Option<&Statement>) -> Above {
    let is_another_topic = entry
        .label()
        .is_some_and(|label| !matches!(label, Topic::Crew | Topic::Sensors | Topic::Weapons));
    if topic == Some(Topic::Crew) && !is_another_topic {
        Above::Crew
    } else if !entry.follows_gap
        && !is_another_topic
        && last.is_some_and(|last| last.people().next().is_some())
    {
        Above::People
    } else {
        Above::Ship
    }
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

/// An entry about the crew, with whatever else it says.
fn listed(entry: &Entry, above: Above, topic: &mut Option<Topic>) -> Option<Statement> {
    if is_a_table_heading(&entry.tokens) {
        *topic = Some(Topic::Crew);
        return Some(statement(entry, Vec::new()));
    }
    let CrewList { said, rest } = crew_list(entry, above)?;
    let mut read = statement(entry, said);
    if rest
        .iter()
        .any(|token| token.is_word() || token.number().is_some())
    {
        let opens_the_entry = rest[0].written == entry.tokens[0].written && entry.follows_gap;
        let rest = Entry {
            tokens: rest,
            ..entry.clone()
        };
        let more = of_a_ship(&rest, topic);
        let has_a_figure = more.has(|fact| matches!(fact, Fact::Figure(..)));
        read.title = more.title.filter(|_| has_a_figure || opens_the_entry);
        read.said.splice(0..0, more.said);
    }
    Some(read)
}

fn person(entry: &Entry, is_one: fn(&Character) -> bool) -> Option<Statement> {
    let (character, unread) =
        people::character(&entry.tokens).filter(|(character, _)| is_one(character))?;
    Some(statement(entry, said_of(character, unread, entry)))
}

fn read_entry(entry: &Entry, above: Above, topic: &mut Option<Topic>) -> Statement {
    let mut read = listed(entry, above, topic)
        .or_else(|| person(entry, Character::is_plainly_one))
        .unwrap_or_else(|| of_a_ship(entry, topic));
    if read.people().next().is_none() {
        read_crew_penalty(&entry.tokens, &mut read.said);
    }
    read
}

/// `Crew 8, DM-1`. No crew has a skill below 0, and one post's penalty is not the crew's.
fn read_crew_penalty(tokens: &[Token], said: &mut Vec<Said>) {
    let is_a_penalty = |pair: &[Token]| {
        pair[0].word.ends_with("dm")
            && pair[1].number().is_some_and(|number| number.value > 0.0)
            && pair[1].written.contains(['-', '–', '−'])
    };
    let is_the_crew =
        |token: &Token| token.is(Term::Label(Topic::Crew)) || token.word.starts_with("crew ");
    let Some(at) = tokens.windows(2).position(is_a_penalty) else {
        return;
    };
    let (before, penalty, after) = (&tokens[..=at], &tokens[at..at + 2], &tokens[at + 2..]);
    if !before.iter().take(3).any(is_the_crew) {
        return;
    }
    let is_a_post = |token: &Token| matches!(token.term(), Some(Term::Harmless | Term::Marines));
    let is_for_one_task = after.first().is_some_and(Token::is_word)
        && after.iter().take(2).all(|token| token.word != "all");
    let written = quoted(penalty);
    said.retain(|said| !(matches!(said.fact, Fact::Unread) && said.written.ends_with(&written)));
    let facts = if is_for_one_task || before.iter().any(is_a_post) {
        vec![Fact::Unread]
    } else {
        said.retain(|said| said.figure(Figure::CrewSkill).is_none());
        let guess = msg!("paste-traveller-least-skill", written = &written);
        vec![Fact::Figure(Figure::CrewSkill, 0.0), Fact::Guess(guess)]
    };
    said.extend(
        facts
            .into_iter()
            .map(|fact| Said::new(fact, Certainty::Stated, penalty)),
    );
}

fn of_a_ship(entry: &Entry, topic: &mut Option<Topic>) -> Statement {
    if let Some((title, rest)) = labelled_name(entry) {
        let rest = Entry {
            tokens: rest.to_vec(),
            ..entry.clone()
        };
        let mut scanner = Scanner::new(&rest, None);
        scanner.scan();
        let mut said = scanner.said;
        said.extend(mounts::read(&rest, &scanner.topics, &mut scanner.is_taken));
        said.retain(|said| !said.fact.could_be_of_a_name());
        said.extend(copies(entry.tokens.get(2..).unwrap_or_default()));
        *topic = None;
        return Statement {
            title: Some(title),
            ..statement(entry, said)
        };
    }
    let above = *topic;
    let mut scanner = Scanner::new(entry, above);
    let nerve = nerve::read(entry, &mut scanner.is_taken);
    scanner.scan();
    *topic = scanner.topic_below();
    let Scanner {
        mut said,
        mut is_taken,
        topics,
        ..
    } = scanner;
    said.extend(nerve);
    let title = title(entry, &said, above);
    said.extend(mounts::read(entry, &topics, &mut is_taken));
    said.extend(unread(entry, &topics, &is_taken, &said));
    said.extend(name_in_sentence(entry));
    let is_armament = |said: &Said| {
        matches!(said.fact, Fact::Mounts(_) | Fact::Stores(..)) && !said.fact.could_be_of_a_name()
    };
    let is_sized = said.iter().any(|said| {
        said.figure(Figure::Tons)
            .or(said.figure(Figure::Hull))
            .is_some()
    });
    let title = title.filter(|_| is_sized || !said.iter().any(is_armament));
    said.extend(copies(&entry.tokens).filter(|_| title.is_some()));
    Statement {
        title,
        ..statement(entry, said)
    }
}

/// The words that nothing was made of. Those of a sentence are passed over, and so are those about crew and quarters.
fn unread(entry: &Entry, topics: &[Option<Topic>], is_taken: &[bool], said: &[Said]) -> Vec<Said> {
    let tokens = &entry.tokens;
    let has_mounts = said.iter().any(|said| matches!(said.fact, Fact::Mounts(_)));
    let is_of_a_weapon =
        |token: &Token| has_mounts && OF_A_WEAPON.split(' ').any(|word| word == token.word);
    let matters = |at: &usize| {
        !is_taken[*at]
            && !is_of_a_weapon(&tokens[*at])
            && tokens[*at].kind == Kind::Word
            && entry
                .label()
                .is_none_or(|label| label.may_matter() || topics[*at] != Some(label))
    };
    let is_label_alone = entry.label().is_some_and(Topic::has_a_rating)
        && said.is_empty()
        && tokens.iter().any(|token| token.number().is_some());
    if entry.is_prose || is_only_a_lead_in(tokens) {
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
    let is_in_run =
        |token: &Token| token.is_word() || (token.number().is_some() && token.column.is_none());
    let runs = unknown.chunk_by(|&one, &next| tokens[one..next].iter().all(is_in_run));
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
    // `far trader` only says what kind of ship it is.
    let is_a_kind = |run: &[usize]| {
        entry.label().is_none()
            && is_a_kind_of_ship(&tokens[run[run.len() - 1]])
            && !said.is_empty()
    };
    let leads_in =
        |run: &[usize]| !said.is_empty() && is_only_a_lead_in(&tokens[..=run[run.len() - 1]]);
    let runs: Vec<Said> = runs
        .filter(|run| !is_a_kind(run) && !leads_in(run))
        .map(run)
        .collect();
    // Scraps of a line of which nothing was read would be harder to find than the line.
    let is_in_pieces =
        runs.len() > 1 || (runs.len() == 1 && tokens.iter().any(|token| token.kind == Kind::Colon));
    if is_in_pieces && said.is_empty() && runs.iter().all(|run| matches!(run.fact, Fact::Unknown)) {
        return vec![Said::new(
            Fact::Unknown,
            Certainty::Stated,
            &tokens[..tail(tokens)],
        )];
    }
    runs
}
