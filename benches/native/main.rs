//! The crate's side of `./dev bench`. Each command prints JSON lines for `benches/run.mjs`.

mod editor;
mod features;
mod inputs;
mod parse;

use std::time::Instant;

/// Prints the least time of some runs, and gives the last run's value for checking.
fn time<T>(name: &str, runs: usize, mut work: impl FnMut() -> T) -> T {
    let mut timed = || Some(Instant::now()).map(|started| (work(), started.elapsed())).unwrap();
    let (mut value, mut best) = timed();
    for _ in 1..runs {
        let (next, took) = timed();
        (value, best) = (next, best.min(took));
    }
    println!("{}", serde_json::json!({ "name": name, "ms": best.as_secs_f64() * 1e3 }));
    value
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let read = |path| std::fs::read(path).unwrap();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["draw", archive, seed] => inputs::draw_queries(&read(archive), seed.parse().unwrap()),
        ["vary", archive, games, out] => inputs::vary(&read(archive), games.parse().unwrap(), out),
        ["dictionary", nodes] => println!("{}", serde_json::json!(inputs::dictionary(nodes.parse().unwrap()))),
        ["parse", archive] => parse::run(&inputs::files(&read(archive))),
        ["features", archive] => features::run(&read(archive)),
        ["editor"] => editor::run(),
        _ => eprintln!("run this through ./dev bench"),
    }
}
