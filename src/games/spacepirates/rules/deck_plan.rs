//! A boarding that people play out on a deck plan (E-DECK-1 to E-DECK-3, S-HP-10, S-HP-11).

use super::{Done, Fight};
use crate::engine::deck::{Casualty, DeckEnding, DeckFight, DeckResult, Place};
use crate::engine::{Fate, Host, PersonId, ShipId};
use crate::games::spacepirates::state::{Party, State, Whereabouts};
use crate::games::spacepirates::{SpacePirates, View};

/// Where the people of one of a fight's ships are while they take part in it.
fn in_the_fight(fight: DeckFight, ship: ShipId) -> Whereabouts {
    if ship == fight.target {
        Whereabouts::Defending
    } else {
        Whereabouts::Boarding(fight.target)
    }
}

impl View<'_> {
    pub fn is_played(self, from: ShipId, target: ShipId) -> bool {
        self.state.parties.contains(&Party {
            fight: DeckFight { from, target },
            is_played: true,
        })
    }

    pub fn is_in_a_deck_fight(self, ship: ShipId) -> bool {
        self.state
            .parties
            .iter()
            .any(|party| party.fight.from == ship || party.fight.target == ship)
    }

    pub fn place_on_deck(self, fight: DeckFight, ship: ShipId, person: PersonId) -> Place {
        let member = self.ship(ship).crew[person];
        if member.whereabouts == in_the_fight(fight, ship) {
            Place::InTheFight
        } else if member.whereabouts == Whereabouts::Aboard && self.progress().is_fighting(ship) {
            Place::AtStation
        } else {
            Place::Elsewhere
        }
    }
}

impl State {
    /// Once the last party on its deck plan is gone, a ship's defenders go back to their posts.
    pub fn count_boarders(&mut self, target: ShipId) {
        let everyone = self.ships.iter().flat_map(|ship| &ship.crew);
        let boarders = everyone
            .filter(|member| member.whereabouts == Whereabouts::Boarding(target))
            .count();
        self.ships[target].boarders = u16::try_from(boarders).unwrap_or(u16::MAX);
        if !self
            .parties
            .iter()
            .any(|party| party.is_played && party.fight.target == target)
        {
            let crew = self.ships[target].crew.iter_mut();
            crew.filter(|member| member.whereabouts == Whereabouts::Defending)
                .for_each(|member| member.move_to(Whereabouts::Aboard));
        }
    }

    pub fn send_to_fight(
        &mut self,
        fight: DeckFight,
        (ship, person): (ShipId, PersonId),
        is_sent: bool,
    ) {
        self.ships[ship].crew[person].move_to(if is_sent {
            in_the_fight(fight, ship)
        } else {
            Whereabouts::Aboard
        });
        self.count_boarders(fight.target);
    }

    /// The party fights its bouts in the next end phase, without the referee being asked again.
    pub fn roll_out(&mut self, fight: DeckFight) {
        let is_left = self.ships[fight.from]
            .crew
            .iter()
            .any(|member| member.whereabouts == Whereabouts::Boarding(fight.target));
        self.parties.retain(|party| party.fight != fight);
        self.parties.extend(is_left.then_some(Party {
            fight,
            is_played: false,
        }));
        self.count_boarders(fight.target);
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    /// E-DECK-1. It is asked when the bouts would begin, so that the whole party is across.
    pub fn offer_deck_plan(&mut self, target: ShipId) -> Done<H> {
        for from in self.setup.ships.indices() {
            let fight = DeckFight { from, target };
            let is_new = self.state.parties.iter().all(|party| party.fight != fight)
                && self.state.ships[from]
                    .crew
                    .iter()
                    .any(|member| member.whereabouts == Whereabouts::Boarding(target));
            if is_new
                && self.host.plays_on_deck(
                    View {
                        setup: self.setup,
                        state: self.state,
                    },
                    fight,
                )?
            {
                self.state.parties.push(Party {
                    fight,
                    is_played: true,
                });
            }
        }
        Ok(())
    }

    /// E-DECK-3.
    pub fn end_deck_fight(&mut self, fight: DeckFight, ending: &DeckEnding) {
        let DeckFight { from, target } = fight;
        let has_way_back = matches!(
            self.state.progress.fates[from],
            Fate::Fighting | Fate::Crippled | Fate::Captured | Fate::Surrendered
        );
        for (ship, person) in self.view().line_up(|ship, whereabouts| {
            ship == from && whereabouts == Whereabouts::Boarding(target)
        }) {
            match ending.result {
                DeckResult::Taken => {
                    self.ship(ship).crew[person].move_to(Whereabouts::Prize(target))
                }
                DeckResult::Repelled | DeckResult::Withdrawn if has_way_back => {
                    self.ship(ship).crew[person].move_to(Whereabouts::Aboard)
                }
                DeckResult::Repelled | DeckResult::Withdrawn | DeckResult::PartyCaptured => {
                    self.take_prisoner((ship, person), target)
                }
            }
        }
        for &(ship, person, casualty) in &ending.casualties {
            let ours = self.ship(ship);
            match casualty {
                Casualty::Wounded | Casualty::Prisoner if ours.crew[person].is_dead => {}
                Casualty::Wounded => ours.crew[person].is_wounded = true,
                Casualty::Prisoner => {
                    self.take_prisoner((ship, person), if ship == from { target } else { from })
                }
                Casualty::Dead => {
                    ours.crew[person].kill();
                    ours.crew_lost = true;
                }
            }
        }
        self.state.parties.retain(|party| party.fight != fight);
        self.state.count_boarders(target);
        if ending.result == DeckResult::Taken {
            self.put_out(target, Fate::Captured);
        }
        // S-OUT-4.
        if self.state.ships.iter().any(|ship| ship.boarders > 0) {
            self.skip_to_end_if_decided();
        } else {
            self.end_if_decided();
        }
    }
}
