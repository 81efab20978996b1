//! An option that is not barred is accepted as it is listed, with no dial turned.

use super::*;
use crate::store::Storable;
use crate::table::battle::{Battle, Choice, Session};
use crate::testing::conformance::{RandomSetup, setup_of};

fn every_unbarred_option_is_accepted<G: Storable>(random_setup: &RandomSetup) {
    let mut tried = 0;
    for seed in 0..12 {
        let dice = &mut Generator::new(seed, 0);
        let setup = setup_of::<G>(&random_scenario::<G>(random_setup, dice)).unwrap();
        let state = G::start(&setup);
        let mut session = Session::new(setup, state, seed);
        session.play_on();
        for _ in 0..40 {
            let now = session
                .situation(&Viewer::Referee, None, crate::table::Depth::Full)
                .unwrap();
            for open in session.open_posts(|_| true) {
                let shown = now.posts.iter().filter(|post| post.id == open.id);
                for option in shown.flat_map(|post| &post.options) {
                    let taken = Choice::of(&option.key).order(session.view(), open.post);
                    assert!(
                        option.barred.is_some() || taken.is_ok(),
                        "seed {seed}: {}",
                        option.key
                    );
                    tried += 1;
                }
            }
            let command = match now.posts.as_slice() {
                posts @ [_, ..] if dice.below(2) == 0 => random_order(pick(dice, posts), dice),
                _ => plain_answer(&now, "auto"),
            };
            let mut next = session.clone();
            if next
                .apply(&Viewer::Referee, &serde_json::from_value(command).unwrap())
                .is_ok()
            {
                session = next;
            }
        }
    }
    assert!(tried > 1000, "only {tried} options were met");
}

#[test]
fn every_unbarred_traveller_option_is_accepted_as_listed() {
    every_unbarred_option_is_accepted::<Traveller>(&traveller::random_setup::RANDOM_SETUP);
}

#[test]
fn every_unbarred_spacepirates_option_is_accepted_as_listed() {
    every_unbarred_option_is_accepted::<SpacePirates>(&spacepirates::random_setup::RANDOM_SETUP);
}
