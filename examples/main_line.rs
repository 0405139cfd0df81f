//! Prints a game's main line as numbered pairs of moves.
//!
//! `cargo run --example main_line -- game.sgf`

use katachi::go::Color;
use katachi::record::{self, ReadOptions};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a game file")?;
    let reading = record::read(&path, &std::fs::read(&path)?, &ReadOptions::default())?;
    reading.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    for game in &reading.games {
        let mut moves = game.moves().peekable();
        for number in 1.. {
            if moves.peek().is_none() {
                break;
            }
            // In a handicap game, White's first move has no move of Black's before it.
            let [black, white] = Color::BOTH.map(|color| {
                let played = moves.next_if(|played| played.color == color);
                played.map(|played| played.point.map_or("pass".into(), |point| point.name(game.size())))
            });
            println!(
                "{}",
                format!("{number}. {} {}", black.as_deref().unwrap_or("..."), white.unwrap_or_default()).trim_end()
            );
        }
    }
    Ok(())
}
