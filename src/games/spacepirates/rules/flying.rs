//! Movement (section 4) and escape (S-ESC).

use super::{Done, Fight};
use crate::engine::{Fate, Host, Roller, ShipId, Verdict, barred_unless, possible_if};
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::event::Event;
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::hex::Hex;
use crate::games::spacepirates::order::Course;
use crate::games::spacepirates::{SpacePirates, View, purpose};
use crate::text::id;

/// S-ESC-2.
pub const JUMP_NEEDS: i32 = 2;

impl View<'_> {
    #[inline(always)]
    pub fn distance(self, ship: ShipId, other: ShipId) -> i32 {
        self.ship(ship).at.distance(self.ship(other).at)
    }

    /// S-MOVE-3.
    pub fn is_free_for(self, ship: ShipId, hex: Hex) -> bool {
        self.progress()
            .fighting()
            .all(|other| other == ship || self.ship(other).at != hex)
    }

    /// S-FX-14.
    pub fn is_overheated(self, ship: ShipId) -> bool {
        self.ship(ship).effects.has(Effect::Heat)
            && self.round() > 0
            && self.round().is_multiple_of(4)
    }

    /// S-FX-12, S-FX-13.
    pub fn is_jammed(self, ship: ShipId) -> bool {
        let effects = self.ship(ship).effects;
        effects.has(Effect::Jam)
            || (effects.has(Effect::Reboot) && self.round() > 0 && self.round() % 3 != 1)
    }

    /// S-MOVE-1, S-LOC-4, S-FX-7 to S-FX-9.
    pub fn speed(self, ship: ShipId) -> i32 {
        let built = self.design(ship).speed;
        let ours = self.ship(ship);
        if ours.is_down(Location::Drive)
            || ours.effects.has(Effect::Stall)
            || self.is_overheated(ship)
        {
            0
        } else if ours.effects.has(Effect::Slug) || ours.effects.has(Effect::Blind) {
            (built + 1) / 2
        } else {
            built
        }
    }

    /// The free hex with the highest score that is found by always stepping to the best neighbour.
    /// No hex can do better than `ideal`.
    pub fn best_hex<S: Ord + Copy>(
        self,
        ship: ShipId,
        ideal: Option<S>,
        score: impl Fn(Hex) -> S,
    ) -> Hex {
        let mut step = self.ship(ship).at;
        let mut best = (score(step), step);
        for _ in 0..self.speed(ship) {
            if Some(best.0) == ideal {
                break;
            }
            let neighbours = [1, 2, 3, 4, 5, 6]
                .map(|direction| step.towards(direction, 1))
                .map(|hex| (score(hex), hex));
            for (score, hex) in neighbours {
                if score > best.0 && self.is_free_for(ship, hex) {
                    best = (score, hex);
                }
            }
            step = neighbours
                .into_iter()
                .max_by_key(|(score, _)| *score)
                .map_or(step, |(_, hex)| hex);
        }
        best.1
    }

    /// Where a course leads, unless that is up to the dice.
    pub fn destination(self, ship: ShipId, course: Course) -> Hex {
        let from_enemies = |hex: Hex| {
            self.enemies(ship)
                .map(move |enemy| hex.distance(self.ship(enemy).at))
        };
        match course {
            Course::To(hex) => hex,
            Course::Towards(other) => {
                self.best_hex(ship, None, |hex| -hex.distance(self.ship(other).at))
            }
            Course::Away => self.best_hex(ship, None, |hex| {
                (from_enemies(hex).min(), from_enemies(hex).sum::<i32>())
            }),
            Course::Stay | Course::Blind(_) => self.ship(ship).at,
        }
    }

    pub fn may_fly(self, ship: ShipId, course: Course, prepare: bool) -> Verdict {
        let hexes = match course {
            Course::Stay => 0,
            Course::To(hex) => {
                possible_if(
                    self.is_free_for(ship, hex),
                    id!("spacepirates-refused-hex-taken"),
                )?;
                hex.distance(self.ship(ship).at)
            }
            Course::Towards(other) => self.may_engage(ship, other).map(|()| 1)?,
            Course::Away => 1,
            Course::Blind(hexes) => hexes,
        };
        if prepare {
            self.may_take_ftl_step(ship)?;
        }
        barred_unless(
            hexes <= self.speed(ship),
            "S-MOVE-1",
            if self.speed(ship) == 0 {
                id!("spacepirates-refused-no-speed")
            } else {
                id!("spacepirates-refused-beyond-speed")
            },
        )?;
        let can_steer = matches!(course, Course::Stay | Course::Blind(_))
            || !self.ship(ship).effects.has(Effect::Blind);
        barred_unless(can_steer, "S-FX-9", id!("spacepirates-refused-blind"))
    }

    /// S-ESC-3.
    pub fn may_take_ftl_step(self, ship: ShipId) -> Verdict {
        possible_if(
            self.design(ship).ftl > 0,
            id!("spacepirates-refused-no-ftl"),
        )?;
        barred_unless(
            !self.ship(ship).is_down(Location::Ftl),
            "S-LOC-5",
            id!("spacepirates-refused-ftl-down"),
        )?;
        barred_unless(
            !self.ship(ship).effects.has(Effect::NoJump) && !self.is_jammed(ship),
            "S-ESC-3",
            id!("spacepirates-refused-ftl-glitch"),
        )
    }

    /// S-ESC-1, S-FX-8.
    pub fn is_prepared(self, ship: ShipId) -> bool {
        self.ship(ship).prepared > u8::from(self.ship(ship).effects.has(Effect::Slug))
    }

    pub fn may_jump(self, ship: ShipId) -> Verdict {
        self.may_take_ftl_step(ship)?;
        barred_unless(
            self.is_prepared(ship),
            "S-ESC-1",
            id!("spacepirates-refused-unprepared"),
        )?;
        barred_unless(
            self.ship(ship).boarders == 0,
            "S-ESC-3",
            id!("spacepirates-refused-boarders"),
        )
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    pub fn fly(&mut self, ship: ShipId, course: Course, prepare: bool, flight: bool) -> Done<H> {
        let from = self.state.ships[ship].at;
        let pilot = Roller::person(ship, self.design(ship).pilot);
        let to = match course {
            Course::Blind(hexes) => {
                let direction = self.die(purpose::DIRECTION, pilot, 6)?;
                (1..=hexes)
                    .rev()
                    .map(|hexes| from.towards(direction, hexes))
                    .find(|&hex| self.view().is_free_for(ship, hex))
                    .unwrap_or(from)
            }
            Course::Stay | Course::To(_) | Course::Towards(_) | Course::Away => {
                self.view().destination(ship, course)
            }
        };
        self.ship(ship).at = to;
        if course != Course::Stay {
            self.report(Event::Moved {
                ship,
                to,
                hexes: from.distance(to),
            });
        }
        if prepare {
            // Once it is ready, a glitch that slows preparation no longer matters.
            self.ship(ship).prepared += 1;
            let ready = self.view().is_prepared(ship);
            self.ship(ship).prepared = 1 + u8::from(ready);
            self.report(Event::Preparing { ship, ready });
        }
        if flight {
            self.ship(ship).now.in_flight = true;
            self.report(Event::Flight(ship));
        }
        Ok(())
    }

    /// S-ESC-2, S-ESC-4.
    pub fn jump(&mut self, ship: ShipId) -> Done<H> {
        let was_allowed = self.view().may_take_ftl_step(ship).is_ok();
        self.glitch_check(ship)?;
        if !self.state.progress.is_fighting(ship) {
            return Ok(());
        }
        if was_allowed && self.view().may_take_ftl_step(ship).is_err() {
            self.lose_preparation(ship);
            return Ok(());
        }
        self.ship(ship).prepared = 0;
        let passed = self.passes(self.view().flying_pool(purpose::JUMP, ship), JUMP_NEEDS)?;
        self.report(Event::Jump { ship, passed });
        if passed {
            self.put_out(ship, Fate::Escaped);
            self.skip_to_end_if_decided();
        }
        Ok(())
    }

    #[inline]
    pub fn lose_preparation(&mut self, ship: ShipId) {
        if std::mem::take(&mut self.ship(ship).prepared) > 0 {
            self.report(Event::PreparationLost(ship));
        }
    }
}
