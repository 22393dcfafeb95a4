//! Diplomacy and its variants.
//!
//! Each module uses only those before it: `position`, `route`, `orders`, `hooks`, `judge`, `rules`,
//! `house`, `season`, `file`, then what is made of a played game.

mod check;
mod ending;
mod file;
mod hooks;
mod house;
mod judge;
mod orders;
mod position;
mod report;
mod result;
mod route;
mod rules;
mod scene;
mod season;
mod seating;
mod sequel;
#[cfg(test)]
mod tests;
mod view;

use serde_json::Value;

use crate::board::Season;
use crate::doc::{Report, Text};
use crate::lang::Both;
use crate::roster::{RealName, Roster};
use crate::source::Node;

use super::{Context, Game, Sequel};
use ending::Ending;
use file::{GameFile, History, Status};
use season::{Letter, Table, Turn};
use seating::Seating;

pub use house::PRESET_KEYS;
pub use scene::board_scene;

pub const MESSAGES: Both<&str> = Both { en: include_str!("en.ftl"), fr: include_str!("fr.ftl") };

/// A game file and its turn, played.
pub struct Diplomacy {
    file: GameFile,
    /// Whether the season's orders were judged.
    played: bool,
    turn: Turn,
    seating: Seating,
    ending: Option<Ending>,
    /// With this turn's centres.
    history: History,
    following: Season,
    /// Where this report appears.
    issue: Option<String>,
}

impl Game for Diplomacy {
    type View = view::View;

    fn play(node: &Node, context: &Context<'_>) -> Option<Diplomacy> {
        let file = GameFile::read(node, context)?;
        let agreed = match file.status {
            Status::Playing => ending::vote(&file),
            Status::Abandoned => Some(Ending::Abandoned),
            _ => None,
        };
        let played = file.status == Status::Playing && agreed.is_none();
        let (seating, letters): (Seating, Vec<Letter>) = Seating::settle(&file, played);
        let table = Table {
            board: &file.board,
            house: &file.house,
            recipe: &file.recipe,
            season: file.season,
            letters: &letters,
            rulings: &file.rulings,
            span: &node.span,
        };
        let turn = if played { table.play(&file.position)? } else { Turn::idle(&file.position) };
        let following = if played { table.following() } else { file.season };
        let mut history = file.history.clone();
        if turn.counted {
            history.record(file.season.year, &file.board, &turn.after);
        }
        let ending = agreed.or_else(|| ending::victory(&file, &turn, following));
        let issue = context.issue.map(str::to_owned);
        if file.season == file.board.start && history.started.is_none() {
            history.started.clone_from(&issue);
        }
        Some(Diplomacy { file, played, turn, seating, ending, history, following, issue })
    }

    fn view(&self, roster: &Roster) -> view::View {
        view::View::of(self, roster)
    }

    fn report(view: &view::View) -> Report {
        report::report(view)
    }

    fn result(&self) -> Value {
        result::json(self)
    }

    fn sequels(&self) -> Vec<Sequel> {
        self.ending.is_none().then(|| Sequel { stem: None, yaml: sequel::write(self) }).into_iter().collect()
    }

    fn check(&self, last_issue: Option<&Diplomacy>) {
        check::missing_orders(self);
        if let Some(last) = last_issue {
            check::continuity(self, last);
        }
    }

    fn hidden_names(&self) -> Vec<&RealName> {
        if self.file.anonymous { self.seating.everyone().chain(&self.file.standbys).collect() } else { Vec::new() }
    }

    fn private_note(&self) -> Option<String> {
        self.file.anonymous.then(|| self.seating.private_note(&self.file))
    }

    fn explain(&self, only: &str) -> Vec<Text> {
        report::explain(&view::View::of(self, &Roster::default()), only)
    }
}
