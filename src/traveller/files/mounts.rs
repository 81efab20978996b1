//! Turrets, barbettes and fixed mounts, as lists of weapons or as the books print them.

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{NATURE, WEAPON_FIELDS};
use crate::input::{Keys, Kind, Node, Problems, Value, fold, limits, lowered, suggest, whole_number};
use crate::traveller::band::Band;
use crate::traveller::weapon::{Housing, MOST_BARRELS, Mount, Nature, STOCK_WORDS, Weapon};

const KEYS: [(&str, Housing); 3] =
    [("turrets", Housing::Turret), ("barbettes", Housing::Barbette), ("fixed", Housing::Fixed)];
const SIZES: [&str; MOST_BARRELS] = ["single", "double|dual|twin", "triple", "quad"];
const SEPARATORS: [char; 4] = [',', '+', '/', '&'];

/// A mount's places, each with a weapon or empty.
type Places = Vec<Option<Weapon>>;

pub fn read(keys: &mut Keys) -> Vec<Mount> {
    let mut mounts = Vec::new();
    for (key, housing) in KEYS {
        let first = mounts.len();
        for item in keys.items(key, limits::MOUNTS) {
            let (count, places) = match read_mount(item, housing, keys.problems) {
                Ok(read) => read,
                Err(why) => {
                    keys.problems.error(&item.at, why);
                    (1, vec![None])
                }
            };
            if mounts.len() + count > limits::MOUNTS {
                keys.error(key, format!("this makes more mounts than the limit of {} on a ship", limits::MOUNTS));
                return mounts;
            }
            for _ in 0..count {
                mounts.push(Mount::new(
                    housing,
                    mounts.len() - first + 1,
                    places.len().max(1),
                    places.iter().flatten().cloned().collect(),
                ));
            }
        }
    }
    mounts
}

/// How many mounts an item stands for, and what each holds.
fn read_mount(item: &Node, housing: Housing, problems: &mut Problems) -> Result<(usize, Places), String> {
    let (count, places) = match &item.value {
        Value::Text(text) => read_words(text, housing)?,
        _ => {
            let mut places = Places::new();
            for weapon in item.items().iter().take(MOST_BARRELS + 1) {
                match &weapon.value {
                    Value::Text(text) => places.extend(read_weapons(text, housing)?),
                    Value::Table(_) => places.push(read_home_made(weapon, housing, problems)),
                    _ => {
                        return Err(format!(
                            "a weapon is a name or a table of its numbers, not {}",
                            weapon.described()
                        ));
                    }
                }
            }
            (1, places)
        }
    };
    match (housing, places.len()) {
        (Housing::Barbette, 2..) => Err("a barbette is one weapon (T-WPN-2); list each on its own".into()),
        (_, held) if held > MOST_BARRELS => {
            Err(format!("a mount holds at most {MOST_BARRELS} weapons; start another list for the next"))
        }
        _ => Ok((count, places)),
    }
}

/// Splits off `2x`, `2 ×`, `2` or a closing `x2`.
fn split_count(text: &str) -> (Option<usize>, &str) {
    let text = text.trim();
    let digits = |letter: char| letter.is_ascii_digit();
    let (after, before) = (text.trim_start_matches(digits), text.trim_end_matches(digits));
    let count = |digits: &str| Some(digits.parse().unwrap_or(usize::MAX).min(limits::MOUNTS + 1));
    if after.len() < text.len() {
        (count(&text[..text.len() - after.len()]), after.trim_start().trim_start_matches(['x', '×', '*']))
    } else if let Some(rest) = before.trim_end().strip_suffix(['x', '×', '*']).filter(|_| before.len() < text.len()) {
        (count(&text[before.len()..]), rest)
    } else {
        (None, text)
    }
}

/// Splits off a size such as `triple`, and drops the words for the mount itself.
fn split_size(text: &str) -> (Option<usize>, String) {
    let words: Vec<&str> =
        text.split(|gap: char| gap.is_whitespace() || "():_-".contains(gap)).filter(|word| !word.is_empty()).collect();
    let size = words.iter().enumerate().find_map(|(at, word)| Some((at, Kind::position(&SIZES, word)? + 1)));
    let is_filler = |word: &str| ["turret", "turrets", "mount", "mounts", "fixed", "with"].contains(&word);
    let kept =
        words.iter().enumerate().filter(|&(at, word)| size.is_none_or(|(sized, _)| sized != at) && !is_filler(word));
    (size.map(|(_, size)| size), kept.map(|(_, word)| *word).collect::<Vec<_>>().join(" "))
}

/// `triple pulse laser`, `2x double beam`, `double turret (beam, sand)`.
fn read_words(typed: &str, housing: Housing) -> Result<(usize, Places), String> {
    let text = lowered(typed).replace(" and ", ",");
    let (count, rest) = split_count(&text);
    let (size, names) = split_size(rest);
    if count.is_some_and(|count| count > 1) && size.is_none() && housing == Housing::Turret && !rest.contains("turret")
    {
        return Err(format!(
            "\"{typed}\" could count turrets or weapons; write \"2x single pulse\" for two turrets, or \"double pulse\" for one"
        ));
    }
    let mut places = Places::new();
    for name in names.split(SEPARATORS).take(MOST_BARRELS + 1) {
        places.extend(read_weapons(name, housing)?);
    }
    let is_counted = split_count(&names).0.is_some() || split_size(&names).0.is_some();
    let count_may_be_a_weapons =
        count.is_some() && text.trim_start().starts_with(rest) && !rest.trim_end().ends_with(')');
    if names.contains(SEPARATORS)
        && (count_may_be_a_weapons || size.is_some_and(|size| !is_one_mount(rest, size == places.len())))
    {
        return Err(format!(
            "\"{typed}\" could be one mount or several; give each its own quotes, and a mixed turret as \"triple turret (2x beam, sand)\""
        ));
    }
    match size {
        Some(size) if places.len() > size => return Err(format!("\"{typed}\" has more weapons than places for them")),
        Some(size) => places.resize(size, if places.len() == 1 && !is_counted { places[0].clone() } else { None }),
        None => {}
    }
    Ok((count.unwrap_or(1), places))
}

/// Whether a size covers all the weapons listed with it: `triple turret (beam, sand)`, but not `triple beam, sand`.
fn is_one_mount(text: &str, is_full: bool) -> bool {
    let (first, others) = text.split_once(SEPARATORS).unwrap_or((text, ""));
    let is_enclosed = (first.contains(['(', ':']) || first.contains(" with ")) && !first.contains(')');
    split_size(first).0.is_some()
        && !others.contains("turret")
        && (is_enclosed || (is_full && split_size(others).0.is_none()))
}

/// One kind of stock weapon, perhaps counted: `pulse`, `2x beam`, `double beam`.
fn read_weapons(typed: &str, housing: Housing) -> Result<Places, String> {
    let text = lowered(typed);
    let (count, rest) = split_count(&text);
    let (size, name) = split_size(rest);
    if count.is_some() && size.is_some() {
        return Err(format!("\"{typed}\" is several turrets, so it belongs in `turrets` itself and not within one"));
    }
    let name = name.strip_suffix("barbettes").map_or(name.clone(), |start| format!("{start}barbette"));
    let weapon = match (Kind::position(STOCK_WORDS, &name.replace("beam barbette", "barbette")), housing) {
        (None, _) if ["", "empty", "none"].contains(&fold(&name).as_str()) => None,
        (None, _) if ["laser", "lasers"].contains(&name.as_str()) => {
            return Err("say which laser: beam or pulse".into());
        }
        (None, _) => {
            let hint = suggest(&name, STOCK_WORDS.iter().flat_map(|words| words.split('|').take(2)));
            return Err(format!("there is no stock weapon \"{}\"; {hint}", typed.trim()));
        }
        (Some(Weapon::PARTICLE | Weapon::PARTICLE_BARBETTE), Housing::Barbette) => {
            Some(Weapon::stock(Weapon::PARTICLE_BARBETTE))
        }
        (Some(_), Housing::Barbette) => {
            return Err(format!(
                "the only stock barbette is \"particle\"; give \"{typed}\" as a table of its numbers, such as {{ damage = \"3D\", reach = \"long\" }}"
            ));
        }
        (Some(stock), _) => Some(Weapon::stock(stock)),
    };
    Ok(vec![weapon; count.or(size).unwrap_or(1).min(MOST_BARRELS + 1)])
}

fn read_home_made(node: &Node, housing: Housing, problems: &mut Problems) -> Option<Weapon> {
    let mut keys = Keys::new(node, "a weapon", &[WEAPON_FIELDS], problems);
    let name = keys.text("name").unwrap_or_else(|| "weapon".into());
    let by_name = if fold(&name).contains("laser") { Nature::Laser } else { Nature::Particle };
    let nature = keys.choice("kind").map_or(by_name, |position| Nature::VARIANTS[position]);
    let reach = match nature {
        Nature::Laser | Nature::Particle if !keys.has("reach") => {
            keys.insist("reach", None, "a weapon needs `reach`: the farthest band it reaches")
        }
        _ => keys.choice("reach").map(Band::at),
    };
    let dm = keys.number("dm").unwrap_or(0);
    let (power, multiple) = (keys.number("power").unwrap_or(0), keys.number("multiple"));
    let radiation = keys.flag("radiation").unwrap_or(false);
    let typed = keys.node("damage")?;
    let damage = read_dice(&typed.as_text().map_or_else(|| typed.described(), String::from));
    let (dice, bonus) =
        keys.insist("damage", damage, "`damage` is up to 30 six-sided dice, as in \"3D\" or \"3D+2\"")?;
    if nature == Nature::Missile && (bonus != 0 || dm != 0 || multiple.is_some_and(|multiple| multiple > 1)) {
        keys.error(
            "damage",
            "a salvo takes only damage dice from its rack: no bonus, `dm` or `multiple` (T-MSL-6, T-MSL-8)",
        );
    }
    let usual_multiple = if housing == Housing::Barbette && nature != Nature::Missile { 3 } else { 1 };
    Some(Weapon {
        name,
        nature,
        reach: reach.unwrap_or(Band::Distant),
        dm,
        dice,
        bonus,
        power,
        multiple: multiple.unwrap_or(usual_multiple),
        radiation,
    })
}

/// `3`, `3D`, `3d6+2`.
pub fn read_dice(typed: &str) -> Option<(u8, i32)> {
    let text = lowered(typed).replace(char::is_whitespace, "");
    let (count, rest) = text.split_once('d').unwrap_or((&text, ""));
    let rest = rest.strip_prefix('6').unwrap_or(rest);
    let bonus = if rest.is_empty() {
        0
    } else {
        whole_number(rest).ok().filter(|bonus| rest.starts_with(['+', '-']) && bonus.abs() <= limits::SKILL)?
    };
    Some((count.parse().ok().filter(|&count| count <= 30)?, bonus as i32))
}

pub fn write(mounts: &[Mount], keys: &mut Json) {
    for (key, housing) in KEYS {
        let housed = mounts.iter().filter(|mount| mount.housing == housing);
        keys[key] = housed.map(|mount| write_mount(housing, mount.size, &mount.weapons)).collect();
    }
}

pub fn write_mount(housing: Housing, size: usize, weapons: &[Weapon]) -> Json {
    let mut places: Vec<Json> = weapons.iter().map(|weapon| write_weapon(weapon, housing)).collect();
    places.resize(size, "empty".into());
    if housing != Housing::Turret && size == 1 { places.swap_remove(0) } else { places.into() }
}

fn write_weapon(weapon: &Weapon, housing: Housing) -> Json {
    let stock = (0..STOCK_WORDS.len()).find(|&stock| Weapon::stock(stock) == *weapon);
    match (stock, housing) {
        (Some(Weapon::PARTICLE_BARBETTE), Housing::Barbette) => "particle".into(),
        (Some(stock), Housing::Turret | Housing::Fixed) => Kind::Choice(STOCK_WORDS).words()[stock].into(),
        _ => json!({
            "name": weapon.name,
            "kind": NATURE.words()[weapon.nature as usize],
            "reach": weapon.reach.name().to_lowercase(),
            "dm": weapon.dm,
            "damage": if weapon.bonus == 0 { format!("{}D", weapon.dice) } else { format!("{}D{:+}", weapon.dice, weapon.bonus) },
            "power": weapon.power,
            "multiple": weapon.multiple,
            "radiation": weapon.radiation,
        }),
    }
}
