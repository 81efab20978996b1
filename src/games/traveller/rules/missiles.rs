//! Salvos and their countermeasures (section 10, H-MSL).

use super::heavy_fire::add_orbital_dm;
use super::hits::Hit;
use super::{Check, DamageRoll, Done, Fight, Striking, Target, linked};
use crate::engine::{
    Host, MountId, PersonId, Roller, ShipId, Tally, Verdict, barred_unless, possible_if,
};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Skill;
use crate::games::traveller::design::Program;
use crate::games::traveller::event::{Event, Source};
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::order::{AttackStage, Shot, Threat};
use crate::games::traveller::ordnance::{Family, Load, Ordnance};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// T-MSL-5.
const MISSILE_TL: i32 = 7;
/// H-MSL-4.
const ROUNDS_TO_HALVE: u16 = 5;

/// How many of a salvo's missiles an Effect accounts for (T-PD-5, T-PD-7, T-MSL-8, T-MSL-9, T-MSL-11).
#[inline]
pub fn missiles_stopped(effect: i32, missiles: i32, minimum_one: bool) -> i32 {
    if effect < 0 {
        0
    } else {
        effect.max(minimum_one.into()).min(missiles)
    }
}

/// What a salvo's type brings against a target (H-TRT-2, H-MSL-5).
pub fn add_ordnance_dms(dms: &mut impl Tally, ordnance: &Ordnance, target: Target) {
    add_orbital_dm(dms, ordnance.traits, target);
    let is_small =
        ordnance.load.family() == Family::Torpedo && target.tons.is_some_and(|tons| tons < 2000);
    dms.add_enemy(
        -2 * i32::from(is_small),
        id!("traveller-arms-dm-small-target"),
        "H-MSL-5",
    );
    dms.add(
        6 * i32::from(ordnance.traits.has(Trait::Antiradiation)),
        id!("traveller-arms-dm-antiradiation"),
        "H-MSL-1",
    );
}

impl<'a> View<'a> {
    #[inline]
    pub fn ordnance_of(self, salvo: &Salvo) -> &'a Ordnance {
        self.design(salvo.launcher).ordnance(salvo.load)
    }

    /// T-MSL-7.
    #[inline(always)]
    pub fn smart_dm(self, salvo: &Salvo) -> i32 {
        let ordnance = (!salvo.load.is_core()).then(|| self.ordnance_of(salvo));
        if salvo.from <= Band::Close
            || ordnance.is_some_and(|ordnance| ordnance.traits.has(Trait::Unguided))
        {
            return 0;
        }
        let own = ordnance.map_or(MISSILE_TL, |ordnance| ordnance.tl);
        (self.design(salvo.launcher).tl.max(own) - self.design(salvo.target).tl).clamp(1, 6)
    }

    /// Whether it can only miss, having nothing to home on (H-MSL-1).
    #[inline]
    pub fn is_blind(self, salvo: &Salvo) -> bool {
        !salvo.load.is_core()
            && self.ordnance_of(salvo).traits.has(Trait::Antiradiation)
            && !self.lingers(salvo.target, Lingering::Warfare)
    }

    /// T-MSL-8.
    #[inline(always)]
    pub fn core_salvo_roll(self, salvo: &Salvo) -> DamageRoll {
        let striking = Striking {
            most: salvo.missiles,
            minimum_one: self.house().missile_minimum_one,
        };
        DamageRoll::plain_salvo(
            salvo.dice,
            self.ship(salvo.target).condition.armour,
            striking,
        )
    }

    /// H-DMG-1.
    #[inline(always)]
    pub fn salvo_damage_roll(self, salvo: &Salvo) -> DamageRoll {
        let roll = self.core_salvo_roll(salvo);
        if self.state.uses_high_guard() {
            roll.of_type(
                self.ordnance_of(salvo),
                salvo.calibre,
                self.as_target(salvo.target),
            )
        } else {
            roll
        }
    }

    #[inline(never)]
    fn with_salvo_dms<T: Tally>(self, mut check: Check<T>, salvo: &Salvo) -> Check<T> {
        let ordnance = self.ordnance_of(salvo);
        check.dms.add(
            salvo.missiles * (ordnance.warheads - 1),
            id!("traveller-arms-dm-further-warheads"),
            "H-MSL-1",
        );
        add_ordnance_dms(&mut check.dms, ordnance, self.as_target(salvo.target));
        self.add_chaff(&mut check.dms, salvo.target);
        check.plus(
            salvo.solution.into(),
            id!("traveller-arms-dm-launch-solution"),
            "H-SOFT-1",
        )
    }

    #[inline]
    pub fn salvo_check<T: Tally>(self, salvo: &Salvo, dodge: i32) -> Check<T> {
        let mut check = self.core_salvo_check(salvo);
        if self.state.uses_high_guard() {
            check = self.with_salvo_dms(check, salvo);
        }
        check.dodged(dodge)
    }

    /// T-MSL-6, T-MSL-10, T-MSL-12, before any dodge.
    #[inline(always)]
    pub fn core_salvo_check<T: Tally>(self, salvo: &Salvo) -> Check<T> {
        // A ruling may have taken the gunner off the roster since.
        let gunner = salvo
            .gunner
            .filter(|gunner| gunner.index() < self.ship(salvo.launcher).crew.len());
        let mut check: Check<T> = self
            .bare_check(purpose::SALVO, Roller::ship(salvo.launcher))
            .thrown_by(gunner);
        check
            .dms
            .add(salvo.missiles, id!("traveller-rule-dm-missiles"), "T-MSL-6");
        check.dms.add_enemy(
            self.smart_dm(salvo),
            id!("traveller-rule-dm-smart"),
            "T-MSL-7",
        );
        check.dms.add(
            -2 * i32::from(salvo.from == Band::Distant),
            id!("traveller-rule-dm-launched-from-distant"),
            "T-MSL-10",
        );
        self.add_target_dms(&mut check, salvo.target);
        check
    }

    /// The salvo that one mount's launch would make (T-MSL-2, T-MSL-5).
    #[inline]
    pub fn salvo_from(self, ship: ShipId, mount: MountId, shot: Shot) -> Salvo {
        let ours = self.ship(ship);
        let weapon = &self.design(ship).mounts[mount].weapons[usize::from(shot.weapon)];
        let racks = linked(self.firing_weapons(ship, mount, shot)) as i32;
        let from = self.band(ship, shot.target);
        let salvo = Salvo {
            number: self.next_salvo_number(ship),
            gunner: ours.mounts[mount].gunner.or(ours.pilot),
            missiles: racks.min(ours.mounts[mount].magazine.missiles),
            dice: weapon.dice,
            launched_in: self.round(),
            due_in: self.round() + from.flight(),
            ..Salvo::empty(ship, shot.target, from)
        };
        if self.state.uses_high_guard() {
            self.typed_salvo(salvo, mount, shot, racks)
        } else {
            salvo
        }
    }

    /// H-MSL-2, H-MSL-3, H-SQN-2.
    #[inline(never)]
    fn typed_salvo(self, salvo: Salvo, mount: MountId, shot: Shot, racks: i32) -> Salvo {
        let ship = salvo.launcher;
        let built = &self.design(ship).mounts[mount];
        let weapon = &built.weapons[usize::from(shot.weapon)];
        let load = self
            .load_for(ship, mount, shot)
            .or(shot.load)
            .or(weapon.ammunition)
            .unwrap_or(Load::MISSILE);
        let ordnance = self.design(ship).ordnance(load);
        let most = (racks * weapon.rate * self.craft_fighting(ship).max(1))
            .min(self.ship(ship).held(Some(mount), load));
        let kept = if built.battery.is_none() {
            shot.kept.into()
        } else {
            0
        };
        Salvo {
            missiles: (most - kept).max(most.min(1)),
            load,
            dice: if Some(load) == weapon.ammunition {
                weapon.dice
            } else {
                ordnance.dice
            },
            due_in: salvo.launched_in + ordnance.flight(salvo.from),
            calibre: weapon.calibre,
            solution: self.ship(ship).running[Program::LaunchSolution],
            ..salvo
        }
    }

    /// A salvo's place in the list, which is in order of number unless H-HP-6 has been at work.
    pub fn find_salvo(self, number: u32) -> Option<usize> {
        if self.state.tracks_contact() {
            return self
                .state
                .salvos
                .iter()
                .position(|salvo| salvo.number == number);
        }
        self.state
            .salvos
            .binary_search_by_key(&number, |salvo| salvo.number)
            .ok()
    }

    /// T-MSL-9, T-MSL-14.
    pub fn may_counter(self, ship: ShipId, number: u32) -> Verdict {
        let salvo = self
            .find_salvo(number)
            .map(|place| &self.state.salvos[place]);
        possible_if(
            salvo.is_some_and(|salvo| {
                salvo.target == ship && self.knows_salvo(self.side(ship), salvo)
            }),
            id!("traveller-rule-barred-no-such-salvo-flying"),
        )?;
        self.may_use_sensors(ship)?;
        barred_unless(
            salvo.is_some_and(|salvo| salvo.jammed_in != self.round()),
            "T-MSL-9",
            id!("traveller-rule-barred-salvo-tried"),
        )
    }

    /// T-MSL-9, T-SENS-4.
    pub fn countermeasures_check<T: Tally>(
        self,
        ship: ShipId,
        operator: impl Into<Option<PersonId>>,
    ) -> Check<T> {
        self.warfare_check(
            purpose::COUNTERMEASURES,
            ship,
            operator.into(),
            Skill::Sensors,
        )
        .against(10)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-MSL-1.
    #[inline(never)]
    pub fn launch(&mut self, ship: ShipId, mount: MountId, shot: Shot) {
        let new = self.view().salvo_from(ship, mount, shot);
        let Salvo {
            target,
            missiles,
            load,
            dice,
            launched_in: round,
            ..
        } = new;
        let left = self.spend(ship, mount, load, missiles);
        self.state.is_high_guard |= new.due() - round >= ROUNDS_TO_HALVE;
        self.ship(target).inbound += missiles;
        self.state.sides[self.setup.ships[ship].side].launched_at = Some(target);
        let salvos = &mut self.state.salvos;
        let this_turn = salvos
            .iter_mut()
            .rev()
            .take_while(|salvo| salvo.launcher == ship && salvo.launched_in == round);
        let salvo = if let Some(salvo) = this_turn
            .into_iter()
            .find(|salvo| (salvo.target, salvo.load, salvo.dice) == (target, load, dice))
        {
            salvo.missiles += missiles;
            salvo.calibre = salvo.calibre.max(new.calibre);
            *salvo
        } else {
            salvos.push(new);
            self.count_salvo(new);
            new
        };
        self.report(Event::Launch {
            salvo,
            mount,
            missiles,
            left,
        });
    }

    /// H-DET-7, H-HP-6.
    fn count_salvo(&mut self, salvo: Salvo) {
        let is_seen = self.view().knows(salvo.target, salvo.launcher);
        match &mut self.state.contact {
            Some(contact) if salvo.number > contact.last_salvo => {
                contact.last_salvo = salvo.number;
                contact.unnoticed.extend((!is_seen).then_some(salvo.number));
            }
            _ => self.state.salvos_launched = salvo.number,
        }
    }

    /// Takes missiles off a salvo and says how many are left.
    pub fn thin_salvo(&mut self, place: usize, stopped: i32) -> i32 {
        let salvo = &mut self.state.salvos[place];
        salvo.missiles -= stopped;
        self.state.ships[salvo.target].inbound -= stopped;
        salvo.missiles
    }

    /// T-MSL-5: a ship's salvos that are due, oldest first, even if the ship is out.
    #[inline(never)]
    pub fn land_salvos_of(&mut self, launcher: ShipId) -> Done<H> {
        let round = self.round();
        if self.state.tracks_contact() {
            self.look_for_salvos(|salvo| salvo.launcher == launcher && salvo.launched_in == round)?;
        }
        while let Some(place) = self
            .state
            .salvos
            .iter()
            .position(|salvo| salvo.launcher == launcher && salvo.due() <= round)
        {
            self.land(place)?;
            if self.state.salvos.is_empty() {
                self.end_if_decided();
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn land(&mut self, place: usize) -> Done<H> {
        if self.state.tracks_contact() {
            let salvo = self.state.salvos[place];
            self.take_by_surprise(salvo.launcher, salvo.target);
            self.notice(salvo);
        }
        self.offer_point_defence(place)?;
        let salvo = self.state.salvos[place];
        if salvo.missiles == 0 || self.view().is_blind(&salvo) {
            self.remove_salvo(place);
            if salvo.missiles > 0 {
                self.report(Event::SalvoMiss(salvo));
            }
            return Ok(());
        }
        self.attack_with_salvo(place)
    }

    /// T-MSL-6, T-MSL-13. Sand works on a bomb-pumped torpedo as on a laser (H-MSL-1).
    #[inline(always)]
    fn attack_with_salvo(&mut self, place: usize) -> Done<H> {
        let salvo = self.state.salvos[place];
        let (target, threat) = (salvo.target, Threat::Salvo(place));
        let roll = self.view().salvo_damage_roll(&salvo);
        let faces_sand = self.view().sand_works_on(roll);
        let dodge = self.offer_dodge(target, threat)?;
        let mut sand = if faces_sand && !self.house().sand_after_hit {
            let stage = AttackStage::unrolled(dodge);
            self.reborrow().offer_sand(target, threat, stage)?
        } else {
            0
        };
        let check = self.view().salvo_check(&salvo, dodge);
        let by = check.rolled_by();
        let effect = self.attempt(check)?;
        if effect >= 0 && faces_sand && self.house().sand_after_hit {
            let stage = AttackStage::hit(effect);
            sand = self.reborrow().offer_sand(target, threat, stage)?;
        }
        self.remove_salvo(place);
        if effect < 0 {
            self.report(Event::SalvoMiss(salvo));
            return Ok(());
        }
        self.strike(Hit {
            source: Source::Salvo(salvo),
            by,
            roll,
            effect,
            sand,
            called: None,
        })
    }

    fn remove_salvo(&mut self, place: usize) {
        self.thin_salvo(place, self.state.salvos[place].missiles);
        self.state.salvos.remove(place);
    }

    /// H-MSL-4.
    pub(super) fn fade_salvos(&mut self) {
        let mut place = 0;
        while let Some(&salvo) = self
            .state
            .salvos
            .get(place)
            .filter(|_| !self.house().no_salvo_attrition)
        {
            let flown = self.round().saturating_sub(salvo.launched_in);
            if flown > 0
                && flown.is_multiple_of(ROUNDS_TO_HALVE)
                && self.view().ordnance_of(&salvo).fades()
            {
                let lost = salvo.missiles - salvo.missiles / 2;
                let missiles = self.thin_salvo(place, lost);
                self.report(Event::SalvoFades {
                    salvo: Salvo { missiles, ..salvo },
                    lost,
                });
                if missiles == 0 {
                    self.clear_if_spent(place);
                    continue;
                }
            }
            place += 1;
        }
    }

    /// T-MSL-5: a salvo is lost if its target is out.
    pub fn lose_salvos_at(&mut self, target: ShipId) {
        if self.state.ships[target].inbound > 0 {
            self.lose_salvos(|salvo| salvo.target == target, Event::SalvoLost);
        }
    }

    pub fn lose_salvos(&mut self, is_lost: impl Fn(&Salvo) -> bool, event: fn(Salvo) -> Event) {
        for place in 0..self.state.salvos.len() {
            let salvo = self.state.salvos[place];
            if is_lost(&salvo) {
                self.report(event(salvo));
                self.thin_salvo(place, salvo.missiles);
            }
        }
        self.state.salvos.retain(|salvo| !is_lost(salvo));
    }

    /// T-MSL-9.
    pub fn counter(&mut self, ship: ShipId, operator: Option<PersonId>, number: u32) -> Done<H> {
        let Some(place) = self.view().find_salvo(number) else {
            return Ok(());
        };
        let effect = self.attempt(self.view().countermeasures_check(ship, operator))?;
        self.state.salvos[place].jammed_in = self.round();
        let stopped = missiles_stopped(
            effect,
            self.state.salvos[place].missiles,
            self.house().missile_minimum_one,
        );
        let left = self.thin_salvo(place, stopped);
        self.report(Event::Countermeasures {
            operator: Roller {
                ship,
                person: operator,
            },
            salvo: number,
            family: self.state.salvos[place].load.family(),
            stopped,
            left,
        });
        self.clear_if_spent(place);
        Ok(())
    }

    pub fn clear_if_spent(&mut self, place: usize) {
        if self.state.salvos[place].missiles == 0 {
            self.state.salvos.remove(place);
            self.end_if_decided();
        }
    }
}
