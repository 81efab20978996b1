//! A ship's tonnage, Hull, Thrust and other figures, from all that is said of each.

use super::super::fact::{Certainty, Fact, Figure, Said};
use super::{Builder, LeftOut, plainest, quotes};
use crate::games::traveller::files::standard_hull;
use crate::scenario::limits;
use crate::text::{id, msg};

const TONS_FOR_A_POINT: f64 = 2.5;

/// The tonnage of `Launch (20t)` is no second one of the ship.
fn is_beside_a_craft(parts: &[Vec<&Said>], said: &Said) -> bool {
    let mut all = parts.iter().flatten();
    all.any(|other| matches!(other.fact, Fact::Craft) && other.lines == said.lines)
}

impl Builder {
    pub(super) fn what_is_left(&mut self, all: &[&Said]) {
        for said in all {
            let Fact::Left(figure, left) = said.fact else {
                continue;
            };
            match self.keys[figure.key()].as_f64() {
                Some(whole) if left < whole && left >= 1.0 => {
                    self.keys[format!("{}_left", figure.key())] = (left as i64).into();
                    self.used(said);
                }
                Some(whole) if left <= whole => {}
                Some(_) | None => self.not_understood(said),
            }
        }
    }

    /// The first of the plainest statements holds. Fuel and cargo may be in several tanks and holds.
    pub(super) fn figure(&mut self, parts: &[Vec<&Said>], figure: Figure) -> Option<i64> {
        let given = plainest(
            parts,
            |fact| matches!(fact, Fact::Figure(which, _) if *which == figure),
        );
        let first = *given.first()?;
        let mut values: Vec<f64> = given
            .iter()
            .filter_map(|said| said.figure(figure))
            .collect();
        values.dedup();
        let value = match figure {
            Figure::Fuel => values.iter().sum::<f64>().ceil(),
            Figure::Cargo | Figure::Marines => values.iter().sum::<f64>().floor(),
            Figure::Tl
            | Figure::Tons
            | Figure::Hull
            | Figure::Armour
            | Figure::Thrust
            | Figure::Jump
            | Figure::Power
            | Figure::CrewSkill
            | Figure::Thruster => {
                let mut others = given
                    .iter()
                    .filter(|said| said.figure(figure) != Some(values[0]))
                    .filter(|said| figure != Figure::Tons || !is_beside_a_craft(parts, said))
                    .peekable();
                if others.peek().is_some() {
                    self.note(msg!(
                        "paste-traveller-twice",
                        kept = &first.written,
                        others = quotes(others.map(|said| &said.written))
                    ));
                }
                values[0]
            }
        } as i64;
        let least = i64::from(matches!(figure, Figure::Tons | Figure::Hull));
        if !(least..=if figure == Figure::Tl {
            limits::SKILL
        } else {
            limits::SIZE
        })
            .contains(&value)
            || (matches!(figure, Figure::Thrust | Figure::Thruster) && value > limits::SKILL)
        {
            given.iter().for_each(|said| self.not_understood(said));
            return None;
        }
        let is_summed = matches!(figure, Figure::Fuel | Figure::Cargo | Figure::Marines);
        let agreeing = parts.iter().flatten().filter(|said| {
            said.certainty > Certainty::Inferred && said.figure(figure) == Some(value as f64)
        });
        agreeing
            .chain(given.iter().take(if is_summed { given.len() } else { 1 }))
            .for_each(|said| self.used(said));
        if first.certainty == Certainty::Inferred {
            self.note(msg!(
                "paste-traveller-inferred",
                figure = figure.key(),
                value,
                written = &first.written
            ));
        }
        Some(value)
    }

    /// For notes that give only what a fight needs, and are of one ship.
    fn tons_by_hull(&mut self, all: &[&Said]) -> Option<i64> {
        let mut hulls = all.iter().filter_map(|said| said.figure(Figure::Hull));
        let hull = hulls.next()?;
        let tons = (hull * TONS_FOR_A_POINT).round() as i64;
        let is_doubtful = |said: &&Said| {
            matches!(
                said.fact,
                Fact::Unread | Fact::Structure | Fact::Figure(Figure::Tons, _)
            )
        };
        (hulls.all(|other| other == hull)
            && (1..=limits::SIZE).contains(&tons)
            && !all.iter().any(is_doubtful))
        .then(|| {
            self.note(msg!(
                "paste-traveller-tons-by-hull",
                tons,
                hull = hull as i64
            ));
            tons
        })
    }

    pub(super) fn figures(&mut self, parts: &[Vec<&Said>], all: &[&Said]) -> Result<(), LeftOut> {
        self.tons = self
            .figure(parts, Figure::Tons)
            .or_else(|| self.tons_by_hull(all))
            .ok_or(LeftOut(msg!("paste-traveller-no-tons")))?;
        let usual = i64::from(standard_hull(self.tons as i32));
        let is_older = all.iter().any(|said| matches!(said.fact, Fact::Structure));
        let hull = if is_older {
            None
        } else {
            self.figure(parts, Figure::Hull)
        };
        match hull {
            _ if is_older => self.note(msg!("paste-traveller-other-edition", hull = usual)),
            None => self.note(msg!("paste-traveller-no-hull", hull = usual)),
            Some(hull) if hull * 2 < usual || hull > usual * 2 => self.note(msg!(
                "paste-traveller-odd-hull",
                hull,
                tons = self.tons,
                usual
            )),
            Some(_) => {}
        }
        let mut thruster = self
            .figure(parts, Figure::Thruster)
            .filter(|&rating| rating > 0);
        let mut thrust = self.figure(parts, Figure::Thrust);
        match (thrust, thruster) {
            (None, Some(rating)) => {
                thrust = thruster.take();
                self.note(msg!("paste-traveller-reaction-drive", thrust = rating));
            }
            (Some(_), Some(_)) => self.note(id!("paste-traveller-burn")),
            (None, None) => self.note(id!("paste-traveller-no-thrust")),
            (Some(_), None) => {}
        }
        self.keys["tons"] = self.tons.into();
        self.keys["hull"] = hull.into();
        self.keys["thrust"] = thrust.unwrap_or(0).into();
        self.keys["thruster"] = thruster.into();
        for figure in [
            Figure::Tl,
            Figure::Armour,
            Figure::Jump,
            Figure::Power,
            Figure::Fuel,
            Figure::Cargo,
        ] {
            self.keys[figure.key()] = self.figure(parts, figure).into();
        }
        Ok(())
    }
}
