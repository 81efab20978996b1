//! The commands that only show things: `check`, `import`, `ships`, `rules` and `examples`.

use std::path::Path;

use serde_json::{Value as Json, json};

use super::output::{BOLD, DIM, gauges, print_json, say, sheet, styled, table, warn};
use crate::engine::{Document, Game, Rule, Setup, View, rules_in, to_toml};
use crate::games::{self, GAMES, game_called, with_game};
use crate::input::{counted, fold, limits, read_limited, slug, suggest};
use crate::{Error, Scenario};

pub fn check(scenario: &Scenario, json: bool) -> Result<(), Error> {
    let understood = scenario.to_json();
    if json {
        print_json(&understood)?;
    } else {
        with_game!(scenario.document.info, G => print_ships(&scenario.document.setup::<G>()?, &understood))?;
    }
    scenario.warnings().iter().for_each(warn);
    Ok(())
}

fn print_ships<G: Game>(setup: &Setup<G>, understood: &Json) -> Result<(), Error> {
    let view = View { setup, state: &G::start(setup) };
    let settings: Vec<String> = (understood.as_object().into_iter().flatten())
        .filter(|(key, value)| {
            !["title", "ships", "defaulted", "warnings"].contains(&key.as_str()) && **value != json!({})
        })
        .map(|(key, value)| format!("{key} {}", value.to_string().replace(['"', '{', '}'], "").replace(':', " = ")))
        .collect();
    let (ships, sides) = (counted(setup.ships.len(), "ship"), counted(setup.sides.len(), "side"));
    say(format!("{}: {ships}, {sides}\n{}", styled(BOLD, &setup.title), settings.join("; ")))?;
    for (ship, entrant) in setup.ships.iter().enumerate() {
        let players = if entrant.players { ", players" } else { "" };
        let heading = format!("{} ({}, {}{players})", entrant.name, setup.sides[entrant.side], entrant.tactic.name());
        say(format!("\n{}", sheet(&heading, &G::card(view, ship), &G::crew(view, ship))))?;
        let defaulted = understood["defaulted"][&entrant.name].as_array().into_iter().flatten();
        let defaulted: Vec<&str> = defaulted.filter_map(Json::as_str).collect();
        if !defaulted.is_empty() {
            say(styled(DIM, format!("  Defaulted: {}", defaulted.join(", "))))?;
        }
    }
    Ok(())
}

pub fn import(file: &Path, json: bool) -> Result<(), Error> {
    let (scenario, warnings) =
        crate::import::import(&file.display().to_string(), &read_limited(file, limits::IMPORT_BYTES)?)?;
    warnings.iter().for_each(warn);
    if json {
        return print_json(
            &json!({"rules": scenario.document.info.key, "ships": scenario.to_json()["ships"], "warnings": warnings}),
        );
    }
    say(format!(
        "{}{}",
        warnings.iter().map(|warning| format!("# {warning}\n")).collect::<String>(),
        scenario.document.to_toml().trim_end()
    ))
}

/// Stock ships under their scenario keys, each with the `class` and the `rules` that bring it into a scenario.
fn stock_json(stock: &Scenario) -> Vec<Json> {
    let mut ships = stock.to_json()["ships"].as_array().cloned().unwrap_or_default();
    for ship in &mut ships {
        ship["class"] = slug(ship["name"].as_str().unwrap_or_default()).into();
        ship["rules"] = stock.document.info.key.into();
    }
    ships
}

fn stock_rows<G: Game>(setup: &Setup<G>) -> Vec<Vec<String>> {
    let view = View { setup, state: &G::start(setup) };
    let row = |ship| {
        let card = G::card(view, ship);
        vec![slug(setup.name(ship)), gauges(&card).join(", "), card.summary]
    };
    (0..setup.ships.len()).map(row).collect()
}

pub fn ships(name: Option<&str>, json: bool) -> Result<(), Error> {
    let games = match name.map(|name| game_called(name).map_err(|_| name)) {
        None => GAMES.to_vec(),
        Some(Ok(game)) => vec![game],
        Some(Err(ship)) if json => return print_json(&json!({"ships": stock_json(&Scenario::stock(ship)?)})),
        Some(Err(ship)) => return say(to_toml(&Scenario::stock(ship)?.document.tree().to_json()).trim_end()),
    };
    let stocks = games.iter().map(|game| Scenario::parse(game.stock)).collect::<Result<Vec<_>, _>>()?;
    if json {
        return print_json(&json!({"ships": stocks.iter().flat_map(stock_json).collect::<Vec<_>>()}));
    }
    for Scenario { document, .. } in &stocks {
        let rows = with_game!(document.info, G => stock_rows(&document.setup::<G>()?));
        say(format!("{}\n{}\n", styled(BOLD, document.info.title), table(&rows, false)))?;
    }
    say("Use one as `class = \"NAME\"`; `hardpoint ships NAME` prints it whole.")
}

/// By id; or else by the start of an id, by game, or by words.
fn find_rules(typed: &str) -> Result<Vec<Rule>, Error> {
    let all: Vec<Rule> = GAMES.iter().flat_map(|game| rules_in(game.rule_text)).collect();
    // A cell of a table is cited as T-CRIT-12/Fuel/3.
    let (id, words) = (slug(typed.split('/').next().unwrap_or(typed)), typed.to_lowercase());
    let tests: [&dyn Fn(&Rule) -> bool; 4] = [
        &|rule| slug(&rule.id) == id || fold(&rule.id) == id,
        &|rule| {
            slug(&rule.id).starts_with(&format!("{id}-"))
                || (id.len() > 2
                    && id.as_bytes()[1] == b'-'
                    && slug(&rule.id).starts_with(&id)
                    && !id.ends_with(char::is_numeric))
        },
        &|rule| game_called(typed).is_ok_and(|game| game.rule_text.contains(&rule.id)),
        &|rule| rule.text.to_lowercase().contains(&words),
    ];
    let found = tests
        .iter()
        .map(|test| all.iter().filter(|rule| test(rule)).cloned().collect::<Vec<_>>())
        .find(|found| !found.is_empty());
    found.ok_or_else(|| {
        Error::refused(format!("there is no rule \"{typed}\"; {}", suggest(typed, all.iter().map(|rule| &rule.id))))
    })
}

pub fn rules(id: Option<&str>, json: bool) -> Result<(), Error> {
    let found = find_rules(id.unwrap_or_default())?;
    if json {
        return print_json(&json!({"rules": found}));
    }
    if id.is_none() {
        let sections = found.chunk_by(|one, other| one.section == other.section);
        let rows: Vec<_> = sections
            .map(|rules| vec![rules[0].section.clone(), format!("{} to {}", rules[0].id, rules[rules.len() - 1].id)])
            .collect();
        say(table(&rows, false))?;
    }
    for rule in found.iter().filter(|_| id.is_some()) {
        say(format!(
            "{} {}\n{}\nStanding: {}\n",
            styled(BOLD, &rule.id),
            styled(DIM, format!("({})", rule.section)),
            rule.text,
            rule.standing
        ))?;
    }
    say(styled(
        DIM,
        "[core] is in the book; [confirmed], [single] and [sourced] rest on public sources; [unverified] is recalled; [ruling] is ours.",
    ))
}

pub fn examples(name: Option<&str>) -> Result<(), Error> {
    if let Some(name) = name {
        Scenario::example(name)?;
        return games::examples()
            .filter(|(known, _)| *known == fold(name))
            .try_for_each(|(_, text)| say(text.trim_end()));
    }
    let row = |(name, _): (&str, &str)| {
        let Document { info, top, .. } = Scenario::example(name)?.document;
        Ok(vec![
            name.into(),
            info.title.into(),
            top.get("title").and_then(|title| title.as_text()).unwrap_or_default().into(),
        ])
    };
    say(table(&games::examples().map(row).collect::<Result<Vec<_>, Error>>()?, false))
}
