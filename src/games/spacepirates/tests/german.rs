//! German keys and names, and ships of the current edition.

use super::*;
use crate::games::spacepirates::glitch::{CATALOGUE, named};
use crate::scenario::write_setup;
use crate::testing::conformance::setup_of;
use crate::text::{Language, Text};

fn understood(text: &str) -> serde_json::Value {
    write_setup(&setup_of::<SpacePirates>(text).unwrap())
}

#[test]
fn a_scenario_in_german_is_the_same_scenario() {
    let english = "rules = 'spacepirates'\ntitle = 'T'\ndistance = 5\n[house_rules]\nties = 'defender'\n[[ship]]\nname = 'A'\nside = 'P'
        count = 2\nplayers = true\ntactic = 'board'\naim = 'capture'\nmorale = 'timid'\nwithdraw_at = 40\nquarter = false\nspeed = 3\nagility = -1
        reliability = 2\nstructure = 12\nshield = 8\nftl = 1\nweapons = ['2 twin lasers', { name = 'X', bonus = 2, dm = 3, range = 4 }]
        glitches = [18, { number = 5, active = true }]\ndamage = { drive = 1, life_support = 2 }\ndown = ['hull']\ngunners = [4]
        [[ship.crew]]\npost = 'pilot'\nmercenary = 3\ntrader = 4\ncaptain = true\npirate_dice = 2";
    let german = "Regeln = 'SpacePirates'\nTitel = 'T'\nEntfernung = 5\n[Hausregeln]\nGleichstand = 'Verteidiger'\n[[Raumschiff]]\nName = 'A'\nPartei = 'P'
        Anzahl = 2\nSpieler = 'ja'\nTaktik = 'Entern'\nZiel = 'kapern'\nMoral = 'ängstlich'\nRückzug bei = 40\nPardon = 'nein'\nGeschwindigkeit = 3\nWendigkeit = -1
        Zuverlässigkeit = 2\nSchadenspunkte = 12\nSchilde = 'großer Schild'\nFTL-Antrieb = 1\nBewaffnung = ['2 Duallaserkanonen', { Name = 'X', WW = 2, SM = 3, RW = 4 }]
        Macken = ['Türen zu', { Nummer = 5, aktiv = true }, 'keine']\nSchaden = { Antrieb = 1, Lebenserhaltung = 2 }\nausgefallen = ['Schiffshülle']\nSchützen = [4]
        [[Raumschiff.Crew]]\nPosten = 'Pilot'\nSÖLDNER = 3\nHändler = 4\nKapitän = true\nPiratenwürfel = 2";
    let spelt_out = german
        .replace('ä', "ae")
        .replace('ü', "ue")
        .replace('Ö', "OE")
        .replace('ß', "ss");
    assert_eq!(understood(german), understood(english));
    assert_eq!(understood(&spelt_out), understood(english));
}

#[test]
fn each_glitch_is_read_by_the_name_that_it_is_shown_by() {
    for glitch in CATALOGUE.iter() {
        assert_eq!(Text::from(glitch).to_words(), glitch.name);
        assert_eq!(
            named(&Language::German.scope(|| Text::from(glitch).to_words())),
            Some(glitch)
        );
    }
}

#[test]
fn s_ship_6_speed_and_range_have_defaults() {
    for (agility, speed) in [(-2, 2), (1, 4), (4, 5)] {
        let keys = format!(
            "agility = {agility}\nstructure = 9\npilot = 3\ntoughness = 8\ndamage = 2\nweapons = ['warp torpedo', {{ name = 'Plasmakanone' }}, {{ name = 'X' }}]"
        );
        let ship = &understood(&format!("rules = 'spacepirates'\n[[ship]]\n{keys}"))["ship"][0];
        assert_eq!(
            (&ship["speed"], &ship["damage"]["hull"]),
            (&speed.into(), &2.into())
        );
        assert_eq!(
            [0, 1, 2].map(|weapon| ship["weapons"][weapon]["range"].as_i64().unwrap()),
            [10, 4, 6]
        );
    }
}

#[test]
fn a_renamed_glitch_keeps_its_new_name() {
    let mut glitch = CATALOGUE[0].clone();
    glitch.name = "Gremlin".into();
    assert_eq!(Text::from(&glitch).to_words(), "Gremlin");
}
