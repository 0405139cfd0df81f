//! Puts read files into the table and the index, and takes them out.

use super::batch::GameFacts;
use super::table::{FileEntry, GameEntry, Heading};
use super::{Batch, DuplicatePolicy, FileId, GameId, Library};
use crate::go::ByColor;
use crate::index::{Encoder, Tag};
use crate::record::{Game, Repairs};

/// The number under which a group of files is stored.
pub type ChunkId = u32;

/// A collection, as far as listing and searching care.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub id: u32,
    pub name: String,
    /// Where the user has put it among the collections.
    pub place: u32,
    pub duplicates: DuplicatePolicy,
}

impl Library {
    /// Adds a collection, or renews the one of that id. Gives its place among the shelves.
    pub(crate) fn shelve(&mut self, shelf: Shelf) -> usize {
        self.changed();
        let at = self.shelves.iter().position(|known| known.id == shelf.id).unwrap_or(self.shelves.len());
        self.shelves.splice(at..self.shelves.len().min(at + 1), [shelf]);
        at
    }

    /// Adds a chunk's games to the collection `shelves[shelf]`, apart from the files in the slots `removed`.
    pub(crate) fn attach(&mut self, shelf: usize, chunk: ChunkId, batch: Batch, removed: &[u32]) {
        self.changed();
        let removed: foldhash::HashSet<_> = removed.iter().collect();
        for (slot, (facts, games)) in (0..).zip(batch.files).filter(|(slot, _)| !removed.contains(slot)) {
            let (file, first) = (self.table.files.len() as FileId, self.table.games.len() as GameId);
            let ids = first..first + games.len() as GameId;
            self.table.files.push(FileEntry {
                facts,
                shelf: shelf as u32,
                chunk,
                slot,
                games: ids.clone(),
                removed: false,
            });
            self.table.present.grow(ids.end as usize);
            self.table.present.insert_range(first as usize..);
            for (id, game) in ids.zip(games) {
                let (summary, origin) = (game.summary.clone(), game.summary.identity.fingerprint);
                self.table.games.push(GameEntry { file, summary, origin, result: 0, rows: [None; 2] });
                self.table.headings.push(Heading::default());
                self.install(id, game);
            }
            self.adopt_notes(file);
        }
    }

    /// Makes a game's entry and rows those of `facts`.
    fn install(&mut self, id: GameId, facts: GameFacts) {
        let GameFacts { mut summary, players, event, result, rows } = facts;
        let (table, at) = (&mut self.table, id as usize);
        let players = ByColor::from_fn(|color| table.names.intern(players[color].as_deref()));
        table.headings[at] = Heading { players, event: table.events.intern(event.as_deref()), date: summary.date };
        let entry = &mut table.games[at];
        entry.rows.iter_mut().filter_map(Option::take).for_each(|row| self.index.retire(row));
        if !rows.main.is_empty() {
            let tag = Tag { game: id, winner: summary.winner, date: summary.date, has_tree: !rows.branches.is_empty() };
            entry.rows[0] = Some(self.index.push(summary.size, &rows.main, &[], tag));
            entry.rows[1] = tag.has_tree.then(|| self.index.push(summary.size, &rows.tree, &rows.branches, tag));
        }
        summary.span = entry.summary.span.clone();
        (entry.summary, entry.result) = (summary, table.results.intern(result.as_deref()));
    }

    /// Makes a game's entry and rows those of another record. Says whether that could be read.
    pub(super) fn reinstall(&mut self, id: GameId, sgf: &str) -> bool {
        let game = Game::from_sgf(sgf).pop();
        let facts =
            game.and_then(|game| GameFacts::new(&game, 0..0, &mut Encoder::new(1 << 24), &mut Repairs::default()));
        self.changed();
        facts.map(|facts| self.install(id, facts)).is_some()
    }

    pub(crate) fn shelf_of(&self, id: GameId) -> &Shelf {
        &self.shelves[self.table.file_of(id).shelf as usize]
    }

    pub(crate) fn remove_file(&mut self, file: FileId) {
        self.changed();
        let entry = &mut self.table.files[file as usize];
        entry.removed = true;
        self.table.present.remove_range(entry.games.start as usize..entry.games.end as usize);
    }
}
