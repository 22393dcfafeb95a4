//! Orders: what they are, whether they are possible, and how they are read from a player's letter.

mod adjustments;
mod branches;
mod condition;
mod grammar;
mod legal;
mod lexicon;
mod phrase;
mod reading;
mod retreats;
mod sheet;
mod spell;

use crate::board::{Location, PowerId, ProvinceId, UnitKind};

use super::position::{Position, Unit, UnitId};

pub use adjustments::read_adjustments;
pub use branches::{Branch, branches};
pub use condition::Fact;
pub use legal::is_possible;
pub use lexicon::VOTE;
pub use phrase::Reader;
pub use reading::{Mend, Reading};
pub use retreats::{RetreatWish, read_retreats};
pub use sheet::{Sent, is_retreat, read_sheet};
pub use spell::{Notation, Style};

/// A unit as an order names it. It need not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    pub kind: UnitKind,
    pub at: Location,
}

impl From<&Unit> for Piece {
    fn from(unit: &Unit) -> Piece {
        Piece { kind: unit.kind, at: unit.at }
    }
}

impl Piece {
    /// Whether this names `unit`. A coast adds nothing to that (DATC 6.B.10).
    pub fn names(&self, unit: &Unit) -> bool {
        self.kind == unit.kind && self.at.province == unit.at.province
    }

    /// The unit of `power` that this names, if it has one.
    pub fn unit_of(&self, power: PowerId, position: &Position) -> Option<UnitId> {
        position.units_of(power).find(|unit| self.names(unit)).map(|unit| unit.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Hold,
    Move { to: Location, via_convoy: bool },
    Support { piece: Piece, to: Option<Location> },
    Convoy { piece: Piece, to: ProvinceId },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Order {
    pub piece: Piece,
    pub action: Action,
}
