//! What the POST routes do. Each gives the keys of its reply: `done` to show, `go` to follow, `html` to put in place.

mod battle;
mod fairness;
mod preparation;
mod seating;
mod upkeep;

pub use self::battle::{advise, play};
pub use self::fairness::judge;
pub use self::preparation::{prepare, upload};
pub use self::seating::{seats, sit};
pub use self::upkeep::upkeep;
use crate::Error;

/// The table's work blocks on the disk, so it is kept off the threads that move bytes.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T, Error> + Send + 'static) -> Result<T, Error> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|_| Error::Failed("the table could not do that; nothing was changed".into()))?
}
