//! What a session gives to the after-action report and the replay.

use super::Session;
use super::stored::restore_setup;
use crate::engine::aftermath::{CARGO, duration};
use crate::engine::schematic::Schematic;
use crate::engine::{Gauge, LogLine, Outcome, Picture, ShipId, View};
use crate::scenario::Error;
use crate::store::{CampaignShip, RoundEnd, Storable, lead_ship, snapshot};
use crate::table::Condition;
use crate::table::aftermath::{AfterAction, Numbers, ShipReport};
use crate::table::replay::{Frame, frames};
use crate::table::visibility::Visibility;
use crate::text::Text;

/// The part of a battle's report that depends on its game.
pub trait Reporting {
    /// The report without its number, summary, course and spoils. `entering` is [`crate::store::Campaign::entering_setups`].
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
                    is_beyond_repair: left <= 0 && !G::PAID_CHORES.is_empty(),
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
        let picture = G::picture(view);
        Ok(AfterAction {
            battle: 0,
            title: self.setup.title.clone(),
            rules: G::INFO.key,
            for_players: !visibility.is_referee,
            outcome: self.outcome_text(visibility),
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
            is_narrated: matches!(picture, Picture::Turns { .. }),
            scale: if let Picture::Lanes { bands, .. } = picture {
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
