//! The round itself: who enters, who leaves, and how it ends.

use super::Narrator;
use crate::engine::{Fate, Wording, say};
use crate::input::{counted, join_with};
use crate::traveller::event::{Event, Service};

impl Narrator<'_> {
    pub fn course(&self, event: Event) -> Wording {
        match event {
            Event::Round(round) => Wording::round(round, "T-ROUND-1"),
            Event::Step(phase) => say!(Step, "T-ROUND-2", "{}", phase.name()),
            Event::Arrived(ship) => say!(News, "T-EW-4", "{} enters the battle.", self.name(ship)),
            Event::Tactics { ship, effect } => {
                say!(Plain, "T-INIT-2", "{}'s captain reads the situation: {effect:+} to initiative.", self.name(ship))
                    .private_to(ship)
            }
            Event::Initiative { ship, total, surprised } => {
                say!(
                    Plain,
                    "T-INIT-1",
                    "{} has initiative {total}{}.",
                    self.name(ship),
                    if surprised { ", and is surprised" } else { "" }
                )
            }
            Event::Software { ship, running } => {
                let programs = Some(join_with(&running.names(), "and")).filter(|names| !names.is_empty());
                say!(Plain, "T-SOFT-8", "{} runs {}.", self.name(ship), programs.as_deref().unwrap_or("no software"))
                    .private_to(ship)
            }
            Event::Power { ship, feed } => {
                let state = if !feed.alive {
                    "; nothing works"
                } else if feed.short {
                    "; some systems go without"
                } else {
                    ""
                };
                say!(
                    Plain,
                    "T-PWR-4",
                    "{} has Power {} with {} spare, and Thrust {}{state}.",
                    self.name(ship),
                    feed.supply,
                    feed.spare,
                    feed.thrust
                )
                .private_to(ship)
            }
            Event::CallForHelp(side) => say!(News, "T-EW-4", "A call for help gets out for {}.", self.0.sides[side]),
            Event::Out { ship, fate } => {
                Wording::fate(self.name(ship), fate, if fate == Fate::Wrecked { "T-DMG-2" } else { "T-ROUND-4" })
            }
            Event::Ended { outcome, at_limit } => Wording::outcome(self.0, outcome, at_limit, "T-ROUND-4"),
            Event::RefereeCheck { by, effect } => say!(
                News,
                "T-CHECK-8",
                "{} {}: Effect {effect}.",
                self.who(by),
                if effect >= 0 { "succeeds" } else { "fails" }
            ),
            Event::Maintained { engineer, machine, hours } => {
                let (what, rule) = [("drive", "T-OVD-4"), ("plant", "T-OVP-4")][machine as usize];
                say!(
                    Plain,
                    rule,
                    "{} works on the {what} for {}: its overload penalty is cleared.",
                    self.who(engineer),
                    counted(hours, "hour")
                )
            }
            Event::Serviced { ship, service } => {
                let news = match service {
                    Service::Restock { refuelled: true } => "is restocked and refuelled",
                    Service::Restock { .. } => "is restocked, but needs a yard before it can hold fuel",
                    Service::Yard => "leaves the yard in full repair",
                    Service::Healing => "has its living crew back in full health",
                };
                say!(Plain, "T-HP-10", "{} {news}.", self.name(ship))
            }
            _ => Wording::default(),
        }
    }
}
