//! Controls that know nothing of searching. They take boxed closures, so that each is compiled once.

mod controls;
mod icon;
mod meters;
mod overlays;

pub use controls::*;
pub use icon::{Icon, icon};
pub use meters::{job_bar, share_bar, win_bar};
pub use overlays::{close_menus, dialog, menu, notices, prompt};
