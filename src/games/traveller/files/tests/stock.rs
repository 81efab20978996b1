//! The stock ships.

use super::*;
use crate::games::traveller::crew::{Duty, Skill};
use crate::text::slug;

fn classes() -> Vec<String> {
    let stock = Document::stock(Traveller::INFO);
    stock
        .iter()
        .map(|ship| slug(ship.get("name").unwrap().as_text().unwrap()))
        .collect()
}

#[test]
fn every_stock_ship_loads_without_a_caution_and_is_written_as_it_was_read() {
    assert!(classes().len() >= 25);
    for class in classes() {
        let is_armed = design(&format!("class = '{class}'"))
            .mounts
            .iter()
            .any(|mount| mount.attackers != 0);
        let tactic = if is_armed { "fight" } else { "flee" };
        for edition in [2016, 2022] {
            let text = format!(
                "edition = {edition}\n[[ship]]\nclass = '{class}'\ntactic = '{tactic}'\n[[ship]]\nname = 'Foe'\nclass = 'patrol-corvette'"
            );
            assert_eq!(warnings(&text), "", "{class} in {edition}");
            written(&text);
        }
    }
}

#[test]
fn t_ship_3_everyone_aboard_a_stock_ship_has_the_skill_of_their_post() {
    for class in classes() {
        let ship = design(&format!("class = '{class}'"));
        let has_fixed = ship
            .mounts
            .iter()
            .any(|mount| mount.housing == crate::games::traveller::weapon::Housing::Fixed);
        let needs = [
            (Duty::Pilot, Skill::to_pilot(ship.tons)),
            (
                Duty::Pilot,
                if has_fixed {
                    Skill::Gunner
                } else {
                    Skill::SmallCraft
                },
            ),
            (Duty::Gunner, Skill::Gunner),
            (Duty::Gunner, Skill::GunnerCapital),
            (Duty::ScreenGunner, Skill::GunnerScreen),
            (Duty::SensorOperator, Skill::Sensors),
            (Duty::Engineer, Skill::Power),
            (Duty::Captain, Skill::Tactics),
        ];
        for (person, member) in ship.crew.iter().zip(&ship.start.crew) {
            for (_, skill) in needs
                .into_iter()
                .filter(|&(duty, _)| member.assignment.duties.has(duty))
            {
                assert_eq!(person.level(skill), 1, "{} aboard {class}", person.name);
            }
        }
    }
}

#[test]
fn whoever_would_shoot_unskilled_is_named() {
    let fighter = |skills| {
        warnings(&format!(
            "[[ship]]\nclass = 'light-fighter'\ncrew = [{{ name = 'Ines', duty = 'pilot', skills = '{skills}' }}]"
        ))
    };
    assert_eq!(
        fighter("Pilot-1"),
        "Ines has no Gunner (turret), and so shoots at -3 (T-CHECK-4)\n"
    );
    assert!(fighter("Pilot-1, Jack-of-all-Trades-2").contains("shoots at -1"));
    assert_eq!(fighter("Pilot-1, Gunner-0"), "");
}

#[test]
fn h_ship_1_the_figures_and_the_draw_of_each_design() {
    for (class, figures, sensors, computer) in [
        (
            "nightjar",
            [14, 300, 120, 4, 5, 2, 300, 240, 64, 50],
            "improved",
            (25, true),
        ),
        (
            "packhorse",
            [12, 600, 240, 2, 1, 2, 330, 205, 124, 260],
            "civilian",
            (15, false),
        ),
        (
            "marlinspike",
            [13, 200, 88, 10, 7, 0, 200, 186, 4, 8],
            "military",
            (20, false),
        ),
        (
            "midge",
            [13, 15, 6, 3, 8, 0, 25, 24, 1, 0],
            "military",
            (10, false),
        ),
        (
            "portcullis",
            [15, 1000, 400, 8, 5, 3, 1120, 799, 310, 30],
            "advanced",
            (35, false),
        ),
        (
            "dovecote",
            [13, 2000, 800, 3, 2, 3, 1800, 1187, 620, 120],
            "improved",
            (25, false),
        ),
        (
            "anvilhead",
            [15, 4000, 1760, 12, 5, 3, 4500, 3198, 1250, 90],
            "advanced",
            (60, true),
        ),
        (
            "longcase",
            [15, 12_000, 4800, 15, 3, 0, 7800, 7726, 160, 200],
            "advanced",
            (60, true),
        ),
    ] {
        let in_edition = |edition| {
            read_scenario(&format!("edition = {edition}\n[[ship]]\nclass = '{class}'"))
                .unwrap()
                .0
                .ships
                .remove(ShipId::new(0))
                .design
        };
        let ship = in_edition(2022);
        let draw = ship.full_draw().max(in_edition(2016).full_draw());
        assert_eq!(
            [
                ship.tl,
                ship.tons,
                ship.hull,
                ship.armour,
                ship.thrust,
                ship.jump,
                ship.power,
                draw,
                ship.fuel,
                ship.cargo
            ],
            figures,
            "{class}"
        );
        assert_eq!(
            (ship.sensors.key(), (ship.computer, ship.fib)),
            (sensors, computer),
            "{class}"
        );
    }
}
