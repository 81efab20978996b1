//! Uploaded files as an encounter, or as ships for one.

use super::{Draft, DraftShip};
use crate::games::Scenario;
use crate::scenario::{
    Error, Node, Problem, Problems, STAND_IN, Sources, UploadedFile, decode, limits, parse_toml,
};
use crate::text::msg;

/// The files of one upload, read.
pub struct Upload {
    pub scenario: Scenario,
    /// What was dropped or guessed.
    pub warnings: Vec<Problem>,
    pub(super) draft: Draft,
    /// Those of its files that another upload could name.
    pub(super) ship_files: Vec<UploadedFile>,
    /// The names of the earlier uploads that it names.
    pub(super) earlier: Vec<String>,
}

/// The ships of a file of ours, as they were written.
fn written_ships(file: &UploadedFile) -> Vec<Node> {
    let problems = &mut Problems::default();
    let text = decode(&file.name, &file.bytes, limits::SCENARIO_BYTES, problems);
    let Some(tree) = text.and_then(|text| parse_toml(&file.name, &text, problems)) else {
        return Vec::new();
    };
    let listed = tree.get("ship").or(tree.get("ships"));
    listed.unwrap_or(&tree).items().to_vec()
}

fn names_file(ship: &Node, file: &UploadedFile) -> bool {
    ship.get("class")
        .and_then(Node::as_text)
        .is_some_and(|class| file.is_named_by(class))
}

impl Upload {
    /// The files that no other names are read: one scenario, or any number with ships of one game.
    /// `sources` has the files that were uploaded before.
    pub fn read(files: &[UploadedFile], mut sources: Sources) -> Result<Self, Error> {
        let written: Vec<Vec<Node>> = files.iter().map(written_ships).collect();
        let is_named =
            |file: &UploadedFile| written.iter().flatten().any(|ship| names_file(ship, file));
        sources
            .files
            .retain(|old| files.iter().all(|file| file.name != old.name));
        let earlier = sources.files.iter().filter(|file| is_named(file));
        let earlier = earlier.map(|file| file.name.clone()).collect();
        sources.files.splice(0..0, files.iter().cloned());

        let is_a_circle = files.iter().all(is_named);
        let outermost = files
            .iter()
            .zip(&written)
            .filter(|(file, _)| is_a_circle || !is_named(file));
        let mut read = outermost.map(|(file, written)| Self::read_one(file, written, &sources));
        let first = read
            .next()
            .ok_or_else(|| msg!("prepare-upload-incomplete"))??;
        let whole = read.try_fold(first, |whole, next| whole.merged(next?, &sources))?;

        let holds_ships = |(file, written): &(&UploadedFile, &Vec<Node>)| {
            !written.is_empty() && (is_named(file) || !whole.is_scenario())
        };
        let ship_files = files.iter().zip(&written).filter(holds_ships);
        let ship_files = ship_files.map(|(file, _)| file.clone()).collect();
        Ok(Self {
            ship_files,
            earlier,
            ..whole
        })
    }

    /// A ship goes on following the stock ship or the campaign's ship that it names.
    fn read_one(file: &UploadedFile, written: &[Node], sources: &Sources) -> Result<Self, Error> {
        let (scenario, warnings) = Scenario::from_any(&file.name, &file.bytes, sources)?;
        let mut draft = Draft::read(&scenario.document.tree())?;
        for (resolved, written) in draft.ships.iter_mut().zip(written) {
            let mut ship = DraftShip::read(draft.game, written);
            let follows_source = ship.source.is_some()
                && written.get("rules").or(written.get("game")).is_none()
                && ship.campaign_ship() == resolved.campaign_ship()
                && !sources.files.iter().any(|file| names_file(written, file));
            if follows_source {
                ship.keys.shift_remove(STAND_IN.key);
                ship.name = resolved.name.take();
                ship.players = resolved.players;
                *resolved = ship;
            }
        }
        Ok(Self {
            scenario,
            warnings,
            draft,
            ship_files: Vec::new(),
            earlier: Vec::new(),
        })
    }

    fn merged(mut self, other: Self, sources: &Sources) -> Result<Self, Error> {
        if self.is_scenario() || other.is_scenario() || self.draft.game != other.draft.game {
            return Err(msg!("prepare-upload-unrelated").into());
        }
        self.draft.ships.extend(other.draft.ships);
        self.warnings.extend(other.warnings);
        self.scenario = Scenario::from_tree(
            &Node::from(&self.draft.to_keys()),
            sources,
            Problems::default(),
        )?;
        Ok(self)
    }

    pub(super) fn has_sides(&self) -> bool {
        self.draft.ships.iter().any(|ship| ship.side.is_some())
    }

    /// Whether it is plainly a whole encounter, and not just ships.
    pub(super) fn is_scenario(&self) -> bool {
        self.draft.title.is_some() || self.has_sides()
    }
}
