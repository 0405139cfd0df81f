//! Prints what was played after a knight's approach to the star point.
//!
//! `cargo run --release --example search -- assets/starter.tgz`

use katachi::Library;
use katachi::search::Query;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut library = Library::new();
    for path in std::env::args().skip(1) {
        for message in library.add(&path, &std::fs::read(&path)?).messages {
            eprintln!("{}: {}", message.file, message.text);
        }
    }
    let rows = ["........", "........", "........", "....X...", "........", ".....O..", "........", "........"];
    let query = Query::new([11, 0], rows);
    let result = library.search(&query)?;
    println!("{} hits in {} of {} games", result.hits, result.games, library.len());
    for (step, tally) in result.moves().into_iter().take(5) {
        println!("{} {}: {}", step.color.name(), step.point.name(query.size), tally.count);
    }
    Ok(())
}
