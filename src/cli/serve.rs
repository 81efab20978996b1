//! `serve`.

use std::path::PathBuf;

use super::arguments::{Serve, Source};
use super::load;
use super::output::{note, say, warn};
use crate::Error;
use crate::campaign::{Access, Campaign};
use crate::dice::fresh_seed;
use crate::referee::Table;
use crate::web::{Server, Settings};

fn default_campaign() -> Result<PathBuf, Error> {
    let folders = directories::ProjectDirs::from("", "", "hardpoint")
        .ok_or_else(|| Error::Failed("there is no home folder to keep a campaign in; name one with --save".into()))?;
    std::fs::create_dir_all(folders.data_dir())
        .map_err(|error| Error::Failed(format!("cannot make {}: {error}", folders.data_dir().display())))?;
    Ok(folders.data_dir().join("default.campaign"))
}

pub fn run(arguments: Serve) -> Result<(), Error> {
    let is_campaign = |file: &PathBuf| {
        Campaign::is_database(file) || file.extension().is_some_and(|extension| extension == "campaign")
    };
    let (scenario, path) = match (arguments.file, arguments.save) {
        (Some(file), Some(_)) if is_campaign(&file) => {
            return Err(Error::refused("that is two campaigns; give one, or a scenario with --save"));
        }
        (Some(file), None) if is_campaign(&file) => (None, file),
        (file, save) => (file, save.map_or_else(default_campaign, Ok)?),
    };
    let scenario = scenario.map(|scenario| load(&Source { scenario, ..Source::default() }, Some(&path))).transpose()?;
    let mut settings = Settings::new(arguments.port, arguments.lan, arguments.public_url.as_deref())?;
    settings.seed = arguments.seed.map(|seed| seed.wrapping_add(scenario.is_some().into()));
    let mut table = Table::new(Campaign::open(&path, Access::Create)?)?;
    match scenario {
        Some(scenario) if table.is_fighting(&scenario) => {
            note("That battle is still under way, and goes on. To start it afresh, use Prepare.")
        }
        Some(scenario) => {
            table.begin(&scenario, arguments.seed.unwrap_or_else(fresh_seed), true)?.iter().for_each(warn)
        }
        None => {}
    }
    let server = Server::bind(table, settings)?;
    server.warnings.iter().for_each(warn);
    say(server.links().iter().map(|(who, link)| format!("{who:<9}{link}")).collect::<Vec<_>>().join("\n"))?;
    note(format!("Everything is saved to {} as it happens. Ctrl-C stops the table.", path.display()));
    if let Some((_, link)) = server.links().into_iter().next().filter(|_| !arguments.no_open && has_desktop()) {
        std::thread::spawn(move || webbrowser::open(&link));
    }
    server.run()
}

/// Without one, "the browser" would be a text browser that takes over this terminal.
fn has_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"].into_iter().any(is_set)
}
