//! Posts and orders as a person is asked about them.

use super::systems_named;
use crate::engine::{Label, PersonId, ShipId, Station};
use crate::input::{capitalise, counted, join_with, slug};
use crate::traveller::Seen;
use crate::traveller::crew::Duty;
use crate::traveller::order::{Helm, Job, Machine, Operator, Order, Post, Shot, Threat};
use crate::traveller::state::{Docking, Salvo, Systems};
use crate::traveller::tactics::{load_to_shed_for_jump, load_to_shed_for_weapons};
use crate::traveller::weapon::Nature;

pub fn station(seen: Seen, Post { ship, job }: Post) -> Station {
    let (design, ours) = (seen.design(ship), seen.ship(ship));
    let at = |person, key: &str, title: String| Station { ship, person, key: key.into(), title, ..Station::default() };
    let gunner = |mount| seen.operator(ship, mount, Operator::Gunner).person;
    let noted = |notes, station| Station { notes, ..station };
    let recurring = |note, threat, station| Station {
        notes: vec![note],
        forecast: volley(seen, ship, threat),
        recurs: true,
        ..station
    };
    let sand_left = |mount: usize| format!("{} left.", counted(ours.mounts[mount].magazine.sand, "canister"));
    match job {
        Job::Helm => {
            let notes = [format!("Thrust {}. What you do not spend is kept for dodging.", ours.feed.thrust)]
                .into_iter()
                .chain(salvos_due(seen, ship));
            noted(notes.collect(), at(ours.pilot, "helm", "Helm".into()))
        }
        Job::Mount(mount) => {
            let built = &design.mounts[mount];
            let warning = salvos_due(seen, ship).filter(|_| seen.defence_lasers(ship, mount) != 0);
            let notes = warning.map(|due| format!("{due} Firing these lasers gives up point defence."));
            let notes = notes.into_iter().chain(
                (built.racks != 0)
                    .then(|| format!("{} in the magazine.", counted(ours.mounts[mount].magazine.missiles, "missile"))),
            );
            noted(
                notes.collect(),
                at(
                    gunner(mount).or(ours.pilot),
                    &slug(&built.name),
                    format!("{}: {}", capitalise(&built.name), built.armament()),
                ),
            )
        }
        Job::Action(person) => {
            let is_work = |order: &Order| {
                !matches!(order, Order::Reassign(_) | Order::Swap(_))
                    && !is_top_up(seen, ship, *order)
                    && seen.may_act(ship, person, *order).is_ok()
            };
            let duties = ours.crew[person].on_duty;
            let has_work = duties.has(Duty::Engineer)
                || crate::traveller::offers::orders(seen, Post { ship, job }).iter().any(is_work);
            Station { optional: !has_work, ..at(Some(person), "action", format!("Action as {}", duties.described())) }
        }
        Job::Drones => at(None, "drones", "Auto-Repair".into()),
        Job::Colours => Station { optional: true, ..at(ours.captain.or(ours.pilot), "colours", "Surrender".into()) },
        Job::Tactics => {
            let note = "The Effect is added to initiative, whether it is good or bad.".into();
            noted(vec![note], at(ours.captain, "tactics", "Check Tactics (naval) before initiative?".into()))
        }
        Job::Software => Station {
            routine: seen.fits(ship, design.software),
            ..at(None, "software", "Software for this round".into())
        },
        Job::Routing => {
            let routine = !ours.feed.short && ours.off == Systems::default() && ours.feed.spare >= design.jump_draw();
            Station { routine, ..at(None, "routing", "Power for this round".into()) }
        }
        Job::ResistDocking(from) => at(ours.pilot, "resist", format!("{} tries to dock", seen.name(from))),
        Job::Dodge(threat) => recurring(
            format!("{} Thrust left for dodging.", seen.reserve(ship)),
            threat,
            at(ours.pilot, "dodge", threat_named(seen, threat)),
        ),
        Job::Sand { mount, threat } => {
            recurring(sand_left(mount.into()), threat, at(gunner(mount.into()), "sand", threat_named(seen, threat)))
        }
        Job::PointDefence { mount, salvo } => {
            let note = (ours.mounts[mount].ordered_in != seen.round())
                .then(|| "Lasers used for point defence cannot attack this round.".into());
            noted(
                note.into_iter().collect(),
                at(gunner(mount), "point-defence", threat_named(seen, Threat::Salvo(salvo as u32))),
            )
        }
        Job::SandBoarders { mount, from } => noted(
            vec![sand_left(mount)],
            at(gunner(mount), "sand-boarders", format!("Boarders are crossing from {}", seen.name(from))),
        ),
    }
}

/// A reload that is not yet pressing, which the table need not wait for.
fn is_top_up(seen: Seen, ship: ShipId, order: Order) -> bool {
    matches!(order, Order::Reload(mount) if !seen.runs_dry(ship, mount))
}

fn salvos_due(seen: Seen, ship: ShipId) -> Option<String> {
    let due = seen.state.salvos.iter().filter(|salvo| salvo.target == ship && salvo.due() <= seen.round());
    let missiles: i32 = due.map(|salvo| salvo.missiles).sum();
    (missiles > 0).then(|| format!("{} will land this round.", counted(missiles, "missile")))
}

fn salvo_named(seen: Seen, salvo: &Salvo) -> String {
    format!("salvo {} ({} from {})", salvo.number, counted(salvo.missiles, "missile"), seen.name(salvo.launcher))
}

fn threat_named(seen: Seen, threat: Threat) -> String {
    match threat {
        Threat::Shot { from, mount, shot } => {
            format!("{} fires its {}", seen.name(from.into()), weapon_named(seen, from.into(), mount.into(), shot))
        }
        Threat::Salvo(place) => {
            format!("{} is about to strike", capitalise(&salvo_named(seen, &seen.state.salvos[place as usize])))
        }
    }
}

fn weapon_named(seen: Seen, ship: ShipId, mount: usize, shot: Shot) -> String {
    seen.design(ship).mounts[mount].linked_name(shot.weapon.into(), seen.firing_barrels(ship, mount, shot).count_ones())
}

/// What else could come this round. It is read from what bears, since orders not yet declared are secret.
fn volley(seen: Seen, ship: ShipId, threat: Threat) -> Option<String> {
    let yet_to_fire =
        seen.state.order.iter().skip(seen.state.turn).filter(|&&enemy| seen.may_engage(ship, enemy).is_ok());
    let mut coming: Vec<String> = Vec::new();
    for &enemy in yet_to_fire {
        for (mount, built) in seen
            .design(enemy)
            .mounts
            .iter()
            .enumerate()
            .filter(|(mount, _)| seen.is_open(Post { ship: enemy, job: Job::Mount(*mount) }))
        {
            let shots = built.types().filter(|(_, weapon)| weapon.nature != Nature::Missile);
            let mut shots =
                shots.filter_map(|(weapon, _)| Some(Shot::plain(ship, weapon, seen.usual_operator(enemy, mount)?)));
            let shot = shots.find(|&shot| seen.may_fire(enemy, mount, shot).is_ok());
            coming
                .extend(shot.map(|shot| format!("{}'s {}", seen.name(enemy), weapon_named(seen, enemy, mount, shot))));
        }
    }
    let salvos = seen.state.salvos.iter().enumerate().filter(|(place, salvo)| {
        salvo.target == ship && salvo.due() <= seen.round() && threat != Threat::Salvo(*place as u32)
    });
    coming.extend(salvos.map(|(_, salvo)| salvo_named(seen, salvo)));
    if coming.len() > 6 {
        let more = coming.split_off(5).len();
        coming.push(format!("{more} more"));
    }
    (!coming.is_empty()).then(|| format!("May still come this round: {}.", join_with(&coming, "and")))
}

pub fn label(seen: Seen, Post { ship, job }: Post, order: Order) -> Label {
    let design = seen.design(ship);
    let reaction =
        |yes: &str, no: &str| if order == Order::React { Label::new("yes", yes) } else { Label::new("pass", no) };
    match (job, order) {
        (Job::Tactics, _) => reaction("Check Tactics", "Do not check"),
        (Job::ResistDocking(_), _) => reaction("Resist", "Let them dock"),
        (Job::Dodge(_), Order::React) => {
            Label::new("yes", format!("Dodge ({} to the attack)", seen.dodge_dm(ship))).noting("1 Thrust")
        }
        (Job::Dodge(_), _) => reaction("", "Do not dodge"),
        (Job::Sand { .. } | Job::SandBoarders { .. }, Order::React) => {
            Label::new("yes", "Cast sand").noting("1 canister")
        }
        (Job::Sand { .. } | Job::SandBoarders { .. }, _) => reaction("", "Save the sand"),
        (Job::PointDefence { .. }, _) => reaction("Shoot at the missiles", "Let them come"),
        (_, Order::Helm(helm)) => helm_label(seen, ship, helm),
        (Job::Mount(mount), Order::Fire(shot)) => shot_label(seen, ship, mount, shot),
        (_, Order::Surrender) => Label::new("surrender", "Surrender the ship"),
        (_, Order::Run(programs)) => {
            Label::new(slug(&programs.names().join(" ")), format!("Run {}", join_with(&programs.names(), "and")))
        }
        (_, Order::Route(off)) if off == Systems::default() => {
            Label::new("route", "Power everything but the systems chosen")
        }
        (_, Order::Route(off)) => Label::new("route", format!("Power everything but {}", systems_named(design, off))),
        (_, Order::Repair { location, .. }) => {
            let name = location.name(seen.house());
            Label::new(
                format!("repair-{}", slug(name)),
                format!("Repair the {name}, Severity {}", seen.felt(ship, location)),
            )
        }
        (Job::Action(person), _) if order != Order::Pass => action_label(seen, ship, person, order),
        (Job::Mount(_), _) => Label::new("pass", "Hold fire"),
        (Job::Colours, _) => Label::new("pass", "Fight on"),
        (Job::Software, _) => Label::new("pass", "Run nothing"),
        (Job::Routing, _) => Label::new("pass", "Leave it as it is"),
        _ => Label::new("pass", "Do nothing"),
    }
}

fn helm_label(seen: Seen, ship: ShipId, helm: Helm) -> Label {
    let first_side = seen.enemies(ship).next().map(|enemy| seen.side(enemy));
    let several = seen.enemies(ship).any(|enemy| Some(seen.side(enemy)) != first_side);
    let (side, thrust) = (&seen.setup.sides[helm.against], helm.movement.abs());
    let (suffix, whom) = if several {
        (format!("-{}", seen.setup.side_key(helm.against)), format!(" ({side})"))
    } else {
        Default::default()
    };
    let mut label = match (helm.movement, helm.docking) {
        (0, Docking::LetGo) => Label::new("let-go", "Let go"),
        (0, Docking::BreakFree) => Label::new("break-free", "Break free"),
        (0, _) => Label::new("hold", "Hold course"),
        (1.., _) => Label::new(format!("close-{thrust}{suffix}"), format!("Close with Thrust {thrust}{whom}")),
        _ => Label::new(format!("open-{thrust}{suffix}"), format!("Pull away with Thrust {thrust}{whom}")),
    };
    let extras = [
        (helm.aid_gunners, ", aid the gunners".into()),
        (helm.dogfight > 0, format!(", {} for the dogfight", helm.dogfight)),
        (matches!(helm.docking, Docking::With(_)), ", dock".into()),
        (helm.docking == Docking::LetGo && helm.movement != 0, ", letting go".into()),
    ];
    label.text.extend(extras.into_iter().filter(|(applies, _)| *applies).map(|(_, words): (bool, String)| words));
    let left = seen.reserve(ship) - helm.cost();
    if left > 0 { label.noting(format!("keeps {left} for dodging")) } else { label }
}

fn shot_label(seen: Seen, ship: ShipId, mount: usize, shot: Shot) -> Label {
    let (built, target, band) = (&seen.design(ship).mounts[mount], shot.target(), seen.band(ship, shot.target()));
    let weapon = &built.weapons[usize::from(shot.weapon)];
    let stand_in = seen.usual_operator(ship, mount) != Some(shot.by);
    let (suffix, by) = match shot.by {
        Operator::FireControl => ("-auto", ", by Fire Control"),
        Operator::Pilot if stand_in => ("-pilot", ", by the pilot at -2"),
        _ => ("", ""),
    };
    let is_rack = weapon.nature == Nature::Missile;
    let rivals = built
        .types()
        .filter(|(_, other)| other.nature != Nature::Sand && (other.nature == Nature::Missile) == is_rack)
        .count();
    let which = if rivals > 1 { format!("-{}", shot.weapon + 1) } else { String::new() };
    let key = format!("{}{which}-{}{suffix}", if is_rack { "launch" } else { "fire" }, seen.setup.ship_key(target));
    if is_rack {
        let salvo = seen.salvo_from(ship, mount, shot);
        let lands = if band.flight() == 0 { "at once".into() } else { format!("in round {}", salvo.due()) };
        let text = format!("Launch {} at {}{by}", counted(salvo.missiles, "missile"), seen.name(target));
        return Label::new(key, text).noting(format!("{} range, lands {lands}", band.name()));
    }
    let called = shot.called.map_or(String::new(), |location| format!("'s {}", location.name(seen.house())));
    let points = if shot.points > 0 { format!(", Fire Control +{}", shot.points) } else { String::new() };
    let text = format!("Fire {} at {}{called}{by}{points}", weapon_named(seen, ship, mount, shot), seen.name(target));
    Label::new(key, text).noting(format!("{} range", band.name()))
}

fn action_label(seen: Seen, ship: ShipId, person: PersonId, order: Order) -> Label {
    let design = seen.design(ship);
    let at = |verb: &str, text: &str, other| {
        Label::new(format!("{verb}-{}", seen.setup.ship_key(other)), text.replace("{}", seen.name(other)))
    };
    match order {
        Order::ImproveInitiative => Label::new("lead", "Improve initiative").noting("next round only"),
        Order::Jump { plotter, parsecs } => {
            let plotted =
                if plotter == person { String::new() } else { format!(", plotted by {}", design.crew[plotter].name) };
            let risk = if seen.is_safe_to_jump() {
                String::new()
            } else {
                format!("; -4 until round {}", seen.setup.options.safe_jump_round)
            };
            Label::new("jump", format!("Jump {}{plotted}", counted(parsecs, "parsec")))
                .noting(format!("{} tons of fuel{risk}", design.jump_fuel(parsecs)))
        }
        Order::SwitchOff(off) if off == Systems::default() => Label::new("offline", "Take the chosen systems offline"),
        Order::SwitchOff(off) => {
            let (key, note) = match Some(off) {
                load if load == load_to_shed_for_jump(seen, ship) => ("offline-for-jump", "frees the Power to jump"),
                load if load == load_to_shed_for_weapons(seen, ship) => {
                    ("offline-for-weapons", "frees Power for what goes without")
                }
                _ => ("offline", ""),
            };
            Label::new(key, format!("Take {} offline", systems_named(design, off))).noting(note)
        }
        Order::SwitchOn(on) if on == Systems::default() => Label::new("online", "Bring the chosen systems online"),
        Order::SwitchOn(on) => Label::new("online-all", format!("Bring {} online", systems_named(design, on))),
        Order::Overload(Machine::Drive) => {
            Label::new("overload-drive", "Overload the drive").noting("Thrust +1 next round")
        }
        Order::Overload(Machine::Plant) => {
            Label::new("overload-plant", "Overload the plant").noting("Power +10% next round")
        }
        Order::Reload(mount) => Label::new(
            format!("reload-{}", slug(&design.mounts[mount].name)),
            format!("Reload {}", design.mounts[mount].name),
        ),
        Order::Lock(target) => at("lock", "Lock on to {}", target),
        Order::Jam(target) => at("jam", "Jam {}", target),
        Order::BreakLock(holder) => at("break", "Break {}'s lock", holder),
        Order::Countermeasures(number) => {
            let salvo = seen
                .find_salvo(number)
                .map_or(format!("salvo {number}"), |place| salvo_named(seen, &seen.state.salvos[place]));
            Label::new(format!("counter-{number}"), format!("Countermeasures against {salvo}"))
        }
        Order::Board { target, marines } => {
            at("board", &format!("Board {{}} with {}", counted(marines, "marine")), target)
        }
        Order::Reassign(berth) => {
            let mount = design
                .mounts
                .get(usize::from(berth.mount))
                .filter(|_| berth.duties.has(Duty::Gunner))
                .map(|mount| mount.name.as_str());
            let key = format!("become-{}", slug(mount.unwrap_or(berth.duties.names()[0])));
            Label::new(
                key,
                format!(
                    "Become {}{}",
                    berth.duties.described(),
                    mount.map_or(String::new(), |mount| format!(" at {mount}"))
                ),
            )
            .in_group("Change duty")
        }
        Order::Swap(other) => {
            Label::new(format!("swap-{}", other + 1), format!("Swap duties with {}", design.crew[other].name))
                .in_group("Change duty")
        }
        _ => Label::new("pass", "Do nothing"),
    }
}
