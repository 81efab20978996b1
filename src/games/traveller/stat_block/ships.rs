//! Where one ship of a text ends and the next begins.

use std::ops::Range;

use super::fact::{Certainty, Fact, Figure, Statement};

/// A sentence that gives a tonnage is about a ship of its own only if a Thrust follows within so many.
const NEAR: usize = 12;

fn first_figure(statements: &[Statement], figure: Figure) -> Option<(f64, Certainty)> {
    let given = statements
        .iter()
        .filter_map(|statement| statement.figure(figure));
    given.rev().max_by_key(|(_, certainty)| *certainty)
}

/// Whether a name opens its block, a few lines above it, and no tonnage stands between them.
fn is_below_a_name(statements: &[Statement], at: usize) -> bool {
    let above = statements[..at].iter().rev().take(3);
    above
        .take_while(|above| above.figure(Figure::Tons).is_none())
        .find(|above| above.follows_gap)
        .is_some_and(|first| first.title.is_some())
}

/// Whether it gives the tonnage of a ship, and not of something that a ship carries.
fn is_a_hull(statements: &[Statement], at: usize) -> bool {
    let statement = &statements[at];
    let block = statements[at + 1..]
        .iter()
        .take(NEAR)
        .take_while(|next| !next.follows_gap && next.is_prose == statement.is_prose);
    let has_thrust = || {
        std::iter::once(statement)
            .chain(block)
            .any(|statement| statement.figure(Figure::Thrust).is_some())
    };
    match statement.figure(Figure::Tons) {
        Some((_, Certainty::Stated)) => true,
        Some(_)
            if statement.title.as_ref().is_some_and(|title| title.rank > 0)
                && statement.follows_gap =>
        {
            true
        }
        Some(_) => {
            (statement.is_prose || statement.follows_gap || is_below_a_name(statements, at))
                && has_thrust()
        }
        None => false,
    }
}

/// The place of the likeliest name. Of several lines that head a ship, it is the first.
pub fn best_title(statements: &[Statement]) -> Option<usize> {
    let ranked = statements
        .iter()
        .enumerate()
        .filter_map(|(at, statement)| Some((at, statement.title.as_ref()?.rank)));
    ranked.max_by_key(|&(_, rank)| rank).map(|(at, _)| at)
}

/// Where the ship whose hull is at `next` begins: at its name, or else where the figures start again.
fn start_of(statements: &[Statement], earlier: Range<usize>, next: usize) -> usize {
    let after = earlier.end;
    let is_equipment = |statement: &Statement| {
        !statement.is_prose
            && statement.has(|fact| matches!(fact, Fact::Mounts(_) | Fact::Program(..)))
    };
    let named = |from: usize| best_title(&statements[from..=next]).map(|title| from + title);
    let past_equipment = (after..next)
        .rev()
        .find(|&at| is_equipment(&statements[at]))
        .map_or(after, |at| at + 1);
    let is_plain = |&at: &usize| {
        statements[at]
            .title
            .as_ref()
            .is_some_and(|title| title.rank > 3)
    };
    if let Some(title) = named(past_equipment).or_else(|| named(after).filter(is_plain)) {
        let is_heading_too =
            |&at: &usize| statements[at].title.is_some() && !statements[at + 1].follows_gap;
        return (past_equipment.min(title)..title)
            .rev()
            .take_while(is_heading_too)
            .last()
            .unwrap_or(title);
    }
    let mut is_given = Figure::DEFINING.map(|_| false);
    for (at, statement) in (earlier.start..).zip(&statements[earlier.start..next]) {
        let given = Figure::DEFINING.map(|figure| {
            statement
                .figure(figure)
                .is_some_and(|(_, certainty)| certainty > Certainty::Inferred)
        });
        if at >= past_equipment
            && given
                .iter()
                .zip(is_given)
                .any(|(&now, before)| now && before)
        {
            return at;
        }
        is_given
            .iter_mut()
            .zip(given)
            .for_each(|(before, now)| *before |= now);
    }
    (past_equipment..next)
        .rev()
        .find(|&at| statements[at].follows_gap && !statements[next].follows_gap)
        .unwrap_or(next)
}

/// A summary or an infobox may be followed by the same ship's table.
fn is_same_ship(one: &[Statement], other: &[Statement]) -> bool {
    let both = |figure| first_figure(one, figure).zip(first_figure(other, figure));
    let name = |statements: &[Statement]| {
        let title = best_title(statements)
            .and_then(|at| statements[at].title.as_ref())
            .map(|title| &title.name);
        let mut facts = statements.iter().flat_map(|statement| &statement.said);
        let mentioned = || {
            facts.find_map(|said| {
                if let Fact::Name(name) = &said.fact {
                    Some(name)
                } else {
                    None
                }
            })
        };
        title.or_else(mentioned).map(|name| name.to_lowercase())
    };
    let is_renamed = name(one)
        .zip(name(other))
        .is_some_and(|(one, other)| !one.contains(&other) && !other.contains(&one));
    let is_mentioned = |statements| {
        first_figure(statements, Figure::Tons)
            .is_some_and(|(_, certainty)| certainty < Certainty::Stated)
    };
    let is_a_fragment =
        |statements| is_mentioned(statements) && first_figure(statements, Figure::Thrust).is_none();
    let agrees = |figure| {
        both(figure).is_none_or(|((one, first), (other, second))| {
            one == other || first.min(second) == Certainty::Inferred
        })
    };
    let is_whole_twice = both(Figure::Thrust).is_some() && is_mentioned(one) == is_mentioned(other);
    let is_summed_up =
        agrees(Figure::Tons) && is_mentioned(one) != is_mentioned(other) && !is_renamed;
    is_a_fragment(one)
        || is_a_fragment(other)
        || is_summed_up
        || (Figure::DEFINING.into_iter().all(agrees) && !(is_renamed && is_whole_twice))
}

/// Each ship, as the one or more descriptions that the text has of it.
pub fn ships(statements: &[Statement]) -> Vec<Vec<Range<usize>>> {
    let hulls: Vec<usize> = (0..statements.len())
        .filter(|&at| is_a_hull(statements, at))
        .collect();
    let mut starts = vec![0];
    for pair in hulls.windows(2) {
        let earlier = starts[starts.len() - 1]..pair[0] + 1;
        starts.push(start_of(statements, earlier, pair[1]));
    }
    starts.push(statements.len());
    let mut ships = Vec::<Vec<Range<usize>>>::new();
    for part in starts.windows(2).map(|pair| pair[0]..pair[1]) {
        let is_of = |ship: &&mut Vec<Range<usize>>| {
            ship.len() < NEAR
                && is_same_ship(
                    &statements[ship[0].start..part.start],
                    &statements[part.clone()],
                )
        };
        match ships.last_mut().filter(is_of) {
            Some(ship) => ship.push(part),
            None => ships.push(vec![part]),
        }
    }
    ships
}
