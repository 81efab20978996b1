//! Pasted sheets. All of them are invented, in the shapes that the game's site has.

use serde_json::{Value as Json, json};

use super::import;
use super::properties::sheet;
use crate::dice::mix;
use crate::games::Scenario;
use crate::scenario::Sources;
use crate::text::Text;

const HTML: &str = include_str!("../../../tests/fixtures/imports/html-table.md");
const MARKDOWN: &str = include_str!("../../../tests/fixtures/imports/markdown-table.md");
const COPIED: &str = include_str!("../../../tests/fixtures/imports/browser-copy.txt");

pub(super) struct Read {
    pub ships: Vec<Json>,
    is_current: bool,
    pub warnings: String,
}

pub(super) fn read(text: &str) -> Read {
    let (scenario, warnings) =
        import("sheet", text.as_bytes()).unwrap_or_else(|why| panic!("{why}\n{text}"));
    Read {
        ships: scenario
            .document
            .ships
            .iter()
            .map(|ship| ship.to_json())
            .collect(),
        is_current: scenario.document.info.naming()["edition"] == "6",
        warnings: warnings
            .iter()
            .map(|warning| Text::from(warning).to_words() + "\n")
            .collect(),
    }
}

impl Read {
    #[track_caller]
    pub fn has(&self, expected: Json) -> &Self {
        let expected = expected.as_array().unwrap();
        assert_eq!(
            self.ships.len(),
            expected.len(),
            "{:?}\n{}",
            self.ships,
            self.warnings
        );
        for (ship, expected) in self.ships.iter().zip(expected) {
            for (key, value) in expected.as_object().unwrap() {
                assert_eq!(&ship[key], value, "{key} of {ship}\n{}", self.warnings);
            }
        }
        self
    }

    #[track_caller]
    pub fn says(&self, words: &[&str]) -> &Self {
        words
            .iter()
            .for_each(|words| assert!(self.warnings.contains(words), "{words}\n{}", self.warnings));
        self
    }
}

pub(super) fn weapon(name: &str, bonus: i32, dm: i32) -> Json {
    json!({"name": name, "bonus": bonus, "dm": dm})
}

/// Rows are parted by `;` and cells by `|`.
fn html(caption: &str, rows: &str) -> String {
    let cells = |row: &str| {
        row.split('|')
            .map(|cell| format!("<td>{cell}</td>"))
            .collect::<String>()
    };
    let rows: String = rows
        .split(';')
        .map(|row| format!("<tr>{}</tr>\n", cells(row)))
        .collect();
    let caption = if caption.is_empty() {
        String::new()
    } else {
        format!("<caption>{caption}</caption>")
    };
    format!("<table>{caption}\n{rows}</table>\n\n")
}

/// The same table as a browser copies it.
fn copied(caption: &str, rows: &str) -> String {
    format!(
        "{caption}\n{}\n\n",
        rows.replace('|', "\t")
            .replace(';', "\n")
            .replace("<br>", "\n")
    )
}

const PLAIN: &str = "FTL|1;Wendigkeit|1;Zuverlässigkeit|2;Schadenspunkte|12;Schilde|4";
const PEOPLE: &str = " |Kapitän Grog|Pilot|Tech|2 Söldner;SÖLDNER|3|2|1|6;PILOT|2|5|2|1;TECH|2|3|4|2;HÄNDLER|5|2|1|2;Zähigkeit|4|2|2|2;Bewaffnung|Säbel: P+1";

fn with_row(row: &str) -> Read {
    let label = row.split('|').next().unwrap();
    let others = PLAIN
        .split(';')
        .filter(|plain| !plain.starts_with(if label == "Antrieb" { "FTL" } else { label }));
    read(&html(
        "Möwe",
        &others.chain([row]).collect::<Vec<_>>().join(";"),
    ))
}

#[test]
fn an_adventure_page_with_a_speed_is_the_first_editions() {
    let page = read(HTML);
    page.has(json!([{
        "name": "Zollkreuzer Paragraf 9", "agility": 1, "reliability": 3, "structure": 26, "shield": 7, "ftl": 2, "speed": 6,
        "weapons": [weapon("laser", 2, 1), weapon("laser", 2, 1), weapon("negatron cannon", 3, 3)],
        "pilot": 4, "gunners": [4, 4, 4], "engineers": [3],
    }]));
    assert!(
        !page
            .says(&["no ship: Brummel", "negatron cannon, so that has Range 5"])
            .is_current
    );
}

#[test]
fn a_groups_notes_have_the_name_and_the_glitches_outside_the_table() {
    let torpedo = weapon("torpedo", 1, 1);
    let page = read(MARKDOWN);
    page.has(json!([{
        "name": "Rostige Rosinante", "agility": -1, "reliability": 2, "structure": 24, "shield": 6, "ftl": 1, "speed": null,
        "weapons": [weapon("plasma cannon", 2, 2), torpedo, torpedo, torpedo], "glitches": [35, 33, 18, 25],
    }]));
    assert!(
        page.says(&[
            "Enterschleuse, Rumkeller",
            "no PILOT, MERCENARY and ENGINEER"
        ])
        .is_current
    );
}

#[test]
fn a_copied_sheet_with_prices_is_one_ship() {
    read(COPIED).has(json!([{
        "name": "Fliegender Pfannkuchen", "agility": 2, "reliability": 0, "structure": 12, "shield": 8, "ftl": 2,
        "weapons": [weapon("twin laser", 1, 2), weapon("tachyon cannon", 2, 2)], "glitches": [15, 24, 17],
    }])).says(&["Enterschleuse; Bordbar"]);
}

#[test]
fn s_v6_29_a_type_alone_gives_the_hulls_figures_and_a_used_one_is_less_reliable() {
    let sheet = "<table>\n  <thead>\n    <tr><th>Name</th><td>Möwe</td><th>Kosten neu</th><th>Kosten gebraucht</th></tr>\n\n    </thead>
        <tr><th>Typ</th><td>Hyperschiff</td><td>36.000</td><td>18.000</td></tr>
        <tr><th rowspan=2>Bewaffnung</th><td>Torpedo: Bonus 1, SM 1</td><td>9.000</td><td>4.500</td></tr>
        <tr><td>Rumschleuder: Bonus 0, SM 3</td><td>0</td><td>0</td></tr>
        <tr><th>Macken</th><td colspan=3><ol><li>Chaos</li><li>T&uuml;ren zu</li><li>keine</li></ol></td></tr>
        <tr><th colspan=2>Gesamt</th><th>45.000</th><th>22.500</th></tr></table>";
    let weapons = json!([weapon("torpedo", 1, 1), weapon("Rumschleuder", 0, 3)]);
    read(sheet)
        .has(json!([{"name": "Möwe", "ftl": 2, "agility": 0, "reliability": 2, "structure": 24, "weapons": weapons, "glitches": [39, 18]}]))
        .says(&["bought used and so has", "gives no Shield"]);
    read("Name: Möwe\nTyp: Raumjaeger\nSchilde: kleiner Schild")
        .has(json!([{"ftl": 0, "agility": 3, "reliability": 1, "structure": 8, "shield": 4}]));
}

#[test]
fn a_page_gives_its_ships_with_their_crews_and_nothing_else() {
    for table in [html, copied] {
        let page = [
            table("Nova Rum", "Typ|Waldplanet;Monde|2"),
            table("", PEOPLE),
            table(
                "Möwe",
                &format!("{PLAIN};Bewaffnung|2 Duallaserkanonen: P+1, SM 2"),
            ),
            table(
                "Sternenkrake",
                "Kampfprofil|7;Wendigkeit|2;Schilde|3;Schadenspunkte|30",
            ),
            table(
                "Albatros",
                &format!("PILOT|6;TECH|5;SÖLDNER|4;{PLAIN};Bewaffnung|keine"),
            ),
            table("", "W6|Auswirkung;1|Nichts;2|Etwas"),
        ];
        let page = read(&page.concat());
        let twin = weapon("twin laser", 1, 2);
        page.has(json!([{"name": "Möwe", "weapons": [twin, twin]}, {"name": "Albatros", "weapons": [], "pilot": 6, "gunners": [4], "engineers": [5]}]));
        page.says(&["no ship: Sternenkrake", "Kapitän Grog as gunner"]);
        let crew = page.ships[0]["crew"].as_array().unwrap().iter();
        let crew: Vec<Json> = crew
            .map(|person| json!([person["post"], person["mercenary"], person["toughness"]]))
            .collect();
        assert_eq!(
            json!(crew),
            json!([
                ["pilot", 2, 2],
                ["gunner", 6, 2],
                ["gunner", 6, 2],
                ["gunner", 3, 4],
                ["engineer", 1, 2]
            ])
        );
    }
}

#[test]
fn two_ships_may_share_a_table_either_way_round() {
    let rows = " |Möwe|Albatros;Antrieb|FTL1|FTL2;Wendigkeit|3|-1;Zuverlässigkeit|1|2;Schadenspunkte|8|30;Schilde|4|8;\
        Bewaffnung|Laserkanone: WB 1, SM 1<br>Torpedo: WB 1, SM 2|Plasmakanone: WB 3, SM 2<br>Torpedo: WB 2, SM 2";
    let expected = json!([
        {"name": "Möwe", "ftl": 1, "agility": 3, "structure": 8, "weapons": [weapon("laser", 1, 1), weapon("torpedo", 1, 2)]},
        {"name": "Albatros", "ftl": 2, "agility": -1, "structure": 30, "weapons": [weapon("plasma cannon", 3, 2), weapon("torpedo", 2, 2)]},
    ]);
    let across = "Raumschiff|FTL|Wendigkeit|Zuverlässigkeit|Schadenspunkte|Bewaffnung;\
        Möwe|1|3|1|8|Laserkanone: WB 1, SM 1, Torpedo: WB 1, SM 2;Albatros|2|-1|2|30|Plasmakanone (WB 3, SM 2) und Torpedo (WB 2, SM 2)";
    for text in [
        html("Zoll", rows),
        copied("Zoll", rows),
        copied("", &rows[2..]),
        html("", across),
        copied("", across),
    ] {
        read(&text).has(expected.clone());
    }
}

#[test]
fn plain_text_may_part_a_label_from_its_value_in_any_way() {
    let rows = format!(
        "{PLAIN};Bewaffnung|Laserkanone: Bonus 1, SM 1;Macken|Schiff wird rosa, FTL macht Wupp"
    );
    let expected = json!([{"name": "Möwe", "ftl": 1, "agility": 1, "reliability": 2, "structure": 12, "shield": 4, "weapons": [weapon("laser", 1, 1)], "glitches": [6, 13]}]);
    for (line_end, mark) in [
        ("\n", ": "),
        ("\n", " "),
        ("\n", "    "),
        ("\n", " | "),
        ("\n", "\n"),
        ("\n\n", "\t"),
        ("\n- ", ": "),
        (", ", " "),
    ] {
        read(&format!(
            "# Möwe\n{}",
            rows.replace(';', line_end).replace('|', mark)
        ))
        .has(expected.clone());
    }
    let bare_rows = html("", &format!("Name|Möwe;{rows}"))
        .replace("<table>", "")
        .replace("</table>", "");
    let whole_page = format!(
        "<!DOCTYPE html><title>x</title><script>'<td>Schilde</td>'</script><nav>Waffen</nav><h2>Möwe</h2>{}",
        html("", &rows)
    );
    let spanning =
        html("", &rows).replace("<table>", "<table><tr><td colspan=2>**Möwe**</td></tr>");
    for text in [bare_rows, whole_page, spanning] {
        read(&text).has(expected.clone());
    }
}

#[test]
fn a_value_is_read_in_every_form_and_what_is_passed_over_is_said() {
    let laser = weapon("laser", 1, 1);
    for (row, key, value, warning) in [
        ("Antrieb|FTL", "ftl", json!(1), "read as FTL 1"),
        ("Antrieb|kein FTL", "ftl", json!(0), "read as FTL 0"),
        ("Antrieb|FTL-2", "ftl", json!(2), ""),
        ("FTL|–", "ftl", json!(0), ""),
        ("Wendigkeit|−2", "agility", json!(-2), ""),
        ("Schilde|keine", "shield", json!(0), ""),
        ("Schilde|Militärschild", "shield", json!(16), ""),
        (
            "Schilde|6 (Tarnschild)",
            "shield",
            json!(6),
            "\"6 (Tarnschild)\", which was read as 6",
        ),
        (
            "Panzerung|3",
            "structure",
            json!(12),
            "not understood: Panzerung 3",
        ),
        (
            "Bewaffnung|zwei Laserkanonen",
            "weapons",
            json!([laser, laser]),
            "",
        ),
        (
            "Bewaffnung|Laserkanone: Bonus 1",
            "weapons",
            json!([laser]),
            "now has Bonus 1 and DM 1",
        ),
        (
            "Bewaffnung|2x Laserkanone (Bonus +1, SM 1)",
            "weapons",
            json!([laser, laser]),
            "",
        ),
        (
            "Bewaffnung|Laserkanonen: Bonus 1, SM 1",
            "weapons",
            json!([laser]),
            "does not say how many",
        ),
        (
            "Bewaffnung|1 Ionenkanonen: WW 3,SM 2 (nur nach vorn)",
            "weapons",
            json!([weapon("Ionenkanone", 3, 2)]),
            "\"nur nach vorn\"",
        ),
        (
            "Bewaffnung|Harpune: WW 2, SM 1, RW 3",
            "weapons",
            json!([{"name": "Harpune", "bonus": 2, "dm": 1, "range": 3}]),
            "Speed 4",
        ),
        (
            "Macken|1. UEBERHITZUNG (aktiv)<br>2. Chaos<br>3. Chaos",
            "glitches",
            json!([{"number": 34, "active": true}, 39]),
            "listed twice",
        ),
        (
            "Macken|Riecht nach Rum, leider",
            "glitches",
            json!([{"name": "Riecht nach Rum, leider", "effect": []}]),
            "not in the catalogue",
        ),
    ] {
        with_row(row).has(json!([{key: value}])).says(&[warning]);
    }
    let table = "## Waffen\n\n| Waffe | Bonus | SM |\n|-|-|-|\n| 2 Laserkanonen | 1 | 1 |\n";
    read(&(html("Möwe", PLAIN) + table)).has(json!([{"weapons": [laser, laser]}]));
}

#[test]
fn a_sheet_may_be_in_sections_and_a_stray_weapon_is_reported() {
    let figures = "FTL: 1\nWendigkeit1\nZuverlässigkeit: 2\nSchadenspunkte: 12\nBewaffnungTorpedo: WB 1, SM 1";
    let page = format!(
        "# Möwe\n{figures}\n\nDazu kommt noch dies:\n\nHarpune: WB 1, SM 3\n## Schilde\nkleiner Schild\n## Crew\n- PILOT: 5\n## Macken\n| Nr | Macke |\n|-|-|\n| 1 | Chaos |"
    );
    read(&page).has(json!([{"agility": 1, "shield": 4, "pilot": 5, "weapons": [weapon("torpedo", 1, 1)], "glitches": [39]}])).says(&["not understood: Harpune"]);
}

#[test]
fn a_cell_may_span_two_ships() {
    let rows = " |Möwe|Albatros;Antrieb|FTL;Wendigkeit|3|1;Zuverlässigkeit|1|2;Schadenspunkte|8|30";
    for text in [
        html("", rows).replace("<td>FTL", "<td colspan=2>FTL"),
        copied("", rows),
    ] {
        read(&text).has(json!([{"name": "Möwe", "ftl": 1}, {"name": "Albatros", "ftl": 1}]));
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (text, cause) in [
        (
            html("Möwe", &PLAIN.replace("|12", "|1.200")),
            "Schadenspunkte is \"1.200\"",
        ),
        (
            html("Möwe", &PLAIN.replace("|12", "|2W6")),
            "Schadenspunkte is \"2W6\"",
        ),
        (
            html("Möwe", &PLAIN.replace("Schilde|4", "Schilde|viele")),
            "Schilde is \"viele\"",
        ),
        (
            html("Möwe", &PLAIN.replace("Schadenspunkte", "Kekse")),
            "no damage points",
        ),
        (
            html("Möwe", &format!("{PLAIN};Bewaffnung|999 Torpedos")),
            "200",
        ),
        (html("Grogs Leute", PEOPLE), "no ship: Grogs Leute"),
        (
            html("Möwe", PLAIN).repeat(201),
            "more ships than the limit of 200",
        ),
        (format!("{COPIED}{}", " ".repeat(1 << 20)), "limit of 1 MiB"),
    ] {
        let why = import("sheet", text.as_bytes()).unwrap_err().to_string();
        assert!(why.contains(cause), "{cause}: {why}");
    }
}

#[test]
fn a_figure_past_a_limit_leaves_out_only_that_ship() {
    let overdone = html(
        "Möwe",
        &format!("{PLAIN};Bewaffnung|Laser: Bonus 1, SM 500"),
    );
    read(&(overdone + &html("Albatros", PLAIN)))
        .has(json!([{"name": "Albatros"}]))
        .says(&["left out Möwe: `dm` is 500, and the limit is 100"]);
}

#[test]
fn an_upload_is_told_from_a_scenario_by_its_content() {
    let name = |text: &str| {
        Scenario::from_any("", text.as_bytes(), &Sources::default())
            .unwrap()
            .0
            .to_json()["ships"][0]["name"]
            .take()
    };
    assert_eq!(name(HTML), "Zollkreuzer Paragraf 9");
    assert_eq!(
        name(&format!("[Start](/)\n\n{MARKDOWN}")),
        "Rostige Rosinante"
    );
    assert_eq!(
        name("regeln = 'spacepirates'\n[[schiff]]\ntyp = 'cutter'\nwendigkeit = 2"),
        "Cutter"
    );
}

#[test]
fn a_mixture_of_sheets_is_refused_or_loads_again() {
    let source = [HTML, MARKDOWN, COPIED, &html("", PEOPLE)].concat();
    let words: Vec<&str> = source
        .split_inclusive([' ', '\n', '\t', '>', '|'])
        .collect();
    let odd = [
        "<td colspan=99 rowspan=99>",
        "</table>",
        "\t",
        "\n\n",
        "−",
        "9999999999999999999999",
        "２",
        "ß(",
        "](",
        "×",
        "SM",
        "\u{1F}",
        "|Wendigkeit|FTL|Schilde|\n",
        "|Bonus|SM|\n",
        ":",
        ",",
    ];
    let mut imported = 0;
    for seed in 0..150 {
        let pick = |step: u64, among: usize| (mix(seed, step) % among as u64) as usize;
        let mut text = words[pick(0, words.len())..].to_vec();
        for step in (1..=pick(1, 40) as u64).map(|step| 2 * step) {
            let place = pick(step, text.len());
            let other = pick(step + 1, 2 * words.len());
            text[place] = words.get(other).unwrap_or(&odd[other % odd.len()]);
        }
        println!("seed {seed}");
        imported += usize::from(sheet(text.concat().as_bytes()));
    }
    assert!(imported > 25, "{imported}");
}

#[test]
fn a_crew_that_is_noted_in_running_text_is_read() {
    for note in [
        "Crew: Jule (PILOT 5, SÖLDNER 3, TECH 2), Björn (SÖLDNER 5, TECH 4)",
        "- Jule: PILOT 5, SÖLDNER 3, TECH 2\n- Björn (Mensch): SÖLDNER 5, TECH 4",
    ] {
        let page = read(&format!("{COPIED}\n\n{note}"));
        let crew = page.ships[0]["crew"].as_array().unwrap();
        let posts: Vec<Json> = crew
            .iter()
            .map(|person| json!([person["name"], person["post"], person["mercenary"]]))
            .collect();
        assert_eq!(
            posts,
            [json!(["Jule", "pilot", 3]), json!(["Björn", "gunner", 5])]
        );
        let passed_over = page
            .warnings
            .lines()
            .filter(|line| line.contains("no ship"));
        for line in passed_over {
            assert!(!line.contains("Jule") && !line.contains("TECH"), "{line}");
        }
    }
}
