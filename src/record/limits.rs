//! What the readers refuse. Each limit is far above real collections.

/// Bytes in one game file.
pub const FILE_BYTES: usize = 256 << 20;
/// Games in one file.
pub const GAMES: usize = 1_000_000;
/// Nodes in one game.
pub const NODES: usize = 2_000_000;
/// Variations inside variations.
pub const NESTING: usize = 500_000;
/// The same for YAML, whose indentation makes a file grow with the square of its depth.
pub const YAML_NESTING: usize = 2_000;
