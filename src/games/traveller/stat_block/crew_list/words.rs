//! The words that a crew is noted in. They are folded and in the singular, as tokens are.

use crate::games::traveller::crew::Duty;
use crate::games::traveller::stat_block::term::{Term, Topic};
use crate::games::traveller::stat_block::token::Token;

/// A medic's or a steward's post is no duty.
#[rustfmt::skip]
const POSTS: [(Option<Duty>, &str); 7] = [
    (Some(Duty::Pilot), "pilot,co pilot,copilot,helm,helmsman"),
    (Some(Duty::Captain), "captain,commander,skipper,capt,cpt,cmdr,cdr,tactician"),
    (Some(Duty::Engineer), "engineer,engineering,mechanic,eng"),
    (Some(Duty::SensorOperator), "sensor,sensor operator,sensop,astrogator,navigator,comm,electronic"),
    (Some(Duty::Gunner), "gunner,gunnery,gun,weapon,turret"),
    (Some(Duty::Marine), "marine"),
    (None, "medic,doctor,surgeon,steward,cook,purser,deckhand,bosun,scientist"),
];
/// Posts that a ship's own lines are labelled with too.
const OF_A_SHIP_TOO: &str = "sensor,electronic,comm,gun,weapon,turret,engineering,marine";
/// By the skill level that each stands for.
const QUALITIES: [&str; 5] = [
    "green,raw,rookie,novice,poor,inexperienced",
    "average,regular,trained,competent,ordinary",
    "experienced,veteran,skilled,seasoned,good,professional",
    "elite,crack,ace,excellent",
    "legendary",
];
const SKILLS_IN_SHORT: [(&str, &str); 5] = [
    ("sensor", "Electronics (sensors)"),
    ("comm", "Electronics (comms)"),
    ("gun", "Gunner"),
    ("eng", "Engineer"),
    ("astro", "Astrogation"),
];
/// Skills of a battle that are no post's name.
const SKILLS: &str = "tactic,leadership,astrogation,piloting,astro,jack,jot";
/// They name nobody, even with a capital.
const NO_NAMES: &str = "the,a,an,she,he,her,his,its,our,their,my,they,it,is,are,has,have,all,both,each,else,by,\
    name,upp,skill,characteristic,stat,total,role,rank,pc,pcs,npc,player,character,unknown,vacant,tbd,\
    chief,senior,junior,first,second,third,assistant,flight,command,naval,required,minimum,staff,member,\
    op,ops,operator,officer,technician,tech,owner,mate,xo,male,female,\
    human,vargr,aslan,vilani,solomani,zhodani,droyne,hiver,bwap";
const HEADINGS: &str = "name,role,post,position,station,job,duty,skill,skill level,level,dm,bonus,\
    character,player,crew,member,stat,characteristic,note";

pub fn is_among(list: &str, token: &Token) -> bool {
    list.split(',').any(|word| word == token.word)
}

pub fn post(token: &Token) -> Option<Option<Duty>> {
    let found = POSTS.iter().find(|(_, words)| is_among(words, token));
    found.map(|&(duty, _)| duty)
}

pub fn is_of_a_ship_too(token: &Token) -> bool {
    is_among(OF_A_SHIP_TOO, token)
}

pub fn quality(token: &Token) -> Option<i64> {
    let found = (0..)
        .zip(QUALITIES)
        .find(|(_, words)| is_among(words, token));
    found.map(|(level, _)| level)
}

pub fn skill_in_short(token: &Token) -> Option<&'static str> {
    let found = SKILLS_IN_SHORT.iter().find(|(word, _)| *word == token.word);
    found.map(|&(_, skill)| skill)
}

pub fn names_nobody(token: &Token) -> bool {
    is_among(NO_NAMES, token)
}

/// `Crew`, or `everyone else`.
pub fn is_the_crew(token: &Token) -> bool {
    token.is(Term::Label(Topic::Crew))
        || token.word.starts_with("crew ")
        || is_among("everyone,everybody,rest,crewmen", token)
        || (token.word == "other" && token.is_plural())
}

/// Whether a line that has it may be about the crew, wherever it stands.
pub fn is_of_people(token: &Token) -> bool {
    (post(token).is_some() && !is_of_a_ship_too(token))
        || is_among(SKILLS, token)
        || is_the_crew(token)
        || token.is(Term::CrewSkill)
}

/// `Name  Role  Skill`, above a table of people.
pub fn is_a_table_heading(tokens: &[Token]) -> bool {
    let mut cells = tokens.iter().filter(|token| !token.is_cell_edge());
    tokens.iter().any(Token::is_cell_edge) && cells.all(|token| is_among(HEADINGS, token))
}

/// What a level is of, where only a post stands beside it.
pub fn skills_of(duty: Duty) -> &'static [&'static str] {
    match duty {
        Duty::Pilot => &["Pilot"],
        Duty::Captain => &["Tactics (naval)", "Leadership"],
        Duty::Engineer => &["Engineer"],
        Duty::SensorOperator => &["Electronics"],
        Duty::Gunner | Duty::ScreenGunner => &["Gunner"],
        Duty::Marine => &[],
    }
}
