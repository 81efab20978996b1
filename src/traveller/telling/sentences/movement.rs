//! Thrust, ranges, docking and dogfights.

use super::Narrator;
use crate::engine::{ShipId, Wording, say};
use crate::input::join_with;
use crate::traveller::event::Event;
use crate::traveller::order::Helm;
use crate::traveller::state::{Docking, Pair};

impl Narrator<'_> {
    pub fn movement(&self, event: Event) -> Option<Wording> {
        Some(match event {
            Event::Manoeuvre { ship, helm, reserve } => {
                let course = self.helm(ship, helm);
                let kept = if reserve > 0 { format!(", keeping {reserve} Thrust for dodging") } else { String::new() };
                say!(Plain, "T-MOVE-1", "{course}{kept}.").veiled(ship, format!("{course}."))
            }
            Event::AidGunners { ship, dm } => say!(
                Plain,
                "T-MAN-2",
                "{}'s pilot lines up the guns: {dm:+} to their attacks this round.",
                self.name(ship)
            )
            .private_to(ship),
            Event::Range { ship, other, pair, changed } => {
                self.range(format!("{} and {}", self.name(ship), self.name(other)), pair, changed)
            }
            Event::Docking { ship, other, adjacent, docked } => {
                match (self.name(ship), self.name(other), adjacent, docked) {
                    (ship, other, _, true) => say!(News, "T-MAN-4", "{ship} docks with {other}."),
                    (ship, other, true, _) => say!(Miss, "T-MAN-4", "{ship} fails to dock with {other}."),
                    (ship, other, ..) => say!(Miss, "T-MAN-5", "{ship} is not near enough to dock with {other}."),
                }
            }
            Event::Undocking { ship, other, freed: true } => {
                say!(News, "T-MAN-5", "{} is clear of {}.", self.name(ship), self.name(other))
            }
            Event::Undocking { ship, other, .. } => {
                say!(Miss, "T-MAN-5", "{} fails to break free of {}.", self.name(ship), self.name(other))
            }
            Event::DogfightRoll { ship, total } => {
                say!(Plain, "T-DOG-3", "{} makes {total} in the dogfight.", self.name(ship)).private_to(ship)
            }
            Event::Dogfight { winner, loser, margin: 0 } => {
                say!(
                    Plain,
                    "T-DOG-5",
                    "{} and {} tie in the dogfight: no fixed mount bears.",
                    self.name(winner),
                    self.name(loser)
                )
            }
            Event::Dogfight { winner, loser, .. } => {
                say!(
                    Plain,
                    "T-DOG-4",
                    "{} outflies {}, and attacks it at +2 against -2.",
                    self.name(winner),
                    self.name(loser)
                )
            }
            _ => return None,
        })
    }

    fn helm(&self, ship: ShipId, helm: Helm) -> String {
        let side = &self.0.sides[helm.against];
        let mut parts = vec![match helm.movement {
            0 => "holds its course".into(),
            thrust @ 1.. => format!("closes on {side} with Thrust {thrust}"),
            thrust => format!("pulls away from {side} with Thrust {}", -thrust),
        }];
        parts.extend((helm.dogfight > 0).then(|| format!("puts {} into the dogfight", helm.dogfight)));
        parts.extend(match helm.docking {
            Docking::With(other) => Some(format!("moves to dock with {}", self.name(other.into()))),
            Docking::BreakFree => Some("tries to break free".into()),
            Docking::None | Docking::LetGo => None,
        });
        format!("{} {}", self.name(ship), join_with(&parts, "and"))
    }

    fn range(&self, both: String, pair: Pair, changed: bool) -> Wording {
        let banked = pair.banked().map_or(String::new(), |banked| format!(", with {banked}"));
        match (pair.contact, changed) {
            (false, _) => say!(News, "T-MOVE-6", "{both} lose contact for good."),
            (_, true) => say!(News, "T-MOVE-4", "{both} are now at {} range{banked}.", pair.band.name()),
            _ => say!(Plain, "T-MOVE-4", "{both} stay at {} range{banked}.", pair.band.name()),
        }
    }
}
