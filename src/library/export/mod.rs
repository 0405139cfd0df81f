//! Games out of a library: as files, as one collection, or as tables for research. All are written as they go.

mod tables;
mod zip_out;

use std::io::Write;

use serde::{Deserialize, Serialize};
use tables::{GAME_COLUMNS, MOVE_COLUMNS, TableOut};
pub use zip_out::{ZipOut, safe_path};

use super::host::Host;
use super::message::{Error, Result};
use super::snapshot::{FileReader, GameRef, Snapshot};
use crate::index::GameSet;
use crate::record::{Game, split_ending};

/// Games that are written in one step.
const GAMES_IN_STEP: usize = 32;

/// What an export writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ExportFormat {
    /// A zip of the files as imported. Of a file that is wanted in part, or has an edit, the games are written as SGF.
    #[serde(rename = "zip")]
    Zip,
    /// A zip of SGF files in UTF-8 with `CA` set.
    #[serde(rename = "utf8.zip")]
    Utf8Zip,
    /// One SGF collection.
    #[serde(rename = "sgf")]
    Sgf,
    /// A line for each game, as CSV.
    #[serde(rename = "games.csv")]
    GamesCsv,
    /// The same as JSON Lines.
    #[serde(rename = "games.jsonl")]
    GamesJsonl,
    /// A line for each move of the main lines, as CSV.
    #[serde(rename = "moves.csv")]
    MovesCsv,
    /// The same as JSON Lines.
    #[serde(rename = "moves.jsonl")]
    MovesJsonl,
}

impl ExportFormat {
    /// A name for the file, such as `games.csv`.
    pub fn file_name(self) -> &'static str {
        ["games.zip", "games-utf8.zip", "games.sgf", "games.csv", "games.jsonl", "moves.csv", "moves.jsonl"]
            [self as usize]
    }
}

/// An export while it runs.
struct Job<'a> {
    snapshot: &'a Snapshot,
    host: &'a dyn Host,
    reader: FileReader,
    done: usize,
    total: usize,
}

impl Job<'_> {
    async fn step(&mut self) -> Result<()> {
        self.done += 1;
        if self.done.is_multiple_of(GAMES_IN_STEP) { self.host.step(self.done, self.total).await } else { Ok(()) }
    }

    async fn read(&mut self, game: GameRef<'_>) -> Result<Game> {
        self.step().await?;
        let file = self.reader.open(self.host, game, self.snapshot.notes()).await?;
        file.game().ok_or(Error::DamagedFiles(game.original().segment().id))
    }

    async fn zip(&mut self, games: &[GameRef<'_>], as_imported: bool, mut zip: ZipOut<'_>) -> Result<()> {
        for of_file in games.chunk_by(|a, b| a.original().file_games() == b.original().file_games()) {
            let first = of_file[0].original();
            let is_whole = of_file.len() == first.file_games().len() && !of_file.iter().any(|game| game.is_edited());
            if as_imported && is_whole {
                self.step().await?;
                zip.add(first.path(), self.reader.bytes(self.host, first).await?)?;
                continue;
            }
            zip.start(&format!("{}.sgf", split_ending(first.path()).0))?;
            for &game in of_file {
                zip.write(self.read(game).await?.to_sgf().as_bytes())?;
            }
        }
        Ok(zip.finish()?)
    }

    async fn game_table(&mut self, games: &[GameRef<'_>], mut table: TableOut<'_>) -> Result<()> {
        for &game in games {
            self.step().await?;
            table.add_game(self.snapshot.row(game))?;
        }
        Ok(table.finish()?)
    }

    async fn move_table(&mut self, games: &[GameRef<'_>], mut table: TableOut<'_>) -> Result<()> {
        for &game in games {
            table.add_moves(game.id, &self.read(game).await?)?;
        }
        Ok(table.finish()?)
    }
}

/// Writes some games in the order in which they were added.
pub async fn export(
    snapshot: &Snapshot,
    host: &dyn Host,
    set: &GameSet,
    format: ExportFormat,
    out: &mut dyn Write,
) -> Result<()> {
    let mut games: Vec<_> = snapshot.games().each(set).collect();
    games.sort_by_key(|game| game.original().id);
    let mut job = Job { snapshot, host, reader: FileReader::default(), done: 0, total: games.len() };
    match format {
        ExportFormat::Zip | ExportFormat::Utf8Zip => {
            job.zip(&games, format == ExportFormat::Zip, ZipOut::new(out)).await
        }
        ExportFormat::GamesCsv => job.game_table(&games, TableOut::csv(out, GAME_COLUMNS)?).await,
        ExportFormat::GamesJsonl => job.game_table(&games, TableOut::jsonl(out)).await,
        ExportFormat::MovesCsv => job.move_table(&games, TableOut::csv(out, MOVE_COLUMNS)?).await,
        ExportFormat::MovesJsonl => job.move_table(&games, TableOut::jsonl(out)).await,
        ExportFormat::Sgf => {
            for game in games {
                out.write_all(job.read(game).await?.to_sgf().as_bytes())?;
            }
            Ok(())
        }
    }
}
