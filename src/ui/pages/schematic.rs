//! A ship's schematic: each system lit by its Power, and hatched by its damage.

use maud::{Markup, html};
use strum::VariantArray;

use crate::engine::schematic::{HullSection, PowerBudget, Schematic, Supply, System};
use crate::text::{Joiner, Text, id, msg};

const HULL: &str = "M179 1C217 1 236 18 242 44C244 53 254 54 284 56C322 60 357 96 357 150V240Q357 264 333 264H316V296Q316 314 298 314H60Q42 314 42 296V264H25Q1 264 1 240V150C1 96 36 60 74 56C104 54 114 53 116 44C122 18 141 1 179 1Z";
const NOZZLES: &str = "M104 314l-6 11h64l-6-11M202 314l-6 11h64l-6-11";

/// Its state in words, for those who cannot see how it is drawn.
fn state(system: &System, counts_power: bool) -> Text {
    let dark = (system.supply == Supply::Dark).then(|| {
        if counts_power {
            msg!("station-system-unpowered")
        } else {
            msg!("station-system-dark")
        }
    });
    Text::list(
        Joiner::Comma,
        dark.into_iter().chain([system.trouble.clone()]),
    )
}

fn cell(system: &System, state: &Text, is_button: bool, is_chosen: bool) -> Markup {
    let is_hurt = !system.trouble.is_empty();
    let shape = if system.is_round { " orb" } else { "" };
    let hurt = if is_hurt { " hurt" } else { "" };
    let class = format!("system {}{shape}{hurt}", <&str>::from(system.supply));
    let face = html! {
        span { (system.name) }
        span.readings {
            @if is_hurt { b.harm { i.mark.harm {} @if system.damage > 0 { (system.damage) } } }
            @if let Some(power) = system.power { b.watts { (power) } }
        }
        @if !state.is_empty() { span.unseen { (state) } }
    };
    html! {
        @if is_button {
            button class=(class) type="button" data-system=(system.key) data-part=[&system.part]
                aria-pressed=(is_chosen) { (face) }
        } @else {
            span class=(class) data-system=(system.key) { (face) }
        }
    }
}

/// `chosen` is the key of the system that has a ring.
pub fn draw(
    schematic: &Schematic,
    is_button: impl Fn(&System) -> bool,
    chosen: Option<&str>,
) -> Markup {
    html! {
        div.schematic role="group" aria-label=(id!("station-schematic")) {
            svg viewBox="0 0 358 326" preserveAspectRatio="none" aria-hidden="true" {
                path d=(NOZZLES) {} path d=(HULL) {}
            }
            @for &section in HullSection::VARIANTS {
                div class=(<&str>::from(section)) {
                    @for system in schematic.systems.iter().filter(|system| system.section == section) {
                        @let state = state(system, schematic.power.is_some());
                        (cell(system, &state, is_button(system), chosen == Some(&system.key)))
                    }
                }
            }
        }
    }
}

/// How much of the plant's Power is in use.
pub fn power(budget: &PowerBudget) -> Markup {
    html! {
        p.power {
            span { (id!("traveller-card-power")) }
            progress max=(budget.supply.max(1)) value=(budget.supply - budget.spare) aria-hidden="true" {}
            b { (msg!("station-traveller-spare", spare = budget.spare)) }
            span { (budget.note) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_that_only_lacks_power_is_not_called_broken() {
        let drive = System::new("drive", Text::verbatim("Drive"), HullSection::Aft).lit_if(false);
        assert_eq!(state(&drive, true).to_words(), "without Power");
        assert_eq!(state(&drive, false).to_words(), "not working");
    }
}
