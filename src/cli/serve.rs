//! `serve`.

use std::path::PathBuf;

use super::arguments::{Serve, Source};
use super::campaign_folder::CampaignFolder;
use super::output::{file_name, note, say, warn};
use super::source::{load, seed_or_fresh, with_ships_of};
use crate::api::System;
use crate::scenario::Error;
use crate::server::{Server, Settings};
use crate::store::{Access, Campaign};
use crate::table::Table;
use crate::text::{id, msg, pad, width};

pub fn run(arguments: Serve) -> Result<(), Error> {
    start(arguments)?.run()
}

/// Opens the port, prints the links and opens the browser.
pub fn start(arguments: Serve) -> Result<Server, Error> {
    let is_campaign = |file: &PathBuf| {
        Campaign::is_database(file)
            || file
                .extension()
                .is_some_and(|extension| extension == "campaign")
    };
    let (scenario, folder) = match (arguments.file, arguments.save) {
        (Some(file), Some(_)) if is_campaign(&file) => {
            return Err(Error::refused(msg!("cli-serve-two-campaigns")));
        }
        (Some(file), None) if is_campaign(&file) => (None, CampaignFolder::around(file)),
        (file, Some(save)) => (file, CampaignFolder::around(save)),
        (file, None) => (file, CampaignFolder::users_own()?),
    };
    let path = folder.current_path();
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
    let server = Server::bind(table, Box::new(folder), settings)?;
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
        .filter(|_| !arguments.no_open)
    {
        std::thread::spawn(move || open_browser(&link));
    }
    Ok(server)
}

/// Whether a browser has been given the link.
pub fn open_browser(link: &str) -> bool {
    has_desktop() && webbrowser::open(link).is_ok()
}

/// Without one, "the browser" would be a text browser that takes over this terminal.
fn has_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"]
            .into_iter()
            .any(is_set)
}
