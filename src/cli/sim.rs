//! `sim`.

use std::path::Path;

use serde_json::json;

use super::arguments::{Sampling, Sim, Source};
use super::output::{print_json, say, warn};
use super::progress::watched;
use super::report::{compared, described};
use super::source::{load, load_quietly};
use crate::Error;
use crate::analysis::{Plan, Report, Variant, html_page, sweep, to_csv};
use crate::campaign::Campaign;
use crate::dice::fresh_seed;
use crate::games::with_game;
use crate::input::printable;
use crate::scenario::report_on;

impl Sampling {
    pub fn plan(&self, runs: u64) -> Plan {
        Plan { runs, seed: self.seed.unwrap_or_else(fresh_seed), threads: self.threads.map_or(0, usize::from) }
    }
}

fn variants(arguments: &Sim) -> Result<Vec<Variant>, Error> {
    let (source, base) = (&arguments.source, load(&arguments.source, None)?);
    let changes = printable(&[&source.set[..], &source.tactic].concat().join("; "));
    let mut variants = vec![Variant {
        label: if changes.is_empty() { "as written".into() } else { changes },
        document: base.document.clone(),
    }];
    if arguments.compare {
        let written =
            Source { scenario: source.scenario.clone(), campaign: source.campaign.clone(), ..Source::default() };
        variants.insert(0, Variant { label: "as written".into(), document: load_quietly(&written, None)?.document });
    }
    if let Some(values) = &arguments.sweep {
        variants = sweep(&base.document, values)?;
    }
    for changes in &arguments.variant {
        variants.push(Variant::of(&base.document, changes)?);
    }
    // Every variant is checked before any is fought.
    for variant in &variants {
        with_game!(variant.document.info, G => drop(variant.document.setup::<G>()?));
    }
    Ok(variants)
}

/// A slip of the fingers after `--html` must not cost the user their campaign or their scenario.
fn refuse_to_overwrite(path: &Path, scenario: &Path) -> Result<(), Error> {
    let is_scenario = path.canonicalize().is_ok_and(|real| scenario.canonicalize().is_ok_and(|other| other == real));
    if is_scenario || Campaign::is_database(path) {
        let name = path.display();
        return Err(Error::refused(format!("{name} is a campaign or the scenario itself, and has been left as it is")));
    }
    Ok(())
}

pub fn run(arguments: &Sim) -> Result<(), Error> {
    arguments.html.iter().try_for_each(|path| refuse_to_overwrite(path, &arguments.source.scenario))?;
    let (variants, plan) = (variants(arguments)?, arguments.sampling.plan(arguments.runs));
    let reports: Vec<(String, Report)> = watched(Some(plan.runs.saturating_mul(variants.len() as u64)), |watch| {
        let begun = variants.iter().enumerate().take_while(|(index, _)| *index == 0 || !watch.should_stop());
        begun
            .map(|(_, variant)| {
                Ok((variant.label.clone(), report_on(&variant.document, plan, arguments.html.is_some(), watch)?))
            })
            .collect::<Result<_, Error>>()
    })??;
    if let Some((_, last)) = reports.last().filter(|(_, last)| last.runs < plan.runs || reports.len() < variants.len())
    {
        warn(format!("stopped early; these are the results of the first {} battles", last.runs));
    }
    let is_several = variants.len() > 1 || arguments.sweep.is_some();
    match &reports[..] {
        _ if arguments.csv => say(to_csv(&reports).trim_end())?,
        [(_, report)] if !is_several && arguments.json => print_json(&report.to_json())?,
        [(_, report)] if !is_several => say(described(report, &arguments.source))?,
        _ if arguments.json => {
            let labelled = reports.iter().map(|(label, report)| {
                let mut json = report.to_json();
                json["label"] = label.as_str().into();
                json
            });
            print_json(&json!({"runs": plan.runs, "seed": plan.seed, "variants": labelled.collect::<Vec<_>>()}))?;
        }
        _ => say(compared(&reports))?,
    }
    if let Some(path) = &arguments.html {
        std::fs::write(path, html_page(&reports, arguments.sweep.is_some()))
            .map_err(|error| Error::Failed(format!("cannot write {}: {error}", path.display())))?;
    }
    Ok(())
}
