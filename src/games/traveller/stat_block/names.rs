//! The entries that could name a ship, and how likely each is to.

use super::entry::Entry;
use super::fact::{Certainty, Fact, Figure, Said, Title};
use super::term::{Term, Topic};
use super::token::{Kind, Token, quoted};

pub const LONGEST_TITLE: usize = 10;
/// The last word of what only introduces a name: `Pirates: Black Dog`.
const LEAD_INS: &str =
    "pcs player party pirate enemy npc opposition target ship week entry encounter";
/// What opens a line about a post or a session.
const NO_TITLES: [&str; 3] = ["re", "posted", "session"];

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

/// The count of `Corsair x2`.
pub fn count_after_name(tokens: &[Token]) -> Option<&[Token]> {
    let rest = &tokens[name_end(tokens)..];
    is_a_count(rest).then(|| &rest[..2])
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
    let is_parted = mark.kind == Kind::Colon || (mark.kind == Kind::Open && has_article);
    let is_a_name = rest.first()?.written.contains(char::is_uppercase)
        && rest[..name_end(rest)]
            .iter()
            .any(|token| token.kind == Kind::Word);
    let is_lead_in = LEAD_INS.split(' ').any(|word| word == last.word);
    (is_lead_in && is_parted && is_a_name).then_some(rest)
}

fn name_or_number(tokens: &[Token]) -> Option<String> {
    let end = name_end(tokens);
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

/// `Name: Gannet`, or `Class: Tollkeeper`, and what the entry goes on with.
pub fn labelled_name(entry: &Entry) -> Option<(Title, &[Token])> {
    let (_, rank) = [
        (Topic::Name, Title::OF_A_NAME),
        (Topic::Class, Title::OF_A_CLASS),
    ]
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
    let name = name.filter(|_| is_plain)?;
    Some((Title { name, rank }, &value[name_end(value)..]))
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
    let name = name_of(tokens).filter(|_| !NO_TITLES.contains(&tokens[0].word.as_str()))?;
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
    Some(Title { name, rank })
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
