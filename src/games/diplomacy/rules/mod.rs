//! Rule modules, each named for its mechanism. A board or a game lists the ones that it uses.

mod coastal_crawl;
mod convoy_direction;
mod haven;
mod holding_support;

use crate::board::Board;
use crate::source::{Node, Value};

use super::hooks::Rule;

pub use coastal_crawl::CoastalCrawl;
pub use convoy_direction::ConvoyDirection;
pub use holding_support::HoldingSupport;

/// Makes a rule from its settings, if it was given any.
type Maker = fn(&Node, &Board) -> Option<Box<dyn Rule>>;

const MODULES: &[(&str, Maker)] = &[
    ("coastal-crawl", |_, _| Some(Box::new(CoastalCrawl))),
    ("convoy-direction", |_, _| Some(Box::new(ConvoyDirection))),
    ("haven", haven::make),
    ("holding-support", |_, _| Some(Box::new(HoldingSupport))),
];

/// `coastal-crawl` or `{haven: ant}`
pub fn make(entry: &Node, board: &Board) -> Option<Box<dyn Rule>> {
    let bare = Node { span: entry.span.clone(), value: Value::Empty };
    let (name, settings) = match &entry.value {
        Value::Map(pairs) if pairs.len() == 1 => (&pairs[0].0, &pairs[0].1),
        _ => (entry, &bare),
    };
    name.choice("rule", MODULES)?(settings, board)
}
