//! A scenario's own settings: opening range, edition and house rules.

use serde_json::{Value as Json, json};

use super::band::Band;
use crate::scenario::house_rules;
use crate::scenario::{Field, Keys, Kind};
use crate::text::id;

house_rules! {
    multi_duty: id!("traveller-rule-house-multi-duty"),
    sand_after_hit: id!("traveller-rule-house-sand-after-hit"),
    crew_unharmed: id!("traveller-rule-house-crew-unharmed"),
    pd_minimum_one: id!("traveller-rule-house-pd-minimum-one"),
    pd_by_laser_count: id!("traveller-rule-house-pd-by-laser-count"),
    pd_one_per_salvo: id!("traveller-rule-house-pd-one-per-salvo"),
    sand_once_per_round: id!("traveller-rule-house-sand-once-per-round"),
    sand_unlinked: id!("traveller-rule-house-sand-unlinked"),
    sand_at_docked_boarders: id!("traveller-rule-house-sand-at-docked-boarders"),
    exact_tenths: id!("traveller-rule-house-exact-tenths"),
    no_crit_cascade: id!("traveller-rule-house-no-crit-cascade"),
    repair_steps_down: id!("traveller-rule-house-repair-steps-down"),
    reassign_after_acting: id!("traveller-rule-house-reassign-after-acting"),
    missile_minimum_one: id!("traveller-rule-house-missile-minimum-one"),
    free_power_routing: id!("traveller-rule-house-free-power-routing"),
    no_dogfights: id!("traveller-rule-house-no-dogfights"),
    lock_plus_two: id!("traveller-rule-house-lock-plus-two"),
    severity_from_effect: id!("traveller-rule-house-severity-from-effect"),
    dock_minus_two: id!("traveller-rule-house-dock-minus-two"),
    crit_table_2022: id!("traveller-rule-house-crit-table-2022"),
    target_size_dm: id!("traveller-rule-house-target-size-dm"),
    called_shots: id!("traveller-rule-house-called-shots"),
    no_barbette_multiple: id!("traveller-rule-house-no-barbette-multiple"),
    cheap_hull_repair: id!("traveller-rule-house-cheap-hull-repair"),
    no_salvo_attrition: id!("traveller-arms-house-no-salvo-attrition"),
    sand_stops_energy: id!("traveller-arms-house-sand-stops-energy"),
    radiation_all_ships: id!("traveller-arms-house-radiation-all-ships"),
}

pub const FIELDS: &[Field] = &[
    Field::new(
        "edition",
        Kind::Choice(&["2016", "2022"]),
        id!("traveller-rule-option-edition"),
    ),
    Field::new(
        "high_guard",
        Kind::Choice(&["2016", "2022"]),
        id!("traveller-contact-option-high-guard"),
    ),
    Field::new(
        "uncorrected",
        Kind::Flag,
        id!("traveller-arms-option-uncorrected"),
    ),
    Field::new("range", Band::KIND, id!("traveller-rule-option-range")),
    Field::new(
        "safe_jump_round",
        Kind::ROUND,
        id!("traveller-rule-option-safe-jump-round"),
    ),
    Field::new(
        "house_rules",
        Kind::Table(HouseRules::FIELDS),
        id!("traveller-rule-option-house-rules"),
    ),
];

#[derive(Clone, Debug)]
pub struct Options {
    pub is_2022: bool,
    /// Where the scenario sets it apart from the edition (H-ED-1).
    high_guard_is_2022: Option<bool>,
    /// The core rules as they were played before High Guard corrected them (H-HP-9).
    pub is_uncorrected: bool,
    pub range: Band,
    pub safe_jump_round: u16,
    pub house: HouseRules,
}

impl Options {
    /// Section 19: the 2022 Update turns on each of its options. High Guard's printing decides on multiples (H-ED-2).
    fn usual_house_rules(&self) -> HouseRules {
        let is_2022 = self.is_2022;
        HouseRules {
            lock_plus_two: is_2022,
            severity_from_effect: is_2022,
            dock_minus_two: is_2022,
            crit_table_2022: is_2022,
            target_size_dm: is_2022,
            called_shots: is_2022,
            no_barbette_multiple: !self.has_high_guard_2022() && !self.is_uncorrected,
            no_salvo_attrition: self.is_uncorrected,
            ..HouseRules::default()
        }
    }

    pub fn read(keys: &mut Keys) -> Self {
        let mut options = Self {
            is_2022: keys.choice("edition") == Some(1),
            high_guard_is_2022: keys.choice("high_guard").map(|year| year == 1),
            is_uncorrected: keys.flag("uncorrected").unwrap_or(false),
            range: keys.choice("range").map_or(Band::Long, Band::at),
            safe_jump_round: keys.number("safe_jump_round").unwrap_or(1) as u16,
            house: HouseRules::default(),
        };
        options.house = options.usual_house_rules();
        if let Some(mut given) = keys.table("house_rules") {
            options.house.read(&mut given);
        }
        options
    }

    /// H-ED-1.
    pub fn has_high_guard_2022(&self) -> bool {
        self.high_guard_is_2022.unwrap_or(self.is_2022)
    }

    pub fn write(&self) -> Json {
        let year = |is_2022| if is_2022 { "2022" } else { "2016" };
        let mut keys = json!({
            "edition": year(self.is_2022),
            "range": self.range.key(),
            "safe_jump_round": self.safe_jump_round,
            "house_rules": self.house.written(Some(&self.usual_house_rules())),
        });
        if let Some(is_2022) = self.high_guard_is_2022 {
            keys["high_guard"] = year(is_2022).into();
        }
        if self.is_uncorrected {
            keys["uncorrected"] = true.into();
        }
        keys
    }
}
