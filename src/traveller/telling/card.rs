//! A ship's card, its crew, and the picture of the range bands.

use strum::VariantArray;

use super::{lasting_effect, systems_named};
use crate::engine::{Card, Gauge, Lane, Marker, Member, Picture, ShipId};
use crate::input::{capitalise, counted, join_with};
use crate::traveller::Seen;
use crate::traveller::band::Band;
use crate::traveller::crew::{Duty, Person};
use crate::traveller::design::Rounds;
use crate::traveller::files::listed_skills;
use crate::traveller::location::Location;
use crate::traveller::state::{Assault, Harm, Pair, Systems, Whereabouts};
use crate::traveller::weapon::{Mount, Weapon};

/// In a fleet action, every pair would be a wall of lanes.
const MOST_LANES: usize = 12;

impl Harm {
    pub fn described(self) -> &'static str {
        ["sound", "damaged", "disabled", "destroyed"][self as usize]
    }
}

impl Rounds {
    pub fn described(self) -> String {
        let held = [(self.missiles, "missile"), (self.sand, "canister")].into_iter().filter(|(count, _)| *count > 0);
        let held: Vec<String> = held.map(|(count, what)| counted(count, what)).collect();
        if held.is_empty() { "empty".into() } else { join_with(&held, "and") }
    }
}

impl Person {
    pub fn health(&self, wounds: i32) -> String {
        let [end, str, dex] = self.left_after(wounds);
        match wounds {
            _ if wounds >= self.fatal_wounds() => "dead".into(),
            _ if !self.is_conscious_with(wounds) => format!("unconscious, with DEX {dex}"),
            _ => format!("END {end}, STR {str}"),
        }
    }
}

impl Pair {
    /// `6 of 10 banked towards Medium`.
    pub fn banked(self) -> Option<String> {
        let towards = if self.progress > 0 { self.band.nearer() } else { self.band.farther() };
        let towards = towards.map_or("breaking contact", Band::name);
        (self.progress != 0)
            .then(|| format!("{} of {} banked towards {towards}", self.progress.abs(), self.band.cost()))
    }
}

pub fn crew(seen: Seen, ship: ShipId) -> Vec<Member> {
    let design = seen.design(ship);
    let members = design.crew.iter().zip(&seen.ship(ship).crew).map(|(person, hand)| {
        let mount = hand
            .berth
            .duties
            .has(Duty::Gunner)
            .then(|| format!(" ({})", design.mounts[usize::from(hand.berth.mount)].name));
        let conditions = [
            (hand.wounds > 0).then(|| person.health(hand.wounds)),
            (hand.station != Harm::None).then(|| format!("station {}", hand.station.described())),
            match hand.whereabouts {
                Whereabouts::Boarding(target) => Some(format!("aboard {}", seen.name_in_play(target.into()))),
                Whereabouts::Missing if hand.wounds < person.fatal_wounds() => Some("missing".into()),
                _ => None,
            },
        ];
        Member {
            name: person.name.clone(),
            role: hand.berth.duties.described().replace("gunner", &format!("gunner{}", mount.unwrap_or_default())),
            skills: listed_skills(&person.skills)
                .iter()
                .map(|(name, level)| format!("{name} {level}"))
                .collect::<Vec<_>>()
                .join(", "),
            condition: conditions.into_iter().flatten().collect::<Vec<_>>().join("; "),
        }
    });
    members.collect()
}

pub fn card(seen: Seen, ship: ShipId) -> Card {
    let (design, ours) = (seen.design(ship), seen.ship(ship));
    let mut gauges = vec![Gauge::new("Hull", ours.condition.hull, design.hull)];
    gauges.extend((design.armour > 0).then(|| Gauge::new("Armour", ours.condition.armour, design.armour)));
    gauges.extend([
        Gauge::new("Thrust", ours.feed.thrust, design.thrust),
        Gauge::new("Power", ours.feed.supply, design.power),
        Gauge::new("Fuel", ours.condition.fuel, design.fuel),
    ]);
    let jump = if design.jump > 0 { format!("Jump {}", design.jump) } else { "no jump drive".into() };
    let bis = if design.bis { "bis" } else { "" };
    Card {
        summary: format!(
            "{} tons, TL {}, {jump}, {} sensors, Computer/{}{bis}, {} tons of cargo",
            design.tons,
            design.tl,
            design.sensors.name(),
            design.computer,
            ours.condition.cargo
        ),
        gauges,
        weapons: design.mounts.iter().enumerate().map(|(mount, built)| mount_line(seen, ship, mount, built)).collect(),
        troubles: troubles(seen, ship),
        notes: notes(seen, ship),
        armament: armament(&design.mounts),
        tracks: Location::all()
            .map(|location| Gauge::new(location.name(seen.house()), ours.condition.severity[location].into(), 6))
            .collect(),
    }
}

fn armament(mounts: &[Mount]) -> Vec<String> {
    let mut weapons: Vec<&Weapon> =
        mounts.iter().flat_map(|mount| &mount.weapons).filter(|weapon| weapon.dice > 0).collect();
    weapons.sort_by_key(|weapon| &weapon.name);
    weapons.dedup();
    let line = |weapon: &Weapon| {
        let bonus = if weapon.bonus == 0 { String::new() } else { format!("{:+}", weapon.bonus) };
        let multiple = if weapon.multiple == 1 { String::new() } else { format!(" ×{}", weapon.multiple) };
        let (name, reach) = (capitalise(&weapon.name), weapon.reach.name());
        format!(
            "{name}: {reach} range, {:+} to attack, {}D{bonus}{multiple} damage, {} Power",
            weapon.dm, weapon.dice, weapon.power
        )
    };
    weapons.into_iter().map(line).collect()
}

fn mount_line(seen: Seen, ship: ShipId, mount: usize, built: &Mount) -> String {
    let (ours, gun) = (seen.ship(ship), &seen.ship(ship).mounts[mount]);
    let mut states: Vec<String> = Vec::new();
    states.extend((built.racks | built.casters != 0).then(|| gun.magazine.described()));
    let harmed = built.weapons.iter().zip(gun.harm).filter(|(_, harm)| *harm != Harm::None);
    states.extend(harmed.map(|(weapon, harm)| format!("a {} {}", weapon.name, harm.described())));
    states.extend((!gun.powered).then(|| if ours.off.mounts.has(mount) { "offline" } else { "no Power" }.into()));
    states.extend((seen.usual_operator(ship, mount).is_none() && !built.weapons.is_empty()).then(|| "unmanned".into()));
    let states = if states.is_empty() { String::new() } else { format!(" ({})", states.join("; ")) };
    format!("{}: {}{states}", capitalise(&built.name), built.armament())
}

fn troubles(seen: Seen, ship: ShipId) -> Vec<String> {
    let (ours, kept, house) = (seen.ship(ship), seen.ship(ship).condition, seen.house());
    let critical = |location: Location| {
        let effect =
            if kept.felt[location] > 0 { lasting_effect(house, location, kept.felt[location]) } else { String::new() };
        let patch = (kept.fixed_until[location] > 0).then(|| {
            format!("patched for {}", counted(kept.fixed_until[location].saturating_sub(seen.round()), "more round"))
        });
        let detail: Vec<String> = patch.into_iter().chain((!effect.is_empty()).then_some(effect)).collect();
        format!(
            "{}, Severity {}{}{}",
            location.name(house),
            kept.severity[location],
            if detail.is_empty() { "" } else { ": " },
            detail.join("; ")
        )
    };
    let mut troubles: Vec<String> =
        Location::all().filter(|&location| kept.severity[location] > 0).map(critical).collect();
    let down = (0..ours.crew.len()).filter(|&person| !seen.is_conscious(ship, person));
    let down: Vec<String> = down
        .map(|person| {
            format!(
                "{} {}",
                seen.setup.person(ship, person),
                if seen.is_alive(ship, person) { "unconscious" } else { "dead" }
            )
        })
        .collect();
    troubles.extend((!down.is_empty()).then(|| down.join(", ")));
    troubles.extend(ours.feed.short.then(|| "Short of Power".into()));
    troubles.extend(seen.is_jammed(ship).then(|| "Communications jammed".into()));
    troubles.extend(
        seen.enemies(ship)
            .filter(|&enemy| seen.ship(enemy).locks.has(ship))
            .map(|enemy| format!("Locked by {}", seen.name(enemy))),
    );
    for boarding in
        seen.state.boardings.iter().filter(|boarding| boarding.target == ship && boarding.stage != Assault::Held)
    {
        let next = if boarding.stage == Assault::Securing { "theirs" } else { "next roll" };
        troubles.push(format!("Boarded from {}: {next} in round {}", seen.name_in_play(boarding.from), boarding.due));
    }
    for salvo in seen.state.salvos.iter().filter(|salvo| salvo.target == ship) {
        troubles.push(format!(
            "Salvo {}: {}, due in round {}",
            salvo.number,
            counted(salvo.missiles, "missile"),
            salvo.due()
        ));
    }
    troubles
}

fn notes(seen: Seen, ship: ShipId) -> Vec<String> {
    let (design, ours) = (seen.design(ship), seen.ship(ship));
    let has_entered = seen.state.order.contains(&ship);
    let overloads = ["drive", "plant"].iter().zip(ours.condition.overloads).filter(|(_, tries)| *tries > 0);
    let repairs = ours.crew.iter().zip(&design.crew).flat_map(|(hand, person)| {
        let begun = Location::all().filter(|&location| hand.repair_rounds[location] > 0);
        begun.map(|location| {
            format!("{} has +{} on the {}", person.name, hand.repair_rounds[location], location.name(seen.house()))
        })
    });
    let jump_needs = if design.jump > 0 { format!("; a jump needs {}", design.jump_draw()) } else { String::new() };
    let notes = [
        has_entered.then(|| format!("Initiative {}", ours.initiative + ours.boost.initiative)),
        (has_entered && ours.now.helm_given).then(|| format!("{} Thrust in reserve", seen.reserve(ship))),
        Some(format!("{} Power spare{jump_needs}", ours.feed.spare)),
        (ours.off != Systems::default()).then(|| format!("Offline: {}", systems_named(design, ours.off))),
        Some(ours.running.names().join(", "))
            .filter(|running| !running.is_empty())
            .map(|running| format!("Running {running}")),
        (design.stores != Rounds::default()).then(|| format!("Stores: {}", ours.condition.stores.described())),
        ours.docked_to.map(|other| format!("Docked to {}", seen.name(other))),
        ours.now.jumping.then(|| "Jumps at the end of this round".into()),
    ];
    let locks = ours.locks.members().map(|target| format!("Lock on {}", seen.name(target)));
    notes
        .into_iter()
        .flatten()
        .chain(locks)
        .chain(overloads.map(|(what, tries)| format!("Next {what} overload at {}", -2 * tries)))
        .chain(repairs)
        .collect()
}

pub fn picture(seen: Seen) -> Picture {
    let mut ships: Vec<ShipId> = seen.progress().fighting().collect();
    ships.sort_by_key(|&ship| !seen.setup.ships[ship].players);
    let pairs =
        ships.iter().enumerate().flat_map(|(place, &ship)| ships[place + 1..].iter().map(move |&other| (ship, other)));
    let mut lanes: Vec<Lane> = pairs
        .filter(|&(ship, other)| seen.may_engage(ship, other).is_ok())
        .map(|(ship, other)| lane(seen, ship, other))
        .collect();
    if lanes.len() > MOST_LANES {
        // Pairs of the same two sides that are equally far apart share a lane.
        let mut shown = std::collections::HashSet::new();
        lanes.retain(|lane| {
            shown.insert((seen.side(lane.from), seen.side(lane.to), lane.step, lane.drift.to_bits()))
                || !lane.markers.is_empty()
        });
        lanes.truncate(MOST_LANES);
    }
    Picture::Lanes { scale: Band::VARIANTS.iter().map(|band| band.name()).collect(), lanes }
}

fn lane(seen: Seen, from: ShipId, to: ShipId) -> Lane {
    let pair = seen.state.pair(from, to);
    let between =
        seen.state.salvos.iter().filter(|salvo| [(from, to), (to, from)].contains(&(salvo.launcher, salvo.target)));
    let markers = between.map(|salvo| Marker {
        towards: salvo.target,
        come: f64::from(seen.round().saturating_sub(salvo.launched_in) + 1) / f64::from(salvo.from.flight() + 2),
        caption: format!(
            "{} at {}, round {}",
            counted(salvo.missiles, "missile"),
            seen.name(salvo.target),
            salvo.due()
        ),
    });
    let locks = [(from, to), (to, from)].into_iter().filter(|&(holder, target)| seen.ship(holder).locks.has(target));
    let facts = [Some(pair.band.name().into()), pair.banked(), seen.are_docked(from, to).then(|| "docked".into())]
        .into_iter()
        .flatten();
    let caption: Vec<String> =
        facts.chain(locks.map(|(holder, _)| format!("{} has a lock", seen.name(holder)))).collect();
    Lane {
        from,
        to,
        step: pair.band as usize,
        drift: -f64::from(pair.progress) / f64::from(pair.band.cost()),
        caption: caption.join(", "),
        markers: markers.collect(),
    }
}
