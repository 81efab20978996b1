//! The operating system, as a [`Platform`].

use std::hash::{BuildHasher, RandomState};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::analysis::Platform;
use crate::scenario::Error;
use crate::text::msg;

pub struct System;

impl Platform for System {
    fn now(&self) -> Duration {
        static FIRST_READING: LazyLock<Instant> = LazyLock::new(Instant::now);
        FIRST_READING.elapsed()
    }

    fn cores(&self) -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    fn in_parallel(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        // A search for a balance simulates many times. Work that overlaps gets a pool of its own, and never waits.
        static IDLE: Mutex<Option<(usize, ThreadPool)>> = Mutex::new(None);
        let idle = || IDLE.lock().unwrap_or_else(PoisonError::into_inner);
        if threads == 1 {
            return work();
        }
        let kept = idle().take_if(|(size, _)| *size == threads);
        let new = || ThreadPoolBuilder::new().num_threads(threads).build().ok();
        // Where no thread can be started, the caller's does the work.
        let Some(pool) = kept.map(|(_, pool)| pool).or_else(new) else {
            return work();
        };
        pool.broadcast(|_| work());
        *idle() = Some((threads, pool));
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), Error> {
        getrandom::fill(bytes).map_err(|error| {
            Error::failed(msg!("analysis-no-randomness", error = error.to_string()))
        })
    }

    fn fresh_seed(&self) -> u64 {
        RandomState::new().hash_one(()) % 1_000_000_000_000
    }
}
