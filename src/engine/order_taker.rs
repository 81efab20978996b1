//! A tactic gives a whole turn's orders at one call, and each is carried out before it chooses the next.
//! Whoever wants a single order stops it after the first, so the table and a simulation get theirs from the same code.

use super::Rules;

/// Which posts a tactic may give orders for; `None` for all that are open.
pub type FreePosts<'a, G> = Option<&'a dyn Fn(<G as Rules>::Post) -> bool>;

/// Whatever a tactic gives its orders to. A `Plan` is a shot as the game's rules have worked it out.
pub trait OrderTaker<G: Rules, Plan> {
    type Stop;

    /// The battle after the orders so far.
    fn state(&self) -> &G::State;

    #[inline(always)]
    fn free_posts(&self) -> FreePosts<'_, G> {
        None
    }

    #[inline(always)]
    fn is_free(&self, post: G::Post) -> bool {
        self.free_posts().is_none_or(|is_free| is_free(post))
    }

    /// Says whether the turn goes on. The order is lent, since copying one that has just been written keeps a processor waiting.
    fn take_order(&mut self, post: &G::Post, order: &G::Order) -> Result<bool, Self::Stop>;

    /// The same for a shot that the rules have just offered, which is neither checked nor worked out again.
    fn take_planned(&mut self, plan: Plan) -> Result<bool, Self::Stop>;
}

/// Stops a tactic with its first order.
pub struct FirstOrder<'a, G: Rules> {
    pub state: &'a G::State,
    pub free: &'a dyn Fn(G::Post) -> bool,
}

impl<G: Rules, Plan: Into<(G::Post, G::Order)>> OrderTaker<G, Plan> for FirstOrder<'_, G> {
    type Stop = (G::Post, G::Order);

    fn state(&self) -> &G::State {
        self.state
    }

    fn free_posts(&self) -> FreePosts<'_, G> {
        Some(self.free)
    }

    fn take_order(&mut self, post: &G::Post, order: &G::Order) -> Result<bool, Self::Stop> {
        Err((*post, *order))
    }

    fn take_planned(&mut self, plan: Plan) -> Result<bool, Self::Stop> {
        Err(plan.into())
    }
}
