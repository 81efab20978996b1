//! What is fixed during an action: names, built numbers, house rules and the referee's modifiers.

use super::{
    Fate, Morale, Narration, Outcome, PerShip, PerSide, PersonId, Purpose, Roller, Rules, ShipId,
    SideId, Tally, View,
};
use crate::text::{self, NameError, Text, find_name, id, key_among, msg};

/// How a ship is run when no person gives the orders.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::VariantArray,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum Tactic {
    Fight,
    Flee,
    Board,
    Ace,
    Stand,
}

impl Tactic {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Text {
        msg!("common-tactic", tactic = self.name())
    }
}

/// What a side counts as success.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::VariantArray,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum Aim {
    Win,
    Escape,
    Capture,
}

/// One ship of a battle.
#[derive(Clone, Debug)]
pub struct Entrant<G: Rules> {
    pub name: String,
    pub side: SideId,
    pub players: bool,
    pub tactic: Tactic,
    pub aim: Option<Aim>,
    /// Per cent of Hull or Structure at which it turns to [`Tactic::Flee`].
    pub withdraw_at: Option<i32>,
    /// Per cent of Hull or Structure at which it strikes, if cornered (E-MOR-5).
    pub surrender_at: Option<i32>,
    /// As the scenario gives it. [`Self::morale`] has the default.
    pub morale: Option<Morale>,
    /// Whether its side accepts a surrender, if it is the side's first ship (E-QTR-1).
    pub quarter: bool,
    pub arrives: Option<u16>,
    pub hidden: bool,
    /// The campaign's ship that a played battle writes back to.
    pub from_campaign: Option<String>,
    pub design: G::Design,
}

impl<G: Rules> Entrant<G> {
    /// Whether nothing can turn it from [`Tactic::Stand`].
    #[inline]
    pub fn always_stands(&self) -> bool {
        self.tactic == Tactic::Stand && self.withdraw_at.is_none()
    }

    /// E-MOR-2, E-MOR-3.
    pub fn morale(&self) -> Morale {
        self.morale.unwrap_or(if self.players {
            Morale::Stubborn
        } else {
            Morale::Steady
        })
    }
}

/// A referee's modifier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedModifier {
    pub label: String,
    pub value: i32,
    pub ship: ShipId,
    pub person: Option<PersonId>,
    /// The one kind of check it applies to, or all.
    pub check: Option<&'static Purpose>,
    /// The key of the one skill it applies to. `Pilot` covers `Pilot (spacecraft)`.
    pub skill: Option<String>,
    /// The last round in which it holds.
    pub until: Option<u16>,
}

impl NamedModifier {
    pub fn holds_in(&self, round: u16) -> bool {
        self.until.is_none_or(|until| round <= until)
    }

    /// One that names neither a kind of check nor a skill applies only with `takes_general`.
    fn covers(&self, purpose: &Purpose, skill: &str, takes_general: bool) -> bool {
        let is_used = |named: &str| skill == named || skill.split(" (").next() == Some(named);
        (takes_general || self.check.is_some() || self.skill.is_some())
            && self.check.is_none_or(|check| check.id == purpose.id)
            && self.skill.as_deref().is_none_or(is_used)
    }
}

#[derive(Clone, Debug)]
pub struct Setup<G: Rules> {
    pub title: String,
    pub round_limit: u16,
    pub options: G::Options,
    pub sides: PerSide<String>,
    pub ships: PerShip<Entrant<G>>,
    pub modifiers: Vec<NamedModifier>,
}

impl<G: Rules> Setup<G> {
    pub fn name(&self, ship: ShipId) -> &str {
        &self.ships[ship].name
    }

    pub fn are_enemies(&self, one: ShipId, other: ShipId) -> bool {
        self.ships[one].side != self.ships[other].side
    }

    #[inline(always)]
    pub(super) fn ships_where(
        &self,
        holds: impl Fn(&Entrant<G>) -> bool + Clone,
    ) -> impl Iterator<Item = ShipId> + Clone {
        let ships = self.ships.iter().enumerate();
        ships.filter_map(move |(place, ship)| holds(ship).then_some(ShipId::new(place)))
    }

    /// Adds the referee's modifiers to a check that uses no skill.
    pub fn add_rulings(
        &self,
        tally: &mut impl Tally,
        purpose: &Purpose,
        roller: Roller,
        round: u16,
        takes_general: bool,
    ) {
        self.add_skill_rulings(tally, purpose, roller, round, takes_general, || "");
    }

    /// Adds the referee's modifiers to a check. Every check of every game passes through here.
    /// Without `takes_general`, only a modifier that names this kind of check or its skill applies.
    #[inline(always)]
    pub fn add_skill_rulings<'s>(
        &self,
        tally: &mut impl Tally,
        purpose: &Purpose,
        roller: Roller,
        round: u16,
        takes_general: bool,
        skill_key: impl FnOnce() -> &'s str,
    ) {
        if !self.modifiers.is_empty() {
            let before = std::mem::take(tally);
            *tally = self.with_rulings(before, purpose, roller, round, takes_general, skill_key());
        }
    }

    #[cold]
    fn with_rulings<T: Tally>(
        &self,
        mut tally: T,
        purpose: &Purpose,
        roller: Roller,
        round: u16,
        takes_general: bool,
        skill: &str,
    ) -> T {
        for modifier in &self.modifiers {
            if modifier.ship == roller.ship
                && modifier.holds_in(round)
                && modifier
                    .person
                    .is_none_or(|person| roller.person == Some(person))
                && modifier.covers(purpose, skill, takes_general)
            {
                tally.add(modifier.value, Text::verbatim(&modifier.label), "");
            }
        }
        tally
    }

    /// A side's aim, which comes from its first ship, and that ship.
    pub fn aim(&self, side: SideId) -> Option<(Aim, ShipId)> {
        let (first, ship) = self
            .ships
            .iter_enumerated()
            .find(|(_, ship)| ship.side == side)?;
        let by_tactic = match ship.tactic {
            Tactic::Flee => Aim::Escape,
            Tactic::Board => Aim::Capture,
            Tactic::Fight | Tactic::Ace | Tactic::Stand => Aim::Win,
        };
        Some((ship.aim.unwrap_or(by_tactic), first))
    }

    /// A misjump is no escape (E-AIM-1), and a prize needs a ship to hold it (E-AIM-2).
    pub fn has_reached_aim(&self, side: SideId, state: &G::State) -> bool {
        let progress = G::progress(state);
        let taken = |(ship, fate): (&Entrant<G>, &Fate)| {
            ship.side != side && matches!(fate, Fate::Captured | Fate::Surrendered)
        };
        match self.aim(side) {
            Some((Aim::Escape, first)) => {
                progress.fates[first] == Fate::Escaped
                    && !G::losses(View { setup: self, state }, first).misjumped
            }
            Some((Aim::Capture, _)) => {
                self.ships.iter().zip(&progress.fates).any(taken)
                    && progress
                        .fighting()
                        .any(|ship| self.ships[ship].side == side)
            }
            Some((Aim::Win, _)) | None => progress.outcome == Some(Outcome::Win(side)),
        }
    }

    /// A ship's name as it is typed in an order's key.
    pub fn ship_key(&self, ship: ShipId) -> String {
        key_among(
            ship.index(),
            self.ships.iter().map(|ship| ship.name.as_str()),
        )
    }

    pub fn side_key(&self, side: SideId) -> String {
        key_among(side.index(), self.sides.iter().map(String::as_str))
    }

    pub fn find_ship(&self, typed: &str) -> Result<ShipId, NameError> {
        find_name(
            id!("common-what-ship"),
            typed,
            self.ships.iter().map(|ship| ship.name.as_str()),
        )
        .map(ShipId::new)
    }

    pub fn find_side(&self, typed: &str) -> Result<SideId, NameError> {
        find_name(
            id!("common-what-side"),
            typed,
            self.sides.iter().map(String::as_str),
        )
        .map(SideId::new)
    }
}

impl<G: Narration> Setup<G> {
    pub fn person(&self, ship: ShipId, person: PersonId) -> &str {
        G::person_name(&self.ships[ship].design, person).unwrap_or_default()
    }

    /// The person's name, or the ship's where no person rolls.
    pub fn roller_name(&self, Roller { ship, person }: Roller) -> &str {
        person.map_or(self.name(ship), |person| self.person(ship, person))
    }

    /// `Tam (Marigold)`; or, where no person rolled, the ship's `stand_in`.
    pub fn who(&self, Roller { ship, person }: Roller, stand_in: impl Into<Text>) -> Text {
        match person {
            Some(person) => msg!(
                "common-person-aboard",
                person = text::person(self.person(ship, person)),
                ship = self.name(ship)
            ),
            None => msg!(
                "common-ships-stand-in",
                ship = self.name(ship),
                stand_in = stand_in.into()
            ),
        }
    }

    pub fn roster(&self, ship: ShipId) -> impl Iterator<Item = &str> + Clone {
        (0..).map_while(move |person| {
            G::person_name(&self.ships[ship].design, PersonId::new(person))
        })
    }

    pub fn find_person(&self, ship: ShipId, typed: &str) -> Result<PersonId, NameError> {
        find_name(
            msg!("common-what-person", ship = self.name(ship)),
            typed,
            self.roster(ship),
        )
        .map(PersonId::new)
    }
}
