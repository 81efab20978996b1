//! Adding a battle to the campaign.

use serde_json::Value as Json;

use super::battle::{Battle, Session};
use super::early_dice::{self, EarlyDice};
use super::live::Live;
use super::{Depth, Table, Viewer};
use crate::analysis::Story;
use crate::engine::{LogLine, Rules, Setup};
use crate::games::{Scenario, with_game};
use crate::scenario::{Error, Game};
use crate::store::{Entry, Rerolls, RoundEnd, StoredBattle};
use crate::text::{Text, find_name, id, msg};

impl Table {
    /// Adds a battle to the campaign and plays it up to the first question. `is_own` is whether the scenario's
    /// `from_campaign` ships came from this campaign. Says which ships will not be kept, and why.
    pub fn begin(
        &mut self,
        scenario: &Scenario,
        seed: u64,
        is_own: bool,
    ) -> Result<Vec<Text>, Error> {
        with_game!(scenario.document.info, G => {
            let (setup, warnings) = self.linked_setup::<G>(scenario, is_own)?;
            let mut lines = Story::opening(&setup, seed, 0);
            let state = G::start(&setup);
            let mut session = Session::new(setup, state, seed);
            if let Ok(last) = self.situation_to(Depth::Crews, &Viewer::Referee, None) {
                session.take_settings_from(&last);
            }
            session.give_real_dice(&early_dice::load(&self.campaign)?);
            session.seated.clone_from(&self.seated);
            session.play_on();
            lines.append(&mut session.lines);
            self.add_battle(Box::new(session), seed, lines)?;
            // The battle has been saved, and must not be reported as refused.
            early_dice::save(&mut self.campaign, &EarlyDice::new()).ok();
            Ok(warnings)
        })
    }

    /// Fights a whole battle on tactics, and adds it to the campaign.
    pub fn fight(
        &mut self,
        scenario: &Scenario,
        (seed, run): (u64, u64),
        with_maps: bool,
        is_own: bool,
    ) -> Result<Vec<Text>, Error> {
        with_game!(scenario.document.info, G => {
            let (setup, warnings) = self.linked_setup::<G>(scenario, is_own)?;
            let (state, story) = Story::fight(&setup, seed, run, with_maps);
            let rounds = RoundEnd::of_run(&setup, seed, run);
            let session = Session { rounds, ..Session::new(setup, state, seed) };
            self.add_battle(Box::new(session), seed, story.lines).map(|()| warnings)
        })
    }

    /// The players' ships join the campaign, unless that would overwrite a ship that it already keeps.
    fn linked_setup<G: Game>(
        &self,
        scenario: &Scenario,
        is_own: bool,
    ) -> Result<(Setup<G>, Vec<Text>), Error> {
        let mut setup = scenario.document.setup::<G>()?;
        let kept = self.campaign.ships()?;
        let mut warnings: Vec<Text> = self.unfinished_battle_notice().into_iter().collect();
        for ship in &mut setup.ships {
            let named = ship.from_campaign.take();
            let name = named.as_ref().unwrap_or(&ship.name);
            let names = kept.iter().map(|kept| kept.name.as_str());
            match find_name(id!("campaign-what-ship"), name, names)
                .ok()
                .map(|place| &kept[place].name)
            {
                Some(known) if named.is_some() && is_own => {
                    ship.from_campaign = Some(known.clone())
                }
                _ if named.is_none() && !ship.players => {}
                Some(known) => warnings.push(msg!("campaign-ship-not-linked", ship = known)),
                None => ship.from_campaign = Some(name.clone()),
            }
        }
        Ok((setup, warnings))
    }

    /// For a table that is about to leave its battle for another.
    pub(super) fn unfinished_battle_notice(&self) -> Option<Text> {
        self.battle_number()
            .filter(|_| self.is_under_way())
            .map(|number| msg!("campaign-battle-left", number))
    }

    fn add_battle(
        &mut self,
        battle: Box<dyn Battle>,
        seed: u64,
        lines: Vec<LogLine>,
    ) -> Result<(), Error> {
        let number = self.campaign.battle_count()? + 1;
        let stored = StoredBattle {
            number,
            seed,
            head: 0,
            rerolls: Rerolls::new(),
            detached: Vec::new(),
        };
        let entry = Entry {
            summary: msg!("battle-input-begin"),
            input: Json::Null,
            lines,
        };
        self.campaign.record(
            &stored,
            &battle.status(),
            &entry,
            Some(&battle.stored_setup()),
            &battle.stored_snapshot(),
        )?;
        self.live = Some(Live {
            stored,
            entries: vec![entry],
            is_closed: false,
            battle,
        });
        Ok(())
    }
}
