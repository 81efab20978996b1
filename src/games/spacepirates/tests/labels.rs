//! What an order's label says agrees with what the rules will do.

use super::*;
use crate::engine::Narration;

#[test]
fn s_fire_4_a_shot_is_called_long_only_when_that_costs_a_die() {
    for (long_range, note) in [(1, "5 hexes, long range"), (0, "5 hexes")] {
        let battle = Battle::new(&scenario(
            &format!("distance = 5; house_rules.long_range = {long_range}"),
            &["", ""],
        ));
        let post = Post {
            ship: RED,
            job: Job::Gunner(battle.setup.ships[RED].design.gunners[0]),
        };
        assert_eq!(
            SpacePirates::label(battle.view(), post, Order::Shoot(BLUE)).note,
            note
        );
    }
}
