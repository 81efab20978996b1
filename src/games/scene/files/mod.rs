//! A ship's scenario keys in the current edition, read and written.

mod crew;
mod glitches;
mod menu;
mod tweaks;
mod weapons;

pub use menu::menu;

use serde_json::{Value as Json, json};

use super::design::Design;
use super::options::Options;
use super::rulings::{self, Ruling};
use super::state::{Condition, CrewState, Ship};
use super::{INFO, Scene, View, odds};
use crate::engine::{Aim, OddsReport, ShipId, Tactic};
use crate::games::spacepirates::both_editions::AT_LEAST_ONE;
use crate::games::spacepirates::both_editions::ship::{
    ENGINEERS, FTL, GUNNERS, PILOT, SHIELD_LEFT, crew_field, glitches_field, read_shield,
    read_shield_left, read_structure, weapons_field,
};
use crate::games::spacepirates::{Role, SpacePirates};
use crate::scenario::{
    Defaults, Field, Files, GameInfo, Keys, Kind, Node, ShipEdit, Tweak, limits,
};
use crate::text::{Text, id, msg};

/// S-V6-13.
const PLAYERS_TOUGHNESS: i32 = 8;

pub const SHIP_FIELDS: &[Field] = &[
    FTL,
    Field::new("agility", Kind::MODIFIER, id!("scene-ship-agility")),
    Field::new("reliability", Kind::MODIFIER, id!("scene-ship-reliability")),
    Field::new(
        "structure",
        Kind::Number(1, limits::SIZE),
        id!("scene-ship-structure"),
    )
    .or(&["damage_points"]),
    Field::new("shield", Kind::SIZE, id!("scene-ship-shield")).or(&["shields"]),
    weapons_field(weapons::KIND),
    glitches_field(glitches::KIND),
    PILOT,
    GUNNERS,
    ENGINEERS,
    crew_field(Kind::List(&Kind::Table(crew::FIELDS))),
    Field::new("toughness", AT_LEAST_ONE, id!("scene-ship-toughness")),
    Field::new("level", Kind::LEVEL, id!("scene-ship-level")),
    SHIELD_LEFT,
    Field::new("damage", Kind::SIZE, id!("scene-ship-damage")),
    Field::new("disaster", Kind::Number(1, 8), id!("scene-ship-disaster")),
    Field::new("lost", Kind::Flag, id!("scene-ship-lost")),
];

const fn first_edition(key: &'static str) -> Field {
    Field::new(key, Kind::Text, id!("scene-key-first-edition"))
}

pub const UNUSED_TOP: &[Field] = &[first_edition("distance")];
pub const UNUSED_SHIP: &[Field] = &[
    first_edition("speed"),
    first_edition("at").or(&["hex", "position"]),
    first_edition("down"),
];

/// A number; or the first edition's table by location, added up.
fn read_damage(keys: &mut Keys) -> i32 {
    let Some(table) = keys.node("damage").filter(|damage| damage.is_table()) else {
        return keys.number("damage").unwrap_or(0);
    };
    let amounts = table
        .entries()
        .iter()
        .filter_map(|entry| entry.node.number("damage", Kind::SIZE, keys.problems));
    amounts.fold(0, i32::saturating_add)
}

impl Files for Scene {
    const INFO: &'static GameInfo = &INFO;

    fn read_options(keys: &mut Keys) -> Options {
        Options::read(keys)
    }

    fn write_options(options: &Options) -> Json {
        options.write()
    }

    fn house_rules(options: &Options) -> Json {
        options.house.written(None)
    }

    fn read_design(keys: &mut Keys, _: &Options, defaults: &mut Defaults) -> Design {
        let structure = read_structure(keys);
        let [ftl, agility, reliability] =
            ["ftl", "agility", "reliability"].map(|key| defaults.or(key, keys.number(key), 0));
        let shield = defaults.or("shield", read_shield(keys), 0);
        let left = read_shield_left(keys, shield);
        let weapons = weapons::read(keys);
        let (glitches, slots) = glitches::read(keys, weapons.len());
        let damage = read_damage(keys).min(structure);
        // A wreck that is given damage points back is a wreck no more.
        let is_wreck = damage == structure;
        let condition = Condition {
            shield: left,
            damage,
            slots,
            disaster: keys
                .number("disaster")
                .map(|roll| roll as u8)
                .filter(|_| is_wreck),
            is_lost: keys.flag("lost") == Some(true) && is_wreck,
            wear: 0,
        };
        let usual_toughness = if keys.flag("players") == Some(true) {
            PLAYERS_TOUGHNESS
        } else {
            1
        };
        let mut design = Design {
            ftl,
            agility,
            reliability,
            structure,
            shield,
            weapons,
            glitches,
            toughness: defaults.or("toughness", keys.number("toughness"), usual_toughness),
            level: defaults.or("level", keys.number("level"), 1),
            start: Ship {
                condition,
                ..Ship::default()
            },
            ..Design::default()
        };
        crew::read(keys, &mut design, defaults);
        design
    }

    fn write_design(design: &Design) -> Json {
        let start = &design.start.condition;
        json!({
            "ftl": design.ftl, "agility": design.agility, "reliability": design.reliability,
            "structure": design.structure, "shield": design.shield,
            "weapons": weapons::write(&design.weapons),
            "glitches": glitches::write(design),
            "toughness": design.toughness, "level": design.level,
            "shield_left": (start.shield != design.shield).then_some(start.shield),
            "damage": (start.damage > 0).then_some(start.damage),
            "disaster": start.disaster,
            "lost": start.is_lost.then_some(true),
            "crew": crew::write(design),
        })
    }

    fn fill_form(_: &Node, _: &mut Json) {}

    /// The crew, the glitches and the weapons refer to one another as in the first edition.
    fn follow_edit(edit: &mut ShipEdit) {
        SpacePirates::follow_edit(edit);
    }

    fn as_it_stands(view: View, ship: ShipId) -> Design {
        let ours = view.ship(ship);
        let mut condition = Condition {
            wear: 0,
            ..ours.condition
        };
        condition.slots.iter_mut().for_each(|slot| slot.gained = 0);
        let crew = ours
            .crew
            .iter()
            .map(|member| member.lasting(CrewState::default()))
            .collect();
        Design {
            reliability: view.reliability(ship).max(-limits::SKILL as i32),
            glitches: view.glitches(ship).cloned().collect(),
            start: Ship {
                condition,
                crew,
                ..Ship::default()
            },
            ..view.design(ship).clone()
        }
    }

    fn after_battle(view: View, ship: ShipId) -> Design {
        Self::as_it_stands(view, ship)
    }

    fn cautions(view: View, ship: ShipId) -> Vec<Text> {
        let design = view.design(ship);
        let entrant = &view.setup.ships[ship];
        let weapons = design.weapons.len();
        let gunners = design
            .crew
            .iter()
            .filter(|person| person.role == Role::Gunner)
            .count();
        let means_to_leave = entrant.tactic == Tactic::Flee
            || entrant.aim == Some(Aim::Escape)
            || entrant.withdraw_at.is_some();
        let rounds = view.setup.round_limit;
        let cautions = [
            (
                view.points_left(ship) == 0,
                msg!("spacepirates-caution-wreck"),
            ),
            (
                view.standing(ship).next().is_none(),
                msg!("scene-caution-nobody"),
            ),
            (
                weapons > gunners,
                msg!("scene-caution-spare-weapons", weapons, gunners),
            ),
            (
                gunners > weapons,
                msg!("scene-caution-spare-gunners", weapons, gunners),
            ),
            (
                means_to_leave && design.ftl == 0,
                msg!("spacepirates-caution-no-ftl"),
            ),
            (
                entrant.arrives.is_some_and(|round| round > rounds),
                msg!("scene-caution-too-late", rounds),
            ),
        ];
        cautions
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, caution)| caution)
            .collect()
    }

    fn ship_tweaks(design: &Design, written: &Node) -> Vec<Tweak> {
        tweaks::of_ship(design, written)
    }

    fn opening_tweaks(_: &Options) -> Vec<Tweak> {
        Vec::new()
    }

    fn read_ruling(view: View, verb: &str, keys: &mut Keys) -> Option<Ruling> {
        rulings::read(view, verb, keys)
    }

    fn odds(_: &str, keys: &mut Keys) -> Option<OddsReport> {
        odds::answer(keys)
    }
}
