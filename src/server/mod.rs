//! The web table's shell: it listens, guards, and carries requests to `ui` and updates back over a WebSocket.

mod adapters;
mod app;
mod connections;
mod guard;
mod live;
mod network;
mod polling;
mod presence;
mod proxy;
mod requests;
mod update;

use std::sync::Arc;

use self::app::App;
use self::network::Network;
pub use self::network::Settings;

use crate::scenario::Error;
use crate::table::Table;
use crate::table::hosted::{CampaignFiles, Hosted};
use crate::table::seats::Role;
use crate::text::{Text, msg};
use crate::ui::Lan;

/// A table whose port is open.
pub struct Server {
    app: Arc<App>,
    runtime: tokio::runtime::Runtime,
    /// What the referee should be told, such as that the campaign has been migrated.
    pub notices: Vec<Text>,
    pub warnings: Vec<Text>,
}

impl Server {
    pub fn bind(
        table: Table,
        files: Box<dyn CampaignFiles>,
        settings: Settings,
    ) -> Result<Self, Error> {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .enable_all()
            .max_blocking_threads(16)
            .build();
        let runtime = runtime.map_err(|error| {
            Error::Failed(msg!("server-cannot-start", reason = error.to_string()))
        })?;
        let remembered = |key| table.campaign().setting(key);
        let last_port = remembered("port")?.and_then(|port| port.parse().ok());
        let wants_lan = settings.lan || remembered("lan")?.as_deref() == Some("on");
        let chosen = remembered("address")?.and_then(|address| address.parse().ok());
        let notices = table.campaign().migration_notice().into_iter().collect();
        let mut hosted = Hosted::new(table, settings.seed)?;
        hosted.set_files(files);
        let (network, listener, mut warnings) = Network::open(settings, last_port, chosen)?;
        hosted.set_setting("port", &network.port.to_string())?;
        let app = Arc::new(App::new(hosted, network));
        let _entered = runtime.enter();
        connections::accept(&app, listener)?;
        let lan = Lan {
            on: true,
            address: None,
        };
        if wants_lan && let Err(error) = app.set_lan(lan) {
            warnings.push(error.into());
        }
        Ok(Self {
            app,
            runtime,
            notices,
            warnings,
        })
    }

    /// Who each link is for, and the link. The referee's comes first.
    pub fn links(&self) -> Vec<(Text, String)> {
        let addresses = self.app.network().addresses();
        let passes = self.app.passes();
        vec![
            (
                msg!("server-link-referee"),
                addresses.local_link(passes.token_of(Role::Referee)),
            ),
            (
                msg!("server-link-players"),
                addresses.shared_link(passes.token_of(Role::Join)),
            ),
            (
                msg!("server-link-display"),
                addresses.shared_link(passes.token_of(Role::Display)),
            ),
        ]
    }

    /// Serves until the program is stopped, which loses nothing, since every input is saved before it is answered.
    pub fn run(self) -> Result<(), Error> {
        self.runtime
            .block_on(tokio::signal::ctrl_c())
            .map_err(|error| Error::Failed(Text::verbatim(error.to_string())))?;
        self.runtime
            .shutdown_timeout(std::time::Duration::from_secs(1));
        Ok(())
    }
}
