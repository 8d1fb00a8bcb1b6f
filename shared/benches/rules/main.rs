//! How fast the rules run on one core, natively or as WebAssembly, beside the figures in docs/figures.md.

mod conquest;
mod duels;
mod parties;
mod rolls;
mod skirmishes;

use shared::content::Content;
use std::hint::black_box;
use web_time::Instant;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;

/// The server's.
#[cfg(not(target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const FIGURES: &str = include_str!("../../../docs/figures.md");
const RUNS: usize = 9;
/// The heading of this target's column in the table of figures, and its place after the name.
const TARGET: (&str, usize) = if cfg!(target_arch = "wasm32") { ("WebAssembly", 1) } else { ("Native", 0) };

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
fn main() {
    let content = Content::built_in();
    heading("rounds");
    duels::run(&content);
    heading("rolls");
    rolls::run(&content);
    heading("seconds");
    skirmishes::run(&content);
    parties::run(&content);
    conquest::run(&content);
}

fn heading(unit: &str) {
    println!("{:<32}{:>12}{:>12}", format!("{}, {unit} a second", TARGET.0), "now", "baseline");
}

/// Prints the median rate of `work`, which says how much it did.
fn measure(name: &str, work: impl Fn() -> u64) {
    let mut rates = [(); RUNS].map(|()| {
        let start = Instant::now();
        black_box(work()) as f64 / start.elapsed().as_secs_f64()
    });
    rates.sort_by(f64::total_cmp);
    println!("{name:<32}{:>12.0}{:>12}", rates[RUNS / 2], baseline(name));
}

fn baseline(name: &str) -> String {
    let row = FIGURES.lines().find_map(|line| line.strip_prefix(&format!("| {name} |")));
    row.and_then(|cells| cells.split('|').nth(TARGET.1)).unwrap_or("none").trim().replace(',', "")
}
