//! A referee's rulings in a battle, and a crew's chores between battles.

use strum::VariantArray;

use super::band::Band;
use super::crew::{Characteristic, Duty, Skill};
use super::design::Programs;
use super::event::{Cause, Event};
use super::files::read_skill;
use super::location::Location;
use super::order::Machine;
use super::rules::{Done, Fight, Luck, owed_criticals};
use super::state::{Condition, Harm, Pair, Ship, State, Whereabouts};
use super::{Seen, Traveller, purpose};
use crate::engine::{Fate, Host, PersonId, Progress, Refereeing, Roller, SHIP, Setup, ShipId, WAIT};
use crate::input::{Field, Keys, Kind, Verb, limits};

const OTHER: Field = Field::new("other", Kind::Ship, "The other ship.");
const ENGINEER: Field = Field::new("engineer", Kind::Person, "Who does the work; anyone with the skill unless given.");

pub const RULINGS: &[Verb] = &[
    Verb {
        name: "check",
        about: "Call for any check",
        example: "Marigold Ines pilot target=10",
        fields: &[
            SHIP,
            Field::new("person", Kind::Person, "Who rolls.").required(),
            Field::new("skill", Kind::Text, "The skill, such as pilot or engineer (power)."),
            Field::new("characteristic", Kind::Choice(&Characteristic::KEYS), "The characteristic whose DM applies."),
            Field::new("target", Kind::MODIFIER, "The target number; 8 unless given."),
            Field::new("dm", Kind::MODIFIER, "Any further DM."),
            Field::new("luck", Kind::Choice(&["boon", "bane"]), "A Boon or a Bane."),
        ],
    },
    Verb {
        name: "damage",
        about: "Take Hull, ignoring Armour; sustained criticals follow",
        example: "Gannet 12",
        fields: &[SHIP, Field::new("amount", Kind::Number(1, limits::SIZE), "Hull points lost.").required()],
    },
    Verb {
        name: "critical",
        about: "Deal a critical hit",
        example: "Gannet m-drive 2",
        fields: &[
            SHIP,
            Field::new("location", Location::KIND, "Where; rolled unless given."),
            Field::new("severity", Kind::Number(1, 6), "1 unless given."),
        ],
    },
    Verb {
        name: "hurt",
        about: "Injure someone, ignoring protection",
        example: "Marigold Tam 5",
        fields: &[
            SHIP,
            Field::new("person", Kind::Person, "Who is hurt.").required(),
            Field::new("amount", Kind::Number(1, 1000), "Damage.").required(),
        ],
    },
    Verb {
        name: "move",
        about: "Put a ship at a range from one enemy, or from all",
        example: "Gannet medium Marigold",
        fields: &[
            SHIP,
            Field::new("range", Band::KIND, "The range band.").required(),
            OTHER,
            Field::new(
                "banked",
                Kind::Number(-49, 49),
                "Thrust banked towards the nearer band, or if negative the farther.",
            ),
        ],
    },
    Verb {
        name: "initiative",
        about: "Set a ship's initiative, from the next round",
        example: "Marigold 14",
        fields: &[SHIP, Field::new("value", Kind::Number(-1000, 1000), "The new initiative.").required()],
    },
    Verb {
        name: "lock",
        about: "Give or take away a sensor lock",
        example: "Gannet Marigold held=no",
        fields: &[
            SHIP,
            OTHER.required(),
            Field::new("held", Kind::Choice(&["yes|true|on", "no|false|off"]), "yes unless given."),
        ],
    },
    Verb {
        name: "salvo",
        about: "Set how many missiles are left in a salvo",
        example: "1 0",
        fields: &[
            Field::new("number", Kind::SIZE, "The salvo's number.").required(),
            Field::new("missiles", Kind::Number(0, 1000), "Missiles left; 0 ends it.").required(),
        ],
    },
];

pub const CHORES: &[Verb] = &[
    WAIT,
    Verb {
        name: "maintain-drive",
        about: "Clear the drive's overload penalty in 1D hours",
        example: "Marigold",
        fields: &[SHIP, ENGINEER],
    },
    Verb {
        name: "maintain-plant",
        about: "Clear the plant's overload penalty in 1D hours",
        example: "Marigold",
        fields: &[SHIP, ENGINEER],
    },
    Verb { name: "restock", about: "Fill the magazines, stores and tanks", example: "Marigold", fields: &[SHIP] },
    Verb {
        name: "yard",
        about: "Have a yard repair Hull, Armour, weapons and every critical",
        example: "Marigold",
        fields: &[SHIP],
    },
    Verb {
        name: "heal",
        about: "Heal everyone who lives, and bring back the missing",
        example: "Marigold",
        fields: &[SHIP],
    },
];

#[derive(Clone, Debug)]
pub enum Deed {
    Check {
        by: (ShipId, PersonId),
        skill: Option<Skill>,
        characteristic: Option<Characteristic>,
        target: i32,
        dm: i32,
        luck: Luck,
    },
    Damage(ShipId, i32),
    Critical(ShipId, Option<Location>, u8),
    Hurt(ShipId, PersonId, i32),
    Move {
        ship: ShipId,
        other: Option<ShipId>,
        band: Band,
        banked: i32,
    },
    Initiative(ShipId, i32),
    Lock {
        ship: ShipId,
        target: ShipId,
        held: bool,
    },
    Salvo {
        place: usize,
        missiles: i32,
    },
    Wait(ShipId, i32),
    Maintain(ShipId, PersonId, Machine),
    Restock(ShipId),
    Yard(ShipId),
    Heal(ShipId),
}

impl Refereeing for Traveller {
    type Deed = Deed;

    fn read_deed(seen: Seen, verb: &str, keys: &mut Keys) -> Option<Deed> {
        if verb == "salvo" {
            let place = seen.find_salvo(keys.number("number")? as u32);
            let place = keys.insist("number", place, "no salvo of that number is in flight")?;
            return Some(Deed::Salvo { place, missiles: keys.number("missiles")? });
        }
        let ship = seen.setup.read_ship(keys, "ship")?;
        let other = seen.setup.read_ship(keys, "other");
        keys.insist(
            "other",
            other.is_none_or(|other| seen.setup.are_enemies(ship, other)).then_some(()),
            "the two ships are on one side",
        )?;
        Some(match verb {
            "check" => read_check(seen, ship, keys)?,
            "damage" => Deed::Damage(ship, keys.number("amount")?),
            "critical" => {
                let location = keys.choice("location").map(Location::at);
                keys.insist(
                    "location",
                    location.is_none_or(|at| seen.design(ship).has(at)).then_some(()),
                    "the ship was built without that (T-CRIT-15)",
                )?;
                Deed::Critical(ship, location, keys.number("severity").unwrap_or(1) as u8)
            }
            "hurt" => Deed::Hurt(ship, seen.setup.read_person(ship, keys, "person")?, keys.number("amount")?),
            "move" => {
                let (band, banked) = (Band::at(keys.choice("range")?), keys.number("banked").unwrap_or(0));
                keys.insist(
                    "banked",
                    (banked.abs() < band.cost()).then_some(()),
                    "that much Thrust would leave the band",
                )?;
                Deed::Move { ship, other, band, banked }
            }
            "initiative" => Deed::Initiative(ship, keys.number("value")?),
            "lock" => {
                let target = keys.insist(
                    "other",
                    other.filter(|&other| seen.progress().is_fighting(other)),
                    "that ship is not in the fight",
                )?;
                Deed::Lock { ship, target, held: keys.choice("held") != Some(1) }
            }
            "wait" => Deed::Wait(ship, keys.number("hours")?),
            "maintain-drive" => read_maintenance(seen, ship, Machine::Drive, keys)?,
            "maintain-plant" => read_maintenance(seen, ship, Machine::Plant, keys)?,
            "restock" => Deed::Restock(ship),
            "yard" => Deed::Yard(ship),
            _ => Deed::Heal(ship),
        })
    }

    fn enact<H: Host<Self>>(setup: &Setup<Self>, state: &mut State, deed: &Deed, host: &mut H) -> Done<H, i32> {
        let mut fight = Fight { setup, state, host };
        match *deed {
            Deed::Check { by: (ship, person), skill, characteristic, target, dm, luck } => {
                let (by, who) = (Roller::person(ship, person), &fight.design(ship).crew[person]);
                let mut check = fight.seen().bare_check(purpose::CHECK, by).against(target);
                check = skill.into_iter().fold(check, |check, skill| {
                    fight.seen().hampered(check.plus(who.level(skill), skill.name(), "T-CHECK-1"), skill)
                });
                check = characteristic
                    .into_iter()
                    .fold(check, |check, used| check.plus(who.dm(used), used.name(), "T-CHECK-3"));
                check.luck = luck;
                let effect = fight.attempt(check.plus(dm, "the referee's DM", ""))?;
                fight.report(Event::RefereeCheck { by, effect });
            }
            Deed::Damage(ship, damage) => {
                let hull = fight.take_hull(ship, damage, true);
                fight.report(Event::HullLost { ship, damage, hull });
                fight.sustain(ship, Roller::ship(ship))?;
            }
            Deed::Critical(ship, location, severity) => {
                fight.critical(ship, Roller::ship(ship), location, severity, Cause::Referee)?;
                fight.sustain(ship, Roller::ship(ship))?;
            }
            Deed::Hurt(ship, person, damage) => fight.wound(ship, person, damage),
            Deed::Move { ship, other, band, banked } => {
                fight.place(ship, other, Pair { band, progress: banked as i16, contact: true })
            }
            Deed::Initiative(ship, value) => fight.ship(ship).initiative = value,
            Deed::Lock { ship, target, held } => fight.ship(ship).locks.set(target, held),
            Deed::Salvo { place, missiles } => {
                fight.thin_salvo(place, fight.state.salvos[place].missiles - missiles);
                fight.clear_if_spent(place);
            }
            Deed::Wait(ship, hours) => return Ok(fight.pass_hours(ship, hours)),
            Deed::Maintain(ship, engineer, machine) => {
                // T-OVD-4, T-OVP-4.
                let engineer = Roller::person(ship, engineer);
                let hours = fight.roll(purpose::MAINTENANCE, engineer, 1)?;
                fight.ship(ship).condition.overloads[machine as usize] = 0;
                fight.report(Event::Maintained { engineer, machine, hours });
                return Ok(fight.pass_hours(ship, hours));
            }
            Deed::Restock(ship) | Deed::Yard(ship) | Deed::Heal(ship) => fight.renew(ship, deed),
        }
        Ok(0)
    }

    fn set_fate<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        ship: ShipId,
        fate: Fate,
        host: &mut H,
    ) -> Done<H> {
        let mut fight = Fight { setup, state, host };
        match fate {
            Fate::Fighting => fight.enter(ship)?,
            _ => fight.put_out(ship, fate),
        }
        if !matches!(fate, Fate::Hidden | Fate::Fighting) {
            fight.test_end();
        }
        Ok(())
    }

    fn refit(setup: &Setup<Self>, state: &mut State, ship: ShipId) {
        state.sides.resize(setup.sides.len(), Default::default());
        if ship == state.ships.len() {
            state.add(setup, ship);
        }
        let (design, round) = (&setup.ships[ship].design, state.progress.round);
        let ours = &mut state.ships[ship];
        ours.take_condition_from(&design.start, round);
        // The Hull, or the house rule, may have changed what a tenth is.
        ours.counted_loss = ours.counted_loss.min(design.hull - ours.condition.hull);
        ours.sustained = owed_criticals(&setup.options.house, design.hull, ours.counted_loss);
        let owned = design.software.levels();
        ours.running = Programs::from_levels(std::array::from_fn(|at| ours.running.levels()[at].min(owned[at])));
        ours.work_out(design, &setup.options.house);
    }

    fn progress_mut(state: &mut State) -> &mut Progress {
        &mut state.progress
    }
}

fn read_check(seen: Seen, ship: ShipId, keys: &mut Keys) -> Option<Deed> {
    let person = seen.setup.read_person(ship, keys, "person")?;
    let named =
        keys.text("skill").map(|typed| read_skill(&typed)).transpose().map_err(|why| keys.error("skill", why)).ok()?;
    let skill = match named.map(|named| named.skills) {
        Some(skills) if skills.is_empty() => {
            keys.insist("skill", None, "ships do not record that skill; give its level as `dm`")?
        }
        Some(skills) if skills.len() > 1 && skills.contains(&Skill::Spacecraft) => {
            Some(Skill::to_pilot(seen.design(ship).tons))
        }
        skills => skills.into_iter().flatten().max_by_key(|&skill| seen.design(ship).crew[person].level(skill)),
    };
    let luck = keys.choice("luck");
    Some(Deed::Check {
        by: (ship, person),
        skill,
        characteristic: keys.choice("characteristic").map(|position| Characteristic::VARIANTS[position]),
        target: keys.number("target").unwrap_or(8),
        dm: keys.number("dm").unwrap_or(0),
        luck: Luck { boon: luck == Some(0), bane: luck == Some(1) },
    })
}

fn read_maintenance(seen: Seen, ship: ShipId, machine: Machine, keys: &mut Keys) -> Option<Deed> {
    let (crew, named) = (&seen.design(ship).crew, seen.setup.read_person(ship, keys, "engineer"));
    let can = |&person: &PersonId| {
        named.is_none_or(|named| named == person)
            && seen.ship(ship).crew[person].able
            && crew[person].has(machine.skill())
    };
    let engineer = keys.insist(
        "engineer",
        (0..crew.len()).find(can),
        &format!("the work takes someone conscious who has {}", machine.skill().name()),
    )?;
    Some(Deed::Maintain(ship, engineer, machine))
}

impl Ship {
    /// Takes what lasts from battle to battle, and keeps what belongs to this one.
    fn take_condition_from(&mut self, start: &Self, round: u16) {
        if self.condition.hull != start.condition.hull {
            self.counted_loss = start.counted_loss;
        }
        self.condition = start.condition;
        self.dry &= start.dry;
        self.condition.fixed_until.0.iter_mut().filter(|until| **until > 0).for_each(|until| *until += round);
        self.mounts.resize(start.mounts.len(), Default::default());
        for (gun, fresh) in self.mounts.iter_mut().zip(&start.mounts) {
            (gun.magazine, gun.harm) = (fresh.magazine, fresh.harm);
        }
        self.crew.resize(start.crew.len(), Default::default());
        for (hand, fresh) in self.crew.iter_mut().zip(&start.crew) {
            (hand.wounds, hand.berth, hand.station) = (fresh.wounds, fresh.berth, fresh.station);
            hand.berth_next = hand
                .berth_next
                .filter(|berth| !berth.duties.has(Duty::Gunner) || usize::from(berth.mount) < start.mounts.len());
            if !matches!(hand.whereabouts, Whereabouts::Boarding(_)) {
                hand.whereabouts = fresh.whereabouts;
            }
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    fn place(&mut self, ship: ShipId, only: Option<ShipId>, pair: Pair) {
        for other in (0..self.setup.ships.len()).filter(|&other| other != ship && only.is_none_or(|only| only == other))
        {
            *self.state.pair_mut(ship, other) = pair;
            for (one, another) in [(ship, other), (other, ship)] {
                if pair.band > Band::Adjacent && self.state.ships[one].docked_to == Some(another) {
                    self.undock(one);
                }
                self.drop_lost_locks(one);
            }
        }
        self.state.any_close |= pair.band <= Band::Close;
    }

    /// Between battles, where a quick repair's last round is the number of rounds it has left (T-REP-4).
    fn pass_hours(&mut self, ship: ShipId, hours: i32) -> i32 {
        let rounds = (10 * hours).min(u16::MAX.into()) as u16;
        self.lapse_repairs(ship, rounds);
        self.ship(ship).condition.fixed_until.0.iter_mut().for_each(|until| *until = until.saturating_sub(rounds));
        self.work_out(ship);
        hours
    }

    /// T-HP-10.
    fn renew(&mut self, ship: ShipId, deed: &Deed) {
        let (design, ours) = (self.design(ship), &mut self.state.ships[ship]);
        let (fresh, kept) = (design.fresh(), ours.condition);
        let what = match deed {
            Deed::Restock(_) => {
                let has_tank = kept.severity[Location::Fuel] < 4;
                (ours.condition.stores, ours.condition.fuel) =
                    (design.stores, if has_tank { design.fuel } else { kept.fuel });
                ours.mounts.iter_mut().zip(&fresh.mounts).for_each(|(gun, full)| gun.magazine = full.magazine);
                if has_tank {
                    "is restocked and refuelled"
                } else {
                    "is restocked, but needs a yard before it can hold fuel"
                }
            }
            Deed::Yard(_) => {
                ours.condition =
                    Condition { fuel: kept.fuel, cargo: kept.cargo, stores: kept.stores, ..fresh.condition };
                ours.mounts.iter_mut().for_each(|gun| gun.harm = Default::default());
                ours.crew.iter_mut().for_each(|hand| hand.station = Harm::None);
                "leaves the yard in full repair"
            }
            _ => {
                for (hand, _) in
                    ours.crew.iter_mut().zip(&design.crew).filter(|(hand, person)| hand.wounds < person.fatal_wounds())
                {
                    (hand.wounds, hand.whereabouts) = (0, Whereabouts::Aboard);
                }
                "has its living crew back in full health"
            }
        };
        ours.work_out(design, &self.setup.options.house);
        self.report(Event::Serviced { ship, what });
    }
}
