//! One trial for every game: random setups, random orders and random rulings, held against the contract.

use std::collections::BTreeSet;

use super::fault::Shown;
pub use super::fault::{Failure, Fault};
pub use super::random_player::RandomPlayer;
use super::random_setup::pick;
pub use super::random_setup::{RandomSetup, random_keys, random_scenario, setup_of};
use crate::dice::Generator;
use crate::engine::{Attended, LogLine, PerSide, Setup, View};
use crate::scenario::{
    Game, Keys, Node, Problems, backticked, read_setup, write_entrant, write_setup,
};

const MOST_ACTIONS: usize = 200_000;

/// A random battle at its end.
#[derive(Debug)]
#[cfg_attr(
    not(test),
    allow(dead_code, reason = "the soak asks only whether a battle failed")
)]
pub struct RandomBattle<G: Game> {
    pub setup: Setup<G>,
    pub state: G::State,
    /// The kinds of event that were in it.
    pub events: BTreeSet<String>,
}

pub fn play_at_random<G: Game>(
    random_setup: &RandomSetup,
    seed: u64,
) -> Result<RandomBattle<G>, Failure> {
    let mut dice = Generator::new(seed, 0);
    let scenario = random_scenario::<G>(random_setup, &mut dice);
    play(&scenario, seed, &mut dice).map_err(|fault| Failure {
        seed,
        scenario,
        fault,
    })
}

fn play<G: Game>(
    scenario: &str,
    seed: u64,
    dice: &mut Generator,
) -> Result<RandomBattle<G>, Fault> {
    let setup = setup_of::<G>(scenario).map_err(Fault::ScenarioRefused)?;
    let mut state = G::start(&setup);
    let mut events = BTreeSet::new();
    let mut player = RandomPlayer {
        dice: Generator::new(seed, 1),
        side: None,
        is_thorough: true,
        fault: None,
    };
    for action in 0..MOST_ACTIONS {
        let view = View {
            setup: &setup,
            state: &state,
        };
        G::audit(view).map_err(Fault::BrokenInvariant)?;
        if view.progress().is_over() {
            ships_read_back(view)?;
            return Ok(RandomBattle {
                setup,
                state,
                events,
            });
        }
        let ruling = rare_ruling(view, action > 0, dice);
        let mut host = Attended::new(&setup, &mut player);
        let played = match &ruling {
            Some(ruling) => G::enact(&setup, &mut state, ruling, &mut host).map(drop),
            None => G::advance(&setup, &mut state, &mut host),
        };
        played.map_err(|_| Fault::NeverEnds)?;
        if !host.rolls.is_empty() {
            return Err(Fault::UnexplainedDice(host.rolls));
        }
        for line in host.lines {
            check_line::<G>(&line)?;
            events.insert(line.event);
        }
        player.fault.take().map_or(Ok(()), Err)?;
    }
    Err(Fault::NeverEnds)
}

/// Now and then, a ruling or a chore with random keys that the game accepts.
fn rare_ruling<G: Game>(view: View<G>, has_begun: bool, dice: &mut Generator) -> Option<G::Ruling> {
    let verbs: Vec<_> = G::INFO.rulings.iter().chain(G::INFO.chores).collect();
    let verb = pick(dice, &verbs).filter(|_| has_begun && dice.below(60) == 0)?;
    let table = Node::from(&random_keys(view.setup, verb.fields, dice));
    let mut problems = Problems::default();
    let ruling = G::read_ruling(
        view,
        verb.name,
        &mut Keys::new(&table, backticked(verb.name), &[verb.fields], &mut problems),
    );
    problems.or(ruling).ok()
}

fn check_line<G: Game>(line: &LogLine) -> Result<(), Fault> {
    let veiled = line.veiled.iter().map(|(_, text)| text.clone());
    let rolls = line.rolls.iter().map(|roll| roll.explained(false));
    let mut texts = std::iter::once(line.text.clone())
        .chain(veiled)
        .chain(rolls);
    if line.text.is_empty() || texts.any(|text| text.try_words().is_none()) {
        Err(Fault::Wordless(Box::new(line.clone())))
    } else if !G::INFO.has_rule(&line.rule) {
        Err(Fault::UnknownRule(Box::new(line.clone())))
    } else {
        Ok(())
    }
}

/// Each ship as it stands must read back as it was written.
fn ships_read_back<G: Game>(view: View<G>) -> Result<(), Fault> {
    let mut written = write_setup(view.setup);
    for (ship, entrant) in view.setup.ships.iter_enumerated() {
        written["ship"][ship.index()] =
            write_entrant(view.setup, entrant, &G::after_battle(view, ship));
        // None of these may panic on a ship in any condition.
        let _ = (
            G::card(view, ship),
            G::crew(view, ship),
            G::cautions(view, ship),
            G::picture(view),
        );
    }
    let mut problems = Problems::default();
    let (again, _) = read_setup::<G>(&Node::from(&written), PerSide::new(), &mut problems);
    let read_back = write_setup(
        &problems
            .or(Some(again))
            .map_err(|problems| Fault::ShipsRefused(problems.into()))?,
    );
    if read_back == written {
        Ok(())
    } else {
        Err(Fault::ShipsChanged {
            written: Shown::of(written),
            read_back: Shown::of(read_back),
        })
    }
}

/// The whole property test. A game's tests call it with their own [`RandomSetup`].
#[cfg(test)]
pub fn holds_for<G: Game>(random_setup: &RandomSetup, battles: u64) {
    use crate::engine::{Auto, Tactic, fight_logged};

    let replays = |setup: &Setup<G>, seed| {
        let mut quiet = G::start(setup);
        Auto::new(Generator::new(seed, 3)).finish(setup, &mut quiet, |_| ());
        assert_eq!(
            fight_logged(setup, seed, 3, |_, _| ()).0,
            quiet,
            "the log changed the battle of seed {seed}"
        );
    };
    let mut seen = BTreeSet::new();
    for seed in 0..battles {
        let RandomBattle {
            setup,
            state,
            events,
        } = play_at_random::<G>(random_setup, seed).unwrap();
        if seed % 25 == 0 {
            let again = play_at_random::<G>(random_setup, seed).unwrap();
            assert_eq!(
                (&again.events, &again.state),
                (&events, &state),
                "seed {seed} gave two battles"
            );
            replays(&setup, seed);
        }
        // A simulation in which every ship stands skips the Steps without gunnery, and must come to the same.
        if seed % 5 == 0 {
            let mut standing = setup.clone();
            standing.modifiers.clear();
            for ship in &mut standing.ships {
                (ship.tactic, ship.withdraw_at) = (Tactic::Stand, None);
            }
            replays(&standing, seed);
        }
        seen.extend(events);
    }
    let never: Vec<_> = <G::Event as strum::VariantNames>::VARIANTS
        .iter()
        .filter(|kind| !seen.contains(**kind))
        .collect();
    assert!(never.is_empty(), "these events never occurred: {never:?}");
}
