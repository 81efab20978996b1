//! What a captain makes of the battle, for `engine::nerve` to decide by.

use arrayvec::ArrayVec;

use super::captain::Noted;
use super::danger::GETS_THROUGH;
use super::{Captain, HARMLESS};
use crate::engine::nerve::{self, Call, Estimates, Force, Hail, Outlook};
use crate::engine::{Fate, IdSet, Rules, ShipId, Tactic};
use crate::games::traveller::Traveller;
use crate::games::traveller::band::Band;
use crate::games::traveller::location::Location;
use crate::games::traveller::order::{Job, Post};

/// In a fleet action, this many ships stand for their side.
pub const SAMPLE: usize = 4;
/// Marines count as fire that takes this share of a ship's Hull a round.
const MARINES_WORTH: f32 = 0.02;

type Ships = ArrayVec<ShipId, { IdSet::<ShipId>::ROOM }>;

struct Judgement<'a> {
    captain: &'a Captain<'a>,
    outlook: Noted<Outlook>,
}

impl Captain<'_> {
    fn judgement(&self) -> Judgement<'_> {
        Judgement {
            captain: self,
            outlook: Noted::default(),
        }
    }

    /// What it decides at the start of its turn, if that is anything but to carry on.
    pub fn decision(&self) -> Option<(Post, Call)> {
        let post = self
            .open(Job::Surrender)
            .filter(|_| !self.ours.now.helm_given)?;
        let call = nerve::decide(self.view, self.ship, &self.judgement())
            .or_else(|| self.demand_of_the_prize())?;
        self.view.may_make_call(self.ship, call).ok()?;
        Some((post, call))
    }

    /// E-MOR-8: a ship that jumps in the round of the blow has no later turn to tell its decision in.
    #[cold]
    pub fn decision_before_a_jump(&self) -> Option<(Post, Call)> {
        let post = self.open(Job::Surrender)?;
        let call = nerve::breaking_off(self.view, self.ship, &self.judgement())?;
        Some((post, call))
    }

    /// The captain as it will be once it has made this round's decision.
    pub fn foreseeing(&self) -> Self {
        let is_leaving = self.tactic != Tactic::Flee
            && nerve::would_break_off(self.view, self.ship, &self.judgement());
        if is_leaving {
            Self::new(self.view, self.ship, Tactic::Flee)
        } else {
            self.clone()
        }
    }

    pub fn answer(&self, hail: Hail) -> Call {
        nerve::answer(self.view, hail, &self.judgement())
    }

    #[inline(never)]
    pub fn bare_answer(&self, hail: Hail) -> Call {
        nerve::bare_answer(self.view, hail, &self.judgement())
    }

    /// What a ship brings against one enemy.
    fn fire_of(&self, ship: ShipId, target: ShipId, band: Band) -> f32 {
        let view = self.view;
        let boards = view.tactic(ship) == Tactic::Board && self.has_marines(ship);
        let band = if band == Band::Medium {
            view.within_reach(ship, band)
        } else {
            band
        };
        view.fire(ship, target, band).total()
            + f32::from(boards) * MARINES_WORTH * view.design(target).hull as f32
    }

    /// Medium, where every weapon tells; but a faster enemy that we cannot answer will keep its distance.
    fn band_of_battle(&self, foe: ShipId) -> Band {
        let Self { view, ship, .. } = *self;
        let band = view.band(ship, foe);
        let is_kept_off = band > Band::Medium
            && view.ship(foe).power.thrust > self.ours.power.thrust
            && view.tactic(foe) != Tactic::Board
            && view.firepower(ship, foe, band) < HARMLESS
            && view.firepower(foe, ship, band) >= 1.0;
        if is_kept_off { band } else { Band::Medium }
    }

    /// Whether more enemies than friends have come to fight. A boarder must spare one of them, so an even match is a bad one.
    fn is_outnumbered(&self) -> bool {
        let fights = |&ship: &ShipId| self.view.tactic(ship) != Tactic::Flee;
        self.contacts().filter(fights).count() > self.friends().filter(fights).count()
    }

    /// Whether our side's fire should finish the best-armed enemy in this very round, and what it has launched would not finish us.
    fn may_strike_first(&self) -> bool {
        let Self { view, ship, .. } = *self;
        let threat = self
            .contacts()
            .take(SAMPLE)
            .max_by_key(|&enemy| view.weight_of_fire(enemy));
        let is_as_good_as_out = |threat| {
            let fire = |friend| view.firepower(friend, threat, view.band(friend, threat));
            total(self.friends(), fire) >= view.ship(threat).condition.hull as f32
        };
        self.tactic != Tactic::Flee
            && view.inbound_worth(ship) < self.ours.condition.hull as f32
            && threat.is_some_and(is_as_good_as_out)
    }

    /// E-MOR-7: the rounds until a ship of our side comes, if we know that it will.
    fn rounds_until_arrival(&self, help: ShipId) -> Option<u16> {
        let Self { view, ship, .. } = *self;
        if let Some(carrier) = view.carrier_of(help) {
            return (view.progress().is_fighting(carrier) && self.of(carrier).has_craft_to_send())
                .then_some(1);
        }
        let called_in = view.state.sides[view.side(ship)].called_in;
        let call = called_in.or((!view.is_jammed(ship)).then_some(view.round()));
        let answers = call
            .zip(view.design(help).answers_call)
            .map(|(call, delay)| call + delay);
        let due = view.setup.ships[help]
            .arrives
            .into_iter()
            .chain(answers)
            .min()?;
        Some(due.saturating_sub(view.round()))
    }

    pub fn outlook(&self) -> Outlook {
        let Self { view, ship, .. } = *self;
        let (mut contacts, mut friends) = (Ships::new(), Ships::new());
        list(&mut contacts, self.contacts());
        list(&mut friends, self.friends());
        let most_hull = |&one: &ShipId| -view.ship(one).condition.hull;
        let Some(foe) = contacts.iter().copied().min_by_key(most_hull) else {
            return Outlook::Open;
        };
        let staying = friends
            .iter()
            .copied()
            .filter(|&friend| view.tactic(friend) != Tactic::Flee);
        let mainstay = staying.min_by_key(most_hull).unwrap_or(ship);
        let band = self.band_of_battle(foe);
        // Fire is reckoned against one ship of each side. Another's Hull counts for more or less, as its Armour does.
        let stamina = |one, like, attacker| {
            let hull = view.ship(one).condition.hull as f32;
            if view.ship(one).condition.armour == view.ship(like).condition.armour {
                return hull;
            }
            let taken = |target| view.firepower(attacker, target, band).max(HARMLESS);
            hull * (taken(like) / taken(one)).clamp(0.5, 4.0)
        };
        // A ship that only runs need not be put out, so its Hull does not count.
        let stands = |&one: &ShipId| {
            one == mainstay || one == foe || view.setup.ships[one].tactic != Tactic::Flee
        };
        let mut ours = Force {
            fire: sampled(&friends, |friend| self.fire_of(friend, foe, band)),
            stamina: total(friends.iter().copied().filter(stands), |friend| {
                stamina(friend, mainstay, foe)
            }),
        };
        let theirs = Force {
            fire: sampled(&contacts, |enemy| self.fire_of(enemy, mainstay, band)),
            stamina: total(contacts.iter().copied().filter(stands), |enemy| {
                stamina(enemy, foe, mainstay)
            }),
        };
        // Help counts in full if we would last until it comes, and not at all if it takes twice as long.
        let lasts = 1.0 + ours.stamina / (GETS_THROUGH * theirs.fire).max(HARMLESS);
        let absent = Traveller::ships_of(view, view.side(ship))
            .filter(|&help| view.progress().fates[help] == Fate::Absent);
        for (help, rounds) in
            absent.filter_map(|help| Some((help, self.rounds_until_arrival(help)?)))
        {
            let weight = (2.0 - f32::from(rounds) / lasts).clamp(0.0, 1.0);
            ours.fire += weight * self.fire_of(help, foe, Band::Medium);
            ours.stamina += weight * stamina(help, mainstay, foe);
        }
        Outlook::of(ours, theirs)
    }
}

/// A sum over some ships, from an even sample if they are many.
#[inline(always)]
pub fn total(ships: impl Iterator<Item = ShipId>, value: impl Fn(ShipId) -> f32) -> f32 {
    let mut all = Ships::new();
    list(&mut all, ships);
    sampled(&all, value)
}

/// `extend` would not be inlined.
#[inline(always)]
fn list(all: &mut Ships, ships: impl Iterator<Item = ShipId>) {
    for ship in ships {
        all.push(ship);
    }
}

#[inline(always)]
fn sampled(all: &[ShipId], value: impl Fn(ShipId) -> f32) -> f32 {
    let step = all.len().div_ceil(SAMPLE);
    let (mut taken, mut sum) = (0, 0.0);
    while let Some(&ship) = all.get(taken * step) {
        sum += value(ship);
        taken += 1;
    }
    sum * all.len() as f32 / taken.max(1) as f32
}

impl Estimates for Judgement<'_> {
    fn outlook(&self) -> Outlook {
        self.outlook.or(|| self.captain.outlook())
    }

    fn has_lasting_damage(&self) -> bool {
        self.captain.ours.criticals_taken > 0
    }

    fn can_hurt(&self) -> bool {
        let captain = self.captain;
        let Captain { view, ship, .. } = *captain;
        let mut has_contact = false;
        for enemy in captain.contacts().take(SAMPLE) {
            if !captain.is_harmless_to(enemy) {
                return true;
            }
            has_contact = true;
        }
        !has_contact
            || view.state.salvos.iter().any(|salvo| salvo.launcher == ship)
            || captain.has_party_away()
    }

    fn can_move(&self) -> bool {
        let Captain { view, ship, .. } = *self.captain;
        view.ship(ship).power.thrust > 0
            || view.is_held(ship)
            || (view.design(ship).thrust > 0 && self.captain.can_mend())
    }

    fn is_in_reach(&self) -> bool {
        let captain = self.captain;
        let Captain { view, ship, .. } = *captain;
        captain
            .contacts()
            .filter(|&enemy| view.knows(enemy, ship))
            .take(2 * SAMPLE)
            .any(|enemy| {
                let band = view.band(ship, enemy);
                view.firepower(enemy, ship, band) >= 1.0
                    || (band <= Band::Close && captain.has_marines(enemy))
            })
    }

    fn is_cornered(&self) -> bool {
        let captain = self.captain;
        let Captain { view, ship, .. } = *captain;
        // Nobody gives up to an enemy that is leaving, unless its parting shots would be the end.
        let is_staying = |enemy| {
            view.tactic(enemy) != Tactic::Flee
                || captain.is_pressed_by(enemy)
                || (view.ship(enemy).power.thrust == 0 && !captain.of(enemy).could_jump())
        };
        let mut threats = captain.contacts().filter(|&enemy| view.knows(enemy, ship));
        threats.any(|enemy| is_staying(enemy) || self.would_next_volley_wreck())
            && !captain.can_outrun()
            && !captain.will_live_to_jump()
    }

    fn would_next_volley_wreck(&self) -> bool {
        let captain = self.captain;
        let Captain { view, ship, .. } = *captain;
        // A sound ship in an open fight takes its chances.
        let is_shaken = view.is_down_to(ship, 75) || captain.tactic == Tactic::Flee;
        is_shaken && captain.fears_the_next_volley() && !captain.may_strike_first()
    }

    fn is_badly_hurt(&self) -> bool {
        let ours = self.captain.ours;
        let effective = ours.condition.effective;
        ours.out_of_fuel || effective[Location::PowerPlant] >= 3 || effective[Location::MDrive] >= 5
    }

    fn has_lost_its_prize(&self) -> bool {
        let captain = self.captain;
        let Captain { view, ship, .. } = *captain;
        // It is ahead only on paper, since it must spare a prize that need not spare it.
        let is_worn_down = || {
            captain.prize().is_some_and(|prize| {
                let unfit_at = if view.band(ship, prize) == Band::Adjacent {
                    33
                } else {
                    50
                };
                view.is_down_to(ship, unfit_at) && captain.is_armed_against_us(prize)
            })
        };
        captain.leads_a_capture()
            && !captain.has_party_away()
            && ((view.is_down_to(ship, 50) && is_worn_down())
                || captain.is_out_of_means()
                || self.outlook() == Outlook::Outmatched
                || (self.outlook() == Outlook::Open && captain.is_outnumbered()))
    }

    fn is_its_whole_side(&self) -> bool {
        let Captain { view, ship, .. } = *self.captain;
        view.state.tracks_craft()
            && Traveller::ships_of(view, view.side(ship))
                .all(|other| other == ship || view.setup.is_home_of(ship, other))
    }

    fn is_hunted(&self) -> bool {
        self.captain.is_hunted()
    }

    fn jump_in(&self) -> Option<u16> {
        Some(self.captain.rounds_until_safe_jump())
            .filter(|&wait| wait > 0 && self.captain.could_jump())
    }
}
