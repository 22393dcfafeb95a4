//! `dipzine variants` and `dipzine map`

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use crate::atlas::{self, Berth, Fault, Flaw};
use crate::board::{Board, Location, ProvinceId, Shelf, Terrain, import};
use crate::diag::Log;
use crate::doc::Scene;
use crate::draw::{self, Drawing, Look};
use crate::games::diplomacy::board_scene;
use crate::issue::Setting;
use crate::lang::{Lang, slug};
use crate::locale::Voice;
use crate::source;
use crate::typeset::Typesetter;

use super::{output, say, tell};

#[derive(clap::Args)]
pub struct Variants {
    /// One JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prove that the drawn borders are the game's borders
    Check {
        /// A variant's id, or a board's file
        variant: String,
        /// Where to draw the faults, if there are any [default: out/VARIANT-faults.png]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Add and move seeds until the drawn borders are the game's borders
    Fit {
        /// A variant's id, or a board's file
        variant: String,
    },
    /// Draw a board, or the position of a game file
    Draw(Draw),
    /// Turn a DPjudge .map file into a board under maps/
    Import {
        file: PathBuf,
        /// The new board's id [default: the file's name]
        #[arg(long)]
        id: Option<String>,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Paper {
    A4,
    A3,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Units {
    None,
    Opening,
    /// One in every province, to see that all fit
    Everywhere,
}

#[derive(clap::Args)]
pub struct Draw {
    /// A variant's id, a board's file or a game file
    what: String,
    /// An .svg, .png or .pdf file [default: out/NAME.svg]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The page of a PDF
    #[arg(long, ignore_case = true, default_value = "a4")]
    paper: Paper,
    /// The units on a board
    #[arg(long, default_value = "none")]
    units: Units,
    #[arg(long, value_parser = super::language, default_value = "en")]
    lang: Lang,
    /// Black ink only
    #[arg(long)]
    mono: bool,
}

/// The shelf of the current folder or, for a board's file, of the folder that it is in.
fn open(variant: &str, log: &Log) -> Option<(Shelf, Arc<Board>)> {
    let path = Path::new(variant);
    let (folder, id) = if path.is_file() {
        (source::or_here(&source::folder_above(path)).to_owned(), source::file_stem(path))
    } else {
        ("maps".into(), variant.to_owned())
    };
    let shelf = Shelf::new(Some(folder));
    let board = shelf.board(&id, &log.file(path, ""))?;
    Some((shelf, board))
}

/// Keeps the geometry of the zine's own boards beside them. Failing to is no fault: it is drawn again next time.
pub fn keep_geometry(shelf: &Shelf, log: &Log) {
    for board in shelf.used(log).iter().filter(|board| !board.is_built_in()) {
        if let Some(sheet) = board.fresh_sheet() {
            output::write_all(&[(board.geometry_path(), sheet.to_json().into_bytes())], &Log::default());
        }
    }
}

pub fn variants(options: &Variants, log: &Log) -> Option<()> {
    let shelf = Shelf::new(Some("maps".into()));
    for board in shelf
        .ids(log)
        .iter()
        .filter_map(|id| shelf.board(id, &log.file(Path::new("maps"), "")))
        .filter(|board| board.listed)
    {
        let (id, name, powers) = (&board.id, &board.name.en, board.powers.len());
        say(&match options.json {
            true => json!({"id": id, "name": name, "reconstructed": board.reconstructed, "powers": powers, "designer": board.designer}).to_string(),
            false => format!("{id:<20} {name}, {powers} powers{}", if board.reconstructed { " (reconstructed)" } else { "" }),
        });
    }
    Some(())
}

pub fn run(command: &Command, log: &Log) -> Option<()> {
    match command {
        Command::Check { variant, out } => check(variant, out.as_deref(), log),
        Command::Fit { variant } => fit(variant, log),
        Command::Draw(options) => draw(options, log),
        Command::Import { file, id } => {
            let id = slug(&id.clone().unwrap_or_else(|| source::file_stem(file)));
            let path = Path::new("maps").join(format!("{id}.yaml"));
            if path.exists() {
                return log
                    .file(&path, "")
                    .refuse("this board already exists, and nothing was changed", "choose another id with --id");
            }
            output::write_all(&[(path.clone(), import::dpjudge(file, log)?.into_bytes())], log)?;
            tell(log, &format!("Wrote {}.", path.display()));
            check(&id, None, log)
        }
    }
}

fn describe(fault: &Fault, board: &Board) -> (String, &'static str) {
    let name = |(region, coast): Berth| {
        let province = ProvinceId(region);
        board.location_id(Location {
            province,
            coast: coast.and_then(|at| board.ground.space(province).coasts.get(at).copied()),
        })
    };
    let (a, b) = (name(fault.a), name(fault.b));
    match fault.flaw {
        Flaw::Empty => (
            format!("{a} has no ground on the map"),
            "put its seed inside the frame, on land or on water as its kind needs",
        ),
        Flaw::Missing => (
            format!("{a}-{b} is in the table but not on the map"),
            "run `dipzine map fit`, or list the pair under `connectors`",
        ),
        Flaw::Extra => (
            format!("{a}-{b} is on the map but not in the table"),
            "run `dipzine map fit`, or part them with `barriers` or `channels`",
        ),
        Flaw::Short => {
            (format!("the border {a}-{b} is under 2 mm long"), "run `dipzine map fit`, or enlarge the area with a lens")
        }
        Flaw::Close => (
            format!("{a}-{b} do not border but come within 1 mm"),
            "run `dipzine map fit`, or part them with `barriers` or `channels`",
        ),
        Flaw::MissingSailing => (
            format!("fleets move {a}-{b}, but their shores do not meet"),
            "bring the border to the coast, or list a canal",
        ),
        Flaw::ExtraSailing => (
            format!("the shores of {a}-{b} meet, but fleets do not move between them"),
            "keep the border inland, or add the move",
        ),
        Flaw::SplitCoast => (format!("{a} has two separate coasts"), "give it `coasts`, or join them under `canals`"),
    }
}

fn encode(drawing: Drawing, path: &Path, paper: Paper, log: &Log) -> Option<Vec<u8>> {
    let typesetter = || Typesetter::new(Path::new(""), log);
    match source::extension(path).as_str() {
        "svg" => Some(drawing.svg.into_bytes()),
        "png" => typesetter().map_png(&drawing),
        "pdf" => typesetter()
            .map_pdf(drawing, Some(if matches!(paper, Paper::A4) { [210.0, 297.0] } else { [297.0, 420.0] })),
        _ => log.file(path, "").refuse("a map cannot be written in this format", "end the name in .svg, .png or .pdf"),
    }
}

/// Proves the drawing afresh, whatever geometry was kept.
fn check(variant: &str, out: Option<&Path>, log: &Log) -> Option<()> {
    let (shelf, board) = open(variant, log)?;
    match board.parts.as_slice() {
        [] => prove(&shelf, &board, out, log),
        parts => parts.iter().try_for_each(|part| prove(&shelf, &part.board, out, log)),
    }
}

fn prove(shelf: &Shelf, board: &Board, out: Option<&Path>, log: &Log) -> Option<()> {
    let plan = board.plan();
    shelf.used(log);
    let (plan, span) = (plan?, log.file(board.span.path(), board.span.text()));
    let playable: Vec<ProvinceId> =
        board.province_ids().filter(|&id| board.ground.terrain(id) != Terrain::Impassable).collect();
    let reach = board.ground.distances(playable.first().copied());
    let cut_off: Vec<&str> =
        playable.iter().filter(|id| reach[id.0].is_none()).map(|&id| board.province(id).id.as_str()).collect();
    if !cut_off.is_empty() {
        span.error(
            format!("no unit can reach {} from {}", cut_off.join(", "), board.province(playable[0]).id),
            "add the missing borders",
        );
    }
    let sheet = atlas::survey(&plan);
    let faults = &sheet.faults;
    if !board.is_built_in() && board.kept_sheet(&plan).is_none_or(|kept| kept.to_json() != sheet.to_json()) {
        output::write_all(&[(board.geometry_path(), sheet.to_json().into_bytes())], log)?;
    }
    let labelled =
        sheet.places.iter().enumerate().flat_map(|(a, place)| place.links.iter().map(move |&b| atlas::pair(a, b)));
    let linked: BTreeSet<(usize, usize)> = labelled.chain(plan.connectors.iter().copied()).collect();
    let linked: Vec<String> =
        linked.iter().map(|&(a, b)| format!("{}-{}", board.provinces[a].id, board.provinces[b].id)).collect();
    if faults.is_empty() && log.errors() == 0 {
        let (id, count, borders) = (&board.id, playable.len(), plan.borders.len());
        tell(
            log,
            &format!(
                "{id}: {count} provinces and {borders} borders; the table is symmetric and connected, and the map agrees with it."
            ),
        );
        linked.first().inspect(|_| tell(log, &format!("Shown as connectors: {}", linked.join(", "))));
        return Some(());
    }
    for (number, fault) in (1..).zip(faults) {
        let (message, hint) = describe(fault, board);
        span.near(&format!(" {}:", board.provinces[fault.a.0].id)).error(format!("{message} (mark {number})"), hint);
    }
    let path = out.map_or_else(|| Path::new("out").join(format!("{}-faults.png", board.id)), Path::to_owned);
    let drawing =
        draw::map_with_faults(&board_scene(board, false, false)?, Look::new(Voice::only(Lang::En), false), faults);
    output::write_all(&[(path.clone(), encode(drawing, &path, Paper::A4, log)?)], log)?;
    tell(log, &format!("The faults are marked in {}.", path.display()));
    None
}

fn fit(variant: &str, log: &Log) -> Option<()> {
    let (shelf, board) = open(variant, log)?;
    if board.is_built_in() {
        return log
            .file(Path::new(variant), "")
            .refuse("a built-in board cannot be changed", "extend it in a file under maps/, and fit that");
    }
    let fitted = board.fit(&|faults| tell(log, &format!("{faults} faults")));
    shelf.used(log);
    let (path, text) = fitted?;
    output::write_all(&[(path.clone(), text.into_bytes())], log)?;
    tell(log, &format!("Wrote {}.", path.display()));
    check(variant, None, log)
}

fn draw(options: &Draw, log: &Log) -> Option<()> {
    let path = Path::new(&options.what);
    let is_game = path.is_file() && source::read_yaml(path, log)?.peek("kind").is_some();
    let (shelf, scene): (Arc<Shelf>, Option<Scene>) = if is_game {
        let setting = Setting::of_folder(&source::folder_above(path), log);
        let report = setting.play(path, log)?.report(&setting.zine.roster);
        (
            setting.zine.shelf,
            report
                .maps
                .into_iter()
                .next()
                .or_else(|| log.file(path, "").refuse("this game has no map", "name a Diplomacy game")),
        )
    } else {
        let (shelf, board) = open(&options.what, log)?;
        (Arc::new(shelf), board_scene(&board, options.units == Units::Opening, options.units == Units::Everywhere))
    };
    keep_geometry(&shelf, log);
    let out = options.out.clone().unwrap_or_else(|| Path::new("out").join(format!("{}.svg", source::file_stem(path))));
    let drawing = draw::map(&scene?, Look::new(Voice::only(options.lang), options.mono));
    output::write_all(&[(out.clone(), encode(drawing, &out, options.paper, log)?)], log)?;
    tell(log, &format!("Wrote {}.", out.display()));
    Some(())
}
