//! The part of a game's contract that reads and writes keys.

use serde_json::Value as Json;

use super::{Defaults, Field, GameInfo, Keys, Kind, Node, ShipEdit, Tweak, Verb};
use crate::engine::instrument::Instruments;
use crate::engine::{Narration, Odds, OddsReport, Refereeing, ShipId, Tactics, View};
use crate::text::{Text, id};

/// A whole game.
pub trait Game: Tactics + Files + Narration + Odds + Instruments {}

impl<G: Tactics + Files + Narration + Odds + Instruments> Game for G {}

/// Scenario keys, read and written.
pub trait Files: Refereeing {
    const INFO: &'static GameInfo;

    fn read_options(keys: &mut Keys) -> Self::Options;

    fn write_options(options: &Self::Options) -> Json;

    /// The setting of every house rule, for a form to show.
    fn house_rules(options: &Self::Options) -> Json;

    /// Reads a ship. What it gives after an error is never used.
    fn read_design(
        keys: &mut Keys,
        options: &Self::Options,
        defaults: &mut Defaults,
    ) -> Self::Design;

    /// A ship as it starts, under its scenario keys. Reading that back gives the same ship.
    fn write_design(design: &Self::Design) -> Json;

    /// Turns a ship as [`Self::write_design`] gave it into what a form shows, with what was `written` and has no effect.
    fn fill_form(written: &Node, form: &mut Json);

    /// Keeps the rest of a ship as it was through a change in its form.
    fn follow_edit(edit: &mut ShipEdit);

    /// The design with the ship's present condition as its starting one.
    fn as_it_stands(view: View<Self>, ship: ShipId) -> Self::Design;

    /// The design as it goes into a campaign: as it stands, less whatever belongs to this battle alone.
    fn after_battle(view: View<Self>, ship: ShipId) -> Self::Design;

    /// What a referee would want to know about a ship before the battle.
    fn cautions(view: View<Self>, ship: ShipId) -> Vec<Text>;

    /// Small changes to a ship, whose table as the user wrote it is `written`.
    fn ship_tweaks(design: &Self::Design, written: &Node) -> Vec<Tweak>;

    /// Small changes to how the battle opens.
    fn opening_tweaks(options: &Self::Options) -> Vec<Tweak>;

    /// Reads one of [`GameInfo::rulings`] or [`GameInfo::chores`].
    fn read_ruling(view: View<Self>, verb: &str, keys: &mut Keys) -> Option<Self::Ruling>;

    /// Answers one of [`GameInfo::odds`].
    fn odds(verb: &str, keys: &mut Keys) -> Option<OddsReport>;
}

/// The first field of most rulings and of every chore.
pub const SHIP: Field = Field::new("ship", Kind::Ship, id!("scenario-field-verb-ship")).required();

/// The chore that every game has, through which a campaign tells a ship that time has passed.
pub const WAIT: Verb = Verb {
    name: "wait",
    about: id!("scenario-verb-wait"),
    example: "6",
    fields: &[
        SHIP,
        Field::new(
            "hours",
            Kind::Number(1, 1_000_000),
            id!("scenario-field-hours"),
        )
        .required(),
    ],
};
