//! SGF. `grammar` knows nothing of Go; `check` then looks at a tree as a Go game.

mod charset;
mod check;
mod cursor;
mod grammar;
mod write;

pub(super) use charset::{is_from_fox, stated_charset};
pub(super) use check::{check, size_of, size_value};
pub(super) use grammar::{Take, parse};
pub(super) use write::{Step, steps, write};
