//! Twodsix ship actors. A stored figure of 0 may only mean that the sheet derives it, so it is then derived here too.

mod armament;

use serde_json::Value as Json;
use strum::VariantArray;

use super::Import;
use super::equipment::is_sensor_option;
use super::values::{decimal, first_number, list, number, positive, system, text, typed};
use crate::games::traveller::design::SensorGrade;
use crate::games::traveller::files::write_computer;
use crate::text::{fold, id, msg};

#[derive(Clone, Copy)]
struct Component<'a> {
    id: &'a str,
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

    /// The tons of one, which may be given as a share of the hull's.
    fn tons(self, hull: f64) -> f64 {
        let weight = decimal(&self.data["weight"]).unwrap_or(0.0);
        if self.data["weightIsPct"] == true {
            weight * hull / 100.0
        } else {
            weight
        }
    }

    /// What one draws or supplies.
    fn power(self, hull: f64) -> f64 {
        decimal(&self.data["powerDraw"]).unwrap_or(0.0)
            * match text(&self.data["powerBasis"]) {
                "perHullTon" => hull,
                "perCompTon" => self.tons(hull),
                _ => 1.0,
            }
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
            id: text(&item["_id"]),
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
    let total = |chosen: &dyn Fn(Component) -> bool, amount: &dyn Fn(Component) -> f64| {
        let each = components
            .iter()
            .filter(|&&component| chosen(component))
            .map(|component| amount(*component) * component.quantity() as f64);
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
        positive(&stats["mass"]["max"]).or_else(|| {
            total(&|component| component.data["isBaseHull"] == true, &|hull| {
                hull.tons(0.0)
            })
        }),
    );
    let tons = import.keys["tons"].as_f64().unwrap_or(0.0);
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
        if key == "fuel" {
            import.put_fuel_left(left, false);
        } else {
            import.put_left(key, left);
        }
    }
    import.put(
        "power",
        positive(&stats["power"]["max"]).or_else(|| {
            total(
                &|component| component.data["generatesPower"] == true && component.is_in_use(),
                &|plant| plant.power(tons),
            )
        }),
    );
    import.put(
        "cargo",
        total(&|component| component.data["subtype"] == "cargo", &|hold| {
            hold.tons(tons)
        }),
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
            .filter(|sensor| !is_sensor_option(sensor.name))
            .filter_map(grade)
            .max_by_key(|grade| grade.dm())
            .map(SensorGrade::key),
    );
    let processing = |computer: Component| {
        Some((
            first_number(computer.name).filter(|rating| rating % 5 == 0)?,
            fold(computer.name).contains("bis"),
            fold(computer.name).contains("fib"),
        ))
    };
    import.put(
        "computer",
        of("computer")
            .filter_map(processing)
            .max()
            .map(|(rating, bis, fib)| write_computer(rating, bis, fib)),
    );
    import.put_software(of("software").map(|program| program.name));
    let fitted = components.iter().filter(|component| {
        !["software", "cargo", "ammo"].contains(&text(&component.data["subtype"]))
    });
    import.put_options(fitted.map(|component| component.name));
    let is_thruster = |drive: &Component| {
        ["highburn", "reaction"]
            .iter()
            .any(|word| fold(drive.name).contains(word))
            && drive.data["driveType"] != "mdrive"
    };
    import.put(
        "thruster",
        of("drive")
            .filter(is_thruster)
            .filter_map(|drive| first_number(&typed(&drive.data["rating"])))
            .max(),
    );
    for harmed in components.iter().filter(|component| {
        !["armament", "shield"].contains(&text(&component.data["subtype"]))
            && matches!(text(&component.data["status"]), "damaged" | "destroyed")
    }) {
        import.warn(msg!(
            "traveller-file-twodsix-harmed",
            component = harmed.name,
            status = text(&harmed.data["status"])
        ));
    }
    armament::read(&components, tons, import);
    if stats["mass"].is_object() {
        import.warn(id!("traveller-file-twodsix-scale"));
    }
}
