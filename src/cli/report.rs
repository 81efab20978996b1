//! A simulation's results, laid out for a terminal.

use super::arguments::Source;
use super::output::{BOLD, quoted, styled, table};
use crate::analysis::{Report, side_by_side};
use crate::engine::Fate;
use crate::input::capitalise;

fn method(report: &Report) -> String {
    format!(
        "{} battles, seed {}; ± is the 95% interval.\nTactics assumed: {}.",
        report.runs,
        report.seed,
        report.tactics()
    )
}

pub fn described(report: &Report, source: &Source) -> String {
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
pub fn compared(reports: &[(String, Report)]) -> String {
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
