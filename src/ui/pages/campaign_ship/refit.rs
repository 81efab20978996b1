//! The ship as built, with a control for each value that saves itself.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use crate::scenario::{CARRIES, Field, GameInfo, Kind};
use crate::store::CampaignShip;
use crate::table::upkeep::wording::{fields_of, label_of};
use crate::text::{Text, id, msg, person, term};
use crate::ui::pages::forms::word_label;
use crate::ui::pages::high_guard;
use crate::ui::pages::value_controls::{
    MOST_ITEMS, add_menu, as_typed, is_wide, numbered_entry, picked_item, remove_button, words_of,
};

/// What the card marks, beyond a game's `wear_keys`.
const ON_THE_CARD: [&str; 10] = [
    "mounts",
    "quick_repairs",
    "down",
    "wounds",
    "missing",
    "prisoner",
    "station",
    "kicked",
    "active",
    "acts_as",
];
/// Other ways of giving values that have controls of their own.
const SHORTHANDS: [&str; 2] = ["upp", "profiles"];

/// The lists within an item that are offered even while they are empty.
const ALWAYS_OFFERED: [&str; 2] = ["modifications", "traits"];

pub struct Refit<'a> {
    pub game: &'static GameInfo,
    pub ship: &'a CampaignShip,
}

impl Refit<'_> {
    pub fn form(&self) -> Markup {
        let game = self.game;

        let (added, core): (Vec<&Field>, Vec<&Field>) = game
            .built_fields()
            .filter(|field| field.key != CARRIES)
            .partition(|field| game.is_supplement(field.key));
        let keys = &self.ship.keys;
        html! {
            div.refit {
                p.hint { (id!("ruling-page-refit-hint")) }
                (self.fields(core.into_iter(), keys, ""))
                (high_guard::ship_fold(&added, |field| &keys[field.key], &self.fields(added.iter().copied(), keys, "")))
            }
        }
    }

    /// Plain values first, and then the tables and lists.
    fn fields(
        &self,
        fields: impl Iterator<Item = &'static Field>,
        values: &Json,
        within: &str,
    ) -> Markup {
        let path = |field: &Field| format!("{within}{}", field.key);
        let (groups, plain): (Vec<&Field>, Vec<&Field>) = fields
            .filter(|field| !ON_THE_CARD.contains(&field.key) && !SHORTHANDS.contains(&field.key))
            .partition(|field| {
                matches!(field.kind, Kind::Table(_)) || !self.menu(&path(field)).is_empty()
            });
        html! {
            div.fields.numbers { @for field in plain { (self.control(field, &values[field.key], &path(field))) } }
            // An item that came from a menu has no list of its own to add to, but for one that High Guard adds.
            @for field in groups.into_iter().filter(|field| within.is_empty() || !values[field.key].is_null() || ALWAYS_OFFERED.contains(&field.key)) {
                fieldset data-key=(path(field)) {
                    legend { (label_of(field.key)) }
                    @if let Kind::List(&item) = field.kind {
                        (self.list(item, &values[field.key], &path(field), &label_of(field.key)))
                    } @else {
                        (self.table(fields_of(field.kind), &values[field.key], &format!("{}.", path(field))))
                    }
                }
            }
        }
    }

    fn table(&self, fields: &'static [Field], values: &Json, within: &str) -> Markup {
        let (folded, shown): (Vec<&Field>, Vec<&Field>) = fields
            .iter()
            .partition(|field| self.game.is_supplement(field.key) && values[field.key].is_null());
        html! {
            (self.fields(shown.into_iter(), values, within))
            @if !folded.is_empty() { (high_guard::stores_fold(&self.fields(folded.into_iter(), values, within))) }
        }
    }

    /// What the game offers to add to the list at a path.
    fn menu(&self, path: &str) -> Vec<(Text, Json)> {
        let parts = path.split('.').map(|part| {
            if part.parse::<usize>().is_ok() {
                "."
            } else {
                part
            }
        });
        (self.game.menu)(&parts.collect::<String>())
    }

    fn setting(&self, path: &str) -> Json {
        json!({"do": "set", "ship": self.ship.name, "key": path})
    }

    fn control(&self, field: &Field, value: &Json, path: &str) -> Markup {
        let command = self.setting(path);
        let text = as_typed(value);
        let words = words_of(field.kind);

        html! {
            label.field.check[matches!(field.kind, Kind::Flag)].long[is_wide(field.kind)] data-key=(path) {
                span { (label_of(field.key)) }
                @if matches!(field.kind, Kind::Flag) {
                    input type="checkbox" name="value" data-send=(command) checked[*value == true];
                } @else if words.is_empty() {
                    input name="value" data-send=(command) value=(text) placeholder=(id!("ruling-page-usual")) autocomplete="off"
                        inputmode=[matches!(field.kind, Kind::Number(0.., _)).then_some("numeric")];
                } @else {
                    select name="value" data-send=(command) {
                        @if !words.contains(&text.as_str()) { option selected { (text) } }
                        @for word in words { option value=(word) selected[word == text] { (word_label(field.key, word)) } }
                    }
                }
            }
        }
    }

    fn list(&self, kind: Kind, value: &Json, path: &str, label: &Text) -> Markup {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let menu = self.menu(path);
        let command = |verb: &str| json!({"do": verb, "ship": self.ship.name, "key": path, "count": items.len()});
        let removal = |place: usize| {
            let mut command = command("drop");
            command["place"] = place.into();
            command
        };
        html! {
            div.list {
                @for (place, item) in items.iter().enumerate().take(MOST_ITEMS) {
                    div.item.whole[item.is_object() || item.is_array() || kind.long_form().is_some()] {
                        @let path = format!("{path}.{}", place + 1);
                        @if let Some(long) = kind.long_form() {
                            (self.mount(kind, long, item, &path, &menu, label))
                        } @else {
                            (self.item(kind, item, &path, &menu, label))
                        }
                        (remove_button(label, &removal(place)))
                    }
                }
                (add_menu(&msg!("ruling-page-add"), &menu, label, &command("append")))
            }
        }
    }

    /// Its weapons, and in a fold the rest of its long form.
    fn mount(
        &self,
        kind: Kind,
        long: &'static [Field],
        value: &Json,
        path: &str,
        menu: &[(Text, Json)],
        label: &Text,
    ) -> Markup {
        let (weapons, options) = (&long[0], &long[1..]);
        let within = format!("{path}.{}", weapons.key);
        let shown = match weapons.kind.listed().zip(value.get(weapons.key)) {
            None => self.item(kind, value, path, menu, label),
            Some((weapon, held)) if self.menu(&within).is_empty() => {
                self.item(weapon, &held[0], &format!("{within}.1"), menu, label)
            }
            Some((weapon, held)) => self.list(weapon, held, &within, label),
        };
        let given = if value.get(weapons.key).is_some() {
            value
        } else {
            &Json::Null
        };
        let controls = self.fields(options.iter(), given, &format!("{path}."));
        html! { div.mount { (shown) (high_guard::mount_fold(path, options, given, &controls)) } }
    }

    fn item(
        &self,
        kind: Kind,
        value: &Json,
        path: &str,
        menu: &[(Text, Json)],
        label: &Text,
    ) -> Markup {
        html! {
            @if let Some(inner) = kind.listed().filter(|_| value.is_array()) {
                (self.list(inner, value, path, label))
            } @else if value.is_object() {
                div {
                    details.more data-key=(path) {
                        summary { @if let Some(name) = ["name", "like", "kind"].iter().find_map(|key| value[key].as_str()) {
                            @if menu.iter().any(|(_, known)| *known == value["name"]) { (term(name)) } @else { (person(name)) }
                        } @else { (numbered_entry(value, menu).unwrap_or(label)) } }
                        (self.fields(kind.fields_for(value).unwrap_or_default().iter(), value, &format!("{path}.")))
                    }
                }
            } @else {
                (picked_item(value, menu, label, &self.setting(path)))
            }
        }
    }
}
