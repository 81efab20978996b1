//! `ace` checks its captain's estimates before it gives way (E-MOR-9), and foresees when an enemy's would.

use super::PlayOuts;
use super::race::Lead;
use crate::engine::nerve::{self, Call, Hail, Nerve, Terms, Why};
use crate::engine::{Morale, ShipId, Tactics, View};

/// Play-outs of each course between one look at the result and the next.
const LOOK: usize = 24;
const MOST_LOOKS: usize = 4;
/// Standard errors that make a further look needless.
const CLEAR: f64 = 2.0;

/// Whether a captain breaks off or surrenders by morale, and not at a limit that the scenario sets (E-MOR-5).
pub fn gives_way<G: Nerve>(order: G::Order) -> bool {
    matches!(
        G::as_call(order),
        Some(
            Call::BreakOff(Some(reason))
            | Call::Strike(Some(reason))
            | Call::Offer(_, Some(reason))
            | Call::Accept(Some(reason))
        ) if reason.why != Why::Limit
    )
}

/// What fighting on must add to the side's chance of its aim.
fn chance_needed(morale: Morale) -> f64 {
    match morale {
        Morale::Timid => 0.5,
        Morale::Steady => 0.2,
        Morale::Stubborn | Morale::Fanatic => 0.1,
    }
}

/// Whether the ship fights on for this round, in place of an order by which it would give way.
pub fn holds_on<G: Tactics>(
    play_outs: &mut PlayOuts<G>,
    morale: Morale,
    (post, order): (G::Post, G::Order),
) -> bool {
    let side = play_outs.side();
    let reached = |end: View<G>| f64::from(end.setup.has_reached_aim(side, end.state));
    let mut gain = |number| {
        let giving_way = reached(play_outs.after(Some((post, order)), number)?);
        Some(reached(play_outs.holding_on(Some((post, G::PASS)), number)?) - giving_way)
    };
    let needed = chance_needed(morale);
    let mut lead = Lead::default();
    for look in 0..MOST_LOOKS {
        for number in look * LOOK..(look + 1) * LOOK {
            let Some(gain) = gain(number) else {
                return look > 0 && lead.mean() >= needed;
            };
            lead.add(gain);
        }
        if (lead.mean() - needed).abs() > CLEAR * lead.error() {
            break;
        }
    }
    lead.mean() >= needed
}

/// The demands for surrender that a scripted captain would accept now, perhaps before a repair could change its mind.
pub fn demands_that_would_be_met<G: Tactics>(
    view: View<G>,
    ship: ShipId,
) -> impl Iterator<Item = Call> {
    let would_accept = move |&enemy: &ShipId| {
        let post = G::hail_post(Hail {
            from: ship,
            to: enemy,
            terms: Terms::Demand,
        });
        nerve::check(view, ship, Call::Demand(enemy)).is_ok()
            && matches!(
                G::as_call(G::react(view, post, view.tactic(enemy))),
                Some(Call::Accept(_))
            )
    };
    view.known_enemies(ship)
        .filter(would_accept)
        .map(Call::Demand)
}
