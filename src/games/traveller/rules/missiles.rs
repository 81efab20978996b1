//! Salvos, their countermeasures, and reloading (section 10, T-LOAD).

use super::{Check, Done, Fight};
use crate::dice::Dice;
use crate::engine::{
    Host, MountId, PersonId, Roller, ShipId, Tally, Verdict, barred_unless, possible_if,
};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Skill;
use crate::games::traveller::design::Ammunition;
use crate::games::traveller::event::Event;
use crate::games::traveller::order::{Shot, Threat};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// T-MSL-5.
const MISSILE_TL: i32 = 7;

/// How many of a salvo's missiles an Effect accounts for (T-PD-5, T-PD-7, T-MSL-8, T-MSL-9, T-MSL-11).
#[inline]
pub fn missiles_stopped(effect: i32, missiles: i32, minimum_one: bool) -> i32 {
    if effect < 0 {
        0
    } else {
        effect.max(minimum_one.into()).min(missiles)
    }
}

/// T-MSL-8.
#[inline]
pub fn salvo_damage(dice: i32, armour: i32, striking: i32) -> i32 {
    (dice - armour).max(0) * striking
}

impl View<'_> {
    /// T-MSL-7.
    pub fn smart_dm(self, launcher: ShipId, target: ShipId, from: Band) -> i32 {
        if from <= Band::Close {
            0
        } else {
            (self.design(launcher).tl.max(MISSILE_TL) - self.design(target).tl).clamp(1, 6)
        }
    }

    /// T-MSL-6, T-MSL-10, T-MSL-12.
    pub fn salvo_check<T: Tally>(self, salvo: &Salvo, dodge: i32) -> Check<T> {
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
            self.smart_dm(salvo.launcher, salvo.target, salvo.from),
            id!("traveller-rule-dm-smart"),
            "T-MSL-7",
        );
        check.dms.add(
            -2 * i32::from(salvo.from == Band::Distant),
            id!("traveller-rule-dm-launched-from-distant"),
            "T-MSL-10",
        );
        self.add_target_dms(&mut check, salvo.target);
        check.dodged(dodge)
    }

    /// The salvo that one mount's launch would make (T-MSL-2, T-MSL-5).
    pub fn salvo_from(self, ship: ShipId, mount: MountId, shot: Shot) -> Salvo {
        let racks = self.firing_weapons(ship, mount, shot).count_ones() as i32;
        Salvo {
            number: self.next_salvo_number(ship),
            launcher: ship,
            gunner: self.ship(ship).mounts[mount]
                .gunner
                .or(self.ship(ship).pilot),
            target: shot.target,
            missiles: racks.min(self.ship(ship).mounts[mount].magazine.missiles),
            dice: self.design(ship).mounts[mount].weapons[usize::from(shot.weapon)].dice,
            from: self.band(ship, shot.target),
            launched_in: self.round(),
            jammed_in: 0,
        }
    }

    /// A salvo's place in the list, which is in order of number unless H-HP-6 has been at work.
    pub fn find_salvo(self, number: u32) -> Option<usize> {
        if self.state.contact.is_some() {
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
    pub fn countermeasures_check<T: Tally>(self, ship: ShipId, operator: PersonId) -> Check<T> {
        self.warfare_check(
            purpose::COUNTERMEASURES,
            ship,
            Some(operator),
            Skill::Sensors,
        )
        .against(10)
    }

    /// What a reload would move from the stores to a magazine (T-LOAD-3).
    pub fn refill(self, ship: ShipId, mount: MountId) -> Ammunition {
        let built = &self.design(ship).mounts[mount];
        let ours = self.ship(ship);
        let magazine = ours.mounts[mount].magazine;
        let stores = ours.condition.stores;
        Ammunition {
            missiles: (built.missile_room() - magazine.missiles).min(stores.missiles),
            sand: (built.sand_room() - magazine.sand).min(stores.sand),
        }
    }

    /// Whether a magazine is empty that the stores could fill.
    #[inline]
    pub fn needs_reload(self, ship: ShipId, mount: MountId) -> bool {
        let magazine = self.ship(ship).mounts[mount].magazine;
        let refill = self.refill(ship, mount);
        (magazine.missiles == 0 && refill.missiles > 0) || (magazine.sand == 0 && refill.sand > 0)
    }

    /// T-LOAD-1 to T-LOAD-3.
    pub fn may_reload(self, ship: ShipId, person: PersonId, mount: MountId) -> Verdict {
        possible_if(
            self.refill(ship, mount) != Ammunition::default(),
            id!("traveller-rule-barred-nothing-to-reload"),
        )?;
        barred_unless(
            self.design(ship).crew[person].has(Skill::Gunner),
            "T-LOAD-1",
            id!("traveller-rule-barred-reloading-takes-gunner-skill"),
        )?;
        barred_unless(
            self.ship(ship).mounts[mount].attacked_in != self.round(),
            "T-LOAD-2",
            id!("traveller-rule-barred-mount-has-attacked"),
        )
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
            dice,
            launched_in: round,
            ..
        } = new;
        let magazine = &mut self.ship(ship).mounts[mount].magazine;
        magazine.missiles -= missiles;
        let left = magazine.missiles;
        self.ship(ship).spent.missiles += missiles;
        self.ship(target).inbound += missiles;
        self.state.sides[self.setup.ships[ship].side].launched_at = Some(target);
        let salvos = &mut self.state.salvos;
        let this_turn = salvos
            .iter_mut()
            .rev()
            .take_while(|salvo| salvo.launcher == ship && salvo.launched_in == round);
        let salvo = if let Some(salvo) = this_turn
            .into_iter()
            .find(|salvo| salvo.target == target && salvo.dice == dice)
        {
            salvo.missiles += missiles;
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
    pub fn land_salvos_of(&mut self, launcher: ShipId) -> Done<H> {
        let round = self.round();
        if self.state.contact.is_some() {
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

    fn land(&mut self, place: usize) -> Done<H> {
        if self.state.contact.is_some() {
            let salvo = self.state.salvos[place];
            self.take_by_surprise(salvo.launcher, salvo.target);
            self.notice(salvo);
        }
        self.offer_point_defence(place)?;
        let salvo = self.state.salvos[place];
        let dodge = if salvo.missiles > 0 {
            self.offer_dodge(salvo.target, Threat::Salvo(place))?
        } else {
            0
        };
        self.thin_salvo(place, salvo.missiles);
        self.state.salvos.remove(place);
        if salvo.missiles == 0 {
            return Ok(());
        }
        let check = self.view().salvo_check(&salvo, dodge);
        let gunner = check.hand();
        let effect = self.attempt(check)?;
        if effect < 0 {
            self.report(Event::SalvoMiss(salvo));
            return Ok(());
        }

        let armour = self.state.ships[salvo.target].condition.armour;
        let striking = missiles_stopped(effect, salvo.missiles, self.house().missile_minimum_one);
        let mut damage = 0;
        if striking > 0 {
            let mut shown = H::Tally::default();
            shown.add_enemy(-armour, id!("traveller-rule-dm-armour"), "T-MSL-8");
            damage = salvo_damage(
                self.roll_with(purpose::SALVO_DAMAGE, gunner, Dice::d6(salvo.dice), shown)?
                    + armour,
                armour,
                striking,
            );
        }
        let hull = self.take_hull(salvo.target, damage, true);
        self.report(Event::SalvoHit {
            salvo,
            effect,
            striking,
            damage,
            hull,
        });
        // T-MSL-13.
        self.after_hit(salvo.target, gunner, effect, damage, None)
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
    pub fn counter(&mut self, ship: ShipId, operator: PersonId, number: u32) -> Done<H> {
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
            operator: Roller::person(ship, operator),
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

    pub fn reload(&mut self, ship: ShipId, person: PersonId, mount: MountId) {
        let refill = self.view().refill(ship, mount);
        let ours = self.ship(ship);
        ours.condition.stores.missiles -= refill.missiles;
        ours.condition.stores.sand -= refill.sand;
        let magazine = &mut ours.mounts[mount].magazine;
        magazine.missiles += refill.missiles;
        magazine.sand += refill.sand;
        let magazine = *magazine;
        self.report(Event::Reload {
            by: Roller::person(ship, person),
            mount,
            magazine,
        });
    }
}
