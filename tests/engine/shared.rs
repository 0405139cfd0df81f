//! Game files from outside the project. Tests that read them are ignored, unless `./dev test` finds `../shared`.

use std::path::{Path, PathBuf};

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name)
}

pub fn library(name: &str) -> katachi::Library {
    let mut library = katachi::Library::new();
    library.add(name.rsplit('/').next().unwrap(), &std::fs::read(path(name)).unwrap());
    library
}
