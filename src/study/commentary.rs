//! What commented records, such as joseki dictionaries, say of a position.

use serde::{Deserialize, Serialize};

use crate::go::Point;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::{GameRef, Snapshot};
use crate::library::{GameId, GameSet, Selection};
use crate::record::{Mark, Node};
use crate::search::{Hit, Plan, Query};

/// The most comments that are given, and the most records that are read to find them.
const COMMENTS: usize = 4;
const RECORDS: usize = 300;

/// A record's comment on a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Commentary {
    /// The record.
    pub game: GameId,
    /// Where it has the position. If that is `swapped`, the text calls Black what the query has as White.
    pub hit: Hit,
    /// As it was written.
    pub text: String,
    /// Its labels and shapes, turned onto the query's board.
    pub marks: Vec<(Point, Mark)>,
}

/// A node, or one that follows with the same position, that has a comment.
fn commented(node: Node) -> Option<Node> {
    let same_position = node.onward().skip(1).take_while(|later| later.played().is_none() && !later.has_setup());
    std::iter::once(node).chain(same_position).find(|node| node.has_comment())
}

fn turned_marks(node: Node, hit: &Hit, query: &Query) -> Result<Vec<(Point, Mark)>> {
    let size = query.size;
    let rect = query.rect()?;
    let from = hit.turn.apply_to_rect(hit.rect, size).min;
    let place = |point| {
        let Point { x, y } = hit.turn.apply(point, size);
        Some(Point::new((x + rect.min.x).checked_sub(from.x)?, (y + rect.min.y).checked_sub(from.y)?))
            .filter(|&at| size.contains(at))
    };
    let mut marks: Vec<_> = node.marks().into_iter().filter_map(|(point, mark)| Some((place(point)?, mark))).collect();
    // In a symmetric position, a label goes to the point on which a search shows its continuation.
    let plan = Plan::new(query)?;
    for at in 0..marks.len() {
        let (point, Mark::Label(_)) = marks[at] else { continue };
        let shown = if rect.contains(point) { plan.shown_point(point) } else { point };
        if marks.iter().all(|&(other, _)| other != shown) {
            marks[at].0 = shown;
        }
    }
    Ok(marks)
}

/// Those of one record's hits whose comments are most surely about the pattern: with the fewest stones outside it.
async fn of_record(
    snapshot: &Snapshot,
    host: &dyn Host,
    game: GameRef<'_>,
    hits: &[Hit],
    query: &Query,
) -> Result<Vec<Commentary>> {
    let record = snapshot.read_numbered(host, game).await?;
    let mut found = Vec::<Commentary>::new();
    let mut fewest = usize::MAX;
    for hit in hits.chunk_by(Hit::is_at_node_of).map(|same| &same[0]) {
        let Some(node) = commented(record.node_of(hit)) else { continue };
        let outside = node.board().stones().filter(|&(point, _)| !hit.rect.contains(point)).count();
        if outside < fewest {
            fewest = outside;
            found.clear();
        }
        let text = node.comment().trim().to_owned();
        if outside == fewest && found.len() < COMMENTS && found.iter().all(|earlier| earlier.text != text) {
            found.push(Commentary { game: game.id, hit: *hit, text, marks: turned_marks(node, hit, query)? });
        }
    }
    Ok(found)
}

/// Comments on the position of a pattern, in any orientation and with either colours. Those of dictionaries come
/// before those of games.
pub async fn commentaries(
    snapshot: &Snapshot,
    host: &dyn Host,
    pattern: &Query,
    among: &GameSet,
) -> Result<Vec<Commentary>> {
    let query = Query {
        variations: true,
        size: pattern.size,
        fixed_anchor: pattern.fixed_anchor,
        sequence: pattern.sequence.clone(),
        ..Query::new(pattern.top_left, &pattern.rows)
    };
    let mut records = snapshot.commented().clone();
    records.intersect_with(among);
    if records.is_clear() || query.board()?.stones().next().is_none() {
        return Ok(Vec::new());
    }
    let matches = snapshot.search(host, &query, &Selection::new(records), false).await?.matches;
    let (dictionaries, games): (Vec<_>, Vec<_>) = snapshot.games().each(&matches).partition(|game| game.is_study());
    let mut found = Vec::new();
    for game in dictionaries.into_iter().chain(games).take(RECORDS) {
        host.step(0, 0).await?;
        let hits = snapshot.hits(host, &query, &[game.id], snapshot.everything()).await?.concat();
        found.extend(of_record(snapshot, host, game, &hits, &query).await?);
        if found.len() >= COMMENTS {
            break;
        }
    }
    found.truncate(COMMENTS);
    Ok(found)
}
