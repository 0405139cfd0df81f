//! Known figures of the reference corpus. Its 90 queries are checked through the wasm library.

use katachi::library::Filter;
use katachi::search::Query;

use crate::shared;

#[test]
fn filters_and_memory() {
    let Some(library) = shared::library("games/pro.tgz") else { return };
    let count = |filter: &str| library.select(&serde_json::from_str(filter).unwrap()).unwrap().len();
    assert_eq!(count("{}"), 69_465);
    assert_eq!(count(r#"{"player": "go seigen"}"#), 312);
    assert_eq!(count(r#"{"event": "nhk"}"#), 2_306);
    assert_eq!(count(r#"{"referenced": true}"#), 1_644);
    assert_eq!(count(r#"{"duplicate": true}"#), 0);
    let filter = Filter { signature: Some("efcabchdebio".into()), ..Filter::default() };
    assert_eq!(library.games(&filter).unwrap()[0].date.unwrap().to_string(), "1846-09-11");
    assert!(library.index_bytes() <= 69_465 * 1000, "{} bytes", library.index_bytes());
}

#[test]
fn near_duplicates() {
    let Some(mut library) = shared::library("games/near-duplicates.tgz") else { return };
    let anywhere = Query::new([0, 0], vec!["*".repeat(19); 19]);
    // Pair 227 is identical too: one record has a label before its last move.
    assert_eq!((library.len(), library.search(&anywhere).unwrap().games), (484, 484 - 112));
    let pairs = library.near_duplicates();
    assert_eq!(pairs.len(), 130);
    pairs.iter().for_each(|pair| library.decide(pair.games, true));
    assert_eq!((library.near_duplicates().len(), library.search(&anywhere).unwrap().games), (0, 242));
}
