//! The ruling `mark`, which sets one value on a ship's card, in a battle or between battles.

use crate::engine::{Marking, View};
use crate::scenario::{Field, Game, Keys, Kind, SHIP, Verb};
use crate::text::{Text, find_name, fold, id, msg, suggest, whole_number};

pub const MARK: Verb = Verb {
    name: "mark",
    about: id!("ruling-verb-mark"),
    example: "SHIP hull 5",
    fields: &[
        SHIP,
        Field::new("part", Kind::Text, id!("ruling-field-mark-part")).required(),
        Field::new("state", Kind::Text, id!("ruling-field-mark-state")).required(),
    ],
};

/// Reads one of a game's own rulings or chores, or [`MARK`].
pub fn read_ruling<G: Game>(view: View<G>, verb: &str, keys: &mut Keys) -> Option<G::Ruling> {
    if verb != MARK.name {
        return G::read_ruling(view, verb, keys);
    }
    let ship = view.setup.read_ship(keys, "ship")?;
    let typed = keys.node("part")?.as_typed().unwrap_or_default();
    let state = keys.text("state")?;
    let parts = G::parts(view, ship);
    let all: Vec<_> = parts
        .iter()
        .flat_map(|part| part.markings.iter().map(move |marking| (part, marking)))
        .collect();
    let find = |typed: &str| {
        find_name(
            id!("ruling-what-part"),
            typed,
            all.iter().map(|(_, marking)| marking.key.as_str()),
        )
    };
    let found = find(&typed)
        .or_else(|why| find(&format!("{}{typed}", Marking::<()>::CREW)).map_err(|_| why));
    let (part, named) = all[found.map_err(|why| keys.error("part", why)).ok()?];

    // A word also finds the part's other markings, so `ines missing` needs no longer key.
    let by_word = std::iter::once(named)
        .chain(&part.markings)
        .find_map(|marking| {
            let known = marking
                .states
                .iter()
                .find(|known| known.key == fold(&state))?;
            Some((marking, known.value))
        });
    let by_number = || {
        let number = i32::try_from(whole_number(&state).ok()?).ok()?;
        (0..=named.most?)
            .contains(&number)
            .then_some((named, number))
    };
    let Some((marking, value)) = by_word.or_else(by_number) else {
        keys.error("state", no_such_state(named, &state));
        return None;
    };
    let ruling = (marking.now != Some(value)).then(|| G::marking(ship, marking.spot, value));
    keys.insist("state", ruling, id!("ruling-mark-already"))
}

fn no_such_state<S>(marking: &Marking<S>, typed: &str) -> Text {
    match marking.most {
        Some(most) => msg!("ruling-mark-number", what = &marking.label, typed, most),
        None => {
            let hint = suggest(typed, marking.states.iter().map(|state| state.key));
            msg!("ruling-mark-state", what = &marking.label, typed, hint)
        }
    }
}
