//! Makes a post's instrument, with the order that is chosen beforehand.

use super::awaiting::has_choice;
use super::order_feeder::helpful_tactic;
use super::order_sheet::{AUTO, Choice, PostKey};
use super::orders::Open;
use super::session::Session;
use crate::engine::instrument::{Instrument, Listing, Prominence, Subject};
use crate::engine::schematic::Schematic;
use crate::engine::{Dial, DialKind, Figure, PersonId, ShipId};
use crate::store::Storable;
use crate::table::instruments::{
    ChoiceView, CrewOrder, DialSettings, InstrumentView, Instrumented,
};
use crate::table::visibility::Visibility;
use crate::table::{FigureView, OptionView, PostView, Viewer, is_surrender};
use crate::text::{Joiner, Text, msg};

/// In a great crew, no more posts than this are looked at for its list of orders.
const MOST_CREW_POSTS: usize = 40;

impl<G: Storable> Instrumented for Session<G> {
    fn instruments(&self, viewer: &Viewer, posts: &[&PostView]) -> Vec<InstrumentView> {
        let visibility = Visibility::of(viewer, self);
        let open =
            self.open_posts(|ship| posts.iter().any(|post| post.ship == self.setup.name(ship)));
        let instrument = |post: &&PostView| {
            open.iter()
                .find(|open| {
                    open.id == post.id && visibility.holds_post(self.view(), &open.station)
                })
                .map(|open| self.instrument_view(&visibility, open, post))
                .unwrap_or_default()
        };
        posts.iter().map(instrument).collect()
    }

    fn schematic(&self, viewer: &Viewer, ship: &str) -> Option<Schematic> {
        Some(G::schematic(self.view(), self.friendly_ship(viewer, ship)?))
    }

    fn crew_orders(&self, viewer: &Viewer, ship: &str) -> Vec<CrewOrder> {
        let Some(ship) = self.friendly_ship(viewer, ship) else {
            return Vec::new();
        };
        let view = self.view();
        let numbered = self.numbered();
        let crew_order = |post| {
            let station = G::station(view, post);
            let given = self
                .snapshot
                .sheet
                .waiting_orders
                .get(&PostKey::from(&station));
            let order = match given {
                Some(choice) if choice.option == AUTO => {
                    Some(msg!("battle-as-tactic").capitalised())
                }
                Some(choice) => Some(G::label(view, post, choice.order(view, post).ok()?).text),
                None if self.is_awaited(post, &station) => None,
                None => return None,
            };
            Some(CrewOrder {
                post_id: self.post_id(&station, &numbered),
                person: self.holder(&station),
                order,
            })
        };
        let posts = G::posts(view, ship).into_iter().take(MOST_CREW_POSTS);
        let mut orders: Vec<CrewOrder> = posts.filter_map(crew_order).collect();
        orders.dedup_by(|next, one| (&next.person, &next.order) == (&one.person, &one.order));
        orders
    }

    fn hindrances(&self, viewer: &Viewer, ship: &str, person: &str) -> Vec<Text> {
        let view = self.view();
        let aboard = self.friendly_ship(viewer, ship).and_then(|ship| {
            let person = PersonId::new(self.setup.roster(ship).position(|name| name == person)?);
            let is_at_work = view.progress().is_fighting(ship) && G::is_able(view, ship, person);
            (is_at_work && !view.progress().is_over()).then_some((ship, person))
        });
        let Some((ship, person)) = aboard else {
            return Vec::new();
        };
        let lasting = G::hindrances(view, ship, person);
        if !lasting.is_empty() {
            return lasting;
        }
        let without_choice = |post| {
            let station = G::station(view, post);
            if station.person != Some(person) || station.optional || has_choice(view, post) {
                return None;
            }
            let first = G::orders(view, post).into_iter().next()?;
            let why = Text::from(G::check(view, post, first).err()?);
            Some(msg!("station-hindered", post = station.title, why))
        };
        let posts = G::posts(view, ship).into_iter();
        posts.filter_map(without_choice).collect()
    }
}

impl<G: Storable> Session<G> {
    fn friendly_ship(&self, viewer: &Viewer, name: &str) -> Option<ShipId> {
        let visibility = Visibility::of(viewer, self);
        let ship = self.setup.ships.position(|ship| ship.name == name)?;
        (visibility.knows_of(ship) && visibility.is_friendly(ship)).then_some(ship)
    }

    fn instrument_view(
        &self,
        visibility: &Visibility,
        open: &Open<G>,
        shown: &PostView,
    ) -> InstrumentView {
        let (view, post) = (self.view(), open.post);
        let listed: Vec<G::Order> = G::orders(view, post).into_iter().chain([G::PASS]).collect();
        let mut gathered = Choices {
            session: self,
            visibility,
            post,
            orders: Vec::new(),
            choices: Vec::new(),
        };
        for (&order, option) in listed.iter().zip(&shown.options) {
            gathered.push(order, option.clone(), DialSettings::new());
        }
        for order in G::ready_made(view, post) {
            gathered.place_of(order);
        }
        let instrument = renumbered(G::instrument(view, post, visibility.conceal), visibility);
        let shows_dials = matches!(instrument, Instrument::Helm(_) | Instrument::Map);
        let mut chosen_as = |order| match shows_dials {
            true => gathered.with_dials(order),
            false => Some((gathered.place_of(order)?, DialSettings::new())),
        };
        let order = self.wanted_order(visibility, open);
        let wanted = order.and_then(&mut chosen_as);
        let is_the_tactics = !visibility.conceal && shown.ordered.is_none();
        if let Some((order, (place, _))) = order.zip(wanted.as_ref()).filter(|_| is_the_tactics) {
            let why = G::reason_for(view, post, order, helpful_tactic(view, open.station.ship));
            if !why.is_empty() {
                let note = &mut gathered.choices[*place].option.note;
                let parts = [std::mem::take(note), why];
                *note = Text::list(
                    Joiner::Semicolon,
                    parts.into_iter().filter(|part| !part.is_empty()),
                );
            }
        }
        let (chosen, dials) = wanted.unwrap_or_else(|| (gathered.usual(), DialSettings::new()));
        let drawn = open
            .station
            .drawn_note
            .filter(|_| !matches!(instrument, Instrument::List));
        let notes = shown
            .notes
            .iter()
            .enumerate()
            .filter(|(place, _)| Some(*place) != drawn);
        let mut notes: Vec<Text> = notes.map(|(_, note)| note.clone()).collect();
        // No tactic has shared out the ship's means, so the crew must.
        if visibility.conceal
            && let Some(&order) = gathered.orders.get(chosen)
        {
            notes.extend(Some(G::left_unused(view, post, order)).filter(|note| !note.is_empty()));
        }
        InstrumentView {
            notes,
            instrument,
            choices: gathered.choices,
            chosen,
            dials,
        }
    }

    /// The order that waits already, or else the tactic's. A tactic reads the enemy's numbers, so while those are
    /// concealed it is last round's. Nobody is led to surrender.
    fn wanted_order(&self, visibility: &Visibility, open: &Open<G>) -> Option<G::Order> {
        let (view, post, ship) = (self.view(), open.post, open.station.ship);
        let meant = |choice: &Choice| choice.order(view, post).ok();
        let waiting = self
            .snapshot
            .sheet
            .waiting_orders
            .get(&PostKey::from(&open.station));
        let tactic = helpful_tactic(view, ship);
        let order = if let Some(order) = waiting.filter(|_| !open.is_reaction).and_then(meant) {
            order
        } else if visibility.conceal {
            self.repeatable(open)
                .and_then(meant)
                .filter(|&last| last != G::PASS)?
        } else if open.is_reaction {
            G::react(view, post, tactic)
        } else {
            G::command(view, ship, tactic, |free| free == post).map_or(G::PASS, |(_, order)| order)
        };
        (!is_surrender(&G::label(view, post, order).key)).then_some(order)
    }
}

/// A post's choices, while they are gathered.
struct Choices<'a, G: Storable> {
    session: &'a Session<G>,
    visibility: &'a Visibility,
    post: G::Post,
    /// What each choice means.
    orders: Vec<G::Order>,
    choices: Vec<ChoiceView>,
}

impl<G: Storable> Choices<'_, G> {
    fn push(&mut self, order: G::Order, mut option: OptionView, with: DialSettings) {
        let mut listing: Listing = G::listing(self.session.view(), self.post, order);
        option
            .odds
            .extend(self.shown(&std::mem::take(&mut listing.figures)));
        if option.note.is_empty() {
            option.note = std::mem::take(&mut listing.note);
        }
        if let Some(Subject::Ship(ship) | Subject::Lock(ship)) = &mut listing.subject {
            *ship = self.visibility.number_of(*ship);
        }
        self.orders.push(order);
        self.choices.push(ChoiceView {
            option,
            with,
            listing,
        });
    }

    fn shown(&self, figures: &[Figure]) -> Vec<FigureView> {
        let shown = figures
            .iter()
            .filter(|figure| self.visibility.shows(figure));
        shown.map(FigureView::from).collect()
    }

    /// The first legal choice of the most prominent, where doing nothing comes before any that is merely possible.
    fn usual(&self) -> usize {
        let is_usual = |choice: &ChoiceView| {
            choice.is_legal() && choice.listing.prominence == Prominence::Usual
        };
        let usual = self.choices.iter().position(is_usual);
        usual
            .or_else(|| self.orders.iter().position(|&order| order == G::PASS))
            .unwrap_or_default()
    }

    /// The legal option that a legal order is given by, with the settings of its dials.
    fn with_dials(&self, wanted: G::Order) -> Option<(usize, DialSettings)> {
        let view = self.session.view();
        G::check(view, self.post, wanted).ok()?;
        if let Some(place) = self.orders.iter().position(|&order| order == wanted) {
            return self.choices[place]
                .is_legal()
                .then(|| (place, self.choices[place].with.clone()));
        }
        let label = G::label(view, self.post, wanted);
        let options = self.choices.iter().enumerate();
        options
            .filter(|(_, choice)| choice.is_legal() && choice.with.is_empty())
            .filter(|(_, choice)| choice.option.key == label.key || !choice.option.dials.is_empty())
            .find_map(|(place, choice)| {
                let plain = self.orders[place];
                let (with, turned) = settings_for(&G::dials(view, self.post, plain), plain, wanted);
                // A tactic may spell out what the listed order leaves as it usually is.
                let is_alike = || {
                    choice.option.key == label.key
                        && G::label(view, self.post, turned).text == label.text
                };
                (turned == wanted || is_alike()).then_some((place, with))
            })
    }

    /// The place of the choice that gives an order. One that takes dials is added.
    fn place_of(&mut self, order: G::Order) -> Option<usize> {
        let (place, with) = self.with_dials(order)?;
        if with == self.choices[place].with {
            return Some(place);
        }
        let view = self.session.view();
        let label = G::label(view, self.post, order);
        let option = OptionView {
            text: label.text,
            note: label.note,
            odds: self.shown(&G::figures(view, self.post, order)),
            ..self.choices[place].option.clone()
        };
        self.push(order, option, with);
        Some(self.choices.len() - 1)
    }
}

/// The settings that take a listed order towards another, and the order that they make of it.
pub(super) fn settings_for<O: Copy + Eq>(
    dials: &[Dial<O>],
    plain: O,
    wanted: O,
) -> (DialSettings, O) {
    let mut settings = DialSettings::new();
    let mut order = plain;
    for dial in dials {
        // A setting is the wanted order's if it completes it, or would change nothing in it.
        let fits = |&setting: &i32| {
            let turned = (dial.turn)(order, setting);
            turned != order && (turned == wanted || (dial.turn)(wanted, setting) == wanted)
        };
        let Some(setting) = (1..=dial.kind.most()).find(fits) else {
            continue;
        };
        order = (dial.turn)(order, setting);
        let value = match &dial.kind {
            DialKind::Switch | DialKind::Words => true.into(),
            DialKind::UpTo(_) => setting.into(),
            DialKind::OneOf(words) => words[setting as usize - 1].as_str().into(),
        };
        settings.insert(dial.key.clone(), value);
    }
    (settings, order)
}

/// With the ships that the viewer knows of, by the numbers that they know them by.
fn renumbered(mut instrument: Instrument, visibility: &Visibility) -> Instrument {
    if let Instrument::Command(ships) = &mut instrument {
        ships.retain(|&ship| visibility.knows_of(ship));
        for ship in ships {
            *ship = visibility.number_of(*ship);
        }
    } else if let Instrument::Boarding(parties) = &mut instrument {
        for party in parties {
            party.ship = visibility.number_of(party.ship);
        }
    }
    instrument
}

impl From<&Figure> for FigureView {
    fn from(figure: &Figure) -> Self {
        Self {
            key: figure.key,
            label: figure.label.into(),
            exact: figure.value.to_string(),
            rounded: figure.rounded(),
        }
    }
}
