//! Events as sentences to read aloud.

use super::{card, glitch_name, name, who};
use crate::engine::{Hand, MountId, Outcome, Setup, ShipId, Tone, Wording, nerve};
use crate::games::scene::Scene;
use crate::games::scene::design::Seat;
use crate::games::scene::event::{Blow, Ending, Event, ListedGlitch};
use crate::games::scene::glitch::PENALTIES;
use crate::games::scene::order::Spend;
use crate::text::{self, Joiner, Text, msg};

pub fn word(setup: &Setup<Scene>, event: Event) -> Wording {
    let named = |ship| setup.name(ship);
    let tone_if = |passed| if passed { Tone::News } else { Tone::Miss };
    match event {
        Event::Round(round) => Wording::round(round, "S-V6-3"),
        Event::Arrived(ship) => Wording::new(
            Tone::News,
            "S-V6-31",
            msg!("spacepirates-arrived", ship = named(ship)),
        ),
        Event::NoGlitch(ship) => Wording::new(
            Tone::Plain,
            "S-V6-9",
            msg!("spacepirates-no-glitch", ship = named(ship)),
        )
        .private_to(ship),
        Event::Glitch { glitch, was_active } => {
            glitch_news(setup, glitch, was_active).private_to(glitch.ship)
        }
        Event::Rolled { by, dice, hand } => {
            let text = msg!("scene-rolled", who = who(setup, by), dice, hand);
            Wording::new(Tone::Plain, "S-V6-2", text).private_to(by.ship)
        }
        Event::Spent {
            by,
            spend,
            paid,
            weapon,
            glitch,
            points,
        } => spent(setup, by, spend, paid, weapon, glitch, points),
        Event::Leftovers { by, hand } => Wording::new(
            Tone::Plain,
            "S-V6-19",
            msg!("scene-leftovers", who = who(setup, by), hand),
        )
        .private_to(by.ship),
        Event::Hit {
            ship,
            blow,
            shield,
            points,
        } => hit(setup, ship, blow, shield, points),
        Event::Damaged {
            ship,
            damage,
            points,
        } => {
            let taken = msg!("scene-hit-hull", ship = named(ship), damage);
            let text = Text::list(
                Joiner::Space,
                [taken.clone(), msg!("scene-points-left", points)],
            );
            Wording::new(Tone::Harm, "S-V6-6", text).veiled(ship, taken)
        }

        Event::SystemOff { ship, system } => {
            let system = setup.ships[ship].design.system_label(system);
            Wording::new(
                Tone::Harm,
                "S-V6-18",
                msg!("scene-system-off", ship = named(ship), system),
            )
        }
        Event::CrewHindered(ship) => Wording::new(
            Tone::News,
            "S-V6-12",
            msg!("scene-crew-hindered", ship = named(ship)),
        ),
        Event::Wounded {
            who: seat,
            toughness,
        } => {
            let wording = Wording::new(
                Tone::Harm,
                "S-V6-4",
                msg!("scene-wounded", who = who(setup, seat), toughness),
            );
            if toughness == 0 {
                wording
            } else {
                wording.private_to(seat.ship)
            }
        }
        Event::PreparationLost(ship) => Wording::new(
            Tone::News,
            "S-V6-4",
            msg!("spacepirates-preparation-lost", ship = named(ship)),
        ),
        Event::JumpFailed(ship) => Wording::new(
            Tone::News,
            "S-V6-4",
            msg!("scene-jump-failed", ship = named(ship)),
        ),
        Event::Nerve(news) => nerve::word(setup, news),
        Event::Out { ship, fate } => Wording::fate(named(ship), fate, "S-V6-17"),
        Event::Disaster {
            ship,
            roll,
            minutes,
        } => {
            let text = msg!(
                "scene-disaster-news",
                ship = named(ship),
                disaster = msg!("scene-disaster", roll),
                minutes
            );
            Wording::new(Tone::Harm, "S-V6-6", text)
        }
        Event::Repaired {
            ship,
            successes,
            need,
        } => {
            let passed = successes >= need;
            let result = msg!("scene-repaired", ship = named(ship), passed);
            let text = Text::list(
                Joiner::Space,
                [
                    msg!(
                        "scene-repair-count",
                        successes = msg!("common-successes", count = successes),
                        need
                    ),
                    result.clone(),
                ],
            );
            Wording::new(Tone::Fate, "S-V6-21", text).veiled(ship, result)
        }
        Event::Ended { outcome, ending } => ended(setup, outcome, ending),
        Event::RefereeCheck { by, passed } => Wording::new(
            tone_if(passed),
            "S-V6-1",
            msg!("spacepirates-referee-check", who = who(setup, by), passed),
        ),
        Event::Flown {
            ship,
            leg,
            hazard,
            missing,
        } => {
            let flown = msg!("scene-flown", ship = named(ship), leg = <&str>::from(leg));
            let through =
                hazard.map(|hazard| msg!("scene-flown-through", hazard = <&str>::from(hazard)));
            let failed = (missing > 0).then(|| msg!("scene-flown-badly", missing));
            let text = Text::list(
                Joiner::Space,
                [Some(flown), through, failed].into_iter().flatten(),
            );
            Wording::new(tone_if(missing == 0), "S-V6-11", text)
        }
        Event::Maintained { by, hours, left } => Wording::new(
            tone_if(left == 0),
            "S-V6-8",
            msg!(
                "scene-maintained",
                who = who(setup, by),
                time = msg!("scene-hours", hours),
                left
            ),
        ),
        Event::NewGlitch(glitch) => {
            let text = msg!(
                "spacepirates-new-glitch",
                ship = named(glitch.ship),
                slot = glitch.place + 1,
                glitch = glitch_name(setup, glitch)
            );
            Wording::new(Tone::Harm, "S-V6-22", text).private_to(glitch.ship)
        }
        Event::Serviced { by, passed } => Wording::new(
            tone_if(passed),
            "S-V6-10",
            msg!("scene-serviced", who = who(setup, by), passed),
        ),
        Event::Kick { by, glitch, passed } => Wording::new(
            tone_if(passed),
            "S-V6-10",
            msg!(
                "spacepirates-kick",
                who = who(setup, by),
                glitch = glitch_name(setup, glitch),
                passed
            ),
        ),
        Event::NewAdventure(ship) => Wording::new(
            Tone::News,
            "S-V6-26",
            msg!("scene-new-adventure", ship = named(ship)),
        ),
        Event::BoughtUsed { ship, reliability } => Wording::new(
            Tone::News,
            "S-V6-29",
            msg!("scene-bought-used", ship = named(ship), reliability),
        ),
    }
}

fn glitch_news(setup: &Setup<Scene>, listed: ListedGlitch, was_active: bool) -> Wording {
    let ship = setup.name(listed.ship);
    let glitch = glitch_name(setup, listed);
    let effects = card::effects(setup, listed);
    let in_force = setup.ships[listed.ship]
        .design
        .effects(listed.place, listed.slot);
    match (
        was_active,
        PENALTIES.iter().any(|&effect| in_force.has(effect)),
    ) {
        (false, _) => Wording::new(
            Tone::Harm,
            "S-V6-9",
            msg!("spacepirates-glitch", ship, glitch, effects),
        ),
        (true, true) => Wording::new(
            Tone::Harm,
            "S-V6-23",
            msg!("scene-glitch-worse", ship, glitch, effects),
        ),
        (true, false) => Wording::new(
            Tone::Plain,
            "S-V6-23",
            msg!("spacepirates-glitch-already", ship, glitch),
        ),
    }
}

fn spent(
    setup: &Setup<Scene>,
    by: Seat,
    spend: Spend,
    paid: Hand,
    weapon: Option<MountId>,
    glitch: Option<ListedGlitch>,
    points: i32,
) -> Wording {
    let design = &setup.ships[by.ship].design;
    let who = &who(setup, by);
    let weapon = weapon
        .map(|mount| design.weapon_in_use(mount))
        .unwrap_or_default();
    let (tone, deed) = match spend {
        Spend::Fire(target, _) => (
            Tone::Plain,
            msg!("scene-did-fire", who, weapon, target = setup.name(target)),
        ),
        Spend::Pierce(target) => (
            Tone::Plain,
            msg!("scene-did-pierce", who, weapon, target = setup.name(target)),
        ),
        Spend::Disable(target, _) => (
            Tone::Plain,
            msg!(
                "scene-did-disable",
                who,
                weapon,
                target = setup.name(target)
            ),
        ),
        Spend::Overheat => (Tone::Miss, msg!("scene-did-overheat", who, weapon)),
        Spend::Evade(count) => (Tone::Plain, msg!("scene-did-evade", who, count)),
        Spend::Withdraw(target) => (
            Tone::Plain,
            msg!("scene-did-withdraw", who, target = setup.name(target)),
        ),
        Spend::Dock(target) => (
            Tone::News,
            msg!("scene-did-dock", who, target = setup.name(target)),
        ),
        Spend::Board(ship, person) => (
            Tone::Plain,
            msg!(
                "scene-did-board",
                who,
                opponent = name(setup, Seat { ship, person })
            ),
        ),
        Spend::Prepare => (Tone::News, msg!("scene-did-prepare", who)),
        Spend::Jump => (Tone::News, msg!("scene-did-jump", who)),
        Spend::Recharge(_) => (Tone::News, msg!("scene-did-recharge", who, points)),
        Spend::Boost(damage) => (Tone::Plain, msg!("scene-did-boost", who, damage)),
        Spend::Restore(system) => (
            Tone::News,
            msg!(
                "scene-did-restore",
                who,
                system = design.system_label(system)
            ),
        ),
        Spend::Kick(_) => (
            Tone::News,
            msg!(
                "scene-did-kick",
                who,
                glitch = glitch
                    .map(|glitch| glitch_name(setup, glitch))
                    .unwrap_or_default()
            ),
        ),
        Spend::Mishap(_) => (Tone::Miss, msg!("scene-did-mishap", who)),
        Spend::Narrate(_) => (Tone::Plain, msg!("scene-did-narrate", who)),
    };
    let rule = if matches!(spend, Spend::Narrate(_)) {
        "S-V6-19"
    } else {
        "S-V6-4"
    };
    Wording::new(
        tone,
        rule,
        msg!("scene-spent", deed, paid, hindered = paid != spend.price()),
    )
}

fn hit(setup: &Setup<Scene>, target: ShipId, blow: Blow, shield: i32, points: i32) -> Wording {
    let ship = setup.name(target);
    let changes = [
        (blow.boost > 0).then(|| msg!("scene-hit-boosted", damage = blow.boost)),
        blow.is_halved.then(|| msg!("scene-hit-halved")),
    ];
    let on_shield = |text: Text| (blow.on_shield > 0).then_some(text);
    let on_hull = (blow.on_hull > 0 || blow.on_shield == 0)
        .then(|| msg!("scene-hit-hull", ship, damage = blow.on_hull));
    let left = on_hull.as_ref().map(|_| msg!("scene-points-left", points));
    let told = |parts: [Option<Text>; 3]| {
        Text::list(
            Joiner::Space,
            changes.iter().cloned().chain(parts).flatten(),
        )
    };
    let veiled = told([
        on_shield(msg!(
            "scene-hit-shield-veiled",
            ship,
            damage = blow.on_shield
        )),
        on_hull.clone(),
        None,
    ]);
    let text = told([
        on_shield(msg!(
            "scene-hit-shield",
            ship,
            damage = blow.on_shield,
            shield
        )),
        on_hull,
        left,
    ]);
    Wording::new(
        if blow.on_hull > 0 {
            Tone::Harm
        } else {
            Tone::Hit
        },
        "S-V6-20",
        text,
    )
    .veiled(target, veiled)
}

fn ended(setup: &Setup<Scene>, outcome: Outcome, ending: Ending) -> Wording {
    let text = match outcome {
        Outcome::Win(side) => msg!(
            "scene-ended",
            side = text::side(&setup.sides[side]),
            ending = <&str>::from(ending)
        ),
        Outcome::Draw => msg!("scene-ended-draw", level = ending == Ending::Level),
    };
    Wording::new(Tone::Fate, "S-V6-17", text)
}
