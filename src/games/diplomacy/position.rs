//! The pieces on the board and who owns each centre.

use std::iter::Sum;
use std::ops::Add;
use std::sync::Arc;

use crate::board::{Board, Ground, Location, PowerId, ProvinceId, Terrain, UnitKind};

/// Stays with a unit through a turn, wherever it goes and however many share its province.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnitId(pub usize);

/// Counted in halves, so that half-strength units need no fractions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(pub u32);

impl Strength {
    pub const NONE: Strength = Strength(0);
    pub const ONE: Strength = Strength(2);
}

impl Add for Strength {
    type Output = Strength;

    fn add(self, other: Strength) -> Strength {
        Strength(self.0 + other.0)
    }
}

impl Sum for Strength {
    fn sum<I: Iterator<Item = Strength>>(terms: I) -> Strength {
        terms.fold(Strength::NONE, Add::add)
    }
}

impl std::fmt::Display for Strength {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.0 / 2, self.0 % 2) {
            (whole, 0) => write!(f, "{whole}"),
            (0, _) => write!(f, "½"),
            (whole, _) => write!(f, "{whole}½"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub id: UnitId,
    /// A neutral unit has none.
    pub power: Option<PowerId>,
    pub kind: UnitKind,
    pub at: Location,
    pub size: Strength,
    /// A passenger goes where its carrier goes, and takes no part in the fighting.
    pub carrier: Option<UnitId>,
}

/// A dislodged unit and the provinces open to it.
#[derive(Clone, Debug)]
pub struct Dislodged {
    pub unit: Unit,
    pub open: Vec<Location>,
}

#[derive(Clone, Debug)]
pub struct Position {
    pub ground: Arc<Ground>,
    pub units: Vec<Unit>,
    /// By province.
    pub owners: Vec<Option<PowerId>>,
    /// Retreats still to be made, when seasons are separated.
    pub dislodged: Vec<Dislodged>,
    minted: usize,
}

impl Position {
    pub fn empty(board: &Board) -> Position {
        let owners = vec![None; board.provinces.len()];
        Position { ground: Arc::clone(&board.ground), units: Vec::new(), owners, dislodged: Vec::new(), minted: 0 }
    }

    pub fn opening(board: &Board) -> Position {
        let mut position = Position::empty(board);
        position.owners = board.provinces.iter().map(|province| province.home).collect();
        for &(power, kind, at) in &board.opening {
            position.place(power, kind, at);
        }
        position
    }

    /// A new unit that is not yet on the board.
    pub fn mint(&mut self, power: PowerId, kind: UnitKind, at: Location) -> Unit {
        self.minted += 1;
        Unit { id: UnitId(self.minted - 1), power: Some(power), kind, at, size: Strength::ONE, carrier: None }
    }

    pub fn place(&mut self, power: PowerId, kind: UnitKind, at: Location) -> Unit {
        let unit = self.mint(power, kind, at);
        self.units.push(unit);
        unit
    }

    /// Takes a unit off the board, with its passengers.
    pub fn remove(&mut self, id: UnitId) {
        self.units.retain(|unit| unit.id != id && unit.carrier != Some(id));
    }

    /// Moves a unit, with its passengers.
    pub fn shift(&mut self, id: UnitId, to: Location) {
        self.units.iter_mut().filter(|unit| unit.id == id || unit.carrier == Some(id)).for_each(|unit| unit.at = to);
    }

    pub fn occupants(&self, province: ProvinceId) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.at.province == province && unit.carrier.is_none())
    }

    pub fn units_of(&self, power: PowerId) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.power == Some(power))
    }

    pub fn centres_of(&self, power: PowerId) -> Vec<ProvinceId> {
        (0..self.owners.len()).filter(|&at| self.owners[at] == Some(power)).map(ProvinceId).collect()
    }

    pub fn survives(&self, power: PowerId) -> bool {
        self.owners.contains(&Some(power)) || self.units_of(power).next().is_some()
    }

    /// The seas that hold a fleet.
    pub fn fleets_at_sea(&self) -> Vec<ProvinceId> {
        let fleets = self.units.iter().filter(|unit| unit.kind == UnitKind::Fleet).map(|unit| unit.at.province);
        fleets.filter(|&at| self.ground.terrain(at) == Terrain::Sea).collect()
    }

    /// Gives each occupied centre to its occupant.
    pub fn capture(&mut self) {
        for unit in self.units.iter().filter(|unit| unit.power.is_some()) {
            if self.ground.space(unit.at.province).centre {
                self.owners[unit.at.province.0] = unit.power;
            }
        }
    }
}
