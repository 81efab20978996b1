//! What has just happened, drawn between the ships. `plot.js` plays each cue once, and the latest stays as a still.

use maud::{Markup, html};

use super::geometry::{Area, Point, beside, point, text_width, whole};
use super::marker::{Detail, Marker};
use super::symbols::colour;
use super::{Plot, Size, Stage};
use crate::engine::{Cue, CueKind};

/// Nobody watches more of one input than this. A station holds several plots, and has to stay small.
pub fn latest(size: Size, cues: impl Iterator<Item = (usize, Cue)>) -> Vec<(usize, Cue)> {
    let most = if size.is_phone() || size == Size::Narrow {
        6
    } else {
        10
    };
    let mut cues: Vec<_> = cues.collect();
    cues.split_off(cues.len().saturating_sub(most))
}

/// Where the still begins: at the latest deed, with the defence that met it and the harm that it did.
fn first_still(cues: &[(usize, Cue)]) -> usize {
    use CueKind::{Critical, Dodge, Intercept, Sand, Shield, Wreck};
    let follows = |place: &usize| {
        let (before, cue) = (cues[place - 1].1, cues[*place].1);
        let is_outcome =
            matches!(cue.kind, Critical | Wreck) || (cue.kind == Shield && cue.from.is_none());
        before.to == cue.to && (is_outcome || matches!(before.kind, Sand | Dodge | Intercept))
    };
    (1..cues.len())
        .rev()
        .find(|place| !follows(place))
        .unwrap_or(0)
}

/// A symbol at a place, inside a group of its own so that the style sheet can move it.
fn part(class: &str, symbol: &str, transform: &str) -> Markup {
    html! { g transform=(transform) { use class=(class) href={ "#plot-" (symbol) } {} } }
}

fn stretched(class: &str, symbol: &str, from: Point, to: Point, thickness: f64) -> Markup {
    let way = to - from;
    part(
        class,
        symbol,
        &format!(
            "translate({from}) rotate({:.1}) scale({} {thickness:.2})",
            way.degrees(),
            whole(way.length())
        ),
    )
}

/// `source` is where the cue comes from, and `side` whose colour it has.
fn drawing(cue: Cue, source: Point, target: &Marker, side: &str) -> Markup {
    let scale = match target.detail {
        Detail::Full => 1.0,
        Detail::Brief => 0.75,
        Detail::Small => 0.55,
        Detail::Row | Detail::Bare => 0.45,
    };
    let impact = target.edge_towards(source);
    let facing = (source - target.at).degrees();
    let around = |class: &str, symbol: &str| {
        part(
            class,
            symbol,
            &target.at.placing(facing, target.scale.max(0.4)),
        )
    };
    let flash = |at: Point, scale: f64| {
        html! {
            g transform=(at.placing(0.0, scale)) {
                g.flash { circle r="64" fill={ "url(#plot-glow-" (side) ")" } {} use href="#plot-burst" {} }
            }
        }
    };
    // A miss passes above the ship, since its name is below.
    let aside = (target.at - source).unit().turned();
    let wide = target.at + aside * (-aside.y.signum() * (52.0 * target.scale + 6.0));
    let missile = |class: &str, at: Point, heading: f64| {
        part(class, "dart", &at.placing(heading, scale * 1.2))
    };
    match cue.kind {
        CueKind::Hit => {
            html! { (stretched("shoot", "beam", source, impact, scale)) (flash(impact, scale)) }
        }
        CueKind::Miss => stretched(
            "shoot",
            "stray",
            source,
            wide.towards(source, -90.0 * scale),
            scale,
        ),
        CueKind::Shield => html! {
            @if cue.from.is_some() { (stretched("shoot", "beam", source, target.at.towards(source, 68.0 * target.scale), scale)) }
            (around("flash", "deflect"))
        },
        CueKind::Launch => missile(
            "fly",
            source.towards(target.at, 110.0 * scale),
            facing + 180.0,
        ),
        CueKind::Strike => {
            html! { (missile("fly", impact.towards(source, 30.0 * scale), facing + 180.0)) (flash(impact, scale)) }
        }
        CueKind::Overshoot => missile("fly", wide, facing + 180.0),
        CueKind::Sand => around("spread", "sand"),
        CueKind::Intercept => around("spread", "flak"),
        // Above the ship whichever way it faces, since its name is below.
        CueKind::Dodge => {
            let upright = if source.x < target.at.x {
                facing + 180.0
            } else {
                facing
            };
            part(
                "spread",
                "swerve",
                &target.at.placing(upright, target.scale.max(0.4)),
            )
        }
        CueKind::Lock => part(
            "close-in",
            "brackets",
            &target.at.placing(0.0, target.scale),
        ),
        CueKind::Critical => part(
            "flash",
            "sparks",
            &target.at.placing(0.0, target.scale.max(0.4)),
        ),
        CueKind::Board => stretched("shoot", "party", source, impact, scale),
        CueKind::Wreck => html! { (around("spread", "blast")) (around("shock", "shock")) },
        CueKind::Jump => around("spread", "jump"),
    }
}

pub fn draw(plot: &Plot, stage: &Stage) -> Markup {
    let first_still = first_still(&plot.cues);
    let room = plot.size.room();
    let one = |(place, &(number, cue)): (usize, &(usize, Cue))| {
        let target = stage.marker(cue.to?)?;
        let is_attack = matches!(
            cue.kind,
            CueKind::Hit | CueKind::Miss | CueKind::Strike | CueKind::Overshoot
        );
        // A defence faces the attack that comes next, and an unknown attacker is beyond the edge.
        let facing = cue.from.or_else(|| {
            let mut near = plot.cues[place..]
                .iter()
                .chain(plot.cues[..place].iter().rev());
            near.find(|(_, other)| !is_attack && other.to == cue.to && other.from.is_some())?
                .1
                .from
        });
        let beyond = point(
            if target.at.x < room.centre().x {
                room.right
            } else {
                room.left
            },
            room.bottom * 0.2,
        );
        let source = facing
            .and_then(|ship| stage.marker(ship))
            .map_or(beyond, |marker| marker.at);
        let side = colour(match cue.from.and_then(|ship| plot.ship(ship)) {
            Some(ship) => ship.side_number,
            None if is_attack => usize::from(target.first.side_number == 0),
            None => target.first.side_number,
        });
        // A lock's own brackets say whether it still holds, and a dodge that failed is best forgotten.
        let is_hit = |(_, next): &(usize, Cue)| matches!(next.kind, CueKind::Hit | CueKind::Strike);
        let is_in_vain = cue.kind == CueKind::Dodge && plot.cues[place..].iter().any(is_hit);
        let is_still = place >= first_still && cue.kind != CueKind::Lock && !is_in_vain;
        let damage = cue.damage.filter(|_| plot.size != Size::Strip).and_then(|damage| {
            let (words, font) = (format!("−{damage}"), target.detail.font() + 3.0);
            let anchor = target.hull().moved(target.at);
            let spots = beside(anchor, point(text_width(&words, font), font + 2.0), &[9.0, 1.0]);
            let above = |area: &Area| (area.centre() - target.at + point(0.0, 90.0)).length();
            let free = spots.filter(|&area| stage.board.is_free(area));
            let area = free.min_by(|one, other| above(one).total_cmp(&above(other)))?;
            Some(html! { text.damage x=(whole(area.centre().x)) y=(whole(area.bottom - 3.0)) font-size=(font) { (words) } })
        });
        Some(html! {
            g.cue.(side).still[is_still] data-key=(number) data-cue=(<&str>::from(cue.kind)) data-at=(target.first.id.index()) {
                (drawing(cue, source, target, &side))
                @if let Some(damage) = damage { (damage) }
            }
        })
    };
    html! { @for cue in plot.cues.iter().enumerate().filter_map(one) { (cue) } }
}
