//! The listed mounts of one ship, under its scenario keys.

use serde_json::{Value as Json, json};

use super::fact::Said;
use super::layout::{Gathered, Layout, gathered, lay_out, total};
use super::mounts::{Listed, ListedWeapon};
use super::ship::Builder;
use crate::games::traveller::catalogue::{ordnance, weapon_in};
use crate::games::traveller::files::housing_key;
use crate::games::traveller::weapon::Housing;
use crate::scenario::limits;
use crate::text::{Joiner, Text, msg};

/// The tonnage of each size of bay, by which one that names no size is known.
pub const BAY_TONS: [(&str, f64); 3] = [("small", 50.0), ("medium", 100.0), ("large", 500.0)];
const BARBETTE_TONS: f64 = 5.0;

/// A count that the words lack and the tonnage gives: `Barbettes … 10`.
fn count_by_tons(listed: &Listed) -> Option<usize> {
    let each = match listed.housing? {
        Housing::Turret => 1.0 + f64::from(listed.is_pop_up),
        Housing::Barbette => BARBETTE_TONS,
        Housing::Bay => {
            BAY_TONS
                .iter()
                .find(|(size, _)| Some(*size) == listed.bay_size)?
                .1
        }
        Housing::Spinal | Housing::Fixed | Housing::PointDefence | Housing::Screen => return None,
    };
    let count = listed.tons? / each;
    (count.fract() == 0.0 && count >= if listed.is_plural { 2.0 } else { 3.0 })
        .then_some(count as usize)
}

/// A weapon under the name that a file gives it in its housing, and whether some of that name is a guess.
fn stock_name(
    listed: &Listed,
    housing: Housing,
    weapon: &ListedWeapon,
) -> Option<(&'static str, bool)> {
    let name = weapon.name.unwrap_or("pulse");
    let (name, is_a_guess) = match housing {
        Housing::Bay => {
            let each = listed
                .tons
                .map(|tons| tons / listed.count.unwrap_or(1) as f64);
            let by_tons = BAY_TONS
                .iter()
                .find(|(_, tons)| Some(*tons) == each)
                .map(|(size, _)| *size);
            (
                format!("{} {name}", listed.bay_size.or(by_tons).unwrap_or("small")),
                listed.bay_size.is_none(),
            )
        }
        Housing::PointDefence => {
            let kind = if listed.is_gauss { "gauss" } else { "laser" };
            (
                format!("{kind} {}", listed.rating.unwrap_or(1)),
                listed.rating.is_none(),
            )
        }
        Housing::Turret
        | Housing::Barbette
        | Housing::Spinal
        | Housing::Fixed
        | Housing::Screen => (
            name.into(),
            weapon.name.is_none() || (housing == Housing::Spinal && listed.rating.is_none()),
        ),
    };
    Some((weapon_in(housing, &name)?.key(), is_a_guess))
}

/// A weapon with as many of its modifications as it can have.
fn modified(
    name: &str,
    listed: &Listed,
    housing: Housing,
    weapon: &ListedWeapon,
) -> (Json, Vec<&'static str>) {
    let size = listed
        .rating
        .filter(|&size| housing == Housing::Spinal && size > 1);
    let keys = |modifications: &[&str]| json!({"like": name, "modifications": modifications, "size": size});
    let mut kept = Vec::new();
    for &modification in weapon
        .modifications
        .iter()
        .chain(&listed.modifications)
        .take(12)
    {
        kept.push(modification);
        if !housing.accepts(&keys(&kept)) {
            kept.pop();
        }
    }
    (
        if kept.is_empty() && size.is_none() {
            name.into()
        } else {
            keys(&kept)
        },
        kept,
    )
}

impl Builder {
    /// `said` is all that the ship's description says of its mounts.
    pub fn arm(&mut self, said: &[&Said]) {
        let mut count = 0;
        for mut mounts in gathered(said) {
            if count <= limits::MOUNTS {
                count += self.fit(&mut mounts);
            }
        }
        self.mounts = count;
    }

    fn fit(
        &mut self,
        Gathered {
            listed,
            from,
            is_pooled,
        }: &mut Gathered,
    ) -> usize {
        let is_heading = listed.is_plural
            && listed.count.or(listed.size).is_none()
            && listed.weapons.is_empty()
            && listed.rating.is_none();
        let is_bare_firmpoint = listed.is_firmpoint
            && listed.weapons.is_empty()
            && !listed.is_empty
            && listed.is_plural;
        if is_heading
            || is_bare_firmpoint
            || listed.count == Some(0)
            || (listed.housing.is_none() && total(&listed.weapons) == 0)
        {
            return 0;
        }
        if listed.housing == Some(Housing::PointDefence) {
            listed.weapons = vec![ListedWeapon::default()];
        }
        let is_uncounted =
            listed.count.is_none() && total(&listed.weapons) <= listed.size.unwrap_or(1);
        let by_tons = count_by_tons(listed).filter(|_| is_uncounted);
        listed.count = listed.count.or(by_tons);
        let housing = listed.housing.unwrap_or(if self.tons < 100 {
            Housing::Fixed
        } else {
            Housing::Turret
        });
        let Layout {
            mounts,
            size,
            mut is_a_guess,
        } = lay_out(listed, *is_pooled);
        is_a_guess |= listed.housing.is_none()
            || listed.has_stray_number
            || by_tons.is_some()
            || (is_uncounted && listed.is_plural && mounts.len() == 1 && !*is_pooled);
        let mut unused: Vec<&str> = listed
            .weapons
            .iter()
            .flat_map(|weapon| &weapon.modifications)
            .chain(&listed.modifications)
            .copied()
            .collect();
        let mut read = Vec::new();
        for alike in mounts.chunk_by(|one, other| one == other) {
            let mut places = Vec::new();
            let mut names = Vec::new();
            for weapon in &alike[0] {
                let Some((name, is_guessed)) = stock_name(listed, housing, weapon) else {
                    from.iter().for_each(|said| self.not_understood(said));
                    continue;
                };
                let (keys, kept) = modified(name, listed, housing, weapon);
                unused.retain(|modification| !kept.contains(modification));
                is_a_guess |= is_guessed;
                names.extend(weapon_in(housing, name).map(|stock| Text::from(stock.weapon(true))));
                places.push(keys);
            }
            if places.is_empty() && (!housing.holds_several() || listed.housing.is_none()) {
                from.iter()
                    .filter(|_| !listed.is_empty)
                    .for_each(|said| self.not_understood(said));
                continue;
            }
            from.iter().for_each(|said| self.used(said));
            read.push(msg!(
                "paste-traveller-mounts",
                count = alike.len(),
                housing = <&str>::from(housing),
                weapons = Text::list(Joiner::Plus, names),
                is_armed = !places.is_empty()
            ));
            places.resize(size, "empty".into());
            self.add_mounts(housing, alike.len(), listed, places);
        }
        let written = Text::list(
            Joiner::Semicolon,
            from.iter().take(4).map(|said| &said.written),
        );
        if !unused.is_empty() && !read.is_empty() {
            self.note(msg!(
                "paste-traveller-modification-misplaced",
                written = &written,
                modifications = Text::list(Joiner::And, unused)
            ));
        }
        if is_a_guess && !read.is_empty() {
            self.note(msg!(
                "paste-traveller-taken-as",
                written,
                reading = Text::list(Joiner::And, read)
            ));
        }
        mounts.len()
    }

    fn add_mounts(&mut self, housing: Housing, count: usize, listed: &Listed, places: Vec<Json>) {
        let takes = |load| {
            let names = places
                .iter()
                .filter_map(|place| place.as_str().or(place["like"].as_str()));
            names
                .filter_map(|name| weapon_in(housing, name)?.weapon(true).ammunition)
                .any(|standard| standard.admits(load))
        };
        let magazine = listed
            .magazine
            .filter(|&load| takes(load))
            .map(|load| [&ordnance(&[], load).plural]);
        let is_hardened = listed.is_hardened || self.is_all_hardened;
        let mount = if listed.is_pop_up || is_hardened || magazine.is_some() {
            json!({"weapons": places, "pop_up": listed.is_pop_up.then_some(true), "hardened": is_hardened.then_some(true), "magazine": magazine})
        } else if let ([only], false) = (&places[..], housing == Housing::Turret) {
            only.clone()
        } else {
            places.into()
        };
        if listed.is_firmpoint && self.tons < 100 {
            self.keys["firmpoints"] = true.into();
        }
        (0..count).for_each(|_| self.add(housing_key(housing), mount.clone()));
    }
}
