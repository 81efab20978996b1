//! `run` and `log`.

use super::arguments::{Log, LogForm, Run};
use super::output::{print_json, print_log, say, warn};
use super::source::{is_own_campaign, load, open_campaign, seed_or_fresh};
use crate::analysis::Story;
use crate::api::System;
use crate::scenario::Error;
use crate::store::Access;
use crate::table::{Table, Viewer};
use crate::ui::story::{to_json, to_markdown};

pub fn run(arguments: &Run) -> Result<(), Error> {
    let scenario = load(&arguments.source, arguments.save.as_deref())?;
    let seed = seed_or_fresh(arguments.seed);
    let story = match &arguments.save {
        Some(path) => {
            let mut table = Table::new(open_campaign(path, Access::Create)?, &System)?;
            let is_own = is_own_campaign(&arguments.source, path);
            table
                .fight(&scenario, (seed, arguments.run), arguments.map, is_own)?
                .iter()
                .for_each(warn);
            table.story(&Viewer::Referee)
        }
        None => Story::of(&scenario.document, seed, arguments.run, arguments.map)?,
    };
    print(&story, &arguments.form)
}

pub fn log(arguments: &Log) -> Result<(), Error> {
    let campaign = open_campaign(&arguments.campaign, Access::Read)?;
    let viewer = if arguments.players {
        Viewer::Display
    } else {
        Viewer::Referee
    };
    if arguments.summary {
        let report = Table::after_action_of(&campaign, arguments.battle, &viewer)?;
        return super::summary::print(
            &report,
            &arguments.form,
            &arguments.campaign.to_string_lossy(),
        );
    }
    print(
        &Table::story_for(&campaign, arguments.battle, &viewer)?,
        &arguments.form,
    )
}

fn print(story: &Story, form: &LogForm) -> Result<(), Error> {
    match form {
        LogForm { json: true, .. } => print_json(&to_json(story)),
        LogForm { markdown: true, .. } => say(to_markdown(story).trim_end()),
        _ => print_log(&story.lines, form.verbose),
    }
}
