//! A referee's check, and the glitch that a ruling or a mark is about.

use crate::engine::{Marking, NamedState, Part, Section};
use crate::games::spacepirates::Profile;
use crate::games::spacepirates::glitch::{self, Glitch};
use crate::scenario::{Field, Keys, Kind, SHIP, limits};
use crate::text::{Text, find_name, id, msg, signed};

pub const AMOUNT: Field = Field::new(
    "amount",
    Kind::Number(1, limits::SIZE),
    id!("spacepirates-ruling-amount"),
)
.required();
pub const ENGINEER: Field = Field::new(
    "engineer",
    Kind::Person,
    id!("spacepirates-ruling-engineer"),
);
pub const CHECKED: Field = Field::new("check", Kind::Flag, id!("spacepirates-ruling-check"));
pub const GLITCH: Field = Field::new("glitch", Kind::Text, id!("spacepirates-ruling-glitch"));

pub const CHECK_FIELDS: &[Field] = &[
    SHIP,
    Field::new("person", Kind::Person, id!("spacepirates-ruling-person")).required(),
    Field::new(
        "profile",
        Kind::Choice(Profile::WORDS),
        id!("spacepirates-ruling-profile"),
    ),
    Field::new("need", Kind::LEVEL, id!("spacepirates-ruling-need")),
    Field::new("dice", Kind::MODIFIER, id!("spacepirates-ruling-dice")),
    Field::new("level", Kind::LEVEL, id!("ruling-field-level")),
];

/// `dice` are those that the referee adds or takes away.
pub fn word_check(who: Text, profile: Profile, need: i32, dice: i32) -> Text {
    let call = msg!("ruling-pirates-check", who, profile = profile.label(), need);
    if dice == 0 {
        return call;
    }
    let terms = msg!(
        "ruling-pirates-check-dice",
        dice = signed(dice),
        count = dice.abs()
    );
    msg!("ruling-check-with", call, terms)
}

/// The place of the glitch that the key `glitch` means: by its slot, or by its name in either language.
pub fn find_slot(keys: &mut Keys, listed: &[&Glitch]) -> Option<usize> {
    let typed = keys.text("glitch")?;
    let numbered = typed
        .parse()
        .ok()
        .filter(|slot| (1..=listed.len()).contains(slot))
        .map(|slot: usize| slot - 1);
    let catalogued = || {
        let entry = glitch::named(&typed)?;
        listed
            .iter()
            .position(|glitch| glitch.number == entry.number)
    };
    let named = || {
        let names = listed.iter().map(|glitch| glitch.name.as_str());
        find_name(id!("spacepirates-what-listed-glitch"), &typed, names)
    };
    numbered
        .or_else(catalogued)
        .map_or_else(named, Ok)
        .map_err(|why| keys.error("glitch", why))
        .ok()
}

/// What `mark` and a schematic call the glitch at a place in the list.
pub fn glitch_key(place: usize) -> String {
    format!("glitch-{}", place + 1)
}

pub fn glitch_part<S>(spot: S, place: usize, glitch: &Glitch, is_active: bool) -> Part<S> {
    let states = vec![
        NamedState::new("dormant", id!("ruling-state-dormant"), 0),
        NamedState::new("active", id!("ruling-state-active"), 1),
    ];
    let label = id!("ruling-marking-glitch");
    Part {
        section: Section::Systems,
        name: glitch.into(),
        is_harmed: is_active,
        markings: vec![Marking::choice(
            spot,
            glitch_key(place),
            label,
            Some(is_active.into()),
            states,
        )],
    }
}
