//! Seeded damage to what people type and paste.

use crate::dice::Generator;

const ODD: &str = "0|-1|7|255|256|65536|2147483647|-2147483648|99999999999999999999|1e309|NaN|0.5|\"|'|\\|=|.|,|:|[|]|{|}|[]|{}\
    |\"\"|null|true|é|İ|ß|🎲|\u{0}|\u{1b}[2J|\u{202e}|\u{a0}|\t| |-|#";

pub fn pick<'a, T>(dice: &mut Generator, items: &'a [T]) -> &'a T {
    &items[dice.below(items.len())]
}

/// Up to three slips: a word or a letter lost, doubled, swapped or replaced.
pub fn damaged(line: &str, dice: &mut Generator) -> String {
    let mut line = line.to_string();
    let odd = ODD.split('|').collect::<Vec<_>>();
    for _ in 0..dice.below(3) + dice.below(2) {
        let mut parts: Vec<String> = match dice.below(3) {
            0 => line.chars().map(String::from).collect(),
            _ => line
                .split_inclusive([' ', ',', ':', '='])
                .map(String::from)
                .collect(),
        };
        parts.extend(parts.is_empty().then(String::new));
        let here = dice.below(parts.len());
        let there = dice.below(parts.len());
        let ending: String = parts[here]
            .chars()
            .last()
            .filter(|last| " ,:=}".contains(*last))
            .into_iter()
            .collect();
        match dice.below(8) {
            0 => parts[here].clear(),
            1 => parts.swap(here, there),
            2 => parts.truncate(here),
            3 => parts[here] = parts[here].repeat(*pick(dice, &[2, 2, 300])),
            4 => parts.insert(here, pick(dice, &odd).to_string()),
            _ => parts[here] = format!("{}{ending}", pick(dice, &odd)),
        }
        line = parts.concat();
    }
    line
}
