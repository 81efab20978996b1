//! The rules, each by its id, with scripted dice. Expected values come from `docs/rules/traveller.md`.

mod actions;
mod ammunition;
mod attacks;
mod boarding;
mod campaign;
mod cards;
mod checks;
mod contact;
mod costs;
mod coverage;
mod craft;
mod critical_table;
mod criticals;
mod deck;
mod defences;
mod engineering;
mod examples;
mod heavy_weapons;
mod high_guard_examples;
mod jump;
mod large_ships;
mod missiles;
mod morale;
mod movement;
mod odds;
mod pitfalls;
mod plans;
mod posts;
mod power;
mod quarter;
mod reactions;
mod repertoire;
mod reports;
mod round;
mod sand;
mod secrets;
mod sensors;
mod stock_weapons;
mod systems;
mod wording;
mod worth;

use serde_json::json;

use super::Traveller;
use super::band::Band;
use super::catalogue::Stock;
use super::design::Program;
use super::location::Location;
use super::order::{Job, Order, Post, Shot};
use super::state::Ship;
use crate::engine::{
    Fate, Losses, MountId, Outcome, PersonId, Roll, RollBreakdown, Rules, ShipId, SideId,
};
use crate::scenario::{Files, to_toml, write_entrant};
use crate::testing::script::Scripted;

type Battle = Scripted<Traveller>;

const RED: ShipId = ShipId::new(0);
const BLUE: ShipId = ShipId::new(1);
const GREEN: ShipId = ShipId::new(2);
const FIRST_MOUNT: MountId = MountId::new(0);

/// Its shot is at +3, and its Hull is large enough to keep sustained criticals out of the way.
const PLAIN_SHIP: &str = "tons = 200; hull = 1000; armour = 4; thrust = 2; jump = 1; fuel = 100; cargo = 100; \
    sensors = 'military'; turrets = [['pulse']]; crew_skill = 1";
const ALONGSIDE: &str = "range = 'adjacent'; house_rules.no_dogfights = true";
const CORVETTE: &str = "class = 'patrol-corvette'";
const RACKS: &str = "turrets = ['triple missile']";
const THREE_TURRETS: &str = "turrets = ['3x single pulse']";
const SANDCASTER: &str = "turrets = [['sand']]";
const IN_2022: &str = "edition = '2022'";
const MIDGES: &str = "squadron = 6; firmpoints = true; tons = 15; hull = 6; armour = 3; jump = 0; fuel = 1; cargo = 0; turrets = []; \
    fixed = ['pulse']; crew = [{ duty = 'pilot', skills = 'Pilot-1, Gunner-1' }]";
const OPERATOR: &str = "Sensor operator";
/// A natural 2, with which the plain ship's shot misses.
const MISS: &[u16] = &[1, 1];

/// TOML from keys parted by semicolons, and whichever `usual` ones they leave out.
fn keys(given: &str, usual: &str) -> String {
    let key = |line: &str| line.split('=').next().unwrap().trim().to_string();
    let has = |name: &str| given.split(';').any(|line| key(line) == name);
    let is_wanted = |line: &&str| !(has(&key(line)) || key(line) == "crew_skill" && has("crew"));
    given
        .split(';')
        .chain(usual.split(';').filter(is_wanted))
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Red, Blue and Green at Medium range, before initiative. A ship with no `class` is the plain one.
fn battle_of(top: &str, ships: &[&str]) -> Battle {
    let mut scenario = keys(top, "rules = 'traveller'; range = 'medium'");
    for (given, name) in ships.iter().zip(["Red", "Blue", "Green"]) {
        let usual = if given.contains("class =") {
            ""
        } else {
            PLAIN_SHIP
        };
        scenario += &format!(
            "\n[[ship]]\n{}",
            keys(given, &format!("name = '{name}'; {usual}"))
        );
    }
    Battle::new(&scenario)
}

fn red_rolls_high(roll: &Roll) -> u16 {
    if roll.roller.ship == RED { 6 } else { 1 }
}

/// Red and Blue as a Step of round 1 opens.
fn at(step: &str, top: &str, red: &str, blue: &str) -> Battle {
    battle_of(top, &[red, blue]).opened(step)
}

/// Three missiles reach Blue, whose gunners all say yes. The salvo misses on a natural 2.
fn defended(top: &str, blue: &str, faces: &[u16]) -> Battle {
    let mut battle = at("Attack", top, RACKS, blue);
    battle
        .always("point-defence", "yes")
        .launch()
        .to(1, "Actions", faces);
    battle
}

fn house(rule: &str, on: bool) -> String {
    format!("house_rules.{rule} = {on}")
}

/// Where each ship has a side of its own.
fn side_of(ship: ShipId) -> SideId {
    SideId::new(ship.index())
}

fn win_for(ship: ShipId) -> Outcome {
    Outcome::Win(side_of(ship))
}

/// Two dice that add up to `total`.
fn two_dice(total: u16) -> [u16; 2] {
    [total / 2, total - total / 2]
}

/// The location rolls of up to eight sustained criticals that need no other dice: Sensors and M-Drive by turns.
fn with_sustained(faces: &[u16], count: usize) -> Vec<u16> {
    faces
        .iter()
        .copied()
        .chain([1, 1, 4, 4].into_iter().cycle().take(2 * count))
        .collect()
}

/// The keys of a ship whose only weapon this is.
fn armed_with(stock: &Stock) -> String {
    let key = [
        "turrets",
        "barbettes",
        "bays",
        "spinal",
        "fixed",
        "point_defence",
        "screens",
    ][stock.housing as usize];
    let others = if key == "turrets" {
        ""
    } else {
        "; turrets = []"
    };
    format!("{key} = ['{}']{others}", stock.weapon(true).name)
}

/// One turret of racks, loaded with one type.
fn racks_of(size: &str, loaded: &str) -> String {
    format!("turrets = [{{ weapons = '{size} missile', magazine = ['{loaded}'] }}]")
}

fn total_of(roll: &RollBreakdown) -> i32 {
    roll.throw.result
        + roll
            .modifiers
            .iter()
            .map(|modifier| modifier.value)
            .sum::<i32>()
}

impl Battle {
    /// Plays to a Step of round 1, with Red first in the order.
    fn opened(mut self, step: &str) -> Self {
        self.skip_to(1, step, red_rolls_high);
        self
    }

    /// Has a ship choose these programs at every upkeep.
    fn running(mut self, ship: &str, programs: &str) -> Self {
        self.always(&format!("{ship} software"), programs);
        self
    }

    fn red(&self) -> &Ship {
        &self.state.ships[RED]
    }

    fn blue(&self) -> &Ship {
        &self.state.ships[BLUE]
    }

    fn hull_lost(&self, ship: ShipId) -> i32 {
        self.setup.ships[ship].design.hull - self.state.ships[ship].condition.hull
    }

    fn severity(&self, ship: ShipId, location: Location) -> u8 {
        self.state.ships[ship].condition.severity[location]
    }

    fn thrust(&self, ship: ShipId) -> i32 {
        self.state.ships[ship].power.thrust
    }

    /// The supply, and what is spare of it.
    fn power(&self, ship: ShipId) -> (i32, i32) {
        (
            self.state.ships[ship].power.supply,
            self.state.ships[ship].power.spare,
        )
    }

    fn wounds(&self, ship: ShipId) -> Vec<i32> {
        self.state.ships[ship]
            .crew
            .iter()
            .map(|member| member.wounds)
            .collect()
    }

    /// A ship's band from Red, and the progress towards the nearer one.
    fn gap(&self, ship: ShipId) -> (Band, i32) {
        (
            self.state.pair(RED, ship).band,
            self.state.pair(RED, ship).progress.into(),
        )
    }

    /// How many a mount holds of each type that it has.
    fn loaded(&self, ship: ShipId, mount: usize) -> Vec<i32> {
        self.state.ships[ship]
            .holdings(Some(MountId::new(mount)))
            .map(|(_, count)| count)
            .collect()
    }

    /// The missiles in each salvo, oldest first.
    fn in_flight(&self) -> Vec<i32> {
        self.state
            .salvos
            .iter()
            .map(|salvo| salvo.missiles)
            .collect()
    }

    fn fate(&self, ship: ShipId) -> Fate {
        self.state.progress.fates[ship]
    }

    fn losses(&self, ship: ShipId) -> Losses {
        Traveller::losses(self.view(), ship)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.progress.outcome
    }

    /// Red's first turret fires at Blue.
    fn fire(&mut self, faces: &[u16]) -> &mut Self {
        self.order("Red", "turret-1", "fire-blue", faces)
    }

    fn launch(&mut self) -> &mut Self {
        self.order("Red", "turret-1", "launch-blue", &[])
    }

    /// Plays on to a Step of the next round, with no dice.
    fn next_round(&mut self, step: &str) -> &mut Self {
        self.to(self.state.progress.round + 1, step, &[])
    }

    fn finish(&mut self, faces: &[u16]) -> &mut Self {
        self.until(faces, |view| view.progress().is_over())
    }

    /// The rule that bars an order, or `impossible`.
    fn barred(&self, ship: &str, post: &str, order: &str) -> Option<&'static str> {
        self.refusal(ship, post, order)
            .map(|refusal| refusal.rule.unwrap_or("impossible"))
    }

    /// As [`Self::barred`], for an order that need not be listed.
    fn bars(&self, ship: ShipId, job: Job, order: Order) -> Option<&'static str> {
        Traveller::check(self.view(), Post { ship, job }, order)
            .err()
            .map(|refusal| refusal.rule.unwrap_or("impossible"))
    }

    /// The same for an action of one of Red's crew.
    fn bars_action(&self, person: usize, order: Order) -> Option<&'static str> {
        self.bars(RED, Job::Action(PersonId::new(person)), order)
    }

    fn offers(&self, ship: &str, post: &str, order: &str) -> bool {
        self.listed(ship, post).iter().any(|key| key == order)
    }

    fn times_asked(&self, reaction: &str) -> usize {
        self.asked()
            .into_iter()
            .filter(|&key| key == reaction)
            .count()
    }

    fn times_logged(&self, event: &str) -> usize {
        self.events()
            .into_iter()
            .filter(|&kind| kind == event)
            .count()
    }

    /// The sum of a roll's modifiers.
    fn dms(&self, purpose: &str) -> i32 {
        self.total(purpose) - self.roll(purpose).throw.result
    }

    fn effect(&self, purpose: &str) -> i32 {
        self.total(purpose) - self.roll(purpose).target.unwrap()
    }

    /// The total of every roll that the last call made for a purpose.
    fn totals(&self, purpose: &str) -> Vec<i32> {
        self.lines
            .iter()
            .flat_map(|line| &line.rolls)
            .filter(|roll| roll.purpose_id == purpose)
            .map(total_of)
            .collect()
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        assert!(
            self.lines.iter().any(|line| line.text.contains(words)),
            "no \"{words}\" in\n{}",
            self.text()
        );
    }

    /// A fresh battle between the ships as a campaign would keep them.
    fn next_battle(&self) -> Self {
        let kept = |(ship, entrant)| {
            write_entrant(
                &self.setup,
                entrant,
                &Traveller::after_battle(self.view(), ship),
            )
        };
        let ships: Vec<_> = self.setup.ships.iter_enumerated().map(kept).collect();
        Self::new(&to_toml(
            &json!({"rules": "traveller", "range": "medium", "ship": ships}),
        ))
    }
}
