//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::StyledStr;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::text::{Joiner, MessageId, Text, id, msg};

impl From<MessageId> for StyledStr {
    fn from(id: MessageId) -> Self {
        id.to_words().into()
    }
}

/// The end of a command's help. Each call is what follows `hardpoint`.
pub fn examples(calls: &[&str]) -> String {
    let lines = calls.iter().map(|call| format!("  hardpoint {call}"));
    msg!(
        "cli-help-example-calls",
        count = calls.len(),
        calls = Text::list(Joiner::Lines, lines)
    )
    .to_words()
}

#[derive(Parser)]
#[command(
    name = "hardpoint",
    bin_name = "hardpoint",
    version,
    arg_required_else_help = true
)]
#[command(about = id!("cli-help-hardpoint"), after_help = id!("cli-help-first-steps"))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = id!("cli-help-serve"))]
    #[command(after_help = examples(&["serve", "serve ambush --lan"]))]
    Serve(Serve),
    #[command(about = id!("cli-help-play"))]
    #[command(after_help = examples(&["play ambush --save our.campaign", "play our.campaign"]))]
    Play(Play),
    #[command(about = id!("cli-help-run"))]
    #[command(after_help = examples(&["run ambush", "run raid --seed 7 --map --verbose"]))]
    Run(Run),
    #[command(about = id!("cli-help-log"))]
    #[command(after_help = examples(&["log our.campaign --markdown", "log our.campaign --summary"]))]
    Log(Log),
    #[command(about = id!("cli-help-sim"))]
    #[command(after_help = examples(&["sim ambush", "sim ambush --variant Gannet.armour=0 --variant edition=2022", "sim ambush --sweep Dart.count=1..6 --html fair.html"]))]
    Sim(Sim),
    #[command(about = id!("cli-help-balance"))]
    #[command(after_help = examples(&["balance ambush --side Traders --chance 70"]))]
    Balance(Balance),
    #[command(about = id!("cli-help-check"))]
    #[command(after_help = examples(&["check ambush"]))]
    Check {
        #[command(flatten)]
        source: Source,
        #[arg(long, help = id!("cli-help-json"))]
        json: bool,
    },
    #[command(about = id!("cli-help-import"))]
    #[command(after_help = examples(&["import fvtt-Actor-marigold.json > marigold.toml"]))]
    Import {
        #[arg(help = id!("cli-help-import-file"))]
        file: PathBuf,
        #[arg(long, help = id!("cli-help-import-json"))]
        json: bool,
    },
    #[command(about = id!("cli-help-ships"))]
    #[command(after_help = examples(&["ships", "ships far-trader"]))]
    Ships {
        #[arg(help = id!("cli-help-ships-name"))]
        name: Option<String>,
        #[arg(long, help = id!("cli-help-json"))]
        json: bool,
    },
    #[command(about = id!("cli-help-rules"))]
    #[command(after_help = examples(&["rules T-SAND-2", "rules S-FUNC", "rules \"point defence\""]))]
    Rules {
        #[arg(help = id!("cli-help-rules-id"))]
        id: Option<String>,
        #[arg(long, help = id!("cli-help-json"))]
        json: bool,
    },
    #[command(about = id!("cli-help-campaign"))]
    #[command(after_help = examples(&["campaign add our.campaign ambush", "campaign show our.campaign", "campaign restock our.campaign Marigold"]), subcommand, arg_required_else_help = true)]
    Campaign(CampaignCommand),
    #[command(about = id!("cli-help-examples"))]
    #[command(after_help = examples(&["examples ambush > ours.toml"]))]
    Examples {
        #[arg(help = id!("cli-help-examples-name"))]
        name: Option<String>,
    },
    #[command(about = id!("cli-help-schema"))]
    #[command(after_help = examples(&["schema > hardpoint.schema.json"]))]
    Schema {
        #[arg(default_value = "scenario", help = id!("cli-help-schema-of"))]
        of: SchemaKind,
    },
    #[command(about = id!("cli-help-completions"))]
    #[command(after_help = examples(&["completions bash > ~/.local/share/bash-completion/completions/hardpoint"]))]
    Completions {
        #[arg(help = id!("cli-help-completions-shell"))]
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SchemaKind {
    Scenario,
    Protocol,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum KeptShips {
    Battle,
    Campaign,
}

/// A scenario, and changes to it.
#[derive(Args, Default)]
pub struct Source {
    #[arg(help = id!("cli-help-source-scenario"))]
    pub scenario: PathBuf,
    #[arg(long, value_name = "FILE", help = id!("cli-help-source-campaign"))]
    pub campaign: Option<PathBuf>,
    #[arg(long, value_name = "SHIP.KEY=VALUE", help = id!("cli-help-source-set"))]
    pub set: Vec<String>,
    #[arg(long, value_name = "SIDE=NAME", help = id!("cli-help-source-tactic"))]
    pub tactic: Vec<String>,
}

#[derive(Args, Default)]
pub struct Serve {
    #[arg(help = id!("cli-help-serve-file"))]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "CAMPAIGN", alias = "campaign", help = id!("cli-help-serve-save"))]
    pub save: Option<PathBuf>,
    #[arg(long, help = id!("cli-help-serve-port"))]
    pub port: Option<u16>,
    #[arg(long, help = id!("cli-help-serve-lan"))]
    pub lan: bool,
    #[arg(long, value_name = "URL", help = id!("cli-help-serve-public-url"))]
    pub public_url: Option<String>,
    #[arg(long, help = id!("cli-help-serve-no-open"))]
    pub no_open: bool,
    #[arg(long, help = id!("cli-help-serve-seed"))]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(mut_arg("scenario", |arg| arg.value_name("FILE").help(id!("cli-help-play-file"))))]
pub struct Play {
    #[command(flatten)]
    pub source: Source,
    #[arg(long, value_name = "CAMPAIGN", help = id!("cli-help-play-save"))]
    pub save: Option<PathBuf>,
    #[arg(long, help = id!("cli-help-play-seed"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "N", conflicts_with = "encounter", help = id!("cli-help-play-battle"))]
    pub battle: Option<i64>,
    #[arg(long, value_name = "WHOSE", requires = "battle", help = id!("cli-help-play-keep"))]
    pub keep: Option<KeptShips>,
    #[arg(long, value_name = "TITLE", help = id!("cli-help-play-encounter"))]
    pub encounter: Option<String>,
    #[arg(long, help = id!("cli-help-play-json"))]
    pub json: bool,
    #[arg(long, short, help = id!("cli-help-verbose"))]
    pub verbose: bool,
}

/// How a log is printed.
#[derive(Args)]
pub struct LogForm {
    #[arg(long, conflicts_with = "markdown", help = id!("cli-help-json"))]
    pub json: bool,
    #[arg(long, help = id!("cli-help-log-form-markdown"))]
    pub markdown: bool,
    #[arg(long, short, help = id!("cli-help-verbose"))]
    pub verbose: bool,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub source: Source,
    #[arg(long, help = id!("cli-help-seed"))]
    pub seed: Option<u64>,
    #[arg(long, default_value_t = 0, value_name = "N", help = id!("cli-help-run-run"))]
    pub run: u64,
    #[arg(long, value_name = "CAMPAIGN", help = id!("cli-help-run-save"))]
    pub save: Option<PathBuf>,
    #[arg(long, help = id!("cli-help-run-map"))]
    pub map: bool,
    #[command(flatten)]
    pub form: LogForm,
}

#[derive(Args)]
pub struct Log {
    #[arg(help = id!("cli-help-campaign-file"))]
    pub campaign: PathBuf,
    #[arg(long, value_name = "N", help = id!("cli-help-log-battle"))]
    pub battle: Option<i64>,
    #[arg(long, help = id!("cli-help-log-players"))]
    pub players: bool,
    #[arg(long, help = id!("aftermath-help-summary"))]
    pub summary: bool,
    #[command(flatten)]
    pub form: LogForm,
}

/// Which battles to fight.
#[derive(Args)]
pub struct Sampling {
    #[arg(long, help = id!("cli-help-seed"))]
    pub seed: Option<u64>,
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024), help = id!("cli-help-sampling-threads"))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    pub source: Source,
    #[arg(long, default_value_t = 10_000, help = id!("cli-help-sim-runs"))]
    pub runs: u64,
    #[command(flatten)]
    pub sampling: Sampling,
    #[arg(long, value_name = "KEY=VALUE", conflicts_with = "sweep", help = id!("cli-help-sim-variant"))]
    pub variant: Vec<String>,
    #[arg(long, conflicts_with = "sweep", help = id!("cli-help-sim-compare"))]
    pub compare: bool,
    #[arg(long, value_name = "KEY=VALUES", help = id!("cli-help-sim-sweep"))]
    pub sweep: Option<String>,
    #[arg(long, conflicts_with = "csv", help = id!("cli-help-json"))]
    pub json: bool,
    #[arg(long, help = id!("cli-help-sim-csv"))]
    pub csv: bool,
    #[arg(long, requires = "csv", help = id!("cli-help-sim-bom"))]
    pub bom: bool,
    #[arg(long, value_name = "FILE", help = id!("cli-help-sim-html"))]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Balance {
    #[command(flatten)]
    pub source: Source,
    #[arg(long, value_name = "PERCENT", default_value = "50", help = id!("cli-help-balance-chance"))]
    pub chance: String,
    #[arg(long, help = id!("cli-help-balance-side"))]
    pub side: Option<String>,
    #[arg(long, requires = "side", help = id!("cli-help-balance-aim"))]
    pub aim: Option<String>,
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=50), help = id!("cli-help-balance-within"))]
    pub within: u8,
    #[arg(long, default_value_t = 6000, value_parser = clap::value_parser!(u64).range(100..=crate::scenario::limits::RUNS), help = id!("cli-help-balance-runs"))]
    pub runs: u64,
    #[command(flatten)]
    pub sampling: Sampling,
    #[arg(long, help = id!("cli-help-balance-full"))]
    pub full: bool,
    #[arg(long, help = id!("cli-help-json"))]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum CampaignCommand {
    #[command(about = id!("cli-help-campaign-show"))]
    #[command(after_help = examples(&["campaign show our.campaign"]))]
    Show {
        #[arg(help = id!("cli-help-campaign-file"))]
        campaign: PathBuf,
        #[arg(help = id!("cli-help-campaign-show-ship"))]
        ship: Option<String>,
        #[arg(long, help = id!("cli-help-json"))]
        json: bool,
    },
    #[command(about = id!("cli-help-campaign-add"))]
    #[command(after_help = examples(&["campaign add our.campaign corsair --name \"Rusty Lady\"", "campaign add our.campaign ambush --ship Marigold"]))]
    Add {
        #[arg(help = id!("cli-help-campaign-file"))]
        campaign: PathBuf,
        #[arg(help = id!("cli-help-campaign-add-from"))]
        from: PathBuf,
        #[arg(long, help = id!("cli-help-campaign-add-ship"))]
        ship: Option<String>,
        #[arg(long, help = id!("cli-help-campaign-add-name"))]
        name: Option<String>,
    },
    #[command(about = id!("cli-help-campaign-set"))]
    #[command(after_help = examples(&["campaign set our.campaign Marigold hull_left 60"]))]
    Set {
        #[arg(help = id!("cli-help-campaign-file"))]
        campaign: PathBuf,
        #[arg(help = id!("cli-help-ship"))]
        ship: String,
        #[arg(help = id!("cli-help-campaign-set-key"))]
        key: String,
        #[arg(allow_hyphen_values = true, help = id!("cli-help-campaign-set-value"))]
        value: String,
    },
    #[command(about = id!("cli-help-campaign-remove"))]
    #[command(after_help = examples(&["campaign remove our.campaign Marigold"]))]
    Remove {
        #[arg(help = id!("cli-help-campaign-file"))]
        campaign: PathBuf,
        #[arg(help = id!("cli-help-ship"))]
        ship: String,
    },
    #[command(about = id!("aftermath-help-quote"))]
    #[command(after_help = examples(&["campaign quote our.campaign Marigold"]))]
    Quote {
        #[arg(help = id!("cli-help-campaign-file"))]
        campaign: PathBuf,
        #[arg(help = id!("cli-help-ship"))]
        ship: String,
        #[arg(long, help = id!("cli-help-json"))]
        json: bool,
    },
    #[command(about = id!("aftermath-help-accounts"))]
    #[command(after_help = examples(&["campaign accounts our.campaign"]))]
    Accounts {
        #[arg(help = id!("cli-help-campaign-file"))]
        campaign: PathBuf,
        #[arg(long, help = id!("cli-help-json"))]
        json: bool,
    },
    #[command(about = id!("cli-help-campaign-undo"))]
    #[command(after_help = examples(&["campaign undo our.campaign"]))]
    Undo {
        #[arg(help = id!("cli-help-campaign-file"))]
        campaign: PathBuf,
    },
    #[command(about = id!("cli-help-campaign-history"))]
    #[command(after_help = examples(&["campaign history our.campaign", "campaign history our.campaign Marigold"]))]
    History {
        #[arg(help = id!("cli-help-campaign-file"))]
        campaign: PathBuf,
        #[arg(help = id!("cli-help-campaign-history-ship"))]
        ship: Option<String>,
    },
}
