//! All that Typst can see.

use std::collections::HashMap;
use std::sync::LazyLock;

use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt};

use crate::publish::Edition;

use super::Typesetter;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

pub struct World<'a> {
    typesetter: &'a Typesetter,
    main: FileId,
    sources: HashMap<FileId, Source>,
    files: HashMap<FileId, Bytes>,
}

fn id(name: &str) -> Option<FileId> {
    Some(RootedPath::new(VirtualRoot::Project, VirtualPath::new(name).ok()?).intern())
}

impl<'a> World<'a> {
    pub fn new(typesetter: &'a Typesetter, template: &str, edition: &Edition) -> Option<World<'a>> {
        let source =
            |(name, (_, text)): (&String, &(_, String))| id(name).map(|id| (id, Source::new(id, text.clone())));
        let mut files: HashMap<FileId, Bytes> =
            edition.files.iter().filter_map(|(name, bytes)| Some((id(name)?, Bytes::new(bytes.clone())))).collect();
        files.insert(id("data.json")?, Bytes::from_string(edition.data.to_string()));
        Some(World {
            typesetter,
            main: id(template)?,
            sources: typesetter.templates.iter().filter_map(source).collect(),
            files,
        })
    }
}

fn missing(id: FileId) -> FileError {
    FileError::NotFound(id.vpath().get_without_slash().into())
}

impl typst::World for World<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.typesetter.fonts.book
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        self.sources.get(&id).cloned().ok_or_else(|| missing(id))
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        self.files.get(&id).cloned().ok_or_else(|| missing(id))
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.typesetter.fonts.all.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
