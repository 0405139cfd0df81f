//! Games out of a library: as files, as one collection, or as tables for research.

mod tables;
mod zip_out;

use serde::{Deserialize, Serialize};
pub use zip_out::{ZipOut, safe_path};

use super::sources::Reopened;
use super::{FileId, GameId, GameSet, Library, Originals};
use crate::record::split_ending;
use tables::Tables;

/// What [`Library::export`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[serde(rename = "games.csv")]
    GamesCsv,
    #[serde(rename = "games.jsonl")]
    GamesJsonl,
    #[serde(rename = "moves.csv")]
    MovesCsv,
    #[serde(rename = "moves.jsonl")]
    MovesJsonl,
}

impl ExportFormat {
    pub(crate) fn file_name(self) -> &'static str {
        ["games.zip", "games-utf8.zip", "games.sgf", "games.csv", "games.jsonl", "moves.csv", "moves.jsonl"]
            [self as usize]
    }
}

/// Writes an export a chunk at a time, so that it need not all be in memory.
pub(crate) enum Exporter {
    Zip { zip: Box<ZipOut>, as_imported: bool },
    Sgf(Vec<u8>),
    Tables(Box<Tables>),
}

impl Exporter {
    pub fn new(format: ExportFormat) -> Exporter {
        match format {
            ExportFormat::Zip | ExportFormat::Utf8Zip => {
                Exporter::Zip { zip: Box::default(), as_imported: format == ExportFormat::Zip }
            }
            ExportFormat::Sgf => Exporter::Sgf(Vec::new()),
            _ => Exporter::Tables(Box::new(Tables::new(format))),
        }
    }

    /// Writes those of `games` that are in these files of one chunk, and gives the bytes that are ready.
    pub fn write(&mut self, library: &Library, games: &GameSet, files: &[FileId], originals: &Originals) -> Vec<u8> {
        for file in files.iter().filter_map(|&file| library.reopen(file, originals)) {
            let wanted: Vec<GameId> = file.file.games.clone().filter(|&id| games.contains(id as usize)).collect();
            let sgf = |file: &Reopened| {
                wanted.iter().filter_map(|&id| file.game(id)).map(|game| game.to_sgf()).collect::<String>()
            };
            let is_whole = wanted.len() == file.file.games.len() && wanted.iter().all(|&id| file.edit(id).is_none());
            let path = &file.file.facts.path;
            match self {
                Exporter::Zip { zip, as_imported: true } if is_whole => _ = zip.add(path, file.bytes),
                Exporter::Zip { zip, .. } => {
                    _ = zip.add(&format!("{}.sgf", split_ending(path).0), sgf(&file).as_bytes())
                }
                Exporter::Sgf(bytes) => bytes.extend(sgf(&file).into_bytes()),
                Exporter::Tables(tables) => wanted.iter().for_each(|&id| tables.add(library, &file, id)),
            }
        }
        match self {
            Exporter::Zip { zip, .. } => zip.take(),
            Exporter::Sgf(bytes) => std::mem::take(bytes),
            Exporter::Tables(tables) => tables.take(),
        }
    }

    /// The last bytes.
    pub fn finish(self) -> Vec<u8> {
        match self {
            Exporter::Zip { zip, .. } => zip.finish(),
            Exporter::Sgf(bytes) => bytes,
            Exporter::Tables(mut tables) => tables.take(),
        }
    }
}

impl Library {
    /// Writes some games as files or as a table. Panics if one of them is not of this library.
    pub fn export(&self, games: &GameSet, format: ExportFormat, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        let (mut exporter, mut written) = (Exporter::new(format), Ok(()));
        self.each_chunk(games, |files, originals| {
            if written.is_ok() {
                written = out.write_all(&exporter.write(self, games, files, originals));
            }
        });
        written.and_then(|()| out.write_all(&exporter.finish()))
    }
}
