//! The files beside a campaign: the lock that keeps a second program from writing to it, and drafts.

use std::fs::{File, Metadata, TryLockError};
use std::path::{Path, PathBuf};

use crate::scenario::Error;
use crate::text::msg;

/// It is a file beside the campaign, since a lock on the campaign itself would stop readers too.
/// The system lets go of it if the program dies.
pub struct Lock {
    path: PathBuf,
    _held: File,
}

impl Lock {
    pub fn take(campaign: &Path) -> Result<Self, Error> {
        let path = beside(campaign, ".lock");
        let failed = |error| cannot_write_beside(campaign, &error);
        loop {
            let file = File::options()
                .create(true)
                .truncate(false)
                .write(true)
                .open(&path)
                .map_err(failed)?;
            match file.try_lock() {
                Ok(()) if is_named(&file, &path).map_err(failed)? => {
                    return Ok(Self { path, _held: file });
                }
                // Its last holder deleted it between the opening and the locking.
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => {
                    return Err(Error::Failed(msg!(
                        "campaign-in-use",
                        file = campaign.to_string_lossy()
                    )));
                }
                Err(TryLockError::Error(error)) => return Err(failed(error)),
            }
        }
    }
}

/// Whether an open file is still the one at a path.
fn is_named(file: &File, path: &Path) -> std::io::Result<bool> {
    #[cfg(unix)]
    let identity = |file: Metadata| std::os::unix::fs::MetadataExt::ino(&file);
    #[cfg(not(unix))]
    let identity = |file: Metadata| file.created().ok();
    match path.metadata() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(false),
        named => Ok(identity(named?) == identity(file.metadata()?)),
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

/// The campaign's own path with an ending added, whatever link it was reached by.
pub fn beside(campaign: &Path, ending: &str) -> PathBuf {
    let mut path = campaign
        .canonicalize()
        .unwrap_or_else(|_| campaign.into())
        .into_os_string();
    path.push(ending);
    path.into()
}

/// Has a new file written under another name, so that a kill leaves all of it at `path`, or nothing.
pub fn write_whole(
    path: &Path,
    write: impl FnOnce(&Path) -> std::io::Result<()>,
) -> std::io::Result<()> {
    let draft = beside(path, ".unfinished");
    let _ = std::fs::remove_file(&draft);
    let written = write(&draft)
        .and_then(|()| File::options().write(true).open(&draft)?.sync_all())
        .and_then(|()| std::fs::rename(&draft, path));
    if written.is_err() {
        let _ = std::fs::remove_file(&draft);
    }
    written
}

pub fn cannot_write_beside(campaign: &Path, error: &std::io::Error) -> Error {
    Error::Failed(msg!(
        "campaign-cannot-write-beside",
        file = campaign.to_string_lossy(),
        why = error.to_string()
    ))
}

#[cfg(all(test, unix))]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

    use super::*;

    #[test]
    fn a_lock_that_changes_hands_never_has_two_holders() {
        let folder = tempfile::tempdir().unwrap();
        let is_held = AtomicBool::new(false);
        let contend = || {
            for _ in 0..3000 {
                if let Ok(_lock) = Lock::take(&folder.path().join("ours")) {
                    assert!(!is_held.swap(true, SeqCst));
                    std::thread::yield_now();
                    is_held.store(false, SeqCst);
                }
            }
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(contend);
            }
        });
    }
}
