//! What a referee would want to know about a ship before the battle.

use crate::engine::{Aim, MountId, ShipId, Tactic};
use crate::games::traveller::View;
use crate::games::traveller::crew::{Duty, Skill};
use crate::games::traveller::design::{NO_PROGRAMS, Program};
use crate::games::traveller::location::Location;
use crate::games::traveller::systems::Posts;
use crate::games::traveller::weapon::{Housing, Mount, Weapon};
use crate::text::{Joiner, Text, msg, signed};

pub fn about(view: View, ship: ShipId) -> Vec<Text> {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let entrant = &view.setup.ships[ship];
    let is_unarmed = design.mounts.iter().all(|mount| mount.weapons.is_empty());
    let means_to_fight = matches!(entrant.tactic, Tactic::Fight | Tactic::Ace)
        && enemies(view, ship).next().is_some();
    let is_oversized = |mount: &Mount| {
        mount.size
            > if mount.housing == Housing::Turret
                || (mount.housing == Housing::Fixed && design.tons >= 100)
            {
                3
            } else {
                1
            }
    };
    let means_to_jump =
        design.jump > 0 || entrant.tactic == Tactic::Flee || entrant.aim == Some(Aim::Escape);
    let has_marines =
        |other| view.side(other) == entrant.side && has_on_duty(view, other, Duty::Marine);
    let lacks_marines =
        entrant.tactic == Tactic::Board && !view.setup.ships.indices().any(has_marines);
    let cautions = [
        (ours.condition.hull == 0).then(|| msg!("traveller-file-caution-wreck")),
        (ours.pilot.is_none() && !virtual_posts(view, ship).pilot)
            .then(|| msg!("traveller-file-caution-no-pilot")),
        unmanned(view, ship),
        unskilled(view, ship),
        (means_to_fight && is_unarmed).then(|| msg!("traveller-file-caution-unarmed")),
        ours.out_of_fuel
            .then(|| msg!("traveller-file-caution-no-fuel")),
        (ours.power.short && !ours.out_of_fuel).then(|| short_of_power(view, ship)),
        too_many_mounts(
            design.tons,
            design.mounts.iter().map(Mount::hardpoints).sum(),
        ),
        design
            .mounts
            .iter()
            .any(is_oversized)
            .then(|| msg!("traveller-file-caution-oversized")),
        why_no_jump(view, ship)
            .filter(|_| means_to_jump)
            .map(|reason| msg!("traveller-file-caution-no-jump", reason)),
        lacks_marines.then(|| msg!("traveller-file-caution-no-marines")),
        out_of_reach(view, ship),
        crate::games::traveller::systems::cautions(view, ship),
    ];
    cautions.into_iter().flatten().collect()
}

/// Those too that have yet to enter the battle.
fn enemies(view: View, ship: ShipId) -> impl Iterator<Item = ShipId> {
    view.setup
        .ships
        .indices()
        .filter(move |&other| view.setup.are_enemies(ship, other))
}

fn has_on_duty(view: View, ship: ShipId, duty: Duty) -> bool {
    view.ship(ship)
        .crew
        .iter()
        .any(|member| member.on_duty.has(duty))
}

fn armed_mounts<'a>(
    view: View<'a>,
    ship: ShipId,
    chosen: impl Fn(MountId) -> bool,
) -> Vec<&'a Mount> {
    let mounts = view.design(ship).mounts.iter_enumerated();
    mounts
        .filter(|&(mount, built)| !built.weapons.is_empty() && chosen(mount))
        .map(|(_, built)| built)
        .collect()
}

/// What the Virtual programs that its computer can run would fill as the first round opens (H-SOFT-4).
fn virtual_posts(view: View, ship: ShipId) -> Posts {
    let design = view.design(ship);
    let mut programs = NO_PROGRAMS;
    for program in [Program::VirtualGunner, Program::VirtualCrew] {
        let fits = program
            .bandwidths()
            .first()
            .is_some_and(|&needed| needed <= design.computer);
        programs[program] = if fits { design.software[program] } else { 0 };
    }
    view.virtual_posts(ship, programs)
}

/// T-CHECK-4. The pilot fires the fixed mounts (T-WPN-4).
fn unskilled(view: View, ship: ShipId) -> Option<Text> {
    let design = view.design(ship);
    let lacking = design.mounts.indices().filter_map(|mount| {
        let built = &design.mounts[mount];
        let person = view
            .operator(ship, mount, view.usual_operator(ship, mount)?)
            .person?;
        let person = &design.crew[person];
        let skill: Skill = built.skill();
        (built.attackers != 0 && !person.has(skill) && person.level(skill) < 0).then(|| {
            msg!(
                "traveller-file-caution-unskilled",
                person = &person.name,
                skill,
                dm = signed(person.level(skill))
            )
        })
    });
    let mut lacking: Vec<Text> = lacking.collect();
    lacking.dedup();
    (!lacking.is_empty()).then(|| Text::list(Joiner::Semicolon, lacking))
}

fn unmanned(view: View, ship: ShipId) -> Option<Text> {
    let filled = virtual_posts(view, ship).mounts;
    let mounts = armed_mounts(view, ship, |mount| {
        let built = &view.design(ship).mounts[mount];
        !built.housing.is_defence()
            && !filled.has(built.battery.map_or(mount, |battery| battery.first))
            && (built.housing != Housing::Fixed || !virtual_posts(view, ship).pilot)
            && view.usual_operator(ship, mount).is_none()
    });
    let count = mounts.len();
    (count > 0).then(|| {
        msg!(
            "traveller-file-caution-unmanned",
            count,
            mounts = Text::list(Joiner::And, mounts)
        )
    })
}

fn short_of_power(view: View, ship: ShipId) -> Text {
    let ours = view.ship(ship);
    let unpowered = armed_mounts(view, ship, |mount| !ours.mounts[mount].powered);
    msg!(
        "traveller-file-caution-power",
        supply = ours.power.supply,
        needed = view.design(ship).full_draw(),
        thrust = ours.power.thrust,
        count = unpowered.len(),
        mounts = Text::list(Joiner::And, unpowered),
    )
}

/// T-WPN-3.
fn too_many_mounts(tons: i32, count: usize) -> Option<Text> {
    let allowed = match tons {
        ..35 => 1,
        35..70 => 2,
        70..100 => 3,
        _ => tons as usize / 100,
    };
    (count > allowed).then(|| msg!("traveller-file-caution-hardpoints", tons, allowed, count))
}

fn out_of_reach(view: View, ship: ShipId) -> Option<Text> {
    enemies(view, ship).next()?;
    let stands = view.setup.ships[ship].tactic == Tactic::Stand;
    let thrust = if stands {
        0
    } else {
        view.ship(ship).power.thrust
    };
    let can_close = |other: ShipId| {
        let theirs = view.ship(other).power.thrust;
        match view.setup.ships[other].tactic {
            Tactic::Stand => thrust > 0,
            Tactic::Flee => thrust > theirs,
            Tactic::Fight | Tactic::Board | Tactic::Ace => thrust + theirs > 0,
        }
    };
    let never_reaches = |weapon: &&Weapon| {
        weapon.kind.attacks()
            && enemies(view, ship)
                .all(|other| view.band(ship, other) > weapon.reach && !can_close(other))
    };
    let weapons = view
        .design(ship)
        .mounts
        .iter()
        .flat_map(|mount| &mount.weapons);
    let mut weapons: Vec<&Weapon> = weapons.filter(never_reaches).collect();
    weapons.sort_by_key(|weapon| &weapon.name);
    weapons.dedup_by_key(|weapon| &weapon.name);
    (!weapons.is_empty()).then(|| {
        msg!(
            "traveller-file-caution-out-of-reach",
            weapons = Text::list(Joiner::And, weapons)
        )
    })
}

fn why_no_jump(view: View, ship: ShipId) -> Option<Text> {
    let design = view.design(ship);
    let ours = view.ship(ship);
    let parsecs = design.jump_distance;
    let tons = design.jump_fuel(parsecs);
    let needed = design.basic_draw(true) + design.jump_draw();
    let mut control = NO_PROGRAMS;
    control[Program::JumpControl] = parsecs as u8;
    let reasons = [
        (design.jump == 0, msg!("traveller-file-jump-no-drive")),
        (
            parsecs > design.jump,
            msg!("traveller-file-jump-too-far", parsecs),
        ),
        (
            view.effective_severity(ship, Location::JDrive) >= 2,
            msg!("traveller-file-jump-drive-out"),
        ),
        (
            !has_on_duty(view, ship, Duty::Engineer),
            msg!("traveller-file-jump-no-engineer"),
        ),
        (
            ours.condition.fuel < tons,
            msg!("traveller-file-jump-fuel", tons),
        ),
        (
            ours.power.supply < needed,
            msg!("traveller-file-jump-power", needed),
        ),
        (
            view.may_run(ship, control).is_err(),
            msg!("traveller-file-jump-computer", parsecs),
        ),
    ];
    reasons
        .into_iter()
        .find(|(applies, _)| *applies)
        .map(|(_, reason)| reason)
}
