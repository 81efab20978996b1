//! Every reason for which dice are rolled. The names key a table's dice, so changing one changes those dice.

use crate::engine::purposes;

purposes! {
    CHECKS:
    SHOT "shot" "S-FIRE-3",
    DODGE "dodge" "S-DODGE-1",
    INITIATIVE "initiative" "S-TURN-3",
    FUNCTIONALITY "functionality" "S-FUNC-2",
    RESTART "restart" "S-FUNC-9",
    BOARDING "boarding" "S-BOARD-2",
    BOUT "bout" "S-BOARD-5",
    JUMP "jump" "S-ESC-2",
    MANOEUVRE "manoeuvre" "S-FLY-1",
    MAINTENANCE "maintenance" "S-MAINT-2",
    SERVICE "service" "S-FIX-1",
    KICK "kick" "S-FIX-3",
    CHECK "check" "S-DICE-6";
    TIE "tie" "S-TURN-4",
    LOCATION "location" "S-LOC-3",
    GLITCH "glitch check" "S-GLITCH-2",
    TENS "catalogue, tens" "S-GLITCH-8",
    UNITS "catalogue, units" "S-GLITCH-8",
    DIRECTION "direction" "S-MOVE-4",
    FLICKER "flicker" "S-FX-15",
    WEAPON "which weapon" "S-FX-20",
    CRASH "damage" "S-FLY-2"
}
