//! The Rust API, tested from outside. It is one binary, since each takes a while to link.

mod corpus;
mod files;
mod plain;
mod random;
mod search;
mod shared;
