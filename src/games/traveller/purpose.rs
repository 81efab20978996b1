//! Every reason for which dice are rolled. The ids key a table's dice, so changing one changes those dice.

use crate::engine::{Purpose, purposes};
use crate::text::id;

purposes! {
    CHECKS:
    ATTACK "attack" "T-ATK-1" id!("traveller-rule-roll-attack"),
    SALVO "salvo attack" "T-MSL-6" id!("traveller-rule-roll-salvo"),
    POINT_DEFENCE "point defence" "T-PD-5" id!("traveller-rule-roll-point-defence"),
    SAND "sand" "T-SAND-1" id!("traveller-rule-roll-sand") => SAND_ARMOUR,
    SCREEN "screen" "H-SCR-2" id!("traveller-arms-roll-screen"),
    AID_GUNNERS (id!("traveller-rule-asked-aid-gunners")) "aid gunners" "T-MAN-2" id!("traveller-rule-roll-aid-gunners"),
    DOCKING "docking" "T-MAN-4" id!("traveller-rule-roll-docking"),
    DOGFIGHT "dogfight" "T-DOG-3" id!("traveller-rule-roll-dogfight"),
    TACTICS "tactics" "T-INIT-2" id!("traveller-rule-roll-tactics"),
    INITIATIVE "initiative" "T-INIT-1" id!("traveller-rule-roll-initiative"),
    LEADERSHIP "leadership" "T-LEAD-1" id!("traveller-rule-roll-leadership"),
    OFFLINE (id!("traveller-rule-asked-offline")) "offline system" "T-OFF-2" id!("traveller-rule-roll-offline"),
    OVERLOAD_DRIVE (id!("traveller-rule-asked-overload-drive")) "overload drive" "T-OVD-1" id!("traveller-rule-roll-overload-drive"),
    OVERLOAD_PLANT (id!("traveller-rule-asked-overload-plant")) "overload plant" "T-OVP-1" id!("traveller-rule-roll-overload-plant"),
    REPAIR "repair" "T-REP-1" id!("traveller-rule-roll-repair"),
    LOCK "sensor lock" "T-LOCK-1" id!("traveller-rule-roll-lock"),
    WARFARE "electronic warfare" "T-EW-1" id!("traveller-rule-roll-warfare"),
    COUNTERMEASURES "countermeasures" "T-MSL-9" id!("traveller-rule-roll-countermeasures"),
    SEARCH "search" "H-DET-1" id!("traveller-contact-roll-search"),
    SALVO_SEARCH "salvo search" "H-DET-7" id!("traveller-contact-roll-salvo-search"),
    SWEEP "sweep" "H-HP-2" id!("traveller-contact-roll-sweep"),
    SCAN "scan" "H-HP-4" id!("traveller-contact-roll-scan"),
    LANDING "landing" "H-CRAFT-4" id!("traveller-fittings-roll-landing"),
    PLOT (id!("traveller-rule-asked-plot")) "plot" "T-JUMP-3" id!("traveller-rule-roll-plot"),
    ENGAGE "jump" "T-JUMP-4" id!("traveller-rule-roll-engage"),
    BOARDING "boarding" "T-BOARD-3" id!("traveller-rule-roll-boarding"),
    CHECK "check" "T-CHECK-1" id!("traveller-rule-roll-check");
    DAMAGE "damage" "T-DMG-1" id!("traveller-rule-roll-damage"),
    SALVO_DAMAGE (id!("traveller-rule-asked-salvo-damage")) "damage a missile" "T-MSL-8" id!("traveller-rule-roll-salvo-damage"),
    SAND_ARMOUR "sand's Armour" "T-SAND-2" id!("traveller-rule-roll-sand-armour"),
    SCREEN_STRENGTH "screen strength" "H-SCR-1" id!("traveller-arms-roll-screen-strength"),
    DEFENCE_POINTS "points of defence" "H-PD-1" id!("traveller-arms-roll-defence-points"),
    LOCATION "critical location" "T-CRIT-3" id!("traveller-rule-roll-location"),
    CRITICAL_EFFECT "critical effect" "T-CRIT-12" id!("traveller-rule-roll-critical-effect"),
    D3 "D3, as 1D halved" "T-CRIT-12" id!("traveller-rule-roll-d3"),
    TENTHS "tenths lost" "T-CRIT-17" id!("traveller-rule-roll-tenths"),
    TIMES (id!("traveller-rule-asked-times")) "times" "T-CRIT-12" id!("traveller-rule-roll-times"),
    HULL_DAMAGE "Hull damage" "T-CRIT-7" id!("traveller-rule-roll-hull-damage"),
    INJURY "injury" "T-DMG-5" id!("traveller-rule-roll-injury"),
    TRANSFER "rounds at a hangar" "H-CRAFT-2" id!("traveller-fittings-roll-transfer"),
    COLLISION "collision" "H-CRAFT-4" id!("traveller-fittings-roll-collision"),
    LEAK (id!("traveller-rule-asked-leak")) "fuel leak" "T-CRIT-18" id!("traveller-rule-roll-leak"),

    REPAIR_HOURS "hours the repair holds" "T-REP-4" id!("traveller-rule-roll-repair-hours"),
    MISJUMP "misjump" "T-JUMP-7" id!("traveller-rule-roll-misjump"),
    JUMP_MINUTES "minutes to jump" "T-JUMP-2" id!("traveller-rule-roll-jump-minutes"),
    JUMP_HOURS "hours in jump" "T-JUMP-8" id!("traveller-rule-roll-jump-hours"),
    BOARDING_ROUNDS "rounds of boarding" "T-BOARD-2" id!("traveller-rule-roll-boarding-rounds"),
    MAINTENANCE "hours of maintenance" "T-OVD-4" id!("traveller-rule-roll-maintenance");
    PICK "which one" "T-CRIT-17" id!("traveller-rule-roll-pick")
}

// One purpose serves several cells of a table, and whoever rolls is told which.
pub const LOCATION_AGAIN: &Purpose = &LOCATION.asked_as(id!("traveller-rule-asked-location-again"));
/// No die for Armour follows it.
pub const SAND_AT_BOARDERS: &Purpose = &Purpose {
    then: None,
    ..SAND.asked_as(id!("traveller-rule-asked-sand-at-boarders"))
};
pub const ARMOUR_LOST: &Purpose =
    &CRITICAL_EFFECT.asked_as(id!("traveller-rule-asked-armour-lost"));
pub const ARMOUR_LOST_D3: &Purpose = &D3.asked_as(id!("traveller-rule-asked-armour-lost-d3"));
pub const HULL_SEVERITY: &Purpose =
    &CRITICAL_EFFECT.asked_as(id!("traveller-rule-asked-hull-severity"));
pub const WEAPONS_HIT: &Purpose =
    &CRITICAL_EFFECT.asked_as(id!("traveller-rule-asked-weapons-hit"));
pub const WEAPONS_HIT_D3: &Purpose = &D3.asked_as(id!("traveller-rule-asked-weapons-hit-d3"));
pub const OCCUPANTS_HIT: &Purpose =
    &CRITICAL_EFFECT.asked_as(id!("traveller-rule-asked-occupants-hit"));
pub const AIR_HOURS: &Purpose = &CRITICAL_EFFECT.asked_as(id!("traveller-rule-asked-air-hours"));
pub const AIR_ROUNDS: &Purpose = &CRITICAL_EFFECT.asked_as(id!("traveller-rule-asked-air-rounds"));
pub const FUEL_LOST: &Purpose = &TENTHS.asked_as(id!("traveller-rule-asked-fuel-lost"));
pub const CARGO_LOST: &Purpose = &TENTHS.asked_as(id!("traveller-rule-asked-cargo-lost"));
pub const BATTERY_HIT: &Purpose = &TENTHS.asked_as(id!("traveller-rule-asked-battery-hit"));
pub const BATTERY_HIT_D3: &Purpose = &D3.asked_as(id!("traveller-rule-asked-battery-hit-d3"));
pub const DRAIN_ROUNDS: &Purpose = &D3.asked_as(id!("traveller-rule-asked-drain-rounds"));
pub const MISJUMP_PARSECS: &Purpose =
    &MISJUMP.asked_as(id!("traveller-rule-asked-misjump-parsecs"));
pub const MISJUMP_DAYS: &Purpose = &MISJUMP.asked_as(id!("traveller-rule-asked-misjump-days"));
pub const MISJUMP_DIAMETERS: &Purpose =
    &MISJUMP.asked_as(id!("traveller-rule-asked-misjump-diameters"));
