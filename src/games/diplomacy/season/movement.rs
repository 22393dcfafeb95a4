//! Reads every power's orders, gives each unit at most one, and has them judged.

use crate::board::PowerId;
use crate::diag::Span;
use crate::games::diplomacy::house::Twice;
use crate::games::diplomacy::judge::{Deadlock, Docket, Verdict, judge};
use crate::games::diplomacy::orders::{Action, Order, Piece, Reading, Sent, is_possible, read_sheet};
use crate::games::diplomacy::position::{Position, Unit, UnitId};
use crate::lang::Localized;

use super::{Table, Turn};

/// The GM's word on one unit's order, over the judge's.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub unit: UnitId,
    pub order: Order,
    pub word: Word,
    pub note: Option<Localized>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Succeeds,
    Fails,
    /// As if never sent.
    Void,
}

#[derive(Clone, Debug)]
pub struct Ordered {
    pub power: PowerId,
    pub sent: Sent,
    pub unit: Option<Unit>,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Judged(Verdict),
    /// Ambiguous or unreadable.
    Unclear,
    NoSuchUnit,
    /// It needed mending, which the house does not do.
    Faulty,
    OrderedTwice,
    /// Another order for the unit counts. This one is never printed.
    Superseded,
    /// The same order again.
    Repeated,
}

impl Ordered {
    pub fn order(&self) -> Option<Order> {
        if let Reading::Clear(order) = self.sent.reading { Some(order) } else { None }
    }

    /// The unit and its order, while that is still to be judged.
    fn pending(&self) -> Option<(UnitId, Order)> {
        self.unit.map(|unit| unit.id).zip(self.order()).filter(|_| self.standing == Standing::Judged(Verdict::Held))
    }
}

impl Table<'_> {
    pub(super) fn movement(&self, turn: &mut Turn) -> Option<()> {
        let mut orders = Vec::new();
        for power in self.board.power_ids() {
            let items = self.applicable(power, &self.letters[power.0].orders, turn);
            let sheet = read_sheet(self.reader(power), &turn.after, power, &items);
            let mut own = Vec::new();
            for sent in sheet {
                own.push(self.assign(power, sent, &turn.after, &own));
            }
            self.settle_doubles(&mut own, &turn.after);
            orders.extend(own);
        }
        let rulings = self.apply_rulings(&mut orders)?;
        let given: Vec<(UnitId, Action)> =
            orders.iter().filter_map(Ordered::pending).map(|(id, order)| (id, order.action)).collect();
        let docket = Docket {
            position: &turn.after,
            orders: &given,
            rulings: &rulings,
            edition: self.house.edition,
            recipe: self.recipe,
        };
        let outcome = judge(&docket).map_err(|deadlock| self.ask_for_ruling(&deadlock)).ok()?;
        for ordered in &mut orders {
            let fate = ordered.pending().and_then(|(id, _)| outcome.fates.iter().find(|fate| fate.unit.id == id));
            if let Some(fate) = fate {
                ordered.standing = Standing::Judged(fate.verdict.clone());
            }
            self.warn_of(ordered);
        }
        (turn.orders, turn.fates, turn.after) = (orders, outcome.fates, outcome.position);
        Some(())
    }

    /// Of several like units in one province, an order goes to the first that has none yet.
    fn assign(&self, power: PowerId, sent: Sent, position: &Position, earlier: &[Ordered]) -> Ordered {
        let named = position.units_of(power).filter(|unit| sent.subject.is_some_and(|piece| piece.names(unit)));
        let unit =
            named.min_by_key(|unit| earlier.iter().any(|other| other.unit.is_some_and(|u| u.id == unit.id))).copied();
        let standing = match &sent.reading {
            Reading::Clear(_) if unit.is_none() => Standing::NoSuchUnit,
            Reading::Clear(order) if self.mended(power, &sent.item, &sent.mends, Some(order)) => {
                Standing::Judged(Verdict::Held)
            }
            Reading::Clear(_) => Standing::Faulty,
            _ => Standing::Unclear,
        };
        Ordered { power, sent, unit, standing }
    }

    /// An impossible order gives way to a possible one. Two possible ones go by the house rule (DATC 4.D.3).
    fn settle_doubles(&self, orders: &mut [Ordered], position: &Position) {
        for at in 0..orders.len() {
            let Some((id, _)) = orders[at].pending() else { continue };
            let same_unit =
                |other: usize| orders[other].pending().filter(|(unit, _)| *unit == id).map(|(_, order)| (other, order));
            let all: Vec<(usize, Order)> = (at..orders.len()).filter_map(same_unit).collect();
            if all.len() == 1 {
                continue;
            }
            let possible: Vec<(usize, Order)> =
                all.iter().copied().filter(|(_, order)| is_possible(position, order)).collect();
            let kept = if self.house.twice == Twice::Last { possible.last() } else { possible.first() };
            let clash = self.house.twice == Twice::Void && possible.iter().any(|(_, order)| *order != possible[0].1);
            for (other, order) in all {
                orders[other].standing = match kept {
                    _ if !is_possible(position, &order) => Standing::Judged(Verdict::Impossible),
                    _ if clash => Standing::OrderedTwice,
                    Some(kept) if kept.0 == other => continue,
                    Some(kept) if kept.1 == order => Standing::Repeated,
                    _ => Standing::Superseded,
                };
            }
        }
    }

    /// Voids the orders that the GM strikes out, and gives the rulings that the judge must obey.
    fn apply_rulings(&self, orders: &mut [Ordered]) -> Option<Vec<(UnitId, bool)>> {
        let mut binding = Vec::new();
        for ruling in self.rulings {
            let is_it = |ordered: &&mut Ordered| ordered.pending() == Some((ruling.unit, ruling.order));
            let Some(ordered) = orders.iter_mut().find(is_it) else {
                return ruling
                    .span
                    .refuse("no valid order matches this ruling", "copy the order as it stands under `orders`");
            };
            match (ruling.word, ruling.order.action) {
                (Word::Void, _) | (Word::Fails, Action::Convoy { .. }) => {
                    ordered.standing = Standing::Judged(Verdict::Ruled(false))
                }
                (word, Action::Move { .. } | Action::Support { .. }) => {
                    binding.push((ruling.unit, word == Word::Succeeds))
                }
                _ => {
                    return ruling
                        .span
                        .refuse("this order has no result of its own", "rule on the move that attacks the unit");
                }
            }
        }
        Some(binding)
    }

    fn ask_for_ruling(&self, Deadlock(units): &Deadlock) {
        let units: Vec<String> = units.iter().map(|unit| self.notation().piece(Piece::from(unit)).en).collect();
        let message = format!("the orders of {} have no consistent result", units.join(", "));
        self.span.error(message, "under `rulings`, give one of them `order:` and `result: fails`");
    }
}
