//! `sim`.

use std::path::Path;

use serde_json::json;

use super::arguments::{Sampling, Sim, Source};
use super::output::{BOLD, print_json, quoted, say, styled, table, warn};
use super::progress::watched;
use super::source::{load, load_quietly};
use crate::Error;
use crate::analysis::{Plan, Report, Variant, html_page, side_by_side, sweep, to_csv};
use crate::campaign::Campaign;
use crate::dice::fresh_seed;
use crate::engine::Fate;
use crate::input::{capitalise, printable};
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
        base.changed(|document| {
            document.clone_from(&variant.document);
            Ok(())
        })?;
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

fn method(report: &Report) -> String {
    format!(
        "{} battles, seed {}; ± is the 95% interval.\nTactics assumed: {}.",
        report.runs,
        report.seed,
        report.tactics()
    )
}

fn described(report: &Report, source: &Source) -> String {
    let sides = report.sides.iter().map(|side| {
        vec![side.name.clone(), <&str>::from(side.aim).into(), side.reached.as_share(), side.wins.as_share()]
    });
    let heading = |cells: &[&str]| cells.iter().map(|cell| capitalise(cell)).collect::<Vec<_>>();
    let sides: Vec<_> = [heading(&["side", "aim", "reaches it", "holds the field"])].into_iter().chain(sides).collect();
    let met: Vec<Fate> = Fate::ALL
        .into_iter()
        .filter(|fate| report.ships.iter().any(|ship| ship.fates.iter().any(|(met, _)| met == fate)))
        .collect();
    let any_misjump = report.ships.iter().any(|ship| ship.misjumps.value > 0.0);
    let mut fates = vec![heading(
        &["ship"]
            .into_iter()
            .chain(met.iter().map(|fate| fate.name()))
            .chain(any_misjump.then_some("by misjump"))
            .collect::<Vec<_>>(),
    )];
    let mut costs =
        vec![heading(&[&["on average", &format!("{} lost", report.info.health)], report.info.toll].concat())];
    for ship in &report.ships {
        let share = |fate: &Fate| {
            ship.fates.iter().find(|(met, _)| met == fate).map_or("-".into(), |(_, share)| share.as_share())
        };
        let misjumps =
            any_misjump.then(|| if ship.misjumps.value > 0.0 { ship.misjumps.as_share() } else { "-".into() });
        fates.push([ship.name.clone()].into_iter().chain(met.iter().map(share)).chain(misjumps).collect());
        costs.push(
            [ship.name.clone(), ship.damage.as_mean()]
                .into_iter()
                .chain(ship.counts.iter().map(|count| count.as_mean()))
                .collect(),
        );
    }
    let others: Vec<_> = report
        .headlines()
        .into_iter()
        .skip(report.sides.len())
        .map(|headline| vec![headline.name.clone(), headline.shown()])
        .collect();
    let flags = [("--set", &source.set), ("--tactic", &source.tactic)]
        .into_iter()
        .flat_map(|(flag, values)| values.iter().flat_map(move |value| [flag.to_string(), value.clone()]));
    let campaign = source.campaign.iter().flat_map(|path| ["--campaign".into(), path.display().to_string()]);
    let words: Vec<String> = [source.scenario.display().to_string()].into_iter().chain(flags).chain(campaign).collect();
    let ([typical, best, worst], call) =
        (report.named_runs, words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" "));
    let replay = format!(
        "For {}, run {typical} is typical, run {best} the best and run {worst} the worst. To replay one:\n  hardpoint run {call} --seed {} --run {typical}",
        report.sides[report.focus].name, report.seed
    );
    [
        styled(BOLD, report.verdict()),
        table(&sides, true),
        table(&fates, true),
        table(&costs, true),
        table(&others, false),
        format!("{}\n{replay}", method(report)),
    ]
    .join("\n\n")
}

/// One row a variant.
fn compared(reports: &[(String, Report)]) -> String {
    let figures = side_by_side(reports.iter().map(|(_, report)| report));
    let short = |(name, _): &(String, _)| {
        name.replace("A player character is killed", "Character killed")
            .replace("A player character is aboard", "Aboard")
    };
    let mut rows = vec![["Variant".into()].into_iter().chain(figures.iter().map(short)).collect::<Vec<_>>()];
    for (variant, (label, _)) in reports.iter().enumerate() {
        rows.push([label].into_iter().chain(figures.iter().map(|(_, cells)| &cells[variant])).cloned().collect());
    }
    let (label, first) = &reports[0];
    format!(
        "{}\n\n{}\n\nEach on the same seeds: {}",
        styled(BOLD, format!("{label}: {}", first.verdict())),
        table(&rows, true),
        method(first)
    )
}
