//! The calls for main lines, dictionaries and the repertoire.

use indexmap::IndexMap;

use super::state::Engine;
use crate::go::Color;
use crate::library::ids::RecordId;
use crate::library::message::Result;
use crate::library::{Filter, Selection};
use crate::search::Query;
use crate::study::repertoire::{self, Deviation, Gap, Repertoire};
use crate::study::{Commentary, MainLine, jobs};
use crate::worker::protocol::Listed;
use crate::worker::task::Task;

/// Gaps and deviations that the page shows.
const SHOWN: usize = 24;

impl Engine {
    pub async fn main_lines(&self, task: &Task, query: Query, filter: Filter) -> Result<Vec<(MainLine, Vec<Listed>)>> {
        self.read(task, async |snapshot, host| {
            let selection = self.answers.select(snapshot, host, &filter).await?;
            let mut lines = Vec::new();
            for line in jobs::main_lines(snapshot, host, &query, &selection).await? {
                let ids: Vec<_> = line.models.iter().map(|model| model.game).collect();
                let hits = snapshot.hits(host, &line.query, &ids, &selection).await?;
                let games = ids.iter().filter_map(|&id| snapshot.games().get(id));
                let models =
                    games.zip(hits).map(|(game, hits)| Listed { row: snapshot.row(game), record: game.record(), hits });
                lines.push((line, models.collect()));
            }
            Ok(lines)
        })
        .await
    }

    pub async fn commentaries(
        &self,
        task: &Task,
        patterns: Vec<Query>,
        except: Option<RecordId>,
    ) -> Result<Vec<(Commentary, RecordId, String)>> {
        self.read(task, async |snapshot, host| {
            let mut among = snapshot.commented().clone();
            for game in except.into_iter().flat_map(|record| snapshot.games().find(record)) {
                among.remove(game.id as usize);
            }
            let mut found = Vec::new();
            for pattern in &patterns {
                if found.is_empty() {
                    found = jobs::commentaries(snapshot, host, pattern, &among).await?;
                }
            }
            let sourced = |commentary: Commentary| {
                let game = snapshot.games().get(commentary.game)?;
                Some((commentary, game.record(), snapshot.row(game).title()))
            };
            Ok(found.into_iter().filter_map(sourced).collect())
        })
        .await
    }

    pub async fn gaps(&self, task: &Task, repertoire: Repertoire, filter: Filter) -> Result<Vec<Gap>> {
        self.read(task, async |snapshot, host| {
            let mut gaps =
                repertoire::gaps(snapshot, host, &repertoire, &*self.answers.select(snapshot, host, &filter).await?)
                    .await?;
            gaps.truncate(SHOWN);
            Ok(gaps)
        })
        .await
    }

    pub async fn deviations(
        &self,
        task: &Task,
        repertoire: Repertoire,
        names: Vec<String>,
    ) -> Result<Vec<(Deviation, Vec<RecordId>)>> {
        self.read(task, async |snapshot, host| {
            let own = snapshot.games_of(&names);
            let counted = snapshot.scope(&Selection::new(&own.black | &own.white), false);
            let total = counted.games.count_ones(..);
            let mut by_move = IndexMap::<_, (Deviation, Vec<_>), foldhash::fast::RandomState>::default();
            for (done, game) in snapshot.games().each(&counted.games).enumerate() {
                host.step(done, total).await?;
                let me = Color::White.swapped_if(own.black.contains(game.id as usize));
                for deviation in repertoire::deviations(&repertoire, &snapshot.read(host, game).await?, me) {
                    let (_, games) = by_move.entry(deviation.entry().to_string()).or_insert((deviation, Vec::new()));
                    if games.last() != Some(&game.record()) {
                        games.push(game.record());
                    }
                }
            }
            let mut found: Vec<_> = by_move.into_values().collect();
            found.sort_by_cached_key(|(_, games)| std::cmp::Reverse(games.len() as u32));
            found.truncate(SHOWN);
            Ok(found)
        })
        .await
    }
}
