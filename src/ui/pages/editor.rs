//! A form for any value, made from its field. Each control saves itself when it changes.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::forms::{label_of, word_label};
use super::high_guard;
use super::value_controls::{
    MOST_ITEMS, add_menu, as_typed, is_wide, numbered_entry, picked_item, remove_button,
};
use crate::scenario::{Field, GameInfo, Kind, rows};
use crate::table::prepare::{Layout, Preparation};
use crate::text::{Text, id, msg, person, term};

pub struct Editor {
    pub game: &'static GameInfo,
    encounter: i64,
    layout: Layout,
    ship: Option<usize>,
}

/// Whether a phone would cut off a menu's entry, which cannot wrap.
fn is_long(entry: &Text) -> bool {
    entry.to_words().chars().count() > 24
}

/// What a menu calls one word of a choice.
fn choice_label(key: &str, word: &str) -> Text {
    match key {
        "morale" => msg!("prepare-morale", morale = word),
        "tactic" => msg!("common-tactic", tactic = word),
        "aim" => msg!("analysis-aim", aim = word),
        _ => word_label(key, word),
    }
}

fn extended(path: &[Json], part: impl Into<Json>) -> Vec<Json> {
    [path, &[part.into()]].concat()
}

impl Editor {
    /// For one of the open encounter's ships, or else for the encounter's own keys.
    pub fn new(preparation: &Preparation, ship: Option<usize>) -> Self {
        Self {
            game: preparation.draft().game,
            encounter: preparation.open_id(),
            layout: preparation.layout(),
            ship,
        }
    }

    fn command(&self, verb: &str, path: &[Json]) -> Json {
        json!({"do": verb, "encounter": self.encounter, "layout": self.layout.number_for(path), "ship": self.ship, "path": path, "ask": true})
    }

    fn removal(&self, path: &[Json]) -> Json {
        let mut command = self.command("set", path);
        command["value"] = "".into();
        command
    }

    /// What can be added to the list at a path: the game's own menu, or else the words of a choice.
    fn menu(&self, path: &[Json], item: Kind) -> Vec<(Text, Json)> {
        let key: String = path
            .iter()
            .map(|part| part.as_str().unwrap_or("."))
            .collect();
        let own = (self.game.menu)(&key);
        if own.is_empty() {
            item.words()
                .into_iter()
                .map(|word| (term(word), json!(word)))
                .collect()
        } else {
            own
        }
    }

    pub fn house_rules(&self, field: &Field, value: &Json) -> Markup {
        let Kind::Table(rules) = field.kind else {
            return html! {};
        };
        let rules: Vec<&Field> = rules.iter().collect();
        self.explained(&rules, |rule| &value[rule.key], &[json!(field.key)])
    }

    /// Fields whose help is shown below them, since a label cannot say what they do.
    pub fn explained<'a>(
        &self,
        fields: &[&Field],
        value: impl Fn(&Field) -> &'a Json,
        within: &[Json],
    ) -> Markup {
        html! {
            div.rules {
                @for field in fields {
                    div { (self.field(field, value(field), within)) small { (field.help) } }
                }
            }
        }
    }

    pub fn field(&self, field: &Field, value: &Json, within: &[Json]) -> Markup {
        let path = extended(within, field.key);
        let label = label_of(field.key);
        if let Kind::List(&item) = field.kind
            && !self.menu(&path, item).is_empty()
        {
            return html! {
                fieldset.list data-key=(field.key) title=(field.help) {
                    legend { (label) } (self.list(item, value, &path, &label))
                }
            };
        }
        if let Kind::Table(fields) = field.kind {
            let (folded, shown): (Vec<&Field>, Vec<&Field>) = fields
                .iter()
                .partition(|each| self.game.is_supplement(each.key) && value[each.key].is_null());
            return html! {
                fieldset data-key=(field.key) title=(field.help) {
                    legend { (label) }
                    (self.fields(shown, value, &path))
                    @if !folded.is_empty() { (high_guard::stores_fold(&self.fields(folded, value, &path))) }
                }
            };
        }

        html! {
            label.field.check[matches!(field.kind, Kind::Flag)].long[is_wide(field.kind)] data-key=(field.key)
                title=(field.help) {
                span { (label) }
                (self.control(field.kind, value, &path))
            }
        }
    }

    fn fields<'a>(
        &self,
        fields: impl IntoIterator<Item = &'a Field>,
        values: &Json,
        within: &[Json],
    ) -> Markup {
        html! { div.fields.numbers { @for field in fields { (self.field(field, &values[field.key], within)) } } }
    }

    /// A stock weapon keeps its English name in the file, whatever figures it is given.
    fn is_stock_weapon(&self, path: &[Json], name: &Json) -> bool {
        path.first().is_some_and(|list| list == "weapons")
            && (self.game.menu)("weapons")
                .iter()
                .any(|(_, known)| known == name)
    }

    fn control(&self, kind: Kind, value: &Json, path: &[Json]) -> Markup {
        let command = self.command("set", path);
        let key = path.last().and_then(Json::as_str).unwrap_or_default();
        // Someone who is called by their post is shown as the battle will show them.
        let is_person = key == "name" && path.first().is_some_and(|list| list == "crew");
        let text = if is_person {
            person(&as_typed(value)).to_words()
        } else if key == "name" && self.is_stock_weapon(path, value) {
            term(&as_typed(value)).to_words()
        } else {
            as_typed(value)
        };
        html! {
            @match kind {
                Kind::Flag => input type="checkbox" name="value" data-send=(command)
                    checked[*value == true];
                // A browser's own number field drops what it cannot read, and a phone's number pad has no minus.
                Kind::Number(least, _) => input name="value"
                    inputmode=[(least >= 0).then_some("numeric")] data-send=(command) value=(text)
                    autocomplete="off";
                Kind::Choice(_) => select name="value" data-send=(command) {
                    option value="" selected[text.is_empty()] {
                        @if key == "morale" { (id!("prepare-morale-usual")) } @else { "—" }
                    }
                    @for word in kind.words() {
                        option value=(word) selected[word == text] { (choice_label(key, word)) }
                    }
                },
                Kind::List(Kind::Number(..)) => input name="value" autocomplete="off"
                    data-send=(command) value=(text) placeholder=(id!("prepare-numbers-example"));
                Kind::Text | Kind::List(_) | Kind::Table(_) | Kind::Either(_) | Kind::Levels | Kind::Ship | Kind::Person =>
                    input name="value" data-send=(command) value=(text) autocomplete="off";
            }
        }
    }

    fn list(&self, item: Kind, value: &Json, path: &[Json], label: &Text) -> Markup {
        let items = rows(value);
        let menu = self.menu(path, item);
        html! {
            @for (index, value) in items.iter().enumerate().take(MOST_ITEMS) {
                @let path = extended(path, index);
                div.item.whole[value.is_object() || value.is_array() || item.long_form().is_some() || item.listed().is_some()] {
                    @if let Some(long) = item.long_form() {
                        (self.mount(item, long, value, &path, &menu, label))
                    } @else {
                        (self.item(item, value, &path, &menu, label))
                    }
                    (remove_button(label, &self.removal(&path)))
                    @if let Some((name, _)) = menu.iter().find(|(name,
                        known)| known == value && is_long(name)) {
                        small.chosen aria-hidden="true" { (name) }
                    }
                }
            }
            (add_menu(&self.prompt_to_add(path, label), &menu, label, &self.command("append", path)))
        }
    }

    fn prompt_to_add(&self, path: &[Json], list: &Text) -> Text {
        match path {
            [.., Json::Number(_)] => msg!("prepare-list-add-within"),
            [_, .., key] if key == "weapons" => msg!("prepare-list-add-within"),
            [Json::String(key)] if self.game.is_supplement(key) => msg!("traveller-file-form-add"),
            _ => msg!("prepare-list-add", list = list.clone().uncapitalised()),
        }
    }

    /// Its weapons, and in a fold the rest of its long form.
    fn mount(
        &self,
        kind: Kind,
        long: &'static [Field],
        value: &Json,
        path: &[Json],
        menu: &[(Text, Json)],
        label: &Text,
    ) -> Markup {
        let (weapons, options) = (&long[0], &long[1..]);
        let within = extended(path, weapons.key);
        let shown = match weapons.kind.listed().zip(value.get(weapons.key)) {
            None => self.item(kind, value, path, menu, label),
            Some((weapon, held)) if self.menu(&within, weapon).is_empty() => {
                self.item(weapon, &held[0], &extended(&within, 0), menu, label)
            }
            Some((weapon, held)) => {
                html! { div.list { (self.list(weapon, held, &within, label)) } }
            }
        };
        let given = if value.get(weapons.key).is_some() {
            value
        } else {
            &Json::Null
        };
        html! { div.mount { (shown) (high_guard::mount_fold(&as_typed(&json!(path)), options, given, &self.fields(options, given, path))) } }
    }

    fn item(
        &self,
        kind: Kind,
        value: &Json,
        path: &[Json],
        menu: &[(Text, Json)],
        label: &Text,
    ) -> Markup {
        match (kind.listed_by(value), kind.fields_for(value)) {
            (Some(inner), _) => html! { div.list { (self.list(inner, value, path, label)) } },
            (_, Some(fields)) => {
                let (main, more): (Vec<&Field>, Vec<&Field>) = fields
                    .iter()
                    .partition(|field| !value[field.key].is_null() || field.required);
                html! {
                    div {
                        @if let Some(entry) = numbered_entry(value, menu) { p { b { (entry) } } }
                        (self.fields(main, value, path))
                        @if !more.is_empty() {
                            details.more {
                                summary { (id!("prepare-item-more")) }
                                (self.fields(more, &Json::Null, path))
                            }
                        }
                    }
                }
            }
            (None, None) => picked_item(value, menu, label, &self.command("set", path)),
        }
    }
}
