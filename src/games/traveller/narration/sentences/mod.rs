//! One plain sentence for each event. Those with several forms are chosen in the files beside this.

mod actions;
mod arms;
mod boarding;
mod contact;
mod damage;
mod fire;
mod hits;
mod movement;

use crate::engine::Tone::{self, Harm, Miss, News, Plain};
use crate::engine::{Fate, MountId, Roller, Setup, ShipId, Wording, nerve};
use crate::games::traveller::design::Design;
use crate::games::traveller::event::Event;
use crate::games::traveller::location::Location;
use crate::games::traveller::ordnance::Family;
use crate::games::traveller::weapon::Mount;
use crate::games::traveller::{Traveller, systems};
use crate::text::{self, Text, id, msg, signed};

pub struct Narrator<'a> {
    pub setup: &'a Setup<Traveller>,
    /// An attacker that the listeners have not detected.
    pub unseen: Option<ShipId>,
}

impl Narrator<'_> {
    pub fn word(&self, event: Event) -> Wording {
        match event {
            Event::Round(round) => Wording::round(round, "T-ROUND-1"),
            Event::Step(phase) => Wording::new(Tone::Step, "T-ROUND-2", phase),
            Event::Arrived(ship) => Wording::new(
                News,
                "T-EW-4",
                msg!("traveller-arrives", ship = self.name(ship)),
            ),
            Event::Tactics { ship, effect } => {
                let text = msg!(
                    "traveller-tactics",
                    ship = self.name(ship),
                    sign = effect.signum(),
                    effect = signed(effect)
                );
                Wording::new(miss_unless(effect >= 0, Plain), "T-INIT-2", text).private_to(ship)
            }
            Event::Initiative {
                ship,
                total,
                surprised,
            } => {
                let text = msg!(
                    "traveller-initiative",
                    ship = self.name(ship),
                    total,
                    surprised
                );
                let seen = surprised.then(|| msg!("traveller-surprised", ship = self.name(ship)));
                Wording::new(Plain, "T-INIT-1", text).veiled(ship, seen.unwrap_or_default())
            }
            Event::Software { ship, running } => self.software(ship, running),
            Event::Power { ship, power, cause } => self.power(ship, power, cause),
            Event::CallForHelp(side) => {
                let text = msg!(
                    "traveller-call-for-help",
                    side = text::side(&self.setup.sides[side])
                );
                Wording::new(News, "T-EW-4", text)
            }
            Event::Nerve(news) => nerve::word(self.setup, news),
            Event::Announced(ship) => Wording::new(
                Plain,
                "H-HP-7",
                msg!("traveller-contact-announces", ship = self.name(ship)),
            ),
            Event::SalvoDestroyed(salvo) => Wording::new(
                Plain,
                "E-QTR-3",
                msg!("traveller-salvo-destroyed", attacker = self.salvo(salvo)),
            ),
            Event::Out { ship, fate } => {
                let rule = if fate == Fate::Wrecked {
                    "T-DMG-2"
                } else {
                    "T-ROUND-4"
                };
                Wording::fate(self.name(ship), fate, rule)
            }
            Event::Ended { outcome, at_limit } => {
                Wording::outcome(self.setup, outcome, at_limit, "T-ROUND-4")
            }

            Event::Manoeuvre {
                ship,
                helm,
                reserve,
            } => self.manoeuvre(ship, helm, reserve),
            Event::AidGunners { ship, dm } => {
                let text = msg!(
                    "traveller-aids-gunners",
                    ship = self.name(ship),
                    succeeded = dm > 0,
                    dm = signed(dm)
                );
                Wording::new(miss_unless(dm > 0, Plain), "T-MAN-2", text).private_to(ship)
            }
            Event::Range {
                ship,
                other,
                pair,
                changed,
            } => self.range(ship, other, pair, changed),
            Event::Docking {
                ship,
                other,
                adjacent,
                docked,
            } => self.docking(ship, other, adjacent, docked),
            Event::Undocking { ship, other, freed } => {
                let text = msg!(
                    "traveller-undocking",
                    ship = self.name(ship),
                    other = self.name(other),
                    freed
                );
                Wording::new(miss_unless(freed, News), "T-MAN-5", text)
            }
            Event::DogfightRoll { ship, total } => {
                let text = msg!("traveller-dogfight-roll", ship = self.name(ship), total);
                Wording::new(Plain, "T-DOG-3", text).private_to(ship)
            }
            Event::Dogfight {
                winner,
                loser,
                margin,
            } => self.dogfight(winner, loser, margin),

            Event::Dodge { ship, dm, reserve } => self.dodge(ship, dm, reserve),
            Event::Sand {
                gunner,
                armour,
                left,
            } => self.sand(gunner, armour, left),
            Event::Miss(attack) => self.miss("T-ATK-1", self.weapon(attack), attack.target),
            Event::Hit { blow, hull } | Event::SalvoHit { blow, hull } => self.hit(blow, hull),
            Event::ReachesScreens(blow) => self.reaches_screens(blow),
            Event::Screens {
                gunner,
                screens,
                stopped,
            } => self.screens(gunner, screens, stopped),
            Event::Drained { blow, until } => self.drained(blow, until),
            Event::DrainEnded(ship) => Wording::new(
                Plain,
                "H-ION-2",
                msg!("traveller-arms-drain-ends", ship = self.name(ship)),
            )
            .private_to(ship),
            Event::Afflicted { source, with } => self.afflicted(source, with),
            Event::Chaff { ship, mount } => self.chaff(ship, mount),
            Event::Irradiated { ship, dm } => Wording::new(
                Harm,
                "H-RAD-2",
                msg!("traveller-arms-irradiated", ship = self.name(ship), dm),
            )
            .private_to(ship),
            Event::CraftLost { ship, hull } => self.craft_lost(ship, hull),
            Event::Guarded { ship, by } => self.guarded(ship, by),
            Event::MountsHarmed {
                ship,
                mount,
                count,
                harm,
            } => self.mounts_harmed(ship, mount, count, harm),
            Event::Intercepted {
                ship,
                mount,
                salvo,
                family,
                stopped,
                left,
                dm,
                points,
            } => self.intercepted(
                (ship, mount),
                (salvo, family),
                [stopped, left],
                [dm, points],
            ),
            Event::SalvoFades { salvo, lost } => self.salvo_fades(salvo, lost),
            Event::Loaded {
                by,
                mount,
                load,
                count,
            } => self.loaded(by, mount, load, count),
            Event::Systems(event) => systems::narration::word(self.setup, event),
            Event::Launch {
                salvo,
                mount,
                missiles,
                left,
            } => self.launch(salvo, mount, missiles, left),
            Event::PointDefence {
                gunner,
                salvo,
                family,
                stopped,
                left,
            } => {
                let text = msg!(
                    "traveller-point-defence",
                    who = self.who_or_program(gunner),
                    salvo,
                    stopped,
                    missiles = family.counted(stopped),
                    family,
                    left
                );
                // H-MSL-5.
                let text = if stopped == 0 && matches!(family, Family::Torpedo) {
                    msg!("traveller-point-defence-halved", line = text)
                } else {
                    text
                };
                Wording::new(miss_unless(stopped != 0, Plain), "T-PD-5", text)
            }
            Event::Countermeasures {
                operator,
                salvo,
                family,
                stopped,
                left,
            } => {
                let text = msg!(
                    "traveller-countermeasures",
                    who = self.who_or_program(operator),
                    salvo,
                    stopped,
                    missiles = family.counted(stopped),
                    family,
                    left
                );
                Wording::new(miss_unless(stopped != 0, Plain), "T-MSL-9", text)
            }
            Event::SalvoMiss(salvo) => self.miss("T-MSL-6", self.salvo(salvo), salvo.target),

            Event::SalvoLost(salvo) => {
                let text = msg!("traveller-salvo-lost", attacker = self.salvo(salvo));
                Wording::new(Plain, "T-MSL-5", text)
            }

            Event::Critical {
                ship,
                location,
                severity,
                cause,
            } => self.critical(ship, location, severity, cause),
            Event::CriticalBeyondSix { ship, location } => self.critical_beyond_six(ship, location),
            Event::HullLost { ship, damage, hull } => self.hull_lost(ship, damage, hull),
            Event::StockLost {
                ship,
                stock,
                lost,
                left,
            } => self.stock_lost(ship, stock, lost, left),
            Event::Leak { ship, lost, left } => {
                let text = msg!("traveller-leaks", ship = self.name(ship), tons = lost, left);
                Wording::new(Plain, "T-CRIT-18", text).private_to(ship)
            }
            Event::WeaponHarmed {
                ship,
                mount,
                weapon,
                harm,
            } => self.weapon_harmed(ship, mount, weapon, harm),
            Event::StationHarmed { user, harm } => {
                let text = msg!("traveller-station-harmed", who = self.who(user), harm);
                Wording::new(Harm, "T-ED-8", text).private_to(user.ship)
            }
            Event::Wounded {
                victim,
                damage,
                wounds,
            } => self.wounded(victim, damage, wounds),
            Event::Counted { ship, count, what } => damage::caught(ship, count, what),
            Event::LifeSupport { ship, rounds } => {
                let text = msg!("traveller-life-support", ship = self.name(ship), rounds);
                Wording::new(Harm, "T-CRIT-19", text).private_to(ship)
            }
            Event::RepairLapsed { ship, location } => {
                let text = msg!(
                    "traveller-repair-lapses",
                    ship = self.name(ship),
                    location = self.repaired(location)
                );
                Wording::new(Harm, "T-REP-4", text).private_to(ship)
            }

            Event::ImprovedInitiative { captain, effect } => {
                let text = msg!(
                    "traveller-rallies",
                    who = self.who(captain),
                    sign = effect.signum(),
                    effect = signed(effect)
                );
                Wording::new(miss_unless(effect >= 0, Plain), "T-LEAD-1", text)
                    .private_to(captain.ship)
            }
            Event::Switched {
                engineer,
                systems,
                on,
                done,
            } => self.switched(engineer, systems, on, done),
            Event::Overload {
                engineer,
                machine,
                worked,
                next_dm,
            } => self.overload(engineer, machine, worked, next_dm),
            Event::Repair {
                by,
                location,
                hours,
            } => self.repair(by, location, hours),
            Event::Reload {
                by,
                mount,
                magazine,
            } => {
                let mount = self.mount(by.ship, mount);
                let text = msg!("traveller-reloads", who = self.who(by), mount, magazine);
                Wording::new(Plain, "T-LOAD-1", text).private_to(by.ship)
            }
            Event::Reassigned { person, assignment } => self.reassigned(person, assignment),
            Event::Lock {
                operator,
                target,
                locked,
            } => {
                let text = msg!(
                    "traveller-lock",
                    who = self.who_or_program(operator),
                    target = self.name(target),
                    locked
                );
                Wording::new(miss_unless(locked, News), "T-LOCK-1", text)
            }
            Event::LockLost { ship, target } => {
                let text = msg!(
                    "traveller-lock-lost",
                    ship = self.name(ship),
                    target = self.name(target)
                );
                Wording::new(Plain, "T-LOCK-3", text)
            }
            Event::LockBreak {
                operator,
                holder,
                broken,
            } => {
                let text = msg!(
                    "traveller-lock-break",
                    who = self.who_or_program(operator),
                    holder = self.name(holder),
                    broken
                );
                Wording::new(miss_unless(broken, News), "T-EW-2", text)
            }
            Event::Jam {
                operator,
                target,
                jammed,
            } => self.jam(operator, target, jammed),
            Event::Emissions { ship, emissions } => Wording::new(
                Plain,
                "H-DET-2",
                msg!("traveller-contact-emits", ship = self.name(ship), emissions),
            ),
            Event::BreaksSilence(ship) => Wording::new(
                Plain,
                "H-DET-2",
                msg!("traveller-contact-breaks-silence", ship = self.name(ship)),
            ),
            Event::Cruises { ship, thrust } => {
                let name = self.name(ship);
                Wording::new(
                    Plain,
                    "H-DET-4",
                    msg!("traveller-contact-cruises", ship = name, thrust),
                )
                .veiled(ship, msg!("traveller-contact-cruises-veiled", ship = name))
            }
            Event::Search {
                operator,
                target,
                found,
                was_known,
            } => self.search(operator, target, found, was_known),
            Event::SalvoSearch {
                operator,
                salvo,
                found,
            } => self.salvo_search(operator, salvo, found),
            Event::Sweep { operator, found } => self.sweep(operator, found),
            Event::Scan {
                operator,
                target,
                done,
            } => self.scan(operator, target, done),
            Event::Detected { ship, side, band } => self.detected(ship, side, band),
            Event::SlippedAway { ship, side } => {
                let text = msg!(
                    "traveller-contact-slips-away",
                    ship = self.name(ship),
                    side = text::side(&self.setup.sides[side])
                );
                Wording::new(News, "H-DET-6", text)
            }
            Event::SalvoAstray(salvo) => Wording::new(
                Plain,
                "H-HP-5",
                msg!(
                    "traveller-contact-salvo-astray",
                    attacker = self.salvo(salvo)
                ),
            ),
            Event::Surprised(side) => Wording::new(
                News,
                "H-DET-5",
                msg!(
                    "traveller-contact-surprised",
                    side = text::side(&self.setup.sides[side])
                ),
            ),
            Event::Plot {
                plotter,
                parsecs,
                dm,
            } => self.plot(plotter, parsecs, dm),
            Event::Engage {
                engineer,
                misjump,
                minutes,
                fuel,
            } => self.engage(engineer, misjump, minutes, fuel),
            Event::Jumped { ship, hours } => {
                let text = msg!("traveller-jumps", ship = self.name(ship), hours);
                Wording::new(News, "T-JUMP-8", text)
                    .veiled(ship, msg!("traveller-jumps-veiled", ship = self.name(ship)))
            }

            Event::BoardersLaunched {
                ship,
                target,
                marines,
            } => self.boarders_sent(ship, target, marines),
            Event::SandAtBoarders {
                gunner,
                load,
                hit,
                left,
            } => self.sand_at_boarders(gunner, load, hit, left),
            Event::BoardersAboard { ship, target, due } => self.boarders_aboard(ship, target, due),
            Event::BoardingRoll {
                ship,
                target,
                score,
                result,
            } => self.boarding_roll(ship, target, score, result),
            Event::BoardersLost { ship, target } => self.boarders_lost(ship, target),

            Event::RefereeCheck { by, effect } => {
                let text = msg!(
                    "traveller-referee-check",
                    who = self.who(by),
                    succeeded = effect >= 0,
                    effect
                );
                let seen = msg!(
                    "traveller-referee-check-veiled",
                    who = self.who(by),
                    succeeded = effect >= 0
                );
                Wording::new(News, "T-CHECK-8", text).veiled(by.ship, seen)
            }
            Event::Maintained {
                engineer,
                machine,
                hours,
            } => self.maintained(engineer, machine, hours),
            Event::Serviced { ship, service } => self.serviced(ship, service),
            Event::Worked { ship, work } => {
                crate::games::traveller::rulings::work::word(self.setup, ship, work)
            }
        }
    }

    fn name(&self, ship: ShipId) -> &str {
        self.setup.name(ship)
    }

    fn who(&self, roller: Roller) -> Text {
        self.setup.who(roller, id!("traveller-auto-repair"))
    }

    /// As [`Self::who`], for a check that software makes in a person's place.
    fn who_or_program(&self, roller: Roller) -> Text {
        self.setup.who(roller, id!("traveller-arms-stand-in"))
    }

    fn design(&self, ship: ShipId) -> &Design {
        &self.setup.ships[ship].design
    }

    fn mount(&self, ship: ShipId, mount: MountId) -> &Mount {
        &self.design(ship).mounts[mount]
    }

    fn location(&self, location: Location) -> Text {
        location.label(&self.setup.options.house)
    }
}

fn miss_unless(worked: bool, tone: Tone) -> Tone {
    if worked { tone } else { Miss }
}
