//! Axial hex coordinates (S-MOVE-4).

use crate::engine::Token;
use crate::text::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hex(pub i32, pub i32);

/// In the order of a d6.
const DIRECTIONS: [(i32, i32); 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];

impl Hex {
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        Token::distance((self.0, self.1), (other.0, other.1))
    }

    /// `direction` is the face of a d6.
    #[inline]
    pub fn towards(self, direction: i32, hexes: i32) -> Self {
        let (q, r) = DIRECTIONS[direction as usize - 1];
        Self(self.0 + q * hexes, self.1 + r * hexes)
    }

    /// Every other hex within a distance.
    pub fn around(self, radius: i32) -> impl Iterator<Item = Self> {
        let square = (-radius..=radius)
            .flat_map(move |q| (-radius..=radius).map(move |r| Self(self.0 + q, self.1 + r)));
        square.filter(move |&hex| (1..=radius).contains(&self.distance(hex)))
    }
}

impl From<Hex> for Text {
    fn from(Hex(q, r): Hex) -> Self {
        Self::Verbatim(format!("({q},{r})"))
    }
}
