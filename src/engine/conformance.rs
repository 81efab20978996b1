//! One trial for every game: random setups, random orders and random rulings, held against the contract.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::{
    Attended, Desk, Document, Game, Modifier, Roll, Setup, ShipId, Sources, Stopped, Tactic, View, read_setup,
    write_entrant, write_setup,
};
use crate::dice::{Generator, Throw};
use crate::input::{Field, Keys, Kind, Node, Problems, parse_toml};

/// Lines of scenario text to vary a game's setups with. From each pool, one line is taken or none.
pub struct Variety {
    pub top: &'static [&'static [&'static str]],
    pub ship: &'static [&'static [&'static str]],
}

fn pick<'a, T>(dice: &mut Generator, items: &'a [T]) -> Option<&'a T> {
    items.get(dice.below(items.len()))
}

/// Two to six stock ships of two or three sides, with a fifth of the house rules on.
pub fn random_scenario<G: Game>(variety: &Variety, dice: &mut Generator) -> String {
    let lines = |pools: &[&[&str]], dice: &mut Generator| -> String {
        pools
            .iter()
            .filter_map(|pool| pool.get(dice.below(pool.len() * 3 / 2 + 1)))
            .map(|line| format!("{line}\n"))
            .collect()
    };
    let mut text = format!(
        "rules = \"{}\"\nround_limit = {}\n{}[house_rules]\n",
        G::INFO.key,
        5 + dice.below(25),
        lines(variety.top, dice)
    );
    for field in
        G::INFO.top_fields.iter().flat_map(|field| if let Kind::Table(rules) = field.kind { rules } else { &[] })
    {
        if dice.below(5) == 0 {
            text += &format!(
                "{} = {}\n",
                field.key,
                pick(dice, &field.kind.words()).map_or("true".into(), |word| format!("\"{word}\""))
            );
        }
    }
    let (stock, sides) = (Document::stock(G::INFO), 2 + dice.below(4) / 3);
    for ship in 0..2 + dice.below(5) * dice.below(2) {
        let class = pick(dice, &stock).and_then(|class| class.get("name")).map(Node::to_json).unwrap_or_default();
        let tactic = [Tactic::Fight, Tactic::Flee, Tactic::Board, Tactic::Stand][dice.below(4)].name();
        text += &format!(
            "[[ship]]\nname = \"S{ship}\"\nside = \"T{}\"\nclass = {class}\ntactic = \"{tactic}\"\n",
            ship % sides
        );
        text += &lines(&[&["withdraw_at = 60"], if ship > 1 { &["arrives = 3"] } else { &[] }], dice);
        text += &lines(variety.ship, dice);
    }
    text
}

pub fn setup_of<G: Game>(text: &str) -> Result<Setup<G>, Problems> {
    let mut problems = Problems::default();
    let tree = parse_toml("trial", text, &mut problems);
    let document = Document::resolve(G::INFO, &problems.or(tree)?, &Sources::default(), &mut problems);
    problems.or(Some(()))?;
    document.setup()
}

/// Plays at random, never surrendering.
pub struct RandomPlayer {
    pub dice: Generator,
    /// The side that plays at random; every side if `None`.
    pub side: Option<usize>,
    /// Whether to check the contract at every question, follow the tactic now and then, and overrule.
    pub is_thorough: bool,
    pub fault: Option<String>,
}

impl RandomPlayer {
    fn insist(&mut self, holds: bool, fault: impl FnOnce() -> String) {
        if !holds && self.fault.is_none() {
            self.fault = Some(fault());
        }
    }

    fn choose<G: Game>(&mut self, view: View<G>, post: G::Post) -> G::Order {
        let overrules = self.is_thorough && self.dice.below(30) == 0;
        let allowed =
            |order| G::check(view, post, order).map_or_else(|refusal| overrules && refusal.rule.is_some(), |()| true);
        let mut orders: Vec<G::Order> = G::orders(view, post).into_iter().chain([G::PASS]).collect();
        if self.is_thorough {
            self.examine(view, post, &orders);
            // Orders that are listed by the dozen would otherwise crowd out the rest.
            let keeps_groups = self.dice.below(8) == 0;
            orders.retain(|&order| keeps_groups || G::label(view, post, order).group.is_empty());
        }
        for _ in 0..8 {
            let listed = pick(&mut self.dice, &orders).copied().unwrap_or(G::PASS);
            let mut order = listed;
            for dial in G::dials(view, post, listed) {
                if self.dice.below(3) == 0 {
                    order = (dial.turn)(order, 1 + self.dice.below(dial.kind.most() as usize) as i32);
                }
            }
            if let Some(order) = [order, listed].into_iter().find(|&order| allowed(order)) {
                return order;
            }
        }
        G::PASS
    }

    fn examine<G: Game>(&mut self, view: View<G>, post: G::Post, orders: &[G::Order]) {
        self.insist(G::check(view, post, G::PASS).is_ok(), || format!("{post:?} cannot pass"));
        if self.dice.below(6) > 0 {
            return;
        }
        let keys: BTreeSet<String> = orders.iter().map(|&order| G::label(view, post, order).key).collect();
        self.insist(keys.len() == orders.len() && !G::station(view, post).title.is_empty(), || {
            format!("{post:?} repeats a key: {orders:?}")
        });
        if let Some(&order) = pick(&mut self.dice, orders).filter(|&&order| G::check(view, post, order).is_ok()) {
            let is_a_chance = |value| (0.0..=1.0).contains(&crate::dice::approximate(value));
            self.insist(
                G::figures(view, post, order).iter().all(|figure| !figure.is_chance || is_a_chance(&figure.value)),
                || format!("bad odds for {order:?}"),
            );
        }
        // What another post is offered, and this one is not, must be refused here.
        let others = G::posts(view, G::station(view, post).ship);
        let foreign = pick(&mut self.dice, &others).map(|&other| G::orders(view, other)).unwrap_or_default();
        for order in foreign.into_iter().filter(|&order| G::check(view, post, order).is_ok()) {
            self.insist(keys.contains(&G::label(view, post, order).key), || {
                format!("{post:?} accepts {order:?}, which it is not offered")
            });
        }
    }
}

impl<G: Game> Desk<G> for RandomPlayer {
    fn throw(&mut self, roll: &Roll, _: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        Ok((self.dice.throw(roll.dice), false))
    }

    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<Option<(G::Post, G::Order)>, Stopped> {
        if self.side.is_some_and(|side| side != view.side(ship)) || (self.is_thorough && self.dice.below(2) == 0) {
            let order = G::command(view, ship, view.tactic(ship), |_| true);
            let verdict = order.map_or(Ok(()), |(post, order)| G::check(view, post, order));
            self.insist(verdict.is_ok(), || format!("a tactic gave {order:?}: {verdict:?}"));
            return Ok(order);
        }
        let posts: Vec<G::Post> = G::posts(view, ship)
            .into_iter()
            .filter(|&post| {
                G::orders(view, post).first().is_none_or(|&order| G::label(view, post, order).key != "surrender")
            })
            .collect();
        Ok(pick(&mut self.dice, &posts).map(|&post| (post, self.choose(view, post))))
    }

    fn react(&mut self, view: View<G>, ship: ShipId, post: G::Post) -> Result<G::Order, Stopped> {
        if self.side.is_some_and(|side| side != view.side(ship)) || (self.is_thorough && self.dice.below(2) == 0) {
            let order = G::react(view, post, view.tactic(ship));
            self.insist(G::check(view, post, order).is_ok(), || format!("a tactic answered {post:?} with {order:?}"));
            return Ok(order);
        }
        Ok(self.choose(view, post))
    }
}

/// Random values for a ruling's or a chore's fields.
pub fn random_keys<G: Game>(setup: &Setup<G>, fields: &[Field], dice: &mut Generator) -> Json {
    let (mut keys, mut ship) = (json!({}), 0);
    for field in fields {
        keys[field.key] = match field.kind {
            _ if !field.required && dice.below(2) == 0 => continue,
            Kind::Ship => {
                ship = dice.below(setup.ships.len());
                setup.name(ship).into()
            }
            Kind::Person => pick(dice, &setup.roster(ship).collect::<Vec<_>>()).copied().into(),
            Kind::Number(least, most) => (least.max(-3) + dice.below(8) as i64).min(most).into(),
            Kind::Flag => true.into(),
            kind => pick(dice, &kind.words()).map_or(json!((1 + dice.below(3)).to_string()), |word| json!(word)),
        };
    }
    keys
}

/// Plays one random battle to its end, and gives the kinds of event in it and its last state.
pub fn play_at_random<G: Game>(variety: &Variety, seed: u64) -> Result<(BTreeSet<String>, G::State), String> {
    let mut dice = Generator::new(seed, 0);
    let text = random_scenario::<G>(variety, &mut dice);
    let failed = |fault: String| format!("seed {seed}: {fault}\n{text}");
    let setup = setup_of::<G>(&text).map_err(|problems| failed(problems.into()))?;
    let (mut state, mut kinds) = (G::start(&setup), BTreeSet::new());
    let mut player = RandomPlayer { dice: Generator::new(seed, 1), side: None, is_thorough: true, fault: None };
    for actions in 0.. {
        let view = View { setup: &setup, state: &state };
        G::audit(view).map_err(&failed)?;
        if view.progress().is_over() {
            break;
        }
        let verbs: Vec<_> = G::INFO.rulings.iter().chain(G::INFO.chores).collect();
        let deed = pick(&mut dice, &verbs).filter(|_| actions > 0 && dice.below(60) == 0).and_then(|verb| {
            let (table, mut problems) = (Node::from(&random_keys(&setup, verb.fields, &mut dice)), Problems::default());
            let deed = G::read_deed(view, verb.name, &mut Keys::new(&table, verb.name, &[verb.fields], &mut problems));
            problems.or(deed).ok()
        });
        let mut host = Attended::new(&setup, &mut player);
        let played = match &deed {
            Some(deed) => G::enact(&setup, &mut state, deed, &mut host).map(drop),
            None => G::advance(&setup, &mut state, &mut host),
        };
        let fault = [
            (played.is_err() || actions > 200_000, "the battle does not end"),
            (!host.rolls.is_empty(), "dice were rolled that no event explains"),
            (
                host.lines.iter().any(|line| line.text.is_empty() || !G::INFO.rule_text.contains(&line.rule)),
                "an event has no words, or cites no known rule",
            ),
        ];
        let fault = fault.into_iter().find(|(found, _)| *found).map(|(_, fault)| format!("{fault}: {:?}", host.lines));
        kinds.extend(host.lines.into_iter().map(|line| line.event));
        fault.or(player.fault.take()).map_or(Ok(()), |fault| Err(failed(fault)))?;
    }
    survives_storage(View { setup: &setup, state: &state }).map_err(failed)?;
    Ok((kinds, state))
}

/// The state, and each ship as it stands, must read back as they were written.
fn survives_storage<G: Game>(view: View<G>) -> Result<(), String> {
    if serde_json::from_value::<G::State>(json!(view.state)).ok().as_ref() != Some(view.state) {
        return Err("the state does not read back".into());
    }
    let (mut written, mut problems) = (write_setup(view.setup), Problems::default());
    for (ship, entrant) in view.setup.ships.iter().enumerate() {
        written["ship"][ship] = write_entrant(view.setup, entrant, &G::after_battle(view, ship));
        let _ = (G::card(view, ship), G::crew(view, ship), G::cautions(view, ship), G::picture(view));
    }
    let (again, _) = read_setup::<G>(&Node::from(&written), Vec::new(), &mut problems);
    problems.or(Some(()))?;
    if write_setup(&again) == written {
        Ok(())
    } else {
        Err(format!("the ships read back differently:\n{written}\n{}", write_setup(&again)))
    }
}

/// The whole property test. A game's tests call it with their own [`Variety`].
#[cfg(test)]
pub fn holds_for<G: Game>(variety: &Variety, battles: u64) {
    let mut seen = BTreeSet::new();
    for seed in 0..battles {
        let (kinds, state) = play_at_random::<G>(variety, seed).unwrap_or_else(|fault| panic!("{fault}"));
        if seed % 25 == 0 {
            assert_eq!(play_at_random::<G>(variety, seed), Ok((kinds.clone(), state)), "seed {seed} gave two battles");
            let setup = setup_of::<G>(&random_scenario::<G>(variety, &mut Generator::new(seed, 0))).unwrap();
            let mut quiet = G::start(&setup);
            super::Auto::new(Generator::new(seed, 3)).finish(&setup, &mut quiet, |_| ());
            assert_eq!(
                super::fight_logged(&setup, seed, 3, |_, _| ()).0,
                quiet,
                "the log changed the battle of seed {seed}"
            );
        }
        seen.extend(kinds);
    }
    let never: Vec<_> =
        <G::Event as strum::VariantNames>::VARIANTS.iter().filter(|kind| !seen.contains(**kind)).collect();
    assert!(never.is_empty(), "these events never occurred: {never:?}");
}
