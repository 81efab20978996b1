//! What an entry says of the crew: `Ilse (Pilot 2, Tactics 1)`, `Gunner: Bo (+2)`, `Engineers: skill 1`, `Veteran crew`.

mod noted;
mod pieces;
mod words;

use std::ops::Range;

use self::noted::{Noted, noted};
use self::pieces::{Gap, Piece, pieces};
pub use self::words::is_a_table_heading;
use super::entry::{Entry, brackets_after};
use super::fact::{Certainty, Fact, Figure, Said};
use super::people::{Character, ReadSkill, score_with_dm};
use super::term::{Term, Topic};
use super::token::{Kind, Token, quoted};
use crate::games::traveller::crew::{Characteristic, Duty};
use crate::text::{Text, msg};

/// In tokens. A longer sentence names nobody unless it gives their skills.
const LONGEST_REMARK: usize = 12;
const EVERY_POST: [Duty; 5] = [
    Duty::Pilot,
    Duty::Gunner,
    Duty::Engineer,
    Duty::SensorOperator,
    Duty::Captain,
];

/// What stands above an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Above {
    Ship,
    People,
    /// The label `Crew`, under which the books count heads.
    Crew,
}

pub struct CrewList {
    pub said: Vec<Said>,
    /// What the entry says besides, such as its label and its marines.
    pub rest: Vec<Token>,
}

struct Reader<'a> {
    entry: &'a Entry,
    pieces: &'a [(Piece, Range<usize>)],
    /// `Crew` is in the entry.
    is_labelled: bool,
    /// How many people, posts or crews it is about.
    subjects: usize,
    said: Vec<Said>,
    /// The skills that stand without a name, and their words.
    shared: (Character, Vec<Token>),
    is_taken: Vec<bool>,
}

fn name_of(tokens: &[Token]) -> String {
    let name = quoted(tokens).replace('*', "");
    // A nickname's closing mark is written with the token after it.
    match name.matches(['"', '“', '”']).collect::<Vec<_>>()[..] {
        ["\""] => format!("{name}\""),
        ["“"] => format!("{name}”"),
        _ => name,
    }
}

/// Their skills, with a level that names none as those of their posts.
fn with_level(noted: &Noted) -> Character {
    let mut read = noted.read.clone();
    let suggested = noted.suggested.filter(|_| read.skills.is_empty());
    let duties: Vec<Duty> = if noted.posts.is_empty() {
        EVERY_POST.into()
    } else {
        noted.posts.iter().flatten().copied().collect()
    };
    if let Some(level) = noted.level.or(suggested) {
        let names = duties.into_iter().flat_map(words::skills_of);
        read.learn(names.filter_map(|name| ReadSkill::named(name, level)));
    }
    read
}

impl<'a> Reader<'a> {
    /// Takes the words of what is noted, and those beside them that say nothing.
    fn take(&mut self, noted: &Noted) -> &'a [Token] {
        let is_filler = |(piece, _): &&(Piece, _)| matches!(piece, Piece::Filler);
        let Range { start, end } = noted.pieces;
        let before = self.pieces[..start]
            .iter()
            .rev()
            .take_while(is_filler)
            .count();
        let after = self.pieces[end..].iter().take_while(is_filler).count();
        let span = self.pieces[start - before].1.start..self.pieces[end + after - 1].1.end;
        self.is_taken[span.clone()].fill(true);
        let entry = self.entry;
        for unread in &noted.unread {
            self.say(Fact::Unread, &entry.tokens[unread.clone()]);
        }
        let open = entry.tokens[span.clone()].iter().fold(0, brackets_after);
        let closing = entry.tokens[span.end..]
            .iter()
            .take(open)
            .take_while(|token| token.kind == Kind::Close);
        &entry.tokens[span.start..span.end + closing.count()]
    }

    fn say(&mut self, fact: Fact, tokens: &[Token]) {
        self.said.push(Said::new(fact, Certainty::Stated, tokens));
    }

    fn is_a_remark(&self) -> bool {
        !self.entry.is_prose || self.entry.tokens.len() <= LONGEST_REMARK
    }

    /// `Pilot: Kai` is someone, and neither `Flight Engineer` nor a ship called `Pilot Fish` is.
    fn is_only_posted(&self, noted: &Noted) -> bool {
        let is_parted = match noted.parting {
            Gap::None => noted.is_of_crew && noted.is_post_first,
            Gap::Slight | Gap::Dash => true,
            Gap::And | Gap::Comma => noted.is_plain && (noted.is_post_first || self.subjects == 1),
        };
        !noted.posts.is_empty()
            && is_parted
            && self.is_a_remark()
            && (noted.is_plain || noted.is_of_crew)
    }

    /// The second figure of `Pilot 2, +1` is a characteristic's DM, and that of `Pilot 2 (+3)` the sum.
    fn add_dm(&mut self, person: &mut Character, dm: i64, tokens: &[Token]) {
        let Some(level) = person.skills.first().map(|known| known.level) else {
            return;
        };
        let is_sum = dm > 2 || tokens.iter().any(|token| token.word == "total");
        let dm = if is_sum { dm - level } else { dm };
        let used: &[Characteristic] = match person.duties().first() {
            Some(Duty::Pilot | Duty::Gunner | Duty::ScreenGunner) => &[Characteristic::Dex],
            Some(Duty::Captain | Duty::Engineer | Duty::SensorOperator | Duty::Marine) | None => {
                &[Characteristic::Int, Characteristic::Edu]
            }
        };
        if dm <= 0 || used.iter().any(|&which| person.scores[which].is_some()) {
            return;
        }
        let fact = score_with_dm(dm).map_or(Fact::Unread, |score| {
            used.iter()
                .for_each(|&which| person.scores[which] = Some(score));
            Fact::Guess(msg!(
                "paste-traveller-dm-as-score",
                written = quoted(tokens),
                level,
                dm
            ))
        });
        self.say(fact, tokens);
    }

    fn read_people(&mut self, noted: &Noted) {
        let mut person = with_level(noted);
        let tokens = self.take(noted);
        let posts: Vec<Duty> = noted.posts.iter().flatten().copied().collect();
        let skilled = person.duties();
        person.post = posts
            .iter()
            .find(|duty| skilled.contains(duty))
            .or(posts.first())
            .copied();
        person.is_sketched = noted.read.duties().is_empty();
        person.is_listed = !noted.names.is_empty() || !posts.is_empty();
        if let Some(dm) = noted.dm {
            self.add_dm(&mut person, dm, tokens);
        }
        if let Some(duty) = person.post.filter(|_| posts.len() > 1) {
            let guess = msg!(
                "paste-traveller-one-post",
                written = quoted(tokens),
                duty = Text::from(duty)
            );
            self.say(Fact::Guess(guess), tokens);
        }
        if noted.names.is_empty() {
            return self.say(Fact::Person(person), tokens);
        }
        for name in &noted.names {
            let name = Some(name_of(&self.entry.tokens[name.clone()]));
            self.say(
                Fact::Person(Character {
                    name,
                    ..person.clone()
                }),
                tokens,
            );
        }
    }

    fn read_crew_skill(&mut self, noted: &Noted) {
        let stated = noted.level.map(|level| (level, self.entry.certainty()));
        let suggested = noted.suggested.filter(|_| self.is_a_remark());
        if let Some((level, certainty)) =
            stated.or(suggested.map(|level| (level, Certainty::Inferred)))
        {
            let tokens = self.take(noted);
            self.said.push(Said::new(
                Fact::Figure(Figure::CrewSkill, level as f64),
                certainty,
                tokens,
            ));
        }
    }

    fn read_shared(&mut self, noted: &Noted) {
        let tokens = self.take(noted);
        let (shared, written) = &mut self.shared;
        shared.learn(with_level(noted).skills);
        shared.is_marked |= noted.is_marked || noted.suggested.is_some();
        shared.is_labelled_crew |= self.is_labelled || !noted.posts.is_empty();
        written.extend_from_slice(tokens);
    }

    fn read(&mut self, noted: &Noted) {
        let is_named = !noted.names.is_empty();
        let is_posted = !noted.posts.is_empty();
        let has_level = noted.level.or(noted.suggested).is_some();
        let has_scores = noted.read.scores.values().any(Option::is_some);
        let is_skilled = !noted.read.duties().is_empty() || (is_posted && has_level);
        let is_described = (has_scores || noted.has_figures()) && (is_posted || noted.is_of_crew);
        // `Crew: Pirates (+1)` names nobody.
        let is_a_kind =
            self.is_labelled && self.subjects == 1 && !is_posted && noted.read.skills.is_empty();
        if is_a_kind && has_level {
            self.read_crew_skill(noted);
        } else if (is_named && (is_skilled || is_described || self.is_only_posted(noted)))
            || (is_skilled && has_scores)
        {
            self.read_people(noted);
        } else if is_skilled {
            if noted.is_plain
                || (noted.is_marked && self.subjects > 1)
                || noted.level.is_some() && noted.is_marked
            {
                self.read_shared(noted);
            }
        } else if !is_named && !is_posted && noted.is_of_crew {
            self.read_crew_skill(noted);
        }
    }
}

/// `None` if the entry says nothing of anybody's name, post or skill.
pub fn crew_list(entry: &Entry, above: Above) -> Option<CrewList> {
    let tokens = &entry.tokens[..];
    let pieces = pieces(entry, above != Above::Ship);
    let all = noted(tokens, &pieces, above != Above::Ship);
    let is_a_subject =
        |noted: &&Noted| !noted.names.is_empty() || !noted.posts.is_empty() || noted.has_figures();
    let mut reader = Reader {
        entry,
        pieces: &pieces,
        is_labelled: pieces.iter().any(|(piece, _)| matches!(piece, Piece::Crew)),
        subjects: all.iter().filter(is_a_subject).count(),
        said: Vec::new(),
        shared: Default::default(),
        is_taken: vec![false; tokens.len()],
    };
    all.iter().for_each(|noted| reader.read(noted));
    let (shared, written) = std::mem::take(&mut reader.shared);
    if !shared.skills.is_empty() {
        let is_marked = shared.is_marked || tokens.iter().any(|token| token.is(Term::CrewSkill));
        let counts = !is_marked && (above == Above::Crew || reader.is_labelled || entry.is_prose);
        reader.say(
            if counts {
                Fact::Headcount
            } else {
                Fact::Person(shared)
            },
            &written,
        );
    }
    let stays = |token: &Token| {
        matches!(token.kind, Kind::Open | Kind::Close) || token.is(Term::Label(Topic::Crew))
    };
    let rest = tokens
        .iter()
        .zip(reader.is_taken)
        .filter(|(token, is_taken)| !is_taken || stays(token));
    (!reader.said.is_empty()).then(|| CrewList {
        said: reader.said,
        rest: rest.map(|(token, _)| token.clone()).collect(),
    })
}
