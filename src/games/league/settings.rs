//! The numbers of the game. Those that no source gave are our own, and the manual says which.

use crate::source::Node;

/// Each key, with its default and its least value. Chances are in ten-thousandths.
const DEFAULTS: [(&str, u32, u32); 15] = [
    ("days-an-issue", 2, 1),
    ("home-points", 8, 0),
    ("most-hardness", 10, 0),
    ("midfield-a-shot", 2, 1),
    ("defence-a-shot", 5, 1),
    ("sweeper-die", 15, 1),
    ("keeper-die", 14, 1),
    ("penalty-die", 20, 1),
    ("out-of-position", 1, 0),
    ("booking-chance", 300, 0),
    ("sending-off-chance", 75, 0),
    ("penalty-chance", 1000, 0),
    ("injury-chance", 50, 0),
    ("apprentice-price", 180, 0),
    ("apprentice-level", 0, 0),
];

#[derive(Clone)]
pub struct Settings {
    pub days_an_issue: u32,
    pub home_points: u32,
    pub most_hardness: u32,
    /// The surplus that earns one shot.
    pub midfield_a_shot: u32,
    pub defence_a_shot: u32,
    /// A roll at or under the player's level stops the ball.
    pub sweeper_die: u32,
    pub keeper_die: u32,
    pub penalty_die: u32,
    /// The levels lost outside one's own area.
    pub out_of_position: u32,
    /// For each player and each point of their own side's hardness.
    pub booking_chance: u32,
    pub sending_off_chance: u32,
    /// For each point of the other side's hardness.
    pub penalty_chance: u32,
    /// For each player, once and again for each point of the other side's hardness.
    pub injury_chance: u32,
    pub apprentice_price: u32,
    pub apprentice_level: u32,
}

impl Settings {
    pub fn read(node: Option<&Node>) -> Settings {
        let fields = node.map(|node| node.fields(&DEFAULTS.map(|(key, ..)| key)));
        let mut values = DEFAULTS.iter().map(|&(key, default, least)| {
            fields.as_ref().and_then(|fields| fields.whole::<u16>(key)).map_or(default, |value| least.max(value.into()))
        });
        let mut next = || values.next().unwrap_or_default();
        Settings {
            days_an_issue: next(),
            home_points: next(),
            most_hardness: next(),
            midfield_a_shot: next(),
            defence_a_shot: next(),
            sweeper_die: next(),
            keeper_die: next(),
            penalty_die: next(),
            out_of_position: next(),
            booking_chance: next(),
            sending_off_chance: next(),
            penalty_chance: next(),
            injury_chance: next(),
            apprentice_price: next(),
            apprentice_level: next(),
        }
    }
}
