//! Writes files so that a failure leaves what was there before.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::diag::Log;
use crate::source::{folder_above, or_here};

const REMEDY: &str = "check that the disk has room, and that no other program has the file open";

fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = folder_above(path);
    fs::create_dir_all(or_here(&folder))?;
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    // Made like any other file, as a temporary one would be private to its owner.
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(".dipzine").make_in(or_here(&folder), create)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// No file is replaced until all are safely written beside their places.
pub fn write_all(files: &[(PathBuf, Vec<u8>)], log: &Log) -> Option<()> {
    let fail = |path: &Path, error: io::Error| log.error(path, format!("cannot write the file: {error}"), REMEDY);
    let staged = files.iter().map(|(path, bytes)| stage(path, bytes).map_err(|error| fail(path, error)).ok());
    for (file, (path, _)) in staged.collect::<Option<Vec<_>>>()?.into_iter().zip(files) {
        file.persist(path).map_err(|error| fail(path, error.error)).ok()?;
    }
    Some(())
}

/// The folder appears whole or not at all, and never over one that exists.
pub fn create_folder(folder: &Path, files: &[(PathBuf, String)], log: &Log) -> Option<()> {
    if folder.symlink_metadata().is_ok() {
        return log
            .file(folder, "")
            .refuse("this folder already exists, and nothing was changed", "to write it afresh, move it away first");
    }
    let write = || {
        let staging = tempfile::Builder::new().prefix(".dipzine").tempdir_in(or_here(&folder_above(folder)))?;
        let inner = staging.path().join("issue");
        for (name, text) in files {
            stage(&inner.join(name), text.as_bytes())?.persist(inner.join(name))?;
        }
        fs::rename(inner, folder)
    };
    write().map_err(|error: io::Error| log.error(folder, format!("cannot write the folder: {error}"), REMEDY)).ok()
}
