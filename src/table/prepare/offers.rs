//! What can be done with an upload, as a question to the referee.

use super::edition::CarriedOver;
use super::question::{Choice, Effect, Question};
use super::understood::understood;
use super::wording::{is_of_a_guessed_range, said_of_file};
use super::{Draft, DraftShip, Preparation, Upload, for_forms};
use crate::games::editions_of;
use crate::scenario::{Error, UploadedFile};
use crate::store::Campaign;
use crate::text::{self, Joiner, Text, id, msg};

/// Earlier ship files that a later upload can name.
const MOST_REMEMBERED: usize = 16;

impl Upload {
    fn notes(&self) -> Vec<Text> {
        self.warnings
            .iter()
            .map(|warning| for_forms(warning.message()))
            .collect()
    }

    /// A question that says what the files hold.
    fn question(&self) -> Question {
        let ships = names_of(&self.draft.ships);
        let game = self.draft.game.name();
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
        let mut question = self.upload_question(&upload, campaign);
        question.offer_places_of_starters(self.draft());
        self.ask(question);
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
                label: msg!(
                    "prepare-upload-join",
                    ships,
                    side = text::side(&side),
                    title
                ),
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
            if !upload.is_scenario() && joining.ships.len() > 1 {
                let (ours, theirs) = joining.ships.split_at(1);
                question.choices.push(Choice {
                    label: msg!(
                        "paste-opposed",
                        ours = names_of(ours),
                        theirs = names_of(theirs)
                    ),
                    effect: Effect::Oppose(ours.to_vec(), theirs.to_vec()),
                });
            }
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

impl Draft {
    /// With ships for the players or for the enemy, in the place of any that only held it.
    pub(super) fn taking(&self, ships: Vec<DraftShip>, is_players: bool) -> Result<Self, Error> {
        match self.untouched_starter(is_players) {
            Some(place) => self.with_in_place(place, ships),
            None if is_players => Ok(self.joined_by_players(ships).0),
            None => Ok(self.joined_by(ships).0),
        }
    }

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
}

pub(super) fn names_of(ships: &[DraftShip]) -> Text {
    let name = |ship: &DraftShip| {
        ship.name
            .as_ref()
            .map_or_else(|| msg!("prepare-unnamed-ship"), Text::verbatim)
    };
    Text::list(Joiner::And, ships.iter().map(name))
}
