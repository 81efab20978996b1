//! `hardpoint odds`: one action, from numbers alone.

use super::{Strike, direct_fire, salvo, sand, strike_figures, thinned, two_dice};
use crate::dice::Distribution;
use crate::engine::{Figure, OddsReport};
use crate::input::{Field, Keys, Kind, Verb, limits};
use crate::traveller::band::Band;
use crate::traveller::rules::{Blow, Luck};
use crate::traveller::weapon::{Housing, MOST_BARRELS, Nature, STOCK_WORDS, Weapon};

const BOON: Field = Field::new("boon", Kind::Flag, "Roll 3D and keep the best two.");
const BANE: Field = Field::new("bane", Kind::Flag, "Roll 3D and keep the worst two.");
const ARMOUR: Field = Field::new("armour", Kind::SIZE, "The target's Armour.").or(&["armor"]).required();

pub const VERBS: &[Verb] = &[
    Verb {
        name: "check",
        about: "Traveller: a task check",
        example: "--dm 1 --target 10",
        fields: &[
            Field::new("dm", Kind::MODIFIER, "Every modifier, added up.").required(),
            Field::new("target", Kind::MODIFIER, "The target number; 8 unless given."),
            BOON,
            BANE,
        ],
    },
    Verb {
        name: "attack",
        about: "Traveller: direct fire",
        example: "--weapon pulse --dm 1 --armour 4 --linked 3 --range long",
        fields: &[
            Field::new("weapon", Kind::Choice(STOCK_WORDS), "beam, pulse, particle or barbette.").required(),
            Field::new("dm", Kind::MODIFIER, "Every modifier except the weapon's and the range's.").required(),
            ARMOUR,
            Field::new(
                "linked",
                Kind::Number(1, MOST_BARRELS as i64),
                "How many weapons fire together; 1 unless given.",
            ),
            Field::new("range", Band::KIND, "The range band; medium unless given."),
            BOON,
            BANE,
            Field::new("sand", Kind::MODIFIER, "Sand is cast, by a gunner with this total DM."),
        ],
    },
    Verb {
        name: "salvo",
        about: "Traveller: a salvo of missiles",
        example: "--missiles 6 --dm 1 --armour 4 --point-defence 3",
        fields: &[
            Field::new("missiles", Kind::Number(1, (limits::MOUNTS * MOST_BARRELS) as i64), "Missiles in the salvo.")
                .required(),
            Field::new("dm", Kind::MODIFIER, "Every modifier except the number of missiles.").required(),
            ARMOUR,
            Field::new(
                "point_defence",
                Kind::List(&Kind::MODIFIER),
                "One defending gunner's total DM; repeat it for more.",
            )
            .or(&["point_defense"]),
            BOON,
            BANE,
            Field::new("missile_minimum_one", Kind::Flag, "The house rule by which Effect 0 counts as 1."),
        ],
    },
];

pub fn answer(verb: &str, keys: &mut Keys) -> Option<OddsReport> {
    let luck = Luck { boon: keys.flag("boon") == Some(true), bane: keys.flag("bane") == Some(true) };
    let (dm, armour) = (keys.number("dm"), keys.number("armour"));
    let strikes = match verb {
        "attack" => attack_odds(keys, luck, dm?, armour?)?,
        "salvo" => {
            let mut missiles = Distribution::certain(keys.number("missiles")?);
            for gunner in keys.items("point_defence", limits::MOUNTS) {
                missiles = thinned(
                    &missiles,
                    &two_dice(gunner.number("point-defence", Kind::MODIFIER, keys.problems)? - 8),
                    false,
                );
            }
            salvo(&missiles, &luck.effects(dm? - 8), 4, armour?, keys.flag("missile_minimum_one") == Some(true))
        }
        _ => {
            let passes = luck.effects(dm? - keys.number("target").unwrap_or(8)).chance(|&effect| effect >= 0);
            return Some(OddsReport {
                figures: vec![Figure::chance("success", "to succeed", passes)],
                damage: Vec::new(),
            });
        }
    };
    let damage = strikes.map(|strike| strike.damage).chances().map(|(&amount, chance)| (amount, chance)).collect();
    Some(OddsReport { figures: strike_figures(&strikes), damage })
}

fn attack_odds(keys: &mut Keys, luck: Luck, dm: i32, armour: i32) -> Option<Distribution<Strike>> {
    let (stock, linked) = (keys.choice("weapon")?, keys.number("linked").unwrap_or(1));
    let (weapon, band) = (Weapon::stock(stock), keys.choice("range").map_or(Band::Medium, Band::at));
    let housing = if stock == Weapon::PARTICLE_BARBETTE { Housing::Barbette } else { Housing::Turret };
    if matches!(weapon.nature, Nature::Missile | Nature::Sand) {
        keys.error("weapon", format!("a {} makes no direct attack; see `odds salvo` and `--sand`", weapon.name));
    } else if band > weapon.reach {
        keys.error("range", format!("a {} reaches {} and no farther (T-ATK-3)", weapon.name, weapon.reach.name()));
    } else if housing == Housing::Barbette && linked > 1 {
        keys.error("linked", "a barbette is one weapon (T-WPN-2)");
    }
    // T-SAND-7.
    let gunner = keys.number("sand").filter(|_| weapon.nature == Nature::Laser);
    let cloud = gunner.map_or(Distribution::certain(0), |dm| sand(&two_dice(dm - 8), 1));
    Some(direct_fire(
        &luck.effects(dm + weapon.dm + band.attack_dm() - 8),
        Blow::new(&weapon, linked as u32, armour, true),
        &cloud,
    ))
}
