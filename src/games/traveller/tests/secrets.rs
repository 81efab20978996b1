//! Nothing about an undetected ship reaches the other side (H-DET-4, H-HP-8).

use super::*;
use crate::dice::Generator;
use crate::engine::{Attended, LogLine, Narration, Odds, Refereeing};
use crate::games::traveller::View;
use crate::games::traveller::order::{Operator, Shot, Threat};
use crate::games::traveller::random_setup::RANDOM_SETUP;
use crate::testing::conformance::{RandomPlayer, random_scenario, setup_of};
use crate::text::Text;

fn as_told(line: &LogLine, side: SideId) -> Option<&LogLine> {
    let retold = line.retold.iter().find(|(hearer, _)| *hearer == side);
    retold.map_or(Some(line), |(_, instead)| instead.as_ref())
}

/// The lines that a side hears, with their rolls.
fn heard(lines: &[LogLine], side: SideId) -> Vec<String> {
    let mut texts = Vec::new();
    for line in lines.iter().filter_map(|line| as_told(line, side)) {
        texts.push(line.text.clone());
        texts.extend(line.veiled.iter().map(|(_, text)| text.clone()));
        texts.extend(line.rolls.iter().map(|roll| roll.explained(false)));
    }
    texts.iter().map(Text::to_words).collect()
}

/// All that a ship's posts show: titles, notes, orders, keys, refusals and dials.
fn offered(view: View, ship: ShipId) -> Vec<String> {
    let mut texts = Vec::new();
    for post in Traveller::posts(view, ship) {
        let station = Traveller::station(view, post);
        texts.extend([station.title].into_iter().chain(station.notes));
        for order in Traveller::orders(view, post) {
            let label = Traveller::label(view, post, order);
            texts.extend([Text::verbatim(label.key), label.text, label.note]);
            texts.extend(Traveller::check(view, post, order).err().map(Text::from));
            let dials = Traveller::dials(view, post, order).into_iter();
            texts.extend(dials.map(|dial| Text::verbatim(format!("{:?}", dial.kind))));
        }
    }
    texts.iter().map(Text::to_words).collect()
}

/// The cards and the picture, as the table makes them for a side.
fn drawn(view: View, side: SideId) -> Vec<String> {
    let mut state = view.state.clone();
    Traveller::forget_unknown(view.setup, &mut state, side);
    let ships = view.setup.ships.indices();
    let (known, unseen): (Vec<_>, Vec<_>) =
        ships.partition(|&ship| Traveller::is_detected_by(view, ship, side));
    unseen
        .into_iter()
        .for_each(|ship| state.progress.fates[ship] = Fate::Hidden);
    let view = View {
        setup: view.setup,
        state: &state,
    };
    let cards = known.into_iter().map(|ship| Traveller::card(view, ship));
    let texts = cards.flat_map(|card| [card.troubles, card.notes].concat());
    texts
        .map(|text| text.to_words())
        .chain([format!("{:?}", Traveller::picture(view))])
        .collect()
}

#[test]
fn h_hp_8_no_line_post_or_card_of_a_random_battle_names_an_undetected_ship() {
    let mut secrets_kept = 0;
    for seed in 0..80 {
        let scenario = random_scenario::<Traveller>(&RANDOM_SETUP, &mut Generator::new(seed, 0));
        let setup = setup_of::<Traveller>(&scenario).unwrap();
        let mut state = Traveller::start(&setup);
        let mut player = RandomPlayer {
            dice: Generator::new(seed, 1),
            side: None,
            is_thorough: false,
            fault: None,
        };
        while state.contact.is_some() && state.progress.round < 5 && !state.progress.is_over() {
            let before = state.clone();
            let mut host = Attended::new(&setup, &mut player);
            Traveller::advance(&setup, &mut state, &mut host).unwrap();
            let [was, view] = [&before, &state].map(|state| View {
                setup: &setup,
                state,
            });
            for side in setup.sides.indices() {
                let is_secret = |&ship: &ShipId| {
                    !was.has_detected(side, ship) && !view.has_detected(side, ship)
                };
                for secret in setup.ships.indices().filter(is_secret) {
                    let mut shown = heard(&host.lines, side);
                    if before.phase != state.phase {
                        let ours = setup
                            .ships
                            .indices()
                            .filter(|&ship| view.side(ship) == side);
                        shown.extend(
                            ours.flat_map(|ship| offered(view, ship))
                                .chain(drawn(view, side)),
                        );
                    }
                    let name = view.name(secret);
                    let leak = shown.iter().find(|words| {
                        words.contains(name)
                            || words.contains(&format!("-{}", setup.ship_key(secret)))
                    });
                    assert_eq!(leak, None, "seed {seed}: {name} to {side:?}");
                    secrets_kept += 1;
                }
            }
        }
    }
    assert!(secrets_kept > 1000, "{secrets_kept}");
}

#[test]
fn h_hp_8_the_prey_sees_the_same_whatever_an_unnoticed_stalker_does() {
    let seen_by_blue = |red: &str, is_busy: bool| {
        let mut battle = at(
            "Manoeuvre",
            "range = 'very long'",
            &format!("undetected = true; stealth = 'advanced'; {red}"),
            "cruise = 1",
        );
        let mut seen = heard(&battle.lines, side_of(BLUE));
        let busy = [
            ("Manoeuvre", "helm", "close-2", &[][..]),
            ("Manoeuvre", "emissions", "go-active", &[]),
            ("Attack", "turret-1", "launch-blue", &[]),
            ("Actions", OPERATOR, "lock-blue", &[6, 6]),
        ];
        for (round, step) in [
            (1, "Manoeuvre"),
            (1, "Attack"),
            (1, "Actions"),
            (2, "Manoeuvre"),
            (2, "Actions"),
        ] {
            seen.extend(heard(
                &battle.skip_to(round, step, |_| 1).lines,
                side_of(BLUE),
            ));
            for (_, post, order, faces) in busy
                .iter()
                .filter(|(during, ..)| is_busy && round == 1 && *during == step)
            {
                seen.extend(heard(
                    &battle.order("Red", post, order, faces).lines,
                    side_of(BLUE),
                ));
            }
            seen.extend(
                offered(battle.view(), BLUE)
                    .into_iter()
                    .chain(drawn(battle.view(), side_of(BLUE))),
            );
        }
        assert_eq!(
            (battle.in_flight().len(), battle.red().locks.has(BLUE)),
            (is_busy.into(), is_busy)
        );
        seen
    };
    assert_eq!(seen_by_blue(RACKS, true), seen_by_blue("tons = 900", false));
}

#[test]
fn h_hp_8_a_hit_is_felt_without_the_attackers_name_rolls_or_odds() {
    let mut battle = at("Attack", "", "undetected = true", "");
    battle.fire(&[4, 4, 3, 3]);
    let to_blue = heard(&battle.lines, side_of(BLUE));
    assert_eq!(
        to_blue[1..],
        [
            "An unseen ship's pulse laser hits Blue for 5 damage (Effect 3): Hull 995 of 1000.",
            "An unseen ship's pulse laser hits Blue and does damage.",
        ]
    );
    assert!(heard(&battle.lines, side_of(RED))[1].starts_with("Red's pulse laser hits Blue"));

    let shot = Shot::plain(BLUE, 0, Operator::Gunner);
    let threat = Threat::Shot {
        from: RED,
        mount: MountId::new(0),
        shot,
    };
    let dodge = Post {
        ship: BLUE,
        job: Job::Dodge(threat),
    };
    assert_eq!(
        Traveller::station(battle.view(), dodge).title.to_words(),
        "An unseen ship fires its pulse laser"
    );
    assert!(Traveller::figures(battle.view(), dodge, Order::React).is_empty());
}

#[test]
fn h_hp_8_a_ship_is_not_pictured_closing_on_a_side_that_is_unknown() {
    let ship =
        |name| format!("[[ship]]\nname = '{name}'\nside = '{name}'\nclass = 'free-trader'\n");
    let scenario = format!(
        "rules = 'traveller'\n{}",
        ["Red", "Blue", "Green"].map(ship).concat()
    );
    let setup = setup_of::<Traveller>(&scenario).unwrap();
    let mut state = Traveller::start(&setup);
    state.ships[BLUE].now.movement = 1;
    state.ships[BLUE].now.against = side_of(GREEN);
    for (green, thrust) in [(Fate::Fighting, 1), (Fate::Hidden, 0)] {
        state.progress.fates[BLUE] = Fate::Fighting;
        state.progress.fates[GREEN] = green;
        let picture = Traveller::picture(View {
            setup: &setup,
            state: &state,
        });
        assert_eq!(picture.bands().unwrap().ship(BLUE).unwrap().thrust, thrust);
    }
}
