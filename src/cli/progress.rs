//! Long work: its progress bar, and Ctrl-C.

use std::sync::Arc;

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::output::note;
use crate::analysis::RunControl;
use crate::api::System;
use crate::scenario::Error;
use crate::text::{Language, msg};

/// A run that will take longer than this says so at the start, even with no terminal to draw a bar on.
const WORTH_ANNOUNCING: Duration = Duration::from_secs(10);

/// Does long work with a progress bar, and lets Ctrl-C stop it with the results so far.
pub fn with_progress<T: Send>(
    total: Option<u64>,
    work: impl FnOnce(&RunControl) -> T + Send,
) -> Result<T, Error> {
    let control = Arc::new(RunControl::new(&System));
    let began = Instant::now();
    let stopper = control.clone();
    let _ = ctrlc::set_handler(move || {
        if stopper.stop() {
            std::process::exit(130);
        }
    });
    let (finished, result) = std::sync::mpsc::channel();
    let control = &*control;
    std::thread::scope(|scope| {
        let language = Language::current();
        scope.spawn(move || drop(finished.send(language.scope(|| work(control)))));
        let mut bar = None;
        let mut has_estimated = false;
        // The arguments in braces are filled in by the bar as it is drawn.
        let template = if total.is_some() {
            msg!(
                "cli-progress-of-total",
                bar = "{bar:30}",
                done = "{human_pos}",
                total = "{human_len}",
                time = "{eta}"
            )
        } else {
            msg!(
                "cli-progress-open",
                spinner = "{spinner}",
                done = "{human_pos}"
            )
        };
        loop {
            let received = result.recv_timeout(Duration::from_millis(250));
            if !matches!(received, Err(RecvTimeoutError::Timeout)) {
                bar.inspect(ProgressBar::finish_and_clear);
                return received.map_err(|_| Error::Failed(msg!("cli-progress-failed")));
            }
            let done = control.done();
            if let Some(total) = total.filter(|_| {
                done >= 4
                    && began.elapsed().as_secs() >= 1
                    && !std::mem::replace(&mut has_estimated, true)
            }) {
                let whole = began.elapsed().mul_f64(total as f64 / done as f64);
                if whole > WORTH_ANNOUNCING {
                    note(msg!(
                        "cli-progress-estimate",
                        seconds = whole.as_secs(),
                        minutes = if whole.as_secs() < 60 {
                            0
                        } else {
                            (whole.as_secs() + 30) / 60
                        }
                    ));
                }
            }
            let style = || {
                ProgressStyle::with_template(&template.to_words())
                    .unwrap_or_else(|_| ProgressStyle::default_bar())
            };
            bar.get_or_insert_with(|| {
                ProgressBar::new(total.unwrap_or(u64::MAX)).with_style(style())
            })
            .set_position(done);
        }
    })
}
