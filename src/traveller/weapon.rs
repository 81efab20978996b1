//! Weapons and the mounts that hold them.

use super::band::Band;

/// T-WPN-5.
pub const MISSILES_PER_MAGAZINE: i32 = 12;
pub const SAND_PER_MAGAZINE: i32 = 20;

/// What the rules need to know of a weapon's nature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Nature {
    /// Sand blunts it, and it can shoot missiles down.
    Laser,
    /// Any other direct-fire weapon.
    Particle,
    Missile,
    Sand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub name: String,
    pub nature: Nature,
    pub reach: Band,
    pub dm: i32,
    pub dice: u8,
    /// Added to the damage dice of a home-made weapon.
    pub bonus: i32,
    pub power: i32,
    /// Multiplies the damage that gets through Armour.
    pub multiple: i32,
    pub radiation: bool,
}

/// T-WPN-1. The first word is the one that files are written with.
pub const STOCK_WORDS: &[&str] = &[
    "beam|beam laser|beams|beam lasers",
    "pulse|pulse laser|pulses|pulse lasers",
    "missile|missile rack|missiles|missile racks|missile launcher|rack",
    "sand|sandcaster|sandcasters|sand canister",
    "particle|particle beam|particle beams|particle accelerator",
    "particle barbette|barbette",
];

impl Weapon {
    pub const BEAM: usize = 0;
    pub const PULSE: usize = 1;
    pub const MISSILE: usize = 2;
    pub const SAND: usize = 3;
    pub const PARTICLE: usize = 4;
    pub const PARTICLE_BARBETTE: usize = 5;

    /// By position in [`STOCK_WORDS`].
    pub fn stock(position: usize) -> Self {
        let (name, nature, reach, dm, dice, power, multiple) = [
            ("beam laser", Nature::Laser, Band::Medium, 4, 1, 4, 1),
            ("pulse laser", Nature::Laser, Band::Long, 2, 2, 4, 1),
            ("missile rack", Nature::Missile, Band::Distant, 0, 4, 0, 1),
            ("sandcaster", Nature::Sand, Band::Adjacent, 0, 0, 0, 1),
            ("particle beam", Nature::Particle, Band::VeryLong, 0, 3, 8, 1),
            ("particle barbette", Nature::Particle, Band::VeryLong, 0, 4, 15, 3),
        ][position];
        Self {
            name: name.into(),
            nature,
            reach,
            dm,
            dice,
            bonus: 0,
            power,
            multiple,
            radiation: nature == Nature::Particle,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Housing {
    Turret,
    Barbette,
    Fixed,
}

/// The book stops at triple turrets (T-WPN-2); a quad is taken as printed (T-HP-2).
pub const MOST_BARRELS: usize = 4;

/// Some of one mount's weapons, a bit each.
pub type Barrels = u8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mount {
    pub housing: Housing,
    /// How many weapons it could hold.
    pub size: usize,
    pub weapons: Vec<Weapon>,
    /// `turret 2`, `barbette 1`.
    pub name: String,
    /// For each weapon, those of its type (T-ATK-5).
    pub like: [Barrels; MOST_BARRELS],
    pub lasers: Barrels,
    pub racks: Barrels,
    pub casters: Barrels,
    /// T-WPN-2, T-PWR-3.
    pub draw: i32,
}

impl Mount {
    /// `number` counts from 1 among mounts of this housing.
    pub fn new(housing: Housing, number: usize, size: usize, weapons: Vec<Weapon>) -> Self {
        let those = |test: &dyn Fn(&Weapon) -> bool| -> Barrels {
            weapons.iter().enumerate().filter(|(_, weapon)| test(weapon)).map(|(barrel, _)| 1 << barrel).sum()
        };
        Self {
            housing,
            size,
            name: format!("{} {number}", ["turret", "barbette", "fixed mount"][housing as usize]),
            like: std::array::from_fn(|barrel| those(&|weapon| weapons.get(barrel) == Some(weapon))),
            lasers: those(&|weapon| weapon.nature == Nature::Laser),
            racks: those(&|weapon| weapon.nature == Nature::Missile),
            casters: those(&|weapon| weapon.nature == Nature::Sand),
            draw: i32::from(housing == Housing::Turret) + weapons.iter().map(|weapon| weapon.power).sum::<i32>(),
            weapons,
        }
    }

    /// The first weapon of each type, in listed order.
    #[inline(always)]
    pub fn types(&self) -> impl Iterator<Item = (usize, &Weapon)> {
        self.weapons.iter().enumerate().filter(|(barrel, _)| self.like[*barrel].trailing_zeros() as usize == *barrel)
    }

    pub fn missile_room(&self) -> i32 {
        if self.racks == 0 { 0 } else { MISSILES_PER_MAGAZINE }
    }

    pub fn sand_room(&self) -> i32 {
        if self.casters == 0 { 0 } else { SAND_PER_MAGAZINE }
    }

    /// `double pulse laser`.
    pub fn linked_name(&self, weapon: usize, linked: u32) -> String {
        format!("{}{}", ["", "", "double ", "triple ", "quad "][linked as usize], self.weapons[weapon].name)
    }

    /// `double beam laser + sandcaster`.
    pub fn armament(&self) -> String {
        let types: Vec<_> =
            self.types().map(|(first, _)| self.linked_name(first, self.like[first].count_ones())).collect();
        if types.is_empty() { "empty".into() } else { types.join(" + ") }
    }
}
