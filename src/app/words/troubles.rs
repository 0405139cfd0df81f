//! The engine's errors and import messages, in the reader's language.

use super::{Words, t};
use crate::diagram::PasteError;
use crate::library::message::{Error, MAX_SETUP_POINTS, Notice, Trouble};
use crate::library::{Filter, FilterError, MAX_ARCHIVE_DEPTH, MAX_SEARCHED_LINES, MAX_UNPACKED_RATIO};
use crate::record::{Cause, FileKind, Illegal, Repair, limits};
use crate::search::{Query, QueryError};
use crate::study::{Breakage, LinkError};

impl Words for Error {
    fn words(&self) -> String {
        match self {
            Error::Stopped => t!("error-stopped").into(),
            Error::Filter(inner) => inner.words(),
            Error::Outdated => t!("error-outdated").into(),
            Error::DiskFull => t!("error-disk-full").into(),
            Error::Storage(detail) => t!("error-storage", detail = detail),
            Error::NoStorage => t!("error-no-storage").into(),
            Error::NewerLibrary => t!("error-newer-library").into(),
            Error::NewerBackup => t!("error-newer-backup").into(),
            Error::DamagedManifest(detail) => t!("error-damaged-manifest", detail = detail),
            Error::DamagedBackup(detail) => t!("error-damaged-backup", detail = detail),
            Error::BackupTooLarge => t!("error-backup-too-large").into(),
            Error::DamagedFiles(_) => t!("error-damaged-files").into(),
            Error::OutOfMemory => t!("error-out-of-memory").into(),
            Error::NoSuchGame => t!("error-no-such-game").into(),
            Error::NoSuchCollection => t!("error-no-such-collection").into(),
            Error::NotInBin => t!("error-not-in-bin").into(),
            Error::NamelessCollection => t!("error-nameless-collection").into(),
            Error::SavedMeanwhile => t!("error-saved-meanwhile").into(),
            Error::StarterGames => t!("error-starter-games").into(),
            Error::BundledReference => t!("error-bundled-reference").into(),
            Error::NoFolder => t!("error-no-folder").into(),
            Error::ImportInterrupted => t!("error-import-interrupted").into(),
            Error::File(message) => t!("error-file", file = message.file, trouble = message.trouble),
            Error::EngineStopped => t!("error-engine-stopped").into(),
            Error::Other(inner) => inner.words(),
        }
    }
}

impl Words for Notice {
    fn words(&self) -> String {
        match self {
            Notice::IndexRebuilt(games) => t!("notice-index-rebuilt", games = games),
            Notice::GamesLost(games) => t!("notice-games-lost", games = games),
            Notice::NotesDamaged => t!("notice-notes-damaged").into(),
            Notice::TooLarge(collection) => t!("notice-too-large", collection = collection),
            Notice::StorageCleared => t!("notice-storage-cleared").into(),
            Notice::BinEmptied => t!("notice-bin-emptied").into(),
            Notice::Failure(inner) => inner.words(),
        }
    }
}

impl Words for Trouble {
    fn words(&self) -> String {
        match self {
            Trouble::Repaired { line, repair } => t!("trouble-repaired", line = line, repair = repair),
            Trouble::Refused { line, cause } => t!("trouble-refused", line = line, cause = cause),
            Trouble::NotSearched(size) => t!("trouble-not-searched", limit = MAX_SEARCHED_LINES, size = size),
            Trouble::TooMuchSetup => t!("trouble-too-much-setup", limit = MAX_SETUP_POINTS),
            Trouble::TooLarge => Cause::TooLarge.words(),
            Trouble::NestedTooDeep => t!("trouble-nested-too-deep", limit = MAX_ARCHIVE_DEPTH),
            Trouble::UnpacksTooLarge => {
                t!("trouble-unpacks-too-large", limit = limits::FILE_BYTES >> 20, ratio = MAX_UNPACKED_RATIO)
            }
            Trouble::UnknownArchive => t!("trouble-unknown-archive").into(),
            Trouble::NeedsPassword => t!("trouble-needs-password").into(),
            Trouble::UnknownCompression(method) => t!("trouble-unknown-compression", method = method),
            Trouble::Spoiled => t!("trouble-spoiled").into(),
            Trouble::BreaksOff => t!("trouble-breaks-off").into(),
            Trouble::Link(target) => t!("trouble-link", target = target),
            Trouble::Damaged(detail) => t!("trouble-damaged", detail = detail),
            Trouble::Unreadable(detail) => t!("trouble-unreadable", detail = detail),
            Trouble::NoGameFiles(endings) => t!("trouble-no-game-files", endings = endings.join(", .")),
            Trouble::Rejected(games) => t!("trouble-rejected", games = games),
            Trouble::RemovedMeanwhile => t!("trouble-removed-meanwhile").into(),
            Trouble::HiddenFromUpdate => t!("trouble-hidden-from-update").into(),
            Trouble::MissingFromBackup => t!("trouble-missing-from-backup").into(),
            Trouble::NotBackedUp(games) => t!("trouble-not-backed-up", games = games),
            Trouble::Sentence(inner) => inner.words(),
        }
    }
}

impl Words for Repair {
    fn words(&self) -> String {
        match self {
            Repair::TextOutside => t!("repair-text-outside").into(),
            Repair::StrayCharacters => t!("repair-stray-characters").into(),
            Repair::MissingOpening => t!("repair-missing-opening").into(),
            Repair::MissingClosing => t!("repair-missing-closing").into(),
            Repair::ExtraClosing => t!("repair-extra-closing").into(),
            Repair::MissingSemicolon => t!("repair-missing-semicolon").into(),
            Repair::BrokenOff => t!("repair-broken-off").into(),
            Repair::UnescapedBracket => t!("repair-unescaped-bracket").into(),
            Repair::MainLineAfterVariation => t!("repair-main-line-after-variation").into(),
            Repair::RepeatedProperty => t!("repair-repeated-property").into(),
            Repair::ConflictingValues(property) => t!("repair-conflicting-values", property = property),
            Repair::HandicapSupplied(stones) => t!("repair-handicap-supplied", stones = stones),
            Repair::CommentaryNotRead => t!("repair-commentary-not-read").into(),
            Repair::DoubtfulCharset(encoding) => t!("repair-doubtful-charset", encoding = encoding),
            Repair::UntidyPoint(text) => t!("repair-untidy-point", text = text),
            Repair::MoveOffBoard(text) => t!("repair-move-off-board", text = text),
            Repair::SetupOffBoard(text) => t!("repair-setup-off-board", text = text),
            Repair::OccupiedPoint(number) => t!("repair-occupied-point", number = number),
            Repair::OddGameType(text) => t!("repair-odd-game-type", text = text),
            Repair::NotGo(text) => t!("repair-not-go", text = text),
            Repair::BadSize(text) => t!("repair-bad-size", text = text),
            Repair::AmbiguousDate(text) => t!("repair-ambiguous-date", text = text),
            Repair::UnreadableMove(text) => t!("repair-unreadable-move", text = text),
            Repair::WrongCharset { used, likely } => t!("repair-wrong-charset", used = used, likely = likely),
            Repair::InvalidBytes(encoding) => t!("repair-invalid-bytes", encoding = encoding),
        }
    }
}

impl Words for Cause {
    fn words(&self) -> String {
        match self {
            Cause::Empty => t!("cause-empty").into(),
            Cause::WebPage => t!("cause-web-page").into(),
            Cause::OtherKind(kind) => t!("cause-other-kind", kind = kind),
            Cause::NoGame => t!("cause-no-game").into(),
            Cause::OnlySkipped(inner) => inner.words(),
            Cause::Strict(repair) => t!("cause-strict", repair = repair),
            Cause::Invalid(inner) => inner.words(),
            Cause::TooLarge => t!("cause-too-large", limit = limits::FILE_BYTES >> 20),
            Cause::TooManyGames => t!("cause-too-many-games", limit = limits::GAMES),
            Cause::TooManyNodes => t!("cause-too-many-nodes", limit = limits::NODES),
            Cause::TooDeep(limit) => t!("cause-too-deep", limit = limit),
        }
    }
}

impl Words for FileKind {
    fn words(&self) -> String {
        match self {
            FileKind::Pdf => t!("kind-pdf").into(),
            FileKind::Picture => t!("kind-picture").into(),
            FileKind::Document => t!("kind-document").into(),
            FileKind::Shortcut => t!("kind-shortcut").into(),
        }
    }
}

impl Words for FilterError {
    fn words(&self) -> String {
        match self {
            FilterError::Signature(text) => t!("filter-signature", text = text),
            FilterError::Tags(text) => t!("filter-tags", text = text),
            FilterError::NeedsPlayer(filter) => t!("filter-needs-player", filter = filter),
            FilterError::TooManyBases => t!("filter-too-many-bases", limit = Filter::MAX_WITHIN),
            FilterError::Query(inner) => inner.words(),
        }
    }
}

impl Words for QueryError {
    fn words(&self) -> String {
        match self {
            QueryError::Empty => t!("query-empty").into(),
            QueryError::Ragged { row, len, width } => t!("query-ragged", row = row, len = len, width = width),
            QueryError::UnknownCell(text) => t!("query-unknown-cell", text = text),
            QueryError::OffBoard { width, height, size, .. } => {
                t!("query-off-board", width = width, height = height, size = size)
            }
            QueryError::BoardTooLarge(size) => t!("query-board-too-large", limit = MAX_SEARCHED_LINES, size = size),
            QueryError::SequenceOutside(point) => t!("query-sequence-outside", point = point),
            QueryError::SequenceTooLong => t!("query-sequence-too-long", limit = Query::MAX_SEQUENCE),
            QueryError::TooManyDifferences => t!("query-too-many-differences", limit = Query::MAX_DIFFERENCES),
            QueryError::DifferencesWithLines => t!("query-differences-with-lines").into(),
            QueryError::TooFewStones(differences) => {
                t!("query-too-few-stones", differences = differences, stones = differences * 2)
            }
        }
    }
}

impl Words for Breakage {
    fn words(&self) -> String {
        match self {
            Breakage::TooLong(limit) => t!("link-too-long", limit = limit),
            Breakage::Unreadable(text) => t!("link-unreadable", text = text),
            Breakage::OffBoard(size) => t!("link-off-board", size = size),
            Breakage::Query(inner) => inner.words(),
        }
    }
}

impl Words for PasteError {
    fn words(&self) -> String {
        match self {
            PasteError::NoDiagram => t!("paste-no-diagram").into(),
            PasteError::Ragged => t!("paste-ragged").into(),
            PasteError::UnknownSymbol(text) => t!("paste-unknown-symbol", text = text),
            PasteError::TooLarge => t!("paste-too-large").into(),
        }
    }
}

impl Words for Illegal {
    fn words(&self) -> String {
        match self {
            Illegal::OffBoard => t!("illegal-off-board").into(),
            Illegal::Occupied => t!("illegal-occupied").into(),
            Illegal::Suicide => t!("illegal-suicide").into(),
            Illegal::Ko => t!("illegal-ko").into(),
        }
    }
}

impl Words for LinkError {
    fn words(&self) -> String {
        t!("link-broken", cause = self.0)
    }
}
