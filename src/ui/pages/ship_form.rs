//! The form for one ship of the encounter that is being prepared.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::editor::Editor;
use super::forms::{button, label_of};
use super::icons::Icon;
use super::{high_guard, plot};
use crate::engine::{Card, Tactic};
use crate::scenario::{CARRIES, ENTRANT_FIELDS, Field, Kind};
use crate::table::prepare::{DraftShip, Preparation, ShipReading, ShipSource, stock_ships};
use crate::table::{ShipView, Situation};
use crate::text::{Joiner, Text, id, msg, term};

/// The keys that say when a captain gives up.
const NERVE: [&str; 4] = ["morale", "withdraw_at", "surrender_at", "quarter"];

pub struct ShipForm<'a> {
    editor: Editor,
    place: usize,
    layout: u64,
    ship: &'a DraftShip,
    resolved: &'a Json,
    /// Its first copy, with the defaults filled in.
    understood: &'a Json,
    /// Its side's first ship decides on quarter (E-QTR-1).
    is_first_of_side: bool,
    is_open: bool,
}

impl<'a> ShipForm<'a> {
    pub fn new(
        preparation: &'a Preparation,
        place: usize,
        readings: &'a [ShipReading],
    ) -> Option<Self> {
        let reading = readings.get(place)?;
        Some(Self {
            editor: Editor::new(preparation, Some(place)),
            place,
            layout: preparation.layout().number(),
            ship: preparation.draft().ships.get(place)?,
            resolved: &reading.resolved,
            understood: &reading.form,
            is_first_of_side: readings[..place]
                .iter()
                .all(|earlier| earlier.form["side"] != reading.form["side"]),
            is_open: preparation.added_ship == Some(place),
        })
    }

    /// `classes` are the options of the game's stock ships.
    pub fn panel(&self, classes: &Markup, opening: Option<&Situation>) -> Markup {
        let game = self.editor.game;
        let place = self.place;
        let layout = self.layout;
        let (common, rare): (Vec<&Field>, Vec<&Field>) = ENTRANT_FIELDS
            .iter()
            .filter(|field| {
                !matches!(field.key, "class" | "from_campaign") && !NERVE.contains(&field.key)
            })
            .partition(|field| !matches!(field.key, "aim" | "arrives" | "hidden"));
        let (shown, folded): (Vec<&Field>, Vec<&Field>) = self
            .ship_fields()
            .filter(|field| {
                !game.contact_keys.contains(&field.key) && !game.is_supplement(field.key)
            })
            .partition(|field| self.is_shown(field));
        let (lists, numbers): (Vec<&Field>, Vec<&Field>) =
            shown.into_iter().partition(|field| self.is_list(field));
        let is_players = self.understood["players"] == true;
        let ship = opening.and_then(|opening| {
            opening
                .ships
                .iter()
                .find(|ship| self.understood["name"] == ship.name)
        });
        let side = ship.map_or(usize::from(!is_players), |ship| ship.side_number);
        html! {
            details.panel.entrant.editing.(plot::colour(side))
                id={ "table-" (place) }
                data-ship=[self.resolved["name"].as_str()] name="ship" open[self.is_open] {
                (self.summary(ship))
                div.removal {
                    button.quiet type="button" data-closes
                        data-send=(json!({"do": "remove_ship", "ship": place, "layout": layout})) {
                        (Icon::CLOSE) (id!("prepare-ship-remove"))
                    }
                }
                div.fields { (self.fields(&common)) }
                (self.nerve())
                @if self.ship.campaign_ship().is_some() {
                    p.note { (id!("prepare-ship-refit-note")) }
                }
                div.fields.numbers { (self.fields(&numbers)) }
                @for field in lists {
                    @if field.key == "crew" { (self.high_guard()) }
                    @if self.has_shorthand(field) {
                        @let command = json!({"do": "set", "ship": place, "layout": layout,
                            "path": [field.key], "value": self.value(field)});
                        (button("", id!("prepare-ship-name-crew"), &command))
                    } @else {
                        (self.fields(&[field]))
                    }
                }
                (self.contact())
                details.more {
                    summary { (id!("prepare-ship-more")) }
                    div.fields { (self.fields(&rare)) (self.fields(&folded)) }
                }
                div.row {
                    label.field {
                        span { (id!("prepare-ship-reclass")) }
                        select name="class"
                            data-send=(json!({"do": "reclass", "ship": place,
                                "layout": layout})) data-resets {
                            option value="" { (id!("prepare-choose")) }
                            (classes)
                        }
                    }
                }
            }
        }
    }

    fn nerve(&self) -> Markup {
        let fields: Vec<&Field> = NERVE
            .iter()
            .filter(|&&key| key != "quarter" || self.is_first_of_side)
            .filter_map(|key| Field::find(ENTRANT_FIELDS, key))
            .collect();
        let hint = if self.understood["tactic"] == Tactic::Stand.name() {
            id!("prepare-nerve-none")
        } else if self.understood["players"] == true {
            id!("prepare-nerve-players")
        } else {
            id!("prepare-nerve-hint")
        };
        html! {
            fieldset.nerve {
                legend { (id!("prepare-nerve")) }
                div.fields { (self.fields(&fields)) }
                p.hint { (hint) }
            }
        }
    }

    /// The craft of a campaign's ship are ships of the campaign, and are changed there.
    fn high_guard(&self) -> Markup {
        let is_offered =
            |field: &&Field| field.key != CARRIES || self.ship.campaign_ship().is_none();
        let fields: Vec<&Field> = self
            .ship_fields()
            .filter(|field| self.editor.game.is_supplement(field.key))
            .filter(is_offered)
            .collect();
        let (lists, plain): (Vec<&Field>, Vec<&Field>) = fields
            .iter()
            .copied()
            .partition(|field| self.is_list(field));
        let controls = html! { (self.fields(&lists)) div.fields { (self.fields(&plain)) } };
        high_guard::ship_fold(&fields, |field| self.value(field), &controls)
    }

    fn contact(&self) -> Markup {
        let fields: Vec<&Field> = self
            .editor
            .game
            .contact_keys
            .iter()
            .filter_map(|key| Field::find(self.ship_fields(), key))
            .collect();
        html! {
            @if !fields.is_empty() {
                details.more data-key="contact" {
                    summary {
                        (id!("prepare-ship-contact"))
                        @for field in &fields {
                            @if self.resolved.get(field.key).is_some_and(|value| *value != false) {
                                " " span.tag { (label_of(field.key)) }
                            }
                        }
                    }
                    (self.editor.explained(&fields, |field| self.value(field), &[]))
                }
            }
        }
    }

    fn summary(&self, ship: Option<&ShipView>) -> Markup {
        let name = self.resolved["name"]
            .as_str()
            .map_or_else(|| msg!("prepare-unnamed-ship"), Text::verbatim);
        let side = Text::verbatim(self.understood["side"].as_str().unwrap_or_default());
        let source = match &self.ship.source {
            Some(ShipSource::Campaign(_)) => msg!("prepare-ship-from-campaign"),
            Some(ShipSource::Class(class)) => stock_ships(self.editor.game)
                .iter()
                .find(|stock| stock.class == *class)
                .map_or_else(
                    || term(&class.replace('-', " ")),
                    |stock| stock.name.clone(),
                ),
            None => Text::Empty,
        };
        let tactic = msg!(
            "common-tactic",
            tactic = self.understood["tactic"].as_str().unwrap_or_default()
        );
        html! {
            summary {
                @if let Some(ship) = ship { (plot::icon_of(ship.outline, ship.side_number)) }
                span.grow {
                    b {
                        @if let Some(count) = self.ship.count {
                            (msg!("prepare-ship-count", name, count))
                        } @else {
                            (name)
                        }
                    }
                    small { (Text::list(Joiner::Dot, [side, source, tactic])) }
                }
                @if let Some(ship) = ship {
                    @if let Some(health) = ship.card.as_ref().and_then(Card::health) {
                        span.health {
                            span { (health.label) " " b { (health.value) } }
                            (plot::hull_bar(ship))
                        }
                    }
                }
            }
        }
    }

    fn fields(&self, fields: &[&Field]) -> Markup {
        html! { @for field in fields { (self.editor.field(field, self.value(field), &[])) } }
    }

    fn ship_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.editor.game.ship_fields.iter()
    }

    /// A copy's name is numbered, so that and the count are shown as they were given.
    fn value(&self, field: &Field) -> &Json {
        let understood = self
            .understood
            .get(field.key)
            .filter(|_| !matches!(field.key, "name" | "count"));
        understood.unwrap_or(&self.resolved[field.key])
    }

    fn is_list(&self, field: &Field) -> bool {
        matches!(field.kind, Kind::List(_)) && !(self.editor.game.menu)(field.key).is_empty()
    }

    /// Whether a shorter key stands for this one, as a crew's skill does for its roster.
    fn has_shorthand(&self, field: &Field) -> bool {
        let stands_in =
            |key: &&str| self.resolved.get(key).is_some() && self.understood.get(key).is_none();
        self.resolved.get(field.key).is_none() && field.displaces.iter().any(stands_in)
    }

    /// An empty list is no value, but for the first, which holds the weapons.
    fn has_value(&self, field: &Field) -> bool {
        let is_first_list = || {
            self.ship_fields()
                .find(|other| self.is_list(other))
                .is_some_and(|first| first.key == field.key)
        };
        self.resolved.get(field.key).is_some()
            || self
                .understood
                .get(field.key)
                .is_some_and(|value| *value != json!([]) || is_first_list())
    }

    /// What has no value is folded away, unless it is the shorthand for the crew.
    fn is_shown(&self, field: &Field) -> bool {
        let is_its_crew = |other: &Field| {
            other.key == "crew" && other.displaces == [field.key] && self.has_value(other)
        };
        self.has_value(field) || self.ship_fields().any(is_its_crew)
    }
}
