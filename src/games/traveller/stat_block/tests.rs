//! The reader's work grows in step with the text, and it looks past no line's end. What it reads is tested in `games/import`.

use super::phrases::PHRASES;
use super::read;
use super::token::LOOKS;
use crate::dice::mix;

const PIECES: [&str; 43] = [
    "Crew:",
    "Ilse (Pilot 2),",
    "Bo: Gunner-1",
    "Hull 200 tons",
    "Thrust 2",
    "triple turret",
    "pulse laser",
    "x2",
    "(",
    ")",
    ",",
    "\n",
    "\n\n",
    "\t",
    " 4 ",
    "-",
    "Fuel",
    "Cargo 10",
    "Power",
    "missile storage 12 missiles",
    "Pilot-2",
    "777777",
    "the ship is",
    "widget",
    "Armour:",
    "TL12",
    "bay",
    "Tons\tCost",
    "Power Requirements",
    "|",
    ".",
    "and",
    "stealth",
    "bulkhead",
    "Name: A",
    "marines",
    "STR 7",
    "[b]",
    "Evade/1",
    "Turret 1:",
    "fusion",
    "40 tons",
    "Computer/5",
];

fn looks(text: &str) -> usize {
    LOOKS.set(0);
    read(&text.lines().collect::<Vec<_>>());
    LOOKS.get()
}

#[test]
fn four_times_the_text_is_about_four_times_the_work() {
    let mixed = (0..30).map(|seed| {
        (0..2 + seed % 5)
            .map(|step| PIECES[mix(seed, step) as usize % PIECES.len()])
            .collect::<Vec<_>>()
            .join(" ")
    });
    for piece in PIECES.map(String::from).into_iter().chain(mixed) {
        for end in [" ", "\n"] {
            let text = |times| {
                format!(
                    "Hull 100 tons\nThrust 1\n{}",
                    format!("{piece}{end}").repeat(times)
                )
            };
            let (short, long) = (looks(&text(40)), looks(&text(160)));
            assert!(long < 6 * short, "{piece:?} {end:?}: {short} and {long}");
        }
    }
}

#[test]
fn a_line_may_end_with_any_phrase() {
    for phrase in PHRASES
        .iter()
        .filter_map(|(_, spellings)| spellings.split(',').next())
    {
        for opening in ["", "Fuel ", "3 "] {
            let line = format!("{opening}{phrase}");
            let reading = read(&["Hull 100 tons", "Thrust 2", "", &line]).unwrap();
            assert_eq!(reading.ships[0]["tons"], 100, "{line}");
        }
    }
}
