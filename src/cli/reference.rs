//! The commands that only show things: `check`, `ships`, `rules` and `examples`.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::output::{
    BOLD, DIM, columns, gauges, indented, print_json, row, say, say_apart, sheet, styled, warn,
};
use crate::games::{self, GAMES, Scenario, ShipSheet, find_rules, game_called};
use crate::scenario::{Document, Error, to_toml};
use crate::text::{self, Joiner, Text, fold, msg, slug};

pub fn check(scenario: &Scenario, json: bool) -> Result<(), Error> {
    let understood = scenario.to_json();
    if json {
        print_json(&understood)?;
    } else {
        print_ships(&scenario.sheets()?, &understood)?;
    }
    scenario.warnings().iter().for_each(warn);
    Ok(())
}

fn print_ships(ships: &[ShipSheet], understood: &Json) -> Result<(), Error> {
    let settings: Vec<String> = (understood.as_object().into_iter().flatten())
        .filter(|(key, value)| {
            !["title", "ships", "defaulted", "warnings"].contains(&key.as_str())
                && **value != json!({})
        })
        .map(|(key, value)| {
            format!(
                "{key} {}",
                value
                    .to_string()
                    .replace(['"', '{', '}'], "")
                    .replace(':', " = ")
            )
        })
        .collect();
    let title = styled(
        BOLD,
        text::title(understood["title"].as_str().unwrap_or_default()),
    );
    let sides: BTreeSet<&String> = ships.iter().map(|ship| &ship.side).collect();
    say(msg!(
        "cli-check-heading",
        title,
        ships = ships.len(),
        sides = sides.len()
    ))?;
    say(settings.join("; "))?;
    for ShipSheet {
        name,
        side,
        tactic,
        players,
        card,
        crew,
    } in ships
    {
        let heading = msg!(
            "cli-check-ship",
            ship = name,
            side,
            tactic = tactic.label(),
            players = *players
        );
        say_apart(sheet(heading, card, crew))?;
        let defaulted = understood["defaulted"][name]
            .as_array()
            .into_iter()
            .flatten();
        let keys = Text::list(Joiner::Comma, defaulted.filter_map(Json::as_str));
        if !keys.is_empty() {
            say(styled(DIM, indented(2, msg!("cli-check-defaulted", keys))))?;
        }
    }
    Ok(())
}

pub fn ships(name: Option<&str>, json: bool) -> Result<(), Error> {
    let games = match name.map(|name| game_called(name).map_err(|_| name)) {
        None => GAMES.to_vec(),
        Some(Ok(game)) => vec![game],
        Some(Err(ship)) if json => {
            return print_json(&json!({"ships": Scenario::stock(ship)?.stock_json()}));
        }
        Some(Err(ship)) => {
            return say(to_toml(&Scenario::stock(ship)?.document.tree().to_json()).trim_end());
        }
    };
    let stocks = games
        .iter()
        .map(|game| Scenario::parse(game.stock))
        .collect::<Result<Vec<_>, _>>()?;
    if json {
        return print_json(
            &json!({"ships": stocks.iter().flat_map(Scenario::stock_json).collect::<Vec<_>>()}),
        );
    }
    for stock in &stocks {
        let rows = stock
            .sheets()?
            .into_iter()
            .take(stock.document.ships.len())
            .map(|ship| row![slug(&ship.name), gauges(&ship.card), ship.card.summary]);
        say(format!(
            "{}\n{}\n",
            styled(BOLD, stock.document.info.title),
            columns(rows)
        ))?;
    }
    say(msg!("cli-ships-how-to-use"))
}

pub fn rules(id: Option<&str>, json: bool) -> Result<(), Error> {
    let found = find_rules(id.unwrap_or_default())?;
    if json {
        return print_json(&json!({"rules": found}));
    }
    if id.is_none() {
        let sections = found.chunk_by(|one, other| one.section == other.section);
        say(columns(sections.map(|rules| {
            row![
                &rules[0].section,
                msg!(
                    "cli-rules-span",
                    first = &rules[0].id,
                    last = &rules[rules.len() - 1].id
                )
            ]
        })))?;
    }
    for rule in found.iter().filter(|_| id.is_some()) {
        say(format!(
            "{} {}",
            styled(BOLD, &rule.id),
            styled(DIM, format!("({})", rule.section))
        ))?;
        say(&rule.text)?;
        say(msg!("cli-rules-standing", standing = &rule.standing))?;
        say("")?;
    }
    say(styled(DIM, msg!("cli-rules-legend")))
}

pub fn examples(name: Option<&str>) -> Result<(), Error> {
    if let Some(name) = name {
        Scenario::example(name)?;
        return games::examples()
            .filter(|(known, _)| *known == fold(name))
            .try_for_each(|(_, text)| say(text.trim_end()));
    }
    let listed = |(name, _): (&str, &str)| {
        let Document { info, top, .. } = Scenario::example(name)?.document;
        Ok(row![
            name,
            info.title,
            top.get("title")
                .and_then(|title| title.as_text())
                .unwrap_or_default()
        ])
    };
    say(columns(
        games::examples()
            .map(listed)
            .collect::<Result<Vec<_>, Error>>()?,
    ))
}
