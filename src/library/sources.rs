//! Reads games again from the original files.

use std::borrow::Cow;

use super::table::FileEntry;
use super::text::Needle;
use super::{ChunkId, FileId, GameId, GameSet, Library, Originals};
use crate::record::{Game, Source};

/// A file as text again.
pub(crate) struct Reopened<'a> {
    library: &'a Library,
    pub file: &'a FileEntry,
    pub bytes: &'a [u8],
    source: Source<'a>,
}

impl Reopened<'_> {
    pub fn edit(&self, id: GameId) -> Option<&str> {
        self.library.note(id)?.edit.as_deref()
    }

    /// The text of one of its games, or of the edit that stands in for it.
    pub fn text(&self, id: GameId) -> Cow<'_, str> {
        let (span, number) = self.library.place_in_file(id);
        self.edit(id).map(Cow::from).or_else(|| self.source.text_at(span, number)).unwrap_or_default()
    }

    pub fn original(&self, id: GameId) -> Option<Game> {
        let (span, number) = self.library.place_in_file(id);
        self.source.game_at(span, number)
    }

    pub fn game(&self, id: GameId) -> Option<Game> {
        self.library.edited(id).or_else(|| self.original(id))
    }
}

/// The chunk and the file that a game was last read from, since the next is mostly its neighbour.
#[derive(Default)]
pub(super) struct LastRead {
    chunk: Option<(ChunkId, Originals)>,
    file: Option<(FileId, Source<'static>)>,
}

impl Library {
    /// A game's part of its file's text, and its number there.
    fn place_in_file(&self, id: GameId) -> (std::ops::Range<usize>, usize) {
        let span = &self.table.games[id as usize].summary.span;
        (span.start as usize..span.end as usize, (id - self.table.file_of(id).games.start) as usize)
    }

    fn edited(&self, id: GameId) -> Option<Game> {
        Game::from_sgf(self.note(id)?.edit.as_deref()?).pop()
    }

    /// The files that hold these games, by chunk.
    pub(crate) fn files_by_chunk(&self, games: &GameSet) -> Vec<(ChunkId, Vec<FileId>)> {
        let mut files: Vec<FileId> = games.ones().map(|id| self.table.games[id].file).collect();
        files.dedup();
        let chunk = |file: &FileId| self.table.files[*file as usize].chunk;
        files.chunk_by(|a, b| chunk(a) == chunk(b)).map(|files| (chunk(&files[0]), files.to_vec())).collect()
    }

    pub(super) fn each_chunk(&self, games: &GameSet, mut visit: impl FnMut(&[FileId], &Originals)) {
        for (chunk, files) in self.files_by_chunk(games) {
            self.unpack(chunk).into_iter().for_each(|originals| visit(&files, &originals));
        }
    }

    fn unpack(&self, chunk: ChunkId) -> Option<Originals> {
        Originals::read(self.originals.get(&chunk)?).ok()
    }

    /// `originals` are those of the file's chunk.
    pub(crate) fn reopen<'a>(&'a self, file: FileId, originals: &'a Originals) -> Option<Reopened<'a>> {
        let file = &self.table.files[file as usize];
        let (path, bytes) = originals.get(file.slot as usize)?;
        Some(Reopened { library: self, file, bytes, source: Source::reopen(path, bytes, file.facts.charset) })
    }

    pub(crate) fn find_text(&self, files: &[FileId], originals: &Originals, needle: &Needle, found: &mut GameSet) {
        for file in files.iter().filter_map(|&file| self.reopen(file, originals)) {
            found.extend(file.file.games.clone().filter(|&id| needle.is_in(&file.text(id))).map(|id| id as usize));
        }
    }

    /// The whole record of a game.
    pub fn game(&self, id: GameId) -> Option<Game> {
        let file = self.table.games.get(id as usize)?.file;
        let (last, chunk) = (&mut *self.derived.last_read.borrow_mut(), self.table.files[file as usize].chunk);
        if last.chunk.as_ref().is_none_or(|(held, _)| *held != chunk) {
            last.chunk = Some((chunk, self.unpack(chunk)?));
        }
        if last.file.as_ref().is_none_or(|(held, _)| *held != file) {
            last.file = Some((file, self.reopen(file, &last.chunk.as_ref()?.1)?.source.into_owned()));
        }
        let (span, number) = self.place_in_file(id);
        self.edited(id).or_else(|| last.file.as_ref()?.1.game_at(span, number))
    }
}
