//! Records in which the node of a hit is found at once. Large ones are kept, since a dictionary is asked at every move.

use std::sync::Arc;

use super::games::GameRef;
use super::state::Snapshot;
use crate::index::NodeEnds;
use crate::library::GameId;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::store::lock;
use crate::record::{Game, Node};
use crate::search::Hit;

/// A record with more nodes takes long enough to read that it is kept, with at most so many others.
const LARGE: usize = 2000;
const KEPT: usize = 8;

pub struct NumberedRecord {
    id: GameId,
    game: Game,
    ends: NodeEnds,
}

impl NumberedRecord {
    /// The hit must be from a search with variations.
    pub fn node_of(&self, hit: &Hit) -> Node<'_> {
        self.game.node(hit.node_among(&self.ends))
    }
}

impl Snapshot {
    pub async fn read_numbered(&self, host: &dyn Host, game: GameRef<'_>) -> Result<Arc<NumberedRecord>> {
        if let Some(known) = lock(self.large_records()).iter().find(|known| known.id == game.id) {
            return Ok(known.clone());
        }
        let read = self.read(host, game).await?;
        let record =
            Arc::new(NumberedRecord { id: game.id, ends: NodeEnds::new(&read, game.summary().tree != 0), game: read });
        if record.game.nodes().nth(LARGE).is_some() {
            let mut kept = lock(self.large_records());
            kept.insert(0, record.clone());
            kept.truncate(KEPT);
        }
        Ok(record)
    }
}
