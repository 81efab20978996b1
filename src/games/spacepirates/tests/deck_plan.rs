//! A boarding that is played on a deck plan, prisoners, and what the referee marks.

use super::*;
use crate::engine::deck::{Casualty, DeckEnding, DeckFight, DeckResult, Place};
use crate::engine::{Auto, Refereeing};
use crate::games::spacepirates::rulings::Ruling;
use crate::games::spacepirates::state::{Party, Whereabouts};

const FIGHT: DeckFight = DeckFight {
    from: RED,
    target: BLUE,
};
const GUNNER: PersonId = PersonId::new(1);

fn host() -> Auto<'static> {
    Auto::new(crate::dice::Generator::new(1, 1))
}

/// Red's first gunner is aboard Blue, on the deck plan.
fn played(top: &str, blue: &str) -> Battle {
    let mut battle = begun(
        &format!("distance = 1; {top}"),
        &["", &format!("shield = 0; {blue}")],
    );
    battle.give("Red", "Gunner 1", "board-blue", "3/4");
    battle.state.parties.push(Party {
        fight: FIGHT,
        is_played: true,
    });
    battle
}

impl Battle {
    fn end_fight(
        &mut self,
        result: DeckResult,
        casualties: &[(ShipId, PersonId, Casualty)],
    ) -> &mut Self {
        let ending = DeckEnding {
            result,
            casualties: casualties.into(),
        };
        let Ok(()) =
            SpacePirates::end_deck_fight(&self.setup, &mut self.state, FIGHT, &ending, &mut host());
        self
    }

    fn put(&mut self, ship: ShipId, fate: Fate) -> &mut Self {
        let Ok(()) = SpacePirates::set_fate(&self.setup, &mut self.state, ship, fate, &mut host());
        self
    }
}

#[test]
fn s_hp_10_nothing_is_rolled_or_decided_while_the_fight_is_played() {
    let mut battle = played("round_limit = 1", "down = ['ftl', 'hull', 'drive']");
    battle.put(RED, Fate::Wrecked).next_round("").next_round("");
    assert_eq!(
        (battle.outcome(), battle.fate("Blue"), battle.view().round()),
        (None, Fate::Fighting, 3)
    );
    assert_eq!(
        battle.end_fight(DeckResult::Taken, &[]).outcome(),
        Some(Outcome::Draw)
    );
}

#[test]
fn e_deck_2_whoever_is_sent_leaves_their_post_until_it_ends() {
    let mut battle = played("", "");
    SpacePirates::send_to_fight(
        &battle.setup,
        &mut battle.state,
        FIGHT,
        (BLUE, GUNNER),
        true,
    );
    assert_eq!(
        SpacePirates::place_on_deck(battle.view(), FIGHT, BLUE, GUNNER),
        Place::InTheFight
    );
    assert!(!battle.go(1, "Blue").is_open("Blue", "Gunner 1"));
    assert!(
        battle
            .end_fight(DeckResult::Withdrawn, &[])
            .is_open("Blue", "Gunner 1")
    );
}

#[test]
fn e_deck_3_s_hp_11_each_result_leaves_the_party_where_it_should_be() {
    for (result, home, whereabouts, blue) in [
        (
            DeckResult::Taken,
            Fate::Fighting,
            Whereabouts::Prize(BLUE),
            Fate::Captured,
        ),
        (
            DeckResult::Repelled,
            Fate::Fighting,
            Whereabouts::Aboard,
            Fate::Fighting,
        ),
        (
            DeckResult::Withdrawn,
            Fate::Wrecked,
            Whereabouts::Missing,
            Fate::Fighting,
        ),
        (
            DeckResult::PartyCaptured,
            Fate::Fighting,
            Whereabouts::Missing,
            Fate::Fighting,
        ),
    ] {
        let mut battle = played("", "");
        battle.state.progress.fates[RED] = home;
        battle.end_fight(
            result,
            &[
                (RED, GUNNER, Casualty::Wounded),
                (BLUE, GUNNER, Casualty::Dead),
            ],
        );
        let ours = battle.of("Red").crew[GUNNER];
        assert_eq!(
            (ours.whereabouts, ours.is_wounded, battle.fate("Blue")),
            (whereabouts, true, blue)
        );
        assert!(
            SpacePirates::losses(battle.view(), BLUE).crew_killed
                && SpacePirates::deck_fights(battle.view()).is_empty()
        );
        let report = SpacePirates::damage_report(battle.view(), BLUE, battle.view().design(BLUE));
        assert_eq!((report.casualties.len(), report.unhurt.len()), (1, 3));
    }
}

#[test]
fn s_hp_10_a_fight_that_is_handed_back_has_its_bouts() {
    let mut battle = played("", "gunners = []; engineers = []");
    SpacePirates::roll_out(&battle.setup, &mut battle.state, FIGHT);
    assert_eq!(
        battle.next_round("1/4 0/2").outcome(),
        Some(Outcome::Win(SideId::new(0)))
    );
}

#[test]
fn s_hp_9_prisoners_are_freed_with_a_prize_and_lost_with_a_wreck() {
    for (fate, whereabouts, is_dead) in [
        (Fate::Surrendered, Whereabouts::Aboard, false),
        (Fate::Wrecked, Whereabouts::Missing, true),
        (Fate::Escaped, Whereabouts::Missing, false),
    ] {
        let mut battle = played("", "");
        let prisoner = battle
            .end_fight(DeckResult::PartyCaptured, &[])
            .put(BLUE, fate)
            .of("Red")
            .crew[GUNNER];
        assert_eq!(
            (prisoner.whereabouts, prisoner.is_dead),
            (whereabouts, is_dead)
        );
    }
}

#[test]
fn e_qtr_5_s_hp_9_a_prize_that_is_put_back_fights_on() {
    let mut battle = played("", "morale = 'timid'");
    battle
        .end_fight(DeckResult::Taken, &[])
        .state
        .progress
        .outcome = None;
    battle.put(BLUE, Fate::Fighting).go(2, "Blue");
    assert!(battle.is_open("Blue", "Gunner 1") && battle.view().is_aboard(RED, GUNNER));
    assert!(battle.state.progress.nerves.of(BLUE).is_overruled);
}

#[test]
fn s_hp_8_structure_is_marked_through_the_hull_first() {
    for (left, damage, fate) in [
        (5, [2, 0, 0, 3, 4], Fate::Fighting),
        (10, [2, 0, 0, 2, 0], Fate::Fighting),
        (14, [0; 5], Fate::Fighting),
        (0, [2, 0, 0, 3, 9], Fate::Wrecked),
    ] {
        let mut battle = duel(
            "damage = { drive = 2, weapons = 3, hull = 1 }; down = ['drive']",
            "",
        );
        let spot = SpacePirates::parts(battle.view(), RED)[0].markings[0].spot;
        let Ok(_) = SpacePirates::enact(
            &battle.setup,
            &mut battle.state,
            &Ruling::Mark(RED, spot, left),
            &mut host(),
        );
        let ours = battle.of("Red");
        assert_eq!(
            (
                ours.damage.into_array(),
                ours.locations_down(),
                battle.fate("Red")
            ),
            (damage, usize::from(left < 14), fate)
        );
    }
}

#[test]
fn s_hp_10_a_captain_whose_gunners_are_on_deck_does_not_lose_heart() {
    let mut battle = played("", "gunners = [4]; ftl = 0");
    SpacePirates::send_to_fight(
        &battle.setup,
        &mut battle.state,
        FIGHT,
        (BLUE, GUNNER),
        true,
    );
    let order = crate::engine::tactic_order(battle.go(1, "Blue").view(), BLUE, |_| true);
    assert!(
        !matches!(
            order,
            Some((_, Order::Nerve(_) | Order::Fly { flight: true, .. }))
        ),
        "{order:?}"
    );
}
