//! Twodsix ship actors. A stored figure of 0 may only mean that the sheet derives it, so it is then derived here too.

use serde_json::Value as Json;
use strum::VariantArray;

use super::values::{decimal, first_number, list, number, positive, system, text};
use super::{Described, Import, stock_named};
use crate::games::traveller::design::SensorGrade;
use crate::games::traveller::files::{harm_key, write_computer};
use crate::games::traveller::state::Harm;
use crate::games::traveller::weapon::{
    Housing, MISSILES_PER_MAGAZINE, SAND_PER_MAGAZINE, Weapon, WeaponKind,
};
use crate::scenario::limits;
use crate::text::{fold, id, msg};

#[derive(Clone, Copy)]
struct Component<'a> {
    name: &'a str,
    data: &'a Json,
}

impl Component<'_> {
    fn quantity(self) -> i64 {
        number(&self.data["quantity"]).unwrap_or(1).max(0)
    }

    fn is_in_use(self) -> bool {
        !matches!(text(&self.data["status"]), "off" | "destroyed")
    }

    /// The size of turret that its name speaks of.
    fn size(self) -> Option<usize> {
        ["single", "double", "triple", "quad"]
            .iter()
            .position(|word| fold(self.name).contains(word))
            .map(|place| place + 1)
    }
}

pub fn read(document: &Json, import: &mut Import) {
    let ship = system(document);
    let stats = &system(document)["shipStats"];
    let components: Vec<Component> = list(&document["items"])
        .iter()
        .filter(|item| item["type"] == "component")
        .map(|item| Component {
            name: text(&item["name"]),
            data: system(item),
        })
        .collect();
    let of = |subtype: &'static str| {
        components
            .iter()
            .copied()
            .filter(move |component| component.data["subtype"] == subtype)
    };
    let total = |chosen: &dyn Fn(Component) -> bool, key: &str| {
        let each = components
            .iter()
            .filter(|&&component| chosen(component))
            .map(|component| {
                decimal(&component.data[key]).unwrap_or(0.0) * component.quantity() as f64
            });
        Some(each.sum::<f64>().round().min(1e9) as i64).filter(|&total| total > 0)
    };
    import.warn_of_strays(list(&document["items"]), "component", |data| {
        matches!(
            text(&data["subtype"]),
            "drive" | "armament" | "mount" | "power" | "sensor"
        )
    });
    import.put("tl", positive(&ship["techLevel"]));
    import.put(
        "tons",
        positive(&stats["mass"]["max"])
            .or_else(|| total(&|component| component.data["isBaseHull"] == true, "weight")),
    );
    for (key, kind, stored) in [("thrust", "mdrive", "mDrive"), ("jump", "jdrive", "jDrive")] {
        let is_it = |drive: &Component| {
            drive.data["driveType"] == kind
                || (!text(&drive.data["driveType"]).ends_with("drive")
                    && fold(drive.name).contains(kind))
        };
        let ratings = of("drive")
            .filter(|drive| is_it(drive) && drive.is_in_use())
            .filter_map(|drive| {
                number(&drive.data["rating"]).or(first_number(text(&drive.data["rating"])))
            });
        import.put(
            key,
            positive(&stats["drives"][stored]["rating"])
                .or(ratings.max())
                .or(number(&stats["drives"][stored]["rating"])),
        );
    }
    for (key, stored) in [("hull", "hull"), ("armour", "armor"), ("fuel", "fuel")] {
        import.put(key, positive(&stats[stored]["max"]));
        let left = import.damage_figure(key, &stats[stored]["value"]);
        import.put_left(key, left);
    }
    import.put(
        "power",
        positive(&stats["power"]["max"]).or_else(|| {
            total(
                &|component| component.data["generatesPower"] == true && component.is_in_use(),
                "powerDraw",
            )
        }),
    );
    import.put(
        "cargo",
        total(&|component| component.data["subtype"] == "cargo", "weight"),
    );
    import.put(
        "unrefined_fuel",
        (stats["fuel"]["isRefined"] == false).then_some(true),
    );
    let grade = |sensor: Component| {
        SensorGrade::VARIANTS
            .iter()
            .copied()
            .rfind(|grade| fold(sensor.name).contains(grade.key()))
    };
    import.put(
        "sensors",
        of("sensor")
            .chain(of("electronics"))
            .filter_map(grade)
            .max_by_key(|grade| grade.dm())
            .map(SensorGrade::key),
    );
    let processing = |computer: Component| {
        Some((
            first_number(computer.name).filter(|rating| rating % 5 == 0)?,
            fold(computer.name).contains("bis"),
        ))
    };
    import.put(
        "computer",
        of("computer")
            .filter_map(processing)
            .max()
            .map(|(rating, bis)| write_computer(rating, bis, false)),
    );
    import.put_software(of("software").map(|program| program.name));
    if of("shield").next().is_some() {
        import.warn(id!("traveller-file-twodsix-shields"));
    }
    for harmed in components.iter().filter(|component| {
        component.data["subtype"] != "armament"
            && matches!(text(&component.data["status"]), "damaged" | "destroyed")
    }) {
        import.warn(msg!(
            "traveller-file-twodsix-harmed",
            component = harmed.name,
            status = text(&harmed.data["status"])
        ));
    }
    let turrets = of("mount").filter(|mount| !fold(mount.name).contains("barbette"));
    let sizes = turrets
        .flat_map(|mount| {
            std::iter::repeat_n(
                mount.size(),
                mount.quantity().min(limits::MOUNTS as i64 + 1) as usize,
            )
        })
        .take(limits::MOUNTS + 1);
    arm(
        of("armament").take(limits::MOUNTS * 4 + 1).collect(),
        sizes.collect(),
        import,
    );
    if stats["mass"].is_object() {
        import.warn(id!("traveller-file-twodsix-scale"));
    }
}

/// One weapon with its state: how it is harmed, and what it has loaded.
type Fitted = (Weapon, Harm, Option<i64>);

/// Nothing links a weapon to a mount, so they fill the listed turrets in order, and then new ones.
fn arm(armament: Vec<Component>, sizes: Vec<Option<usize>>, import: &mut Import) {
    let mut fitted: Vec<Fitted> = Vec::new();
    for component in armament {
        let data = component.data;
        let kind = text(&component.data["shipWeaponType"]);
        if ["torpedo", "bay", "spinal", "meson"]
            .iter()
            .any(|word| fold(&format!("{kind}{}", component.name)).contains(word))
        {
            import.warn(msg!(
                "traveller-file-twodsix-heavy-weapon",
                weapon = component.name
            ));
            continue;
        }
        let housing = if fold(component.name).contains("barbette") {
            Housing::Barbette
        } else {
            Housing::Turret
        };
        let dm = number(&data["rollModifier"]);
        let power = positive(&data["powerDraw"]);
        let found = Described {
            name: component.name,
            stock: stock_named(kind).or(stock_named(component.name)),
            is_laser: false,
            damage: text(&data["damage"]),
            reach: text(&data["range"]),
            dm,
            power,
        };
        let Some(weapon) = import.weapon(&found, housing) else {
            continue;
        };
        if housing == Housing::Barbette {
            import.mount(component.quantity(), housing, 1, vec![weapon], &Json::Null);
            continue;
        }
        let usable = number(&data["availableQuantity"]);
        let loaded = positive(&data["ammunition"]["max"]).and(number(&data["ammunition"]["value"]));
        let harm = |copy: i64| match text(&data["status"]) {
            "destroyed" => Harm::Destroyed,
            _ if usable.is_some_and(|usable| copy >= usable) => Harm::Disabled,
            "damaged" => Harm::Impaired,
            _ => Harm::None,
        };
        fitted.extend(
            (0..component.quantity())
                .take((limits::MOUNTS * 4 + 1).saturating_sub(fitted.len()))
                .map(|copy| (weapon.clone(), harm(copy), loaded)),
        );
    }
    if !fitted.is_empty() {
        import.warn(id!("traveller-file-twodsix-turrets"));
    }
    let mut rest = &fitted[..];
    let mut sizes = sizes.into_iter();
    loop {
        let size = sizes.next();
        if rest.is_empty() && size.flatten().is_none() {
            if size.is_none() {
                return;
            }
            continue;
        }
        let alike = rest
            .iter()
            .take(3)
            .take_while(|(weapon, ..)| *weapon == rest[0].0)
            .count();
        let size = size.flatten().unwrap_or(alike);
        let turret;
        (turret, rest) = rest.split_at(size.min(rest.len()));
        import.mount(
            1,
            Housing::Turret,
            size,
            turret.iter().map(|(weapon, ..)| weapon.clone()).collect(),
            &condition(turret),
        );
    }
}

fn condition(turret: &[Fitted]) -> Json {
    let mut condition = Json::Null;
    if turret.iter().any(|(_, harm, _)| *harm != Harm::None) {
        condition["weapons"] = turret.iter().map(|(_, harm, _)| harm_key(*harm)).collect();
    }
    for (kind, key, room) in [
        (WeaponKind::Missile, "missiles", MISSILES_PER_MAGAZINE),
        (WeaponKind::Sand, "sand", SAND_PER_MAGAZINE),
    ] {
        let loaded = turret
            .iter()
            .filter(|(weapon, ..)| weapon.kind == kind)
            .find_map(|(.., loaded)| *loaded);
        if let Some(loaded) = loaded.filter(|&loaded| loaded < room.into()) {
            condition[key] = loaded.max(0).into();
        }
    }
    condition
}
