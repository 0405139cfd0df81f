use std::sync::{Arc, OnceLock};

use super::duplicates::Duplicates;
use super::games::Games;
use crate::index::{GameId, GameSet, Mask};

/// The games that a filter lets through.
#[derive(Clone)]
pub struct Selection {
    games: GameSet,
    /// Without and with variations.
    scopes: [OnceLock<Arc<Scope>>; 2],
}

/// What a search looks at: one copy of each selected game.
pub struct Scope {
    /// That of the [`Games`] that it holds for.
    serial: u64,
    pub games: GameSet,
    /// Every shard that has one of them.
    pub shards: Vec<MaskedShard>,
}

#[derive(Clone)]
pub struct MaskedShard {
    /// Its segment's place in [`Games::placed`], and its own there.
    pub placed: usize,
    pub number: usize,
    pub mask: Mask,
}

impl Scope {
    pub fn new(all: &Games, games: GameSet, variations: bool) -> Scope {
        let mut shards = Vec::new();
        for (at, placed) in all.placed.iter().enumerate() {
            let ids = placed.ids();
            if !games.contains_any_in_range(ids.start.min(games.len())..ids.end.min(games.len())) {
                continue;
            }
            for (number, shard) in placed.segment.shards.iter().enumerate() {
                let mask = Mask::new(shard, placed.first, &games, variations);
                if !mask.is_empty() {
                    shards.push(MaskedShard { placed: at, number, mask });
                }
            }
        }
        Scope { serial: all.serial, games, shards }
    }

    /// Only the masks that change are made again. This is a scope without variations.
    pub fn without(&self, all: &Games, ids: &[GameId]) -> Selection {
        let mut games = self.games.clone();
        for &id in ids {
            games.remove(id as usize);
        }
        let mut shards = self.shards.clone();
        for shard in &mut shards {
            let placed = &all.placed[shard.placed];
            if ids.iter().any(|&id| placed.ids().contains(&(id as usize))) {
                shard.mask = Mask::new(&placed.segment.shards[shard.number], placed.first, &games, false);
            }
        }
        let scope = Arc::new(Scope { serial: self.serial, games: games.clone(), shards });
        Selection { games, scopes: [scope.into(), OnceLock::new()] }
    }
}

impl Selection {
    /// Those games. Ids that no game has count for nothing.
    pub fn new(games: GameSet) -> Selection {
        Selection { games, scopes: Default::default() }
    }

    /// Their ids.
    pub fn games(&self) -> &GameSet {
        &self.games
    }

    /// How many there are, copies included.
    pub fn len(&self) -> usize {
        self.games.count_ones(..)
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.games.is_clear()
    }

    pub(super) fn scope(&self, all: &Games, duplicates: &Duplicates, variations: bool) -> Arc<Scope> {
        let make = || {
            let mut games = all.present.clone();
            games.intersect_with(&self.games);
            duplicates.count_once(&mut games, variations);
            Arc::new(Scope::new(all, games, variations))
        };
        let known = self.scopes[usize::from(variations)].get_or_init(make);
        if known.serial == all.serial { known.clone() } else { make() }
    }
}
