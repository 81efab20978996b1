//! Who may do what: one unguessable, revocable token for the referee, the display, joining, and each player.

use super::Viewer;
use crate::analysis::Platform;
use crate::scenario::Error;
pub use crate::store::{Pass, Role};
use crate::text::msg;

const MOST_PASSES: usize = 100;

impl Pass {
    fn new(
        role: Role,
        seats: Vec<(String, String)>,
        platform: &dyn Platform,
    ) -> Result<Self, Error> {
        let mut bytes = [0; 16];
        platform.random(&mut bytes)?;
        Ok(Self {
            token: format!("{:032x}", u128::from_le_bytes(bytes)),
            role,
            seats,
        })
    }

    pub fn viewer(&self) -> Viewer {
        match self.role {
            Role::Referee => Viewer::Referee,
            Role::Seat => Viewer::Seats(self.seats.clone()),
            Role::Join | Role::Display => Viewer::Display,
        }
    }
}

/// There is always one each for the referee, for joining and for the display.
#[derive(Clone)]
pub struct Passes(Vec<Pass>);

impl Passes {
    /// Makes whichever of the three standing passes is missing.
    pub(super) fn new(mut passes: Vec<Pass>, platform: &dyn Platform) -> Result<Self, Error> {
        for role in [Role::Referee, Role::Join, Role::Display] {
            if passes.iter().all(|pass| pass.role != role) {
                passes.push(Pass::new(role, Vec::new(), platform)?);
            }
        }
        Ok(Self(passes))
    }

    pub(super) fn all(&self) -> &[Pass] {
        &self.0
    }

    pub fn players(&self) -> impl Iterator<Item = &Pass> {
        self.0.iter().filter(|pass| pass.role == Role::Seat)
    }

    pub fn token_of(&self, role: Role) -> &str {
        self.0
            .iter()
            .find(|pass| pass.role == role)
            .map_or("", |pass| &pass.token)
    }

    /// Every byte is compared, so that the time taken tells nothing of how near a guess was.
    pub fn find(&self, token: &str) -> Option<&Pass> {
        let differs = |known: &str| {
            let pairs = known.bytes().zip(token.bytes());
            pairs.fold(0, |differs, (ours, theirs)| {
                std::hint::black_box(differs | ours ^ theirs)
            })
        };
        self.0
            .iter()
            .find(|pass| pass.token.len() == token.len() && differs(&pass.token) == 0)
    }

    pub fn holder_of(&self, ship: &str, person: &str) -> Option<&Pass> {
        self.0.iter().find(|pass| {
            pass.seats
                .iter()
                .any(|seat| seat.0 == ship && seat.1 == person)
        })
    }

    /// Every seat that a player holds.
    pub(super) fn seats(&self) -> Vec<(String, String)> {
        self.players().flat_map(|pass| pass.seats.clone()).collect()
    }

    /// With each seat under the names that it has afterwards, unless another player sits there.
    pub(super) fn following(
        &self,
        heir_of: impl Fn(&(String, String)) -> Option<(String, String)>,
    ) -> Self {
        let mut passes = self.clone();
        for (place, pass) in self.0.iter().enumerate() {
            for (index, seat) in pass.seats.iter().enumerate() {
                let heir = heir_of(seat);
                if let Some(heir) =
                    heir.filter(|(ship, person)| passes.holder_of(ship, person).is_none())
                {
                    passes.0[place].seats[index] = heir;
                }
            }
        }
        passes
    }

    /// Gives seats to a newcomer, or changes those of a player. Says the player's token.
    pub(super) fn sit(
        &mut self,
        who: &Pass,
        seats: &[(String, String)],
        platform: &dyn Platform,
    ) -> Result<String, Error> {
        for (ship, person) in seats {
            if self
                .holder_of(ship, person)
                .is_some_and(|holder| holder.token != who.token)
            {
                return Err(Error::refused(msg!("prepare-seat-taken", person)));
            }
        }
        if let Some(own) = self
            .0
            .iter_mut()
            .find(|pass| pass.token == who.token && pass.role == Role::Seat)
        {
            own.seats = seats.to_vec();
            return Ok(own.token.clone());
        }
        if self.0.len() >= MOST_PASSES {
            return Err(Error::refused(msg!(
                "prepare-seat-limit",
                limit = MOST_PASSES
            )));
        }
        let pass = Pass::new(Role::Seat, seats.to_vec(), platform)?;
        self.0.push(pass.clone());
        Ok(pass.token)
    }

    /// One of the standing passes comes back with a new token.
    pub(super) fn without(&self, token: &str, platform: &dyn Platform) -> Result<Self, Error> {
        Self::new(
            self.0
                .iter()
                .filter(|pass| pass.token != token)
                .cloned()
                .collect(),
            platform,
        )
    }
}
