//! Files that the referee hands to the table, and takes from it.

use super::{Answer, Hosted};
use crate::games::{Pasted, pasted};
use crate::scenario::{Error, Sources, UploadedFile, limits};
use crate::store::Campaign;
use crate::table::prepare::{Preparation, Question, Upload};
use crate::table::upkeep;
use crate::text::{Joiner, Text, msg, printable};

/// Reads the files of one upload, which may be large.
pub struct UploadJob {
    sources: Sources,
    is_preview: bool,
    /// For several files, one after another in the body: a JSON list of each one's name and size.
    files: Option<String>,
}

pub enum Uploaded {
    ToApply(Upload),
    /// The referee is to be shown what it would do, or why it cannot be read.
    ToPreview(Result<Upload, Error>, Option<Pasted>),
}

impl UploadJob {
    pub fn asking(self, is_preview: bool, files: Option<String>) -> Self {
        Self {
            is_preview,
            files,
            ..self
        }
    }

    pub fn run(mut self, name: &str, body: &[u8]) -> Result<Uploaded, Error> {
        let files = self
            .split(name, body)
            .ok_or_else(|| msg!("prepare-upload-incomplete"))?;
        if self.is_preview {
            let pasted = (files.len() == 1).then(|| pasted(body)).flatten();
            return Ok(Uploaded::ToPreview(
                Upload::read(&files, self.sources),
                pasted,
            ));
        }
        // Only a preview can say that an earlier file was used.
        self.sources.files.clear();
        Upload::read(&files, self.sources).map(Uploaded::ToApply)
    }

    fn split(&self, name: &str, mut body: &[u8]) -> Option<Vec<UploadedFile>> {
        let listed: Vec<(String, usize)> = match &self.files {
            Some(list) => serde_json::from_str(list).ok()?,
            None => vec![(name.into(), body.len())],
        };
        let mut files = Vec::new();
        for (name, size) in listed.into_iter().take(limits::SHIPS) {
            files.push(UploadedFile {
                name: printable(&name),
                bytes: body.split_off(..size)?.into(),
            });
        }
        body.is_empty().then_some(files)
    }
}

impl Hosted {
    /// An upload is read with no folder to look in, so it can name only other uploads.
    pub fn upload_job(&self) -> Result<UploadJob, Error> {
        let sources = Sources {
            folder: None,
            campaign: Some(self.table.campaign().ship_keys()?),
            files: self.preparation.ship_files(),
        };
        Ok(UploadJob {
            sources,
            is_preview: false,
            files: None,
        })
    }

    pub fn upload_to_encounter(&mut self, uploaded: Uploaded) -> Result<Answer, Error> {
        match uploaded {
            Uploaded::ToApply(upload) => self
                .table
                .with_campaign(|campaign| self.preparation.upload(&upload, campaign))?,
            Uploaded::ToPreview(upload, pasted) => {
                self.preview(upload, pasted, Preparation::offer_to_encounter)
            }
        }
        Ok(Answer::default())
    }

    pub fn upload_to_campaign(&mut self, uploaded: Uploaded) -> Result<Answer, Error> {
        match uploaded {
            Uploaded::ToApply(upload) => {
                let added = self.table.with_campaign(|campaign| {
                    upkeep::add_ships(campaign, &upload.scenario, None, None)
                })?;
                return Ok(Answer::saying(msg!(
                    "prepare-ships-added",
                    ships = Text::list(Joiner::And, added),
                    warnings = Text::list(Joiner::Lines, &upload.warnings)
                )));
            }
            Uploaded::ToPreview(upload, pasted) => {
                self.preview(upload, pasted, Preparation::offer_to_campaign)
            }
        }
        Ok(Answer::default())
    }

    fn preview(
        &mut self,
        upload: Result<Upload, Error>,
        pasted: Option<Pasted>,
        offer: fn(&mut Preparation, Upload, &Campaign),
    ) {
        match upload {
            Ok(upload) => offer(&mut self.preparation, upload, self.table.campaign()),
            Err(error) => self.preparation.ask(Question::of_refusal(&error)),
        }
        self.preparation.show_pasted(pasted, self.table.campaign());
    }

    /// The open encounter as a scenario file.
    pub fn download(&self) -> String {
        self.preparation.draft().to_file(self.table.campaign())
    }
}
