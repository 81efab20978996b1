//! A Twodsix ship's weapons, defences and ammunition. Nothing links a weapon to a mount, so that goes by names and by order.

use serde_json::{Value as Json, json};

use super::Component;
use crate::games::traveller::catalogue::{Damage, all_ordnance};
use crate::games::traveller::import::Import;
use crate::games::traveller::import::mounts::Mounted;
use crate::games::traveller::import::values::{bay_size, has_word, number, positive, text, typed};
use crate::games::traveller::import::weapons::Described;
use crate::games::traveller::ordnance::{Family, Load};
use crate::games::traveller::state::Harm;
use crate::games::traveller::weapon::Housing;
use crate::scenario::limits;
use crate::text::{fold, id, msg};

const MOST_WEAPONS_ABOARD: usize = limits::MOUNTS * 4 + 1;

/// The housing that a name speaks of, unless that is a turret.
fn housing_named(name: &str) -> Option<Housing> {
    let words = [
        (["barbette", "barbettes"], Housing::Barbette),
        (["bay", "bays"], Housing::Bay),
        (["spinal", "spine"], Housing::Spinal),
        (["fixed", "firmpoint"], Housing::Fixed),
    ];
    words
        .into_iter()
        .find(|(words, _)| has_word(name, words))
        .map(|(_, housing)| housing)
}

fn family_named(name: &str) -> Option<Family> {
    let words = [
        ("torpedo", Family::Torpedo),
        ("missile", Family::Missile),
        ("sand", Family::Canister),
        ("canister", Family::Canister),
    ];
    words
        .into_iter()
        .find(|(word, _)| fold(name).contains(word))
        .map(|(_, family)| family)
}

impl Component<'_> {
    fn harm(self, copy: i64) -> Harm {
        match text(&self.data["status"]) {
            "destroyed" => Harm::Destroyed,
            _ if copy >= self.usable() => Harm::Disabled,
            "damaged" => Harm::Impaired,
            _ => Harm::None,
        }
    }

    fn usable(self) -> i64 {
        number(&self.data["availableQuantity"]).unwrap_or(self.quantity())
    }
}

pub(super) fn read(components: &[Component], tons: f64, import: &mut Import) {
    let of = |subtype: &'static str| {
        components
            .iter()
            .copied()
            .filter(move |component| component.data["subtype"] == subtype)
    };
    let linked = |weapon: Component| {
        of("ammo").find(|ammo| !ammo.id.is_empty() && weapon.data["ammoLink"] == ammo.id)
    };
    let mut counted: Vec<&str> = Vec::new();
    let mut in_turrets = Vec::new();
    for component in of("armament").chain(of("shield")).take(MOST_WEAPONS_ABOARD) {
        let name = component.name;
        let first = import.mounts.len();
        if component.data["subtype"] == "shield"
            || ["pointdefen", "screen", "damper"]
                .iter()
                .any(|word| fold(name).contains(word))
        {
            if !import.defence(
                component.quantity(),
                "",
                name,
                number(&component.data["rating"]),
            ) {
                import.warn(msg!("traveller-file-import-unknown-part", part = name));
            }
            (0..)
                .zip(&mut import.mounts[first..])
                .for_each(|(copy, mount)| mount.harm = vec![component.harm(copy)]);
            continue;
        }
        let ammo = linked(component);
        let Some((mount, load)) = read_weapon(component, ammo, tons, import) else {
            continue;
        };
        if let Some((ammo, load)) = ammo
            .zip(load)
            .filter(|(ammo, _)| !counted.contains(&ammo.id))
        {
            counted.push(ammo.id);
            import.aboard.push((load, ammo.usable()));
        }
        let copies = (0..component.quantity()).map(|copy| Mounted {
            harm: vec![component.harm(copy)],
            ..mount.clone()
        });
        if mount.housing == Housing::Turret {
            let room = MOST_WEAPONS_ABOARD.saturating_sub(in_turrets.len());
            in_turrets.extend(copies.take(room));
        } else {
            copies
                .take(limits::MOUNTS + 1)
                .for_each(|copy| import.mount(1, copy));
        }
    }
    for ammo in of("ammo").filter(|ammo| !counted.contains(&ammo.id)) {
        match family_named(ammo.name) {
            Some(family) => {
                let load = stock_type(ammo.name, family).unwrap_or(Load::stock(family, 0));
                import.aboard.push((load, ammo.usable()));
            }
            None => import.warn(msg!(
                "traveller-file-twodsix-ammunition",
                component = ammo.name
            )),
        }
    }
    let is_magazine = |component: &&Component| {
        fold(component.name).contains("magazine")
            && !["ammo", "armament"].contains(&text(&component.data["subtype"]))
    };
    for magazine in components.iter().filter(is_magazine) {
        import.warn(msg!(
            "traveller-file-twodsix-ammunition",
            component = magazine.name
        ));
    }
    let turrets = of("mount").filter(|mount| housing_named(mount.name).is_none());
    let turrets = turrets.flat_map(|mount| {
        std::iter::repeat_n(
            mount,
            mount.quantity().min(limits::MOUNTS as i64 + 1) as usize,
        )
    });
    fill_turrets(&in_turrets, turrets.take(limits::MOUNTS + 1), import);
}

/// The stock type other than the standard one that a name speaks of.
fn stock_type(name: &str, family: Family) -> Option<Load> {
    let types = all_ordnance().filter(|each| each.load.family() == family && each.load.place() > 0);
    let is_named = |short: &str| {
        if short == "ion" {
            has_word(name, &[short])
        } else {
            fold(name).contains(&fold(short))
        }
    };
    types
        .filter(|each| is_named(&each.short))
        .map(|each| each.load)
        .next()
}

/// One weapon in a mount of its own, and the type that it launches.
fn read_weapon(
    component: Component,
    ammo: Option<Component>,
    tons: f64,
    import: &mut Import,
) -> Option<(Mounted, Option<Load>)> {
    let Component { name, data, .. } = component;
    let kind = text(&data["shipWeaponType"]);
    let damage = ammo
        .map(|ammo| typed(&ammo.data["damage"]))
        .filter(|damage| !damage.is_empty())
        .unwrap_or(typed(&data["damage"]));
    let mut found = Described {
        name,
        kind,
        bay: bay_size(name),
        damage: &damage,
        reach: text(&data["range"]),
        dm: number(&data["rollModifier"]),
        power: Some(component.power(tons).ceil().clamp(0.0, 1e9) as i64).filter(|&power| power > 0),
        ap: positive(&data["armorPiercing"]),
        ..Described::default()
    };
    let lightest = [Housing::Turret, Housing::Barbette, Housing::Bay]
        .into_iter()
        .find(|&housing| found.stock_in(housing).is_some());
    let housing = housing_named(name).or(lightest).unwrap_or(Housing::Turret);
    if (housing_named(name).is_none() && housing != Housing::Turret)
        || (housing == Housing::Bay && found.bay.is_none())
    {
        let like = found
            .stock_in(housing)
            .map_or("", |stock| stock.weapon(true).name.as_str());
        import.warn(msg!(
            "traveller-file-twodsix-housing",
            weapon = name,
            like,
            is_known = !like.is_empty()
        ));
    }
    let family = found
        .family()
        .filter(|family| !family.starts_with("strike"))
        .and_then(family_named);
    let special = family.and_then(|family| {
        special_type(ammo.map_or(kind, |ammo| ammo.name), &damage, family, import)
    });
    if special.is_some() {
        found.damage = "";
    }
    let mut mount = Mounted::new(housing, 1, vec![import.weapon(&found, housing)?]);
    let loaded = positive(&data["ammunition"]["max"]).and(number(&data["ammunition"]["value"]));
    mount
        .loaded
        .extend(loaded.map(|count| (family.unwrap_or(Family::Shot), count)));
    mount.is_pop_up = fold(name).contains("popup");
    let load = family.map(|family| {
        special
            .as_ref()
            .and_then(|name| import.load_called(name, family))
            .unwrap_or(Load::stock(family, 0))
    });
    mount.magazine.extend(special);
    Some((mount, load))
}

/// The name of the type that a launcher fires, unless that is the standard one with plain dice, which its rack can give.
fn special_type(name: &str, damage: &str, family: Family, import: &mut Import) -> Option<String> {
    let damage = Damage::parse(damage)
        .filter(|damage| family != Family::Canister && damage.dice > 0 && damage.bonus == 0);
    let stock =
        stock_type(name, family).and_then(|load| all_ordnance().find(|each| each.load == load));
    let like = stock.or(all_ordnance().find(|each| each.load == Load::stock(family, 0)))?;
    let Some(damage) = damage
        .filter(|&damage| damage != Damage::from(like) && (stock.is_some() || damage.times > 1))
    else {
        return stock.map(|stock| stock.name.clone());
    };
    let name = format!("{} ({damage})", like.name);
    let own: Json = json!({"like": like.name, "name": name, "damage": damage.to_string()});
    if !import.own_types.contains(&own) {
        import.own_types.push(own);
    }
    Some(name)
}

/// The weapons fill the listed turrets in order, and then new ones.
fn fill_turrets<'a>(
    mut rest: &[Mounted],
    mut turrets: impl Iterator<Item = Component<'a>>,
    import: &mut Import,
) {
    if !rest.is_empty() {
        import.warn(id!("traveller-file-twodsix-turrets"));
    }
    loop {
        let turret = turrets.next();
        let size = turret.and_then(Component::size);
        if rest.is_empty() && size.is_none() {
            if turret.is_none() {
                return;
            }
            continue;
        }
        let size = size.unwrap_or(
            rest.iter()
                .take(3)
                .take_while(|one| one.weapons == rest[0].weapons)
                .count(),
        );
        let held;
        (held, rest) = rest.split_at(size.min(rest.len()));
        let mut mount = Mounted::new(Housing::Turret, size, Vec::new());
        mount.is_pop_up = turret.is_some_and(|turret| fold(turret.name).contains("popup"));
        for one in held {
            mount.weapons.extend(one.weapons.clone());
            mount.harm.extend(&one.harm);
            mount.loaded.extend(&one.loaded);
            mount.is_pop_up |= one.is_pop_up;
            // Racks share a magazine, which is filled with the first one's type.
            let is_new = |name: &&String| {
                mount
                    .magazine
                    .iter()
                    .all(|other| family_named(other) != family_named(name))
            };
            let types: Vec<String> = one.magazine.iter().filter(is_new).cloned().collect();
            mount.magazine.extend(types);
        }
        import.mount(1, mount);
    }
}
