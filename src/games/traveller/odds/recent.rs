//! The latest results of a calculation that a simulation repeats.

use std::cell::Cell;

/// A power of two.
const PLACES: usize = 4096;

/// All that a result depends on, packed into two words. They are never both 0.
pub type Key = [u64; 2];

/// Each key has one place, and pushes out the result that was there. That makes it quicker than a map.
pub struct Recent([Cell<(Key, f32)>; PLACES]);

impl Recent {
    pub const fn empty() -> Self {
        Self([const { Cell::new(([0; 2], 0.0)) }; PLACES])
    }

    #[inline(always)]
    fn place(&self, [first, second]: Key) -> &Cell<(Key, f32)> {
        let hash = (first.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ second)
            .wrapping_mul(0xBF58_476D_1CE4_E5B9);
        &self.0[(hash >> (u64::BITS - PLACES.ilog2())) as usize]
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<f32> {
        let ([first, second], result) = self.place(key).get();
        (((first ^ key[0]) | (second ^ key[1])) == 0).then_some(result)
    }

    pub fn keep(&self, key: Key, result: f32) {
        self.place(key).set((key, result));
    }
}
