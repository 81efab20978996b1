//! Started with no arguments and in a window of its own, which closes when the program ends.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::process::ExitCode;
use std::time::Duration;

use super::arguments::Serve;
use super::campaign_folder::CampaignFolder;
use super::output::{BOLD, complain, note, styled};
use super::serve;
use crate::scenario::Error;
use crate::store::{Access, Campaign, Role};
use crate::text::{id, msg};

/// Set by the launchers of Linux and macOS, where a program cannot tell whose terminal it is in.
const LAUNCHER: &str = "HARDPOINT_LAUNCHER";
/// Two double clicks may come so close together that the first has the campaign and no port yet.
const TRIES: usize = 10;
const BETWEEN_TRIES: Duration = Duration::from_millis(200);
/// Closing the window would end the helper that is still handing the link to the browser.
const LINGER: Duration = Duration::from_secs(4);

pub fn is_one() -> bool {
    std::env::args_os().len() == 1 && (owns_console() || std::env::var_os(LAUNCHER).is_some())
}

/// A shell that starts the program shares its console with it.
#[cfg(windows)]
fn owns_console() -> bool {
    let processes = win32console::console::WinConsole::get_process_list().unwrap_or_default();
    // The list is padded with zeros.
    let processes = processes.into_iter().filter(|&process| process != 0);
    processes.eq([std::process::id()])
}

#[cfg(not(windows))]
fn owns_console() -> bool {
    false
}

pub fn run() -> ExitCode {
    match std::panic::catch_unwind(serve_or_show_the_running_table) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => {
            complain(&error);
            // Without arguments, the campaign is all that can be refused.
            if matches!(error, Error::Refused(_)) {
                note(id!("server-window-move-campaign"));
            }
        }
        // It has printed its own message.
        Err(_) => {}
    }
    wait_for_enter();
    ExitCode::FAILURE
}

fn serve_or_show_the_running_table() -> Result<(), Error> {
    match serve::start(Serve::default()) {
        Ok(server) => {
            note(format!("\n{}", styled(BOLD, id!("server-window-running"))));
            note(id!("server-window-no-browser"));
            server.run()
        }
        Err(error @ Error::Refused(_)) => Err(error),
        Err(error @ Error::Failed(_)) => {
            let link = (0..TRIES).find_map(|_| {
                running_table().or_else(|| {
                    std::thread::sleep(BETWEEN_TRIES);
                    None
                })
            });
            let link = link.ok_or(error)?;
            note(msg!("server-window-running-already", link = &link));
            if serve::open_browser(&link) {
                std::thread::sleep(LINGER);
            } else {
                wait_for_enter();
            }
            Ok(())
        }
    }
}

/// The referee's link, if a table answers to it at the port that the campaign remembers.
fn running_table() -> Option<String> {
    let path = CampaignFolder::users_own().ok()?.current_path();
    let campaign = Campaign::open(&path, Access::Read).ok()?;
    let port = campaign.setting("port").ok()??.parse().ok()?;
    let passes = campaign.passes().ok()?;
    let token = &passes.iter().find(|pass| pass.role == Role::Referee)?.token;
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let mut stream = TcpStream::connect_timeout(&address, BETWEEN_TRIES).ok()?;
    stream.set_read_timeout(Some(Duration::from_secs(2))).ok()?;
    let request = format!("HEAD /t/{token}/seats HTTP/1.1\r\nHost: {address}\r\n\r\n");
    stream.write_all(request.as_bytes()).ok()?;
    let mut status = [0; 12];
    stream.read_exact(&mut status).ok()?;
    (&status == b"HTTP/1.1 200").then(|| format!("http://{address}/t/{token}"))
}

fn wait_for_enter() {
    note(format!("\n{}", id!("server-window-press-enter").to_words()));
    let _ = std::io::stdin().read_line(&mut String::new());
}
