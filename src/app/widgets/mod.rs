//! Controls that know nothing of searching. They take boxed closures, so that each is compiled once.

mod controls;
mod field;
mod icon;
mod menu;
mod meters;
mod picker;

pub use controls::*;
pub use field::field;
pub use icon::Icon;
pub use menu::{close_menus, menu};
pub use meters::{progress_bar, share_bar, win_bar};
pub use picker::{Pick, picker};
