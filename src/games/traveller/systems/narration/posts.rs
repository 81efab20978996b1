//! These posts and their orders, as a person is asked about them.

use crate::engine::{Label, ShipId, Station};
use crate::games::traveller::fittings::FacilityKind;
use crate::games::traveller::systems::offers::{candidates, scheduled, ways};
use crate::games::traveller::systems::{Craft, Job, Order};
use crate::games::traveller::{View, purpose};
use crate::text::{Joiner, Text, id, msg};

pub fn station(view: View, ship: ShipId, job: Job) -> Station {
    let ours = view.ship(ship);
    let at = |person, key: &str, title: Text| Station {
        ship,
        person,
        key: key.into(),
        title,
        ..Station::default()
    };
    let optional = |person, key, title| Station {
        optional: true,
        ..at(person, key, title)
    };
    match job {
        Job::Burn => Station {
            notes: vec![msg!(
                "traveller-fittings-post-burn-note",
                thrust = ours.power.thrust,
                left = ours.condition.burn
            )],
            routine: view.known_enemies(ship).next().is_none(),
            ..at(ours.pilot, "burn", msg!("traveller-fittings-post-burn"))
        },
        Job::Launch => optional(
            view.in_command(ship),
            "launch",
            msg!("traveller-fittings-post-launch"),
        ),
        Job::Recover => optional(
            view.in_command(ship),
            "recover",
            msg!("traveller-fittings-post-recover"),
        ),
        Job::Land => optional(ours.pilot, "land", msg!("traveller-fittings-post-land")),
        Job::Cover => Station {
            notes: covering(view, ship).into_iter().collect(),
            ..optional(
                view.in_command(ship),
                "cover",
                msg!("traveller-fittings-post-cover"),
            )
        },
        Job::Operator => at(
            None,
            "virtual-sensors",
            msg!("traveller-fittings-post-operator"),
        ),
    }
}

pub(super) fn covering(view: View, ship: ShipId) -> Option<Text> {
    let allies = view
        .allies_to_cover(ship)
        .filter(|&ally| view.covers(ship, ally));
    let allies = Text::list(Joiner::And, allies.map(|ally| view.name(ally)));
    (!allies.is_empty()).then(|| msg!("traveller-fittings-card-covers", allies))
}

pub fn label(view: View, ship: ShipId, order: Order) -> Label {
    let label = match order {
        Order::Burn(points) => {
            let ours = view.ship(ship);
            let text = msg!(
                "traveller-fittings-order-burn",
                points,
                thrust = ours.power.thrust + points
            );
            let note = msg!(
                "traveller-fittings-order-burn-note",
                left = ours.condition.burn - points
            );
            return Label::new(format!("burn-{points}"), text).noting(note);
        }
        Order::Cover(ally) => {
            let text = msg!("traveller-fittings-order-cover", ally = view.name(ally));
            return Label::new(format!("cover-{}", view.setup.ship_key(ally)), text);
        }
        Order::Launch(craft, by) => transfer(view, ship, craft, by, true),
        Order::Recover(craft, by) => transfer(view, ship, craft, by, false),
        Order::Land(carrier) => Label {
            rolls_later: &[purpose::LANDING, purpose::COLLISION],
            ..Label::new(
                format!("land-{}", view.setup.ship_key(carrier)),
                msg!(
                    "traveller-fittings-order-land",
                    carrier = view.name(carrier)
                ),
            )
        },
    };
    label.noting(terms(view, ship, order))
}

fn transfer(view: View, carrier: ShipId, named: Craft, by: FacilityKind, is_launch: bool) -> Label {
    // The quickest way needs no naming.
    let is_quickest = ways(is_launch)
        .into_iter()
        .find(|&way| !candidates(view, carrier, way, is_launch).is_empty())
        == Some(by);
    let way = if is_quickest {
        String::new()
    } else {
        format!("-by-{}", <&str>::from(by))
    };
    let which = match named {
        Craft::One(craft) => format!("-{}", view.setup.ship_key(craft)),
        Craft::AllBut(_) => String::new(),
    };
    let ready =
        Some(view.ready_craft(carrier, named, by, is_launch)).filter(|ready| !ready.is_empty());
    let craft = ready.unwrap_or_else(|| view.named_craft(carrier, named, by, is_launch));
    let craft = Text::list(Joiner::And, craft.into_iter().map(|craft| view.name(craft)));
    let label = if is_launch {
        Label::new(
            format!("launch{which}{way}"),
            msg!("traveller-fittings-order-launch", craft, by),
        )
    } else {
        Label::new(
            format!("recover{which}{way}"),
            msg!("traveller-fittings-order-recover", craft, by),
        )
    };
    if is_quickest {
        label
    } else {
        label.in_group(msg!("traveller-fittings-order-group", by))
    }
}

/// When it would be done, and what it costs.
fn terms(view: View, ship: ShipId, order: Order) -> Text {
    let transfers = scheduled(view, ship, order, 1);
    let Some(last) = transfers.last() else {
        return Text::Empty;
    };
    let (until, at_once) = (last.until, last.until == view.round());
    match last.by {
        FacilityKind::LaunchTube => msg!("traveller-fittings-order-tube-note", at_once, until),
        FacilityKind::RecoveryDeck => msg!("traveller-fittings-order-deck-note", at_once, until),
        FacilityKind::Hangar | FacilityKind::Clamp => {
            msg!(
                "traveller-fittings-order-still-note",
                at_once = last.from == view.round()
            )
        }
    }
}

/// What passing at a post is called.
pub fn pass(job: Job) -> Text {
    match job {
        Job::Burn => id!("traveller-fittings-order-no-burn"),
        Job::Launch => id!("traveller-fittings-order-no-launch"),
        Job::Recover => id!("traveller-fittings-order-no-recover"),
        Job::Land => id!("traveller-fittings-order-no-land"),
        Job::Cover => id!("traveller-contact-order-unchanged"),
        Job::Operator => id!("traveller-order-nothing"),
    }
    .into()
}
