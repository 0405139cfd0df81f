//! The user's own work on a library: tags, edits, and decisions about games and names.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::entries::Entries;
use crate::library::ids::{Digest, RecordId};
use crate::library::segment::GameFacts;
use crate::library::spellings::table;
use crate::record::split_name;

/// What many records have is stored in this many entries, so that tagging one game and tagging a million are both cheap.
const BUCKETS: u64 = 64;

fn bucket(record: RecordId) -> u8 {
    (record.0.0 % BUCKETS) as u8
}

/// SGF that stands in for a game. The original stays in its file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Edit {
    pub sgf: String,
    #[serde(skip)]
    facts: OnceLock<Option<GameFacts>>,
}

impl Edit {
    pub fn new(sgf: String) -> Edit {
        Edit { sgf, facts: OnceLock::new() }
    }

    /// `None` if it cannot be read.
    pub fn facts(&self) -> Option<&GameFacts> {
        self.facts.get_or_init(|| GameFacts::of_sgf(&self.sgf)).as_ref()
    }
}

/// The fingerprints of two games that share a signature, the smaller first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pair(pub Digest, pub Digest);

impl Pair {
    pub fn new(a: Digest, b: Digest) -> Pair {
        Pair(a.min(b), a.max(b))
    }
}

/// A note of format 1, which knew a game by its path and its moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OldNote {
    pub path: String,
    /// The game's place in its file.
    pub number: u32,
    pub fingerprint: Digest,
    pub tags: BTreeSet<String>,
    pub edit: Option<String>,
}

#[derive(Clone, Default)]
pub struct Notes {
    /// By bucket and tag, in order.
    pub tags: Entries<(u8, String), Vec<RecordId>>,
    pub edits: Entries<RecordId, Edit>,
    /// By bucket, the record that took each one's place when its file changed.
    pub successors: Entries<u8, BTreeMap<RecordId, RecordId>>,
    /// Whether two games are one.
    pub verdicts: Entries<Pair, bool>,
    /// From a spelling of a name to the one that it is merged into, or to itself if it stands apart from the table's.
    pub aliases: Entries<String, String>,
    /// The user's own references: a signature and a source.
    pub references: Entries<(String, String), ()>,
    /// Books and journals whose references are not shown.
    pub hidden_sources: Entries<String, ()>,
    /// Notes of format 1 whose games have not turned up, by a hash of each.
    pub unplaced: Entries<Digest, OldNote>,
}

impl Notes {
    pub fn tags_of(&self, record: RecordId) -> impl Iterator<Item = &String> {
        let of_bucket = self.tags.range((bucket(record), String::new())..(bucket(record) + 1, String::new()));
        of_bucket.filter(move |(_, records)| records.binary_search(&record).is_ok()).map(|((_, tag), _)| tag)
    }

    pub fn tag_names(&self) -> BTreeSet<String> {
        self.tags.keys().map(|(_, tag)| tag).collect::<BTreeSet<_>>().into_iter().cloned().collect()
    }

    /// Gives records a tag, or takes it away. Returns those for which that is a change.
    pub fn set_tag(&mut self, mut records: Vec<RecordId>, tag: &str, on: bool) -> Vec<RecordId> {
        let tag = tag.replace('"', "'").split_whitespace().collect::<Vec<_>>().join(" ");
        let has_tag =
            |tagged: Option<&Arc<Vec<RecordId>>>, record| tagged.is_some_and(|all| all.binary_search(record).is_ok());
        let mut changed = Vec::new();
        records.sort_unstable_by_key(|&record| (bucket(record), record));
        records.dedup();
        for records in records.chunk_by(|&a, &b| bucket(a) == bucket(b)).filter(|_| !tag.is_empty()) {
            let key = (bucket(records[0]), tag.clone());
            let before = self.tags.get(&key);
            let news: Vec<_> = records.iter().filter(|record| has_tag(before, record) != on).copied().collect();
            if news.is_empty() {
                continue;
            }
            let tagged = self.tags.get_or_default(key.clone());
            if on {
                tagged.extend(&news);
                tagged.sort_unstable();
            } else {
                tagged.retain(|record| news.binary_search(record).is_err());
            }
            if tagged.is_empty() {
                self.tags.remove(&key);
            }
            changed.extend(news);
        }
        changed
    }

    /// A record, then the one that took its place, and so on.
    pub fn lineage(&self, record: RecordId) -> impl Iterator<Item = RecordId> {
        let next = |record: &RecordId| self.successors.get(&bucket(*record))?.get(record).copied();
        // Notes from two libraries can make a circle.
        std::iter::successors(Some(record), next).take(10_000)
    }

    /// Gives the notes of records to those that take their places. One for which `stays` holds also keeps its own.
    /// Returns the edits that had to give way, since the successor has another.
    pub fn hand_on(&mut self, pairs: &[(RecordId, RecordId)], stays: impl Fn(RecordId) -> bool) -> Vec<Arc<Edit>> {
        let mut by_tag = BTreeMap::<String, Vec<(RecordId, RecordId)>>::new();
        let mut displaced = Vec::new();
        for &(old, new) in pairs {
            for tag in self.tags_of(old) {
                by_tag.entry(tag.clone()).or_default().push((old, new));
            }
            let edit = if stays(old) { self.edits.get(&old).cloned() } else { self.edits.remove(&old) };
            match (edit, self.edits.get(&new)) {
                (Some(edit), None) => drop(self.edits.insert(new, edit)),
                (Some(edit), Some(other)) if edit.sgf != other.sgf => displaced.push(edit),
                _ => {}
            }
            if self.lineage(new).nth(1).is_some() {
                self.successors.get_or_default(bucket(new)).remove(&new);
            }
            self.successors.get_or_default(bucket(old)).insert(old, new);
        }
        for (tag, pairs) in by_tag {
            self.set_tag(pairs.iter().map(|pair| pair.0).filter(|&old| !stays(old)).collect(), &tag, false);
            self.set_tag(pairs.iter().map(|pair| pair.1).collect(), &tag, true);
        }
        displaced
    }

    /// Counts the games of `spelling` as those of `name`. Merging a spelling into itself undoes that, and
    /// where the table is what joins it to others, sets it apart from them.
    pub fn merge_players(&mut self, spelling: &str, name: &str) {
        let spelling = split_name(spelling).0.to_owned();
        let (name, _) = split_name(name);
        let former = self.aliases.remove(&spelling);
        let name = self.aliases.get(name).filter(|main| ***main != spelling).map_or(name, |main| main).to_owned();
        if name == spelling {
            let row = table().find(&spelling);
            if row.is_some() && former.is_none_or(|main| table().find(&main) == row) {
                self.aliases.insert(spelling, name);
            }
            return;
        }
        if !self.stands_apart(&name) {
            self.aliases.remove(&name);
        }

        let merged = self.aliases.iter().filter(|(_, main)| ***main == spelling).map(|(other, _)| other.clone());
        for other in merged.chain([spelling.clone()]).collect::<Vec<_>>() {
            self.aliases.insert(other, name.clone());
        }
    }

    pub fn stands_apart(&self, spelling: &str) -> bool {
        self.aliases.get(spelling).is_some_and(|name| **name == spelling)
    }

    /// The name that a spelling is merged into, or else the spelling.
    pub fn main_name<'a>(&'a self, spelling: &'a str) -> &'a str {
        self.aliases.get(spelling).map_or(spelling, |name| name)
    }

    /// Adds all of another library's notes but their edits. Where the two disagree, these stay.
    /// `current` gives the record here for one of theirs.
    pub fn absorb(&mut self, other: &Notes, current: impl Fn(RecordId) -> RecordId) {
        for ((_, tag), records) in other.tags.iter() {
            self.set_tag(records.iter().map(|&record| current(record)).collect(), tag, true);
        }
        for (&old, &new) in other.successors.values().flat_map(|successors| successors.iter()) {
            if self.lineage(old).nth(1).is_none() && self.lineage(new).all(|later| later != old) {
                self.successors.get_or_default(bucket(old)).insert(old, new);
            }
        }
        for (spelling, name) in other.aliases.iter() {
            if self.aliases.contains_key(spelling) {
                continue;
            }
            if other.stands_apart(spelling) {
                self.aliases.insert(spelling.clone(), spelling.clone());
            } else if self.main_name(name) != spelling {
                self.merge_players(spelling, name);
            }
        }
        add_missing(&mut self.verdicts, &other.verdicts);
        add_missing(&mut self.references, &other.references);
        add_missing(&mut self.hidden_sources, &other.hidden_sources);
        add_missing(&mut self.unplaced, &other.unplaced);
    }
}

fn add_missing<K: Ord + Clone, V: Clone>(ours: &mut Entries<K, V>, theirs: &Entries<K, V>) {
    for (key, value) in theirs.iter() {
        if !ours.contains_key(key) {
            ours.insert(key.clone(), value.clone());
        }
    }
}
