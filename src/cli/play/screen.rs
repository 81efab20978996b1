//! The situation, laid out for a terminal.

use super::deck;
use super::post::{aboard, numbered, options};
use crate::analysis::picture_text;
use crate::cli::output::{BOLD, DIM, RED, aligned, gauges, indented, row, sheet, styled};
use crate::engine::{Fate, Member, ShipId, Tactic};
use crate::table::{PASS, PostView, RollView, SeatView, ShipView, Situation};
use crate::text::{self, Joiner, Text, msg, slug};

/// More of a Step's other posts than this are counted.
const MOST_NAMED: usize = 20;

/// The post that a bare number answers: a reaction, or else the first that is awaited.
pub fn current_post(situation: &Situation) -> Option<&PostView> {
    let awaited = || {
        situation
            .posts
            .iter()
            .filter(|post| post.required && post.ordered.is_none())
    };
    let is_up = |post: &&PostView| post.reaction || situation.turn.as_ref() == Some(&post.ship);
    awaited()
        .find(is_up)
        .or(awaited().next())
        .filter(|_| situation.roll.is_none() && !situation.waits_for_deck())
}

fn holder(post: &PostView) -> &str {
    post.person.as_ref().unwrap_or(&post.ship)
}

pub fn prompt(situation: &Situation) -> String {
    let roller = situation.roll.as_ref().map(|roll| roll.roller.as_str());
    let who = roller.or(current_post(situation).map(holder));
    format!(
        "{}> ",
        who.map_or_else(|| msg!("play-referee"), text::person)
            .to_words()
    )
}

/// One ship in full, or else all of them with the map.
pub fn status(situation: &Situation, only: Option<ShipId>) -> String {
    if let Some(ship) = only.and_then(|id| situation.ship(id))
        && let Some(card) = &ship.card
    {
        let heading = msg!(
            "play-ship",
            ship = &ship.name,
            side = &ship.side,
            fate = if situation.outcome.is_some() && ship.fate == Fate::Fighting {
                ship.fate.label_at_the_end()
            } else {
                ship.whereabouts()
            }
        );
        let crew: Vec<Member> = ship
            .crew
            .iter()
            .map(|seat| with_settings(ship, seat))
            .collect();
        return sheet(heading, card, &crew);
    }
    let rows = situation.ships.iter().map(|ship| {
        // Before the first round, ships are absent only until their initiative has been rolled.
        let is_in_battle = ship.fate == Fate::Fighting
            || (ship.fate == Fate::Absent && situation.round == 0 && ship.aboard.is_none());
        let run_by = match (is_in_battle, ship.by_people) {
            (false, _) => ship.whereabouts(),
            (true, true) => msg!("play-by-hand"),
            (true, false) => ship.tactic.map(Tactic::label).unwrap_or_default(),
        };
        row![
            &ship.name,
            &ship.side,
            run_by,
            ship.card.as_ref().map(gauges).unwrap_or_default()
        ]
    });
    let mut lines = Vec::new();
    for (ship, row) in situation.ships.iter().zip(aligned(rows)) {
        lines.push(row);
        let remarks = Text::list(Joiner::Semicolon, ship.remarks());
        lines.extend((!remarks.is_empty()).then(|| indented(6, remarks)));
        let troubles = ship
            .card
            .iter()
            .flat_map(|card| &card.troubles)
            .filter(|_| ship.fate == Fate::Fighting);
        lines
            .extend(troubles.map(|trouble| styled(RED, format!("      ! {}", trouble.to_words()))));
    }
    let map = picture_text(&situation.picture, |ship| situation.name(ship));
    lines.extend(map.to_words().lines().map(|line| indented(2, line)));
    lines.extend(
        situation
            .modifiers
            .iter()
            .map(|modifier| indented(2, msg!("play-modifier", modifier))),
    );
    if !situation.waits_for_deck() {
        lines.extend(
            situation
                .deck
                .iter()
                .flat_map(|deck| &deck.fights)
                .map(deck::fight),
        );
    }
    lines.join("\n")
}

/// A member of the crew, with how the table runs their seat after their condition.
fn with_settings(ship: &ShipView, seat: &SeatView) -> Member {
    let mut states = vec![seat.member.condition.clone()];
    states.extend((ship.by_people && !seat.by_people).then(|| msg!("play-by-tactic")));
    states.extend(seat.real_dice.then(|| msg!("play-real-dice")));
    // A standing order is shown as it is typed.
    states.extend(seat.standing.iter().filter_map(|standing| {
        Some(Text::list(
            Joiner::Space,
            [standing.reaction, standing.order?.into()],
        ))
    }));
    Member {
        condition: Text::list(Joiner::Comma, states),
        ..seat.member.clone()
    }
}

/// What the table wants now.
pub fn question(situation: &Situation) -> String {
    if let Some(outcome) = situation
        .outcome
        .as_ref()
        .filter(|_| situation.roll.is_none())
    {
        let over = styled(BOLD, msg!("play-over", outcome));
        return format!("{over} {}", msg!("play-after-the-end").to_words());
    }
    let whom = Text::list(Joiner::Comma, &situation.waiting_for);
    let mut lines = vec![styled(
        BOLD,
        msg!("play-waiting", when = when(situation), whom),
    )];
    if let Some(roll) = &situation.roll {
        lines.push(wanted_dice(roll).to_words());
        return lines.join("\n");
    }
    if let Some(deck) = &situation.deck {
        if situation.waits_for_deck() {
            lines.extend(deck::question(deck));
            return lines.join("\n");
        }
        lines.extend(deck::meanwhile(deck));
    }
    let is_plain = |text: &&Text| {
        situation
            .decisions
            .iter()
            .all(|decision| decision.text != **text)
    };
    lines.extend(situation.decisions.iter().flat_map(|decision| {
        [
            indented(2, &decision.text),
            styled(
                DIM,
                indented(4, msg!("play-decision", ship = slug(&decision.ship))),
            ),
        ]
    }));
    if situation.held {
        lines.extend(
            situation
                .intentions
                .iter()
                .filter(is_plain)
                .take(8)
                .map(|intention| indented(2, intention)),
        );
        lines.push(styled(DIM, msg!("play-held")));
    }
    let now = current_post(situation);
    lines.extend(now.map(|now| options(now, false)));
    let posts = other_posts(situation, now, |post| {
        post.awaited || post.required || post.ordered.is_some()
    });
    lines.extend((!posts.is_empty()).then(|| styled(DIM, msg!("play-other-posts", posts))));
    let posts = other_posts(situation, now, is_on_offer);
    lines.extend((!posts.is_empty()).then(|| styled(DIM, msg!("play-optional-posts", posts))));
    lines.join("\n")
}

/// The round, the Step, and whose turn it is unless the Step is that ship's own.
fn when(situation: &Situation) -> Text {
    let Situation {
        round, step, turn, ..
    } = situation;
    let is_own_step = |ship: &&String| matches!(step, Text::Message(message) if message.arguments.iter().any(|(_, name)| *name == Text::verbatim(*ship)));
    let step_of_round = if *round == 0 {
        step.clone()
    } else {
        msg!("play-step-of-round", round = *round, step)
    };
    match turn.as_ref().filter(|ship| !is_own_step(ship)) {
        Some(ship) => msg!("play-turn-of-step", step = step_of_round, ship),
        None => step_of_round,
    }
}

fn wanted_dice(roll: &RollView) -> Text {
    let person = Some(&roll.roller).filter(|roller| **roller != roll.ship);
    let pool = roll.dice.is_pool();
    msg!(
        "play-roll",
        roller = aboard(person, &roll.ship),
        roll = roll.described(),
        pool
    )
}

/// Whether a post that the table does not wait for has something worth doing.
fn is_on_offer(post: &PostView) -> bool {
    !(post.awaited || post.required || post.aside || post.ordered.is_some())
        && numbered(post).any(|option| option.key != PASS)
}

/// The chosen posts, but for the one on the screen.
fn other_posts(
    situation: &Situation,
    now: Option<&PostView>,
    is_chosen: impl Fn(&PostView) -> bool,
) -> Text {
    let others = situation
        .posts
        .iter()
        .filter(|post| is_chosen(post) && now.is_none_or(|now| now.id != post.id && !now.reaction));
    let count = others.clone().skip(MOST_NAMED).count();
    let is_one_ship = situation
        .posts
        .iter()
        .all(|post| post.ship == situation.posts[0].ship);
    let listed = |post: &PostView| {
        let who = match &post.person {
            Some(person) if !is_one_ship => Text::list(
                Joiner::Space,
                [Text::verbatim(&post.ship), text::person(person)],
            ),
            _ => text::person(holder(post)),
        };
        msg!(
            "play-other-post",
            who,
            order = post
                .ordered
                .clone()
                .unwrap_or_else(|| Text::verbatim(&post.key))
        )
    };
    let more = (count > 0).then(|| msg!("play-more-posts", count));
    Text::list(
        Joiner::Comma,
        others.take(MOST_NAMED).map(listed).chain(more),
    )
}
