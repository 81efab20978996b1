//! Striking the colours, and coming back into the fight (E-QTR-3 to E-QTR-5).

use super::{Done, Fight};
use crate::engine::nerve::{self, Call, Hail, Nerve, News};
use crate::engine::{Fate, Host, ShipId, Verdict, barred_unless};
use crate::games::traveller::event::Event;
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::state::{BoardingStage, Phase};
use crate::games::traveller::{Traveller, View};
use crate::text::id;

impl Nerve for Traveller {
    fn nerve_event(news: News) -> Event {
        Event::Nerve(news)
    }

    fn hail_post(hail: Hail) -> Post {
        Post {
            ship: hail.to,
            job: Job::Hail(hail),
        }
    }

    fn as_call(order: Order) -> Option<Call> {
        if let Order::Nerve(call) = order {
            Some(call)
        } else {
            None
        }
    }

    fn strike<H: Host<Self>>(fight: &mut Fight<H>, ship: ShipId) -> Done<H> {
        fight.put_out(ship, Fate::Surrendered);
        fight.end_if_decided();
        Ok(())
    }
}

impl View<'_> {
    pub fn may_make_call(self, ship: ShipId, call: Call) -> Verdict {
        nerve::check(self, ship, call)?;
        barred_unless(
            !(matches!(call, Call::Strike(_) | Call::Offer(..)) && self.has_begun_turn(ship)),
            "T-ROUND-4",
            id!("traveller-rule-barred-turn-begun"),
        )
    }

    fn has_begun_turn(self, ship: ShipId) -> bool {
        let ours = self.ship(ship);
        let round = self.round();
        match self.state.phase {
            Phase::Manoeuvre => ours.now.thrust_spent > 0,
            Phase::Attack => ours
                .mounts
                .iter()
                .any(|mount_state| mount_state.attacked_in == round),
            Phase::Opening | Phase::Upkeep | Phase::Ranges | Phase::Actions | Phase::End => {
                ours.crew.iter().any(|member| member.acted_in == round)
            }
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// E-QTR-5, T-HP-17: undoes what kept a ship out, now that the referee has put it back.
    #[cold]
    pub(super) fn rejoin(&mut self, ship: ShipId, was: Fate) -> Done<H> {
        if was == Fate::Escaped {
            self.ship(ship).now.jumping = false;
            self.ship(ship).misjumped = false;
            for other in self.setup.ships.indices() {
                self.state.pair_mut(ship, other).contact = true;
            }
        }
        if matches!(was, Fate::Surrendered | Fate::Captured) {
            self.state.progress.nerves.overrule(ship);
        }
        for place in 0..self.state.boardings.len() {
            let party = self.state.boardings[place];
            if party.target == ship && party.stage == BoardingStage::Held {
                self.state.boardings[place].stage = self.opening_stage(party.from, ship)?;
                self.state.boardings[place].due = self.round() + 1;
                self.state.boardings[place].advantage = 0;
            }
        }
        Ok(())
    }
}
