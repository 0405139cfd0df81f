//! Searches, their lists, and the games in them.

use super::state::Engine;
use crate::go::ByColor;
use crate::library::database::annotate::Origin;
use crate::library::database::format1::OldKey;
use crate::library::export::export;
use crate::library::host::Host;
use crate::library::ids::RecordId;
use crate::library::message::{Error, Result};
use crate::library::snapshot::{GameRef, Snapshot};
use crate::library::{ExportFormat, Filter, Selection, Sort};
use crate::search::{Hit, Query, SearchResult};
use crate::worker::blob::BlobWriter;
use crate::worker::browser::now;
use crate::worker::protocol::{Answer, Listed, Listing, Opened, Sighted};
use crate::worker::task::Task;

const SUGGESTIONS: usize = 40;

fn sighted(snapshot: &Snapshot, result: &SearchResult) -> Vec<Sighted> {
    let moves = result.history.iter().flat_map(|history| history.continuations.iter().chain([&history.pattern]));
    let games =
        moves.flat_map(|next| [next.first, next.last]).flatten().filter_map(|seen| snapshot.games().get(seen.game));
    let describe = |game: GameRef| Sighted {
        game: game.id,
        record: game.record(),
        players: ByColor::from_fn(|color| game.player(color).unwrap_or("?").to_owned()),
    };
    games.map(describe).collect()
}

impl Engine {
    pub async fn search(&self, task: &Task, listing: Listing) -> Result<Answer> {
        self.read(task, async |snapshot, host| {
            let started = now();
            let result = self.answers.result(snapshot, host, &listing).await?;
            let years = self.answers.years(snapshot, host, &listing.filter, listing.query.size).await?;
            let listed = self.answers.listed(snapshot, host, &listing).await?;
            Ok(Answer {
                years: years.to_vec(),
                searched: snapshot
                    .count_on(&*self.answers.select(snapshot, host, &listing.filter).await?, listing.query.size),
                listed: listed.count_ones(..),
                copies: snapshot.copies_among(&listed),

                sighted: sighted(snapshot, &result),
                result: SearchResult::clone(&result),
                engine_ms: now() - started,
            })
        })
        .await
    }

    /// A search without a list.
    pub async fn glance(&self, task: &Task, query: Query, filter: Filter) -> Result<SearchResult> {
        self.read(task, async |snapshot, host| {
            snapshot.search(host, &query, &*self.answers.select(snapshot, host, &filter).await?, true).await
        })
        .await
    }

    pub async fn hits_by_collection(&self, task: &Task, query: Query, filter: Filter) -> Result<Vec<(String, u64)>> {
        self.read(task, async |snapshot, host| {
            let counted = snapshot.scope(&*self.answers.select(snapshot, host, &filter).await?, query.variations);
            let mut collections = snapshot.games().collections.clone();
            collections.sort_by_cached_key(|(_, collection)| collection.place);
            let mut hits = Vec::new();
            for (id, collection) in collections {
                let games = &snapshot.games().owned(|other, _| other == id) & &counted.games;
                hits.push((
                    collection.name.clone(),
                    snapshot.search(host, &query, &Selection::new(games), false).await?.hits,
                ));
            }
            Ok(hits)
        })
        .await
    }

    pub async fn rows(
        &self,
        task: &Task,
        listing: Listing,
        sort: Sort,
        start: usize,
        len: usize,
    ) -> Result<Vec<Listed>> {
        self.read(task, async |snapshot, host| {
            let order = self.answers.ordered(snapshot, host, &listing, sort).await?;
            let ids: Vec<_> = order.iter().copied().skip(start).take(len).collect();
            let hits = match listing.lists_all {
                true => vec![Vec::new(); ids.len()],
                false => {
                    snapshot
                        .hits(host, &listing.query, &ids, &*self.answers.select(snapshot, host, &listing.filter).await?)
                        .await?
                }
            };
            let games = ids.iter().filter_map(|&id| snapshot.games().get(id));
            Ok(games
                .zip(hits)
                .map(|(game, hits)| Listed { row: snapshot.row(game), record: game.record(), hits })
                .collect())
        })
        .await
    }

    pub async fn find_row(&self, task: &Task, listing: Listing, sort: Sort, text: String) -> Result<usize> {
        self.read(task, async |snapshot, host| {
            Ok(snapshot.place_of(&self.answers.ordered(snapshot, host, &listing, sort).await?, sort, &text))
        })
        .await
    }

    pub async fn hits(&self, task: &Task, query: Query, record: RecordId) -> Result<Vec<Hit>> {
        self.read(task, async |snapshot, host| {
            Ok(snapshot.hits(host, &query, &[snapshot.find(record)?.id], snapshot.everything()).await?.concat())
        })
        .await
    }

    pub async fn suggest(&self, task: &Task, events: bool, text: String) -> Result<Vec<(String, u32)>> {
        self.read(task, async |snapshot, _| {
            Ok(match events {
                true => snapshot.events(&text).into_iter().take(SUGGESTIONS).collect(),
                false => snapshot.suggested_players(&text).take(SUGGESTIONS).collect(),
            })
        })
        .await
    }

    pub async fn known_name(&self, task: &Task, text: String) -> Result<Option<String>> {
        self.read(task, async |snapshot, _| Ok(snapshot.known_name(&text).map(String::from))).await
    }

    pub(super) async fn opened(&self, snapshot: &Snapshot, host: &dyn Host, game: GameRef<'_>) -> Result<Opened> {
        let origin = self.starter().is_none().then(|| Origin::new(game.record(), snapshot.notes()));
        Ok(Opened { row: snapshot.row(game), origin, sgf: snapshot.read(host, game).await?.to_sgf() })
    }

    pub async fn game(&self, task: &Task, record: RecordId) -> Result<Opened> {
        self.read(task, async |snapshot, host| self.opened(snapshot, host, snapshot.find(record)?).await).await
    }

    pub async fn game_by_old_key(&self, task: &Task, key: OldKey) -> Result<Opened> {
        self.read(task, async |snapshot, host| {
            let record = key.find(snapshot.games()).ok_or(Error::NoSuchGame)?.record();
            self.opened(snapshot, host, snapshot.find(record)?).await
        })
        .await
    }

    pub async fn export(&self, task: &Task, listing: Listing, sort: Sort, format: ExportFormat) -> Result<()> {
        self.read(task, async |snapshot, host| {
            let mut out = BlobWriter::default();
            export(snapshot, host, &self.answers.ordered(snapshot, host, &listing, sort).await?, format, &mut out)
                .await?;
            out.finish().map(|blob| task.attach(blob))
        })
        .await
    }
}
