//! Orders, as a person chooses among them.

use super::attacks::attack;
use super::contact;
use super::courses::helm;
use super::phrases::{salvo_named, systems_named};
use crate::engine::{Label, PersonId, Purpose, ShipId, nerve};
use crate::games::traveller::catalogue::Damage;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::design::{program_keys, program_labels};
use crate::games::traveller::order::{Job, Machine, Order, Post};
use crate::games::traveller::state::{Assignment, Systems};
use crate::games::traveller::tactics::{load_to_shed_for_jump, load_to_shed_for_weapons};
use crate::games::traveller::{View, purpose, systems};
use crate::text::{Joiner, Text, id, msg, slug};

const BOARDING_ROLLS: &[&Purpose] = &[
    purpose::BOARDING,
    purpose::BOARDING_ROUNDS,
    purpose::HULL_DAMAGE,
];

pub fn label(view: View, post: Post, order: Order) -> Label {
    let Post { ship, job } = post;
    let design = view.design(ship);
    let against = |verb: &str, other, text: Text| {
        Label::new(format!("{verb}-{}", view.setup.ship_key(other)), text)
    };
    let is_unchosen = |systems| systems == Systems::default();
    match order {
        Order::Pass => pass(view, job),
        Order::React => reaction(view, post),
        Order::Nerve(call) if let Job::Hail(hail) = job => {
            nerve::label_answer(view, hail, Some(call))
        }
        Order::Nerve(call) => nerve::label(view, call),
        Order::Announce => Label::new("announce", id!("traveller-contact-order-announce"))
            .noting(id!("traveller-contact-order-announce-note")),
        Order::Helm(course) => helm(view, ship, course),
        Order::Emit(emissions) => contact::label(view, emissions),
        Order::CallForHelp => Label::new("call-for-help", id!("traveller-contact-order-call"))
            .noting(contact::easier_to_find(view.beacon_dm())),
        Order::Search => Label::new("search", id!("traveller-contact-order-search"))
            .noting(id!("traveller-contact-order-search-note")),
        Order::Scan(target) => against(
            "scan",
            target,
            msg!("traveller-contact-order-scan", ship = view.name(target)),
        )
        .noting(id!("traveller-contact-order-scan-note")),
        Order::Fire(shot) => {
            let Job::Mount(mount) = job else {
                return pass(view, job);
            };
            attack(view, ship, mount, shot)
        }
        Order::Cast(load) => {
            let canister = design.ordnance(load);
            let label = Label::new(
                format!("cast-{}", slug(&canister.short)),
                msg!("traveller-arms-order-cast", canister = canister.counted(1)),
            );
            if canister.dice > 0 {
                label.noting(msg!(
                    "traveller-arms-order-cast-note",
                    dice = Damage::from(canister).to_string()
                ))
            } else {
                label.noting(id!("traveller-arms-order-chaff-note"))
            }
        }
        Order::Systems(order) => systems::narration::label(view, ship, order),
        Order::ReloadWith(mount, load) => {
            let (mount, chosen) = (&design.mounts[mount], design.ordnance(load));
            Label::new(
                format!("reload-{}-{}", mount.key(), slug(&chosen.name)),
                msg!(
                    "traveller-arms-order-reload-with",
                    mount,
                    chosen = &chosen.plural
                ),
            )
        }
        Order::Run(running) => {
            let programs = Text::list(Joiner::And, program_labels(running));
            Label::new(
                slug(&program_keys(running).join(" ")),
                msg!("traveller-order-run", programs),
            )
        }
        Order::Route(off) if is_unchosen(off) => {
            Label::new("route", id!("traveller-order-route-chosen"))
        }
        Order::Route(off) => Label::new(
            "route",
            msg!(
                "traveller-order-route",
                systems = systems_named(design, off)
            ),
        ),
        Order::ImproveInitiative => {
            Label::new("lead", id!("traveller-order-lead")).noting(id!("traveller-order-lead-note"))
        }
        Order::Jump { plotter, parsecs } => jump(view, post, plotter, parsecs),
        Order::SwitchOff(off) if is_unchosen(off) => {
            let meant = view.systems_meant(ship, off, false);
            let systems = systems_named(design, meant);
            Label::new("offline", msg!("traveller-order-offline-chosen", systems))
        }
        Order::SwitchOff(off) => switch_off(view, ship, off),
        Order::SwitchOn(on) if is_unchosen(on) => {
            Label::new("online", id!("traveller-order-online-chosen"))
        }
        Order::SwitchOn(on) => Label::new(
            "online-all",
            msg!(
                "traveller-order-online",
                systems = systems_named(design, on)
            ),
        ),
        Order::Overload(Machine::Drive) => {
            Label::new("overload-drive", id!("traveller-order-overload-drive"))
                .noting(id!("traveller-order-overload-drive-note"))
        }
        Order::Overload(Machine::Plant) => {
            Label::new("overload-plant", id!("traveller-order-overload-plant"))
                .noting(id!("traveller-order-overload-plant-note"))
        }
        Order::Repair { location, .. } => {
            let key = format!("repair-{}", slug(location.key(view.house())));
            let severity = view.effective_severity(ship, location);
            Label::new(
                key,
                msg!(
                    "traveller-order-repair",
                    location = location.label(view.house()),
                    severity
                ),
            )
        }
        Order::Reload(mount) => {
            let mount = &design.mounts[mount];
            Label::new(
                format!("reload-{}", mount.key()),
                msg!("traveller-order-reload", mount),
            )
        }
        Order::Lock(target) => against(
            "lock",
            target,
            msg!("traveller-order-lock", ship = view.name(target)),
        ),
        Order::Jam(target) => against(
            "jam",
            target,
            msg!("traveller-order-jam", ship = view.name(target)),
        ),
        Order::BreakLock(holder) => against(
            "break",
            holder,
            msg!("traveller-order-break-lock", ship = view.name(holder)),
        ),
        Order::Countermeasures(number) => {
            let salvo = match view.find_salvo(number) {
                Some(place) => salvo_named(view, &view.state.salvos[place]),
                None => msg!("traveller-salvo-gone", number),
            };
            Label::new(
                format!("counter-{number}"),
                msg!("traveller-order-countermeasures", salvo),
            )
        }
        Order::Board { target, marines } => {
            let text = msg!("traveller-order-board", ship = view.name(target), marines);
            Label {
                rolls_later: BOARDING_ROLLS,
                ..against("board", target, text)
            }
        }
        Order::Reassign(assignment) => reassignment(view, ship, assignment)
            .noting(id!("traveller-order-duty-note"))
            .in_group(duty_group(view, post)),
        Order::Swap(other) => {
            let text = msg!("traveller-order-swap", person = &design.crew[other].name);
            Label {
                helper: Some(other),
                note: msg!("traveller-order-swap-note"),
                group: duty_group(view, post),
                ..Label::new(format!("swap-{}", other.index() + 1), text)
            }
        }
    }
}

fn pass(view: View, job: Job) -> Label {
    let text = match job {
        Job::Helm | Job::Action(_) | Job::Drones => id!("traveller-order-nothing"),
        Job::Emissions => id!("traveller-contact-order-unchanged"),
        Job::Mount(_) => id!("traveller-order-no-fire"),
        Job::Hail(hail) => return nerve::label_answer(view, hail, None),
        Job::Surrender => id!("traveller-order-no-surrender"),
        Job::Tactics => id!("traveller-order-no-tactics"),
        Job::Software => id!("traveller-order-no-software"),
        Job::Routing => id!("traveller-order-no-routing"),
        Job::ResistDocking(_) => id!("traveller-order-no-resist"),
        Job::Dodge(_) => id!("traveller-order-no-dodge"),
        Job::Sand { .. } | Job::SandBoarders { .. } => id!("traveller-order-no-sand"),
        Job::PointDefence { .. } => id!("traveller-order-no-point-defence"),
        Job::Screens { .. } => id!("traveller-arms-order-no-screens"),
        Job::Systems(job) => return Label::new("pass", systems::narration::pass(job)),
    };
    Label::new("pass", text)
}

fn reaction(view: View, Post { ship, job }: Post) -> Label {
    match job {
        Job::Tactics => Label::new("yes", id!("traveller-order-tactics")),
        Job::ResistDocking(_) => Label::new("yes", id!("traveller-order-resist")),
        Job::Dodge(_) => Label::new(
            "yes",
            msg!("traveller-order-dodge", dm = view.dodge_dm(ship)),
        )
        .noting(id!("traveller-order-dodge-note")),
        Job::SandBoarders { mount, .. }
            if let Some(load) = view
                .canisters_for_boarders(ship, mount)
                .next()
                .filter(|load| !load.is_core()) =>
        {
            Label {
                key: "yes".into(),
                ..label(view, Post { ship, job }, Order::Cast(load))
            }
        }
        Job::Screens { .. } => Label::new("yes", id!("traveller-arms-order-screens")),

        Job::Sand { .. } | Job::SandBoarders { .. } => {
            Label::new("yes", id!("traveller-order-sand"))
                .noting(msg!("traveller-canisters", canisters = 1))
        }
        Job::PointDefence { .. } => Label::new("yes", id!("traveller-order-point-defence")),
        Job::Helm
        | Job::Emissions
        | Job::Mount(_)
        | Job::Action(_)
        | Job::Drones
        | Job::Surrender
        | Job::Software
        | Job::Routing
        | Job::Systems(_)
        | Job::Hail(_) => pass(view, job),
    }
}

fn jump(view: View, Post { ship, job }: Post, plotter: PersonId, parsecs: i32) -> Label {
    let design = view.design(ship);
    let helper = Some(plotter).filter(|&plotter| job != Job::Action(plotter));
    let text = if helper.is_none() {
        msg!("traveller-order-jump", parsecs)
    } else {
        msg!(
            "traveller-order-jump-plotted",
            parsecs,
            plotter = &design.crew[plotter].name
        )
    };
    let tons = design.jump_fuel(parsecs);
    let safe_round = view.setup.options.safe_jump_round;
    let safe = view.is_safe_to_jump();
    Label {
        helper,
        note: msg!("traveller-order-jump-note", tons, safe, safe_round),
        rolls_later: &[purpose::JUMP_HOURS],
        ..Label::new("jump", text)
    }
}

fn switch_off(view: View, ship: ShipId, off: Systems) -> Label {
    let text = msg!(
        "traveller-order-offline",
        systems = systems_named(view.design(ship), off)
    );
    if Some(off) == load_to_shed_for_jump(view, ship) {
        Label::new("offline-for-jump", text).noting(id!("traveller-order-offline-for-jump"))
    } else if Some(off) == load_to_shed_for_weapons(view, ship) {
        Label::new("offline-for-weapons", text).noting(id!("traveller-order-offline-for-weapons"))
    } else {
        Label::new("offline", text)
    }
}

/// Changes of duty are set apart only where they would bury the actions that a duty brings.
fn duty_group(view: View, Post { ship, job }: Post) -> Text {
    let Job::Action(person) = job else {
        return Text::Empty;
    };
    let duties = view.ship(ship).crew[person].on_duty;
    if [Duty::Captain, Duty::Engineer, Duty::SensorOperator]
        .into_iter()
        .any(|duty| duties.has(duty))
    {
        msg!("traveller-order-change-duty")
    } else {
        Text::Empty
    }
}

fn reassignment(view: View, ship: ShipId, Assignment { duties, mount }: Assignment) -> Label {
    match view
        .design(ship)
        .mounts
        .get(mount)
        .filter(|_| duties.has(Duty::Gunner))
    {
        Some(mount) => Label::new(
            format!("become-{}", mount.post_key()),
            msg!(
                "traveller-order-become-gunner",
                duties,
                mount = mount.post_name()
            ),
        ),
        None => Label::new(
            format!("become-{}", slug(duties.keys()[0])),
            msg!("traveller-order-become", duties),
        ),
    }
}
