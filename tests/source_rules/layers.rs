//! What each part of the source may use.

use crate::assert_none;
use crate::source::{Block, blocks, entries, reads, src, stem};

/// From the bottom up. A folder may use those of earlier rows, but not its neighbours.
const LAYERS: [&[&str]; 12] = [
    &["text"],
    &["dice"],
    &["engine"],
    &["scenario"],
    &["testing"],
    &["games"],
    &["analysis", "store"],
    &["table"],
    &["ui"],
    &["api"],
    &["server", "browser"],
    &["cli"],
];

const GAMES: [&str; 3] = ["traveller", "spacepirates", "scene"];
/// The current edition of SpacePirates builds on the first one's ships and glitch list.
const MAY_USE: (&str, &str) = ("scene", "spacepirates");

/// What only a shell may use. The layers below get it through `analysis::Platform`, or not at all.
const SHELL_ONLY: [&str; 16] = [
    "std::env",
    "std::fs",
    "std::net",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "std::hash::RandomState",
    "axum",
    "directories",
    "getrandom",
    "hyper",
    "hyper_util",
    "if_addrs",
    "rayon",
    "tokio",
];

fn row_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&folder))
}

fn is_under(path: &[String], prefix: &str) -> bool {
    prefix
        .split("::")
        .enumerate()
        .all(|(place, name)| path.get(place).is_some_and(|ours| ours == name))
}

/// Fails on each path that is barred to the module that it is written in.
#[track_caller]
fn assert_no_path(is_barred: impl Fn(&[String], &[String]) -> bool) {
    let mut faults = Vec::new();
    for block in blocks().iter().filter(|block| block.file.contains('/')) {
        let barred = block
            .paths()
            .into_iter()
            .filter(|(_, path)| path.len() > 1 && is_barred(&block.module, path));
        faults.extend(
            barred
                .map(|(at, path)| format!("{}: may not use {}", block.place(at), path.join("::"))),
        );
    }
    assert_none(faults);
}

#[test]
fn src_holds_only_the_layers_and_the_two_roots() {
    let is_known = |path: &std::path::PathBuf| {
        if path.is_dir() {
            row_of(stem(path)).is_some()
        } else {
            path.ends_with("lib.rs") || path.ends_with("main.rs")
        }
    };
    let strays = entries(&src()).into_iter().filter(|path| !is_known(path));
    assert_none(
        strays
            .map(|path| format!("{}: belongs to no layer", path.display()))
            .collect(),
    );
}

#[test]
fn each_layer_uses_only_those_below_it() {
    assert_no_path(|module, path| {
        // A name at the crate's root is one of the library's exports.
        let used = row_of(&path[1]).or(row_of("api"));
        path[0] == "crate" && path[1] != module[0] && used >= row_of(&module[0])
    });
}

#[test]
fn the_games_do_not_use_each_other() {
    assert_no_path(|module, path| {
        let game_of = |path: &[String]| {
            GAMES
                .into_iter()
                .find(|game| is_under(path, &format!("games::{game}")))
        };
        path[0] == "crate"
            && game_of(module)
                .zip(game_of(&path[1..]))
                .is_some_and(|(ours, used)| ours != used && (ours, used) != MAY_USE)
    });
}

#[test]
fn front_ends_do_not_tell_the_games_apart() {
    assert_no_path(|module, path| {
        let names_a_game = GAMES
            .iter()
            .any(|game| is_under(path, &format!("crate::games::{game}")));
        let is_generic =
            is_under(path, "crate::games::with_game") || is_under(path, "crate::scenario::Game");
        ["ui", "server", "browser", "cli"].contains(&module[0].as_str())
            && (names_a_game || is_generic)
    });
}

#[test]
fn what_any_shell_can_host_uses_no_sockets_threads_files_or_clock() {
    assert_no_path(|module, path| {
        ["analysis", "table", "ui"].contains(&module[0].as_str())
            && SHELL_ONLY.iter().any(|barred| is_under(path, barred))
    });
}

/// Whether the `Result<…>` that starts at `at` has `String` as its last parameter of two.
fn fails_with_a_string(Block { tokens, .. }: &Block, at: usize) -> bool {
    let mut depth = 0;
    for next in at + 1..tokens.len() {
        depth += i32::from(reads(tokens, next, &["<"]));
        depth -= i32::from(reads(tokens, next, &[">"]) && !reads(tokens, next - 1, &["-"]));
        if depth == 0 && reads(tokens, next, &[">"]) {
            return reads(tokens, next - 2, &[",", "String"]);
        }
    }
    false
}

#[test]
fn errors_are_types_and_not_strings() {
    let mut faults = Vec::new();
    for block in blocks() {
        let opens = |at: &usize| {
            reads(&block.tokens, *at, &["Result", "<"])
                || reads(&block.tokens, *at, &["Result", ":", ":", "<"])
        };
        let found = (0..block.tokens.len())
            .filter(opens)
            .filter(|&at| fails_with_a_string(&block, at));
        faults.extend(
            found.map(|at| format!("{}: a Result whose error is a String", block.place(at))),
        );
    }
    assert_none(faults);
}
