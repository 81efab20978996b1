//! Callisto designs.

use serde_json::Value as Json;

use super::{Described, Import, list, number, positive, stock_named, text};
use crate::input::{counted, join_with, limits};
use crate::traveller::weapon::{Housing, MOST_BARRELS};

/// A scenario only names its designs.
pub fn about_scenario(scenario: &Json) -> String {
    let mut designs: Vec<String> = list(&scenario["ships"])
        .iter()
        .map(|ship| text(&ship["design"]))
        .filter(|name| !name.is_empty())
        .map(|name| format!("\"{name}\""))
        .collect();
    designs.sort_unstable();
    designs.dedup();
    designs.truncate(30);
    let which = if designs.is_empty() { String::new() } else { format!(" named {}", join_with(&designs, "and")) };
    format!(
        "this is a Callisto scenario, which holds no designs; import the design files{which} from Callisto's ship_templates folder instead"
    )
}

pub fn read(design: &Json, import: &mut Import) {
    let keys = [
        ("tl", "tl"),
        ("tons", "displacement"),
        ("hull", "hull"),
        ("armour", "armor"),
        ("thrust", "maneuver"),
        ("jump", "jump"),
        ("power", "power"),
        ("fuel", "fuel"),
        ("computer", "computer"),
    ];
    for (ours, theirs) in keys {
        if !design[theirs].is_null() && number(&design[theirs]).is_none() {
            import.refuse(format!("`{theirs}` must be a number"));
        }
        import.put(
            ours,
            if matches!(ours, "tons" | "hull" | "power" | "fuel") {
                positive(&design[theirs])
            } else {
                number(&design[theirs])
            },
        );
    }
    import.put("sensors", design["sensors"].as_str().map(str::to_lowercase));
    if let Some(suite) = design["countermeasures"].as_str() {
        let dm = if suite.eq_ignore_ascii_case("military") { 6 } else { 4 };
        import.put("countermeasures", Some(dm));
        import.warn(format!("its countermeasures suite gives +{dm} here (T-SENS-3), and +{} in Callisto", dm - 2));
    }
    if !design["stealth"].is_null() {
        import.warn("dropped its stealth: every ship is detected here (T-SENS-5)");
    }
    let (bays, mounts): (Vec<&Json>, Vec<&Json>) =
        list(&design["weapons"]).iter().partition(|weapon| weapon["mount"].get("Bay").is_some());
    if !bays.is_empty() {
        import.warn(format!("dropped {}: these rules have no bays", counted(bays.len(), "bay")));
    }
    if mounts.len() > limits::MOUNTS {
        return import.refuse(format!("it has more mounts than the limit of {}", limits::MOUNTS));
    }
    for mounted in mounts {
        let (kind, mount) = (text(&mounted["kind"]), &mounted["mount"]);
        let (housing, size) = match positive(&mount["Turret"]) {
            Some(size) => (Housing::Turret, (size as usize).min(MOST_BARRELS + 1)),
            None if text(mount).eq_ignore_ascii_case("barbette") => (Housing::Barbette, 1),
            None => {
                import.refuse(format!("a {kind} weapon has a mount that is no turret, barbette or bay"));
                continue;
            }
        };
        let name = format!("{} barbette", kind.to_lowercase());
        let found = Described {
            name: if housing == Housing::Barbette { &name } else { kind },
            stock: stock_named(kind),
            is_laser: false,
            damage: "",
            reach: "",
            dm: None,
            power: None,
        };
        if let Some(weapon) = import.weapon(&found, housing) {
            if weapon.radiation && housing == Housing::Turret {
                import.warn("its particle turrets do the book's 3D here, and 4D in Callisto");
            }
            import.mount(1, housing, size, vec![weapon; size], &Json::Null);
        }
    }
    import.warn(
        "Callisto has no software, marines, cargo or ammunition, so it has none of the first three and full magazines",
    );
}
