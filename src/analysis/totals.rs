//! What is counted over many battles. It is all whole numbers, so the order of adding cannot change a result.

use strum::EnumCount;

use super::Estimate;
use super::ending::{BadEnding, BadEndings, is_left_in_peace, shortfall};
use crate::engine::{Fate, Outcome, PerShip, PerSide, Rules, SideId, View};

/// The typical run is the median of this many.
const SAMPLED: u64 = 1001;

/// Enough to give a mean and its interval.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    sum: u64,
    squares: u128,
}

impl Moments {
    fn add(&mut self, value: u32) {
        self.sum += u64::from(value);
        self.squares += u128::from(u64::from(value).pow(2));
    }

    fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares += other.squares;
    }

    pub fn estimate(self, runs: u64) -> Estimate {
        Estimate::mean(self.sum as f64, self.squares as f64, runs)
    }
}

/// As [`Moments`], with room for credits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bills {
    sum: u128,
    squares: u128,
}

impl Bills {
    fn add(&mut self, credits: u64) {
        let credits = u128::from(credits);
        self.merge(Self {
            sum: credits,
            squares: credits * credits,
        });
    }

    fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }
}

#[derive(Clone, Debug, Default)]
pub struct ShipTotals {
    pub fates: [u64; Fate::ALL.len()],
    pub misjumps: u64,
    pub crew_killed: u64,
    pub damage: Moments,
    pub counts: [Moments; 3],
    bills: Bills,
}

impl ShipTotals {
    /// The mean over the runs in which it was not wrecked, if there were any (E-AIM-4).
    pub fn bill(&self, runs: u64) -> Option<Estimate> {
        let survived = runs - self.fates[Fate::Wrecked as usize];
        let Bills { sum, squares } = self.bills;
        let mean = Estimate::mean(sum as f64, squares as f64, survived);
        (survived > 0).then_some(Estimate {
            low: mean.low.max(0.0),
            ..mean
        })
    }
}

/// How well a run went for one side, and its number. Of equal runs the earliest is named.
type Ranked = (i64, u64);

#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub runs: u64,
    pub wins: PerSide<u64>,
    pub aims: PerSide<u64>,
    pub draws: u64,
    /// Runs by the number of rounds.
    pub lengths: Vec<u64>,
    pub ships: PerShip<ShipTotals>,
    pub player_killed: u64,
    pub player_wrecked: u64,
    /// The runs in which the side of [`Self::focus`] lost a ship or a player character.
    pub loss: u64,
    pub left_in_peace: u64,
    pub bad_endings: [u64; BadEnding::COUNT],
    /// Whether the game has prices.
    pub has_bills: bool,
    pub best: Option<Ranked>,
    pub worst: Option<Ranked>,
    pub sample: Vec<Ranked>,
    /// Each ship's health before the battle.
    starting: PerShip<i32>,
    /// The side that the verdict is about, and whose luck "best" and "worst" describe.
    pub focus: SideId,
}

impl Totals {
    pub fn new<G: Rules>(start: View<G>) -> Self {
        let setup = start.setup;

        Self {
            wins: vec![0; setup.sides.len()].into(),
            aims: vec![0; setup.sides.len()].into(),
            lengths: vec![0; usize::from(setup.round_limit) + 1],
            ships: vec![ShipTotals::default(); setup.ships.len()].into(),
            starting: setup
                .ships
                .indices()
                .map(|ship| G::health(start, ship).0)
                .collect(),
            focus: setup
                .ships
                .iter()
                .find(|ship| ship.players)
                .map_or(SideId::new(0), |ship| ship.side),
            has_bills: setup
                .ships
                .indices()
                .any(|ship| G::bill(start, ship).is_some()),
            ..Self::default()
        }
    }

    #[inline]
    pub fn add<G: Rules>(&mut self, end: View<G>, run: u64) {
        let progress = end.progress();
        self.runs += 1;
        self.lengths[usize::from(progress.round)] += 1;
        match progress.outcome {
            Some(Outcome::Win(side)) => self.wins[side] += 1,
            Some(Outcome::Draw) | None => self.draws += 1,
        }
        let mut score = 0;
        let mut killed = false;
        let mut wrecked = false;
        let mut has_reached = false;
        let mut endings = BadEndings::default();
        let holds_field = progress.outcome == Some(Outcome::Win(self.focus));
        for (side, reached) in self.aims.iter_mut_enumerated() {
            let has = end.setup.has_reached_aim(side, end.state);
            *reached += u64::from(has);
            has_reached |= has & (side == self.focus);
        }
        for ((ship, totals), entrant) in self.ships.iter_mut_enumerated().zip(&end.setup.ships) {
            let losses = G::losses(end, ship);
            let fate = progress.fates[ship];
            let damage = (self.starting[ship] - G::health(end, ship).0).max(0);
            totals.fates[fate as usize] += 1;
            totals.misjumps += u64::from(losses.misjumped);
            totals.crew_killed += u64::from(losses.crew_killed);
            totals.damage.add(damage as u32);
            totals
                .counts
                .iter_mut()
                .zip(losses.counts)
                .for_each(|(moments, count)| moments.add(count));
            killed |= entrant.players && losses.crew_killed;
            wrecked |= entrant.players && fate == Fate::Wrecked;
            if fate != Fate::Wrecked
                && let Some(bill) = G::bill(end, ship)
            {
                totals.bills.add(bill);
            }
            if entrant.side == self.focus {
                score -= 4 * i64::from(damage);
                endings.add_fate(fate, holds_field);
                endings.add_if(BadEnding::Killed, entrant.players && losses.crew_killed);
                endings.add_if(BadEnding::Misjump, losses.misjumped);
            } else {
                score += i64::from(damage);
            }
        }
        self.player_killed += u64::from(killed);
        self.player_wrecked += u64::from(wrecked);
        if !has_reached {
            if is_left_in_peace(end, self.focus) {
                self.left_in_peace += 1;
                has_reached = true;
            } else if endings.is_empty() {
                endings.add_if(shortfall(end, self.focus), true);
            }
        }
        self.loss += u64::from(endings.has_loss());
        endings
            .places()
            .for_each(|place| self.bad_endings[place] += 1);
        // Reaching the aim outweighs a loss, and that outweighs any damage.
        score += (2 * i64::from(has_reached) - i64::from(endings.has_loss())) << 50;
        self.rank((score, run));
        if run < SAMPLED {
            self.sample.push((score, run));
        }
    }

    fn rank(&mut self, (score, run): Ranked) {
        if self
            .best
            .is_none_or(|best| (-score, run) < (-best.0, best.1))
        {
            self.best = Some((score, run));
        }
        if self.worst.is_none_or(|worst| (score, run) < worst) {
            self.worst = Some((score, run));
        }
    }

    pub fn merge(&mut self, other: Self) {
        let add = |ours: &mut [u64], theirs: &[u64]| {
            ours.iter_mut()
                .zip(theirs)
                .for_each(|(ours, theirs)| *ours += theirs)
        };
        self.runs += other.runs;
        self.draws += other.draws;
        self.player_killed += other.player_killed;
        self.player_wrecked += other.player_wrecked;
        self.loss += other.loss;
        self.left_in_peace += other.left_in_peace;
        add(&mut self.bad_endings, &other.bad_endings);
        add(&mut self.wins.raw, &other.wins.raw);
        add(&mut self.aims.raw, &other.aims.raw);
        add(&mut self.lengths, &other.lengths);
        for (ours, theirs) in self.ships.iter_mut().zip(&other.ships) {
            add(&mut ours.fates, &theirs.fates);
            ours.misjumps += theirs.misjumps;
            ours.crew_killed += theirs.crew_killed;
            ours.damage.merge(theirs.damage);
            ours.bills.merge(theirs.bills);
            ours.counts
                .iter_mut()
                .zip(theirs.counts)
                .for_each(|(ours, theirs)| ours.merge(theirs));
        }
        other
            .best
            .into_iter()
            .chain(other.worst)
            .for_each(|ranked| self.rank(ranked));
        self.sample.extend(other.sample);
    }
}
