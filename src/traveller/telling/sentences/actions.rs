//! The crew's actions.

use super::Narrator;
use crate::engine::{Wording, say};
use crate::input::counted;
use crate::traveller::crew::Duty;
use crate::traveller::event::{BoardingResult, Event, Misjump};
use crate::traveller::order::Machine;
use crate::traveller::telling::systems_named;

impl Narrator<'_> {
    /// Actions within the ship, which the enemy is not told of when numbers are concealed.
    pub fn action(&self, event: Event) -> Option<Wording> {
        let house = &self.0.options.house;
        let (actor, wording) = match event {
            Event::ImprovedInitiative { captain, effect } => (
                captain,
                say!(Plain, "T-LEAD-1", "{} rallies the crew: initiative {effect:+} next round.", self.who(captain)),
            ),
            Event::Switched { engineer, systems, on, done } => {
                let (who, what) = (self.who(engineer), systems_named(&self.0.ships[engineer.ship].design, systems));
                (
                    engineer,
                    match (on, done) {
                        (true, _) => say!(Plain, "T-OFF-3", "{who} brings {what} back online for next round."),
                        (_, true) => say!(Plain, "T-OFF-2", "{who} takes {what} offline from next round."),
                        _ => say!(Miss, "T-OFF-2", "{who} fails to take {what} offline."),
                    },
                )
            }
            Event::Overload { engineer, machine, worked, next_dm } => {
                let (what, gain, rule) = if machine == Machine::Drive {
                    ("drive", "Thrust +1", "T-OVD-1")
                } else {
                    ("plant", "Power +10%", "T-OVP-1")
                };
                let who = self.who(engineer);
                (
                    engineer,
                    match worked {
                        true => say!(
                            Plain,
                            rule,
                            "{who} overloads the {what}: {gain} next round. The next try is at {next_dm}."
                        ),
                        false => say!(Miss, rule, "{who} fails to overload the {what}. The next try is at {next_dm}."),
                    },
                )
            }
            Event::Repair { by, location, hours } => (
                by,
                match (self.who(by), location.name(house), hours) {
                    (who, what, Some(hours)) => say!(
                        News,
                        "T-REP-1",
                        "{who} patches up the {what}; it will hold for {}.",
                        counted(hours, "hour")
                    ),
                    (who, what, None) => say!(Miss, "T-REP-2", "{who} works on the {what}, so far in vain."),
                },
            ),
            Event::Reload { by, mount, magazine } => (
                by,
                say!(
                    Plain,
                    "T-LOAD-1",
                    "{} reloads {}: {}.",
                    self.who(by),
                    self.mount(by.ship, mount),
                    magazine.described()
                ),
            ),
            Event::Plot { plotter, parsecs, dm } => (
                plotter,
                match (self.who(plotter), dm) {
                    (who, Some(dm)) => say!(
                        Plain,
                        "T-JUMP-3",
                        "{who} plots a jump of {}: {dm:+} to engage.",
                        counted(parsecs, "parsec")
                    ),
                    (who, None) => say!(Miss, "T-JUMP-3", "{who} fails to plot the jump."),
                },
            ),
            Event::Engage { engineer, misjump, fuel } => {
                let outcome = match misjump {
                    None => "a clean jump".into(),
                    Some(Misjump::DaysLate(days)) => format!("a misjump, arriving {} late", counted(days, "day")),
                    Some(Misjump::DiametersOff(far)) => format!("a misjump, arriving {far} diameters off"),
                    Some(Misjump::ParsecsOff(far)) => {
                        format!("a misjump of {} in a random direction", counted(far, "parsec"))
                    }
                };
                let rule = if misjump.is_some() { "T-JUMP-7" } else { "T-JUMP-4" };
                (
                    engineer,
                    say!(
                        News,
                        rule,
                        "{} engages the jump drive: {outcome}, with {} of fuel left.",
                        self.who(engineer),
                        counted(fuel, "ton")
                    ),
                )
            }
            Event::Reassigned { person, berth } => {
                let at = if berth.duties.has(Duty::Gunner) {
                    format!(", at {}", self.mount(person.ship, berth.mount.into()))
                } else {
                    String::new()
                };
                (
                    person,
                    say!(
                        Plain,
                        "T-DUTY-1",
                        "{} will be {} from next round{at}.",
                        self.who(person),
                        berth.duties.described()
                    ),
                )
            }
            _ => return self.open_action(event),
        };
        Some(wording.private_to(actor.ship))
    }

    /// Actions that the enemy cannot fail to notice.
    fn open_action(&self, event: Event) -> Option<Wording> {
        let party = |ship| format!("{}'s boarders", self.name(ship));
        Some(match event {
            Event::Lock { operator, target, locked: true } => {
                say!(News, "T-LOCK-1", "{} locks on to {}.", self.who(operator), self.name(target))
            }
            Event::Lock { operator, target, .. } => {
                say!(Miss, "T-LOCK-1", "{} fails to lock on to {}.", self.who(operator), self.name(target))
            }
            Event::LockLost { ship, target } => {
                say!(Plain, "T-LOCK-3", "{} loses its lock on {}.", self.name(ship), self.name(target))
            }
            Event::LockBreak { operator, holder, broken: true } => {
                say!(News, "T-EW-2", "{} breaks {}'s lock.", self.who(operator), self.name(holder))
            }
            Event::LockBreak { operator, holder, .. } => {
                say!(Miss, "T-EW-2", "{} fails to break {}'s lock.", self.who(operator), self.name(holder))
            }
            Event::Jam { operator, target, jammed: true } => say!(
                Plain,
                "T-EW-1",
                "{} jams {}'s communications through next round.",
                self.who(operator),
                self.name(target)
            ),
            Event::Jam { operator, target, .. } => {
                say!(Miss, "T-EW-1", "{} fails to jam {}.", self.who(operator), self.name(target))
            }
            Event::Jumped { ship, hours } => {
                say!(News, "T-JUMP-8", "{} enters jump space, for {hours} hours.", self.name(ship))
            }
            Event::BoardersLaunched { ship, target, marines } => say!(
                News,
                "T-BOARD-1",
                "{} sends {} to board {}.",
                self.name(ship),
                counted(marines, "marine"),
                self.name(target)
            ),
            Event::SandAtBoarders { gunner, hit, left } => {
                let news = format!(
                    "{} {}",
                    self.who(gunner),
                    if hit { "catches the boarders in a blast of sand" } else { "misses the boarders with sand" }
                );
                say!(News, "T-SAND-4", "{news}: {} left.", counted(left, "canister"))
                    .veiled(gunner.ship, format!("{news}."))
            }
            Event::BoardersAboard { ship, target, due } => say!(
                News,
                "T-BOARD-2",
                "{} are inside {}; the fight comes to a head in round {due}.",
                party(ship),
                self.name(target)
            ),
            Event::BoardersLost { ship, target } => {
                say!(Harm, "T-BOARD-8", "{} are lost, and the boarding of {} is over.", party(ship), self.name(target))
            }
            Event::BoardingRoll { ship, target, score, result } => {
                let target = self.name(target);
                let outcome = match result {
                    BoardingResult::Destroyed { may_board_back: true } => {
                        format!("are wiped out, and {target} may board back at +4")
                    }
                    BoardingResult::Destroyed { .. } => format!("are wiped out aboard {target}"),
                    BoardingResult::Withdrawn => format!("are beaten, and withdraw from {target}"),
                    BoardingResult::Taken => format!("are beaten, and taken prisoner aboard {target}"),
                    BoardingResult::Continues { rounds } => {
                        let how = ["are pushed back", "are held", "gain ground"][(score.signum() + 1) as usize];
                        format!("{how} aboard {target}; the next roll is in {}", counted(rounds, "round"))
                    }
                    BoardingResult::Won { rounds } => {
                        format!("win, and will have {target} in {}", counted(rounds, "round"))
                    }
                    BoardingResult::Stormed => format!("storm {target}"),
                };
                say!(News, "T-BOARD-5", "{} {outcome} (score {score}).", party(ship))
                    .veiled(ship, format!("{} {outcome}.", party(ship)))
            }
            _ => return None,
        })
    }
}
