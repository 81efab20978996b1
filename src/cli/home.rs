//! `~` in a path, which a shell leaves alone after `=`, in quotes, and on Windows.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser};

/// A folder that is really called `~` keeps its name.
pub fn expanded(path: PathBuf) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) if !Path::new("~").exists() => home.join(rest),
        _ => path,
    }
}

/// The same command, with `~` understood in each of its paths and its subcommands'.
pub fn in_every_path(command: clap::Command) -> clap::Command {
    let a_path = ValueParser::path_buf().type_id();
    command.mut_subcommands(in_every_path).mut_args(|arg| {
        if arg.get_value_parser().type_id() == a_path {
            arg.value_parser(PathBufValueParser::new().map(expanded))
        } else {
            arg
        }
    })
}
