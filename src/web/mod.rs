//! The web table: pages rendered here, commands by POST, updates over a WebSocket. No rule lives here, or in the script.

mod app;
mod connections;
mod draft;
mod guard;
mod live;
mod network;
mod pages;
mod passes;
mod routes;
mod work;

use std::sync::Arc;

use self::app::App;
use self::network::Network;
pub use self::network::Settings;
use self::passes::Role;
use crate::Error;
use crate::referee::Table;

/// A table whose port is open.
pub struct Server {
    app: Arc<App>,
    runtime: tokio::runtime::Runtime,
    pub warnings: Vec<String>,
}

impl Server {
    pub fn bind(mut table: Table, settings: Settings) -> Result<Self, Error> {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().max_blocking_threads(16).build();
        let runtime = runtime.map_err(|error| Error::Failed(format!("cannot start the server: {error}")))?;
        let remembered = |key| table.campaign().setting(key);
        let (last_port, wants_lan) = (
            remembered("port")?.and_then(|port| port.parse().ok()),
            settings.lan || remembered("lan")?.as_deref() == Some("on"),
        );
        let seed = settings.seed;
        let (network, listener, mut warnings) = Network::open(settings, last_port)?;
        table.with_campaign(|campaign| campaign.set_setting("port", &network.port.to_string()))?;
        let app = Arc::new(App::new(table, network, seed)?);
        let _entered = runtime.enter();
        connections::accept(&app, listener)?;
        if wants_lan && let Err(error) = app.set_lan(true) {
            warnings.push(error.to_string());
        }
        Ok(Self { app, runtime, warnings })
    }

    /// Who each link is for, and the link. The referee's comes first.
    pub fn links(&self) -> Vec<(&'static str, String)> {
        let (passes, network) = (self.app.passes(), self.app.network());
        let link = |origin: &str, role| format!("{origin}/t/{}", passes.token_of(role));
        let shared = network.outside().unwrap_or_else(|| network.local());
        vec![
            ("Referee", link(&network.local(), Role::Referee)),
            ("Players", link(&shared, Role::Join)),
            ("Display", link(&shared, Role::Display)),
        ]
    }

    /// Serves until the program is stopped, which loses nothing, since every input is saved before it is answered.
    pub fn run(self) -> Result<(), Error> {
        self.runtime.block_on(tokio::signal::ctrl_c()).map_err(|error| Error::Failed(error.to_string()))?;
        self.runtime.shutdown_timeout(std::time::Duration::from_secs(1));
        Ok(())
    }
}
