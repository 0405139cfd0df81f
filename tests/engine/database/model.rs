//! Random drops, moves, edits, tags, restores and failures in two tabs, against a map of what should be there.

use std::collections::{BTreeMap, BTreeSet};

use katachi::library::database::annotate::restore_original;
use katachi::library::database::collections::{self, CollectionChange};
use katachi::library::database::questions::{Question, answer};
use katachi::library::database::{bin, tidy};
use katachi::library::host::run;
use katachi::library::ids::CollectionId;
use katachi::library::message::{Error, Result};
use katachi::library::store::Table;
use katachi::search::Query;
use proptest::prelude::*;
use proptest::sample::Index;

use super::device::{Device, Files, Tab, game};
use crate::random::check;

const FOLDERS: usize = 2;
/// With so many games, two changes leave no doubt which folder it is.
const MIN_GAMES: usize = 12;

/// What a player does to a folder between two drops.
#[derive(Clone, Debug)]
enum DiskChange {
    NewFile,
    Append(Index),
    Delete(Index),
    /// Gives a file the path of another, and that one a new path.
    Rename(Index, Index),
    RenameSubfolders,
    RenameFolder,
    Correct(Index),
    Overwrite(Index),
}

#[derive(Clone, Debug)]
enum Action {
    Drop { folder: usize, changes: Vec<DiskChange>, removes_gone: bool },
    Tag { game: Index, tag: &'static str, on: bool },
    Edit(Index),
    SaveFromStaleCopy(Index),
    RestoreOriginal(Index),
    Enable { folder: usize, on: bool },
    RenameCollection(usize),
    RemoveAndFetch(usize),
    SetEncoding(usize, Option<&'static str>),
    BackUp,
    Restore,
    RestoreElsewhere,
    EmptyBin,
    DamageIndex(Index),
    Reopen,
}

#[derive(Clone, Debug)]
struct Step {
    action: Action,
    tab: usize,
    /// The power goes off after so many commits.
    commits: Option<u32>,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let index = any::<Index>;
    let change = prop_oneof![
        Just(DiskChange::NewFile),
        index().prop_map(DiskChange::Append),
        index().prop_map(DiskChange::Delete),
        (index(), index()).prop_map(|(from, to)| DiskChange::Rename(from, to)),
        Just(DiskChange::RenameSubfolders),
        Just(DiskChange::RenameFolder),
        index().prop_map(DiskChange::Correct),
        index().prop_map(DiskChange::Overwrite),
    ];
    let drop = (0..FOLDERS, prop::collection::vec(change, 0..3), any::<bool>());
    let action = prop_oneof![
        8 => drop.prop_map(|(folder, changes, removes_gone)| Action::Drop { folder, changes, removes_gone }),
        6 => (index(), prop::sample::select(&["ko", "seen"][..]), prop::bool::weighted(0.8)).prop_map(|(game, tag, on)| Action::Tag { game, tag, on }),
        4 => index().prop_map(Action::Edit),
        1 => index().prop_map(Action::SaveFromStaleCopy),
        1 => index().prop_map(Action::RestoreOriginal),
        1 => (0..FOLDERS, any::<bool>()).prop_map(|(folder, on)| Action::Enable { folder, on }),
        1 => (0..FOLDERS).prop_map(Action::RenameCollection),
        1 => (0..FOLDERS).prop_map(Action::RemoveAndFetch),
        1 => (0..FOLDERS, prop::option::of(Just("GBK"))).prop_map(|(folder, encoding)| Action::SetEncoding(folder, encoding)),
        2 => Just(Action::BackUp),
        2 => Just(Action::Restore),
        1 => Just(Action::RestoreElsewhere),
        1 => Just(Action::EmptyBin),
        1 => index().prop_map(Action::DamageIndex),
        1 => Just(Action::Reopen),
    ];
    let step = (action, 0..2usize, prop::option::weighted(0.25, 0..3u32));
    prop::collection::vec(step.prop_map(|(action, tab, commits)| Step { action, tab, commits }), 1..40)
}

/// A game's number, and how often it has been corrected.
type Version = (u32, u32);

#[derive(Clone, Default)]
struct Folder {
    name: String,
    /// By path inside it.
    files: BTreeMap<String, Vec<Version>>,
}

impl Folder {
    fn games(&self) -> impl Iterator<Item = (Version, String)> {
        self.files
            .iter()
            .flat_map(move |(path, games)| games.iter().map(move |&game| (game, format!("{}/{path}", self.name))))
    }

    fn contents(&self) -> Files {
        let mut files = Files::new();
        for ((number, corrections), path) in self.games() {
            files.entry(path).or_default().extend(game(number, &format!("version {corrections}")).bytes());
        }
        files
    }

    /// `fresh` is a number that nothing has yet.
    fn change(&mut self, change: &DiskChange, fresh: u32, may_be_renamed: bool) {
        let paths: Vec<_> = self.files.keys().cloned().collect();
        let may_lose = self.games().count() > MIN_GAMES;
        match change {
            DiskChange::NewFile => drop(self.files.insert(format!("a/{fresh}.sgf"), vec![(fresh, 0)])),
            DiskChange::Append(file) => self.files.get_mut(file.get(&paths)).unwrap().insert(0, (fresh, 0)),
            DiskChange::Delete(file) if may_lose => _ = self.files.get_mut(file.get(&paths)).unwrap().pop(),
            DiskChange::Rename(from, to) => {
                let displaced = self.files.remove(to.get(&paths)).unwrap();
                self.files.insert(format!("b/{fresh}.sgf"), displaced);
                let moved = self.files.remove(from.get(&paths)).unwrap_or_default();
                self.files.insert(to.get(&paths).clone(), moved);
            }
            DiskChange::RenameSubfolders => {
                self.files = paths.iter().map(|path| (format!("c{path}"), self.files[path].clone())).collect()
            }
            DiskChange::RenameFolder if may_be_renamed => self.name = format!("games {fresh}"),
            DiskChange::Correct(file) => self.files.get_mut(file.get(&paths)).unwrap()[0].1 += 1,
            DiskChange::Overwrite(file) => self.files.get_mut(file.get(&paths)).unwrap()[0] = (fresh, 0),
            DiskChange::Delete(_) | DiskChange::RenameFolder => {}
        }
        self.files.retain(|_, games| !games.is_empty());
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Note {
    tags: BTreeSet<String>,
    edit: Option<String>,
}

#[derive(Clone, Debug)]
struct Stored {
    folder: usize,
    corrections: u32,
    path: String,
    /// The user has said that it stays though it is gone.
    is_kept: bool,
}

/// What a library should hold.
#[derive(Clone, Default)]
struct Expected {
    games: BTreeMap<u32, Stored>,
    notes: BTreeMap<Version, Note>,
    is_off: [bool; FOLDERS],
}

/// What the list shows of a game: its number, event, tags and path.
type Shown = (u32, String, Vec<String>, String);

impl Expected {
    fn note(&mut self, number: u32) -> &mut Note {
        self.notes.entry((number, self.games[&number].corrections)).or_default()
    }

    fn searched(&self) -> Vec<u32> {
        self.games.iter().filter(|(_, game)| !self.is_off[game.folder]).map(|(&number, _)| number).collect()
    }

    fn shown(&mut self) -> Vec<Shown> {
        let numbers = self.searched();
        let show = |number| {
            let Note { tags, edit } = self.note(number).clone();
            let Stored { corrections, path, .. } = self.games[&number].clone();
            (number, edit.unwrap_or(format!("version {corrections}")), tags.into_iter().collect(), path)
        };
        numbers.into_iter().map(show).collect()
    }

    /// Gives the games to ask about.
    fn drop(&mut self, place: usize, folder: &Folder) -> Vec<u32> {
        self.is_off[place] = false;
        for ((number, corrections), path) in folder.games() {
            let old = self.games.insert(number, Stored { folder: place, corrections, path, is_kept: false });
            if let Some(note) = old.and_then(|old| self.notes.remove(&(number, old.corrections))) {
                self.notes.insert((number, corrections), note);
            }
        }
        let is_gone =
            |number: u32, game: &Stored| game.folder == place && folder.games().all(|((other, _), _)| other != number);
        self.games
            .iter()
            .filter(|&(&number, game)| is_gone(number, game) && !game.is_kept)
            .map(|(&number, _)| number)
            .collect()
    }

    fn restore(&mut self, backup: &Expected) {
        for (&number, game) in &backup.games {
            self.games.entry(number).or_insert(Stored { is_kept: false, ..game.clone() });
            let theirs = backup.notes.get(&(number, game.corrections)).cloned().unwrap_or_default();
            let ours = self.note(number);
            ours.tags.extend(theirs.tags);
            ours.edit = ours.edit.take().or(theirs.edit);
        }
    }
}

fn shown(tab: &Tab) -> Vec<Shown> {
    let rows = tab.rows();
    let snapshot = tab.database.snapshot();
    let anything = Query { fixed_color: true, ..Query::new([0, 0], vec!["*".repeat(19); 19]) };
    let found = run(snapshot.search(tab.device, &anything, snapshot.everything(), false)).unwrap();
    let numbers: BTreeSet<_> = rows.iter().map(|row| &row.black).collect();
    assert_eq!(found.games as usize, numbers.len());
    for row in &rows {
        let record = run(snapshot.read(tab.device, snapshot.games().get(row.id).unwrap())).unwrap();
        assert_eq!(record.info().event, row.event);
    }
    let mut shown: Vec<Shown> = rows
        .into_iter()
        .map(|row| (row.black.unwrap().parse().unwrap(), row.event.unwrap(), row.tags, row.file))
        .collect();
    shown.sort();
    shown
}

struct World<'a> {
    device: &'a Device,
    tabs: [Tab<'a>; 2],
    folders: [Folder; FOLDERS],
    collections: Vec<CollectionId>,
    expected: Expected,
    backup: Option<(Vec<u8>, Expected)>,
    last_number: u32,
}

impl<'a> World<'a> {
    fn new(device: &'a Device) -> World<'a> {
        // Both have one name and the same paths.
        let folder = |place: usize| Folder {
            name: "games".into(),
            files: (0..MIN_GAMES + 2).map(|at| (format!("a/{at}.sgf"), vec![((place * 100 + at) as u32, 0)])).collect(),
        };
        let tabs = [device.open(), device.open()];
        let folders = std::array::from_fn(folder);
        let mut expected = Expected::default();
        for (place, folder) in folders.iter().enumerate() {
            tabs[0].add(&folder.contents());
            expected.drop(place, folder);
        }
        let collections = tabs[0].collections().iter().map(|collection| collection.id).collect();
        World { device, tabs, folders, collections, expected, backup: None, last_number: 1000 }
    }

    fn fresh(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }

    /// Tries something while the power may go off. If it does, no game or note may be lost, and it is tried again.
    fn attempt<T>(&mut self, step: &Step, work: impl Fn(&Tab) -> Result<T>) -> T {
        self.device.commits_left.set(step.commits);
        let first_try = work(&self.tabs[step.tab]);
        self.device.commits_left.set(None);
        first_try.unwrap_or_else(|error| {
            assert_eq!(error, Error::Storage("the power is off".into()));
            self.tabs[step.tab] = self.device.open();
            let after = shown(&self.tabs[step.tab]);
            for (number, event, tags, _) in self.expected.shown() {
                let is_whole = |game: &&Shown| {
                    (game.1 == event || event.starts_with("version")) && tags.iter().all(|tag| game.2.contains(tag))
                };
                assert!(after.iter().filter(is_whole).any(|game| game.0 == number), "game {number} has lost something");
            }
            work(&self.tabs[step.tab]).unwrap()
        })
    }

    fn drop(&mut self, step: &Step, place: usize, changes: &[DiskChange], removes_gone: bool) {
        let stored = self.expected.games.values().filter(|game| game.folder == place).count();
        let may_be_renamed = stored <= self.folders[place].games().count() + 1;
        for change in changes {
            let fresh = self.fresh();
            self.folders[place].change(change, fresh, may_be_renamed);
        }
        let files = self.folders[place].contents();
        self.attempt(step, |tab| tab.add(&files).failure.map_or(Ok(()), Err));
        let gone = self.expected.drop(place, &self.folders[place]);
        let tab = &self.tabs[step.tab];
        let collection =
            tab.collections().into_iter().find(|collection| collection.id == self.collections[place]).unwrap();
        let [source] = &collection.sources[..] else { panic!("{collection:?}") };
        assert_eq!((source.gone, source.is_partial), (gone.len(), false));
        run(answer(&tab.database, self.device, source.id, Question::Gone, removes_gone)).unwrap();
        for number in gone {
            self.expected.games.get_mut(&number).unwrap().is_kept = true;
            self.expected.games.retain(|&other, _| !removes_gone || other != number);
        }
    }

    fn annotate(&mut self, step: &Step, number: u32) {
        let edit = format!("edit {}", self.fresh());
        match step.action {
            Action::Tag { tag, on, .. } => {
                self.attempt(step, |tab| tab.tag(number, tag, on));
                let tags = &mut self.expected.note(number).tags;
                _ = if on { tags.insert(tag.into()) } else { tags.remove(tag) };
            }
            Action::RestoreOriginal(_) => {
                self.attempt(step, |tab| run(restore_original(&tab.database, tab.device, tab.record(number))));
                self.expected.note(number).edit = None;
            }
            _ => {
                let other = 1 - step.tab;
                let stale = self.tabs[other].origin(number);
                self.attempt(step, |tab| tab.edit(number, &edit));
                self.expected.note(number).edit = Some(edit);
                if let Action::SaveFromStaleCopy(_) = step.action {
                    assert_eq!(self.tabs[other].save(stale, game(number, "stale")), Err(Error::SavedMeanwhile));
                }
            }
        }
    }

    fn take(&mut self, step: &Step) {
        let device = self.device;
        match &step.action {
            Action::Drop { folder, changes, removes_gone } => self.drop(step, *folder, changes, *removes_gone),
            Action::Tag { game, .. }
            | Action::Edit(game)
            | Action::SaveFromStaleCopy(game)
            | Action::RestoreOriginal(game) => {
                let searched = self.expected.searched();
                if !searched.is_empty() {
                    self.annotate(step, *game.get(&searched));
                }
            }
            &Action::Enable { folder, on } => {
                let ids = [self.collections[folder]];
                self.attempt(step, |tab| {
                    run(collections::change(&tab.database, device, &ids, &CollectionChange::Enable(on)))
                });
                self.expected.is_off[folder] = !on;
            }
            &Action::RenameCollection(folder) => {
                let ids = [self.collections[folder]];
                let rename = CollectionChange::Rename(format!("name {}", self.fresh()));
                self.attempt(step, |tab| run(collections::change(&tab.database, device, &ids, &rename)));
            }
            &Action::RemoveAndFetch(folder) => {
                let ids = [self.collections[folder]];
                let binned = self.attempt(step, |tab| run(collections::remove(&tab.database, device, &ids)));
                let other = &self.tabs[1 - step.tab];
                assert_eq!(other.collections().len(), FOLDERS - 1);
                assert_eq!(run(bin::fetch(&other.database, device, binned[0])), Ok(None));
            }
            &Action::SetEncoding(folder, encoding) => {
                let collections = self.tabs[step.tab].collections();
                let sources =
                    [collections.iter().find(|known| known.id == self.collections[folder]).unwrap().sources[0].id];
                let encoding = encoding.map(|name| name.parse().unwrap());
                self.attempt(step, |tab| run(collections::set_encoding(&tab.database, device, &sources, encoding)));
            }
            Action::BackUp => self.backup = Some((self.tabs[step.tab].back_up(), self.expected.clone())),
            Action::Restore => {
                if let Some((zip, then)) = self.backup.clone() {
                    self.attempt(step, |tab| tab.restore(&zip));
                    self.expected.restore(&then);
                }
            }
            Action::RestoreElsewhere => {
                let elsewhere = Device::default();
                let tab = elsewhere.open();
                tab.restore(&self.tabs[step.tab].back_up()).unwrap();
                assert_eq!(shown(&tab), self.expected.shown());
                assert_eq!(tab.sizes(), self.tabs[step.tab].sizes());
            }
            Action::EmptyBin => {
                self.attempt(step, |tab| run(bin::erase(&tab.database, device, |_| true)));
                self.attempt(step, |tab| run(tidy(&tab.database, device, 0.0)));
            }
            Action::DamageIndex(key) => device.put(Table::Index, key.get(&device.stored(Table::Index)), b"damaged"),
            Action::Reopen => self.tabs[step.tab] = device.open(),
        }
    }
}

#[test]
fn nothing_is_lost_or_doubled() {
    check(150, steps(), |steps| {
        let device = Device::default();
        let mut world = World::new(&device);
        for step in &steps {
            world.take(step);
            for tab in &world.tabs {
                assert_eq!(shown(tab), world.expected.shown(), "after {step:?}");
                assert_eq!(tab.collections().len(), FOLDERS, "after {step:?}");
            }
        }
        let tab = device.open();
        assert_eq!(shown(&tab), world.expected.shown());
        assert_eq!(device.stored(Table::Originals).len(), tab.database.snapshot().catalog().segments.len());
    });
}
