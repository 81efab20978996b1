//! What has become of the campaign's ships since the table's battle ended.

use super::ShipReport;
use crate::engine::Fate;
use crate::store::CampaignShip;
use crate::table::{Table, Viewer};

impl Table {
    /// None while the battle goes on.
    fn ships_at_the_end(&self, viewer: &Viewer) -> Vec<ShipReport> {
        let ended = self.live.as_ref().filter(|live| live.battle.is_over());
        let report = ended.and_then(|live| {
            live.bare_report(&self.campaign, &live.battle.visibility(viewer))
                .ok()
        });
        report.map(|report| report.ships).unwrap_or_default()
    }

    /// The ships of a viewer's seats that have been looked after since, each with the name that it had in the battle.
    pub fn ships_since(&self, viewer: &Viewer) -> Vec<(String, CampaignShip)> {
        let (Viewer::Seats(seats), false) = (viewer, self.is_open()) else {
            return Vec::new();
        };
        let kept = |ship: ShipReport| Some((ship.name, self.campaign.ship(&ship.follower?).ok()?));
        self.ships_at_the_end(viewer)
            .into_iter()
            .filter(|ship| ship.players && seats.iter().any(|(name, _)| *name == ship.name))
            .filter_map(kept)
            .collect()
    }

    /// The names of the campaign's ships that the battle left in enemy hands, each with how.
    pub fn ships_taken(&self) -> Vec<(String, Fate)> {
        self.ships_at_the_end(&Viewer::Referee)
            .into_iter()
            .filter(ShipReport::is_taken)
            .filter_map(|ship| Some((ship.follower?, ship.fate)))
            .collect()
    }
}
