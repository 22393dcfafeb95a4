//! The questions that the judge asks of a variant's rules. Each reads the position as the turn began.

use crate::board::ProvinceId;

use super::orders::Action;
use super::position::{Position, Strength, Unit};

/// What a strength is being counted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Attack,
    /// Staying put, or standing where it was after a failed move.
    Hold,
    /// Against a unit met head on.
    Defend,
    /// Keeping a rival out of the province that both move to.
    Prevent,
    Support,
    /// Against another unit's support.
    Cut,
    /// How much cutting its own support takes.
    Endure,
}

/// A unit and its order, as a rule sees them.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub unit: &'a Unit,
    pub action: Action,
    /// The seas that could be the last of its convoy; empty if it goes by itself.
    pub last_seas: &'a [ProvinceId],
}

/// One mechanism of a variant. Every answer defaults to the standard game.
pub trait Rule: Send + Sync {
    /// Added to a unit's own strength. The terms of all rules add up.
    fn bonus(&self, _position: &Position, _actor: Actor<'_>, _role: Role) -> Strength {
        Strength::NONE
    }

    /// What a province resists with by itself, occupied or not.
    fn garrison(&self, _position: &Position, _province: ProvinceId, _attacker: &Unit) -> Strength {
        Strength::NONE
    }

    /// Whether the two may be in this province together, so that neither stops the other.
    fn shares(&self, _province: ProvinceId, _a: &Unit, _b: &Unit) -> bool {
        false
    }

    /// Whether `attacker` meets the moving `occupant` of its destination head on, if the rule has a view.
    fn meets(&self, _attacker: Actor<'_>, _occupant: Actor<'_>) -> Option<bool> {
        None
    }

    /// Voids an order. `helped` is the unit that it supports or convoys. Any rule's veto is enough.
    fn forbids(&self, _actor: Actor<'_>, _helped: Option<Actor<'_>>) -> bool {
        false
    }
}

/// The rules of one game, asked together.
#[derive(Default)]
pub struct Recipe(pub Vec<Box<dyn Rule>>);

impl Rule for Recipe {
    fn bonus(&self, position: &Position, actor: Actor<'_>, role: Role) -> Strength {
        self.0.iter().map(|rule| rule.bonus(position, actor, role)).sum()
    }

    fn garrison(&self, position: &Position, province: ProvinceId, attacker: &Unit) -> Strength {
        self.0.iter().map(|rule| rule.garrison(position, province, attacker)).sum()
    }

    fn shares(&self, province: ProvinceId, a: &Unit, b: &Unit) -> bool {
        self.0.iter().any(|rule| rule.shares(province, a, b))
    }

    fn meets(&self, attacker: Actor<'_>, occupant: Actor<'_>) -> Option<bool> {
        self.0.iter().find_map(|rule| rule.meets(attacker, occupant))
    }

    fn forbids(&self, actor: Actor<'_>, helped: Option<Actor<'_>>) -> bool {
        self.0.iter().any(|rule| rule.forbids(actor, helped))
    }
}
