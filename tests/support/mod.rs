//! Runs the real binary in a folder of its own.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod promise;
pub mod render;
pub mod script;
pub mod server;
pub mod table;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// How a run of the binary ended.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    /// The standard error of a run that must have been refused, without a panic.
    #[track_caller]
    pub fn refused(self) -> String {
        assert!(matches!(self.code, Some(1..=100)), "{self:?}");
        self.err
    }
}

/// A temporary working and home directory. Windows takes no home from the environment, so always give `serve` a campaign.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The binary with these arguments, not yet started.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let home: &Path = self.0.path();
        let mut command = Command::new(env!("CARGO_BIN_EXE_hardpoint"));
        command
            .args(arguments)
            .current_dir(home)
            .env("HOME", home)
            .env("LANGUAGE", "en")
            .env("NO_COLOR", "1");
        command
            .env_remove("XDG_DATA_HOME")
            .env_remove("XDG_CONFIG_HOME");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs `hardpoint LINE`, split as a shell would.
    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }

    /// The JSON that `hardpoint LINE` prints.
    #[track_caller]
    pub fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.run(line).ok()).unwrap()
    }

    /// Every command and subcommand, as `--help` lists them, with its help. The first is the program's own, named "".
    pub fn helps(&self) -> Vec<(String, String)> {
        let mut commands = vec![String::new()];
        let mut helps = Vec::new();
        while let Some(command) = commands.pop() {
            let help = self.run(&format!("{command} --help")).ok();
            let listed = help
                .lines()
                .skip_while(|line| *line != "Commands:")
                .skip(1)
                .take_while(|line| !line.is_empty());
            let names = listed
                .filter(|line| !line.starts_with("   "))
                .filter_map(|line| line.split_whitespace().next());
            commands.extend(
                names
                    .filter(|name| *name != "help")
                    .map(|name| format!("{command} {name}")),
            );
            helps.push((command, help));
        }
        helps
    }

    /// The same as `run`, with `input` on the standard input.
    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        let words = shlex::split(line).unwrap();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut child = self.command(&words).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        // A refused command exits without reading, so a broken pipe is no fault.
        let writer = std::thread::spawn(move || drop(stdin.write_all(&input)));
        let output = child.wait_with_output().unwrap();
        writer.join().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }
}

/// Fails, showing the text, unless it holds every one of `parts`.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is missing from:\n{text}");
    }
}
