//! The screens. Each is a list of keyed regions, which are sent whole at first and afterwards only when they change.

pub(super) mod after_action;
mod battle;
mod campaign;
mod campaign_files;
mod campaign_ship;
mod deck;
mod dice;
mod display;
mod editor;
mod fair;
mod forms;
mod frame;
mod high_guard;
mod icons;
mod join;
mod keypad;
mod log;
mod one_page;
mod phones;
pub(super) mod plot;
mod plot_box;
mod posts;
mod prepare;
mod question;
mod referee;
mod rulings;
mod scene;
mod schematic;
mod seats;
mod sheet;
mod ship_form;
mod ships;
mod station;
mod value_controls;

use maud::{Markup, PreEscaped, Render};

pub use self::frame::notice;
pub use self::phones::{LanAddress, NetworkKind};
pub use self::posts::advice;
pub use self::referee::Opened;
pub use self::sheet::sheet;
use crate::table::Table;
use crate::table::hosted::Hosted;
use crate::table::seats::{Pass, Role};
use crate::text::{MessageId, Text, id};

/// Each region's id and its HTML.
pub type Regions = Vec<(&'static str, String)>;

type Parts = Vec<(&'static str, Markup)>;

/// As a string it is the class of the page's body.
#[derive(Clone, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Screen {
    Referee(Opened),
    Prepare,
    Campaign,
    Seats,
    Join,
    Station,
    Display,
    AfterAction(after_action::Wanted),
}

/// Where a shell can be reached.
#[derive(Default)]
pub struct Addresses {
    /// The one page's own address, if that is the shell. It has no server, and the rest is empty.
    pub page: Option<String>,
    /// The scheme and host for this computer.
    pub local: String,
    /// The scheme and host for other devices, if they can reach the table.
    pub outside: Option<String>,
    /// The addresses on private networks that are listened on. The join code names the first.
    pub lan: Vec<LanAddress>,
    /// The tokens of the players who have a page open.
    pub connected: Vec<String>,
}

impl Addresses {
    pub fn local_link(&self, token: &str) -> String {
        format!("{}{}", self.local, link(token, ""))
    }

    /// A link to hand to someone else.
    pub fn shared_link(&self, token: &str) -> String {
        format!(
            "{}{}",
            self.outside.as_ref().unwrap_or(&self.local),
            link(token, "")
        )
    }
}

/// The path of a page, for the holder of a token.
pub fn link(token: &str, to: &str) -> String {
    format!("/t/{token}/{to}").trim_end_matches('/').into()
}

/// What a screen is made from.
pub struct Context<'a> {
    pub hosted: &'a Hosted,
    pub pass: &'a Pass,
    pub addresses: &'a Addresses,
}

impl Context<'_> {
    fn table(&self) -> &Table {
        self.hosted.table()
    }

    fn link(&self, to: &str) -> String {
        link(&self.pass.token, to)
    }
}

impl Screen {
    pub(super) fn home(pass: &Pass, opened: Opened) -> Self {
        match pass.role {
            Role::Referee => Self::Referee(opened),
            Role::Seat => Self::Station,
            Role::Join => Self::Join,
            Role::Display => Self::Display,
        }
    }

    /// What follows the token in its path.
    pub(super) fn address(&self) -> &'static str {
        match self {
            Self::Referee(_) | Self::Station | Self::Display => "",
            Self::Prepare | Self::Campaign | Self::Seats | Self::Join => self.into(),
            Self::AfterAction(_) => after_action::ADDRESS,
        }
    }

    fn title(&self) -> MessageId {
        match self {
            Self::Referee(_) => id!("page-title-battle"),
            Self::Prepare => id!("page-title-prepare"),
            Self::Campaign => id!("page-title-campaign"),
            Self::Seats => id!("page-title-seats"),
            Self::Join => id!("page-choose-seat"),
            Self::Station => id!("page-title-station"),
            Self::Display => id!("page-title-display"),
            Self::AfterAction(_) => id!("aftermath-title"),
        }
    }

    pub fn regions(&self, context: &Context) -> Regions {
        let parts = match self {
            Self::Referee(opened) => referee::screen(context, opened),
            Self::Prepare => prepare::screen(context),
            Self::Campaign => campaign::screen(context),
            Self::Seats if context.addresses.page.is_some() => one_page::seats(context),
            Self::Seats => seats::screen(context),
            Self::Join => join::screen(context),
            Self::Station => station::screen(context),
            Self::Display => display::screen(context),
            Self::AfterAction(wanted) => after_action::screen(context, *wanted),
        };
        parts
            .into_iter()
            .map(|(id, markup)| (id, markup.into_string()))
            .collect()
    }

    pub(super) fn page(&self, context: &Context) -> Markup {
        frame::page(self, context.pass, &self.regions(context))
    }
}

/// A sentence with markup in it, such as a name in bold, wherever its language puts that. `sentence` is given a
/// placeholder for each part, and must take no user's text but through them.
fn marked_up<const N: usize>(
    parts: [Markup; N],
    sentence: impl FnOnce([char; N]) -> Text,
) -> Markup {
    // Control characters, which no message holds.
    let placeholders = std::array::from_fn(|place| char::from(place as u8));
    let mut page = String::new();
    for letter in sentence(placeholders).render().0.chars() {
        match parts.get(letter as usize) {
            Some(part) => page.push_str(&part.0),
            None => page.push(letter),
        }
    }
    PreEscaped(page)
}

#[cfg(test)]
mod tests {
    use maud::html;

    use super::*;
    use crate::text::msg;

    #[test]
    fn a_name_in_a_marked_up_sentence_is_escaped_and_never_taken_for_a_placeholder() {
        let ends = ["<A>\u{1}", "B"].map(|name| html! { b { (name) } });
        let sentence = marked_up(ends, |[others, last]| msg!("common-list-and", others, last));
        assert_eq!(sentence.0, "<b>&lt;A&gt;\u{1}</b> and <b>B</b>");
    }
}
