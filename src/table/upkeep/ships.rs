//! Adding ships to the campaign, changing them by hand, and removing them.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::chores::{is_possible, may_roll};
use super::wording::{Changed, place_in};
use crate::engine::aftermath::Quote;
use crate::engine::{Choices, LogLine, Part, Refereeing, Setup, ShipId, Tone, View, Wording};
use crate::games::{Scenario, with_game};
use crate::scenario::{
    Document, Error, Field, Files, Game, GameInfo, Kind, Node, Problems, ShipEdit, Verb, WAIT,
};
use crate::store::{Campaign, CampaignShip, Change};
use crate::text::{Joiner, Text, find_name, fold, id, msg};

/// Each of a setup's ships, fresh from its file.
fn ships_of<G: Game>(setup: &Setup<G>) -> Vec<CampaignShip> {
    let view = View {
        setup,
        state: &G::start(setup),
    };
    setup
        .ships
        .indices()
        .map(|ship| CampaignShip::of(view, ship, setup.name(ship)))
        .collect()
}

/// Adds the named ship of a scenario; or else its players' ships; or else all of them. Gives their names.
pub fn add_ships(
    campaign: &mut Campaign,
    scenario: &Scenario,
    only: Option<&str>,
    name: Option<&str>,
) -> Result<Vec<String>, Error> {
    // A carrier's craft are named after it.
    if let (Some(name), [carrier], None) = (name, &scenario.document.ships[..], only)
        && carrier.get(crate::scenario::CARRIES).is_some()
    {
        let renamed = scenario.changed(|document| {
            Document::set_in_ship(
                document.info,
                &mut document.ships[0],
                "name",
                &Node::text(name),
            )
        })?;
        return add_ships(campaign, &renamed, None, None);
    }
    let mut ships =
        with_game!(scenario.document.info, G => ships_of(&scenario.document.setup::<G>()?));
    let has_players = ships.iter().any(|ship| ship.keys["players"] == true);
    if scenario.document.info.id == crate::scenario::GameId::Scene
        && !has_players
        && !ships.is_empty()
    {
        // The players will fly it, so its people need their Toughness.
        ships = with_game!(scenario.document.info, G => ships_of(&scenario.as_players()?.document.setup::<G>()?));
    }
    if let Some(typed) = only {
        let place = find_name(
            id!("common-what-ship"),
            typed,
            ships.iter().map(|ship| ship.name.as_str()),
        )?;
        ships = vec![ships.swap_remove(place)];
    } else if ships.iter().any(|ship| ship.keys["players"] == true) {
        ships.retain(|ship| ship.keys["players"] == true);
    }
    if let Some(name) = name {
        let [ship] = &mut ships[..] else {
            return Err(Error::refused(id!("campaign-several-ships")));
        };
        let mut problems = Problems::default();
        let name = Node::text(name).name("name", &mut problems);
        ship.name = problems.or(name)?;
        ship.keys["name"] = ship.name.as_str().into();
    }
    let names: Vec<String> = ships.iter().map(|ship| ship.name.clone()).collect();
    if let Some(twin) = campaign
        .ships()?
        .iter()
        .find(|known| names.iter().any(|name| is_same_name(name, &known.name)))
    {
        return Err(Error::refused(msg!(
            "campaign-ship-exists",
            ship = &twin.name
        )));
    }
    let summary = msg!(
        "campaign-change-added",
        ships = Text::list(Joiner::And, &names)
    );
    campaign
        .change(&Change {
            summary,
            ships,
            ..Change::default()
        })
        .map(|()| names)
}

/// Whether typing one name would find the other.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || (!fold(one).is_empty() && fold(one) == fold(other))
}

/// Reads something off one of the campaign's ships as it stands.
fn looking_at<G: Game, T>(
    ship: &CampaignShip,
    read: impl FnOnce(View<G>, ShipId) -> T,
) -> Result<T, Error> {
    let setup = &ship.document()?.setup::<G>()?;
    let state = &G::start(setup);
    Ok(read(View { setup, state }, ShipId::new(0)))
}

pub fn parts_of(ship: &CampaignShip) -> Result<Vec<Part>, Error> {
    with_game!(ship.game()?, G => looking_at::<G, _>(ship, |view, ship| {
        G::parts(view, ship).into_iter().map(Part::without_spots).collect()
    }))
}

/// What is needed to offer one ship's chores.
#[derive(Default)]
pub struct ChoreForms {
    /// Those that cost nothing and can be done now, each with whether it can take real dice.
    pub free: Vec<(&'static Verb, bool)>,
    /// Those that cost credits, and that the ship is in need of.
    pub paid: Vec<(&'static Verb, Quote)>,
    pub has_prices: bool,
    /// For the fields that are picked from a list, by the chore's name and the field's key.
    pub choices: BTreeMap<(&'static str, &'static str), Choices>,
}

pub fn chore_forms(ship: &CampaignShip) -> Result<ChoreForms, Error> {
    with_game!(ship.game()?, G => looking_at::<G, _>(ship, forms_of))
}

fn forms_of<G: Game>(view: View<G>, ship: ShipId) -> ChoreForms {
    let chores = G::INFO.chores;
    let free = chores
        .iter()
        .filter(|verb| verb.name != WAIT.name && !G::PAID_CHORES.contains(&verb.name))
        .filter(|verb| G::is_needed(view, ship, verb.name) && is_possible(view, ship, verb));
    let with_verb =
        |quote: Quote| Some((chores.iter().find(|verb| verb.name == quote.chore)?, quote));
    let fields = chores
        .iter()
        .flat_map(|verb| verb.fields.iter().map(|field| (verb.name, field.key)));
    ChoreForms {
        free: free.map(|verb| (verb, may_roll(view, verb))).collect(),
        paid: G::quotes(view, ship)
            .into_iter()
            .filter_map(with_verb)
            .collect(),
        has_prices: !G::PAID_CHORES.is_empty(),
        choices: fields
            .filter_map(|(verb, field)| Some(((verb, field), G::choices(view, ship, verb, field)?)))
            .collect(),
    }
}

pub enum ListEdit {
    Append(Json),
    /// By its place, from 0.
    Drop(usize),
}

/// Changes one of a ship's lists, which `path` names by keys and by numbers from 1.
/// `count` is the length that the referee saw, so that a second tap changes nothing.
pub fn edit_list(
    campaign: &mut Campaign,
    typed: &str,
    path: &str,
    count: usize,
    edit: ListEdit,
) -> Result<(), Error> {
    let ship = campaign.ship(typed)?;
    let list = path
        .split('.')
        .fold(&ship.keys, |within, part| match part.parse::<usize>() {
            Ok(number) => &within[number.wrapping_sub(1)],
            Err(_) => &within[part],
        });
    let mut items = list.as_array().cloned().unwrap_or_default();
    let row = match edit {
        ListEdit::Append(item) if items.len() == count => {
            items.push(item);
            count
        }
        ListEdit::Drop(place) if items.len() == count && place < count => {
            items.remove(place);
            place
        }
        ListEdit::Append(_) | ListEdit::Drop(_) => {
            return Err(Error::refused(id!("campaign-moved-on")));
        }
    };
    change_value(
        campaign,
        typed,
        path,
        &Node::from(&Json::Array(items)),
        Some(row),
    )
}

/// Changes one value of a ship, by its scenario key.
pub fn set_in_ship(
    campaign: &mut Campaign,
    typed: &str,
    key: &str,
    value: &Node,
) -> Result<(), Error> {
    change_value(campaign, typed, key, value, None)
}

/// After a change to one row of a list, lets the game keep the rest of the ship as it was: gunners and damage stay with their mounts.
fn follow_row(
    game: &GameInfo,
    before: &Json,
    ship: &mut Node,
    path: &str,
    row: Option<usize>,
) -> Option<()> {
    let mut parts = path.split('.');
    let field = Field::find(game.ship_fields, parts.next()?)
        .filter(|field| matches!(field.kind, Kind::List(_)))?;
    let outer = parts
        .next()
        .map(|part| json!(place_in(&before[field.key], part)));
    let inner = parts.map(|part| {
        part.parse::<usize>()
            .map_or_else(|_| json!(part), |number| json!(number.saturating_sub(1)))
    });
    let within: Vec<Json> = outer
        .into_iter()
        .chain(inner)
        .chain(row.map(Json::from))
        .collect();
    within.first()?;
    let mut after = before.clone();
    after[field.key] = ship.get(field.key)?.to_json();
    let mut edit = ShipEdit {
        key: field.key,
        within: &within,
        written: before,
        before,
        after,
        also: Vec::new(),
        notes: Vec::new(),
    };
    with_game!(game, G => G::follow_edit(&mut edit));
    for key in edit.also.into_iter().chain([field.key]) {
        let value = &edit.after[key];
        if value.is_null() {
            ship.remove(key);
        } else {
            ship.set(key, Node::from(value));
        }
    }
    Some(())
}

/// `row` is the one that `value`, a list, has gained or lost.
fn change_value(
    campaign: &mut Campaign,
    typed: &str,
    key: &str,
    value: &Node,
    row: Option<usize>,
) -> Result<(), Error> {
    let before = campaign.ship(typed)?;
    let mut document = before.document()?;
    if document
        .info
        .campaign_keys
        .iter()
        .any(|top| key.split('.').next() == Some(top))
    {
        document.set_top(key, value.clone())?;
    } else {
        Document::set_in_ship(document.info, &mut document.ships[0], key, value)?;
        follow_row(
            document.info,
            &before.keys,
            &mut document.ships[0],
            key,
            row,
        );
    }
    if document.ships[0].get(crate::scenario::CARRIES).is_some() {
        return Err(Error::refused(id!("traveller-file-craft-are-added")));
    }
    let ships = with_game!(document.info, G => ships_of(&document.setup::<G>()?));
    if ships.iter().any(|changed| changed.name != before.name) {
        return Err(Error::refused(id!("campaign-name-fixed")));
    }
    let summary = Changed::at(document.info, &before.keys, key, value).sentence(Some(&before.name));
    let text = msg!("ruling-sentence", text = summary.clone().capitalised());
    let lines = vec![LogLine::new(
        0,
        "ruling",
        Wording::new(Tone::Ruling, "", text),
        Vec::new(),
    )];
    campaign.change(&Change {
        summary,
        lines,
        ships,
        ..Change::default()
    })
}

pub fn remove_ship(campaign: &mut Campaign, typed: &str) -> Result<String, Error> {
    let name = campaign.ship(typed)?.name;
    let summary = msg!("campaign-change-removed", ship = &name);
    campaign
        .change(&Change {
            summary,
            removed: vec![name.clone()],
            ..Change::default()
        })
        .map(|()| name)
}
