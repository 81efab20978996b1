//! `Hull 200` may be a tonnage or Hull points. The figure beside it tells which.

use super::fact::{Fact, Figure, Said, Statement};

/// Hull points for each ton, from a light hull to a planetoid's.
const USUAL: std::ops::RangeInclusive<f64> = 0.3..=0.52;

fn of_a_hull(said: &Said) -> Option<(Figure, f64)> {
    [Figure::Tons, Figure::Hull]
        .into_iter()
        .find_map(|figure| Some((figure, said.figure(figure)?)))
}

/// `Hull: 176`, with no unit and no `points`.
fn is_bare(said: &Said) -> bool {
    let letters = said.written.chars().filter(|letter| letter.is_alphabetic());
    letters.collect::<String>().eq_ignore_ascii_case("hull")
}

pub fn tell_tons_from_points(statements: &mut [Statement]) {
    for block in statements.chunk_by_mut(|_, next| !(next.follows_gap && next.title.is_some())) {
        let said = block.iter_mut().flat_map(|statement| &mut statement.said);
        let mut given: Vec<_> = said
            .filter_map(|said| Some((of_a_hull(said)?, said)))
            .collect();
        let has_tons = given.iter().any(|((figure, _), _)| *figure == Figure::Tons);
        let [((one, tons), first), ((other, points), second), ..] = &mut given[..] else {
            continue;
        };
        if one != other || !USUAL.contains(&(*points / *tons)) {
            continue;
        }
        if *one == Figure::Tons && is_bare(second) {
            second.fact = Fact::Figure(Figure::Hull, *points);
        } else if !has_tons && is_bare(first) {
            first.fact = Fact::Figure(Figure::Tons, *tons);
        }
    }
}
