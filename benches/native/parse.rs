//! Parsing beside the `sgf-parse` crate. Both get text, and build a tree with all its properties.

use katachi::record::Game;

use crate::time;

pub fn run(files: &[(String, String)]) {
    let texts: Vec<_> = files.iter().map(|(_, text)| text).filter(|text| sgf_parse::go::parse(text).is_ok()).collect();
    let ours: usize = time("katachi", 3, || {
        texts.iter().flat_map(|text| Game::from_sgf(text)).map(|game| game.main_line().count()).sum()
    });
    let theirs: usize = time("sgf-parse", 3, || {
        texts
            .iter()
            .flat_map(|text| sgf_parse::go::parse(text).unwrap())
            .map(|game| game.main_variation().count())
            .sum()
    });
    assert_eq!(ours, theirs);
    println!("{}", serde_json::json!({ "name": "files", "count": texts.len(), "nodes": ours }));
}
