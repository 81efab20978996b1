//! Whom the table waits for, and the button that moves it on.

use maud::{Markup, html};
use serde_json::json;

use super::{Fold, Page};
use crate::table::{PostView, Situation};
use crate::text::{Text, id, msg, person};
use crate::ui::pages::after_action;
use crate::ui::pages::battle::{first_of, waiting_for};
use crate::ui::pages::icons::Icon;

const MOST_NAMED: usize = 3;
const MOST_PLAYERS: usize = 6;

fn is_owed(post: &PostView) -> bool {
    post.required && post.ordered.is_none()
}

/// Whoever is awaited must have an order of last round to repeat.
fn can_skip(situation: &Situation) -> bool {
    let mut owed = situation.posts.iter().filter(|post| is_owed(post));
    situation.outcome.is_none()
        && !situation.waits_for_deck()
        && situation.roll.is_none()
        && (situation.held || owed.all(|post| post.last.is_some()))
}

/// It names the players whose optional orders it would pass over.
fn go_ahead(situation: &Situation) -> Text {
    let holds_up = |post: &PostView| is_owed(post) && Some(&post.ship) == situation.turn.as_ref();
    if situation.turn.is_none() || situation.posts.iter().any(holds_up) {
        msg!("referee-next")
    } else {
        msg!(
            "referee-next-without",
            names = first_of(&situation.waiting_for, 1)
        )
    }
}

/// A player's name, and the id of a question that they have yet to answer.
struct Player<'a> {
    ship: &'a String,
    name: &'a String,
    asked: Option<&'a String>,
}

impl Page<'_> {
    pub(super) fn command(&self) -> Markup {
        let situation = self.situation;
        let can_release = situation.can_release && !situation.waits_for_deck();
        let players = self.players();
        let awaited = players.iter().find(|player| player.asked.is_some());
        let is_answering = |player: &&Player| player.asked == self.opened.part.as_ref();
        html! {
            section.command {
                div {
                    @if situation.held {
                        p.waiting role="status" { (id!("referee-waiting-for-you")) }
                    } @else {
                        (waiting_for(situation, MOST_NAMED))
                    }
                    @if can_release {
                        (self.forecast())
                    } @else if self.is_asked_with_the_phones() {
                        p.upcoming { (id!("referee-anyones")) }
                    } @else if self.is_asked() {
                        p.upcoming { (id!("referee-yours")) }
                    }
                }
                ul.players {
                    @for player in players.iter().take(MOST_PLAYERS) {
                        li {
                            @if let Some(question) = player.asked {
                                button.quiet.friend type="button" data-open=(Fold::Answer) data-part=(question)
                                    title=(msg!("referee-answer-for", name = person(player.name))) {
                                    (Icon::CLOCK) b { (person(player.name)) }
                                }
                            } @else {
                                (Icon::CHECK) (person(player.name))
                            }
                        }
                    }
                }
                div.moves {
                    @if can_skip(situation) {
                        button.large #skip type="button" title=(id!("page-referee-skip"))
                            data-send=(json!({"do": "skip", "shown": {"entry": situation.entry}})) {
                            (Icon::SKIP) small { (id!("referee-skip")) }
                        }
                    }
                    @if let Some(player) = awaited.filter(|player| !is_answering(player)) {
                        button.large #answer type="button" data-open=(Fold::Answer) data-part=[player.asked] {
                            span { (msg!("referee-answer-for", name = person(player.name))) }
                        }
                    }
                    @if can_release {
                        // One button on a screen is filled, and an order that the referee owes comes first.
                        button.large.primary[!self.is_asked()] #next type="button"
                            data-send=(json!({"do": "next", "step": situation.step_id})) {
                            span { (go_ahead(situation)) }
                        }
                    }
                    @if situation.outcome.is_some() { (after_action::button(self.context)) }
                }
            }
        }
    }

    /// What going ahead sets off.
    fn forecast(&self) -> Markup {
        let intentions = &self.situation.intentions;
        html! {
            @if let Some(first) = intentions.first() {
                p.upcoming { (msg!("referee-forecast", first, others = intentions.len() - 1)) }
            }
        }
    }

    /// Those with phones who have a part in this Step, the one who holds the table up first.
    fn players(&self) -> Vec<Player<'_>> {
        let situation = self.situation;
        let roll = situation.roll.iter();
        let roll = roll.map(|roll| (&roll.ship, Some(&roll.roller), Some(&roll.prompt)));
        let posts = situation
            .posts
            .iter()
            .filter(|post| post.awaited || post.ordered.is_some());
        let posts = posts.map(|post| {
            let asked = post.ordered.is_none().then_some(&post.id);
            (&post.ship, post.person.as_ref(), asked)
        });
        let mut players: Vec<Player> = Vec::new();
        for (ship, name, asked) in roll.chain(posts) {
            let Some(name) = name.filter(|_| self.has_phone(ship, name)) else {
                continue;
            };
            match players
                .iter_mut()
                .find(|known| (known.ship, known.name) == (ship, name))
            {
                Some(known) => known.asked = known.asked.or(asked),
                None => players.push(Player { ship, name, asked }),
            }
        }
        players
    }
}
