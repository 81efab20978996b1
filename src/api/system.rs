//! The operating system, as a [`Platform`].

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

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
        // Where no thread can be started, the caller's does the work.
        match (threads != 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build()) {
            Some(Ok(pool)) => drop(pool.broadcast(|_| work())),
            Some(Err(_)) | None => work(),
        }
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
