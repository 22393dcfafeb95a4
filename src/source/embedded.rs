//! The files built into the binary.

use std::io::Read;

use include_dir::{Dir, include_dir};

pub static FONTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/fonts");
pub static MAPS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/maps");
pub static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub fn file(folder: &'static Dir<'static>, name: &str) -> Option<&'static [u8]> {
    folder.get_file(name).map(|file| file.contents())
}

/// The text of a built-in gzip file.
pub fn unzip(bytes: &[u8]) -> String {
    let mut text = String::new();
    let read = flate2::read::GzDecoder::new(bytes).read_to_string(&mut text);
    read.map(|_| text).unwrap_or_default()
}

/// The folder that messages name for these files.
pub const BUILT_IN: &str = "(built in)";
