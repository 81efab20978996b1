//! `hardpoint odds`: one action, from numbers alone.

use super::defences::{stopping, strengths};
use super::{Strike, salvo, sand, strike_figures, strikes, thinned, two_dice};
use crate::dice::Distribution;
use crate::engine::{Figure, OddsReport, Sum};
use crate::games::traveller::band::Band;
use crate::games::traveller::catalogue;
use crate::games::traveller::fittings::Size;
use crate::games::traveller::ordnance::{Family, Load};
use crate::games::traveller::rules::{
    BoonBane, DamageRoll, Striking, Target, add_ordnance_dms, add_size_dms, add_spinal_range_dm,
    battery_dm, target_size_dm,
};
use crate::games::traveller::weapon::{Calibre, Fit, Housing, MOST_WEAPONS, Weapon, WeaponKind};
use crate::scenario::{Field, Keys, Kind, Verb, limits};
use crate::text::{id, msg, suggest};

/// The core rulebook's weapons, or the name of any other.
const WEAPON: Kind = Kind::Either(&[
    Kind::Choice(&[
        "beam|beam laser|beams|beam lasers",
        "pulse|pulse laser|pulses|pulse lasers",
        "missile|missile rack|missiles|missile racks|missile launcher|rack",
        "sand|sandcaster|sandcasters|sand canister",
        "particle|particle beam|particle beams|particle accelerator",
        "particle barbette|barbette",
    ]),
    Kind::Text,
]);
const MOST_BATTERIES: usize = 20;

const EDITION: Field = Field::new(
    "edition",
    Kind::Choice(&["2016", "2022"]),
    id!("traveller-arms-odds-edition"),
);
const TONS: Field = Field::new(
    "tons",
    Kind::Number(1, limits::SIZE),
    id!("traveller-arms-odds-tons"),
);
const REFLEC: Field = Field::new("reflec", Kind::Flag, id!("traveller-arms-odds-reflec"));
const ADRIFT: Field = Field::new("adrift", Kind::Flag, id!("traveller-arms-odds-adrift"));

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
            Field::new("weapon", WEAPON, id!("traveller-rule-odds-weapon")).required(),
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
            EDITION,
            TONS,
            REFLEC,
            ADRIFT,
            Field::new(
                "modification",
                Kind::List(&Kind::Text),
                id!("traveller-arms-odds-modification"),
            ),
            Field::new(
                "craft",
                Kind::Number(1, 12),
                id!("traveller-arms-odds-craft"),
            ),
            Field::new("size", Kind::Number(1, 30), id!("traveller-arms-key-size")),
            Field::new(
                "own_tons",
                Kind::Number(1, limits::SIZE),
                id!("traveller-arms-odds-own-tons"),
            ),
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
            Field::new(
                "ammunition",
                Kind::Text,
                id!("traveller-arms-odds-ammunition"),
            ),
            Field::new(
                "battery",
                Kind::List(&Kind::Text),
                id!("traveller-arms-odds-battery"),
            ),
            EDITION,
            TONS,
            REFLEC,
            ADRIFT,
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
    match verb {
        "attack" => attack_odds(keys, luck, dm?, armour?),
        "salvo" => salvo_odds(keys, luck, dm?, armour?),
        _ => {
            let passes = luck
                .effects(dm? - keys.number("target").unwrap_or(8))
                .chance(|&effect| effect >= 0);
            Some(OddsReport {
                figures: vec![Figure::chance(
                    "success",
                    id!("traveller-rule-figure-to-succeed"),
                    passes,
                )],
                damage: Vec::new(),
            })
        }
    }
}

fn report(strikes: &Distribution<Strike>, roll: DamageRoll) -> OddsReport {
    let amounts = strikes.map(|strike| strike.damage);
    OddsReport {
        figures: strike_figures(strikes, roll),
        damage: amounts
            .chances()
            .map(|(&amount, chance)| (amount, chance))
            .collect(),
    }
}

/// The printing, the target, and the DM for its size that T-ED-6 gives.
fn read_target(keys: &mut Keys, armour: i32) -> (bool, Target, Sum) {
    let is_2022 = keys.choice("edition") != Some(0);
    let tons = keys.number("tons");
    let target = Target {
        tons,
        size: tons.map_or(Size::Ordinary, Size::of),
        armour,
        reflec: if keys.flag("reflec") == Some(true) {
            catalogue::options().reflec
        } else {
            0
        },
        can_manoeuvre: keys.flag("adrift") != Some(true),
    };
    (
        is_2022,
        target,
        Sum(tons.filter(|_| is_2022).map_or(0, target_size_dm)),
    )
}

fn read_weapon(keys: &mut Keys, is_2022: bool) -> Option<(Housing, Weapon)> {
    let typed = keys.text("weapon")?;
    let names = catalogue::all_weapons()
        .iter()
        .map(|stock| stock.weapon(true))
        .filter(|weapon| weapon.kind.is_direct());
    let unknown = msg!(
        "traveller-file-weapon-unknown",
        hint = suggest(&typed, names.map(|weapon| weapon.name.as_str())),
        typed = &typed
    );
    let stock = keys.insist("weapon", catalogue::weapon_called(&typed), unknown)?;
    let mut weapon = stock.weapon(is_2022).clone();
    catalogue::read_modifications(keys, "modification", &mut weapon);
    weapon.size = keys.number("size").unwrap_or(1) as u8;
    let is_made = weapon.size <= weapon.largest;
    keys.insist(
        "size",
        is_made.then_some(()),
        msg!(
            "traveller-arms-odds-too-large",
            weapon = &weapon,
            largest = weapon.largest
        ),
    )?;
    Some((
        stock.housing,
        weapon.fitted(Fit {
            is_firmpoint: false,
            drops_multiple: stock.housing == Housing::Barbette && !is_2022,
        }),
    ))
}

fn attack_odds(keys: &mut Keys, luck: BoonBane, dm: i32, armour: i32) -> Option<OddsReport> {
    let (is_2022, target, mut dms) = read_target(keys, armour);
    let (housing, weapon) = read_weapon(keys, is_2022)?;
    let linked = keys.number("linked").unwrap_or(1);
    let band = keys
        .variant("range")
        .unwrap_or(Band::Medium.min(weapon.reach));
    if !weapon.kind.is_direct() {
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
    } else if !housing.holds_several() && linked > 1 {
        keys.error("linked", msg!("traveller-rule-odds-linked-barbette"));
    } else if target
        .tons
        .is_some_and(|tons| !weapon.can_track(tons, target.can_manoeuvre))
    {
        keys.error("tons", msg!("traveller-arms-odds-too-nimble"));
    }
    add_size_dms(&mut dms, &weapon, target, is_2022);
    add_spinal_range_dm(
        &mut dms,
        &weapon,
        keys.number("own_tons").unwrap_or(0),
        band,
    );
    let craft = keys.number("craft").filter(|&craft| craft > 1);
    let roll = DamageRoll {
        striking: craft.map(|most| Striking {
            most,
            minimum_one: false,
        }),
        ..DamageRoll::direct(&weapon, linked as u32, 0, target, is_2022)
    };
    // T-SAND-7.
    let gunner = keys
        .number("sand")
        .filter(|_| weapon.kind == WeaponKind::Laser);
    let cloud = gunner.map_or(Distribution::certain(0), |dm| sand(&two_dice(dm - 8), 1));
    let effects = luck.effects(
        dm + dms.0 + weapon.dm + band.attack_dm() + craft.map_or(0, |craft| craft - 1) - 8,
    );
    Some(report(&strikes(&effects, roll, &cloud), roll))
}

fn salvo_odds(keys: &mut Keys, luck: BoonBane, dm: i32, armour: i32) -> Option<OddsReport> {
    let (is_2022, target, mut dms) = read_target(keys, armour);
    let load = match keys.text("ammunition") {
        Some(typed) => {
            let is_launched =
                |load: Load| matches!(load.family(), Family::Missile | Family::Torpedo);
            catalogue::type_called(&typed, &[], is_launched)
                .map_err(|why| keys.error("ammunition", why))
                .ok()?
        }
        None => Load::MISSILE,
    };
    let ordnance = catalogue::ordnance(&[], load);
    let launched = keys.number("missiles")?;
    let mut missiles = Distribution::certain(launched);
    for item in keys.items("battery", MOST_BATTERIES) {
        let typed = item.name("battery", keys.problems)?;
        let unknown = msg!(
            "traveller-file-weapon-unknown",
            hint = catalogue::weapon_hint(Housing::PointDefence, &typed),
            typed = &typed
        );
        let battery = keys
            .insist(
                "battery",
                catalogue::weapon_in(Housing::PointDefence, &typed),
                unknown,
            )?
            .weapon(is_2022);
        missiles = thinned(
            &missiles,
            &strengths(battery).map(|points| points + battery_dm(battery, ordnance)),
            load.family(),
            false,
        );
    }
    for gunner in keys.items("point_defence", limits::MOUNTS) {
        let dm =
            gunner.number("point-defence", Kind::MODIFIER, keys.problems)? + ordnance.point_defence;
        missiles = thinned(&missiles, &two_dice(dm - 8), load.family(), false);
    }
    add_ordnance_dms(&mut dms, ordnance, target);
    let one = Striking {
        most: 1,
        minimum_one: keys.flag("missile_minimum_one") == Some(true),
    };
    let roll = DamageRoll::plain_salvo(ordnance.dice, armour, one).of_type(
        ordnance,
        Calibre::Light,
        target,
    );
    let mut report = report(&salvo(&missiles, &luck.effects(dm + dms.0 - 8), roll), roll);
    if keys.has("battery") {
        report.figures.extend(stopping(launched, &missiles));
    }
    Some(report)
}
