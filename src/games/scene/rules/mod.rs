//! The rules, in direct style. Each file holds a subject's queries (on [`View`]) beside its actions (on [`Fight`]).

mod damage;
mod ending;
mod glitches;
mod pool;
mod prices;
mod round;
mod spends;
mod upkeep;

pub use glitches::FLAKE_DAMAGE;
pub use pool::{DICE_FOR_A_PIRATE_DIE, Help, kept};
pub use round::start;
pub use spends::SHIELD_FOR_A_SUCCESS;

pub use upkeep::Flight;

use super::design::{Person, Seat, System, Weapon};
use super::state::{CrewState, Ship};
use super::{Scene, View};
use crate::engine::{Hand, Host, MountId, PersonId, ShipId};

/// The result of a rule that may have to stop and ask a person.
pub type Done<H, T = ()> = Result<T, <H as Host<Scene>>::Stop>;

pub type Fight<'a, H> = crate::engine::Fight<'a, Scene, H>;

impl<'a> View<'a> {
    pub fn ship(self, ship: ShipId) -> &'a Ship {
        &self.state.ships[ship]
    }

    pub fn person(self, seat: Seat) -> &'a Person {
        &self.design(seat.ship).crew[seat.person]
    }

    pub fn member(self, seat: Seat) -> &'a CrewState {
        &self.ship(seat.ship).crew[seat.person]
    }

    /// The weapon that someone mans (S-V6-13).
    pub fn mount(self, gunner: Seat) -> Option<MountId> {
        let listed = self.person(gunner).weapon?;
        let is_aboard = |mount: &MountId| mount.index() < self.design(gunner.ship).weapons.len();
        Some(
            self.member(gunner)
                .weapon
                .filter(is_aboard)
                .unwrap_or(listed),
        )
    }

    pub fn weapon(self, gunner: Seat) -> Option<&'a Weapon> {
        Some(&self.design(gunner.ship).weapons[self.mount(gunner)?])
    }

    /// A gunner's own weapon, and then each spare one that works and would make a difference.
    pub fn weapons_to_man(self, gunner: Seat) -> impl Iterator<Item = MountId> + 'a {
        let ship = gunner.ship;
        let weapons = &self.design(ship).weapons;
        let is_off = move |mount| self.is_off(ship, System::Weapon(mount));
        self.mount(gunner).into_iter().flat_map(move |own| {
            let spare = (0..weapons.len()).map(MountId::new).filter(move |&other| {
                (weapons[other] != weapons[own] || is_off(own))
                    && self.seats(ship).all(|seat| self.mount(seat) != Some(other))
                    && !is_off(other)
            });
            std::iter::once(own).chain(spare)
        })
    }

    pub fn pilot(self, ship: ShipId) -> Seat {
        Seat {
            ship,
            person: self.design(ship).pilot,
        }
    }

    /// In listed order.
    pub fn seats(self, ship: ShipId) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.design(ship).crew.len()).map(move |person| Seat {
            ship,
            person: PersonId::new(person),
        })
    }

    pub fn is_standing(self, seat: Seat) -> bool {
        self.member(seat).toughness > 0
    }

    pub fn standing(self, ship: ShipId) -> impl Iterator<Item = Seat> + Clone + 'a {
        self.seats(ship).filter(move |&seat| self.is_standing(seat))
    }

    /// The captain; or else the first who is standing.
    pub fn in_command(self, ship: ShipId) -> Option<PersonId> {
        let captain = Seat {
            ship,
            person: self.design(ship).captain,
        };
        std::iter::once(captain)
            .chain(self.seats(ship))
            .find(|&seat| self.is_standing(seat))
            .map(|seat| seat.person)
    }

    pub fn is_in_scene(self, seat: Seat) -> bool {
        self.progress().is_fighting(seat.ship) && self.is_standing(seat)
    }

    /// The dice that someone can spend. Those of anyone who is out have lapsed, and are kept only for a referee who brings them back.
    pub fn hand(self, seat: Seat) -> Hand {
        if self.is_in_scene(seat) {
            self.member(seat).hand
        } else {
            Hand::default()
        }
    }
}

impl<H: Host<Scene>> Fight<'_, H> {
    pub fn ship(&mut self, ship: ShipId) -> &mut Ship {
        &mut self.state.ships[ship]
    }

    pub fn member(&mut self, seat: Seat) -> &mut CrewState {
        &mut self.ship(seat.ship).crew[seat.person]
    }
}
