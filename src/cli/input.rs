//! Standard input.

use std::io::{BufRead, Read};

use crate::scenario::{Error, limits};
use crate::text::msg;

/// One line of standard input. Of one that is too long, just enough is kept for it to be refused.
pub fn read_line() -> Result<Option<String>, Error> {
    let mut input = std::io::stdin().lock();
    let mut line = Vec::new();
    let failed = |error: std::io::Error| {
        Error::Failed(msg!("cli-cannot-read-input", error = error.to_string()))
    };
    (&mut input)
        .take(limits::COMMAND_BYTES as u64 + 2)
        .read_until(b'\n', &mut line)
        .map_err(failed)?;
    if line.len() > limits::COMMAND_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(failed)?;
    }
    Ok((!line.is_empty()).then(|| {
        String::from_utf8_lossy(&line)
            .trim_start_matches('\u{FEFF}')
            .trim_end_matches(['\n', '\r'])
            .into()
    }))
}

/// All of standard input, but never more than a byte past the limit.
pub fn read_all(limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = std::io::stdin()
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes);
    read.map_err(|error| Error::Failed(msg!("cli-cannot-read-input", error = error.to_string())))?;
    Ok(bytes)
}
