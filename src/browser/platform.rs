//! A browser's worker, as a [`Platform`].

use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::analysis::Platform;
use crate::api::System;
use crate::scenario::Error;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

pub struct Worker;

impl Platform for Worker {
    fn now(&self) -> Duration {
        Duration::from_micros((milliseconds() * 1000.0) as u64)
    }

    fn cores(&self) -> usize {
        1
    }

    fn in_parallel(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), Error> {
        System.random(bytes)
    }

    /// The standard library's hasher has no randomness here.
    fn fresh_seed(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.now().as_micros() as u64) % 1_000_000_000_000
    }
}
