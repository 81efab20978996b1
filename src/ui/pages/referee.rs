//! The referee's screen: the plot, whom the table waits for, and what to read aloud. All else is in a fold, which is
//! drawn only while it is open.

mod aloud;
mod command;
mod detail;
mod fleet;
mod fold;
mod group;
mod hails;
mod header;
mod orders;
mod parts;
mod settings;

use maud::{Markup, html};

use self::fold::Fold;
pub use self::fold::Opened;
use super::battle::modifiers;
use super::plot::{Plot, Size};
use super::{Context, Parts, rulings};
use crate::scenario::GameInfo;
use crate::table::{Depth, Group, RulingControls, ShipView, Situation, Viewer};
use crate::text::id;

/// Enough for the plot to play a whole volley.
const LINES_PLAYED: usize = 60;

/// What every part of the screen is drawn from.
struct Page<'a> {
    context: &'a Context<'a>,
    game: &'static GameInfo,
    /// Its posts and its ships are in outline.
    situation: &'a Situation,
    controls: &'a dyn RulingControls,
    groups: Vec<Group<'a>>,
    opened: &'a Opened,
}

pub fn screen(context: &Context, opened: &Opened) -> Parts {
    let table = context.table();
    let outline = |focus| table.situation_to(Depth::Outline, &Viewer::Referee, focus);
    // An address may name a ship that has since been renamed.
    let situation = outline(opened.ordered_ship()).or_else(|_| outline(None));
    let (Ok(situation), Some(game), Some(controls)) =
        (situation, table.game(), table.ruling_controls())
    else {
        let notice = html! {
            section.panel { h1 { (id!("page-no-battle")) } p { (id!("page-referee-waits")) } }
        };
        let none = Markup::default;
        return regions([
            header::without_battle(context),
            notice,
            none(),
            none(),
            none(),
            none(),
        ]);
    };
    let page = Page {
        context,
        game,
        situation: &situation,
        controls,
        groups: Group::all(&situation.ships),
        opened,
    };
    let side = page.side();
    let orders = page.orders(side.is_some());
    let has_deck_fight = situation
        .deck
        .as_ref()
        .is_some_and(|deck| !deck.fights.is_empty());
    let is_narrow = has_deck_fight || (side.is_some() && !orders.0.is_empty());
    regions([
        page.header(),
        page.plot(if is_narrow {
            Size::Narrow
        } else {
            Size::Referee
        }),
        page.command(),
        orders,
        side.unwrap_or_default(),
        page.aloud(),
    ])
}

fn regions(parts: [Markup; 6]) -> Parts {
    let ids = ["bar", "picture", "command", "posts", "side", "aloud"];
    ids.into_iter().zip(parts).collect()
}

impl<'a> Page<'a> {
    fn named(&self, name: Option<&String>) -> Option<&'a ShipView> {
        let name = name?;
        self.situation.ships.iter().find(|ship| ship.name == *name)
    }

    /// The ship that the open fold is about.
    fn ship(&self) -> Option<&'a ShipView> {
        self.named(self.opened.ship.as_ref())
    }

    /// The group of a ship that has others like it.
    fn group_of(&self, ship: &str) -> Option<&Group<'a>> {
        let group = self.groups.iter().find(|group| group.has(ship));
        group.filter(|group| group.is_several())
    }

    /// Whether someone has a phone of their own.
    fn has_phone(&self, ship: &str, person: Option<&String>) -> bool {
        let passes = self.context.hosted.passes();
        person.is_some_and(|person| passes.holder_of(ship, person).is_some())
    }

    /// A phone has a drawing of its own, since a laptop's would be too small to read there.
    fn plot(&self, size: Size) -> Markup {
        let lines = self.context.table().log(&Viewer::Referee, LINES_PLAYED);
        let selected = self
            .ship()
            .filter(|_| self.opened.fold != Some(Fold::Group));
        let plot = |size| {
            let plot = Plot::new(self.situation, size)
                .playing(&lines)
                .selected(selected.map(|ship| ship.id));
            match self.named(self.opened.from.as_ref()) {
                Some(ship) => plot.seen_from(ship.id),
                None => plot,
            }
        };
        html! { div.on-desk { (plot(size)) } div.on-phone { (plot(Size::Head)) } (modifiers(self.situation)) }
    }

    /// The fold that is open, unless what it was about has gone.
    fn side(&self) -> Option<Markup> {
        let open = self.opened.fold?;
        let part = self.opened.part.as_deref();
        Some(match open {
            Fold::Ship => self.detail(self.ship()?),
            Fold::Group => match self.group_of(&self.ship()?.name) {
                Some(group) => self.group(group),
                None => self.detail(self.ship()?),
            },
            Fold::Ships => open.around(id!("referee-ships"), &self.fleet(usize::MAX)),
            Fold::Rulings => {
                // A form lists people.
                let crews = |_| {
                    self.context
                        .table()
                        .situation_to(Depth::Crews, &Viewer::Referee, None)
                        .ok()
                };
                let crews = part.and_then(crews);
                let ships = &crews.as_ref().unwrap_or(self.situation).ships;
                let panel = rulings::panel(self.game, self.controls, ships, self.ship(), part);
                open.around(id!("page-rulings"), &panel)
            }
            Fold::Log => open.around(id!("page-log"), &self.whole_log()),
            Fold::Settings => open.around(id!("page-settings"), &self.settings()),
            Fold::Answer => return None,
        })
    }
}
