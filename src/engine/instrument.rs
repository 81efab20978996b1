//! What a post looks like at a station, as data for any front end to draw.

use super::nerve::{Call, Hail, Terms};
use super::schematic::Schematic;
use super::{Figure, Gauge, PersonId, Rules, ShipId, Tactic, View};
use crate::text::Text;

/// How a game lays its posts out. Nothing here changes a result, or rests on a ship that the post's side has not detected.
pub trait Instruments: Rules {
    /// With `is_concealed`, it holds none of the enemy's numbers.
    fn instrument(view: View<Self>, post: Self::Post, is_concealed: bool) -> Instrument;

    fn listing(view: View<Self>, post: Self::Post, order: Self::Order) -> Listing;

    /// Why a tactic gives an order, if another looks better by its figures.
    fn reason_for(_: View<Self>, _: Self::Post, _: Self::Order, _: Tactic) -> Text {
        Text::Empty
    }

    /// What the ship has that an order could use and does not.
    fn left_unused(_: View<Self>, _: Self::Post, _: Self::Order) -> Text {
        Text::Empty
    }

    /// Orders that take a dial to give, and that the instrument offers ready-made.
    fn ready_made(_view: View<Self>, _post: Self::Post) -> Vec<Self::Order> {
        Vec::new()
    }

    fn schematic(view: View<Self>, ship: ShipId) -> Schematic;

    /// What keeps a person from their work in every Step. Without it, they are told of it while their post is open.
    fn hindrances(_view: View<Self>, _ship: ShipId, _person: PersonId) -> Vec<Text> {
        Vec::new()
    }
}

#[derive(Clone, Debug, Default, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Instrument {
    /// A plain list of orders.
    #[default]
    List,
    Helm(Helm),
    /// The hexes in reach.
    Map,
    Guns {
        ammunition: Vec<Gauge>,
        /// No target is in reach yet, but one may be once the ship has moved.
        is_early: bool,
    },
    Engineering(Schematic),
    Sensors,
    /// The ships in their order of play.
    Command(Vec<ShipId>),
    /// The boarders, and then the defenders.
    Boarding([Party; 2]),
    /// Rolled dice to spend.
    Hand,
}

/// Thrust, to be split between moving and dodging.
#[derive(Clone, Debug)]
pub struct Helm {
    pub thrust: i32,
    /// From the fastest retreat to the fastest approach.
    pub courses: Vec<Course>,
    /// For each dial's key, the Thrust that its settings take, from the first on.
    pub dial_costs: Vec<(String, Vec<i32>)>,
    /// What a point that is kept back does.
    pub dodge: Text,
}

#[derive(Clone, Debug)]
pub struct Course {
    /// The key of its order.
    pub option: String,
    /// Thrust towards the enemy, or if negative away.
    pub movement: i32,
    pub forecasts: Vec<Forecast>,
}

/// Where a course leads, for enemies that are equally far off.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub ships: Text,
    /// What it supposes of them.
    pub supposing: Text,
    /// Such as `Short in 2 rounds`.
    pub text: Text,
    pub is_this_round: bool,
}

/// One side of a boarding.
#[derive(Clone, Debug)]
pub struct Party {
    pub ship: ShipId,
    /// `None` while it is concealed.
    pub people: Option<usize>,
    /// What is for it or against it.
    pub edges: Vec<Text>,
}

/// What an order is aimed at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Ship(ShipId),
    /// By its number.
    Salvo(u32),
    /// The lock that this ship holds.
    Lock(ShipId),
    /// By its key in the ship's schematic.
    System(String),
}

/// How readily an order is offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prominence {
    /// It is sensible whatever the enemy's numbers are.
    Usual,
    #[default]
    Possible,
    /// It is one tap away.
    Seldom,
}

/// An order's place on an instrument.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub prominence: Prominence,
    pub subject: Option<Subject>,
    /// What is enough to name it beside its subject. If empty, its label does.
    pub name: Text,
    /// The few words on the button that gives it. If empty, its label's.
    pub button: Text,
    /// What it is good for, where its label has no note.
    pub note: Text,
    /// The key of the figure that matters most, if that is not the first.
    pub leading_figure: Option<&'static str>,
    /// For an order that has no odds of its own: those of what it makes possible.
    pub figures: Vec<Figure>,
}

impl Listing {
    pub fn of(prominence: Prominence) -> Self {
        Self {
            prominence,
            ..Self::default()
        }
    }

    pub fn usual_if(is_usual: bool) -> Self {
        Self::of(if is_usual {
            Prominence::Usual
        } else {
            Prominence::Possible
        })
    }

    pub fn about(self, subject: Subject) -> Self {
        Self {
            subject: Some(subject),
            ..self
        }
    }

    pub fn named(self, name: impl Into<Text>) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    pub fn given_by(self, button: impl Into<Text>) -> Self {
        Self {
            button: button.into(),
            ..self
        }
    }

    pub fn noting(self, note: impl Into<Text>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    pub fn led_by(self, figure: &'static str) -> Self {
        Self {
            leading_figure: Some(figure),
            ..self
        }
    }

    /// An answer to a hail, where `None` is silence. Giving up is never the usual one.
    pub fn of_answer(hail: Hail, call: Option<Call>) -> Self {
        let is_offer = hail.terms == Terms::Offer;
        call.map_or(Self::of(Prominence::Seldom), |call| {
            Self::usual_if(matches!(call, Call::Accept(_)) == is_offer)
        })
    }
}
