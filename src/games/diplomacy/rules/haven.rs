//! A province with room for everyone: a move there never fails, nothing there is dislodged, and it convoys nothing.

use crate::board::{Board, Dialect, ProvinceId};
use crate::games::diplomacy::hooks::{Actor, Rule};
use crate::games::diplomacy::orders::{Action, Reader};
use crate::games::diplomacy::position::Unit;
use crate::source::Node;

struct Haven(ProvinceId);

pub fn make(settings: &Node, board: &Board) -> Option<Box<dyn Rule>> {
    let province = Reader { board, dialect: Dialect::default() }.province(settings.text()?);
    let province =
        province.or_else(|| settings.span.refuse("a haven needs a province", "write it like `haven: ant`"))?;
    Some(Box::new(Haven(province)))
}

impl Rule for Haven {
    fn shares(&self, province: ProvinceId, _: &Unit, _: &Unit) -> bool {
        province == self.0
    }

    fn forbids(&self, actor: Actor<'_>, _: Option<Actor<'_>>) -> bool {
        actor.unit.at.province == self.0 && matches!(actor.action, Action::Convoy { .. })
    }
}
