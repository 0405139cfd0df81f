//! Games that are in the library more than once.

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::games::{GameRef, Games};
use crate::go::{Move, Symmetry};
use crate::index::{GameId, GameSet};
use crate::library::ids::Digest;
use crate::library::options::DuplicatePolicy;
use crate::library::records::{Entries, Pair};
use crate::library::segment::Summary;
use crate::record::Game;

/// Shorter games are too often the same by chance.
const MIN_MOVES: u32 = 20;
/// Each game is paired with at most so many before it, so that the pairs grow no faster than the games.
const PARTNERS: usize = 3;

/// Two games that share a signature but not all their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NearDuplicate {
    /// The earlier one first.
    pub games: [GameId; 2],
    /// Whether their moves lead to the same stones.
    pub same_final_position: bool,
}

/// How to turn the second game so that it agrees longest with the first, and for how many moves they then agree.
pub fn first_difference(first: &Game, second: &Game) -> (Symmetry, u32) {
    let turned = |symmetry: Symmetry| {
        second
            .moves()
            .map(move |played| Move { point: played.point.map(|at| symmetry.apply(at, second.size())), ..played })
    };
    let agreement = |symmetry| {
        (symmetry, first.moves().zip(turned(symmetry)).take_while(|(ours, theirs)| ours == theirs).count() as u32)
    };
    Symmetry::all(second.size()).map(agreement).min_by_key(|&(_, moves)| std::cmp::Reverse(moves)).unwrap_or_default()
}

/// Tells which games are the same, by their moves and by the user's decisions.
pub struct Sameness {
    /// From each fingerprint that the user has joined to others, to one that stands for them all.
    joined: HashMap<Digest, Digest>,
}

impl Sameness {
    pub fn new(verdicts: &Entries<Pair, bool>) -> Sameness {
        let mut parents = HashMap::default();
        let root = |parents: &HashMap<Digest, Digest>, start| {
            std::iter::successors(Some(start), |at| parents.get(at).copied()).last().unwrap_or(start)
        };
        for (&Pair(a, b), _) in verdicts.iter().filter(|(_, is_same)| ***is_same) {
            let [a, b] = [a, b].map(|fingerprint| root(&parents, fingerprint));
            if a != b {
                parents.insert(b, a);
            }
        }
        Sameness { joined: parents.keys().map(|&start| (start, root(&parents, start))).collect() }
    }

    /// What a game has in common with its copies, if it is long enough to tell.
    #[inline]
    pub fn key(&self, summary: &Summary) -> Option<Digest> {
        let fingerprint = summary.identity.fingerprint;
        (summary.moves >= MIN_MOVES).then(|| *self.joined.get(&fingerprint).unwrap_or(&fingerprint))
    }
}

pub struct Duplicates {
    /// Games that are present and not rejected.
    pub listed: GameSet,
    /// Listed games that have a copy.
    pub marked: GameSet,
    /// The copies of each game, the one to count first, each with the hash of its variations.
    groups: Vec<Vec<(GameId, u32)>>,
}

fn policy(game: GameRef) -> DuplicatePolicy {
    game.collection().map(|collection| collection.duplicates).unwrap_or_default()
}

/// The keys and ids of the games whose key may recur, sorted. Sorting all would take several times as long.
fn suspects(games: &Games, sameness: &Sameness) -> Vec<(Digest, GameId)> {
    let mut keys = Vec::with_capacity(games.id_limit());
    keys.extend(games.each(&games.present).filter_map(|game| Some((sameness.key(game.summary())?, game.id))));
    let slots = (keys.len() * 8).next_power_of_two();
    let slot = |key: Digest| key.0 as usize & (slots - 1);
    let mut seen = GameSet::with_capacity(slots);
    let mut seen_again = GameSet::with_capacity(slots);
    for &(key, _) in &keys {
        if seen.put(slot(key)) {
            seen_again.insert(slot(key));
        }
    }
    keys.retain(|&(key, _)| seen_again.contains(slot(key)));
    keys.sort_unstable();
    keys
}

impl Duplicates {
    pub fn new(games: &Games, sameness: &Sameness) -> Duplicates {
        let mut listed = games.present.clone();
        let mut marked = GameSet::with_capacity(games.id_limit());
        let mut groups = Vec::new();
        for copies in suspects(games, sameness).chunk_by(|a, b| a.0 == b.0).filter(|copies| copies.len() > 1) {
            let mut copies: Vec<_> = copies.iter().filter_map(|&(_, id)| games.get(id)).collect();
            copies.sort_by_key(|game| (game.collection().map(|collection| collection.birth), game.original().id));
            for &later in &copies[1..] {
                listed.set(later.id as usize, policy(later) != DuplicatePolicy::Reject);
            }
            copies.retain(|&game| listed.contains(game.id as usize) && policy(game) != DuplicatePolicy::KeepAll);
            if copies.len() > 1 {
                marked.extend(copies.iter().map(|game| game.id as usize));
                copies.sort_by_key(|game| {
                    let summary = game.summary();
                    let place = game.collection().map(|collection| collection.place);
                    (std::cmp::Reverse(summary.moves), summary.winner.is_none(), summary.tree == 0, place)
                });
                groups.push(copies.iter().map(|game| (game.id, game.summary().tree)).collect());
            }
        }
        Duplicates { listed, marked, groups }
    }

    /// The copies of each game that has any, the one to count first.
    pub fn groups(&self) -> impl Iterator<Item = impl Iterator<Item = GameId>> {
        self.groups.iter().map(|group| group.iter().map(|&(id, _)| id))
    }

    /// Leaves one copy of each game. With `variations`, copies with side lines of their own stay too.
    pub fn count_once(&self, games: &mut GameSet, variations: bool) {
        for group in &self.groups {
            let mut trees = HashSet::default();
            let any_tree = variations && group.iter().any(|&(id, tree)| tree != 0 && games.contains(id as usize));
            for &(id, tree) in group {
                let tree = if variations { tree } else { 0 };
                if games.contains(id as usize) && (any_tree && tree == 0 || !trees.insert(tree)) {
                    games.remove(id as usize);
                }
            }
        }
    }

    /// Adds the copies of the games in a set.
    pub fn add_copies(&self, games: &mut GameSet) {
        for group in &self.groups {
            if group.iter().any(|&(id, _)| games.contains(id as usize)) {
                games.extend(group.iter().map(|&(id, _)| id as usize));
            }
        }
    }

    /// Pairs that wait for a decision.
    pub fn near(&self, games: &Games, verdicts: &Entries<Pair, bool>) -> Vec<NearDuplicate> {
        let sameness = Sameness::new(verdicts);
        let mut telling = Vec::new();
        for game in games.each(&self.listed) {
            let summary = game.summary();
            if let Some(key) = sameness.key(summary).filter(|_| summary.identity.signature.is_telling()) {
                telling.push(((summary.identity.signature, summary.size), key, game.id));
            }
        }
        telling.sort_unstable();
        telling.dedup_by_key(|&mut (signature, key, _)| (signature, key));
        let mut pairs = Vec::new();
        for group in telling.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1) {
            let group: Vec<_> = group.iter().filter_map(|&(.., id)| games.get(id)).collect();
            for (at, &game) in group.iter().enumerate() {
                for &other in &group[at.saturating_sub(PARTNERS)..at] {
                    let [ours, theirs] = [game, other].map(|game| game.summary().identity);
                    let keeps_all = [game, other].map(policy).contains(&DuplicatePolicy::KeepAll);
                    if !keeps_all && !verdicts.contains_key(&Pair::new(ours.fingerprint, theirs.fingerprint)) {
                        let games = [game.id.min(other.id), game.id.max(other.id)];
                        pairs.push(NearDuplicate { games, same_final_position: ours.ending == theirs.ending });
                    }
                }
            }
        }
        pairs.sort_by_cached_key(|pair| pair.games);
        pairs
    }
}
