//! `sim`.

use std::path::Path;

use serde_json::json;

use super::arguments::{Sampling, Sim, Source};
use super::output::{file_name, print_json, say, warn};
use super::progress::with_progress;
use super::report::{compared, described};
use super::source::{load, load_quietly, seed_or_fresh};
use crate::analysis::{Plan, Report, Variant, VariantName, report_on, sweep};
use crate::scenario::Error;
use crate::store::Campaign;
use crate::text::{msg, printable};
use crate::ui::report_page::html_page;
use crate::ui::spreadsheet::to_csv;

impl Sampling {
    pub fn plan(&self, runs: u64) -> Plan {
        Plan {
            runs,
            seed: seed_or_fresh(self.seed),
            threads: self.threads.map_or(0, usize::from),
        }
    }
}

fn variants(arguments: &Sim) -> Result<Vec<Variant>, Error> {
    let source = &arguments.source;
    let base = load(&arguments.source, None)?;
    let changes = printable(&[&source.set[..], &source.tactic].concat().join("; "));
    let mut variants = vec![Variant {
        name: if changes.is_empty() {
            VariantName::AsWritten
        } else {
            VariantName::Changes(changes)
        },
        document: base.document.clone(),
    }];
    if arguments.compare {
        let written = Source {
            scenario: source.scenario.clone(),
            campaign: source.campaign.clone(),
            ..Source::default()
        };
        variants.insert(
            0,
            Variant {
                name: VariantName::AsWritten,
                document: load_quietly(&written, None)?.document,
            },
        );
    }
    if let Some(values) = &arguments.sweep {
        variants = sweep(&base.document, values)?;
    }
    for changes in &arguments.variant {
        variants.push(Variant::of(&base.document, changes)?);
    }
    // Every variant is checked before any is fought.
    variants.iter().try_for_each(Variant::check)?;
    Ok(variants)
}

/// A slip of the fingers after `--html` must not cost the user their campaign or their scenario.
fn refuse_to_overwrite(path: &Path, scenario: &Path) -> Result<(), Error> {
    let is_scenario = path
        .canonicalize()
        .is_ok_and(|real| scenario.canonicalize().is_ok_and(|other| other == real));
    if is_scenario || Campaign::is_database(path) {
        return Err(Error::refused(msg!(
            "cli-sim-would-overwrite",
            file = file_name(path)
        )));
    }
    Ok(())
}

pub fn run(arguments: &Sim) -> Result<(), Error> {
    arguments
        .html
        .iter()
        .try_for_each(|path| refuse_to_overwrite(path, &arguments.source.scenario))?;
    let variants = variants(arguments)?;
    let plan = arguments.sampling.plan(arguments.runs);
    let reports: Vec<(VariantName, Report)> = with_progress(
        Some(plan.runs.saturating_mul(variants.len() as u64)),
        |control| {
            let begun = variants
                .iter()
                .enumerate()
                .take_while(|(index, _)| *index == 0 || !control.should_stop());
            begun
                .map(|(_, variant)| {
                    Ok((
                        variant.name.clone(),
                        report_on(&variant.document, plan, arguments.html.is_some(), control)?,
                    ))
                })
                .collect::<Result<_, Error>>()
        },
    )??;
    if let Some((_, last)) = reports
        .last()
        .filter(|(_, last)| last.runs < plan.runs || reports.len() < variants.len())
    {
        warn(msg!("cli-sim-stopped", runs = last.runs));
    }
    let is_several = variants.len() > 1 || arguments.sweep.is_some();
    match &reports[..] {
        _ if arguments.csv => {
            let mark = if arguments.bom { "\u{FEFF}" } else { "" };
            say(format!("{mark}{}", to_csv(&reports).trim_end()))?;
        }
        [(_, report)] if !is_several && arguments.json => print_json(&report.to_json())?,
        [(_, report)] if !is_several => say(described(report, &arguments.source))?,
        _ if arguments.json => {
            let labelled = reports.iter().map(|(name, report)| {
                let mut json = report.to_json();
                json["label"] = json!(name.label());
                json
            });
            print_json(
                &json!({"runs": plan.runs, "seed": plan.seed, "variants": labelled.collect::<Vec<_>>()}),
            )?;
        }
        _ => say(compared(&reports))?,
    }
    if let Some(path) = &arguments.html {
        std::fs::write(path, html_page(&reports, arguments.sweep.is_some())).map_err(|error| {
            Error::Failed(msg!(
                "cli-cannot-write-file",
                file = file_name(path),
                error = error.to_string()
            ))
        })?;
    }
    Ok(())
}
