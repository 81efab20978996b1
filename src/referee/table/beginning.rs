//! Adding a battle to the campaign.

use serde_json::json;

use super::{Live, Table, snapshot};
use crate::campaign::Entry;
use crate::engine::{Game, Line, Rules, Setup};
use crate::games::with_game;
use crate::referee::Viewer;
use crate::referee::clerk::Rerolls;
use crate::referee::session::{Battle, Session};
use crate::{Error, Scenario, Story};

impl Table {
    /// Adds a battle to the campaign and plays it up to the first question. `is_own` is whether the scenario's
    /// `from_campaign` ships came from this campaign. Says which ships will not be kept, and why.
    pub fn begin(&mut self, scenario: &Scenario, seed: u64, is_own: bool) -> Result<Vec<String>, Error> {
        with_game!(scenario.document.info, G => {
            let (setup, warnings) = self.link::<G>(scenario, is_own)?;
            let (opening, state) = (Story::opening(&setup, seed, 0), G::start(&setup));
            let mut session = Session::new(setup, state, seed);
            self.situation(&Viewer::Referee, None).iter().for_each(|last| session.take_habits_from(last));
            session.settle();
            let lines = [opening, std::mem::take(&mut session.lines)].concat();
            self.add_battle(Box::new(session), seed, lines).map(|()| warnings)
        })
    }

    /// Fights a whole battle on tactics, and adds it to the campaign.
    pub fn fight(
        &mut self,
        scenario: &Scenario,
        (seed, run): (u64, u64),
        with_maps: bool,
        is_own: bool,
    ) -> Result<Vec<String>, Error> {
        with_game!(scenario.document.info, G => {
            let (setup, warnings) = self.link::<G>(scenario, is_own)?;
            let (state, story) = Story::fight(&setup, seed, run, with_maps);
            self.add_battle(Box::new(Session::new(setup, state, seed)), seed, story.lines).map(|()| warnings)
        })
    }

    /// The players' ships join the campaign, unless that would overwrite a ship that it already keeps.
    fn link<G: Game>(&self, scenario: &Scenario, is_own: bool) -> Result<(Setup<G>, Vec<String>), Error> {
        let (mut setup, kept, mut warnings) = (scenario.document.setup::<G>()?, self.campaign.ships()?, Vec::new());
        if let Some(Live { id, .. }) = self.live.as_ref().filter(|live| !live.battle.is_over()) {
            warnings.push(format!(
                "battle {id} of this campaign had not ended; its log is kept, but only the latest battle is resumed"
            ));
        }
        for ship in &mut setup.ships {
            let named = ship.from_campaign.take();
            let name = named.as_ref().unwrap_or(&ship.name);
            let known = crate::engine::find_name("", name, kept.iter().map(|kept| kept.name.as_str()))
                .ok()
                .map(|place| &kept[place].name);
            match known {
                Some(known) if named.is_some() && is_own => ship.from_campaign = Some(known.clone()),
                _ if named.is_none() && !ship.players => {}
                Some(known) => warnings.push(format!("the campaign's {known} is left as it is; to fight with that ship, give it `from_campaign = \"{known}\"`")),
                None => ship.from_campaign = Some(name.clone()),
            }
        }
        Ok((setup, warnings))
    }

    fn add_battle(&mut self, battle: Box<dyn Battle>, seed: u64, lines: Vec<Line>) -> Result<(), Error> {
        let entry = Entry { summary: "the battle begins".into(), input: json!(null), lines };
        let id = self.campaign.add_battle(seed, &entry, &snapshot(battle.as_ref(), true))?;
        self.live =
            Some(Live { id, seed, rerolls: Rerolls::new(), head: 0, entries: vec![entry], closed: false, battle });
        Ok(())
    }
}
