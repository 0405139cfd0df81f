//! The calls that a worker answers, and what it says unasked.

use serde::{Deserialize, Serialize};

use crate::go::ByColor;
use crate::library::database::annotate::Origin;
use crate::library::ids::RecordId;
use crate::library::message::{Error, Notice};
use crate::library::records::Pair;
use crate::library::snapshot::Overview;
use crate::library::{Filter, GameId, GameRow};
use crate::search::{Hit, Query, SearchResult, YearCount};

/// Hands another macro the name, arguments and result of every call, by the kind of worker that answers it.
macro_rules! with_calls {
    ($then:ident) => {
        $then! {
          engine {
            // With `safe`, no collection is loaded. Its progress is that of a migration.
            open(safe: bool) -> ();

            search(listing: Listing) -> Answer;
            glance(query: Query, filter: Filter) -> SearchResult;
            rows(listing: Listing, sort: Sort, start: usize, len: usize) -> Vec<Listed>;
            find_row(listing: Listing, sort: Sort, text: String) -> usize;
            hits(query: Query, record: RecordId) -> Vec<Hit>;
            hits_by_collection(query: Query, filter: Filter) -> Vec<(String, u64)>;
            suggest(events: bool, text: String) -> Vec<(String, u32)>;
            known_name(text: String) -> Option<String>;
            game(record: RecordId) -> Opened;
            game_by_old_key(key: OldKey) -> Opened;
            // Attaches a blob.
            export(listing: Listing, sort: Sort, format: ExportFormat) -> ();

            compare(query: Query, filters: Box<[Filter; 2]>) -> Comparison;
            // Each with whether its query finds exactly its hits.
            ways(query: Query, filter: Filter) -> Vec<(Way, bool)>;
            // Each with its model games, in their order.
                main_lines(query: Query, filter: Filter) -> Vec<(MainLine, Vec<Listed>)>;
                // On the first of these patterns that has any. Each has its record's title.
                commentaries(patterns: Vec<Query>, except: Option<RecordId>) -> Vec<(Commentary, RecordId, String)>;
                gaps(repertoire: Repertoire, filter: Filter) -> Vec<Gap>;
                // Each with the records of the player's games that have it.
                deviations(repertoire: Repertoire, names: Vec<String>) -> Vec<(Deviation, Vec<RecordId>)>;
                grow_tree(query: Query, filter: Filter, options: TreeOptions) -> String;
            // With the fewest differences that give more games than the exact search's `found`, and how many.
                near_matches(query: Query, filter: Filter, found: u32) -> Option<(u8, u32)>;
                widest_around(position: Position, centre: Option<Point>, filter: Filter) -> (Around, SearchResult);
                // The filter without the game itself, and where the game leaves the play of those that it selects.
                known_until(sgf: String, filter: Filter, itself: Option<RecordId>) -> (Filter, Vec<Novelty>);
                review_moves(moves: Vec<(Position, Option<Point>)>, filter: Filter) -> Vec<ReviewedMove>;
                // Each with the records of the player's games that have it.
                habits(names: Vec<String>, filter: Filter) -> Vec<(ReviewedMove, Vec<RecordId>)>;
                // For each of these sources, or with none for each collection, a name that most of its games have.
                likely_names(sources: Vec<SourceId>) -> Vec<(String, u32)>;
            player(name: String, filter: Filter) -> Option<Player>;
            players(text: String, filter: Filter) -> Vec<(String, u32)>;
            series(text: String, filter: Filter) -> Vec<(String, u32)>;
            event(name: String, filter: Filter) -> Option<Tournament>;

            // Gives the games for which it was a change, so that the opposite call on those undoes it.
            tag(games: Tagged, tag: String, on: bool) -> Vec<RecordId>;
            // Fails with `Error::SavedMeanwhile` unless it may overwrite.
            save_edit(from: Origin, sgf: String, overwrite: bool) -> Saved;
            restore_original(record: RecordId) -> Saved;
            // Adds one game to the collection of that name, unless the library has that very record.
            add_game(collection: String, file: String, sgf: String) -> Origin;
            // Each spelling with the name to merge it into.
            merge_players(pairs: Vec<(String, String)>) -> ();
            likely_spellings() -> Vec<LikelySpelling>;
            // The table of names, if the library has games.
            spellings() -> Option<String>;
            reword(wording: Vec<String>) -> ();
            reference_sources() -> Vec<(String, bool)>;
            show_source(source: String, shown: bool) -> ();
            set_reference(signature: String, source: String, on: bool) -> ();
            undecided(place: usize) -> Undecided;
            // Gives the pairs that it was about.
            decide(decision: Decision) -> Vec<Pair>;
            take_back_decisions() -> BinId;

            // `name` is for the collection, if a new one is needed.
            begin_import(options: ImportOptions, destination: Destination, name: String) -> ();
            // A folder or an archive by its name, or with none, loose files. The attachment is the folder's handle.
            begin_source(name: Option<String>) -> ();
            // The attachment lists paths, each followed by its file. Backups in archives are found and restored.
            feed() -> ();
            // Compares the source with the library, and restores the backups in its archives.
            finish_source() -> ();
            // Within an import. The attachment maps the paths inside an unpacked backup to their files.
            restore() -> ();
            // It reports what was stored, also after a call that failed or was cancelled.
            end_import(is_cut_short: bool) -> ImportReport;
            question_games(source: SourceId, question: Question, most: usize) -> Vec<GameRow>;
            // To `follow` the files is to remove the games that are gone, or to give up the edits.
            answer(source: SourceId, question: Question, follow: bool) -> Vec<BinId>;

            change_collections(ids: Vec<CollectionId>, change: CollectionChange) -> ();
            // Gives no ids if the disk was so full that they had to be deleted for good.
            remove_collections(ids: Vec<CollectionId>) -> Vec<BinId>;
            set_encoding(ids: Vec<CollectionId>, encoding: Option<Charset>) -> ();
            // Gives how many files were read again.
            correct_guess(sources: Vec<SourceId>, guessed: Charset, right: Charset) -> usize;
            messages(id: CollectionId) -> Vec<FileMessage>;
            preview_names(id: Option<CollectionId>, name: String, encoding: Option<Charset>) -> Vec<String>;
            // Attaches the handle of a source's folder.
            folder(source: SourceId) -> ();
            // Attaches the zip, and tells of whatever could not be saved.
            back_up() -> Vec<FileMessage>;

            bin() -> Vec<BinItem>;
            put_in_bin(kind: BinKind, name: String, text: String) -> BinId;
            // Games and decisions go back into the library. Any other text is given, and stays in the bin too.
            fetch_from_bin(id: BinId) -> Option<String>;
            erase_from_bin(ids: Vec<BinId>) -> ();

            // The SGF of each game in the attached file, and what was repaired.
            read_file(name: String, encoding: Option<Charset>) -> (Vec<String>, Vec<FileMessage>);
            convert(options: ConvertOptions) -> ();
            tabulate(name: String, format: ExportFormat, encoding: Option<Charset>) -> ();
            zip(files: Vec<(String, String)>) -> ();

            // What the page keeps for itself: settings, saved searches and unsaved games.
            page_entries(prefix: String) -> Vec<(String, String)>;
            put_page_entries(entries: Vec<(String, Option<String>)>) -> ();
          }
          importer {
            brief_importer(options: ImportOptions, known: Vec<FileHash>) -> ();
            read_parcels(share: ParcelShare, is_last: bool) -> ();
          }
          helper {
            hold_shard(id: ShardId, shard: ByteBuf) -> ();
            keep_shards(ids: Vec<ShardId>) -> ();
            search_share(share: Share) -> Totals;
          }
        }
    };
}
pub(super) use with_calls;

/// The types that [`with_calls`] names.
pub mod types {
    pub use serde_bytes::ByteBuf;

    pub use super::{Answer, Decision, Listed, Listing, Opened, Tagged, Undecided};
    pub use crate::go::Point;
    pub use crate::library::LikelySpelling;
    pub use crate::library::database::annotate::{Origin, Saved};
    pub use crate::library::database::bin::{BinId, BinItem, BinKind};
    pub use crate::library::database::collections::CollectionChange;
    pub use crate::library::database::format1::OldKey;
    pub use crate::library::database::questions::Question;
    pub use crate::library::host::{ShardId, Share};
    pub use crate::library::ids::{CollectionId, FileHash, RecordId, SourceId};
    pub use crate::library::import::{Destination, ImportReport, ParcelShare};
    pub use crate::library::message::FileMessage;
    pub use crate::library::records::Pair;
    pub use crate::library::{ExportFormat, Filter, GameRow, ImportOptions, Sort};
    pub use crate::record::{Charset, ConvertOptions};
    pub use crate::search::{Around, Hit, Query, SearchResult, Totals, Way};
    pub use crate::study::jobs::Event as Tournament;
    pub use crate::study::repertoire::{Deviation, Gap, Repertoire};
    pub use crate::study::{Commentary, Comparison, MainLine, Novelty, Player, Position, ReviewedMove, TreeOptions};
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    Status(Status),
    /// After [`Notice::StorageCleared`], the page must store its own entries again.
    Notice(Notice),
    /// Another tab, or a restore, has changed the page's own entries.
    PageEntriesChanged,
    Died(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// Grows whenever an answer could change.
    pub version: u64,
    /// The user's library, with the boards of the starter set while that stands in.
    pub library: Overview,
    /// The games of the starter set, while it stands in.
    pub starter: usize,
    /// Why nothing is being stored.
    pub memory_only: Option<Error>,
}

/// The question that a list of games is the answer to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub query: Query,
    pub filter: Filter,
    /// The list is the filter's, whatever the pattern finds.
    pub lists_all: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub result: SearchResult,
    /// All games that were searched, by year.
    pub years: Vec<YearCount>,
    /// How many were searched.
    pub searched: u32,
    /// The games of the list.
    pub listed: usize,

    /// Those of them that a search would not count, being copies of others.
    pub copies: usize,
    /// The games that the history names.
    pub sighted: Vec<Sighted>,
    pub engine_ms: f64,
}

/// Ids hold within one answer only. Anything else names a game by its record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighted {
    pub game: GameId,
    pub record: RecordId,
    pub players: ByColor<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub row: GameRow,
    pub record: RecordId,
    pub hits: Vec<Hit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub row: GameRow,
    /// `None` for a game of the starter set.
    pub origin: Option<Origin>,
    pub sgf: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Tagged {
    Listed(Box<Listing>),
    Records(Vec<RecordId>),
}

/// The pairs of games that wait for a decision, and one of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Undecided {
    pub pairs: usize,
    pub same_ending: usize,
    pub decided: usize,
    pub shown: Option<Box<ShownPair>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownPair {
    /// Among those that wait.
    pub place: usize,
    pub pair: Pair,
    pub games: [Opened; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Decision {
    One {
        pair: Pair,
        same: bool,
    },
    /// `strictly`, only the pairs whose final positions agree.
    All {
        same: bool,
        strictly: bool,
    },
    /// Takes back the decisions on these pairs.
    Reopen(Vec<Pair>),
}
