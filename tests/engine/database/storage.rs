//! Full disks, damage, and stores of other formats.

use katachi::library::database::{annotate, bin, collections};
use katachi::library::host::run;
use katachi::library::message::{Error, Notice};
use katachi::library::store::Table;
use katachi::library::{Filter, GameSet, Selection};
use katachi::search::Query;

use super::device::{Device, folder, game};

fn key_starting(device: &Device, table: Table, prefix: &str) -> String {
    device.stored(table).into_iter().find(|key| key.starts_with(prefix)).unwrap()
}

#[test]
fn a_tag_and_an_edit_write_little_however_many_notes_there_are() {
    let device = Device::default();
    let tab = device.open();
    tab.add(&folder("club", 0..3000));
    let snapshot = tab.database.snapshot();
    let all = snapshot.games().each(snapshot.listed()).map(|game| game.record()).collect();
    run(annotate::tag(&tab.database, &device, all, "all", true)).unwrap();
    device.written.set(0);
    tab.tag(7, "all", false).unwrap();
    tab.edit(8, "Mine").unwrap();
    assert!(device.written.get() < 8000, "{}", device.written.get());
}

#[test]
fn a_job_keeps_the_snapshot_that_it_started_with() {
    let device = Device::default();
    let tab = device.open();
    tab.add(&folder("club", 0..5));
    let before = device.open().database.snapshot();
    tab.edit(1, "Mine").unwrap();
    run(collections::remove(&tab.database, &device, &[tab.collections()[0].id])).unwrap();
    let filter = Filter { text: Some("EV[]".into()), ..Filter::default() };
    assert_eq!((run(before.select(&device, &filter)).unwrap().len(), tab.rows().len()), (5, 0));
}

#[test]
fn a_search_is_the_same_before_its_index_is_all_read() {
    let device = Device::default();
    let loaded = device.open();
    loaded.add(&folder("club", 0..300));
    let corner = Query::new([0, 0], ["....", "....", "..X.", "...."]);
    for query in [Query::new([0, 0], vec![".".repeat(19); 19]), corner, Query::new([8, 8], ["X.", ".O"])] {
        let [first, second] = [&device.open(), &loaded].map(|tab| {
            let snapshot = tab.database.snapshot();
            run(snapshot.search(&device, &query, snapshot.everything(), true)).unwrap()
        });
        assert!(first == second && first.hits > 0);
    }
}

#[test]
fn on_a_full_disk_removing_makes_room() {
    let device = Device::default();
    let tab = device.open();
    tab.add(&folder("first", 0..5));
    tab.add(&folder("second", 5..9));
    let other = device.open();
    device.is_full.set(true);
    assert_eq!(tab.tag(0, "ko", true), Err(Error::DiskFull));
    assert_eq!(run(collections::remove(&tab.database, &device, &[tab.collections()[0].id])), Ok(Vec::new()));
    assert_eq!((other.rows().len(), device.stored(Table::Originals).len()), (4, 1));
    // With no journal to tell, it still sees that nothing more has changed.
    let version = other.database.version();
    assert_eq!((other.rows().len(), other.database.version()), (4, version));
}

#[test]
fn the_bin_keeps_things_for_thirty_days() {
    let device = Device::default();
    let tab = device.open();
    tab.add(&folder("club", 0..5));
    run(collections::remove(&tab.database, &device, &[tab.collections()[0].id])).unwrap();
    for (days, erased, stored) in [(29, 0, 1), (31, 1, 0)] {
        device.clock.set(days * 86_400_000);
        assert_eq!(
            (run(bin::erase_old(&tab.database, &device)), device.stored(Table::Originals).len()),
            (Ok(erased), stored)
        );
    }
}

#[test]
fn no_damaged_entry_locks_a_player_out_of_the_games() {
    for kind in ["tag", "edit", "collection", "segment"] {
        let device = Device::default();
        let tab = device.open();
        tab.add(&folder("club", 0..5));
        tab.tag(0, "ko", true).unwrap();
        tab.edit(1, "Mine").unwrap();
        device.put(Table::Meta, &key_starting(&device, Table::Meta, &format!("entry/{kind}/")), b"");
        let tab = device.open();
        assert_eq!(device.notices.take(), [Notice::NotesDamaged]);
        tab.add(&folder("other", 5..7));
        let tab = device.open();
        assert_eq!(
            (tab.rows().len(), tab.row(0).tags.is_empty(), tab.row(1).edited),
            (7, kind == "tag", kind != "edit")
        );
    }
}

#[test]
fn damaged_files_are_mended_by_dropping_them_again() {
    let device = Device::default();
    let files = folder("club", 0..5);
    device.open().add(&files);
    device.put(Table::Originals, &device.stored(Table::Originals)[0], b"damaged");
    let tab = device.open();
    tab.tag(0, "ko", true).unwrap();
    let read = || {
        run(tab.database.read(&device, async |snapshot| snapshot.read(&device, snapshot.find(tab.record(0))?).await))
    };
    assert!(matches!(read(), Err(Error::DamagedFiles(_))) && tab.collections()[0].damaged);
    tab.add(&files);
    assert!(read().is_ok() && !tab.collections()[0].damaged);
    assert_eq!((tab.rows().len(), tab.row(0).tags), (5, vec!["ko".into()]));
}

#[test]
fn a_later_format_is_left_untouched() {
    let device = Device::default();
    device.put(Table::Meta, "manifest", br#"{"format":3}"#);
    assert_eq!((device.try_open().err(), device.written.get()), (Some(Error::NewerLibrary), 0));
}

fn format_1() -> Device {
    let device = Device::default();
    let stored: serde_json::Value = serde_json::from_str(include_str!("../../fixtures/format-1.json")).unwrap();
    for (name, table) in
        [("meta", Table::Meta), ("originals", Table::Originals), ("index", Table::Index), ("papers", Table::Page)]
    {
        for entry in stored[name].as_array().unwrap() {
            let binary = || data_encoding::BASE64.decode(entry[1]["bytes"].as_str().unwrap().as_bytes()).unwrap();
            device.put(table, entry[0].as_str().unwrap(), &entry[1].as_str().map_or_else(binary, Vec::from));
        }
    }
    device
}

#[test]
fn format_1_opens_whole_wherever_its_migration_breaks_off() {
    for commits in 0..6 {
        let device = format_1();
        let entries = device.stored(Table::Page);
        device.commits_left.set(Some(commits));
        assert_eq!(device.try_open().is_ok(), commits >= 4);
        device.commits_left.set(None);
        let rows = device.open().rows();
        assert_eq!(rows.iter().filter(|row| row.tags == ["kept"] && row.collection == "club").count(), 6);
        assert_eq!(
            rows.iter().filter(|row| row.edited).map(|row| row.black.as_deref()).collect::<Vec<_>>(),
            [Some("Edited name")]
        );
        assert_eq!(device.stored(Table::Page), entries);
    }
}

#[test]
fn format_1_with_its_notes_stored_empty_opens_its_games() {
    let device = format_1();
    device.put(Table::Meta, "notes", b"");
    assert_eq!(device.open().rows().len(), 6);
    assert!(device.notices.take().contains(&Notice::NotesDamaged));
}

#[test]
fn a_library_is_shared_between_threads_and_takes_any_id() {
    let mut library = katachi::Library::new();
    library.add("a.sgf", game(1, "").as_bytes());
    let wrong: GameSet = [0, 1, 9999].into_iter().collect();
    let selection = Selection::new(wrong.clone());
    let stone = Query::new([8, 8], ["X"]);
    library.set_tag(9999, "ko", true);
    library.decide([0, 9999], true);
    let check = || {
        assert_eq!(library.search_in(&stone, &selection).unwrap().games, 1);
        assert_eq!(library.sorted(&wrong, Default::default()), [0]);
        assert_eq!(library.wins(&wrong), Default::default());
        assert!(library.hits(&stone, &[u32::MAX]).unwrap()[0].is_empty());
        assert!(library.row(1).is_none() && library.game(1).is_none());
        assert!(library.departures(&selection, &selection, 9).is_empty());
        library.export(&wrong, katachi::library::ExportFormat::Zip, &mut Vec::new()).unwrap();
    };
    std::thread::scope(|threads| [threads.spawn(check), threads.spawn(check)].map(|thread| thread.join().unwrap()));
}
