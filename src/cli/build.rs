//! `dipzine build`

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::diag::Log;
use crate::doc::Scene;
use crate::draw::{self, Look};
use crate::games::Flyer;
use crate::issue::{self, Issue};
use crate::lang::{Lang, slug};
use crate::locale::Voice;
use crate::publish;
use crate::roster::RealName;
use crate::typeset::Typesetter;

use super::workshop::Workshop;
use super::{Target, output, say};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Edition {
    En,
    Fr,
    Bilingual,
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    target: Target,
    /// Where to write [default: out/ and the issue folder's name]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The editions to make
    #[arg(long, value_delimiter = ',', ignore_case = true, default_value = "en,fr,bilingual")]
    edition: Vec<Edition>,
    /// Black ink only, for a photocopier
    #[arg(long)]
    mono: bool,
    /// Write each map as PNG too
    #[arg(long)]
    png: bool,
}

type Files = Vec<(PathBuf, Vec<u8>)>;

/// A second map's file is `STEM-2`.
fn numbered(stem: String, maps: &[Scene]) -> impl Iterator<Item = (String, &Scene)> {
    (1..).zip(maps).map(move |(nth, scene)| (if nth == 1 { stem.clone() } else { format!("{stem}-{nth}") }, scene))
}

/// The GM's notes, and each player's flyer with its map.
fn private(issue: &Issue, options: &Options, typesetter: &Typesetter, out: &Path) -> Option<Files> {
    let flyers = issue
        .games()
        .flat_map(|game| game.game.flyers(&issue.zine.roster).into_iter().map(|flyer| (&game.stem, flyer)));
    let flyers: Vec<_> = flyers.collect();
    let line = |(stem, flyer): &(&String, Flyer)| {
        format!("{stem}-{}.pdf: {}\n", flyer.name, flyer.to.as_ref().map_or("nobody", RealName::confidential))
    };
    let index = (!flyers.is_empty())
        .then(|| (out.join("who-gets-which-flyer.txt"), flyers.iter().map(line).collect::<String>().into_bytes()));
    let files = flyers.into_par_iter().map(|(stem, flyer)| {
        let look = Look { voice: Voice::only(flyer.lang.unwrap_or(issue.zine.language)), mono: options.mono };
        let (name, pdf) =
            (format!("{stem}-{}", flyer.name), typesetter.flyer(&publish::flyer(issue, &flyer.report, look))?);
        let maps = numbered(name.clone(), &flyer.report.maps)
            .map(|(name, scene)| (out.join(name + ".svg"), draw::map(scene, look).svg.into_bytes()));
        Some(maps.chain([(out.join(name + ".pdf"), pdf)]).collect())
    });
    let notes = issue
        .games()
        .filter_map(|game| Some((out.join(format!("{}.txt", game.stem)), game.game.private_note()?.into_bytes())));
    Some(notes.chain(index).chain(files.collect::<Option<Vec<Files>>>()?.concat()).collect())
}

fn maps(issue: &Issue, langs: &[Lang], options: &Options, typesetter: &Typesetter, out: &Path) -> Option<Files> {
    let games = issue.games().flat_map(|game| numbered(game.stem.clone(), &game.report.maps));
    let wanted: Vec<_> =
        games.flat_map(|(stem, scene)| langs.iter().map(move |&lang| (stem.clone(), scene, lang))).collect();
    let files = wanted.into_par_iter().map(|(stem, scene, lang)| {
        let drawing = draw::map(scene, Look { voice: Voice::only(lang), mono: options.mono });
        let path = |extension: &str| out.join("maps").join(format!("{stem}.{}.{extension}", lang.code()));
        let mut files = vec![(path("pdf"), typesetter.map_pdf(&drawing, None)?)];
        if options.png {
            files.push((path("png"), typesetter.map_png(&drawing)?));
        }
        files.push((path("svg"), drawing.svg.into_bytes()));
        Some(files)
    });
    Some(files.collect::<Option<Vec<Files>>>()?.concat())
}

pub fn run(options: &Options, log: &Log) -> Option<()> {
    let workshop = Workshop::open(&options.target.folder(log)?, options.out.as_deref(), true, log)?;
    let Workshop { issue, out } = &workshop;
    issue::warn_of_names(issue);
    let typesetter = Typesetter::new(&issue.zine.root, log);
    issue.sources().into_iter().for_each(|file| typesetter.warn_of_missing_glyphs(file));

    let all = [
        (Edition::En, Voice::only(Lang::En)),
        (Edition::Fr, Voice::only(Lang::Fr)),
        (Edition::Bilingual, Voice { first: issue.zine.language, bilingual: true }),
    ];
    let voices: Vec<Voice> =
        all.into_iter().filter(|(edition, _)| options.edition.contains(edition)).map(|(_, voice)| voice).collect();
    let langs: Vec<Lang> = Lang::BOTH
        .into_iter()
        .filter(|&lang| voices.iter().any(|voice| voice.bilingual || voice.first == lang))
        .collect();
    let name = slug(&issue.settings.label(&issue.zine));
    let typeset = |&voice: &Voice| {
        let (pdf, pages) = typesetter.issue(&publish::edition(issue, Look { voice, mono: options.mono }))?;
        Some(((out.join(format!("{name}-{}.pdf", voice.name())), pdf), pages))
    };
    let (editions, maps) = rayon::join(
        || voices.par_iter().map(typeset).collect::<Option<Vec<_>>>(),
        || maps(issue, &langs, options, &typesetter, out),
    );
    let (mut files, pages): (Files, Vec<usize>) = editions?.into_iter().unzip();
    let mut lines: Vec<String> =
        files.iter().zip(pages).map(|((path, _), pages)| format!("{} ({pages} pages)", path.display())).collect();
    for (what, more) in [("maps", maps?), ("private", private(issue, options, &typesetter, &out.join("private"))?)] {
        lines.extend((!more.is_empty()).then(|| format!("{} ({} files)", out.join(what).display(), more.len())));
        files.extend(more);
    }
    (log.errors() == 0).then(|| output::write_all(&files, log))??;
    workshop.remember(log);
    say(&format!("Wrote:\n  {}", lines.join("\n  ")));
    Some(())
}
