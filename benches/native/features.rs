//! Every feature once, through the crate. `benches/features.mjs` does the same through the JavaScript library.

use katachi::Library;
use katachi::library::{ExportFormat, Filter, Sort, SortKey};
use katachi::search::Query;
use katachi::study::TreeOptions;

use crate::time;

pub fn run(archive: &[u8]) {
    let mut library = Library::new();
    let games = time("import", 1, || library.add("games.tgz", archive)).added;
    assert_eq!(time("duplicates", 1, || library.everything().len()), games);
    let (all, player) = (library.everything(), library.row(games as u32 / 2).unwrap().black.unwrap());
    let corner = Query::new(
        [10, 0],
        [
            ".........",
            ".........",
            ".........",
            "......X..",
            ".........",
            ".........",
            ".........",
            ".........",
            ".........",
        ],
    );
    assert!(time("search: 3-4 point", 3, || library.search(&corner).unwrap()).hits > 0);
    assert!(time("search: empty triangle", 1, || library.search(&Query::new([8, 8], ["XX", "X."])).unwrap()).hits > 0);
    assert!(
        !time("filter", 3, || library.select(&Filter { player: Some(player.clone()), ..Filter::default() }).unwrap())
            .is_empty()
    );
    assert!(
        !time("text anywhere", 1, || library
            .select(&Filter { text: Some("RE[W".into()), ..Filter::default() })
            .unwrap())
        .is_empty()
    );
    assert_eq!(
        time("sort", 3, || library.sorted(all.games(), Sort { key: SortKey::Black, descending: false })).len(),
        games
    );
    let game = library.game(games as u32 / 2).unwrap();
    assert!(!time("novelties", 3, || library.novelties(&game, all).unwrap()).is_empty());
    let options = TreeOptions { min_hits: (games as u64 / 3500).max(2), branches: 10, depth: 10 };
    assert!(time("tree", 1, || library.tree(&corner, all, options).unwrap()).nodes.len() > 1);
    assert!(time("player page", 1, || library.player(&player)).is_some());
    for (name, format) in
        [("export SGF", ExportFormat::Sgf), ("export zip", ExportFormat::Zip), ("export table", ExportFormat::GamesCsv)]
    {
        time(name, 1, || library.export(all.games(), format, &mut std::io::sink()).unwrap());
    }
}
