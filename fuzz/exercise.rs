//! What the fuzz targets do with their input.

use katachi::Library;
use katachi::library::Filter;
use katachi::record::{self, Game, ReadOptions};
use katachi::search::Query;
use katachi::study::Inquiry;

/// Whatever is listed can be opened and searched.
pub fn import(name: &str, bytes: &[u8]) {
    let mut library = Library::new();
    let report = library.add(name, bytes);
    assert!(report.added > 0 || !report.messages.is_empty());
    for row in library.games(&Filter::default()).unwrap().into_iter().take(3) {
        assert_eq!(library.game(row.id).unwrap().moves().count(), row.moves as usize);
        _ = library.search(&Query { size: row.size, variations: true, ..Query::new([0, 0], ["X"]) });
    }
}

/// Whatever is read is written as SGF that reads back the same.
pub fn record(name: &str, bytes: &[u8]) {
    import(name, bytes);
    for game in record::read(name, bytes, &ReadOptions::default()).map(|reading| reading.games).unwrap_or_default() {
        let written = game.to_sgf();
        assert_eq!(Game::from_sgf(&written).iter().map(Game::to_sgf).collect::<Vec<_>>(), [written]);
    }
}

/// Diagrams, links, tag filters and signatures.
pub fn typed(text: &str) {
    for sketch in katachi::diagram::read_senseis(text)
        .into_iter()
        .chain(Inquiry::from_fragment(text).map(|inquiry| inquiry.sketch))
    {
        sketch.query().board().unwrap();
    }
    _ = Library::new().select(&Filter { tags: Some(text.into()), ..Filter::default() });
    _ = Library::new().select(&Filter { signature: Some(text.into()), ..Filter::default() });
}
