//! The after-action report of any battle, as one viewer may see it, and the spoils that follow from it.

mod course;
mod rounds;
mod since;
mod spoils;
mod story;
mod summary;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use self::course::{Plot, Stage};
pub use self::rounds::{Replay, ReplayedRound, RoundStory, Told};
pub use self::spoils::{Offer, SPOILS, prize_note, take_spoils};
pub use self::summary::some_people;
use super::live::Live;
use super::visibility::Visibility;
use super::{Condition, Table, Viewer};
use crate::engine::aftermath::DamageReport;
use crate::engine::schematic::Schematic;
use crate::engine::{Fate, Gauge, LogLine, Outline, ShipId, Tone};
use crate::scenario::Error;
use crate::store::Campaign;
use crate::text::{Joiner, Text};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct AfterAction {
    /// Its number in the campaign.
    pub battle: i64,
    pub title: String,
    pub rules: &'static str,
    /// Whether it is the players' copy, which keeps the referee's secrets.
    pub for_players: bool,
    /// How the battle ended. Null while it goes on.
    pub outcome: Option<Text>,
    /// The outcome for the players' side, in a few words.
    pub headline: Text,
    pub summary: Text,
    pub rounds: u16,
    /// The time that has passed, in a game whose rounds have a length.
    pub seconds: Option<u64>,
    /// The same in words, or else empty.
    pub time: Text,
    /// The bills of the ships that are `ours`, in credits.
    pub bill: Option<u64>,
    /// The ship that it is told of comes first, and then the rest of its side.
    pub ships: Vec<ShipReport>,
    /// What mattered most, round by round. A long battle has several rounds to a stage.
    pub course: Vec<Stage>,
    /// For the referee: what can still be taken.
    pub spoils: Vec<Offer>,
    /// For the referee: what has been taken.
    pub taken: Vec<Text>,
    /// What damage comes off.
    #[serde(skip)]
    pub health: Text,
    /// The names of the steps that [`Plot::distance`] counts. Empty where it counts hexes.
    #[serde(skip)]
    pub scale: Vec<Text>,
    /// It is a scene, which has turns and no map.
    #[serde(skip)]
    pub is_narrated: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct ShipReport {
    pub name: String,
    pub side: String,
    pub players: bool,
    /// On the side that the report is told of: the players', or else the first ship's.
    pub ours: bool,
    /// Its side holds the field.
    pub won: bool,
    #[cfg_attr(feature = "cli", schemars(with = "String"))]
    pub fate: Fate,
    #[cfg_attr(feature = "cli", schemars(with = "String"))]
    pub condition: Condition,
    /// Unless they are concealed.
    #[serde(flatten)]
    pub numbers: Option<Numbers>,
    /// For its colour.
    #[serde(skip)]
    pub side_number: usize,
    #[serde(skip)]
    pub outline: Outline,
    #[serde(skip)]
    pub(super) id: ShipId,
    /// The campaign's ship that follows it.
    #[serde(skip)]
    pub(super) follower: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Numbers {
    /// Hull or Structure.
    pub health: Gauge,
    /// How much of it the ship entered with.
    pub began_with: i32,
    /// In tons, out of the size of the hold, in a game that counts it.
    pub cargo: Option<Gauge>,
    pub misjumped: bool,
    #[serde(flatten)]
    pub details: DamageReport,
    #[serde(skip)]
    pub schematic: Schematic,
    /// A wreck in a game with prices, which is why it has no bill.
    #[serde(skip)]
    pub is_beyond_repair: bool,
}

impl AfterAction {
    pub fn ours(&self) -> impl Iterator<Item = &ShipReport> + Clone {
        self.ships.iter().filter(|ship| ship.ours)
    }
}

impl Live {
    /// The ships of the report, with nothing told of them yet.
    fn bare_report(
        &self,
        campaign: &Campaign,
        visibility: &Visibility,
    ) -> Result<AfterAction, Error> {
        let mut report = self
            .battle
            .report(visibility, campaign.entering_setups(&self.stored)?)?;
        report.battle = self.stored.number;
        for ship in &mut report.ships {
            ship.follower
                .take_if(|name| self.stored.detached.contains(name));
        }
        Ok(report)
    }

    fn after_action(&self, campaign: &Campaign, viewer: &Viewer) -> Result<AfterAction, Error> {
        let visibility = self.battle.visibility(viewer);
        let mut report = self.bare_report(campaign, &visibility)?;
        report.headline = summary::headline(&report);
        report.summary = summary::summary(&report);
        let (now, lead) = self.battle.standings();
        let mut rounds = campaign.rounds_before(&self.stored, now.round)?;
        rounds.push(now);
        let lines = self.lines();
        // A scene can be won on points, which its last line explains, unless the referee has ruled since.
        let ending = lines
            .clone()
            .rfind(|line| matches!(line.tone, Tone::Fate | Tone::Ruling))
            .filter(|line| {
                report.is_narrated && report.outcome.is_some() && line.event == LogLine::ENDED
            })
            .and_then(|line| visibility.line(line));
        if let Some(ending) = ending {
            report.summary = Text::list(Joiner::Space, [ending.text, report.summary]);
        }
        report.course = course::stages(&report, &rounds, lead, lines, &visibility);
        if visibility.is_referee && report.outcome.is_some() {
            (report.spoils, report.taken) = spoils::offers(campaign, &report)?;
        }
        Ok(report)
    }
}

impl Table {
    /// The report of the battle that the table is at.
    pub fn after_action(&self, viewer: &Viewer) -> Result<AfterAction, Error> {
        self.live()?.after_action(&self.campaign, viewer)
    }

    /// The report of one of a campaign's battles, or of its current one.
    pub fn after_action_of(
        campaign: &Campaign,
        number: Option<i64>,
        viewer: &Viewer,
    ) -> Result<AfterAction, Error> {
        Live::read(campaign, number)?
            .0
            .after_action(campaign, viewer)
    }
}
