//! What a scripted captain decides (E-MOR-1 to E-MOR-7). No die is rolled.

use std::cell::Cell;

use super::{Call, Hail, Reason, Terms, Why, check};
use crate::engine::{Fate, Rules, ShipId, SideId, Tactic, View};

/// A side is outmatched when the enemy's strength is this many times its own.
const OUTMATCHED: f32 = 2.0;
/// It is winning when its own is this many times the enemy's.
const WINNING: f32 = 1.25;

/// How much a captain will put up with (E-MOR-1 to E-MOR-4), least first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::VariantArray,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum Morale {
    Timid,
    Steady,
    Stubborn,
    Fanatic,
}

/// What some ships bring to a fight.
#[derive(Clone, Copy, Debug, Default)]
pub struct Force {
    /// Mean damage a round.
    pub fire: f32,
    /// The damage that would put them all out.
    pub stamina: f32,
}

/// How it would end if everyone fought on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Winning,
    Open,
    Outmatched,
}

impl Outlook {
    /// Compares the rounds that each force would need to put the other out.
    pub fn of(ours: Force, theirs: Force) -> Self {
        let [ours, theirs] = [ours, theirs].map(|force| force.fire * force.stamina);
        if theirs > OUTMATCHED * ours {
            Self::Outmatched
        } else if ours > WINNING * theirs {
            Self::Winning
        } else {
            Self::Open
        }
    }
}

/// What one captain makes of the battle, from the enemies that its side has detected. Each is asked only when it matters.
pub trait Estimates {
    /// For the whole side, with the help that it knows to be on its way (E-MOR-7).
    fn outlook(&self) -> Outlook;

    /// Whether this battle has done it harm that outlasts it, such as a critical hit.
    fn has_lasting_damage(&self) -> bool;

    /// Whether it could hurt an enemy, if need be after a repair or by boarding.
    fn can_hurt(&self) -> bool;

    /// Now, or after a repair.
    fn can_move(&self) -> bool;

    /// Whether an enemy can hurt or board it from where it is.
    fn is_in_reach(&self) -> bool;

    /// It has no safe jump that it would live to make, and cannot outrun its enemies.
    fn is_cornered(&self) -> bool;

    fn would_next_volley_wreck(&self) -> bool;

    /// Whether it is in as bad a way as a ship at half its Hull or Structure.
    fn is_badly_hurt(&self) -> bool {
        false
    }

    /// Whether its crew is in as bad a way, however sound the ship is.
    fn is_crew_beaten(&self) -> bool {
        false
    }

    /// Whether it came for a prize, and has no hope of one (E-BRD-1).
    fn has_lost_its_prize(&self) -> bool {
        false
    }

    /// Whether the rest of its side is only the craft that it brought, so that its own morale decides (E-MOR-6).
    fn is_its_whole_side(&self) -> bool {
        false
    }

    /// Whether it knows that there is an enemy, though it has detected none.
    fn is_hunted(&self) -> bool {
        false
    }

    /// For the log: the rounds until a safe jump, if it has one to wait for.
    fn jump_in(&self) -> Option<u16> {
        None
    }
}

/// The captain's decision at the start of the ship's turn, if it is anything but to carry on.
pub fn decide<G: Rules>(view: View<G>, ship: ShipId, estimates: &impl Estimates) -> Option<Call> {
    let judge = Judge::with_a_choice(view, ship, estimates)?;
    if let Some(reason) = judge.reason_to_strike() {
        // People are given the chance to refuse.
        let crewed = view
            .known_enemies(ship)
            .filter(|&enemy| view.setup.ships[enemy].players);
        let mut offers = crewed.map(|enemy| Call::Offer(enemy, Some(reason)));
        let offer = offers.find(|&offer| check(view, ship, offer).is_ok());
        return offer.or(Some(Call::Strike(Some(reason))));
    }
    Some(Call::BreakOff(Some(judge.reason_to_break_off()?.into())))
}

/// The captain's decision to break off, if it has a reason to and has not yet.
pub fn breaking_off<G: Rules>(
    view: View<G>,
    ship: ShipId,
    estimates: &impl Estimates,
) -> Option<Call> {
    let why = Judge::with_a_choice(view, ship, estimates)?.reason_to_break_off()?;
    Some(Call::BreakOff(Some(why.into())))
}

/// Whether the captain is about to break off, if not to surrender.
pub fn would_break_off<G: Rules>(view: View<G>, ship: ShipId, estimates: &impl Estimates) -> bool {
    breaking_off(view, ship, estimates).is_some()
}

/// A scripted captain's answer to a hail (E-QTR-4). The estimates are the hailed ship's.
pub fn answer<G: Rules>(view: View<G>, hail: Hail, estimates: &impl Estimates) -> Call {
    answer_with(view, hail, estimates, || {
        Some(reason_to_refuse(view, hail.to, estimates).into())
    })
}

/// The same without the reason for a refusal, which is the slowest part to work out.
pub fn bare_answer<G: Rules>(view: View<G>, hail: Hail, estimates: &impl Estimates) -> Call {
    answer_with(view, hail, estimates, || None)
}

fn answer_with<G: Rules>(
    view: View<G>,
    hail: Hail,
    estimates: &impl Estimates,
    why_not: impl FnOnce() -> Option<Reason>,
) -> Call {
    let ship = hail.to;
    if hail.terms == Terms::Offer {
        return if view.setup.gives_quarter(view.side(ship)) {
            Call::Accept(None)
        } else {
            Call::Refuse(None)
        };
    }
    if view.progress().nerves.of(ship).is_overruled || view.tactic(ship) == Tactic::Stand {
        return Call::Refuse(None);
    }
    match Judge::new(view, ship, estimates).reason_to_strike() {
        Some(reason) => Call::Accept(Some(reason)),
        None => Call::Refuse(why_not()),
    }
}

fn reason_to_refuse<G: Rules>(view: View<G>, ship: ShipId, estimates: &impl Estimates) -> Why {
    if view.setup.ships[ship].morale() == Morale::Fanatic {
        Why::NeverYields
    } else if (view.tactic(ship) == Tactic::Flee || estimates.has_lost_its_prize())
        && !estimates.is_cornered()
    {
        Why::CanGetAway
    } else {
        Why::NotBeaten
    }
}

struct Judge<'a, G: Rules, E> {
    view: View<'a, G>,
    ship: ShipId,
    estimates: &'a E,
    /// Striking and breaking off both ask.
    can_hurt: Cell<Option<bool>>,
}

impl<'a, G: Rules, E: Estimates> Judge<'a, G, E> {
    #[inline(always)]
    fn new(view: View<'a, G>, ship: ShipId, estimates: &'a E) -> Self {
        Self {
            view,
            ship,
            estimates,
            can_hurt: Cell::new(None),
        }
    }

    /// `None` if morale decides nothing for the ship, or it knows of no enemy.
    #[inline(always)]
    fn with_a_choice(view: View<'a, G>, ship: ShipId, estimates: &'a E) -> Option<Self> {
        let has_choice = !view.progress().nerves.of(ship).is_overruled
            && view.tactic(ship) != Tactic::Stand
            && (view.known_enemies(ship).next().is_some() || estimates.is_hunted());
        has_choice.then(|| Self::new(view, ship, estimates))
    }

    #[inline(always)]
    fn can_hurt(&self) -> bool {
        let can_hurt = self.can_hurt.get();
        let can_hurt = can_hurt.unwrap_or_else(|| self.estimates.can_hurt());
        self.can_hurt.set(Some(can_hurt));
        can_hurt
    }

    #[inline(always)]
    fn is_down_to(&self, per_cent: i32) -> bool {
        self.view.is_down_to(self.ship, per_cent)
    }

    fn is_outmatched(&self) -> bool {
        self.estimates.outlook() == Outlook::Outmatched
    }

    fn is_winning(&self) -> bool {
        self.estimates.outlook() == Outlook::Winning
    }

    /// Then it is not winning, however its strength compares.
    fn has_given_up(&self) -> bool {
        self.view.progress().nerves.of(self.ship).has_broken_off
            || self.estimates.has_lost_its_prize()
    }

    /// Whatever would make a braver captain strike makes a less brave one strike too.
    fn reason_to_strike(&self) -> Option<Reason> {
        let Self {
            view,
            ship,
            estimates,
            ..
        } = *self;
        if !view.would_surrender(ship) {
            return None;
        }
        let entrant = &view.setup.ships[ship];
        let morale = entrant.morale();
        let why = if let Some(limit) = entrant.surrender_at {
            self.is_down_to(limit).then_some(Why::Limit)?
        } else if !estimates.can_move() && !self.can_hurt() && !self.is_winning() {
            Why::Helpless
        } else if morale <= Morale::Steady
            && !self.can_hurt()
            && estimates.is_in_reach()
            && self.is_outmatched()
        {
            Why::Harmless
        } else if morale <= Morale::Steady
            && (self.is_down_to(50) || estimates.is_badly_hurt())
            && self.is_outmatched()
        {
            Why::BadlyHurt
        } else if morale <= Morale::Steady && estimates.is_crew_beaten() && self.is_outmatched() {
            Why::CrewBeaten
        } else if morale == Morale::Timid && self.is_outmatched() && estimates.is_in_reach() {
            Why::UnderTheirGuns
        } else if morale == Morale::Timid
            && self.is_down_to(50)
            && (self.has_given_up() || !self.is_winning())
            && estimates.is_in_reach()
        {
            // It has long been running, so an even fight is not the one that it is in.
            Why::HalfGone
        } else if morale == Morale::Steady
            && self.is_down_to(25)
            && self.has_given_up()
            && estimates.is_in_reach()
        {
            Why::QuarterLeft
        } else if estimates.would_next_volley_wreck()
            && (morale == Morale::Timid || !self.is_winning())
        {
            Why::NextVolley
        } else {
            return None;
        };
        (view.is_surrender_open(ship) && estimates.is_cornered()).then(|| Reason {
            why,
            jump_in: estimates.jump_in(),
        })
    }

    fn reason_to_break_off(&self) -> Option<Why> {
        check(self.view, self.ship, Call::BreakOff(None)).ok()?;
        let entrant = &self.view.setup.ships[self.ship];
        if let Some(limit) = entrant.withdraw_at {
            return self.is_down_to(limit).then_some(Why::Limit);
        }
        let morale = entrant.morale();
        if morale == Morale::Fanatic {
            return None;
        }
        self.own_reason(morale)
            .or_else(|| self.reason_of_the_side())
    }

    fn own_reason(&self, morale: Morale) -> Option<Why> {
        let estimates = self.estimates;
        if !self.can_hurt() {
            Some(Why::Harmless)
        } else if self.is_down_to(25) && !self.is_winning() {
            Some(Why::QuarterLeft)
        } else if morale <= Morale::Steady && self.is_down_to(50) && !self.is_winning() {
            Some(Why::HalfGone)
        } else if morale <= Morale::Steady && self.is_down_to(75) && self.is_outmatched() {
            Some(Why::OutmatchedAndHurt)
        } else if morale == Morale::Timid && self.is_outmatched() {
            Some(Why::Outmatched)
        } else if morale == Morale::Timid && estimates.has_lasting_damage() {
            Some(Why::LastingDamage)
        } else {
            estimates.has_lost_its_prize().then_some(Why::NoPrize)
        }
    }

    /// E-MOR-6.
    fn reason_of_the_side(&self) -> Option<Why> {
        let Self { view, ship, .. } = *self;
        let progress = view.progress();
        // A ship that is alone on its side needs no muster.
        G::ships_of(view, view.side(ship)).nth(1)?;
        let muster = Muster::of(view, view.side(ship));
        if muster.ships < 2 || self.estimates.is_its_whole_side() {
            return None;
        }
        if let Some(is_needed) = muster.has_charge_fighting {
            return (!is_needed && !self.is_winning()).then_some(Why::NobodyToCover);
        }
        if muster.is_retreating {
            return Some(Why::SideRetreats);
        }
        // A side that sees the enemy retreat has no need to.
        if view
            .known_enemies(ship)
            .all(|enemy| progress.nerves.of(enemy).has_broken_off)
        {
            return None;
        }
        let first = &view.setup.ships[G::ships_of(view, view.side(ship)).next()?];
        let thirtieths = match first.morale() {
            Morale::Timid => 3,
            Morale::Steady => 10,
            Morale::Stubborn => 20,
            Morale::Fanatic => return None,
        };
        (muster.lost * 30 >= muster.strength * thirtieths && !self.is_winning())
            .then_some(Why::SideLosses)
    }
}

impl<G: Rules> View<'_, G> {
    /// Whether a ship's side is breaking off together, and its scripted captain goes with it (E-MOR-6).
    pub fn joins_a_retreat(self, ship: ShipId) -> bool {
        let (entrant, nerves) = (&self.setup.ships[ship], &self.progress().nerves);
        !entrant.players
            && entrant.morale() != Morale::Fanatic
            && !nerves.of(ship).is_overruled
            && G::ships_of(self, entrant.side).any(|friend| nerves.of(friend).is_retreating)
    }
}

/// How it stands with those of a side's ships that have been in the battle.
#[derive(Default)]
struct Muster {
    ships: usize,
    /// `None` if it has no ship that only runs, and so is to be covered.
    has_charge_fighting: Option<bool>,
    is_retreating: bool,
    /// In Hull or Structure.
    lost: i64,
    strength: i64,
}

impl Muster {
    #[inline]
    fn of<G: Rules>(view: View<G>, side: SideId) -> Self {
        let progress = view.progress();
        let mut muster = Self::default();
        for ship in G::ships_of(view, side) {
            let (entrant, fate) = (&view.setup.ships[ship], progress.fates[ship]);
            let (left, whole) = G::health(view, ship);
            let (left, whole) = match fate {
                Fate::Fighting => (left, whole),
                Fate::Wrecked
                | Fate::Crippled
                | Fate::Captured
                | Fate::Surrendered
                | Fate::Escaped => (0, whole),
                Fate::Removed => (0, 0),
                Fate::Absent | Fate::Hidden => continue,
            };
            muster.ships += 1;
            muster.lost += i64::from(whole - left);
            muster.strength += i64::from(whole);
            muster.is_retreating |= progress.nerves.of(ship).is_retreating;
            if entrant.tactic == Tactic::Flee {
                muster.has_charge_fighting =
                    muster.has_charge_fighting.max(Some(fate == Fate::Fighting));
            }
        }
        muster
    }
}
