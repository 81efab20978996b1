//! What a group's notes say of a person besides their profiles.

use super::words::{first_number, is_among};
use crate::games::spacepirates::Role;

/// What the 6 of `Zähigkeit 6/8` is called.
pub const TOUGHNESS_LEFT: &str = "Restzähigkeit";
const TOOLS: &str = "Werkzeug|Werkzeugkoffer|Werkzeugkasten|Werkzeugkiste";
const POSTS: [(Role, &str); 3] = [
    (Role::Pilot, "Pilot|Pilotin|Steuermann|Steuerfrau"),
    (
        Role::Gunner,
        "Schütze|Schützen|Schützin|Bordschütze|Bordschützen|Bordschützin|Kanonier|Kanonierin|Söldner|Söldnerin|Gunner",
    ),
    (
        Role::Engineer,
        "Tech|Techs|Techie|Bordtechniker|Bordtechnikerin|Ingenieur|Ingenieurin|Maschinist|Maschinistin|Techniker|Technikerin|Mechaniker|Mechanikerin|Engineer",
    ),
];

pub fn post_named(word: &str) -> Option<Role> {
    let named = POSTS.iter().find(|(_, words)| is_among(word, words));
    named.map(|&(post, _)| post)
}

pub fn is_post_heading(word: &str) -> bool {
    is_among(word, "Posten|Rolle|Aufgabe|Position|Funktion")
}

pub fn is_pirate_dice(word: &str) -> bool {
    is_among(word, "Piratenwürfel|PW")
}

pub fn is_captain(word: &str) -> bool {
    is_among(word, "Kapitän|Kapitänin|Käpt'n|Captain|Anführer|Anführerin")
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Particulars {
    pub post: Option<Role>,
    pub pirate_dice: Option<i64>,
    pub level: Option<i64>,
    pub gear: Option<i64>,
    pub toughness_left: Option<i64>,
    pub is_human: bool,
    pub is_captain: bool,
}

impl Particulars {
    /// Says whether the word was understood.
    pub fn take_word(&mut self, word: &str) -> bool {
        if let Some(post) = post_named(word) {
            self.post = self.post.or(Some(post));
        } else if is_captain(word) {
            self.is_captain = true;
        } else if is_among(word, "Mensch|Human") {
            self.is_human = true;
        } else {
            return false;
        }
        true
    }

    /// Says whether the words were gear for their post, as `Ausrüstung +1` or an engineer's `Werkzeug +1`.
    pub fn take_gear(&mut self, words: &str) -> bool {
        let dice = words.split_once(" +").and_then(|(name, dice)| {
            let is_tool = self.post == Some(Role::Engineer) && is_among(name, TOOLS);
            let dice = dice.parse::<i64>().ok();
            dice.filter(|dice| (1..=3).contains(dice) && (is_tool || is_among(name, "Ausrüstung")))
        });
        self.gear = self.gear.max(dice);
        dice.is_some()
    }

    /// Says whether the figure was understood.
    pub fn take_figure(&mut self, name: &str, value: &str) -> bool {
        let Some((_, Some(number))) = first_number(value) else {
            return false;
        };
        if is_pirate_dice(name) {
            self.pirate_dice = Some(number);
        } else if is_among(name, "Stufe|Level") {
            self.level = Some(number);
        } else if is_among(name, TOUGHNESS_LEFT) {
            self.toughness_left = Some(number);
        } else {
            return false;
        }
        true
    }
}
