//! What a game provides. Each trait is one job, and [`Game`] is all of them.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::{
    Card, Defaults, Dial, Fate, Figure, GameInfo, Host, Label, Member, OddsReport, Picture, Progress, Setup, ShipId,
    Station, Step, Tactic, Toll, Tweak, Verdict, View, Wording,
};
use crate::input::{Field, Keys, Kind, Node, Verb};

/// A whole game.
pub trait Game: Rules + Tactics + Files + Telling + Odds + Refereeing {}
impl<G: Rules + Tactics + Files + Telling + Odds + Refereeing> Game for G {}

/// The rules of a battle. They do no I/O, and get dice and decisions from a [`Host`].
pub trait Rules: Copy + Debug + Send + Sync + 'static {
    /// The scenario's top-level keys and house rules.
    type Options: Clone + Debug + Send + Sync;
    /// A ship as built, with its crew and the condition it starts in.
    type Design: Clone + Debug + Send + Sync;
    /// All that changes in a battle. It holds no strings and no generator.
    type State: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// One decision that falls to one station: a mount's attack, an engineer's action, a dodge.
    type Post: Copy + Debug + Eq + Send + Sync;
    /// An answer to a post.
    type Order: Copy + Debug + Eq + Send + Sync;
    /// Something that happened. As a string it is the name of its variant.
    type Event: Copy + Debug + Into<&'static str> + strum::VariantNames;

    /// The order that does nothing. Every post accepts it.
    const PASS: Self::Order;

    fn start(setup: &Setup<Self>) -> Self::State;

    /// Plays one action. One that asks for a turn does so before it changes anything, so the state then shown
    /// to the host can be played on from. After a stop the state is half-changed and must be thrown away.
    fn advance<H: Host<Self>>(setup: &Setup<Self>, state: &mut Self::State, host: &mut H) -> Result<(), H::Stop>;

    fn progress(state: &Self::State) -> &Progress;

    fn step(view: View<Self>) -> Step;

    /// The posts of one ship that have yet to give an order in this Step.
    fn posts(view: View<Self>, ship: ShipId) -> Vec<Self::Post>;

    /// The orders worth listing for a post, barred ones too, without [`Self::PASS`].
    fn orders(view: View<Self>, post: Self::Post) -> Vec<Self::Order>;

    /// The ways in which a listed order can be adjusted.
    fn dials(view: View<Self>, post: Self::Post, order: Self::Order) -> Vec<Dial<Self::Order>>;

    /// Whether an order may be given. Impossibility is reported ahead of any rule, since a rule can be overruled.
    fn check(view: View<Self>, post: Self::Post, order: Self::Order) -> Verdict;

    /// Hull or Structure: what is left, and the whole.
    fn health(view: View<Self>, ship: ShipId) -> (i32, i32);

    fn toll(view: View<Self>, ship: ShipId) -> Toll;

    /// The first broken invariant, if there is one.
    #[cfg(any(test, feature = "internals"))]
    fn audit(view: View<Self>) -> Result<(), String>;
}

/// Scripted captains. They may read everything but secrets.
pub trait Tactics: Rules {
    /// The ship's next order among the posts that are `free`, or `None` if they have nothing more to do.
    fn command(
        view: View<Self>,
        ship: ShipId,
        tactic: Tactic,
        free: impl Fn(Self::Post) -> bool + Copy,
    ) -> Option<(Self::Post, Self::Order)>;

    /// The answer to a post that comes up in the middle of an action.
    fn react(view: View<Self>, post: Self::Post, tactic: Tactic) -> Self::Order;

    /// A few different orders for a look-ahead to try. They need not all be legal.
    fn shortlist(view: View<Self>, post: Self::Post) -> Vec<Self::Order>;
}

/// Scenario keys, read and written.
pub trait Files: Rules {
    const INFO: &'static GameInfo;

    fn read_options(keys: &mut Keys) -> Self::Options;

    fn write_options(options: &Self::Options) -> Json;

    /// The setting of every house rule, for a form to show.
    fn house_rules(options: &Self::Options) -> Json;

    /// Reads a ship. What it gives after an error is never used.
    fn read_design(keys: &mut Keys, options: &Self::Options, defaults: &mut Defaults) -> Self::Design;

    /// A ship as it starts, under its scenario keys. Defaults that back gives the same ship.
    fn write_design(design: &Self::Design) -> Json;

    /// The design with the ship's present condition as its starting one.
    fn as_it_stands(view: View<Self>, ship: ShipId) -> Self::Design;

    /// The design as it goes into a campaign: as it stands, less whatever belongs to this battle alone.
    fn after_battle(view: View<Self>, ship: ShipId) -> Self::Design;

    /// What a referee would want to know about a ship before the battle.
    fn cautions(view: View<Self>, ship: ShipId) -> Vec<String>;

    /// Small changes to a ship, whose table as the user wrote it is `written`.
    fn ship_tweaks(design: &Self::Design, written: &Node) -> Vec<Tweak>;

    /// Small changes to how the battle opens.
    fn opening_tweaks(options: &Self::Options) -> Vec<Tweak>;
}

/// Words for people. Nothing here changes a result.
pub trait Telling: Rules {
    fn word(setup: &Setup<Self>, event: Self::Event) -> Wording;

    fn station(view: View<Self>, post: Self::Post) -> Station;

    fn label(view: View<Self>, post: Self::Post, order: Self::Order) -> Label;

    fn person_name(design: &Self::Design, person: usize) -> Option<&str>;

    fn crew(view: View<Self>, ship: ShipId) -> Vec<Member>;

    fn card(view: View<Self>, ship: ShipId) -> Card;

    /// The battle as a drawing, with only the ships that are in it.
    fn picture(view: View<Self>) -> Picture;
}

/// Exact odds, folded through the same stages that play chains.
pub trait Odds: Rules {
    /// The odds of one legal order.
    fn figures(view: View<Self>, post: Self::Post, order: Self::Order) -> Vec<Figure>;

    /// Answers one of [`GameInfo::odds`].
    fn odds(verb: &str, keys: &mut Keys) -> Option<OddsReport>;
}

/// The first field of most rulings and of every chore.
pub const SHIP: Field = Field::new("ship", Kind::Ship, "The ship.").required();

/// The chore that every game has, through which a campaign tells a ship that time has passed.
pub const WAIT: Verb = Verb {
    name: "wait",
    about: "Let hours pass",
    example: "6",
    fields: &[SHIP, Field::new("hours", Kind::Number(1, 1_000_000), "How many hours.").required()],
};

/// What a referee does to a battle, and a crew to a ship between battles.
pub trait Refereeing: Rules {
    /// One of [`GameInfo::rulings`] or [`GameInfo::chores`], understood.
    type Deed: Clone + Debug + Send;

    fn read_deed(view: View<Self>, verb: &str, keys: &mut Keys) -> Option<Self::Deed>;

    /// Carries a deed out, and says how many hours it took.
    fn enact<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut Self::State,
        deed: &Self::Deed,
        host: &mut H,
    ) -> Result<i32, H::Stop>;

    /// Takes a ship out of the battle, or with [`Fate::Fighting`] brings it in.
    fn set_fate<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut Self::State,
        ship: ShipId,
        fate: Fate,
        host: &mut H,
    ) -> Result<(), H::Stop>;

    /// Fits the state to a ship whose design was changed or has just been added, taking its condition from the design.
    fn refit(setup: &Setup<Self>, state: &mut Self::State, ship: ShipId);

    fn progress_mut(state: &mut Self::State) -> &mut Progress;
}
