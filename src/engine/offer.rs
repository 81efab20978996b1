//! How a post and its orders are put to a person.

use serde::Serialize;

use super::{PersonId, Purpose, RuleId, ShipId};
use crate::dice::{Chance, approximate, percent};
use crate::text::{Joiner, MessageId, Text, decimal, msg};

/// Why an order is barred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub reason: MessageId,
    /// The rule that forbids it, which a referee can overrule. Without one it is impossible.
    pub rule: Option<RuleId>,
}

pub type Verdict = Result<(), Refusal>;

pub fn barred_unless(allowed: bool, rule: RuleId, reason: MessageId) -> Verdict {
    if allowed {
        Ok(())
    } else {
        Err(Refusal {
            reason,
            rule: Some(rule),
        })
    }
}

pub fn possible_if(possible: bool, reason: MessageId) -> Verdict {
    if possible {
        Ok(())
    } else {
        Err(Refusal { reason, rule: None })
    }
}

impl From<Refusal> for Text {
    fn from(Refusal { reason, rule }: Refusal) -> Self {
        rule.map_or(reason.into(), |rule| msg!("common-refusal", reason, rule))
    }
}

/// A post as people see it.
#[derive(Clone, Debug, Default)]
pub struct Station {
    pub ship: ShipId,
    /// `None` for a post that belongs to the ship, which anyone aboard may answer.
    pub person: Option<PersonId>,
    /// Tells the post from the person's others, and stays the same from round to round.
    pub key: String,
    pub title: Text,
    /// What they should know before they choose.
    pub notes: Vec<Text>,
    /// The place of the note that only counts what the post's instrument shows.
    pub drawn_note: Option<usize>,
    /// What may follow, as read from the enemy's numbers.
    pub forecast: Option<Text>,
    /// The table waits for it only if a seated player holds it.
    pub optional: bool,
    /// An optional post with nothing worth doing. It can be answered, but is not waited for.
    pub is_idle: bool,
    /// It is seldom wanted, so it is folded away and never waited for.
    pub is_aside: bool,
    /// When a tactic holds this post and people hold others, the tactic goes first.
    pub leads: bool,
    /// A reaction with an obvious answer, which a tactic gives unless people ask to be asked.
    pub routine: bool,
    /// A reaction that can come up many times a round, so that one answer may stand for the round.
    pub recurs: bool,
}

/// Dice that have been rolled, and are there to be spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Hand {
    pub successes: u8,
    pub failures: u8,
}

impl Hand {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl From<Hand> for Text {
    fn from(hand: Hand) -> Self {
        let successes =
            (hand.successes > 0).then(|| msg!("common-successes", count = hand.successes));
        let failures = (hand.failures > 0).then(|| msg!("scene-failures", count = hand.failures));
        let nothing = hand.is_empty().then(|| msg!("scene-no-dice"));
        Self::list(
            Joiner::And,
            [successes, failures, nothing].into_iter().flatten(),
        )
    }
}

/// What an order costs, where orders are paid for with rolled dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Price {
    #[serde(flatten)]
    pub dice: Hand,
    /// What the dice buy, whatever their number. Orders that differ only in that number share it.
    pub buys: Text,
    /// They buy nothing but the right to tell what happens.
    pub is_free: bool,
}

/// An order as people see it.
#[derive(Clone, Debug, Default)]
pub struct Label {
    /// What is typed to give it. It is unique within the post, and the dials do not change it.
    pub key: String,
    pub text: Text,
    /// What it costs or gives up.
    pub note: Text,
    /// Orders of one group are shown together.
    pub group: Text,
    /// The hex it leads to, for a map to offer.
    pub hex: Option<(i32, i32)>,
    pub price: Option<Price>,
    /// It is legal but can do nothing as things stand, so it is never repeated from last round.
    pub is_futile: bool,
    /// Another person whose action it uses up.
    pub helper: Option<PersonId>,
    /// The rolls that it causes in a later action, which real dice on the order reach too.
    pub rolls_later: &'static [&'static Purpose],
}

impl Label {
    pub fn new(key: impl AsRef<str>, text: impl Into<Text>) -> Self {
        Self {
            key: key.as_ref().into(),
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn noting(self, note: impl Into<Text>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    pub fn in_group(self, group: impl Into<Text>) -> Self {
        Self {
            group: group.into(),
            ..self
        }
    }
}

/// What a dial can be set to. Every dial rests at 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DialKind {
    /// Off or on.
    Switch,
    /// From 0 to this.
    UpTo(i32),
    /// None, or one of these names or keys.
    OneOf(Vec<String>),
    /// Any text. It changes nothing, and is logged as what the post's holder tells.
    Words,
}

impl DialKind {
    pub fn most(&self) -> i32 {
        match self {
            Self::Switch | Self::Words => 1,
            Self::UpTo(most) => *most,
            Self::OneOf(words) => words.len() as i32,
        }
    }
}

/// An adjustment to an order. Dials keep the list of orders short where choices multiply.
pub struct Dial<Order> {
    pub key: String,
    pub label: Text,
    pub kind: DialKind,
    /// Gives the order with the dial at a setting from 1 to [`DialKind::most`].
    pub turn: Box<dyn Fn(Order, i32) -> Order>,
}

impl<Order> Dial<Order> {
    /// The key of the one dial that is [`DialKind::Words`].
    pub const WORDS: &str = "words";

    pub fn words(label: impl Into<Text>) -> Self {
        Self::new(Self::WORDS, label, DialKind::Words, |_, _| ())
    }

    pub fn new(
        key: &str,
        label: impl Into<Text>,
        kind: DialKind,
        turn: impl Fn(&mut Order, i32) + 'static,
    ) -> Self {
        let turn = move |mut order, setting| {
            turn(&mut order, setting);
            order
        };
        Self {
            key: key.into(),
            label: label.into(),
            kind,
            turn: Box::new(turn),
        }
    }
}

/// One exact figure about an order.
#[derive(Clone, Debug)]
pub struct Figure {
    /// The JSON key.
    pub key: &'static str,
    pub label: MessageId,
    pub value: Chance,
    pub is_chance: bool,
    /// No die decides it, so it is shown without decimals.
    pub is_certain: bool,
    /// It rests on one of the enemy's numbers.
    pub enemy: bool,
}

impl Figure {
    pub fn chance(key: &'static str, label: MessageId, value: Chance) -> Self {
        Self {
            key,
            label,
            value,
            is_chance: true,
            is_certain: false,
            enemy: false,
        }
    }

    pub fn mean(key: &'static str, label: MessageId, value: Chance) -> Self {
        Self {
            is_chance: false,
            ..Self::chance(key, label, value)
        }
    }

    pub fn certain(key: &'static str, label: MessageId, value: i32) -> Self {
        Self {
            is_certain: true,
            ..Self::mean(key, label, Chance::from_integer(value.into()))
        }
    }

    pub fn using_enemy_numbers(self) -> Self {
        Self {
            enemy: true,
            ..self
        }
    }

    pub fn rounded(&self) -> Text {
        let value = approximate(&self.value);
        if self.is_chance {
            percent(value)
        } else {
            decimal(value, usize::from(!self.is_certain))
        }
    }
}

/// The answer to `hardpoint odds`.
#[derive(Clone, Debug, Default)]
pub struct OddsReport {
    pub figures: Vec<Figure>,
    /// Each amount of damage with its chance, where the action deals any.
    pub damage: Vec<(i32, Chance)>,
}
