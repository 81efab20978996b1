//! Between battles: the campaign's ships, time passing, and upkeep.

use maud::{Markup, html};
use serde_json::json;

use super::battle::Parts;
use super::forms::{button, field, keypad, known};
use super::{Context, log, ships};
use crate::campaign::KeptShip;
use crate::engine::{Document, WAIT};
use crate::games::GAMES;
use crate::input::{capitalise, counted, slug};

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
    let history: Vec<_> = campaign.upkeep_log(30).unwrap_or_default().into_iter().enumerate().collect();
    let side = html! {
        section.panel {
            div.clock { p.round { span { "Hour" } b #hour { (hours) } } h2 { (counted(campaign.battle_count().unwrap_or(0), "battle")) } }
            form.row data-send=(json!({"do": "chore", "verb": WAIT.name, "keys": {}})) { (field(&WAIT.fields[1], &[])) button.primary { "Let time pass" } }
        }
        section.panel {
            h2 { "Add a ship" }
            form.row data-send=(json!({"do": "add"})) {
                label.field { span { "Stock ship" } select name="class" {
                    @for game in GAMES { optgroup label=(game.title) { @for name in Document::stock(game).iter().filter_map(|ship| ship.get("name")?.as_text()) { option value=(slug(name)) { (name) } } } }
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
            header { h2 { (ship.name) } span.side { (card.summary) } }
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
                details name={ "chore-" (number) } {
                    summary { "Set a value" }
                    form data-send=(json!({"do": "set", "ship": ship.name})) data-closes {
                        div.fields {
                            label.field { span { "Key" } input name="key" list={ "known-keys-" (number) } required autocomplete="off"; }
                            label.field { span { "Value" } input name="value" required autocomplete="off"; }
                        }
                        (known(&format!("keys-{number}"), game.ship_fields.iter().rev().map(|field| field.key)))
                        button.primary { "Set" }
                    }
                }
            }
            details.more {
                summary { "Crew and more" }
                (ships::roster(&crew))
                div.row {
                    a.button href=(context.link(&format!("sheet/kept-{number}"))) { "Ship sheet" }
                    button.quiet type="button" data-confirm="Take this ship out of the campaign for good?" data-send=(json!({"do": "remove", "ship": ship.name})) { "Remove" }
                }
            }
        }
    }
}
