//! A figure from a sample, with its 95% interval.

use crate::dice::percent;
use crate::engine::aftermath::credits;
use crate::text::{Text, decimal, msg};

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.959_964;

/// A simulated figure and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Estimate {
    /// The share or the mean that was seen.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval, which stays honest near 0 and 1.
    pub(crate) fn share(count: u64, runs: u64) -> Self {
        let runs = runs.max(1) as f64;
        let value = count as f64 / runs;
        let centre = value + Z * Z / (2.0 * runs);
        let scale = 1.0 + Z * Z / runs;
        let reach = Z * (value * (1.0 - value) / runs + Z * Z / (4.0 * runs * runs)).sqrt();
        Self {
            value,
            low: ((centre - reach) / scale).clamp(0.0, value),
            high: ((centre + reach) / scale).clamp(value, 1.0),
        }
    }

    pub(crate) fn mean(sum: f64, squares: f64, runs: u64) -> Self {
        let runs = runs.max(1) as f64;
        let value = sum / runs;
        let reach = Z * ((squares / runs - value * value).max(0.0) / (runs - 1.0).max(1.0)).sqrt();
        Self {
            value,
            low: value - reach,
            high: value + reach,
        }
    }

    /// The sum of figures that are taken to vary apart from one another.
    pub(crate) fn plus(self, other: Self) -> Self {
        let value = self.value + other.value;
        let reach = self.margin().hypot(other.margin());
        Self {
            value,
            low: value - reach,
            high: value + reach,
        }
    }

    /// The farther end of the interval from the value.
    pub(crate) fn margin(self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }

    /// `62%`.
    pub(crate) fn rounded(self) -> Text {
        percent(self.value)
    }

    /// `61.8% ±0.9`.
    pub(crate) fn as_share(self) -> Text {
        let value = decimal(100.0 * self.value, 1);
        let margin = decimal((100.0 * self.margin()).max(0.1), 1);
        msg!("analysis-share", value, margin)
    }

    /// `5.36 ±0.04`.
    pub(crate) fn as_mean(self) -> Text {
        let value = decimal(self.value, 2);
        let margin = decimal(self.margin(), 2);
        msg!("analysis-mean", value, margin)
    }

    /// `Cr1,250,000`.
    pub(crate) fn rounded_credits(self) -> Text {
        self.in_credits(self.value)
    }

    /// `Cr1,250,000 ±Cr40,000`.
    pub(crate) fn as_credits(self) -> Text {
        msg!(
            "analysis-mean",
            value = self.rounded_credits(),
            margin = self.in_credits(self.margin())
        )
    }

    /// An amount, as precise as three digits of the value are.
    fn in_credits(self, amount: f64) -> Text {
        let unit = 10_f64.powf(self.value.log10().floor() - 2.0).max(1.0);
        credits(((amount / unit).round() * unit) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mean_bill_is_given_to_three_digits() {
        let written = [0.0, 850.4, 48_240.0, 1_254_000.0].map(|value| {
            Estimate {
                value,
                low: value * 0.9,
                high: value,
            }
            .as_credits()
        });
        assert_eq!(
            written,
            [
                "Cr0 ±Cr0",
                "Cr850 ±Cr85",
                "Cr48,200 ±Cr4,800",
                "Cr1,250,000 ±Cr130,000"
            ]
        );
    }

    #[test]
    fn intervals_match_published_values() {
        let half = Estimate::share(50, 100);
        assert!((half.low - 0.4038).abs() < 1e-4 && (half.high - 0.5962).abs() < 1e-4);
        let none = Estimate::share(0, 100);
        assert!(none.low == 0.0 && (none.high - 0.0370).abs() < 1e-4);
        // The sample 1, 2, 3 has mean 2 and standard error 1/sqrt(3).
        assert!((Estimate::mean(6.0, 14.0, 3).margin() - Z / 3_f64.sqrt()).abs() < 1e-9);
    }
}
