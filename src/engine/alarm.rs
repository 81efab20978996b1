//! Ends a battle that is being played out when its time is up.

use std::cell::Cell;

/// Few enough that they are soon given in the largest battle, and enough that the clock costs nothing in the smallest.
pub const ORDERS_BETWEEN_LOOKS: u32 = 256;

/// Once it has rung, it stays so.
pub struct Alarm<'a> {
    is_due: &'a dyn Fn() -> bool,
    countdown: Cell<u32>,
    has_rung: Cell<bool>,
}

impl<'a> Alarm<'a> {
    pub fn new(is_due: &'a dyn Fn() -> bool) -> Self {
        Self {
            is_due,
            countdown: Cell::new(ORDERS_BETWEEN_LOOKS),
            has_rung: Cell::new(false),
        }
    }

    /// Counts one order, and says whether the time is up.
    #[inline]
    pub fn rings(&self) -> bool {
        let Some(left) = self.countdown.get().checked_sub(1) else {
            return self.look();
        };
        self.countdown.set(left);
        false
    }

    pub fn has_rung(&self) -> bool {
        self.has_rung.get()
    }

    /// Says whether the time is up, without waiting for more orders.
    #[cold]
    pub fn look(&self) -> bool {
        self.has_rung.set(self.has_rung() || (self.is_due)());
        if !self.has_rung() {
            self.countdown.set(ORDERS_BETWEEN_LOOKS);
        }
        self.has_rung()
    }
}
