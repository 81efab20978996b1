//! Going back to a battle that was left unfinished, whose ships may have a history of their own since.

use serde::{Deserialize, Serialize};

use super::Table;
use super::live::Live;
use crate::scenario::Error;
use crate::text::{Joiner, Text, msg};

/// Whose ship the campaign keeps, where a battle's and its own differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Keep {
    /// The ship as it stands in the battle becomes its next revision.
    Battle,
    /// The battle is played with its own copy, and the campaign's ship no longer follows it.
    Campaign,
}

#[derive(Debug)]
pub enum Resumed {
    /// With what the referee should know.
    Done(Vec<Text>),
    /// Nothing has changed. This is the question that a [`Keep`] answers.
    MustChoose(Text),
}

impl Table {
    /// Makes an unfinished battle the one that the table is at.
    pub fn resume(&mut self, number: i64, keep: Option<Keep>) -> Result<Resumed, Error> {
        let is_current = self.battle_number() == Some(number);
        let (mut live, restarted) = Live::read(&self.campaign, Some(number))?;
        if live.battle.is_over() {
            // The last battle stays at the table after its end, where it can still be undone.
            return if is_current {
                Ok(Resumed::Done(Vec::new()))
            } else {
                Err(Error::refused(msg!("campaign-battle-ended", number)))
            };
        }
        let status = live.battle.status();
        let standing = self.campaign.ships()?;
        let mut differing = live.ships_changed_since(&self.campaign)?;
        differing.retain(|name| {
            !status
                .ships
                .iter()
                .any(|ship| ship.name == *name && standing.contains(ship))
        });

        let mut notices: Vec<Text> = self
            .unfinished_battle_notice()
            .filter(|_| !is_current)
            .into_iter()
            .collect();
        match keep {
            None if !differing.is_empty() => {
                // The answer holds for those that were parted from the battle earlier too.
                differing.append(&mut live.stored.detached);
                let ships = Text::list(Joiner::And, &differing);
                return Ok(Resumed::MustChoose(msg!(
                    "campaign-resume-choose",
                    ships,
                    count = differing.len(),
                    number
                )));
            }
            Some(Keep::Battle) => {
                differing.append(&mut live.stored.detached);
                notices.extend(
                    differing
                        .iter()
                        .map(|ship| msg!("campaign-resume-kept-battle", ship)),
                );
            }
            Some(Keep::Campaign) | None => live.stored.detached.append(&mut differing),
        }
        notices.extend(
            live.stored
                .detached
                .iter()
                .map(|ship| msg!("campaign-resume-kept-campaign", ship)),
        );
        self.campaign.put_battle(&live.stored, &status)?;
        live.battle.set_seated(&self.seated);
        self.live = Some(Live {
            is_closed: false,
            ..live
        });
        self.record_restart(restarted)
            .map(|()| Resumed::Done(notices))
    }
}
