//! How fast the server is, as ratios within one run. The load comes from this process, over loopback.
//!
//! The arguments name the parts to run: `throughput`, `scale`, `streams`, `hunts` and `frontier`. With
//! `SANDGLASS_TEST_POSTGRES`, `throughput` measures that database too.

mod baseline;
mod frontier;
mod game;
mod hunts;
mod load;
mod scale;
mod streams;
mod throughput;
mod wire;

/// The baseline runs in this process, and must have the server's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;
type Part = fn() -> Outcome;

fn main() -> Outcome {
    let named: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, Part); 5] = [
        ("throughput", throughput::run),
        ("scale", scale::run),
        ("streams", streams::run),
        ("hunts", hunts::run),
        ("frontier", frontier::run),
    ];
    let mut chosen = parts.into_iter().filter(|(name, _)| named.is_empty() || named.iter().any(|it| it == name));
    chosen.try_for_each(|(_, run)| run())
}

/// Prints a figure beside its goal.
fn report(name: &str, figure: f64, goal: &str) {
    println!("{name:<56}{figure:>10.2}   {goal}");
}
