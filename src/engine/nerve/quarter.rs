//! Which calls can be made, and what they do (E-QTR-1 to E-QTR-6).

use super::{Call, Hail, Morale, Nerve, News, Terms, Why};
use crate::engine::{
    Fight, Host, Rules, Setup, ShipId, SideId, Tactic, Verdict, View, barred_unless, possible_if,
};
use crate::text::id;

impl<G: Rules> Setup<G> {
    /// E-QTR-1.
    #[inline]
    pub fn gives_quarter(&self, side: SideId) -> bool {
        let first = self.ships.iter().find(|ship| ship.side == side);
        first.is_none_or(|first| first.quarter)
    }
}

impl<G: Rules> View<'_, G> {
    /// Whether a scripted captain could still give up. While it can, it risks no unsafe jump (E-QTR-2).
    #[inline]
    pub fn is_surrender_open(self, ship: ShipId) -> bool {
        let mut enemies = self.known_enemies(ship);
        self.would_surrender(ship)
            && enemies.any(|enemy| self.setup.gives_quarter(self.side(enemy)))
    }

    /// The captain's own part in that.
    #[inline(always)]
    pub(super) fn would_surrender(self, ship: ShipId) -> bool {
        let entrant = &self.setup.ships[ship];
        let resolve = self.progress().nerves.of(ship);
        (entrant.morale() != Morale::Fanatic || entrant.surrender_at.is_some())
            && !resolve.is_overruled
            && !resolve.was_refused
    }

    fn can_expect_quarter(self, ship: ShipId) -> bool {
        let mut enemies = self.known_enemies(ship).peekable();
        enemies.peek().is_none() || enemies.any(|enemy| self.setup.gives_quarter(self.side(enemy)))
    }
}

/// What the post for surrender lists, the plain surrender first.
pub fn calls<G: Rules>(view: View<G>, ship: ShipId) -> Vec<Call> {
    let enemies = view.known_enemies(ship);
    let demands = enemies.clone().map(Call::Demand);
    let offers = enemies.map(|enemy| Call::Offer(enemy, None));
    let own = [Call::BreakOff(None), Call::Overrule, Call::HeedMorale];
    let own = own
        .into_iter()
        .filter(|&call| check(view, ship, call).is_ok());
    let listed = [Call::Strike(None)].into_iter().chain(own);
    listed.chain(demands).chain(offers).collect()
}

/// What a hailed ship can say. The first is the safe answer, and what silence counts as.
pub fn answers(hail: Hail) -> [Call; 2] {
    match hail.terms {
        Terms::Demand => [Call::Refuse(None), Call::Accept(None)],
        Terms::Offer => [Call::Accept(None), Call::Refuse(None)],
    }
}

/// Whether a ship may make a call at its post for surrender.
#[inline(always)]
pub fn check<G: Rules>(view: View<G>, ship: ShipId, call: Call) -> Verdict {
    let entrant = &view.setup.ships[ship];
    let resolve = view.progress().nerves.of(ship);
    let has_morale = || {
        possible_if(
            entrant.tactic != Tactic::Stand,
            id!("encounter-barred-no-morale"),
        )
    };
    let quarter = |is_given| barred_unless(is_given, "E-QTR-1", id!("encounter-barred-no-quarter"));
    match call {
        Call::Strike(_) => quarter(view.can_expect_quarter(ship)),
        Call::BreakOff(_) => {
            has_morale()?;
            possible_if(
                entrant.tactic != Tactic::Flee && !resolve.has_broken_off,
                id!("encounter-barred-fleeing"),
            )
        }
        Call::Demand(target) => {
            may_hail(view, ship, target)?;
            possible_if(
                view.progress().nerves.of(target).demanded_in != Some(view.round()),
                id!("encounter-barred-demanded"),
            )?;
            barred_unless(
                view.setup.gives_quarter(entrant.side),
                "E-QTR-1",
                id!("encounter-barred-gives-no-quarter"),
            )
        }
        Call::Offer(target, _) => {
            may_hail(view, ship, target)?;
            quarter(view.setup.gives_quarter(view.side(target)))
        }
        Call::Overrule => {
            has_morale()?;
            possible_if(!resolve.is_overruled, id!("encounter-barred-overruled"))
        }
        Call::HeedMorale => {
            possible_if(resolve.is_overruled, id!("encounter-barred-not-overruled"))
        }
        Call::Accept(_) | Call::Refuse(_) => possible_if(false, id!("encounter-barred-no-hail")),
    }
}

fn may_hail<G: Rules>(view: View<G>, ship: ShipId, target: ShipId) -> Verdict {
    possible_if(
        view.known_enemies(ship).any(|enemy| enemy == target),
        id!("encounter-barred-no-enemy"),
    )?;
    possible_if(
        G::is_detected_by(view, ship, view.side(target)),
        id!("encounter-barred-undetected"),
    )
}

/// Whether a call answers a hail.
pub fn check_answer(call: Call) -> Verdict {
    possible_if(
        matches!(call, Call::Accept(_) | Call::Refuse(_)),
        id!("encounter-barred-no-answer"),
    )
}

/// Carries out a call from the post for surrender. It is free, so that post stays open.
#[inline(never)]
pub fn carry_out<G: Nerve, H: Host<G>>(
    fight: &mut Fight<G, H>,
    ship: ShipId,
    call: Call,
) -> Result<(), H::Stop> {
    let round = fight.round();
    let nerves = &mut G::progress_mut(fight.state).nerves;
    let hail = |to, terms| Hail {
        from: ship,
        to,
        terms,
    };
    match call {
        Call::Strike(reason) => {
            if let Some(reason) = reason {
                fight.report(G::nerve_event(News::Struck(ship, reason)));
            }
            G::strike(fight, ship)?;
        }
        Call::BreakOff(reason) => {
            let resolve = nerves.of_mut(ship);
            resolve.has_broken_off = true;
            resolve.is_retreating = reason
                .is_some_and(|reason| matches!(reason.why, Why::SideLosses | Why::SideRetreats));
            fight.report(G::nerve_event(News::BrokeOff(ship, reason)));
        }
        Call::Demand(target) => {
            let resolve = nerves.of_mut(target);
            resolve.demanded_in = Some(round);
            resolve.was_refused = false;
            let hail = hail(target, Terms::Demand);
            fight.report(G::nerve_event(News::Hailed(hail, None)));
            if is_accepted(fight, hail)? {
                G::strike(fight, target)?;
            }
        }
        Call::Offer(target, reason) => {
            let hail = hail(target, Terms::Offer);
            fight.report(G::nerve_event(News::Hailed(hail, reason)));
            if is_accepted(fight, hail)? {
                G::strike(fight, ship)?;
            } else {
                let nerves = &mut G::progress_mut(fight.state).nerves;
                nerves.of_mut(ship).was_refused = true;
            }
        }
        Call::Overrule => {
            nerves.overrule(ship);
            fight.report(G::nerve_event(News::Overruled(ship)));
        }
        Call::HeedMorale => {
            nerves.of_mut(ship).is_overruled = false;
            fight.report(G::nerve_event(News::HeedsMorale(ship)));
        }
        Call::Accept(_) | Call::Refuse(_) => {}
    }
    Ok(())
}

fn is_accepted<G: Nerve, H: Host<G>>(fight: &mut Fight<G, H>, hail: Hail) -> Result<bool, H::Stop> {
    let view = View {
        setup: fight.setup,
        state: fight.state,
    };
    let said = G::as_call(fight.host.react(view, hail.to, G::hail_post(hail))?);
    let (is_accepted, news) = match said.unwrap_or(answers(hail)[0]) {
        Call::Accept(reason) => (true, News::Accepted(hail, reason)),
        Call::Refuse(reason) => (false, News::Refused(hail, reason)),
        Call::Strike(_)
        | Call::BreakOff(_)
        | Call::Demand(_)
        | Call::Offer(..)
        | Call::Overrule
        | Call::HeedMorale => (false, News::Refused(hail, None)),
    };
    fight.report(G::nerve_event(news));
    Ok(is_accepted)
}
