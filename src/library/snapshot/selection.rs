use std::sync::{Arc, OnceLock};

use super::duplicates::Duplicates;
use super::games::{Games, Placed};
use crate::go::ByColor;
use crate::index::{GameId, GameSet, Mask, Shard};

/// For each colour, the games in which its continuations count.
pub type Movers = Option<Arc<ByColor<GameSet>>>;

/// The games that a filter lets through.
#[derive(Clone)]
pub struct Selection {
    games: GameSet,
    pub(crate) movers: Movers,
    /// Those of them that count only in a search with variations.
    pub(super) uncounted: Option<GameSet>,
    /// Without and with variations.
    scopes: [OnceLock<Arc<Scope>>; 2],
}

/// What a search looks at: one copy of each selected game.
pub struct Scope {
    /// That of the [`Games`] that it holds for.
    serial: u64,
    pub games: GameSet,
    movers: Movers,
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

fn mask(placed: &Placed, shard: &Shard, games: &GameSet, movers: &Movers, variations: bool) -> Mask {
    let mask = Mask::new(shard, placed.first, games, variations);
    match movers {
        Some(movers) => mask.with_movers(shard, placed.first, movers, variations),
        None => mask,
    }
}

impl Scope {
    pub fn new(all: &Games, games: GameSet, movers: Movers, variations: bool) -> Scope {
        let mut shards = Vec::new();
        for (at, placed) in all.placed.iter().enumerate() {
            let ids = placed.ids();
            if !games.contains_any_in_range(ids.start.min(games.len())..ids.end.min(games.len())) {
                continue;
            }
            for (number, shard) in placed.segment.shards.iter().enumerate() {
                let mask = mask(placed, shard, &games, &movers, variations);
                if !mask.is_empty() {
                    shards.push(MaskedShard { placed: at, number, mask });
                }
            }
        }
        Scope { serial: all.serial, games, movers, shards }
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
                shard.mask = mask(placed, &placed.segment.shards[shard.number], &games, &self.movers, false);
            }
        }
        let scope = Arc::new(Scope { serial: self.serial, games: games.clone(), movers: self.movers.clone(), shards });
        Selection { games, movers: self.movers.clone(), uncounted: None, scopes: [scope.into(), OnceLock::new()] }
    }
}

impl Selection {
    /// Those games. Ids that no game has count for nothing.
    pub fn new(games: GameSet) -> Selection {
        Selection::with_movers(games, None)
    }

    pub(crate) fn with_movers(games: GameSet, movers: Movers) -> Selection {
        Selection { games, movers, uncounted: None, scopes: Default::default() }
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
            if let Some(uncounted) = self.uncounted.as_ref().filter(|_| !variations) {
                games.difference_with(uncounted);
            }
            duplicates.count_once(&mut games, variations);
            Arc::new(Scope::new(all, games, self.movers.clone(), variations))
        };
        let known = self.scopes[usize::from(variations)].get_or_init(make);
        if known.serial == all.serial { known.clone() } else { make() }
    }
}
