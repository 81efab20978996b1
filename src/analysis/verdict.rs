//! The answer in a few sentences: how the fight looks for one side, how it goes wrong, and what it costs (E-AIM-3).

use super::ending::BadEnding;
use super::{Estimate, Report};
use crate::text::{self, Joiner, Text, msg};

/// The verdict's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Judgement {
    Hopeless,
    Hard,
    Even,
    Costly,
    Risky,
    Favourable,
    Easy,
}

impl Judgement {
    /// From the chances of the aim, of having no more need of it, and of losing a ship or a player character.
    fn of(reached: f64, left_in_peace: f64, loss: f64) -> Self {
        // In whole per cent, as they are shown, so that one figure never has two words.
        let shown = |share: f64| (100.0 * share).round_ties_even();
        match (shown(reached + left_in_peace), shown(loss)) {
            (..10.0, _) => Self::Hopeless,
            (..40.0, _) => Self::Hard,
            (..60.0, _) => Self::Even,
            (_, 40.0..) => Self::Costly,
            (_, 10.0..) => Self::Risky,
            _ if shown(reached) > 90.0 => Self::Easy,
            _ => Self::Favourable,
        }
    }
}

/// What the battles held for the side that the verdict is about, besides its aim.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Outlook {
    /// How often it lost a ship or a player character.
    pub loss: Estimate,
    /// How often it meant to escape, and was left holding the field.
    pub left_in_peace: Estimate,
    /// Every one, the worst first.
    pub bad_endings: Vec<(BadEnding, Estimate)>,
    /// The sum of its ships' mean bills; `None` in a game without prices, or if none ever survived.
    pub bill: Option<Estimate>,
}

impl Outlook {
    /// Of two that are as likely, the worse.
    pub fn likeliest_bad_ending(&self) -> Option<(BadEnding, Estimate)> {
        let met = self
            .bad_endings
            .iter()
            .rev()
            .filter(|(_, share)| share.value > 0.0);
        met.max_by(|one, other| one.1.value.total_cmp(&other.1.value))
            .copied()
    }
}

impl Report {
    pub fn judgement(&self) -> Judgement {
        let Outlook {
            loss,
            left_in_peace,
            ..
        } = self.outlook;
        Judgement::of(
            self.sides[self.focus].reached.value,
            left_in_peace.value,
            loss.value,
        )
    }

    /// The answer in one line.
    pub fn verdict(&self) -> Text {
        Text::list(Joiner::Space, self.verdict_sentences())
    }

    /// The judgement, and then the dangers and the cost.
    pub fn verdict_sentences(&self) -> Vec<Text> {
        let side = &self.sides[self.focus];
        let outlook = &self.outlook;
        let judged = msg!(
            "analysis-outlook",
            judgement = <&str>::from(self.judgement()),
            side = text::side(&side.name),
            success = side.success.phrase(),
            share = side.reached.rounded(),
            rounds = self.rounds.value.round_ties_even() as u64,
        );
        let ships: Vec<_> = self
            .ships
            .iter()
            .filter(|ship| ship.side == self.focus)
            .collect();
        let (ship, is_alone) = match ships[..] {
            [only] => (Text::verbatim(&only.name), true),
            _ => (msg!("analysis-one-of-its-ships"), false),
        };
        let in_peace = (outlook.left_in_peace.value >= 0.01).then(|| {
            msg!(
                "analysis-left-in-peace",
                share = outlook.left_in_peace.rounded()
            )
        });
        let likeliest = outlook.likeliest_bad_ending();
        let bad_ending = likeliest.map_or_else(
            || msg!("analysis-no-bad-ending"),
            |(ending, share)| {
                msg!(
                    "analysis-bad-ending",
                    ending = <&str>::from(ending),
                    ship = &ship,
                    share = share.rounded()
                )
            },
        );
        let loss = likeliest.map(|_| match self.players {
            _ if outlook.loss.value == 0.0 => msg!("analysis-no-loss"),
            Some(risks) if risks.wrecked.value + risks.killed.value == 0.0 => msg!(
                "analysis-loss-without-deaths",
                share = outlook.loss.rounded()
            ),
            Some(risks) => msg!(
                "analysis-loss-with-players",
                share = outlook.loss.rounded(),
                wrecked = risks.wrecked.rounded(),
                killed = risks.killed.rounded()
            ),
            None => msg!("analysis-loss", share = outlook.loss.rounded()),
        });
        let bill = outlook.bill.map(|bill| {
            if is_alone {
                msg!(
                    "analysis-bill-of-ship",
                    ship = &ship,
                    bill = bill.rounded_credits()
                )
            } else {
                msg!("analysis-bill-of-side", bill = bill.rounded_credits())
            }
        });
        [Some(judged), in_peace, Some(bad_ending), loss, bill]
            .into_iter()
            .flatten()
            .collect()
    }
}

#[cfg(test)]
mod tests;
