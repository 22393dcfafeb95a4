//! Runs Typst in process. It is served the templates, the fonts and one edition from memory, and nothing else.

mod fonts;
#[cfg(test)]
mod tests;
mod world;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use resvg::{tiny_skia, usvg};
use serde_json::json;
use typst::WorldExt;
use typst::diag::SourceDiagnostic;
use typst_layout::PagedDocument;
use typst_pdf::PdfOptions;

use crate::atlas::Point;
use crate::diag::{Log, Span};
use crate::draw::Drawing;
use crate::publish::Edition;
use crate::source::{self, embedded};

use fonts::Fonts;
use world::World;

pub struct Typesetter {
    fonts: Fonts,
    /// By name, each with the file that it came from.
    templates: BTreeMap<String, (PathBuf, String)>,
    log: Log,
}

impl Typesetter {
    /// With the zine's own `fonts/` and `templates/` over those built in.
    pub fn new(root: &Path, log: &Log) -> Typesetter {
        let built_in = embedded::TEMPLATES
            .files()
            .filter_map(|file| Some((Path::new("(built in)").join(file.path()), file.contents_utf8()?.to_owned())));
        let own = source::list_optional(&root.join("templates"), log)
            .into_iter()
            .filter(|path| source::extension(path) == "typ");
        let own = own.filter_map(|path| Some((path.clone(), source::read_text(&path, log)?.text().to_owned())));
        let templates = built_in.chain(own).map(|(path, text)| (source::file_name(&path), (path, text))).collect();
        Typesetter { fonts: Fonts::new(&root.join("fonts"), log), templates, log: log.clone() }
    }

    /// Typst would print an empty box and say nothing.
    pub fn warn_of_missing_glyphs(&self, file: &Span) {
        for (at, line) in file.text().lines().enumerate() {
            for c in line.chars().filter(|&c| !self.fonts.covers(c)) {
                let message = format!("no font has the character {c} (U+{:04X})", u32::from(c));
                file.at(at + 1).warn(message, "replace it, or put a font that has it in the zine's fonts/ folder");
            }
        }
    }

    /// The PDF, and its number of pages.
    pub fn issue(&self, edition: &Edition) -> Option<(Vec<u8>, usize)> {
        self.pdf("main.typ", edition)
    }

    pub fn flyer(&self, edition: &Edition) -> Option<Vec<u8>> {
        self.pdf("flyer.typ", edition).map(|(pdf, _)| pdf)
    }

    /// A map on a page of its own size, or as large as fits on `paper`.
    pub fn map_pdf(&self, drawing: &Drawing, paper: Option<Point>) -> Option<Vec<u8>> {
        let data = json!({"size": [drawing.size.x, drawing.size.y], "paper": paper.map(|paper| [paper.x, paper.y])});
        let files = BTreeMap::from([("/map.svg".to_owned(), Arc::from(drawing.svg.as_bytes()))]);
        self.pdf("map.typ", &Edition { data, files }).map(|(pdf, _)| pdf)
    }

    pub fn map_png(&self, drawing: &Drawing) -> Option<Vec<u8>> {
        /// 254 dots to the inch.
        const PIXELS_PER_MM: f64 = 10.0;
        let options = usvg::Options { fontdb: self.fonts.database(), ..usvg::Options::default() };
        let tree = usvg::Tree::from_str(&drawing.svg, &options).ok()?;
        let mut pixels =
            tiny_skia::Pixmap::new((drawing.size.x * PIXELS_PER_MM) as u32, (drawing.size.y * PIXELS_PER_MM) as u32)?;
        let scale = (drawing.size.x * PIXELS_PER_MM) as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels.encode_png().ok()
    }

    fn pdf(&self, template: &str, edition: &Edition) -> Option<(Vec<u8>, usize)> {
        let world = World::new(self, template, edition)?;
        let compiled = typst::compile::<PagedDocument>(&world);
        compiled.warnings.iter().for_each(|warning| self.report(warning, &world, false));
        let exported = compiled
            .output
            .and_then(|document| Ok((typst_pdf::pdf(&document, &PdfOptions::default())?, document.pages().len())));
        exported.map_err(|errors| errors.iter().for_each(|error| self.report(error, &world, true))).ok()
    }

    fn report(&self, found: &SourceDiagnostic, world: &World<'_>, fatal: bool) {
        let template = found.span.id().and_then(|id| self.templates.get(id.vpath().get_without_slash()));
        let span = match template {
            Some((path, text)) => {
                let before = world.range(found.span).and_then(|range| text.get(..range.start));
                self.log.file(path, "").at(before.map_or(0, |before| before.matches('\n').count() + 1))
            }
            None => self.log.file(Path::new("templates"), ""),
        };
        let message = format!("typesetting: {}", found.message);
        let hint = found
            .hints
            .first()
            .map_or("check this issue's pictures, and any templates of the zine's own", |hint| hint.v.as_str());
        if fatal { span.error(message, hint) } else { span.warn(message, hint) }
    }
}
