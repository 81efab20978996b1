//! What follows from a battle that has ended: prizes, cargo and prisoners. Each is one change to the campaign.

mod cargo;
mod prisoners;
mod prize;

use serde::Serialize;
use serde_json::{Value as Json, json};

pub use self::prize::prize_note;
use super::{AfterAction, ShipReport, some_people};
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
        Field::new("dump", Kind::Flag, id!("aftermath-field-dump")),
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
    /// The prisoners, for `free`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "cli", schemars(default))]
    pub people: Vec<String>,
}

impl ShipReport {
    /// It has given up, or been taken, and its own side did not win it back.
    pub(super) fn is_taken(&self) -> bool {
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

/// Carries out one of [`SPOILS`], and gives its lines. That closes the battle, so that its ending is not undone under the spoils.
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
    let dumps = keys.flag("dump") == Some(true);
    let ship = problems.or(ship.or(from))?;

    let (live, _) = Live::read(campaign, battle.map(i64::from))?;
    let report = live.bare_report(campaign, &live.battle.visibility(&Viewer::Referee))?;
    if report.outcome.is_none() {
        return Err(msg!("aftermath-not-over", battle = report.battle).into());
    }
    let field = Battlefield::new(campaign, &report)?;
    let change = match to {
        Some(to) => field.move_cargo(&ship, &to, tons, dumps)?,
        None if verb.name == PRIZE.name => field.take_prize(&live, &ship, name)?,
        None => field.free(&ship, person, ransom.unwrap_or(0))?,
    };
    upkeep::record(campaign, change)
}
