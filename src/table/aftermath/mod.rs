//! The after-action report of any battle, as one viewer may see it, and the spoils that follow from it.

mod course;
mod rounds;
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
use super::battle::{Session, restore_setup};
use super::live::Live;
use super::replay::{Frame, frames};
use super::visibility::Visibility;
use super::{Condition, Table, Viewer};
use crate::engine::aftermath::{CARGO, DamageReport, duration};
use crate::engine::schematic::Schematic;
use crate::engine::{Fate, Gauge, LogLine, Outcome, Outline, Picture, ShipId, Tone, View};
use crate::scenario::Error;
use crate::store::{Campaign, CampaignShip, RoundEnd, Storable, lead_ship, snapshot};
use crate::text::{Joiner, Text, id};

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
    id: ShipId,
    /// The campaign's ship that follows it.
    #[serde(skip)]
    follower: Option<String>,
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
}

impl AfterAction {
    pub fn ours(&self) -> impl Iterator<Item = &ShipReport> + Clone {
        self.ships.iter().filter(|ship| ship.ours)
    }
}

/// The part of a battle's report that depends on its game.
pub trait Reporting {
    /// The report without its number, summary, course and spoils. `entering` is [`Campaign::entering_setups`].
    fn report(
        &self,
        visibility: &Visibility,
        entering: Vec<snapshot::Setup>,
    ) -> Result<AfterAction, Error>;

    /// How the ships stand now, and the ship that distances are measured from.
    fn standings(&self) -> (RoundEnd, ShipId);

    /// See [`frames`].
    fn frames(&self, visibility: &Visibility, rounds: &[RoundEnd], lines: &[LogLine])
    -> Vec<Frame>;

    /// One ship as a campaign would keep it.
    fn as_kept(&self, ship: ShipId, name: &str) -> CampaignShip;
}

impl<G: Storable> Reporting for Session<G> {
    fn report(
        &self,
        visibility: &Visibility,
        entering: Vec<snapshot::Setup>,
    ) -> Result<AfterAction, Error> {
        let view = self.view();
        // A ruling that changes a ship also rewrites the condition that it starts in.
        let mut began = Vec::new();
        for stored in entering {
            let setup = restore_setup::<G>(stored)?;
            let opening = View {
                setup: &setup,
                state: &G::start(&setup),
            };
            let newcomers = setup.ships.indices().skip(began.len());
            began.extend(
                newcomers.map(|ship| (opening.design(ship).clone(), G::health(opening, ship).0)),
            );
        }
        let known = self
            .setup
            .ships
            .indices()
            .filter(|&ship| visibility.knows_of(ship));
        let is_own =
            |&ship: &ShipId| self.setup.ships[ship].players && visibility.is_friendly(ship);
        let lead = known.clone().find(is_own).or(known.clone().next());
        let report = |(ship, (design, began_with)): (ShipId, &(G::Design, i32))| {
            let entrant = &self.setup.ships[ship];
            let (left, whole) = G::health(view, ship);
            let numbers = || {
                let mut markings = G::parts(view, ship)
                    .into_iter()
                    .flat_map(|part| part.markings);
                let hold = markings.find(|marking| marking.key == CARGO);
                Numbers {
                    health: Gauge::new(G::INFO.health, left, whole),
                    began_with: *began_with,
                    cargo: hold
                        .and_then(|hold| Some(Gauge::new(hold.label, hold.now?, hold.most?))),
                    misjumped: G::losses(view, ship).misjumped,
                    details: G::damage_report(view, ship, design),
                    // It would show an enemy's pop-up turrets before they have fired (H-WPN-6).
                    schematic: if visibility.is_friendly(ship) {
                        G::schematic(view, ship)
                    } else {
                        Schematic::default()
                    },
                }
            };
            ShipReport {
                name: entrant.name.clone(),
                side: self.setup.sides[entrant.side].clone(),
                players: entrant.players,
                ours: lead.is_some_and(|lead| view.side(lead) == entrant.side),
                won: view.progress().outcome == Some(Outcome::Win(entrant.side)),
                fate: view.progress().fates[ship],
                condition: Condition::of(left, whole),
                numbers: visibility.sees_numbers_of(ship).then(numbers),
                side_number: visibility.number_of_side(entrant.side),
                outline: G::outline(&entrant.design),
                id: ship,
                follower: entrant.from_campaign.clone(),
            }
        };
        let mut ships: Vec<ShipReport> = known
            .filter_map(|ship| Some((ship, began.get(ship.index())?)))
            .map(report)
            .collect();
        ships.sort_by_key(|ship| {
            (
                Some(ship.id) != lead,
                !ship.ours,
                !ship.players,
                ship.side_number,
            )
        });
        let seconds = G::ROUND_SECONDS.map(|seconds| u64::from(seconds) * u64::from(view.round()));
        let bills = ships
            .iter()
            .filter(|ship| ship.ours)
            .filter_map(|ship| Some(ship.numbers.as_ref()?.details.bill.as_ref()?.total));
        Ok(AfterAction {
            battle: 0,
            title: self.setup.title.clone(),
            rules: G::INFO.key,
            for_players: !visibility.is_referee,
            outcome: self
                .situation_for(visibility, None, super::Depth::Ships)?
                .outcome,
            headline: Text::Empty,
            summary: Text::Empty,
            rounds: view.round(),
            seconds,
            time: seconds.map(duration).unwrap_or_default(),
            bill: bills.reduce(u64::saturating_add),
            ships,
            course: Vec::new(),
            spoils: Vec::new(),
            taken: Vec::new(),
            health: G::INFO.health.into(),
            is_narrated: matches!(G::picture(view), Picture::Turns { .. }),
            scale: if let Picture::Lanes { bands, .. } = G::picture(view) {
                bands.steps.into_iter().map(|step| step.name).collect()
            } else {
                Vec::new()
            },
        })
    }

    fn standings(&self) -> (RoundEnd, ShipId) {
        (RoundEnd::of(self.view()), lead_ship(&self.setup))
    }

    fn frames(
        &self,
        visibility: &Visibility,
        rounds: &[RoundEnd],
        lines: &[LogLine],
    ) -> Vec<Frame> {
        frames(self.view(), visibility, rounds, lines)
    }

    fn as_kept(&self, ship: ShipId, name: &str) -> CampaignShip {
        CampaignShip::of(self.view(), ship, name)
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
        let lines = self
            .entries_in_force()
            .iter()
            .flat_map(|entry| &entry.lines);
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
        let live = self
            .live
            .as_ref()
            .ok_or_else(|| Error::refused(id!("campaign-no-battle")))?;
        live.after_action(&self.campaign, viewer)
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
