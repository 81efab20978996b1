//! What a referee would want to know about a ship before the battle.

use crate::engine::{Aim, MountId, ShipId, Tactic};
use crate::games::spacepirates::View;
use crate::text::{Text, msg};

pub fn about(view: View, ship: ShipId) -> Vec<Text> {
    let design = view.design(ship);
    let entrant = &view.setup.ships[ship];
    let weapons = design.weapons.len();
    let gunners = design.gunners.len();
    let enemies = || {
        view.setup
            .ships
            .indices()
            .filter(|&other| view.setup.are_enemies(ship, other))
    };
    let stays =
        |one: ShipId| view.design(one).speed == 0 || view.setup.ships[one].tactic == Tactic::Stand;
    let is_too_far = |weapon: MountId| {
        enemies().all(|other| {
            stays(ship) && stays(other) && view.distance(ship, other) > view.range(ship, weapon)
        })
    };
    let means_to_leave = entrant.tactic == Tactic::Flee
        || entrant.aim == Some(Aim::Escape)
        || entrant.withdraw_at.is_some();
    let cautions = [
        (
            view.ship(ship).total_damage() >= design.structure,
            msg!("spacepirates-caution-wreck"),
        ),
        (
            weapons > gunners,
            msg!("spacepirates-caution-spare-weapons", weapons, gunners),
        ),
        (
            design.engineers.is_empty(),
            msg!("spacepirates-caution-no-engineer"),
        ),
        (
            means_to_leave && design.ftl == 0,
            msg!("spacepirates-caution-no-ftl"),
        ),
        (
            entrant.tactic == Tactic::Board && gunners == 0,
            msg!("spacepirates-caution-no-gunner"),
        ),
        (
            design.at.is_some_and(|at| at != view.ship(ship).at),
            msg!("spacepirates-caution-hex-taken", hex = view.ship(ship).at),
        ),
    ];
    let short = design
        .weapons
        .indices()
        .filter(|&weapon| enemies().count() > 0 && is_too_far(weapon));
    let short = short.map(|weapon| {
        msg!(
            "spacepirates-caution-never-reaches",
            weapon = &design.weapons[weapon]
        )
    });
    cautions
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, caution)| caution)
        .chain(short)
        .collect()
}
