//! The small drawings that all screens share. Each stands beside words that say the same.

use maud::{Markup, Render, html};

const SEGMENTS: i64 = 10;

/// A line drawing on a square of 20.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const CHECK: Self = Self("M4 10.5l4 4 8-9");
    pub const CLOCK: Self = Self("M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15ZM10 6v4.3l2.7 1.7");
    pub const CLOSE: Self = Self("m5 5 10 10M15 5 5 15");
    pub const NEXT: Self = Self("m8 5 5 5-5 5");
    pub const BACK: Self = Self("m12 5-5 5 5 5");
    pub const UNDO: Self = Self("M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8");
    pub const REDO: Self = Self("m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4");
    pub const DIE: Self = Self(
        "M6 2.5h8A3.5 3.5 0 0 1 17.5 6v8a3.5 3.5 0 0 1-3.5 3.5H6A3.5 3.5 0 0 1 2.5 14V6A3.5 3.5 0 0 1 6 2.5ZM6.7 6.7h.1M10 10h.1M13.3 13.3h.1",
    );
    pub const PLUS: Self = Self("M10 4v12M4 10h12");
    pub const PLAY: Self = Self("M6 4v12l10-6Z");
    pub const PAUSE: Self = Self("M7 4v12M13 4v12");
    pub const SKIP: Self = Self("M3 5v10l7-5ZM11 5v10l7-5Z");
    pub const SLIDERS: Self = Self(
        "M3 6h7m4 0h3M3 14h3m4 0h7M12 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM8 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
    );
    pub const SOUND: Self =
        Self("M3 8v4h3l4 4V4L6 8ZM13.5 7.5a3.5 3.5 0 0 1 0 5M15.5 5a7 7 0 0 1 0 10");
    pub const COPY: Self = Self("M7 7h10v10H7ZM3 13V3h10");
    pub const DOWNLOAD: Self = Self("M10 3v10M6 9l4 4 4-4M4 17h12");
    pub const PRINT: Self = Self("M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6Z");
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 20 20" aria-hidden="true" { path d=(self.0) {} } }
    }
}

/// A bar in tenths. It is full only if nothing is lost, and empty only if nothing is left.
pub fn meter(left: i32, whole: i32, is_foe: bool) -> Markup {
    let (left, whole) = (i64::from(left), i64::from(whole.max(1)));
    let lit = if left <= 0 {
        0
    } else if left >= whole {
        SEGMENTS
    } else {
        ((left * SEGMENTS + whole / 2) / whole).clamp(1, SEGMENTS - 1)
    };
    html! {
        span.meter.foe[is_foe] aria-hidden="true" {
            @for segment in 0..SEGMENTS { @if segment < lit { i {} } @else { i.lost {} } }
        }
    }
}
