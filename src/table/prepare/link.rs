//! An encounter in a link's fragment, which a browser sends to no server. It is the scenario file, deflated.
// Only the one page opens links.
#![cfg_attr(not(feature = "browser"), allow(dead_code))]

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Draft, Preparation, Upload};
use crate::scenario::{Error, Sources, UploadedFile, limits};
use crate::store::Campaign;
use crate::text::{Text, id, msg};

/// Links that have been sent must open for ever, so another packing would need another word here.
const MARK: &str = "#encounter=";

/// `None` if the encounter is too large for one.
pub fn link_to(page: &str, draft: &Draft, campaign: &Campaign) -> Option<String> {
    let file = draft.to_file(campaign);
    (file.len() <= limits::LINK_BYTES).then(|| pack(page, file.as_bytes()))
}

fn pack(page: &str, file: &[u8]) -> String {
    format!(
        "{page}{MARK}{}",
        BASE64.encode(compress_to_vec_zlib(file, 9))
    )
}

fn unpack(link: &str) -> Result<Vec<u8>, Error> {
    let damaged = || Error::refused(msg!("browser-link-damaged"));
    let too_large = || Error::refused(msg!("browser-link-limit", limit = limits::LINK_BYTES >> 10));
    let (_, packed) = link.split_once(MARK).ok_or_else(damaged)?;
    // No file within the limit packs to this much.
    if packed.len() > 2 * limits::LINK_BYTES {
        return Err(too_large());
    }
    // Mail breaks long lines.
    let packed: String = packed.split_whitespace().collect();
    let packed = BASE64.decode(packed).map_err(|_| damaged())?;
    decompress_to_vec_zlib_with_limit(&packed, limits::LINK_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            too_large()
        } else {
            damaged()
        }
    })
}

impl Preparation {
    /// Keeps a link's encounter beside the others, and opens it.
    pub(in crate::table) fn open_link(
        &mut self,
        link: &str,
        campaign: &mut Campaign,
    ) -> Result<Text, Error> {
        let file = UploadedFile {
            name: id!("browser-link-file").to_words(),
            bytes: unpack(link)?.into(),
        };
        // It is read without the campaign, or a stranger's battle could be fought with our ship of the same name.
        let draft = Upload::read(&[file], Sources::default())?.draft;
        let is_twin = |id, kept: &Draft| {
            // A title that was taken has been given a number.
            let has_title =
                kept.title == draft.title || self.encounters.is_taken(&draft.kept_title(), id);
            has_title
                && Draft {
                    title: draft.title.clone(),
                    ..kept.clone()
                }
                .to_keys()
                    == draft.to_keys()
        };
        let twin = self.encounters().find(|&(id, kept)| is_twin(id, kept));
        if let Some(id) = twin.map(|(id, _)| id) {
            self.open(id, campaign)?;
            return Ok(msg!(
                "browser-link-known",
                title = self.draft().kept_title()
            ));
        }
        self.start_from(draft, true, campaign)?;
        Ok(msg!(
            "browser-link-added",
            title = self.draft().kept_title()
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::examples;

    fn new_campaign() -> (Preparation, Campaign) {
        let campaign = Campaign::in_memory().unwrap();
        (Preparation::load(&campaign).unwrap(), campaign)
    }

    #[test]
    fn every_example_comes_through_a_link_as_it_was() {
        let (mut preparation, mut campaign) = new_campaign();
        for (name, _) in examples() {
            let sent = Draft::example(name).unwrap();
            let link = link_to("index.html", &sent, &campaign).unwrap();
            preparation.open_link(&link, &mut campaign).unwrap();
            let fought = |draft: &Draft| draft.scenario(&campaign).unwrap().to_json();
            assert_eq!(fought(preparation.draft()), fought(&sent), "{name}");
        }
    }

    #[test]
    fn a_link_replaces_nothing_and_is_kept_once() {
        let (mut preparation, mut campaign) = new_campaign();
        let ours = Draft::example("ambush").unwrap();
        preparation
            .start_from(ours.clone(), true, &mut campaign)
            .unwrap();
        let mut theirs = ours.clone();
        theirs.ships[0].name = Some("Theirs".into());
        let link = link_to("", &theirs, &campaign).unwrap();
        for _ in 0..2 {
            preparation.open_link(&link, &mut campaign).unwrap();
            let kept: Vec<_> = preparation.encounters().map(|(_, draft)| draft).collect();
            assert_eq!(kept.len(), 2);
            assert_eq!(kept[0].to_keys(), ours.to_keys());
            assert_eq!(preparation.draft().ships[0].name, theirs.ships[0].name);
        }
    }

    #[test]
    fn a_link_unpacks_to_the_limit_and_no_further() {
        let of_size = |size| unpack(&pack("", &vec![b' '; size]));
        assert_eq!(
            of_size(limits::LINK_BYTES).unwrap().len(),
            limits::LINK_BYTES
        );
        let endless = unpack(&format!("{MARK}{}", "A".repeat(1 << 20)));
        for refused in [of_size(limits::LINK_BYTES + 1), endless] {
            assert!(
                refused
                    .unwrap_err()
                    .to_string()
                    .contains("more than 64 KiB")
            );
        }
    }

    #[test]
    fn a_link_that_is_cut_anywhere_is_refused_and_one_that_is_wrapped_is_not() {
        let link = pack("index.html", b"rules = \"traveller\"");
        for end in 0..link.len() {
            assert!(
                unpack(&link[..end])
                    .unwrap_err()
                    .to_string()
                    .contains("cut short"),
                "{end}"
            );
        }
        let (start, rest) = link.split_at(link.len() - 9);
        assert_eq!(
            unpack(&format!("{start}\r\n {rest}")).unwrap(),
            unpack(&link).unwrap()
        );
    }
}
