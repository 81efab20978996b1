//! How an encounter will look when its battle opens.

use crate::engine::{Lead, Picture, Rules};
use crate::games::{Scenario, with_game};
use crate::scenario::Error;
use crate::table::battle::{Battle, Session};
use crate::table::{Depth, Pace, Situation, Viewer};

/// The first question, on dice that are not the battle's. Nothing is stored.
pub fn opening(scenario: &Scenario, viewer: &Viewer, depth: Depth) -> Result<Situation, Error> {
    with_game!(scenario.document.info, G => {
        let setup = scenario.document.setup::<G>()?;
        let state = G::start(&setup);
        let mut session = Session::new(setup, state, 0);
        session.settings.pace = Pace::Every;
        session.play_on();
        session.situation(viewer, None, depth)
    })
}

/// The referee's view of it.
pub fn preview(scenario: &Scenario) -> Result<Situation, Error> {
    let mut opening = opening(scenario, &Viewer::Referee, Depth::Ships)?;
    // The order of turns, the lead and the glitches are for the battle's own dice to decide.
    if let Picture::Turns {
        turns, standoff, ..
    } = &mut opening.picture
    {
        turns.clear();
        standoff.lead = Lead::Untold;
        standoff.remarks.clear();
    }
    Ok(opening)
}
