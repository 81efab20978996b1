//! The entries that could name a ship, and how likely each is to.

use super::entry::Entry;
use super::fact::{Certainty, Fact, Figure, Said, Title};
use super::term::{Term, Topic};
use super::token::{Kind, Token, quoted};

pub const LONGEST_TITLE: usize = 10;
/// The last word of what only introduces a name: `Pirates: Black Dog`.
const LEAD_INS: &str =
    "pcs player party pirate enemy npc opposition target ship week entry encounter";
/// What stands beside such a word in a line that has no name: `Our ship`.
const BESIDE_LEAD_INS: &str = "the our their my character note crew officer personnel roster";
/// The last word of a kind of ship.
const KINDS: &str = "trader merchant freighter liner hauler yacht courier scout seeker corsair raider privateer \
    corvette frigate escort destroyer cruiser carrier gunboat gunship";
/// What else shows that the words before a quoted name are its class.
const OF_A_CLASS: &str = "type class boat cutter pinnace fighter ship";
/// More ships of one kind are likelier to be a model's number.
const MOST_COPIES: i64 = 20;
/// What opens a line about a post or a session.
const NO_TITLES: [&str; 3] = ["re", "posted", "session"];

fn is_among(list: &str, token: &Token) -> bool {
    list.split(' ').any(|word| word == token.word)
}

pub fn is_a_kind_of_ship(token: &Token) -> bool {
    is_among(KINDS, token)
}

/// `PCs:` or `The enemy`, above the lines that it introduces.
pub fn is_only_a_lead_in(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| {
        token.kind == Kind::Colon || is_among(LEAD_INS, token) || is_among(BESIDE_LEAD_INS, token)
    })
}

fn name_of(tokens: &[Token]) -> Option<String> {
    name_or_number(tokens).filter(|name| name.contains(char::is_alphabetic))
}

/// `x2`, as it stands after a name.
fn is_a_count(tokens: &[Token]) -> bool {
    matches!(tokens, [times, count, ..] if times.kind == Kind::Times
        && !times.is_attached()
        && times.written.trim() != "X"
        && count.written.trim().parse::<u8>().is_ok())
}

/// Where the details begin that follow a name.
fn name_end(tokens: &[Token]) -> usize {
    let is_detail = |&at: &usize| {
        let (token, next) = (&tokens[at], tokens.get(at + 1));
        matches!(
            token.kind,
            Kind::Open | Kind::Close | Kind::Comma | Kind::Blank | Kind::Colon | Kind::Stop
        ) || (token.is(Term::Tl)
            && next.is_some_and(|next| next.is_figure() || next.kind == Kind::Colon))
            || (token.is_figure() && next.is_some_and(|next| next.is(Term::Ton)))
            || is_a_count(&tokens[at..])
    };
    (0..tokens.len()).find(is_detail).unwrap_or(tokens.len())
}

/// How many tokens the count of `2x Corsair` or `Two Corsairs` is.
fn count_before_name(tokens: &[Token]) -> usize {
    match tokens {
        [count, times, _, ..] if count.number().is_some() && times.kind == Kind::Times => 2,
        [count, rest @ ..] if count.number().is_some() => {
            let is_of_ships = |last: &Token| {
                last.is_plural() && (is_a_kind_of_ship(last) || last.is(Term::Craft))
            };
            usize::from(rest[..name_end(rest)].last().is_some_and(is_of_ships))
        }
        _ => 0,
    }
}

/// The count of `Corsair x2`, `Corsair (x2)` or `2x Corsair`.
pub fn copies(tokens: &[Token]) -> Option<Said> {
    let tokens = after_lead_in(tokens).unwrap_or(tokens);
    let rest = &tokens[name_end(tokens)..];
    let count = match (count_before_name(tokens), rest) {
        (0, [open, times, _, close, ..])
            if [open.kind, times.kind, close.kind] == [Kind::Open, Kind::Times, Kind::Close] =>
        {
            &rest[1..3]
        }
        (0, _) => rest.get(..2).filter(|_| is_a_count(rest))?,
        (length, _) => &tokens[..length],
    };
    let number = count.iter().find_map(Token::number)?.whole()?;
    (2..=MOST_COPIES)
        .contains(&number)
        .then(|| Said::new(Fact::Copies(number), Certainty::Stated, count))
}

/// What follows `Pirates:` or `Our ship (the`, if that is a name.
fn after_lead_in(tokens: &[Token]) -> Option<&[Token]> {
    let end = name_end(tokens);
    let last = tokens[..end].iter().rfind(|token| token.is_word())?;
    let [mark, first, ..] = &tokens[end..] else {
        return None;
    };
    let has_article = first.written.trim() == "the";
    let rest = &tokens[end + 1 + usize::from(has_article)..];
    let is_parted =
        matches!(mark.kind, Kind::Colon | Kind::Blank) || (mark.kind == Kind::Open && has_article);
    let name = &rest[count_before_name(rest)..];
    let name = &name[..name_end(name)];
    let is_written_so = name.first()?.written.contains(char::is_uppercase)
        || !tokens[0].written.contains(char::is_uppercase);
    let is_a_name = is_written_so && name.iter().any(|token| token.kind == Kind::Word);
    // `Far Trader - Marigold`, and not `Star Courier - Type S scout`.
    let is_of_a_class = |token: &Token| {
        is_a_kind_of_ship(token) || token.term().is_some_and(|term| term != Term::Filler)
    };
    let is_lead_in =
        is_among(LEAD_INS, last) || (is_a_kind_of_ship(last) && !name.iter().any(is_of_a_class));
    (is_lead_in && is_parted && is_a_name).then_some(rest)
}

fn name_or_number(tokens: &[Token]) -> Option<String> {
    let end = match tokens.split_at(name_end(tokens)) {
        // A book's heading runs into its next label: `FREE TRADER TYPE: A`.
        ([name @ .., label], [colon, ..])
            if !name.is_empty()
                && colon.kind == Kind::Colon
                && (label.word == "type" || label.written.trim() == "CLASS") =>
        {
            name.len()
        }
        (name, _) => name.len(),
    };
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

/// The class of `Gannet (Type A2 Far Trader)`.
fn class_in_brackets(tokens: &[Token]) -> Option<String> {
    let (open, rest) = tokens[name_end(tokens)..].split_first()?;
    let class = &rest[..name_end(rest)];
    let is_a_class = open.kind == Kind::Open && is_a_kind_of_ship(class.last()?);
    name_of(class).filter(|_| is_a_class)
}

/// `Corsair "Red Tithe"`, as its name and its class.
fn name_after_class(name: &str) -> Option<(&str, &str)> {
    let (class, own) = name.strip_suffix(['"', '”'])?.split_once(['"', '“'])?;
    let is_a_class = class.split([' ', '/', '-']).any(|word| {
        let mut known = KINDS.split(' ').chain(OF_A_CLASS.split(' '));
        known.any(|known| known.eq_ignore_ascii_case(word))
    });
    (is_a_class && own.contains(char::is_alphanumeric)).then(|| (own.trim(), class.trim()))
}

/// `tokens` begin with the name.
fn titled(name: String, tokens: &[Token], rank: u8) -> Title {
    let (name, class) = match name_after_class(&name).filter(|_| rank != Title::OF_A_CLASS) {
        // `Our ship` is no class.
        Some((own, class)) if class.to_lowercase().ends_with(" ship") => (own.into(), None),
        Some((own, class)) => (own.into(), Some(class.into())),
        None => (name, class_in_brackets(tokens)),
    };
    Title {
        name,
        class,
        rank,
        may_be_own: false,
    }
}

/// `Name: Gannet`, or `Class: Tollkeeper`, and what the entry goes on with.
pub fn labelled_name(entry: &Entry) -> Option<(Title, &[Token])> {
    let is_a_type = matches!(&entry.tokens[..], [label, colon, ..] if label.word == "type" && colon.kind == Kind::Colon);
    let label = entry.label().or(is_a_type.then_some(Topic::Class));
    let (_, rank) = [
        (Topic::Name, Title::OF_A_NAME),
        (Topic::Class, Title::OF_A_CLASS),
    ]
    .into_iter()
    .find(|(topic, _)| label == Some(*topic))?;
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
    let name = name.filter(|_| is_plain)?;
    let title = Title {
        may_be_own: is_among("ship vessel", &entry.tokens[0]),
        ..titled(name, value, rank)
    };
    Some((title, &value[name_end(value)..]))
}

pub fn title(entry: &Entry, said: &[Said], above: Option<Topic>) -> Option<Title> {
    let tokens = &entry.tokens[..];
    let opening = if tokens[0].is(Term::Tl) && tokens.get(1).is_some_and(Token::is_figure) {
        2
    } else {
        0
    };
    let introduced = after_lead_in(tokens);
    let tokens = introduced.unwrap_or(&tokens[opening..]);
    let heads_a_block = entry.follows_gap && above.is_none();
    let counted = if heads_a_block || introduced.is_some() {
        count_before_name(tokens)
    } else {
        0
    };
    let tokens = &tokens[counted..];
    let mut name = name_of(tokens).filter(|_| !NO_TITLES.contains(&tokens[0].word.as_str()))?;
    // Each of `Two Corsairs` is a Corsair.
    let is_several = |last: &Token| {
        last.is_plural() && is_a_kind_of_ship(last) && copies(&entry.tokens).is_some()
    };
    if counted == 1 || tokens[..name_end(tokens)].last().is_some_and(is_several) {
        name.pop();
    }
    if is_only_a_lead_in(tokens) && introduced.is_none() {
        let could_name =
            heads_a_block && tokens.iter().all(Token::is_word) && entry.label().is_none();
        return could_name.then(|| titled(name, tokens, 0));
    }
    let named = tokens
        .iter()
        .take_while(|token| token.is_word() && !token.is(Term::Tl));
    let is_name_word = |token: &Token| matches!(token.kind, Kind::Word | Kind::Term(Term::Craft));
    let is_labelled = matches!(tokens[0].term(), Some(Term::Label(_) | Term::Heading))
        && (!(entry.follows_gap || entry.is_heading)
            || tokens.iter().any(|token| !token.is_word()));
    let has_own_word = named.clone().any(is_name_word) && !is_labelled;
    let gives = |figure| said.iter().any(|said| said.figure(figure).is_some());
    let is_sized = gives(Figure::Tl)
        || gives(Figure::Tons)
        || (heads_a_block && gives(Figure::Hull) && gives(Figure::Thrust));
    let is_a_row =
        entry.figures() > 0 && !is_sized && tokens[0].line != tokens[tokens.len() - 1].line
            || entry.figures() > 1 && !is_sized;
    let is_of_the_name = |said: &Said| {
        said.fact.could_be_of_a_name() || (heads_a_block && matches!(said.fact, Fact::Fighters(..)))
    };
    let is_other = !said.iter().all(is_of_the_name) && !is_sized;
    if !has_own_word
        || is_a_row
        || is_other
        || entry.is_bullet
        || (entry.is_prose
            && !entry.is_heading
            && introduced.is_none()
            && (!is_sized || tokens.len() > LONGEST_TITLE))
    {
        return None;
    }
    let is_class = tokens.iter().any(|token| token.word == "class");
    let is_an_item = above.is_some_and(Topic::is_list) && !entry.follows_gap;
    let rank = match (
        entry.is_heading,
        is_class || ((is_sized || introduced.is_some()) && !is_an_item),
        entry.follows_gap,
    ) {
        (true, ..) => 5,
        (false, true, _) => 3,
        (false, false, true) => 1,
        (false, false, false) => 0,
    };
    Some(titled(name, tokens, rank))
}

/// `The Gannet is a 400-ton corsair`.
pub fn name_in_sentence(entry: &Entry) -> Option<Said> {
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
