//! What a side is told of events that involve a ship it has not detected (H-DET-4, H-HP-8).

use super::sentences::Narrator;
use crate::engine::nerve::News;
use crate::engine::{Heard, Roller, ShipId, SideId};
use crate::games::traveller::event::{Attack, Blow, Event};
use crate::games::traveller::order::Helm;
use crate::games::traveller::state::{Docking, Salvo};
use crate::games::traveller::{View, systems};

pub fn heard_by(view: View, event: Event, side: SideId) -> Heard {
    if view.state.contact.is_none() && !matches!(event, Event::Systems(_)) {
        return Heard::All;
    }
    let sees = |ship| view.has_detected(side, ship);
    let is_ours = |ship| view.side(ship) == side;
    let told = |is_told| if is_told { Heard::All } else { Heard::Nothing };
    // What befalls a known ship is told, though not who did it.
    let felt = |by: ShipId, is_felt: bool| match (is_felt, sees(by)) {
        (false, _) => Heard::Nothing,
        (true, true) => Heard::All,
        (true, false) => Heard::Instead(
            Narrator {
                setup: view.setup,
                unseen: Some(by),
            }
            .word(event),
        ),
    };
    match event {
        Event::Round(_) | Event::Step(_) | Event::Ended { .. } => Heard::All,
        Event::CallForHelp(caller) | Event::Surprised(caller) => {
            told(view.knows_of_side(side, caller))
        }
        Event::Manoeuvre {
            ship,
            helm:
                Helm {
                    movement,
                    against,
                    docking,
                    ..
                },
            ..
        } => told(
            sees(ship)
                && (movement == 0 || view.knows_of_side(side, against))
                && !matches!(docking, Docking::With(other) if !sees(other)),
        ),

        Event::Systems(event) => systems::narration::heard_by(view, event, side),
        Event::Miss(Attack { ship, target, .. })
        | Event::SalvoMiss(Salvo {
            launcher: ship,
            target,
            ..
        }) => felt(ship, sees(target)),
        Event::Hit {
            blow: Blow { source, .. },
            ..
        }
        | Event::SalvoHit {
            blow: Blow { source, .. },
            ..
        }
        | Event::Drained {
            blow: Blow { source, .. },
            ..
        }
        | Event::ReachesScreens(Blow { source, .. })
        | Event::Afflicted { source, .. } => felt(source.attacker(), sees(source.target())),
        Event::Jam {
            operator: Roller { ship, .. },
            target,
            ..
        } => felt(ship, sees(target) && (sees(ship) || is_ours(target))),
        Event::SalvoLost(salvo)
        | Event::SalvoDestroyed(salvo)
        | Event::SalvoAstray(salvo)
        | Event::SalvoFades { salvo, .. } => felt(salvo.launcher, view.knows_salvo(side, &salvo)),
        Event::Launch { salvo, .. } => told(sees(salvo.launcher) && sees(salvo.target)),

        // A search that fails would tell its own side that there is something to find.
        Event::Search {
            operator,
            target,
            found,
            was_known,
        } => told(if is_ours(operator.ship) {
            found || was_known
        } else {
            is_ours(target) && sees(operator.ship)
        }),
        Event::SalvoSearch {
            operator,
            salvo,
            found,
        } => felt(salvo.launcher, found && is_ours(operator.ship)),
        Event::Sweep { operator, .. } => told(is_ours(operator.ship)),
        Event::Detected {
            ship, side: finder, ..
        }
        | Event::SlippedAway { ship, side: finder } => {
            told(sees(ship) && view.knows_of_side(side, finder))
        }

        Event::Announced(_) => Heard::All,
        Event::Nerve(News::Hailed(hail, _) | News::Accepted(hail, _) | News::Refused(hail, _)) => {
            told(sees(hail.from) && sees(hail.to))
        }
        Event::Range { ship, other, .. }
        | Event::Docking { ship, other, .. }
        | Event::Undocking { ship, other, .. }
        | Event::Dogfight {
            winner: ship,
            loser: other,
            ..
        }
        | Event::Lock {
            operator: Roller { ship, .. },
            target: other,
            ..
        }
        | Event::Scan {
            operator: Roller { ship, .. },
            target: other,
            ..
        }
        | Event::LockLost {
            ship,
            target: other,
        }
        | Event::LockBreak {
            operator: Roller { ship, .. },
            holder: other,
            ..
        }
        | Event::BoardersLaunched {
            ship,
            target: other,
            ..
        }
        | Event::BoardersAboard {
            ship,
            target: other,
            ..
        }
        | Event::BoardingRoll {
            ship,
            target: other,
            ..
        }
        | Event::BoardersLost {
            ship,
            target: other,
        } => told(sees(ship) && sees(other)),

        Event::Arrived(ship)
        | Event::Nerve(
            News::BrokeOff(ship, _)
            | News::Struck(ship, _)
            | News::Overruled(ship)
            | News::HeedsMorale(ship),
        )
        | Event::BreaksSilence(ship)
        | Event::DrainEnded(ship)
        | Event::Chaff { ship, .. }
        | Event::Irradiated { ship, .. }
        | Event::CraftLost { ship, .. }
        | Event::Guarded { ship, .. }
        | Event::MountsHarmed { ship, .. }
        | Event::Intercepted { ship, .. }
        | Event::Emissions { ship, .. }
        | Event::Cruises { ship, .. }
        | Event::Tactics { ship, .. }
        | Event::Initiative { ship, .. }
        | Event::Software { ship, .. }
        | Event::Power { ship, .. }
        | Event::AidGunners { ship, .. }
        | Event::DogfightRoll { ship, .. }
        | Event::Dodge { ship, .. }
        | Event::Critical { ship, .. }
        | Event::CriticalBeyondSix { ship, .. }
        | Event::HullLost { ship, .. }
        | Event::StockLost { ship, .. }
        | Event::Leak { ship, .. }
        | Event::WeaponHarmed { ship, .. }
        | Event::Counted { ship, .. }
        | Event::LifeSupport { ship, .. }
        | Event::RepairLapsed { ship, .. }
        | Event::Jumped { ship, .. }
        | Event::Out { ship, .. }
        | Event::Worked { ship, .. }
        | Event::Serviced { ship, .. } => told(sees(ship)),

        Event::Sand { gunner: who, .. }
        | Event::PointDefence { gunner: who, .. }
        | Event::SandAtBoarders { gunner: who, .. }
        | Event::StationHarmed { user: who, .. }
        | Event::Wounded { victim: who, .. }
        | Event::ImprovedInitiative { captain: who, .. }
        | Event::Switched { engineer: who, .. }
        | Event::Overload { engineer: who, .. }
        | Event::Engage { engineer: who, .. }
        | Event::Maintained { engineer: who, .. }
        | Event::Repair { by: who, .. }
        | Event::Reload { by: who, .. }
        | Event::Loaded { by: who, .. }
        | Event::Screens { gunner: who, .. }
        | Event::RefereeCheck { by: who, .. }
        | Event::Countermeasures { operator: who, .. }
        | Event::Plot { plotter: who, .. }
        | Event::Reassigned { person: who, .. } => told(sees(who.ship)),
    }
}
