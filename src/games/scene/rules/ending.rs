//! Ships that go out, and who is ahead at the end (S-V6-17).

use std::cmp::Ordering;

use super::{Done, Fight, Help};
use crate::engine::{Fate, Host, Outcome, ShipId, SideId};
use crate::games::scene::event::{Ending, Event};
use crate::games::scene::state::{Off, Phase};
use crate::games::scene::{Scene, View};

/// How a side has fared in the scene.
#[derive(Clone, Copy, Default)]
struct Standing {
    lost: i64,
    points: i64,
    successes: i64,
}

impl Standing {
    /// `Greater` if it has lost the smaller share.
    fn against(self, other: Self) -> Ordering {
        (other.lost * self.points).cmp(&(self.lost * other.points))
    }
}

impl View<'_> {
    /// How the scene ends if at most one side is left. A ship that is on its way, or that the referee has hidden again, still counts.
    pub fn last_side(self) -> Option<Outcome> {
        let holds = |&ship: &ShipId| match self.progress().fates[ship] {
            Fate::Fighting => true,
            Fate::Absent => self.setup.ships[ship]
                .arrives
                .is_none_or(|round| round <= self.setup.round_limit),
            Fate::Hidden => self.ship(ship).now.has_rolled,
            Fate::Wrecked
            | Fate::Crippled
            | Fate::Captured
            | Fate::Surrendered
            | Fate::Escaped
            | Fate::Removed => false,
        };
        Outcome::among(
            self.setup
                .ships
                .indices()
                .filter(holds)
                .map(|ship| self.side(ship)),
        )
    }

    fn standing_of(self, side: SideId) -> Standing {
        let mut standing = Standing::default();
        for ship in self
            .setup
            .ships
            .indices()
            .filter(|&ship| self.side(ship) == side)
        {
            let ours = self.ship(ship);
            let points = self.design(ship).structure;
            let lost = match self.progress().fates[ship] {
                Fate::Fighting | Fate::Escaped => {
                    (ours.condition.damage - ours.now.damage_before).max(0)
                }
                Fate::Wrecked | Fate::Crippled | Fate::Captured | Fate::Surrendered => points,
                Fate::Absent | Fate::Hidden | Fate::Removed => continue,
            };
            standing.lost += i64::from(lost);
            standing.points += i64::from(points);
            standing.successes += i64::from(ours.now.successes);
        }
        standing
    }

    /// The side that would be ahead if the last round ended now.
    pub fn ahead(self) -> (Outcome, Ending) {
        let is_left = |side: &SideId| {
            self.progress()
                .fighting()
                .any(|ship| self.side(ship) == *side)
        };
        let mut sides: Vec<_> = self
            .setup
            .sides
            .indices()
            .filter(is_left)
            .map(|side| (side, self.standing_of(side)))
            .collect();
        sides.sort_by(|(_, one), (_, other)| {
            other
                .against(*one)
                .then(other.successes.cmp(&one.successes))
        });
        match sides[..] {
            [] => (Outcome::Draw, Ending::LastSide),
            [(only, _)] => (Outcome::Win(only), Ending::LastSide),
            [(side, best), (_, next), ..] if best.against(next).is_gt() => {
                (Outcome::Win(side), Ending::LessDamage)
            }
            [(side, best), (_, next), ..] if best.successes > next.successes => {
                (Outcome::Win(side), Ending::MoreSuccesses)
            }
            [_, _, ..] => (Outcome::Draw, Ending::Level),
        }
    }
}

impl<H: Host<Scene>> Fight<'_, H> {
    /// S-V6-17, S-V6-18.
    pub fn put_out(&mut self, ship: ShipId, fate: Fate) {
        self.undock(ship);
        self.state.progress.fates[ship] = fate;
        if fate != Fate::Hidden {
            self.report(Event::Out { ship, fate });
        }
    }

    /// S-V6-18, S-V6-21.
    pub(super) fn close(&mut self) -> Done<H> {
        let view = self.view();
        let (outcome, ending) = view
            .last_side()
            .map_or_else(|| view.ahead(), |outcome| (outcome, Ending::LastSide));
        self.state.phase = Phase::Over;
        for ship in self.setup.ships.indices() {
            let now = &mut self.ship(ship).now;
            now.docked_with = None;
            now.off = Off::default();
            // A ship that the players never met is left to the referee.
            if self.state.ships[ship].now.has_rolled && self.view().awaits_repair(ship) {
                self.emergency_repair(ship, Help::default())?;
            }
        }
        self.state.progress.outcome = Some(outcome);
        self.report(Event::Ended { outcome, ending });
        Ok(())
    }
}
