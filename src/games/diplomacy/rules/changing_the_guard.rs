//! Two adjacent units of one power may swap places.

use super::prelude::*;

#[derive(Default)]
pub struct ChangingTheGuard;

impl Rule for ChangingTheGuard {
    fn meets(&self, a: Actor<'_>, b: Actor<'_>) -> Option<bool> {
        (a.unit.power.is_some() && a.unit.power == b.unit.power).then_some(false)
    }
}

impl Mechanism for ChangingTheGuard {}
