//! The words that can be typed, as `help` lists them and Tab completes them.

use crate::cli::output::{columns, row};
use crate::scenario::{Field, Verb};
use crate::table::{Situation, Table, rulings_of};
use crate::text::{Joiner, MessageId, Text, id, msg, slug, term};

/// Each command's name, what follows it, and what it does. The first stands for any order.
pub const COMMANDS: [(&str, &str, MessageId); 25] = [
    (
        "NUMBER or OPTION",
        "[DIAL=N]… [real] [once] [overrule]",
        id!("play-help-order"),
    ),
    ("auto", "", id!("play-help-auto")),
    ("same", "[SHIP]", id!("play-help-same")),
    ("next", "", id!("play-help-next")),
    ("skip", "", id!("play-help-skip")),
    ("options", "[WHO]", id!("play-help-options")),
    ("advice", "[WHO]", id!("play-help-advice")),
    ("hail", "[SHIP]", id!("play-help-hail")),
    ("withdraw", "WHO", id!("play-help-withdraw")),
    ("status", "[SHIP]", id!("play-help-status")),
    ("undo", "[N]", id!("play-help-undo")),
    ("redo", "[N]", id!("play-help-redo")),
    ("reroll", "", id!("play-help-reroll")),
    ("hand", "WHO", id!("play-help-hand")),
    ("take", "WHO", id!("play-help-take")),
    ("dice", "WHO real|ours", id!("play-help-dice")),
    (
        "standing",
        "WHO REACTION ask|always|never|tactic",
        id!("play-help-standing"),
    ),
    ("pace", "auto|confirm|every", id!("play-help-pace")),
    ("conceal", "on|off", id!("play-help-conceal")),
    ("log", "[N]", id!("play-help-log")),
    ("report", "", id!("play-help-report")),
    ("rules", "ID", id!("play-help-rules")),
    ("save", "FILE", id!("play-help-save")),
    ("help", "[RULING]", id!("play-help-help")),
    ("quit", "", id!("play-help-quit")),
];

pub fn rulings(table: &Table) -> impl Iterator<Item = &'static Verb> + Clone {
    table.game().into_iter().flat_map(rulings_of)
}

/// The name of every command and ruling.
pub fn command_names(table: &Table) -> impl Iterator<Item = &'static str> {
    let commands = COMMANDS.iter().skip(1).map(|(name, ..)| *name);
    commands.chain(rulings(table).map(|verb| verb.name))
}

/// What is typed, with its placeholders, such as `SHIP`, in the reader's language.
pub fn usage(typed: &str) -> String {
    let is_between = |letter: char| !letter.is_ascii_uppercase();
    let shown = |piece: &str| {
        let word = piece.trim_end_matches(is_between);
        msg!("play-placeholder", word).to_words() + &piece[word.len()..]
    };
    term(typed)
        .to_words()
        .split_inclusive(is_between)
        .map(shown)
        .collect()
}

pub fn help(table: &Table, topic: Option<&str>) -> Text {
    if let Some(verb) = rulings(table).find(|verb| Some(verb.name) == topic) {
        let described = |field: &Field| {
            let needed = if field.required {
                msg!("play-help-needed")
            } else {
                Text::Empty
            };
            let choices = Text::list(Joiner::Comma, field.kind.words());
            row![
                field.key,
                needed,
                Text::list(Joiner::Space, [field.help.into(), choices])
            ]
        };
        let fields = columns(verb.fields.iter().map(described));
        return msg!(
            "play-help-ruling",
            about = verb.about,
            fields,
            ruling = verb.name,
            example = usage(verb.example)
        );
    }
    if let Some(&(name, rest, about)) = COMMANDS.iter().find(|(name, ..)| Some(*name) == topic) {
        return msg!(
            "play-help-command",
            usage = Text::list(Joiner::Space, [usage(name), usage(rest)]),
            about
        );
    }
    let commands = COMMANDS
        .iter()
        .map(|&(name, rest, about)| row![format!("{} {}", usage(name), usage(rest)), about]);
    let rulings = rulings(table)
        .map(|verb| row![format!("{} {}", verb.name, usage(verb.example)), verb.about]);
    msg!(
        "play-help-all",
        commands = columns(commands),
        rulings = columns(rulings)
    )
}

pub fn completions(table: &Table, situation: &Situation) -> Vec<String> {
    let fixed = command_names(table).map(String::from);
    let names = situation
        .ships
        .iter()
        .flat_map(|ship| {
            [&ship.name].into_iter().chain(
                ship.crew
                    .iter()
                    .filter(|_| ship.by_people)
                    .map(|seat| &seat.member.name),
            )
        })
        .map(|name| slug(name));
    let offered = situation.posts.iter().flat_map(|post| {
        post.options
            .iter()
            .filter(|option| option.hex.is_none())
            .map(|option| &option.key)
            .chain(post.dials.iter().map(|dial| &dial.key))
    });
    let reactions = table
        .game()
        .into_iter()
        .flat_map(|game| game.reactions)
        .map(|reaction| reaction.key);
    let settings = "real ours once overrule ask always never tactic confirm every"
        .split(' ')
        .chain(reactions);
    let mut words: Vec<String> = fixed
        .chain(names)
        .chain(offered.cloned())
        .chain(settings.map(String::from))
        .collect();
    words.sort_unstable();
    words.dedup();
    words
}
