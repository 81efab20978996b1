//! An encounter as a file, and files as an encounter.

use serde_json::Value as Json;

use super::edition::CarriedOver;
use super::question::{Choice, Effect, Question};
use super::understood::understood;
use super::wording::said_of_file;
use super::{Draft, DraftShip, Preparation, for_forms};
use crate::games::{Scenario, editions_of};
use crate::scenario::{
    Error, Node, Problem, Problems, STAND_IN, Sources, UploadedFile, decode, limits, parse_toml,
    to_toml,
};
use crate::store::Campaign;
use crate::text::{Joiner, Text, id, msg};

/// Earlier ship files that a later upload can name.
const MOST_REMEMBERED: usize = 16;

/// The files of one upload, read.
pub struct Upload {
    pub scenario: Scenario,
    /// What was dropped or guessed.
    pub warnings: Vec<Problem>,
    pub(super) draft: Draft,
    /// Those of its files that another upload could name.
    ship_files: Vec<UploadedFile>,
    /// The names of the earlier uploads that it names.
    earlier: Vec<String>,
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

    fn has_sides(&self) -> bool {
        self.draft.ships.iter().any(|ship| ship.side.is_some())
    }

    /// Whether it is plainly a whole encounter, and not just ships.
    fn is_scenario(&self) -> bool {
        self.draft.title.is_some() || self.has_sides()
    }

    fn notes(&self) -> Vec<Text> {
        self.warnings
            .iter()
            .map(|warning| for_forms(warning.message()))
            .collect()
    }

    /// A question that says what the files hold.
    fn question(&self) -> Question {
        let ships = names_of(&self.draft.ships);
        let game = self.draft.game.title;
        let holds = if self.is_scenario() {
            msg!(
                "prepare-upload-holds-scenario",
                game,
                title = self.draft.kept_title(),
                ships
            )
        } else {
            msg!("prepare-upload-holds-ships", game, ships)
        };
        let earlier = self
            .earlier
            .iter()
            .map(|file| msg!("prepare-upload-earlier-file", file));
        Question {
            heading: msg!("prepare-upload-heading"),
            about: [holds].into_iter().chain(earlier).collect(),
            notes: self.notes(),
            ..Question::default()
        }
    }
}

/// A first-edition sheet's Range is of no account once the ship is carried over.
fn is_of_a_guessed_range(note: &Text) -> bool {
    matches!(note, Text::Message(message) if message.id == "sheet-no-range" || message.arguments.iter().any(|(_, part)| is_of_a_guessed_range(part)))
}

fn names_of(ships: &[DraftShip]) -> Text {
    let name = |ship: &DraftShip| {
        ship.name
            .as_ref()
            .map_or_else(|| msg!("prepare-unnamed-ship"), Text::verbatim)
    };
    Text::list(Joiner::And, ships.iter().map(name))
}

impl Question {
    /// Every reason why an upload cannot be read, each with its line.
    pub(in crate::table) fn of_refusal(error: &Error) -> Self {
        let errors = match error {
            Error::Refused(problems) => problems.iter().map(said_of_file).collect(),
            Error::Failed(reason) => vec![reason.clone()],
        };
        Self {
            heading: msg!("prepare-upload-refused"),
            about: vec![msg!("prepare-upload-kinds")],
            errors,
            ..Self::default()
        }
    }
}

impl Draft {
    /// With more enemies, and the names that they got.
    pub(super) fn joined_by(&self, ships: Vec<DraftShip>) -> (Self, Text) {
        let mut draft = self.clone();
        ships.into_iter().for_each(|ship| draft.add_enemy(ship));
        let names = names_of(&draft.ships[self.ships.len()..]);
        (draft, names)
    }

    /// The same, with the ships on the players' side and theirs to fly.
    pub(super) fn joined_by_players(&self, ships: Vec<DraftShip>) -> (Self, Text) {
        let (mut draft, names) = self.joined_by(ships);
        let friend = self.ships.iter().find(|ship| ship.players == Some(true));
        let side = friend
            .and_then(|friend| friend.side.clone())
            .unwrap_or_else(|| id!("prepare-our-side").to_words());
        for ship in &mut draft.ships[self.ships.len()..] {
            ship.side = Some(side.clone());
            ship.players = Some(true);
        }
        (draft, names)
    }

    /// A file that follows the campaign's ships where it finds them, and has them as they now stand for anywhere else.
    pub fn to_file(&self, campaign: &Campaign) -> String {
        let mut whole = self.clone();
        for ship in &mut whole.ships {
            let kept = ship
                .campaign_ship()
                .and_then(|name| campaign.ship(name).ok());
            let Some(Json::Object(mut keys)) = kept.map(|kept| kept.keys) else {
                continue;
            };
            keys.shift_remove("rules");
            if let Some(Json::Object(settings)) = keys.shift_remove("settings") {
                for (key, value) in settings.into_iter().filter(|(_, value)| !value.is_null()) {
                    whole.options.entry(key).or_insert(value);
                }
            }
            ship.keys.insert(STAND_IN.key.into(), keys.into());
        }
        to_toml(&whole.to_keys())
    }
}

impl Preparation {
    pub(in crate::table) fn ship_files(&self) -> Vec<UploadedFile> {
        self.ship_files.clone()
    }

    /// Applies an upload in the likeliest way, without asking.
    pub(in crate::table) fn upload(
        &mut self,
        upload: &Upload,
        campaign: &mut Campaign,
    ) -> Result<(), Error> {
        if let Some(choice) = self
            .upload_question(upload, campaign)
            .choices
            .into_iter()
            .next()
        {
            self.carry_out(choice.effect, campaign)?;
        }
        self.notes = upload.notes();
        Ok(())
    }

    pub(in crate::table) fn offer_to_encounter(&mut self, upload: Upload, campaign: &Campaign) {
        self.ask(self.upload_question(&upload, campaign));
        self.remember(upload.ship_files);
    }

    pub(in crate::table) fn offer_to_campaign(&mut self, upload: Upload, campaign: &Campaign) {
        let others = editions_of(upload.draft.game)
            .filter(|(_, game)| *game != upload.draft.game && !upload.is_scenario());
        let others: Vec<_> = others
            .filter_map(|(number, game)| {
                Some((number, upload.draft.carried_over(game, campaign).ok()?))
            })
            .collect();
        let mut question = upload.question();
        if !upload.is_scenario() {
            question.about.extend(understood(&upload.scenario));
        }
        let mut ships = upload.draft.ships;
        if ships.iter().any(|ship| ship.players == Some(true)) {
            ships.retain(|ship| ship.players == Some(true));
        }
        question.choices.push(Choice {
            label: msg!("prepare-upload-to-campaign", ships = names_of(&ships)),
            effect: Effect::AddToCampaign(upload.scenario),
        });
        for (
            edition,
            CarriedOver {
                scenario, notes, ..
            },
        ) in others
        {
            question.notes.extend(
                notes
                    .into_iter()
                    .map(|note| msg!("prepare-upload-in-edition", edition, note)),
            );
            question.choices.push(Choice {
                label: msg!("prepare-upload-to-campaign-in-edition", edition),
                effect: Effect::AddToCampaign(scenario),
            });
        }
        self.ask(question);
        self.remember(upload.ship_files);
    }

    fn remember(&mut self, files: Vec<UploadedFile>) {
        self.ship_files
            .retain(|old| files.iter().all(|file| file.name != old.name));
        self.ship_files.splice(0..0, files);
        self.ship_files.truncate(MOST_REMEMBERED);
    }

    /// Ships can join the open encounter, and a scenario can replace it if the two have one title. Either can be kept
    /// beside it.
    fn upload_question(&self, upload: &Upload, campaign: &Campaign) -> Question {
        let open = self.draft();
        let uploaded = &upload.draft;
        let title = &open.kept_title();
        // An encounter that begins with just some ships is called after the first.
        let first_name = uploaded
            .ships
            .first()
            .and_then(|ship| ship.name.clone())
            .filter(|_| !upload.is_scenario());
        let keep = |label, as_new| Choice {
            label,
            effect: Effect::Keep {
                draft: Draft {
                    title: uploaded.title.clone().or(first_name.clone()),
                    ..uploaded.clone()
                },
                as_new,
            },
        };
        let mut question = upload.question();
        let taken = uploaded.ships.iter().filter_map(DraftShip::campaign_ship);
        question
            .about
            .extend(taken.map(|ship| msg!("prepare-upload-campaign-ship", ship)));
        if upload.is_scenario() && uploaded.title == open.title {
            question
                .about
                .push(msg!("prepare-upload-same-title", title));
            question
                .choices
                .push(keep(msg!("prepare-upload-replace", title), false));
        }
        question
            .choices
            .push(keep(msg!("prepare-upload-as-new"), true));
        let is_other_edition =
            uploaded.game != open.game && uploaded.game.family() == open.game.family();
        let carried = (is_other_edition && !upload.has_sides())
            .then(|| uploaded.carried_over(open.game, campaign).ok())
            .flatten();
        let (joining, scenario) = carried
            .as_ref()
            .map_or((uploaded, &upload.scenario), |carried| {
                (&carried.draft, &carried.scenario)
            });
        if joining.game != open.game {
            question.about.push(msg!(
                "prepare-upload-other-game",
                title,
                game = open.game.title
            ));
        } else if !upload.has_sides() {
            let (joined, ships) = open.joined_by(joining.ships.clone());
            let side = joined
                .ships
                .last()
                .and_then(|ship| ship.side.clone())
                .unwrap_or_default();
            let join = Choice {
                label: msg!("prepare-upload-join", ships, side, title),
                effect: Effect::Join(joining.ships.clone()),
            };
            let place = if upload.is_scenario() {
                question.choices.len()
            } else {
                0
            };
            question.choices.insert(place, join);
            question
                .choices
                .extend((!upload.is_scenario()).then(|| Choice {
                    label: msg!("paste-for-players", count = joining.ships.len()),
                    effect: Effect::JoinPlayers(joining.ships.clone()),
                }));
        }
        if let Some((carried, edition)) = carried.as_ref().zip(open.game.edition.as_ref()) {
            question.about.push(msg!(
                "prepare-upload-carried-over",
                title,
                edition = edition.number
            ));
            question.notes.retain(|note| !is_of_a_guessed_range(note));
            question.notes.extend(carried.notes.iter().cloned());
        }
        if !upload.is_scenario() {
            question.about.extend(understood(scenario));
        }
        question
    }
}
