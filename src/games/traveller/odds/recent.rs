//! The latest results of a calculation that a simulation repeats.

use std::cell::Cell;

/// All that a result depends on, packed into two words. They are never both 0.
pub type Key = [u64; 2];

/// Each key has one place, and pushes out the result that was there. That makes it quicker than a map.
/// `PLACES` is a power of two.
pub struct Recent<T, const PLACES: usize>(Cell<[(Key, T); PLACES]>);

impl<T: Copy, const PLACES: usize> Recent<T, PLACES> {
    /// No key finds the filler.
    pub const fn filled_with(filler: T) -> Self {
        Self(Cell::new([([0; 2], filler); PLACES]))
    }

    #[inline(always)]
    fn place(&self, [first, second]: Key) -> &Cell<(Key, T)> {
        let hash = (first.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ second)
            .wrapping_mul(0xBF58_476D_1CE4_E5B9);
        &self.0.as_array_of_cells()[(hash >> (u64::BITS - PLACES.ilog2())) as usize]
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<T> {
        let ([first, second], result) = self.place(key).get();
        (((first ^ key[0]) | (second ^ key[1])) == 0).then_some(result)
    }

    #[inline(always)]
    pub fn keep(&self, key: Key, result: T) {
        self.place(key).set((key, result));
    }
}
