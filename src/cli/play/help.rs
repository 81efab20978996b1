//! The words that can be typed, as `help` lists them and Tab completes them.

use crate::cli::output::table as columns;
use crate::input::{Verb, slug};
use crate::referee::{Situation, Table, rulings_of};

/// Each command's name, what follows it, and what it does. The first stands for any order.
pub const COMMANDS: [(&str, &str, &str); 23] = [
    (
        "NUMBER or OPTION",
        "[DIAL=N]… [real] [once] [overrule]",
        "give an order; put a person, post or ship first to choose whose",
    ),
    ("auto", "", "let the tactic choose this order, or the table roll these dice"),
    ("same", "[SHIP]", "give last round's orders again"),
    ("next", "", "let the ships on a tactic act in this Step"),
    ("skip", "", "repeat everyone's orders until something happens"),
    ("options", "[WHO]", "every option, and why the others are barred"),
    ("advice", "[WHO]", "the best few options, by simulation"),
    ("withdraw", "WHO", "take back an order that has not been carried out"),
    ("status", "[SHIP]", "all ships and the map, or one ship in full"),
    ("undo", "[N]", "take back the last input, or the last N"),
    ("redo", "[N]", "bring back what was undone"),
    ("reroll", "", "play the last input again with fresh dice"),
    ("hand", "WHO", "hand a ship or a person to the tactic"),
    ("take", "WHO", "take a ship or a person back by hand"),
    ("dice", "WHO real|ours", "whose dice a ship or a person rolls"),
    ("standing", "WHO REACTION ask|always|never|tactic", "set a standing order"),
    ("pace", "auto|confirm|every", "when the table waits for `next`"),
    ("conceal", "on|off", "keep enemy numbers from the players"),
    ("log", "[N]", "the last lines of the log"),
    ("rules", "ID", "a rule, with its standing"),
    ("save", "FILE", "keep this battle in a new campaign file"),
    ("help", "[RULING]", "this list, or one ruling's keys"),
    ("quit", "", "leave; nothing is lost from a battle that is being kept"),
];

pub fn rulings(table: &Table) -> impl Iterator<Item = &'static Verb> + Clone {
    table.game().into_iter().flat_map(rulings_of)
}

pub fn help(table: &Table, topic: Option<&str>) -> String {
    if let Some(verb) = rulings(table).find(|verb| Some(verb.name) == topic) {
        let rows: Vec<_> = verb
            .fields
            .iter()
            .map(|field| {
                vec![
                    field.key.into(),
                    if field.required { "needed" } else { "" }.into(),
                    format!("{} {}", field.help, field.kind.words().join(", ")),
                ]
            })
            .collect();
        return format!(
            "{}. Give the values in this order, or as KEY=VALUE.\n{}\nExample: {} {}",
            verb.about,
            columns(&rows, false),
            verb.name,
            verb.example
        );
    }
    if let Some((name, rest, about)) = COMMANDS.iter().find(|(name, ..)| Some(*name) == topic) {
        return format!("{}: {about}", format!("{name} {rest}").trim_end());
    }
    let commands: Vec<_> =
        COMMANDS.iter().map(|(name, rest, about)| vec![format!("{name} {rest}"), about.to_string()]).collect();
    let rulings: Vec<_> =
        rulings(table).map(|verb| vec![format!("{} {}", verb.name, verb.example), verb.about.into()]).collect();
    format!(
        "{}\n\nRulings, each logged and undoable:\n{}\n\nNames need no capitals, and a hyphen stands for a space: dart-1. Tab completes.",
        columns(&commands, false),
        columns(&rulings, false)
    )
}

pub fn completions(table: &Table, situation: &Situation) -> Vec<String> {
    let fixed =
        COMMANDS.iter().skip(1).map(|(name, ..)| *name).chain(rulings(table).map(|verb| verb.name)).map(String::from);
    let names = situation
        .ships
        .iter()
        .flat_map(|ship| {
            [&ship.name].into_iter().chain(ship.crew.iter().filter(|_| ship.by_people).map(|seat| &seat.member.name))
        })
        .map(|name| slug(name));
    let offered = situation.posts.iter().flat_map(|post| {
        post.options
            .iter()
            .filter(|option| option.hex.is_none())
            .map(|option| &option.key)
            .chain(post.dials.iter().map(|dial| &dial.key))
    });
    let reactions = table.game().into_iter().flat_map(|game| game.reactions).map(|reaction| reaction.key);
    let settings = "real ours once overrule ask always never tactic confirm every".split(' ').chain(reactions);
    let mut words: Vec<String> = fixed.chain(names).chain(offered.cloned()).chain(settings.map(String::from)).collect();
    words.sort_unstable();
    words.dedup();
    words
}
