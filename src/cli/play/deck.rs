//! A boarding on a deck plan, laid out for a terminal.

use crate::cli::output::{BOLD, DIM, columns, indented, row, styled};
use crate::engine::deck::Place;
use crate::table::{DeckFightView, DeckPersonView, DeckView};
use crate::text::{self, Joiner, Text, msg};

fn people<'a>(heading: Text, people: impl Iterator<Item = &'a DeckPersonView>) -> String {
    let person = |person: &DeckPersonView| {
        let member = &person.member;
        row![
            text::person(&member.name),
            &member.role,
            person.place_label(),
            &member.condition
        ]
    };
    let rows = columns(people.map(person));
    let rows = rows.lines().map(|line| format!("\n  {line}"));
    indented(2, heading) + &rows.collect::<String>()
}

/// Who is aboard on each side, and where.
pub fn fight(fight: &DeckFightView) -> String {
    let (party, reserves): (Vec<_>, Vec<_>) = fight
        .boarders
        .iter()
        .partition(|person| person.place == Place::InTheFight);
    let mut lines = vec![
        styled(BOLD, msg!("deck-heading", ship = &fight.ship)),
        people(msg!("deck-boarders", ship = &fight.from), party.into_iter()),
        people(
            msg!("deck-defenders", ship = &fight.ship),
            fight.defenders.iter(),
        ),
    ];
    if !reserves.is_empty() {
        let heading = msg!("deck-reserves", ship = &fight.from, count = reserves.len());
        let names = Text::list(
            Joiner::Comma,
            reserves
                .iter()
                .map(|person| text::person(&person.member.name)),
        );
        lines.push(indented(2, msg!("deck-terminal-reserves", heading, names)));
    }
    lines.join("\n")
}

/// What the table wants while it waits for the deck.
pub fn question(deck: &DeckView) -> Vec<String> {
    match &deck.question {
        Some(question) => vec![
            question.to_words(),
            styled(DIM, msg!("deck-terminal-choose")),
        ],
        None => deck
            .fights
            .iter()
            .map(fight)
            .chain([styled(DIM, msg!("deck-terminal-paused"))])
            .collect(),
    }
}

/// A reminder, while the ships' rounds go on.
pub fn meanwhile(deck: &DeckView) -> impl Iterator<Item = String> {
    deck.fights
        .iter()
        .map(|fight| styled(DIM, msg!("deck-terminal-meanwhile", ship = &fight.ship)))
}
