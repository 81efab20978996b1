//! A battle as one viewer may see it. The protocol sends this, and the terminal and the web table lay it out.

use serde::Serialize;

use super::{Pace, Standing};
use crate::dice::Dice;
use crate::engine::deck::Place;
use crate::engine::{
    Card, DialKind, Fate, Member, Modifier, Picture, Price, ShipId, Tactic, modifier_terms,
};
use crate::text::{Joiner, Text, msg};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Situation {
    pub title: String,
    /// `traveller` or `spacepirates`.
    pub rules: &'static str,
    /// 0 before the first round.
    pub round: u16,
    pub step: Text,
    /// For `next`.
    pub step_id: String,
    /// The ship whose turn it is, while that ship waits for its people.
    pub turn: Option<String>,
    /// How the battle ended, once it has.
    pub outcome: Option<Text>,
    /// The names of those whom the table is waiting for.
    pub waiting_for: Vec<Text>,
    /// Whether it waits for the referee's `next`.
    pub held: bool,
    /// Whether `next` would let ships on a tactic act in this Step, or pass over optional posts.
    pub can_release: bool,
    /// What those ships mean to do first.
    pub intentions: Vec<Text>,
    /// Those of them in which a captain breaks off or gives up. The ruling `fight-on` overrules one.
    pub decisions: Vec<DecisionView>,
    /// A boarding that is, or could be, played on a deck plan.
    pub deck: Option<DeckView>,
    /// Real dice that are wanted.
    pub roll: Option<RollView>,
    /// The posts that can be given an order now, a reaction first.
    pub posts: Vec<PostView>,
    pub ships: Vec<ShipView>,
    /// The referee's modifiers that hold.
    pub modifiers: Vec<Text>,
    pub pace: Pace,
    pub conceal: bool,
    pub advice: bool,
    /// The number of the last input, for `undo`.
    pub entry: usize,
    /// The input that `undo` would take back.
    pub undo: Option<Text>,
    /// The input that `redo` would bring back.
    pub redo: Option<Text>,
    /// Whether the table rolled dice for the last input, or for the opening, which `reroll` would roll afresh.
    pub can_reroll: bool,
    #[serde(skip)]
    pub picture: Picture,
}

impl Situation {
    pub fn ship(&self, id: ShipId) -> Option<&ShipView> {
        self.ships.iter().find(|ship| ship.id == id)
    }

    /// Whether the table waits for the referee to choose for a boarding, or to end one.
    pub fn waits_for_deck(&self) -> bool {
        let is_asking = self.roll.is_some() || self.posts.iter().any(|post| post.reaction);
        self.deck
            .as_ref()
            .is_some_and(|deck| deck.question.is_some() || (deck.rounds_wait && !is_asking))
    }

    pub fn name(&self, id: ShipId) -> String {
        self.ship(id)
            .map(|ship| ship.name.clone())
            .unwrap_or_default()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct ShipView {
    /// The number that rolls in the log name it by.
    pub id: ShipId,
    pub name: String,
    pub side: String,
    /// For its colour. The players' side is 0.
    #[serde(skip)]
    pub side_number: usize,
    #[serde(skip)]
    pub outline: crate::engine::Outline,
    pub players: bool,
    #[cfg_attr(feature = "cli", schemars(with = "String"))]
    pub fate: Fate,
    /// The ship that carries it. While that ship fights, its own fate is `absent`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aboard: Option<String>,
    /// In words: unharmed, scratched, damaged, badly damaged, nearly wrecked, wrecked.
    #[cfg_attr(feature = "cli", schemars(with = "String"))]
    pub condition: Condition,
    /// Its numbers, unless they are concealed.
    pub card: Option<Card>,
    /// For the referee and the ship's own side: the tactic it follows where people do not give the orders.
    #[cfg_attr(feature = "cli", schemars(with = "Option<String>"))]
    #[serde(serialize_with = "tactic_key")]
    pub tactic: Option<Tactic>,
    /// Whether people give any of its orders.
    pub by_people: bool,
    pub crew: Vec<SeatView>,
    /// For the referee and the ship's own side: the sides that have not detected it.
    pub undetected_by: Vec<String>,
    /// While its numbers are concealed: what the viewer's side has learnt by scanning it.
    pub scanned: Vec<Text>,
    /// Whether its side accepts a surrender.
    pub gives_quarter: bool,
    /// For the referee, unless its tactic is `stand`.
    pub morale: Option<MoraleView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct MoraleView {
    /// `timid`, `steady`, `stubborn` or `fanatic`.
    pub level: &'static str,
    pub broken_off: bool,
    /// The referee has set it aside.
    pub overruled: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DecisionView {
    pub ship: String,
    /// As in `intentions`, with the captain's reason.
    pub text: Text,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DeckView {
    /// For the referee, when a party has just got aboard. The ruling `deck` answers it, and `next` rolls the boarding out.
    pub question: Option<Text>,
    /// Whether the ships' rounds wait for the fights. `next` lets them go on.
    pub rounds_wait: bool,
    pub fights: Vec<DeckFightView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DeckFightView {
    /// The boarded ship.
    pub ship: String,
    /// The boarders' ship.
    pub from: String,
    /// The party, and those of its ship who could follow it.
    pub boarders: Vec<DeckPersonView>,
    pub defenders: Vec<DeckPersonView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DeckPersonView {
    #[serde(flatten)]
    pub member: Member,
    pub place: Place,
}

impl DeckPersonView {
    pub fn place_label(&self) -> Text {
        match self.place {
            Place::InTheFight => msg!("deck-place-fight"),
            Place::AtStation => msg!("deck-place-station"),
            Place::Down | Place::Elsewhere => msg!("deck-place-down"),
        }
    }
}

/// The key of the post for hailing and surrender.
pub const COLOURS: &str = "colours";

/// Whether an option's key gives the ship up, or offers to.
pub fn is_surrender(option: &str) -> bool {
    option == "surrender" || option.starts_with("offer-")
}

impl PostView {
    /// The demands and offers of the post for surrender, and then the plain surrender. Its other options steer a tactic.
    pub fn calls(&self) -> impl Iterator<Item = &OptionView> {
        let of_kind = |kind: &'static str| {
            self.options
                .iter()
                .filter(move |option| option.key.starts_with(kind))
        };
        ["demand-", "offer-", "surrender"]
            .into_iter()
            .flat_map(of_kind)
    }
}

impl ShipView {
    /// Its fate in words; or for a craft that is out of play, where it is.
    pub fn whereabouts(&self) -> Text {
        match &self.aboard {
            Some(carrier) if self.fate == Fate::Absent => msg!("battle-aboard", carrier),
            Some(_) | None => self.fate.label(),
        }
    }

    /// What is said of it beside its numbers: who has not detected it, its captain's nerve, and quarter.
    pub fn remarks(&self) -> Vec<Text> {
        let sides = Text::list(Joiner::And, &self.undetected_by);
        let undetected =
            (!self.undetected_by.is_empty()).then(|| msg!("battle-undetected-by", sides));
        let morale = self
            .morale
            .iter()
            .filter(|_| !self.by_people)
            .filter_map(|morale| {
                if morale.overruled {
                    Some(msg!("battle-morale-overruled"))
                } else {
                    morale.broken_off.then(|| msg!("battle-broken-off"))
                }
            });
        let quarter = (!self.gives_quarter).then(|| msg!("battle-no-quarter"));
        undetected
            .into_iter()
            .chain(morale)
            .chain(quarter)
            .filter(|_| self.fate == Fate::Fighting)
            .collect()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct SeatView {
    #[serde(flatten)]
    pub member: Member,
    pub by_people: bool,
    pub real_dice: bool,
    /// Whether the viewer may act for them.
    pub yours: bool,
    pub standing: Vec<StandingView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct StandingView {
    pub reaction: &'static str,
    pub label: Text,
    /// None until one is set: they are then asked, unless there is no real choice.
    pub order: Option<Standing>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct PostView {
    /// For `order`. It is good for one Step, or for one question.
    pub id: String,
    pub ship: String,
    pub person: Option<String>,
    /// The kind of post, such as `helm`, `turret-1` or `dodge`.
    pub key: String,
    pub title: Text,
    pub notes: Vec<Text>,
    /// It has come up in the middle of an action, which waits for it.
    pub reaction: bool,
    /// The answer stands for the round, unless it is given with `once`.
    pub recurs: bool,
    /// The Step cannot end without it.
    pub required: bool,
    /// The table waits for it: it is required, or else a seated player holds it. `next` passes over one that is not required.
    pub awaited: bool,
    /// It is seldom wanted, and best folded away.
    pub aside: bool,
    /// The order that waits for the ship's turn.
    pub ordered: Option<Text>,
    /// Last round's order, if it can be given again.
    pub last: Option<Text>,
    pub options: Vec<OptionView>,
    pub dials: Vec<DialView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct OptionView {
    /// For `order`.
    pub key: String,
    pub text: Text,
    /// What it costs or gives up.
    pub note: Text,
    /// Options that belong together, and are seldom wanted, share a group.
    pub group: Text,
    /// The hex that it leads to.
    pub hex: Option<(i32, i32)>,
    /// The rolled dice that it spends, in a game that has such.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<Price>,
    /// Why it cannot be chosen.
    pub barred: Option<Text>,
    /// Whether the referee can allow it all the same.
    pub overrulable: bool,
    /// The keys of the dials that adjust it.
    pub dials: Vec<String>,
    /// Exact odds, before any dial and before the enemy reacts.
    pub odds: Vec<FigureView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct FigureView {
    pub key: &'static str,
    pub label: Text,
    /// A fraction in lowest terms.
    pub exact: String,
    /// As people are shown it.
    pub rounded: Text,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct DialView {
    pub key: String,
    pub label: Text,
    pub kind: DialKind,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct RollView {
    /// For `roll`.
    pub prompt: String,
    pub ship: String,
    pub roller: String,
    pub purpose: Text,
    pub dice: Dice,
    pub modifiers: Vec<Modifier>,
    /// What the total, or the count of successes, must reach.
    pub target: Option<i32>,
    /// What one more d6 is for, if this check succeeds. It can be sent along as `then`.
    pub then: Option<Text>,
    /// The order that is being carried out, such as `Plodder: Shoot Rusty Lady`.
    #[serde(skip)]
    pub during: Option<Text>,
}

/// One option's estimated chance of reaching the side's aim.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Advice {
    /// The option's key. The text may also name dials.
    pub option: String,
    pub text: Text,
    pub chance: f64,
    /// The half-width of the 95% interval.
    pub margin: f64,
}

impl OptionView {
    /// `58% to hit, 4.8 mean damage`.
    pub fn odds_text(&self) -> Text {
        let figures = self.odds.iter().map(|figure| {
            msg!(
                "battle-figure",
                value = &figure.rounded,
                label = &figure.label
            )
        });
        Text::list(Joiner::Comma, figures)
    }
}

impl RollView {
    /// The least that the dice must show for the check to succeed.
    pub fn least_needed(&self) -> Option<i32> {
        Some(
            self.target?
                - self
                    .modifiers
                    .iter()
                    .map(|modifier| modifier.value)
                    .sum::<i32>(),
        )
    }

    /// `attack: 2D +2 Gunner (turret), needing 8`.
    pub fn described(&self) -> Text {
        let is_pool = self.dice.is_pool();
        let terms = modifier_terms(self.dice, &self.modifiers, |modifier| {
            modifier.label.clone()
        });
        let terms = Text::list(Joiner::Space, terms);
        let terms = if is_pool {
            msg!("battle-pool-terms", terms)
        } else {
            terms
        };
        wanted_roll(
            self.purpose.clone(),
            Text::list(Joiner::Space, [self.dice.into(), terms]),
            self.target,
        )
    }
}

/// What a person is asked to roll.
pub fn wanted_roll(purpose: Text, dice: Text, target: Option<i32>) -> Text {
    let roll = msg!("battle-roll-wanted", purpose, dice);
    match target {
        Some(target) => msg!("common-roll-needing", roll, target),
        None => roll,
    }
}

/// How a ship looks to someone who may not see its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Unharmed,
    Scratched,
    Damaged,
    #[serde(rename = "badly damaged")]
    BadlyDamaged,
    #[serde(rename = "nearly wrecked")]
    NearlyWrecked,
    Wrecked,
}

impl Condition {
    /// From what is left of a ship's Hull or Structure.
    pub fn of(left: i32, whole: i32) -> Self {
        match i64::from(left) * 100 / i64::from(whole) {
            _ if left == 0 => Self::Wrecked,
            100 => Self::Unharmed,
            85.. => Self::Scratched,
            55.. => Self::Damaged,
            25.. => Self::BadlyDamaged,
            _ => Self::NearlyWrecked,
        }
    }

    pub fn label(self) -> Text {
        msg!("battle-condition", condition = <&str>::from(self))
    }
}

fn tactic_key<S: serde::Serializer>(
    tactic: &Option<Tactic>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    tactic.map(Tactic::name).serialize(serializer)
}
