//! One plain sentence for each event.

use crate::engine::{Fate, Roller, Setup, ShipId, Wording, say};
use crate::input::counted;
use crate::spacepirates::SpacePirates;
use crate::spacepirates::event::{Event, Listed, Manoeuvre, Shot};
use crate::spacepirates::glitch::catalogued;

struct Narrator<'a>(&'a Setup<SpacePirates>);

pub fn word(setup: &Setup<SpacePirates>, event: Event) -> Wording {
    let narrator = Narrator(setup);
    narrator
        .course(event)
        .or_else(|| narrator.fighting(event))
        .or_else(|| narrator.machinery(event))
        .unwrap_or_default()
}

impl Narrator<'_> {
    fn name(&self, ship: ShipId) -> &str {
        self.0.name(ship)
    }

    fn who(&self, roller: Roller) -> String {
        self.0.who(roller, "last roll")
    }

    fn glitch(&self, Listed { ship, slot, gained }: Listed) -> &str {
        self.0.ships[ship].design.glitch(slot, gained).map_or("", |glitch| &glitch.name)
    }

    fn course(&self, event: Event) -> Option<Wording> {
        Some(match event {
            Event::Round(round) => Wording::round(round, "S-TURN-5"),
            Event::Turn(ship) => say!(Step, "S-TURN-6", "{}'s turn", self.name(ship)),
            Event::EndPhase => say!(Step, "S-TURN-7", "End phase"),
            Event::Arrived(ship) => say!(News, "S-HP-1", "{} enters the battle.", self.name(ship)),
            Event::Initiative { ship, successes } => {
                say!(Plain, "S-TURN-3", "{} has initiative {successes}.", self.name(ship))
            }
            Event::TieBroken(ship) => say!(Plain, "S-TURN-4", "{} wins the tie.", self.name(ship)),
            Event::Moved { ship, to, hexes } => {
                say!(Plain, "S-MOVE-1", "{} flies {} to {to}.", self.name(ship), counted(hexes, "hex"))
            }
            Event::Flight(ship) => say!(Plain, "S-ESC-5", "{} is in flight.", self.name(ship)),
            Event::Preparing { ship, ready: true } => {
                say!(News, "S-ESC-1", "{} is ready to jump next turn.", self.name(ship))
            }
            Event::Preparing { ship, .. } => say!(Plain, "S-FX-8", "{} slowly prepares to jump.", self.name(ship)),
            Event::PreparationLost(ship) => say!(Harm, "S-ESC-3", "{}'s preparation to jump is lost.", self.name(ship)),
            Event::Jump { ship, passed: true } => say!(News, "S-ESC-2", "{} jumps.", self.name(ship)),
            Event::Jump { ship, .. } => {
                say!(Miss, "S-ESC-4", "{} fails to jump, and must prepare again.", self.name(ship))
            }
            Event::Out { ship, fate } => {
                let rule = match fate {
                    Fate::Wrecked => "S-OUT-1",
                    Fate::Crippled => "S-OUT-2",
                    _ => "S-OUT-3",
                };
                Wording::fate(self.name(ship), fate, rule)
            }
            Event::Ended { outcome, at_limit } => {
                Wording::outcome(self.0, outcome, at_limit, if at_limit { "S-OUT-5" } else { "S-OUT-4" })
            }
            Event::RefereeCheck { by, successes, need } => {
                say!(News, "S-DICE-6", "{} {}.", self.who(by), if successes >= need { "succeeds" } else { "fails" })
            }
            Event::Manoeuvred { ship, manoeuvre, missing } => {
                let (done, tried) = match manoeuvre {
                    Manoeuvre::TakeOff => ("sets off", "set off"),
                    Manoeuvre::EndFlight => ("ends its flight", "end its flight"),
                    Manoeuvre::Land => ("lands", ""),
                    Manoeuvre::Orbit => ("enters orbit", "enter orbit"),
                    Manoeuvre::AutomaticDocking | Manoeuvre::ManualDocking => ("docks", ""),
                };
                match missing {
                    0 => say!(Plain, "S-FLY-4", "{} {done}.", self.name(ship)),
                    _ if manoeuvre.can_crash() => {
                        say!(Harm, "S-FLY-2", "{} {done} hard, {} short.", self.name(ship), counted(missing, "success"))
                    }
                    _ => say!(Miss, "S-FLY-3", "{} needs another try to {tried}.", self.name(ship)),
                }
            }
            _ => return None,
        })
    }

    fn fighting(&self, event: Event) -> Option<Wording> {
        let weapon = |shot: Shot| {
            format!(
                "{}'s {}",
                self.name(shot.gunner.ship),
                self.0.ships[shot.gunner.ship].design.weapons[shot.weapon].name
            )
        };
        Some(match event {
            Event::Dodge { ship, successes } => say!(
                Plain,
                "S-DODGE-2",
                "{} dodges with {} for this round.",
                self.name(ship),
                counted(successes, "success")
            ),
            Event::OutOfRange(shot) => {
                say!(Miss, "S-FIRE-2", "{} falls short of {}.", weapon(shot), self.name(shot.target))
            }
            Event::Miss(shot) => say!(Miss, "S-DODGE-4", "{} misses {}.", weapon(shot), self.name(shot.target)),
            Event::ShieldHit { shot, damage: 0, .. } => {
                say!(Miss, "S-DMG-2", "{} grazes {}'s shield, for no damage.", weapon(shot), self.name(shot.target))
            }
            Event::ShieldHit { shot, damage, shield } => {
                let hits = format!("{} hits {}'s shield for {damage}", weapon(shot), self.name(shot.target));
                match shield {
                    0 => say!(Hit, "S-DMG-3", "{hits}, and it fails."),
                    _ => say!(Hit, "S-DMG-3", "{hits}: {shield} left.")
                        .veiled(shot.target, format!("{hits}, and it holds.")),
                }
            }
            Event::Hit { shot, damage } => {
                say!(Hit, "S-DMG-5", "{} hits {} for {damage} damage.", weapon(shot), self.name(shot.target))
            }
            Event::Damaged { ship, location, there, total } => {
                let (news, structure) = (
                    format!("{} is struck in the {}", self.name(ship), location.name()),
                    self.0.ships[ship].design.structure,
                );
                say!(Harm, "S-LOC-2", "{news}: {there} damage there and {total} in all, against Structure {structure}.")
                    .veiled(ship, format!("{news}."))
            }
            Event::Boarding { gunner, target, passed: true } => {
                say!(News, "S-BOARD-2", "{} boards {}.", self.who(gunner), self.name(target))
            }
            Event::Boarding { gunner, target, .. } => {
                say!(Miss, "S-BOARD-4", "{} fails to get across to {}.", self.who(gunner), self.name(target))
            }
            Event::Bout { winner, loser, health: 0 } => {
                say!(Hit, "S-BOARD-5", "{} puts {} out of the fight.", self.who(winner), self.who(loser))
            }
            Event::Bout { winner, loser, health } => {
                say!(Hit, "S-BOARD-7", "{} wounds {}: health {health}.", self.who(winner), self.who(loser))
            }
            Event::BoardersBeaten(ship) => {
                say!(News, "S-BOARD-6", "{}'s crew takes the boarders prisoner.", self.name(ship))
            }
            _ => return None,
        })
    }

    /// What goes on inside a ship, which the enemy is not told when numbers are concealed.
    fn machinery(&self, event: Event) -> Option<Wording> {
        let (ship, wording) = match event {
            Event::NoGlitch(ship) => (ship, say!(Plain, "S-GLITCH-2", "No glitch stirs aboard {}.", self.name(ship))),
            Event::Glitch { glitch, was_active: true, .. } => (
                glitch.ship,
                say!(Plain, "S-GLITCH-6", "{} has {} already.", self.name(glitch.ship), self.glitch(glitch)),
            ),
            Event::Glitch { glitch, effects, acts_as, .. } => {
                let guise = if acts_as > 0 { format!(", as {}", catalogued(acts_as).name) } else { String::new() };
                (
                    glitch.ship,
                    say!(
                        Harm,
                        "S-GLITCH-2",
                        "{} has a glitch: {}{guise} ({}).",
                        self.name(glitch.ship),
                        self.glitch(glitch),
                        effects.described()
                    ),
                )
            }
            Event::WeaponFault { ship, weapon } => (
                ship,
                say!(
                    Harm,
                    "S-FX-20",
                    "{}'s {} cannot shoot.",
                    self.name(ship),
                    self.0.ships[ship].design.weapons[weapon].name
                ),
            ),
            Event::Lurch { ship, to: Some(to) } => {
                return Some(say!(News, "S-FX-18", "{} is thrown to {to}.", self.name(ship)));
            }
            Event::Lurch { ship, .. } => {
                (ship, say!(News, "S-FX-18", "{} arrives in a system of the referee's choice.", self.name(ship)))
            }
            Event::Flicker { ship, out: true } => {
                return Some(say!(News, "S-FX-15", "{}'s shields are out for this round.", self.name(ship)));
            }
            Event::Flicker { ship, .. } => {
                (ship, say!(Plain, "S-FX-15", "{}'s shields stutter, and hold.", self.name(ship)))
            }
            Event::Functionality { engineer, passed: true } => {
                (engineer.ship, say!(Plain, "S-FUNC-5", "{} keeps it working.", self.who(engineer)))
            }
            Event::Functionality { engineer, .. } => {
                (engineer.ship, say!(Miss, "S-FUNC-4", "{} cannot keep it working.", self.who(engineer)))
            }
            Event::Down { ship, location } => {
                let (effect, rule) = location.when_down();
                (ship, say!(Harm, rule, "{} down on {}: {effect}.", location.name(), self.name(ship)))
            }
            Event::Restart { engineer, location, passed: true } => {
                (engineer.ship, say!(News, "S-FUNC-9", "{} restarts the {}.", self.who(engineer), location.name()))
            }
            Event::Restart { engineer, location, .. } => (
                engineer.ship,
                say!(Miss, "S-FUNC-9", "{} fails to restart the {}.", self.who(engineer), location.name()),
            ),
            Event::Kick { engineer, glitch, passed: true } => (
                glitch.ship,
                say!(News, "S-FIX-3", "{} gives it a kick, and {} stops.", self.who(engineer), self.glitch(glitch)),
            ),
            Event::Kick { engineer, glitch, .. } => (
                glitch.ship,
                say!(Miss, "S-FIX-4", "{} gives it a kick, but {} goes on.", self.who(engineer), self.glitch(glitch)),
            ),
            Event::Tested { ship, location, passed } => (
                ship,
                say!(
                    Plain,
                    "S-FLY-5",
                    "{}'s {} is tested: {}.",
                    self.name(ship),
                    location.name(),
                    if passed { "working" } else { "down" }
                ),
            ),
            Event::Maintained { engineer, hours, passed, spare_parts } => {
                let parts = if spare_parts > 0 {
                    format!(", using {}", counted(spare_parts, "spare part"))
                } else {
                    String::new()
                };
                let how = if passed { "and does it well" } else { "but botches the job" };
                (
                    engineer.ship,
                    say!(
                        Plain,
                        "S-MAINT-4",
                        "{} repairs all the damage in {}{parts}, {how}.",
                        self.who(engineer),
                        counted(hours, "hour")
                    ),
                )
            }
            Event::NewGlitch(glitch) => (
                glitch.ship,
                say!(
                    Harm,
                    "S-GLITCH-8",
                    "{} gains a glitch for good, in slot {}: {}.",
                    self.name(glitch.ship),
                    glitch.slot + 1,
                    self.glitch(glitch)
                ),
            ),
            Event::Serviced { engineer, passed: true } => (
                engineer.ship,
                say!(Plain, "S-FIX-1", "{} spends 2 hours on a service: every glitch is dormant.", self.who(engineer)),
            ),
            Event::Serviced { engineer, .. } => {
                (engineer.ship, say!(Miss, "S-FIX-2", "{} spends 2 hours on a service, in vain.", self.who(engineer)))
            }
            _ => return None,
        };
        Some(wording.private_to(ship))
    }
}
