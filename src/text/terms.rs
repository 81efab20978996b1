//! Words of the program's own that files, keys and seats hold in English, as their reader sees them.

use super::{Text, msg, slug};

/// A choice such as `life support`, or the name of a stock ship or weapon. Any other word stays as it is.
pub fn term(word: &str) -> Text {
    msg!("common-term", key = slug(word), word)
}

/// Someone's name. Those whom a file leaves unnamed are called by their post, as in `Gunner 2`.
pub fn person(name: &str) -> Text {
    let (post, number) = name.split_once(' ').unwrap_or((name, ""));
    let is_numbered = number.bytes().all(|digit| digit.is_ascii_digit());
    let post = match post {
        "Gunner" if is_numbered => msg!("common-unnamed-gunner"),
        "Engineer" if is_numbered => msg!("common-unnamed-engineer"),
        _ => return Text::verbatim(name),
    };
    Text::list(super::Joiner::Space, [post, Text::verbatim(number)])
}

/// A side's name as the object of a sentence. Those that a new encounter gives are common nouns, and take an article.
pub fn side(name: &str) -> Text {
    msg!("common-side", name)
}

/// A battle's title. One that was given none is stored with the English for that.
pub fn title(stored: &str) -> Text {
    let untitled = msg!("scenario-default-title");
    if stored == untitled.to_english() {
        untitled
    } else {
        Text::verbatim(stored)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, find_name};

    #[test]
    fn only_the_programs_own_words_are_translated() {
        let texts = [
            person("Gunner 2"),
            person("Engineer"),
            person("Gunner Joe"),
            term("twin laser"),
            term("Big Bertha"),
        ];
        let all = Text::list(crate::text::Joiner::Comma, texts);
        assert_eq!(
            all,
            "Gunner 2, Engineer, Gunner Joe, twin laser, Big Bertha"
        );
        Language::German.scope(|| {
            assert_eq!(
                all,
                "Schütze 2, Tech, Gunner Joe, Duallaserkanone, Big Bertha"
            )
        });
    }

    #[test]
    fn only_a_title_that_nobody_chose_is_translated() {
        Language::German.scope(|| {
            assert_eq!(title("Untitled battle"), "Namenloser Kampf");
            assert_eq!(title("Ambush"), "Ambush");
        });
    }

    #[test]
    fn a_side_reads_well_in_a_sentence_whatever_it_is_called() {
        let won = |name| msg!("common-outcome-win", side = side(name));
        assert!(won("Players").contains("field: the players."));
        assert!(won("The Imperium").contains("field: The Imperium."));
        Language::German.scope(|| {
            assert_eq!(side("Spieler"), "die Spieler");
            assert_eq!(side("Zoll"), "„Zoll“");
        });
    }

    #[test]
    fn a_name_can_be_typed_as_it_is_shown() {
        let find = |typed| {
            find_name(
                Text::Empty,
                typed,
                ["Gunner 1", "Gunner 2", "Engineer", "Tech"].into_iter(),
            )
        };
        Language::German.scope(|| {
            assert_eq!(find("schütze-2"), Ok(1));
            assert_eq!(find("gunner 1"), Ok(0));
            assert_eq!(find("tech"), Ok(3));
        });
    }
}
