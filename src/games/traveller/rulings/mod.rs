//! A referee's rulings in a battle, and a crew's chores between battles.

mod contact;
pub mod costs;
mod damage_report;
mod marking;
mod paid_chores;
mod parts;
mod quotes;
mod read;
mod refit;
mod repairs;
mod sentences;
mod skills;
mod verbs;
pub mod work;

pub use parts::part_key;
pub use read::read;
pub use verbs::{CHORES, RULINGS};

use self::contact::ContactRuling;
use self::parts::Spot;
use self::skills::UsedSkill;
use super::band::Band;
use super::crew::Characteristic;
use super::event::{Cause, Event};
use super::location::Location;
use super::order::{Machine, Order};
use super::rules::{BoonBane, Done, Fight};
use super::state::{Pair, Phase, State};
use super::{Traveller, View, purpose};
use crate::engine::aftermath::{DamageReport, Outlay, Quote};
use crate::engine::deck::{DeckEnding, DeckFight, Place};
use crate::engine::{
    Choices, Fate, Host, Part, PersonId, Progress, Refereeing, Roller, Setup, ShipId, SideId,
};
use crate::text::{MessageId, Text, id};

#[derive(Clone, Debug)]
pub enum Ruling {
    Check {
        by: (ShipId, PersonId),
        skill: Option<UsedSkill>,
        characteristic: Option<Characteristic>,
        target: i32,
        dm: i32,
        luck: BoonBane,
    },
    Damage(ShipId, i32),
    Critical(ShipId, Option<Location>, u8),
    Hurt(ShipId, PersonId, i32),
    Move {
        ship: ShipId,
        other: Option<ShipId>,
        band: Band,
        banked: i32,
    },
    Initiative(ShipId, i32),
    Lock {
        ship: ShipId,
        target: ShipId,
        held: bool,
    },
    Salvo {
        place: usize,
        missiles: i32,
    },
    Contact(ContactRuling),
    Mark(ShipId, Spot, i32),
    Wait(ShipId, i32),
    Maintain(ShipId, PersonId, Machine),
    Restock(ShipId),
    Yard(ShipId),
    Heal(ShipId),
    Paid(ShipId, repairs::Job),
}

impl Refereeing for Traveller {
    type Ruling = Ruling;
    type Spot = Spot;

    const ROUND_SECONDS: Option<u32> = Some(damage_report::ROUND_SECONDS);
    const PAID_CHORES: &[&str] = paid_chores::PAID;
    const LASTING_REACTIONS: &[&str] = &["software"];

    fn word_ruling(view: View, ruling: &Ruling) -> Text {
        sentences::word(view, ruling)
    }

    fn steps(view: View) -> Vec<(Text, bool)> {
        let now = match view.state.phase {
            Phase::Manoeuvre | Phase::Ranges => 0,
            Phase::Attack => 1,
            Phase::Actions => 2,
            Phase::Opening | Phase::Upkeep | Phase::End => return Vec::new(),
        };
        let names = [
            id!("referee-traveller-manoeuvre"),
            id!("referee-traveller-attack"),
            id!("referee-traveller-actions"),
        ];
        let step = |(place, name): (usize, MessageId)| (name.into(), place == now);
        names.into_iter().enumerate().map(step).collect()
    }

    fn attacked(order: Order) -> Option<ShipId> {
        let Order::Fire(shot) = order else {
            return None;
        };
        Some(shot.target)
    }

    fn parts(view: View, ship: ShipId) -> Vec<Part<Spot>> {
        parts::parts(view, ship)
    }

    fn marking(ship: ShipId, spot: Spot, value: i32) -> Ruling {
        Ruling::Mark(ship, spot, value)
    }

    fn choices(view: View, ship: ShipId, verb: &str, field: &str) -> Option<Choices> {
        read::choices(view, ship, verb, field)
    }

    fn is_needed(view: View, ship: ShipId, chore: &str) -> bool {
        read::maintained_by(chore)
            .is_none_or(|machine| view.ship(ship).condition.overloads[machine] > 0)
    }

    fn skills() -> Choices {
        skills::all()
    }

    fn find_skill(typed: &str) -> Option<String> {
        skills::find(typed)
    }

    fn skill_label(key: &str) -> Text {
        skills::label(key)
    }

    fn take_the_field(setup: &Setup<Self>, state: &mut State) {
        for (id, ship) in setup.ships.iter_enumerated() {
            let is_due =
                ship.arrives.is_none_or(|round| round <= 1) && ship.design.answers_call.is_none();
            if state.progress.fates[id] == Fate::Absent && is_due && state.carrier_of(id).is_none()
            {
                state.progress.fates[id] = Fate::Fighting;
            }
        }
    }

    fn enact<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        ruling: &Ruling,
        host: &mut H,
    ) -> Done<H, i32> {
        let mut fight = Fight { setup, state, host };
        match *ruling {
            Ruling::Check {
                by: (ship, person),
                ref skill,
                characteristic,
                target,
                dm,
                luck,
            } => {
                let by = Roller::person(ship, person);
                let who = &fight.design(ship).crew[person];
                let mut check = match skill {
                    Some(skill) => skill.check(fight.view(), (ship, person)),
                    None => fight.view().bare_check(purpose::CHECK, by),
                }
                .against(target);
                if let Some(used) = characteristic {
                    check = check.plus(who.dm(used), used, "T-CHECK-3");
                }
                check.luck = luck;
                let effect =
                    fight.attempt(check.plus(dm, id!("traveller-ruling-check-modifier"), ""))?;
                fight.report(Event::RefereeCheck { by, effect });
            }
            Ruling::Damage(ship, damage) => {
                let hull = fight.take_hull(ship, damage, true);
                fight.report(Event::HullLost { ship, damage, hull });
                fight.resolve_sustained(ship, Roller::ship(ship))?;
            }
            Ruling::Critical(ship, location, severity) => {
                fight.critical(ship, Roller::ship(ship), location, severity, Cause::Referee)?;
                fight.resolve_sustained(ship, Roller::ship(ship))?;
            }
            Ruling::Hurt(ship, person, damage) => fight.wound(ship, person, damage),
            Ruling::Move {
                ship,
                other,
                band,
                banked,
            } => fight.place(
                ship,
                other,
                Pair {
                    band,
                    progress: banked as i16,
                    contact: true,
                },
            ),
            Ruling::Initiative(ship, value) => fight.ship(ship).initiative = value,
            Ruling::Lock { ship, target, held } => fight.ship(ship).locks.set(target, held),
            Ruling::Salvo { place, missiles } => {
                fight.thin_salvo(place, fight.state.salvos[place].missiles - missiles);
                fight.clear_if_spent(place);
            }
            Ruling::Contact(ruling) => ruling.enact(&mut fight),
            Ruling::Mark(ship, spot, value) => fight.mark(ship, spot, value),
            Ruling::Wait(ship, hours) => return Ok(fight.pass_hours(ship, hours)),
            Ruling::Maintain(ship, engineer, machine) => {
                return fight.maintain(ship, engineer, machine);
            }
            Ruling::Restock(ship) => fight.restock(ship),
            Ruling::Yard(ship) => fight.repair_in_yard(ship),
            Ruling::Heal(ship) => fight.heal(ship),
            Ruling::Paid(ship, ref job) => return Ok(fight.do_job(ship, job)?.hours),
        }
        Ok(0)
    }

    fn do_chore<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        chore: &Ruling,
        host: &mut H,
    ) -> Done<H, Outlay> {
        if let Ruling::Paid(ship, job) = chore {
            Fight { setup, state, host }.do_job(*ship, job)
        } else {
            Self::enact(setup, state, chore, host).map(|hours| Outlay { hours, credits: 0 })
        }
    }

    fn quotes(view: View, ship: ShipId) -> Vec<Quote> {
        quotes::quotes(view, ship)
    }

    fn estimate(view: View, chore: &Ruling) -> Option<Text> {
        let Ruling::Paid(ship, job) = chore else {
            return None;
        };
        quotes::as_entered(view, *ship, job)
    }

    fn damage_report(view: View, ship: ShipId, began: &super::design::Design) -> DamageReport {
        damage_report::of(view, ship, began)
    }

    fn set_fate<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        ship: ShipId,
        fate: Fate,
        host: &mut H,
    ) -> Done<H> {
        let mut fight = Fight { setup, state, host };
        if fate == Fate::Fighting {
            fight.enter(ship)?;
        } else {
            fight.put_out(ship, fate);
        }
        if !matches!(fate, Fate::Hidden | Fate::Fighting) {
            fight.end_if_decided();
        }
        Ok(())
    }

    fn refit(setup: &Setup<Self>, state: &mut State, ship: ShipId) {
        refit::refit(setup, state, ship);
    }

    fn progress_mut(state: &mut State) -> &mut Progress {
        &mut state.progress
    }

    fn forget_unknown(setup: &Setup<Self>, state: &mut State, side: SideId) {
        state.forget_unknown(setup, side);
    }

    fn deck_fights(view: View) -> Vec<DeckFight> {
        view.state.deck_fights().collect()
    }

    fn place_on_deck(view: View, fight: DeckFight, ship: ShipId, person: PersonId) -> Place {
        view.place_on_deck(fight, ship, person)
    }

    fn send_to_fight(
        setup: &Setup<Self>,
        state: &mut State,
        fight: DeckFight,
        who: (ShipId, PersonId),
        is_sent: bool,
    ) {
        state.send_to_fight(setup, fight, who, is_sent);
    }

    fn roll_out(setup: &Setup<Self>, state: &mut State, fight: DeckFight) {
        state.roll_out(setup, fight);
    }

    fn end_deck_fight<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        fight: DeckFight,
        ending: &DeckEnding,
        host: &mut H,
    ) -> Done<H> {
        Fight { setup, state, host }.end_deck_fight(fight, ending);
        Ok(())
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    fn place(&mut self, ship: ShipId, only: Option<ShipId>, pair: Pair) {
        for other in self
            .setup
            .ships
            .indices()
            .filter(|&other| other != ship && only.is_none_or(|only| only == other))
        {
            *self.state.pair_mut(ship, other) = pair;
            for (one, another) in [(ship, other), (other, ship)] {
                if pair.band > Band::Adjacent && self.state.ships[one].docked_to == Some(another) {
                    self.undock(one);
                }
                self.drop_lost_locks(one);
            }
        }
        self.state.any_close |= pair.band <= Band::Close;
        self.reveal_the_near();
    }
}
