//! An edit to one of the campaign's ships, which is made in the campaign. Kept in a draft, it would override later upkeep.

use super::house_rule::HOUSE_RULES;
use super::values::ShipChange;

use crate::engine::{LogLine, Rules, ShipId, Tone, View, Wording};
use crate::games::{Scenario, with_game};
use crate::scenario::{Document, Error, Node};
use crate::store::{Campaign, CampaignShip, Change};
use crate::table::upkeep::wording::label_of;
use crate::text::msg;

/// Makes one change to the campaign, and gives its number.
pub fn refit(
    campaign: &mut Campaign,
    name: &str,
    change: &ShipChange,
    encounter: &Scenario,
) -> Result<Option<i64>, Error> {
    let kept = campaign.ship(name)?;
    let mut document = kept.document()?;
    for ship in &mut document.ships {
        for (field, value) in &change.assignments {
            match value {
                Some(value) => Document::set_in_ship(document.info, ship, field.key, value)?,
                None => drop(ship.remove(field.key)),
            }
        }
    }
    let refitted = with_game!(document.info, G => {
        // The ship has the house rules of its last battle, and the edit may need one that is new in this encounter.
        let rules = &encounter.to_json()[HOUSE_RULES];
        if rules.is_object() && document.setup::<G>().is_err() {
            document.set_top(HOUSE_RULES, Node::from(rules))?;
        }
        let setup = document.setup::<G>()?;
        CampaignShip::of(View { setup: &setup, state: &G::start(&setup) }, ShipId::new(0), &kept.name)
    });
    let ship = &kept.name;
    let what = &label_of(change.field.key);
    let line = Wording::new(Tone::Ruling, "", msg!("prepare-refitted", ship, what));
    campaign.change(&Change {
        summary: msg!("prepare-refit", ship, what),
        lines: vec![LogLine::new(0, "ruling", line, Vec::new())],
        ships: vec![refitted],
        ..Change::default()
    })?;
    Ok(campaign.next_undo()?.map(|(number, _)| number))
}
