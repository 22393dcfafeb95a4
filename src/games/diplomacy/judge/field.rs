//! What each unit really attempts, once void orders are set aside and helpers are matched.

use crate::board::{Location, ProvinceId, Terrain};
use crate::games::diplomacy::hooks::Actor;
use crate::games::diplomacy::orders::{Action, Order, Piece, is_possible};
use crate::games::diplomacy::position::Unit;

use super::convoy::Convoy;
use super::{Docket, Verdict};

/// A unit in the fight. Tokens are not.
pub struct Fighter {
    pub unit: Unit,
    /// `Hold` if its order is void.
    pub action: Action,
    pub void: Option<Verdict>,
    /// The order as given, even if void.
    pub given: Action,
    /// Set if it moves by convoy.
    pub convoy: Option<Convoy>,
    /// The fighter that it supports or convoys.
    pub helps: Option<usize>,
    pub supporters: Vec<usize>,
}

impl Fighter {
    pub fn province(&self) -> ProvinceId {
        self.unit.at.province
    }

    pub fn destination(&self) -> Option<Location> {
        if let Action::Move { to, .. } = self.action { Some(to) } else { None }
    }

    pub fn target(&self) -> Option<ProvinceId> {
        self.destination().map(|to| to.province)
    }

    pub fn actor(&self) -> Actor<'_> {
        Actor {
            unit: &self.unit,
            action: self.action,
            last_seas: self.convoy.as_ref().map_or(&[], |convoy| &convoy.last),
        }
    }

    pub fn is_friend(&self, other: &Fighter) -> bool {
        self.unit.power.is_some() && self.unit.power == other.unit.power
    }

    fn annul(&mut self, why: Verdict) {
        (self.action, self.void, self.helps) = (Action::Hold, Some(why), None);
    }
}

pub struct Field<'a> {
    pub docket: &'a Docket<'a>,
    pub fighters: Vec<Fighter>,
}

impl<'a> Field<'a> {
    pub fn new(docket: &'a Docket<'a>) -> Field<'a> {
        let fighter = |unit: &Unit| {
            let action =
                docket.orders.iter().find(|(id, _)| *id == unit.id).map_or(Action::Hold, |(_, action)| *action);
            let mut fighter = Fighter {
                unit: *unit,
                action,
                given: action,
                void: None,
                convoy: None,
                helps: None,
                supporters: Vec::new(),
            };
            let ground = &docket.position.ground;
            let lands = unit.carrier.is_some()
                && matches!(action, Action::Move { to, .. } if ground.washes(unit.at.province, to.province) && ground.admits(unit.kind, to) && ground.terrain(unit.at.province) == Terrain::Sea);
            if !lands && !is_possible(docket.position, &Order { piece: Piece::from(unit), action }) {
                fighter.annul(Verdict::Impossible);
            } else if docket.recipe.forbids(docket.position, fighter.actor(), None) {
                fighter.annul(Verdict::Forbidden);
            }
            fighter
        };
        let fighters = docket.position.units.iter().filter(|unit| !unit.kind.is_token()).map(fighter).collect();
        let mut field = Field { docket, fighters };
        field.match_helpers();
        for at in 0..field.fighters.len() {
            field.fighters[at].convoy = Convoy::of(&field, at);
        }
        field
    }

    fn match_helpers(&mut self) {
        let found: Vec<Option<Result<usize, Verdict>>> =
            self.fighters.iter().map(|helper| self.helped_by(helper)).collect();
        for (at, found) in found.into_iter().enumerate() {
            match found {
                Some(Ok(helped)) => {
                    self.fighters[at].helps = Some(helped);
                    if matches!(self.fighters[at].action, Action::Support { .. }) {
                        self.fighters[helped].supporters.push(at);
                    }
                }
                Some(Err(why)) => self.fighters[at].annul(why),
                None => {}
            }
        }
    }

    fn helped_by(&self, helper: &Fighter) -> Option<Result<usize, Verdict>> {
        let (piece, to) = match helper.action {
            Action::Support { piece, to } => (piece, to),
            Action::Convoy { piece, to } => (piece, Some(to.into())),
            _ => return None,
        };
        let does_that = |other: &Fighter| match (to, other.destination()) {
            // A support need not name the coast, but the wrong one is no match (DATC 6.B.7, 6.B.9).
            (Some(meant), Some(real)) => meant.province == real.province && (meant.coast.is_none() || meant == real),
            (meant, real) => meant == real,
        };
        let helped = self.fighters.iter().position(|other| piece.names(&other.unit) && does_that(other));
        Some(match helped {
            Some(at)
                if self.docket.recipe.forbids(
                    self.docket.position,
                    helper.actor(),
                    Some(self.fighters[at].actor()),
                ) =>
            {
                Err(Verdict::Forbidden)
            }
            Some(at) => Ok(at),
            None => Err(Verdict::NoSuchOrder),
        })
    }

    fn shares(&self, province: ProvinceId, a: usize, b: usize) -> bool {
        self.docket.recipe.shares(self.docket.position, province, &self.fighters[a].unit, &self.fighters[b].unit)
            || self.team(a).any(|mate| mate == b)
    }

    /// A fighter, and those of its team that mean to end the move where it does.
    pub fn team(&self, one: usize) -> impl Iterator<Item = usize> {
        let goal = |at: usize| self.fighters[at].target().unwrap_or(self.fighters[at].province());
        let listed = self.docket.teams.iter().find(|team| team.contains(&self.fighters[one].unit.id));
        let mates =
            listed.into_iter().flatten().filter_map(|&id| self.fighters.iter().position(|mate| mate.unit.id == id));
        std::iter::once(one).chain(mates.filter(move |&mate| mate != one && goal(mate) == goal(one)))
    }

    /// Those that began the turn where `mover` is going, and stand in its way.
    pub fn occupants(&self, mover: usize) -> impl Iterator<Item = usize> {
        let to = self.fighters[mover].target();
        let there = move |&other: &usize| {
            let at = self.fighters[other].province();
            Some(at) == to && self.fighters[other].unit.stands() && !self.shares(at, mover, other)
        };
        (0..self.fighters.len()).filter(there)
    }

    /// Those that move to `province`, other than `one` and any that could be there with it.
    pub fn entrants(&self, province: ProvinceId, one: usize) -> impl Iterator<Item = usize> {
        let enters = move |&other: &usize| {
            other != one && self.fighters[other].target() == Some(province) && !self.shares(province, one, other)
        };
        (0..self.fighters.len()).filter(enters)
    }

    /// Whether `attacker` meets the unit in its destination head on.
    pub fn meets(&self, attacker: usize, occupant: usize) -> bool {
        let (a, b) = (&self.fighters[attacker], &self.fighters[occupant]);
        let overland = a.convoy.is_none() && b.convoy.is_none();
        a.target() == Some(b.province())
            && b.target().is_some()
            && self.docket.recipe.meets(a.actor(), b.actor()).unwrap_or(overland && b.target() == Some(a.province()))
    }
}
