//! The situation, laid out for a terminal.

use anstyle::AnsiColor;

use crate::cli::output::{BOLD, DIM, gauges, sheet, styled, table};
use crate::dice::{Reading, percent};
use crate::engine::{DialKind, ShipId};
use crate::input::slug;
use crate::picture::picture_text;
use crate::referee::{Advice, OptionView, PostView, Situation};

/// More barred options than this are counted, and listed only by `options`.
const MOST_BARRED: usize = 3;

/// The post that a bare number answers: a reaction, or else the first that is awaited.
pub fn current(situation: &Situation) -> Option<&PostView> {
    let awaited = || situation.posts.iter().filter(|post| post.required && post.ordered.is_none());
    let is_up = |post: &&PostView| post.reaction || situation.turn.as_ref() == Some(&post.ship);
    awaited().find(is_up).or(awaited().next()).filter(|_| situation.roll.is_none())
}

/// The options that have numbers.
pub fn numbered(post: &PostView) -> impl Iterator<Item = &OptionView> {
    post.options.iter().filter(|option| option.barred.is_none() && option.group.is_empty())
}

fn holder(post: &PostView) -> &str {
    post.person.as_ref().unwrap_or(&post.ship)
}

pub fn prompt(situation: &Situation) -> String {
    format!(
        "{}> ",
        situation
            .roll
            .as_ref()
            .map(|roll| roll.roller.as_str())
            .or(current(situation).map(holder))
            .unwrap_or("referee")
    )
}

pub fn status(situation: &Situation, only: Option<ShipId>) -> String {
    if let Some((ship, card)) =
        only.and_then(|id| situation.ship(id)).and_then(|ship| Some((ship, ship.card.as_ref()?)))
    {
        let crew = ship.crew.iter().map(|seat| {
            let standing = seat
                .standing
                .iter()
                .filter_map(|standing| Some(format!("{} {}", standing.reaction, <&str>::from(standing.order?))));
            let marks = [(ship.by_people && !seat.by_people, "by tactic"), (seat.real_dice, "real dice")]
                .into_iter()
                .filter(|(applies, _)| *applies);
            let states: Vec<String> = Some(seat.member.condition.clone())
                .filter(|text| !text.is_empty())
                .into_iter()
                .chain(marks.map(|(_, mark)| mark.into()))
                .chain(standing)
                .collect();
            crate::engine::Member { condition: states.join(", "), ..seat.member.clone() }
        });
        return sheet(&format!("{} ({}, {})", ship.name, ship.side, ship.fate), card, &crew.collect::<Vec<_>>());
    }
    let rows = situation.ships.iter().map(|ship| {
        // Before the first round, ships are absent only until their initiative has been rolled.
        let run_by = if ship.fate != "fighting" && (ship.fate != "absent" || situation.round > 0) {
            ship.fate
        } else if ship.by_people {
            "by hand"
        } else {
            ship.tactic.unwrap_or_default()
        };
        vec![
            ship.name.clone(),
            ship.side.clone(),
            run_by.into(),
            ship.card.as_ref().map(gauges).unwrap_or_default().join(", "),
        ]
    });
    let mut lines = Vec::new();
    for (ship, row) in situation.ships.iter().zip(table(&rows.collect::<Vec<_>>(), false).lines()) {
        lines.push(row.to_string());
        let troubles = ship.card.iter().flat_map(|card| &card.troubles).filter(|_| ship.fate == "fighting");
        lines.extend(troubles.map(|trouble| styled(AnsiColor::Red.on_default(), format!("      ! {trouble}"))));
    }
    lines.extend(picture_text(&situation.picture, |ship| situation.name(ship)).lines().map(|line| format!("  {line}")));
    lines.extend(situation.modifiers.iter().map(|modifier| format!("  Modifier: {modifier}")));
    lines.join("\n")
}

/// What the table wants now.
pub fn question(situation: &Situation) -> String {
    if let Some(outcome) = situation.outcome.as_ref().filter(|_| situation.roll.is_none()) {
        return format!(
            "{} `undo` takes the last input back, and `quit` leaves.",
            styled(BOLD, format!("The battle is over. {outcome}."))
        );
    }
    let turn = situation
        .turn
        .as_ref()
        .filter(|ship| !situation.step.contains(*ship))
        .map_or(String::new(), |ship| format!(", {ship}'s turn"));
    let when = if situation.round == 0 {
        situation.step.clone()
    } else {
        format!("Round {}, {}", situation.round, situation.step)
    };
    let mut lines = vec![styled(BOLD, format!("{when}{turn}. Waiting for {}.", situation.waiting_for.join(", ")))];
    if let Some(roll) = &situation.roll {
        let number = if roll.dice.reading == Reading::Successes {
            "the count of successes"
        } else {
            "their total, without modifiers"
        };
        lines.push(format!(
            "{} rolls for {}.\nType the faces, or {number}; `auto` lets the table roll.",
            if roll.roller == roll.ship { roll.ship.clone() } else { format!("{} ({})", roll.roller, roll.ship) },
            roll.described()
        ));
        return lines.join("\n");
    }
    if situation.held {
        lines.extend(situation.intentions.iter().take(8).map(|intention| format!("  {intention}")));
        lines.push(styled(
            DIM,
            "`next`, or an empty line, lets the ships on a tactic act; `options SHIP` shows how to overrule one.",
        ));
    }
    let now = current(situation);
    lines.extend(now.map(|now| post(now, false)));
    let others = situation.posts.iter().filter(|post| {
        (post.required || post.ordered.is_some()) && now.is_none_or(|now| now.id != post.id && !now.reaction)
    });
    let is_one_ship = situation.posts.iter().all(|post| post.ship == situation.posts[0].ship);
    let who = |post: &PostView| match &post.person {
        Some(person) if !is_one_ship => format!("{} {person}", post.ship),
        _ => holder(post).into(),
    };
    let others: Vec<String> =
        others.map(|post| format!("{} ({})", who(post), post.ordered.as_ref().unwrap_or(&post.key))).collect();
    lines.extend(
        (!others.is_empty()).then(|| styled(DIM, format!("Also this Step, in any order: {}.", others.join(", ")))),
    );
    lines.join("\n")
}

/// A post's options. `in_full` lists every barred and grouped one too.
pub fn post(post: &PostView, in_full: bool) -> String {
    let mut lines = vec![format!(
        "{}: {}",
        styled(BOLD, post.person.as_ref().map_or(post.ship.clone(), |person| format!("{person} ({})", post.ship))),
        post.title
    )];
    lines.extend(post.notes.iter().map(|note| styled(AnsiColor::Cyan.on_default(), format!("  {note}"))));
    let row = |number: String, option: &OptionView| {
        let details: Vec<String> =
            [option.odds_text(), option.note.clone()].into_iter().filter(|detail| !detail.is_empty()).collect();
        vec![
            number,
            option.key.clone(),
            option.text.clone(),
            if details.is_empty() { String::new() } else { styled(DIM, details.join("; ")) },
        ]
    };
    let mut rows: Vec<_> = (1..).zip(numbered(post)).map(|(number, option)| row(number.to_string(), option)).collect();
    let grouped: Vec<_> =
        post.options.iter().filter(|option| !option.group.is_empty() && option.barred.is_none()).collect();
    rows.extend(
        grouped.iter().filter(|option| in_full && option.hex.is_none()).map(|option| row(String::new(), option)),
    );
    lines.push(table(&rows, false));
    if let Some(first) = grouped.first().filter(|first| !in_full || first.hex.is_some()) {
        lines.push(styled(DIM, format!("  {}: {} more, such as {}", first.group, grouped.len(), first.key)));
    }
    let barred: Vec<_> = post
        .options
        .iter()
        .filter(|option| in_full || option.group.is_empty())
        .filter_map(|option| Some((option, option.barred.as_ref()?)))
        .collect();
    let shown = if in_full { barred.len() } else { MOST_BARRED };
    lines.extend(
        barred.iter().take(shown).map(|(option, why)| styled(DIM, format!("  Barred: {}, since {why}", option.key))),
    );
    lines.extend(
        (barred.len() > shown)
            .then(|| styled(DIM, format!("  {} more are barred; `options` says why", barred.len() - shown))),
    );
    lines.extend(dial_lines(post).into_iter().map(|line| styled(DIM, line)));
    lines
        .extend(post.recurs.then(|| styled(DIM, "  The answer stands for this round; add `once` for this one alone.")));
    lines.extend(post.last.as_ref().map(|last| styled(DIM, format!("  `same`: {last}"))));
    lines.join("\n")
}

/// The dials, gathered under the options that they adjust.
fn dial_lines(post: &PostView) -> Vec<String> {
    let allowed = || post.options.iter().filter(|option| option.barred.is_none() && option.key != "pass");
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for dial in &post.dials {
        let keys: Vec<&str> =
            allowed().filter(|option| option.dials.contains(&dial.key)).map(|option| option.key.as_str()).collect();
        let heading = match keys.len() {
            0 => continue,
            count if count == allowed().count() => "Add".to_string(),
            1..=3 => format!("Add to {}", keys.join(", ")),
            count => format!("Add to {} and {} more", keys[0], count - 1),
        };
        let text = match &dial.kind {
            DialKind::Switch => format!("{} ({})", dial.key, dial.label),
            DialKind::UpTo(1) => format!("{}=1 ({})", dial.key, dial.label),
            DialKind::UpTo(most) => format!("{}=1..{most} ({})", dial.key, dial.label),
            DialKind::OneOf(words) => {
                format!("{}={}", dial.key, words.iter().take(11).map(|word| slug(word)).collect::<Vec<_>>().join("|"))
            }
        };
        match groups.iter_mut().find(|(known, _)| *known == heading) {
            Some((_, texts)) => texts.push(text),
            None => groups.push((heading, vec![text])),
        }
    }
    groups.into_iter().map(|(heading, texts)| format!("  {heading}: {}", texts.join(", "))).collect()
}

pub fn advice(advice: &[Advice]) -> String {
    let rows: Vec<_> = advice
        .iter()
        .map(|advice| {
            vec![
                format!("{} ±{:.0}", percent(advice.chance), (100.0 * advice.margin).ceil()),
                advice.option.clone(),
                advice.text.clone(),
            ]
        })
        .collect();
    format!(
        "Estimated chance of reaching your side's aim, if everyone then follows their tactic:\n{}",
        table(&rows, false)
    )
}
