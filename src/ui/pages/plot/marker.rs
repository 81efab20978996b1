//! One ship on the plot, or several that are folded into one: its silhouette, and the room that it takes.

use maud::{Markup, html};

use super::Plot;
use super::fold::stem;
use super::geometry::{Area, Point, point, shortened, whole};
use super::label;
use super::symbols::{colour, symbol};
use crate::engine::{Fate, Outline, ShipId};
use crate::table::replay::Plotted;
use crate::text::{Text, msg};

/// How much is said of a ship, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Detail {
    Full,
    Brief,
    Small,
    /// With its name beside it, as in a list.
    Row,
    /// With no name.
    Bare,
}

/// Half the length and half the beam of a symbol.
const HALF: Point = point(56.0, 40.0);
/// The least that a finger can hit.
const FINGER: f64 = 48.0;

/// Thrust towards the next band.
#[derive(Clone)]
pub struct Banked {
    /// Negative for the farther band.
    pub thrust: i32,
    pub cost: i32,
    pub caption: Text,
}

#[derive(Clone)]
pub struct Marker<'a> {
    pub first: &'a Plotted,
    /// With the first.
    pub ships: Vec<&'a Plotted>,
    /// As its label has it.
    pub name: String,
    pub detail: Detail,
    /// Of its symbol.
    pub scale: f64,
    pub at: Point,
    /// In degrees, clockwise from the right.
    pub heading: f64,
    /// Measured from `at`.
    pub label: Option<Area>,
    /// The Thrust that its plume shows.
    pub burn: i32,
    pub banked: Option<Banked>,
    /// Whether its label keeps room for `banked`, so that nothing moves when there is some.
    pub can_bank: bool,
    /// Where it is, for someone who cannot see that.
    pub whereabouts: Text,
    /// What its label says in place of anything else below the bar.
    pub remark: Text,
    pub is_shielded: bool,
    pub is_locked: bool,
}

impl<'a> Marker<'a> {
    pub fn new(ship: &'a Plotted) -> Self {
        Self {
            first: ship,
            ships: vec![ship],
            name: String::new(),
            detail: Detail::Bare,
            scale: 1.0,
            at: Point::default(),
            heading: 0.0,
            label: None,
            burn: 0,
            banked: None,
            can_bank: false,
            whereabouts: Text::Empty,
            remark: Text::Empty,
            is_shielded: false,
            is_locked: false,
        }
    }

    pub fn has(&self, ship: ShipId) -> bool {
        self.ships.iter().any(|member| member.id == ship)
    }

    pub fn is_group(&self) -> bool {
        self.ships.len() > 1
    }

    pub fn is_fighting(&self) -> bool {
        self.first.fate == Fate::Fighting
    }

    /// The ship's name, or what the group's ships have in common.
    pub fn title(&self) -> String {
        let first = self.first;
        if !self.is_group() {
            first.name.clone()
        } else if self
            .ships
            .iter()
            .all(|ship| stem(&ship.name) == stem(&first.name))
        {
            stem(&first.name).into()
        } else if self.ships.iter().all(|ship| ship.side == first.side) {
            first.side.clone()
        } else {
            msg!("plot-others").to_words()
        }
    }

    /// Beside a light ship. The smaller ships are drawn, the less their sizes can differ.
    pub fn relative_size(&self) -> f64 {
        let (craft, capital) = match self.detail {
            Detail::Full => (0.52, 1.3),
            Detail::Brief => (0.58, 1.25),
            Detail::Small | Detail::Bare => (0.64, 1.15),
            Detail::Row => (0.8, 1.1),
        };
        match self.first.outline {
            Outline::Craft => craft,
            Outline::Squadron | Outline::Light => 1.0,
            Outline::Heavy => f64::midpoint(1.0, capital),
            Outline::Capital => capital,
        }
    }

    pub fn drawn_in(self, detail: Detail) -> Self {
        self.drawn_with(detail, detail.longest_name())
    }

    pub fn drawn_with(mut self, detail: Detail, longest_name: f64) -> Self {
        self.detail = detail;
        self.scale = self.relative_size()
            * match detail {
                Detail::Full => 1.0,
                Detail::Brief => 0.7,
                Detail::Small => 0.54,
                Detail::Row => 0.3,
                Detail::Bare => 0.36,
            };
        self.name = shortened(&self.title(), detail.font(), longest_name);
        if self.is_group() {
            let count = format!("×{}", self.ships.len());
            self.name = if detail == Detail::Bare {
                count
            } else {
                format!("{} {count}", self.name)
            };
        }
        self.put_label();
        self
    }

    /// Below the silhouette, or in a row beside it.
    pub fn put_label(&mut self) {
        let (hull, size) = (self.hull(), label::size(self));
        self.label = match self.detail {
            Detail::Full | Detail::Brief | Detail::Small => {
                Some(Area::around(point(0.0, hull.bottom + size.y / 2.0), size))
            }
            Detail::Row => Some(Area::around(point(23.0 + size.x / 2.0, 0.0), size)),
            Detail::Bare => self
                .is_group()
                .then(|| Area::around(point(hull.right + size.x / 2.0, 0.0), size)),
        };
    }

    /// Around the silhouette, measured from `at`.
    pub fn hull(&self) -> Area {
        let margin = if self.detail < Detail::Row {
            2.0 + 8.0 * self.scale
        } else {
            0.0
        };
        Area::around(Point::default(), HALF * (2.0 * self.scale)).grown(margin)
    }

    /// Around the silhouette and the label, measured from `at`.
    pub fn bounds(&self) -> Area {
        self.label
            .map_or(self.hull(), |label| label.with(self.hull()))
    }

    /// Where a line from another point meets the silhouette.
    pub fn edge_towards(&self, other: Point) -> Point {
        self.at.towards(other, 48.0 * self.scale)
    }

    fn silhouette(&self) -> Markup {
        let ship = self.first;
        let href = symbol(ship.outline, ship.side_number);
        // Its shaded half stays below, whichever way it faces.
        let upright = if self.heading.to_radians().cos() < 0.0 {
            -self.scale
        } else {
            self.scale
        };
        let plume = match self.detail {
            Detail::Row | Detail::Bare => 16,
            Detail::Full | Detail::Brief | Detail::Small => (14 + 6 * self.burn.abs()).min(54),
        };
        let is_holed = self.is_fighting() && !self.is_group() && !ship.harms.is_empty();
        html! {
            g.hull transform=(format!("rotate({}) scale({:.2} {upright:.2})", whole(self.heading), self.scale)) {
                @if self.burn != 0 && self.is_fighting() {
                    use href=(if ship.outline == Outline::Craft { "#plot-plume" } else { "#plot-plumes" })
                        transform={ "translate(-50) scale(" (plume) " 1)" } {}
                }
                @if ship.fate == Fate::Wrecked {
                    use.port href=(href) clip-path="url(#plot-port)" {}
                    use.starboard href=(href) clip-path="url(#plot-starboard)" {}
                    use.remains href="#plot-debris" {}
                } @else {
                    use.whole href=(href) {}
                }
                @if ship.fate == Fate::Escaped { use.remains href="#plot-wake" {} }
                @if is_holed { use href="#plot-holed" {} }
                @if self.is_shielded { use href="#plot-shield" {} }
            }
        }
    }

    pub fn draw(&self, plot: &Plot, own: &Plotted) -> Markup {
        let ship = self.first;
        let takes_taps = plot.takes_taps();
        let is_selected = plot.selected == Some(ship.id);
        let folded = self.is_group().then(|| {
            let names: Vec<&str> = self.ships.iter().map(|ship| ship.name.as_str()).collect();
            names.join("\n")
        });
        let mut target = self.bounds();
        if self.detail != Detail::Row {
            target = target.with(Area::around(target.centre(), point(FINGER, FINGER)));
        }
        let fate = (!self.is_fighting()).then(|| format!(" out is-{}", ship.fate.name()));
        let class = format!(
            "craft {} is-{}{}",
            colour(ship.side_number),
            <&str>::from(self.detail),
            fate.unwrap_or_default()
        );
        let scale = format!("scale({:.2})", self.scale);
        html! {
            g.(class).ghost[ship.is_undetected].viewpoint[ship.id == own.id] data-key=(ship.id.index()) data-plot-ship=(ship.name)
                data-folded=[folded.filter(|_| takes_taps)] transform={ "translate(" (self.at) ")" }
                role=(if takes_taps { "button" } else { "img" }) tabindex=[takes_taps.then_some(0)]
                aria-current=[is_selected.then_some("true")] {
                title { (label::described(self)) }
                @if takes_taps { (rectangle("spot", target, 12.0)) }
                @if self.is_group() && self.is_fighting() {
                    g.others transform=(format!("translate({})", point(-14.0 * self.heading.to_radians().cos(), -15.0) * (self.scale / self.relative_size()))) { (self.silhouette()) }
                }
                (self.silhouette())
                @if self.is_locked { use.locked href="#plot-brackets" transform=(scale) {} }
                @if takes_taps && self.is_fighting() { use.reticle href="#plot-reticle" transform=(scale) {} }
                @if let Some(area) = self.label { (label::draw(self, area, is_selected)) }
            }
        }
    }
}

pub fn rectangle(class: &str, area: Area, radius: f64) -> Markup {
    html! {
        rect class=(class) x=(whole(area.left)) y=(whole(area.top)) width=(whole(area.width()))
            height=(whole(area.height())) rx=(whole(radius)) {}
    }
}
