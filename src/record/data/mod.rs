//! Game trees as JSON and YAML, in the raw and the verbose form.
//!
//! Both are read from parser events and written step by step, since trees nest deeper than a stack.

mod events;
mod read;
mod verbose;
mod write;

pub(super) use events::{read_json, read_yaml};
pub(super) use write::{TooDeep, write_json, write_yaml};
