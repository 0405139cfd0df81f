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
    fn span(&self, id: GameId) -> std::ops::Range<usize> {
        let span = &self.library.table.games[id as usize].summary.span;
        span.start as usize..span.end as usize
    }

    pub fn edit(&self, id: GameId) -> Option<&str> {
        self.library.note(id)?.edit.as_deref()
    }

    /// The text of one of its games, or of the edit that stands in for it.
    pub fn text(&self, id: GameId) -> Cow<'_, str> {
        self.edit(id).or_else(|| self.source.text.get(self.span(id))).unwrap_or_default().into()
    }

    pub fn original(&self, id: GameId) -> Option<Game> {
        self.source.game_at(self.span(id), (id - self.file.games.start) as usize)
    }

    pub fn game(&self, id: GameId) -> Option<Game> {
        match self.edit(id) {
            Some(sgf) => Game::from_sgf(sgf).pop(),
            None => self.original(id),
        }
    }
}

impl Library {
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
        self.reopen(file, &self.unpack(self.table.files[file as usize].chunk)?)?.game(id)
    }
}
