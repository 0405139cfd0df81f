//! A zip that is written in pieces, with names that are safe to unpack.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use foldhash::HashMap;
use zip::ZipWriter;
use zip::write::{SimpleFileOptions, StreamWriter};

use crate::record::split_ending;

#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Vec<u8>>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct ZipOut {
    zip: ZipWriter<StreamWriter<Shared>>,
    ready: Shared,
    /// How often each name was asked for, in lower case since many file systems ignore case.
    names: HashMap<String, u32>,
}

/// A relative path that stays inside its folder and is valid on every system.
pub fn safe_path(path: &str) -> String {
    let safe = |letter: char| if letter.is_control() || "<>:\"|?*".contains(letter) { '_' } else { letter };
    let parts = path.split(['/', '\\']).map(|part| part.trim_end_matches(['.', ' '])).filter(|part| !part.is_empty());
    let path = parts.collect::<Vec<_>>().join("/");
    let kept = path.chars().count().saturating_sub(1000);
    if path.is_empty() {
        "game".to_owned()
    } else {
        path.chars().skip(kept).map(safe).collect::<String>().trim_start_matches(['/', '.']).to_owned()
    }
}

impl Default for ZipOut {
    fn default() -> ZipOut {
        let ready = Shared::default();
        ZipOut { zip: ZipWriter::new_stream(ready.clone()), ready, names: HashMap::default() }
    }
}

impl ZipOut {
    /// Adds a file, and gives the name that it got.
    pub fn add(&mut self, path: &str, bytes: &[u8]) -> String {
        let mut name = safe_path(path);
        loop {
            let uses = self.names.entry(name.to_lowercase()).and_modify(|uses| *uses += 1).or_insert(1);
            name = match split_ending(&name) {
                _ if *uses == 1 => break,
                (_, "") => format!("{name} ({uses})"),
                (stem, ending) => format!("{stem} ({uses}).{ending}"),
            };
        }
        let options = SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Deflated)
            .compression_level(Some(2));
        let written =
            self.zip.start_file(&name, options).map_err(io::Error::from).and_then(|()| self.zip.write_all(bytes));
        written.expect("a file with a new name can be written to memory");
        name
    }

    /// The bytes written since the last call.
    pub fn take(&mut self) -> Vec<u8> {
        self.ready.0.take()
    }

    pub fn finish(self) -> Vec<u8> {
        self.zip.finish().expect("a zip can be finished in memory");
        self.ready.0.take()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn paths_stay_inside_their_folder() {
        assert_eq!(super::safe_path("/../a\\..\\C:/b?.sgf"), "a/C_/b_.sgf");
        assert_eq!(super::safe_path(".."), "game");
    }
}
