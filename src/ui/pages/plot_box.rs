//! A plot that is only looked at, on a page that may be read at a desk or on a phone.

use maud::{Markup, html};

use super::plot::{Plot, Size};

/// The styles show one of its two sizes.
pub fn plot_box<'a>(plot: impl Fn(Size) -> Plot<'a>) -> Markup {
    html! { div.plot-box { div.for-desk { (plot(Size::Replay)) } div.for-phone { (plot(Size::Head)) } } }
}
