//! The dice of play-outs. Each roller has a stream for each purpose, so that the orders on trial meet the same luck:
//! a gunner's third shot falls alike in whichever round it is fired.

use crate::dice::{Generator, mix};
use crate::engine::Roll;

/// Rolls that happen to share a stream are still fair, and only a little less alike from one order to the next.
const STREAMS: usize = 512;

/// It is seeded when it is first needed, and then only wound back for each further order on the same seed.
#[derive(Clone)]
struct Stream {
    seed: u64,
    at_start: Generator,
    /// The last play-out that drew from it.
    play_out: u32,
    running: Generator,
}

pub struct Luck {
    streams: Vec<Stream>,
    seed: u64,
    /// From 1.
    play_out: u32,
}

impl Luck {
    pub fn new() -> Self {
        let unused = Stream {
            seed: 0,
            at_start: Generator::new(0, 0),
            play_out: 0,
            running: Generator::new(0, 0),
        };
        Self {
            streams: vec![unused; STREAMS],
            seed: 0,
            play_out: 0,
        }
    }

    /// Begins a play-out. Those on the same seed get the same dice.
    pub fn begin(&mut self, seed: u64) {
        // A stream that has never been seeded has 0.
        self.seed = seed | 1;
        self.play_out += 1;
    }

    pub fn roll(&mut self, roll: Roll) -> i32 {
        let place = place_of(roll);
        let stream = &mut self.streams[place];
        if stream.play_out != self.play_out {
            if stream.seed != self.seed {
                stream.seed = self.seed;
                stream.at_start = Generator::new(self.seed, place as u64);
            }
            stream.play_out = self.play_out;
            stream.running.clone_from(&stream.at_start);
        }
        stream.running.roll(roll.dice)
    }
}

/// The length and the two ends of a purpose's id tell it from nearly all others.
fn place_of(
    Roll {
        purpose, roller, ..
    }: Roll,
) -> usize {
    let id = purpose.id.as_bytes();
    let [first, last] = [id.first(), id.last()].map(|end| end.map_or(0, |&end| u64::from(end)));
    let person = roller.person.map_or(0, |person| person.index() + 1) as u64;
    let who = (roller.ship.index() as u64) << 16 | person;
    (mix(who << 24, (id.len() as u64) << 16 | first << 8 | last) % STREAMS as u64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::engine::{Purpose, Roller, ShipId};
    use crate::text::id;

    const PURPOSE: &Purpose = &Purpose {
        id: "attack",
        name: id!("common-unseen-ship"),
        rule: "",
        then: None,
        is_pick: false,
        asked_as: None,
    };

    /// What each of these ships rolls, in this order, in one play-out.
    fn rolls<const N: usize>(luck: &mut Luck, seed: u64, ships: [usize; N]) -> [i32; N] {
        luck.begin(seed);
        ships.map(|ship| {
            luck.roll(Roll {
                purpose: PURPOSE,
                roller: Roller::ship(ShipId::new(ship)),
                thrower: None,
                dice: Dice::one(10_000),
                target: None,
            })
        })
    }

    #[test]
    fn a_roller_meets_the_same_dice_on_a_seed_whoever_else_rolls() {
        let mut luck = Luck::new();
        let [first, second] = rolls(&mut luck, 0, [0, 0]);
        let [other, first_again, _, second_again] = rolls(&mut luck, 0, [1, 0, 1, 0]);
        assert_eq!([first, second], [first_again, second_again]);
        assert!(first != second && first != other);
        assert_ne!(rolls(&mut luck, 2, [0, 0]), [first, second]);
        assert_eq!(rolls(&mut luck, 0, [0, 0]), [first, second]);
    }
}
