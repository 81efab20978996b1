//! The ways in which a battle goes badly for the side that the verdict is about (E-AIM-3).

use crate::engine::{Aim, Fate, Outcome, Rules, SideId, View};

/// The worst first. A battle can have several of those down to [`Self::Misjump`], and one of the rest only if it has none of them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr, strum::EnumCount,
)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum BadEnding {
    Wrecked,
    /// A player character.
    Killed,
    Captured,
    Surrendered,
    /// Adrift, with the field left to others.
    Crippled,
    Misjump,
    /// It left a battle that it did not mean to leave.
    DrivenOff,
    /// It is still there, and another side is ahead.
    Behind,
    Draw,
    /// It is ahead when the last round ends, and that is not what it wanted.
    OutOfTime,
    QuarryEscapes,
    /// It won, and there is no ship left to take.
    NoPrize,
}

/// Those that one battle had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BadEndings(u16);

impl BadEndings {
    const LOSSES: u16 = (1 << BadEnding::Misjump as u16) - 1;

    pub fn add_if(&mut self, ending: BadEnding, holds: bool) {
        self.0 |= u16::from(holds) << ending as u16;
    }

    pub fn add_fate(&mut self, fate: Fate, holds_field: bool) {
        match fate {
            Fate::Wrecked => self.add_if(BadEnding::Wrecked, true),
            Fate::Captured => self.add_if(BadEnding::Captured, true),
            Fate::Surrendered => self.add_if(BadEnding::Surrendered, true),
            Fate::Crippled => self.add_if(BadEnding::Crippled, !holds_field),
            Fate::Fighting | Fate::Escaped | Fate::Absent | Fate::Hidden | Fate::Removed => {}
        }
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether a ship or a player character was lost.
    pub fn has_loss(self) -> bool {
        self.0 & Self::LOSSES != 0
    }

    /// Each one's place among the variants of [`BadEnding`].
    pub fn places(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            place
        })
    }
}

/// Whether a side that meant to escape has no more need to, since its ship is left holding the field.
pub fn is_left_in_peace<G: Rules>(end: View<G>, side: SideId) -> bool {
    let progress = end.progress();
    progress.outcome == Some(Outcome::Win(side))
        && matches!(end.setup.aim(side), Some((Aim::Escape, first)) if progress.is_fighting(first))
        && !has_enemy_left(end, side)
}

fn has_enemy_left<G: Rules>(end: View<G>, side: SideId) -> bool {
    end.progress().fighting().any(|ship| end.side(ship) != side)
}

/// Why a side that lost nothing missed its aim.
pub fn shortfall<G: Rules>(end: View<G>, side: SideId) -> BadEnding {
    let progress = end.progress();
    let has_escaped = |is_ours: bool| {
        let mut ships = progress.fates.iter_enumerated();
        ships.any(|(ship, &fate)| fate == Fate::Escaped && (end.side(ship) == side) == is_ours)
    };
    if has_escaped(true) && progress.fighting().all(|ship| end.side(ship) != side) {
        return BadEnding::DrivenOff;
    }
    match progress.outcome {
        Some(Outcome::Win(winner)) if winner != side => BadEnding::Behind,
        Some(Outcome::Win(_)) if has_enemy_left(end, side) => BadEnding::OutOfTime,
        Some(Outcome::Win(_)) if has_escaped(false) => BadEnding::QuarryEscapes,
        Some(Outcome::Win(_)) => BadEnding::NoPrize,
        Some(Outcome::Draw) | None => BadEnding::Draw,
    }
}
