//! A set of ships, or of one ship's mounts, that is `Copy`.

use serde::{Deserialize, Serialize};

/// Holds numbers below 256, which is above the limits on ships and mounts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<usize>", into = "Vec<usize>")]
pub struct ShipSet([u64; 4]);

impl ShipSet {
    #[inline(always)]
    pub fn has(&self, member: usize) -> bool {
        self.0[member / 64 % 4] >> (member % 64) & 1 == 1
    }

    pub fn set(&mut self, member: usize, present: bool) {
        let word = &mut self.0[member / 64 % 4];
        *word = *word & !(1 << (member % 64)) | u64::from(present) << (member % 64);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    pub fn members(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, word)| {
            let remaining = std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
            remaining.take_while(|&word| word != 0).map(move |word| index * 64 + word.trailing_zeros() as usize)
        })
    }
}

impl FromIterator<usize> for ShipSet {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::default();
        members.into_iter().for_each(|member| set.set(member, true));
        set
    }
}

impl From<Vec<usize>> for ShipSet {
    fn from(members: Vec<usize>) -> Self {
        members.into_iter().collect()
    }
}

impl From<ShipSet> for Vec<usize> {
    fn from(set: ShipSet) -> Self {
        set.members().collect()
    }
}
