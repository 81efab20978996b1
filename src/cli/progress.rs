//! Long work: its progress bar, and Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::output::note;
use crate::Error;
use crate::analysis::Watch;

/// A run that will take longer than this says so at the start, even with no terminal to draw a bar on.
const WORTH_ANNOUNCING: Duration = Duration::from_secs(10);

/// Does long work with a progress bar, and lets Ctrl-C stop it with the results so far.
pub fn watched<T: Send>(total: Option<u64>, work: impl FnOnce(&Watch) -> T + Send) -> Result<T, Error> {
    let (watch, began) = (Arc::new(Watch::default()), Instant::now());
    let stopper = watch.clone();
    let _ = ctrlc::set_handler(move || {
        if stopper.stop.swap(true, Relaxed) {
            std::process::exit(130);
        }
    });
    let ((finished, result), watch) = (std::sync::mpsc::channel(), &*watch);
    std::thread::scope(|scope| {
        scope.spawn(move || drop(finished.send(work(watch))));
        let (mut bar, mut has_estimated) = (None, false);
        let template = if total.is_some() {
            "{bar:30} {human_pos}/{human_len} battles, {eta} left (Ctrl-C stops)"
        } else {
            "{spinner} {human_pos} battles"
        };
        loop {
            let received = result.recv_timeout(Duration::from_millis(250));
            if !matches!(received, Err(RecvTimeoutError::Timeout)) {
                bar.inspect(ProgressBar::finish_and_clear);
                return received.map_err(|_| Error::Failed("the simulation failed".into()));
            }
            let done = watch.done.load(Relaxed);
            if let Some(total) = total
                .filter(|_| done >= 4 && began.elapsed().as_secs() >= 1 && !std::mem::replace(&mut has_estimated, true))
            {
                let whole = began.elapsed().mul_f64(total as f64 / done as f64);
                if whole > WORTH_ANNOUNCING {
                    note(format!(
                        "This will take about {}. Ctrl-C stops it and reports the battles fought so far.",
                        indicatif::HumanDuration(whole)
                    ));
                }
            }
            let style = || ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            bar.get_or_insert_with(|| ProgressBar::new(total.unwrap_or(u64::MAX)).with_style(style()))
                .set_position(done);
        }
    })
}
