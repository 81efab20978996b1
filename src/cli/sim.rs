//! `sim`.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::arguments::{Sampling, Sim, Source};
use super::output::{BOLD, note, print_json, say, styled, table, warn};
use super::{load, load_quietly};
use crate::Error;
use crate::analysis::{Plan, Report, Variant, Watch, html_page, sweep, to_csv};
use crate::dice::fresh_seed;
use crate::engine::Fate;
use crate::input::{capitalise, printable};
use crate::scenario::report_on;

/// A run that will take longer than this says so at the start, even with no terminal to draw a bar on.
const WORTH_ANNOUNCING: Duration = Duration::from_secs(10);

impl Sampling {
    pub fn plan(&self, runs: u64) -> Plan {
        Plan { runs, seed: self.seed.unwrap_or_else(fresh_seed), threads: self.threads.map_or(0, usize::from) }
    }
}

/// Does long work with a progress bar, and lets Ctrl-C stop it with the results so far.
pub fn watched<T: Send>(total: Option<u64>, work: impl FnOnce(&Watch) -> T + Send) -> Result<T, Error> {
    let (watch, began) = (Arc::new(Watch::default()), Instant::now());
    let stopper = watch.clone();
    let _ = ctrlc::set_handler(move || {
        if stopper.stop.swap(true, Relaxed) {
            std::process::exit(130);
        }
    });
    let ((finished, result), watch) = (std::sync::mpsc::channel(), &*watch);
    std::thread::scope(|scope| {
        scope.spawn(move || drop(finished.send(work(watch))));
        let (mut bar, mut has_estimated) = (None, false);
        let template = if total.is_some() {
            "{bar:30} {human_pos}/{human_len} battles, {eta} left (Ctrl-C stops)"
        } else {
            "{spinner} {human_pos} battles"
        };
        loop {
            let received = result.recv_timeout(Duration::from_millis(250));
            if !matches!(received, Err(RecvTimeoutError::Timeout)) {
                bar.inspect(ProgressBar::finish_and_clear);
                return received.map_err(|_| Error::Failed("the simulation failed".into()));
            }
            let done = watch.done.load(Relaxed);
            if let Some(total) = total
                .filter(|_| done >= 4 && began.elapsed().as_secs() >= 1 && !std::mem::replace(&mut has_estimated, true))
            {
                let whole = began.elapsed().mul_f64(total as f64 / done as f64);
                if whole > WORTH_ANNOUNCING {
                    note(format!(
                        "This will take about {}. Ctrl-C stops it and reports the battles fought so far.",
                        indicatif::HumanDuration(whole)
                    ));
                }
            }
            let style = || ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            bar.get_or_insert_with(|| ProgressBar::new(total.unwrap_or(u64::MAX)).with_style(style()))
                .set_position(done);
        }
    })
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

pub fn run(arguments: &Sim) -> Result<(), Error> {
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
        if crate::campaign::Campaign::is_database(path)
            || path
                .canonicalize()
                .is_ok_and(|real| arguments.source.scenario.canonicalize().is_ok_and(|scenario| scenario == real))
        {
            return Err(Error::refused(format!(
                "{} is a campaign or the scenario itself, and has been left as it is",
                path.display()
            )));
        }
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
    let met: Vec<Fate> = <Fate as strum::VariantArray>::VARIANTS
        .iter()
        .copied()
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
        .map(|(name, figure, is_share)| vec![name, if is_share { figure.as_share() } else { figure.as_mean() }])
        .collect();
    let flags = [("--set", &source.set), ("--tactic", &source.tactic)]
        .into_iter()
        .flat_map(|(flag, values)| values.iter().flat_map(move |value| [flag.to_string(), value.clone()]));
    let campaign = source.campaign.iter().flat_map(|path| ["--campaign".into(), path.display().to_string()]);
    let words: Vec<String> = [source.scenario.display().to_string()].into_iter().chain(flags).chain(campaign).collect();
    let ([typical, best, worst], call) =
        (report.named_runs, printable(&shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()));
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
    let mut names: Vec<String> = Vec::new();
    reports
        .iter()
        .flat_map(|(_, report)| report.headlines())
        .for_each(|(name, ..)| names.extend((!names.contains(&name)).then_some(name)));
    let short = |name: &String| {
        name.replace("A player character is killed", "Character killed")
            .replace("A player character is aboard", "Aboard")
    };
    let mut rows = vec![["Variant".into()].into_iter().chain(names.iter().map(short)).collect::<Vec<_>>()];
    for (label, report) in reports {
        let headlines = report.headlines();
        let cell = |name: &String| {
            headlines.iter().find(|(known, ..)| known == name).map_or("-".into(), |(_, figure, is_share)| {
                if *is_share { figure.as_share() } else { figure.as_mean() }
            })
        };
        rows.push([label.clone()].into_iter().chain(names.iter().map(cell)).collect());
    }
    let (label, first) = &reports[0];
    format!(
        "{}\n\n{}\n\nEach on the same seeds: {}",
        styled(BOLD, format!("{label}: {}", first.verdict())),
        table(&rows, true),
        method(first)
    )
}
