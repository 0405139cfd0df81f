//! Games that are in the library more than once.

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::notes::hex;
use super::{GameId, GameSet, Library};
use crate::go::{Move, Symmetry};
use crate::record::Game;

/// Shorter games are too often the same by chance.
const MIN_MOVES: u32 = 20;

/// What to do with a game that is identical, up to symmetry, to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum DuplicatePolicy {
    /// List every copy, and count one in searches.
    #[default]
    CountOnce,
    /// List and count every copy.
    KeepAll,
    /// Leave out a copy while an earlier one is there.
    Reject,
}

/// Two games that share a signature but not all their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NearDuplicate {
    pub games: [GameId; 2],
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

pub(super) struct Duplicates {
    /// Games that are present and not rejected.
    pub listed: GameSet,
    /// Listed games that have a copy.
    pub marked: GameSet,
    /// The copies of each game, the one to count first.
    groups: Vec<Vec<GameId>>,
}

/// For each fingerprint of the first so many games, the earliest collection that has it.
#[derive(Default)]
pub(super) struct Seen {
    games: usize,
    shelves: HashMap<u64, u32>,
}

impl Library {
    pub(super) fn duplicates(&self) -> &Duplicates {
        self.derived.duplicates.get_or_init(|| self.find_duplicates())
    }

    fn policy(&self, id: GameId) -> DuplicatePolicy {
        self.shelf_of(id).duplicates
    }

    /// From each fingerprint that the user has joined to others, to one that stands for them all.
    fn joined(&self) -> HashMap<u64, u64> {
        let (mut parents, number) =
            (HashMap::<u64, u64>::default(), |text: &str| u64::from_str_radix(text, 16).unwrap_or(0));
        let root = |parents: &HashMap<u64, u64>, start| {
            std::iter::successors(Some(start), |at| parents.get(at).copied()).last().unwrap_or(start)
        };
        for (a, b, _) in self.notes.verdicts.iter().filter(|verdict| verdict.2) {
            let (a, b) = (root(&parents, number(a)), root(&parents, number(b)));
            if a != b {
                parents.insert(b, a);
            }
        }
        parents.keys().map(|&start| (start, root(&parents, start))).collect()
    }

    /// The fingerprint of a game that is long enough to tell, as the user has joined it.
    fn comparable(&self, id: GameId, joined: &HashMap<u64, u64>) -> Option<u64> {
        let summary = &self.table.games[id as usize].summary;
        let fingerprint = summary.identity.fingerprint;
        (summary.moves >= MIN_MOVES).then(|| *joined.get(&fingerprint).unwrap_or(&fingerprint))
    }

    fn candidates(&self, among: &GameSet) -> Vec<(u64, GameId)> {
        let joined = self.joined();
        among.ones().filter_map(|id| Some((self.comparable(id as GameId, &joined)?, id as GameId))).collect()
    }

    fn find_duplicates(&self) -> Duplicates {
        let (mut listed, mut marked) = (self.table.present.clone(), GameSet::with_capacity(self.table.games.len()));
        let mut games = self.candidates(&listed);
        games.sort_unstable();
        let mut groups = Vec::new();
        for copies in games.chunk_by(|a, b| a.0 == b.0).filter(|copies| copies.len() > 1) {
            // Collections can be reordered, but their ids tell which came first.
            let mut copies: Vec<_> = copies.iter().map(|copy| copy.1).collect();
            copies.sort_by_key(|&id| self.shelf_of(id).id);
            copies[1..]
                .iter()
                .filter(|&&id| self.policy(id) == DuplicatePolicy::Reject)
                .for_each(|&id| listed.remove(id as usize));
            copies.retain(|&id| listed.contains(id as usize) && self.policy(id) != DuplicatePolicy::KeepAll);
            if copies.len() > 1 {
                marked.extend(copies.iter().map(|&id| id as usize));
                copies.sort_by_key(|&id| {
                    let summary = &self.table.games[id as usize].summary;
                    (
                        std::cmp::Reverse(summary.moves),
                        summary.winner.is_none(),
                        summary.tree == 0,
                        self.shelf_of(id).place,
                    )
                });
                groups.push(copies);
            }
        }
        Duplicates { listed, marked, groups }
    }

    /// How many of the games from `first` on are copies of earlier ones. `seen` is as it was before they were added.
    pub(super) fn count_later_copies(&mut self, first: usize, mut seen: Seen) -> usize {
        let (joined, mut copies) = (self.joined(), 0);
        for id in (seen.games..self.table.games.len()).filter(|&id| self.table.present.contains(id)) {
            let Some(fingerprint) = self.comparable(id as GameId, &joined) else { continue };
            let (shelf, earliest) =
                (self.shelf_of(id as GameId).id, seen.shelves.entry(fingerprint).or_insert(u32::MAX));
            copies += usize::from(id >= first && *earliest <= shelf);
            *earliest = shelf.min(*earliest);
        }
        self.derived.seen = Seen { games: self.table.games.len(), ..seen };
        copies
    }

    /// Leaves one copy of each game. With `variations`, copies with side lines of their own stay too.
    pub(super) fn count_once(&self, games: &mut GameSet, variations: bool) {
        for group in &self.duplicates().groups {
            let mut trees = HashSet::default();
            let has_tree = |id: GameId| variations && self.table.games[id as usize].summary.tree != 0;
            let any_tree = group.iter().any(|&id| games.contains(id as usize) && has_tree(id));
            for &id in group {
                let tree = if has_tree(id) { self.table.games[id as usize].summary.tree } else { 0 };
                if games.contains(id as usize) && (any_tree && tree == 0 || !trees.insert(tree)) {
                    games.remove(id as usize);
                }
            }
        }
    }

    /// Adds the copies of the games in a set.
    pub(crate) fn add_copies(&self, games: &mut GameSet) {
        for group in &self.duplicates().groups {
            if group.iter().any(|&id| games.contains(id as usize)) {
                games.extend(group.iter().map(|&id| id as usize));
            }
        }
    }

    pub(crate) fn keep_first_decisions(&mut self, decisions: usize) {
        self.notes.verdicts.truncate(decisions);
        self.changed();
    }

    /// Pairs that wait for a [decision](Library::decide).
    pub fn near_duplicates(&self) -> Vec<NearDuplicate> {
        let summary = |id: GameId| &self.table.games[id as usize].summary;
        let mut games: Vec<_> = (self.candidates(&self.duplicates().listed).into_iter())
            .filter(|&(_, id)| summary(id).identity.signature.is_telling())
            .map(|(fingerprint, id)| ((summary(id).identity.signature, summary(id).size), fingerprint, id))
            .collect();
        games.sort();
        games.dedup_by_key(|&mut (signature, fingerprint, _)| (signature, fingerprint));
        let decided: HashSet<_> =
            self.notes.verdicts.iter().flat_map(|(a, b, _)| [(a.clone(), b.clone()), (b.clone(), a.clone())]).collect();
        let is_open = |[a, b]: &[GameId; 2]| {
            let keeps_all = [a, b].iter().any(|&&id| self.policy(id) == DuplicatePolicy::KeepAll);
            !keeps_all
                && !decided.contains(&(hex(summary(*a).identity.fingerprint), hex(summary(*b).identity.fingerprint)))
        };
        // Each game is paired with at most a few before it, so that the pairs grow no faster than the games.
        let pairs = games.chunk_by(|a, b| a.0 == b.0).flat_map(|group| {
            (1..group.len()).flat_map(move |at| {
                group[at.saturating_sub(3)..at]
                    .iter()
                    .map(move |other| [other.2.min(group[at].2), other.2.max(group[at].2)])
            })
        });
        let near = |games: [GameId; 2]| NearDuplicate {
            games,
            same_final_position: summary(games[0]).identity.ending == summary(games[1]).identity.ending,
        };
        let mut pairs: Vec<_> = pairs.filter(is_open).map(near).collect();
        pairs.sort_by_key(|pair| pair.games);
        pairs
    }

    /// Records whether two games are the same one. Of those that are, searches count the longer record.
    pub fn decide(&mut self, games: [GameId; 2], same: bool) {
        if let [Some(a), Some(b)] =
            games.map(|id| self.table.games.get(id as usize).map(|game| hex(game.summary.identity.fingerprint)))
        {
            self.notes.verdicts.push((a, b, same));
            self.changed();
        }
    }
}
