//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

/// A starship-combat referee and simulator for Mongoose Traveller 2e and SpacePirates.
#[derive(Parser)]
#[command(name = "hardpoint", bin_name = "hardpoint", version, arg_required_else_help = true)]
#[command(
    after_help = "Examples:\n  hardpoint serve         the web table\n  hardpoint run ambush    one battle, explained\n  hardpoint sim ambush    is it fair?"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Start the web table: a referee's screen, and a station on every phone
    #[command(after_help = "Examples:\n  hardpoint serve\n  hardpoint serve ambush --lan")]
    Serve(Serve),
    /// Referee a battle in the terminal, or drive one over JSON lines
    #[command(after_help = "Examples:\n  hardpoint play ambush --save our.campaign\n  hardpoint play our.campaign")]
    Play(Play),
    /// Fight one battle with every ship on its tactic, and print the explained log
    #[command(after_help = "Examples:\n  hardpoint run ambush\n  hardpoint run raid --seed 7 --map --verbose")]
    Run(Run),
    /// Print the log of a campaign's latest battle
    #[command(after_help = "Example:\n  hardpoint log our.campaign --markdown")]
    Log(Log),
    /// Fight a battle many times, and say whether it is fair
    #[command(
        after_help = "Examples:\n  hardpoint sim ambush\n  hardpoint sim ambush --variant Gannet.armour=0 --variant edition=2022\n  hardpoint sim ambush --sweep Dart.count=1..6 --html fair.html"
    )]
    Sim(Sim),
    /// Find small changes to the opposition that give the odds you ask for
    #[command(after_help = "Example:\n  hardpoint balance ambush --side Traders --chance 70")]
    Balance(Balance),
    /// Validate a scenario, and show its ships as understood
    #[command(after_help = "Example:\n  hardpoint check ambush")]
    Check {
        #[command(flatten)]
        source: Source,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Turn a Foundry mgt2e, Twodsix or Callisto ship into a ship file
    #[command(after_help = "Example:\n  hardpoint import fvtt-Actor-marigold.json > marigold.toml")]
    Import {
        /// The exported file; its format is detected
        file: PathBuf,
        /// Print JSON in place of TOML
        #[arg(long)]
        json: bool,
    },
    /// List the stock ships, or print one as a ship file
    #[command(after_help = "Examples:\n  hardpoint ships\n  hardpoint ships far-trader")]
    Ships {
        /// A stock ship, or a game
        name: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a rule in our words, with its standing
    #[command(
        after_help = "Examples:\n  hardpoint rules T-SAND-2\n  hardpoint rules S-FUNC\n  hardpoint rules \"point defence\""
    )]
    Rules {
        /// An id, the start of one, a game, or words to look for
        id: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Look after a campaign's ships between battles
    #[command(
        after_help = "Examples:\n  hardpoint campaign add our.campaign ambush\n  hardpoint campaign show our.campaign\n  hardpoint campaign restock our.campaign Marigold"
    )]
    #[command(subcommand, arg_required_else_help = true)]
    Campaign(CampaignCommand),
    /// List the built-in scenarios, or print one to start your own from
    #[command(after_help = "Example:\n  hardpoint examples ambush > ours.toml")]
    Examples {
        /// The example to print
        name: Option<String>,
    },
    /// Print a JSON Schema: of scenario files, for an editor, or of the protocol
    #[command(after_help = "Example:\n  hardpoint schema > hardpoint.schema.json")]
    Schema {
        /// Which schema
        #[arg(default_value = "scenario")]
        of: SchemaKind,
    },
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  hardpoint completions bash > ~/.local/share/bash-completion/completions/hardpoint"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SchemaKind {
    Scenario,
    Protocol,
}

/// A scenario, and changes to it.
#[derive(Args, Default)]
pub struct Source {
    /// A scenario file, or the name of a built-in example such as ambush or raid
    pub scenario: PathBuf,
    /// The campaign that `from_campaign` ships come from
    #[arg(long, value_name = "FILE")]
    pub campaign: Option<PathBuf>,
    /// Change a value: Gannet.armour=2, range=short, house_rules.no_dogfights=true
    #[arg(long, value_name = "SHIP.KEY=VALUE")]
    pub set: Vec<String>,
    /// Put a side on a tactic: fight, flee, board, ace or stand
    #[arg(long, value_name = "SIDE=NAME")]
    pub tactic: Vec<String>,
}

#[derive(Args)]
pub struct Serve {
    /// A scenario to start, or a campaign to resume; your default campaign unless given
    pub file: Option<PathBuf>,
    /// The campaign that a scenario is played in; your default campaign unless given
    #[arg(long, value_name = "CAMPAIGN", alias = "campaign")]
    pub save: Option<PathBuf>,
    /// The port; the one used last time unless given, and 0 picks a free one
    #[arg(long)]
    pub port: Option<u16>,
    /// Let phones on this network join
    #[arg(long)]
    pub lan: bool,
    /// The outside address, when the table is behind your own proxy or tunnel
    #[arg(long, value_name = "URL")]
    pub public_url: Option<String>,
    /// Do not open a browser
    #[arg(long)]
    pub no_open: bool,
    /// The seed of the first battle's dice; each later battle takes the next number
    #[arg(long)]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(mut_arg("scenario", |arg| arg.value_name("FILE").help("A scenario or an example to start, or a campaign to resume")))]
pub struct Play {
    #[command(flatten)]
    pub source: Source,
    /// Keep the battle in this campaign, which is made if there is none
    #[arg(long, value_name = "CAMPAIGN")]
    pub save: Option<PathBuf>,
    /// The seed of the table's dice; a fresh one unless given
    #[arg(long)]
    pub seed: Option<u64>,
    /// Read commands and write responses as JSON lines
    #[arg(long)]
    pub json: bool,
    /// Cite each rule's id
    #[arg(long, short)]
    pub verbose: bool,
}

/// How a log is printed.
#[derive(Args)]
pub struct LogForm {
    /// Print JSON
    #[arg(long, conflicts_with = "markdown")]
    pub json: bool,
    /// Print Markdown
    #[arg(long)]
    pub markdown: bool,
    /// Cite each rule's id
    #[arg(long, short)]
    pub verbose: bool,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub source: Source,
    /// The seed; a fresh one unless given
    #[arg(long)]
    pub seed: Option<u64>,
    /// Replay this run of a simulation with the same seed
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub run: u64,
    /// Add the battle to this campaign, which is made if there is none
    #[arg(long, value_name = "CAMPAIGN")]
    pub save: Option<PathBuf>,
    /// Show the hex map, or the ranges, each round
    #[arg(long)]
    pub map: bool,
    #[command(flatten)]
    pub form: LogForm,
}

#[derive(Args)]
pub struct Log {
    /// The campaign file
    pub campaign: PathBuf,
    /// An earlier battle, counted from 1
    #[arg(long, value_name = "N")]
    pub battle: Option<i64>,
    /// Leave out the referee's secrets
    #[arg(long)]
    pub players: bool,
    #[command(flatten)]
    pub form: LogForm,
}

/// Which battles to fight.
#[derive(Args)]
pub struct Sampling {
    /// The seed; a fresh one unless given
    #[arg(long)]
    pub seed: Option<u64>,
    /// Threads; one for each core unless given. The results are the same on any number
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    pub source: Source,
    /// How many battles
    #[arg(long, default_value_t = 10_000)]
    pub runs: u64,
    #[command(flatten)]
    pub sampling: Sampling,
    /// Fight this variant too, on the same seeds; put ; between several changes
    #[arg(long, value_name = "KEY=VALUE", conflicts_with = "sweep")]
    pub variant: Vec<String>,
    /// Show the scenario as written beside the one that --set and --tactic make
    #[arg(long, conflicts_with = "sweep")]
    pub compare: bool,
    /// Fight it for each value: KEY=1..6, KEY=40..120:20 or KEY=short,long
    #[arg(long, value_name = "KEY=VALUES")]
    pub sweep: Option<String>,
    /// Print JSON
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    /// Print CSV
    #[arg(long)]
    pub csv: bool,
    /// Also write a page of charts to this file
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Balance {
    #[command(flatten)]
    pub source: Source,
    /// How often the side should reach its aim, in per cent
    #[arg(long, value_name = "PERCENT", default_value = "50")]
    pub chance: String,
    /// The side; the players' unless given
    #[arg(long)]
    pub side: Option<String>,
    /// Judge the side by this aim in place of its own: win, escape or capture
    #[arg(long, requires = "side")]
    pub aim: Option<String>,
    /// How many points off is near enough
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=50))]
    pub within: u8,
    /// Battles with which each suggestion is confirmed
    #[arg(long, default_value_t = 6000, value_parser = clap::value_parser!(u64).range(100..=crate::input::limits::RUNS))]
    pub runs: u64,
    #[command(flatten)]
    pub sampling: Sampling,
    /// Print each suggestion as a whole scenario, not just the changed keys
    #[arg(long)]
    pub full: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum CampaignCommand {
    /// Show the ships as they stand
    #[command(after_help = "Example:\n  hardpoint campaign show our.campaign")]
    Show {
        /// The campaign file
        campaign: PathBuf,
        /// Only this ship
        ship: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Add a ship, making the campaign if there is none
    #[command(
        after_help = "Examples:\n  hardpoint campaign add our.campaign corsair --name \"Rusty Lady\"\n  hardpoint campaign add our.campaign ambush --ship Marigold"
    )]
    Add {
        /// The campaign file
        campaign: PathBuf,
        /// A stock ship, a ship file, another tool's export, or a scenario
        from: PathBuf,
        /// Which ship of a scenario; its players' ships unless given
        #[arg(long)]
        ship: Option<String>,
        /// The name it gets
        #[arg(long)]
        name: Option<String>,
    },
    /// Set any of a ship's values, by its scenario key
    #[command(after_help = "Example:\n  hardpoint campaign set our.campaign Marigold hull_left 60")]
    Set {
        /// The campaign file
        campaign: PathBuf,
        /// The ship
        ship: String,
        /// A scenario key, or a path within one
        key: String,
        /// The new value
        #[arg(allow_hyphen_values = true)]
        value: String,
    },
    /// Take a ship out of the campaign
    #[command(after_help = "Example:\n  hardpoint campaign remove our.campaign Marigold")]
    Remove {
        /// The campaign file
        campaign: PathBuf,
        /// The ship
        ship: String,
    },
    /// Print what has been done between battles
    #[command(after_help = "Example:\n  hardpoint campaign history our.campaign")]
    History {
        /// The campaign file
        campaign: PathBuf,
    },
}
