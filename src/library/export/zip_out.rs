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

/// Bytes in a name, which leaves room for a number on any file system, and characters in a path.
const MAX_NAME: usize = 240;
const MAX_PATH: usize = 1000;

/// Windows takes such a name for a device, whatever its ending.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(&*stem, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number))
}

fn safe_name(name: &str) -> String {
    let mut name = name.replace(|letter: char| letter.is_control() || "<>:\"|?*".contains(letter), "_");
    if name.len() > MAX_NAME {
        let ending = name.rfind('.').filter(|dot| name.len() - dot <= 8).unwrap_or(name.len());
        name.drain(name.floor_char_boundary(MAX_NAME - 8)..ending);
    }
    let name = name.trim_end_matches(['.', ' ']);
    if is_device(name) { format!("_{name}") } else { name.to_owned() }
}

/// A relative path that stays inside its folder and is valid on every system.
pub fn safe_path(path: &str) -> String {
    let mut len = 0;
    let names = path.rsplit(['/', '\\']).map(safe_name).filter(|name| !name.is_empty());
    let fits = |name: &String| {
        len += name.chars().count() + 1;
        len <= MAX_PATH
    };
    let mut names: Vec<_> = names.take_while(fits).collect();
    names.reverse();
    if names.is_empty() { "game".to_owned() } else { names.join("/").trim_start_matches('.').to_owned() }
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

    #[test]
    fn names_are_legal_on_windows() {
        assert_eq!(super::safe_path("aux/CON.sgf"), "_aux/_CON.sgf");
        assert_eq!(super::safe_path("com1 .x/console.sgf"), "_com1 .x/console.sgf");
        assert_eq!(super::safe_path(&format!("{}.sgf", "碁".repeat(300))), format!("{}.sgf", "碁".repeat(77)));
    }
}
