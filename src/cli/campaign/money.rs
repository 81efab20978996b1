//! `campaign quote` and `campaign accounts`.

use serde_json::json;

use crate::cli::output::{
    BOLD, DIM, columns, indented, print_json, quoted, row, say, say_wrapped, styled,
};
use crate::engine::aftermath::Quote;
use crate::scenario::Error;
use crate::store::Campaign;
use crate::table::upkeep;
use crate::text::msg;

pub fn quote(campaign: &Campaign, file: &str, ship: &str, json: bool) -> Result<(), Error> {
    let ship = campaign.ship(ship)?;
    let forms = upkeep::chore_forms(&ship)?;
    let quotes: Vec<&Quote> = forms.paid.iter().map(|(_, quote)| quote).collect();
    if json {
        return print_json(&json!({"ship": ship.name, "quotes": quotes}));
    } else if quotes.is_empty() {
        return say(msg!(
            "aftermath-no-quotes",
            ship = &ship.name,
            has_prices = forms.has_prices
        ));
    }
    let described = |quote: &&Quote| {
        let values = quote
            .keys
            .values()
            .map(|value| format!(" {}", quoted(value)));
        let command = format!(
            "hardpoint campaign {} {} {}{}",
            quote.chore,
            quoted(file),
            quoted(&ship.name),
            values.collect::<String>()
        );
        let items = quote
            .items
            .iter()
            .map(|item| row![&item.text, item.price(), format!("--item {}", item.key)]);
        let lines = [
            styled(BOLD, &quote.text),
            indented(2, &quote.terms),
            columns(items),
            indented(2, styled(DIM, command)),
        ];
        lines
            .into_iter()
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    };
    say_wrapped(
        &quotes
            .iter()
            .map(described)
            .collect::<Vec<_>>()
            .join("\n\n"),
    )
}

pub fn accounts(campaign: &Campaign, json: bool) -> Result<(), Error> {
    let accounts = campaign.accounts()?;
    if json {
        return print_json(&json!(accounts));
    }
    if !accounts.payments.is_empty() {
        let payments = accounts.payments.iter();
        say(columns(payments.map(|payment| {
            row![
                msg!(
                    "campaign-revision-change",
                    hour = payment.hour,
                    change = &payment.text
                ),
                payment.amount()
            ]
        })))?;
    }
    say(styled(BOLD, accounts.totals()))
}
