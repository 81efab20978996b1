//! The plot at the referee's size.

use maud::{Markup, html};

pub use super::plot::side_class;
use super::plot::{Plot, Size};
use crate::table::Situation;

pub fn picture(situation: &Situation) -> Markup {
    html! { section.panel { (Plot::new(situation, Size::Referee)) } }
}
