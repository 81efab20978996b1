//! Boardings that are played on a deck plan (E-DECK-1 to E-DECK-3, T-HP-18). Red boards Blue.

mod endings;

use super::*;
use crate::dice::Throw;
use crate::engine::aftermath::CasualtyState;
use crate::engine::deck::{Casualty, DeckEnding, DeckFight, DeckResult, Place};
use crate::engine::{Answers, Attended, Modifier, NextOrder, Refereeing, Stopped};
use crate::games::traveller::View;
use crate::games::traveller::state::Whereabouts;

const FIGHT: DeckFight = DeckFight {
    from: RED,
    target: BLUE,
};
const PILOT: PersonId = PersonId::new(1);
const GUNNER: PersonId = PersonId::new(4);
const MARINE: PersonId = PersonId::new(5);

/// Sends both marines, wants the fight played, and has no dice.
struct OnDeck;

impl Answers<Traveller> for OnDeck {
    fn throw(&mut self, _: &Roll, _: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        Err(Stopped)
    }

    fn command(&mut self, _: View, ship: ShipId) -> Result<NextOrder<Traveller>, Stopped> {
        Ok(Some((
            Post {
                ship,
                job: Job::Action(MARINE),
            },
            Order::Board {
                target: BLUE,
                marines: 2,
            },
        )))
    }

    fn react(&mut self, _: View, _: ShipId, _: Post) -> Result<Order, Stopped> {
        Err(Stopped)
    }

    fn plays_on_deck(&mut self, _: View, _: DeckFight) -> Result<bool, Stopped> {
        Ok(true)
    }
}

fn boarded(top: &str) -> Battle {
    let mut battle = at("Actions", &format!("{ALONGSIDE}; {top}"), "marines = 2", "");
    Traveller::advance(
        &battle.setup,
        &mut battle.state,
        &mut Attended::new(&battle.setup, &mut OnDeck),
    )
    .unwrap();
    battle
}

impl Battle {
    fn send(&mut self, ship: ShipId, person: PersonId, is_sent: bool) -> &mut Self {
        Traveller::send_to_fight(&self.setup, &mut self.state, FIGHT, (ship, person), is_sent);
        self
    }

    fn place(&self, ship: ShipId, person: PersonId) -> Place {
        Traveller::place_on_deck(self.view(), FIGHT, ship, person)
    }

    fn settle(
        &mut self,
        result: DeckResult,
        casualties: &[(ShipId, PersonId, Casualty)],
    ) -> &mut Self {
        let ending = DeckEnding {
            result,
            casualties: casualties.into(),
        };
        Traveller::end_deck_fight(
            &self.setup,
            &mut self.state,
            FIGHT,
            &ending,
            &mut Attended::new(&self.setup, &mut OnDeck),
        )
        .unwrap();
        Traveller::audit(self.view()).unwrap();
        self
    }
}

#[test]
fn e_deck_1_a_played_fight_rolls_nothing_and_holds_the_battle_open() {
    let mut battle = boarded("round_limit = 3");
    battle.to(20, "Attack", &[]).ruling("damage Red 1000", &[]);
    assert_eq!(
        (Traveller::deck_fights(battle.view()), battle.outcome()),
        (vec![FIGHT], None)
    );
    assert_eq!(
        battle.settle(DeckResult::Taken, &[]).outcome(),
        Some(win_for(RED))
    );
}

#[test]
fn e_deck_2_whoever_is_sent_leaves_their_station() {
    let mut battle = boarded("");
    assert_eq!(
        [
            battle.place(RED, MARINE),
            battle.place(RED, PILOT),
            battle.place(BLUE, GUNNER)
        ],
        [Place::InTheFight, Place::AtStation, Place::AtStation]
    );
    battle
        .send(BLUE, GUNNER, true)
        .send(RED, PILOT, true)
        .next_round("Manoeuvre");
    assert_eq!(
        [battle.place(BLUE, GUNNER), battle.place(RED, PILOT)],
        [Place::InTheFight; 2]
    );
    assert!(!battle.is_open("Red", "helm"));
    assert!(
        !battle
            .to(2, "Attack", &[])
            .offers("Blue", "turret-1", "fire-red")
    );
    assert!(
        battle
            .send(BLUE, GUNNER, false)
            .offers("Blue", "turret-1", "fire-red")
    );
    assert_eq!(
        battle
            .ruling("hurt Blue Gunner 14", &[])
            .place(BLUE, GUNNER),
        Place::Down
    );
}

#[test]
fn e_deck_3_each_result_puts_the_party_somewhere_and_the_rest_at_their_stations() {
    for (result, party, pilot, fate) in [
        (
            DeckResult::Taken,
            Whereabouts::Boarding(BLUE),
            Whereabouts::Aboard,
            Fate::Captured,
        ),
        (
            DeckResult::Repelled,
            Whereabouts::Aboard,
            Whereabouts::Aboard,
            Fate::Fighting,
        ),
        (
            DeckResult::Withdrawn,
            Whereabouts::Aboard,
            Whereabouts::Aboard,
            Fate::Fighting,
        ),
        (
            DeckResult::PartyCaptured,
            Whereabouts::Missing,
            Whereabouts::Missing,
            Fate::Fighting,
        ),
    ] {
        let mut battle = boarded("");
        battle
            .send(BLUE, PILOT, true)
            .send(RED, PILOT, true)
            .settle(result, &[]);
        let crew = &battle.red().crew;
        assert_eq!(
            (
                crew[MARINE].whereabouts,
                crew[PILOT].whereabouts,
                battle.fate(BLUE)
            ),
            (party, pilot, fate),
            "{result:?}"
        );
        assert_eq!(
            (battle.blue().pilot, Traveller::deck_fights(battle.view())),
            (Some(PILOT), vec![])
        );
    }
}

#[test]
fn e_deck_3_t_hp_18_casualties_and_prisoners_last_to_the_next_battle() {
    let mut battle = boarded("");
    battle.ruling("hurt Blue Captain 7", &[]).settle(
        DeckResult::Repelled,
        &[
            (BLUE, PersonId::new(0), Casualty::Wounded),
            (BLUE, PILOT, Casualty::Wounded),
            (BLUE, GUNNER, Casualty::Dead),
            (RED, MARINE, Casualty::Wounded),
            (RED, MARINE, Casualty::Prisoner),
        ],
    );
    assert!(battle.losses(BLUE).crew_killed && !battle.losses(RED).crew_killed);
    let next = battle.next_battle();
    assert_eq!(next.wounds(BLUE), [14, 7, 0, 0, 21]);
    let prisoner = next.red().crew[MARINE];
    assert_eq!(
        (prisoner.wounds, prisoner.whereabouts),
        (7, Whereabouts::Missing)
    );
    for battle in [&battle, &next] {
        let [held, missing] = [CasualtyState::Prisoner, CasualtyState::Missing].map(|state| {
            Traveller::damage_report(battle.view(), RED, battle.view().design(RED)).count(state)
        });
        assert_eq!([held, missing], [1, 0]);
    }
}

#[test]
fn t_hp_18_a_fight_can_be_rolled_out_after_all() {
    let mut battle = boarded("");
    battle.send(BLUE, PILOT, true);
    Traveller::roll_out(&battle.setup, &mut battle.state, FIGHT);
    assert_eq!(battle.to(8, "Actions", &[]).blue().pilot, Some(PILOT));
    assert_eq!(battle.finish(&[6, 6, 1, 1]).fate(BLUE), Fate::Captured);
}

#[test]
fn t_hp_18_a_fight_goes_on_in_a_ship_that_escapes_and_ends_in_one_that_strikes() {
    let mut battle = boarded("");
    battle
        .ruling("move Blue distant banked=-49", &[])
        .next_round("Manoeuvre")
        .order("Blue", "helm", "open-1", &[])
        .to(3, "Attack", &[]);
    assert_eq!((battle.fate(BLUE), battle.outcome()), (Fate::Escaped, None));
    assert_eq!(
        battle.settle(DeckResult::Taken, &[]).fate(BLUE),
        Fate::Captured
    );

    let mut battle = boarded("");
    battle
        .send(BLUE, PILOT, true)
        .order("Blue", "colours", "surrender", &[]);
    assert_eq!(
        (battle.outcome(), battle.blue().pilot),
        (Some(win_for(RED)), Some(PILOT))
    );
}
