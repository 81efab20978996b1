//! The page on which a player picks a seat.

use maud::html;
use serde_json::json;

use super::{Context, Parts};
use crate::input::capitalise;
use crate::referee::Viewer;

pub fn screen(context: &Context) -> Parts {
    let (situation, passes) = (context.room.table.situation(&Viewer::Display, None).ok(), context.app.passes());
    let ships: Vec<_> = situation.iter().flat_map(|situation| &situation.ships).filter(|ship| ship.players).collect();
    let form = html! {
        section.panel {
            p.eyebrow { (situation.as_ref().map_or("Hardpoint", |situation| &situation.title)) }
            h1 { "Choose your seat" }
            div #return data-keep {}
            @if ships.is_empty() { p { "The seats appear here as soon as the referee begins a battle with a players' ship." } } @else {
                form data-send=(json!({"seats": []})) data-to="join" {
                    p.hint { "One phone can hold several." }
                    @for ship in ships {
                        h2 { (ship.name) }
                        @for seat in &ship.crew {
                            @let holder = passes.holder_of(&ship.name, &seat.member.name).map(|holder| holder.token == context.pass.token);
                            label.seat {
                                input type="checkbox" name="seats" data-item=(json!([ship.name, seat.member.name])) checked[holder == Some(true)] disabled[holder == Some(false)];
                                span { b { (seat.member.name) } small { (capitalise(&seat.member.role)) } }
                                @if holder == Some(false) { span.tag { "taken" } }
                            }
                        }
                    }
                    label.field.check { span { "I roll real dice" } input type="checkbox" name="real_dice"; }
                    button.primary.wide { "Sit down" }
                }
            }
        }
    };
    vec![("choose", form)]
}
