//! The host of a battle that someone watches: every roll is explained, and any question may stop the action.

use super::deck::DeckFight;
use super::{
    Heard, Host, LogLine, Modifier, Narration, NextOrder, Roll, RollBreakdown, Roller, Rules,
    Setup, ShipId, SideId, Tone, View, Wording,
};
use crate::dice::Throw;
use crate::text::{self, msg};

/// The action stopped because a person must be asked.
#[derive(Debug, PartialEq, Eq)]
pub struct Stopped;

/// Where an attended battle's dice and decisions come from.
pub trait Answers<G: Rules> {
    /// The dice, and whether a person rolled them.
    fn throw(&mut self, roll: &Roll, modifiers: &[Modifier]) -> Result<(Throw, bool), Stopped>;

    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Stopped>;

    /// What a person told with the order that [`Self::command`] has just given.
    fn words(&self) -> Option<String> {
        None
    }

    fn react(&mut self, view: View<G>, ship: ShipId, post: G::Post) -> Result<G::Order, Stopped>;

    /// See [`Host::plays_on_deck`].
    fn plays_on_deck(&mut self, _view: View<G>, _fight: DeckFight) -> Result<bool, Stopped> {
        Ok(false)
    }
}

pub struct Attended<'a, G: Rules> {
    setup: &'a Setup<G>,
    answers: &'a mut dyn Answers<G>,
    pub lines: Vec<LogLine>,
    /// Dice that no event has taken yet.
    pub rolls: Vec<RollBreakdown>,
}

impl<'a, G: Rules> Attended<'a, G> {
    pub fn new(setup: &'a Setup<G>, answers: &'a mut dyn Answers<G>) -> Self {
        Self {
            setup,
            answers,
            lines: Vec::new(),
            rolls: Vec::new(),
        }
    }
}

impl<G: Narration> Host<G> for Attended<'_, G> {
    type Stop = Stopped;
    type Tally = Vec<Modifier>;

    fn roll(&mut self, roll: Roll, modifiers: Vec<Modifier>) -> Result<i32, Stopped> {
        let (throw, real) = self.answers.throw(&roll, &modifiers)?;
        let result = throw.result;
        let ship = roll.roller.ship;
        let roller = self.setup.roller_name(roll.thrown_by());
        self.rolls.push(RollBreakdown {
            purpose_id: roll.purpose.id.into(),
            purpose: roll.purpose.name.into(),
            rule: roll.purpose.rule.into(),
            ship,
            roller: roller.into(),
            dice: roll.dice,
            throw,
            modifiers,
            target: roll.target,
            real,
            concealed: false,
            is_own: false,
        });
        Ok(result)
    }

    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Stopped> {
        let order = self.answers.command(view, ship)?;
        if let (Some((post, _)), Some(words)) = (order, self.answers.words()) {
            let words = unquoted(&words);
            let who = self.setup.roller_name(Roller {
                ship,
                person: G::station(view, post).person,
            });
            let wording = Wording::new(
                Tone::Plain,
                "",
                msg!("scene-told", who = text::person(who), words),
            );
            self.lines.push(LogLine::new(
                view.round(),
                LogLine::TOLD,
                wording,
                Vec::new(),
            ));
        }
        Ok(order)
    }

    fn react(&mut self, view: View<G>, ship: ShipId, post: G::Post) -> Result<G::Order, Stopped> {
        self.answers.react(view, ship, post)
    }

    fn report(&mut self, round: u16, event: impl FnOnce() -> G::Event) {
        let event = event();
        let rolls = std::mem::take(&mut self.rolls);
        self.lines.push(LogLine {
            cue: G::cue(event),
            ..LogLine::new(round, event.into(), G::word(self.setup, event), rolls)
        });
    }

    fn report_in(&mut self, view: View<G>, event: impl FnOnce() -> G::Event) {
        let event = event();
        self.report(view.round(), || event);
        if let Some(line) = self.lines.last_mut() {
            line.retold = view
                .setup
                .sides
                .indices()
                .filter_map(|side| Some((side, retold(view, event, line, side)?)))
                .collect();
            if line.event == LogLine::ENDED {
                line.keep_winner_from_unaware(view);
            }
        }
    }

    fn plays_on_deck(&mut self, view: View<G>, fight: DeckFight) -> Result<bool, Stopped> {
        self.answers.plays_on_deck(view, fight)
    }
}

/// A side's entry in [`LogLine::retold`], unless it is told all.
fn retold<G: Narration>(
    view: View<G>,
    event: G::Event,
    line: &LogLine,
    side: SideId,
) -> Option<Option<LogLine>> {
    let is_seen = |roll: &&RollBreakdown| G::is_detected_by(view, roll.ship, side);
    let rolls = || line.rolls.iter().filter(is_seen).cloned().collect();
    let cue = line
        .cue
        .and_then(|cue| cue.naming(|ship| G::is_detected_by(view, ship, side).then_some(ship)));
    match G::heard_by(view, event, side) {
        Heard::All if cue == line.cue && line.rolls.iter().all(|roll| is_seen(&roll)) => None,
        Heard::All => Some(Some(LogLine {
            rolls: rolls(),
            cue,
            ..line.clone()
        })),
        Heard::Nothing => Some(None),
        Heard::Instead(wording) => Some(Some(LogLine {
            cue,
            ..LogLine::new(line.round, &line.event, wording, rolls())
        })),
    }
}

/// Without quotation marks around the whole, since the log adds its own.
fn unquoted(words: &str) -> &str {
    const QUOTES: [char; 6] = ['"', '„', '“', '”', '»', '«'];
    let inner = words.strip_prefix(QUOTES);
    inner
        .and_then(|rest| rest.strip_suffix(QUOTES))
        .filter(|inner| !inner.is_empty() && !inner.contains(QUOTES))
        .unwrap_or(words)
}

#[cfg(test)]
mod tests {
    use super::unquoted;

    #[test]
    fn told_words_lose_only_the_quotation_marks_around_them() {
        assert_eq!(
            ["„Feuer!“", "„Eins“ und „zwei“", "Feuer"].map(unquoted),
            ["Feuer!", "„Eins“ und „zwei“", "Feuer"]
        );
    }
}
