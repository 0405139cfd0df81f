//! The moves that a player means to play, and the answers that they are ready for.
//!
//! A repertoire is a set of [`Entry`]s. Each is one move in one position, turned to a form that all its orientations
//! share, so transpositions and mirror images are one.

mod checks;
mod key;
mod record;

use std::collections::{BTreeMap, BTreeSet};

pub use checks::{Deviation, Gap, deviations, gaps};
pub use key::{Entry, Seat, Situation};
use serde::{Deserialize, Serialize};

use crate::go::{Board, Color, Symmetry};
use crate::search::Step;

/// A position that nothing in a repertoire leads to, as it is first shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub seat: Seat,
    pub board: Board,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Repertoire {
    /// The moves of both sides, in the frame of their situation, each with the colour that the player had when adding it.
    moves: BTreeMap<Situation, Vec<(Step, Color)>>,
}

impl FromIterator<(Entry, Color)> for Repertoire {
    fn from_iter<I: IntoIterator<Item = (Entry, Color)>>(entries: I) -> Repertoire {
        let mut repertoire = Repertoire::default();
        for (Entry { situation, step }, color) in entries {
            repertoire.moves.entry(situation).or_default().push((step, color));
        }
        repertoire
    }
}

impl Repertoire {
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Both sides' moves in a position, as they lie on its board. Of those that are alike, there is one.
    pub fn moves(&self, seat: Seat, board: &Board) -> Vec<Step> {
        let (situation, frame) = Situation::new(seat, board);
        self.moves.get(&situation).into_iter().flatten().map(|&(step, _)| frame.onto_board(step)).collect()
    }

    /// The situations in which the player has a move.
    pub fn questions(&self) -> impl Iterator<Item = &Situation> {
        let asks = |(situation, moves): &(&Situation, &Vec<(Step, Color)>)| {
            moves.iter().any(|(step, _)| step.color == situation.seat().me)
        };
        self.moves.iter().filter(asks).map(|(situation, _)| situation)
    }

    /// Every entry, with the situation that it leads to.
    fn links(&self) -> impl Iterator<Item = (Entry, Situation)> {
        let entries = self
            .moves
            .iter()
            .flat_map(|(situation, moves)| moves.iter().map(|&(step, _)| Entry { situation: situation.clone(), step }));
        entries.map(|entry| {
            let next = entry.situation.after(entry.step);
            (entry, next)
        })
    }

    /// Works out once which situations follow which.
    pub fn map(&self) -> Map {
        let mut map = Map::default();
        for (entry, next) in self.links() {
            map.earlier.entry(next.clone()).or_default().push(entry.situation.clone());
            map.later.entry(entry.situation).or_default().push(next);
        }
        let firsts = self.moves.iter().filter(|(situation, _)| !map.earlier.contains_key(situation));
        // A ko can lead back to where a line began.
        let mut reached = BTreeSet::new();
        for (situation, moves) in firsts.chain(&self.moves).collect::<Vec<_>>() {
            if !reached.contains(situation) {
                reached.extend(spread(&map.later, [situation.clone()]));
                map.starts.push(situation.start(moves[0].1));
            }
        }
        map
    }

    /// The entries that can be reached from a start and from no other.
    pub fn entries_only_from(&self, map: &Map, start: &Start) -> Vec<Entry> {
        let others = map.starts.iter().filter(|other| *other != start).map(Start::situation);
        let kept = spread(&map.later, others);
        self.links().map(|(entry, _)| entry).filter(|entry| !kept.contains(&entry.situation)).collect()
    }
}

impl Start {
    pub fn situation(&self) -> Situation {
        Situation::new(self.seat, &self.board).0
    }

    /// The same in another corner, or mirrored.
    pub fn turned(&self, symmetry: Symmetry) -> Start {
        let size = self.board.size();
        let mut board = Board::new(size);
        for (point, color) in self.board.stones() {
            board.set(symmetry.apply(point, size), Some(color), &mut Vec::new());
        }
        Start {
            seat: Seat { corner: self.seat.corner.map(|rect| symmetry.apply_to_rect(rect, size)), ..self.seat },
            board,
        }
    }
}

type Neighbours = BTreeMap<Situation, Vec<Situation>>;

/// Some situations, and all that can be reached from them.
fn spread(neighbours: &Neighbours, from: impl IntoIterator<Item = Situation>) -> BTreeSet<Situation> {
    let mut pending: Vec<_> = from.into_iter().collect();
    let mut reached = BTreeSet::new();
    while let Some(situation) = pending.pop() {
        if !reached.contains(&situation) {
            pending.extend(neighbours.get(&situation).into_iter().flatten().cloned());
            reached.insert(situation);
        }
    }
    reached
}

/// How the situations of a repertoire hang together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    pub starts: Vec<Start>,
    earlier: Neighbours,
    later: Neighbours,
}

impl Map {
    /// Some situations, and all from which play can lead to one of them.
    pub fn leading_to(&self, situations: impl IntoIterator<Item = Situation>) -> BTreeSet<Situation> {
        spread(&self.earlier, situations)
    }

    /// A start, and all that play can lead to from it.
    pub fn following(&self, start: &Start) -> BTreeSet<Situation> {
        spread(&self.later, [start.situation()])
    }
}
