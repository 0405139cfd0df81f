//! The library's core, hosted in workers.
//!
//! The page starts one worker, the engine, which holds the library and is alone in touching IndexedDB. That one
//! starts others from the same code: importers that read files, and helpers that search copies of some shards.

mod blob;
mod browser;
mod engine;
mod helper;
mod importer;
mod indexed_db;
pub mod link;
pub mod lock;
mod pool;
pub mod protocol;
mod serve;
mod task;
mod wire;

pub use browser::{describe, now};
pub use serve::serve;
