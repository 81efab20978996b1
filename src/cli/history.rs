//! `campaign history`.

use std::path::Path;

use super::output::{BOLD, columns, file_name, note, print_log, quoted, row, say, styled};
use super::source::open_campaign;
use crate::scenario::Error;
use crate::store::{Access, BattleSummary, Campaign};
use crate::table::prepare;
use crate::text::{self, Text, msg};

/// Scripts read the log of upkeep from standard output, so the overview goes to standard error, with the other hints.
pub fn run(path: &Path, ship: Option<&str>) -> Result<(), Error> {
    let campaign = open_campaign(path, Access::Read)?;
    if let Some(ship) = ship {
        return campaign.revisions(ship)?.iter().try_for_each(say);
    }
    let overview = overview(&campaign, &quoted(&file_name(path)))?;
    let log = campaign.upkeep_log(u32::MAX)?;
    print_log(&log, false)?;
    note(if log.is_empty() {
        overview
    } else {
        format!("\n{overview}")
    });
    Ok(())
}

/// The battles, the prepared encounters and the last change, each with the command that takes it up.
fn overview(campaign: &Campaign, file: &str) -> Result<String, Error> {
    let battle = |battle: &BattleSummary| {
        let BattleSummary { number, round, .. } = *battle;
        if battle.is_over {
            return row![
                number,
                text::title(&battle.title),
                msg!("cli-history-over", round)
            ];
        }
        let command = format!("hardpoint play {file} --battle {number}");
        row![
            number,
            text::title(&battle.title),
            msg!("cli-history-unfinished", round),
            command
        ]
    };
    let encounter = |title: &String| {
        row![
            title,
            format!("hardpoint play {file} --encounter {}", quoted(title))
        ]
    };
    let section = |heading: Text, rows: String| format!("{}\n{rows}", styled(BOLD, heading));

    let battles = campaign.battles()?;
    let mut sections = vec![if battles.is_empty() {
        msg!("cli-history-no-battles").to_words()
    } else {
        section(
            msg!("cli-history-battles"),
            columns(battles.iter().map(battle)),
        )
    }];
    let titles = prepare::titles(campaign)?;
    if !titles.is_empty() {
        sections.push(section(
            msg!("cli-history-encounters"),
            columns(titles.iter().map(encounter)),
        ));
    }
    let undo = match campaign.next_undo()? {
        Some((_, change)) => msg!("cli-history-undo", change, file),
        None => msg!("cli-history-nothing-to-undo"),
    };
    sections.push(undo.to_words());
    Ok(sections.join("\n\n"))
}
