//! The odds of point defence and of screens.

use super::thinned;
use crate::dice::{Dice, Distribution};
use crate::engine::{Figure, MountId, ShipId, Sum};
use crate::games::traveller::View;
use crate::games::traveller::rules::screen_stops;
use crate::games::traveller::state::Salvo;
use crate::games::traveller::traits::Traits;
use crate::games::traveller::weapon::Weapon;
use crate::text::id;

/// What a battery, a repulsor or a screen rolls.
pub fn strengths(weapon: &Weapon) -> Distribution<i32> {
    Distribution::of(Dice::d6(weapon.dice)).map(|&dice| weapon.strength(dice))
}

/// From how many of a salvo are `left`.
pub fn stopping(missiles: i32, left: &Distribution<i32>) -> Vec<Figure> {
    vec![
        Figure::mean(
            "mean_stopped",
            id!("traveller-rule-figure-missiles-stopped-on-average"),
            left.mean(|left| (missiles - left).into()),
        ),
        Figure::chance(
            "all_stopped",
            id!("traveller-rule-figure-to-stop-them-all"),
            left.chance(|&left| left == 0),
        ),
    ]
}

impl View<'_> {
    pub(super) fn point_defence_odds(
        self,
        ship: ShipId,
        mount: MountId,
        salvo: &Salvo,
    ) -> Vec<Figure> {
        let mut points = self.interception_check::<Sum>(ship, mount, salvo).effects();
        if let Some(repulsor) = self.repulsor(ship, mount) {
            points = points.with(&strengths(repulsor), |&effect, &strength| {
                if effect > 0 {
                    effect.saturating_mul(strength)
                } else {
                    effect
                }
            });
        }
        let left = thinned(
            &Distribution::certain(salvo.missiles),
            &points,
            salvo.load.family(),
            self.house().pd_minimum_one,
        );
        stopping(salvo.missiles, &left)
    }

    /// H-SCR-2. There are none for a bank of screens so large that working them out would keep the table waiting.
    pub(super) fn screen_odds(self, ship: ShipId, damage: i32, traits: Traits) -> Vec<Figure> {
        const MOST_SCREENS: usize = 12;
        let screens = self.ready_screens(ship, traits);
        let Some(by) = self
            .screen_operator(ship)
            .filter(|_| screens.len() <= MOST_SCREENS)
        else {
            return Vec::new();
        };
        let minimum_one = self.house().missile_minimum_one;
        let add = |sum: Distribution<i32>, more: Distribution<i32>| {
            sum.with(&more, |sum, &more| sum.saturating_add(more).min(damage))
        };
        let checks = screens.chunks(self.screens_a_check()).map(|together| {
            let strength = together
                .iter()
                .map(|screen| strengths(screen.weapon(self.design(ship))))
                .fold(Distribution::certain(0), add);
            let effects = self.screen_check::<Sum>(ship, by, together).effects();
            effects.with(&strength, |&effect, &strength| {
                screen_stops(effect, strength, minimum_one)
            })
        });
        let stopped = checks.fold(Distribution::certain(0), add);
        vec![
            Figure::mean(
                "mean_screened",
                id!("traveller-arms-figure-mean-screened"),
                stopped.mean(|&stopped| stopped.into()),
            ),
            Figure::chance(
                "all_screened",
                id!("traveller-arms-figure-all-screened"),
                stopped.chance(|&stopped| stopped == damage),
            ),
        ]
    }
}
