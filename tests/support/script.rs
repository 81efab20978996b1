//! Plays a script at a table through `play --json`, and writes down what happens.
//!
//! | Line | Effect |
//! |---|---|
//! | `# words` | A remark, which is copied |
//! | `play ARGUMENTS` | Opens a table. The files of `tests/fixtures/scenarios` are at hand |
//! | `hardpoint ARGUMENTS` | Runs another command |
//! | `{…}`, `refused {…}` | A command that must be taken, or refused |
//! | `look`, `look SEATS` | The whole situation, as the referee or as those seats see it |
//! | `show POST` | One open post |
//! | `history` | What `undo` and `redo` would do |
//! | `prefer KEY…` | From here on, answers favour the options whose keys start so, the first most |
//! | `explore` | From here on, answers take the kinds of option and the dials that have been used least |
//! | `answer N` | Gives up to N answers |
//! | `until roll`, `until round N`, `until post POST`, `until end` | Gives answers until then |
//!
//! A post is named by any of its ship, person and key, as in `Marigold/Tam/action`. `"prompt": "?"` is the open prompt.
//! No answer asks a tactic, so a transcript depends on the tactics only if its scenario leaves a ship to one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::{Value as Json, json};

use super::Folder;
use super::render::{self, each, text};
use super::table::Bot;

const MOST_ANSWERS: usize = 1500;

pub struct Script {
    table: Option<Bot>,
    pub home: Folder,
    pub transcript: String,
    /// Every log line, and every situation, that the table has sent.
    pub lines: Vec<Json>,
    pub situations: Vec<Json>,
    /// The state of a generator of the script's own, so that no change to the program's can change the answers.
    luck: u64,
    preferred: Vec<String>,
    /// While exploring: how often each kind of option has been taken.
    taken: Option<BTreeMap<String, usize>>,
    shown: BTreeSet<String>,
}

/// The post that an address names, among those that are open.
pub fn find_post<'a>(now: &'a Json, address: &str) -> Option<&'a Json> {
    let is_named = |post: &&Json| {
        address.split('/').all(|part| {
            ["ship", "person", "key"]
                .iter()
                .any(|key| post[key] == part)
        })
    };
    each(&now["posts"]).find(is_named)
}

/// The command with ids in place of a post's address and of `?`.
pub fn with_ids(command: &Json, now: &Json) -> Json {
    let mut command = command.clone();
    if let Some(post) = command["post"]
        .as_str()
        .and_then(|address| find_post(now, address))
    {
        command["post"] = post["id"].clone();
    }
    if command["prompt"] == "?" {
        command["prompt"] = now["roll"]["prompt"].clone();
    }
    command
}

/// A folder that holds the files of `tests/fixtures/scenarios`.
pub fn folder_with_scenarios() -> Folder {
    let home = Folder::new();
    for file in
        std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/scenarios"))
            .unwrap()
    {
        let file = file.unwrap();
        home.write(
            file.file_name().to_str().unwrap(),
            std::fs::read(file.path()).unwrap(),
        );
    }
    home
}

impl Script {
    pub fn new(home: Folder) -> Self {
        Self {
            table: None,
            home,
            transcript: String::new(),
            lines: Vec::new(),
            situations: Vec::new(),
            luck: 1,
            preferred: Vec::new(),
            taken: None,
            shown: BTreeSet::new(),
        }
    }

    /// Plays a file under `tests/`.
    pub fn play_file(path: &str) -> Self {
        let mut script = Self::new(folder_with_scenarios());
        script.play(
            &std::fs::read_to_string(
                Path::new(env!("CARGO_MANIFEST_DIR"))
                    .join("tests")
                    .join(path),
            )
            .unwrap(),
        );
        script
    }

    pub fn now(&self) -> &Json {
        &self.table.as_ref().unwrap().now
    }

    /// Sends a command without writing it down.
    pub fn ask(&mut self, command: &Json) -> Json {
        self.table.as_mut().unwrap().ask(command)
    }

    pub fn play(&mut self, script: &str) {
        for line in script
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
        {
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            match word {
                "#" => self.transcript += &format!("\n{line}\n"),
                "play" => self.open(rest),
                "hardpoint" => {
                    self.transcript += &format!("$ {line}\n{}", self.home.run(rest).ok())
                }
                "look" => self.look(rest),
                "show" => self.transcript += &render::post(self.post(rest)),
                "history" => {
                    self.transcript += &format!(
                        "= undo: {}; redo: {}\n",
                        self.now()["undo"],
                        self.now()["redo"]
                    )
                }
                "prefer" => {
                    self.preferred = rest.split(' ').map(String::from).collect();
                    self.taken = None;
                }
                "explore" => self.taken = Some(BTreeMap::new()),
                "answer" => {
                    for _ in 0..rest.parse().unwrap() {
                        if self.now()["outcome"].is_null() {
                            self.answer();
                        }
                    }
                }
                "until" => self.answer_until(rest),
                "refused" => {
                    let is_taken = self.send(&serde_json::from_str(rest).unwrap());
                    self.insist(!is_taken, line);
                }
                _ => {
                    let is_taken = self.send(&serde_json::from_str(line).unwrap());
                    self.insist(is_taken, line);
                }
            }
        }
    }

    #[track_caller]
    fn insist(&self, holds: bool, line: &str) {
        let lines: Vec<&str> = self.transcript.lines().collect();
        let last = &lines[lines.len().saturating_sub(25)..];
        assert!(
            holds,
            "{}\n{}\nThe script went wrong at: {line}",
            last.join("\n"),
            render::situation(self.now())
        );
    }

    fn post(&self, address: &str) -> &Json {
        let post = find_post(self.now(), address);
        self.insist(post.is_some(), address);
        post.unwrap()
    }

    fn open(&mut self, arguments: &str) {
        self.table = None;
        let table = Bot::start(&self.home, arguments);
        self.transcript += &format!(
            "$ hardpoint play --json {arguments}\n{}",
            render::log(&json!(table.log))
        );
        self.lines.extend(table.log.iter().cloned());
        self.situations.push(table.now.clone());
        self.table = Some(table);
    }

    fn look(&mut self, seats: &str) {
        let mut command = json!({"do": "status"});
        if !seats.is_empty() {
            command["as"] = serde_json::from_str(seats).unwrap();
        }
        self.send(&command);
        self.transcript += &render::situation(self.situations.last().unwrap());
    }

    /// Says whether the command was taken.
    fn send(&mut self, command: &Json) -> bool {
        let reply = self.ask(&with_ids(command, self.now()));
        let keys = command
            .as_object()
            .unwrap()
            .iter()
            .map(|(key, value)| match key.as_str() {
                "do" | "post" | "option" | "verb" | "prompt" => text(value),
                _ => format!("{key}={}", value.to_string().replace('"', "")),
            });
        self.transcript += &format!("> {}", keys.collect::<Vec<_>>().join(" "));
        if reply["ok"] != true {
            self.transcript += &format!(" => REFUSED: {}\n", text(&reply["error"]));
            return false;
        }
        if reply["done"] != "" {
            self.transcript += &format!(" => {}", text(&reply["done"]));
        }
        self.transcript += &format!("\n{}", render::log(&reply["log"]));
        self.lines.extend(each(&reply["log"]).cloned());
        self.situations.push(reply["situation"].clone());
        if !command["as"].is_null() {
            self.ask(&json!({"do": "status"}));
        }
        true
    }

    fn answer_until(&mut self, goal: &str) {
        let is_there = |now: &Json| match goal.split_once(' ').unwrap_or((goal, "")) {
            ("roll", _) => !now["roll"].is_null(),
            ("round", round) => now["round"].as_u64().unwrap() >= round.parse().unwrap(),
            ("post", address) => find_post(now, address).is_some(),
            ("end", _) => !now["outcome"].is_null(),
            _ => panic!("there is no goal `{goal}`"),
        };
        let mut answers = 0;
        while !is_there(self.now()) {
            if answers == MOST_ANSWERS || !self.now()["outcome"].is_null() {
                self.insist(false, goal);
            }
            self.answer();
            answers += 1;
        }
    }

    /// A number below `count`.
    fn draw(&mut self, count: usize) -> usize {
        self.luck = self
            .luck
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.luck >> 33) as usize % count
    }

    /// Enters real dice, gives an order at a post that is awaited, or sends `next`.
    fn answer(&mut self) {
        let now = self.now().clone();
        let is_awaited = |post: &&Json| post["required"] == true && post["ordered"].is_null();
        let mut command = if !now["roll"].is_null() {
            self.transcript += &render::wanted_roll(&now["roll"]);
            self.throw(&now["roll"])
        } else if let Some(post) = each(&now["posts"]).find(is_awaited) {
            // A post is shown once in each round that is a power of two, and otherwise only if it is a new reaction.
            let round = now["round"].as_u64().unwrap();
            let occasion = if post["reaction"] == true {
                text(&post["title"])
            } else {
                round.max(1).ilog2().to_string()
            };
            if self
                .shown
                .insert(format!("{} {occasion}", render::address(post)))
            {
                self.transcript += &render::post(post);
            }
            self.order(post)
        } else {
            for intention in each(&now["intentions"]) {
                self.transcript += &format!("? {}\n", text(intention));
            }
            json!({"do": "next"})
        };
        if !self.send(&command) {
            // An option that is open can still be refused for its dials, or for the want of them.
            command.as_object_mut().unwrap().remove("with");
            command["option"] = json!("pass");
            let is_taken = self.send(&command);
            self.insist(is_taken, "an answer");
        }
    }

    /// Faces, a total, or the table's own dice.
    fn throw(&mut self, roll: &Json) -> Json {
        let dice = &roll["dice"];
        let sides = dice["sides"].as_u64().unwrap() as usize;
        let faces: Vec<usize> = (0..dice["count"].as_u64().unwrap())
            .map(|_| 1 + self.draw(sides))
            .collect();
        let mut command = json!({"do": "roll", "prompt": "?"});
        match (self.draw(4), text(&dice["reading"]).as_str()) {
            (0, _) => return command,
            (1, "sum") => command["total"] = json!(faces.iter().sum::<usize>()),
            (1, "successes") => {
                command["total"] = json!(faces.iter().filter(|&&face| face > sides / 2).count())
            }
            _ => command["faces"] = json!(faces),
        }
        if !roll["then"].is_null() && self.draw(2) == 0 {
            command["then"] = json!(1 + self.draw(6));
        }
        command
    }

    fn order(&mut self, post: &Json) -> Json {
        let open: Vec<&Json> = each(&post["options"])
            .filter(|option| option["barred"].is_null())
            .collect();
        let mut command = json!({"do": "order", "post": render::address(post)});
        if self.taken.is_none() {
            command["option"] = self.preferred_option(&open).into();
            return command;
        }
        let option = self.rarest_option(post, &open);
        command["option"] = option["key"].clone();
        let dials: Vec<&Json> = each(&post["dials"])
            .filter(|dial| each(&option["dials"]).any(|key| *key == dial["key"]))
            .collect();
        if let Some(dial) = dials.get(self.draw(dials.len() + 1)) {
            let words: Vec<&Json> = each(&dial["kind"]["one_of"]).collect();
            command["with"][text(&dial["key"])] = match words.len() {
                0 if dial["kind"] == "switch" => json!(true),
                0 => json!(1),
                count => words[self.draw(count)].clone(),
            };
        }
        command
    }

    /// Each preference that can be met is taken three times in four. What is left is `pass`, or else the first option.
    fn preferred_option(&mut self, open: &[&Json]) -> String {
        let keys: Vec<String> = open
            .iter()
            .filter(|option| option["group"] == "")
            .map(|option| text(&option["key"]))
            .collect();
        for start in self.preferred.clone() {
            let fitting: Vec<&String> = keys.iter().filter(|key| key.starts_with(&start)).collect();
            if !fitting.is_empty() && self.draw(4) > 0 {
                return fitting[self.draw(fitting.len())].clone();
            }
        }
        keys.iter()
            .find(|key| *key == "pass")
            .unwrap_or(&keys[0])
            .clone()
    }

    /// Jumping, which would end the battle, and changing duty, which would empty the posts, are left to the script.
    fn rarest_option<'a>(&mut self, post: &Json, open: &[&'a Json]) -> &'a Json {
        let kind = |option: &Json| {
            format!(
                "{} {}",
                post["key"],
                text(&option["key"]).split(['-', ':']).next().unwrap()
            )
        };
        let mut open = open.to_vec();
        open.retain(|option| option["key"] != "jump" && option["group"] != "Change duty");
        let first = self.draw(open.len());
        open.rotate_left(first);
        let taken = self.taken.as_mut().unwrap();
        let option = open
            .into_iter()
            .min_by_key(|option| taken.get(&kind(option)).copied())
            .unwrap();
        *taken.entry(kind(option)).or_default() += if option["key"] == "pass" { 4 } else { 1 };
        option
    }
}
