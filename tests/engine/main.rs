//! The Rust API, tested from outside. It is one binary, since each takes a while to link.

mod archives;
mod charsets;
mod corpus;
mod database;
mod diagrams;
mod editing;
mod files;
mod lessons;
mod library;
mod names;
mod plain;
mod random;
mod records;
mod repertoire;
mod review;
mod search;
mod shared;
mod study;
