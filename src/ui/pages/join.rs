//! The page on which a player picks a seat.

use maud::html;
use serde_json::json;

use super::frame::language_button;
use super::{Context, Parts, plot};
use crate::engine::Picture;
use crate::table::seats::Role;
use crate::table::{Depth, Situation, Viewer};
use crate::text::{self, id, person};

pub fn screen(context: &Context) -> Parts {
    let situation = context
        .table()
        .situation_to(Depth::Crews, &Viewer::Display, None)
        .ok();
    let passes = context.hosted.passes();
    let ships = context.hosted.ships_to_join();
    let form = html! {
        section {
            div.row.spread {
                span.brand.muted {
                    img src="/icon.svg" alt="" width="26" height="26";
                    (text::title(situation.as_ref().map_or("Hardpoint", |situation| &situation.title)))
                }
                (language_button())
            }
            h1 { (id!("page-join-heading")) }
            @if context.pass.role == Role::Seat {
                div #return { a.button.wide href=(context.link("")) { (id!("page-join-return")) } }
            }
            @if ships.is_empty() { p { (id!("page-join-waits")) } } @else {
                form data-send=(json!({"seats": []})) data-to="join" {
                    p.hint { (id!("page-join-several")) }
                    @for ship in &ships {
                        div.aboard.(plot::colour(ship.side_number)) {
                            (plot::icon_of(ship.outline, ship.side_number))
                            div.grow { h2 { (ship.name) } (plot::hull_bar(ship)) }
                        }
                        @for seat in &ship.crew {
                            @let holder = passes.holder_of(&ship.name,
                                &seat.member.name).map(|holder| holder.token == context.pass.token);
                            label.choice.seat data-key=(json!([ship.name, seat.member.name])) {
                                input type="checkbox" name="seats"
                                    data-item=(json!([ship.name, seat.member.name]))
                                    checked[holder == Some(true)] disabled[holder == Some(false)]
                                        data-held[holder == Some(true)] data-real-dice[seat.real_dice];
                                span.grow {
                                    b { (person(&seat.member.name)) }
                                    small { (seat.member.role.clone().capitalised()) }
                                }
                                @if holder == Some(false) { span.tag { (id!("page-join-taken")) } }
                            }
                        }
                    }
                    label.field.check {
                        span { (id!("page-join-real-dice")) }
                        input #real-dice type="checkbox" name="real_dice" data-always;
                    }
                    @if situation.as_ref().is_some_and(has_just_rolled) { p.hint { (id!("scene-page-rolled-already")) } }
                    footer { button.primary.large.wide { (id!("page-join-sit")) } }
                }
                @if passes.players().any(|pass| pass.token != context.pass.token) {
                    p.hint { (id!("page-join-new-phone")) }
                }
            }
        }
    };
    vec![("choose", form)]
}

/// A scene's only roll is made before anyone can have asked for real dice.
fn has_just_rolled(situation: &Situation) -> bool {
    situation.round <= 1
        && situation.outcome.is_none()
        && matches!(&situation.picture, Picture::Turns { turns, .. } if !turns.is_empty())
}
