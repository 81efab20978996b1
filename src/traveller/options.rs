//! A scenario's own settings: opening range, edition and house rules.

use serde_json::{Value as Json, json};

use super::band::Band;
use crate::engine::house_rules;
use crate::input::{Field, Keys, Kind};

house_rules! {
    multi_duty: "One person may hold several duties (T-CREW-4).",
    sand_after_hit: "Sand is declared only once a hit is known (T-ATK-8).",
    crew_unharmed: "Injuries are logged but change nothing (T-DMG-6).",
    pd_minimum_one: "Successful point defence removes at least one missile (T-PD-7).",
    pd_by_laser_count: "Point defence counts lasers, not the turret's size (T-PD-8).",
    pd_one_per_salvo: "Only one gunner may fire on a salvo (T-PD-9).",
    sand_once_per_round: "A turret casts sand once a round (T-SAND-6).",
    exact_tenths: "Sustained damage counts exact tenths of the Hull (T-CRIT-9).",
    no_crit_cascade: "Hull lost to criticals causes no further criticals (T-CRIT-10).",
    repair_steps_down: "A repair lowers Severity by one (T-REP-7).",
    reassign_after_acting: "People may change duty after piloting or firing (T-DUTY-3).",
    missile_minimum_one: "Effect 0 counts as 1 for salvos and countermeasures (T-MSL-11).",
    free_power_routing: "Power is allocated at will each round (T-PWR-4).",
    no_dogfights: "Nobody dogfights (T-DOG-10).",
    lock_plus_two: "A sensor lock gives +2, not a Boon (T-ED-1).",
    severity_from_effect: "A critical's Severity is Effect - 5 (T-ED-2).",
    dock_minus_two: "Resisted docking is at -2, not a Bane (T-ED-3).",
    crit_table_2022: "The 2022 critical table (T-ED-4).",
    target_size_dm: "Large ships are easier to hit (T-ED-6).",
    called_shots: "Gunners may call their shots (T-ED-7).",
    no_barbette_multiple: "Barbettes do not multiply their damage (T-ED-10).",
}

pub const FIELDS: &[Field] = &[
    Field::new("edition", Kind::Choice(&["2016", "2022"]), "The edition of the core rulebook."),
    Field::new("range", Band::KIND, "The opening range; long unless given."),
    Field::new("safe_jump_round", Kind::ROUND, "From this round on, ships are beyond 100 diameters."),
    Field::new("house_rules", Kind::Table(HouseRules::FIELDS), "Departures from the default rules."),
];

#[derive(Clone, Debug)]
pub struct Options {
    pub is_2022: bool,
    pub range: Band,
    pub safe_jump_round: u16,
    pub house: HouseRules,
}

impl HouseRules {
    /// Section 19: the 2022 Update turns on each of its options.
    fn of_edition(is_2022: bool) -> Self {
        Self {
            lock_plus_two: is_2022,
            severity_from_effect: is_2022,
            dock_minus_two: is_2022,
            crit_table_2022: is_2022,
            target_size_dm: is_2022,
            called_shots: is_2022,
            ..Self::default()
        }
    }
}

impl Options {
    pub fn read(keys: &mut Keys) -> Self {
        let is_2022 = keys.choice("edition") == Some(1);
        let mut house = HouseRules::of_edition(is_2022);
        if let Some(mut given) = keys.table("house_rules") {
            house.read(&mut given);
        }
        Self {
            is_2022,
            range: keys.choice("range").map_or(Band::Long, Band::at),
            safe_jump_round: keys.number("safe_jump_round").unwrap_or(1) as u16,
            house,
        }
    }

    pub fn write(&self) -> Json {
        json!({
            "edition": if self.is_2022 { "2022" } else { "2016" },
            "range": self.range.name().to_lowercase(),
            "safe_jump_round": self.safe_jump_round,
            "house_rules": self.house.written(Some(&HouseRules::of_edition(self.is_2022))),
        })
    }
}
