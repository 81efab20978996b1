//! The part of a game's contract that serves the referee.

use std::fmt::Debug;

use super::aftermath::{DamageReport, Outlay, Quote};
use super::deck::{DeckEnding, DeckFight, Place};
use super::{Fate, Host, PersonId, Progress, Rules, Setup, ShipId, SideId, View};
use crate::text::{Text, id};

/// Where a part stands on a ship's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Gauges,
    /// Its place in `Card::weapons`.
    Weapon(usize),
    Systems,
    Crew,
}

/// Something on a ship's card that the referee can mark. `S` is the game's own name for a spot.
#[derive(Clone, Debug)]
pub struct Part<S = ()> {
    pub section: Section,
    pub name: Text,
    pub is_harmed: bool,
    pub markings: Vec<Marking<S>>,
}

/// One value of a part, which is set without touching any other.
#[derive(Clone, Debug)]
pub struct Marking<S = ()> {
    pub spot: S,
    /// What the ruling `mark` calls it.
    pub key: String,
    pub label: Text,
    /// `None` where it stands for several values that differ.
    pub now: Option<i32>,
    pub states: Vec<NamedState>,
    /// It also takes any number from 0 to this.
    pub most: Option<i32>,
}

/// A value that has a word, such as `disabled`.
#[derive(Clone, Debug)]
pub struct NamedState {
    pub key: &'static str,
    pub label: Text,
    pub value: i32,
}

impl NamedState {
    pub fn new(key: &'static str, label: impl Into<Text>, value: i32) -> Self {
        Self {
            key,
            label: label.into(),
            value,
        }
    }
}

impl<S> Marking<S> {
    /// What the key of each of a person's markings starts with, so that no name is taken for a system.
    pub const CREW: &'static str = "crew.";

    pub fn number(
        spot: S,
        key: impl Into<String>,
        label: impl Into<Text>,
        now: i32,
        most: i32,
    ) -> Self {
        Self {
            most: Some(most),
            ..Self::choice(spot, key, label, Some(now), Vec::new())
        }
    }

    pub fn choice(
        spot: S,
        key: impl Into<String>,
        label: impl Into<Text>,
        now: Option<i32>,
        states: Vec<NamedState>,
    ) -> Self {
        Self {
            spot,
            key: key.into(),
            label: label.into(),
            now,
            states,
            most: None,
        }
    }

    /// Whether someone is missing, as 1, or aboard.
    pub fn whereabouts(spot: S, person: &str, is_missing: bool) -> Self {
        let states = vec![
            NamedState::new("aboard", id!("ruling-state-aboard"), 0),
            NamedState::new("missing", id!("ruling-state-missing"), 1),
        ];
        let key = format!("{}{person}.whereabouts", Self::CREW);
        Self::choice(
            spot,
            key,
            id!("ruling-marking-whereabouts"),
            Some(is_missing.into()),
            states,
        )
    }
}

impl<S> Part<S> {
    /// The part as a front end gets it.
    pub fn without_spots(self) -> Part {
        let plain = |marking: Marking<S>| Marking {
            spot: (),
            key: marking.key,
            label: marking.label,
            now: marking.now,
            states: marking.states,
            most: marking.most,
        };
        Part {
            section: self.section,
            name: self.name,
            is_harmed: self.is_harmed,
            markings: self.markings.into_iter().map(plain).collect(),
        }
    }
}

/// What a form offers for a field: the value that it sends, and its label.
pub type Choices = Vec<(String, Text)>;

/// What a referee does to a battle, and a crew to a ship between battles.
pub trait Refereeing: Rules {
    /// A ruling in a battle or a chore between battles, understood.
    type Ruling: Clone + Debug + Send;
    /// One value on a ship that can be marked.
    type Spot: Copy;

    /// A ruling as the log has it, before it is carried out.
    fn word_ruling(view: View<Self>, ruling: &Self::Ruling) -> Text;

    fn parts(view: View<Self>, ship: ShipId) -> Vec<Part<Self::Spot>>;

    /// The ruling that gives a spot one of the values that its [`Marking`] allows.
    fn marking(ship: ShipId, spot: Self::Spot, value: i32) -> Self::Ruling;

    /// What one ship has for a field of a ruling or a chore, if that is something to pick from a list.
    fn choices(view: View<Self>, ship: ShipId, verb: &str, field: &str) -> Option<Choices>;

    /// The round's Steps in short, each with whether it is this one. None, if the round is not at a row of fixed Steps.
    fn steps(_view: View<Self>) -> Vec<(Text, bool)> {
        Vec::new()
    }

    /// The ship that an order attacks. Only a game in which several ships give orders in one Step need say.
    fn attacked(_order: Self::Order) -> Option<ShipId> {
        None
    }

    /// The skills that a check can be called for, and a modifier tied to, by their keys.
    fn skills() -> Choices;

    /// The key of the skill that a typed name means.
    fn find_skill(typed: &str) -> Option<String>;

    fn skill_label(key: &str) -> Text;

    /// Puts the ships that open the battle on the field without a roll, for a battle that ends before it has begun.
    fn take_the_field(setup: &Setup<Self>, state: &mut Self::State);

    /// Carries a ruling out, and says how many hours it took.
    fn enact<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut Self::State,
        ruling: &Self::Ruling,
        host: &mut H,
    ) -> Result<i32, H::Stop>;

    /// As [`Self::enact`], for a chore, which in a game with prices may also cost credits.
    fn do_chore<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut Self::State,
        chore: &Self::Ruling,
        host: &mut H,
    ) -> Result<Outlay, H::Stop> {
        Self::enact(setup, state, chore, host).map(|hours| Outlay { hours, credits: 0 })
    }

    /// The keys of the reactions that come up once a round, and whose answer can be kept for later rounds.
    const LASTING_REACTIONS: &[&str] = &[];

    /// The chores that cost credits. A page offers them by their quotes.
    const PAID_CHORES: &[&str] = &[];

    /// Whether a free chore is worth offering, as the ship stands. One that is not is still done if it is asked for.
    fn is_needed(_view: View<Self>, _ship: ShipId, _chore: &str) -> bool {
        true
    }

    /// What a chore whose price the dice decide is likely to cost.
    fn estimate(_view: View<Self>, _chore: &Self::Ruling) -> Option<Text> {
        None
    }

    /// The paid chores that a ship is in need of.
    fn quotes(_view: View<Self>, _ship: ShipId) -> Vec<Quote> {
        Vec::new()
    }

    /// A ship after a battle. `began` is its design as it entered, which a ruling may have changed since.
    fn damage_report(view: View<Self>, ship: ShipId, began: &Self::Design) -> DamageReport;

    /// How long a round lasts, in a game that says.
    const ROUND_SECONDS: Option<u32> = None;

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

    /// Takes out of a copy of the state what a side does not know, such as an unseen salvo or a lock by an undetected ship. Its cards,
    /// picture and advice are made from that copy, in which the ships that it has not detected are then made [`Fate::Hidden`].
    fn forget_unknown(_setup: &Setup<Self>, _state: &mut Self::State, _side: SideId) {}

    /// The boardings that are being played on a deck plan, oldest first (E-DECK-2).
    fn deck_fights(_view: View<Self>) -> Vec<DeckFight> {
        Vec::new()
    }

    /// Where someone of the fight's two ships is.
    fn place_on_deck(
        _view: View<Self>,
        _fight: DeckFight,
        _ship: ShipId,
        _person: PersonId,
    ) -> Place {
        Place::Elsewhere
    }

    /// Moves someone from [`Place::AtStation`] to [`Place::InTheFight`], or back (E-DECK-2).
    fn send_to_fight(
        _setup: &Setup<Self>,
        _state: &mut Self::State,
        _fight: DeckFight,
        _who: (ShipId, PersonId),
        _is_sent: bool,
    ) {
    }

    /// Hands a fight back to the game's own rules, as if it had never been played.
    fn roll_out(_setup: &Setup<Self>, _state: &mut Self::State, _fight: DeckFight) {}

    /// Ends a fight, and the battle if that decides it (E-DECK-3). The table logs the result and the casualties.
    fn end_deck_fight<H: Host<Self>>(
        _setup: &Setup<Self>,
        _state: &mut Self::State,
        _fight: DeckFight,
        _ending: &DeckEnding,
        _host: &mut H,
    ) -> Result<(), H::Stop> {
        Ok(())
    }
}
