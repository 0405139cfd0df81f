//! Games out of a library: as files, as one collection, or as tables for research. All are written as they go.

mod tables;
mod zip_out;

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use tables::{GAME_COLUMNS, MOVE_COLUMNS, TableOut};
pub use zip_out::{ZipOut, safe_path};

use super::host::Host;
use super::message::{Error, Result};
use super::snapshot::{FileReader, GameRef, Snapshot};
use crate::index::GameId;
use crate::record::{Game, split_ending};

/// Games that are written in one step.
const GAMES_IN_STEP: usize = 32;

/// Records that are held at once, so that games in another order need not unpack a segment each.
const HELD_BYTES: usize = 96 << 20;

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

    /// Gives the records of some games, in that order.
    async fn each_record(
        &mut self,
        games: &[GameRef<'_>],
        mut take: impl FnMut(GameId, Game) -> io::Result<()>,
    ) -> Result<()> {
        if games.is_sorted_by_key(|game| game.original().id) {
            for &game in games {
                take(game.id, self.read(game).await?)?;
            }
            return Ok(());
        }
        let mut rest = games;
        while !rest.is_empty() {
            let mut bytes = 0;
            let fits = |game: &&GameRef| {
                let had_room = bytes < HELD_BYTES;
                bytes += game.original().summary().span.len();
                had_room
            };
            let some;
            (some, rest) = rest.split_at(rest.iter().take_while(fits).count());
            let mut places: Vec<_> = (0..some.len()).collect();
            places.sort_by_cached_key(|&place| some[place].original().id);
            let mut records = vec![String::new(); some.len()];
            for place in places {
                records[place] = self.read(some[place]).await?.to_sgf();
            }
            for (done, (game, sgf)) in some.iter().zip(records).enumerate() {
                if done % GAMES_IN_STEP == 0 {
                    self.host.step(self.done, self.total).await?;
                }
                Game::from_sgf(&sgf).into_iter().try_for_each(|record| take(game.id, record))?;
            }
        }
        Ok(())
    }

    async fn zip(&mut self, mut games: Vec<GameRef<'_>>, as_imported: bool, mut zip: ZipOut<'_>) -> Result<()> {
        games.sort_by_cached_key(|game| game.original().id);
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
        self.each_record(games, |id, game| table.add_moves(id, &game)).await?;
        Ok(table.finish()?)
    }
}

/// Writes some games in that order. The files of a zip come in the order in which they were added.
pub async fn export(
    snapshot: &Snapshot,
    host: &dyn Host,
    ids: &[GameId],
    format: ExportFormat,
    out: &mut dyn Write,
) -> Result<()> {
    let games: Vec<_> = ids.iter().filter_map(|&id| snapshot.games().get(id)).collect();
    let mut job = Job { snapshot, host, reader: FileReader::default(), done: 0, total: games.len() };
    match format {
        ExportFormat::Zip | ExportFormat::Utf8Zip => {
            job.zip(games, format == ExportFormat::Zip, ZipOut::new(out)).await
        }
        ExportFormat::GamesCsv => job.game_table(&games, TableOut::csv(out, GAME_COLUMNS)?).await,
        ExportFormat::GamesJsonl => job.game_table(&games, TableOut::jsonl(out)).await,
        ExportFormat::MovesCsv => job.move_table(&games, TableOut::csv(out, MOVE_COLUMNS)?).await,
        ExportFormat::MovesJsonl => job.move_table(&games, TableOut::jsonl(out)).await,
        ExportFormat::Sgf => job.each_record(&games, |_, game| out.write_all(game.to_sgf().as_bytes())).await,
    }
}
