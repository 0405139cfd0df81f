//! The calls for the user's own work: tags, edits, names, references, duplicates, the bin and the page's entries.

use super::state::{Engine, PAGE_ENTRIES};
use crate::library::database::annotate::{self, Origin, Saved};
use crate::library::database::bin::{self, BinId, BinItem, BinKind};
use crate::library::database::tidy;
use crate::library::host::Host;
use crate::library::ids::RecordId;
use crate::library::import::add_game;
use crate::library::message::{Error, Result};
use crate::library::records::Notes;
use crate::library::records::Pair;
use crate::library::snapshot::Snapshot;
use crate::library::store::{Table, Write};
use crate::worker::protocol::{Decision, ShownPair, Tagged, Undecided};
use crate::worker::task::Task;

/// How the keys start of the page's entries that other tabs show too.
const SHARED_ENTRIES: [&str; 6] = ["settings", "saved/", "me/", "handout/", "repertoire/", "practice/"];

impl Engine {
    pub async fn tag(&self, task: &Task, games: Tagged, tag: String, on: bool) -> Result<Vec<RecordId>> {
        let host = self.host(task).await;
        if self.starter().is_some() {
            return Err(Error::StarterGames);
        }
        let records = match games {
            Tagged::Records(records) => records,
            Tagged::Listed(listing) => {
                self.read(task, async |snapshot, host| {
                    let listed = self.answers.listed(snapshot, host, &listing).await?;
                    Ok(snapshot.games().each(&listed).map(|game| game.record()).collect())
                })
                .await?
            }
        };
        annotate::tag(&self.database, &host, records, &tag, on).await
    }

    pub async fn save_edit(&self, task: &Task, from: Origin, sgf: String, overwrite: bool) -> Result<Saved> {
        annotate::save_edit(&self.database, &self.host(task).await, from, sgf, overwrite).await
    }

    pub async fn restore_original(&self, task: &Task, record: RecordId) -> Result<Saved> {
        annotate::restore_original(&self.database, &self.host(task).await, record).await
    }

    pub async fn add_game(&self, task: &Task, collection: String, file: String, sgf: String) -> Result<Origin> {
        add_game(&self.database, &self.host(task).await, collection, &file, &sgf).await
    }

    pub async fn merge_players(&self, task: &Task, pairs: Vec<(String, String)>) -> Result<()> {
        let merge = |notes: &mut Notes| pairs.iter().for_each(|(spelling, name)| notes.merge_players(spelling, name));
        annotate::annotate(&self.database, &self.host(task).await, merge).await
    }

    pub async fn reference_sources(&self, task: &Task) -> Result<Vec<(String, bool)>> {
        self.host(task).await;
        Ok(self.database.snapshot().reference_sources())
    }

    pub async fn show_source(&self, task: &Task, source: String, shown: bool) -> Result<()> {
        annotate::show_source(&self.database, &self.host(task).await, source, shown).await
    }

    pub async fn set_reference(&self, task: &Task, signature: String, source: String, on: bool) -> Result<()> {
        annotate::set_reference(&self.database, &self.host(task).await, &signature, &source, on).await
    }

    /// Nothing can be decided about the starter games, so this is always about the user's.
    pub async fn undecided(&self, task: &Task, place: usize) -> Result<Undecided> {
        let host = self.host(task).await;
        let job = async |snapshot: Snapshot| {
            let pairs = snapshot.near_duplicates();
            let mut undecided = Undecided {
                pairs: pairs.len(),
                same_ending: pairs.iter().filter(|pair| pair.same_final_position).count(),
                decided: snapshot.notes().verdicts.len(),
                shown: None,
            };
            if let Some(place) = place.checked_rem(pairs.len())
                && let [Some(first), Some(second)] = pairs[place].games.map(|id| snapshot.games().get(id))
                && let Some(pair) = snapshot.pair(pairs[place].games)
            {
                let games = [self.opened(&snapshot, &host, first).await?, self.opened(&snapshot, &host, second).await?];
                undecided.shown = Some(Box::new(ShownPair { place, pair, games }));
            }
            Ok(undecided)
        };
        self.database.read(&host, job).await
    }

    pub async fn decide(&self, task: &Task, decision: Decision) -> Result<Vec<Pair>> {
        let host = self.host(task).await;
        let (pairs, is_same) = match decision {
            Decision::One { pair, same } => (vec![pair], Some(same)),
            Decision::Reopen(pairs) => (pairs, None),
            Decision::All { same, strictly } => {
                let snapshot = self.database.snapshot();
                let near = snapshot.near_duplicates().into_iter().filter(|near| near.same_final_position || !strictly);
                (near.filter_map(|near| snapshot.pair(near.games)).collect(), Some(same))
            }
        };
        annotate::decide(&self.database, &host, &pairs, is_same).await.map(|()| pairs)
    }

    pub async fn take_back_decisions(&self, task: &Task) -> Result<BinId> {
        annotate::take_back_decisions(&self.database, &self.host(task).await).await
    }

    pub async fn bin(&self, task: &Task) -> Result<Vec<BinItem>> {
        bin::list(&self.database, &self.host(task).await).await
    }

    pub async fn put_in_bin(&self, task: &Task, kind: BinKind, name: String, text: String) -> Result<BinId> {
        bin::put(&self.database, &self.host(task).await, kind, name, &text).await
    }

    pub async fn fetch_from_bin(&self, task: &Task, id: BinId) -> Result<Option<String>> {
        bin::fetch(&self.database, &self.host(task).await, id).await
    }

    pub async fn erase_from_bin(&self, task: &Task, ids: Vec<BinId>) -> Result<()> {
        let host = self.host(task).await;
        bin::erase(&self.database, &host, |item| ids.contains(&item.id)).await?;
        // Erased games may share a segment with others. On a full disk they stay there, though nothing reaches them.
        _ = tidy(&self.database, &host, 0.0).await;
        Ok(())
    }

    pub async fn page_entries(&self, task: &Task, prefix: String) -> Result<Vec<(String, String)>> {
        let entries = self.early_host(task).await.store().scan(Table::Page, &prefix).await?;
        Ok(entries.into_iter().filter_map(|(key, value)| Some((key, String::from_utf8(value).ok()?))).collect())
    }

    pub async fn put_page_entries(&self, task: &Task, entries: Vec<(String, Option<String>)>) -> Result<()> {
        let is_shared = entries.iter().any(|(key, _)| SHARED_ENTRIES.iter().any(|start| key.starts_with(start)));
        let write = |(key, text): (String, Option<String>)| match text {
            Some(text) => Write::Put(Table::Page, key, text.into_bytes()),
            None => Write::Delete(Table::Page, key),
        };
        self.early_host(task).await.store().commit(entries.into_iter().map(write).collect(), None).await?;
        if is_shared {
            self.tell_tabs(PAGE_ENTRIES);
        }
        Ok(())
    }
}
