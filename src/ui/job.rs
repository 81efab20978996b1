//! Long work that a request hands back, so that the table need not wait for it.

use super::request::{Outcome, refusal};
use crate::scenario::Error;
use crate::table::hosted::Hosted;

#[derive(Clone, Copy)]
pub enum JobKind {
    Advice,
    Simulation,
    Upload,
}

/// The last step of a [`Job`], which has the table again.
type Finish = Box<dyn FnOnce(&mut Hosted) -> Outcome>;

/// Work on a copy of what it needs, which any thread can do.
pub struct Job {
    pub kind: JobKind,
    work: Box<dyn FnOnce() -> Finish + Send>,
}

impl Job {
    pub(super) fn new<T: 'static>(
        kind: JobKind,
        work: impl FnOnce() -> Result<T, Error> + Send + 'static,
        finish: impl FnOnce(&mut Hosted, T) -> Result<Outcome, Error> + Send + 'static,
    ) -> Self {
        let work = move || -> Finish {
            let result = work();
            Box::new(move |hosted| {
                result
                    .and_then(|result| finish(hosted, result))
                    .unwrap_or_else(refusal)
            })
        };
        Self {
            kind,
            work: Box::new(work),
        }
    }

    pub fn run(self) -> Finish {
        (self.work)()
    }
}
