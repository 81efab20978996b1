//! Which addresses the table listens on and is known by.

use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::http::Uri;
use tokio::task::AbortHandle;

use super::adapters::{self, Adapter};
use super::app::App;
use super::connections::accept;
use crate::scenario::Error;
use crate::text::{Text, msg};
use crate::ui::{Addresses, LanAddress, Outcome, Response};

const USUAL_PORT: u16 = 7447;

pub struct Settings {
    port: Option<u16>,
    pub(super) lan: bool,
    /// For the first battle that is started under Prepare. Each later one takes the next number.
    pub seed: Option<u64>,
    /// Scheme and authority.
    public: Option<String>,
}

impl Settings {
    pub fn new(port: Option<u16>, lan: bool, public_url: Option<&str>) -> Result<Self, Error> {
        let origin = |url: &str| {
            let uri: Uri = url
                .parse()
                .ok()
                .filter(|uri: &Uri| uri.path() == "/" && uri.query().is_none())?;
            let scheme = uri
                .scheme_str()
                .filter(|scheme| ["http", "https"].contains(scheme))?;
            let authority = uri
                .authority()
                .map(|authority| authority.as_str())
                .filter(|text| !text.contains('@'))?;
            // A browser leaves the scheme's usual port out of its Origin.
            let usual_port = if scheme == "https" { ":443" } else { ":80" };
            Some(
                format!(
                    "{scheme}://{}",
                    authority.strip_suffix(usual_port).unwrap_or(authority)
                )
                .to_lowercase(),
            )
        };
        let refused = || Error::refused(msg!("server-bad-public-url"));
        Ok(Self {
            port,
            lan,
            seed: None,
            public: public_url
                .map(|url| origin(url).ok_or_else(refused))
                .transpose()?,
        })
    }
}

pub struct Network {
    pub port: u16,
    public: Option<String>,
    /// The adapters that are being listened on. The join code names the first.
    lan: Vec<Listening>,
    /// The address that the referee wants in the join code, whenever the computer has it.
    chosen: Option<Ipv4Addr>,
}

struct Listening {
    adapter: Adapter,
    task: AbortHandle,
    is_reached: bool,
}

/// A host without its port.
fn host_of(authority: &str) -> &str {
    authority
        .rsplit_once(':')
        .filter(|(_, port)| !port.contains(']'))
        .map_or(authority, |(host, _)| host)
}

fn is_loopback(host: &str) -> bool {
    host == "localhost"
        || host.ends_with(".localhost")
        || host
            .trim_matches(['[', ']'])
            .parse::<IpAddr>()
            .is_ok_and(|address| address.is_loopback())
}

/// Has the Seats page say so when a device other than this computer first gets through.
pub fn note_visitor(app: &Arc<App>, ours: IpAddr, theirs: IpAddr) {
    let is_first = ours != theirs
        && (app.network().lan.iter_mut())
            .find(|listening| listening.adapter.address == ours)
            .is_some_and(|listening| !std::mem::replace(&mut listening.is_reached, true));
    if is_first {
        let app = app.clone();
        tokio::task::spawn_blocking(move || {
            app.with_table(|_| Outcome::Changed(Response::empty(204)));
        });
    }
}

impl Network {
    /// Listens on loopback: on the port asked for, or else on the last one, so that old links still work.
    pub fn open(
        settings: Settings,
        last_port: Option<u16>,
        chosen: Option<Ipv4Addr>,
    ) -> Result<(Self, TcpListener, Vec<Text>), Error> {
        let wanted = settings.port.or(last_port).unwrap_or(USUAL_PORT);
        let mut warnings = Vec::new();
        let failed = |error: std::io::Error| {
            Error::Failed(msg!(
                "server-port-refused",
                port = wanted,
                reason = error.to_string()
            ))
        };
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, wanted)) {
            Err(_) if settings.port.is_none() => {
                warnings.push(msg!("server-port-moved", port = wanted));
                TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            }
            bound => bound,
        };
        let listener = listener.map_err(failed)?;
        Ok((
            Self {
                port: listener.local_addr().map_err(failed)?.port(),
                public: settings.public,
                lan: Vec::new(),
                chosen,
            },
            listener,
            warnings,
        ))
    }

    pub fn addresses(&self) -> Addresses {
        Addresses {
            page: None,
            connected: Vec::new(),
            local: format!("http://127.0.0.1:{}", self.port),
            outside: self.outside(),
            lan: self
                .lan
                .iter()
                .map(|listening| LanAddress {
                    host: listening.adapter.address.to_string(),
                    adapter: listening.adapter.name.clone(),
                    kind: listening.adapter.kind(),
                    is_reached: listening.is_reached,
                })
                .collect(),
        }
    }

    pub fn public(&self) -> Option<&str> {
        self.public.as_deref()
    }

    /// An address that another device can reach, which a loopback one never is.
    fn outside(&self) -> Option<String> {
        let public = self
            .public
            .clone()
            .filter(|origin| !is_loopback(host_of(origin.split("://").last().unwrap_or_default())));
        public.or_else(|| {
            self.lan
                .first()
                .map(|first| format!("http://{}:{}", first.adapter.address, self.port))
        })
    }

    /// Any other name would be a stranger's, pointed at this machine to get round the browser's rules.
    pub fn knows_host(&self, authority: &str) -> bool {
        let host = host_of(authority).to_lowercase();
        ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str())
            || self
                .lan
                .iter()
                .any(|listening| listening.adapter.address.to_string() == host)
            || self
                .public
                .as_ref()
                .is_some_and(|origin| origin.split("://").last().map(host_of) == Some(&host))
    }

    pub fn knows_origin(&self, origin: &str, authority: &str) -> bool {
        origin.strip_prefix("http://") == Some(authority) || self.public.as_deref() == Some(origin)
    }

    /// `choice` is an address that the join code is to name.
    pub fn set_lan(
        &mut self,
        app: &Arc<App>,
        is_on: bool,
        choice: Option<&str>,
    ) -> Result<(), Error> {
        let adapters = if is_on {
            adapters::of_this_computer()
        } else {
            Vec::new()
        };
        self.listen_on(app, adapters, choice)?;
        if is_on && self.lan.is_empty() {
            return Err(Error::Failed(msg!("server-no-lan")));
        }
        Ok(())
    }

    /// On these and no others. One that is listened on already keeps its listener.
    fn listen_on(
        &mut self,
        app: &Arc<App>,
        mut adapters: Vec<Adapter>,
        choice: Option<&str>,
    ) -> Result<(), Error> {
        if let Some(choice) = choice {
            let mut addresses = adapters.iter().map(|adapter| adapter.address);
            let found = addresses.find(|address| address.to_string() == choice);
            self.chosen = Some(found.ok_or_else(|| msg!("server-address-gone"))?);
        }
        adapters.sort_by_key(|adapter| Some(adapter.address) != self.chosen);
        let mut before = std::mem::take(&mut self.lan);
        for adapter in adapters {
            let address = adapter.address;
            if let Some(at) = before.iter().position(|old| old.adapter.address == address) {
                self.lan.push(before.swap_remove(at));
            } else if let Ok(listener) = TcpListener::bind((address, self.port))
                && let Ok(task) = accept(app, listener)
            {
                self.lan.push(Listening {
                    adapter,
                    task,
                    is_reached: false,
                });
            }
        }
        before.iter().for_each(|gone| gone.task.abort());
        Ok(())
    }
}

#[cfg(test)]
mod tests;
