//! What the entries of a repertoire are known by. They are stored as their text, which every later release must read.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Start;
use crate::go::{Board, Color, Point, Rect, Size, Symmetry};
use crate::search::Step;

/// Where a player sits: with which colour, and at a corner or the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub me: Color,
    /// One of [`Seat::corners`].
    pub corner: Option<Rect>,
}

impl Seat {
    /// The upper right first. Each takes the middle lines in, since many a joseki ends with an extension to there.
    pub fn corners(size: Size) -> [Rect; 4] {
        let middle = Point::new((size.width() - 1) / 2, size.height() / 2);
        let upper_right = Rect::spanning(middle, Point::new(size.width() - 1, 0));
        let [first, mirrored, flipped] =
            [Symmetry::IDENTITY, Symmetry::MIRROR, Symmetry::FLIP].map(|turn| turn.apply_to_rect(upper_right, size));
        [first, mirrored, flipped, Symmetry::FLIP.apply_to_rect(mirrored, size)]
    }

    pub fn area(self, size: Size) -> Rect {
        self.corner.unwrap_or(size.rect())
    }

    /// The entries for some moves from a position, as far as they stay in the seat's area and can be played.
    pub fn entries(self, board: &Board, moves: &[Step]) -> Vec<Entry> {
        let mut board = board.clone();
        let mut entries = Vec::new();
        for &step in moves {
            if !self.area(board.size()).contains(step.point) || board.get(step.point).is_some() {
                break;
            }
            entries.push(Entry::new(self, &board, step));
            board.play(step.point, step.color, &mut Vec::new());
        }
        entries
    }
}

/// From a board to the form that all its orientations share.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    size: Size,
    turn: Symmetry,
    is_swapped: bool,
}

impl Frame {
    /// Those that take a corner to the upper right. There the player is Black, since a joseki is the same with either colour.
    fn all(seat: Seat, size: Size) -> impl Iterator<Item = Frame> {
        let upper_right = Seat::corners(size)[0];
        let turns = Symmetry::all(size)
            .filter(move |turn| seat.corner.is_none_or(|rect| turn.apply_to_rect(rect, size) == upper_right));
        turns.map(move |turn| Frame { size, turn, is_swapped: seat.corner.is_some() && seat.me == Color::White })
    }

    fn off_board(self, step: Step) -> Step {
        Step { color: step.color.swapped_if(self.is_swapped), point: self.turn.apply(step.point, self.size) }
    }

    pub fn onto_board(self, step: Step) -> Step {
        Frame { turn: self.turn.inverse(), ..self }.off_board(step)
    }

    /// Smaller where the first black stone lies further right, and then further up, as players expect it.
    fn order(self, step: Step) -> u32 {
        u32::from_be_bytes([0, step.color as u8, self.size.width() - step.point.x, step.point.y])
    }

    fn stones(self, seat: Seat, board: &Board) -> Vec<u32> {
        let area = seat.area(self.size);
        let stones = board.stones().filter(|&(point, _)| area.contains(point));
        let mut stones: Vec<_> =
            stones.map(|(point, color)| self.order(self.off_board(Step { color, point }))).collect();
        stones.sort_unstable();
        stones
    }
}

/// A position as a player at some seat meets it. Its text is like `19x19 corner pd qf`: the board, then `corner`, `B`
/// or `W`, the black stones and the white ones.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Situation(String);

impl Situation {
    pub(super) fn new(seat: Seat, board: &Board) -> (Situation, Frame) {
        Situation::with_step(seat, board, None)
    }

    pub fn of(seat: Seat, board: &Board) -> Situation {
        Situation::new(seat, board).0
    }

    /// Where the position is symmetric, `step` decides among the frames.
    fn with_step(seat: Seat, board: &Board, step: Option<Step>) -> (Situation, Frame) {
        let size = board.size();
        let forms = Frame::all(seat, size)
            .map(|frame| (frame.stones(seat, board), step.map(|step| frame.order(frame.off_board(step))), frame));
        let (stones, _, frame) =
            forms.min_by(|a, b| (&a.0, a.1).cmp(&(&b.0, b.1))).expect("a seat's corner is one of the board's");
        let mut lists = [String::new(), String::new()];
        for [_, color, from_right, y] in stones.into_iter().map(u32::to_be_bytes) {
            lists[usize::from(color)].extend(Point::new(size.width() - from_right, y).letters().map(char::from));
        }
        let place = if seat.corner.is_some() { "corner".to_owned() } else { seat.me.letter().into() };
        (Situation(format!("{}x{} {place} {} {}", size.width(), size.height(), lists[0], lists[1])), frame)
    }

    fn read(text: &str) -> Option<Start> {
        let [size, place, black, white] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let mut board = Board::new(Size::read(size)?);
        for (color, list) in Color::BOTH.into_iter().zip([black, white]) {
            for letters in list.as_bytes().chunks(2) {
                let point =
                    Point::from_sgf(str::from_utf8(letters).ok()?).filter(|&point| board.size().contains(point))?;
                board.set(point, Some(color), &mut Vec::new());
            }
        }
        let corner = (place == "corner").then(|| Seat::corners(board.size())[0]);
        Some(Start { seat: Seat { me: Color::Black.swapped_if(place == "W"), corner }, board })
    }

    /// In its own frame.
    pub(super) fn shown(&self) -> Start {
        Situation::read(&self.0).expect("it was written here, or checked when it was read")
    }

    pub(super) fn seat(&self) -> Seat {
        self.shown().seat
    }

    /// As it looks to a player who has that colour, if it is a corner.
    pub(super) fn start(&self, me: Color) -> Start {
        let Start { seat, board } = self.shown();
        let swaps = seat.corner.is_some() && me == Color::White;
        let mut recoloured = Board::new(board.size());
        for (point, color) in board.stones() {
            recoloured.set(point, Some(color.swapped_if(swaps)), &mut Vec::new());
        }
        Start { seat: Seat { me: seat.me.swapped_if(swaps), ..seat }, board: recoloured }
    }

    pub(super) fn after(&self, step: Step) -> Situation {
        let Start { seat, mut board } = self.shown();
        board.play(step.point, step.color, &mut Vec::new());
        Situation::of(seat, &board)
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

/// One move of a repertoire, by either side. Its text is that of its situation, and then such as ` Bnc`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub situation: Situation,
    pub(super) step: Step,
}

impl Entry {
    pub fn new(seat: Seat, board: &Board, step: Step) -> Entry {
        let (situation, frame) = Situation::with_step(seat, board, Some(step));
        Entry { situation, step: frame.off_board(step) }
    }

    /// `None` for a text that no entry has.
    pub fn read(text: &str) -> Option<Entry> {
        let (situation, step) = text.rsplit_once(' ')?;
        let (letter, point) = step.split_at_checked(1)?;
        let step = Step { color: Color::Black.swapped_if(letter == "W"), point: Point::from_sgf(point)? };
        let Start { seat, board } = Situation::read(situation)?;
        seat.area(board.size()).contains(step.point).then(|| Entry { situation: Situation(situation.to_owned()), step })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}{}", self.situation.0, self.step.color.letter(), self.step.point)
    }
}
