//! A battle in a headline and a few sentences. Both are made from the report, and so tell no more than it does.

use super::{AfterAction, Condition, Numbers, ShipReport};
use crate::engine::Fate;
use crate::engine::aftermath::Casualty;
use crate::text::{Joiner, Text, msg, person};

/// More ships or people than this are counted, and not named.
const MOST_NAMED: usize = 4;

pub fn headline(report: &AfterAction) -> Text {
    let Some(lead) = report.ships.first().filter(|_| report.outcome.is_some()) else {
        return msg!(
            "aftermath-headline-open",
            is_over = report.outcome.is_some()
        );
    };
    let took_part = |ship: &&ShipReport| !ship.fate.is_unseen();
    let ours = report.ours().filter(took_part);
    let mut theirs = report
        .ships
        .iter()
        .filter(|ship| !ship.ours)
        .filter(took_part);
    let prizes = theirs
        .clone()
        .filter(|ship| matches!(ship.fate, Fate::Captured | Fate::Surrendered))
        .count();
    let is_alone = ours.clone().count() < 2;
    let who = if is_alone { &lead.name } else { &lead.side };
    let has_misjumped = |ship: &ShipReport| {
        ship.numbers
            .as_ref()
            .is_some_and(|numbers| numbers.misjumped)
    };
    let shared_fate = Some(lead.fate).filter(|&fate| ours.clone().all(|ship| ship.fate == fate));
    let result = match shared_fate {
        _ if lead.won && theirs.clone().any(|ship| ship.fate == Fate::Captured) => "prize",
        _ if lead.won && prizes > 0 => "yielded",
        _ if lead.won && theirs.clone().any(|ship| ship.fate == Fate::Fighting) => "ahead",
        _ if lead.won => "won",
        Some(Fate::Fighting) if theirs.clone().any(|ship| ship.won) => "behind",
        Some(Fate::Escaped) if ours.clone().any(has_misjumped) => "misjumped",
        Some(
            fate @ (Fate::Escaped
            | Fate::Wrecked
            | Fate::Crippled
            | Fate::Captured
            | Fate::Surrendered),
        ) => fate.name(),
        Some(Fate::Fighting | Fate::Absent | Fate::Hidden | Fate::Removed) | None => {
            if theirs.any(|ship| ship.won) {
                "lost"
            } else {
                "draw"
            }
        }
    };
    msg!("aftermath-headline", result, who, is_alone, prizes)
}

pub fn summary(report: &AfterAction) -> Text {
    let (rounds, is_over) = (report.rounds, report.outcome.is_some());
    let mut sentences = vec![if report.time.is_empty() {
        msg!("aftermath-lasted", rounds, is_over)
    } else {
        msg!(
            "aftermath-lasted-time",
            rounds,
            is_over,
            time = &report.time
        )
    }];
    if let Some(lead) = report.ships.first()
        && let Some(numbers) = lead
            .numbers
            .as_ref()
            .filter(|numbers| numbers.health.value > 0)
    {
        let health = &numbers.health;
        sentences.push(msg!(
            "aftermath-health-left",
            ship = &lead.name,
            left = health.value,
            whole = health.of,
            health = &health.label
        ));
    }
    sentences.push(casualties(report));
    // The headline has told what became of a lone ship.
    let others = report
        .ships
        .iter()
        .skip(usize::from(is_over && report.ours().count() == 1));
    for fate in [
        Fate::Wrecked,
        Fate::Crippled,
        Fate::Captured,
        Fate::Surrendered,
        Fate::Escaped,
    ] {
        let names: Vec<&String> = others
            .clone()
            .filter(|ship| ship.fate == fate)
            .map(|ship| &ship.name)
            .collect();
        let count = names.len();
        let ships = if count > MOST_NAMED {
            msg!("aftermath-ship-count", count)
        } else {
            Text::list(Joiner::And, names)
        };
        sentences
            .extend((count > 0).then(|| msg!("aftermath-fates", fate = fate.name(), ships, count)));
    }

    Text::list(Joiner::Space, sentences)
}

/// Of our own side. The rules leave the fate of those aboard a wreck to the referee.
fn casualties(report: &AfterAction) -> Text {
    let reports = report
        .ours()
        .filter_map(|ship| Some(&ship.numbers.as_ref()?.details));
    let sentences = Casualty::KINDS.map(|state| {
        let people = reports
            .clone()
            .flat_map(|details| &details.casualties)
            .filter(|casualty| casualty.kind() == state);
        let count = people.clone().count();
        let people = if count > MOST_NAMED || report.ours().count() > 1 {
            msg!("aftermath-people-count", count)
        } else {
            Text::list(Joiner::And, people.map(|casualty| person(&casualty.name)))
        };
        (count > 0).then(|| msg!("aftermath-casualties", state, people, count))
    });
    let told = Text::list(Joiner::Space, sentences.into_iter().flatten());
    let is_all_known = report
        .ours()
        .all(|ship| ship.numbers.is_some() && ship.fate != Fate::Wrecked);
    if told.is_empty() && is_all_known && !report.ships.is_empty() {
        msg!("aftermath-nobody-hurt")
    } else {
        told
    }
}

/// A few people by name, or more by their number.
pub fn some_people(people: &[String]) -> Text {
    if people.len() > MOST_NAMED + 2 {
        msg!("aftermath-people-count", count = people.len())
    } else {
        Text::list(Joiner::And, people.iter().map(|name| person(name)))
    }
}

impl ShipReport {
    /// `surrendered, Hull 40 of 160`. A ship that was still fighting at the end needs no word for that.
    pub fn state(&self) -> Text {
        let fate = (self.fate != Fate::Fighting).then(|| self.fate.label());
        let condition = match &self.numbers {
            _ if self.condition == Condition::Wrecked && fate.is_some() => None,
            Some(Numbers { health, .. }) => Some(msg!(
                "aftermath-gauge",
                health = &health.label,
                left = health.value,
                whole = health.of
            )),
            None => Some(self.condition.label()),
        };
        Text::list(Joiner::Comma, fate.into_iter().chain(condition))
    }

    pub fn heading(&self) -> Text {
        msg!(
            "aftermath-ship-heading",
            ship = &self.name,
            side = &self.side,
            state = self.state()
        )
    }

    /// What is said of those who are no casualties. The rules leave those aboard a wreck to the referee.
    pub fn unhurt_label(&self) -> Text {
        msg!("aftermath-unhurt", is_wreck = self.fate == Fate::Wrecked)
    }
}
