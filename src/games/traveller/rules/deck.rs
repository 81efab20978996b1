//! A boarding that people play on a deck plan (E-DECK-1 to E-DECK-3, T-HP-18).

use super::{Done, Fight};
use crate::engine::deck::{Casualty, DeckEnding, DeckFight, DeckResult, Place};
use crate::engine::{Fate, Host, PersonId, Setup, ShipId};
use crate::games::traveller::crew::{Characteristic, Duty};
use crate::games::traveller::state::{BoardingStage, State, Whereabouts};
use crate::games::traveller::{Traveller, View};

impl State {
    pub fn deck_fights(&self) -> impl Iterator<Item = DeckFight> {
        let played = self
            .boardings
            .iter()
            .filter(|party| party.stage == BoardingStage::Played);
        played.map(|party| DeckFight {
            from: party.from,
            target: party.target,
        })
    }

    #[inline]
    pub fn has_deck_fight(&self) -> bool {
        self.deck_fights().next().is_some()
    }

    fn place_of(&self, fight: DeckFight) -> Option<usize> {
        self.boardings
            .iter()
            .position(|party| (party.from, party.target) == (fight.from, fight.target))
    }

    /// E-DECK-2.
    pub fn send_to_fight(
        &mut self,
        setup: &Setup<Traveller>,
        fight: DeckFight,
        (ship, person): (ShipId, PersonId),
        is_sent: bool,
    ) {
        let member = &mut self.ships[ship].crew[person];
        if ship == fight.target {
            member.is_defending = is_sent;
        } else if is_sent {
            member.whereabouts = Whereabouts::Boarding(fight.target);
        } else {
            member.whereabouts = Whereabouts::Aboard;
        }
        self.ships[ship].update_posts(&setup.ships[ship].design);
    }

    pub fn roll_out(&mut self, setup: &Setup<Traveller>, fight: DeckFight) {
        if let Some(place) = self.place_of(fight) {
            self.boardings[place].stage = BoardingStage::Undecided;
            self.release_defenders(setup, fight.target);
        }
    }

    /// Those who were sent to meet boarders go back to their stations once no fight is played in their ship.
    pub(super) fn release_defenders(&mut self, setup: &Setup<Traveller>, ship: ShipId) {
        if self.deck_fights().all(|fight| fight.target != ship) {
            let ours = &mut self.ships[ship];
            ours.crew
                .iter_mut()
                .for_each(|member| member.is_defending = false);
            ours.update_posts(&setup.ships[ship].design);
        }
    }
}

impl View<'_> {
    pub fn place_on_deck(self, fight: DeckFight, ship: ShipId, person: PersonId) -> Place {
        let member = &self.ship(ship).crew[person];
        let is_home = member.whereabouts == Whereabouts::Aboard;
        let is_inside = member.whereabouts == Whereabouts::Boarding(fight.target)
            || (is_home && ship == fight.target);
        if is_inside && !self.is_conscious(ship, person) {
            Place::Down
        } else if member.able
            && (is_inside
                || !matches!(
                    self.progress().fates[ship],
                    Fate::Wrecked | Fate::Escaped | Fate::Removed
                ))
        {
            Place::AtStation
        } else if is_inside {
            Place::InTheFight
        } else {
            Place::Elsewhere
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// E-DECK-1.
    pub(super) fn opening_stage(&mut self, from: ShipId, target: ShipId) -> Done<H, BoardingStage> {
        let view = View {
            setup: self.setup,
            state: self.state,
        };
        let is_played = self.host.plays_on_deck(view, DeckFight { from, target })?;
        Ok(if is_played {
            BoardingStage::Played
        } else {
            BoardingStage::Undecided
        })
    }

    /// E-DECK-3.
    pub fn end_deck_fight(&mut self, fight: DeckFight, ending: &DeckEnding) {
        let DeckFight { from, target } = fight;
        let Some(place) = self.state.place_of(fight) else {
            return;
        };
        for &(ship, person, casualty) in &ending.casualties {
            self.suffer(ship, person, casualty);
        }
        let has_a_home = self.state.progress.fates[from] != Fate::Wrecked;
        match ending.result {
            DeckResult::Taken => {
                if has_a_home {
                    self.leave_marines_as_prize_crew(fight);
                }
                self.capture(place);
            }
            DeckResult::Repelled | DeckResult::Withdrawn if has_a_home => {
                if ending.result == DeckResult::Repelled && self.view().are_docked(from, target) {
                    self.ship(target).may_board_back = Some(from);
                }
                self.disband(from, target, Whereabouts::Aboard, false);
            }
            DeckResult::Repelled | DeckResult::Withdrawn | DeckResult::PartyCaptured => {
                self.take_prisoners(from, target);
            }
        }
        self.state.release_defenders(self.setup, target);
        self.end_if_decided();
    }

    fn suffer(&mut self, ship: ShipId, person: PersonId, casualty: Casualty) {
        let design = self.design(ship);
        let victim = &design.crew[person];
        let [endurance, strength] = [Characteristic::End, Characteristic::Str]
            .map(|drained| i32::from(victim.scores[drained]));
        let ours = self.ship(ship);
        let member = &mut ours.crew[person];
        match casualty {
            Casualty::Wounded if member.wounds < endurance => member.wounds = endurance,
            Casualty::Wounded => member.wounds = member.wounds.max(endurance + strength),
            Casualty::Dead => {
                member.wounds = victim.fatal_wounds();
                ours.crew_killed = true;
            }
            Casualty::Prisoner => {
                member.whereabouts = Whereabouts::Missing;
                member.is_prisoner = true;
            }
        }
        ours.update_posts(design);
    }

    /// Where there are marines to hold the prize, the rest of the party go back to their stations.
    fn leave_marines_as_prize_crew(&mut self, fight: DeckFight) {
        let view = self.view();
        let crew = &view.ship(fight.from).crew;
        let party = crew
            .indices()
            .filter(|&person| crew[person].whereabouts == Whereabouts::Boarding(fight.target));
        let (marines, others): (Vec<PersonId>, Vec<PersonId>) =
            party.partition(|&person| crew[person].assignment.duties.has(Duty::Marine));
        if marines
            .iter()
            .any(|&marine| view.is_conscious(fight.from, marine))
        {
            for person in others {
                self.state
                    .send_to_fight(self.setup, fight, (fight.from, person), false);
            }
        }
    }
}
