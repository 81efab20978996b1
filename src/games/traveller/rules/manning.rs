//! Where a roster has the holders of each duty, which saves going through all of it at every turn.

use strum::VariantArray;

use crate::engine::PersonId;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::state::{CrewState, Ship, Whereabouts};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Manning {
    /// For each duty, the place of its first holder and the place after its last.
    spans: [(u16, u16); Duty::VARIANTS.len()],
    /// Those who are on duty as marines.
    pub marines: u16,
    /// Whether anyone is away, missing or a prisoner.
    pub has_absentees: bool,
}

impl Ship {
    pub fn update_manning(&mut self) {
        let mut manning = Manning::default();
        for (place, member) in (0..).zip(&self.crew) {
            manning.has_absentees |=
                member.whereabouts != Whereabouts::Aboard || member.is_prisoner;
            manning.marines += u16::from(member.on_duty.has(Duty::Marine));
            let mut duties = member.on_duty;
            while let Some(duty) = duties.first() {
                duties = duties.without(duty);
                let (first, end) = &mut manning.spans[duty as usize];
                *first = if *end == 0 { place } else { *first };
                *end = place + 1;
            }
        }
        self.manning = manning;
    }

    #[inline(always)]
    pub fn has_on_duty(&self, duty: Duty) -> bool {
        self.manning.spans[duty as usize].1 > 0
    }

    /// Those who hold a duty now, in listed order.
    #[inline(always)]
    pub fn on_duty(&self, duty: Duty) -> impl DoubleEndedIterator<Item = (PersonId, &CrewState)> {
        let (first, end) = self.manning.spans[duty as usize];
        let span = (first.into()..end.into()).map(PersonId::new);
        span.map(|person| (person, &self.crew[person]))
            .filter(move |(_, member)| member.on_duty.has(duty))
    }
}
