//! Changes to the user's notes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bin::{BinId, BinKind};
use super::change::{Change, Database};
use crate::go::Size;
use crate::library::host::Host;
use crate::library::ids::{Digest, RecordId};
use crate::library::message::{Error, FileMessage, Result, Trouble};
use crate::library::records::{Edit, Notes, Pair};
use crate::library::signature::Signature;
use crate::record::{Cause, limits};

/// A game of the library in the state in which it was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub record: RecordId,
    /// A hash of its edit, or of its record if it has none.
    pub version: Digest,
}

impl Origin {
    pub fn new(record: RecordId, notes: &Notes) -> Origin {
        Origin { record, version: notes.edits.get(&record).map_or(record.0, |edit| Digest::of(edit.sgf.as_bytes())) }
    }
}

/// What became of a game when it was saved, or its original restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub origin: Origin,
    /// Where the edit that it had before is kept.
    pub replaced: Option<BinId>,
}

/// Changes the notes in one commit.
pub async fn annotate<T>(database: &Database, host: &dyn Host, work: impl FnOnce(&mut Notes) -> T) -> Result<T> {
    let mut change = database.change(host).await?;
    let result = work(&mut change.records.notes);
    change.commit().await.map(|()| result)
}

/// Gives games a tag or takes it away, and returns those for which that is a change.
pub async fn tag(
    database: &Database,
    host: &dyn Host,
    mut records: Vec<RecordId>,
    tag: &str,
    on: bool,
) -> Result<Vec<RecordId>> {
    let mut change = database.change(host).await?;
    // A game's file may have changed since it was listed.
    for record in &mut records {
        if change.records.notes.lineage(*record).nth(1).is_some() {
            *record = change.snapshot().find(*record).map_or(*record, |game| game.record());
        }
    }
    let changed = change.records.notes.set_tag(records, tag, on);
    change.commit().await.map(|()| changed)
}

impl Change<'_> {
    /// Gives a record an edit from elsewhere. If it has another, that stays and this one goes to the bin.
    pub fn offer_edit(&mut self, record: RecordId, edit: Arc<Edit>) {
        match self.records.notes.edits.get(&record) {
            None => drop(self.records.notes.edits.insert(record, edit)),
            Some(own) if own.sgf != edit.sgf => _ = self.bin_edit(&edit),
            Some(_) => {}
        }
    }

    /// Gives a record an edit, or takes it away.
    pub fn set_edit(&mut self, record: RecordId, edit: Option<Edit>) -> Saved {
        let edits = &mut self.records.notes.edits;
        let is_same = edits.get(&record).map(|old| &old.sgf) == edit.as_ref().map(|new| &new.sgf);
        let old = match edit {
            _ if is_same => None,
            Some(edit) => edits.insert(record, edit),
            None => edits.remove(&record),
        };
        let replaced = old.map(|old| self.bin_edit(&old));
        Saved { origin: Origin::new(record, &self.records.notes), replaced }
    }
}

/// Lists and searches `sgf` in a game's place. Unless it may `overwrite`, the game must still be as `from` says.
pub async fn save_edit(
    database: &Database,
    host: &dyn Host,
    from: Origin,
    sgf: String,
    overwrite: bool,
) -> Result<Saved> {
    let mut change = database.change(host).await?;
    let snapshot = change.snapshot().clone();
    let game = snapshot.find(from.record)?;
    let refusal = |trouble| Error::File(FileMessage::new(game.path(), trouble));
    if sgf.len() > limits::FILE_BYTES {
        return Err(refusal(Trouble::TooLarge));
    }
    if !overwrite && Origin::new(game.record(), snapshot.notes()).version != from.version {
        return Err(Error::SavedMeanwhile);
    }
    let edit = Edit::new(sgf);
    let facts = edit.facts().ok_or_else(|| refusal(Trouble::Refused { line: 1, cause: Cause::NoGame }))?;
    let original = game.original();
    // Only a game with the original's moves is worth reading the original for.
    let is_original = facts.summary.identity == original.summary().identity
        && snapshot.read(host, original).await.is_ok_and(|original| original.to_sgf() == edit.sgf);
    let saved = change.set_edit(game.record(), (!is_original).then_some(edit));
    change.commit().await.map(|()| saved)
}

pub async fn restore_original(database: &Database, host: &dyn Host, record: RecordId) -> Result<Saved> {
    let mut change = database.change(host).await?;
    let record = change.snapshot().find(record)?.record();
    let saved = change.set_edit(record, None);
    change.commit().await.map(|()| saved)
}

/// Records for pairs of games whether they are one, or with `None` that this is open again.
pub async fn decide(database: &Database, host: &dyn Host, pairs: &[Pair], is_same: Option<bool>) -> Result<()> {
    annotate(database, host, |notes| {
        for pair in pairs {
            match is_same {
                Some(is_same) => notes.verdicts.insert(*pair, is_same),
                None => notes.verdicts.remove(pair),
            };
        }
    })
    .await
}

/// Moves every decision on duplicates to the bin.
pub async fn take_back_decisions(database: &Database, host: &dyn Host) -> Result<BinId> {
    let mut change = database.change(host).await?;
    let verdicts = std::mem::take(&mut change.records.notes.verdicts);
    let json = serde_json::to_string(&verdicts.iter().collect::<Vec<_>>()).expect("they are plain data");
    let id = change.bin_text(BinKind::Decisions(verdicts.len()), String::new(), &json);
    change.commit().await.map(|()| id)
}

/// Adds a reference of the user's own to the 19×19 games of a signature, or removes it.
pub async fn set_reference(
    database: &Database,
    host: &dyn Host,
    signature: &str,
    source: &str,
    on: bool,
) -> Result<()> {
    let reference = (Signature::read(signature)?.symmetrised(Size::STANDARD).to_string(), source.trim().to_owned());
    let set = |notes: &mut Notes| {
        if on {
            notes.references.insert(reference, ());
            return Ok(());
        }
        notes.references.remove(&reference).map(drop).ok_or(Error::BundledReference)
    };
    annotate(database, host, set).await?
}

/// Shows or hides the references to a bundled book or journal.
pub async fn show_source(database: &Database, host: &dyn Host, source: String, shown: bool) -> Result<()> {
    let set = |notes: &mut Notes| {
        if shown { notes.hidden_sources.remove(&source) } else { notes.hidden_sources.insert(source, ()) }
    };
    annotate(database, host, set).await.map(drop)
}
