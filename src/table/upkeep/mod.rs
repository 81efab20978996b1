//! Looking after the campaign's ships between battles. Each function makes one change, which can be undone.

mod chores;
mod marks;
mod ships;
pub mod wording;

pub use chores::{Chore, UpkeepResult, marked, perform, price_of};
pub use marks::{MARK, read_ruling};
pub use ships::{
    ChoreForms, ListEdit, add_ships, chore_forms, edit_list, is_same_name, parts_of, remove_ship,
    set_in_ship,
};

use crate::engine::{LogLine, Tone, Wording};
use crate::scenario::Error;
use crate::store::{Campaign, Change, Payment};
use crate::text::{Text, msg};

/// Takes back the last change, and says what it was. With that change's number, a second tap changes nothing.
pub fn undo(campaign: &mut Campaign, number: Option<i64>) -> Result<Text, Error> {
    Ok(msg!(
        "campaign-undone",
        change = campaign.undo_change(number)?
    ))
}

/// Makes a change, and gives its lines. Where credits change hands, the last line has the running total.
pub(super) fn record(campaign: &mut Campaign, mut change: Change) -> Result<Vec<LogLine>, Error> {
    if change.credits != 0 {
        let payment = Payment {
            hour: 0,
            text: Text::Empty,
            credits: change.credits,
        };
        let amount = payment.amount();
        let mut accounts = campaign.accounts()?;
        accounts.add(payment);
        let text = msg!("aftermath-paid", amount, totals = accounts.totals());
        change.lines.push(LogLine::new(
            0,
            "credits",
            Wording::new(Tone::Plain, "", text),
            Vec::new(),
        ));
    }
    campaign.change(&change).map(|()| change.lines)
}

/// Refuses a button that was drawn before the last change. `after` is the [`Campaign::change_number`] that it saw.
pub fn check_after(campaign: &Campaign, after: Option<i64>) -> Result<(), Error> {
    if after.is_some() && after != Some(campaign.change_number()?) {
        return Err(Error::refused(msg!("campaign-moved-on")));
    }
    Ok(())
}
