//! A zip that is written as it goes, with names that are safe to unpack.

use std::io::{self, Write};

use foldhash::HashMap;
use zip::ZipWriter;
use zip::write::{SimpleFileOptions, StreamWriter};

use crate::record::split_ending;

pub struct ZipOut<'a> {
    zip: ZipWriter<StreamWriter<&'a mut dyn Write>>,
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

impl<'a> ZipOut<'a> {
    pub fn new(out: &'a mut dyn Write) -> ZipOut<'a> {
        ZipOut { zip: ZipWriter::new_stream(out), names: HashMap::default() }
    }

    /// Starts a file, and gives the name that it got.
    pub fn start(&mut self, path: &str) -> io::Result<String> {
        let mut name = safe_path(path);
        loop {
            let uses = self.names.entry(name.to_lowercase()).and_modify(|uses| *uses += 1).or_insert(1);
            name = match split_ending(&name) {
                _ if *uses == 1 => break,
                (_, "") => format!("{name} ({uses})"),
                (stem, ending) => format!("{stem} ({uses}).{ending}"),
            };
        }
        let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
        self.zip.start_file(&name, options.compression_level(Some(2)))?;
        Ok(name)
    }

    /// Writes to the file that was started last.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.zip.write_all(bytes)
    }

    /// Adds a whole file, and gives the name that it got.
    pub fn add(&mut self, path: &str, bytes: &[u8]) -> io::Result<String> {
        let name = self.start(path)?;
        self.write(bytes).map(|()| name)
    }

    pub fn finish(self) -> io::Result<()> {
        self.zip.finish()?.flush()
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
