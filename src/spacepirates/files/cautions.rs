//! What a referee would want to know about a ship before the battle.

use crate::engine::{Aim, ShipId, Tactic};
use crate::input::counted;
use crate::spacepirates::Seen;

pub fn about(seen: Seen, ship: ShipId) -> Vec<String> {
    let (design, entrant) = (seen.design(ship), &seen.setup.ships[ship]);
    let (weapons, gunners) = (design.weapons.len(), design.gunners.len());
    let enemies = || (0..seen.setup.ships.len()).filter(|&other| seen.setup.are_enemies(ship, other));
    let stays = |one: ShipId| seen.design(one).speed == 0 || seen.setup.ships[one].tactic == Tactic::Stand;
    let is_too_far = |weapon: usize| {
        enemies().all(|other| stays(ship) && stays(other) && seen.distance(ship, other) > seen.range(ship, weapon))
    };
    let means_to_leave =
        entrant.tactic == Tactic::Flee || entrant.aim == Some(Aim::Escape) || entrant.withdraw_at.is_some();
    let cautions = [
        (seen.ship(ship).total_damage() >= design.structure, "it is a wreck".into()),
        (
            weapons > gunners,
            format!(
                "it has {} but {}; spare weapons stay silent (S-CREW-5)",
                counted(weapons, "weapon"),
                counted(gunners, "gunner")
            ),
        ),
        (design.engineers.is_empty(), "it has no engineer, so every hit puts a location down (S-FUNC-8)".into()),
        (means_to_leave && design.ftl == 0, "it has no way to jump: it has no FTL drive".into()),
        (entrant.tactic == Tactic::Board && gunners == 0, "it means to board, but only gunners can (S-BOARD-4)".into()),
        (
            design.at.is_some_and(|at| at != seen.ship(ship).at),
            format!("its hex is taken, so it starts at {}", seen.ship(ship).at),
        ),
    ];
    let short = (0..weapons).filter(|&weapon| enemies().count() > 0 && is_too_far(weapon));
    let short = short.map(|weapon| {
        format!("its {} can never reach: the distance is too great, and nobody will move", design.weapons[weapon].name)
    });
    cautions.into_iter().filter(|(applies, _)| *applies).map(|(_, caution)| caution).chain(short).collect()
}
