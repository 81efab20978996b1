//! What someone is shown at a post: its options with their odds, and advice.

use std::collections::BTreeMap;
use std::time::Duration;

use super::awaiting::{has_choice, is_required};
use super::depth::Depth;
use super::instruments::settings_for;
use super::order_sheet::{AUTO, Choice, PostKey};
use super::orders::Open;
use super::session::Session;
use crate::analysis::{Platform, RunControl, advise};
use crate::engine::{LookAhead, Station};
use crate::scenario::Error;
use crate::store::Storable;
use crate::table::visibility::Visibility;
use crate::table::{Advice, DialView, FigureView, OptionView, PostView};
use crate::text::{Text, id, msg};

const ADVICE_TIME: Duration = Duration::from_millis(700);
/// In a fleet action, odds for more options than this at one post would not be read.
const MOST_WITH_ODDS: usize = 24;

impl<G: Storable> Session<G> {
    pub fn post_views<'a>(
        &self,
        visibility: &Visibility,
        depth: Depth,
        open: impl Iterator<Item = &'a Open<G>>,
    ) -> Vec<PostView> {
        let mut held_up = BTreeMap::new();
        let post_view = |open: &Open<G>| {
            let Station {
                ship,
                person,
                is_aside,
                ..
            } = open.station;
            let mut post = self.post_view(visibility, depth, open);
            if post.ordered.is_some() && !is_aside && depth.has_options() {
                let held_up = held_up.entry(ship).or_insert_with(|| self.held_up(ship));
                let theirs = held_up.iter().filter(|(helper, _)| Some(*helper) == person);
                post.notes.extend(theirs.map(|(_, note)| note.clone()));
            }
            post
        };
        open.map(post_view).collect()
    }

    fn post_view(&self, visibility: &Visibility, depth: Depth, open: &Open<G>) -> PostView {
        let view = self.view();
        let sheet = &self.snapshot.sheet;
        let Open { post, station, .. } = open;
        let post = *post;
        let key = PostKey::from(station);
        let described = |choice: &Choice| match choice.option.as_str() {
            AUTO => Some(msg!("battle-as-tactic").capitalised()),
            _ => choice
                .order(view, post)
                .ok()
                .map(|order| G::label(view, post, order).text),
        };
        let mut options = Vec::new();
        let mut dials = Vec::<DialView>::new();
        let mut with_odds = 0;
        let listed =
            (depth.has_options()).then(|| G::orders(view, post).into_iter().chain([G::PASS]));
        for order in listed.into_iter().flatten() {
            let label = G::label(view, post, order);
            let own = G::dials(view, post, order);
            let verdict = G::check(view, post, order);
            let figures = if verdict.is_ok() && with_odds < MOST_WITH_ODDS {
                G::figures(view, post, order)
            } else {
                Vec::new()
            };
            with_odds += usize::from(!figures.is_empty());
            let figures = figures.iter().filter(|figure| visibility.shows(figure));
            let clash = self
                .clash(station, label.helper)
                .filter(|_| !open.is_reaction && order != G::PASS);
            options.push(OptionView {
                key: label.key,
                text: label.text,
                note: label.note,
                group: label.group,
                hex: label.hex,
                price: label.price,
                barred: verdict.err().map(Text::from).or(clash),
                overrulable: visibility.is_referee
                    && verdict.is_err_and(|refusal| refusal.rule.is_some()),
                dials: own.iter().map(|dial| dial.key.clone()).collect(),
                odds: figures.map(FigureView::from).collect(),
            });
            for dial in own
                .into_iter()
                .filter(|_| verdict.is_ok() || visibility.is_referee)
            {
                if dials.iter().all(|known| known.key != dial.key) {
                    dials.push(DialView {
                        key: dial.key,
                        label: dial.label,
                        kind: dial.kind,
                    });
                }
            }
        }
        PostView {
            id: open.id.clone(),
            ship: view.name(key.ship).into(),
            person: key
                .person
                .map(|person| self.setup.person(key.ship, person).into()),
            title: station.title.clone(),
            notes: station
                .notes
                .iter()
                .chain(station.forecast.iter().filter(|_| !visibility.conceal))
                .cloned()
                .chain(
                    self.needed_elsewhere(station)
                        .filter(|_| !open.is_reaction)
                        .map(|why| msg!("battle-note", note = why.capitalised())),
                )
                .collect(),
            reaction: open.is_reaction,
            recurs: station.recurs,
            can_be_kept: open.can_be_kept(),
            required: open.is_reaction || is_required(view, post, station),
            awaited: open.is_reaction || self.is_awaited(post, station),
            aside: station.is_aside || (!depth.has_options() && !has_choice(view, post)),
            ordered: sheet
                .waiting_orders
                .get(&key)
                .filter(|_| !open.is_reaction)
                .and_then(described),
            last: self.repeatable(open).and_then(described),
            key: key.key,
            options,
            dials,
        }
    }

    pub fn advice(
        &self,
        visibility: &Visibility,
        post: &str,
        platform: &'static dyn Platform,
    ) -> Result<Vec<Advice>, Error> {
        let open = self.find_post(visibility, post)?;
        if visibility.conceal {
            return Err(Error::refused(id!("battle-advice-concealed")));
        }
        if self.settings.no_advice {
            return Err(Error::refused(id!("battle-advice-off")));
        }
        if self.snapshot.pending.ruling.is_some() {
            return Err(Error::refused(id!("battle-advice-during-ruling")));
        }
        let view = self.view();
        let control = RunControl::new(platform).within(ADVICE_TIME);
        let state = self.state_for_advice(visibility, open.station.ship)?;
        let from = LookAhead {
            setup: &self.setup,
            state: &state,
            given: &self.run.given,
            ship: open.station.ship,
        };
        let advice = advise(&from, view, open.post, open.is_reaction, &control)
            .into_iter()
            .map(|(order, estimate)| {
                let label = G::label(view, open.post, order);
                let plain = Choice::of(&label.key).plain_order(view, open.post);
                let with = plain
                    .map(|plain| settings_for(&G::dials(view, open.post, plain), plain, order).0);
                Advice {
                    option: label.key,
                    with: with.unwrap_or_default(),
                    text: label.text,
                    chance: estimate.value,
                    margin: estimate.margin(),
                }
            });
        let advice: Vec<Advice> = advice.collect();
        if advice.is_empty() {
            return Err(Error::refused(id!("battle-advice-out-of-time")));
        }
        Ok(advice)
    }
}
