//! One plain sentence for each event. What goes on inside a ship is private to it: the enemy is not
//! told when numbers are concealed.

use super::hexes;
use crate::engine::{Fate, Roller, Setup, ShipId, Tone, Wording, nerve};
use crate::games::spacepirates::SpacePirates;
use crate::games::spacepirates::event::{Event, ListedGlitch, Manoeuvre, Shot};
use crate::games::spacepirates::glitch::catalogued;
use crate::text::{Text, id, msg};

pub fn word(setup: &Setup<SpacePirates>, event: Event) -> Wording {
    use Tone::{Harm, Hit, Miss, News, Plain, Step};
    let say = Wording::new;
    let name = |ship: ShipId| setup.name(ship);
    let who = |roller: Roller| setup.who(roller, id!("spacepirates-last-roll"));
    let glitch_name = |ListedGlitch { ship, slot, gained }| {
        setup.ships[ship]
            .design
            .glitch(slot, gained)
            .map_or(Text::Empty, Text::from)
    };
    let weapon_of = |ship: ShipId, weapon| {
        msg!(
            "spacepirates-ships-weapon",
            ship = name(ship),
            weapon = &setup.ships[ship].design.weapons[weapon]
        )
    };
    let fired = |shot: Shot| weapon_of(shot.gunner.ship, shot.weapon);
    match event {
        Event::Round(round) => Wording::round(round, "S-TURN-5"),
        Event::Turn(ship) => say(
            Step,
            "S-TURN-6",
            msg!("spacepirates-step-turn", ship = name(ship)),
        ),
        Event::EndPhase => say(Step, "S-TURN-7", msg!("spacepirates-step-end")),
        Event::Arrived(ship) => say(
            News,
            "S-HP-1",
            msg!("spacepirates-arrived", ship = name(ship)),
        ),
        Event::Initiative { ship, successes } => say(
            Plain,
            "S-TURN-3",
            msg!("spacepirates-initiative", ship = name(ship), successes),
        )
        .private_to(ship),
        Event::TieBroken(ship) => say(
            Plain,
            "S-TURN-4",
            msg!("spacepirates-tie-broken", ship = name(ship)),
        )
        .private_to(ship),
        Event::Out {
            ship,
            fate: fate @ Fate::Wrecked,
        } => Wording::fate(name(ship), fate, "S-OUT-1"),
        Event::Out {
            ship,
            fate: fate @ Fate::Crippled,
        } => Wording::fate(name(ship), fate, "S-OUT-2"),
        Event::Out { ship, fate } => Wording::fate(name(ship), fate, "S-OUT-3"),
        Event::Ended { outcome, at_limit } => Wording::outcome(
            setup,
            outcome,
            at_limit,
            if at_limit { "S-OUT-5" } else { "S-OUT-4" },
        ),

        Event::Moved { ship, to, hexes: 0 } => say(
            Plain,
            "S-MOVE-2",
            msg!("spacepirates-stayed", ship = name(ship), to),
        ),
        Event::Moved {
            ship,
            to,
            hexes: count,
        } => say(
            Plain,
            "S-MOVE-1",
            msg!(
                "spacepirates-moved",
                ship = name(ship),
                hexes = hexes(count),
                to
            ),
        )
        .veiled(
            ship,
            msg!("spacepirates-moved-veiled", ship = name(ship), to),
        ),
        Event::Flight(ship) => say(
            Plain,
            "S-ESC-5",
            msg!("spacepirates-flight", ship = name(ship)),
        ),
        Event::Preparing { ship, ready } => {
            let (tone, rule) = if ready {
                (News, "S-ESC-1")
            } else {
                (Plain, "S-FX-8")
            };
            let wording = say(
                tone,
                rule,
                msg!("spacepirates-preparing", ship = name(ship), ready),
            );
            if ready {
                wording
            } else {
                wording.veiled(
                    ship,
                    msg!("spacepirates-preparing-veiled", ship = name(ship)),
                )
            }
        }
        Event::PreparationLost(ship) => say(
            Harm,
            "S-ESC-3",
            msg!("spacepirates-preparation-lost", ship = name(ship)),
        ),
        Event::Jump { ship, passed } => {
            let (tone, rule) = if passed {
                (News, "S-ESC-2")
            } else {
                (Miss, "S-ESC-4")
            };
            say(
                tone,
                rule,
                msg!("spacepirates-jump", ship = name(ship), passed),
            )
        }

        Event::Dodge { ship, successes } => say(
            Plain,
            "S-DODGE-2",
            msg!(
                "spacepirates-dodge",
                ship = name(ship),
                successes = counted_successes(successes)
            ),
        )
        .veiled(ship, msg!("spacepirates-dodge-veiled", ship = name(ship))),
        Event::OutOfRange(shot) => say(
            Miss,
            "S-FIRE-2",
            msg!(
                "spacepirates-out-of-range",
                weapon = fired(shot),
                target = name(shot.target)
            ),
        ),
        Event::Miss(shot) => say(
            Miss,
            "S-DODGE-4",
            msg!(
                "spacepirates-miss",
                weapon = fired(shot),
                target = name(shot.target)
            ),
        ),
        Event::ShieldHit {
            shot,
            damage,
            shield,
        } => shield_hit(setup, fired(shot), shot.target, damage, shield),
        Event::Hit { shot, damage } => say(
            Hit,
            "S-DMG-5",
            msg!(
                "spacepirates-hit",
                weapon = fired(shot),
                target = name(shot.target),
                damage
            ),
        ),
        Event::Shaken { ship, location } => say(
            Plain,
            "S-FUNC-6",
            msg!(
                "spacepirates-shaken",
                ship = name(ship),
                location = location.label()
            ),
        ),
        Event::Damaged {
            ship,
            location,
            there,
            total,
        } => {
            let structure = setup.ships[ship].design.structure;
            let text = msg!(
                "spacepirates-damaged",
                ship = name(ship),
                location = location.label(),
                there,
                total,
                structure
            );
            let veiled = msg!(
                "spacepirates-damaged-veiled",
                ship = name(ship),
                location = location.label()
            );
            say(Harm, "S-LOC-2", text).veiled(ship, veiled)
        }

        Event::Boarding {
            gunner,
            target,
            passed,
        } => {
            let (tone, rule) = if passed {
                (News, "S-BOARD-2")
            } else {
                (Miss, "S-BOARD-4")
            };
            say(
                tone,
                rule,
                msg!(
                    "spacepirates-boarding",
                    who = who(gunner),
                    target = name(target),
                    passed
                ),
            )
        }
        Event::Bout {
            winner,
            loser,
            health,
        } => {
            let rule = if health == 0 {
                "S-BOARD-5"
            } else {
                "S-BOARD-7"
            };
            let ship = loser.ship;
            let winner = who(winner);
            let loser = who(loser);
            let text = msg!(
                "spacepirates-bout",
                winner = &winner,
                loser = &loser,
                health
            );
            if health == 0 {
                say(Hit, rule, text)
            } else {
                say(Hit, rule, text).veiled(ship, msg!("spacepirates-bout-veiled", winner, loser))
            }
        }
        Event::BoardersBeaten(ship) => say(
            News,
            "S-BOARD-6",
            msg!("spacepirates-boarders-beaten", ship = name(ship)),
        ),

        Event::Freed { prisoner, from } => say(
            News,
            "S-HP-9",
            msg!("spacepirates-freed", who = who(prisoner), ship = name(from)),
        ),
        Event::Nerve(news) => nerve::word(setup, news),

        Event::NoGlitch(ship) => say(
            Plain,
            "S-GLITCH-2",
            msg!("spacepirates-no-glitch", ship = name(ship)),
        )
        .private_to(ship),
        Event::Glitch {
            glitch: listed,
            effects,
            acts_as,
            was_active,
        } => {
            let ship = name(listed.ship);
            let glitch = glitch_name(listed);
            let effects = effects.described();
            let wording = if was_active {
                say(
                    Plain,
                    "S-GLITCH-6",
                    msg!("spacepirates-glitch-already", ship, glitch),
                )
            } else if acts_as > 0 {
                let other = catalogued(acts_as);
                say(
                    Harm,
                    "S-GLITCH-2",
                    msg!("spacepirates-glitch-wild", ship, glitch, other, effects),
                )
            } else {
                say(
                    Harm,
                    "S-GLITCH-2",
                    msg!("spacepirates-glitch", ship, glitch, effects),
                )
            };
            wording.private_to(listed.ship)
        }
        Event::WeaponFault { ship, weapon } => say(
            Harm,
            "S-FX-20",
            msg!(
                "spacepirates-weapon-fault",
                weapon = weapon_of(ship, weapon)
            ),
        )
        .private_to(ship),
        Event::Lurch { ship, to: Some(to) } => say(
            News,
            "S-FX-18",
            msg!("spacepirates-lurch", ship = name(ship), to),
        ),
        Event::Lurch { ship, to: None } => say(
            News,
            "S-FX-18",
            msg!("spacepirates-lurch-off-map", ship = name(ship)),
        )
        .private_to(ship),
        Event::Flicker { ship, out: true } => say(
            News,
            "S-FX-15",
            msg!("spacepirates-flicker-out", ship = name(ship)),
        ),
        Event::Flicker { ship, out: false } => say(
            Plain,
            "S-FX-15",
            msg!("spacepirates-flicker-holds", ship = name(ship)),
        )
        .private_to(ship),

        Event::Functionality {
            engineer,
            is_save,
            passed,
        } => {
            let rule = engineer.person.map_or("S-FUNC-8", |_| "S-FUNC-5");
            let text = if engineer.person.is_none() && !passed {
                msg!("spacepirates-no-engineer-ready", ship = name(engineer.ship))
            } else if is_save {
                msg!("spacepirates-save", who = who(engineer), passed)
            } else {
                msg!("spacepirates-functionality", who = who(engineer), passed)
            };
            say(if passed { Plain } else { Miss }, rule, text).private_to(engineer.ship)
        }
        Event::Down { ship, location } => {
            let text = msg!(
                "spacepirates-down",
                location = location.label(),
                ship = name(ship),
                effect = location.when_down()
            );
            say(Harm, location.rule(), text).private_to(ship)
        }
        Event::Restart {
            engineer,
            location,
            passed,
        } => {
            let text = msg!(
                "spacepirates-restart",
                who = who(engineer),
                location = location.label(),
                passed
            );
            say(if passed { News } else { Miss }, "S-FUNC-9", text).private_to(engineer.ship)
        }
        Event::Kick {
            engineer,
            glitch,
            passed,
        } => {
            let (tone, rule) = if passed {
                (News, "S-FIX-3")
            } else {
                (Miss, "S-FIX-4")
            };
            let text = msg!(
                "spacepirates-kick",
                who = who(engineer),
                glitch = glitch_name(glitch),
                passed
            );
            say(tone, rule, text).private_to(glitch.ship)
        }

        Event::RefereeCheck {
            by,
            successes,
            need,
        } => say(
            News,
            "S-DICE-6",
            msg!(
                "spacepirates-referee-check",
                who = who(by),
                passed = successes >= need
            ),
        ),
        Event::Manoeuvred {
            ship,
            manoeuvre,
            missing,
        } => manoeuvred(setup, ship, manoeuvre, missing),
        Event::Tested {
            ship,
            location,
            passed,
        } => {
            let text = msg!(
                "spacepirates-tested",
                ship = name(ship),
                location = location.label(),
                passed
            );
            say(Plain, "S-FLY-5", text).private_to(ship)
        }
        Event::Maintained {
            engineer,
            hours,
            passed,
            spare_parts,
        } => {
            let text = msg!(
                "spacepirates-maintained",
                who = who(engineer),
                hours,
                spare_parts,
                passed
            );
            say(Plain, "S-MAINT-4", text).private_to(engineer.ship)
        }
        Event::NewGlitch(glitch) => {
            let text = msg!(
                "spacepirates-new-glitch",
                ship = name(glitch.ship),
                slot = glitch.slot + 1,
                glitch = glitch_name(glitch)
            );
            say(Harm, "S-GLITCH-8", text).private_to(glitch.ship)
        }
        Event::Serviced { engineer, passed } => {
            let (tone, rule) = if passed {
                (Plain, "S-FIX-1")
            } else {
                (Miss, "S-FIX-2")
            };
            say(
                tone,
                rule,
                msg!("spacepirates-serviced", who = who(engineer), passed),
            )
            .private_to(engineer.ship)
        }
    }
}

fn counted_successes(count: i32) -> Text {
    msg!("common-successes", count)
}

fn shield_hit(
    setup: &Setup<SpacePirates>,
    weapon: Text,
    ship: ShipId,
    damage: i32,
    left: i32,
) -> Wording {
    let target = setup.name(ship);
    if damage == 0 {
        return Wording::new(
            Tone::Miss,
            "S-DMG-2",
            msg!("spacepirates-shield-grazed", weapon, target),
        );
    }
    let wording = Wording::new(
        Tone::Hit,
        "S-DMG-3",
        msg!(
            "spacepirates-shield-hit",
            weapon = &weapon,
            target,
            damage,
            left
        ),
    );
    if left == 0 {
        wording
    } else {
        wording.veiled(
            ship,
            msg!("spacepirates-shield-hit-veiled", weapon, target, damage),
        )
    }
}

fn manoeuvred(
    setup: &Setup<SpacePirates>,
    id: ShipId,
    manoeuvre: Manoeuvre,
    missing: i32,
) -> Wording {
    let ship = setup.name(id);
    let can_crash = manoeuvre.can_crash();
    let manoeuvre = <&str>::from(manoeuvre);
    if missing == 0 {
        Wording::new(
            Tone::Plain,
            "S-FLY-4",
            msg!("spacepirates-manoeuvred", ship, manoeuvre),
        )
    } else if can_crash {
        let successes = counted_successes(missing);
        Wording::new(
            Tone::Harm,
            "S-FLY-2",
            msg!("spacepirates-manoeuvred-hard", ship, manoeuvre, successes),
        )
        .veiled(
            id,
            msg!("spacepirates-manoeuvred-hard-veiled", ship, manoeuvre),
        )
    } else {
        Wording::new(
            Tone::Miss,
            "S-FLY-3",
            msg!("spacepirates-manoeuvre-failed", ship, manoeuvre),
        )
    }
}
