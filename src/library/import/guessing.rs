//! Guesses the charset of files that name none. Two short names say little, so neighbours are judged together.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::library::segment::{FileFacts, SegmentBuilder};
use crate::record::{Charset, Decoding, Format};

/// A text with more bytes outside ASCII speaks for itself.
const SHORT: usize = 60;
/// A folder with fewer files to guess is judged with the rest of the drop.
const FOLDER: usize = 5;
/// What is offered in place of a guess.
const USUAL: [&str; 8] =
    ["GBK", "Big5", "Shift_JIS", "EUC-JP", "EUC-KR", "windows-1252", "windows-1250", "windows-1251"];
/// Files whose names are shown.
const SAMPLES: usize = 3;

/// Files that wait for a guess, and to keep the order, those after them.
#[derive(Default)]
pub struct Undecided {
    files: Vec<WaitingFile>,
    pub bytes: usize,
}

pub struct WaitingFile {
    pub path: String,
    pub bytes: Vec<u8>,
    pub guess: Option<Charset>,
}

impl WaitingFile {
    fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    fn evidence(&self) -> usize {
        self.bytes.iter().filter(|byte| !byte.is_ascii()).count()
    }
}

/// Gives short files the charset of the whole group, unless too many files on their own speak against it.
fn judge_together(files: &mut [&mut WaitingFile]) {
    let east_asian = files.iter().filter(|file| file.guess.is_some_and(Charset::is_multibyte));
    let shared = Charset::detect(east_asian.map(|file| &file.bytes[..]));
    let mut votes = IndexMap::<&str, usize>::new();
    for guess in files.iter().filter_map(|file| file.guess) {
        *votes.entry(guess.name()).or_default() += 1;
    }
    let in_favour = votes.get(shared.name()).copied().unwrap_or(0);
    for file in files.iter_mut().filter(|_| shared.is_multibyte()) {
        let is_outvoted = file.guess.is_some_and(|own| votes[own.name()] * 3 <= in_favour);
        if is_outvoted && file.evidence() <= SHORT && !shared.decode(&file.bytes).1 {
            file.guess = Some(shared);
        }
    }
}

impl Undecided {
    /// Says whether the file has to wait.
    pub fn hold(&mut self, path: &str, bytes: &[u8], encoding: Option<Charset>) -> bool {
        let format = || Format::of_name(path).unwrap_or_default();
        let needs_guess = !bytes.is_ascii() && Decoding::chosen(encoding).needs_guess(format(), bytes);
        if needs_guess || !self.files.is_empty() {
            let guess = needs_guess.then(|| Charset::detect([bytes]));
            self.files.push(WaitingFile { path: path.to_owned(), bytes: bytes.to_vec(), guess });
            self.bytes += bytes.len();
        }
        !self.files.is_empty()
    }

    /// The files in order. It is empty afterwards.
    pub fn release(&mut self) -> Vec<WaitingFile> {
        let mut files = std::mem::take(self).files;
        let mut folders = IndexMap::<String, Vec<_>>::new();
        for file in files.iter_mut().filter(|file| file.guess.is_some()) {
            folders.entry(file.folder().to_owned()).or_default().push(file);
        }
        let (large, small): (Vec<_>, Vec<_>) = folders.into_values().partition(|files| files.len() >= FOLDER);
        for mut group in large.into_iter().chain([small.into_iter().flatten().collect()]) {
            let differ = group.iter().any(|file| file.guess != group[0].guess);
            if differ {
                judge_together(&mut group);
            }
        }
        files
    }
}

/// A charset that was guessed for some files, for the user to check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub charset: Charset,
    pub files: usize,
    /// For each of a few files, its names in that charset and in every other that could be its own.
    samples: Vec<Vec<(Charset, String)>>,
}

impl Guess {
    /// That of one file.
    pub fn new(charset: Charset) -> Guess {
        Guess { charset, files: 1, samples: Vec::new() }
    }

    /// Gives the guess of the same charset that it has become a part of.
    pub fn join(self, guesses: &mut Vec<Guess>) -> &mut Guess {
        let Some(at) = guesses.iter().position(|known| known.charset == self.charset) else {
            guesses.push(self);
            let last = guesses.len() - 1;
            return &mut guesses[last];
        };
        let known = &mut guesses[at];
        known.files += self.files;
        known.samples.extend(self.samples);
        known.samples.truncate(SAMPLES);
        known
    }

    /// Takes the names of a file as a sample, if more are wanted and its charset matters to them.
    pub fn sample(&mut self, reader: &mut SegmentBuilder, path: &str, bytes: &[u8], facts: &FileFacts) {
        let is_known = |names: &String| self.samples.iter().flatten().any(|(_, known)| known == names);
        if self.samples.len() >= SAMPLES || facts.names().is_none_or(|names| names.is_ascii() || is_known(&names)) {
            return;
        }
        let usual = USUAL.iter().filter_map(|name| name.parse().ok()).filter(|&other| other != self.charset);
        let read = |charset| {
            let names = reader.read(path, bytes, Decoding { encoding: None, guess: Some(charset) }, false).names()?;
            (!names.contains(char::REPLACEMENT_CHARACTER) || charset == self.charset).then_some((charset, names))
        };
        let readings = std::iter::once(self.charset).chain(usual).filter_map(read).collect();
        self.samples.push(readings);
    }

    /// How the samples read in the guess, and then in each other charset that fits them all.
    pub fn readings(&self) -> Vec<(Charset, Vec<&str>)> {
        let in_charset = |charset: Charset| {
            let names = self.samples.iter().map(|sample| sample.iter().find(|(of, _)| *of == charset));
            Some((charset, names.map(|found| Some(found?.1.as_str())).collect::<Option<_>>()?))
        };
        self.samples.iter().take(1).flatten().filter_map(|&(charset, _)| in_charset(charset)).collect()
    }
}
