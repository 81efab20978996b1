//! Results as CSV: one row a figure, for a pivot table to rearrange.

use crate::analysis::{Estimate, Report, VariantName};

/// A spreadsheet would run text that starts like a formula, and turn `1-2` or `TRUE` into something else.
fn as_text(text: &str) -> String {
    let is_plain = text.is_empty()
        || (text.starts_with(char::is_alphabetic)
            && !["true", "false"].contains(&text.to_lowercase().as_str()));
    if is_plain {
        text.into()
    } else {
        format!("'{text}")
    }
}

pub fn to_csv(reports: &[(VariantName, Report)]) -> String {
    let mut rows = vec![
        [
            "variant", "runs", "side", "ship", "figure", "value", "low", "high",
        ]
        .map(String::from),
    ];
    for (name, report) in reports {
        let label = name.label().to_words();
        let mut row = |side: &str, ship: &str, figure: &str, Estimate { value, low, high }| {
            rows.push([
                as_text(&label),
                report.runs.to_string(),
                as_text(side),
                as_text(ship),
                figure.into(),
                value.to_string(),
                low.to_string(),
                high.to_string(),
            ]);
        };
        row("", "", "draws", report.draws);
        row("", "", "mean_rounds", report.rounds);
        if let Some(risks) = report.players {
            row("", "", "player_killed", risks.killed);
            row("", "", "player_aboard_wreck", risks.wrecked);
        }
        for side in &report.sides {
            row(&side.name, "", "wins", side.wins);
            row(&side.name, "", "aim_reached", side.reached);
        }
        let focus = &report.sides[report.focus].name;
        row(focus, "", "loss", report.outlook.loss);
        row(focus, "", "left_in_peace", report.outlook.left_in_peace);
        for &(ending, share) in &report.outlook.bad_endings {
            row(
                focus,
                "",
                &format!("ending_{}", <&str>::from(ending)),
                share,
            );
        }
        for ship in &report.ships {
            let fates = ship
                .fates
                .iter()
                .map(|(fate, share)| (fate.name().to_string(), *share));
            let others = [
                ("misjumps", ship.misjumps),
                ("crew_killed", ship.crew_killed),
                ("mean_damage", ship.damage),
            ]
            .map(|(name, figure)| (name.into(), figure));
            let counts = report
                .info
                .losses
                .iter()
                .zip(&ship.counts)
                .map(|((key, _), mean)| (format!("mean_{key}"), *mean));
            fates
                .chain(others)
                .chain(counts)
                .chain(ship.bill.map(|bill| ("mean_bill".into(), bill)))
                .for_each(|(name, figure)| {
                    row(&report.sides[ship.side].name, &ship.name, &name, figure)
                });
        }
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = rows.iter().try_for_each(|row| writer.write_record(row));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
