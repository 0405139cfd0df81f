//! The core that the page's worker hosts, over a store in memory that can fail.

mod device;
mod drops;
mod model;
mod storage;
