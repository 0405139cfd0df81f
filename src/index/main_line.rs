use super::block::Packed;
use crate::go::{Change, Size};

/// A game's main line as the index holds it, for studies that need no more of the record.
pub struct MainLine {
    pub size: Size,
    /// The position before the first move, then each later one that differs from the one before.
    pub turns: Vec<Turn>,
}

#[derive(Default)]
pub struct Turn {
    pub move_number: u32,
    /// Each change, and whether it is a stone that is never removed.
    pub changes: Vec<(Change, bool)>,
    /// The stone of its move.
    pub played: Option<Change>,
}

impl MainLine {
    pub fn new(size: Size, changes: impl Iterator<Item = Packed>) -> MainLine {
        let (mut turns, mut turn) = (Vec::new(), Turn::default());
        for packed in changes {
            if packed.starts_node() && (turns.is_empty() || !turn.changes.is_empty()) {
                let next = Turn { move_number: turn.move_number, ..Turn::default() };
                turns.push(std::mem::replace(&mut turn, next));
            }
            turn.changes.extend(packed.change().map(|change| (change, packed.stays())));
            if packed.is_move() {
                (turn.move_number, turn.played) = (turn.move_number + 1, packed.change());
            }
        }
        if turns.is_empty() || !turn.changes.is_empty() {
            turns.push(turn);
        }
        MainLine { size, turns }
    }
}
