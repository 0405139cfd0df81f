//! Tells a folder or archive that is dropped again from another of the same name.

use foldhash::{HashMap, HashSet};

use crate::library::{Batch, FileFacts, FileId, GameFacts, Library, Message};
use crate::worker::engine::State;
use crate::worker::protocol::CollectionId;

/// A stored source that the files being read may be a newer state of.
pub struct Candidate {
    pub collection: CollectionId,
    pub source: u32,
    /// Its files that have not turned up yet, by hash and by path.
    by_hash: HashMap<u64, FileId>,
    by_path: HashMap<String, Vec<FileId>>,
    seen: HashSet<FileId>,
    /// Files that may be there, in something that could not be read.
    spared: HashSet<FileId>,
    /// Whether it is surely the same folder or archive, so that a path names the same file.
    pub is_certain: bool,
    /// Until then, how many more files have spoken for that than against.
    lead: isize,
}

/// A folder, an archive or some loose files while they are read.
pub struct Reading {
    pub name: Option<String>,
    pub handle: wasm_bindgen::JsValue,
    /// The epoch of the candidates' files.
    pub epoch: u32,
    pub candidates: Vec<Candidate>,
    /// Where its files go, once that is decided.
    pub home: Option<Candidate>,
    pub refused: Vec<Message>,
    /// Whether the importers have been given the hashes to pass over.
    pub is_briefed: bool,
    pub has_files: bool,
}

impl Candidate {
    pub fn new(collection: CollectionId, source: u32) -> Candidate {
        Candidate {
            collection,
            source,
            by_hash: HashMap::default(),
            by_path: HashMap::default(),
            seen: HashSet::default(),
            spared: HashSet::default(),
            is_certain: true,
            lead: 0,
        }
    }

    /// The loaded sources of that name, in one collection or in any.
    pub fn all(state: &State, name: &Option<String>, target: Option<CollectionId>) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for collection in state
            .manifest
            .collections
            .iter()
            .filter(|collection| collection.enabled && target.is_none_or(|id| id == collection.id))
        {
            for source in collection.sources.iter().filter(|source| source.name == *name) {
                let mut candidate = Candidate::new(collection.id, source.id);
                for chunk in collection.chunks.iter().filter(|chunk| chunk.source == source.id) {
                    let files = state
                        .loaded
                        .get(&chunk.id)
                        .cloned()
                        .unwrap_or_default()
                        .map(|id| (id, &state.library.table.files[id as usize]));
                    for (id, file) in files.filter(|(_, file)| !file.removed) {
                        // The files of a damaged chunk are read again, and then replace it.
                        candidate.by_hash.extend((!chunk.damaged).then_some((file.facts.hash, id)));
                        candidate.by_path.entry(file.facts.path.clone()).or_default().push(id);
                    }
                }
                candidates.push(candidate);
            }
        }
        candidates
    }

    pub fn hashes(&self) -> impl Iterator<Item = u64> {
        self.by_hash.keys().copied()
    }

    pub fn note_unchanged(&mut self, hashes: &[u64]) {
        self.seen.extend(hashes.iter().filter_map(|hash| self.by_hash.get(hash)));
    }

    /// A file that is there but cannot be read now keeps its stored version.
    pub fn note_refused(&mut self, path: &str) {
        self.spared.extend(self.by_path.get(path).into_iter().flatten());
        if crate::library::is_archive_name(path) || !path.contains('.') {
            let is_inside = |member: &str| !path.contains('/') || member.starts_with(path);
            self.spared
                .extend(self.by_path.iter().filter(|(member, _)| is_inside(member)).flat_map(|(_, files)| files));
        }
    }

    /// The stored file that a new one replaces. Where paths may agree by chance, it must be the same game.
    pub fn replaced_by(&mut self, library: &Library, file: &FileFacts, games: &[GameFacts]) -> Option<FileId> {
        let mut namesakes = self.by_path.get(&file.path)?.iter().copied().filter(|old| !self.seen.contains(old));
        let old = namesakes.find(|&old| self.is_certain || library.has_same_game(old, file, games))?;
        self.seen.insert(old);
        Some(old)
    }

    pub fn missing(&self) -> impl Iterator<Item = FileId> {
        self.by_path.values().flatten().copied().filter(|file| !self.seen.contains(file) && !self.spared.contains(file))
    }

    /// Takes a parcel of a folder or an archive as evidence, unless the matter is settled.
    pub fn weigh(&mut self, library: &Library, batch: &Batch, unchanged: &[u64]) {
        if !self.is_certain {
            let (shared, against) = self.evidence(library, batch, unchanged);
            self.lead += shared as isize - against as isize;
            self.is_certain = self.lead > 0;
        }
    }

    /// How many of a parcel's files speak for this being the same source, and how many against.
    fn evidence(&self, library: &Library, batch: &Batch, unchanged: &[u64]) -> (usize, usize) {
        let same = unchanged.iter().filter(|hash| self.by_hash.contains_key(hash)).count();
        let alike = |(file, _): &(FileFacts, _)| {
            Some(
                self.by_path
                    .get(&file.path)?
                    .iter()
                    .any(|&old| library.table.files[old as usize].facts.resembles(file)),
            )
        };
        let verdicts: Vec<bool> = batch.files.iter().filter_map(alike).collect();
        (same + verdicts.iter().filter(|&&alike| alike).count(), verdicts.iter().filter(|&&alike| !alike).count())
    }
}

impl Reading {
    /// The candidate that shares files with the first parcel. Failing that, one in which nothing
    /// would be overwritten: for loose files only if the user has chosen the collection.
    pub fn recognise(
        &mut self,
        library: &Library,
        batch: &Batch,
        unchanged: &[u64],
        is_targeted: bool,
    ) -> Option<Candidate> {
        let may_join = |against| if self.name.is_some() { against == 0 } else { is_targeted };
        let rated = self.candidates.iter().map(|candidate| candidate.evidence(library, batch, unchanged)).enumerate();
        let (best, _) = rated
            .filter(|&(_, (shared, against))| shared > 0 || may_join(against))
            .max_by_key(|&(_, (shared, _))| shared)?;
        Some(Candidate { is_certain: false, ..self.candidates.swap_remove(best) })
    }
}
