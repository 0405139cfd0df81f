//! A stand-in for a browser, and the steps that a player takes there.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::Cursor;

use futures::FutureExt;
use katachi::library::backup::{back_up, in_archive, restore};
use katachi::library::database::annotate::{self, Origin, Saved};
use katachi::library::database::{self, Database};
use katachi::library::host::{Host, run};
use katachi::library::ids::RecordId;
use katachi::library::import::{BackupAt, Destination, Import, ImportReport, Importer, known_files};
use katachi::library::message::{Error, Notice, Result};
use katachi::library::snapshot::{CollectionSummary, GameRef};
use katachi::library::store::{Entry, Guard, Later, MemoryStore, Store, Table, Write};
use katachi::library::{GameRow, ImportOptions};

/// Files by path.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Default)]
pub struct Device {
    pub memory: MemoryStore,
    /// How many more commits succeed.
    pub commits_left: Cell<Option<u32>>,
    /// Only deleting succeeds.
    pub is_full: Cell<bool>,
    /// The bytes of all values that have been written.
    pub written: Cell<usize>,
    pub notices: RefCell<Vec<Notice>>,
    pub clock: Cell<u64>,
}

impl Store for Device {
    fn get(&self, table: Table, key: &str) -> Later<'_, Result<Option<Vec<u8>>>> {
        self.memory.get(table, key)
    }

    fn scan(&self, table: Table, prefix: &str) -> Later<'_, Result<Vec<Entry>>> {
        self.memory.scan(table, prefix)
    }

    fn commit(&self, writes: Vec<Write>, guard: Option<Guard>) -> Later<'_, Result<()>> {
        if self.commits_left.get() == Some(0) {
            return async { Err(Error::Storage("the power is off".into())) }.boxed_local();
        }
        if self.is_full.get() && !writes.iter().all(Write::is_deletion) {
            return async { Err(Error::DiskFull) }.boxed_local();
        }
        self.commits_left.set(self.commits_left.get().map(|left| left - 1));
        let sizes = writes.iter().map(|write| if let Write::Put(.., value) = write { value.len() } else { 0 });
        self.written.set(self.written.get() + sizes.sum::<usize>());
        self.memory.commit(writes, guard)
    }

    fn is_durable(&self) -> bool {
        true
    }
}

impl Host for Device {
    fn store(&self) -> &dyn Store {
        self
    }

    fn new_id(&self) -> u64 {
        thread_local!(static LAST: Cell<u64> = const { Cell::new(1000) });
        LAST.set(LAST.get() + 1);
        LAST.get()
    }

    fn now(&self) -> u64 {
        self.clock.set(self.clock.get() + 1);
        self.clock.get()
    }

    fn notify(&self, notice: Notice) {
        self.notices.borrow_mut().push(notice);
    }
}

/// A game of 60 moves that only its number has, by the black player of that number.
pub fn game(number: u32, event: &str) -> String {
    let mut state = u64::from(number) * 2 + 1;
    let mut points: Vec<u8> = (0..180).collect();
    let mut moves = String::new();
    for color in ["B", "W"].repeat(30) {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        // No two of these points touch, so nothing is captured.
        let point = u32::from(points.swap_remove((state >> 33) as usize % points.len())) * 2;
        let [x, y] = [point % 19, point / 19].map(|line| char::from(b'a' + line as u8));
        moves += &format!(";{color}[{x}{y}]");
    }
    format!("(;PB[{number}]PW[Opponent]DT[2020-01-01]EV[{event}]{moves})\n")
}

/// A folder with a file for each game.
pub fn folder(name: &str, games: impl IntoIterator<Item = u32>) -> Files {
    games.into_iter().map(|number| (format!("{name}/{number:03}.sgf"), game(number, "").into())).collect()
}

/// One tab.
pub struct Tab<'a> {
    pub device: &'a Device,
    pub database: Database,
}

impl Device {
    pub fn try_open(&self) -> Result<Tab<'_>> {
        let database = Database::default();
        run(database::open(&database, self)).map(|()| Tab { device: self, database })
    }

    pub fn open(&self) -> Tab<'_> {
        self.try_open().unwrap()
    }

    pub fn stored(&self, table: Table) -> Vec<String> {
        self.memory.values().keys().filter(|key| key.0 == table).map(|key| key.1.clone()).collect()
    }

    pub fn put(&self, table: Table, key: &str, value: &[u8]) {
        self.memory.values().insert((table, key.into()), value.into());
    }
}

impl Tab<'_> {
    /// Drops a folder, or loose files if their paths have none.
    pub fn add(&self, files: &Files) -> ImportReport {
        self.add_with(files, ImportOptions::default(), Destination::Automatic)
    }

    pub fn add_with(&self, files: &Files, options: ImportOptions, destination: Destination) -> ImportReport {
        let first = files.keys().next().unwrap();
        let name = first.split_once('/').map(|(folder, _)| folder.to_owned());
        let mut importer = Importer::new(options.clone(), run(known_files(&self.database, self.device)).unwrap());
        let mut import =
            Import::new(&self.database.snapshot(), options, destination, name.clone().unwrap_or(first.clone()));
        import.begin_source(name);
        let mut failure = None;
        let mut deliver =
            |parcel| failure = failure.take().or_else(|| run(import.take(&self.database, self.device, parcel)).err());
        for (path, bytes) in files {
            importer.add(self.device, path, &mut Cursor::new(bytes), bytes.len() as u64, &mut deliver);
        }
        importer.finish(self.device, &mut deliver);
        let report = run(import.finish(&self.database, self.device, failure.is_some()));
        ImportReport { failure: failure.or(report.failure.clone()), ..report }
    }

    pub fn rows(&self) -> Vec<GameRow> {
        run(self.database.catch_up(self.device)).unwrap();
        let snapshot = self.database.snapshot();
        snapshot.games().each(snapshot.listed()).map(|game| snapshot.row(game)).collect()
    }

    pub fn row(&self, number: u32) -> GameRow {
        self.rows().into_iter().find(|row| row.black == Some(number.to_string())).unwrap()
    }

    pub fn record(&self, number: u32) -> RecordId {
        let id = self.row(number).id;
        self.database.snapshot().games().get(id).map(GameRef::record).unwrap()
    }

    pub fn origin(&self, number: u32) -> Origin {
        let record = self.record(number);
        Origin::new(record, self.database.snapshot().notes())
    }

    pub fn collections(&self) -> Vec<CollectionSummary> {
        run(self.database.catch_up(self.device)).unwrap();
        self.database.snapshot().collections()
    }

    /// Each collection's name and number of games.
    pub fn sizes(&self) -> Vec<(String, usize)> {
        self.collections().into_iter().map(|collection| (collection.name, collection.games)).collect()
    }

    pub fn tag(&self, number: u32, tag: &str, on: bool) -> Result<Vec<RecordId>> {
        run(annotate::tag(&self.database, self.device, vec![self.record(number)], tag, on))
    }

    pub fn save(&self, from: Origin, sgf: String) -> Result<Saved> {
        run(annotate::save_edit(&self.database, self.device, from, sgf, false))
    }

    pub fn edit(&self, number: u32, event: &str) -> Result<Saved> {
        self.save(self.origin(number), game(number, event))
    }

    pub fn back_up(&self) -> Vec<u8> {
        let mut zip = Vec::new();
        assert_eq!(run(back_up(&self.database, self.device, &mut zip)), Ok(Vec::new()));
        zip
    }

    pub fn restore(&self, zip: &[u8]) -> Result<ImportReport> {
        let at = BackupAt { archive: "backup.zip".into(), folder: String::new() };
        let mut report = ImportReport::default();
        run(restore(
            &self.database,
            self.device,
            &mut *in_archive(Cursor::new(zip), zip.len() as u64, &at)?,
            &mut report,
        ))?;
        Ok(report)
    }
}
