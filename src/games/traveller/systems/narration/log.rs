//! One sentence for each event, and who is told it.

use super::posts_named;
use crate::engine::Tone::{self, Harm, Miss, News, Plain};
use crate::engine::{Heard, Roller, Setup, SideId, Wording};
use crate::games::traveller::fittings::FacilityKind;
use crate::games::traveller::systems::{Event, Posts, Transfer};
use crate::games::traveller::{Traveller, View};
use crate::text::{id, msg};

fn rule(by: FacilityKind) -> &'static str {
    match by {
        FacilityKind::Hangar | FacilityKind::Clamp => "H-CRAFT-2",
        FacilityKind::LaunchTube => "H-CRAFT-3",
        FacilityKind::RecoveryDeck => "H-CRAFT-4",
    }
}

pub fn word(setup: &Setup<Traveller>, event: Event) -> Wording {
    let name = |ship| setup.name(ship);
    match event {
        Event::Burn {
            ship,
            points,
            thrust,
            left,
        } => {
            let text = msg!(
                "traveller-fittings-burn",
                ship = name(ship),
                points,
                thrust,
                left
            );
            Wording::new(Plain, "H-BURN-2", text).veiled(
                ship,
                msg!("traveller-fittings-burn-seen", ship = name(ship)),
            )
        }
        Event::VirtualCrew { ship, posts } => {
            let text = if posts == Posts::default() {
                msg!("traveller-fittings-virtual-none", ship = name(ship))
            } else {
                msg!(
                    "traveller-fittings-virtual",
                    ship = name(ship),
                    posts = posts_named(&setup.ships[ship].design, posts)
                )
            };
            Wording::new(Plain, "H-SOFT-4", text).private_to(ship)
        }
        Event::Covers { ship, ally } => {
            let text = msg!(
                "traveller-fittings-covers",
                ship = name(ship),
                ally = name(ally)
            );
            Wording::new(Plain, "H-SOFT-2", text).private_to(ship)
        }
        Event::BroadSpectrum {
            ship,
            salvo,
            family,
            stopped,
            left,
        } => {
            let text = msg!(
                "traveller-countermeasures",
                who = setup.who(Roller::ship(ship), id!("traveller-fittings-broad-spectrum")),
                salvo,
                stopped,
                missiles = family.counted(stopped),
                family,
                left
            );
            Wording::new(if stopped == 0 { Miss } else { Plain }, "H-SOFT-3", text)
        }
        Event::Ordered(Transfer {
            craft,
            carrier,
            by,
            is_launch,
            from,
            until,
        }) => {
            let (craft, carrier) = (name(craft), name(carrier));
            let text = match by {
                FacilityKind::LaunchTube => {
                    msg!("traveller-fittings-queued", craft, carrier, until)
                }
                FacilityKind::RecoveryDeck => {
                    msg!("traveller-fittings-approach", craft, carrier, until)
                }
                FacilityKind::Hangar | FacilityKind::Clamp => {
                    let rounds = msg!(
                        "traveller-fittings-rounds",
                        from,
                        until,
                        is_one = from == until
                    );
                    if is_launch {
                        msg!("traveller-fittings-launching", craft, carrier, by, rounds)
                    } else {
                        msg!("traveller-fittings-recovering", craft, carrier, by, rounds)
                    }
                }
            };
            Wording::new(Plain, rule(by), text)
        }
        Event::CalledOff(
            Transfer {
                craft,
                carrier,
                by,
                is_launch,
                ..
            },
            hitch,
        ) => {
            let text = msg!(
                "traveller-fittings-called-off",
                craft = name(craft),
                carrier = name(carrier),
                is_launch,
                by,
                hitch = <&str>::from(hitch)
            );
            Wording::new(News, rule(by), text)
        }
        Event::Done(Transfer {
            craft,
            carrier,
            by,
            is_launch,
            ..
        }) => {
            let (craft, carrier) = (name(craft), name(carrier));
            let text = if is_launch {
                msg!("traveller-fittings-launched", craft, carrier, by)
            } else {
                msg!(
                    "traveller-fittings-recovered",
                    craft,
                    carrier,
                    is_landing = !by.holds_still()
                )
            };
            Wording::new(News, rule(by), text)
        }
        Event::MissedDeck { pilot, carrier } => {
            let who = setup.who(pilot, id!("traveller-arms-stand-in"));
            Wording::new(
                News,
                "H-CRAFT-4",
                msg!(
                    "traveller-fittings-missed-deck",
                    who,
                    carrier = name(carrier)
                ),
            )
        }
        Event::Collision { ship, damage, hull } => {
            let text = msg!(
                "traveller-fittings-collision",
                ship = name(ship),
                damage,
                hull
            );
            Wording::new(Harm, "H-CRAFT-4", text).veiled(
                ship,
                msg!("traveller-fittings-collision-seen", ship = name(ship)),
            )
        }
        Event::Rearmed {
            craft,
            carrier,
            load,
            count,
        } => {
            let loaded = setup.ships[craft].design.ordnance(load).counted(count);
            let text = msg!(
                "traveller-fittings-rearmed",
                craft = name(craft),
                carrier = name(carrier),
                loaded
            );
            Wording::new(Plain, "H-CRAFT-5", text).private_to(carrier)
        }
        Event::SharesFate {
            craft,
            carrier,
            fate,
        } => {
            let text = msg!(
                "traveller-fittings-shares-fate",
                craft = name(craft),
                carrier = name(carrier),
                fate = fate.name()
            );
            Wording::new(Tone::Fate, "H-CRAFT-1", text)
        }
    }
}

/// What goes on inside a carrier is known only to its side (H-HP-37).
pub fn heard_by(view: View, event: Event, side: SideId) -> Heard {
    let sees = |ship| view.has_detected(side, ship);
    let is_told = match event {
        Event::Burn { ship, .. }
        | Event::VirtualCrew { ship, .. }
        | Event::BroadSpectrum { ship, .. }
        | Event::Collision { ship, .. } => sees(ship),
        Event::Ordered(Transfer {
            carrier,
            is_launch: true,
            ..
        })
        | Event::CalledOff(
            Transfer {
                carrier,
                is_launch: true,
                ..
            },
            _,
        )
        | Event::Rearmed { carrier, .. } => view.side(carrier) == side,
        Event::Ordered(Transfer { craft, carrier, .. })
        | Event::CalledOff(Transfer { craft, carrier, .. }, _)
        | Event::Done(Transfer { craft, carrier, .. })
        | Event::MissedDeck {
            pilot: Roller { ship: craft, .. },
            carrier,
        }
        | Event::SharesFate { craft, carrier, .. }
        | Event::Covers {
            ship: carrier,
            ally: craft,
        } => sees(craft) && sees(carrier),
    };
    if is_told { Heard::All } else { Heard::Nothing }
}
