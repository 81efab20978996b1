//! A battle and the action that is under way in it. After every input it plays on until it needs a person again.

use std::sync::Arc;

use super::awaiting::People;
use super::clashes::dropped;
use super::order_feeder::{OrderFeeder, Run, Waiting};
use super::order_sheet::{Decision, Interrupted, OrderSheet, Pending};
use super::pauses::Pauses;
use super::secrets::Secrets;
use super::settings::Settings;
use crate::engine::{Attended, LogLine, Setup, ShipId, Tone, View, Wording};
use crate::store::{Rerolls, RoundEnd, Storable};
use crate::text::{MessageId, Text, id};

/// What undo restores, with the setup.
#[derive(Clone, Debug)]
pub struct Snapshot<State> {
    /// As it was when the last complete action ended.
    pub state: State,
    pub sheet: OrderSheet,
    pub pending: Pending,
    /// The keys of the dice that the table rolled for the last input.
    pub rolled: Vec<String>,
    /// The seats that gave the last input, unless the referee did.
    pub given_by: Option<Vec<(String, String)>>,
    pub secrets: Secrets,
    pub pauses: Pauses,
    /// The ships whose captain's decision the referee has let pass in this Step.
    pub allowed_decisions: Vec<ShipId>,
}

#[derive(Clone)]
pub struct Session<G: Storable> {
    pub setup: Arc<Setup<G>>,
    pub snapshot: Snapshot<G::State>,
    pub settings: Settings,
    /// See [`People::seated`]. The table is told them each time that it is opened.
    pub seated: Vec<(String, String)>,
    pub seed: u64,
    pub rerolls: Rerolls,
    /// The state at the open question, which is further on than the snapshot's if an action is half done.
    pub now: G::State,
    pub run: Run<G>,
    /// What the present input has logged.
    pub lines: Vec<LogLine>,
    /// The rounds that the present input has played to their end.
    pub rounds: Vec<RoundEnd>,
}

/// Whether an action that is played again opens with the lines that it had. Format 1 kept only their
/// words, which are taken to be the same.
fn opens_with(lines: &[Text], earlier: &[Text]) -> bool {
    let is_same =
        |(line, earlier): (&Text, &Text)| line == earlier || matches!(earlier, Text::Verbatim(_));
    lines.len() >= earlier.len() && lines.iter().zip(earlier).all(is_same)
}

/// One of the table's own lines tells of the ship that it is veiled for.
fn kept_from_unaware<G: Storable>(view: View<G>, mut line: LogLine) -> LogLine {
    if let Some((ship, _)) = line.veiled {
        line.keep_from_unaware(view, ship);
    }
    line
}

impl<G: Storable> Session<G> {
    pub fn at(
        setup: Setup<G>,
        snapshot: Snapshot<G::State>,
        settings: Settings,
        seed: u64,
        rerolls: Rerolls,
    ) -> Self {
        let now = snapshot.state.clone();
        Self {
            setup: Arc::new(setup),
            snapshot,
            settings,
            seated: Vec::new(),
            seed,
            rerolls,
            now,
            run: Run::default(),
            lines: Vec::new(),
            rounds: Vec::new(),
        }
    }

    /// A battle in a state, with the players' ships in people's hands; or the first ship, if none is theirs.
    pub fn new(setup: Setup<G>, state: G::State, seed: u64) -> Self {
        let mut settings = Settings::default();
        let has_players = setup.ships.iter().any(|ship| ship.players);
        for (id, ship) in setup.ships.iter_enumerated() {
            settings
                .by_people
                .set(id, None, ship.players || (!has_players && id.index() == 0));
        }
        let snapshot = Snapshot {
            state,
            sheet: OrderSheet::default(),
            pending: Pending::default(),
            rolled: Vec::new(),
            given_by: None,
            secrets: Secrets::default(),
            pauses: Pauses::default(),
            allowed_decisions: Vec::new(),
        };
        Self::at(setup, snapshot, settings, seed, Rerolls::new())
    }

    /// The battle as it stands at the open question.
    pub fn view(&self) -> View<'_, G> {
        View {
            setup: &self.setup,
            state: &self.now,
        }
    }

    /// The battle as it stood when the last complete action ended.
    pub fn committed(&self) -> View<'_, G> {
        View {
            setup: &self.setup,
            state: &self.snapshot.state,
        }
    }

    pub fn waiting(&self) -> Option<&Waiting<G>> {
        self.run.waiting.as_ref().map(|(_, waiting)| waiting)
    }

    pub fn say(&mut self, event: &str, wording: Wording, secret: bool) {
        let line = LogLine {
            secret,
            ..LogLine::new(self.view().round(), event, wording, Vec::new())
        };
        self.lines.push(kept_from_unaware(self.view(), line));
    }

    /// Winds a half-done action back, and puts its order on the sheet again. Gives what was answered and told.
    pub fn wind_back(&mut self) -> Interrupted {
        let Pending { answers, .. } = std::mem::take(&mut self.snapshot.pending);
        if let Some(Decision::Order(post, choice)) =
            answers.first().map(|answer| answer.reply.clone())
        {
            self.snapshot
                .sheet
                .waiting_orders
                .0
                .insert(0, (post, choice));
        }
        self.now.clone_from(&self.snapshot.state);
        Interrupted {
            answers,
            logged: std::mem::take(&mut self.run.logged),
        }
    }

    fn say_restart(&mut self, text: MessageId) {
        self.say("restart", Wording::new(Tone::Ruling, "", text), false);
    }

    /// Plays until a person is needed or the battle is over.
    pub fn play_on(&mut self) {
        self.play(false);
    }

    /// Plays a stored battle up to the question that it stopped at. The settings may have changed
    /// so that the table would answer it, and then undo could never get back past it.
    pub fn return_to_question(&mut self) {
        self.play(true);
    }

    fn play(&mut self, mut is_paused: bool) {
        // Dice among the answers that were stored before this input were rolled for an earlier one.
        let mut earlier = self.snapshot.pending.answers.len().min(self.run.answered());
        while self.snapshot.pending.ruling.is_some() || !G::progress(&self.snapshot.state).is_over()
        {
            self.clear_stale_orders();
            if self.pause() {
                return;
            }
            let first_line = self.lines.len();
            let is_complete = self.run_action(std::mem::take(&mut is_paused));
            self.snapshot.rolled.extend(
                self.run
                    .keys
                    .iter()
                    .filter(|(place, _)| *place >= earlier)
                    .map(|(_, key)| key.clone()),
            );
            earlier = 0;
            if is_complete {
                self.keep_playing_on(first_line);
                self.commit();
            } else if self.run.waiting.is_some() {
                self.run_through(self.view().round() + 1);
                return;
            } else {
                self.wind_back();
                self.say_restart(id!("battle-restart-new-question"));
            }
        }
        if !std::mem::take(&mut self.snapshot.sheet.interrupted)
            .logged
            .is_empty()
        {
            self.say_restart(id!("battle-restart-ended"));
        }
        self.run = Run::default();
    }

    /// Clears what was for a Step or a round that has passed.
    fn clear_stale_orders(&mut self) {
        let view = View {
            setup: &self.setup,
            state: &self.snapshot.state,
        };
        let sheet = &mut self.snapshot.sheet;
        let step = (view.round(), G::step(view).number);
        if step.0 != sheet.step.0 {
            sheet.round_reactions.0.retain(|(post, _)| {
                G::LASTING_REACTIONS.contains(&post.key.as_str())
                    && self.settings.has_people(post.ship)
            });
            sheet.rolls.clear();
        }
        if step != sheet.step {
            sheet.step = step;
            let left = std::mem::take(&mut sheet.waiting_orders).0;
            self.lines.extend(
                left.iter()
                    .filter_map(|(post, choice)| dropped(view, post, choice))
                    .map(|line| kept_from_unaware(view, line)),
            );
            sheet.released = false;
            sheet.passed_over = false;
            sheet.answered = 0;
            self.snapshot.allowed_decisions.clear();
        }
    }

    /// Runs the next action on a copy of the state, with the answers given so far.
    fn run_action(&mut self, is_paused: bool) -> bool {
        let secret = self.is_ruling_secret();
        let Snapshot {
            state,
            sheet,
            pending,
            allowed_decisions,
            ..
        } = &mut self.snapshot;
        self.now.clone_from(state);
        let before = if pending.ruling.is_none() {
            std::mem::take(&mut sheet.interrupted)
        } else {
            Interrupted::default()
        };
        let mut feeder = OrderFeeder {
            before: pending.ruling.is_none().then_some(&*state),
            sheet,
            people: People {
                settings: &self.settings,
                seated: &self.seated,
            },
            answers: &mut pending.answers,
            earlier: before.answers,
            allowed_decisions,
            seed: self.seed,
            rerolls: &self.rerolls,
            is_paused,
            run: Run::default(),
        };
        let mut host = Attended::new(&self.setup, &mut feeder);
        let played = match &pending.ruling {
            Some(ruling) => ruling.enact(&self.setup, &mut self.now, &mut host),
            None => G::advance(&self.setup, &mut self.now, &mut host),
        };
        let has_untold_check = host.rolls.iter().any(|roll| roll.target.is_some());
        let lines = host.lines;
        self.run = Run {
            has_untold_check,
            ..feeder.run
        };
        // A changed question, such as an attack that has gained a Bane, does not cost the answers that follow it.
        if pending.ruling.is_none()
            && matches!(
                self.run.waiting,
                Some((
                    _,
                    Waiting::Dice(..) | Waiting::Reaction(_) | Waiting::Boarding(_)
                ))
            )
        {
            sheet.interrupted.answers = feeder.earlier;
        }

        let view = View {
            setup: &self.setup,
            state: &*state,
        };
        self.lines.extend(
            self.run
                .notices
                .drain(..)
                .map(|line| kept_from_unaware(view, line)),
        );
        self.run.logged = lines.iter().map(|line| line.text.clone()).collect();
        let mut logged = std::mem::replace(&mut pending.logged, lines.len());
        if opens_with(&self.run.logged, &before.logged) {
            logged = logged.max(before.logged.len());
        } else {
            self.say_restart(id!("battle-restart-ruling"));
        }
        self.lines.extend(
            lines
                .into_iter()
                .skip(logged)
                .map(|line| LogLine { secret, ..line }),
        );
        played.is_ok()
    }

    fn commit(&mut self) {
        let was_over = G::progress(&self.snapshot.state).is_over();
        self.snapshot.secrets = self.secrets_now();
        let real_later = &mut self.snapshot.sheet.real_later;
        real_later.retain(|roll| {
            !self
                .run
                .real_now
                .iter()
                .any(|made| (made.ship, made.person) == (roll.ship, roll.person))
        });
        real_later.append(&mut self.run.real_later);
        self.rounds.extend(RoundEnd::between(
            &self.setup,
            &self.snapshot.state,
            &self.now,
        ));
        self.snapshot.state.clone_from(&self.now);
        self.snapshot.pending = Pending::default();
        for name in std::mem::take(&mut self.run.rolls) {
            *self.snapshot.sheet.rolls.entry(name).or_default() += 1;
        }
        if self.view().progress().is_over() && !was_over {
            self.say_closing();
        }
    }
}
