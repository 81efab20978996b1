//! What the rules ask of their caller: dice, decisions, and an ear for events.

use serde::Serialize;

use super::deck::DeckFight;
use super::{Entrant, PersonId, RuleId, Rules, ShipId, Tactic, View};
use crate::dice::Dice;
use crate::text::{MessageId, Text};

/// Why dice are rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purpose {
    /// It keys a table's dice, is stored in campaigns and is typed in rulings, so it never changes.
    pub id: &'static str,
    /// Programs read it, so its English never changes either.
    pub name: MessageId,
    /// What a person is asked to roll for, where the name does not say enough.
    pub asked_as: Option<MessageId>,
    pub rule: RuleId,
    /// The one d6 that the same person rolls next if this check succeeds. Real dice for both can be entered at once.
    pub then: Option<&'static Purpose>,
    /// An even pick among any number of things. People have no such die, so it is never put to them.
    pub is_pick: bool,
}

impl Purpose {
    /// The same roll, with the same dice, in other words for whoever throws them.
    pub const fn asked_as(self, words: MessageId) -> Self {
        Self {
            asked_as: Some(words),
            ..self
        }
    }

    pub fn asked_for(&self) -> Text {
        self.asked_as.unwrap_or(self.name).into()
    }
}

/// Who rolls: a ship, and the person aboard if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roller {
    pub ship: ShipId,
    pub person: Option<PersonId>,
}

impl Roller {
    pub const fn ship(ship: ShipId) -> Self {
        Self { ship, person: None }
    }

    pub const fn person(ship: ShipId, person: PersonId) -> Self {
        Self {
            ship,
            person: Some(person),
        }
    }
}

/// A request for dice.
#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub purpose: &'static Purpose,
    pub roller: Roller,
    /// Who picks up the dice for a roll that is the ship's. The dice and the modifiers stay the ship's.
    pub thrower: Option<PersonId>,
    pub dice: Dice,
    /// What the total, or the count of successes, must reach.
    pub target: Option<i32>,
}

impl Roll {
    /// Whether a person can be asked for it. The table makes a pick itself.
    pub fn can_be_real(&self) -> bool {
        self.dice.can_be_real() && !self.purpose.is_pick
    }

    /// Whose roll it is, for real dice and in the log.
    pub fn thrown_by(&self) -> Roller {
        Roller {
            person: self.roller.person.or(self.thrower),
            ..self.roller
        }
    }
}

/// One named modifier of a roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Modifier {
    /// What it is for.
    pub label: Text,
    /// Added to the total, or in a pool to the number of dice. It is 0 for the cause of a Boon or a Bane.
    pub value: i32,
    /// The rule that gives it; empty for a referee's own.
    pub rule: String,
    /// Whether it is one of the enemy's numbers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub enemy: bool,
}

/// Collects modifiers: a bare sum in a simulation, a list with names at the table. A label should
/// cost nothing until it is turned into a [`Text`], which a simulation never does.
pub trait Tally: Default + Clone {
    /// If not, several modifiers may be added as one.
    const KEEPS_NAMES: bool;

    fn push(&mut self, value: i32, label: impl Into<Text>, rule: RuleId, enemy: bool);

    fn total(&self) -> i32;

    fn add(&mut self, value: i32, label: impl Into<Text>, rule: RuleId) {
        self.push(value, label, rule, false);
    }

    /// Names what changes the dice and adds nothing, such as the cause of a Boon.
    fn mention(&mut self, _label: impl Into<Text>, _rule: RuleId) {}

    /// A modifier that gives away one of the enemy's numbers.
    fn add_enemy(&mut self, value: i32, label: impl Into<Text>, rule: RuleId) {
        self.push(value, label, rule, true);
    }
}

/// A tally that keeps no names.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum(pub i32);

impl Tally for Sum {
    const KEEPS_NAMES: bool = false;

    fn push(&mut self, value: i32, _: impl Into<Text>, _: RuleId, _: bool) {
        self.0 += value;
    }

    fn total(&self) -> i32 {
        self.0
    }
}

impl Tally for Vec<Modifier> {
    const KEEPS_NAMES: bool = true;

    fn push(&mut self, value: i32, label: impl Into<Text>, rule: RuleId, enemy: bool) {
        if value != 0 {
            Self::push(
                self,
                Modifier {
                    label: label.into(),
                    value,
                    rule: rule.into(),
                    enemy,
                },
            );
        }
    }

    fn mention(&mut self, label: impl Into<Text>, rule: RuleId) {
        self.extend([Modifier {
            label: label.into(),
            value: 0,
            rule: rule.into(),
            enemy: false,
        }]);
    }

    fn total(&self) -> i32 {
        self.iter().map(|modifier| modifier.value).sum()
    }
}

/// A post and its order, or `None` when the ship has no more to give in this turn.
pub type NextOrder<G> = Option<(<G as Rules>::Post, <G as Rules>::Order)>;

/// The caller of the rules.
pub trait Host<G: Rules> {
    /// Why an action stops half-way. A simulation never stops, so there it is uninhabited and costs nothing.
    type Stop;
    type Tally: Tally;
    /// Whether the rules may go straight on from one action to the next, as far as the end of the round.
    /// A host that never stops has no use for the pauses.
    const PLAYS_ON: bool = false;

    /// The result of the dice alone. The modifiers are for show.
    fn roll(&mut self, roll: Roll, modifiers: Self::Tally) -> Result<i32, Self::Stop>;

    /// The next order of the ship whose turn it is, or `None` to end the turn.
    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Self::Stop>;

    /// The answer to a post of `ship` that comes up in the middle of an action.
    fn react(&mut self, view: View<G>, ship: ShipId, post: G::Post)
    -> Result<G::Order, Self::Stop>;

    /// Hears of an event, which takes with it the dice rolled since the last one.
    fn report(&mut self, round: u16, event: impl FnOnce() -> G::Event);

    /// As [`Self::report`], with the battle as it then stands, which says who may hear of it.
    #[inline(always)]
    fn report_in(&mut self, view: View<G>, event: impl FnOnce() -> G::Event) {
        self.report(view.round(), event);
    }

    /// The tactic to which the ship's whole turn is left, if there is one. The rules may then ask it once for all its
    /// orders, in place of [`Self::command`] for each. Only a host that plays on can give one.
    #[inline(always)]
    fn leaves_turn_to(&mut self, _view: View<G>, _ship: ShipId) -> Option<Tactic> {
        None
    }

    /// Hears that an order of such a turn, other than a planned shot, has been carried out, and says whether there is time for more.
    #[inline(always)]
    fn has_time_for_more(&mut self) -> bool {
        true
    }

    /// Whether no ship will do anything but fire, and nothing is logged. The rules then pass over the other Steps.
    #[inline(always)]
    fn is_gunnery_only(&self) -> bool {
        false
    }

    /// Whether a ship is left to `stand` for the whole battle, and nothing is logged. The rules then spare it the
    /// questions at which that tactic always passes.
    #[inline(always)]
    fn lets_stand(&self, _ship: &Entrant<G>) -> bool {
        false
    }

    /// Whether a party that has just got aboard is played on a deck plan, and not rolled out (E-DECK-1).
    #[inline(always)]
    fn plays_on_deck(&mut self, _view: View<G>, _fight: DeckFight) -> Result<bool, Self::Stop> {
        Ok(false)
    }
}

/// Declares a game's purposes, each as `CONSTANT "id" "rule" name`. Those before the semicolon are
/// checks, and are also listed under the first name. Those after a second semicolon are picks.
/// Words in brackets after a constant are its [`Purpose::asked_as`].
macro_rules! purposes {
    (
        $list:ident: $($check:ident $(($asked:expr))? $id:literal $rule:literal $name:expr $(=> $then:ident)?),*;
        $($other:ident $(($other_asked:expr))? $other_id:literal $other_rule:literal $other_name:expr),*
        $(; $($pick:ident $pick_id:literal $pick_rule:literal $pick_name:expr),*)?
    ) => {
        $(pub const $check: &$crate::engine::Purpose = &$crate::engine::Purpose {
            id: $id,
            name: $name,
            asked_as: [$(Some($asked),)? None][0],
            rule: $rule,
            then: [$(Some($then),)? None][0],
            is_pick: false,
        };)*
        $(pub const $other: &$crate::engine::Purpose = &$crate::engine::Purpose {
            id: $other_id,
            name: $other_name,
            asked_as: [$(Some($other_asked),)? None][0],
            rule: $other_rule,
            then: None,
            is_pick: false,
        };)*
        $($(pub const $pick: &$crate::engine::Purpose = &$crate::engine::Purpose {
            id: $pick_id,
            name: $pick_name,
            asked_as: None,
            rule: $pick_rule,
            then: None,
            is_pick: true,
        };)*)?
        pub const $list: &[&$crate::engine::Purpose] = &[$($check),*];
    };
}
pub(crate) use purposes;

/// Plays the action of whichever phase a round is in, and then, if the host `H` plays on, those of the phases after it.
/// Written out in a row, a whole round compiles to straight-line code.
macro_rules! phases {
    ($fight:ident: $($phase:pat => $action:expr,)*) => {{
        $(if matches!($fight.state.phase, $phase) {
            $action?;
            if !H::PLAYS_ON || $fight.state.progress.is_over() {
                return Ok(());
            }
        })*
        Ok(())
    }};
}
pub(crate) use phases;
