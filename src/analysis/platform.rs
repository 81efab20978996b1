//! The clock, the threads and the randomness, which only a shell can supply.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::scenario::Error;

/// What the program runs on.
pub trait Platform: Sync {
    /// The time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;

    fn cores(&self) -> usize;

    /// Calls `work` once on each of up to `threads` threads, or on every core for 0, and waits.
    fn in_parallel(&self, threads: usize, work: &(dyn Fn() + Sync));

    /// Bytes that nobody can guess.
    fn random(&self, bytes: &mut [u8]) -> Result<(), Error>;

    /// A new seed, short enough to type and to survive JSON's numbers.
    fn fresh_seed(&self) -> u64;
}

/// A way to follow long work from another thread, and to stop it.
pub struct RunControl {
    pub(super) platform: &'static dyn Platform,
    pub(super) deadline: Option<Duration>,
    done: AtomicU64,
    is_stopped: AtomicBool,
}

impl RunControl {
    pub fn new(platform: &'static dyn Platform) -> Self {
        Self {
            platform,
            deadline: None,
            done: AtomicU64::new(0),
            is_stopped: AtomicBool::new(false),
        }
    }

    /// The work stops by itself this long from now.
    pub fn within(self, time: Duration) -> Self {
        Self {
            deadline: Some(self.platform.now() + time),
            ..self
        }
    }

    /// Asks the work to stop, and says whether that had been asked already.
    pub fn stop(&self) -> bool {
        self.is_stopped.swap(true, Relaxed)
    }

    pub fn should_stop(&self) -> bool {
        self.should_stop_by(self.deadline)
    }

    pub(super) fn should_stop_by(&self, deadline: Option<Duration>) -> bool {
        self.is_stopped.load(Relaxed)
            || deadline.is_some_and(|deadline| self.platform.now() > deadline)
    }

    /// The moment when this share of the time that is left will have passed.
    pub(super) fn deadline_for(&self, share: f64) -> Option<Duration> {
        let deadline = self.deadline?;
        let now = self.platform.now();
        Some(now + deadline.saturating_sub(now).mul_f64(share))
    }

    /// The battles fought so far.
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    pub(super) fn count(&self, battles: u64) {
        self.done.fetch_add(battles, Relaxed);
    }
}

/// One thread, and one counter for its clock and its randomness, so that a test repeats exactly.
#[cfg(test)]
pub struct TestPlatform;

#[cfg(test)]
impl TestPlatform {
    fn tick() -> u64 {
        thread_local!(static TICKS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
        TICKS.replace(TICKS.get() + 1)
    }
}

#[cfg(test)]
impl Platform for TestPlatform {
    fn now(&self) -> Duration {
        Duration::from_millis(Self::tick())
    }

    fn cores(&self) -> usize {
        1
    }

    fn in_parallel(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), Error> {
        bytes.fill_with(|| crate::dice::mix(0, Self::tick()) as u8);
        Ok(())
    }

    fn fresh_seed(&self) -> u64 {
        Self::tick()
    }
}
