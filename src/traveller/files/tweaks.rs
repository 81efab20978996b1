//! The small changes to a Traveller ship that `balance` may try.

use serde_json::json;

use super::{mounts, roster};
use crate::engine::Tweak;
use crate::input::{Kind, Node, Problems, counted};
use crate::traveller::band::Band;
use crate::traveller::design::Design;
use crate::traveller::weapon::{Housing, Mount};

pub fn of_range(now: Band) -> Vec<Tweak> {
    let bands = (Band::Short as usize..=Band::Distant as usize).filter(|&band| band != now as usize);
    let tweak = |band: usize| Tweak {
        knob: "range",
        size: band.abs_diff(now as usize) as u32,
        lean: 0,
        text: format!("opening range {}, from {}", Band::at(band).name(), now.name()),
        keys: json!({"range": Band::KIND.words()[band]}),
    };
    bands.map(tweak).collect()
}

pub fn of_ship(design: &Design, written: &Node) -> Vec<Tweak> {
    let mut tweaks: Vec<Tweak> = Tweak::steps("armour", design.armour, 1, 3, 0..=100).collect();
    tweaks.extend(Tweak::steps("thrust", design.thrust, 1, 2, 1..=100));
    let marines = written
        .get("marines")
        .and_then(|node| node.number("marines", Kind::SIZE, &mut Problems::default()))
        .filter(|&marines| marines > 0);
    tweaks.extend(marines.into_iter().flat_map(|marines| Tweak::steps("marines", marines, 2, 2, 1..=500)));
    match written.get("crew_skill").and_then(|node| node.number("crew_skill", Kind::LEVEL, &mut Problems::default())) {
        Some(level) => tweaks.extend(Tweak::steps("crew_skill", level, 1, 3, 0..=6)),
        None => tweaks.extend([-1, 1, 2].map(|change| retrained(design, change))),
    }
    for (index, mount) in design.mounts.iter().enumerate().filter(|(_, mount)| mount.housing == Housing::Turret).take(4)
    {
        let Some(first) = mount.weapons.first() else { continue };
        let fewer = (1..=mount.weapons.len()).map(|lost| (lost, mount.weapons[lost..].to_vec()));
        let more = (1..=3_usize.saturating_sub(mount.weapons.len()))
            .map(|added| (added, [vec![first.clone(); added], mount.weapons.clone()].concat()));
        for (size, weapons) in fewer.chain(more) {
            let (mut refitted, mut keys) = (design.mounts.clone(), json!({}));
            let lean = weapons.len() as i32 - mount.weapons.len() as i32;
            refitted[index] = Mount::new(mount.housing, index + 1, weapons.len().max(1), weapons);
            mounts::write(&refitted, &mut keys);
            let text = format!("{}: {}, from {}", mount.name, refitted[index].armament(), mount.armament());
            tweaks.push(Tweak {
                knob: "turrets",
                size: size as u32,
                lean,
                text,
                keys: json!({"turrets": keys["turrets"]}),
            });
        }
    }
    tweaks
}

fn retrained(design: &Design, change: i8) -> Tweak {
    let (mut design, mut keys) = (design.clone(), json!({}));
    design
        .crew
        .iter_mut()
        .flat_map(|person| person.skills.iter_mut().flatten())
        .for_each(|level| *level = level.saturating_add(change).max(0));
    roster::write(&design, &mut keys);
    let text =
        format!("every skill {} {}", counted(change.abs(), "level"), if change < 0 { "lower" } else { "higher" });
    Tweak { knob: "crew_skill", size: change.unsigned_abs().into(), lean: change.into(), text, keys }
}
