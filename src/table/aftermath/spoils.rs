//! What follows from a battle that has ended: prizes, cargo and prisoners. Each is one change to the campaign.

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{AfterAction, ShipReport, some_people};
use crate::engine::aftermath::{CARGO, CasualtyState, whereabouts_key};
use crate::engine::{Fate, LogLine, Marking, Tone, Wording};
use crate::scenario::{Error, Field, Keys, Kind, Node, Problems, Verb, backticked, limits};
use crate::store::{Campaign, CampaignShip, Change, Spoil, Taken};
use crate::table::live::Live;
use crate::table::{Viewer, upkeep};
use crate::text::{Text, find_name, id, msg};

const BATTLE: Field = Field::new(
    "battle",
    Kind::Number(1, limits::SIZE),
    id!("aftermath-field-battle"),
);

const PRIZE: Verb = Verb {
    name: "prize",
    about: id!("aftermath-verb-prize"),
    example: "Gannet --name Windfall",
    fields: &[
        Field::new("ship", Kind::Ship, id!("aftermath-field-prize")).required(),
        Field::new("name", Kind::Text, id!("aftermath-field-name")),
        BATTLE,
    ],
};

const MOVE_CARGO: Verb = Verb {
    name: "cargo",
    about: id!("aftermath-verb-cargo"),
    example: "Gannet Marigold --tons 5",
    fields: &[
        Field::new("from", Kind::Ship, id!("aftermath-field-from")).required(),
        Field::new("to", Kind::Ship, id!("aftermath-field-to")).required(),
        Field::new(
            "tons",
            Kind::Number(1, limits::SIZE),
            id!("aftermath-field-tons"),
        ),
        BATTLE,
    ],
};

const FREE: Verb = Verb {
    name: "free",
    about: id!("aftermath-verb-free"),
    example: "Gannet --ransom 50000",
    fields: &[
        Field::new("ship", Kind::Ship, id!("aftermath-field-home")).required(),
        Field::new("person", Kind::Person, id!("aftermath-field-person")),
        Field::new(
            "ransom",
            Kind::Number(0, 2_000_000_000),
            id!("aftermath-field-ransom"),
        ),
        BATTLE,
    ],
};

pub const SPOILS: [&Verb; 3] = [&PRIZE, &MOVE_CARGO, &FREE];

/// Something that can be taken from a battle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Offer {
    /// The subcommand of `hardpoint campaign` that takes it: `prize`, `cargo` or `free`.
    pub verb: &'static str,
    /// That command's arguments, by name.
    pub keys: Json,
    pub text: Text,
    /// Why it cannot be taken as things stand.
    pub barred: Option<Text>,
    /// The prisoners, for `free`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "cli", schemars(default))]
    pub people: Vec<String>,
}

impl ShipReport {
    /// It has given up, or been taken, and its own side did not win it back.
    fn is_taken(&self) -> bool {
        !self.won && matches!(self.fate, Fate::Captured | Fate::Surrendered)
    }

    fn is_at_mercy(&self) -> bool {
        self.is_taken() || (!self.won && self.fate == Fate::Crippled)
    }
}

fn marking_on(ship: &CampaignShip, key: &str) -> Result<Option<Marking>, Error> {
    let mut markings = upkeep::parts_of(ship)?
        .into_iter()
        .flat_map(|part| part.markings);
    Ok(markings.find(|marking| marking.key == key))
}

/// One end of a transfer of cargo.
struct Hold<'a> {
    name: &'a str,
    in_battle: Option<&'a ShipReport>,
    kept: Option<&'a CampaignShip>,
    tons: i32,
    /// Only the campaign's ships have their room counted.
    room: i32,
}

/// A battle that has ended, with the campaign as it stands now.
struct Battlefield<'a> {
    report: &'a AfterAction,
    fleet: Vec<CampaignShip>,
    taken: Vec<(Spoil, Text)>,
}

impl<'a> Battlefield<'a> {
    fn new(campaign: &Campaign, report: &'a AfterAction) -> Result<Self, Error> {
        Ok(Self {
            report,
            fleet: campaign.ships()?,
            taken: campaign.spoils_of(report.battle)?,
        })
    }

    fn taken_from(&self, ship: &ShipReport) -> impl Iterator<Item = &Taken> {
        let place = ship.id.index();
        self.taken
            .iter()
            .filter(move |(spoil, _)| spoil.ship == place)
            .map(|(spoil, _)| &spoil.taken)
    }

    /// The name under which a ship has joined the campaign, before the battle or as a prize.
    fn campaign_name<'s>(&'s self, ship: &'s ShipReport) -> Option<&'s String> {
        let prize = self.taken_from(ship).find_map(|taken| {
            if let Taken::Prize(name) = taken {
                Some(name)
            } else {
                None
            }
        });
        ship.follower.as_ref().or(prize)
    }

    fn kept(&self, ship: &ShipReport) -> Option<&CampaignShip> {
        let name = self.campaign_name(ship)?;
        self.fleet.iter().find(|kept| kept.name == *name)
    }

    fn find(&self, typed: &str) -> Result<&'a ShipReport, Error> {
        let names = self.report.ships.iter().map(|ship| ship.name.as_str());
        Ok(&self.report.ships[find_name(
            msg!("aftermath-what-ship", battle = self.report.battle),
            typed,
            names,
        )?])
    }

    fn kept_hold<'s>(&'s self, kept: &'s CampaignShip) -> Result<Hold<'s>, Error> {
        let hold = marking_on(kept, CARGO)?;
        let (tons, most) = hold
            .and_then(|hold| hold.now.zip(hold.most))
            .unwrap_or_default();
        let in_battle = self
            .report
            .ships
            .iter()
            .find(|ship| self.campaign_name(ship) == Some(&kept.name));
        Ok(Hold {
            name: &kept.name,
            in_battle,
            kept: Some(kept),
            tons,
            room: most - tons,
        })
    }

    fn hold<'s>(&'s self, ship: &'s ShipReport) -> Result<Hold<'s>, Error> {
        if let Some(kept) = self.kept(ship) {
            return self.kept_hold(kept);
        }
        let left = ship
            .numbers
            .as_ref()
            .and_then(|numbers| numbers.cargo.as_ref())
            .filter(|_| self.campaign_name(ship).is_none());
        let moved: i32 = self
            .taken_from(ship)
            .map(|taken| {
                if let Taken::Cargo(tons) = taken {
                    *tons
                } else {
                    0
                }
            })
            .sum();
        let tons = (left.map_or(0, |hold| hold.value) - moved).max(0);
        Ok(Hold {
            name: &ship.name,
            in_battle: Some(ship),
            kept: None,
            tons,
            room: i32::MAX,
        })
    }

    /// A ship of the battle, or else one of the campaign.
    fn find_hold(&self, typed: &str) -> Result<Hold<'_>, Error> {
        let names = self.fleet.iter().map(|kept| kept.name.as_str());
        match (self.find(typed), find_name(Text::Empty, typed, names)) {
            (Ok(ship), _) => self.hold(ship),
            (Err(_), Ok(place)) => self.kept_hold(&self.fleet[place]),
            (Err(why), Err(_)) => Err(why),
        }
    }

    /// The living who are missing from a ship, or everyone alive if it was taken, less those who have been freed.
    fn prisoners_from(&self, ship: &ShipReport) -> Result<Vec<String>, Error> {
        let Some(details) = ship.numbers.as_ref().map(|numbers| &numbers.details) else {
            return Ok(Vec::new());
        };
        let kept = self.kept(ship).filter(|_| ship.follower.is_some());
        let mut held: Vec<String> = details
            .unhurt
            .iter()
            .filter(|_| ship.is_taken())
            .cloned()
            .collect();
        for casualty in &details.casualties {
            let is_held = match (casualty.state, kept) {
                (CasualtyState::Dead, _) => false,
                (CasualtyState::Wounded, _) => ship.is_taken(),
                (CasualtyState::Missing, None) => true,
                (CasualtyState::Missing, Some(kept)) => {
                    marking_on(kept, &whereabouts_key(&casualty.name))?
                        .is_some_and(|marking| marking.now == Some(1))
                }
            };
            held.extend(is_held.then(|| casualty.name.clone()));
        }
        held.retain(|name| {
            !self
                .taken_from(ship)
                .any(|taken| matches!(taken, Taken::Freed(freed) if freed.contains(name)))
        });
        Ok(held)
    }

    /// A name for a prize that no ship of the campaign has.
    fn free_name(&self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let mut names = std::iter::once(name.to_string()).chain(numbered);
        names
            .find(|name| {
                !self
                    .fleet
                    .iter()
                    .any(|kept| upkeep::is_same_name(name, &kept.name))
            })
            .unwrap_or_default()
    }

    /// To whichever of its enemies on the field has the most room, the campaign's own first.
    fn cargo_offer(&self, ship: &ShipReport) -> Result<Option<Offer>, Error> {
        let from = self.hold(ship)?;
        let captors = self.report.ships.iter().filter(|other| {
            other.side != ship.side && other.fate == Fate::Fighting && from.tons > 0
        });
        let holds: Vec<Hold> = captors
            .map(|other| self.hold(other))
            .collect::<Result<_, _>>()?;
        let best = holds
            .into_iter()
            .rev()
            .filter(|to| from.kept.or(to.kept).is_some())
            .max_by_key(|to| (to.kept.is_some(), to.room));
        Ok(best.map(|to| {
            let tons = if to.room > 0 {
                from.tons.min(to.room)
            } else {
                from.tons
            };
            Offer {
                verb: MOVE_CARGO.name,
                keys: json!({"from": from.name, "to": to.name, "battle": self.report.battle}),
                text: msg!(
                    "aftermath-offer-cargo",
                    tons,
                    from = from.name,
                    to = to.name
                ),
                barred: (to.room == 0).then(|| msg!("aftermath-hold-full", ship = to.name)),
                people: Vec::new(),
            }
        }))
    }

    fn change(&self, ship: &ShipReport, taken: Taken, summary: Text, told: Text) -> Change {
        Change {
            summary,
            lines: vec![LogLine::new(
                0,
                "spoils",
                Wording::new(Tone::News, "", told),
                Vec::new(),
            )],
            spoil: Some(Spoil {
                battle: self.report.battle,
                ship: ship.id.index(),
                taken,
            }),
            ..Change::default()
        }
    }

    fn take_prize(&self, live: &Live, typed: &str, name: Option<String>) -> Result<Change, Error> {
        let ship = self.find(typed)?;
        if let Some(name) = self.campaign_name(ship) {
            return Err(msg!("aftermath-prize-taken", ship = &ship.name, name).into());
        } else if !ship.is_at_mercy() {
            return Err(msg!(
                "aftermath-no-prize",
                ship = &ship.name,
                fate = ship.fate.label(),
                won = ship.won
            )
            .into());
        }
        let name = name.unwrap_or_else(|| self.free_name(&ship.name));
        if let Some(twin) = self
            .fleet
            .iter()
            .find(|kept| upkeep::is_same_name(&name, &kept.name))
        {
            return Err(msg!("campaign-ship-exists", ship = &twin.name).into());
        }
        let mut prize = upkeep::marked(
            &live.battle.as_kept(ship.id, &name),
            CARGO,
            self.hold(ship)?.tons,
        )?;
        if let Some(keys) = prize.keys.as_object_mut() {
            // These were its old captain's.
            keys.retain(|key, _| {
                ![
                    "tactic",
                    "aim",
                    "morale",
                    "withdraw_at",
                    "surrender_at",
                    "quarter",
                ]
                .contains(&key.as_str())
            });
        }
        let captor = self
            .report
            .ships
            .iter()
            .find(|other| other.side != ship.side);
        prize.keys["side"] = captor
            .map_or(&ship.side, |captor| &captor.side)
            .as_str()
            .into();
        prize.keys["players"] = true.into();
        let is_renamed = name != ship.name;
        let told = msg!(
            "aftermath-told-prize",
            ship = &ship.name,
            name = &name,
            is_renamed
        );
        let summary = msg!("aftermath-change-prize", ship = &ship.name);
        Ok(Change {
            ships: vec![prize],
            ..self.change(ship, Taken::Prize(name), summary, told)
        })
    }

    fn move_cargo(&self, from: &str, to: &str, tons: Option<i32>) -> Result<Change, Error> {
        let (from, to) = (self.find_hold(from)?, self.find_hold(to)?);
        let is_open = |ship: &ShipReport| ship.is_at_mercy() || ship.fate == Fate::Wrecked;
        let tons = tons.unwrap_or(from.tons.min(to.room));
        let refusal = if (from.name, from.kept.is_some()) == (to.name, to.kept.is_some()) {
            Some(msg!("aftermath-same-ship"))
        } else if from.kept.or(to.kept).is_none() {
            Some(msg!(
                "aftermath-neither-kept",
                from = from.name,
                to = to.name
            ))
        } else if let Some(ship) = from
            .in_battle
            .filter(|ship| from.kept.is_none() && !is_open(ship))
        {
            Some(msg!(
                "aftermath-cargo-out-of-reach",
                ship = &ship.name,
                fate = ship.fate.label()
            ))
        } else if from.tons < tons.max(1) {
            Some(msg!(
                "aftermath-too-little-cargo",
                ship = from.name,
                tons = from.tons
            ))
        } else if to.room == 0 {
            Some(msg!("aftermath-hold-full", ship = to.name))
        } else {
            (to.room < tons)
                .then(|| msg!("aftermath-too-little-room", ship = to.name, tons = to.room))
        };
        refusal.map_or(Ok(()), Err)?;
        let summary = msg!(
            "aftermath-change-cargo",
            tons,
            from = from.name,
            to = to.name
        );
        let told = msg!("aftermath-told-cargo", tons, from = from.name, to = to.name);
        let mut change = self.change(
            from.in_battle
                .or(to.in_battle)
                .unwrap_or(&self.report.ships[0]),
            Taken::Cargo(if from.kept.is_some() { 0 } else { tons }),
            summary,
            told,
        );
        for (hold, gain) in [(from, -tons), (to, tons)] {
            change.ships.extend(
                hold.kept
                    .map(|kept| upkeep::marked(kept, CARGO, hold.tons + gain))
                    .transpose()?,
            );
        }
        Ok(change)
    }

    fn free(&self, typed: &str, person: Option<String>, ransom: i32) -> Result<Change, Error> {
        let ship = self.find(typed)?;
        let mut freed = self.prisoners_from(ship)?;
        if freed.is_empty() {
            return Err(msg!("aftermath-no-prisoners", ship = &ship.name).into());
        }
        if let Some(typed) = person {
            let what = msg!("aftermath-what-prisoner", ship = &ship.name);
            freed =
                vec![freed.swap_remove(find_name(what, &typed, freed.iter().map(String::as_str))?)];
        }
        let mut kept = self.kept(ship).filter(|_| ship.follower.is_some()).cloned();
        if let Some(kept) = &mut kept {
            for person in &freed {
                *kept = upkeep::marked(kept, &whereabouts_key(person), 0)?;
            }
        }
        let (people, count) = (some_people(&freed), freed.len());
        let summary = msg!(
            "aftermath-change-free",
            people = &people,
            ship = &ship.name,
            is_ransomed = ransom > 0
        );
        let told = msg!(
            "aftermath-told-free",
            people,
            count,
            ship = &ship.name,
            is_ransomed = ransom > 0
        );
        Ok(Change {
            ships: kept.into_iter().collect(),
            credits: i64::from(if ship.ours || ship.follower.is_some() {
                ransom
            } else {
                -ransom
            }),
            ..self.change(ship, Taken::Freed(freed), summary, told)
        })
    }
}

/// What can still be taken from a battle, and what has been.
pub(super) fn offers(
    campaign: &Campaign,
    report: &AfterAction,
) -> Result<(Vec<Offer>, Vec<Text>), Error> {
    let field = Battlefield::new(campaign, report)?;
    let mut offers = Vec::new();
    for ship in &report.ships {
        let keys = json!({"ship": ship.name, "battle": report.battle});
        if ship.is_at_mercy() && !ship.ours && field.campaign_name(ship).is_none() {
            let text = msg!("aftermath-offer-prize", ship = &ship.name);
            offers.push(Offer {
                verb: PRIZE.name,
                keys: keys.clone(),
                text,
                barred: None,
                people: Vec::new(),
            });
        }
        if ship.is_at_mercy() || ship.fate == Fate::Wrecked {
            offers.extend(field.cargo_offer(ship)?);
        }
        let people = field.prisoners_from(ship)?;
        if !people.is_empty() {
            let text = msg!(
                "aftermath-offer-free",
                people = some_people(&people),
                ship = &ship.name
            );
            offers.push(Offer {
                verb: FREE.name,
                keys,
                text,
                barred: None,
                people,
            });
        }
    }
    Ok((
        offers,
        field
            .taken
            .into_iter()
            .map(|(_, text)| text.capitalised())
            .collect(),
    ))
}

/// Carries out one of [`SPOILS`], and gives its lines.
pub fn take_spoils(
    campaign: &mut Campaign,
    verb: &str,
    keys: &Node,
) -> Result<Vec<LogLine>, Error> {
    let verb = SPOILS[find_name(
        id!("aftermath-what-spoils"),
        verb,
        SPOILS.iter().map(|verb| verb.name),
    )?];
    let mut problems = Problems::default();
    let mut keys = Keys::new(keys, backticked(verb.name), &[verb.fields], &mut problems);
    let [ship, from, to, name, person] =
        ["ship", "from", "to", "name", "person"].map(|key| keys.text(key));
    let [battle, tons, ransom] = ["battle", "tons", "ransom"].map(|key| keys.number(key));
    let ship = problems.or(ship.or(from))?;

    let (live, _) = Live::read(campaign, battle.map(i64::from))?;
    let report = live.bare_report(campaign, &live.battle.visibility(&Viewer::Referee))?;
    if report.outcome.is_none() {
        return Err(msg!("aftermath-not-over", battle = report.battle).into());
    }
    let field = Battlefield::new(campaign, &report)?;
    let mut change = match to {
        Some(to) => field.move_cargo(&ship, &to, tons)?,
        None if verb.name == PRIZE.name => field.take_prize(&live, &ship, name)?,
        None => field.free(&ship, person, ransom.unwrap_or(0))?,
    };
    // A new revision of each of its ships closes the battle, so that its ending cannot be undone under the spoils.
    let following = campaign.ships_last_in(report.battle)?;
    for kept in field
        .fleet
        .into_iter()
        .filter(|kept| following.contains(&kept.name))
    {
        if change.ships.iter().all(|changed| changed.name != kept.name) {
            change.ships.push(kept);
        }
    }
    upkeep::record(campaign, change)
}
