//! Every reason for which dice are rolled. The ids key a table's dice, so changing one changes those dice.

use crate::engine::purposes;
use crate::text::id;

purposes! {
    CHECKS:
    SHOT "shot" "S-FIRE-3" id!("spacepirates-roll-shot"),
    DODGE "dodge" "S-DODGE-1" id!("spacepirates-roll-dodge"),
    INITIATIVE "initiative" "S-TURN-3" id!("spacepirates-roll-initiative"),
    FUNCTIONALITY "functionality" "S-FUNC-2" id!("spacepirates-roll-functionality"),
    RESTART "restart" "S-FUNC-9" id!("spacepirates-roll-restart"),
    BOARDING "boarding" "S-BOARD-2" id!("spacepirates-roll-boarding"),
    BOUT "bout" "S-BOARD-5" id!("spacepirates-roll-bout"),
    JUMP "jump" "S-ESC-2" id!("spacepirates-roll-jump"),
    MANOEUVRE "manoeuvre" "S-FLY-1" id!("spacepirates-roll-manoeuvre"),
    MAINTENANCE "maintenance" "S-MAINT-2" id!("spacepirates-roll-maintenance"),
    SERVICE "service" "S-FIX-1" id!("spacepirates-roll-service"),
    KICK "kick" "S-FIX-3" id!("spacepirates-roll-kick"),
    CHECK "check" "S-DICE-6" id!("spacepirates-roll-check");
    TIE "tie" "S-TURN-4" id!("spacepirates-roll-tie"),
    LOCATION "location" "S-LOC-3" id!("spacepirates-roll-location"),
    GLITCH "glitch check" "S-GLITCH-2" id!("spacepirates-roll-glitch-check"),
    TENS "catalogue, tens" "S-GLITCH-8" id!("spacepirates-roll-catalogue-tens"),
    UNITS "catalogue, units" "S-GLITCH-8" id!("spacepirates-roll-catalogue-units"),
    DIRECTION "direction" "S-MOVE-4" id!("spacepirates-roll-direction"),
    FLICKER "flicker" "S-FX-15" id!("spacepirates-roll-flicker"),
    CRASH "damage" "S-FLY-2" id!("spacepirates-roll-damage");
    WEAPON "which weapon" "S-FX-20" id!("spacepirates-roll-which-weapon")
}
