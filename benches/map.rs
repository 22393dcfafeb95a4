//! How long one turn's map takes to draw: `cargo bench --bench map`.

use std::hint::black_box;
use std::time::{Duration, Instant};

const RUNS: usize = 101;

fn main() -> Result<(), dipzine::Faults> {
    for file in ["issues/001/marengo.yaml", "issues/002/zouave.yaml"] {
        let turn = dipzine::Turn::adjudicate(file)?;
        let time = |_| {
            let start = Instant::now();
            black_box(turn.map_svg("en"));
            start.elapsed()
        };
        let mut times: Vec<Duration> = (0..RUNS).map(time).collect();
        times.sort();
        println!("{file}: median {:.1?} over {RUNS} runs", times[RUNS / 2]);
    }
    Ok(())
}
