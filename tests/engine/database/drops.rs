//! What a drop is taken for, in the cases that the model test leaves out.

use katachi::library::database::bin::{self, BinKind};
use katachi::library::database::collections::{self, CollectionChange};
use katachi::library::database::questions::{self, Question};
use katachi::library::host::run;
use katachi::library::import::{Destination, add_game};
use katachi::library::message::Trouble;
use katachi::library::records::RemovalCause;
use katachi::library::{DuplicatePolicy, Filter, ImportOptions};

use super::device::{Device, Files, Tab, folder, game};

fn sizes(tab: &Tab) -> String {
    tab.sizes().iter().map(|(name, games)| format!("{name}: {games}")).collect::<Vec<_>>().join(", ")
}

fn file(path: &str, text: impl Into<Vec<u8>>) -> Files {
    Files::from([(path.to_owned(), text.into())])
}

fn asked(tab: &Tab, question: Question) -> Vec<String> {
    let sources = tab.collections().into_iter().flat_map(|collection| collection.sources);
    let rows =
        sources.flat_map(|source| run(questions::games(&tab.database, tab.device, source.id, question, 99)).unwrap());
    rows.filter_map(|row| row.black).collect()
}

#[test]
fn games_decide_which_drops_are_one() {
    #[rustfmt::skip]
    let cases = [
        (folder("games", 0..3), folder("games", 0..30), "games: 30", 0),
        (folder("games", 0..10), folder("renamed", 0..12), "games: 12", 0),
        (folder("games", 0..10), folder("games", 7..10), "games: 10", 7),
        (folder("games", 0..10), folder("games", 10..20), "games: 10, games (2): 10", 0),
        (folder("games", 0..10), folder("games", 9..19), "games: 10, games (2): 10", 0),
        (folder("first", 0..6), folder("second", 4..10), "first: 6, second: 6", 0),
        (folder("all", 0..40), folder("favourites", 0..3), "all: 40", 0),
        (folder("all", 0..40), folder("favourites", 38..42), "all: 40, favourites: 4", 0),
        (folder("mine", 0..3), folder("all", 0..40), "mine: 3, all: 40", 0),
    ];
    for (first, second, right, gone) in cases {
        let device = Device::default();
        let tab = device.open();
        tab.add(&first);
        let report = tab.add(&second);
        assert_eq!((sizes(&tab), asked(&tab, Question::Gone).len()), (right.to_owned(), gone));
        assert_eq!(report.added + report.unchanged, second.len(), "{right}");
        assert_eq!(report.added, tab.rows().len() - first.len(), "{right}");
        assert_eq!((tab.add(&second).unchanged, sizes(&tab)), (second.len(), right.to_owned()));
    }
}

#[test]
fn a_folder_around_two_collections_doubles_neither() {
    let device = Device::default();
    let tab = device.open();
    tab.add(&folder("kgs", 0..6));
    tab.add(&folder("fox", 6..10));
    let all: Files = [folder("go/kgs", 0..6), folder("go/fox", 6..11)].into_iter().flatten().collect();
    assert_eq!(tab.add(&all).added, 1);
    assert_eq!((tab.rows().len(), asked(&tab, Question::Gone).len()), (11, 0));
}

#[test]
fn another_publishers_records_of_the_same_games_replace_nothing() {
    let device = Device::default();
    let tab = device.open();
    tab.add(&folder("plain", 0..5));
    tab.add(&(0..5).map(|number| (format!("commented/{number}.sgf"), game(number, "Commented").into())).collect());
    assert_eq!(sizes(&tab), "plain: 5, commented: 5");
}

#[test]
fn a_loose_file_that_loses_games_asks_about_them() {
    let device = Device::default();
    let tab = device.open();
    tab.add(&file("three.sgf", [0, 1, 2].map(|number| game(number, "")).concat()));
    tab.edit(2, "Mine").unwrap();
    tab.add(&file("three.sgf", game(0, "")));
    assert_eq!((tab.rows().len(), asked(&tab, Question::Gone)), (3, vec!["1".into(), "2".into()]));
    let source = tab.collections()[0].sources[0].id;
    let binned = run(questions::answer(&tab.database, &device, source, Question::Gone, true)).unwrap();
    assert_eq!(tab.rows().len(), 1);
    run(bin::fetch(&tab.database, &device, binned[0])).unwrap();
    assert_eq!(tab.row(2).event.as_deref(), Some("Mine"));
}

#[test]
fn a_correction_under_an_edit_is_asked_about_and_both_can_be_had() {
    let device = Device::default();
    let tab = device.open();
    let mut files = folder("club", 0..3);
    tab.add(&files);
    tab.tag(1, "ko", true).unwrap();
    let opened = tab.edit(1, "Mine").unwrap().origin;
    let longer = game(1, "Corrected").replace(")\n", ";B[ba];W[da])");
    files.insert("club/001.sgf".into(), longer.into());
    assert_eq!(tab.add(&files).updated, 1);
    assert_eq!((tab.row(1).event.as_deref(), asked(&tab, Question::Contested)), (Some("Mine"), vec!["1".into()]));
    tab.save(opened, game(1, "Mine again")).unwrap();
    let source = tab.collections()[0].sources[0].id;
    let binned = run(questions::answer(&tab.database, &device, source, Question::Contested, true)).unwrap();
    assert_eq!((tab.row(1).event.as_deref(), tab.row(1).tags), (Some("Corrected"), vec!["ko".into()]));
    assert_eq!(run(bin::fetch(&tab.database, &device, binned[0])), Ok(Some(game(1, "Mine again"))));
    let kinds: Vec<_> = run(bin::list(&tab.database, &device)).unwrap().into_iter().map(|item| item.kind).collect();
    assert!(kinds.contains(&BinKind::Games(RemovalCause::Replaced, 1)), "{kinds:?}");
}

#[test]
fn update_does_not_miss_what_a_handle_hides() {
    let device = Device::default();
    let tab = device.open();
    let hidden = ["club/a:b.sgf", "club/ lead.sgf", "club/why?/x.sgf", "club/~draft.sgf"];
    let mut files = folder("club", 0..2);
    files.extend((10..).zip(hidden).map(|(number, path)| (path.to_owned(), game(number, "").into())));
    tab.add(&files);
    let update = Destination::Update(tab.collections()[0].sources[0].id);
    let report = tab.add_with(&folder("club", 0..1), ImportOptions::default(), update);
    assert_eq!(asked(&tab, Question::Gone), ["1"]);
    assert_eq!(report.messages.iter().filter(|message| message.trouble == Trouble::HiddenFromUpdate).count(), 4);
}

#[test]
fn a_leftover_encoding_changes_nothing_that_is_there() {
    let device = Device::default();
    let tab = device.open();
    let named = |number| game(number, "名人戦").into_bytes();
    let mut files: Files = (0..2).map(|number| (format!("club/{number}.sgf"), named(number))).collect();
    tab.add(&files);
    files.insert("club/2.sgf".into(), named(2));
    let options = ImportOptions { encoding: "windows-1252".parse().ok(), ..ImportOptions::default() };
    tab.add_with(&files, options, Destination::Automatic);
    assert_eq!(tab.rows().into_iter().filter_map(|row| row.event).collect::<Vec<_>>(), ["名人戦"; 3]);
}

#[test]
fn rejected_games_are_not_reported_as_added() {
    let device = Device::default();
    let tab = device.open();
    tab.add(&folder("plain", 0..4));
    let copies = (0..5).map(|number| (format!("copies/{number}.sgf"), game(number, "Copy").into())).collect();
    let options = ImportOptions { duplicates: DuplicatePolicy::Reject, ..ImportOptions::default() };
    let report = tab.add_with(&copies, options, Destination::Automatic);
    assert_eq!((report.added, report.rejected, tab.rows().len()), (1, 4, 5));
}

#[test]
fn a_filter_follows_its_collection_through_a_rename() {
    let device = Device::default();
    let tab = device.open();
    tab.add(&folder("club", 0..3));
    let id = tab.collections()[0].id;
    run(collections::change(&tab.database, &device, &[id], &CollectionChange::Rename("old club".into()))).unwrap();
    let count = |collection_id| {
        let filter = Filter { collection: Some("club".into()), collection_id, ..Filter::default() };
        run(tab.database.snapshot().select(&device, &filter)).unwrap().len()
    };
    assert_eq!([count(None), count(Some(id))], [3, 3]);
    tab.add(&folder("club", 10..15));
    assert_eq!([count(None), count(Some(id))], [5, 3]);
}

#[test]
fn games_added_one_by_one_share_a_few_segments_and_none_counts_twice() {
    let device = Device::default();
    let tab = device.open();
    for number in (0..100).chain(0..100) {
        run(add_game(&tab.database, &device, "My games".into(), "Untitled.sgf", &game(number, ""))).unwrap();
    }
    assert_eq!(sizes(&tab), "My games: 100");
    assert!(tab.database.snapshot().catalog().segments.len() < 16);
    let order: Vec<_> = tab.rows().into_iter().filter_map(|row| row.black?.parse::<u32>().ok()).collect();
    assert!(order.is_sorted(), "{order:?}");
}

#[test]
fn a_backup_from_before_a_rename_and_corrections_doubles_nothing() {
    let device = Device::default();
    let tab = device.open();
    let mut files = folder("club", 0..8);
    tab.add(&files);
    let backup = tab.back_up();
    files.extend((0..4).map(|number| (format!("club/{number:03}.sgf"), game(number, "Corrected").into())));
    tab.add(&files);
    tab.add(&files.into_iter().map(|(path, bytes)| (path.replace("club", "league"), bytes)).collect());
    let report = tab.restore(&backup).unwrap();
    assert_eq!((report.added, report.outdated, sizes(&tab)), (0, 4, "club: 8".into()));
}
