//! Every reason for which dice are rolled. The names key a table's dice, so changing one changes those dice.

use crate::engine::purposes;

purposes! {
    CHECKS:
    ATTACK "attack" "T-ATK-1",
    SALVO "salvo attack" "T-MSL-6",
    POINT_DEFENCE "point defence" "T-PD-5",
    SAND "sand" "T-SAND-1" then SAND_ARMOUR,
    AID_GUNNERS "aid gunners" "T-MAN-2",
    DOCKING "docking" "T-MAN-4",
    DOGFIGHT "dogfight" "T-DOG-3",
    TACTICS "tactics" "T-INIT-2",
    INITIATIVE "initiative" "T-INIT-1",
    LEADERSHIP "leadership" "T-LEAD-1",
    OFFLINE "offline system" "T-OFF-2",
    OVERLOAD_DRIVE "overload drive" "T-OVD-1",
    OVERLOAD_PLANT "overload plant" "T-OVP-1",
    REPAIR "repair" "T-REP-1",
    LOCK "sensor lock" "T-LOCK-1",
    WARFARE "electronic warfare" "T-EW-1",
    COUNTERMEASURES "countermeasures" "T-MSL-9",
    PLOT "plot" "T-JUMP-3",
    ENGAGE "jump" "T-JUMP-4",
    BOARDING "boarding" "T-BOARD-3",
    CHECK "check" "T-CHECK-1";
    DAMAGE "damage" "T-DMG-1",
    SALVO_DAMAGE "damage a missile" "T-MSL-8",
    SAND_ARMOUR "sand's Armour" "T-SAND-2",
    LOCATION "critical location" "T-CRIT-3",
    CRITICAL_EFFECT "critical effect" "T-CRIT-12",
    D3 "D3, as 1D halved" "T-CRIT-12",
    TENTHS "tenths lost" "T-CRIT-17",
    TIMES "times" "T-CRIT-12",
    HULL_DAMAGE "Hull damage" "T-CRIT-7",
    PICK "which one" "T-CRIT-17",
    INJURY "injury" "T-DMG-5",
    LEAK "fuel leak" "T-CRIT-18",

    REPAIR_HOURS "hours the repair holds" "T-REP-4",
    MISJUMP "misjump" "T-JUMP-7",
    JUMP_HOURS "hours in jump" "T-JUMP-8",
    BOARDING_ROUNDS "rounds of boarding" "T-BOARD-2",
    MAINTENANCE "hours of maintenance" "T-OVD-4"
}
