//! `hardpoint odds`: one action, from numbers alone.

use super::{Strike, direct_fire, salvo, sand, strike_figures, thinned, two_dice};
use crate::dice::Distribution;
use crate::engine::{Figure, OddsReport};
use crate::games::traveller::band::Band;
use crate::games::traveller::rules::{BoonBane, DamageRoll};
use crate::games::traveller::weapon::{
    Housing, MISSILE_DICE, MOST_WEAPONS, STOCK_WORDS, StockWeapon, Weapon, WeaponKind,
};
use crate::scenario::{Field, Keys, Kind, Verb, limits};
use crate::text::{id, msg};

const BOON: Field = Field::new("boon", Kind::Flag, id!("traveller-rule-odds-boon"));
const BANE: Field = Field::new("bane", Kind::Flag, id!("traveller-rule-odds-bane"));
const ARMOUR: Field = Field::new("armour", Kind::SIZE, id!("traveller-rule-odds-armour"))
    .or(&["armor"])
    .required();

pub const VERBS: &[Verb] = &[
    Verb {
        name: "check",
        about: id!("traveller-rule-odds-check"),
        example: "--dm 1 --target 10",
        fields: &[
            Field::new("dm", Kind::MODIFIER, id!("traveller-rule-odds-dm-check")).required(),
            Field::new("target", Kind::MODIFIER, id!("traveller-rule-odds-target")),
            BOON,
            BANE,
        ],
    },
    Verb {
        name: "attack",
        about: id!("traveller-rule-odds-attack"),
        example: "--weapon pulse --dm 1 --armour 4 --linked 3 --range long",
        fields: &[
            Field::new(
                "weapon",
                Kind::Choice(STOCK_WORDS),
                id!("traveller-rule-odds-weapon"),
            )
            .required(),
            Field::new("dm", Kind::MODIFIER, id!("traveller-rule-odds-dm-attack")).required(),
            ARMOUR,
            Field::new(
                "linked",
                Kind::Number(1, MOST_WEAPONS as i64),
                id!("traveller-rule-odds-linked"),
            ),
            Field::new("range", Band::KIND, id!("traveller-rule-odds-range")),
            BOON,
            BANE,
            Field::new("sand", Kind::MODIFIER, id!("traveller-rule-odds-sand")),
        ],
    },
    Verb {
        name: "salvo",
        about: id!("traveller-rule-odds-salvo"),
        example: "--missiles 6 --dm 1 --armour 4 --point-defence 3",
        fields: &[
            Field::new(
                "missiles",
                Kind::Number(1, (limits::MOUNTS * MOST_WEAPONS) as i64),
                id!("traveller-rule-odds-missiles"),
            )
            .required(),
            Field::new("dm", Kind::MODIFIER, id!("traveller-rule-odds-dm-salvo")).required(),
            ARMOUR,
            Field::new(
                "point_defence",
                Kind::List(&Kind::MODIFIER),
                id!("traveller-rule-odds-point-defence"),
            )
            .or(&["point_defense"]),
            BOON,
            BANE,
            Field::new(
                "missile_minimum_one",
                Kind::Flag,
                id!("traveller-rule-odds-missile-minimum-one"),
            ),
        ],
    },
];

pub fn answer(verb: &str, keys: &mut Keys) -> Option<OddsReport> {
    let luck = BoonBane {
        boon: keys.flag("boon") == Some(true),
        bane: keys.flag("bane") == Some(true),
    };
    let dm = keys.number("dm");
    let armour = keys.number("armour");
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
            salvo(
                &missiles,
                &luck.effects(dm? - 8),
                MISSILE_DICE,
                armour?,
                keys.flag("missile_minimum_one") == Some(true),
            )
        }
        _ => {
            let passes = luck
                .effects(dm? - keys.number("target").unwrap_or(8))
                .chance(|&effect| effect >= 0);
            return Some(OddsReport {
                figures: vec![Figure::chance(
                    "success",
                    id!("traveller-rule-figure-to-succeed"),
                    passes,
                )],
                damage: Vec::new(),
            });
        }
    };
    let damage = strikes
        .map(|strike| strike.damage)
        .chances()
        .map(|(&amount, chance)| (amount, chance))
        .collect();
    Some(OddsReport {
        figures: strike_figures(&strikes),
        damage,
    })
}

fn attack_odds(
    keys: &mut Keys,
    luck: BoonBane,
    dm: i32,
    armour: i32,
) -> Option<Distribution<Strike>> {
    let stock = StockWeapon::at(keys.choice("weapon")?);
    let linked = keys.number("linked").unwrap_or(1);
    let weapon = Weapon::stock(stock);
    let band = keys.choice("range").map_or(Band::Medium, Band::at);
    let housing = if stock == StockWeapon::ParticleBarbette {
        Housing::Barbette
    } else {
        Housing::Turret
    };
    if matches!(weapon.kind, WeaponKind::Missile | WeaponKind::Sand) {
        keys.error(
            "weapon",
            msg!("traveller-rule-odds-not-direct", weapon = &weapon),
        );
    } else if band > weapon.reach {
        keys.error(
            "range",
            msg!(
                "traveller-rule-odds-out-of-reach",
                weapon = &weapon,
                reach = weapon.reach
            ),
        );
    } else if housing == Housing::Barbette && linked > 1 {
        keys.error("linked", msg!("traveller-rule-odds-linked-barbette"));
    }
    // T-SAND-7.
    let gunner = keys
        .number("sand")
        .filter(|_| weapon.kind == WeaponKind::Laser);
    let cloud = gunner.map_or(Distribution::certain(0), |dm| sand(&two_dice(dm - 8), 1));
    Some(direct_fire(
        &luck.effects(dm + weapon.dm + band.attack_dm() - 8),
        DamageRoll::new(&weapon, linked as u32, armour, true),
        &cloud,
    ))
}
