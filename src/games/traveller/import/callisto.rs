//! Callisto designs.

use serde_json::Value as Json;

use super::values::{list, number, positive, text};
use super::{Described, Import, stock_named};
use crate::games::traveller::weapon::{Housing, MOST_WEAPONS};
use crate::scenario::limits;
use crate::text::{Joiner, Text, id, msg};

/// A scenario only names its designs.
pub fn about_scenario(scenario: &Json) -> Text {
    let designs = list(&scenario["ships"])
        .iter()
        .map(|ship| text(&ship["design"]));
    let mut designs: Vec<&str> = designs.filter(|name| !name.is_empty()).collect();
    // As they sort within their quotation marks.
    designs.sort_by_cached_key(|name| format!("{name}\""));
    designs.dedup();
    designs.truncate(30);
    let quoted = designs
        .iter()
        .map(|&name| msg!("traveller-file-callisto-design", name));
    msg!(
        "traveller-file-callisto-scenario",
        count = designs.len(),
        designs = Text::list(Joiner::And, quoted)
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
            import.refuse(msg!("traveller-file-callisto-not-a-number", key = theirs));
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
        let dm = if suite.eq_ignore_ascii_case("military") {
            6
        } else {
            4
        };
        import.put("countermeasures", Some(dm));
        import.warn(msg!(
            "traveller-file-callisto-countermeasures",
            ours = dm,
            theirs = dm - 2
        ));
    }
    import.put("stealth", design["stealth"].as_str().map(str::to_lowercase));
    let (bays, mounts): (Vec<&Json>, Vec<&Json>) = list(&design["weapons"])
        .iter()
        .partition(|weapon| weapon["mount"].get("Bay").is_some());
    if !bays.is_empty() {
        import.warn(msg!("traveller-file-callisto-bays", count = bays.len()));
    }
    if mounts.len() > limits::MOUNTS {
        return import.refuse(msg!(
            "traveller-file-callisto-too-many-mounts",
            limit = limits::MOUNTS
        ));
    }
    for mounted in mounts {
        let kind = text(&mounted["kind"]);
        let mount = &mounted["mount"];
        let (housing, size) = match positive(&mount["Turret"]) {
            Some(size) => (Housing::Turret, (size as usize).min(MOST_WEAPONS + 1)),
            None if text(mount).eq_ignore_ascii_case("barbette") => (Housing::Barbette, 1),
            None => {
                import.refuse(msg!("traveller-file-callisto-mount-unknown", kind));
                continue;
            }
        };
        let name = format!("{} barbette", kind.to_lowercase());
        let found = Described {
            name: if housing == Housing::Barbette {
                &name
            } else {
                kind
            },
            stock: stock_named(kind),
            is_laser: false,
            damage: "",
            reach: "",
            dm: None,
            power: None,
        };
        if let Some(weapon) = import.weapon(&found, housing) {
            if weapon.radiation && housing == Housing::Turret {
                import.warn(id!("traveller-file-callisto-particle"));
            }
            import.mount(1, housing, size, vec![weapon; size], &Json::Null);
        }
    }
    import.warn(id!("traveller-file-callisto-lacks"));
}
