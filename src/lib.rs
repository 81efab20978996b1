//! x
mod analysis;
mod dice;
mod engine;
mod error;
mod games;
mod input;
mod odds;
mod scenario;
mod spacepirates;
mod story;
mod traveller;
pub use analysis::{Estimate, Report};
pub use engine::Fate;
pub use error::Error;
pub use input::Problem;
pub use odds::Odds;
pub use scenario::Scenario;
pub use story::Story;
