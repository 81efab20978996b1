//! Plays at a table through the real binary: typed lines, and the JSON-lines protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use serde_json::{Value as Json, json};

use super::Folder;

/// A running `hardpoint play --json`.
pub struct Bot {
    child: Child,
    output: BufReader<ChildStdout>,
    /// The situation in the last response that had one.
    pub now: Json,
    /// The log as it was told: in the greeting, and then response by response.
    pub log: Vec<Json>,
}

impl Bot {
    pub fn start(folder: &Folder, arguments: &str) -> Self {
        let words: Vec<&str> = ["play", "--json"]
            .into_iter()
            .chain(arguments.split(' '))
            .collect();
        let mut child = folder.command(&words).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut bot = Self {
            child,
            output,
            now: Json::Null,
            log: Vec::new(),
        };
        if bot.receive().is_none() {
            panic!(
                "no greeting: {}",
                std::io::read_to_string(bot.child.stderr.take().unwrap()).unwrap()
            );
        }
        bot
    }

    pub fn post(&mut self, line: impl std::fmt::Display) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
    }

    /// The next response, unless the program ended before all of it was written.
    pub fn receive(&mut self) -> Option<Json> {
        let mut line = Vec::new();
        self.output.read_until(b'\n', &mut line).unwrap();
        let response: Json = serde_json::from_slice(line.strip_suffix(b"\n")?).unwrap();
        if response["ok"] == true {
            self.now = response["situation"].clone();
            self.log
                .extend(response["log"].as_array().unwrap().iter().cloned());
        }
        Some(response)
    }

    pub fn ask(&mut self, line: impl std::fmt::Display) -> Json {
        self.post(line);
        self.receive().unwrap()
    }

    #[track_caller]
    pub fn must(&mut self, command: Json) -> Json {
        let response = self.ask(&command);
        assert_eq!(response["ok"], true, "{command}: {}", response["error"]);
        response
    }

    /// Whatever moves the battle on: our dice, `option` at a post that is awaited, or the go-ahead.
    pub fn plain_answer(&self, option: &str) -> Json {
        let posts = self.now["posts"].as_array().unwrap();
        match (
            &self.now["roll"]["prompt"],
            posts
                .iter()
                .find(|post| post["required"] == true && post["ordered"].is_null()),
        ) {
            (Json::String(prompt), _) => json!({"do": "roll", "prompt": prompt}),
            (_, Some(post)) => json!({"do": "order", "post": post["id"], "option": option}),
            _ => json!({"do": "next"}),
        }
    }

    /// Gives plain answers until the situation passes a test.
    #[track_caller]
    pub fn play_until(&mut self, option: &str, is_there: impl Fn(&Json) -> bool) {
        while !is_there(&self.now) {
            self.must(self.plain_answer(option));
        }
    }

    /// Ends the program with no chance to tidy up.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Folder {
    /// Resumes `our.campaign` in the terminal and types lines, none of which may be refused.
    /// Gives what was printed after the recap.
    #[track_caller]
    pub fn play(&self, lines: &[&str]) -> String {
        let run = self.feed("play our.campaign", lines.join("\n"));
        assert!(!run.err.contains("error"), "{}\n{}", run.out, run.err);
        run.ok()
            .split_once("`help` lists the commands.")
            .unwrap()
            .1
            .into()
    }

    /// Types a line that must be refused and change nothing, and gives the reason.
    #[track_caller]
    pub fn mistype(&self, line: &str) -> String {
        let before = self.read("our.campaign");
        let run = self.feed("play our.campaign", line);
        assert!(
            run.code == Some(0) && run.err.starts_with("error"),
            "{line}: {run:?}"
        );
        assert!(
            self.read("our.campaign") == before,
            "{line} changed the file"
        );
        run.err
    }

    /// The first ship that `our.campaign` keeps, by its scenario keys.
    pub fn kept_ship(&self) -> Json {
        self.json("campaign show our.campaign --json")["ships"][0].take()
    }
}
