//! What a game provides. Each trait is one job. `scenario::Files` is the last of them, and
//! `scenario::Game` is all of them together.

use std::fmt::Debug;

use super::nerve::Nerve;
use super::{
    Card, Dial, Figure, Heard, Host, Label, Losses, Member, PersonId, Picture, Progress, Setup,
    ShipId, SideId, Station, Step, Tactic, Verdict, View, Wording,
};

/// What must hold of every state, and does not of this one. It is for programmers.
#[cfg(any(test, feature = "internals"))]
#[derive(Debug, PartialEq, Eq)]
pub struct BrokenInvariant {
    pub ship: ShipId,
    pub what: &'static str,
}

/// The rules of a battle. They do no I/O, and get dice and decisions from a [`Host`].
pub trait Rules: Copy + Debug + Send + Sync + 'static {
    /// The scenario's top-level keys and house rules.
    type Options: Clone + Debug + Send + Sync;
    /// A ship as built, with its crew and the condition it starts in.
    type Design: Clone + Debug + Send + Sync;
    /// All that changes in a battle. It holds no strings and no generator.
    type State: Clone + Debug + PartialEq + Send + Sync;
    /// One decision that falls to one station: a mount's attack, an engineer's action, a dodge.
    type Post: Copy + Debug + Eq + Send + Sync;
    /// An answer to a post.
    type Order: Copy + Debug + Eq + Send + Sync;
    /// Something that happened. As a string it is the name of its variant.
    type Event: Copy + Debug + Into<&'static str> + strum::VariantNames;

    /// The order that does nothing. Every post accepts it.
    const PASS: Self::Order;

    /// Whether the last round makes a winner of the side that is ahead, and not a draw.
    const HAS_WINS_ON_POINTS: bool = false;

    fn start(setup: &Setup<Self>) -> Self::State;

    /// Plays one action. One that asks for a turn does so before it changes anything, so the state then shown
    /// to the host can be played on from. After a stop the state is half-changed and must be thrown away.
    fn advance<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut Self::State,
        host: &mut H,
    ) -> Result<(), H::Stop>;

    fn progress(state: &Self::State) -> &Progress;

    fn step(view: View<Self>) -> Step;

    /// The posts of one ship that have yet to give an order in this Step.
    fn posts(view: View<Self>, ship: ShipId) -> Vec<Self::Post>;

    /// The orders worth listing for a post, barred ones too, without [`Self::PASS`].
    fn orders(view: View<Self>, post: Self::Post) -> Vec<Self::Order>;

    /// Orders that are accepted by their keys, but would make the list too long to read.
    fn more_orders(_view: View<Self>, _post: Self::Post) -> Vec<Self::Order> {
        Vec::new()
    }

    /// The ways in which a listed order can be adjusted.
    fn dials(view: View<Self>, post: Self::Post, order: Self::Order) -> Vec<Dial<Self::Order>>;

    /// Whether an order may be given. Impossibility is reported ahead of any rule, since a rule can be overruled.
    fn check(view: View<Self>, post: Self::Post, order: Self::Order) -> Verdict;

    /// Whether someone is conscious and aboard, and so may answer a post that belongs to the whole ship.
    fn is_able(_view: View<Self>, _ship: ShipId, _person: PersonId) -> bool {
        true
    }

    /// A side's ships in listed order, whatever their fates. A game that fights large battles may keep them at hand.
    #[inline(always)]
    fn ships_of<'a>(
        view: View<'a, Self>,
        side: SideId,
    ) -> impl Iterator<Item = ShipId> + Clone + 'a {
        view.setup.ships_where(move |ship| ship.side == side)
    }

    /// The same for those of all the other sides.
    #[inline(always)]
    fn ships_against<'a>(
        view: View<'a, Self>,
        side: SideId,
    ) -> impl Iterator<Item = ShipId> + Clone + 'a {
        view.setup.ships_where(move |ship| ship.side != side)
    }

    /// Whether a side has detected a ship that is in the battle, or is its own.
    fn is_detected_by(_view: View<Self>, _ship: ShipId, _side: SideId) -> bool {
        true
    }

    /// The ship that a craft is aboard. While the fight goes on around it, the craft is [`super::Fate::Absent`].
    fn carrier_of(_view: View<Self>, _ship: ShipId) -> Option<ShipId> {
        None
    }

    /// Hull or Structure: what is left, and the whole.
    fn health(view: View<Self>, ship: ShipId) -> (i32, i32);

    fn losses(view: View<Self>, ship: ShipId) -> Losses;

    /// In credits, what a yard would charge to restore a ship as it began (E-AIM-4). `None` in a game without prices.
    fn bill(_view: View<Self>, _ship: ShipId) -> Option<u64> {
        None
    }

    /// The first broken invariant, if there is one.
    #[cfg(any(test, feature = "internals"))]
    fn audit(view: View<Self>) -> Result<(), BrokenInvariant>;
}

/// Scripted captains. They may read everything but secrets.
pub trait Tactics: Nerve + Narration {
    /// Play-outs that `ace` may spend on one order. It is a count, not a time, so that results repeat.
    const PLAY_OUTS: usize = 768;

    /// The ship's next order among the posts that are `free`, or `None` if they have nothing more to do.
    fn command(
        view: View<Self>,
        ship: ShipId,
        tactic: Tactic,
        free: impl Fn(Self::Post) -> bool + Copy,
    ) -> Option<(Self::Post, Self::Order)>;

    /// The answer to a post that comes up in the middle of an action.
    fn react(view: View<Self>, post: Self::Post, tactic: Tactic) -> Self::Order;

    /// The same where nothing is logged, so that an answer need not give its reason.
    #[inline(always)]
    fn react_unlogged(view: View<Self>, post: Self::Post, tactic: Tactic) -> Self::Order {
        Self::react(view, post, tactic)
    }

    /// The battle without what a side has not detected, for a look-ahead to play on from. `None` if that is nothing.
    fn known_state(_view: View<Self>, _side: SideId) -> Option<Self::State> {
        None
    }

    /// A few different orders for a look-ahead to try, with [`Rules::PASS`] if that is one. They need not all be legal.
    fn shortlist(view: View<Self>, post: Self::Post) -> Vec<Self::Order>;
}

/// Words for people. Nothing here changes a result.
pub trait Narration: Rules {
    /// The rolls whose target is one of the enemy's numbers.
    const OPPOSED: &'static [&'static super::Purpose] = &[];

    /// The rolls that no number of the enemy's ever modifies.
    const OWN_ROLLS: &'static [&'static super::Purpose] = &[];

    /// The rolls that would give a secret away by being asked for. The table makes them, whoever rolls real dice.
    const SECRET_ROLLS: &'static [&'static super::Purpose] = &[];

    fn word(setup: &Setup<Self>, event: Self::Event) -> Wording;

    /// What a side is told of an event that has just happened. It never sees the rolls of a ship that it has not detected.
    fn heard_by(_view: View<Self>, _event: Self::Event, _side: SideId) -> Heard {
        Heard::All
    }

    /// The card that other sides are shown while numbers are not concealed.
    fn outward_card(view: View<Self>, ship: ShipId) -> Card {
        Self::card(view, ship)
    }

    /// At least the gauges and tracks of [`Self::outward_card`], which are all that a picture or a list needs.
    fn glance(view: View<Self>, ship: ShipId) -> Card {
        Self::outward_card(view, ship)
    }

    /// What a side has learnt of another's ship by scanning it, a line for each thing.
    fn scanned(_view: View<Self>, _ship: ShipId, _side: SideId) -> Vec<crate::text::Text> {
        Vec::new()
    }

    /// Whether a ship has what a reaction needs, so that a standing order for it is worth showing.
    fn can_be_asked(_view: View<Self>, _ship: ShipId, _reaction: &str) -> bool {
        true
    }

    fn station(view: View<Self>, post: Self::Post) -> Station;

    fn label(view: View<Self>, post: Self::Post, order: Self::Order) -> Label;

    fn person_name(design: &Self::Design, person: PersonId) -> Option<&str>;

    fn crew(view: View<Self>, ship: ShipId) -> Vec<Member>;

    fn card(view: View<Self>, ship: ShipId) -> Card;

    /// The battle as a drawing, with only the ships that are in it or have been.
    fn picture(view: View<Self>) -> Picture;

    fn outline(design: &Self::Design) -> super::Outline;

    /// What can be seen of an event, if anything.
    fn cue(event: Self::Event) -> Option<super::Cue>;
}

/// Exact odds, folded through the same stages that play chains.
pub trait Odds: Rules {
    /// The odds of one legal order.
    fn figures(view: View<Self>, post: Self::Post, order: Self::Order) -> Vec<Figure>;
}
