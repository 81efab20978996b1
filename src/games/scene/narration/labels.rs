//! Posts and orders as a person is asked about them.

use super::{card, glitch_name, name};
use crate::engine::{Label, Price, Station, nerve};
use crate::games::scene::View;
use crate::games::scene::design::{Seat, System};
use crate::games::scene::order::{Job, Order, Post, Spend};
use crate::games::scene::rules::DICE_FOR_A_PIRATE_DIE;
use crate::games::spacepirates::Role;
use crate::text::{Text, key_among, msg};

pub fn station(view: View, Post { ship, job }: Post) -> Station {
    let at = |person, key: String, title| Station {
        ship,
        person,
        key,
        title,
        ..Station::default()
    };
    match job {
        Job::Spend(person) => {
            let by = Seat { ship, person };
            // Each spend of a turn is a post of its own, so that a second tap does not pay twice.
            let key = match view.state.turn.spends {
                0 => "spend".into(),
                made => format!("spend-{}", made + 1),
            };
            let notes = [
                out_of_action(view, by),
                (view.member(by).hindered > 0).then(|| msg!("scene-post-hindered")),
                (view.rounds_left() == 1).then(|| msg!("scene-post-last-turn")),
            ];
            Station {
                notes: notes.into_iter().flatten().collect(),
                ..at(
                    Some(person),
                    key,
                    msg!("scene-post-spend", hand = view.hand(by)),
                )
            }
        }
        Job::Surrender => Station {
            optional: true,
            is_aside: true,
            ..at(
                view.in_command(ship),
                "colours".into(),
                msg!("spacepirates-post-surrender"),
            )
        },
        Job::Hail(hail) => nerve::hail_station(view, hail, view.in_command(ship)),
        Job::Weapon(person) => Station {
            notes: vec![msg!("scene-post-weapon-note")],
            ..at(Some(person), "weapon".into(), msg!("scene-post-weapon"))
        },
        Job::PirateDice {
            person,
            purpose,
            pool,
        } => Station {
            notes: vec![msg!(
                "scene-post-pirate-dice-note",
                left = view.member(Seat { ship, person }).pirate_dice
            )],
            ..at(
                Some(person),
                "pirate-dice".into(),
                msg!(
                    "scene-post-pirate-dice",
                    purpose = purpose.name,
                    pool = pool.max(0)
                ),
            )
        },
    }
}

/// Why the spends that a gunner or a pilot would look for are not offered.
fn out_of_action(view: View, by: Seat) -> Option<Text> {
    let needed = match view.person(by).role {
        Role::Gunner => System::Weapon(view.mount(by)?),
        Role::Pilot => System::Drive,
        Role::Engineer => return None,
    };
    let system = view.design(by.ship).system_label(needed).capitalised();
    if let Some(place) = view.holding_off(by.ship, needed) {
        let glitch = glitch_name(view.setup, view.listed(by.ship, place));
        Some(msg!("scene-post-held-off", system, glitch))
    } else if view.is_off(by.ship, needed) {
        Some(msg!("scene-post-off", system))
    } else {
        (view.member(by).overheated > 0).then(|| msg!("scene-post-overheated"))
    }
}

pub fn label(view: View, Post { ship, job }: Post, order: Order) -> Label {
    match (job, order) {
        (Job::Hail(hail), Order::Nerve(call)) => nerve::label_answer(view, hail, Some(call)),
        (
            Job::Spend(_) | Job::Surrender | Job::Weapon(_) | Job::PirateDice { .. },
            Order::Nerve(call),
        ) => nerve::label(view, call),
        (_, Order::Weapon(mount)) => {
            Label::new(System::Weapon(mount).key(), card::weapon(view, ship, mount))
        }
        (Job::Weapon(person), Order::Pass | Order::Spend(_)) => {
            let own = view.mount(Seat { ship, person });
            let kept = own.map(|mount| card::weapon(view, ship, mount));
            Label::new("pass", msg!("scene-pass-weapon")).noting(kept.unwrap_or_default())
        }
        (_, Order::PirateDice(dice)) => Label::new(
            format!("spend-{dice}"),
            msg!(
                "scene-order-pirate-dice",
                dice,
                more = DICE_FOR_A_PIRATE_DIE * i32::from(dice)
            ),
        ),
        (Job::Spend(person), Order::Spend(spend)) => {
            spend_label(view, Seat { ship, person }, spend)
        }
        (Job::Spend(_), Order::Pass) => Label::new(
            "pass",
            msg!("scene-pass", first = view.state.turn.spends == 0),
        ),
        (Job::Surrender, Order::Pass | Order::Spend(_)) => {
            Label::new("pass", msg!("spacepirates-pass-surrender"))
        }
        (Job::Hail(hail), Order::Pass | Order::Spend(_)) => nerve::label_answer(view, hail, None),
        (Job::PirateDice { .. }, Order::Pass | Order::Spend(_)) => {
            Label::new("pass", msg!("spacepirates-pass-pirate-dice"))
        }
    }
}

/// The number of dice comes before a ship's name, which may itself end in a number.
fn key(view: View, spend: Spend) -> String {
    let ship = |ship| view.setup.ship_key(ship);
    let verb = spend.name();
    match spend {
        Spend::Fire(target, dice) => format!("{verb}-{dice}-{}", ship(target)),
        Spend::Pierce(target) | Spend::Withdraw(target) | Spend::Dock(target) => {
            format!("{verb}-{}", ship(target))
        }
        Spend::Disable(target, system) => format!("{verb}-{}-{}", system.key(), ship(target)),
        Spend::Board(other, person) => format!(
            "{verb}-{}",
            key_among(person.index(), view.setup.roster(other))
        ),
        Spend::Evade(dice) | Spend::Recharge(dice) | Spend::Boost(dice) | Spend::Mishap(dice) => {
            format!("{verb}-{dice}")
        }
        Spend::Restore(system) => format!("{verb}-{}", system.key()),
        Spend::Kick(place) => format!("{verb}-{}", place + 1),
        Spend::Narrate(hand) => format!("{verb}-{}-{}", hand.successes, hand.failures),
        Spend::Overheat | Spend::Prepare | Spend::Jump => verb.into(),
    }
}

fn buys(view: View, by: Seat, spend: Spend) -> Text {
    match spend {
        Spend::Fire(target, _) => msg!("scene-order-fire", ship = view.name(target)),
        Spend::Pierce(target) => msg!("scene-order-pierce", ship = view.name(target)),
        Spend::Disable(target, _) => msg!("scene-order-disable", ship = view.name(target)),
        Spend::Overheat => msg!("scene-order-overheat"),
        Spend::Evade(_) => msg!("scene-order-evade"),
        Spend::Withdraw(target) => msg!("scene-order-withdraw", ship = view.name(target)),
        Spend::Dock(target) => msg!("scene-order-dock", ship = view.name(target)),
        Spend::Board(other, _) => msg!("scene-order-board", ship = view.name(other)),
        Spend::Prepare => msg!("scene-order-prepare"),
        Spend::Jump => msg!("scene-order-jump"),
        Spend::Recharge(_) => msg!("scene-order-recharge"),
        Spend::Boost(_) => msg!("scene-order-boost"),
        Spend::Restore(system) => msg!(
            "scene-order-restore",
            system = view.design(by.ship).system_label(system)
        ),
        Spend::Kick(place) => msg!(
            "spacepirates-order-kick",
            glitch = glitch_name(view.setup, view.listed(by.ship, place))
        ),
        Spend::Mishap(_) => msg!("scene-order-mishap"),
        Spend::Narrate(_) => msg!("scene-order-narrate"),
    }
}

/// What it does, in the spender's own numbers.
fn gain(view: View, by: Seat, spend: Spend) -> Text {
    let ours = view.ship(by.ship);
    let shot = |target, dice: u8| {
        let dm = view.weapon(by).map_or(0, |weapon| weapon.dm);
        let whole = dm * i32::from(dice) + ours.now.boost;
        match view.after_evasion(target, whole) {
            damage if damage < whole => msg!("scene-gain-fire-halved", damage, whole),
            damage => msg!("scene-gain-fire", damage),
        }
    };
    match spend {
        Spend::Fire(target, dice) => shot(target, dice),
        Spend::Pierce(target) => shot(target, 1),
        Spend::Overheat => msg!("scene-gain-overheat"),
        Spend::Evade(dice) => msg!("scene-gain-evade", count = dice),
        Spend::Withdraw(_) => msg!("scene-gain-withdraw"),
        Spend::Dock(_) => msg!("scene-gain-dock"),
        Spend::Prepare => msg!("scene-gain-prepare"),
        Spend::Jump => msg!("scene-gain-jump"),
        Spend::Recharge(dice) => msg!("scene-gain-recharge", points = view.recharge(by.ship, dice)),
        Spend::Boost(dice) => msg!("scene-gain-boost", damage = dice),
        Spend::Disable(target, system) => view.design(target).system_label(system),
        Spend::Board(other, person) => name(
            view.setup,
            Seat {
                ship: other,
                person,
            },
        ),
        Spend::Restore(_) | Spend::Kick(_) | Spend::Mishap(_) | Spend::Narrate(_) => Text::Empty,
    }
}

fn spend_label(view: View, by: Seat, spend: Spend) -> Label {
    let dice = view.cost(by, spend);
    let buys = buys(view, by, spend);
    let note = gain(view, by, spend);
    let what = if matches!(spend, Spend::Disable(..) | Spend::Board(..)) {
        msg!("scene-order-aimed", buys = &buys, aim = &note)
    } else {
        buys.clone()
    };
    let is_free = matches!(spend, Spend::Narrate(_));
    Label {
        group: if is_free { buys.clone() } else { Text::Empty },
        price: Some(Price {
            dice,
            buys,
            is_free,
        }),
        is_futile: matches!(spend, Spend::Recharge(_)) && view.dice_to_fill(by.ship) == 0,
        ..Label::new(key(view, spend), msg!("scene-order", what, dice)).noting(note)
    }
}
