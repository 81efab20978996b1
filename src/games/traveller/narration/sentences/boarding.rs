//! Boarding actions.

use super::Narrator;
use crate::engine::Tone::{Harm, News};
use crate::engine::{Roller, ShipId, Wording};
use crate::games::traveller::event::BoardingResult;
use crate::games::traveller::ordnance::Load;
use crate::text::msg;

impl Narrator<'_> {
    pub(super) fn boarders_sent(&self, ship: ShipId, target: ShipId, marines: usize) -> Wording {
        let text = msg!(
            "traveller-boarders-sent",
            ship = self.name(ship),
            marines,
            target = self.name(target)
        );
        let seen = msg!(
            "traveller-boarders-sent-veiled",
            ship = self.name(ship),
            target = self.name(target)
        );
        Wording::new(News, "T-BOARD-1", text).veiled(ship, seen)
    }

    pub(super) fn sand_at_boarders(
        &self,
        gunner: Roller,
        load: Load,
        hit: bool,
        canisters: i32,
    ) -> Wording {
        let who = &self.who_or_program(gunner);
        if !load.is_core() {
            let canister = self.design(gunner.ship).ordnance(load);
            let seen = msg!(
                "traveller-arms-canister-at-boarders-veiled",
                who,
                hit,
                canister = &canister.name
            );
            return Wording::new(
                News,
                "H-SAND-2",
                msg!(
                    "traveller-arms-canister-at-boarders",
                    who,
                    hit,
                    canister = &canister.name,
                    left = canisters
                ),
            )
            .veiled(gunner.ship, seen);
        }
        Wording::new(
            News,
            "T-SAND-4",
            msg!("traveller-sand-at-boarders", who, hit, canisters),
        )
        .veiled(
            gunner.ship,
            msg!("traveller-sand-at-boarders-veiled", who, hit),
        )
    }

    pub(super) fn boarders_aboard(
        &self,
        ship: ShipId,
        target: ShipId,
        due: Option<u16>,
    ) -> Wording {
        let Some(due) = due else {
            let text = msg!(
                "traveller-boarders-on-deck",
                ship = self.name(ship),
                target = self.name(target)
            );
            return Wording::new(News, "T-HP-18", text);
        };
        let text = msg!(
            "traveller-boarders-aboard",
            ship = self.name(ship),
            target = self.name(target),
            due
        );
        Wording::new(News, "T-BOARD-2", text)
    }

    pub(super) fn boarders_lost(&self, ship: ShipId, target: ShipId) -> Wording {
        let text = msg!(
            "traveller-boarders-lost",
            ship = self.name(ship),
            target = self.name(target)
        );
        Wording::new(Harm, "T-BOARD-8", text)
    }

    pub(super) fn boarding_roll(
        &self,
        from: ShipId,
        target: ShipId,
        score: i32,
        result: BoardingResult,
    ) -> Wording {
        let ship = self.name(from);
        let target = self.name(target);
        let result = &match result {
            BoardingResult::Destroyed {
                may_board_back: true,
            } => msg!("traveller-boarders-routed", ship, target),
            BoardingResult::Destroyed { .. } => msg!("traveller-boarders-destroyed", ship, target),
            BoardingResult::Withdrawn => msg!("traveller-boarders-withdraw", ship, target),
            BoardingResult::Taken => msg!("traveller-boarders-taken", ship, target),
            BoardingResult::Continues { rounds } => match score {
                ..0 => msg!("traveller-boarders-losing", ship, target, rounds),
                0 => msg!("traveller-boarders-held", ship, target, rounds),
                1.. => msg!("traveller-boarders-gaining", ship, target, rounds),
            },
            BoardingResult::Won { rounds } => msg!("traveller-boarders-win", ship, target, rounds),
            BoardingResult::Stormed => msg!("traveller-boarders-storm", ship, target),
        };
        Wording::new(
            News,
            "T-BOARD-5",
            msg!("traveller-boarding-roll", result, score),
        )
        .veiled(from, msg!("traveller-boarding-roll-veiled", result))
    }
}
