//! The German words for keys and choices, which are read wherever ours are.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::fold;

/// Our word, and the German ones. A German word that stands for several of ours means the first that fits its place.
const GLOSSARY: &[(&str, &str)] = &[
    ("rules", "Regeln|Regelwerk|Spiel"),
    ("title", "Titel"),
    ("edition", "Ausgabe|Auflage"),
    ("round_limit", "Rundenlimit|Höchstrunden"),
    ("rounds", "Runden"),
    ("ship", "Schiff|Schiffe|Raumschiff|Raumschiffe"),
    ("distance", "Entfernung|Abstand|Distanz"),
    ("house_rules", "Hausregeln"),
    ("side", "Partei|Seite"),
    ("class", "Typ|Klasse|Schiffstyp"),
    ("count", "Anzahl"),
    ("players", "Spieler"),
    ("tactic", "Taktik"),
    ("aim", "Ziel"),
    ("withdraw_at", "Rückzug bei|Flucht bei"),
    ("morale", "Moral|Kampfmoral"),
    ("surrender_at", "Aufgabe bei|Aufgeben bei|Kapitulation bei"),
    ("quarter", "Pardon|Gnade"),
    ("arrives", "Ankunft|kommt an"),
    ("hidden", "versteckt|verborgen"),
    ("from_campaign", "aus Kampagne"),
    ("stand_in", "Ersatz"),
    ("fight", "Kampf|kämpfen"),
    ("flee", "Flucht|fliehen"),
    ("board", "Entern"),
    ("ace", "Ass"),
    ("stand", "stehen|Stillstand"),
    ("win", "Sieg|siegen|gewinnen"),
    ("escape", "Entkommen|Flucht|fliehen"),
    ("capture", "Kapern|Entern|Prise"),
    ("timid", "ängstlich|furchtsam|zaghaft"),
    ("steady", "standhaft|besonnen"),
    ("stubborn", "stur|hartnäckig"),
    ("fanatic", "fanatisch"),
    ("true", "ja|wahr|an"),
    ("false", "nein|falsch|aus"),
    ("none", "kein|keine|keiner"),
    ("speed", "Geschwindigkeit"),
    ("agility", "Wendigkeit"),
    ("reliability", "Zuverlässigkeit"),
    ("structure", "Schadenspunkte|Struktur"),
    ("shield", "Schild|Schilde|Schildwert"),
    ("shield_left", "Schild übrig|Restschild"),
    ("small", "klein|kleiner Schild"),
    ("medium", "mittel|mittlerer Schild"),
    ("large", "groß|großer Schild"),
    ("military", "Militär|Militärschild"),
    ("drive", "Antrieb"),
    ("ftl", "FTL-Antrieb|Antrieb"),
    ("life support", "Lebenserhaltung"),
    ("hull", "Schiffshülle|Hülle"),
    ("weapons", "Bewaffnung|Bordwaffen|Bordwaffe|Waffen|Waffe"),
    ("glitches", "Macken|Macke|Mackenliste"),
    ("damage", "Schaden"),
    ("down", "ausgefallen"),
    ("location", "Trefferzone"),
    ("at", "Hexfeld|Feld"),
    ("crew", "Besatzung|Mannschaft"),
    ("post", "Posten"),
    ("pilot", "Pilotenwert|Pilotin"),
    ("mercenary", "Söldner|Söldnerwert"),
    (
        "gunner",
        "Schütze|Schützen|Schützin|Bordschütze|Bordschützen|Söldner|Söldnerwert",
    ),
    ("engineer", "Techwert|Techniker|Technikerin"),
    ("trader", "Händler"),
    ("profiles", "Profile"),
    ("captain", "Kapitän|Kapitänin"),
    ("pirate_dice", "Piratenwürfel"),
    ("missing", "vermisst"),
    ("wounded", "verwundet"),
    ("dead", "tot"),
    ("kicked", "getreten"),
    ("toughness", "Zähigkeit"),
    ("level", "Stufe"),
    ("gear", "Ausrüstung"),
    ("human", "Mensch"),
    ("bonus", "Waffenwert|Waffenbonus|WW|WB"),
    ("dm", "SM|Schadensmodifikator"),
    ("range", "Reichweite|RW"),
    ("pierces", "durchdringt"),
    ("hinders", "behindert"),
    ("weapon", "Waffe"),
    ("glitch", "Macke"),
    ("number", "Nummer"),
    ("effect", "Effekt|Effekte|Wirkung"),
    ("active", "aktiv"),
    ("dormant", "ruhend"),
    ("acts_as", "wirkt wie"),
    ("laser", "Laserkanone|Laserkanonen"),
    ("twin laser", "Duallaserkanone|Duallaserkanonen|Duallaser"),
    ("plasma cannon", "Plasmakanone|Plasmakanonen"),
    ("negatron cannon", "Negatronenkanone|Negatronenkanonen"),
    ("torpedo", "Torpedos"),
    ("gravity cannon", "Gravitationskanone|Gravitationskanonen"),
    ("warp torpedo", "Warptorpedos"),
    ("tachyon cannon", "Tachyonenkanone|Tachyonenkanonen"),
    ("unobtanium launcher", "Unobtaniumwerfer"),
    ("corsair", "Korsar"),
    ("cutter", "Kutter"),
    ("freighter", "Frachter"),
    ("interceptor", "Abfangjäger"),
    ("escort", "Geleitschiff|Eskorte"),
    ("marauder", "Marodeur"),
    ("hunter", "Jäger"),
    ("ties", "Gleichstand"),
    ("attacker", "Angreifer"),
    ("defender", "Verteidiger"),
    ("once", "einmal"),
    ("each_round", "jede Runde"),
    ("long_range", "große Reichweite"),
    ("multiply", "multiplizieren"),
    ("add", "addieren"),
    ("overflow", "Überschuss"),
    ("lost", "verfällt|verloren"),
    ("carry", "übertragen"),
    ("functionality", "Funktionsprobe"),
    ("location_total", "Zonensumme"),
    ("save", "Rettungswurf"),
    ("shield_hits", "Schildtreffer"),
    ("no_roll", "keine Probe"),
    ("roll", "Probe"),
    ("extra_hits", "weitere Treffer"),
    ("fail", "misslingt"),
    ("reuse", "wiederverwenden"),
    ("kicks", "Treten|Tritte"),
    ("ever", "einmalig"),
    ("per_activation", "je Aktivierung"),
    ("colour_glitches", "Stimmungsmacken"),
    ("mechanical", "wirksam"),
    ("cosmetic", "kosmetisch"),
    ("deck_fight", "Enterkampf"),
    ("bouts", "Zweikämpfe"),
    ("instant", "sofort"),
    ("health", "Gesundheit"),
    ("collapsed_shield", "zusammengebrochener Schild"),
    ("revivable", "regenerierbar"),
    ("final", "endgültig"),
    ("toughness_left", "verbleibende Zähigkeit"),
    ("disaster", "Wrackwurf"),
    ("for_good", "für immer"),
    ("penalty", "Malus"),
    ("period", "Takt"),
    ("hazard", "Gefahr"),
    ("nebula", "Nebel"),
    ("asteroid belt", "Asteroidengürtel"),
    ("stable wormhole", "stabiles Wurmloch"),
    ("unstable wormhole", "instabiles Wurmloch"),
    ("off", "aus"),
    ("on", "an|ein"),
];

/// As [`fold`], and the same for `ä`, `ae` and `a`, and for `ß` and `ss`.
pub fn fold_german(word: &str) -> String {
    let mut plain = String::new();
    for letter in fold(word).chars() {
        match letter {
            'ä' => plain.push('a'),
            'ö' => plain.push('o'),
            'ü' => plain.push('u'),
            'ß' => plain.push_str("ss"),
            'e' if plain.ends_with(['a', 'o', 'u']) => {}
            other => plain.push(other),
        }
    }
    plain
}

/// Our words, folded, that a German word stands for.
pub fn meanings(typed: &str) -> &'static [String] {
    static INDEX: LazyLock<FxHashMap<String, Vec<String>>> = LazyLock::new(|| {
        let mut index = FxHashMap::<String, Vec<String>>::default();
        for (ours, german) in GLOSSARY {
            for word in german.split('|') {
                index.entry(fold_german(word)).or_default().push(fold(ours));
            }
        }
        index
    });
    INDEX.get(&fold_german(typed)).map_or(&[], Vec::as_slice)
}

/// Whether what was typed is our word, in either language.
pub fn same_word(typed: &str, ours: &str) -> bool {
    let ours = fold(ours);
    fold(typed) == ours || meanings(typed).contains(&ours)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_umlaut_may_be_spelt_in_any_way() {
        for typed in [
            "Zuverlässigkeit",
            "ZUVERLAESSIGKEIT",
            "zuverlassigkeit",
            "Zuverla\u{308}ssigkeit",
        ] {
            assert!(same_word(typed, "reliability"), "{typed}");
        }
        assert!(same_word("GROSSER SCHILD", "large"));
        assert!(!same_word("Wendigkeit", "reliability"));
    }
}
