//! Taking a beaten ship into the campaign.

use super::Battlefield;
use crate::engine::aftermath::CARGO;
use crate::scenario::Error;
use crate::store::{Campaign, Change, Taken};
use crate::table::live::Live;
use crate::table::upkeep;
use crate::text::{Text, msg};

/// What befell the people of a prize. Its roster stands for the prize crew, who come aboard unhurt.
const OLD_CREWS_LOT: [&str; 7] = [
    "wounds",
    "wounded",
    "dead",
    "toughness_left",
    "missing",
    "prisoner",
    "kicked",
];

/// For the card of a ship that was taken in this battle: what has become of its people, and who its roster stands for.
pub fn prize_note(campaign: &Campaign, battle: i64, ship: &str) -> Option<Text> {
    let spoils = campaign.spoils_of(battle).ok()?;
    let spoils = || spoils.iter().map(|(spoil, _)| spoil);
    let prize =
        spoils().find(|spoil| matches!(&spoil.taken, Taken::Prize(name) if name == ship))?;
    let freed: usize = spoils()
        .filter(|spoil| spoil.ship == prize.ship)
        .map(|spoil| {
            if let Taken::Freed(people) = &spoil.taken {
                people.len()
            } else {
                0
            }
        })
        .sum();
    Some(msg!("aftermath-prize-note", battle, freed))
}

impl Battlefield<'_> {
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

    pub(super) fn take_prize(
        &self,
        live: &Live,
        typed: &str,
        name: Option<String>,
    ) -> Result<Change, Error> {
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
        let roster = prize
            .keys
            .get_mut("crew")
            .and_then(|crew| crew.as_array_mut());
        for person in roster.into_iter().flatten() {
            if let Some(keys) = person.as_object_mut() {
                keys.retain(|key, _| !OLD_CREWS_LOT.contains(&key.as_str()));
            }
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
}
