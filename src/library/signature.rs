//! What identifies a game, however its board was turned.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::filter::FilterError;
use super::ids::Digest;
use crate::go::{Board, Move, Point, Size, Symmetry};
use crate::record::handicap_moves;

/// A Dyer signature: the SGF points of six moves, with `??` for one that is missing or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Signature([u8; 12]);

impl Signature {
    /// The move numbers, in the signature's order.
    pub const MOVES: [usize; 6] = [20, 40, 60, 31, 51, 71];

    /// From the points of [`Signature::MOVES`].
    pub fn new(points: [Option<Point>; 6]) -> Signature {
        Signature(bytemuck::cast(points.map(|point| point.map_or(*b"??", Point::letters))))
    }

    /// Reads up to six points, which spaces or commas may separate. Any of `? _ . - *` stands for a letter left out.
    pub fn read(text: &str) -> Result<Signature, FilterError> {
        let letters: Vec<char> = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',').collect();
        let (mut points, invalid) = ([None; 6], || FilterError::Signature(text.chars().take(40).collect()));
        for (at, pair) in letters.chunks(2).enumerate() {
            let point = points.get_mut(at).ok_or_else(invalid)?;
            if !pair.iter().all(|letter| "?_.-*".contains(*letter)) {
                *point = Some(Point::from_sgf(&String::from_iter(pair)).ok_or_else(invalid)?);
            }
        }
        Ok(Signature::new(points))
    }

    /// The points of [`Signature::MOVES`], with `None` for one that is left out.
    pub fn points(self) -> [Option<Point>; 6] {
        bytemuck::cast::<_, [[u8; 2]; 6]>(self.0).map(|pair| str::from_utf8(&pair).ok().and_then(Point::from_sgf))
    }

    /// This signature in each orientation of the board, or none if it does not fit on it.
    pub(super) fn orientations(self, size: Size) -> impl Iterator<Item = (Signature, Symmetry)> + Clone {
        let points = self.points();
        let fits = points.iter().flatten().all(|&point| size.contains(point));
        let turned = move |symmetry: Symmetry| Signature::new(points.map(|point| Some(symmetry.apply(point?, size))));
        Symmetry::all(size).filter(move |_| fits).map(move |symmetry| (turned(symmetry), symmetry))
    }

    /// The smallest of its orientations.
    pub fn symmetrised(self, size: Size) -> Signature {
        self.orientations(size).min().map_or(self, |(smallest, _)| smallest)
    }

    /// Whether it has every point that `partial` gives.
    pub(super) fn agrees_with(self, partial: Signature) -> bool {
        self.0.iter().zip(partial.0).all(|(&ours, theirs)| theirs == b'?' || ours == theirs)
    }

    /// With fewer known moves, it is too often shared by chance.
    pub(crate) fn is_telling(self) -> bool {
        self.known_moves() >= 3
    }

    pub(crate) fn known_moves(self) -> usize {
        self.0.iter().filter(|&&letter| letter != b'?').count() / 2
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(str::from_utf8(&self.0).map_err(|_| fmt::Error)?)
    }
}

/// The same for games that are the same up to symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Identity {
    pub signature: Signature,
    /// A hash of the moves and the final position. Decisions on duplicates are keyed by it.
    pub fingerprint: Digest,
    /// A hash of the final position alone.
    pub ending: u32,
}

fn mix(hash: u64, value: u64) -> u64 {
    let product = (hash ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

impl Identity {
    /// A handicap counts the same whether it was set up or played.
    pub fn of_game(moves: &[Move], end: &Board) -> Identity {
        Identity::new(&moves[handicap_moves(moves.iter().copied())..], end)
    }

    pub(super) fn new(moves: &[Move], end: &Board) -> Identity {
        let size = end.size();
        let raw = Signature::new(Signature::MOVES.map(|number| moves.get(number - 1)?.point));
        let signature = raw.symmetrised(size);
        // Only orientations that give the signature need hashing, and mostly that is one.
        let orientations = raw.orientations(size).filter(|&(turned, _)| turned == signature);
        let (mut fingerprint, mut ending) = (u64::MAX, u32::MAX);
        for (_, symmetry) in orientations {
            let code = |point: Option<Point>, color| {
                point.map_or(0, |at| size.offset(symmetry.apply(at, size)) as u64 + 1) * 2 + color as u64
            };
            let position = end.sum_over_stones(|point, color| mix(mix(1, code(Some(point), color)), 1));
            let start = mix(position, size.area() as u64 * 64 + u64::from(size.width()));
            fingerprint =
                fingerprint.min(moves.iter().fold(start, |hash, played| mix(hash, code(played.point, played.color))));
            ending = ending.min(position as u32);
        }
        Identity { signature, fingerprint: Digest(fingerprint), ending }
    }
}
