//! The log: events in words, each with the dice behind it.

use serde::Serialize;

use super::{Cue, Fate, Modifier, Outcome, RuleId, Rules, Setup, ShipId, SideId, Tally, View};
use crate::dice::{Dice, Throw};
use crate::text::{self, Joiner, Text, msg, person, signed};

/// What kind of news a line is, for a front end to style it by.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, strum::IntoStaticStr, strum::EnumString,
)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tone {
    /// A round begins.
    Round,
    /// A part of a round begins.
    Step,
    #[default]
    Plain,
    /// Something was tried and came to nothing.
    Miss,
    /// The situation changed in a way that people will want to answer.
    News,
    Hit,
    /// Lasting harm.
    Harm,
    /// A ship leaves the fight, or the battle ends.
    Fate,
    /// The referee stepped in.
    Ruling,
}

/// An event in words.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    pub tone: Tone,
    pub rule: RuleId,
    pub text: Text,
    /// The ship whose numbers the text gives away, and the same news without them. Empty news is left out.
    pub veiled: Option<(ShipId, Text)>,
}

impl Wording {
    pub fn new(tone: Tone, rule: RuleId, text: impl Into<Text>) -> Self {
        Self {
            tone,
            rule,
            text: text.into(),
            veiled: None,
        }
    }

    /// What those who may not see `ship`'s numbers are told.
    pub fn veiled(self, ship: ShipId, text: impl Into<Text>) -> Self {
        Self {
            veiled: Some((ship, text.into())),
            ..self
        }
    }

    /// Those who may not see `ship`'s numbers are told nothing.
    pub fn private_to(self, ship: ShipId) -> Self {
        self.veiled(ship, Text::Empty)
    }

    pub fn round(round: u16, rule: RuleId) -> Self {
        Self::new(Tone::Round, rule, msg!("common-round", round))
    }

    pub fn fate(ship: &str, fate: Fate, rule: RuleId) -> Self {
        Self::new(
            Tone::Fate,
            rule,
            msg!("common-fate-news", ship, fate = fate.name()),
        )
    }

    pub fn outcome<G: Rules>(
        setup: &Setup<G>,
        outcome: Outcome,
        at_limit: bool,
        rule: RuleId,
    ) -> Self {
        let text = match outcome {
            Outcome::Win(side) => msg!("common-outcome-win", side = text::side(&setup.sides[side])),
            Outcome::Draw if at_limit => msg!("common-outcome-limit"),
            Outcome::Draw => msg!("common-outcome-draw"),
        };
        Self::new(Tone::Fate, rule, text)
    }
}

/// What one side is told of an event.
#[derive(Clone, Debug)]
pub enum Heard {
    All,
    Nothing,
    /// The same news without what the side does not know, such as who fired.
    Instead(Wording),
}

/// One roll, with all that went into it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "cli",
    derive(schemars::JsonSchema),
    schemars(rename = "Working")
)]
pub struct RollBreakdown {
    /// The [`super::Purpose::id`].
    #[serde(skip)]
    pub purpose_id: String,
    /// What it was for.
    pub purpose: Text,
    pub rule: String,
    /// The rolling ship's place in the list of ships.
    pub ship: ShipId,
    /// The name of the person or ship that rolled.
    pub roller: String,
    pub dice: Dice,
    #[serde(flatten)]
    pub throw: Throw,
    pub modifiers: Vec<Modifier>,
    /// What it had to reach.
    pub target: Option<i32>,
    /// Whether a person rolled real dice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real: bool,
    /// Whether some of its modifiers are withheld, and with them the total.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub concealed: bool,
    /// Whether the enemy has no part in any roll of its kind, so that its total gives nothing away.
    #[serde(skip)]
    pub is_own: bool,
}

impl RollBreakdown {
    /// Whether a page must leave its total out.
    pub fn hides_total(&self) -> bool {
        self.concealed && !self.is_own
    }

    /// The sum that a referee would write on paper.
    pub fn explained(&self, with_rules: bool) -> Text {
        let cited = |text: &Text, rule: &str| {
            if with_rules && !rule.is_empty() {
                msg!("common-cited", text, rule)
            } else {
                text.clone()
            }
        };
        let is_pool = self.dice.is_pool();
        let terms = modifier_terms(self.dice, &self.modifiers, |modifier| {
            cited(&modifier.label, &modifier.rule)
        });
        let unknown = self
            .concealed
            .then(|| msg!("common-roll-unknown-modifiers"));
        let terms = Text::list(Joiner::Space, terms.into_iter().chain(unknown));
        let faces = if self.real && self.throw.faces.is_empty() {
            msg!("common-roll-reported", result = self.throw.result)
        } else {
            Text::list(Joiner::Space, self.throw.faces.iter().copied())
        };
        let dice = msg!("common-roll-dice", dice = self.dice, faces);
        let equals = |left: Text, right: Text| msg!("common-roll-equals", left, right);
        let sum = if is_pool {
            let counted = equals(dice, msg!("common-successes", count = self.throw.result));
            if terms.is_empty() {
                counted
            } else {
                equals(terms, counted)
            }
        } else if self.concealed || (terms.is_empty() && self.dice.count == 1) {
            Text::list(Joiner::Space, [dice, terms])
        } else {
            let total = self.throw.result + self.modifiers.total();
            equals(
                Text::list(Joiner::Space, [dice, terms]),
                Text::Number(total.into()),
            )
        };
        let roll = msg!(
            "common-roll",
            purpose = cited(&self.purpose, &self.rule),
            roller = person(&self.roller),
            sum
        );
        match self.target {
            Some(target) => msg!("common-roll-needing", roll, target),
            None => roll,
        }
    }
}

/// Each modifier of a roll as a term of its sum: its value, and then its label.
pub fn modifier_terms(
    dice: Dice,
    modifiers: &[Modifier],
    label: impl Fn(&Modifier) -> Text,
) -> Vec<Text> {
    let term = |(place, modifier): (usize, &Modifier)| {
        if modifier.value == 0 {
            return msg!("common-roll-mention", label = label(modifier));
        }
        // A pool's sum opens with a modifier, which needs no plus sign.
        let value = if dice.is_pool() && place == 0 {
            Text::Number(modifier.value.into())
        } else {
            signed(modifier.value)
        };
        Text::list(Joiner::Space, [value, label(modifier)])
    };
    // What changed the dice stands next to them.
    let (mentions, added): (Vec<&Modifier>, Vec<&Modifier>) =
        modifiers.iter().partition(|modifier| modifier.value == 0);
    let ordered = mentions.into_iter().chain(added);
    ordered.enumerate().map(term).collect()
}

/// One line of a battle's log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "cli",
    derive(schemars::JsonSchema),
    schemars(rename = "Line")
)]
pub struct LogLine {
    /// 0 before the first round.
    pub round: u16,
    /// The kind of event.
    pub event: String,
    pub tone: Tone,
    /// The sentence to read aloud.
    pub text: Text,
    /// The id of the rule behind it, if there is one.
    pub rule: String,
    pub rolls: Vec<RollBreakdown>,
    /// See [`Wording::veiled`].
    #[serde(skip)]
    pub veiled: Option<(ShipId, Text)>,
    /// For the referee alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// The sides that had not detected all that it tells of, each with what it was told instead, if anything.
    #[serde(skip)]
    pub retold: Vec<(SideId, Option<LogLine>)>,
    #[serde(skip)]
    pub cue: Option<Cue>,
}

impl LogLine {
    /// The event of a line that holds the words given with an order.
    pub const TOLD: &str = "told";

    pub fn new(round: u16, event: &str, wording: Wording, rolls: Vec<RollBreakdown>) -> Self {
        let Wording {
            tone,
            rule,
            text,
            veiled,
        } = wording;
        Self {
            round,
            event: event.into(),
            tone,
            text,
            rule: rule.into(),
            rolls,
            veiled,
            secret: false,
            retold: Vec::new(),
            cue: None,
        }
    }

    /// The [`Self::event`] with which every game ends a battle.
    pub const ENDED: &str = "ended";

    /// The [`Self::event`] of a hail, its answer, or a captain's decision.
    pub(crate) const NERVE: &str = "nerve";

    /// Whether it only names a round or a Step.
    pub fn is_heading(&self) -> bool {
        matches!(self.tone, Tone::Step | Tone::Round)
    }

    /// For the line that ends a battle: a side that has detected none of the winners is not told their name.
    pub fn keep_winner_from_unaware<G: Rules>(&mut self, view: View<G>) {
        let Some(Outcome::Win(winner)) = view.progress().outcome else {
            return;
        };
        for side in view
            .setup
            .sides
            .indices()
            .filter(|&side| !view.knows_side(side, winner))
        {
            let told = Self {
                text: msg!("battle-ended-unseen"),
                retold: Vec::new(),
                ..self.clone()
            };
            self.retold.retain(|(other, _)| *other != side);
            self.retold.push((side, Some(told)));
        }
    }

    /// Keeps the line from every side that has not detected a ship.
    pub fn keep_from_unaware<G: Rules>(&mut self, view: View<G>, ship: ShipId) {
        for side in view.unaware_of(ship) {
            self.retold.retain(|(other, _)| *other != side);
            self.retold.push((side, None));
        }
    }

    /// The line as those may read it who are all of these sides, and so know only what each does.
    pub fn told_to(&self, sides: &[SideId]) -> Option<&Self> {
        let versions = self.retold.iter().filter(|(side, _)| sides.contains(side));
        versions
            .map(|(_, told)| told.as_ref())
            .min_by_key(Option::is_some)
            .unwrap_or(Some(self))
    }

    /// For the referee, who reads lines aloud: what a side was told in place of this one.
    pub fn aside(&self) -> Option<Text> {
        let mut versions = self.retold.iter().map(|(_, told)| told.as_ref());
        match versions.find(|told| told.is_none_or(|told| told.text != self.text))? {
            Some(told) => Some(msg!("battle-told-instead", text = &told.text)),
            None => Some(msg!("battle-not-told")),
        }
    }

    /// The lines worth showing: a Step's heading is dropped when nothing happened under it.
    pub fn shown(lines: &[Self]) -> impl Iterator<Item = &Self> {
        let kept = move |&(index, line): &(usize, &Self)| {
            line.tone != Tone::Step || lines.get(index + 1).is_none_or(|next| !next.is_heading())
        };
        lines.iter().enumerate().filter(kept).map(|(_, line)| line)
    }
}

impl<'a, G: Rules> View<'a, G> {
    /// Whether a side has detected any ship of another that has been in the battle, or else there is none to detect.
    pub fn knows_side(self, side: SideId, other: SideId) -> bool {
        let has_entered =
            |&ship: &ShipId| self.side(ship) == other && !self.progress().fates[ship].is_unseen();
        let mut ships = self.setup.ships.indices().filter(has_entered).peekable();
        ships.peek().is_none() || ships.any(|ship| G::is_detected_by(self, ship, side))
    }

    /// The sides that have not detected a ship.
    pub fn unaware_of(self, ship: ShipId) -> impl Iterator<Item = SideId> + 'a {
        self.setup
            .sides
            .indices()
            .filter(move |&side| !G::is_detected_by(self, ship, side))
    }
}
