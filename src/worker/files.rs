//! Work on files that are not in the library: opening, converting and previewing them.

use std::rc::Rc;

use foldhash::HashSet;

use super::Outcome;
use super::blob::{BlobWriter, bytes_of};
use super::engine::Engine;
use super::protocol::CollectionId;
use super::serve::Task;
use crate::library::{Batch, ExportFormat, ImportOptions, Importer, Library, Parcel, ZipOut};
use crate::record::{self, Charset, ConvertOptions, Game, ReadOptions};

/// Lines in a preview of names.
const PREVIEW: usize = 8;

fn deliver(task: &Task, bytes: &[u8]) -> Outcome<()> {
    BlobWriter::default().finish(bytes).map(|blob| task.attach(blob))
}

/// Adds the players of some games to a preview. Names that an encoding could change come first.
fn add_names(batch: &Batch, names: &mut Vec<String>) {
    for game in batch.files.iter().flat_map(|(_, games)| games) {
        let parts = [&game.players.black, &game.players.white, &game.event];
        names.push(parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" · "));
    }
    let mut seen = HashSet::default();
    names.retain(|name| !name.is_empty() && seen.insert(name.clone()));
    names.sort_by_key(|name| name.is_ascii());
    names.truncate(PREVIEW);
}

impl Engine {
    /// The attached file as SGF, and what was repaired.
    pub async fn read_file(
        &self,
        task: &Task,
        name: String,
        encoding: Option<Charset>,
    ) -> Outcome<(String, Vec<String>)> {
        let reading =
            record::read(&name, &bytes_of(&task.attachment)?, &ReadOptions { encoding, ..ReadOptions::default() })
                .map_err(|error| error.to_string())?;
        Ok((
            reading.games.iter().map(Game::to_sgf).collect(),
            reading.warnings.iter().map(ToString::to_string).collect(),
        ))
    }

    pub async fn convert(&self, task: &Task, options: ConvertOptions) -> Outcome<()> {
        deliver(
            task,
            record::convert(&bytes_of(&task.attachment)?, &options).map_err(|error| error.to_string())?.as_bytes(),
        )
    }

    /// The games of the attached file or archive as a table.
    pub async fn tabulate(
        &self,
        task: &Task,
        name: String,
        format: ExportFormat,
        encoding: Option<Charset>,
    ) -> Outcome<()> {
        let (mut library, mut table) = (Library::new(), Vec::new());
        let report = library.add_with(
            &name,
            &bytes_of(&task.attachment)?,
            &ImportOptions { encoding, ..ImportOptions::default() },
        );
        if let Some(message) = report.messages.first().filter(|_| report.added == 0) {
            return Err(format!("{}: {}", message.file, message.text));
        }
        library.export(library.everything().games(), format, &mut table).map_err(|error| error.to_string())?;
        deliver(task, &table)
    }

    pub async fn zip(&self, task: &Task, files: Vec<(String, String)>) -> Outcome<()> {
        let mut zip = ZipOut::default();
        files.iter().for_each(|(name, text)| _ = zip.add(name, text.as_bytes()));
        deliver(task, &zip.finish())
    }

    /// How names read in an encoding: those of a collection, or else of the attached file.
    pub async fn preview_names(
        self: &Rc<Self>,
        task: &Task,
        id: Option<CollectionId>,
        name: String,
        encoding: Option<Charset>,
    ) -> Outcome<Vec<String>> {
        let mut names = Vec::new();
        let Some(id) = id else {
            let (options, nothing, bytes) = (
                ImportOptions { encoding, ..ImportOptions::default() },
                HashSet::default(),
                bytes_of(&task.attachment)?,
            );
            let mut importer = Importer::new(&options, &nothing, |parcel: Parcel| add_names(&parcel.batch, &mut names));
            // Of a large archive, the first parcel will do.
            importer.share = (0, usize::MAX);
            importer.add(&name, &mut std::io::Cursor::new(&bytes), bytes.len() as u64);
            importer.close();
            return Ok(names);
        };
        let chunks = self.state.borrow_mut().manifest.collection(id)?.chunks.clone();
        for chunk in chunks.iter().take(10) {
            let (originals, mut sample) =
                (self.originals(chunk.id).await?.unwrap_or_default(), crate::library::Originals::default());
            let foreign = originals.iter().filter(|(_, bytes)| !bytes.is_ascii());
            foreign.chain(originals.iter()).take(PREVIEW * 4).for_each(|(path, bytes)| sample.push(path, bytes));
            add_names(&super::loading::derive(&sample, encoding), &mut names);
            if names.len() == PREVIEW && names.iter().all(|name| !name.is_ascii()) {
                break;
            }
        }
        Ok(names)
    }
}
