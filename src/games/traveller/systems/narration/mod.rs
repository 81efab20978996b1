//! A ship's systems and its craft in words.

mod card;
mod log;
mod posts;

pub use self::card::{cautions, notes};
pub use self::log::{heard_by, word};
pub use self::posts::{label, pass, station};
use super::Posts;
use crate::games::traveller::design::Design;
use crate::games::traveller::fittings::FacilityKind;
use crate::text::{Joiner, Text, msg};

impl From<FacilityKind> for Text {
    fn from(kind: FacilityKind) -> Self {
        msg!("traveller-fittings-facility", kind = <&str>::from(kind))
    }
}

/// `the helm, turret 1 and the screens`.
fn posts_named(design: &Design, posts: Posts) -> Text {
    let bridge = [
        posts.pilot.then(|| msg!("traveller-fittings-seat-pilot")),
        posts
            .sensors
            .then(|| msg!("traveller-fittings-seat-sensors")),
    ];
    let mounts = posts
        .mounts
        .members()
        .map(|mount| design.mounts.get(mount).map(|built| built.post_name()));
    let screens = posts
        .screens
        .then(|| msg!("traveller-fittings-seat-screens"));
    Text::list(
        Joiner::And,
        bridge.into_iter().chain(mounts).chain([screens]).flatten(),
    )
}
