//! Follows games, with their tags and edits, when files change or move.

use foldhash::{HashMap, HashSet};

use super::batch::GameFacts;
use super::notes::hex;
use super::{FileFacts, FileId, GameId, Library};

impl Library {
    fn noted_games(&self, file: FileId) -> Vec<GameId> {
        self.table.files[file as usize].games.clone().filter(|id| self.notes.by_game.contains_key(id)).collect()
    }

    /// Whether a file surely starts with the same game as a stored one: the same opening, and either the
    /// same players and date or the same later moves.
    pub(crate) fn has_same_game(&self, old: FileId, file: &FileFacts, games: &[GameFacts]) -> bool {
        let entry = &self.table.files[old as usize];
        let Some((id, game)) = entry.games.clone().zip(games).next() else { return false };
        let [ours, theirs] =
            [self.table.games[id as usize].summary.identity, game.summary.identity].map(|identity| identity.signature);
        let ([opening, header], is_long) = (entry.facts.gist, ours.is_telling() && theirs.is_telling());
        opening == file.gist[0] && (header != 0 && header == file.gist[1] || is_long && ours.shares_most_with(theirs))
    }

    /// Before a file is replaced, moves the note of each game whose moves changed to the game now
    /// in its place, if that is a version of it. Says whether the file has notes.
    pub(crate) fn carry_notes(&mut self, old: FileId, file: &FileFacts, games: &[GameFacts]) -> bool {
        let (noted, entry) = (self.noted_games(old), &self.table.files[old as usize]);
        if noted.is_empty() {
            return false;
        }
        let (first, starts_alike) = (entry.games.start, entry.facts.resembles(file));
        let before: HashSet<_> = entry.games.clone().map(|id| self.origin(id)).collect();
        let after: HashSet<_> = games.iter().map(|game| game.summary.identity.fingerprint).collect();
        for id in noted {
            let Some(heir) = games.get((id - first) as usize) else { continue };
            let [ours, theirs] = [self.table.games[id as usize].summary.identity, heir.summary.identity];
            let is_version = id == first && starts_alike || ours.signature.shares_most_with(theirs.signature);
            if is_version && !after.contains(&self.origin(id)) && !before.contains(&theirs.fingerprint) {
                self.note_mut(id).fingerprint = hex(theirs.fingerprint);
            }
        }
        true
    }

    /// Before files are removed, gives their games' notes to the same games elsewhere in their collection.
    /// Says whether they have notes.
    pub(crate) fn follow_moved_files(&mut self, gone: &HashSet<FileId>) -> bool {
        let noted: Vec<_> = gone.iter().flat_map(|&file| self.noted_games(file)).collect();
        if noted.is_empty() {
            return false;
        }
        let identify = |library: &Library, id| (library.table.file_of(id).shelf, library.origin(id));
        let staying = self.table.present.ones().filter(|&id| !gone.contains(&self.table.games[id].file));
        let heirs: HashMap<_, _> = staying.map(|id| (identify(self, id as GameId), id as GameId)).collect();
        for id in noted {
            let Some((&heir, note)) = heirs.get(&identify(self, id)).zip(self.note(id).cloned()) else { continue };
            self.note_mut(heir).tags.extend(note.tags);
            if let Some(sgf) = note.edit.filter(|_| self.note_mut(heir).edit.is_none()) {
                self.edit(heir, sgf, false);
            }
        }
        true
    }
}
