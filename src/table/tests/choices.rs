//! Whatever the rules offer, a person can choose.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::store::Storable;
use crate::table::battle::{Battle, Choice, Session};
use crate::testing::conformance::{RandomSetup, setup_of};

/// Every game has these.
const CALLS: &str = "Surrender/Strike Surrender/BreakOff Surrender/Demand Surrender/Offer Surrender/Overrule Surrender/HeedMorale
    Hail/Accept Hail/Refuse";

/// `Sand` from `Post { ship: 0, job: Sand { .. } }`, and `Fire` from `Fire(..)`.
fn variant(value: impl std::fmt::Debug) -> String {
    let text = format!("{value:?}")
        .replace("Nerve(", "")
        .replace("Systems(", "");
    text.rsplit("job: ")
        .next()
        .unwrap()
        .chars()
        .take_while(char::is_ascii_alphabetic)
        .collect()
}

/// Each allowed order at a post, plain or with one dial turned, as a person would spell it.
fn spellings<G: Storable>(session: &Session<G>, post: G::Post) -> Vec<(G::Order, Choice)> {
    let view = session.view();
    let mut found = Vec::new();
    for order in G::orders(view, post) {
        let plain = Choice::of(&G::label(view, post, order).key);
        // A barred order is shown without its dials.
        let is_allowed = G::check(view, post, order).is_ok();
        for dial in G::dials(view, post, order)
            .into_iter()
            .filter(|_| is_allowed)
        {
            let value = if let DialKind::OneOf(words) = &dial.kind {
                json!(words.first())
            } else {
                json!(1)
            };
            let with = BTreeMap::from([(dial.key.clone(), value)]);
            found.push((
                (dial.turn)(order, 1),
                Choice {
                    with,
                    ..plain.clone()
                },
            ));
        }
        found.push((order, plain));
    }
    found.retain(|&(order, _)| G::check(view, post, order).is_ok());
    found
}

/// Plays random battles with every post held by people, until each of `wanted` has been offered, chosen and taken.
fn people_choose<G: Storable>(random_setup: &RandomSetup, wanted: &str) {
    let wanted: BTreeSet<String> = [wanted, CALLS]
        .join(" ")
        .split_whitespace()
        .map(String::from)
        .collect();
    let mut chosen = BTreeSet::new();
    let mut reactions = BTreeSet::new();
    for seed in 0..600 {
        let dice = &mut Generator::new(seed, 0);
        let setup = setup_of::<G>(&random_scenario::<G>(random_setup, dice)).unwrap();
        let state = G::start(&setup);
        let ships: Vec<_> = setup.ships.indices().collect();
        if ships.len() > 2 {
            continue;
        }
        let mut session = Session::new(setup, state, seed);
        let give = |session: &mut Session<G>, command: Json| {
            session
                .apply(&Viewer::Referee, &serde_json::from_value(command).unwrap())
                .unwrap();
        };
        for ship in ships {
            session.settings.by_people.set(ship, None, true);
            for reaction in G::INFO.reactions {
                let standing = session
                    .settings
                    .standing
                    .entry(reaction.key.into())
                    .or_default();
                standing.set(ship, None, super::super::Standing::Ask);
            }
        }
        session.play_on();
        while !session.is_over() && session.view().round() < 7 {
            let now = session
                .situation(&Viewer::Referee, None, crate::table::Depth::Full)
                .unwrap();
            if now.held || now.waits_for_deck() {
                give(&mut session, json!({"do": "next"}));
                continue;
            }
            let mut open = session.open_posts(|_| true);
            open.retain(|open| {
                session
                    .snapshot
                    .sheet
                    .waiting_orders
                    .get(&(&open.station).into())
                    .is_none()
                    || open.is_reaction
            });
            open.truncate(if open.first().is_some_and(|open| open.is_reaction) {
                1
            } else {
                usize::MAX
            });
            let kind = |post, order| format!("{}/{}", variant(post), variant(order));
            let novel = open.iter().find_map(|open| {
                let is_wanted = wanted
                    .difference(&chosen)
                    .any(|left| left.starts_with(&variant(open.post)));
                let spelt = if is_wanted {
                    spellings(&session, open.post)
                } else {
                    Vec::new()
                };
                spelt
                    .into_iter()
                    .filter(|(order, _)| {
                        session
                            .clash(
                                &open.station,
                                G::label(session.view(), open.post, *order).helper,
                            )
                            .is_none()
                            || open.is_reaction
                    })
                    .find(|(order, _)| !chosen.contains(&kind(open.post, *order)))
                    .map(|new| (open, new))
            });
            if let Some((open, (order, choice))) = novel {
                assert_eq!(choice.order(session.view(), open.post).unwrap(), order);
                let shown = now.posts.iter().find(|post| post.id == open.id).unwrap();
                assert!(
                    shown
                        .options
                        .iter()
                        .any(|option| option.key == choice.option && option.barred.is_none()),
                    "{choice:?}"
                );
                chosen.insert(kind(open.post, order));
                reactions.extend(open.is_reaction.then(|| open.station.key.clone()));
                give(
                    &mut session,
                    json!({"do": "order", "post": open.id, "option": choice.option, "with": choice.with}),
                );
            } else {
                let open = open
                    .iter()
                    .find(|open| open.is_reaction || !open.station.optional)
                    .unwrap();
                give(
                    &mut session,
                    json!({"do": "order", "post": open.id, "option": "auto"}),
                );
            }
        }
        if chosen.is_superset(&wanted) {
            break;
        }
    }
    let never_chosen: Vec<_> = wanted.difference(&chosen).collect();
    assert!(never_chosen.is_empty(), "{never_chosen:?}");
    assert_eq!(
        reactions,
        G::INFO
            .reactions
            .iter()
            .map(|reaction| reaction.key.to_string())
            .collect()
    );
}

#[test]
fn a_person_can_choose_every_traveller_action_and_reaction() {
    people_choose::<Traveller>(
        &traveller::random_setup::RANDOM_SETUP,
        "Helm/Helm Mount/Fire Drones/Repair
        Action/ImproveInitiative Action/Jump Action/SwitchOff Action/SwitchOn Action/Overload Action/Repair
        Action/Reload Action/Lock Action/Jam Action/BreakLock Action/Countermeasures Action/Board Action/Reassign
        Action/Swap Tactics/React Software/Run Routing/Route ResistDocking/React Dodge/React Sand/React
        PointDefence/React SandBoarders/React Emissions/Emit Emissions/CallForHelp Emissions/Announce Action/Search Action/Scan
        Action/ReloadWith Screens/React Burn/Burn",
    );
}

#[test]
fn a_person_can_choose_every_spacepirates_action_and_reaction() {
    people_choose::<SpacePirates>(
        &spacepirates::random_setup::RANDOM_SETUP,
        "Pilot/Fly Pilot/Jump Gunner/Shoot Gunner/Board Engineer/Restart Engineer/Kick
        Functionality/Roll PirateDice/Spend",
    );
}
