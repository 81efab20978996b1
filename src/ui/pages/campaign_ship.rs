//! One of the campaign's ships, with the forms that look after it.

mod quotes;
mod refit;

use maud::{Markup, html};
use serde_json::json;

use self::refit::Refit;
use super::forms::{confirmed_button, field, options, picked_field, verb_hint, verb_label};
use super::ships::marks::Marks;
use super::{Context, plot, schematic, ships};
use crate::engine::Fate;
use crate::scenario::{Field, Verb};
use crate::store::CampaignShip;
use crate::table::aftermath::prize_note;
use crate::table::upkeep::{self, ChoreForms};
use crate::table::{Depth, Viewer};
use crate::text::{id, msg};

/// `campaign history` lists the older ones.
const MOST_REVISIONS: usize = 50;

/// `battle` is the campaign's current one, and `taken` how that left the ship in enemy hands.
pub fn panel(
    context: &Context,
    number: usize,
    ship: &CampaignShip,
    battle: Option<i64>,
    taken: Option<Fate>,
) -> Markup {
    let (Ok((card, crew)), Ok(game)) = (ship.sheet(), ship.game()) else {
        return html! { section.panel { h2 { (ship.name) } p { (id!("page-ship-unreadable")) } } };
    };
    let campaign = context.table().campaign();
    let (outline, systems) = ship.drawings().unwrap_or_default();
    let condition = |face: Markup| {
        html! {
            div.condition {
                div { (face) }
                @if !systems.systems.is_empty() { (schematic::draw(&systems, |_| false, None)) }
            }
        }
    };
    let header = html! {
        header {
            (plot::icon_of(outline, 0))
            div.grow { h2 { (ship.name) } p.muted { (card.summary) } }
            @if card.is_wreck() { span.tag.alarm { (Fate::Wrecked.label()) } }
            @else if let Some(fate) = taken { span.tag.alarm { (fate.label()) } }
            (ships::sheet_link(context, format!("kept-{number}")))
        }
    };
    if let Ok(Some((battle, fighting))) = campaign.ships_in_battle()
        && fighting.contains(&ship.name)
    {
        return html! {
            article.panel.kept-ship.side-0 id={ "kept-" (number) } data-ship=(ship.name) {
                (header) (condition(html! { (ships::gauges(&card)) (ships::systems(&card)) }))
                p.note {
                    (msg!("aftermath-in-battle", ship = &ship.name, battle)) " "
                    a href=(context.link("")) { (id!("aftermath-to-battle")) }
                }
                details.more { summary { (id!("page-sheet-crew")) } (ships::roster(&crew)) }
                (revisions(context, ship))
            }
        };
    }
    let parts = upkeep::parts_of(ship).unwrap_or_default();
    let forms = upkeep::chore_forms(ship).unwrap_or_default();
    let real_dice = real_dice_box(context, &ship.name);
    // Of the drawers that share a name, one is open at a time.
    let drawers = format!("chore-{number}");
    html! {
        article.panel.kept-ship.side-0 id={ "kept-" (number) } data-ship=(ship.name) {
            (header)
            @if let Some(note) = battle.and_then(|battle| prize_note(campaign, battle, &ship.name)) { p.note { (note) } }
            @if let Some(battle) = taken.and(battle) { p.note.taken { (msg!("aftermath-in-enemy-hands", ship = &ship.name, battle)) } }
            @if forms.has_prices && card.is_wreck() { p.note.beyond-repair { (msg!("aftermath-beyond-repair", ship = &ship.name)) } }
            (condition(Marks::new("chore", &ship.name, &parts).face(&card)))
            (quotes::list(&ship.name, &forms, campaign.change_number().unwrap_or_default(), &real_dice))
            @if forms.has_prices { p.eyebrow { (id!("aftermath-free-heading")) } }
            div.drawers {
                @for &(verb, rolls) in &forms.free {
                    details name=(drawers) data-chore=(verb.name) { (chore(verb, rolls.then_some(&real_dice), ship, &forms)) }
                }
                details name=(drawers) data-chore="refit" {
                    summary { (id!("page-refit")) } (Refit { game, ship }.form())
                }
            }
            details.more {
                summary { (id!("page-crew-and-more")) }
                (ships::roster(&crew))
                (confirmed_button(id!("page-ship-remove"), id!("page-ship-remove-question"),
                    &json!({"do": "remove", "ship": ship.name})))
            }
            (revisions(context, ship))
        }
    }
}

/// It is ticked for a crew of whom someone rolled real dice in the last battle.
fn real_dice_box(context: &Context, name: &str) -> Markup {
    let battle = context
        .table()
        .situation_to(Depth::Crews, &Viewer::Display, None);
    let is_usual = battle.is_ok_and(|battle| {
        let ships = battle.ships.iter().filter(|ship| ship.name == name);
        ships.flat_map(|ship| &ship.crew).any(|seat| seat.real_dice)
    });
    html! {
        label.field.check { span { (id!("page-dice-real")) } input type="checkbox" name="real_dice" checked[is_usual]; }
    }
}

fn chore_field(verb: &Verb, each: &Field, forms: &ChoreForms) -> Markup {
    match forms.choices.get(&(verb.name, each.key)) {
        Some(choices) if choices.is_empty() && each.required => {
            html! { p.hint { (id!("ruling-page-nothing-to-pick")) } }
        }
        Some(choices) => picked_field(each, &options(choices)),
        None => field(each, &[]),
    }
}

fn chore(
    verb: &Verb,
    real_dice: Option<&Markup>,
    ship: &CampaignShip,
    forms: &ChoreForms,
) -> Markup {
    html! {
        summary title=(verb.about) { (verb_label(verb)) }
        form
            data-send=(json!({"do": "chore", "verb": verb.name,
                "keys": {"ship": ship.name}})) data-closes {
            (verb_hint(verb))
            div.fields {
                @for each in &verb.fields[1..] { (chore_field(verb, each, forms)) }
                @if let Some(real_dice) = real_dice { (real_dice) }
            }
            button.primary { (id!("page-chore-submit")) }
        }
    }
}

/// The newest first.
fn revisions(context: &Context, ship: &CampaignShip) -> Markup {
    let revisions = context
        .table()
        .campaign()
        .revisions(&ship.name)
        .unwrap_or_default();
    html! {
        details.more.revisions {
            summary { (msg!("page-revisions", count = revisions.len())) }
            ol.systems {
                @for revision in revisions.iter().rev().take(MOST_REVISIONS) { li { (revision) } }
            }
        }
    }
}
