//! The column of what is the referee's to answer: dice, orders, captains' decisions, a boarding, the battle's end.

use maud::{Markup, html};
use serde_json::json;

use super::fold::close_button;
use super::group::{group_button, opener};
use super::{Fold, Page};
use crate::engine::Fate;
use crate::table::{DecisionView, GroupOrder, PostView, RollView, ShipView, Situation, Viewer};
use crate::text::{id, msg};
use crate::ui::pages::forms::{button, ruling};
use crate::ui::pages::posts::MOST_POSTS;
use crate::ui::pages::{deck, posts};

/// In the place of [`MOST_POSTS`]: each post of a fleet action has many more targets, with odds to be worked out.
const MOST_IN_A_FLEET: usize = 3;
const MOST_DECISIONS: usize = 4;
const MOST_STRUCK: usize = 6;
/// The fold of ships has the rest.
const MOST_LISTED: usize = 16;

pub fn has_struck(ship: &ShipView) -> bool {
    matches!(ship.fate, Fate::Surrendered | Fate::Captured)
}

pub fn back_button(ship: &ShipView) -> Markup {
    let command = ruling("fight-on", &json!({"ship": ship.name}));
    button("", msg!("battle-page-back", ship = &ship.name), &command)
}

fn is_open(post: &PostView) -> bool {
    post.awaited && post.ordered.is_none()
}

impl Page<'_> {
    /// Whether the referee has asked for a question of a player's, or for another of theirs.
    fn stands_in_for(&self, ship: &String, person: Option<&String>) -> bool {
        let situation = self.situation;
        let asked = self
            .opened
            .part
            .as_ref()
            .filter(|_| self.opened.fold == Some(Fold::Answer));
        let posts = situation
            .posts
            .iter()
            .map(|post| (&post.id, &post.ship, post.person.as_ref()));
        let roll = situation
            .roll
            .iter()
            .map(|roll| (&roll.prompt, &roll.ship, Some(&roll.roller)));
        self.opened.ordered_ship() == Some(ship)
            || posts
                .chain(roll)
                .any(|(id, theirs, holder)| (Some(id), theirs, holder) == (asked, ship, person))
    }

    fn is_ours(&self, ship: &String, person: Option<&String>) -> bool {
        !self.has_phone(ship, person) || self.stands_in_for(ship, person)
    }

    fn own_roll(&self) -> Option<&RollView> {
        let roll = self.situation.roll.as_ref();
        roll.filter(|roll| self.is_ours(&roll.ship, Some(&roll.roller)))
    }

    fn own_posts(&self) -> impl Iterator<Item = &PostView> {
        let only = self.opened.ordered_ship().and(self.ship());
        self.situation.posts.iter().filter(move |post| {
            self.is_ours(&post.ship, post.person.as_ref())
                && (post.reaction || only.is_none_or(|ship| ship.name == post.ship))
        })
    }

    /// Whether the table waits for dice or an order from this screen.
    pub(super) fn is_asked(&self) -> bool {
        self.own_roll().is_some() || self.own_posts().any(is_open)
    }

    /// Whether it waits for a whole ship's reaction, which the phones of its crew show too.
    pub(super) fn is_asked_with_the_phones(&self) -> bool {
        let is_shared = |post: &PostView| {
            let ships = self.situation.ships.iter();
            let mut crew = ships
                .filter(|ship| ship.name == post.ship)
                .flat_map(|ship| &ship.crew);
            post.person.is_none()
                && crew.any(|seat| self.has_phone(&post.ship, Some(&seat.member.name)))
        };
        self.own_posts()
            .any(|post| post.reaction && is_open(post) && is_shared(post))
    }

    /// The referee's most urgent posts, in the order in which they were listed, and then their ships' asides.
    fn shown_posts(&self) -> Vec<&PostView> {
        let situation = self.situation;
        let (mut asides, others): (Vec<&PostView>, Vec<&PostView>) = self
            .own_posts()
            .partition(|post| post.aside && post.ordered.is_none());
        let mut ranked: Vec<_> = others.into_iter().enumerate().collect();
        ranked.sort_by_key(|(_, post)| {
            let is_up = Some(&post.ship) == situation.turn.as_ref();
            (
                !post.reaction,
                !is_open(post),
                post.ordered.is_some(),
                !post.required,
                !is_up,
            )
        });
        let is_crowded = situation.is_fleet_action() && self.opened.ordered_ship().is_none();
        ranked.truncate(if is_crowded {
            MOST_IN_A_FLEET
        } else {
            MOST_POSTS
        });
        ranked.sort_by_key(|(place, _)| *place);
        let mut shown: Vec<&PostView> = ranked.into_iter().map(|(_, post)| post).collect();
        asides.retain(|aside| {
            !is_crowded || shown.first().is_some_and(|post| post.ship == aside.ship)
        });
        shown.extend(asides.into_iter().take(MOST_POSTS));
        shown
    }

    /// Whether the posts that are shown are just those whose orders `same` would repeat.
    fn shows_all_repeats(&self, shown: &[&PostView]) -> bool {
        let mut repeats = self
            .situation
            .posts
            .iter()
            .filter(|post| post.last.is_some() && post.ordered.is_none());
        self.opened.ordered_ship().is_none()
            && repeats.all(|post| {
                shown.iter().any(|shown| shown.id == post.id)
                    != self.has_phone(&post.ship, post.person.as_ref())
            })
    }

    fn own_orders(&self) -> Markup {
        let shown = self.shown_posts();
        let shows_all_repeats = self.shows_all_repeats(&shown);
        let ids: Vec<&str> = shown.iter().map(|post| post.id.as_str()).collect();
        let mut posts = self.context.table().posts_in_full(&Viewer::Referee, &ids);
        for post in &mut posts {
            // The table does not wait for a ship on a tactic, but whoever overrules it wants its first post open.
            post.awaited |= post.required && self.opened.ordered_ship().is_some();
            post.last = post.last.take().filter(|_| shows_all_repeats);
        }
        let situation = Situation {
            posts,
            roll: self.own_roll().cloned(),
            ..self.situation.clone()
        };
        html! {
            (self.shortcuts(&shown, !shows_all_repeats && self.opened.ordered_ship().is_none()))
            (posts::all(self.context, &situation))
        }
    }

    /// While a fold is open the column makes way for the plot, unless the table waits for something in it.
    pub(super) fn orders(&self, has_fold: bool) -> Markup {
        let situation = self.situation;
        let ordered = self.opened.ordered_ship().and(self.ship());
        let is_busy = self.is_asked() || ordered.is_some() || situation.deck.is_some();
        if has_fold && !is_busy && situation.decisions.is_empty() {
            return html! {};
        }
        html! {
            div.column tabindex="0" role="group" aria-label=(id!("page-orders")) {
                @if let Some(ship) = ordered {
                    header.ordering {
                        p { (msg!("referee-ordering", ship = &ship.name, tactic = !ship.by_people)) }
                        (close_button())
                    }
                }
                (self.decisions())
                (self.hails())
                @if situation.outcome.is_some() { (self.ending()) }
                @if !situation.waits_for_deck() { (self.own_orders()) }
                (deck::panels(situation, true))
                @if !is_busy && !has_fold {
                    section.resting { h2.eyebrow { (id!("referee-ships")) } (self.fleet(MOST_LISTED)) }
                }
            }
        }
    }

    /// The ways to give many orders at once.
    fn shortcuts(&self, shown: &[&PostView], offers_same: bool) -> Markup {
        let situation = self.situation;
        let open: Vec<&PostView> = self.own_posts().filter(|post| is_open(post)).collect();
        if situation.roll.is_some() || open.iter().any(|post| post.reaction) {
            return html! {};
        }
        let first = open
            .iter()
            .find(|post| Some(&post.ship) == situation.turn.as_ref())
            .or(open.first());
        let group = first.and_then(|post| self.group_of(&post.ship));
        let group = group.filter(|group| {
            let ordering = group
                .ships
                .iter()
                .filter(|ship| open.iter().any(|post| post.ship == ship.name));
            ordering.count() > 1 && self.opened.fold != Some(Fold::Group)
        });
        let can_repeat = offers_same
            && open.iter().any(|post| {
                post.last.is_some() && !self.has_phone(&post.ship, post.person.as_ref())
            });
        let left_out = open.len() - shown.iter().filter(|post| is_open(post)).count();
        let same = json!({"do": "same", "shown": {"entry": situation.entry}});
        html! {
            @if group.is_some() || can_repeat {
                div.shortcuts {
                    @if let Some(group) = group { (opener(group)) }
                    @if can_repeat {
                        button #same-all type="button" data-send=(same) { (id!("page-post-same")) }
                    }
                }
            }
            @if left_out > 0 {
                p.hint #more-orders { (msg!("page-post-more", count = left_out)) }
            }
        }
    }

    /// Captains of one group who decide in the same Step are shown as one.
    fn decisions(&self) -> Markup {
        let decisions = &self.situation.decisions;
        let by_group = self.groups.iter().filter_map(|group| {
            let theirs: Vec<&DecisionView> = decisions
                .iter()
                .filter(|decision| group.has(&decision.ship))
                .collect();
            Some((group, *theirs.first()?, theirs.len() - 1))
        });
        html! {
            @for (group, decision, others) in by_group.take(MOST_DECISIONS) {
                section.decision data-key=(decision.ship) {
                    h2.eyebrow { (id!("referee-decision")) }
                    p { (decision.text) }
                    (button("", id!("battle-page-fight-on"), &ruling("fight-on", &json!({"ship": decision.ship}))))
                    @if others > 0 {
                        small { (msg!("referee-decision-others", others, group = group.name())) }
                        (group_button(group, GroupOrder::FightOn, "", id!("referee-group-all-fight-on")))
                    }
                }
            }
        }
    }

    fn ending(&self) -> Markup {
        let struck = self.situation.ships.iter().filter(|ship| has_struck(ship));
        html! {
            section.ending {
                h2.eyebrow { (id!("referee-what-next")) }
                a.button href=(self.context.link("campaign")) { (id!("page-referee-to-campaign")) }
                a.button href=(self.context.link("prepare")) { (id!("page-referee-to-prepare")) }
                @if self.context.table().is_open() {
                    (button("", id!("battle-page-play-on"), &json!({"do": "ruling", "verb": "play-on"})))
                    @for ship in struck.take(MOST_STRUCK) { (back_button(ship)) }
                }
            }
        }
    }
}
