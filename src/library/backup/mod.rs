//! Everything as one zip of ordinary files, and back. Restoring adds to the library and removes nothing.

mod contents;
mod members;
mod restore;
mod write;

pub use members::{Members, in_archive, normal_name};
pub use restore::restore;
pub use write::back_up;
