//! How many turns one thread reads and judges in a second: `cargo bench --bench judge -- CASES.jsonl`.
//!
//! Each line's `game` is loaded first. The time is that from the orders as typed to the position after the turn.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

/// As in the command.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let cases = std::env::args()
        .skip(1)
        .find(|argument| argument != "--bench")
        .unwrap_or_else(|| "tests/cases/printed.jsonl".into());
    let (text, scratch) = (std::fs::read_to_string(cases)?, tempfile::tempdir()?);
    let (file, mut loaded) = (scratch.path().join("game.yaml"), Vec::new());
    for line in text.lines() {
        std::fs::write(&file, serde_json::from_str::<serde_json::Value>(line)?["game"].to_string())?;
        loaded.extend(dipzine::Turn::adjudicate(&file));
    }
    let (start, mut turns, mut orders) = (Instant::now(), 0_u32, 0);
    for count in (0..ROUNDS).flat_map(|_| &loaded).filter_map(|turn| black_box(turn.replay())) {
        (turns, orders) = (turns + 1, orders + count);
    }
    let time = start.elapsed();
    println!(
        "{:.0} turns a second, of {} orders each on average",
        f64::from(turns) / time.as_secs_f64(),
        orders / turns.max(1) as usize
    );
    Ok(())
}
