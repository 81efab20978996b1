//! The small changes to a Traveller ship that `balance` may try.

use std::collections::HashSet;

use serde_json::json;
use strum::VariantArray;

use super::{mount_writing, roster};
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Design;
use crate::games::traveller::weapon::{Housing, Mount};
use crate::scenario::{Kind, Node, Problems, Tweak};
use crate::text::{id, msg};

pub fn of_range(now: Band) -> Vec<Tweak> {
    let tweak = |band: Band| Tweak {
        subject: "range",
        size: (band as u32).abs_diff(now as u32),
        direction: 0,
        text: msg!("traveller-file-tweak-range", band, now),
        keys: json!({"range": band.key()}),
    };
    Band::VARIANTS
        .iter()
        .copied()
        .filter(|&band| band >= Band::Short && band != now)
        .map(tweak)
        .collect()
}

pub fn of_ship(design: &Design, written: &Node) -> Vec<Tweak> {
    let mut tweaks: Vec<Tweak> = Tweak::steps(
        "armour",
        id!("traveller-file-tweak-armour"),
        design.armour,
        1,
        3,
        0..=100,
    )
    .collect();
    tweaks.extend(Tweak::steps(
        "thrust",
        id!("traveller-file-tweak-thrust"),
        design.thrust,
        1,
        2,
        1..=100,
    ));
    let marines = written
        .get("marines")
        .and_then(|node| node.number("marines", Kind::SIZE, &mut Problems::default()))
        .filter(|&marines| marines > 0);
    tweaks.extend(marines.into_iter().flat_map(|marines| {
        Tweak::steps(
            "marines",
            id!("traveller-file-tweak-marines"),
            marines,
            2,
            2,
            1..=500,
        )
    }));
    match written
        .get("crew_skill")
        .and_then(|node| node.number("crew_skill", Kind::LEVEL, &mut Problems::default()))
    {
        Some(level) => tweaks.extend(Tweak::steps(
            "crew_skill",
            id!("traveller-file-tweak-crew-skill"),
            level,
            1,
            3,
            0..=6,
        )),
        None => tweaks.extend([-1, 1, 2].map(|change| retrained(design, change))),
    }
    // To change a turret's twin is the same advice again.
    let mut armaments = HashSet::new();
    for (index, mount) in design
        .mounts
        .iter_enumerated()
        .filter(|(_, mount)| mount.housing == Housing::Turret && mount.is_plain())
        .filter(|(_, mount)| armaments.insert(mount.armament()))
        .take(4)
    {
        let Some(first) = mount.weapons.first() else {
            continue;
        };
        let fewer = (1..=mount.weapons.len()).map(|lost| (lost, mount.weapons[lost..].to_vec()));
        let more = (1..=3_usize.saturating_sub(mount.weapons.len())).map(|added| {
            (
                added,
                [vec![first.clone(); added], mount.weapons.clone()].concat(),
            )
        });
        for (size, weapons) in fewer.chain(more) {
            let mut refitted = design.mounts.clone();
            let mut keys = json!({});
            let direction = weapons.len() as i32 - mount.weapons.len() as i32;
            refitted[index] =
                Mount::new(mount.housing, mount.number, weapons.len().max(1), weapons);
            mount_writing::write(
                &refitted,
                &design.own_ordnance,
                design.squadron.unwrap_or(1),
                &mut keys,
            );
            let now = mount.armament();
            let text = if refitted[index].weapons.is_empty() {
                msg!("traveller-file-tweak-turret-emptied", mount, now)
            } else {
                let armament = refitted[index].armament();
                msg!("traveller-file-tweak-turret", mount, armament, now)
            };
            tweaks.push(Tweak {
                subject: "turrets",
                size: size as u32,
                direction,
                text,
                keys: json!({"turrets": keys["turrets"]}),
            });
        }
    }
    tweaks
}

fn retrained(design: &Design, change: i8) -> Tweak {
    let mut design = design.clone();
    let mut keys = json!({});
    design
        .crew
        .iter_mut()
        .flat_map(|person| person.skills.values_mut().flatten())
        .for_each(|level| *level = level.saturating_add(change).max(0));
    roster::write(&design, &mut keys);
    let levels = change.abs();
    let text = if change < 0 {
        msg!("traveller-file-tweak-skills-lower", levels)
    } else {
        msg!("traveller-file-tweak-skills-higher", levels)
    };
    Tweak {
        subject: "crew_skill",
        size: change.unsigned_abs().into(),
        direction: change.into(),
        text,
        keys,
    }
}
