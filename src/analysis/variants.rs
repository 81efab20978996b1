//! Variants of a scenario, to be fought on common seeds.

use crate::engine::Document;
use crate::input::whole_number;

const MOST_VARIANTS: i64 = 100;

#[derive(Clone, Debug)]
pub struct Variant {
    pub label: String,
    pub document: Document,
}

impl Variant {
    /// `changes` is `KEY=VALUE`, or several of those with `;` between.
    pub fn of(base: &Document, changes: &str) -> Result<Self, String> {
        let mut document = base.clone();
        changes.split(';').filter(|change| !change.trim().is_empty()).try_for_each(|change| document.change(change))?;
        Ok(Self { label: crate::input::printable(changes.trim()), document })
    }
}

/// `KEY=2..8`, `KEY=40..120:20` or `KEY=short,medium,long`.
pub fn sweep(base: &Document, sweep: &str) -> Result<Vec<Variant>, String> {
    let (key, values) = sweep.split_once('=').ok_or("a sweep is KEY=FROM..TO, KEY=FROM..TO:STEP or KEY=A,B,C")?;
    let values: Vec<String> = match values.split_once("..") {
        Some((from, rest)) => {
            let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
            let [from, to, step] = [from, to, step].map(|text| {
                whole_number(text).map_err(|hint| format!("the sweep has \"{text}\" for a number; {hint}"))
            });
            let (from, to, step) = (from?, to?, step?);
            if step < 1 || to < from {
                return Err("a sweep runs from the lower number to the higher, in steps of 1 or more".into());
            }
            (from..=to).step_by(step as usize).take(MOST_VARIANTS as usize + 1).map(|value| value.to_string()).collect()
        }
        None => values.split(',').map(|value| value.trim().to_string()).collect(),
    };
    if values.len() as i64 > MOST_VARIANTS {
        return Err(format!("the sweep has more values than the limit of {MOST_VARIANTS}"));
    }
    values.iter().map(|value| Variant::of(base, &format!("{key}={value}"))).collect()
}
