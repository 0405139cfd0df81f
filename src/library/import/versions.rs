//! Pairs stored games with new records of them.

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::go::Color;
use crate::library::snapshot::GameRef;

/// A new game is compared with at most so many stored ones at a time, so that the work grows no faster than the games.
const CANDIDATES: usize = 64;

/// A stored game, and the new one that is to take its place.
#[derive(Clone, Copy)]
pub struct Replacement<'a> {
    pub old: GameRef<'a>,
    pub new: GameRef<'a>,
}

/// Games that have no partner yet.
#[derive(Clone, Default)]
pub struct Unpaired<'a> {
    pub old: Vec<GameRef<'a>>,
    pub new: Vec<GameRef<'a>>,
}

fn has_same_moves(old: GameRef, new: GameRef) -> bool {
    let summary = old.summary();
    let is_blank = summary.moves == 0 && summary.stones == Default::default();
    summary.identity.fingerprint == new.summary().identity.fingerprint
        && (!is_blank || Color::BOTH.iter().all(|&color| old.player(color) == new.player(color)))
}

fn is_version(old: GameRef, new: GameRef) -> bool {
    has_same_moves(old, new)
        || old.summary().size == new.summary().size && old.summary().likeness.is_version_of(&new.summary().likeness)
}

fn path(game: GameRef) -> u64 {
    xxh3_64(game.path().as_bytes())
}

impl<'a> Unpaired<'a> {
    /// Pairs games that agree in `key` and for which `fits` holds.
    fn pair(&mut self, key: impl Fn(GameRef) -> u64, fits: fn(GameRef, GameRef) -> bool) -> Vec<Replacement<'a>> {
        let mut pairs = Vec::new();
        if self.old.is_empty() || self.new.is_empty() {
            return pairs;
        }
        let mut by_key = HashMap::<u64, Vec<GameRef>>::default();
        for old in self.old.drain(..).rev() {
            by_key.entry(key(old)).or_default().push(old);
        }
        self.new.retain(|&new| {
            let Some(alike) = by_key.get_mut(&key(new)) else { return true };
            let found = (0..alike.len()).rev().take(CANDIDATES).find(|&at| fits(alike[at], new));
            pairs.extend(found.map(|at| Replacement { old: alike.remove(at), new }));
            found.is_none()
        });
        self.old.extend(by_key.into_values().flatten());
        self.old.sort_by_cached_key(|game| game.id);
        pairs
    }

    /// Pairs games with the very same record, which are now in a file with other neighbours.
    pub fn take_same(&mut self) -> Vec<Replacement<'a>> {
        self.pair(|game| game.record().0.0, |_, _| true)
    }

    /// Pairs games with their corrected or continued records. A path only says which to compare first,
    /// or unless they may have moved, which to compare at all.
    pub fn take_versions(&mut self, may_have_moved: bool) -> Vec<Replacement<'a>> {
        let fingerprint = |game: GameRef| game.summary().identity.fingerprint.0;
        let mut pairs = self.pair(|game| fingerprint(game) ^ path(game), has_same_moves);
        if may_have_moved {
            pairs.extend(self.pair(fingerprint, has_same_moves));
        }
        let place = |game: GameRef| if may_have_moved { 0 } else { path(game) };
        pairs.extend(self.pair(path, is_version));
        pairs.extend(self.pair(|game| u64::from(game.summary().likeness.heading) ^ place(game), is_version));
        for half in 0..2 {
            pairs.extend(self.pair(|game| game.summary().likeness.halves()[half] ^ place(game), is_version));
        }
        pairs
    }
}
