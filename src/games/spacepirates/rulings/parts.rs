//! What the referee can mark on a ship's card, and what marking it does.

use crate::engine::deck::DeckFight;
use crate::engine::{Host, Marking, NamedState, Part, PersonId, Rules, Section, ShipId};
use crate::games::spacepirates::both_editions::rulings::glitch_part;
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::glitch::{Effect, SLOTS};
use crate::games::spacepirates::rules::{Done, Fight};
use crate::games::spacepirates::state::Whereabouts;
use crate::games::spacepirates::{SpacePirates, View};
use crate::text::{Text, id};

/// How many pirate dice the card offers, unless someone holds more.
const USUAL_PIRATE_DICE: i32 = 10;

#[derive(Clone, Copy, Debug)]
pub enum Spot {
    /// What is left of it.
    Structure,
    Shield,
    Damage(Location),
    Down(Location),
    Glitch(usize),
    Missing(PersonId),
    /// Well, wounded or dead, from 0.
    Health(PersonId),
    PirateDice(PersonId),
}

pub fn parts(view: View, ship: ShipId) -> Vec<Part<Spot>> {
    let design = view.design(ship);
    let gauges = Part {
        section: Section::Gauges,
        name: Text::Empty,
        is_harmed: false,
        markings: vec![
            Marking::number(
                Spot::Structure,
                "structure",
                id!("spacepirates-structure"),
                SpacePirates::health(view, ship).0,
                design.structure,
            ),
            Marking::number(
                Spot::Shield,
                "shield",
                id!("spacepirates-shield"),
                view.ship(ship).shield,
                design.shield,
            ),
        ],
    };
    std::iter::once(gauges)
        .chain(Location::ALL.map(|each| location(view, ship, each)))
        .chain((0..SLOTS).map_while(|slot| glitch(view, ship, slot)))
        .chain(design.crew.indices().map(|each| person(view, ship, each)))
        .collect()
}

fn location(view: View, ship: ShipId, location: Location) -> Part<Spot> {
    let damage = view.ship(ship).damage[location];
    let is_down = view.ship(ship).is_down(location);
    let key = location.key();
    let states = vec![
        NamedState::new("working", id!("ruling-state-working"), 0),
        NamedState::new("down", id!("ruling-state-down"), 1),
    ];
    let most = view.design(ship).structure.max(damage);
    Part {
        section: Section::Systems,
        name: location.label(),
        is_harmed: is_down || damage > 0,
        markings: vec![
            Marking::choice(
                Spot::Down(location),
                format!("{key}-state"),
                location.label(),
                Some(is_down.into()),
                states,
            ),
            Marking::number(
                Spot::Damage(location),
                key,
                id!("ruling-marking-damage"),
                damage,
                most,
            ),
        ],
    }
}

fn glitch(view: View, ship: ShipId, slot: usize) -> Option<Part<Spot>> {
    let is_active = view.ship(ship).slots[slot].active;
    Some(glitch_part(
        Spot::Glitch(slot),
        slot,
        view.glitch(ship, slot)?,
        is_active,
    ))
}

fn person(view: View, ship: ShipId, person: PersonId) -> Part<Spot> {
    let name = &view.design(ship).crew[person].name;
    let member = view.ship(ship).crew[person];
    let is_missing = member.whereabouts == Whereabouts::Missing;
    let states = vec![
        NamedState::new("well", id!("spacepirates-state-well"), 0),
        NamedState::new("wounded", id!("spacepirates-card-wounded"), 1),
        NamedState::new("dead", id!("spacepirates-card-dead"), 2),
    ];
    let now = if member.is_dead {
        2
    } else {
        member.is_wounded.into()
    };
    let key = format!("{}{name}.health", Marking::<Spot>::CREW);
    let health = Marking::choice(
        Spot::Health(person),
        key,
        id!("spacepirates-marking-health"),
        Some(now),
        states,
    );
    let whereabouts = ((is_missing && !member.is_dead) || view.is_aboard(ship, person))
        .then(|| Marking::whereabouts(Spot::Missing(person), name, is_missing));
    let dice = i32::from(member.pirate_dice);
    let key = format!("{}{name}", Marking::<Spot>::CREW);
    let dice = Marking::number(
        Spot::PirateDice(person),
        key,
        id!("ruling-marking-pirate-dice"),
        dice,
        dice.max(USUAL_PIRATE_DICE),
    );
    Part {
        section: Section::Crew,
        name: crate::text::person(name),
        is_harmed: is_missing || member.is_wounded,
        markings: whereabouts.into_iter().chain([dice, health]).collect(),
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    pub(super) fn mark(&mut self, ship: ShipId, spot: Spot, value: i32) -> Done<H> {
        let ours = self.ship(ship);
        match spot {
            Spot::Structure => self.mark_structure(ship, value),
            Spot::Shield => ours.shield = value,
            Spot::Damage(location) => {
                ours.damage[location] = value;
                // As after maintenance, a location with all its damage mended works again.
                ours.down[location] &= value > 0;
                if self.state.progress.is_fighting(ship) {
                    self.wreck_test(ship);
                }
            }
            Spot::Down(location) => {
                ours.down[location] = value > 0;
                if location == Location::Ftl && value > 0 {
                    self.lose_preparation(ship);
                }
            }
            Spot::Glitch(slot) if value == 0 => self.make_dormant(ship, slot),
            Spot::Glitch(slot) => self.mark_active(ship, slot)?,
            Spot::Missing(person) if value == 0 => ours.crew[person].move_to(Whereabouts::Aboard),
            Spot::Missing(person) => ours.crew[person].move_to(Whereabouts::Missing),
            Spot::Health(person) => self.mark_health(ship, person, value),
            Spot::PirateDice(person) => ours.crew[person].pirate_dice = value as u8,
        }
        Ok(())
    }

    fn mark_health(&mut self, ship: ShipId, person: PersonId, value: i32) {
        let ours = self.ship(ship);
        let member = &mut ours.crew[person];
        let was = member.whereabouts;
        if value == 2 {
            member.kill();
        } else {
            if std::mem::take(&mut member.is_dead) {
                member.move_to(Whereabouts::Aboard);
            }
            member.is_wounded = value == 1;
        }
        ours.crew_lost =
            value == 2 || (ours.crew_lost && ours.crew.iter().any(|member| member.is_dead));
        if let Whereabouts::Boarding(target) = was {
            let fight = DeckFight { from: ship, target };
            if self.view().is_played(ship, target)
                || self.state.parties.iter().all(|party| party.fight != fight)
            {
                self.state.count_boarders(target);
            } else {
                self.state.roll_out(fight);
            }
        }
    }

    /// S-HP-8: what is lost is damage to the Hull. What is regained comes off the Hull, and then off the locations before it.
    fn mark_structure(&mut self, ship: ShipId, left: i32) {
        let wanted = self.design(ship).structure - left;
        let ours = self.ship(ship);
        for location in Location::ALL.into_iter().rev() {
            let change = (wanted - ours.total_damage()).max(-ours.damage[location]);
            ours.damage[location] += change;
            ours.down[location] &= change == 0 || ours.damage[location] > 0;
        }
        if self.state.progress.is_fighting(ship) {
            self.wreck_test(ship);
        }
    }

    /// A glitch that is only marked does not lurch or flake. One that has no effect without a roll gets that roll.
    fn mark_active(&mut self, ship: ShipId, slot: usize) -> Done<H> {
        let design = self.design(ship);
        let house = self.house();
        let effects = self.state.ships[ship].effects_of(design, house, slot);
        if effects.has(Effect::Wild) || effects.has(Effect::Fault) {
            return self.activate(ship, slot);
        }
        self.ship(ship).slots[slot].active = true;
        self.ship(ship).recompute(design, house);
        if effects.has(Effect::NoJump) {
            self.lose_preparation(ship);
        }
        Ok(())
    }
}
