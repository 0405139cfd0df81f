//! Lists of games cross as JSON, which `js/index.js` unpacks. Built field by field, 69,000 rows took 1.7 times as long.

use serde::Serialize;

use crate::library::GameRow;

/// JSON without the rows' keys, which in a long list would take most of the time.
pub fn to_json(all: impl Iterator<Item = GameRow>) -> serde_json::Result<String> {
    serde_json::to_string(&all.map(row_values).collect::<Vec<_>>())
}

/// In two parts, since serde knows tuples of at most 16.
#[rustfmt::skip]
fn row_values(row: GameRow) -> impl Serialize {
    let GameRow {
        id, file, collection, black, white, black_rank, white_rank, event, round, date, winner, result, komi,
        handicap, size, moves, stones, signature, variations, commented, duplicate, edited, references, tags, name, study,
    } = row;
    (
        (id, file, collection, black, white, black_rank, white_rank, event, round, date, winner, result, komi),
        (handicap, size, moves, stones, signature, variations, commented, duplicate, edited, references, tags, name, study),
    )
}
