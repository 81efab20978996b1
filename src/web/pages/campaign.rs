//! Between battles: the campaign's ships, time passing, and upkeep.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::forms::{button, field, key_options, label_of, stock_options};
use super::keypad::keypad;
use super::{Context, Parts, log, ships};
use crate::campaign::KeptShip;
use crate::engine::{GameInfo, WAIT};
use crate::games::GAMES;
use crate::input::{Field, Kind, capitalise, counted};

pub fn screen(context: &Context) -> Parts {
    let campaign = context.room.table.campaign();
    let (kept, hours) = (campaign.ships().unwrap_or_default(), campaign.hours().unwrap_or(0));
    let fleet = html! {
        @if let Some((chore, wanted, dice)) = &context.room.chore {
            @let rolled = chore.real_dice.as_ref().map_or(0, Vec::len);
            @let command = |typed: String| json!({"do": "roll", "typed": typed, "rolled": rolled});
            section.post.urgent id={ "chore-" (rolled) } {
                p.eyebrow { (chore.verb) " · real dice" }
                h2 { "Roll for " (wanted) }
                (keypad(*dice, |result| command(result.map_or(String::new(), |result| result.to_string())), &command(String::new()), "typed"))
                (button("quiet", "Cancel", &json!({"do": "cancel"})))
            }
        }
        @if kept.is_empty() { section.panel { h1 { "No ships yet" } p { "The players' ship joins the campaign with its first battle, and keeps its damage from then on. You can also add one here." } } }
        @for (number, ship) in kept.iter().enumerate() { (ship_panel(context, number, ship)) }
    };
    let battles = campaign.battle_count().unwrap_or(0);
    let history: Vec<_> = campaign.upkeep_log(30).unwrap_or_default().into_iter().enumerate().collect();
    let side = html! {
        section.panel {
            div.clock { p.round { span { "Hour" } b #hour { (hours) } } h2 { (counted(battles, "battle")) } }
            form.row data-send=(json!({"do": "chore", "verb": WAIT.name, "keys": {}})) { (field(&WAIT.fields[1], &[])) button.primary { "Let time pass" } }
            @if battles > 0 {
                details.more {
                    summary { "Download a battle's log" }
                    div.row { @for number in (1..=battles).rev().take(100) { a.button href=(context.link(&format!("log.md?battle={number}"))) aria-label={ "Battle " (number) } { (number) } } }
                }
            }
        }
        section.panel {
            h2 { "Add a ship" }
            form.row data-send=(json!({"do": "add"})) {
                label.field { span { "Stock ship" } select name="class" {
                    @for game in GAMES { optgroup label=(game.title) { (stock_options(game, "")) } }
                } }
                label.field { span { "Name" } input name="name" autocomplete="off"; }
                button { "Add" }
            }
            label.button.upload { "Upload a ship file or an export" input type="file" data-upload; }
        }
        @if !history.is_empty() { section.panel.log aria-label="Upkeep so far" { h2 { "Upkeep so far" } (log::log(&history)) } }
    };
    vec![("fleet", fleet), ("side", side)]
}

fn ship_panel(context: &Context, number: usize, ship: &KeptShip) -> Markup {
    let (Ok((card, crew)), Ok(game)) = (ship.sheet(), ship.game()) else {
        return html! { section.panel { h2 { (ship.name) } p { "This ship cannot be read." } } };
    };
    html! {
        article.panel.ship.side-0 id={ "kept-" (number) } data-ship=(ship.name) {
            header { h2 { (ship.name) } span.side { (card.summary) } @if card.is_wreck() { span.tag.alarm { "wrecked" } } a.button.quiet href=(context.link(&format!("sheet/kept-{number}"))) { "Ship sheet" } }
            (ships::gauges(&card))
            (ships::systems(&card))
            div.drawers {
                @for verb in game.chores.iter().filter(|verb| verb.name != WAIT.name) {
                    details name={ "chore-" (number) } data-chore=(verb.name) {
                        summary title=(verb.about) { (capitalise(&verb.name.replace('-', " "))) }
                        form data-send=(json!({"do": "chore", "verb": verb.name, "keys": {"ship": ship.name}})) data-closes {
                            p.hint { (verb.about) "." }
                            div.fields {
                                @for each in &verb.fields[1..] { (field(each, &[])) }
                                label.field.check { span { "Real dice" } input type="checkbox" name="real_dice"; }
                            }
                            button.primary { "Do it" }
                        }
                    }
                }
                details name={ "chore-" (number) } data-chore="wear" {
                    summary { "Repair or damage by hand" }
                    div { p.hint { "The ship as it stands. Each number is saved when you leave it." } (wear(game, ship)) }
                }
                details name={ "chore-" (number) } {
                    summary { "Refit" }
                    form data-send=(json!({"do": "set", "ship": ship.name})) data-closes {
                        p.hint { "Change the ship as built, by any scenario key." }
                        div.fields {
                            label.field { span { "Key" } input name="key" list={ "known-keys-" (number) } required autocomplete="off"; }
                            label.field { span { "Value" } input name="value" required autocomplete="off"; }
                        }
                        datalist id={ "known-keys-" (number) } { (key_options(game)) }
                        button.primary { "Set" }
                    }
                }
            }
            details.more {
                summary { "Crew and more" }
                (ships::roster(&crew))
                button.quiet type="button" data-confirm="Take this ship out of the campaign for good?" data-send=(json!({"do": "remove", "ship": ship.name})) { "Remove" }
            }
        }
    }
}

fn wear(game: &GameInfo, ship: &KeptShip) -> Markup {
    let number = |field: &Field, path: String, value: &Json| {
        html! {
            @if let Kind::Number(least, most) = field.kind {
                label.field data-key=(path) {
                    span { (label_of(field.key)) }
                    input type="number" name="value" min=(least) max=(most) value=(value.as_i64().unwrap_or(0)) data-send=(json!({"do": "set", "ship": ship.name, "key": path}));
                }
            }
        }
    };
    // What is full is not written down, so `hull_left` is then `hull`.
    let now = |field: &Field| ship.keys.get(field.key).unwrap_or(&ship.keys[field.key.trim_end_matches("_left")]);
    let fields = || game.ship_fields.iter().filter(|field| game.wear_keys.contains(&field.key));
    html! {
        div.fields.numbers { @for field in fields() { (number(field, field.key.into(), now(field))) } }
        @for field in fields() {
            @if let Kind::Table(parts) = field.kind {
                fieldset {
                    legend { (label_of(field.key)) }
                    div.fields.numbers { @for part in parts { (number(part, format!("{}.{}", field.key, part.key), &now(field)[part.key])) } }
                }
            }
        }
    }
}
