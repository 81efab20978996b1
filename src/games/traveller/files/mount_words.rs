//! Mounts in words, as the books print them: `2x double turret (beam, sand)`.

use crate::games::traveller::catalogue::{Stock, weapon_called, weapon_hint, weapon_in};
use crate::games::traveller::weapon::{Housing, MOST_WEAPONS, Weapon};
use crate::scenario::{Kind, backticked, limits};
use crate::text::{Text, fold, lowered, msg};

const SIZES: [&str; MOST_WEAPONS] = ["single", "double|dual|twin", "triple", "quad"];
const SEPARATORS: [char; 4] = [',', '+', '/', '&'];

/// A mount's places, each with a weapon or empty.
pub type Places = Vec<Option<Weapon>>;

/// Which stock weapons a name is looked for among.
#[derive(Clone, Copy, Debug)]
pub struct StockList {
    pub housing: Housing,
    pub is_2022: bool,
}

/// Why an item is no mount. A string is what was typed.
pub enum MountError {
    NotAWeapon { found: Text },
    BarbetteOverfull,
    Overfull,
    TurretsOrWeapons(String),
    OneOrSeveral(String),
    TooFewPlaces(String),
    TurretsWithinTurret(String),
    WhichLaser,
    WhoseModifications(String),
    UnknownWeapon { typed: String, hint: Text },
    HousedElsewhere { typed: String, housing: Housing },
}

impl From<MountError> for Text {
    fn from(error: MountError) -> Self {
        match error {
            MountError::NotAWeapon { found } => msg!("traveller-file-not-a-weapon", found),
            MountError::BarbetteOverfull => msg!("traveller-file-barbette-overfull"),
            MountError::Overfull => msg!("traveller-file-mount-overfull", limit = MOST_WEAPONS),
            MountError::TurretsOrWeapons(typed) => msg!("traveller-file-turrets-or-weapons", typed),
            MountError::OneOrSeveral(typed) => msg!("traveller-file-one-mount-or-several", typed),
            MountError::TooFewPlaces(typed) => msg!("traveller-file-too-few-places", typed),
            MountError::TurretsWithinTurret(typed) => {
                msg!("traveller-file-turrets-within-turret", typed)
            }
            MountError::WhichLaser => msg!("traveller-file-which-laser"),
            MountError::WhoseModifications(typed) => {
                msg!("traveller-file-whose-modifications", typed)
            }
            MountError::UnknownWeapon { typed, hint } => {
                msg!("traveller-file-weapon-unknown", typed, hint)
            }
            MountError::HousedElsewhere { typed, housing } => msg!(
                "traveller-file-housed-elsewhere",
                typed,
                key = backticked(super::housing_key(housing))
            ),
        }
    }
}

/// Splits off `2x`, `2 ×`, `2` or a closing `x2`.
fn split_count(text: &str) -> (Option<usize>, &str) {
    let text = text.trim();
    let digits = |letter: char| letter.is_ascii_digit();
    let after = text.trim_start_matches(digits);
    let before = text.trim_end_matches(digits);
    let count = |digits: &str| Some(digits.parse().unwrap_or(usize::MAX).min(limits::MOUNTS + 1));
    if after.len() < text.len() {
        (
            count(&text[..text.len() - after.len()]),
            after.trim_start().trim_start_matches(['x', '×', '*']),
        )
    } else if let Some(rest) = before
        .trim_end()
        .strip_suffix(['x', '×', '*'])
        .filter(|_| before.len() < text.len())
    {
        (count(&text[before.len()..]), rest)
    } else {
        (None, text)
    }
}

/// Splits off a size such as `triple`, and drops the words for the mount itself.
fn split_size(text: &str) -> (Option<usize>, String) {
    let words: Vec<&str> = text
        .split(|gap: char| gap.is_whitespace() || "():_-".contains(gap))
        .filter(|word| !word.is_empty())
        .collect();
    let size = words
        .iter()
        .enumerate()
        .find_map(|(at, word)| Some((at, Kind::position(&SIZES, word)? + 1)));
    let is_filler =
        |word: &str| ["turret", "turrets", "mount", "mounts", "fixed", "with"].contains(&word);
    let kept = words
        .iter()
        .enumerate()
        .filter(|&(at, word)| size.is_none_or(|(sized, _)| sized != at) && !is_filler(word));
    (
        size.map(|(_, size)| size),
        kept.map(|(_, word)| *word).collect::<Vec<_>>().join(" "),
    )
}

/// `triple pulse laser`, `2x double beam`, `double turret (beam, sand)`.
pub fn read_words(typed: &str, among: StockList) -> Result<(usize, Places), MountError> {
    let text = lowered(typed).replace(" and ", ",");
    let (count, rest) = split_count(&text);
    let (size, names) = split_size(rest);
    if count.is_some_and(|count| count > 1)
        && size.is_none()
        && among.housing == Housing::Turret
        && !rest.contains("turret")
    {
        return Err(MountError::TurretsOrWeapons(typed.into()));
    }
    let mut places = Places::new();
    for name in names.split(SEPARATORS).take(MOST_WEAPONS + 1) {
        places.extend(read_weapons(name, among)?);
    }
    let is_counted = split_count(&names).0.is_some() || split_size(&names).0.is_some();
    let count_may_be_a_weapons =
        count.is_some() && text.trim_start().starts_with(rest) && !rest.trim_end().ends_with(')');
    if names.contains(SEPARATORS)
        && (count_may_be_a_weapons
            || size.is_some_and(|size| !is_one_mount(rest, size == places.len())))
    {
        return Err(MountError::OneOrSeveral(typed.into()));
    }
    match size {
        Some(size) if places.len() > size => return Err(MountError::TooFewPlaces(typed.into())),
        Some(size) => places.resize(
            size,
            if places.len() == 1 && !is_counted {
                places[0].clone()
            } else {
                None
            },
        ),
        None => {}
    }
    Ok((count.unwrap_or(1), places))
}

/// Whether a size covers all the weapons listed with it: `triple turret (beam, sand)`, but not `triple beam, sand`.
fn is_one_mount(text: &str, is_full: bool) -> bool {
    let (first, others) = text.split_once(SEPARATORS).unwrap_or((text, ""));
    let is_enclosed =
        (first.contains(['(', ':']) || first.contains(" with ")) && !first.contains(')');
    split_size(first).0.is_some()
        && !others.contains("turret")
        && (is_enclosed || (is_full && split_size(others).0.is_none()))
}

/// One kind of stock weapon, perhaps counted: `pulse`, `2x beam`, `double beam`.
pub fn read_weapons(typed: &str, among: StockList) -> Result<Places, MountError> {
    let text = lowered(typed);
    let (count, rest) = split_count(&text);
    let (size, mut name) = split_size(rest);
    if among.housing == Housing::Bay {
        // `missile bay (small)`.
        let mut words: Vec<&str> = name.split(' ').collect();
        words.sort_by_key(|word| !["small", "medium", "large"].contains(word));
        name = words.join(" ");
    }
    if count.is_some() && size.is_some() {
        return Err(MountError::TurretsWithinTurret(typed.into()));
    }
    let elsewhere = || weapon_called(&name);
    // A turret or a fixed mount may be given the particle barbette's figures.
    let is_lent = |stock: &&Stock| {
        among.housing.holds_several()
            && (stock.housing, stock.key()) == (Housing::Barbette, "particle")
    };
    let stock = match weapon_in(among.housing, &name).or_else(|| elsewhere().filter(is_lent)) {
        None if ["", "empty", "none"].contains(&fold(&name).as_str()) => None,
        None if ["laser", "lasers"].contains(&name.as_str())
            && among.housing != Housing::PointDefence =>
        {
            return Err(MountError::WhichLaser);
        }
        None if let Some(stock) = elsewhere().filter(|stock| stock.housing != Housing::Turret) => {
            return Err(MountError::HousedElsewhere {
                typed: typed.trim().into(),
                housing: stock.housing,
            });
        }
        None => {
            return Err(MountError::UnknownWeapon {
                typed: typed.trim().into(),
                hint: weapon_hint(among.housing, &name),
            });
        }
        found => found,
    };
    Ok(vec![
        stock.map(|stock| stock.weapon(among.is_2022).clone());
        count.or(size).unwrap_or(1).min(MOST_WEAPONS + 1)
    ])
}
