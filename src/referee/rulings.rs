//! Carries out rulings. Each is logged, and undone like any other input.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::rulings_of;
use super::session::{Battle, Session};
use super::sight::Sight;
use crate::Story;
use crate::engine::{
    Attended, Document, Entrant, Fate, Game, NamedModifier, Outcome, Setup, ShipId, Sources, Stopped, Tone, View,
    Wording, find_name, read_entrant, read_setup, write_entrant, write_setup,
};
use crate::input::{Keys, Node, Problems, Verb, counted, parse_value, printable, suggest};

const MOST_MODIFIERS: usize = 200;

/// Carries out a ruling that may roll dice, and so may have to wait for a person.
pub fn enact<G: Game>(
    setup: &Setup<G>,
    state: &mut G::State,
    verb: &str,
    keys: &Json,
    host: &mut Attended<G>,
) -> Result<(), Stopped> {
    if verb != "fate" {
        let deed = read_deed(View { setup, state }, verb, &keys.into()).map_err(|_| Stopped)?;
        return G::enact(setup, state, &deed, host).map(drop);
    }
    let fate = Fate::ALL.iter().find(|fate| keys["fate"] == fate.name()).ok_or(Stopped)?;
    for name in keys.get("ships").unwrap_or(&json!([keys["ship"]])).as_array().into_iter().flatten() {
        G::set_fate(
            setup,
            state,
            setup.find_ship(name.as_str().unwrap_or_default()).map_err(|_| Stopped)?,
            *fate,
            host,
        )?;
    }
    Ok(())
}

fn read_deed<G: Game>(view: View<G>, verb: &str, table: &Node) -> Result<G::Deed, String> {
    let (fields, mut problems) =
        (rulings_of(G::INFO).find(|known| known.name == verb).map_or(&[][..], |verb| verb.fields), Problems::default());
    let deed = G::read_deed(view, verb, &mut Keys::new(table, &format!("`{verb}`"), &[fields], &mut problems));
    Ok(problems.or(deed)?)
}

/// A ruling in words, the ship it is about, and whether it is the referee's secret.
struct Ruled {
    text: String,
    ship: Option<ShipId>,
    secret: bool,
}

impl<G: Game> Session<G> {
    pub fn rule(&mut self, verb: &str, given: &BTreeMap<String, Json>) -> Result<String, String> {
        let hint =
            || format!("there is no ruling \"{verb}\"; {}", suggest(verb, rulings_of(G::INFO).map(|verb| verb.name)));
        let verb = rulings_of(G::INFO).find(|known| known.name == verb).ok_or_else(hint)?;
        let (table, mut problems) = (Node::from(&json!(given)), Problems::default());
        let mut keys = Keys::new(&table, &format!("`{}`", verb.name), &[verb.fields], &mut problems);
        let ship = self.setup.read_ship(&mut keys, "ship");
        let is_words = matches!(verb.name, "note" | "say");
        if !is_words && self.moment.pending.ruling.is_some() {
            return Err("the last ruling is waiting for its dice; enter them, or undo it".into());
        }
        if !is_words {
            let mut interrupted = self.wind_back();
            interrupted.answers.append(&mut self.moment.sheet.interrupted.answers);
            self.moment.sheet.interrupted = interrupted;
        }
        let secret = ship.is_some_and(|ship| Sight::is_unseen(self.view().progress().fates[ship]));
        let first_line = self.lines.len();
        let ruled = if keys.problems.count == 0 { self.carry_out(verb, ship, &table, &mut keys) } else { Ok(None) };
        let Ruled { text, ship, secret: is_secret } = problems.or(ruled?)?;
        let wording = Wording::new(Tone::Ruling, "", if is_words { text.clone() } else { format!("Ruling: {text}.") });
        let wording = ship.map_or(wording.clone(), |ship| wording.private_to(ship));
        self.say(if is_words { verb.name } else { "ruling" }, wording, secret || is_secret);
        self.lines[first_line..].rotate_right(1);
        Ok(text)
    }

    fn carry_out(
        &mut self,
        verb: &Verb,
        ship: Option<ShipId>,
        table: &Node,
        keys: &mut Keys,
    ) -> Result<Option<Ruled>, String> {
        let ruled = |text: String, secret| Ok(Some(Ruled { text, ship, secret }));
        let raw = |key: &str| keys.node(key).map(|node| node.as_text().map_or_else(|| node.clone(), parse_value));
        match (verb.name, ship) {
            ("note" | "say", _) => {
                let text = keys
                    .node("text")
                    .map(|node| printable(&node.as_text().map_or_else(|| node.described(), String::from)))
                    .unwrap_or_default();
                ruled(if verb.name == "note" { format!("Note: {text}") } else { text }, verb.name == "note")
            }
            ("modifier", Some(ship)) => Ok(self.add_modifier(ship, keys)),
            ("lift", _) => {
                let labels = self.setup.modifiers.iter().map(|modifier| modifier.label.as_str());
                let lifted = self.setup.modifiers
                    [find_name("modifier", &keys.text("label").unwrap_or_default(), labels)?]
                .clone();
                Arc::make_mut(&mut self.setup).modifiers.retain(|modifier| modifier.label != lifted.label);
                let secret = Sight::is_unseen(self.view().progress().fates[lifted.ship]);
                Ok(Some(Ruled { text: format!("\"{}\" ends", lifted.label), ship: Some(lifted.ship), secret }))
            }
            ("set" | "setting", _) => {
                let (value, key) = (raw("value").unwrap_or(Node::text("")), keys.text("key").unwrap_or_default());
                let owner = ship.map_or(String::new(), |ship| format!("{}'s ", self.setup.name(ship)));
                match ship {
                    Some(ship) => self.set_in_ship(ship, &key, &value)?,
                    None => self.set_in_scenario(&key, &value)?,
                }
                ruled(
                    format!("{owner}{key} is now {}", printable(&value.to_json().to_string()).trim_matches('"')),
                    false,
                )
            }
            ("add", _) => self.add_ships(keys),
            ("hide" | "reveal" | "remove" | "fate", Some(ship)) => {
                let fate = match verb.name {
                    "hide" => Fate::Hidden,
                    // Players are shown a removed ship, so one that they have not met stays hidden instead.
                    "remove" if Sight::is_unseen(self.view().progress().fates[ship]) => Fate::Hidden,
                    "remove" => Fate::Removed,
                    _ => Fate::ALL[keys.choice("fate").unwrap_or(0)],
                };
                self.declare(ship, fate)?;
                ruled(format!("{} is {}", self.setup.name(ship), fate.name()), true)
            }
            ("end", _) => {
                let sides = self.setup.sides.iter().map(String::as_str);
                let winner = keys.text("winner").map(|typed| find_name("side", &typed, sides)).transpose()?;
                self.end(winner.map_or(Outcome::Draw, Outcome::Win))?;
                ruled("the battle ends here".into(), false)
            }
            _ => {
                read_deed(self.view(), verb.name, table)?;
                let given: Json = keys.given().map(|(field, node)| (field.key, node.to_json())).collect();
                let other = self.setup.read_ship(keys, "other");
                let person = ship.and_then(|ship| Some((ship, self.setup.read_person(ship, keys, "person")?)));
                let words = verb.fields.iter().filter_map(|field| {
                    let value = match (field.key, ship, other, person) {
                        ("ship", Some(ship), ..) | ("other", _, Some(ship), _) => self.setup.name(ship).into(),
                        ("person", .., Some((ship, person))) => self.setup.person(ship, person).into(),
                        (key, ..) => printable(Node::from(given.get(key)?).described().trim_matches('"')),
                    };
                    Some(format!("{} {value}", field.key))
                });
                let text = format!("{} ({})", verb.name, words.collect::<Vec<_>>().join(", "));
                let secret = other.is_some_and(|other| Sight::is_unseen(self.view().progress().fates[other]));
                self.moment.pending.ruling = Some((verb.name.into(), given));
                ruled(text, secret)
            }
        }
    }

    fn add_modifier(&mut self, ship: ShipId, keys: &mut Keys) -> Option<Ruled> {
        let (round, names) = (self.view().round().max(1), || G::INFO.checks.iter().map(|check| check.name));
        let check = keys
            .text("check")
            .and_then(|typed| find_name("kind of check", &typed, names()).map_err(|why| keys.error("check", why)).ok());
        let (person, rounds) = (self.setup.read_person(ship, keys, "person"), keys.number("rounds"));
        let (check, until) =
            (check.map(|check| G::INFO.checks[check].name.to_string()), rounds.map(|rounds| round + rounds as u16 - 1));
        let modifier =
            NamedModifier { label: keys.text("label")?, value: keys.number("value")?, ship, person, check, until };
        let lasting = rounds.map_or(String::new(), |rounds| format!(", for {}", counted(rounds, "round")));
        let text = format!("{}{lasting}", self.modifier_text(&modifier));
        let modifiers = &mut Arc::make_mut(&mut self.setup).modifiers;
        modifiers.retain(|modifier| modifier.holds_in(round));
        modifiers.push(modifier);
        keys.insist(
            "label",
            (modifiers.len() <= MOST_MODIFIERS).then_some(()),
            "that is more modifiers than the limit of 200; lift some",
        )?;
        Some(Ruled { text, ship: Some(ship), secret: false })
    }

    pub fn modifier_text(&self, modifier: &NamedModifier) -> String {
        let who =
            modifier.person.map_or(self.setup.name(modifier.ship), |person| self.setup.person(modifier.ship, person));
        format!(
            "{:+} \"{}\" on {who}'s {}checks",
            modifier.value,
            modifier.label,
            modifier.check.as_ref().map_or(String::new(), |check| format!("{check} "))
        )
    }

    fn refit(&mut self, ship: ShipId) {
        G::refit(&self.setup, &mut self.moment.state, ship);
        self.now.clone_from(&self.moment.state);
    }

    /// The ship is written out as it stands, changed, and read again, so that a ruling is held to just what a file is.
    fn set_in_ship(&mut self, ship: ShipId, key: &str, value: &Node) -> Result<(), String> {
        let mut table =
            Node::from(&write_entrant(&self.setup, &self.setup.ships[ship], &G::as_it_stands(self.view(), ship)));
        Document::set_in_ship(G::INFO, &mut table, key, value)?;
        let (setup, mut problems) = (Arc::make_mut(&mut self.setup), Problems::default());
        let (copies, _) = read_entrant(&table, setup, Some(ship), &mut problems);
        let [entrant] = <[_; 1]>::try_from(problems.or(Some(copies))?)
            .map_err(|_| "a ship cannot be multiplied here; use `add`")?;
        if entrant.hidden != setup.ships[ship].hidden {
            return Err("use `hide` and `reveal` for that".into());
        }
        setup.ships[ship] = entrant;
        self.refit(ship);
        if G::health(self.view(), ship).0 == 0 && self.view().progress().is_fighting(ship) {
            self.declare(ship, Fate::Wrecked)?;
        }
        Ok(())
    }

    fn set_in_scenario(&mut self, key: &str, value: &Node) -> Result<(), String> {
        let (mut scenario, mut problems) = (write_setup(&self.setup), Problems::default());
        for (ship, entrant) in self.setup.ships.iter().enumerate() {
            // The keys are all here, so the campaign is not looked in.
            let entrant = Entrant { from_campaign: None, ..entrant.clone() };
            scenario["ship"][ship] = write_entrant(&self.setup, &entrant, &G::as_it_stands(self.view(), ship));
        }
        let mut document = Document::resolve(G::INFO, &Node::from(&scenario), &Sources::default(), &mut problems);
        document.set_top(key, value.clone())?;
        let (mut setup, _) = read_setup::<G>(&document.tree(), self.setup.sides.clone(), &mut problems);
        for (read, entrant) in setup.ships.iter_mut().zip(&self.setup.ships) {
            read.from_campaign.clone_from(&entrant.from_campaign);
        }
        self.setup = Arc::new(Setup { modifiers: self.setup.modifiers.clone(), ..problems.or(Some(setup))? });
        (0..self.setup.ships.len()).for_each(|ship| self.refit(ship));
        Ok(())
    }

    fn add_ships(&mut self, keys: &mut Keys) -> Result<Option<Ruled>, String> {
        let typed = keys.node("keys").map(|node| {
            node.as_text().map_or_else(
                || node.clone(),
                |text| parse_value(&format!("{{{}}}", text.trim_matches(['{', '}', ' ']))),
            )
        });
        let mut table = Some(typed.unwrap_or(Node::table(Vec::new())))
            .filter(Node::is_table)
            .ok_or("`keys` are written as in a file, with commas between: tactic = \"flee\", count = 2")?;
        keys.given()
            .filter(|(field, _)| field.key != "keys")
            .for_each(|(field, node)| table.set(field.key, node.clone()));
        let (scenario, mut problems) = (json!({"rules": G::INFO.key, "ship": [table.to_json()]}), Problems::default());
        let document = Document::resolve(G::INFO, &Node::from(&scenario), &Sources::default(), &mut problems);
        let copies = document
            .ships
            .first()
            .map(|table| read_entrant(table, Arc::make_mut(&mut self.setup), None, &mut problems).0);
        let (mut entering, mut names, mut secret) = (Vec::new(), Vec::new(), false);
        for entrant in problems.or(copies)? {
            secret |= entrant.hidden || entrant.arrives.is_some();
            names.push(entrant.name.clone());
            entering.extend((!secret).then(|| entrant.name.clone()));
            G::progress_mut(&mut self.moment.state).fates.push(if entrant.hidden {
                Fate::Hidden
            } else {
                Fate::Absent
            });
            self.moment.settings.by_people.set(self.setup.ships.len(), None, entrant.players);
            Arc::make_mut(&mut self.setup).ships.push(entrant);
            self.refit(self.setup.ships.len() - 1);
        }
        if !entering.is_empty() {
            self.reopen(self.setup.ships.len() - 1);
            self.moment.pending.ruling =
                Some(("fate".into(), json!({"ships": entering, "fate": Fate::Fighting.name()})));
        }
        Ok(Some(Ruled { text: format!("{} added", names.join(", ")), ship: None, secret }))
    }

    /// A battle that has ended goes on if an enemy of those who are left enters it.
    fn reopen(&mut self, entering: ShipId) {
        if self.view().enemies(entering).next().is_some() && self.view().round() < self.setup.round_limit {
            G::progress_mut(&mut self.moment.state).outcome = None;
        }
    }

    fn declare(&mut self, ship: ShipId, fate: Fate) -> Result<(), String> {
        if self.view().progress().fates[ship] == fate {
            return Err(format!("{} is {} already", self.setup.name(ship), fate.name()));
        }
        // The ships have yet to enter, so the rules would find nobody left and end the battle.
        if self.view().round() == 0 && !self.is_over() && !matches!(fate, Fate::Fighting | Fate::Hidden) {
            return Err("the first round has not begun; settle initiative first, or `hide` the ship".into());
        }
        if fate == Fate::Fighting {
            if G::health(self.view(), ship).0 == 0 {
                return Err(format!(
                    "{} has no {} left; give it some with `set` first",
                    self.setup.name(ship),
                    G::INFO.health
                ));
            }
            self.reopen(ship);
        }
        self.moment.pending.ruling = Some(("fate".into(), json!({"ship": self.setup.name(ship), "fate": fate.name()})));
        Ok(())
    }

    fn end(&mut self, outcome: Outcome) -> Result<(), String> {
        if self.is_over() {
            return Err("the battle is over already".into());
        }
        G::progress_mut(&mut self.moment.state).outcome = Some(outcome);
        self.now.clone_from(&self.moment.state);
        self.say("ended", Wording::outcome(&self.setup, outcome, false, ""), false);
        self.lines.extend(Story::closing(self.view()));
        Ok(())
    }
}
