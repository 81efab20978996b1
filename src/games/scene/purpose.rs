//! Every reason for which dice are rolled. The ids key a table's dice, so changing one changes those dice.

use crate::engine::purposes;
use crate::text::id;

purposes! {
    CHECKS:
    SCENE "scene" "S-V6-2" id!("scene-roll-scene"),
    REPAIR "emergency repair" "S-V6-21" id!("scene-roll-repair"),
    FLIGHT "flight" "S-V6-11" id!("scene-roll-flight"),
    MAINTENANCE "maintenance" "S-V6-8" id!("spacepirates-roll-maintenance"),
    SERVICE "service" "S-V6-10" id!("spacepirates-roll-service"),
    KICK "kick" "S-V6-10" id!("spacepirates-roll-kick"),
    CHECK "check" "S-V6-1" id!("spacepirates-roll-check");
    GLITCH "glitch check" "S-V6-9" id!("scene-roll-glitch-check"),
    TENS "catalogue, tens" "S-V6-22" id!("spacepirates-roll-catalogue-tens"),
    UNITS "catalogue, units" "S-V6-22" id!("spacepirates-roll-catalogue-units"),
    FLICKER "flicker" "S-V6-28" id!("spacepirates-roll-flicker"),
    WRECK "wreck" "S-V6-20" id!("scene-roll-wreck"),
    MINUTES "minutes" "S-V6-6" id!("scene-roll-minutes");
    WEAPON "which weapon" "S-V6-28" id!("spacepirates-roll-which-weapon")
}
