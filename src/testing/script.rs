//! A battle for tests: scripted dice that must be used up exactly, and orders given by the keys that people type.

use std::collections::VecDeque;

use super::conformance::setup_of;
use crate::dice::Throw;
use crate::engine::{
    Answers, Attended, LogLine, Modifier, Refusal, Roll, RollBreakdown, Setup, ShipId, Station,
    Stopped, View,
};
use crate::scenario::{Error, Game, Keys, Problems, backticked};
use crate::text::{Joiner, Text};

struct Script<G: Game> {
    faces: VecDeque<u16>,
    /// Gives the face of any die that was not scripted.
    filler: Option<fn(&Roll) -> u16>,
    order: Option<(G::Post, G::Order)>,
    /// Reactions by station key, each used once. Any other reaction is declined.
    answers: Vec<(String, String)>,
    standing: Vec<(String, String)>,
    asked: Vec<Station>,
}

impl<G: Game> Answers<G> for Script<G> {
    fn throw(&mut self, roll: &Roll, _: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        let mut next = || {
            self.faces
                .pop_front()
                .or(self.filler.map(|filler| filler(roll)))
        };
        let faces: Vec<i64> = (0..roll.dice.count)
            .map(|_| {
                next()
                    .unwrap_or_else(|| panic!("no die is scripted for {roll:?}"))
                    .into()
            })
            .collect();
        Ok((
            roll.dice
                .with_faces(&faces)
                .unwrap_or_else(|why| panic!("{roll:?}: {why:?}")),
            false,
        ))
    }

    fn command(&mut self, _: View<G>, _: ShipId) -> Result<Option<(G::Post, G::Order)>, Stopped> {
        Ok(self.order.take())
    }

    fn react(&mut self, view: View<G>, _: ShipId, post: G::Post) -> Result<G::Order, Stopped> {
        let station = G::station(view, post);
        let is_it = |(key, _): &(String, String)| {
            *key == station.key || *key == format!("{} {}", view.name(station.ship), station.key)
        };
        let once = self
            .answers
            .iter()
            .position(is_it)
            .map(|place| self.answers.remove(place));
        let answer = once.or_else(|| self.standing.iter().find(|answer| is_it(answer)).cloned());
        self.asked.push(station);
        Ok(answer.map_or(G::PASS, |(_, words)| find_order(view, post, &words)))
    }
}

/// `fire-blue points=1`: an order's key, or `first`, and then any dials.
fn find_order<G: Game>(view: View<G>, post: G::Post, words: &str) -> G::Order {
    let mut words = words.split_whitespace();
    let key = words.next().unwrap();
    let listed: Vec<_> = G::orders(view, post)
        .into_iter()
        .chain([G::PASS])
        .map(|order| (G::label(view, post, order).key, order))
        .collect();
    let keys: Vec<_> = listed.iter().map(|(key, _)| key).collect();
    let found = listed
        .iter()
        .find(|(known, _)| known == key || key == "first")
        .unwrap_or_else(|| panic!("no order {key} among {keys:?}"));
    let dials = G::dials(view, post, found.1);
    words.fold(found.1, |order, word| {
        let (name, setting) = word.split_once('=').unwrap_or((word, "1"));
        (dials
            .iter()
            .find(|dial| dial.key == name)
            .unwrap_or_else(|| panic!("no dial {name}"))
            .turn)(order, setting.parse().unwrap())
    })
}

pub struct Scripted<G: Game> {
    pub setup: Setup<G>,
    pub state: G::State,
    /// What the last call logged.
    pub lines: Vec<LogLine>,
    script: Script<G>,
}

impl<G: Game> Scripted<G> {
    /// A battle that has not begun.
    pub fn new(scenario: &str) -> Self {
        let setup = setup_of::<G>(scenario).unwrap_or_else(|problems| panic!("{problems}"));

        Self {
            state: G::start(&setup),
            setup,
            lines: Vec::new(),
            script: Script {
                faces: VecDeque::new(),
                filler: None,
                order: None,
                answers: Vec::new(),
                standing: Vec::new(),
                asked: Vec::new(),
            },
        }
    }

    pub fn view(&self) -> View<'_, G> {
        View {
            setup: &self.setup,
            state: &self.state,
        }
    }

    pub fn id(&self, ship: &str) -> ShipId {
        self.setup.find_ship(ship).unwrap()
    }

    /// Answers the next such reaction: `("dodge", "yes")`, or `("Blue dodge", "yes")` for one ship's.
    pub fn answer(&mut self, reaction: &str, order: &str) -> &mut Self {
        self.script.answers.push((reaction.into(), order.into()));
        self
    }

    /// Answers every such reaction from now on.
    pub fn always(&mut self, reaction: &str, order: &str) -> &mut Self {
        self.script.standing.push((reaction.into(), order.into()));
        self
    }

    /// The keys of the reactions that the last call asked about.
    pub fn asked(&self) -> Vec<&str> {
        self.script
            .asked
            .iter()
            .map(|station| station.key.as_str())
            .collect()
    }

    fn scripted(&mut self, faces: &[u16], play: impl FnOnce(&mut Self)) -> &mut Self {
        self.script.faces = faces.iter().copied().collect();
        self.script.asked = Vec::new();
        self.lines = Vec::new();
        play(self);
        assert!(
            self.script.faces.is_empty(),
            "dice left over: {:?}\n{}",
            self.script.faces,
            self.text()
        );
        G::audit(self.view()).unwrap();
        self
    }

    pub fn act(
        &mut self,
        action: impl FnOnce(&Setup<G>, &mut G::State, &mut Attended<G>) -> Result<(), Stopped>,
    ) {
        let mut host = Attended::new(&self.setup, &mut self.script);
        action(&self.setup, &mut self.state, &mut host).unwrap();
        assert!(host.rolls.is_empty(), "no event took {:?}", host.rolls);
        self.lines.extend(host.lines);
    }

    fn advance(&mut self) {
        self.act(|setup, state, host| G::advance(setup, state, host));
    }

    /// Plays on, with nobody giving orders, until `done`.
    pub fn until(&mut self, faces: &[u16], done: impl Fn(View<G>) -> bool) -> &mut Self {
        self.scripted(faces, |battle| {
            while !done(battle.view()) {
                assert!(
                    !battle.view().progress().is_over(),
                    "the battle ended first\n{}",
                    battle.text()
                );
                battle.advance();
            }
        })
    }

    /// Plays on to a Step of a round, by its name.
    pub fn to(&mut self, round: u16, step: &str, faces: &[u16]) -> &mut Self {
        self.until(faces, |view| {
            view.round() == round && G::step(view).name.to_words().starts_with(step)
        })
    }

    /// As [`Self::to`], with `filler` for every die that is not scripted.
    pub fn skip_to(&mut self, round: u16, step: &str, filler: fn(&Roll) -> u16) -> &mut Self {
        self.script.filler = Some(filler);
        self.to(round, step, &[]);
        self.script.filler = None;
        self
    }

    /// `post` is a station key such as `turret-1`, or the name of the person whose only required post it is.
    fn find_post(&self, ship: &str, post: &str) -> Option<G::Post> {
        let view = self.view();
        let ship = self.id(ship);
        let is_it = |&open: &G::Post| {
            let station = G::station(view, open);
            station.key == post
                || (station.key != "colours"
                    && station
                        .person
                        .is_some_and(|person| self.setup.person(ship, person) == post))
        };
        G::posts(view, ship).into_iter().find(is_it)
    }

    pub fn is_open(&self, ship: &str, post: &str) -> bool {
        self.find_post(ship, post).is_some()
    }

    fn find(&self, ship: &str, post: &str, order: &str) -> (G::Post, G::Order) {
        let post = self.find_post(ship, post).unwrap_or_else(|| {
            panic!(
                "{ship} has no open post {post} in the {:?}",
                G::step(self.view()).name
            )
        });
        (post, find_order(self.view(), post, order))
    }

    /// The keys of the orders that are listed for a post.
    pub fn listed(&self, ship: &str, post: &str) -> Vec<String> {
        let (post, _) = self.find(ship, post, "pass");
        G::orders(self.view(), post)
            .into_iter()
            .map(|order| G::label(self.view(), post, order).key)
            .collect()
    }

    pub fn refusal(&self, ship: &str, post: &str, order: &str) -> Option<Refusal> {
        let (post, order) = self.find(ship, post, order);
        G::check(self.view(), post, order).err()
    }

    /// Ends the turns of the ships that are ahead in this Step, and then gives a legal order.
    pub fn order(&mut self, ship: &str, post: &str, order: &str, faces: &[u16]) -> &mut Self {
        self.scripted(faces, |battle| {
            let is_ahead = |battle: &Self| {
                let mut finder = TurnFinder(None);
                let _ = G::advance(
                    &battle.setup,
                    &mut battle.state.clone(),
                    &mut Attended::new(&battle.setup, &mut finder),
                );
                finder.0 != Some(battle.id(ship))
            };
            while battle.is_open(ship, post) && is_ahead(battle) {
                battle.advance();
            }
            let (post, order) = battle.find(ship, post, order);
            assert_eq!(G::check(battle.view(), post, order), Ok(()));
            battle.script.order = Some((post, order));
            battle.advance();
        })
    }

    /// A ruling or a chore, as it is typed: `critical Blue m-drive 2`.
    pub fn read_ruling(&self, words: &str) -> Result<G::Ruling, Error> {
        let words = shlex::split(words).unwrap();
        let verb = G::INFO
            .rulings
            .iter()
            .chain(G::INFO.chores)
            .find(|verb| verb.name == words[0])
            .unwrap();
        let table = Keys::from_words(&words[1..], verb.fields)?;
        let mut problems = Problems::default();
        let ruling = G::read_ruling(
            self.view(),
            verb.name,
            &mut Keys::new(&table, backticked(verb.name), &[verb.fields], &mut problems),
        );
        Ok(problems.or(ruling)?)
    }

    /// Carries one out, and gives the hours it took.
    pub fn try_ruling(&mut self, words: &str, faces: &[u16]) -> Result<i32, Error> {
        let ruling = self.read_ruling(words)?;
        let mut hours = 0;
        self.scripted(faces, |battle| {
            battle.act(|setup, state, host| {
                G::enact(setup, state, &ruling, host).map(|taken| hours = taken)
            })
        });
        Ok(hours)
    }

    pub fn ruling(&mut self, words: &str, faces: &[u16]) -> &mut Self {
        self.try_ruling(words, faces).unwrap();
        self
    }

    /// The last roll that the last call made for a purpose, by its id or its name.
    pub fn roll(&self, purpose: &str) -> &RollBreakdown {
        let mut rolls = self.lines.iter().flat_map(|line| &line.rolls);
        rolls
            .rfind(|roll| roll.purpose_id == purpose || roll.purpose == purpose)
            .unwrap_or_else(|| panic!("no {purpose} roll in\n{}", self.text()))
    }

    /// That roll's dice plus its modifiers.
    pub fn total(&self, purpose: &str) -> i32 {
        self.roll(purpose).throw.result
            + self
                .roll(purpose)
                .modifiers
                .iter()
                .map(|modifier| modifier.value)
                .sum::<i32>()
    }

    /// What one rule added to that roll.
    pub fn dm(&self, purpose: &str, rule: &str) -> i32 {
        self.roll(purpose)
            .modifiers
            .iter()
            .filter(|modifier| modifier.rule == rule)
            .map(|modifier| modifier.value)
            .sum()
    }

    /// The kinds of event in the last call.
    pub fn events(&self) -> Vec<&str> {
        self.lines.iter().map(|line| line.event.as_str()).collect()
    }

    /// What the last call logged, each line followed by its rolls.
    pub fn text(&self) -> String {
        let with_rolls = |line: &LogLine| {
            let rolls = line.rolls.iter().map(|roll| roll.explained(false));
            Text::list(
                Joiner::Lines,
                std::iter::once(line.text.clone()).chain(rolls),
            )
        };
        Text::list(Joiner::Lines, self.lines.iter().map(with_rolls)).to_words()
    }
}

/// Finds out whose turn it is.
struct TurnFinder(Option<ShipId>);

impl<G: Game> Answers<G> for TurnFinder {
    fn throw(&mut self, _: &Roll, _: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        Err(Stopped)
    }

    fn command(
        &mut self,
        _: View<G>,
        ship: ShipId,
    ) -> Result<Option<(G::Post, G::Order)>, Stopped> {
        self.0 = Some(ship);
        Err(Stopped)
    }

    fn react(&mut self, _: View<G>, _: ShipId, _: G::Post) -> Result<G::Order, Stopped> {
        Err(Stopped)
    }
}
