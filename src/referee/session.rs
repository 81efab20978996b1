//! One battle with people at it. After every input it plays on until it needs a person again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::clerk::{Clerk, Rerolls, Run, Waiting};
use super::sheet::{Interrupted, Pending, Said, Settings, Sheet};
use super::sight::Sight;
use super::{Advice, Command, Situation, Viewer};
use crate::Story;
use crate::campaign::KeptShip;
use crate::engine::{
    Attended, Game, GameInfo, Line, NamedModifier, Setup, Tone, View, Wording, read_setup, write_setup,
};
use crate::games::{game_called, with_game};
use crate::input::{Node, Problems};

/// What undo restores, with the setup.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Moment<State> {
    /// As it was when the last complete action ended.
    pub state: State,
    #[serde(default)]
    pub sheet: Sheet,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub pending: Pending,
    /// The keys of the dice that the table rolled for the last input.
    #[serde(default)]
    pub rolled: Vec<String>,
    /// The seats that gave the last input, unless the referee did.
    #[serde(default)]
    pub given_by: Option<Vec<(String, String)>>,
}

/// A setup as it is stored: a scenario that stands alone, and what only a ruling can add to one.
#[derive(Serialize, Deserialize)]
struct StoredSetup {
    scenario: Json,
    sides: Vec<String>,
    modifiers: Vec<NamedModifier>,
}

#[derive(Clone)]
pub struct Session<G: Game> {
    pub setup: Arc<Setup<G>>,
    pub moment: Moment<G::State>,
    pub seed: u64,
    pub rerolls: Rerolls,
    /// The state at the open question, which is further on than the moment's if an action is half done.
    pub now: G::State,
    pub run: Run<G>,
    /// What the present input has logged.
    pub lines: Vec<Line>,
}

/// What an accepted input did.
pub struct Applied {
    /// The input in words, for the undo button.
    pub summary: String,
    pub lines: Vec<Line>,
    pub setup_changed: bool,
}

/// A [`Session`] of either game.
pub trait Battle: Send + Sync {
    fn info(&self) -> &'static GameInfo;
    fn copy(&self) -> Box<dyn Battle>;
    /// After an error the battle is half-changed, so inputs are applied to a copy.
    fn apply(&mut self, viewer: &Viewer, command: &Command) -> Result<Applied, String>;
    fn situation(&self, viewer: &Viewer, focus: Option<&str>) -> Result<Situation, String>;
    fn advise(&self, viewer: &Viewer, post: &str) -> Result<Vec<Advice>, String>;
    fn sight(&self, viewer: &Viewer) -> Sight;
    fn is_over(&self) -> bool;
    fn rolled(&self) -> &[String];
    /// Who gave the last input.
    fn giver(&self) -> Viewer;
    fn stored_setup(&self) -> Json;
    fn stored_moment(&self) -> Json;
    /// The ships that belong to the campaign, as they stand.
    fn kept_ships(&self) -> Vec<KeptShip>;
}

impl<G: Game> Session<G> {
    pub fn at(setup: Setup<G>, moment: Moment<G::State>, seed: u64, rerolls: Rerolls) -> Self {
        Self {
            setup: Arc::new(setup),
            now: moment.state.clone(),
            moment,
            seed,
            rerolls,
            run: Run::default(),
            lines: Vec::new(),
        }
    }

    /// A battle in a state, with the players' ships in people's hands; or the first ship, if none is theirs.
    pub fn new(setup: Setup<G>, state: G::State, seed: u64) -> Self {
        let mut settings = Settings::default();
        let has_players = setup.ships.iter().any(|ship| ship.players);
        for (id, ship) in setup.ships.iter().enumerate() {
            settings.by_people.set(id, None, ship.players || (!has_players && id == 0));
        }
        let moment = Moment {
            state,
            sheet: Sheet::default(),
            settings,
            pending: Pending::default(),
            rolled: Vec::new(),
            given_by: None,
        };
        Self::at(setup, moment, seed, Rerolls::new())
    }

    /// The battle as it stands at the open question.
    pub fn view(&self) -> View<'_, G> {
        View { setup: &self.setup, state: &self.now }
    }

    pub fn waiting(&self) -> Option<&Waiting<G>> {
        self.run.waiting.as_ref().map(|(_, waiting)| waiting)
    }

    pub fn say(&mut self, event: &str, wording: Wording, secret: bool) {
        self.lines.push(Line { secret, ..Line::new(self.view().round(), event, wording, Vec::new()) });
    }

    /// Winds a half-done action back, and puts its order on the sheet again. Gives what was answered and told.
    pub fn wind_back(&mut self) -> Interrupted {
        let Pending { answers, .. } = std::mem::take(&mut self.moment.pending);
        if let Some(Said::Order(post, choice)) = answers.first().map(|answer| answer.reply.clone()) {
            self.moment.sheet.drafts.0.insert(0, (post, choice));
        }
        self.now.clone_from(&self.moment.state);
        Interrupted { answers, told: std::mem::take(&mut self.run.told) }
    }

    fn say_restart(&mut self, text: &str) {
        self.say("restart", Wording::new(Tone::Ruling, "", text), false);
    }

    /// Plays until a person is needed or the battle is over.
    pub fn settle(&mut self) {
        // Dice among the answers that were stored before this input were rolled for an earlier one.
        let mut earlier = self.moment.pending.answers.len().min(self.run.given.len());
        while self.moment.pending.ruling.is_some() || !G::progress(&self.moment.state).is_over() {
            self.turn_sheet();
            let is_complete = self.run_action();
            self.moment
                .rolled
                .extend(self.run.keys.iter().filter(|(place, _)| *place >= earlier).map(|(_, key)| key.clone()));
            earlier = 0;
            if is_complete {
                self.commit();
            } else if self.run.waiting.is_some() {
                return;
            } else {
                self.wind_back();
                self.say_restart(
                    "The action that was under way starts again, because the rules now ask a different question.",
                );
            }
        }
        if !std::mem::take(&mut self.moment.sheet.interrupted).told.is_empty() {
            self.say_restart("The action that was under way does not count, since the battle ended before it.");
        }
        self.run = Run::default();
    }

    /// Clears what was for a Step or a round that has passed.
    fn turn_sheet(&mut self) {
        let view = View { setup: &self.setup, state: &self.moment.state };
        let (sheet, step) = (&mut self.moment.sheet, (view.round(), G::step(view).number));
        if step.0 != sheet.step.0 {
            (sheet.policies, sheet.rolls) = Default::default();
        }
        if step != sheet.step {
            (sheet.step, sheet.drafts, sheet.released) = (step, Default::default(), false);
        }
    }

    /// Runs the next action on a copy of the state, with the answers given so far.
    fn run_action(&mut self) -> bool {
        let Moment { state, sheet, settings, pending, .. } = &mut self.moment;
        self.now.clone_from(state);
        let before =
            if pending.ruling.is_none() { std::mem::take(&mut sheet.interrupted) } else { Interrupted::default() };
        let mut clerk = Clerk {
            sheet,
            settings,
            answers: &mut pending.answers,
            earlier: before.answers,
            seed: self.seed,
            rerolls: &self.rerolls,
            run: Run::default(),
        };
        let mut host = Attended::new(&self.setup, &mut clerk);
        let played = match &pending.ruling {
            Some((verb, keys)) => super::rulings::enact(&self.setup, &mut self.now, verb, keys, &mut host),
            None => G::advance(&self.setup, &mut self.now, &mut host),
        };
        let lines = host.lines;
        self.run = clerk.run;
        // A changed question, such as an attack that has gained a Bane, does not cost the answers that follow it.
        if pending.ruling.is_none() && matches!(self.run.waiting, Some((_, Waiting::Dice(..) | Waiting::Reaction(_)))) {
            sheet.interrupted.answers = clerk.earlier;
        }
        let was_unseen = |name: &Json| {
            self.setup
                .find_ship(name.as_str().unwrap_or_default())
                .is_ok_and(|ship| Sight::is_unseen(G::progress(state).fates[ship]))
        };
        let secret =
            pending.ruling.as_ref().is_some_and(|(_, keys)| was_unseen(&keys["ship"]) && keys["fate"] != "fighting");
        self.lines.append(&mut self.run.notices);
        self.run.told = lines.iter().map(|line| line.text.clone()).collect();
        let mut told = std::mem::replace(&mut pending.told, lines.len());
        if self.run.told.starts_with(&before.told) {
            told = told.max(before.told.len());
        } else {
            self.say_restart("The ruling changes the action that was under way, so its lines above do not count. Its dice are kept where they still fit.");
        }
        self.lines.extend(lines.into_iter().skip(told).map(|line| Line { secret, ..line }));
        played.is_ok()
    }

    fn commit(&mut self) {
        let was_over = G::progress(&self.moment.state).is_over();
        self.moment.state.clone_from(&self.now);
        self.moment.pending = Pending::default();
        for name in std::mem::take(&mut self.run.rolls) {
            *self.moment.sheet.rolls.entry(name).or_default() += 1;
        }
        if self.view().progress().is_over() && !was_over {
            self.lines.extend(Story::closing(self.view()));
        }
    }
}

/// Brings a stored battle back to its open question. The lines are none, unless the rules have changed under a half-done action.
pub fn restore(setup: Json, moment: Json, seed: u64, rerolls: Rerolls) -> Result<(Box<dyn Battle>, Vec<Line>), String> {
    let stored: StoredSetup = serde_json::from_value(setup).map_err(|error| error.to_string())?;
    with_game!(game_called(stored.scenario["rules"].as_str().unwrap_or_default())?, G => {
        let mut problems = Problems::default();
        let (setup, _) = read_setup::<G>(&Node::from(&stored.scenario), stored.sides, &mut problems);
        let setup = Setup { modifiers: stored.modifiers, ..problems.or(Some(setup))? };
        let mut session = Session::at(setup, serde_json::from_value(moment).map_err(|error| error.to_string())?, seed, rerolls);
        let rolled = std::mem::take(&mut session.moment.rolled);
        session.settle();
        session.moment.rolled = rolled;
        let lines = std::mem::take(&mut session.lines);
        Ok((Box::new(session), lines))
    })
}

impl<G: Game> Battle for Session<G> {
    fn info(&self) -> &'static GameInfo {
        G::INFO
    }

    fn copy(&self) -> Box<dyn Battle> {
        Box::new(self.clone())
    }

    fn apply(&mut self, viewer: &Viewer, command: &Command) -> Result<Applied, String> {
        let setup = self.setup.clone();
        self.moment.rolled.clear();
        self.moment.given_by = if let Viewer::Seats(seats) = viewer { Some(seats.clone()) } else { None };
        let summary = self.obey(viewer, command)?;
        self.settle();
        Ok(Applied {
            summary,
            lines: std::mem::take(&mut self.lines),
            setup_changed: !Arc::ptr_eq(&setup, &self.setup),
        })
    }

    fn situation(&self, viewer: &Viewer, focus: Option<&str>) -> Result<Situation, String> {
        self.survey(&self.sight(viewer), focus)
    }

    fn advise(&self, viewer: &Viewer, post: &str) -> Result<Vec<Advice>, String> {
        self.counsel(&self.sight(viewer), post)
    }

    fn sight(&self, viewer: &Viewer) -> Sight {
        Sight::of(viewer, self.view(), &self.moment.settings)
    }

    fn is_over(&self) -> bool {
        G::progress(&self.moment.state).is_over()
    }

    fn rolled(&self) -> &[String] {
        &self.moment.rolled
    }

    fn giver(&self) -> Viewer {
        self.moment.given_by.clone().map_or(Viewer::Referee, Viewer::Seats)
    }

    fn stored_setup(&self) -> Json {
        json!(StoredSetup {
            scenario: write_setup(&self.setup),
            sides: self.setup.sides.clone(),
            modifiers: self.setup.modifiers.clone()
        })
    }

    fn stored_moment(&self) -> Json {
        json!(self.moment)
    }

    fn kept_ships(&self) -> Vec<KeptShip> {
        let view = View { setup: &self.setup, state: &self.moment.state };
        let ships = self.setup.ships.iter().enumerate();
        ships.filter_map(|(id, ship)| Some(KeptShip::of(view, id, ship.from_campaign.as_ref()?))).collect()
    }
}
