//! The spellings of players' names.

use std::collections::BTreeMap;

use katachi::Library;
use katachi::library::Filter;
use katachi::library::spellings::{key, table};

use crate::shared;

fn library_of(names: &[&str]) -> Library {
    let mut library = Library::new();
    for name in names {
        library.add("game.sgf", format!("(;CA[UTF-8]PB[{name}]PW[Other];B[pd])").as_bytes());
    }
    library
}

fn found(library: &Library, name: &str, whole_names: bool) -> Vec<String> {
    let filter = Filter { player: Some(name.into()), whole_names, ..Filter::default() };
    library.games(&filter).unwrap().into_iter().filter_map(|row| row.black).collect()
}

#[test]
fn any_spelling_finds_the_others_and_the_records_keep_theirs() {
    let library = library_of(&["Lee Sedol", "李世石", "Go Seigen", "Rin Kaiho & Ann", "Ke Jie", "Yi Sedolf"]);
    for name in ["이세돌", "李世乭", "Yi Se-tol", "sedol lee", "ＬＥＥ　ＳＥＤＯＬ", "李世石九段"] {
        assert_eq!(found(&library, name, true), ["Lee Sedol", "李世石"], "{name}");
    }
    for (name, written) in
        [("吴清源", "Go Seigen"), ("Wu Qingyuan", "Go Seigen"), ("柯洁", "Ke Jie"), ("Lin Haifeng", "Rin Kaiho & Ann")]
    {
        assert_eq!(found(&library, name, true), [written]);
    }
    assert_eq!(found(&library, "ann", true), ["Rin Kaiho & Ann"]);
    assert_eq!(found(&library, "清源", false), ["Go Seigen"]);
    assert_eq!(found(&library, "Sedol", false), ["Lee Sedol", "Yi Sedolf"]);
    assert_eq!(library.players("세돌"), [("Lee Sedol".to_owned(), 2)]);
    let player = library.player("이세돌").unwrap();
    assert_eq!((player.name.as_str(), player.games, player.spellings), ("Lee Sedol", 2, vec!["李世石".to_owned()]));
}

#[test]
fn a_merge_of_the_table_is_undone_and_redone() {
    let mut library = library_of(&["Iyama Yuta", "井山裕太", "yuta88"]);
    library.merge_players("yuta88", "井山裕太");
    assert_eq!(found(&library, "이야마 유타", true).len(), 3);
    library.merge_players("yuta88", "yuta88");
    library.merge_players("井山裕太", "井山裕太");
    assert_eq!((found(&library, "Iyama Yuta", true).len(), found(&library, "井山裕太", true).len()), (1, 1));
    library.merge_players("井山裕太", "Iyama Yuta");
    assert_eq!(found(&library, "Iyama Yuta", true).len(), 2);
}

#[test]
fn no_spelling_stands_for_two_players() {
    let lines: Vec<_> =
        include_str!("../../assets/players.tsv").lines().filter(|line| !line.starts_with('#')).collect();
    assert!(lines.len() > 600);
    for spelling in lines.iter().flat_map(|line| line.split(['\t', ';'])).filter(|spelling| !spelling.is_empty()) {
        assert!(table().find(spelling).is_some(), "{spelling}");
    }
}

/// With `--nocapture` it prints the figures of docs/languages.md.
#[test]
#[ignore = "it needs ../shared"]
fn the_table_agrees_with_games_that_two_sources_share() {
    let mut library = shared::library("games/pro.tgz");
    let corpus = library.len() as u32;
    library.add("fox-pro.7z", &std::fs::read(shared::path("games/fox-pro.7z")).unwrap());
    let mut folders = vec![shared::path("files/real")];
    while let Some(path) = folders.pop() {
        match std::fs::read_dir(&path) {
            Ok(entries) => folders.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => drop(library.add(path.to_str().unwrap(), &std::fs::read(&path).unwrap())),
        }
    }
    let mut verdicts = BTreeMap::<_, Vec<_>>::new();
    let mut twins = BTreeMap::<_, Vec<_>>::new();
    for row in library.games(&Filter::default()).unwrap().into_iter().filter(|row| row.can_be_referenced()) {
        twins.entry(row.signature.clone()).or_default().push(row);
    }
    for copies in twins.into_values() {
        let (ours, theirs): (Vec<_>, Vec<_>) = copies.into_iter().partition(|row| row.id < corpus);
        for (ours, theirs) in ours.first().into_iter().flat_map(|ours| theirs.iter().map(move |theirs| (ours, theirs)))
        {
            for (a, b) in [ours.black.clone().zip(theirs.black.clone()), ours.white.clone().zip(theirs.white.clone())]
                .into_iter()
                .flatten()
            {
                // Some of the real files are damaged.
                if b.contains('\u{fffd}') {
                    continue;
                }
                let verdict = table()
                    .find(&a)
                    .zip(table().find(&b))
                    .map_or("unknown", |(a, b)| if a == b { "agrees" } else { "differs" });
                verdicts.entry(verdict).or_default().extend((key(&a) != key(&b)).then_some((a, b)));
            }
        }
    }
    let count = |verdict| verdicts.get(verdict).map_or(0, Vec::len);
    println!("{} agree, {} differ, {} unknown", count("agrees"), count("differs"), count("unknown"));
    assert_eq!(verdicts.get("differs"), None);
    assert!(count("agrees") > 10 * count("unknown"));
}
