//! Calls and their news in words.

use super::{Call, Hail, News, Reason, Terms, Why};
use crate::engine::{Label, PersonId, Rules, Setup, ShipId, Station, Tone, View, Wording};
use crate::text::{Text, id, msg};

impl From<Why> for Text {
    fn from(why: Why) -> Self {
        msg!("encounter-why", why = <&str>::from(why))
    }
}

impl From<Reason> for Text {
    fn from(Reason { why, jump_in }: Reason) -> Self {
        match jump_in {
            Some(rounds) => msg!("encounter-why-with-jump", why, rounds),
            None => why.into(),
        }
    }
}

fn explained(order: Text, reason: Option<Reason>) -> Text {
    match reason {
        Some(reason) => msg!("encounter-order-because", order, reason),
        None => order,
    }
}

/// A call at the post for surrender.
pub fn label<G: Rules>(view: View<G>, call: Call) -> Label {
    let key = |verb: &str, ship| format!("{verb}-{}", view.setup.ship_key(ship));
    let label = match call {
        Call::Strike(reason) => Label::new(
            "surrender",
            explained(msg!("encounter-order-strike"), reason),
        ),
        Call::BreakOff(reason) => Label::new(
            "break-off",
            explained(msg!("encounter-order-break-off"), reason),
        )
        .noting(id!("encounter-order-break-off-note")),
        Call::Demand(ship) => Label::new(
            key("demand", ship),
            msg!("encounter-order-demand", ship = view.name(ship)),
        )
        .in_group(id!("encounter-order-group-hail")),
        Call::Offer(ship, reason) => {
            let offer = msg!("encounter-order-offer", ship = view.name(ship));
            Label::new(key("offer", ship), explained(offer, reason))
                .in_group(id!("encounter-order-group-hail"))
        }
        Call::Overrule => Label::new("never-yield", id!("encounter-order-overrule"))
            .noting(id!("encounter-order-overrule-note")),
        Call::HeedMorale => Label::new("heed-morale", id!("encounter-order-heed-morale")),
        Call::Accept(_) => Label::new("accept", id!("encounter-order-accept")),
        Call::Refuse(_) => Label::new("refuse", id!("encounter-order-refuse")),
    };
    // None of them is worth giving twice.
    Label {
        is_futile: true,
        ..label
    }
}

/// An answer to a hail. `None` is the game's pass.
pub fn label_answer<G: Rules>(view: View<G>, hail: Hail, call: Option<Call>) -> Label {
    let label = match (call, hail.terms) {
        (Some(Call::Accept(_)), Terms::Demand) => {
            Label::new("surrender", id!("encounter-order-strike"))
        }
        (Some(call), Terms::Demand | Terms::Offer) => label(view, call),
        (None, Terms::Demand) => Label::new("pass", id!("encounter-order-silence"))
            .noting(id!("encounter-order-silence-refuses")),
        (None, Terms::Offer) => Label::new("pass", id!("encounter-order-silence"))
            .noting(id!("encounter-order-silence-accepts")),
    };
    Label {
        is_futile: true,
        ..label
    }
}

/// The question to a hailed ship, put to whoever is in command.
pub fn hail_station<G: Rules>(view: View<G>, hail: Hail, person: Option<PersonId>) -> Station {
    let from = view.name(hail.from);
    Station {
        ship: hail.to,
        person,
        key: Hail::KEY.into(),
        title: match hail.terms {
            Terms::Demand => msg!("encounter-post-demand", from),
            Terms::Offer => msg!("encounter-post-offer", from),
        },
        ..Station::default()
    }
}

impl Hail {
    /// The key of the question's post.
    pub const KEY: &str = "hail";
}

/// The captain's reason tells of the ship's state, so it is kept from those who may not see its numbers.
fn because(rule: &'static str, ship: ShipId, deed: Text, reason: Option<Reason>) -> Wording {
    let bare = msg!("encounter-news", deed = &deed);
    match reason {
        Some(reason) => Wording::new(
            Tone::News,
            rule,
            msg!("encounter-news-because", deed, reason),
        )
        .veiled(ship, bare),
        None => Wording::new(Tone::News, rule, bare),
    }
}

pub fn word<G: Rules>(setup: &Setup<G>, news: News) -> Wording {
    let names = |hail: Hail| (setup.name(hail.from), setup.name(hail.to));
    match news {
        News::BrokeOff(ship, reason) => because(
            "E-MOR-8",
            ship,
            msg!("encounter-deed-breaks-off", ship = setup.name(ship)),
            reason,
        ),
        News::Struck(ship, reason) => because(
            "E-MOR-8",
            ship,
            msg!("encounter-deed-strikes", ship = setup.name(ship)),
            Some(reason),
        ),
        News::Hailed(hail, reason) => {
            let (from, to) = names(hail);
            let deed = match hail.terms {
                Terms::Demand => msg!("encounter-deed-demands", from, to),
                Terms::Offer => msg!("encounter-deed-offers", from, to),
            };
            because("E-QTR-4", hail.from, deed, reason)
        }
        News::Accepted(hail, reason) => {
            let ship = setup.name(hail.to);
            let deed = match hail.terms {
                Terms::Demand => msg!("encounter-deed-strikes", ship),
                Terms::Offer => msg!("encounter-deed-accepts", ship),
            };
            because("E-QTR-4", hail.to, deed, reason)
        }
        News::Refused(hail, reason) => because(
            "E-QTR-4",
            hail.to,
            msg!("encounter-deed-refuses", ship = setup.name(hail.to)),
            reason,
        ),
        News::Overruled(ship) => {
            let text = msg!("encounter-news-overruled", ship = setup.name(ship));
            Wording::new(Tone::Ruling, "E-MOR-8", text).private_to(ship)
        }
        News::HeedsMorale(ship) => {
            let text = msg!("encounter-news-heeds-morale", ship = setup.name(ship));
            Wording::new(Tone::Ruling, "E-MOR-8", text).private_to(ship)
        }
    }
}
