//! The mounts that an entry lists, as it lists them.

mod words;

use std::ops::Range;

use self::words::{Parting, Phrase, phrases};
use super::entry::Entry;
use super::fact::{Fact, Said};
use super::stores;
use super::term::{Term, Topic};
use super::token::{Column, Kind, Token};
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::weapon::Housing;

/// One kind of weapon in a mount.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListedWeapon {
    /// `None` is a laser of no stated kind.
    pub name: Option<&'static str>,
    pub count: Option<usize>,
    pub is_plural: bool,
    /// Its count follows it outside any bracket, and so may be the mount's.
    pub is_count_loose: bool,
    pub modifications: Vec<&'static str>,
}

/// Some mounts that are alike, or weapons without a mount. What the text leaves open is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listed {
    pub housing: Option<Housing>,
    pub count: Option<usize>,
    pub size: Option<usize>,
    pub bay_size: Option<&'static str>,
    /// A point-defence battery's type, or a spinal mount's size.
    pub rating: Option<usize>,
    pub weapons: Vec<ListedWeapon>,
    /// For every weapon that can have them.
    pub modifications: Vec<&'static str>,
    pub magazine: Option<Load>,
    pub tons: Option<f64>,
    /// A number stands after it that may be a count, a tonnage or a price.
    pub has_stray_number: bool,
    pub is_gauss: bool,
    pub is_plural: bool,
    pub is_empty: bool,
    pub is_pop_up: bool,
    pub is_hardened: bool,
    pub is_firmpoint: bool,
}

impl Listed {
    fn takes_several(&self) -> bool {
        self.housing.is_none_or(Housing::holds_several)
    }

    /// It may be no more than a word of a name, such as `Missile Frigate`.
    pub fn is_a_mere_word(&self) -> bool {
        let is_counted = self.count.or(self.size).is_some()
            || self.weapons.iter().any(|weapon| weapon.count.is_some());
        !is_counted && (self.housing.is_none() || self.weapons.is_empty())
    }

    fn is_something(&self) -> bool {
        self.housing.is_some() || !self.weapons.is_empty() || self.is_firmpoint
    }

    /// Takes what a later phrase adds, its weapons and count aside.
    fn take_details(&mut self, more: &Self) {
        self.housing = more.housing.or(self.housing);
        self.bay_size = self.bay_size.or(more.bay_size);
        self.rating = self.rating.or(more.rating);
        self.magazine = self.magazine.or(more.magazine);
        self.modifications.extend(&more.modifications);
        self.is_gauss |= more.is_gauss;
        self.is_empty |= more.is_empty;
        self.is_pop_up |= more.is_pop_up;
        self.is_hardened |= more.is_hardened;
        self.is_firmpoint |= more.is_firmpoint;
    }
}

/// Some phrases that are about the same mounts.
struct Group {
    listed: Listed,
    tokens: Range<usize>,
    brackets: usize,
    /// Its weapons were in brackets, so what follows those is not in it.
    is_bracketed: bool,
    /// A colon or a bracket has opened a list of its weapons.
    is_listing: bool,
}

impl Group {
    fn new(phrase: Phrase) -> Self {
        let mut listed = phrase.listed;
        if listed.housing.is_none() && !listed.weapons.is_empty() {
            listed.housing = listed.bay_size.map(|_| Housing::Bay).or(listed
                .size
                .filter(|_| !listed.is_firmpoint)
                .map(|_| Housing::Turret));
        }
        if let (None, false, Some(weapon)) = (
            listed.housing,
            listed.is_firmpoint,
            listed.weapons.first_mut(),
        ) {
            weapon.count = listed.count.take();
        }
        Self {
            listed,
            tokens: phrase.tokens,
            brackets: phrase.brackets,
            is_bracketed: false,
            is_listing: false,
        }
    }

    fn takes(&self, phrase: &Phrase) -> bool {
        let (own, more) = (&self.listed, &phrase.listed);
        let is_inside = phrase.brackets > self.brackets;
        let is_unarmed = own.weapons.is_empty() && !own.is_empty;
        if phrase.parting == Parting::Apart
            || (!own.is_something() && more.is_something() && phrase.parting != Parting::Within)
        {
            false
        } else if more.housing.is_some() {
            // `Turret 3: particle barbette` only numbers the mount.
            let is_numbered = own.housing == Some(Housing::Turret)
                && own.count == Some(1)
                && more.count.is_none();
            let is_named_again = (is_numbered
                || own.housing.is_none_or(|own| Some(own) == more.housing))
                && own.size.is_none();
            // A table may have a column for the weapon and one for its mount.
            let is_beside =
                phrase.parting == Parting::Cell && (is_unarmed || more.weapons.is_empty());
            is_named_again
                && (is_unarmed || (own.housing.is_none() && (is_inside || is_beside)))
                && (phrase.parting == Parting::Within || is_beside)
        } else if more.is_firmpoint {
            is_inside
        } else if more.weapons.is_empty() {
            more.size.is_none() || own.size.is_none()
        } else if own.housing == Some(Housing::PointDefence) {
            more.weapons[0].name.is_none()
        } else {
            let is_another = !is_inside
                && (self.is_bracketed
                    || (more.size.is_some() && !is_unarmed)
                    || more.bay_size.is_some());
            (is_unarmed && own.is_something())
                || (own.takes_several()
                    && (own.housing.is_some() || own.is_firmpoint)
                    && !is_another)
                || !own.is_something()
        }
    }

    fn add(&mut self, phrase: Phrase) {
        let (own, mut more) = (&mut self.listed, phrase.listed);
        let is_inside = phrase.brackets > self.brackets;
        self.tokens.end = phrase.tokens.end;
        self.is_listing |= phrase.parting == Parting::Within;
        if let Some(mut weapon) = more.weapons.pop() {
            let is_mounts = !own.takes_several()
                || more.housing.is_some()
                || (more.size.is_some() && own.size.is_none());
            if is_mounts {
                own.count = more.count.or(own.count);
                own.size = own.size.or(more.size);
            } else {
                weapon.count = more.count.or(more.size);
                weapon.is_count_loose = phrase.is_count_last && !is_inside;
            }
            weapon.modifications = std::mem::take(&mut more.modifications);
            own.weapons.push(weapon);
            self.is_bracketed |= is_inside;
        } else {
            own.size = own.size.or(more.size);
            let last = own.weapons.last_mut().filter(|last| last.count.is_none());
            match last.filter(|_| {
                own.housing.is_none()
                    || phrase.brackets > self.brackets + 1
                    || (own.count.is_some() && is_inside)
            }) {
                Some(last) if !own.is_firmpoint => last.count = more.count,
                Some(_) | None => {
                    own.count = if more.housing.is_some() {
                        more.count.or(own.count)
                    } else {
                        own.count.or(more.count)
                    }
                }
            }
        }
        own.is_plural = if more.housing.is_some() {
            more.is_plural
        } else {
            own.is_plural || more.is_plural
        };
        own.take_details(&more);
    }
}

fn groups(phrases: Vec<Phrase>) -> Vec<Group> {
    let mut groups = Vec::<Group>::new();
    let mut shared = None;
    for mut phrase in phrases {
        if phrase.is_a_share && !groups.is_empty() {
            let place = *shared.get_or_insert(groups.len() - 1);
            let all = &mut groups[place].listed;
            if let (Some(count), Some(share), true) =
                (all.count, phrase.listed.count, all.weapons.is_empty())
            {
                phrase.listed = Listed {
                    count: Some(share),
                    is_empty: false,
                    ..all.clone()
                };
                (all.count, all.is_empty) = (Some(count.saturating_sub(share)), true);
                groups.push(Group::new(phrase));
                continue;
            }
        }
        shared = shared.filter(|_| phrase.listed.housing.is_none());
        match groups.last_mut() {
            Some(group) if group.takes(&phrase) => group.add(phrase),
            // `Barbettes: 2 particle, 1 ion`.
            Some(group)
                if group.is_listing
                    && !group.listed.takes_several()
                    && phrase.parting != Parting::Apart
                    && !phrase.listed.weapons.is_empty()
                    && (phrase.brackets > 0 || !group.is_bracketed) =>
            {
                phrase.listed.housing = phrase.listed.housing.or(group
                    .listed
                    .housing
                    .filter(|_| phrase.listed.size.is_none()));
                groups.push(Group {
                    is_listing: true,
                    ..Group::new(phrase)
                });
            }
            Some(_) | None => groups.push(Group::new(phrase)),
        }
    }
    groups
}

/// Some words of a sentence, without those around the mounts that they name.
fn named(words: &[Token]) -> &[Token] {
    let says_something = |token: &Token| {
        token.kind != Kind::Word
            && !matches!(token.term(), Some(Term::And | Term::With | Term::Filler))
    };
    let start = words.iter().position(says_something).unwrap_or(0);
    let end = words
        .iter()
        .rposition(says_something)
        .map_or(words.len(), |last| last + 1);
    &words[start..end]
}

/// The entry's mounts and ammunition, from the tokens that nothing else has taken.
pub fn read(entry: &Entry, topics: &[Option<Topic>], is_taken: &mut [bool]) -> Vec<Said> {
    let tokens = &entry.tokens;
    let certainty = entry.certainty();
    let mut said = stores::read(entry, topics, is_taken);
    let groups = groups(phrases(entry, is_taken));
    let column = |wanted| {
        tokens
            .iter()
            .filter(|token| token.column == Some(wanted))
            .find_map(Token::number)
    };
    let last = groups.iter().rposition(|group| group.listed.is_something());
    for (
        place,
        Group {
            mut listed,
            tokens: span,
            ..
        },
    ) in groups.into_iter().enumerate()
    {
        let words = &tokens[span.clone()];
        let has = |term| words.iter().any(|token| token.is(term));
        if Some(place) == last {
            let is_bare = |last: &Token| {
                last.number()
                    .is_some_and(|number| number.value > 1.0 && number.is_whole)
                    && last.column.is_none()
            };
            listed.has_stray_number = !entry.is_in_table
                && entry.figures() == 1
                && listed.count.is_none()
                && span.end == tokens.len()
                && words.last().is_some_and(is_bare);
            listed.tons = column(Column::Tons).map(|tons| tons.value);
            if let Some(quantity) =
                column(Column::Quantity).and_then(|number| usize::try_from(number.whole()?).ok())
            {
                match listed
                    .weapons
                    .last_mut()
                    .filter(|_| listed.housing.is_none() && !listed.is_firmpoint)
                {
                    Some(weapon) => weapon.count = Some(quantity),
                    None => listed.count = Some(quantity),
                }
            }
        }
        if listed.housing.is_none()
            && has(Term::Battery)
            && (listed.is_gauss || listed.rating.is_some())
        {
            listed.housing = Some(Housing::PointDefence);
        }
        let is_a_purpose = listed.housing == Some(Housing::PointDefence)
            && !has(Term::Battery)
            && listed.rating.is_none()
            && listed.count.is_none()
            && place > 0;
        let is_mount = (listed.is_something() && !is_a_purpose)
            || (listed.size.is_some()
                && listed.count.is_some()
                && topics[span.start] == Some(Topic::Weapons));
        let is_of_a_weapon = topics[span.start].is_none_or(|topic| topic == Topic::Weapons)
            && said.is_empty()
            && !entry.is_prose;
        // `Turret 2: none` is no turret, and `Turret 2: empty` is one.
        let is_none = |token: &Token| {
            token.is(Term::No) && ["", "none", "nil", "n / a"].contains(&token.word.as_str())
        };
        let is_absent = listed.weapons.is_empty()
            && listed.size.is_none()
            && words.iter().any(is_none)
            && !has(Term::With);
        let is_unarmed = last.is_none()
            && listed.is_empty
            && (tokens[0].is(Term::Label(Topic::Weapons)) || tokens[0].word == "unarmed")
            && !["screen", "defence"].contains(&tokens[0].word.as_str());
        let is_denied = listed.housing.is_none()
            && listed.size.is_none()
            && !listed.is_firmpoint
            && (words.first().is_some_and(|first| first.is(Term::No))
                || words.last().is_some_and(is_none));
        if is_unarmed && !entry.is_prose {
            let none = Listed {
                count: Some(0),
                ..Listed::default()
            };
            said.push(Said::new(Fact::Mounts(none), certainty, words));
        } else if is_absent || is_denied {
            // It says what the ship lacks.
        } else if is_mount {
            let words = if entry.is_prose { named(words) } else { words };
            said.push(Said::new(Fact::Mounts(listed), certainty, words));
        } else if has(Term::Gun) || ((listed.is_pop_up || listed.is_hardened) && !entry.is_prose) {
            said.push(Said::new(Fact::Unread, certainty, words));
        } else if !entry.is_prose {
            let facts = listed.modifications.iter().map(|name| {
                if is_of_a_weapon {
                    Fact::Modification(name)
                } else {
                    Fact::Unplayed
                }
            });
            said.extend(facts.map(|fact| Said::new(fact, certainty, words)));
        }
    }
    said
}
