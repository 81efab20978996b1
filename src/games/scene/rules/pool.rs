//! Pools of d10 (S-V6-1, S-V6-2), and single dice.

use super::{Done, Fight};
use crate::dice::Dice;
use crate::engine::{Hand, Host, Purpose, Roll, Roller, ShipId, Tally};
use crate::games::scene::design::Seat;
use crate::games::scene::event::Event;
use crate::games::scene::order::{Job, Order, Post};
use crate::games::scene::{Scene, View, purpose};
use crate::games::spacepirates::{Profile, Role};
use crate::text::{Text, id};

/// S-V6-1.
pub const DICE_FOR_A_PIRATE_DIE: i32 = 2;

/// What is left of a scene's roll once half of its failures have been struck (S-V6-2, S-V6-13).
pub fn kept(dice: u8, successes: u8) -> Hand {
    Hand {
        successes,
        failures: (dice - successes) / 2,
    }
}

/// What someone brings to a check between battles, where nobody is asked in the middle of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Help {
    /// The dice from a tool.
    pub gear: i32,
    pub pirate_dice: u8,
}

/// A profile's name, which costs nothing until it is worded.
struct ProfileLabel(Profile);

impl From<ProfileLabel> for Text {
    fn from(label: ProfileLabel) -> Self {
        label.0.label()
    }
}

#[derive(Clone, Debug)]
pub struct Pool<T> {
    pub purpose: &'static Purpose,
    pub by: Seat,
    pub dice: T,
}

impl View<'_> {
    pub fn reliability(self, ship: ShipId) -> i32 {
        self.design(ship).reliability - self.ship(ship).condition.wear
    }

    /// The dice from someone's own gear, which serves the profile of their post.
    pub fn gear(self, by: Seat, profile: Profile) -> i32 {
        let person = self.person(by);
        if matches!(profile, Profile::Of(role) if role == person.role) {
            person.gear
        } else {
            0
        }
    }

    /// A profile at a level, with the glitches' penalties and the referee's modifiers.
    pub fn profile_pool<T: Tally>(
        self,
        purpose: &'static Purpose,
        by: Seat,
        profile: Profile,
        level: i32,
    ) -> Pool<T> {
        let mut dice = T::default();
        dice.add(level, ProfileLabel(profile), "S-V6-1");
        dice.add(
            -self.glitch_penalty(by, profile),
            id!("spacepirates-dice-glitches"),
            "S-V6-27",
        );
        self.setup
            .add_skill_rulings(&mut dice, purpose, by.into(), self.round(), true, || {
                profile.key()
            });
        Pool { purpose, by, dice }
    }

    /// PILOT + Agility, MERCENARY + a weapon's Bonus, or ENGINEER + Reliability, with the best piece of gear.
    pub fn post_pool<T: Tally>(
        self,
        purpose: &'static Purpose,
        by: Seat,
        role: Role,
        tool: i32,
    ) -> Pool<T> {
        let profile = Profile::Of(role);
        let mut pool = self.profile_pool::<T>(purpose, by, profile, self.person(by).profiles[role]);
        let mut gear = self.gear(by, profile).max(tool);
        match role {
            Role::Pilot => pool.dice.add(
                self.agility(by.ship),
                id!("spacepirates-dice-agility"),
                "S-V6-2",
            ),
            Role::Engineer => pool.dice.add(
                self.reliability(by.ship),
                id!("spacepirates-dice-reliability"),
                "S-V6-2",
            ),
            Role::Gunner => {
                if let Some(weapon) = self
                    .weapon(by)
                    .filter(|weapon| gear == 0 || weapon.bonus >= gear)
                {
                    pool.dice.add(weapon.bonus, weapon, "S-V6-2");
                    gear = 0;
                }
            }
        }
        pool.dice.add(gear, id!("scene-dice-gear"), "S-V6-1");
        pool
    }
}

impl<H: Host<Scene>> Fight<'_, H> {
    /// Rolls a pool, with the pirate dice that were `declared` or else those that its roller now chooses. Gives the dice and the successes.
    pub fn throw(
        &mut self,
        Pool {
            purpose,
            by,
            mut dice,
        }: Pool<H::Tally>,
        declared: u8,
        need: Option<i32>,
    ) -> Done<H, (u8, i32)> {
        let held = self.member(by).pirate_dice;
        let mut spent = declared.min(held);
        if spent == 0 && held > 0 {
            let job = Job::PirateDice {
                person: by.person,
                purpose,
                pool: dice.total(),
            };
            let view = View {
                setup: self.setup,
                state: self.state,
            };
            if let Order::PirateDice(chosen) =
                self.host
                    .react(view, by.ship, Post { ship: by.ship, job })?
            {
                spent = chosen.min(held);
            }
        }
        self.member(by).pirate_dice -= spent;
        dice.add(
            DICE_FOR_A_PIRATE_DIE * i32::from(spent),
            id!("spacepirates-dice-pirate"),
            "S-V6-1",
        );
        let count = dice.total().clamp(0, u8::MAX.into()) as u8;
        let roll = Roll {
            purpose,
            roller: by.into(),
            thrower: None,
            dice: Dice::evens(count),
            target: need,
        };
        Ok((count, self.host.roll(roll, dice)?))
    }

    /// The successes of a check at a post.
    pub fn attempt(
        &mut self,
        purpose: &'static Purpose,
        by: Seat,
        role: Role,
        help: Help,
        need: Option<i32>,
    ) -> Done<H, i32> {
        let pool = self.view().post_pool(purpose, by, role, help.gear);
        Ok(self.throw(pool, help.pirate_dice, need)?.1)
    }

    /// S-V6-13. Its Bonus is in the pool, so the choice holds for the scene.
    fn choose_weapon(&mut self, by: Seat) -> Done<H> {
        let view = View {
            setup: self.setup,
            state: self.state,
        };
        if view.weapons_to_man(by).nth(1).is_none() {
            return Ok(());
        }
        let post = Post {
            ship: by.ship,
            job: Job::Weapon(by.person),
        };
        if let Order::Weapon(mount) = self.host.react(view, by.ship, post)? {
            self.member(by).weapon = Some(mount);
        }
        Ok(())
    }

    /// S-V6-2. Gives each of the crew with the number of dice that they rolled.
    pub fn roll_pools(&mut self, ship: ShipId) -> Done<H, Vec<(Seat, u8)>> {
        let mut rolled = Vec::new();
        for by in self.view().seats(ship) {
            if !self.view().is_standing(by) {
                rolled.push((by, 0));
                continue;
            }
            self.choose_weapon(by)?;
            let pool = self
                .view()
                .post_pool(purpose::SCENE, by, self.view().person(by).role, 0);
            let (dice, successes) = self.throw(pool, 0, None)?;
            let hand = kept(dice, successes as u8);
            self.member(by).hand = hand;
            self.ship(ship).now.successes += successes;
            self.report(Event::Rolled { by, dice, hand });
            rolled.push((by, dice));
        }
        Ok(rolled)
    }

    /// One die that is the ship's, which an engineer throws if one is standing.
    pub fn ships_die(
        &mut self,
        purpose: &'static Purpose,
        ship: ShipId,
        sides: u16,
    ) -> Done<H, i32> {
        let view = self.view();
        let engineer = view
            .standing(ship)
            .find(|&seat| view.person(seat).role == Role::Engineer);
        let thrower = engineer
            .map(|seat| seat.person)
            .or_else(|| view.in_command(ship));
        let roll = Roll {
            purpose,
            roller: Roller::ship(ship),
            thrower,
            dice: Dice::one(sides),
            target: None,
        };
        self.host.roll(roll, H::Tally::default())
    }
}
