//! The pilot's slider, and where each of its settings leads.

use crate::engine::instrument::{self, Course, Forecast};
use crate::engine::{Narration, Rules, ShipId};
use crate::games::traveller::offers::enemies_by_range;
use crate::games::traveller::order::{Helm, Job, Order, Post};
use crate::games::traveller::state::{Docking, Pair};
use crate::games::traveller::{Traveller, View};
use crate::text::{Text, msg};

const MOST_FORECASTS: usize = 3;
/// At Thrust 1, no band takes longer to cross, even from its far end.
const MOST_ROUNDS: i32 = 100;

/// Enemies that are equally far off, and close equally fast.
struct Group {
    first: ShipId,
    others: usize,
    pair: Pair,
    closing: i32,
}

/// The courses against the side of the nearest enemy. `None` if the ship cannot move, or has nobody to move against.
pub fn helm(view: View, ship: ShipId, is_concealed: bool) -> Option<instrument::Helm> {
    let post = Post {
        ship,
        job: Job::Helm,
    };
    let mut enemies = enemies_by_range(view, ship);
    let side = view.side(*enemies.first()?);
    enemies.retain(|&enemy| view.side(enemy) == side);
    let groups = groups(view, ship, &enemies, is_concealed);
    let course = |order: Order| {
        let Order::Helm(helm) = order else {
            return None;
        };
        let is_on_the_slider = helm.docking == Docking::None
            && (helm.movement == 0 || helm.against == side)
            && view.may_steer(ship, helm).is_ok();
        is_on_the_slider.then(|| Course {
            option: Traveller::label(view, post, order).key,
            movement: helm.movement,
            forecasts: groups
                .iter()
                .map(|group| forecast(view, group, helm.movement))
                .collect(),
        })
    };
    let mut courses: Vec<Course> = Traveller::orders(view, post)
        .into_iter()
        .filter_map(course)
        .collect();
    courses.sort_by_key(|course| course.movement);
    (courses.len() > 1).then(|| instrument::Helm {
        thrust: view.reserve(ship),
        courses,
        dial_costs: dial_costs(view, post),
        dodge: msg!("station-traveller-dodge", dm = view.dodge_dm(ship)),
    })
}

fn dial_costs(view: View, post: Post) -> Vec<(String, Vec<i32>)> {
    let still = Order::Helm(Helm::default());
    let cost = |order| {
        if let Order::Helm(helm) = order {
            helm.cost()
        } else {
            0
        }
    };
    Traveller::dials(view, post, still)
        .into_iter()
        .map(|dial| {
            let costs = (1..=dial.kind.most()).map(|setting| cost((dial.turn)(still, setting)));
            let costs = costs.collect();
            (dial.key, costs)
        })
        .collect()
}

/// An enemy's Thrust counts once it has been declared, unless the amount is concealed.
fn groups(view: View, ship: ShipId, enemies: &[ShipId], is_concealed: bool) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for &enemy in enemies {
        let pair = view.state.pair(ship, enemy);
        let closing = if is_concealed {
            0
        } else {
            view.closing(enemy, ship)
        };
        let is_alike = |group: &&mut Group| (group.pair, group.closing) == (pair, closing);
        if let Some(group) = groups.iter_mut().find(is_alike) {
            group.others += 1;
        } else if pair.contact && groups.len() < MOST_FORECASTS {
            groups.push(Group {
                first: enemy,
                others: 0,
                pair,
                closing,
            });
        }
    }
    groups
}

/// The next change of band, if both ships keep on as in this round (T-MOVE-4).
fn forecast(view: View, group: &Group, movement: i32) -> Forecast {
    let closing = movement + group.closing;
    let rounds = std::iter::successors(Some(group.pair), |pair| Some(pair.after(closing)));
    let change = (0..=MOST_ROUNDS)
        .zip(rounds)
        .find(|(_, pair)| pair.band != group.pair.band || !pair.contact);
    let text: Text = match change {
        Some((rounds, pair)) if pair.contact => {
            msg!("station-traveller-band-in", band = pair.band, rounds)
        }
        Some((rounds, _)) => msg!("station-traveller-clear-in", rounds),
        None => msg!("station-traveller-band-stays", band = group.pair.band),
    };
    Forecast {
        ships: msg!(
            "station-traveller-ships",
            ship = view.name(group.first),
            others = group.others
        ),
        supposing: msg!(
            "station-traveller-supposing",
            way = match group.closing {
                0 => "holds",
                1.. => "closes",
                _ => "opens",
            },
            thrust = group.closing.abs()
        ),
        text,
        is_this_round: matches!(change, Some((1, _))),
    }
}
