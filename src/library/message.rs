//! What the library has to say, as data. Only `Display` makes sentences.

use serde::{Deserialize, Serialize};

use super::filter::FilterError;
use super::ids::SegmentId;
use crate::go::Size;
use crate::index::MAX_SEARCHED_LINES;
use crate::record::{Cause, Repair, limits};
use crate::search::QueryError;

/// Archives inside archives, the outermost included.
pub const MAX_ARCHIVE_DEPTH: usize = 4;
/// An archive may unpack to this many times its own size, plus the size limit of one file.
pub const MAX_UNPACKED_RATIO: u64 = 100;
/// Points that the setup properties of one file may cover, beyond four for each of its bytes.
pub const MAX_SETUP_POINTS: usize = 4_000_000;

/// What is the matter with a file. It is stored as JSON, so later releases must go on reading each variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Trouble {
    #[error("line {line}: {repair}")]
    Repaired { line: u32, repair: Repair },
    #[error("line {line}: {cause}")]
    Refused { line: u32, cause: Cause },
    #[error("a {0} game is listed but not searched: the limit is {MAX_SEARCHED_LINES} lines")]
    NotSearched(Size),
    #[error("its setup stones are past the limit of {MAX_SETUP_POINTS} points")]
    TooMuchSetup,
    #[error("{}", Cause::TooLarge)]
    TooLarge,
    #[error("it is past the nesting limit of {MAX_ARCHIVE_DEPTH} archives")]
    NestedTooDeep,
    #[error("it is past the limit on unpacked size: {} MB plus {MAX_UNPACKED_RATIO} times its own", limits::FILE_BYTES >> 20)]
    UnpacksTooLarge,
    #[error("rar, bzip2 and xz archives are not read; unpack it and drop the folder")]
    UnknownArchive,
    #[error("it needs a password; unpack it and drop the folder")]
    NeedsPassword,
    #[error("it is packed by a method that is not read ({0}); unpack it and drop the folder")]
    UnknownCompression(String),
    #[error("it is damaged, so that any of its games could be altered, and none was added; get another copy")]
    Spoiled,
    #[error("it is damaged: it breaks off, as a download that was cut short does, and only what comes before was read")]
    BreaksOff,
    #[error("it is only a link to {0}")]
    Link(String),
    /// With what the unpacker said.
    #[error("it is damaged or cannot be read ({0})")]
    Damaged(String),
    /// With what the browser said.
    #[error("the browser could not read it ({0})")]
    Unreadable(String),
    /// With the endings that were looked for.
    #[error("it holds no game files (.{})", .0.join(", ."))]
    NoGameFiles(Vec<String>),
    #[error("{0} of its games were rejected as duplicates")]
    Rejected(usize),
    #[error("its stored copy was removed during the import; drop it again")]
    RemovedMeanwhile,
    #[error("the browser hides files with such a name from Update; drop the folder to read it again")]
    HiddenFromUpdate,
    #[error("it is missing from the backup")]
    MissingFromBackup,
    #[error("{0} damaged games are not in the backup")]
    NotBackedUp(usize),
    /// Format 1 stored sentences.
    #[error("{0}")]
    Sentence(String),
}

impl Trouble {
    /// Whether games are missing for it.
    pub fn is_refusal(&self) -> bool {
        !matches!(self, Trouble::Repaired { .. } | Trouble::NotSearched(_))
    }
}

/// A file, and what is the matter with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileMessage {
    pub file: String,
    pub trouble: Trouble,
}

impl FileMessage {
    pub fn new(file: impl Into<String>, trouble: Trouble) -> FileMessage {
        FileMessage { file: file.into(), trouble }
    }
}

/// Why a job did not get done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Error {
    #[error("it was stopped")]
    Stopped,
    #[error(transparent)]
    Filter(#[from] FilterError),
    #[error("the library changed meanwhile; try again")]
    Outdated,
    #[error("the browser could not store more, most likely because the disk is full")]
    DiskFull,
    /// With what the browser said.
    #[error("the browser’s storage failed ({0})")]
    Storage(String),
    #[error("this browser does not let the page use IndexedDB")]
    NoStorage,
    #[error("the stored library comes from a newer version of Katachi, so it is left untouched. Reload to update")]
    NewerLibrary,
    #[error("this backup comes from a newer version of Katachi; reload to update")]
    NewerBackup,
    #[error("the list of stored games is damaged ({0}), so they are left untouched")]
    DamagedManifest(String),
    #[error("this is not a whole Katachi backup ({0})")]
    DamagedBackup(String),
    #[error("a backup of over 1 GB is read only as a zip or a folder; unpack it and drop the folder")]
    BackupTooLarge,
    #[error("the stored copy of a game file is damaged; drop its folder or archive again to mend it")]
    DamagedFiles(SegmentId),
    #[error("more games do not fit in this device’s memory; switch a collection off and drop the files again")]
    OutOfMemory,
    #[error("that game is not in the library, or its collection is switched off")]
    NoSuchGame,
    #[error("that collection has been removed")]
    NoSuchCollection,
    #[error("that is no longer kept")]
    NotInBin,
    #[error("a collection needs a name")]
    NamelessCollection,
    #[error("the game has changed in the library since it was opened")]
    SavedMeanwhile,
    #[error("the starter games cannot be changed; add games of your own")]
    StarterGames,
    #[error("this reference comes with Katachi; hide its source under Collections › Published commentaries")]
    BundledReference,
    #[error("the browser has not kept that folder; drop it again")]
    NoFolder,
    #[error("the import was interrupted; drop the files again to go on")]
    ImportInterrupted,
    #[error("{}: {}", .0.file, .0.trouble)]
    File(FileMessage),
    #[error("the engine stopped")]
    EngineStopped,
    /// What the browser or another library said.
    #[error("{0}")]
    Other(String),
}

impl From<QueryError> for Error {
    fn from(error: QueryError) -> Error {
        Error::Filter(error.into())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Error {
        Error::Other(error.to_string())
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What the user should know, though no job failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Notice {
    #[error("the index of {0} games was outdated or damaged, and has been rebuilt from the stored files")]
    IndexRebuilt(usize),
    #[error("{0} stored games are damaged and cannot be read. Drop their folder or archive again to get them back")]
    GamesLost(usize),
    #[error(
        "some stored tags, edits or settings of collections are damaged and are left out. The games are all there, and restoring a backup brings the rest back"
    )]
    NotesDamaged,
    #[error(
        "“{0}” does not fit in this device’s memory and is not searched. Switch another collection off to make room for it"
    )]
    TooLarge(String),
    #[error(
        "the browser has cleared Katachi’s storage, so the library is empty. Restore a backup, or drop the games again"
    )]
    StorageCleared,
    #[error("the disk was full, so removed collections have been deleted for good")]
    BinEmptied,
    #[error("{0}")]
    Failure(Error),
}
