//! A figure from a sample, with its 95% interval.

use crate::dice::percent;
use crate::text::{Text, msg};

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.959_964;

/// A simulated figure and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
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

    /// The farther end of the interval from the value.
    pub(crate) fn margin(self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }

    /// `62%`.
    pub(crate) fn rounded(self) -> String {
        percent(self.value)
    }

    /// `61.8% ±0.9`.
    pub(crate) fn as_share(self) -> Text {
        let value = format!("{:.1}", 100.0 * self.value);
        let margin = format!("{:.1}", (100.0 * self.margin()).max(0.1));
        msg!("analysis-share", value, margin)
    }

    /// `5.36 ±0.04`.
    pub(crate) fn as_mean(self) -> Text {
        let value = format!("{:.2}", self.value);
        let margin = format!("{:.2}", self.margin());
        msg!("analysis-mean", value, margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
