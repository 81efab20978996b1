//! What people copy from books.

use super::*;

const HULL: &str = "[[ship]]\ntons = 4000\nthrust = 1\ncrew_skill = 1\n";

#[track_caller]
fn assert_same(start: &str, typed: &str, clean: &str) {
    let read = |keys: &str| written(&format!("{start}{}", keys.replace("; ", "\n")));
    assert_eq!(read(typed), read(clean), "{typed}");
}

#[test]
fn a_mount_in_a_books_words_is_the_mount_that_its_keys_give() {
    for (typed, clean) in [
        (
            "barbettes = 'Barbettes (particle) x2'",
            "barbettes = ['particle', 'particle']",
        ),
        (
            "barbettes = '2 x Fusion Gun Barbette'",
            "barbettes = ['fusion', 'fusion']",
        ),
        (
            "turrets = 'Pop-up Triple Turret (pulse lasers)'",
            "turrets = { weapons = 'triple pulse', pop_up = true }",
        ),
        (
            "turrets = 'Triple Turrets (beam lasers, pop-up) x2'",
            "turrets = { weapons = 'triple beam', pop_up = true, count = 2 }",
        ),
        (
            "turrets = 'double turret (missile, sand), pop-up mounting'",
            "turrets = { weapons = ['missile', 'sand'], pop_up = true }",
        ),
        (
            "turrets = 'hardened double beam with armoured bulkhead'",
            "turrets = { weapons = 'double beam', hardened = true, bulkhead = true }",
        ),
        (
            "turrets = 'triple pulse (very high yield, intense focus)'",
            "turrets = { weapons = 'triple pulse', modifications = 'very high yield, intense focus' }",
        ),
        (
            "turrets = 'double turret (accurate pulse, sand)'",
            "turrets = [[{ like = 'pulse', modifications = 'accurate' }, 'sand']]",
        ),
        (
            "turrets = 'battery of 8 triple beams'",
            "turrets = { weapons = 'triple beam', count = 8, battery = 1 }",
        ),
        (
            "turrets = 'Triple beam (battery of 8)'",
            "turrets = { weapons = 'triple beam', count = 8, battery = 1 }",
        ),
        (
            "turrets = '2 batteries of 4 triple beams'",
            "turrets = [{ weapons = 'triple beam', count = 4, battery = 1 }, { weapons = 'triple beam', count = 4, battery = 2 }]",
        ),
        (
            "turrets = '6x triple beam (batteries of 4)'",
            "turrets = [{ weapons = 'triple beam', count = 4, battery = 1 }, { weapons = 'triple beam', count = 2, battery = 2 }]",
        ),
        (
            "bays = ['Small Bay (meson gun)', 'Missile Bays (medium) x2']",
            "bays = ['small meson', 'medium missile', 'medium missile']",
        ),
        (
            "spinal = 'Meson Spinal Mount (size 2, accurate)'",
            "spinal = { like = 'meson', size = 2, modifications = 'accurate' }",
        ),
        (
            "point_defence = 'Point Defence Laser Batteries (Type II) x2'",
            "point_defence = ['laser II', 'laser II']",
        ),
        (
            "screens = 'Nuclear Dampers x2'",
            "screens = ['nuclear damper', 'nuclear damper']",
        ),
        (
            "turrets = { weapons = 'missile', magazine = '2 nuclear, 3 ion' }",
            "turrets = { weapons = 'missile', magazine = ['2 nuclear', '3 ion'] }",
        ),
        ("computer = 'Computer/10fib'", "computer = '10fib'"),
    ] {
        assert_same(HULL, typed, clean);
    }
    let craft = HULL.replace("4000", "40");
    assert_same(
        &craft,
        "fixed = 'Firmpoint (pulse laser)'",
        "fixed = 'pulse'; firmpoints = true",
    );
    assert_same(
        &craft,
        "turrets = 'Firmpoint: single turret (beam laser)'",
        "turrets = 'beam'; firmpoints = true",
    );
}

#[test]
fn words_that_could_be_misread_are_refused() {
    for (typed, cause) in [
        (
            "turrets = 'double turret (accurate pulse, beam)'",
            "which of its weapons are modified",
        ),
        (
            "turrets = 'Firmpoint (pulse laser)'",
            "belongs under `fixed`",
        ),
        (
            "fixed = 'Firmpoint (pulse laser)'",
            "only craft under 100 tons",
        ),
        ("turrets = 'high yield triple missile'", "high yield"),
        (
            "screens = 'battery of 5 dampers'",
            "only mounts that take a gunner",
        ),
        (
            "turrets = '200 batteries of 200 triple beams'",
            "limit of 200",
        ),
        ("fuel = '1.500'", "thousands or a fraction"),
        ("fuel = -0.5", "whole number"),
    ] {
        let refusal = read_scenario(&format!("{HULL}{typed}"))
            .err()
            .unwrap_or_default();
        assert!(refusal.contains(cause), "{typed}: {refusal}");
    }
}

#[test]
fn h_hp_61_a_part_of_a_ton_counts_as_a_whole_one_and_that_is_said() {
    for (typed, tons) in [
        ("0.5", 1),
        ("'0.5'", 1),
        ("'½ ton'", 1),
        ("'12.25 tons'", 13),
        ("'41 tons'", 41),
        ("'1,200t'", 1200),
    ] {
        let text = format!("{HULL}fuel = {typed}");
        assert_eq!(written(&text)["ship"][0]["fuel"], tons, "{typed}");
        assert_eq!(warnings(&text).contains("whole tons"), tons < 20, "{typed}");
    }
}

#[test]
fn a_class_is_known_by_its_type_and_by_the_word_that_only_it_once_had() {
    for (typed, name) in [
        ("Type T", "Patrol Corvette"),
        ("Type-S Scout/Courier", "Scout/Courier"),
        ("type A2", "Far Trader"),
        ("fighter", "Light Fighter"),
        ("escort", "Gazelle Close Escort"),
        ("boat", "System Defence Boat"),
        ("merchant", "Subsidised Merchant"),
        ("cruiser", "Mercenary Cruiser"),
        ("corsair", "Shrike Corsair"),
    ] {
        assert_eq!(
            written(&format!("[[ship]]\nclass = '{typed}'"))["ship"][0]["name"],
            name
        );
    }
}

#[test]
fn every_word_that_named_one_of_the_core_rulebooks_ships_names_it_still() {
    let core: Vec<String> = Traveller::INFO
        .stock
        .lines()
        .filter_map(|line| line.strip_prefix("name = "))
        .take(9)
        .map(|name| name.replace('"', ""))
        .collect();
    for name in &core {
        for word in name.split([' ', '/']).filter(|&word| word != "Trader") {
            assert_eq!(
                written(&format!("[[ship]]\nclass = '{word}'"))["ship"][0]["name"],
                **name,
                "{word}"
            );
        }
    }
    assert_eq!(core.last().unwrap(), "Light Fighter");
}

#[test]
fn setting_a_mounts_option_changes_only_that_mount() {
    let mut problems = Problems::default();
    let tree = parse_toml(
        "test",
        &format!("rules = 'traveller'\n{HULL}name = 'A'\nturrets = ['triple pulse', ['sand']]"),
        &mut problems,
    )
    .unwrap();
    let mut document =
        Document::resolve(Traveller::INFO, &tree, &Sources::default(), &mut problems);
    document.set("A.turrets.1.pop_up", "true").unwrap();
    document
        .set("A.turrets.1.modifications", "accurate")
        .unwrap();
    let turrets = write_setup(&document.setup::<Traveller>().unwrap())["ship"][0]["turrets"].take();
    let pulses = ["pulse"; 3];
    assert_eq!(
        turrets,
        serde_json::json!([{"weapons": pulses, "modifications": ["accurate"], "pop_up": true}, ["sand"]])
    );
}
