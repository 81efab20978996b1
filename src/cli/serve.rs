//! `serve`.

use std::path::PathBuf;

use super::arguments::{Serve, Source};
use super::output::{file_name, note, say, warn};
use super::source::{load, seed_or_fresh, with_ships_of};
use crate::api::System;
use crate::scenario::Error;
use crate::server::{Server, Settings};
use crate::store::{Access, Campaign};
use crate::table::Table;
use crate::text::{id, msg, pad, width};

fn default_campaign() -> Result<PathBuf, Error> {
    let folders = directories::ProjectDirs::from("", "", "hardpoint")
        .ok_or_else(|| Error::Failed(msg!("cli-serve-no-home")))?;
    std::fs::create_dir_all(folders.data_dir()).map_err(|error| {
        Error::Failed(msg!(
            "cli-serve-cannot-make-folder",
            folder = file_name(folders.data_dir()),
            error = error.to_string()
        ))
    })?;
    Ok(folders.data_dir().join("default.campaign"))
}

pub fn run(arguments: Serve) -> Result<(), Error> {
    let is_campaign = |file: &PathBuf| {
        Campaign::is_database(file)
            || file
                .extension()
                .is_some_and(|extension| extension == "campaign")
    };
    let (scenario, path) = match (arguments.file, arguments.save) {
        (Some(file), Some(_)) if is_campaign(&file) => {
            return Err(Error::refused(msg!("cli-serve-two-campaigns")));
        }
        (Some(file), None) if is_campaign(&file) => (None, file),
        (file, save) => (file, save.map_or_else(default_campaign, Ok)?),
    };
    let scenario = scenario
        .map(|scenario| {
            load(
                &Source {
                    scenario,
                    ..Source::default()
                },
                Some(&path),
            )
        })
        .transpose()?;
    let mut settings = Settings::new(
        arguments.port,
        arguments.lan,
        arguments.public_url.as_deref(),
    )?;
    settings.seed = arguments
        .seed
        .map(|seed| seed.wrapping_add(scenario.is_some().into()));
    let mut table = Table::new(Campaign::open(&path, Access::Create)?, &System)?;
    match scenario {
        Some(scenario) if table.is_fighting(&scenario) => note(msg!("cli-serve-still-under-way")),
        Some(scenario) => {
            let scenario = with_ships_of(table.campaign(), &scenario)?;
            let warnings = table.begin(&scenario, seed_or_fresh(arguments.seed), true)?;
            warnings.iter().for_each(warn);
        }
        None => {}
    }
    let server = Server::bind(table, settings)?;
    server.notices.iter().for_each(note);
    server.warnings.iter().for_each(warn);
    say(server
        .links()
        .iter()
        .map(|(who, link)| {
            pad(
                &who.to_words(),
                width(&id!("server-link-referee").to_words()) + 1,
            ) + " "
                + link
        })
        .collect::<Vec<_>>()
        .join("\n"))?;
    note(msg!("cli-serve-saved", file = file_name(&path)));
    if let Some((_, link)) = server
        .links()
        .into_iter()
        .next()
        .filter(|_| !arguments.no_open && has_desktop())
    {
        std::thread::spawn(move || webbrowser::open(&link));
    }
    server.run()
}

/// Without one, "the browser" would be a text browser that takes over this terminal.
fn has_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"]
            .into_iter()
            .any(is_set)
}
