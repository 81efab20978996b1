//! Posts, as a person is asked about them.

use super::contact::{self, name_known_to};
use super::phrases::{several, stowed};
use super::threats::{forecast, threat_named};
use crate::engine::{MountId, PersonId, ShipId, Station, nerve};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Duties, Duty};
use crate::games::traveller::order::{Job, Order, Post, Threat};
use crate::games::traveller::ordnance::{Load, totalled};
use crate::games::traveller::rules::ScreenOperator;
use crate::games::traveller::state::Systems;
use crate::games::traveller::{View, offers, systems};
use crate::text::{Joiner, Text, msg};

pub fn station(view: View, Post { ship, job }: Post) -> Station {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let at = |person, key: &str, title| Station {
        ship,
        person,
        key: key.into(),
        title,
        ..Station::default()
    };
    let under = |threat, person, key, note| Station {
        notes: vec![note],
        forecast: forecast(view, ship, threat),
        recurs: true,
        ..at(person, key, threat_named(view, threat))
    };
    let gunner = |mount| view.reacting_person(ship, mount);
    let sand_left = |mount: MountId| {
        msg!(
            "traveller-post-sand-note",
            canisters = ours.mounts[mount].magazine.sand
        )
    };
    match job {
        Job::Helm => {
            let mut notes = vec![msg!(
                "traveller-post-helm-thrust",
                thrust = ours.power.thrust
            )];
            notes.extend(
                missiles_due(view, ship)
                    .map(|missiles| msg!("traveller-post-missiles-due", missiles)),
            );
            notes.extend(contact::helm_note(view, ship));
            Station {
                notes,
                drawn_note: Some(0),
                ..at(ours.pilot, "helm", msg!("traveller-post-helm"))
            }
        }
        Job::Emissions => contact::station(view, ship),
        Job::Mount(mount) => {
            let built = &design.mounts[mount];
            let title = msg!(
                "traveller-post-mount",
                mount = built.post_name().capitalised(),
                armament = several(
                    view.battery_of(ship, mount).count() as i32,
                    built.armament()
                )
            );
            let mut notes = mount_notes(view, ship, mount);
            let magazine = magazine_note(view, ship, mount);
            let drawn_note = magazine.is_some().then_some(notes.len());
            notes.extend(magazine);
            Station {
                notes,
                drawn_note,
                optional: built.attackers == 0,
                ..at(gunner(mount).or(ours.pilot), &built.post_key(), title)
            }
        }
        Job::Action(person) => {
            let title = msg!("traveller-post-action", duties = ours.crew[person].on_duty);
            let optional = !has_work(view, ship, person);
            Station {
                optional,
                is_idle: optional && is_idle(view, ship, person),
                ..at(Some(person), "action", title)
            }
        }
        Job::Drones => at(None, "drones", msg!("traveller-auto-repair")),
        Job::Surrender => Station {
            optional: true,
            is_aside: true,
            ..at(
                view.in_command(ship),
                "colours",
                msg!("traveller-post-surrender"),
            )
        },
        Job::Hail(hail) => nerve::hail_station(view, hail, view.in_command(ship)),
        Job::Tactics => Station {
            notes: vec![msg!("traveller-post-tactics-note")],
            ..at(ours.captain, "tactics", msg!("traveller-post-tactics"))
        },
        Job::Software => Station {
            routine: view.fits(ship, view.runnable(ship)),
            ..at(None, "software", msg!("traveller-post-software"))
        },
        Job::Routing => {
            let routine = !ours.power.short
                && ours.off == Systems::default()
                && ours.power.spare >= design.jump_draw();
            Station {
                routine,
                ..at(None, "routing", msg!("traveller-post-routing"))
            }
        }
        Job::ResistDocking(from) => at(
            ours.pilot,
            "resist",
            msg!("traveller-post-docking", ship = view.name(from)),
        ),
        Job::Dodge(threat) => {
            let note = msg!("traveller-post-dodge-note", thrust = view.reserve(ship));
            under(threat, ours.pilot, "dodge", note)
        }
        Job::Sand { mount, threat, .. } => Station {
            drawn_note: Some(0),
            ..under(threat, gunner(mount), "sand", sand_left(mount))
        },
        Job::PointDefence { mount, salvo } => {
            let may_yet_attack = ours.mounts[mount].ordered_in != view.round();
            let built = &design.mounts[mount];
            let target = view.state.salvos[salvo].target;
            let notes = [
                (target != ship)
                    .then(|| msg!("traveller-arms-post-for-ally", ally = view.name(target))),
                built
                    .battery
                    .map(|_| msg!("traveller-arms-post-with-mount", mount = built)),
                (may_yet_attack && built.attackers != 0)
                    .then(|| msg!("traveller-post-point-defence-note")),
            ];
            Station {
                notes: notes.into_iter().flatten().collect(),
                recurs: built.battery.is_some(),
                ..at(
                    gunner(mount),
                    "point-defence",
                    threat_named(view, Threat::Salvo(salvo)),
                )
            }
        }
        Job::Screens {
            from,
            damage,
            traits,
        } => {
            let person = if let Some(ScreenOperator::Gunner(person)) = view.screen_operator(ship) {
                Some(person)
            } else {
                None
            };
            let title = msg!(
                "traveller-arms-post-screens",
                ship = name_known_to(view, ship, from),
                damage
            );
            Station {
                notes: vec![msg!(
                    "traveller-arms-post-screens-note",
                    screens = view.ready_screens(ship, traits).len(),
                    by_gunner = person.is_some()
                )],
                ..at(person, "screens", title)
            }
        }
        Job::Systems(job) => systems::narration::station(view, ship, job),
        Job::SandBoarders { mount, from } => {
            let title = msg!("traveller-post-boarders", ship = view.name(from));
            Station {
                notes: vec![if ours.special_holdings(Some(mount)).next().is_none() {
                    sand_left(mount)
                } else {
                    msg!(
                        "traveller-post-mount-magazine",
                        held = stowed(view, ship, Some(mount))
                    )
                }],
                drawn_note: Some(0),
                ..at(gunner(mount), "sand-boarders", title)
            }
        }
    }
}

/// A mixed turret whose lasers have no shot, and which so gives up no point defence by attacking (T-PD-2).
fn fires_all_but_lasers(view: View, ship: ShipId, mount: MountId) -> bool {
    let lasers = view.design(ship).mounts[mount].lasers;
    let job = Job::Mount(mount);
    let mut able = 0_u8;
    for order in offers::orders(view, Post { ship, job }) {
        if let Order::Fire(shot) = order
            && view.may_fire(ship, mount, shot).is_ok()
        {
            able |= 1 << shot.weapon;
        }
    }
    able != 0 && able & lasers == 0
}

fn mount_notes(view: View, ship: ShipId, mount: MountId) -> Vec<Text> {
    let mut notes = Vec::new();
    if view.defence_lasers(ship, mount) != 0 {
        notes.extend(missiles_due(view, ship).map(|missiles| {
            if fires_all_but_lasers(view, ship, mount) {
                msg!("traveller-post-mount-missiles-due-lasers-free", missiles)
            } else {
                msg!("traveller-post-mount-missiles-due", missiles)
            }
        }));
    }
    notes.extend(
        view.is_stalking(ship)
            .then(|| msg!("traveller-contact-mount-stalking")),
    );
    notes
}

fn magazine_note(view: View, ship: ShipId, mount: MountId) -> Option<Text> {
    let ours = view.ship(ship);
    let built = &view.design(ship).mounts[mount];
    let held = if !built.magazines.is_empty() && !built.is_core() {
        let members = view
            .battery_of(ship, mount)
            .flat_map(|member| ours.holdings(Some(member)));
        let held = totalled(members)
            .into_iter()
            .map(|(load, count)| view.design(ship).ordnance(load).counted(count));
        Text::list(Joiner::And, held)
    } else if ours.special_holdings(Some(mount)).next().is_some() {
        stowed(view, ship, Some(mount))
    } else if built.racks != 0 {
        let missiles = ours.mounts[mount].magazine.missiles;
        msg!("traveller-missiles", missiles)
    } else {
        Text::Empty
    };
    (!held.is_empty()).then(|| msg!("traveller-post-mount-magazine", held))
}

/// Whether the Step cannot end without them. A change of duty, a scan, a search with an enemy in sight, or a reload that is not yet pressing, is no reason,
/// and one marine answers for the party.
fn has_work(view: View, ship: ShipId, person: PersonId) -> bool {
    let leads = || view.free_marines(ship).next() == Some(person);
    let is_work = |order: Order| {
        !matches!(
            order,
            Order::Reassign(_) | Order::Swap(_) | Order::Scan(_) | Order::ReloadWith(..)
        ) && (order != Order::Search || view.known_enemies(ship).next().is_none())
            && !matches!(order, Order::Reload(mount) if !view.needs_reload(ship, mount))
            && !matches!(order, Order::Board { .. } if !leads())
            && view.may_act(ship, person, order).is_ok()
    };
    let job = Job::Action(person);
    view.ship(ship).crew[person].on_duty.has(Duty::Engineer)
        || offers::orders(view, Post { ship, job })
            .into_iter()
            .any(is_work)
}

/// Whether all that someone with a duty could do is change it, or change a load, while nothing calls for another hand:
/// the ship has a pilot, nobody has fallen, and no enemy is near enough to board.
fn is_idle(view: View, ship: ShipId, person: PersonId) -> bool {
    let ours = view.ship(ship);
    let is_alongside = |enemy| view.band(ship, enemy) == Band::Adjacent;
    let is_worth_doing = |order: Order| {
        !matches!(
            order,
            Order::Reassign(_) | Order::Swap(_) | Order::ReloadWith(..)
        ) && view.may_act(ship, person, order).is_ok()
    };
    let job = Job::Action(person);
    ours.crew[person].on_duty != Duties::NONE
        && ours.has_pilot()
        && ours.crew.iter().all(|member| member.able)
        && !view.known_enemies(ship).any(is_alongside)
        && !offers::orders(view, Post { ship, job })
            .into_iter()
            .any(is_worth_doing)
}

fn missiles_due(view: View, ship: ShipId) -> Option<Text> {
    let due = view
        .known_salvos_at(ship)
        .filter(|salvo| salvo.due() <= view.round());
    let by_family =
        totalled(due.map(|salvo| (Load::stock(salvo.load.family(), 0), salvo.missiles)));
    Some(Text::list(
        Joiner::And,
        by_family
            .into_iter()
            .map(|(load, count)| load.family().counted(count)),
    ))
    .filter(|due| !due.is_empty())
}
