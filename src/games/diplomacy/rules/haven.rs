//! A province with room for everyone: a move there never fails, nothing there is dislodged, and it convoys nothing.

use super::prelude::*;

struct Haven(Vec<ProvinceId>);

pub fn make(settings: Settings<'_>) -> Made {
    Some(Box::new(Haven(settings.listed("haven: ant")?)))
}

impl Rule for Haven {
    fn shares(&self, _: &Position, province: ProvinceId, _: &Unit, _: &Unit) -> bool {
        self.0.contains(&province)
    }

    fn forbids(&self, _: &Position, actor: Actor<'_>, _: Option<Actor<'_>>) -> bool {
        self.0.contains(&actor.unit.at.province) && matches!(actor.action, Action::Convoy { .. })
    }
}

impl Mechanism for Haven {}
