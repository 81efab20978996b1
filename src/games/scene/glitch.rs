//! What the glitches do in this edition (S-V6-27, S-V6-28). The list of them is the first edition's.

use crate::games::spacepirates::glitch::{Effect, Effects, Glitch};
use crate::text::{Joiner, Text, msg};

/// The effects that mean something in a scene, and so can be given to a glitch in the user's own words.
pub const IN_PLAY: [Effect; 12] = {
    use Effect::*;
    [
        All, Helm, Aim, Eng, Shame, Stall, NoJump, Jam, Flicker, Flake, Fault, Wild,
    ]
};

/// Those that take dice.
pub const PENALTIES: [Effect; 5] = [
    Effect::All,
    Effect::Helm,
    Effect::Aim,
    Effect::Eng,
    Effect::Shame,
];

pub fn effects_of_entry(number: u8) -> Effects {
    use Effect::*;
    let effects: &[Effect] = match number {
        4 | 15 | 16 | 19 | 21 | 22 | 25 | 30 | 31 | 35 | 36 | 39 => &[All],
        6 => &[Shame],
        20 => &[Eng],
        40 => &[Helm],
        3 => &[Flake],
        26 => &[Wild],
        1 => &[Flicker],
        2 => &[Stall],
        13 => &[NoJump],
        23 => &[Stall, NoJump],
        10 | 24 => &[Jam],
        32 => &[Fault],
        _ => &[],
    };
    effects.iter().copied().collect()
}

pub fn effects_of(glitch: &Glitch) -> Effects {
    glitch.number.map_or(glitch.effects, effects_of_entry)
}

/// `dice` is what each of its penalties takes.
pub fn described(effects: Effects, dice: u8) -> Text {
    if effects.is_empty() {
        return msg!("scene-effect-none");
    }
    let each = effects
        .each()
        .map(|effect| msg!("scene-effect", effect = <&str>::from(effect), dice));
    Text::list(Joiner::Semicolon, each)
}
