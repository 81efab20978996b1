//! The few figures that variants are compared by.

use super::report::Success;
use super::{Estimate, Report};
use crate::text::{self, Text, msg};

/// What a headline measures. It tells which figures of two reports belong in one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    Aim(Success),
    /// The side of this name loses a ship or a player character.
    Loss(String),
    PlayerKilled,
    PlayerWrecked,
    Draw,
    Rounds,
    /// The mean bill of the side of this name.
    Bill(String),
}

impl Measure {
    pub fn label(&self) -> Text {
        match self {
            Self::Aim(success) => success.heading(),
            Self::Loss(side) => msg!("analysis-measure-loss", side = text::side(side)),
            Self::Bill(side) => msg!("analysis-measure-bill", side = text::side(side)),
            Self::PlayerKilled => msg!("analysis-measure-killed"),
            Self::PlayerWrecked => msg!("analysis-measure-wrecked"),
            Self::Draw => msg!("analysis-measure-draw"),
            Self::Rounds => msg!("analysis-measure-rounds"),
        }
    }

    /// For the head of a column.
    pub fn short_label(&self) -> Text {
        match self {
            Self::PlayerKilled => msg!("analysis-measure-killed-short"),
            Self::PlayerWrecked => msg!("analysis-measure-wrecked-short"),
            Self::Loss(_) => msg!("analysis-measure-loss-short"),
            Self::Bill(_) => msg!("analysis-measure-bill-short"),
            Self::Aim(_) | Self::Draw | Self::Rounds => self.label(),
        }
    }

    pub fn is_share(&self) -> bool {
        !matches!(self, Self::Rounds | Self::Bill(_))
    }
}

pub struct Headline {
    pub measure: Measure,
    pub figure: Estimate,
}

impl Headline {
    pub fn shown(&self) -> Text {
        if matches!(self.measure, Measure::Bill(_)) {
            self.figure.as_credits()
        } else if self.measure.is_share() {
            self.figure.as_share()
        } else {
            self.figure.as_mean()
        }
    }
}

impl Report {
    /// Each side's aim, and then the figures of the whole battle.
    pub fn headlines(&self) -> Vec<Headline> {
        let aims = self
            .sides
            .iter()
            .map(|side| (Measure::Aim(side.success.clone()), side.reached));
        let players = self.players.into_iter().flat_map(|risks| {
            [
                (Measure::PlayerKilled, risks.killed),
                (Measure::PlayerWrecked, risks.wrecked),
            ]
        });
        let focus = || self.sides[self.focus].name.clone();
        let all = aims
            .chain([(Measure::Loss(focus()), self.outlook.loss)])
            .chain(players)
            .chain([(Measure::Draw, self.draws), (Measure::Rounds, self.rounds)])
            .chain(self.outlook.bill.map(|bill| (Measure::Bill(focus()), bill)));
        all.map(|(measure, figure)| Headline { measure, figure })
            .collect()
    }
}

/// Every measure that any report has, with what each report shows for it.
pub fn side_by_side<'a>(reports: impl Iterator<Item = &'a Report>) -> Vec<(Measure, Vec<Text>)> {
    let columns: Vec<_> = reports.map(Report::headlines).collect();
    let mut rows: Vec<(Measure, Vec<Text>)> = Vec::new();
    for Headline { measure, .. } in columns.iter().flatten() {
        if rows.iter().all(|(known, _)| known != measure) {
            let cells = columns.iter().map(|column| {
                let found = column.iter().find(|headline| headline.measure == *measure);
                found.map_or(Text::verbatim("-"), Headline::shown)
            });
            rows.push((measure.clone(), cells.collect()));
        }
    }
    rows
}
