//! Builds and removals, with the GM's removals for a power that orders too few.

use std::cmp::Reverse;

use crate::board::{PowerId, Terrain, UnitKind};
use crate::games::diplomacy::judge::Edition;
use crate::games::diplomacy::orders::{Mend, Piece, read_adjustments};
use crate::games::diplomacy::position::{Position, Unit};

use super::{Table, Turn};

#[derive(Clone, Copy, Debug)]
pub struct Adjusted {
    pub power: PowerId,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Built(Piece),
    Removed(Piece),
    RemovedByGm(Piece),
    /// Tried and not allowed, by a power that ended with too few builds.
    CannotBuild(Piece),
    /// Builds not made.
    Short(usize),
}

impl Table<'_> {
    pub(super) fn adjust(&self, turn: &mut Turn) -> Vec<Adjusted> {
        // Conditions see the board before anyone's builds, whatever the order of the powers.
        let rows = |power: PowerId| self.applicable(power, &self.letters[power.0].adjustments, turn);
        let letters: Vec<_> = self.board.power_ids().map(rows).collect();
        let mut all = Vec::new();
        for (power, items) in self.board.power_ids().zip(letters) {
            let position = &mut turn.after;
            let (centres, units) = (position.centres_of(power).len(), position.units_of(power).count());
            let (building, mut due) = (centres > units, centres.abs_diff(units));
            let (mut changes, mut refused) = (Vec::new(), Vec::new());
            let wishes = if due > 0 {
                read_adjustments(self.reader(power), position, power, &items, building)
            } else {
                Vec::new()
            };
            for wish in &wishes {
                for (piece, mends) in wish.choices.iter().filter(|_| due > 0) {
                    let Some(piece) = *piece else {
                        due -= 1;
                        break;
                    };
                    let unit = piece.unit_of(power, position);
                    let possible = if building { self.can_build(position, power, piece) } else { unit.is_some() };
                    if !possible || !self.mended(power, &wish.item, mends, None) {
                        refused.extend(building.then_some(Change::CannotBuild(piece)));
                        continue;
                    }
                    match unit.filter(|_| !building) {
                        Some(id) => position.remove(id),
                        None => drop(position.place(power, piece.kind, piece.at)),
                    }
                    changes.push(if building { Change::Built(piece) } else { Change::Removed(piece) });
                    due -= 1;
                    break;
                }
            }
            if building {
                changes.extend(refused.into_iter().take(due));
                let short = centres - position.units_of(power).count();
                changes.extend((short > 0).then_some(Change::Short(short)));
            } else {
                // "Remove A(Par)" can mean the army that began the turn in Paris.
                for (item, piece) in wishes
                    .iter()
                    .flat_map(|wish| wish.choices.iter().filter_map(move |(piece, _)| Some((&wish.item, (*piece)?))))
                {
                    let began = piece.unit_of(power, &turn.before);
                    let used = changes.contains(&Change::Removed(piece));
                    let moved = position.units.iter().find(|unit| Some(unit.id) == began && due > 0 && !used).copied();
                    if let Some(unit) = moved.filter(|_| self.mended(power, item, &[Mend::Moved], None)) {
                        position.remove(unit.id);
                        changes.push(Change::Removed(Piece::from(&unit)));
                        due -= 1;
                    }
                }
                for unit in self.removal_order(position, power).into_iter().take(due) {
                    position.remove(unit.id);
                    // A power without centres has no choice to make.
                    changes.push(if centres == 0 { Change::Removed } else { Change::RemovedByGm }(Piece::from(&unit)));
                }
            }
            all.extend(changes.into_iter().map(|change| Adjusted { power, change }));
        }
        all
    }

    fn can_build(&self, position: &Position, power: PowerId, Piece { kind, at }: Piece) -> bool {
        self.board.province(at.province).home == Some(power)
            && position.owners[at.province.0] == Some(power)
            && position.occupants(at.province).next().is_none()
            && position.ground.admits(kind, at)
    }

    /// Farthest first, then fleets, then by English name, which is the same in every edition (DATC 4.D.8).
    fn removal_order(&self, position: &Position, power: PowerId) -> Vec<Unit> {
        let is_home = |&id: &_| self.board.province(id).home == Some(power);
        let distances = match self.house.edition {
            Edition::Of2023 => position.ground.distances(position.centres_of(power)),
            _ => position.ground.distances(self.board.province_ids().filter(is_home)),
        };
        let exposure = |unit: &Unit| {
            let (at, space) = (unit.at.province, position.ground.space(unit.at.province));
            if !self.house.remove_at_sea_first {
                return distances[at.0].unwrap_or(usize::MAX);
            }
            [is_home(&at), space.centre, space.terrain != Terrain::Sea, unit.carrier.is_none(), true]
                .iter()
                .position(|&holds| holds)
                .unwrap_or(0)
        };
        let mut units: Vec<Unit> = position.units_of(power).copied().collect();
        units.sort_by_cached_key(|unit| {
            (
                Reverse(exposure(unit)),
                unit.kind == UnitKind::Army,
                self.board.province(unit.at.province).name.en.to_lowercase(),
            )
        });
        units
    }
}
