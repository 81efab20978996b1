//! A battle's whole log: its title, what happened, and how each ship ended.

use super::picture_text;
use crate::engine::{LogLine, Setup, Tone, View, Wording, fight_logged};
use crate::games::with_game;
use crate::scenario::{Document, Error, Game};
use crate::text::{self, Text, msg};

#[derive(Clone, Debug, Default)]
pub struct Story {
    /// `None` in what players read, since it foretells the dice.
    pub seed: Option<u64>,
    pub lines: Vec<LogLine>,
}

fn plain_line(round: u16, event: &str, text: Text) -> LogLine {
    LogLine::new(
        round,
        event,
        Wording::new(Tone::Plain, "", text),
        Vec::new(),
    )
}

impl Story {
    /// The [`LogLine::event`] of a map, whose text must be shown as it is laid out.
    pub const MAP: &str = "map";

    /// The first lines of a log.
    pub fn opening<G: Game>(setup: &Setup<G>, seed: u64, run: u64) -> Vec<LogLine> {
        let title = msg!(
            "analysis-story-title",
            title = text::title(&setup.title),
            game = G::INFO.title
        );
        vec![
            LogLine {
                tone: Tone::Round,
                ..plain_line(0, "title", title)
            },
            LogLine {
                secret: true,
                ..plain_line(0, "seed", msg!("analysis-story-seed", seed, run))
            },
        ]
    }

    /// The last lines of a log: how each ship ended.
    pub fn closing<G: Game>(view: View<G>) -> Vec<LogLine> {
        let fates = view.progress().fates.iter_enumerated().map(|(id, fate)| {
            let ship = view.name(id);
            let (left, whole) = G::health(view, id);
            let health = G::INFO.health;
            let text = msg!(
                "analysis-story-fate-and-health",
                ship,
                fate = fate.label_at_the_end(),
                health,
                left,
                whole
            );
            let mut line = LogLine {
                secret: fate.is_unseen(),
                veiled: Some((
                    id,
                    msg!("analysis-story-fate", ship, fate = fate.label_at_the_end()),
                )),
                ..plain_line(view.round(), "fate", text)
            };
            line.keep_from_unaware(view, id);
            line
        });
        fates.collect()
    }

    /// Fights a scenario once, with every ship on its tactic.
    pub fn of(document: &Document, seed: u64, run: u64, with_maps: bool) -> Result<Self, Error> {
        with_game!(document.info, G => Ok(Self::fight(&document.setup::<G>()?, seed, run, with_maps).1))
    }

    /// As [`Self::of`], for a caller that also needs the state in which the battle ends.
    pub fn fight<G: Game>(
        setup: &Setup<G>,
        seed: u64,
        run: u64,
        with_maps: bool,
    ) -> (G::State, Self) {
        let mut mapped_round = 0;
        let (state, fought) = fight_logged(setup, seed, run, |view, lines| {
            if with_maps && view.round() > mapped_round {
                mapped_round = view.round();
                let map = picture_text(&G::picture(view), |ship| view.name(ship).into());
                let mut map = plain_line(view.round(), Self::MAP, map);
                for ship in setup.ships.indices() {
                    map.keep_from_unaware(view, ship);
                }
                let heading = lines.iter().rposition(|line| line.tone == Tone::Round);
                lines.insert(heading.map_or(0, |heading| heading + 1), map);
            }
        });
        let lines = [
            Self::opening(setup, seed, run),
            fought,
            Self::closing(View {
                setup,
                state: &state,
            }),
        ]
        .concat();
        (
            state,
            Self {
                seed: Some(seed),
                lines,
            },
        )
    }
}
