//! Work on files that are not in the library: opening, converting and previewing them.

use std::io::{Cursor, Write};

use indexmap::IndexSet;

use super::state::Engine;
use crate::library::export::{ZipOut, export};
use crate::library::ids::CollectionId;
use crate::library::import::archive::{Item, Walker};
use crate::library::message::{Error, FileMessage, Result, Trouble};
use crate::library::segment::{GameFacts, SegmentBuilder};
use crate::library::snapshot::FileReader;
use crate::library::{ExportFormat, GameId, ImportOptions, Library};
use crate::record::{self, Charset, ConvertOptions, Decoding, FileText, ReadOptions};
use crate::worker::blob::{BlobWriter, bytes_of};
use crate::worker::task::Task;

/// Lines in a preview of names, and files that are looked at for it.
const PREVIEW: usize = 8;
const PREVIEWED_FILES: usize = 20_000;

/// How the names in some files read. Those that an encoding could change come first.
struct Preview {
    decoding: Decoding,
    reader: SegmentBuilder,
    names: IndexSet<String>,
    files: usize,
}

impl Preview {
    fn is_full(&self) -> bool {
        self.files >= PREVIEWED_FILES || self.names.iter().filter(|name| !name.is_ascii()).count() >= PREVIEW
    }

    fn add(&mut self, path: &str, bytes: &[u8]) {
        self.files += 1;
        if self.is_full() || bytes.is_ascii() && self.names.len() >= PREVIEW {
            return;
        }
        self.names
            .extend(self.reader.read(path, bytes, self.decoding, false).games.iter().filter_map(GameFacts::names));
        self.names.sort_by_cached_key(|name| name.is_ascii());
        self.names.truncate(PREVIEW);
    }
}

impl Engine {
    pub async fn read_file(
        &self,
        task: &Task,
        name: String,
        encoding: Option<Charset>,
    ) -> Result<(Vec<String>, Vec<FileMessage>)> {
        let bytes = bytes_of(&name, &task.attachment)?;
        let mut games = Vec::new();
        let message = |trouble| FileMessage::new(&name, trouble);
        let warnings = FileText::decode(&name, &bytes, &ReadOptions { encoding, ..ReadOptions::default() })
            .and_then(|file| file.each_game(|game, _, _| games.push(game.to_sgf())))
            .map_err(|error| Error::File(message(Trouble::Refused { line: error.line, cause: error.cause })))?;
        let repairs =
            warnings.into_iter().map(|found| message(Trouble::Repaired { line: found.line, repair: found.repair }));
        Ok((games, repairs.collect()))
    }

    pub async fn convert(&self, task: &Task, options: ConvertOptions) -> Result<()> {
        let text = record::convert(&bytes_of("The file", &task.attachment)?, &options)
            .map_err(|error| Error::Other(error.to_string()))?;
        let mut out = BlobWriter::default();
        out.write_all(text.as_bytes())?;
        out.finish().map(|blob| task.attach(blob))
    }

    /// The games of the attached file or archive as a table.
    pub async fn tabulate(
        &self,
        task: &Task,
        name: String,
        format: ExportFormat,
        encoding: Option<Charset>,
    ) -> Result<()> {
        let mut library = Library::new();
        let options = ImportOptions { encoding, ..ImportOptions::default() };
        let report = library.add_with(&name, &bytes_of(&name, &task.attachment)?, &options);
        if let Some(message) = report.messages.into_iter().next().filter(|_| report.added == 0) {
            return Err(Error::File(FileMessage::new(message.file, Trouble::Sentence(message.text))));
        }
        let mut host = self.platform.host(task);
        host.elsewhere = Some(library.host().store());
        let mut out = BlobWriter::default();
        let ids: Vec<_> = library.everything().games().ones().map(|id| id as GameId).collect();
        export(library.snapshot(), &host, &ids, format, &mut out).await?;
        out.finish().map(|blob| task.attach(blob))
    }

    pub async fn zip(&self, task: &Task, files: Vec<(String, String)>) -> Result<()> {
        let mut out = BlobWriter::default();
        let mut zip = ZipOut::new(&mut out);
        for (name, text) in files {
            zip.add(&name, text.as_bytes())?;
        }
        zip.finish()?;
        out.finish().map(|blob| task.attach(blob))
    }

    /// How names read in an encoding: those of a collection, or else of the attached file.
    pub async fn preview_names(
        &self,
        task: &Task,
        id: Option<CollectionId>,
        name: String,
        encoding: Option<Charset>,
    ) -> Result<Vec<String>> {
        let mut preview = Preview {
            decoding: Decoding::chosen(encoding),
            reader: SegmentBuilder::default(),
            names: IndexSet::new(),
            files: 0,
        };
        if let Some(id) = id {
            let host = self.host(task).await;
            let games = self.database.change(&host).await?.stored_games(|other, _| other == id).await?;
            let mut reader = FileReader::default();
            for game in games.files(&games.present) {
                preview.decoding.guess = game.segment().encodings.of(game.entry().file).guess;
                preview.add(game.path(), reader.bytes(&host, game).await?);
                if preview.is_full() {
                    break;
                }
            }
        } else {
            let bytes = bytes_of(&name, &task.attachment)?;
            let mut take = |item: Item| {
                if let Item::File(path, bytes) = item {
                    preview.add(path, bytes);
                }
            };
            let options = ImportOptions { encoding, ..ImportOptions::default() };
            Walker::new(&options, &mut take).walk(&name, &mut Cursor::new(&bytes), bytes.len() as u64);
        }
        Ok(preview.names.into_iter().collect())
    }
}
