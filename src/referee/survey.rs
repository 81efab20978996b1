//! Makes a [`Situation`] from a session, through one viewer's sight.

use std::time::{Duration, Instant};

use super::clerk::{Waiting, is_required};
use super::orders::Open;
use super::session::Session;
use super::sheet::{AUTO, Choice, PostKey};
use super::sight::Sight;
use super::situation::{FigureView, StandingView};
use super::{Advice, DialView, OptionView, Pace, PostView, RollView, SeatView, ShipView, Situation};
use crate::analysis::{Watch, advise};
use crate::engine::{Foresight, Game, Given, Member, Outcome, ShipId, View};

const ADVICE_TIME: Duration = Duration::from_millis(700);
/// In a fleet action, odds for more options than this at one post would not be read.
const MOST_WITH_ODDS: usize = 24;

impl<G: Game> Session<G> {
    pub fn survey(&self, sight: &Sight, focus: Option<&str>) -> Result<Situation, String> {
        let (view, settings) = (self.view(), &self.moment.settings);
        let focus = focus.filter(|_| sight.is_referee).map(|ship| self.setup.find_ship(ship)).transpose()?;
        let is_listed = |ship| sight.holds(ship, None) && (settings.has_people(ship) || focus == Some(ship));
        let is_shown = |open: &Open<G>| {
            let (ship, person) = (open.station.ship, open.station.person);
            sight.holds(ship, person)
                && (open.is_reaction || settings.is_by_people(ship, person) || focus == Some(ship))
        };
        let modifiers = self.setup.modifiers.iter().filter(|modifier| {
            modifier.holds_in(view.round()) && sight.knows_of(modifier.ship) && sight.sees_numbers_of(modifier.ship)
        });
        let intentions = if sight.is_referee && !self.moment.sheet.released && settings.pace != Pace::Auto {
            self.intentions()
        } else {
            Vec::new()
        };
        let held = matches!(self.waiting(), Some(Waiting::Referee));
        Ok(Situation {
            title: self.setup.title.clone(),
            rules: G::INFO.key,
            round: view.round(),
            step: G::step(view).name,
            step_id: self.step_id(),
            turn: if let Some(Waiting::Orders(ship)) = self.waiting() { Some(view.name(*ship).into()) } else { None },
            outcome: view.progress().outcome.map(|outcome| match outcome {
                Outcome::Win(side) => format!("Holding the field: {}", self.setup.sides[side]),
                Outcome::Draw => "A draw".into(),
            }),
            waiting_for: self.awaited(sight),
            held,
            can_release: sight.is_referee && (held || !intentions.is_empty()),
            intentions,
            roll: self.roll_view(sight),
            posts: self
                .open_posts(is_listed)
                .iter()
                .filter(|open| is_shown(open))
                .map(|open| self.post_view(sight, open))
                .collect(),
            ships: (0..self.setup.ships.len())
                .filter(|&ship| sight.knows_of(ship))
                .map(|ship| self.ship_view(sight, ship))
                .collect(),
            modifiers: modifiers
                .map(|modifier| {
                    self.modifier_text(modifier)
                        + &modifier.until.map_or(String::new(), |until| format!(", through round {until}"))
                })
                .collect(),
            pace: settings.pace,
            conceal: settings.conceal,
            advice: !settings.no_advice && !sight.conceal,
            entry: 0,
            undo: None,
            redo: None,
            picture: G::picture(view),
        })
    }

    fn intentions(&self) -> Vec<String> {
        let view = self.view();
        let scripted = (0..self.setup.ships.len())
            .filter(|&ship| !self.moment.settings.has_people(ship) && !G::posts(view, ship).is_empty());
        let intention = |ship| {
            G::command(view, ship, view.tactic(ship), |_| true)
                .map(|(post, order)| format!("{}: {}", view.name(ship), G::label(view, post, order).text))
        };
        scripted.filter_map(intention).collect()
    }

    fn roll_view(&self, sight: &Sight) -> Option<RollView> {
        let Some(Waiting::Dice(roll, modifiers)) = self.waiting() else { return None };
        let (ship, mut modifiers) = (roll.roller.ship, modifiers.clone());
        sight.filter_modifiers(&mut modifiers);
        sight.holds(ship, roll.roller.person).then(|| RollView {
            prompt: self.prompt_id(),
            ship: self.setup.name(ship).into(),
            roller: roll.roller.person.map_or(self.setup.name(ship), |person| self.setup.person(ship, person)).into(),
            purpose: roll.purpose.name.into(),
            dice: roll.dice,
            modifiers,
            target: roll.target,
            then: roll.purpose.then.map(|purpose| purpose.name),
            during: self.order_under_way(sight),
        })
    }

    fn order_under_way(&self, sight: &Sight) -> Option<String> {
        let &Given::Command(Some((post, order))) = self.run.given.first()? else { return None };
        // The order is worded as it was given, before it changed anything.
        let view = View { setup: &self.setup, state: &self.moment.state };
        let ship = Some(G::station(view, post).ship).filter(|&ship| sight.sees_numbers_of(ship))?;
        Some(format!("{}: {}", view.name(ship), G::label(view, post, order).text))
    }

    fn ship_view(&self, sight: &Sight, ship: ShipId) -> ShipView {
        let (view, settings, entrant) = (self.view(), &self.moment.settings, &self.setup.ships[ship]);
        let (left, whole) = G::health(view, ship);
        let (sides, ours) =
            (self.setup.sides.len(), self.setup.ships.iter().find(|ship| ship.players).map_or(0, |ship| ship.side));
        let seat = |(person, member): (usize, Member)| {
            let yours = sight.holds(ship, Some(person));
            let reactions = G::INFO.reactions.iter().filter(|reaction| yours && member.role.contains(reaction.role));
            let standing = reactions.map(|reaction| StandingView {
                reaction: reaction.key,
                label: reaction.label,
                order: settings.standing(reaction.key, ship, Some(person)),
            });
            let real_dice = settings.real_dice.get(ship, Some(person)) == Some(true);
            SeatView {
                by_people: settings.is_by_people(ship, Some(person)),
                real_dice,
                yours,
                standing: standing.collect(),
                member,
            }
        };
        ShipView {
            id: ship,
            name: entrant.name.clone(),
            side: self.setup.sides[entrant.side].clone(),
            side_number: (entrant.side + sides - ours) % sides,
            players: entrant.players,
            fate: view.progress().fates[ship].name(),
            condition: match i64::from(left) * 100 / i64::from(whole) {
                _ if left == 0 => "wrecked",
                100 => "unharmed",
                85.. => "scratched",
                55.. => "damaged",
                25.. => "badly damaged",
                _ => "nearly wrecked",
            },
            card: sight.sees_numbers_of(ship).then(|| G::card(view, ship)),
            tactic: sight.is_friendly(ship).then(|| view.tactic(ship).name()),
            by_people: settings.has_people(ship),
            crew: if sight.sees_numbers_of(ship) {
                G::crew(view, ship).into_iter().enumerate().map(seat).collect()
            } else {
                Vec::new()
            },
        }
    }

    fn post_view(&self, sight: &Sight, open: &Open<G>) -> PostView {
        let (view, sheet, Open { post, station, .. }) = (self.view(), &self.moment.sheet, open);
        let (post, key) = (*post, PostKey::from(station));
        let described = |choice: &Choice| match choice.option.as_str() {
            AUTO => Some("As the tactic would".into()),
            _ => choice.order(view, post).ok().map(|order| G::label(view, post, order).text),
        };
        let (mut options, mut dials, mut with_odds) = (Vec::new(), Vec::<DialView>::new(), 0);
        for order in G::orders(view, post).into_iter().chain([G::PASS]) {
            let (label, own) = (G::label(view, post, order), G::dials(view, post, order));
            // An order that is made up with its dials is not barred just because they are all at rest.
            let could_be_legal = || own.iter().any(|dial| G::check(view, post, (dial.turn)(order, 1)).is_ok());
            let verdict = G::check(view, post, order)
                .or_else(|refusal| if refusal.rule.is_none() && could_be_legal() { Ok(()) } else { Err(refusal) });
            let figures =
                if verdict.is_ok() && with_odds < MOST_WITH_ODDS { G::figures(view, post, order) } else { Vec::new() };
            with_odds += usize::from(!figures.is_empty());
            let figures = figures.iter().filter(|figure| sight.shows(figure));
            options.push(OptionView {
                key: label.key,
                text: label.text,
                note: label.note,
                group: label.group,
                hex: label.hex,
                barred: verdict.err().map(|refusal| refusal.to_string()),
                overrulable: sight.is_referee && verdict.is_err_and(|refusal| refusal.rule.is_some()),
                dials: own.iter().map(|dial| dial.key.clone()).collect(),
                odds: figures
                    .map(|figure| FigureView {
                        key: figure.key,
                        label: figure.label,
                        exact: figure.value.to_string(),
                        rounded: figure.rounded(),
                    })
                    .collect(),
            });
            for dial in own.into_iter().filter(|_| verdict.is_ok() || sight.is_referee) {
                if dials.iter().all(|known| known.key != dial.key) {
                    dials.push(DialView { key: dial.key, label: dial.label, kind: dial.kind });
                }
            }
        }
        PostView {
            id: open.id.clone(),
            ship: view.name(key.ship).into(),
            person: key.person.map(|person| self.setup.person(key.ship, person).into()),
            title: station.title.clone(),
            notes: station.notes.iter().chain(station.forecast.iter().filter(|_| !sight.conceal)).cloned().collect(),
            reaction: open.is_reaction,
            recurs: station.recurs,
            required: open.is_reaction || is_required(view, post, station),
            ordered: sheet.drafts.get(&key).filter(|_| !open.is_reaction).and_then(described),
            last: self.repeatable(open).and_then(described),
            key: key.key,
            options,
            dials,
        }
    }

    pub fn counsel(&self, sight: &Sight, post: &str) -> Result<Vec<Advice>, String> {
        let open = self.find_post(sight, post)?;
        if self.moment.settings.no_advice || sight.conceal {
            return Err(if sight.conceal {
                "advice would give away the enemy's numbers"
            } else {
                "the referee has switched advice off"
            }
            .into());
        }
        if self.moment.pending.ruling.is_some() {
            return Err("there is no advice until the referee's ruling has been played out".into());
        }
        let (view, watch) = (self.view(), Watch { deadline: Some(Instant::now() + ADVICE_TIME), ..Watch::default() });
        let from = Foresight {
            setup: &self.setup,
            state: &self.moment.state,
            given: &self.run.given,
            ship: open.station.ship,
        };
        let advice = advise(&from, view, open.post, open.is_reaction, &watch).into_iter().map(|(order, estimate)| {
            let label = G::label(view, open.post, order);
            Advice { option: label.key, text: label.text, chance: estimate.value, margin: estimate.margin() }
        });
        Ok(advice.collect())
    }
}
