//! The steps of a long job, kept in files so that it can be stopped and resumed.

use std::path::Path;
use std::{fs, io};

/// What is in `file`, which is made first if it is not there.
pub fn cached(file: &Path, make: impl FnOnce() -> Vec<u8>) -> io::Result<Vec<u8>> {
    if file.exists() {
        return fs::read(file);
    }
    println!("making {}", file.display());
    let (bytes, unfinished) = (make(), file.with_extension("part"));
    fs::write(&unfinished, &bytes)?;
    fs::rename(unfinished, file)?;
    Ok(bytes)
}
