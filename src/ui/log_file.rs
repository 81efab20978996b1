//! A battle's log, as a download.

use super::{Response, story};
use crate::table::{Table, Viewer};
use crate::text::slug;

/// Only the referee can name an earlier battle.
pub fn download(table: &Table, viewer: &Viewer, battle: Option<i64>) -> Response {
    let battle = battle.filter(|_| *viewer == Viewer::Referee);
    let found = match battle {
        Some(_) => Table::story_for(table.campaign(), battle, viewer),
        None => Ok(table.story(viewer)),
    };
    match found {
        Ok(found) => Response::download(&name(table, battle), story::to_markdown(&found)),
        Err(error) => Response::text(409, error),
    }
}

/// `battle-2-ambush.md`. A header holds ASCII alone.
fn name(table: &Table, number: Option<i64>) -> String {
    let battles = table.campaign().battles().unwrap_or_default();
    let battle = battles
        .iter()
        .find(|battle| number.map_or(battle.is_current, |number| number == battle.number));
    battle.map_or_else(
        || "log.md".into(),
        |battle| {
            slug(&format!(
                "battle {} {:.60}",
                battle.number,
                deunicode::deunicode(&battle.title)
            )) + ".md"
        },
    )
}
