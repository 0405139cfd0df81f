use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// The colour of a stone or a player. `!color` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// Plays first in an even game.
    Black,
    /// Plays first after handicap stones.
    White,
}

impl Color {
    /// Black first, so that `color as usize` is a colour's place.
    pub const BOTH: [Color; 2] = [Color::Black, Color::White];

    /// The opponent if `swap`, and otherwise this colour.
    pub fn swapped_if(self, swap: bool) -> Color {
        if swap { !self } else { self }
    }

    /// `"Black"` or `"White"`.
    pub fn name(self) -> &'static str {
        ["Black", "White"][self as usize]
    }

    /// `'B'` or `'W'`.
    pub fn letter(self) -> char {
        ['B', 'W'][self as usize]
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ByColor<T> {
    /// Also `values[Color::Black]`.
    pub black: T,
    /// Also `values[Color::White]`.
    pub white: T,
}

impl<T> ByColor<T> {
    /// Asks for Black's value, then for White's.
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        ByColor { black: value(Color::Black), white: value(Color::White) }
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::Black => &mut self.black,
            Color::White => &mut self.white,
        }
    }
}
