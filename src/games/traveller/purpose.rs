//! Every reason for which dice are rolled. The ids key a table's dice, so changing one changes those dice.

use crate::engine::purposes;
use crate::text::id;

purposes! {
    CHECKS:
    ATTACK "attack" "T-ATK-1" id!("traveller-rule-roll-attack"),
    SALVO "salvo attack" "T-MSL-6" id!("traveller-rule-roll-salvo"),
    POINT_DEFENCE "point defence" "T-PD-5" id!("traveller-rule-roll-point-defence"),
    SAND "sand" "T-SAND-1" id!("traveller-rule-roll-sand") => SAND_ARMOUR,
    SCREEN "screen" "H-SCR-2" id!("traveller-arms-roll-screen"),
    AID_GUNNERS "aid gunners" "T-MAN-2" id!("traveller-rule-roll-aid-gunners"),
    DOCKING "docking" "T-MAN-4" id!("traveller-rule-roll-docking"),
    DOGFIGHT "dogfight" "T-DOG-3" id!("traveller-rule-roll-dogfight"),
    TACTICS "tactics" "T-INIT-2" id!("traveller-rule-roll-tactics"),
    INITIATIVE "initiative" "T-INIT-1" id!("traveller-rule-roll-initiative"),
    LEADERSHIP "leadership" "T-LEAD-1" id!("traveller-rule-roll-leadership"),
    OFFLINE "offline system" "T-OFF-2" id!("traveller-rule-roll-offline"),
    OVERLOAD_DRIVE "overload drive" "T-OVD-1" id!("traveller-rule-roll-overload-drive"),
    OVERLOAD_PLANT "overload plant" "T-OVP-1" id!("traveller-rule-roll-overload-plant"),
    REPAIR "repair" "T-REP-1" id!("traveller-rule-roll-repair"),
    LOCK "sensor lock" "T-LOCK-1" id!("traveller-rule-roll-lock"),
    WARFARE "electronic warfare" "T-EW-1" id!("traveller-rule-roll-warfare"),
    COUNTERMEASURES "countermeasures" "T-MSL-9" id!("traveller-rule-roll-countermeasures"),
    SEARCH "search" "H-DET-1" id!("traveller-contact-roll-search"),
    SALVO_SEARCH "salvo search" "H-DET-7" id!("traveller-contact-roll-salvo-search"),
    SWEEP "sweep" "H-HP-2" id!("traveller-contact-roll-sweep"),
    SCAN "scan" "H-HP-4" id!("traveller-contact-roll-scan"),
    LANDING "landing" "H-CRAFT-4" id!("traveller-fittings-roll-landing"),
    PLOT "plot" "T-JUMP-3" id!("traveller-rule-roll-plot"),
    ENGAGE "jump" "T-JUMP-4" id!("traveller-rule-roll-engage"),
    BOARDING "boarding" "T-BOARD-3" id!("traveller-rule-roll-boarding"),
    CHECK "check" "T-CHECK-1" id!("traveller-rule-roll-check");
    DAMAGE "damage" "T-DMG-1" id!("traveller-rule-roll-damage"),
    SALVO_DAMAGE "damage a missile" "T-MSL-8" id!("traveller-rule-roll-salvo-damage"),
    SAND_ARMOUR "sand's Armour" "T-SAND-2" id!("traveller-rule-roll-sand-armour"),
    SCREEN_STRENGTH "screen strength" "H-SCR-1" id!("traveller-arms-roll-screen-strength"),
    DEFENCE_POINTS "points of defence" "H-PD-1" id!("traveller-arms-roll-defence-points"),
    LOCATION "critical location" "T-CRIT-3" id!("traveller-rule-roll-location"),
    CRITICAL_EFFECT "critical effect" "T-CRIT-12" id!("traveller-rule-roll-critical-effect"),
    D3 "D3, as 1D halved" "T-CRIT-12" id!("traveller-rule-roll-d3"),
    TENTHS "tenths lost" "T-CRIT-17" id!("traveller-rule-roll-tenths"),
    TIMES "times" "T-CRIT-12" id!("traveller-rule-roll-times"),
    HULL_DAMAGE "Hull damage" "T-CRIT-7" id!("traveller-rule-roll-hull-damage"),
    INJURY "injury" "T-DMG-5" id!("traveller-rule-roll-injury"),
    TRANSFER "rounds at a hangar" "H-CRAFT-2" id!("traveller-fittings-roll-transfer"),
    COLLISION "collision" "H-CRAFT-4" id!("traveller-fittings-roll-collision"),
    LEAK "fuel leak" "T-CRIT-18" id!("traveller-rule-roll-leak"),

    REPAIR_HOURS "hours the repair holds" "T-REP-4" id!("traveller-rule-roll-repair-hours"),
    MISJUMP "misjump" "T-JUMP-7" id!("traveller-rule-roll-misjump"),
    JUMP_MINUTES "minutes to jump" "T-JUMP-2" id!("traveller-rule-roll-jump-minutes"),
    JUMP_HOURS "hours in jump" "T-JUMP-8" id!("traveller-rule-roll-jump-hours"),
    BOARDING_ROUNDS "rounds of boarding" "T-BOARD-2" id!("traveller-rule-roll-boarding-rounds"),
    MAINTENANCE "hours of maintenance" "T-OVD-4" id!("traveller-rule-roll-maintenance");
    PICK "which one" "T-CRIT-17" id!("traveller-rule-roll-pick")
}
