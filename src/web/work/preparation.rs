//! Changing the encounter that is being prepared, and starting it.

use serde_json::{Value, json};

use crate::campaign::Pass;
use crate::dice::fresh_seed;
use crate::engine::Sources;
use crate::input::{Node, join_with};
use crate::referee::{Command, Viewer};
use crate::web::app::{App, Room};
use crate::web::draft::{Draft, Edit};
use crate::{Error, Scenario};

pub fn prepare(app: &App, pass: &Pass, edit: Edit) -> Result<Value, Error> {
    app.change(|room| match edit {
        Edit::Start { conceal } => {
            start(room, conceal).map(|warnings| json!({"go": format!("/t/{}", pass.token), "done": warnings.join(" ")}))
        }
        edit => change(room, edit).map(|()| json!({})),
    })
}

/// A change to a campaign's ship is made in the campaign. Kept in the draft, it would override any upkeep done afterwards.
fn change(room: &mut Room, edit: Edit) -> Result<(), Error> {
    let refit = room.draft.refit_by(&edit);
    let edited = room.draft.edited(edit, room.table.campaign())?;
    let Some((place, ship, key)) = refit else { return room.redraft(edited) };
    let value = edited.written["ship"][place]
        .get(&key)
        .ok_or_else(|| Error::refused("a campaign's ship needs a value there"))?;
    room.table.with_campaign(|campaign| campaign.set_in_ship(&ship, &key, &Node::from(value)))?;
    room.draft.revision += 1;
    Ok(())
}

fn start(room: &mut Room, conceal: bool) -> Result<Vec<String>, Error> {
    let scenario = room.draft.scenario(room.table.campaign())?;
    let copies = room.draft.copies(&scenario, room.table.campaign());
    let warnings = room.table.begin(&scenario, room.seed.unwrap_or_else(fresh_seed), true)?;
    room.seed = room.seed.map(|seed| seed.wrapping_add(1));
    if room.table.situation(&Viewer::Referee, None)?.conceal != conceal {
        room.table.submit(&Viewer::Referee, &Command::Table { pace: None, conceal: Some(conceal), advice: None })?;
    }
    room.is_resumed = false;
    // What the encounter said of these ships is now in the campaign, and must not override what happens to them from here on.
    let next = room.draft.with_originals(|place| !copies.contains(&place), room.table.campaign())?;
    room.redraft(Draft { earlier: Vec::new(), ..next }).map(|()| warnings)
}

/// An upload can name no file: it is read with no folder to look in.
pub fn upload(app: &App, name: &str, bytes: &[u8], to_campaign: bool) -> Result<Value, Error> {
    let _turn = app
        .simulations
        .try_acquire()
        .map_err(|_| Error::refused("the table is busy with a simulation or another file; try again in a moment"))?;
    let sources = Sources { folder: None, campaign: Some(app.look(|room| room.table.campaign().ship_keys())?) };
    let (scenario, warnings) = Scenario::from_any(name, bytes, &sources)?;
    let warnings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
    app.change(|room| {
        if to_campaign {
            let added = room.table.with_campaign(|campaign| campaign.add_ships(&scenario, None, None))?;
            return Ok(json!({"done": format!("Added {}.\n{}", join_with(&added, "and"), warnings.join("\n"))}));
        }
        let draft = Draft { notes: warnings, ..room.draft.with_upload(&scenario, room.table.campaign())? };
        room.redraft(draft).map(|()| json!({}))
    })
}
