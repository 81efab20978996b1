//! How long a table waits: for an input to be saved and answered, for odds, for advice, and for a campaign to open.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Instant;

use serde_json::{Value as Json, json};

use crate::program::{hardpoint, median, peak_memory};

struct Table(Child, BufReader<ChildStdout>);

impl Table {
    /// Starts `play --json`, and waits for its greeting.
    fn open(words: &str) -> Self {
        let mut command = hardpoint(&format!("play --json {words}"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap());
        assert!(replies.read_line(&mut String::new()).unwrap() > 0);
        Self(child, replies)
    }

    /// The situation that follows a command. Its milliseconds are added to `times`.
    fn send(&mut self, command: Json, times: &mut Vec<f64>) -> Json {
        let request = format!("{command}\n");
        let mut line = String::new();
        let began = Instant::now();
        self.0
            .stdin
            .as_mut()
            .unwrap()
            .write_all(request.as_bytes())
            .unwrap();
        self.1.read_line(&mut line).unwrap();
        times.push(began.elapsed().as_secs_f64() * 1000.0);
        let mut reply: Json = serde_json::from_str(&line).unwrap();
        assert_eq!(reply["ok"], true, "{command}: {}", reply["error"]);
        reply["situation"].take()
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        self.0.wait().unwrap();
    }
}

fn summary(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let at = |share: f64| {
        times
            .get(((times.len().max(1) - 1) as f64 * share) as usize)
            .copied()
            .unwrap_or(f64::NAN)
    };
    format!(
        "median {:.1} ms, 99% {:.1} ms, worst {:.1} ms of {}",
        at(0.5),
        at(0.99),
        at(1.0),
        times.len()
    )
}

/// Plays a battle with its first ship crewed, each post being given the order that its tactic would give.
fn evening(scenario: &str, campaign: &str) {
    let mut table = Table::open(&format!("{scenario} --seed 1 --save {campaign}"));
    let mut inputs = Vec::new();
    let mut odds = Vec::new();
    let mut advice = Vec::new();
    let ship = table.send(json!({"do": "status"}), &mut odds)["ships"][0]["name"].clone();
    let mut now = table.send(
        json!({"do": "control", "ship": ship, "tactic": false}),
        &mut inputs,
    );
    while now["outcome"].is_null() && inputs.len() < 300 {
        let open = now["posts"]
            .as_array()
            .unwrap()
            .iter()
            .find(|post| post["ordered"].is_null());
        let command = match open.filter(|_| now["held"] == false) {
            Some(post) => {
                table.send(json!({"do": "status"}), &mut odds);
                if advice.len() < 12 {
                    table.send(json!({"do": "advice", "post": post["id"]}), &mut advice);
                }
                json!({"do": "order", "post": post["id"], "option": "auto"})
            }
            None => json!({"do": "next"}),
        };
        now = table.send(command, &mut inputs);
    }
    println!(
        "{scenario}, an input saved and answered: {}",
        summary(inputs)
    );
    println!(
        "{scenario}, every open post with its odds: {}",
        summary(odds)
    );
    println!(
        "{scenario}, advice: {}; {:.0} MB",
        summary(advice),
        peak_memory(&table.0).unwrap_or(f64::NAN)
    );
}

pub fn measure() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for scenario in ["ambush", "fleets", "raid"] {
        let campaign = format!("'{}'", folder.path().join(scenario).display());
        for seed in 0..99 {
            // Each warns that the campaign's ship is left as it is.
            let fought = hardpoint(&format!("run {scenario} --seed {seed} --save {campaign}"))
                .stderr(Stdio::null())
                .status();
            assert!(fought.unwrap().success());
        }
        evening(scenario, &campaign);
        let opening = median(5, || {
            let began = Instant::now();
            let _table = Table::open(&campaign);
            began.elapsed().as_secs_f64() * 1000.0
        });
        println!("{scenario}, opening a campaign of 100 battles: {opening:.0} ms");
    }
}
