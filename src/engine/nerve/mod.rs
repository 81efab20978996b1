//! Breaking off, giving up and hailing, for every game (`docs/rules/encounter.md`).
//!
//! A game adds one order that holds a [`Call`], one event that holds [`News`] and one reaction that holds a [`Hail`].
//! Its tactics supply [`Estimates`], and get the captain's decision from [`decide`] and [`answer`].

mod morale;
mod quarter;
mod words;

pub use morale::{
    Estimates, Force, Morale, Outlook, answer, bare_answer, breaking_off, decide, would_break_off,
};
pub use quarter::{answers, calls, carry_out, check, check_answer};
pub use words::{hail_station, label, label_answer, word};

use super::{Fight, Host, Refereeing, ShipId};

/// What a game provides for [`carry_out`].
pub trait Nerve: Refereeing {
    fn nerve_event(news: News) -> Self::Event;

    /// The question that a hailed ship is asked.
    fn hail_post(hail: Hail) -> Self::Post;

    fn as_call(order: Self::Order) -> Option<Call>;

    /// Puts a ship out as surrendered, and ends the battle if that decides it.
    fn strike<H: Host<Self>>(fight: &mut Fight<Self, H>, ship: ShipId) -> Result<(), H::Stop>;
}

/// Where one captain stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Resolve {
    pub has_broken_off: bool,
    /// It broke off because its side did (E-MOR-6).
    pub is_retreating: bool,
    /// Its morale decides nothing any more (E-MOR-8).
    pub is_overruled: bool,
    /// Its offer to surrender was turned down, and no demand has come since (E-QTR-6).
    pub was_refused: bool,
    /// The last round in which its surrender was demanded.
    pub demanded_in: Option<u16>,
}

/// Each ship's [`Resolve`], as far as the last that has anything to remember.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Nerves(pub Vec<Resolve>);

impl Nerves {
    #[inline]
    pub fn of(&self, ship: ShipId) -> Resolve {
        self.0.get(ship.index()).copied().unwrap_or_default()
    }

    fn of_mut(&mut self, ship: ShipId) -> &mut Resolve {
        if self.0.len() <= ship.index() {
            self.0.resize(ship.index() + 1, Resolve::default());
        }
        &mut self.0[ship.index()]
    }

    /// The referee calls the ship off, whatever its captain thinks.
    pub fn break_off(&mut self, ship: ShipId) {
        let resolve = self.of_mut(ship);
        resolve.is_overruled = false;
        resolve.has_broken_off = true;
    }

    /// The ship goes back to its tactic, and stays there whatever its morale says (E-MOR-8, E-QTR-5).
    pub fn overrule(&mut self, ship: ShipId) {
        let resolve = self.of_mut(ship);
        resolve.is_overruled = true;
        resolve.has_broken_off = false;
        resolve.is_retreating = false;
    }
}

/// An order about fighting on. A scripted captain gives a reason, and a person need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Strike(Option<Reason>),
    BreakOff(Option<Reason>),
    Demand(ShipId),
    Offer(ShipId, Option<Reason>),
    /// Sets morale aside.
    Overrule,
    /// Takes [`Self::Overrule`] back.
    HeedMorale,
    // The answers to a hail.
    Accept(Option<Reason>),
    Refuse(Option<Reason>),
}

/// E-QTR-4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hail {
    pub from: ShipId,
    pub to: ShipId,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    /// The hailed ship is to surrender.
    Demand,
    /// The hailing ship would.
    Offer,
}

/// E-MOR-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub why: Why,
    /// For a ship that gives up: the rounds until it could have jumped safely, if it could at all.
    pub jump_in: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Why {
    Outmatched,
    LastingDamage,
    OutmatchedAndHurt,
    HalfGone,
    QuarterLeft,
    /// `withdraw_at` or `surrender_at`.
    Limit,
    Harmless,
    SideLosses,
    SideRetreats,
    NobodyToCover,
    NoPrize,
    UnderTheirGuns,
    BadlyHurt,
    CrewBeaten,
    Helpless,
    NextVolley,
    // Why a demand is refused.
    NeverYields,
    CanGetAway,
    NotBeaten,
}

impl From<Why> for Reason {
    fn from(why: Why) -> Self {
        Self { why, jump_in: None }
    }
}

/// What came of a [`Call`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    BrokeOff(ShipId, Option<Reason>),
    Struck(ShipId, Reason),
    Hailed(Hail, Option<Reason>),
    Accepted(Hail, Option<Reason>),
    Refused(Hail, Option<Reason>),
    Overruled(ShipId),
    HeedsMorale(ShipId),
}
