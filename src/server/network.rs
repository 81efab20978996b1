//! Which addresses the table listens on and is known by.

use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::http::Uri;
use tokio::task::AbortHandle;

use super::app::App;
use super::connections::accept;
use crate::scenario::Error;
use crate::text::{Text, msg};
use crate::ui::Addresses;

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
    /// The addresses on the local network that are being listened on, the likeliest first.
    lan: Vec<(Ipv4Addr, AbortHandle)>,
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

/// Private addresses only, so that the table is never put on the internet by accident. A home network's come first.
fn lan_addresses(addresses: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let mut private: Vec<Ipv4Addr> = addresses
        .filter_map(|address| {
            if let IpAddr::V4(address) = address {
                Some(address)
            } else {
                None
            }
        })
        .filter(Ipv4Addr::is_private)
        .collect();
    private.sort_by_key(|address| {
        (
            [192, 10, 172]
                .iter()
                .position(|&first| first == address.octets()[0]),
            *address,
        )
    });
    private.dedup();
    private
}

impl Network {
    /// Listens on loopback: on the port asked for, or else on the last one, so that old links still work.
    pub fn open(
        settings: Settings,
        last_port: Option<u16>,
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
            },
            listener,
            warnings,
        ))
    }

    pub fn addresses(&self) -> Addresses {
        Addresses {
            local: format!("http://127.0.0.1:{}", self.port),
            outside: self.outside(),
            lan: self
                .lan
                .iter()
                .map(|(address, _)| address.to_string())
                .collect(),
        }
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
                .map(|(address, _)| format!("http://{address}:{}", self.port))
        })
    }

    /// Any other name would be a stranger's, pointed at this machine to get round the browser's rules.
    pub fn knows_host(&self, authority: &str) -> bool {
        let host = host_of(authority).to_lowercase();
        ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str())
            || self
                .lan
                .iter()
                .any(|(address, _)| address.to_string() == host)
            || self
                .public
                .as_ref()
                .is_some_and(|origin| origin.split("://").last().map(host_of) == Some(&host))
    }

    pub fn knows_origin(&self, origin: &str, authority: &str) -> bool {
        origin.strip_prefix("http://") == Some(authority) || self.public.as_deref() == Some(origin)
    }

    pub fn set_lan(&mut self, app: &Arc<App>, is_on: bool) -> Result<(), Error> {
        if !is_on {
            self.lan
                .drain(..)
                .for_each(|(_, listening)| listening.abort());
        } else if self.lan.is_empty() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            for address in lan_addresses(interfaces.iter().map(if_addrs::Interface::ip)) {
                if let Ok(listener) = TcpListener::bind((address, self.port)) {
                    self.lan.push((address, accept(app, listener)?));
                }
            }
            if self.lan.is_empty() {
                return Err(Error::Failed(msg!("server-no-lan")));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn network(public_url: Option<&str>) -> Network {
        Network {
            port: 7447,
            public: Settings::new(None, false, public_url).unwrap().public,
            lan: Vec::new(),
        }
    }

    #[test]
    fn a_home_network_comes_first_and_a_public_address_never() {
        let addresses = [
            "127.0.0.1",
            "172.17.0.1",
            "203.0.113.9",
            "10.0.0.5",
            "::1",
            "192.168.1.20",
            "169.254.3.3",
        ];
        let chosen = lan_addresses(addresses.iter().map(|address| address.parse().unwrap()));
        assert_eq!(
            chosen.iter().map(Ipv4Addr::to_string).collect::<Vec<_>>(),
            ["192.168.1.20", "10.0.0.5", "172.17.0.1"]
        );
    }

    #[test]
    fn a_loopback_address_is_never_offered_to_phones() {
        for url in [
            None,
            Some("http://localhost:8000"),
            Some("http://127.0.0.2"),
            Some("http://[::1]:80/"),
        ] {
            assert_eq!(network(url).outside(), None, "{url:?}");
        }
        assert_eq!(
            network(Some("https://Table.example/")).outside().as_deref(),
            Some("https://table.example")
        );
    }

    #[test]
    fn only_our_own_names_are_known() {
        let network = network(Some("https://table.example"));
        assert!(
            [
                "127.0.0.1:7447",
                "localhost",
                "[::1]:7447",
                "table.example:443"
            ]
            .iter()
            .all(|host| network.knows_host(host))
        );
        assert!(
            [
                "other.example",
                "127.0.0.1.other.example",
                "table.example.other.example",
                ""
            ]
            .iter()
            .all(|host| !network.knows_host(host))
        );
        assert!(Settings::new(None, false, Some("https://table.example/game")).is_err());
    }
}
