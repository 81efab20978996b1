//! Who may do what: one unguessable, revocable token for the referee, the display, joining, and each player.

use crate::Error;
use crate::campaign::Pass;
use crate::referee::Viewer;

const MOST_PLAYERS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Referee,
    Join,
    Display,
    Seat,
}

impl Pass {
    pub fn role(&self) -> Option<Role> {
        self.role.parse().ok()
    }

    pub fn viewer(&self) -> Viewer {
        match self.role() {
            Some(Role::Referee) => Viewer::Referee,
            Some(Role::Seat) => Viewer::Seats(self.seats.clone()),
            _ => Viewer::Display,
        }
    }
}

#[derive(Clone)]
pub struct Passes(pub Vec<Pass>);

fn new_pass(role: Role, seats: Vec<(String, String)>) -> Result<Pass, Error> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .map_err(|error| Error::Failed(format!("the system gives no random numbers: {error}")))?;
    Ok(Pass { token: format!("{:032x}", u128::from_le_bytes(bytes)), role: <&str>::from(role).into(), seats })
}

impl Passes {
    /// Makes whichever of the three standing passes is missing.
    pub fn complete(&mut self) -> Result<(), Error> {
        for role in [Role::Referee, Role::Join, Role::Display] {
            if self.token_of(role).is_empty() {
                self.0.push(new_pass(role, Vec::new())?);
            }
        }
        Ok(())
    }

    pub fn token_of(&self, role: Role) -> &str {
        self.0.iter().find(|pass| pass.role() == Some(role)).map_or("", |pass| &pass.token)
    }

    /// Every byte is compared, so that the time taken tells nothing of how near a guess was.
    pub fn find(&self, token: &str) -> Option<&Pass> {
        let differs = |known: &str| {
            known
                .bytes()
                .zip(token.bytes())
                .fold(0, |differs, (ours, theirs)| std::hint::black_box(differs | ours ^ theirs))
        };
        self.0.iter().find(|pass| pass.token.len() == token.len() && differs(&pass.token) == 0)
    }

    pub fn holder_of(&self, ship: &str, person: &str) -> Option<&Pass> {
        self.0.iter().find(|pass| pass.seats.iter().any(|seat| seat.0 == ship && seat.1 == person))
    }

    /// Gives seats to a newcomer, or changes those of a player. Says the player's token.
    pub fn sit(&mut self, who: &Pass, seats: Vec<(String, String)>) -> Result<String, Error> {
        if let Some((_, person)) = seats
            .iter()
            .find(|(ship, person)| self.holder_of(ship, person).is_some_and(|holder| holder.token != who.token))
        {
            return Err(Error::refused(format!("{person} is taken; the referee can free that seat under Seats")));
        }
        if let Some(own) = self.0.iter_mut().find(|pass| pass.token == who.token && pass.role() == Some(Role::Seat)) {
            own.seats = seats;
            return Ok(own.token.clone());
        }
        if self.0.len() >= MOST_PLAYERS {
            return Err(Error::refused(format!(
                "the table has the limit of {MOST_PLAYERS} seats; the referee can free some"
            )));
        }
        let pass = new_pass(Role::Seat, seats)?;
        self.0.push(pass.clone());
        Ok(pass.token)
    }

    /// Ends a pass. One of the standing passes gets a new token.
    pub fn revoke(&mut self, token: &str) -> Result<(), Error> {
        self.0.retain(|pass| pass.token != token);
        self.complete()
    }
}
