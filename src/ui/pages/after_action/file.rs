//! The report and the replay as one file, which needs no other and no table.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Wanted, read, replay, sheet, ships};
use crate::table::aftermath::{AfterAction, Replay};
use crate::text::{self, Language, id, msg, slug};
use crate::ui::pages::icons::Icon;
use crate::ui::pages::{Context, plot};
use crate::ui::{Response, assets};

const STYLES: [&str; 4] = [
    "/table.css",
    "/plot.css",
    "/schematic.css",
    "/after-action.css",
];
/// None of them may import another.
const SCRIPTS: [&str; 4] = ["/chat.js", "/replay.js", "/one-sheet.js", "/story-file.js"];
const NO_REQUESTS: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub(super) fn inlined(path: &str) -> PreEscaped<&'static str> {
    PreEscaped(assets::find(path).map_or("", |(_, text)| text))
}

pub fn download(context: &Context, wanted: Wanted) -> Response {
    match read(context, wanted) {
        Ok((report, replay)) => Response::html(200, page(&report, &replay)).with_header(
            "content-disposition",
            format!("attachment; filename=\"{}.html\"", name(&report)),
        ),
        Err(why) => Response::text(409, why),
    }
}

/// `battle-2-ambush-referee`, so that the two copies are not mistaken for each other. A header holds ASCII alone.
fn name(report: &AfterAction) -> String {
    let copy = if report.for_players {
        "players"
    } else {
        "referee"
    };
    let title = deunicode::deunicode(&report.title);
    slug(&format!("battle {} {title:.60} {copy}", report.battle))
}

fn page(report: &AfterAction, replay: &Replay) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(Language::current().tag()) {
            head {
                meta charset="utf-8";
                meta http-equiv="content-security-policy" content=(NO_REQUESTS);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (text::title(&report.title)) " · " (id!("aftermath-title")) }
                link rel="icon" href="data:,";
                @for path in STYLES { style { (inlined(path)) } }
                // A phone's preview of an attachment runs no script, and so shows every round.
                noscript { style { ".replay-round[hidden] { display: grid !important; } .replay-controls, button { display: none; }" } }
            }
            body.after_action.kept {
                header.top {
                    b.grow { (text::title(&report.title)) " " small { (msg!("aftermath-copy", players = report.for_players).capitalised()) } }
                    button.quiet type="button" data-print { (Icon::PRINT) (id!("page-sheet-print")) }
                }
                main {
                    div #replay { (replay::panel(replay)) }
                    div #paper { (sheet(report)) }
                    div #rest { (ships::beyond_the_sheet(report)) }
                }
                (plot::symbols())
                @for path in SCRIPTS { script type="module" { (inlined(path)) } }
            }
        }
    }
}
