//! Game files from outside the project, which lie in `../shared` if they are there at all.

use std::io::Write;
use std::path::{Path, PathBuf};

pub fn path(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    if !path.exists() {
        // Written past the test harness, which hides `eprintln!`.
        _ = writeln!(std::io::stderr(), "skipped: ../shared/{name} is absent");
    }
    path.exists().then_some(path)
}

pub fn library(name: &str) -> Option<katachi::Library> {
    let mut library = katachi::Library::new();
    library.add(name.rsplit('/').next()?, &std::fs::read(path(name)?).unwrap());
    Some(library)
}
