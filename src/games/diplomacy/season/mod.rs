//! One report's worth of play: moves, retreats and adjustments, from the players' letters.

mod adjust;
mod doubts;
mod facts;
mod movement;
mod retreat;

use crate::board::{Board, Dialect, PowerId, Season};
use crate::diag::Span;
use crate::source::Item;

use super::hooks::Recipe;
use super::house::HouseRules;
use super::judge::Fate;
use super::orders::{Notation, Reader};
use super::position::Position;

pub use adjust::{Adjusted, Change};
pub use doubts::describe;
pub use movement::{Ordered, Ruling, Standing, Word};
pub use retreat::{Retreat, Withdrawal};

/// What one player sent for a season, as typed.
#[derive(Clone, Debug, Default)]
pub struct Letter {
    pub dialect: Dialect,
    pub orders: Vec<Item>,
    pub retreats: Vec<Item>,
    pub adjustments: Vec<Item>,
}

/// Everything that a season is played from.
pub struct Table<'a> {
    pub board: &'a Board,
    pub house: &'a HouseRules,
    pub recipe: &'a Recipe,
    pub season: Season,
    /// By power.
    pub letters: &'a [Letter],
    pub rulings: &'a [Ruling],
    /// The game's file, for a fault that belongs to no one line.
    pub span: &'a Span,
}

/// What happened, step by step.
#[derive(Clone, Debug)]
pub struct Turn {
    pub before: Position,
    /// The retreats left open by the last report.
    pub late_retreats: Vec<Retreat>,
    pub orders: Vec<Ordered>,
    /// Empty if the season has no moves.
    pub fates: Vec<Fate>,
    pub retreats: Vec<Retreat>,
    /// Whether centres changed hands.
    pub counted: bool,
    /// Whether the year's builds and removals were made.
    pub adjusted: bool,
    pub adjustments: Vec<Adjusted>,
    pub after: Position,
}

impl Turn {
    /// A season in which nothing is played.
    pub fn idle(position: &Position) -> Turn {
        Turn {
            before: position.clone(),
            late_retreats: Vec::new(),
            orders: Vec::new(),
            fates: Vec::new(),
            retreats: Vec::new(),
            counted: false,
            adjusted: false,
            adjustments: Vec::new(),
            after: position.clone(),
        }
    }
}

impl<'a> Table<'a> {
    fn reader(&self, power: PowerId) -> Reader<'a> {
        Reader { board: self.board, dialect: self.letters[power.0].dialect }
    }

    fn notation(&self) -> Notation<'a> {
        Notation { board: self.board, style: self.house.style, set: self.house.set }
    }

    pub fn play(&self, position: &Position) -> Option<Turn> {
        let mut turn = Turn::idle(position);
        let adjusts = self.board.calendar.adjusts(self.season);
        if !position.dislodged.is_empty() {
            turn.late_retreats = self.retreat(&mut turn);
            turn.counted = self.season.adjustments;
        }
        if !self.season.adjustments {
            self.movement(&mut turn)?;
            if self.house.separate {
                turn.retreats = retreat::disband_trapped(&mut turn.after);
                self.warn_of_early_orders(&turn);
            } else {
                turn.retreats = self.retreat(&mut turn);
            }
            turn.counted = adjusts;
        }
        if turn.counted {
            turn.after.capture();
        }
        if self.season.adjustments || (adjusts && !self.house.separate) {
            turn.adjustments = self.adjust(&mut turn);
            turn.adjusted = true;
        }
        Some(turn)
    }

    /// The season of the report after this one.
    pub fn following(&self) -> Season {
        let waits = self.house.separate && !self.season.adjustments && self.board.calendar.adjusts(self.season);
        if waits { self.season.winter() } else { self.board.calendar.after(self.season) }
    }

    fn warn_of_early_orders(&self, turn: &Turn) {
        for (power, letter) in self.board.power_ids().zip(self.letters) {
            let retreated = turn.late_retreats.iter().any(|retreat| retreat.unit.power == Some(power));
            let early = letter.retreats.iter().filter(|_| !retreated).chain(&letter.adjustments);
            if let Some(item) = early.into_iter().find(|item| !item.text.is_empty()) {
                let message = format!("\"{}\" is not used, because this game separates its seasons", item.text);
                item.span().warn(message, "paste it into the next issue's file");
            }
        }
    }
}
