//! Where the names go on a hex map.

pub type Point = (f64, f64);

/// Half the width and half the height of a token, a letter and a line of text.
const TOKEN: Point = (13.0, 11.0);
const LETTER: f64 = 4.4;
const LINE: f64 = 8.0;
/// From a token's edge to its name's, nearest first.
const GAPS: [f64; 4] = [6.0, 20.0, 36.0, 54.0];
/// Below is best, then above, then to either side.
const DIRECTIONS: [Point; 8] = [
    (0.0, 1.0),
    (0.0, -1.0),
    (1.0, 0.0),
    (-1.0, 0.0),
    (1.0, 1.0),
    (-1.0, 1.0),
    (1.0, -1.0),
    (-1.0, -1.0),
];

/// Both points are measured from the ship.
#[derive(Clone, Copy, Debug)]
pub struct Caption {
    pub centre: Point,
    /// Where a line from the ship meets the name.
    pub joint: Point,
}

#[derive(Clone, Copy)]
struct Area {
    centre: Point,
    half: Point,
}

impl Area {
    fn overlaps(self, other: Self) -> bool {
        (self.centre.0 - other.centre.0).abs() < self.half.0 + other.half.0
            && (self.centre.1 - other.centre.1).abs() < self.half.1 + other.half.1
    }

    fn grown(self, by: f64) -> Self {
        Self {
            half: (self.half.0 + by, self.half.1 + by),
            ..self
        }
    }
}

/// A place for each ship's name, given the ship's own and the count of letters, within `room` to the left, top, right
/// and bottom. A name covers no ship and no other name, and if it can be, is nearer to its own ship than to another.
/// In a crowd, some have no place.
pub fn captions(ships: &[(Point, usize)], room: [f64; 4]) -> Vec<Option<Caption>> {
    let tokens: Vec<Area> = ships
        .iter()
        .map(|&(centre, _)| Area {
            centre,
            half: TOKEN,
        })
        .collect();
    let mut names: Vec<Area> = Vec::new();
    let place = |&(at, letters): &(Point, usize)| {
        let half = (LETTER * letters as f64, LINE);
        let candidates = GAPS.into_iter().flat_map(|gap| {
            DIRECTIONS.map(|(right, down)| {
                let joint = (right * (TOKEN.0 + gap), down * (TOKEN.1 + gap));
                let centre = (joint.0 + right * half.0, joint.1 + down * half.1);
                let area = Area {
                    centre: (at.0 + centre.0, at.1 + centre.1),
                    half,
                };
                (Caption { centre, joint }, area, gap)
            })
        });
        let others = || tokens.iter().filter(|token| token.centre != at);
        let mut free = candidates.filter(|(_, area, _)| {
            (room[0] + half.0..=room[2] - half.0).contains(&area.centre.0)
                && (room[1] + half.1..=room[3] - half.1).contains(&area.centre.1)
                && !others().chain(&names).any(|other| area.overlaps(*other))
        });
        let is_plain = |(_, area, gap): &(Caption, Area, f64)| {
            !others().any(|other| area.grown(gap + 4.0).overlaps(*other))
        };
        let (caption, area, _) = free.clone().find(is_plain).or_else(|| free.next())?;
        names.push(area);
        Some(caption)
    };
    ships.iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_in_a_huddle_is_joined_nearest_to_its_own_ship() {
        let ships = [((0.0, 0.0), 10), ((17.3, 30.0), 7), ((17.3, -30.0), 4)];
        let placed = captions(&ships, [-200.0, -200.0, 200.0, 200.0]);
        for (&((x, y), _), caption) in ships.iter().zip(placed) {
            let (right, down) = caption.unwrap().joint;
            let distance =
                |(at, _): &&(Point, usize)| (at.0 - x - right).hypot(at.1 - y - down) as i32;
            assert_eq!(ships.iter().min_by_key(distance).unwrap().0, (x, y));
        }
    }
}
