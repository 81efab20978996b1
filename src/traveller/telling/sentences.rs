//! One plain sentence for each event.

use super::{lasting_effect, systems_named};
use crate::engine::{Fate, Roller, RuleId, Setup, ShipId, Wording, say};
use crate::input::{counted, join_with};
use crate::traveller::Traveller;
use crate::traveller::crew::Duty;
use crate::traveller::event::{Attack, BoardingResult, Cause, Event, Misjump, Stock};
use crate::traveller::order::{Helm, Machine};
use crate::traveller::state::{Docking, Harm, Pair, Salvo};

struct Narrator<'a>(&'a Setup<Traveller>);

pub fn word(setup: &Setup<Traveller>, event: Event) -> Wording {
    let narrator = Narrator(setup);
    narrator
        .movement(event)
        .or_else(|| narrator.fire(event))
        .or_else(|| narrator.damage(event))
        .or_else(|| narrator.action(event))
        .unwrap_or_else(|| narrator.course(event))
}

impl Narrator<'_> {
    fn name(&self, ship: ShipId) -> &str {
        self.0.name(ship)
    }

    /// `Tam (Marigold)`.
    fn who(&self, roller: Roller) -> String {
        match roller.person {
            Some(person) => format!("{} ({})", self.0.person(roller.ship, person), self.name(roller.ship)),
            None => format!("{}'s Auto-Repair", self.name(roller.ship)),
        }
    }

    fn mount(&self, ship: ShipId, mount: usize) -> &str {
        &self.0.ships[ship].design.mounts[mount].name
    }

    fn hull(&self, ship: ShipId, hull: i32) -> String {
        format!("Hull {hull} of {}", self.0.ships[ship].design.hull)
    }

    /// The round itself: who enters, who leaves, and how it ends.
    fn course(&self, event: Event) -> Wording {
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
            Event::Serviced { ship, what } => say!(Plain, "T-HP-10", "{} {what}.", self.name(ship)),
            _ => Wording::default(),
        }
    }

    fn movement(&self, event: Event) -> Option<Wording> {
        Some(match event {
            Event::Manoeuvre { ship, helm, reserve } => {
                let course = self.helm(ship, helm);
                let kept = if reserve > 0 { format!(", keeping {reserve} Thrust for dodging") } else { String::new() };
                say!(Plain, "T-MOVE-1", "{course}{kept}.").veiled(ship, format!("{course}."))
            }
            Event::AidGunners { ship, dm } => say!(
                Plain,
                "T-MAN-2",
                "{}'s pilot lines up the guns: {dm:+} to their attacks this round.",
                self.name(ship)
            )
            .private_to(ship),
            Event::Range { ship, other, pair, changed } => {
                self.range(format!("{} and {}", self.name(ship), self.name(other)), pair, changed)
            }
            Event::Docking { ship, other, adjacent, docked } => {
                match (self.name(ship), self.name(other), adjacent, docked) {
                    (ship, other, _, true) => say!(News, "T-MAN-4", "{ship} docks with {other}."),
                    (ship, other, true, _) => say!(Miss, "T-MAN-4", "{ship} fails to dock with {other}."),
                    (ship, other, ..) => say!(Miss, "T-MAN-5", "{ship} is not near enough to dock with {other}."),
                }
            }
            Event::Undocking { ship, other, freed: true } => {
                say!(News, "T-MAN-5", "{} is clear of {}.", self.name(ship), self.name(other))
            }
            Event::Undocking { ship, other, .. } => {
                say!(Miss, "T-MAN-5", "{} fails to break free of {}.", self.name(ship), self.name(other))
            }
            Event::DogfightRoll { ship, total } => {
                say!(Plain, "T-DOG-3", "{} makes {total} in the dogfight.", self.name(ship)).private_to(ship)
            }
            Event::Dogfight { winner, loser, margin: 0 } => {
                say!(
                    Plain,
                    "T-DOG-5",
                    "{} and {} tie in the dogfight: no fixed mount bears.",
                    self.name(winner),
                    self.name(loser)
                )
            }
            Event::Dogfight { winner, loser, .. } => {
                say!(
                    Plain,
                    "T-DOG-4",
                    "{} outflies {}, and attacks it at +2 against -2.",
                    self.name(winner),
                    self.name(loser)
                )
            }
            _ => return None,
        })
    }

    fn helm(&self, ship: ShipId, helm: Helm) -> String {
        let side = &self.0.sides[helm.against];
        let mut parts = vec![match helm.movement {
            0 => "holds its course".into(),
            thrust @ 1.. => format!("closes on {side} with Thrust {thrust}"),
            thrust => format!("pulls away from {side} with Thrust {}", -thrust),
        }];
        parts.extend((helm.dogfight > 0).then(|| format!("puts {} into the dogfight", helm.dogfight)));
        parts.extend(match helm.docking {
            Docking::With(other) => Some(format!("moves to dock with {}", self.name(other.into()))),
            Docking::BreakFree => Some("tries to break free".into()),
            Docking::None | Docking::LetGo => None,
        });
        format!("{} {}", self.name(ship), join_with(&parts, "and"))
    }

    fn range(&self, both: String, pair: Pair, changed: bool) -> Wording {
        let banked = pair.banked().map_or(String::new(), |banked| format!(", with {banked}"));
        match (pair.contact, changed) {
            (false, _) => say!(News, "T-MOVE-6", "{both} lose contact for good."),
            (_, true) => say!(News, "T-MOVE-4", "{both} are now at {} range{banked}.", pair.band.name()),
            _ => say!(Plain, "T-MOVE-4", "{both} stay at {} range{banked}.", pair.band.name()),
        }
    }

    fn fire(&self, event: Event) -> Option<Wording> {
        let salvo_of =
            |salvo: Salvo| format!("{}'s salvo of {}", self.name(salvo.launcher), counted(salvo.missiles, "missile"));
        let weapon_of = |attack: Attack| {
            let mount = &self.0.ships[attack.ship].design.mounts[attack.mount];
            format!("{}'s {}", self.name(attack.ship), mount.linked_name(attack.weapon, attack.linked))
        };
        Some(match event {
            Event::Dodge { ship, dm, reserve } => {
                let name = self.name(ship);
                say!(Plain, "T-DODGE-3", "{name} takes evasive action: {dm} to the attack, {reserve} Thrust left.")
                    .veiled(ship, format!("{name} takes evasive action."))
            }
            Event::Sand { gunner, armour, left } => {
                let (who, left) = (self.who(gunner), counted(left, "canister"));
                let wording = match armour {
                    Some(armour) => {
                        say!(Plain, "T-SAND-2", "{who} casts sand: +{armour} Armour against this attack, {left} left.")
                    }
                    None => say!(Miss, "T-SAND-6", "{who} casts sand to no effect: {left} left."),
                };
                wording.veiled(gunner.ship, format!("{who} casts sand."))
            }
            Event::Miss(attack) => say!(Miss, "T-ATK-1", "{} misses {}.", weapon_of(attack), self.name(attack.target)),
            Event::Hit { attack, effect, damage, hull } => {
                let mount = &self.0.ships[attack.ship].design.mounts[attack.mount];
                let weapon = &mount.weapons[attack.weapon];
                let multiple = if weapon.multiple > 1 && mount.multiplies(&self.0.options.house) {
                    format!(", damage x{}", weapon.multiple)
                } else {
                    String::new()
                };
                let detail =
                    format!("Effect {effect}{multiple}{}", if weapon.radiation { ", with radiation" } else { "" });
                self.hit("T-DMG-1", &weapon_of(attack), attack.target, damage, hull, &detail)
            }
            Event::Launch { salvo, mount, missiles, left } => {
                let when = if salvo.due() == salvo.launched_in {
                    "at once".into()
                } else {
                    format!("in round {}", salvo.due())
                };
                let size =
                    if salvo.missiles > missiles { format!(", now {} strong,", salvo.missiles) } else { String::new() };
                let (ship, target) = (self.name(salvo.launcher), self.name(salvo.target));
                let news = format!(
                    "{ship}'s {} launches {} at {target}: salvo {}{size} lands {when}",
                    self.mount(salvo.launcher, mount),
                    counted(missiles, "missile"),
                    salvo.number
                );
                say!(News, "T-MSL-2", "{news}; {left} left in the magazine.").veiled(salvo.launcher, format!("{news}."))
            }
            Event::PointDefence { gunner, stopped, left } => {
                self.thinned("T-PD-5", gunner, "shoots down", stopped, left)
            }
            Event::Countermeasures { operator, stopped, left } => {
                self.thinned("T-MSL-9", operator, "leads astray", stopped, left)
            }
            Event::SalvoMiss(salvo) => say!(Miss, "T-MSL-6", "{} misses {}.", salvo_of(salvo), self.name(salvo.target)),
            Event::SalvoHit { salvo, striking: 0, .. } => say!(
                Miss,
                "T-MSL-11",
                "{} only grazes {}, for no damage (Effect 0).",
                salvo_of(salvo),
                self.name(salvo.target)
            ),
            Event::SalvoHit { salvo, effect, striking, damage, hull } => self.hit(
                "T-MSL-8",
                &salvo_of(salvo),
                salvo.target,
                damage,
                hull,
                &format!("Effect {effect}, damage x{striking}"),
            ),
            Event::SalvoLost(salvo) => {
                say!(Plain, "T-MSL-5", "{} is lost: its target is out of the fight.", salvo_of(salvo))
            }
            _ => return None,
        })
    }

    fn hit(&self, rule: RuleId, weapon: &str, target: ShipId, damage: i32, hull: i32, detail: &str) -> Wording {
        let hits = format!("{weapon} hits {}", self.name(target));
        match damage {
            0 => say!(Miss, "T-DMG-7", "{hits}, but nothing gets through ({detail}).")
                .veiled(target, format!("{hits}, but nothing gets through.")),
            _ => say!(Hit, rule, "{hits} for {damage} damage ({detail}): {}.", self.hull(target, hull))
                .veiled(target, format!("{hits} and does damage.")),
        }
    }

    fn thinned(&self, rule: RuleId, by: Roller, how: &str, stopped: i32, left: i32) -> Wording {
        match (self.who(by), stopped, left) {
            (who, 0, _) => say!(Miss, rule, "{who} {how} no missile: {left} still coming."),
            (who, _, 0) => say!(Plain, rule, "{who} {how} {}, the last of the salvo.", counted(stopped, "missile")),
            (who, ..) => say!(Plain, rule, "{who} {how} {}: {left} still coming.", counted(stopped, "missile")),
        }
    }

    fn damage(&self, event: Event) -> Option<Wording> {
        let house = &self.0.options.house;
        Some(match event {
            Event::Critical { ship, location, severity, cause } => {
                let (rule, opening) = match cause {
                    Cause::Attack | Cause::Referee => ("T-CRIT-1", "A critical hit strikes"),
                    Cause::Sustained => ("T-CRIT-8", "Sustained damage reaches"),
                    Cause::Overload => ("T-OVL-1", "The overload backfires on"),
                    Cause::Spread => ("T-CRIT-14", "The damage spreads to"),
                };
                let news = format!("{opening} {}'s {}", self.name(ship), location.name(house));
                let effect = lasting_effect(house, location, severity);
                say!(Harm, rule, "{news}, Severity {severity}{}{effect}.", if effect.is_empty() { "" } else { ": " })
                    .veiled(ship, format!("{news}."))
            }
            Event::CriticalBeyondSix { ship, location } => {
                say!(
                    Harm,
                    "T-CRIT-6",
                    "{}'s {} can take no more, and the Hull suffers instead.",
                    self.name(ship),
                    location.name(house)
                )
            }
            Event::HullLost { ship, damage, hull } => {
                say!(Harm, "T-CRIT-7", "{} loses {damage} Hull: {}.", self.name(ship), self.hull(ship, hull))
                    .private_to(ship)
            }
            Event::StockLost { ship, stock: Stock::Armour, lost, left } => {
                say!(Harm, "T-CRIT-12", "{} loses {lost} Armour: {left} left.", self.name(ship)).private_to(ship)
            }
            Event::StockLost { ship, stock, lost, left } => {
                let what = if stock == Stock::Fuel { "fuel" } else { "cargo" };
                say!(Harm, "T-CRIT-17", "{} loses {} of {what}: {left} left.", self.name(ship), counted(lost, "ton"))
                    .private_to(ship)
            }
            Event::Leak { ship, lost, left } => {
                say!(Plain, "T-CRIT-18", "{} leaks {} of fuel: {left} left.", self.name(ship), counted(lost, "ton"))
                    .private_to(ship)
            }
            Event::WeaponHarmed { ship, mount, weapon, harm } => {
                let weapon = &self.0.ships[ship].design.mounts[mount].weapons[weapon].name;
                let result = if harm != Harm::Impaired {
                    harm.described()
                } else if house.crit_table_2022 {
                    "damaged, and fires at -1"
                } else {
                    "damaged, and fires with a Bane"
                };
                say!(Harm, "T-CRIT-16", "A {weapon} in {}'s {} is {result}.", self.name(ship), self.mount(ship, mount))
                    .private_to(ship)
            }
            Event::StationHarmed { user, harm } => {
                say!(Harm, "T-ED-8", "The station of {} is {}.", self.who(user), harm.described()).private_to(user.ship)
            }
            Event::Wounded { victim, damage, wounds } => {
                let person = &self.0.ships[victim.ship].design.crew[victim.person?];
                let wording = match (self.who(victim), damage) {
                    (who, 0) => say!(Plain, "T-DMG-5", "{who} is unhurt."),
                    (who, _) if house.crew_unharmed => {
                        say!(Harm, "T-DMG-6", "{who} takes {damage} damage, and carries on.")
                    }
                    (who, _) => say!(Harm, "T-DMG-5", "{who} takes {damage} damage: {}.", person.health(wounds)),
                };
                wording.private_to(victim.ship)
            }
            Event::Counted { ship, count, what } => {
                say!(Harm, "T-CRIT-12", "It catches up to {}.", counted(count, what)).private_to(ship)
            }
            Event::LifeSupport { ship, rounds: 0 } => {
                say!(Harm, "T-CRIT-19", "{}'s life support fails; the crew is on suit air.", self.name(ship))
                    .private_to(ship)
            }
            Event::LifeSupport { ship, rounds } => {
                say!(Harm, "T-CRIT-19", "{}'s life support will fail in {}.", self.name(ship), counted(rounds, "round"))
                    .private_to(ship)
            }
            Event::RepairLapsed { ship, location } => {
                say!(Harm, "T-REP-4", "The quick repair to {}'s {} gives way.", self.name(ship), location.name(house))
                    .private_to(ship)
            }
            _ => return None,
        })
    }

    fn action(&self, event: Event) -> Option<Wording> {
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
