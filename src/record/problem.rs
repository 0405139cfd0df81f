//! What can be wrong with a file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::limits;

/// Something that a reader mended or passed over.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum Repair {
    #[error("text outside the game was passed over")]
    TextOutside,
    #[error("stray characters between properties were passed over")]
    StrayCharacters,
    #[error("an opening parenthesis is missing")]
    MissingOpening,
    #[error("a closing parenthesis is missing")]
    MissingClosing,
    #[error("a closing parenthesis too many was passed over")]
    ExtraClosing,
    #[error("a node has no semicolon")]
    MissingSemicolon,
    #[error("the file breaks off inside a property; the game is kept up to there")]
    BrokenOff,
    #[error("a ] without a backslash was taken as part of the text")]
    UnescapedBracket,
    #[error("the main line goes on after a closed variation")]
    MainLineAfterVariation,
    #[error("a node repeats a property; its values were joined")]
    RepeatedProperty,
    #[error("a node has two different values for {0}; the first one counts")]
    ConflictingValues(String),
    #[error("it states a handicap of {0} but has no stones, so they were put on the usual points")]
    HandicapSupplied(u8),
    #[error("some of its commentary is not read")]
    CommentaryNotRead,
    #[error(
        "it names no charset and was read as {0}; if names look garbled, try an encoding such as GBK, Big5, Shift_JIS or EUC-KR"
    )]
    DoubtfulCharset(#[serde(deserialize_with = "charset_name")] CharsetName),
    #[error("the point {0:?} was tidied")]
    UntidyPoint(String),
    #[error("the move {0:?} is not on the board and counts as a pass")]
    MoveOffBoard(String),
    #[error("the setup stone {0:?} is not on the board and is left out")]
    SetupOffBoard(String),
    #[error("move {0} is on an occupied point")]
    OccupiedPoint(u32),
    #[error("GM[{0}] names no game; it was read as Go")]
    OddGameType(String),
    #[error("a game that is not Go (GM[{0}]) was skipped")]
    NotGo(String),
    #[error("a game was skipped: its board size {0:?} is not 1 to 52 lines each way")]
    BadSize(String),
    #[error("the date {0:?} could be day or month first, so only its year is used; write it as year-month-day")]
    AmbiguousDate(String),
    #[error("a line that is no move was passed over: {0:?}")]
    UnreadableMove(String),
    #[error(
        "the text does not fit the charset {used}, which is the likely cause of garbled names; try the encoding {likely}"
    )]
    WrongCharset {
        #[serde(deserialize_with = "charset_name")]
        used: CharsetName,
        #[serde(deserialize_with = "charset_name")]
        likely: CharsetName,
    },
    #[error("some bytes are not valid in the charset {0}; if names look garbled, choose another encoding")]
    InvalidBytes(#[serde(deserialize_with = "charset_name")] CharsetName),
}

/// An alias keeps serde from borrowing it from the input.
type CharsetName = &'static str;

fn charset_name<'de, D: serde::Deserializer<'de>>(input: D) -> Result<CharsetName, D::Error> {
    let encoding = encoding_rs::Encoding::for_label(String::deserialize(input)?.as_bytes());
    encoding.map(encoding_rs::Encoding::name).ok_or_else(|| serde::de::Error::custom("unknown charset"))
}

impl Repair {
    /// Whether a strict reading refuses the file for it. The others are notes on well-formed files.
    pub(crate) fn is_malformed(&self) -> bool {
        use Repair::{AmbiguousDate, CommentaryNotRead, DoubtfulCharset, HandicapSupplied, NotGo, OccupiedPoint};
        !matches!(
            self,
            NotGo(_)
                | AmbiguousDate(_)
                | OccupiedPoint(_)
                | HandicapSupplied(_)
                | CommentaryNotRead
                | DoubtfulCharset(_)
        )
    }

    /// Whether it is some program's habit, from which nothing is lost or in doubt. Only strict reading tells of those.
    pub(crate) fn is_harmless(&self) -> bool {
        matches!(self, Repair::RepeatedProperty)
    }
}

/// A [`Repair`] and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The name that the file was read under.
    pub file: String,
    /// From 1.
    pub line: u32,
    /// What was done there.
    pub repair: Repair,
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, line {}: {}", self.file, self.line, self.repair)
    }
}

/// Why a file gave no games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("this is a web page, not a game record; the download may have failed")]
    WebPage,
    #[error("this is {0}, not a game record")]
    OtherKind(FileKind),
    #[error("no game record was found in it")]
    NoGame,
    #[error("{0}")]
    OnlySkipped(Repair),
    #[error("strict reading refuses it: {0}")]
    Strict(Repair),
    #[error("{0}")]
    Invalid(String),
    #[error("the file is past the size limit of {} MB", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error("the file is past the limit of {} games", limits::GAMES)]
    TooManyGames,
    #[error("a game is past the limit of {} nodes", limits::NODES)]
    TooManyNodes,
    #[error("a game is past the nesting limit of {0} levels of variations")]
    TooDeep(usize),
}

/// What people take for a game record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum FileKind {
    #[error("a PDF document")]
    Pdf,
    #[error("a picture")]
    Picture,
    #[error("an office document")]
    Document,
    #[error("a shortcut to another file")]
    Shortcut,
}

impl FileKind {
    pub(super) fn of(bytes: &[u8]) -> Option<FileKind> {
        let starts: [(&[u8], FileKind); 9] = [
            (b"%PDF", FileKind::Pdf),
            (b"\x89PNG", FileKind::Picture),
            (b"\xff\xd8\xff", FileKind::Picture),
            (b"GIF8", FileKind::Picture),
            (b"{\\rtf", FileKind::Document),
            (b"\xd0\xcf\x11\xe0", FileKind::Document),
            (b"L\0\0\0\x01\x14\x02", FileKind::Shortcut),
            (b"book\0\0\0\0mark", FileKind::Shortcut),
            (b"[InternetShortcut]", FileKind::Shortcut),
        ];
        starts.into_iter().find(|(start, _)| bytes.starts_with(start)).map(|(_, kind)| kind)
    }
}

/// A [`Cause`] and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
pub struct ReadError {
    /// The name that the file was read under.
    pub file: String,
    /// From 1.
    pub line: u32,
    /// What is wrong there.
    pub cause: Cause,
}

/// A line and what went wrong there.
pub(super) type Fault = (u32, Cause);

/// The repairs of one file. Only the first few of a kind are kept, so that damage cannot flood the user.
#[derive(Debug, Default)]
pub(crate) struct Repairs(pub Vec<(u32, Repair)>);

impl Repairs {
    const PER_KIND: usize = 3;

    #[cold]
    pub fn note(&mut self, line: u32, repair: Repair) {
        let kind = std::mem::discriminant(&repair);
        let mut alike = self.0.iter().filter(|(_, seen)| std::mem::discriminant(seen) == kind);
        if alike.clone().count() < Self::PER_KIND && alike.all(|&(seen, _)| seen != line) {
            self.0.push((line, repair));
        }
    }
}

/// The start of a piece of a file, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
