//! Moving cargo between the ships of a battle and those of the campaign.

use serde_json::json;

use super::{Battlefield, MOVE_CARGO, Offer, marking_on};
use crate::engine::Fate;
use crate::engine::aftermath::CARGO;
use crate::scenario::Error;
use crate::store::{CampaignShip, Change, Taken};
use crate::table::aftermath::ShipReport;
use crate::table::upkeep;
use crate::text::{Text, find_name, msg};

/// One end of a transfer of cargo.
pub(super) struct Hold<'a> {
    name: &'a str,
    in_battle: Option<&'a ShipReport>,
    kept: Option<&'a CampaignShip>,
    pub tons: i32,
    /// A ship that the campaign does not keep gives up its own cargo for what it takes, so it has its whole hold.
    room: i32,
}

impl Battlefield<'_> {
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

    pub(super) fn hold<'s>(&'s self, ship: &'s ShipReport) -> Result<Hold<'s>, Error> {
        if let Some(kept) = self.kept(ship) {
            return self.kept_hold(kept);
        }
        let left = ship
            .numbers
            .as_ref()
            .and_then(|numbers| numbers.cargo.as_ref())
            .filter(|_| self.campaign_name(ship).is_none());
        let moves = || {
            self.taken_from(ship).filter_map(|taken| {
                if let Taken::Cargo(tons) = taken {
                    Some(*tons)
                } else {
                    None
                }
            })
        };
        let given: i32 = moves().filter(|&tons| tons > 0).sum();
        let received: i32 = moves().filter(|&tons| tons < 0).map(i32::abs).sum();
        let tons = (left.map_or(0, |hold| hold.value) - given).max(0);
        Ok(Hold {
            name: &ship.name,
            in_battle: Some(ship),
            kept: None,
            tons,
            room: (left.map_or(0, |hold| hold.of) - received).max(0),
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

    /// To whichever of its enemies on the field has the most room, the campaign's own first.
    pub(super) fn cargo_offer(&self, ship: &ShipReport) -> Result<Option<Offer>, Error> {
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
        let Some(to) = best else { return Ok(None) };
        // A stock ship's hold is full, so what it takes in must often replace its own.
        let dumps = to.room == 0 && to.kept.is_some();
        let tons = from.tons.min(if dumps { to.tons } else { to.room });
        let (from, to) = (from.name, to.name);
        Ok((tons > 0).then(|| Offer {
            verb: MOVE_CARGO.name,
            keys: json!({"from": from, "to": to, "dump": dumps, "battle": self.report.battle}),
            text: msg!("aftermath-offer-cargo", tons, from, to, dumps),
            people: Vec::new(),
        }))
    }

    pub(super) fn move_cargo(
        &self,
        from: &str,
        to: &str,
        tons: Option<i32>,
        dumps: bool,
    ) -> Result<Change, Error> {
        let (from, to) = (self.find_hold(from)?, self.find_hold(to)?);
        let is_open = |ship: &ShipReport| ship.is_at_mercy() || ship.fate == Fate::Wrecked;
        let room = to.room.saturating_add(if dumps && to.kept.is_some() {
            to.tons
        } else {
            0
        });
        let tons = tons.unwrap_or(from.tons.min(room));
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
        } else if to.room == 0 && to.tons > 0 && to.kept.is_some() && !dumps {
            Some(msg!("aftermath-hold-full", ship = to.name))
        } else {
            (room < tons.max(1))
                .then(|| msg!("aftermath-too-little-room", ship = to.name, tons = room))
        };
        refusal.map_or(Ok(()), Err)?;
        let summary = msg!(
            "aftermath-change-cargo",
            tons,
            from = from.name,
            to = to.name
        );
        let dumped = (tons - to.room).max(0);
        let told = msg!(
            "aftermath-told-cargo",
            tons,
            from = from.name,
            to = to.name,
            dumped
        );
        // The spoil is noted on the ship that the campaign does not keep: what it gave, or, below zero, what it received.
        let (noted_on, given) = match (from.kept, to.kept) {
            (None, _) => (from.in_battle, tons),
            (Some(_), None) => (to.in_battle, -tons),
            (Some(_), Some(_)) => (from.in_battle.or(to.in_battle), 0),
        };
        let mut change = self.change(
            noted_on.unwrap_or(&self.report.ships[0]),
            Taken::Cargo(given),
            summary,
            told,
        );
        for (hold, gain) in [(from, -tons), (to, tons - dumped)] {
            change.ships.extend(
                hold.kept
                    .map(|kept| upkeep::marked(kept, CARGO, hold.tons + gain))
                    .transpose()?,
            );
        }
        Ok(change)
    }
}
