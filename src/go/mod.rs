//! The game itself: points, colours, boards, captures and symmetries.

mod board;
mod color;
mod point;
mod rect;
mod size;
mod symmetry;

pub use board::{Board, Change};
pub use color::{ByColor, Color};
pub use point::{Move, Point};
pub use rect::Rect;
pub use size::Size;
pub use symmetry::Symmetry;
