//! A draft, to and from its stored form.

use serde_json::Value as Json;

use super::{Draft, DraftShip, ShipSource};
use crate::games::game_called;
use crate::scenario::{Error, Node};
use crate::store::{Campaign, StoredDraft, StoredDraftShip, StoredEncounter};
use crate::text::msg;

impl Draft {
    pub(super) fn store(&self, id: i64) -> StoredEncounter {
        let draft = StoredDraft::Typed {
            game: self.game.key.into(),
            options: self.options.clone(),
            ships: self.ships.iter().map(store_ship).collect(),
            conceal: self.conceal,
        };
        StoredEncounter {
            id,
            title: self.title.clone().unwrap_or_default(),
            draft,
        }
    }

    /// Format 1 passed over a draft that was no scenario at all, and so does this, with `None`.
    pub(super) fn restore(
        stored: StoredEncounter,
        campaign: &Campaign,
    ) -> Result<Option<Self>, Error> {
        Ok(match stored.draft {
            StoredDraft::Typed {
                game,
                options,
                ships,
                conceal,
            } => Some(Self {
                game: game_called(&game)
                    .map_err(|_| campaign.damaged(msg!("prepare-encounter-unreadable")))?,
                title: Some(stored.title).filter(|title| !title.is_empty()),
                options,
                ships: ships.into_iter().map(restore_ship).collect(),
                conceal,
            }),
            StoredDraft::ScenarioKeys(text) => serde_json::from_str::<Json>(&text)
                .ok()
                .and_then(|keys| Self::read(&Node::from(&keys)).ok()),
        })
    }
}

fn store_ship(ship: &DraftShip) -> StoredDraftShip {
    StoredDraftShip {
        name: ship.name.clone(),
        class: ship.class().map(String::from),
        from_campaign: ship.campaign_ship().map(String::from),
        side: ship.side.clone(),
        count: ship.count,
        players: ship.players,
        tactic: ship.tactic.map(Into::into),
        aim: ship.aim.map(Into::into),
        withdraw_at: ship.withdraw_at,
        morale: ship.morale.map(Into::into),
        surrender_at: ship.surrender_at,
        quarter: ship.quarter,
        arrives: ship.arrives,
        hidden: ship.hidden,
        keys: ship.keys.clone(),
        key_order: ship.key_order.clone(),
    }
}

fn restore_ship(stored: StoredDraftShip) -> DraftShip {
    DraftShip {
        name: stored.name,
        source: stored
            .from_campaign
            .map(ShipSource::Campaign)
            .or(stored.class.map(ShipSource::Class)),
        side: stored.side,
        count: stored.count,
        players: stored.players,
        tactic: stored.tactic.map(Into::into),
        aim: stored.aim.map(Into::into),
        withdraw_at: stored.withdraw_at,
        morale: stored.morale.map(Into::into),
        surrender_at: stored.surrender_at,
        quarter: stored.quarter,
        arrives: stored.arrives,
        hidden: stored.hidden,
        keys: stored.keys,
        key_order: stored.key_order,
    }
}
