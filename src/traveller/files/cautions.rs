//! What a referee would want to know about a ship before the battle.

use crate::engine::{Aim, ShipId, Tactic};
use crate::input::{counted, join_with};
use crate::traveller::Seen;
use crate::traveller::crew::Duty;
use crate::traveller::design::Programs;
use crate::traveller::location::Location;
use crate::traveller::weapon::{Housing, Nature};

pub fn about(seen: Seen, ship: ShipId) -> Vec<String> {
    let (design, ours, entrant) = (seen.design(ship), seen.ship(ship), &seen.setup.ships[ship]);
    let on_duty = |duty| ours.crew.iter().any(|hand| hand.on_duty.has(duty));
    let armed = || (0..design.mounts.len()).filter(|&mount| !design.mounts[mount].weapons.is_empty());
    let mut cautions = Vec::new();
    let mut caution = |applies: bool, text: String| cautions.extend(applies.then_some(text));

    caution(ours.condition.hull == 0, "it is a wreck".into());
    caution(ours.pilot.is_none(), "it has no pilot, so it cannot move or dodge".into());
    let unmanned: Vec<&str> = armed()
        .filter(|&mount| seen.usual_operator(ship, mount).is_none())
        .map(|mount| design.mounts[mount].name.as_str())
        .collect();
    caution(!unmanned.is_empty(), format!("{} unmanned; add a gunner, or use `crew_skill`", are(&unmanned)));
    let means_to_fight = matches!(entrant.tactic, Tactic::Fight | Tactic::Ace)
        && (0..seen.setup.ships.len()).any(|other| seen.setup.are_enemies(ship, other));
    caution(means_to_fight && armed().next().is_none(), "it means to fight, but has no weapons".into());
    caution(ours.dry, "it has no fuel, and so no Power (T-CRIT-18)".into());
    let unfed: Vec<&str> =
        armed().filter(|&mount| !ours.mounts[mount].powered).map(|mount| design.mounts[mount].name.as_str()).collect();
    let dark = if unfed.is_empty() { String::new() } else { format!(", and {} without Power", are(&unfed)) };
    let shortfall = format!(
        "too little Power: it has {} and needs {}, so Thrust is {}{dark}",
        ours.feed.supply,
        design.full_draw(),
        ours.feed.thrust
    );
    caution(ours.feed.short && !ours.dry, shortfall);

    let hardpoints = match design.tons {
        ..35 => 1,
        35..70 => 2,
        70..100 => 3,
        tons => tons as usize / 100,
    };
    caution(
        design.mounts.len() > hardpoints,
        format!(
            "{} tons allow {}, and it has {} (T-WPN-3); kept as given",
            design.tons,
            counted(hardpoints, "mount"),
            design.mounts.len()
        ),
    );
    let oversized = design.mounts.iter().any(|mount| mount.size > if mount.housing == Housing::Turret { 3 } else { 1 });
    caution(oversized, "a mount holds more weapons than the book allows (T-WPN-2, T-WPN-4); kept as given".into());

    let means_to_jump = entrant.tactic == Tactic::Flee || entrant.aim == Some(Aim::Escape);
    if let Some(reason) = why_no_jump(seen, ship, on_duty(Duty::Engineer)).filter(|_| design.jump > 0 || means_to_jump)
    {
        caution(true, format!("it has no way to jump: {reason}"));
    }
    let has_marines = |other: ShipId| {
        seen.side(other) == entrant.side && seen.ship(other).crew.iter().any(|hand| hand.on_duty.has(Duty::Marine))
    };
    caution(
        entrant.tactic == Tactic::Board && !(0..seen.setup.ships.len()).any(has_marines),
        "its side means to board, but has no marines".into(),
    );

    let enemies = || (0..seen.setup.ships.len()).filter(|&other| seen.setup.are_enemies(ship, other));
    let can_close = |other: ShipId| {
        let (we_move, tactic) = (entrant.tactic != Tactic::Stand, seen.setup.ships[other].tactic);
        let (thrust, theirs) = (if we_move { ours.feed.thrust } else { 0 }, seen.ship(other).feed.thrust);
        match tactic {
            Tactic::Stand => thrust > 0,
            Tactic::Flee => thrust > theirs,
            _ => thrust + theirs > 0,
        }
    };
    let weapons = design.mounts.iter().flat_map(|mount| &mount.weapons).filter(|weapon| weapon.nature != Nature::Sand);
    let mut short: Vec<&str> = weapons
        .filter(|weapon| enemies().all(|other| seen.band(ship, other) > weapon.reach && !can_close(other)))
        .map(|weapon| weapon.name.as_str())
        .collect();
    short.sort_unstable();
    short.dedup();
    caution(
        !short.is_empty() && enemies().count() > 0,
        format!("its {} can never reach: the range is too long, and will not close", join_with(&short, "and")),
    );
    cautions
}

fn are(names: &[&str]) -> String {
    format!("{} {}", join_with(names, "and"), if names.len() == 1 { "is" } else { "are" })
}

fn why_no_jump(seen: Seen, ship: ShipId, has_engineer: bool) -> Option<String> {
    let (design, ours) = (seen.design(ship), seen.ship(ship));
    let (parsecs, needed) = (design.jump_distance, design.basic_draw(true) + design.jump_draw());
    let control = Programs { jump_control: parsecs as u8, ..Programs::NONE };
    let reasons = [
        (design.jump == 0, "it has no jump drive".into()),
        (parsecs > design.jump, format!("{} is beyond its drive", counted(parsecs, "parsec"))),
        (seen.felt(ship, Location::JDrive) >= 2, "its jump drive is out of action".into()),
        (!has_engineer, "nobody is on duty as engineer".into()),
        (
            ours.condition.fuel < design.jump_fuel(parsecs),
            format!("it needs {} tons of fuel", design.jump_fuel(parsecs)),
        ),
        (ours.feed.supply < needed, format!("even with all else off it needs {needed} Power")),
        (seen.may_run(ship, control).is_err(), format!("its computer cannot run Jump Control/{parsecs}")),
    ];
    reasons.into_iter().find(|(applies, _)| *applies).map(|(_, reason)| reason)
}
