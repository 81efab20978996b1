//! Searches, scans and slipping away.

use super::{Narrator, miss_unless};
use crate::engine::Tone::{Miss, News, Plain};
use crate::engine::{Roller, ShipId, SideId, Wording};
use crate::games::traveller::band::Band;
use crate::games::traveller::contact::Approach;
use crate::games::traveller::rules::LAST_USUAL_SALVO;
use crate::games::traveller::state::Salvo;
use crate::text::{self, Joiner, Text, id, msg};

impl Narrator<'_> {
    fn searcher(&self, operator: Roller) -> Text {
        self.setup.who(operator, id!("traveller-contact-stand-in"))
    }

    pub(super) fn search(
        &self,
        operator: Roller,
        target: ShipId,
        found: bool,
        was_known: bool,
    ) -> Wording {
        let who = self.searcher(operator);
        let target = self.name(target);
        if was_known {
            Wording::new(
                miss_unless(found, Plain),
                "H-DET-6",
                msg!("traveller-contact-tracks", who, target, found),
            )
        } else {
            Wording::new(
                miss_unless(found, Plain),
                "H-DET-3",
                msg!("traveller-contact-searches", who, target, found),
            )
        }
    }

    /// The first salvo of an undetected ship has a number that would look like a slip (H-HP-6).
    pub(super) fn with_number_explained(&self, salvo: Salvo, text: Text) -> Text {
        let number = salvo.number;
        if number == LAST_USUAL_SALVO + 1
            && self.design(salvo.launcher).approach != Approach::default()
        {
            Text::list(
                Joiner::Space,
                [text, msg!("traveller-contact-numbered-apart", number)],
            )
        } else {
            text
        }
    }

    pub(super) fn salvo_search(&self, operator: Roller, salvo: Salvo, found: bool) -> Wording {
        let who = self.searcher(operator);
        let number = salvo.number;
        if !found {
            return Wording::new(
                Miss,
                "H-DET-7",
                msg!("traveller-contact-salvo-unnoticed", who, number),
            );
        }
        let text = msg!(
            "traveller-contact-salvo-noticed",
            who,
            number,
            missiles = self.missiles(salvo, salvo.missiles),
            due = salvo.due()
        );
        Wording::new(News, "H-DET-7", self.with_number_explained(salvo, text))
    }

    pub(super) fn sweep(&self, operator: Roller, found: bool) -> Wording {
        let text = msg!(
            "traveller-contact-sweeps",
            who = self.who_or_program(operator),
            found
        );
        Wording::new(miss_unless(found, Plain), "H-HP-2", text).private_to(operator.ship)
    }

    pub(super) fn scan(&self, operator: Roller, target: ShipId, done: bool) -> Wording {
        let text = msg!(
            "traveller-contact-scans",
            who = self.who_or_program(operator),
            target = self.name(target),
            done
        );
        Wording::new(miss_unless(done, News), "H-HP-4", text).private_to(operator.ship)
    }

    pub(super) fn detected(&self, ship: ShipId, side: SideId, band: Option<Band>) -> Wording {
        let ship = self.name(ship);
        let side = &text::side(&self.setup.sides[side]);
        let text = match band {
            Some(band) => msg!("traveller-contact-detected-at", ship, side, band),
            None => msg!("traveller-contact-detected", ship, side),
        };
        Wording::new(News, "H-DET-3", text)
    }

    pub(super) fn jam(&self, operator: Roller, target: ShipId, jammed: bool) -> Wording {
        let target = self.name(target);
        let text = if self.unseen == Some(operator.ship) {
            msg!("traveller-contact-unseen-jam", target, jammed)
        } else {
            msg!(
                "traveller-jam",
                who = self.who_or_program(operator),
                target,
                jammed
            )
        };
        Wording::new(miss_unless(jammed, Plain), "T-EW-1", text)
    }
}
