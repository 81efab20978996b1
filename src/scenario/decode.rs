//! From a file to bytes, and from bytes to text.

use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use super::{Error, Place, Problems};
use crate::text::{Text, msg};

/// The detector takes a top-level domain as its hint. Without one, a file whose only accent is that
/// of Hélène or Anaïs is taken for Central European or Baltic.
const WESTERN_DOMAIN: &[u8] = b"de";

/// Reads a file, but never more than a byte past the limit, whatever kind of file it is.
pub fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|cause| unreadable(path, &cause))?;
    Ok(bytes)
}

pub(super) fn unreadable(path: &Path, cause: &std::io::Error) -> Error {
    msg!(
        "scenario-file-unreadable",
        file = path.display().to_string(),
        cause = cause.to_string()
    )
    .into()
}

/// Text with plain line ends, in the encoding that a byte-order mark names or else that is detected.
pub fn decode(file: &str, bytes: &[u8], limit: usize, problems: &mut Problems) -> Option<String> {
    let nowhere = Place::default();
    if bytes.len() > limit {
        problems.error(
            &nowhere,
            msg!("scenario-file-too-large", file, mebibytes = limit >> 20),
        );
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_malformed) = detector
        .guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
        .decode(bytes);
    if is_malformed || text.contains('\0') {
        problems.error(&nowhere, msg!("scenario-file-not-text", file));
        return None;
    }
    // UTF-16 also has UTF-8 for its output encoding, so this warns only of what was guessed.
    if encoding.output_encoding() != UTF_8 {
        let encoding = Text::verbatim(encoding.name()).capitalised();
        problems.warn(
            &nowhere,
            msg!("scenario-file-encoding-guessed", file, encoding),
        );
    }
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn file_naming(name: &str) -> String {
        format!("rules = \"traveller\"\n\n[[ship]]\nname = \"{name}\"\nclass = \"scout\"\n")
    }

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    fn saved_as(encoding: &'static Encoding, text: &str) -> Vec<u8> {
        encoding.encode(text).0.into()
    }

    /// The text, and every problem in words.
    fn read(bytes: &[u8]) -> (Option<String>, String) {
        let mut problems = Problems::default();
        let text = decode("a.toml", bytes, 1 << 20, &mut problems);
        (
            text,
            problems
                .errors
                .iter()
                .chain(&problems.warnings)
                .map(ToString::to_string)
                .collect(),
        )
    }

    #[test]
    fn unicode_opens_without_a_warning() {
        for clean in ["Marigold", "Zoë", "Größe 星 🚀"].map(file_naming) {
            let marked = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
            let old_mac = clean.replace('\n', "\r");
            let little = utf16(&marked, u16::to_le_bytes);
            let big = utf16(&marked, u16::to_be_bytes);
            for bytes in [
                clean.as_bytes(),
                marked.as_bytes(),
                old_mac.as_bytes(),
                &little,
                &big,
            ] {
                assert_eq!(read(bytes), (Some(clean.clone()), String::new()));
            }
        }
    }

    #[test]
    fn windows_1252_opens_with_a_warning() {
        let warning = "a.toml is not UTF-8, so it was read as Windows-1252: check accented names";
        let names = "Zoë,Größe,Señor,Étoile,Søren,João,Hélène,Anaïs,Loïc,Château,Così,Ñu,£5,«Ark»,O’Neil,The “Ark” – II";
        for name in names.split(',') {
            let clean = file_naming(name);
            assert_eq!(
                read(&saved_as(WINDOWS_1252, &clean)),
                (Some(clean), warning.into())
            );
        }
    }

    #[test]
    fn the_warning_names_any_other_code_page() {
        for (encoding, name, said) in [
            (WINDOWS_1251, "Полярная звезда", "Windows-1251"),
            (SHIFT_JIS, "宇宙戦艦はやぶさの冒険", "Shift_JIS"),
        ] {
            let clean = file_naming(name);
            let (text, warning) = read(&saved_as(encoding, &clean));
            assert_eq!(text, Some(clean));
            assert!(warning.contains(said), "{warning}");
        }
    }

    #[test]
    fn what_is_not_text_is_refused_and_never_misread() {
        let refused = (
            None,
            "a.toml is not a text file: save it as plain text in UTF-8".to_string(),
        );
        for clean in ["Marigold", "Zoë", "星"].map(file_naming) {
            assert_eq!(read(&utf16(&clean, u16::to_le_bytes)), refused);
            assert_eq!(read(&utf16(&clean, u16::to_be_bytes)), refused);
        }
        for bytes in [
            &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..],
            b"\xEF\xBB\xBFname = 'Zo\xEB'",
            b"\xFF\xFEa\0b",
        ] {
            assert_eq!(read(bytes), refused);
        }
    }

    #[test]
    fn the_limit_is_exact() {
        assert!(read(&vec![b' '; 1 << 20]).0.is_some());
        assert_eq!(
            read(&vec![b' '; (1 << 20) + 1]).1,
            "a.toml is larger than the limit of 1 MiB"
        );
    }
}
