//! What can be seen of each event.

use crate::engine::{Cue, CueKind, Fate, Roller};
use crate::games::traveller::event::{Blow, Event, Source};

fn landing(blow: Blow) -> Cue {
    let kind = match blow.source {
        Source::Shot(_) => CueKind::Hit,
        Source::Salvo(_) => CueKind::Strike,
    };
    Cue::between(kind, blow.source.attacker(), blow.source.target())
}

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "most events happen within a ship, and an event without a cue gives nothing away"
)]
pub fn cue(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Hit { blow, .. } | Event::SalvoHit { blow, .. } => landing(blow).doing(blow.damage),
        Event::Drained { blow, .. } => landing(blow),
        Event::Miss(attack) => Cue::between(CueKind::Miss, attack.ship, attack.target),
        Event::Launch { salvo, .. } => Cue::between(CueKind::Launch, salvo.launcher, salvo.target),
        Event::SalvoMiss(salvo) => Cue::between(CueKind::Overshoot, salvo.launcher, salvo.target),
        Event::Sand {
            gunner: Roller { ship, .. },
            ..
        }
        | Event::SandAtBoarders {
            gunner: Roller { ship, .. },
            ..
        }
        | Event::Chaff { ship, .. } => Cue::at(CueKind::Sand, ship),
        Event::Screens {
            gunner,
            stopped: Some(_),
            ..
        } => Cue::at(CueKind::Shield, gunner.ship),
        Event::PointDefence {
            gunner: Roller { ship, .. },
            ..
        }
        | Event::Countermeasures {
            operator: Roller { ship, .. },
            stopped: 1..,
            ..
        }
        | Event::Intercepted { ship, .. } => Cue::at(CueKind::Intercept, ship),
        Event::Dodge { ship, .. } => Cue::at(CueKind::Dodge, ship),
        Event::Lock {
            operator,
            target,
            locked: true,
        } => Cue::between(CueKind::Lock, operator.ship, target),
        Event::Critical { ship, .. } | Event::CriticalBeyondSix { ship, .. } => {
            Cue::at(CueKind::Critical, ship)
        }
        Event::BoardersLaunched { ship, target, .. } => Cue::between(CueKind::Board, ship, target),
        Event::Out {
            ship,
            fate: Fate::Wrecked,
        } => Cue::at(CueKind::Wreck, ship),
        Event::Jumped { ship, .. } => Cue::at(CueKind::Jump, ship),
        _ => return None,
    })
}
