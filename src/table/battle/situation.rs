//! Makes a [`Situation`] from a session, with only what one viewer may see.

use super::contact::as_known_to;
use super::depth::Depth;
use super::order_feeder::Waiting;
use super::orders::Open;
use super::session::Session;
use crate::engine::{
    Given, Member, NamedModifier, Outcome, PersonId, ShipId, SideId, Tactic, View,
};
use crate::scenario::{Error, Reaction};
use crate::store::Storable;
use crate::table::visibility::Visibility;
use crate::table::{
    Condition, MoraleView, Pace, RollView, SeatView, ShipView, Situation, StandingView,
};
use crate::text::{self, Text, msg};

impl<G: Storable> Session<G> {
    pub fn situation_for(
        &self,
        visibility: &Visibility,
        focus: Option<&str>,
        depth: Depth,
    ) -> Result<Situation, Error> {
        let view = self.view();
        let settings = &self.settings;
        let focus = focus
            .filter(|_| visibility.is_referee)
            .map(|ship| self.setup.find_ship(ship))
            .transpose()?;
        let is_listed = |ship| {
            depth.has_posts()
                && visibility.holds(ship, None)
                && (settings.has_people(ship) || focus == Some(ship))
        };
        let is_shown = |open: &Open<G>| {
            let ship = open.station.ship;
            let person = open.station.person;
            visibility.holds_post(view, &open.station)
                && (open.is_reaction || settings.is_by_people(ship, person) || focus == Some(ship))
        };
        let modifiers = self.setup.modifiers.iter().filter(|modifier| {
            modifier.holds_in(view.round())
                && visibility.knows_of(modifier.ship)
                && visibility.sees_numbers_of(modifier.ship)
        });
        let is_for_deck = matches!(
            self.waiting(),
            Some(Waiting::Boarding(_) | Waiting::DeckFight)
        );
        let (intentions, decisions) = if visibility.is_referee
            && settings.pace != Pace::Auto
            && !is_for_deck
            && depth.has_posts()
        {
            self.intentions_shown()
        } else {
            Default::default()
        };
        let mut known = as_known_to(view, &visibility.own_sides);
        visibility.hide_unmet(G::progress_mut(&mut known));
        let known = View {
            state: &known,
            ..view
        };
        let described = |modifier: &NamedModifier| match modifier.until {
            Some(round) => msg!(
                "battle-modifier-through",
                modifier = self.modifier_text(modifier),
                round
            ),
            None => self.modifier_text(modifier),
        };
        let held = matches!(self.waiting(), Some(Waiting::Referee));
        let ships = self.setup.ships.indices();
        let ships: Vec<ShipId> = ships.filter(|&ship| visibility.knows_of(ship)).collect();
        Ok(Situation {
            title: self.setup.title.clone(),
            rules: G::INFO.key,
            round: view.round(),
            step: G::step(view).name,
            step_id: self.release_id(),
            turn: if let Some(Waiting::Orders(ship)) = self.waiting()
                && visibility.knows_of(*ship)
            {
                Some(view.name(*ship).into())
            } else {
                None
            },
            outcome: self.outcome_text(visibility),
            waiting_for: self.awaited(visibility),
            held,
            can_release: visibility.is_referee
                && (held
                    || is_for_deck
                    || (!intentions.is_empty() && !self.snapshot.sheet.released)
                    || self.awaits_optional_posts()),
            intentions,
            decisions,
            deck: self.deck_view(visibility),
            roll: self.roll_view(visibility),
            posts: self.post_views(
                visibility,
                depth,
                self.open_posts(is_listed)
                    .iter()
                    .filter(|open| is_shown(open)),
            ),
            ships: ships
                .iter()
                .enumerate()
                .map(|(place, &ship)| {
                    let depth = depth.for_ship(
                        place,
                        ships.len(),
                        visibility.holds(ship, None),
                        settings.has_people(ship),
                    );
                    self.ship_view(visibility, known, ship, depth)
                })
                .collect(),
            modifiers: modifiers.map(described).collect(),
            pace: settings.pace,
            conceal: settings.conceal,
            advice: !settings.no_advice && !visibility.conceal,
            entry: 0,
            undo: None,
            redo: None,
            can_reroll: false,
            picture: visibility.picture(G::picture(known)),
        })
    }

    /// How the battle ended, once it has.
    pub fn outcome_text(&self, visibility: &Visibility) -> Option<Text> {
        let view = self.view();
        view.progress().outcome.map(|outcome| match outcome {
            Outcome::Win(side)
                if G::HAS_WINS_ON_POINTS
                    && view
                        .progress()
                        .fighting()
                        .any(|ship| view.side(ship) != side) =>
            {
                msg!(
                    "scene-outcome-ahead",
                    side = text::side(&self.setup.sides[side])
                )
            }
            Outcome::Win(winner)
                if visibility
                    .own_sides
                    .iter()
                    .any(|&side| !view.knows_side(side, winner)) =>
            {
                msg!("battle-outcome-unseen")
            }
            Outcome::Win(side) => msg!(
                "battle-outcome-win",
                side = text::side(&self.setup.sides[side])
            ),
            Outcome::Draw => msg!("battle-outcome-draw"),
        })
    }

    fn roll_view(&self, visibility: &Visibility) -> Option<RollView> {
        let Some(Waiting::Dice(roll, modifiers)) = self.waiting() else {
            return None;
        };
        let ship = roll.roller.ship;
        let mut modifiers = modifiers.clone();
        visibility.filter_modifiers(&mut modifiers);
        let is_bare = roll.target.is_none() && modifiers.is_empty();
        visibility
            .holds(ship, roll.thrown_by().person)
            .then(|| RollView {
                prompt: self.prompt_id(),
                ship: self.setup.name(ship).into(),
                roller: self.setup.roller_name(roll.thrown_by()).into(),
                purpose: roll.purpose.name.into(),
                dice: roll.dice,
                modifiers,
                target: visibility.target(roll.purpose.id, roll.target),
                then: roll.purpose.then.map(|purpose| purpose.name.into()),
                during: self.order_under_way(visibility),
                asked_for: roll.purpose.asked_for(),
                follows_a_line: is_bare
                    && !self.run.logged.is_empty()
                    && !self.run.has_untold_check,
            })
    }

    fn order_under_way(&self, visibility: &Visibility) -> Option<Text> {
        let &Given::Command(Some((post, order))) = self.run.given.first()? else {
            return None;
        };
        // The order is worded as it was given, before it changed anything.
        let view = self.committed();
        let ship = Some(G::station(view, post).ship)
            .filter(|&ship| visibility.knows_of(ship) && visibility.sees_numbers_of(ship))?;
        Some(msg!(
            "battle-order",
            who = view.name(ship),
            order = G::label(view, post, order).text
        ))
    }

    /// `known` is the battle without what the viewer has not detected.
    pub fn ship_view(
        &self,
        visibility: &Visibility,
        known: View<G>,
        ship: ShipId,
        depth: Depth,
    ) -> ShipView {
        let view = self.view();
        let settings = &self.settings;
        let entrant = &self.setup.ships[ship];
        let (left, whole) = G::health(view, ship);

        let seat = |(place, member): (usize, Member)| {
            let person = PersonId::new(place);
            let yours = visibility.holds(ship, Some(person));
            let is_theirs = |reaction: &&Reaction| {
                reaction
                    .duty
                    .is_none_or(|duty| member.duties.contains(&duty))
                    && G::can_be_asked(view, ship, reaction.key)
            };
            let reactions = G::INFO.reactions.iter().filter(|_| yours).filter(is_theirs);
            let standing = reactions.map(|reaction| StandingView {
                reaction: reaction.key,
                label: reaction.label.into(),
                order: settings.standing(reaction.key, ship, Some(person)),
                is_kept: G::LASTING_REACTIONS.contains(&reaction.key)
                    && (self.snapshot.sheet.round_reactions.0.iter())
                        .any(|(post, _)| post.ship == ship && post.key == reaction.key),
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
        let is_in_battle = view.progress().is_fighting(ship);
        let has_known_ship = |side: &SideId| {
            self.setup
                .ships
                .iter_enumerated()
                .any(|(other, entrant)| entrant.side == *side && visibility.knows_of(other))
        };
        let unaware = view
            .unaware_of(ship)
            .filter(|_| is_in_battle && visibility.is_friendly(ship))
            .filter(has_known_ship);
        let scanner = visibility
            .own_sides
            .first()
            .filter(|_| !visibility.sees_numbers_of(ship));
        let resolve = view.progress().nerves.of(ship);
        ShipView {
            undetected_by: unaware.map(|side| self.setup.sides[side].clone()).collect(),
            scanned: scanner
                .map(|&side| G::scanned(known, ship, side))
                .unwrap_or_default(),
            gives_quarter: self.setup.gives_quarter(entrant.side),
            morale: (visibility.is_referee && entrant.tactic != Tactic::Stand).then(|| {
                MoraleView {
                    level: entrant.morale().into(),
                    broken_off: resolve.has_broken_off,
                    overruled: resolve.is_overruled,
                }
            }),
            id: visibility.number_of(ship),
            name: entrant.name.clone(),
            side: self.setup.sides[entrant.side].clone(),
            side_number: visibility.number_of_side(entrant.side),
            outline: G::outline(&entrant.design),
            players: entrant.players,
            fate: view.progress().fates[ship],
            aboard: G::carrier_of(view, ship)
                .filter(|&carrier| visibility.knows_of(carrier))
                .map(|carrier| view.name(carrier).into()),
            condition: Condition::of(left, whole),
            card: visibility.sees_numbers_of(ship).then(|| {
                if depth != Depth::Full {
                    G::glance(known, ship)
                } else if visibility.is_referee || visibility.is_friendly(ship) {
                    G::card(known, ship)
                } else {
                    G::outward_card(known, ship)
                }
            }),
            tactic: visibility.is_friendly(ship).then(|| view.tactic(ship)),
            by_people: settings.has_people(ship),
            crew: if visibility.sees_numbers_of(ship) && depth != Depth::Ships {
                G::crew(view, ship)
                    .into_iter()
                    .enumerate()
                    .map(seat)
                    .collect()
            } else {
                Vec::new()
            },
        }
    }
}
