//! Variants of a scenario, to be fought on common seeds.

use crate::games::with_game;
use crate::scenario::{Document, Error};
use crate::text::{Text, msg, printable, whole_number};

const MOST_VARIANTS: usize = 100;

#[derive(Clone, Debug)]
pub enum VariantName {
    AsWritten,
    /// The changes, as they were typed.
    Changes(String),
}

impl VariantName {
    pub fn label(&self) -> Text {
        match self {
            Self::AsWritten => msg!("analysis-as-written"),
            Self::Changes(changes) => Text::verbatim(changes),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub name: VariantName,
    pub document: Document,
}

impl Variant {
    /// `changes` is `KEY=VALUE`, or several of those with `;` between.
    pub fn of(base: &Document, changes: &str) -> Result<Self, Error> {
        let mut document = base.clone();
        changes
            .split(';')
            .filter(|change| !change.trim().is_empty())
            .try_for_each(|change| document.change(change))?;
        Ok(Self {
            name: VariantName::Changes(printable(changes.trim())),
            document,
        })
    }

    /// Whether it is still a sound scenario.
    pub fn check(&self) -> Result<(), Error> {
        with_game!(self.document.info, G => drop(self.document.setup::<G>()?));
        Ok(())
    }
}

/// `KEY=2..8`, `KEY=40..120:20` or `KEY=short,medium,long`.
pub fn sweep(base: &Document, sweep: &str) -> Result<Vec<Variant>, Error> {
    let (key, values) = sweep
        .split_once('=')
        .ok_or_else(|| msg!("analysis-sweep-form"))?;
    let values: Vec<String> = match values.split_once("..") {
        Some((from, rest)) => {
            let number = |typed| {
                whole_number(typed).map_err(|hint| msg!("analysis-sweep-number", typed, hint))
            };
            let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
            let from = number(from)?;
            let to = number(to)?;
            let step = number(step)?;
            if step < 1 || to < from {
                return Err(Error::refused(msg!("analysis-sweep-order")));
            }
            (from..=to)
                .step_by(step as usize)
                .take(MOST_VARIANTS + 1)
                .map(|value| value.to_string())
                .collect()
        }
        None => values
            .split(',')
            .map(|value| value.trim().to_string())
            .collect(),
    };
    if values.len() > MOST_VARIANTS {
        return Err(Error::refused(msg!(
            "analysis-sweep-limit",
            limit = MOST_VARIANTS
        )));
    }
    values
        .iter()
        .map(|value| Variant::of(base, &format!("{key}={value}")))
        .collect()
}
