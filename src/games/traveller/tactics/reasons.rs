//! Why a gunner's order passes over a shot whose figures look better.

use super::Captain;
use super::worth::share_arriving;
use crate::engine::{MountId, Tactic};
use crate::games::traveller::order::{Job, Order, Post, Shot};
use crate::games::traveller::weapon::WeaponKind;
use crate::games::traveller::{View, offers};
use crate::text::{Text, msg};

/// Empty where the figures speak for themselves.
pub fn reason_for(view: View, post: Post, order: Order, tactic: Tactic) -> Text {
    let Job::Mount(mount) = post.job else {
        return Text::Empty;
    };
    let known = view.as_seen_by(view.side(post.ship));
    let view = View {
        setup: view.setup,
        state: known.as_ref().unwrap_or(view.state),
    };
    let captain = Captain::new(view, post.ship, tactic);
    let shot_of = |order: Order| {
        if let Order::Fire(shot) = order {
            Some(shot)
        } else {
            None
        }
    };
    offers::orders(view, post)
        .into_iter()
        .filter_map(shot_of)
        .filter(|&other| view.may_fire(post.ship, mount, other).is_ok())
        .find_map(|other| captain.reason_against(mount, other, shot_of(order)))
        .unwrap_or_default()
}

impl Captain<'_> {
    fn reason_against(&self, mount: MountId, other: Shot, fired: Option<Shot>) -> Option<Text> {
        let Self { view, ship, .. } = *self;
        let kind_of = |shot: Shot| self.design.mounts[mount].weapons[usize::from(shot.weapon)].kind;
        let (kind, target) = (kind_of(other), other.target);
        let is_other_kind = fired.map(kind_of) != Some(kind);
        let is_other_target = fired.is_some_and(|fired| fired.target != target);
        if kind == WeaponKind::Sand || !(is_other_kind || is_other_target) {
            return None;
        }
        if is_other_kind && kind == WeaponKind::Laser && self.point_defence_given_up(mount, 0) > 0.0
        {
            return Some(msg!("station-traveller-why-point-defence"));
        }
        // As its row has it, with nothing taken off for a long flight.
        let mean = |shot: Shot| {
            let worth = view.shot_worth(ship, mount, Shot { points: 0, ..shot }, 0);
            if kind_of(shot) == WeaponKind::Missile {
                worth / share_arriving(view.band(ship, shot.target))
            } else {
                worth
            }
        };
        if mean(other) <= fired.map_or(0.0, mean) {
            return None;
        }
        let is_launch = is_other_kind && kind == WeaponKind::Missile;
        if !self.may_risk(target, view.shot_at_its_best(ship, mount, other))
            || (is_launch && self.holds_missiles_from(target))
        {
            Some(msg!(
                "station-traveller-why-spare",
                ship = view.name(target)
            ))
        } else if is_launch && self.is_saving_missiles(mount, target) {
            Some(msg!("station-traveller-why-save-missiles"))
        } else if is_other_target {
            let is_followed = fired.is_some_and(|fired| {
                [self.side.fired_at, self.side.launched_at].contains(&Some(fired.target))
            });
            Some(msg!("station-traveller-why-target", is_followed))
        } else {
            (is_launch && share_arriving(view.band(ship, target)) < 1.0)
                .then(|| msg!("station-traveller-why-long-flight"))
        }
    }
}
