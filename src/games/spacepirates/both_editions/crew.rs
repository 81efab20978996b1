//! The crew: `pilot`, `gunners` and `engineers`, or `[[ship.crew]]`.

use enum_map::{EnumMap, enum_map};

use super::AT_LEAST_ONE;
use crate::engine::{MountId, PerPerson, PersonId};
use crate::games::spacepirates::Profile;
use crate::games::spacepirates::design::{Person, Role};
use crate::games::spacepirates::glitch::SLOTS;
use crate::scenario::{Field, Keys, Kind, backticked, limits, number_namesakes};
use crate::text::{id, msg};

const SLOT: Kind = Kind::Number(1, SLOTS as i64);

pub const NAME: Field = Field::new("name", Kind::Text, id!("spacepirates-crew-name"));
pub const POST: Field = Field::new("post", Role::KIND, id!("spacepirates-crew-post"))
    .or(&["duty", "role"])
    .required();
pub const PILOT: Field = Field::new("pilot", AT_LEAST_ONE, id!("spacepirates-crew-pilot"));
pub const MERCENARY: Field = Field::new(
    "mercenary",
    AT_LEAST_ONE,
    id!("spacepirates-crew-mercenary"),
);
pub const ENGINEER: Field =
    Field::new("engineer", AT_LEAST_ONE, id!("spacepirates-crew-engineer")).or(&["tech"]);
pub const TRADER: Field = Field::new("trader", AT_LEAST_ONE, id!("spacepirates-crew-trader"));
pub const PROFILES: Field =
    Field::new("profiles", Kind::Levels, id!("spacepirates-crew-profiles")).or(&["skills"]);
pub const CAPTAIN: Field = Field::new("captain", Kind::Flag, id!("spacepirates-crew-captain"));
pub const PIRATE_DICE: Field = Field::new(
    "pirate_dice",
    Kind::LEVEL,
    id!("spacepirates-crew-pirate-dice"),
);
pub const MISSING: Field = Field::new("missing", Kind::Flag, id!("spacepirates-crew-missing"));
pub const KICKED: Field = Field::new("kicked", Kind::List(&SLOT), id!("spacepirates-crew-kicked"));

/// The ship's key that gives each post by numbers.
pub const POSTS_BY_NUMBER: [(Role, &str); 3] = [
    (Role::Pilot, "pilot"),
    (Role::Gunner, "gunners"),
    (Role::Engineer, "engineers"),
];

/// One person as read.
pub struct Listed<T> {
    pub person: Person,
    pub pirate_dice: u8,
    /// The slots that they have kicked in vain, a bit each.
    pub kicked: u16,
    is_captain: bool,
    /// What only this edition knows of them.
    pub own: T,
}

impl<T> Listed<T> {
    pub fn at_post(role: Role, level: i32, own: T) -> Self {
        // Orders and seats name people, so these are the same in every language.
        let names = enum_map! { Role::Pilot => "Pilot", Role::Gunner => "Gunner", Role::Engineer => "Engineer" };
        Self {
            person: Person {
                name: names[role].into(),
                role,
                profiles: EnumMap::from_fn(
                    |each| if each == role { level } else { Profile::USUAL },
                ),
                trader: None,
                weapon: None,
            },
            pirate_dice: 0,
            kicked: 0,
            is_captain: false,
            own,
        }
    }

    fn read(keys: &mut Keys, read_own: impl Fn(&mut Keys) -> T) -> Self {
        let role = keys.variant("post").unwrap_or(Role::Gunner);
        let name = keys.text("name");
        let [pilot, mercenary, engineer, trader] = read_profiles(keys);
        let mut listed = Self::at_post(role, Profile::USUAL, read_own(keys));
        listed.person.name = name.unwrap_or(listed.person.name);
        listed.person.profiles = EnumMap::from_array(
            [pilot, mercenary, engineer].map(|level| level.unwrap_or(Profile::USUAL)),
        );
        listed.person.trader = trader;
        listed.is_captain = keys.flag("captain") == Some(true);
        listed.pirate_dice = keys.number("pirate_dice").unwrap_or(0) as u8;
        for item in keys.items("kicked", SLOTS) {
            let slot = item.number("kicked", SLOT, keys.problems);
            listed.kicked |= slot.map_or(0, |slot| 1 << (slot - 1));
        }
        listed
    }
}

/// A profile's own key wins over the table `profiles`.
fn read_profiles(keys: &mut Keys) -> [Option<i32>; 4] {
    const FIELDS: &[Field] = &[PILOT, MERCENARY, ENGINEER, TRADER];
    let tabled: Option<[Option<i32>; 4]> = keys.node("profiles").map(|table| {
        let mut table = Keys::new(table, backticked("profiles"), &[FIELDS], keys.problems);
        std::array::from_fn(|place| table.number(FIELDS[place].key))
    });
    std::array::from_fn(|place| {
        keys.number(FIELDS[place].key)
            .or(tabled.and_then(|levels| levels[place]))
    })
}

/// For the key `kicked`.
pub fn kicked_slots(kicked: u16) -> Option<Vec<usize>> {
    let slots = (1..=SLOTS).filter(|slot| kicked >> (slot - 1) & 1 == 1);
    (kicked != 0).then(|| slots.collect())
}

pub struct Crew<T> {
    pub people: PerPerson<Listed<T>>,
}

impl<T: Clone> Crew<T> {
    /// Those of the key `crew`.
    pub fn read(
        keys: &mut Keys,
        fields: &[&'static [Field]],
        read_own: impl Fn(&mut Keys) -> T,
    ) -> Self {
        let mut people = PerPerson::new();
        for item in keys.items("crew", limits::PEOPLE) {
            let what = id!("spacepirates-what-crew-member");
            let mut given = Keys::new(item, what, fields, keys.problems);
            people.push(Listed::read(&mut given, &read_own));
        }
        Self { people }
    }

    /// A post that is given by numbers replaces the people listed for it.
    pub fn read_posts_by_number(&mut self, keys: &mut Keys, usual: &T) {
        for (role, key) in POSTS_BY_NUMBER {
            if keys.has(key) {
                self.people.retain(|listed| listed.person.role != role);
            }
            for item in keys.items(key, limits::PEOPLE) {
                let level = item.number(key, AT_LEAST_ONE, keys.problems);
                self.people.push(Listed::at_post(
                    role,
                    level.unwrap_or(Profile::USUAL),
                    usual.clone(),
                ));
            }
        }
        let (count, limit) = (self.people.len(), limits::PEOPLE);
        if count > limit {
            keys.error("gunners", msg!("spacepirates-error-people", count, limit));
        }
        let names = self.people.iter_mut().map(|listed| &mut listed.person.name);
        number_namesakes(names.collect());
    }

    /// In listed order.
    pub fn at(&self, role: Role) -> Vec<PersonId> {
        let all = self.people.indices();
        all.filter(|&person| self.people[person].person.role == role)
            .collect()
    }

    /// Whoever is marked so. It is an error if several are.
    pub fn captain(&self, keys: &mut Keys) -> Option<PersonId> {
        let mut marked = self
            .people
            .indices()
            .filter(|&person| self.people[person].is_captain);
        let captain = marked.next();
        if marked.next().is_some() {
            keys.error("crew", id!("spacepirates-error-captains"));
        }
        captain
    }

    /// Gunners pair with weapons in listed order (S-CREW-5, S-V6-13).
    pub fn man_weapons(&mut self, weapons: usize) {
        for (weapon, gunner) in (0..weapons).zip(self.at(Role::Gunner)) {
            self.people[gunner].person.weapon = Some(MountId::new(weapon));
        }
    }
}
