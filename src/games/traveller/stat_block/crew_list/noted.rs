//! Which of an entry's pieces are said of the same people.

use std::ops::Range;

use super::pieces::{Gap, Piece};
use super::words;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::stat_block::entry::brackets_after;
use crate::games::traveller::stat_block::people::Character;
use crate::games::traveller::stat_block::term::Term;
use crate::games::traveller::stat_block::token::Token;

/// Of `Ash, Birch and Cole: Gunner 1`.
const MOST_ALIKE: usize = 12;

/// What is noted of someone, of a post or of the whole crew.
#[derive(Default)]
pub struct Noted {
    /// As places among the tokens, like the others.
    pub names: Vec<Range<usize>>,
    pub unread: Vec<Range<usize>>,
    /// From its first piece to its last.
    pub pieces: Range<usize>,
    pub posts: Vec<Option<Duty>>,
    /// Their skills and characteristics.
    pub read: Character,
    /// One that names no skill.
    pub level: Option<i64>,
    /// One that follows a level or a skill.
    pub dm: Option<i64>,
    /// The level that a word such as `veteran` suggests.
    pub suggested: Option<i64>,
    /// Its figures cannot be counts of the crew.
    pub is_marked: bool,
    /// It has a word that no line of a ship has.
    pub is_plain: bool,
    /// It stands under `Crew`, or after other people.
    pub is_of_crew: bool,
    /// What stands between the name and the post.
    pub parting: Gap,
    pub is_post_first: bool,
    /// `Gunners`, which holds for each name that follows.
    is_plural: bool,
    brackets: usize,
    /// Its last piece was in a bracket that it opened.
    was_inside: bool,
}

/// Where a piece stands.
struct Place<'a> {
    gap: Gap,
    brackets: usize,
    tokens: Range<usize>,
    first: &'a Token,
    /// The piece that follows closely.
    next: Option<&'a Piece>,
    /// It may be about all the posts that were listed before it.
    sums_up: bool,
}

impl Noted {
    pub fn has_figures(&self) -> bool {
        self.level.is_some() || !self.read.skills.is_empty()
    }

    fn is_someone(&self) -> bool {
        !self.names.is_empty() || !self.posts.is_empty()
    }

    fn ends_before(&self, piece: &Piece, place: &Place) -> bool {
        let is_inside = place.brackets > self.brackets;
        let is_closed = self.was_inside && !is_inside && place.gap >= Gap::And;
        let is_apart = place.gap == Gap::Comma && !is_inside;
        let (is_named, has_figures) = (!self.names.is_empty(), self.has_figures());
        match piece {
            Piece::Crew => self.is_someone() || has_figures,
            Piece::Name if !is_named => is_apart || (place.gap == Gap::And && has_figures),
            Piece::Name => {
                !is_inside
                    && !self.is_also_of(place.gap)
                    && (has_figures || place.gap != Gap::Dash || !self.posts.is_empty())
            }
            Piece::Post(_) if is_inside => false,
            Piece::Post(_) if !is_named => has_figures || is_apart,
            Piece::Post(_) => match place.next {
                Some(Piece::Name) => true,
                Some(Piece::Level(_) | Piece::Figure(_)) => {
                    has_figures || (is_apart && !self.posts.is_empty())
                }
                _ => {
                    is_closed
                        || (is_apart
                            && place.first.is_plural()
                            && !words::is_of_a_ship_too(place.first))
                }
            },
            Piece::Skill { known, .. } => {
                let is_another_post = self.level.is_some() && words::post(place.first).is_some();
                !self.read.can_learn(known)
                    || (is_closed && has_figures)
                    || (is_apart && (is_another_post || (!is_named && self.read.skills.is_empty())))
            }
            Piece::Level(_) | Piece::Quality(_) => {
                (is_closed && has_figures)
                    || (!is_named && (place.sums_up || (is_apart && has_figures)))
            }
            Piece::Figure(_)
            | Piece::Scores(_)
            | Piece::Count
            | Piece::Unread
            | Piece::Mark(_)
            | Piece::Filler
            | Piece::Other => false,
        }
    }

    /// Whether another name shares what is noted.
    fn is_also_of(&self, gap: Gap) -> bool {
        !self.has_figures()
            && !self.was_inside
            && self.names.len() < MOST_ALIKE
            && (gap == Gap::And || (gap == Gap::Comma && self.is_plural))
    }

    fn take_name(&mut self, place: &Place, post: Option<usize>) {
        if !self.names.is_empty() {
            let is_shared = place.brackets <= self.brackets && self.is_also_of(place.gap);
            self.names.extend(is_shared.then(|| place.tokens.clone()));
            return;
        }
        // In `Gunner 1 - Wren +2` the first figure only numbers the post.
        if self.read.skills.len() == 1 && !self.is_marked && self.posts.is_empty() {
            self.posts.push(self.read.duties().first().copied());
            self.suggested = self.read.skills.pop().map(|known| known.level);
        }
        let is_titled = place.gap == Gap::None && self.posts == [Some(Duty::Captain)];
        let start = post.filter(|_| is_titled).unwrap_or(place.tokens.start);
        self.names.push(start..place.tokens.end);
        (self.parting, self.is_post_first) = (place.gap, !self.posts.is_empty());
        self.brackets = place.brackets;
    }

    fn take(&mut self, piece: &Piece, place: &Place) {
        let is_plain = !words::is_of_a_ship_too(place.first);
        match *piece {
            Piece::Crew => self.is_of_crew = true,
            Piece::Name => self.take_name(place, place.tokens.start.checked_sub(1)),
            Piece::Post(duty) => {
                if self.posts.is_empty() {
                    (self.parting, self.is_plural) =
                        (place.gap, place.first.is_plural() && is_plain);
                }
                if !self.posts.contains(&duty) {
                    self.posts.push(duty);
                }
                self.is_plain |= is_plain;
            }
            Piece::Skill {
                ref known,
                is_marked,
            } => {
                self.read.skills.push(known.clone());
                self.is_marked |= is_marked;
                self.is_plain |= is_plain || place.tokens.len() > 2;
            }
            Piece::Level(dm) if self.has_figures() => self.dm = self.dm.or(Some(dm)),
            Piece::Level(level) => (self.level, self.is_marked) = (Some(level), true),
            Piece::Figure(level) => {
                let counts =
                    self.names.is_empty() && (self.posts.is_empty() || place.gap > Gap::Slight);
                self.level = self
                    .level
                    .or((!counts && !self.has_figures()).then_some(level));
            }
            Piece::Quality(level) => self.suggested = Some(level),
            Piece::Scores(ref scores) => {
                for &(which, score) in scores {
                    self.read.scores[which] = Some(score);
                }
            }
            Piece::Unread => self.unread.push(place.tokens.clone()),
            Piece::Count | Piece::Mark(_) | Piece::Filler | Piece::Other => {}
        }
        self.was_inside = place.brackets > self.brackets;
    }
}

/// Whether a piece that may be the ship's plainly is, and is not what somebody wears or carries.
fn is_the_ships(token: &Token) -> bool {
    token.term().is_some_and(|term| {
        term.takes_number() || matches!(term, Term::Marines | Term::Housing(_) | Term::Ton)
    })
}

pub fn noted(
    tokens: &[Token],
    pieces: &[(Piece, Range<usize>)],
    mut is_of_crew: bool,
) -> Vec<Noted> {
    let is_personal = !pieces
        .iter()
        .any(|(piece, span)| matches!(piece, Piece::Other) && is_the_ships(&tokens[span.start]));
    let mut all = Vec::<Noted>::new();
    let mut open: Option<Noted> = None;
    let (mut gap, mut brackets) = (Gap::None, 0);
    for (at, (piece, span)) in pieces.iter().enumerate() {
        let first = &tokens[span.start];
        brackets = brackets_after(brackets, first);
        let is_their_own = open.as_ref().is_some_and(|open| {
            let is_plainly_someone = open.has_figures() || !open.posts.is_empty();
            !open.names.is_empty()
                && is_plainly_someone
                && (is_personal || brackets > open.brackets)
        });
        match piece {
            Piece::Mark(mark) => gap = gap.max(*mark),
            Piece::Filler | Piece::Count => gap = gap.max(Gap::Slight),
            Piece::Other if !is_their_own => {
                all.extend(open.take());
                is_of_crew = false;
            }
            Piece::Crew
            | Piece::Name
            | Piece::Post(_)
            | Piece::Skill { .. }
            | Piece::Level(_)
            | Piece::Figure(_)
            | Piece::Quality(_)
            | Piece::Scores(_)
            | Piece::Unread
            | Piece::Other => {
                let mut following = pieces[at + 1..].iter().take(4).map(|(piece, _)| piece);
                let follows_posts = all
                    .last()
                    .is_some_and(|last| !last.posts.is_empty() && !last.has_figures());
                let says_all = tokens[..span.start]
                    .iter()
                    .rev()
                    .take(2)
                    .any(|token| token.word == "all");
                let place = Place {
                    gap,
                    brackets,
                    tokens: span.clone(),
                    first,
                    next: following.find(|piece| {
                        !matches!(piece, Piece::Mark(Gap::Slight | Gap::Dash) | Piece::Filler)
                    }),
                    sums_up: follows_posts && (gap == Gap::Comma || says_all),
                };
                is_of_crew |= matches!(piece, Piece::Crew);
                let ended = open.take_if(|open| open.ends_before(piece, &place));
                let is_listed_under = |last: &&Noted| {
                    last.is_plural
                        && last.is_post_first
                        && matches!(piece, Piece::Name)
                        && matches!(
                            place.next,
                            None | Some(
                                Piece::Level(_)
                                    | Piece::Figure(_)
                                    | Piece::Mark(_)
                                    | Piece::Skill { .. }
                            )
                        )
                };
                let posts = ended
                    .as_ref()
                    .filter(is_listed_under)
                    .map(|last| last.posts.clone());
                all.extend(ended);
                let noted = open.get_or_insert_with(|| Noted {
                    pieces: at..at,
                    is_plural: posts.is_some(),
                    is_plain: posts.is_some(),
                    posts: posts.unwrap_or_default(),
                    is_of_crew,
                    brackets,
                    ..Noted::default()
                });
                noted.take(piece, &place);
                noted.pieces.end = at + 1;
                gap = Gap::None;
            }
        }
    }
    all.extend(open);
    all
}
