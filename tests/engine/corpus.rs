//! Known figures of the reference corpus. Its 90 queries are checked through the wasm library.

use katachi::library::Filter;

use katachi::search::Query;
use katachi::study::SavedSearch;

use crate::shared;

#[test]
#[ignore = "it needs ../shared"]
fn filters_and_memory() {
    let library = shared::library("games/pro.tgz");
    let count = |filter: &str| library.select(&serde_json::from_str(filter).unwrap()).unwrap().len();
    assert_eq!(count("{}"), 69_465);
    assert_eq!(count(r#"{"player": "go seigen"}"#), 312);
    assert_eq!(count(r#"{"event": "nhk"}"#), 2_306);
    assert_eq!(count(r#"{"referenced": true}"#), 1_644);
    assert_eq!(count(r#"{"duplicate": true}"#), 0);
    assert_eq!(count(r#"{"result": "Draw"}"#), count(r#"{"winner": "draw"}"#));
    // Four of these are pair games.
    assert_eq!(count(r#"{"player": "Yo Kagen", "whole": ["player"]}"#), 229);
    // In the others of his 1,241, a player has no rank or an amateur one.
    assert_eq!(count(r#"{"player": "Iyama Yuta", "minRank": "1p"}"#), 1_169);
    let filter = Filter { signature: Some("efcabchdebio".into()), ..Filter::default() };
    assert_eq!(library.games(&filter).unwrap()[0].date.unwrap().to_string(), "1846-09-11");
    assert!(library.index_bytes() <= 69_465 * 1250, "{} bytes", library.index_bytes());
}

#[test]
#[ignore = "it needs ../shared"]
fn near_duplicates() {
    let mut library = shared::library("games/near-duplicates.tgz");
    let anywhere = Query::new([0, 0], vec!["*".repeat(19); 19]);
    // Pair 227 is identical too: one record has a label before its last move.
    assert_eq!((library.len(), library.search(&anywhere).unwrap().games), (484, 484 - 112));
    let pairs = library.near_duplicates();
    assert_eq!(pairs.len(), 130);
    pairs.iter().for_each(|pair| library.decide(pair.games, true));
    assert_eq!((library.near_duplicates().len(), library.search(&anywhere).unwrap().games), (0, 242));
}

#[test]
#[ignore = "it needs ../shared"]
fn bundled_searches_find_what_they_are_named_for() {
    let library = shared::library("games/pro.tgz");
    let shusaku = library.select(&Filter { black: Some("Shusaku".into()), ..Filter::default() }).unwrap();
    for saved in SavedSearch::bundled() {
        let query = saved.inquiry().unwrap().sketch.query();
        let (among, least) = if saved.name == "Shusaku opening" { (&shusaku, 10) } else { (library.everything(), 50) };
        let found = library.search_in(&query, among).unwrap();

        assert!(found.games >= least, "{}: {}", saved.name, found.games);
    }
}
