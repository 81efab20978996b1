//! Thrust, ranges, docking and dogfights.

use super::Narrator;
use crate::engine::Tone::{Miss, News, Plain};
use crate::engine::{ShipId, Wording};
use crate::games::traveller::narration::phrases::{banked, those_present};
use crate::games::traveller::order::Helm;
use crate::games::traveller::state::{Docking, Pair};
use crate::text::{self, Joiner, msg};

impl Narrator<'_> {
    pub(super) fn manoeuvre(&self, ship: ShipId, helm: Helm, reserve: i32) -> Wording {
        let side = &text::side(&self.setup.sides[helm.against]);
        let (course, seen) = match helm.movement {
            0 => (msg!("traveller-move-holds"), msg!("traveller-move-holds")),
            thrust @ 1.. => (
                msg!("traveller-move-closes", side, thrust),
                msg!("traveller-move-closes-veiled", side),
            ),
            thrust => (
                msg!("traveller-move-opens", side, thrust = -thrust),
                msg!("traveller-move-opens-veiled", side),
            ),
        };
        let dogfight =
            (helm.dogfight > 0).then(|| msg!("traveller-move-dogfights", thrust = helm.dogfight));
        let docking = match helm.docking {
            Docking::With(other) => Some(msg!("traveller-move-docks", other = self.name(other))),
            Docking::BreakFree => Some(msg!("traveller-move-breaks-free")),
            Docking::None | Docking::LetGo => None,
        };
        let aid = helm.aid_gunners.then(|| msg!("traveller-move-aids"));
        // A ship that docks or breaks free is not holding its course.
        let has_course = helm.movement != 0 || docking.is_none();
        let told = |moves, reserve: i32| {
            let moves = those_present(Joiner::And, moves);
            msg!(
                "traveller-manoeuvre",
                ship = self.name(ship),
                moves,
                reserve
            )
        };
        let text = told(
            [has_course.then_some(course), aid, dogfight, docking.clone()],
            reserve.max(0),
        );
        Wording::new(Plain, "T-MOVE-1", text).veiled(
            ship,
            told([has_course.then_some(seen), None, None, docking], 0),
        )
    }

    pub(super) fn range(&self, ship: ShipId, other: ShipId, pair: Pair, changed: bool) -> Wording {
        let ship = self.name(ship);
        let other = self.name(other);
        if !pair.contact {
            return Wording::new(
                News,
                "T-MOVE-6",
                msg!("traveller-contact-lost", ship, other),
            );
        }
        let band = pair.band;
        let text = match banked(pair) {
            Some(banked) => msg!("traveller-range-banked", ship, other, changed, band, banked),
            None => msg!("traveller-range", ship, other, changed, band),
        };
        Wording::new(if changed { News } else { Plain }, "T-MOVE-4", text)
    }

    pub(super) fn docking(
        &self,
        ship: ShipId,
        other: ShipId,
        adjacent: bool,
        docked: bool,
    ) -> Wording {
        let ship = self.name(ship);
        let other = self.name(other);
        if docked {
            Wording::new(News, "T-MAN-4", msg!("traveller-docks", ship, other))
        } else if adjacent {
            Wording::new(
                Miss,
                "T-MAN-4",
                msg!("traveller-docking-fails", ship, other),
            )
        } else {
            Wording::new(
                Miss,
                "T-MAN-5",
                msg!("traveller-docking-too-far", ship, other),
            )
        }
    }

    pub(super) fn dogfight(&self, winner: ShipId, loser: ShipId, margin: i32) -> Wording {
        let winner = self.name(winner);
        let loser = self.name(loser);
        if margin == 0 {
            Wording::new(
                Plain,
                "T-DOG-5",
                msg!("traveller-dogfight-tied", winner, loser),
            )
        } else {
            Wording::new(
                Plain,
                "T-DOG-4",
                msg!("traveller-dogfight-won", winner, loser),
            )
        }
    }
}
