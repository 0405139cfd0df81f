//! What pages and workers say to each other.
//!
//! A message is an array of postcard bytes and an attachment, which carries what cannot or should
//! not be copied into WebAssembly: files, blobs and folder handles.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use wasm_bindgen::{JsCast, JsValue};

use super::Outcome;
use crate::go::{ByColor, Size};
pub(crate) use crate::library::GameKey;
use crate::library::{DuplicatePolicy, GameRow, Message};
use crate::record::Charset;
use crate::search::{SearchResult, YearCount};

pub type CollectionId = u32;

/// Hands every call's name, arguments and result to another macro.
macro_rules! with_calls {
    ($then:ident) => {
        $then! {
            // With `safe`, no collection is loaded.
            open(safe: bool) -> ();

            search(query: Query, filter: Filter, lists_all: bool) -> Answer;
            glance(query: Query, filter: Filter) -> SearchResult;
            rows(sort: Sort, start: usize, len: usize) -> Vec<(GameRow, Vec<Hit>)>;
            hits(query: Query, id: GameId) -> Vec<Hit>;
            find_row(sort: Sort, text: String) -> usize;
            hits_by_collection(query: Query, filter: Filter) -> Vec<(String, u64)>;
            suggest(events: bool, text: String) -> Vec<(String, u32)>;
            game(id: GameId) -> Opened;
            game_by_key(key: GameKey) -> Opened;
            export(format: ExportFormat) -> ();

            compare(query: Query, filters: Box<[Filter; 2]>) -> Comparison;
            ways(query: Query, filter: Filter) -> Vec<Way>;
            grow_tree(query: Query, filter: Filter, options: TreeOptions) -> String;
            novelties(sgf: String, filter: Filter, itself: Option<GameKey>) -> Vec<Novelty>;
            departures(filters: Box<[Filter; 2]>) -> Vec<Departure>;
            player(name: String) -> Option<Player>;

            // With no game, the whole list.
            tag(game: Option<GameKey>, tag: String, on: bool) -> ();
            edit_game(key: GameKey, sgf: String) -> ();
            original_game(key: GameKey) -> String;
            merge_players(spelling: String, name: String) -> ();
            reference_sources() -> Vec<(String, bool)>;
            show_source(source: String, shown: bool) -> ();
            set_reference(signature: String, source: String, on: bool) -> ();
            review(place: usize) -> Review;
            decide(decision: Decision) -> ();

            begin_import(options: ImportOptions, target: Option<CollectionId>, name: String) -> ();
            // A folder or an archive by its name, or with none, loose files.
            begin_source(name: Option<String>) -> ();
            feed() -> ();
            end_import(stopped: bool) -> Imported;
            remove_missing() -> ();
            change_collections(ids: Vec<CollectionId>, change: CollectionChange) -> ();
            messages(id: CollectionId) -> Vec<Message>;
            preview_names(id: Option<CollectionId>, name: String, encoding: Option<Charset>) -> Vec<String>;
            folder(source: u32) -> ();
            back_up() -> Vec<Message>;
            restore() -> Imported;

            read_file(name: String, encoding: Option<Charset>) -> (String, Vec<String>);
            convert(options: ConvertOptions) -> ();
            tabulate(name: String, format: ExportFormat, encoding: Option<Charset>) -> ();
            zip(files: Vec<(String, String)>) -> ();

            papers(prefix: String) -> Vec<(String, String)>;
            put_paper(key: String, text: Option<String>) -> ();

            read_parcels(options: ImportOptions, known: Option<Vec<u64>>, share: (usize, usize)) -> ();
            hold_segment(number: usize, outline: Outline) -> ();
            scan(query: Query, masks: Vec<(usize, Mask)>, games: usize, with_history: bool) -> Totals;
        }
    };
}
pub(super) use with_calls;

/// The types that [`with_calls`] names.
pub(super) mod types {
    pub(crate) use super::{Answer, CollectionChange, CollectionId, Decision, GameKey, Imported, Opened, Review};
    pub(crate) use crate::index::{Mask, Outline};
    pub use crate::library::{ExportFormat, Filter, GameId, GameRow, ImportOptions, Message, Sort};
    pub use crate::record::{Charset, ConvertOptions};
    pub(crate) use crate::search::Totals;
    pub use crate::search::{Hit, Query, SearchResult, Way};
    pub use crate::study::{Comparison, Departure, Novelty, Player, TreeOptions};
}

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    /// A call's number, its name and its arguments.
    Call(u32, String, ByteBuf),
    Cancel(u32),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    Done(u32, Outcome<ByteBuf>),
    /// Something that a call has to say on its way.
    Partial(u32, ByteBuf),
    Event(Event),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    Status(Status),
    Notice(String),
    /// Another tab, or a restore, has changed the page's own records.
    PapersChanged,
    Died(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// Grows whenever an answer could change.
    pub version: u32,
    /// The user's games that are stored and searchable.
    pub games: usize,
    /// The games of the starter set, while it stands in.
    pub starter: usize,
    pub collections: Vec<Collection>,
    pub sizes: Vec<(Size, u32)>,
    pub tags: Vec<String>,
    /// Why nothing is being stored.
    pub memory_only: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    pub id: CollectionId,
    pub name: String,
    pub enabled: bool,
    /// It is switched on, but there was no memory for it.
    pub too_large: bool,
    pub damaged: bool,
    pub games: usize,
    /// As stored.
    pub bytes: u64,
    pub messages: usize,
    pub encoding: Option<Charset>,
    pub duplicates: DuplicatePolicy,
    /// The sources whose folder can be read again.
    pub folders: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CollectionChange {
    Rename(String),
    Enable(bool),
    /// One place earlier, or later.
    Move {
        earlier: bool,
    },
    Encoding(Option<Charset>),
    Duplicates(DuplicatePolicy),
    Remove,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub result: SearchResult,
    /// All games that were searched, by year.
    pub years: Vec<YearCount>,
    /// The games of the list, and how many each colour won.
    pub listed: usize,
    pub wins: ByColor<u32>,
    /// The players of the games that the history names.
    pub players: Vec<(u32, ByColor<String>)>,
    pub engine_ms: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub row: GameRow,
    /// `None` for a game of the starter set.
    pub key: Option<GameKey>,
    pub sgf: String,
}

/// The pairs of games that wait for a decision, and one of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub pairs: usize,
    pub same_ending: usize,
    pub decided: usize,
    pub shown: Option<(usize, Box<[Opened; 2]>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Decision {
    One {
        games: Box<[GameKey; 2]>,
        same: bool,
    },
    /// `strictly`, only the pairs whose final positions agree.
    All {
        same: bool,
        strictly: bool,
    },
    /// Takes back all decisions after that many.
    KeepFirst(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub games: usize,
    /// Files that were there already, that replaced an older version, and that have other endings.
    pub unchanged: usize,
    pub changed: usize,
    pub others: usize,
    /// Games whose files are no longer in the folder or archive.
    pub missing: usize,
    pub refused: usize,
    /// The first of the messages.
    pub messages: Vec<Message>,
}

impl Imported {
    pub fn merge(&mut self, other: Imported) {
        self.games += other.games;
        self.unchanged += other.unchanged;
        self.changed += other.changed;
        self.others += other.others;
        self.missing += other.missing;
        self.refused += other.refused;
        self.messages.extend(other.messages);
    }
}

pub(super) fn encode(value: &impl Serialize) -> ByteBuf {
    postcard::to_allocvec(value).expect("messages can be written to memory").into()
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Outcome<T> {
    postcard::from_bytes(bytes).map_err(|error| format!("a message between page and engine could not be read: {error}"))
}

/// A message, and the buffers to transfer with it.
pub(super) fn pack(value: &impl Serialize, attachment: &JsValue) -> (JsValue, JsValue) {
    let bytes = js_sys::Uint8Array::from(&encode(value)[..]);
    let transfer = js_sys::Array::of1(&bytes.buffer());
    let nested = attachment.dyn_ref::<js_sys::Array>().into_iter().flat_map(js_sys::Array::iter);
    nested.filter(|item| item.is_instance_of::<js_sys::ArrayBuffer>()).for_each(|buffer| _ = transfer.push(&buffer));
    (js_sys::Array::of2(&bytes, attachment).into(), transfer.into())
}

pub(super) fn unpack<T: DeserializeOwned>(message: JsValue) -> Outcome<(T, JsValue)> {
    // The loader, which is JavaScript, reports a failure as plain text.
    let message: js_sys::Array = message.dyn_into().map_err(|text: JsValue| text.as_string().unwrap_or_default())?;
    Ok((decode(&js_sys::Uint8Array::new(&message.get(0)).to_vec())?, message.get(1)))
}
