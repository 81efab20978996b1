//! `run` and `log`.

use super::arguments::{Log, LogForm, Run};
use super::output::{print_json, print_lines, say, warn};
use super::source::{is_own_campaign, load};
use crate::campaign::{Access, Campaign};
use crate::dice::fresh_seed;
use crate::games::with_game;
use crate::referee::{Table, Viewer};
use crate::{Error, Story};

pub fn run(arguments: &Run) -> Result<(), Error> {
    let (scenario, seed) =
        (load(&arguments.source, arguments.save.as_deref())?, arguments.seed.unwrap_or_else(fresh_seed));
    let story = match &arguments.save {
        Some(path) => {
            let mut table = Table::new(Campaign::open(path, Access::Create)?)?;
            table
                .fight(&scenario, (seed, arguments.run), arguments.map, is_own_campaign(&arguments.source, path))?
                .iter()
                .for_each(warn);
            table.campaign().story(None)?
        }
        None => {
            with_game!(scenario.document.info, G => Story::fight(&scenario.document.setup::<G>()?, seed, arguments.run, arguments.map).1)
        }
    };
    print(&story, &arguments.form)
}

pub fn log(arguments: &Log) -> Result<(), Error> {
    let campaign = Campaign::open(&arguments.campaign, Access::Read)?;
    let mut story = campaign.story(arguments.battle)?;
    if arguments.players {
        story = Table::story_for(&campaign, arguments.battle, &Viewer::Display, &story)?;
    }
    print(&story, &arguments.form)
}

fn print(story: &Story, form: &LogForm) -> Result<(), Error> {
    match form {
        LogForm { json: true, .. } => print_json(&story.to_json()),
        LogForm { markdown: true, .. } => say(story.to_markdown().trim_end()),
        _ => print_lines(&story.lines, form.verbose),
    }
}
