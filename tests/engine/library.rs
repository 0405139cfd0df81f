//! Importing, filtering and exporting.

use std::io::{Cursor, Read, Write};

use katachi::Library;
use katachi::library::{DuplicatePolicy, ExportFormat, Filter, ImportOptions, Sort, SortKey};
use katachi::search::Query;

const GAMES: &str = "
(;PB[Gō Seigen]BR[9p]PW[Kitani Minoru]WR[8p]EV[Kamakura]DT[1939-09-28]RE[W+2]KM[0];B[qd];W[dc]C[Solid])
(;PB[Kitani Minoru]BR[8p]PW[Go Seigen]WR[9p]EV[NHK Cup]DT[1957]RE[W+R]KM[4.5];B[pd];W[qf])
(;PB[=SUM(A1)]BR[3k]PW[Wu Qingyuan]DT[2016-03]HA[2]AB[pd][dp]RE[B+T];W[qf])
(;SZ[9];B[ee])";

fn library() -> Library {
    let mut library = Library::new();
    library.add("games.sgf", GAMES.as_bytes());
    library
}

fn ids(library: &Library, filter: &str) -> Vec<usize> {
    library.select(&serde_json::from_str(filter).unwrap()).unwrap().games().ones().collect()
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(2))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn export(library: &Library, filter: &str, format: ExportFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    library
        .export(library.select(&serde_json::from_str(filter).unwrap()).unwrap().games(), format, &mut bytes)
        .unwrap();
    bytes
}

/// A game of 24 moves, turned upside down if `flipped`.
fn long_game(name: &str, flipped: bool) -> String {
    let row = |y: u8| char::from(b'a' + if flipped { 18 - y } else { y });
    let moves: String = (0..24u8)
        .map(|at| format!(";{}[{}{}]", ["B", "W"][usize::from(at % 2)], char::from(b'a' + at / 2), row(2 + at % 2 * 3)))
        .collect();
    format!("(;PB[{name}]{moves})")
}

#[test]
fn filters_combine() {
    let mut library = library();
    [(0, "ko"), (1, "ko"), (1, "Seen it"), (2, "seen it")]
        .into_iter()
        .for_each(|(id, tag)| library.set_tag(id, tag, true));
    #[rustfmt::skip]
    let cases: [(&str, &[usize]); 19] = [
        (r#"{"player": "GO SEIG"}"#, &[0, 1]), (r#"{"player": "Go Seig", "exact": true}"#, &[1]), (r#"{"black": "kitani"}"#, &[1]),
        (r#"{"player": "seigen", "fate": "won"}"#, &[1]), (r#"{"player": "seigen", "fate": "lost", "opponent": "kit"}"#, &[0]),
        (r#"{"event": "nhk", "white": "go"}"#, &[1]), (r#"{"from": "1939-09", "to": "1957"}"#, &[0, 1]), (r#"{"from": "2016"}"#, &[2]),
        (r#"{"minRank": "8p"}"#, &[0, 1]), (r#"{"winner": "black", "handicap": 2}"#, &[2]), (r#"{"result": "+r"}"#, &[1]),
        (r#"{"even": true}"#, &[1]), (r#"{"komi": 0}"#, &[0]), (r#"{"commented": true}"#, &[0]), (r#"{"text": "re[w"}"#, &[0, 1]),
        (r#"{"tags": "ko and not seen it"}"#, &[0]), (r#"{"tags": "not (ko or \"seen it\")"}"#, &[3]), (r#"{"size": [9, 9]}"#, &[3]),
        (r#"{"within": [{"query": {"topLeft": [15, 3], "rows": ["X"], "fixedAnchor": true}, "without": true}]}"#, &[0, 3]),
    ];
    cases.into_iter().for_each(|(filter, right)| assert_eq!(ids(&library, filter), right, "{filter}"));
    library.merge_players("Wu Qingyuan", "Go Seigen");
    assert_eq!(ids(&library, r#"{"white": "seigen"}"#), [1, 2]);
    assert!(library.select(&Filter { tags: Some("ko and".into()), ..Filter::default() }).is_err());
}

#[test]
fn games_without_the_value_sort_last_either_way() {
    let library = library();
    let sorted = |descending| library.sorted(library.everything().games(), Sort { key: SortKey::Date, descending });
    assert_eq!([sorted(false), sorted(true)], [[0, 1, 2, 3], [2, 1, 0, 3]]);
}

#[test]
fn duplicates_are_listed_and_counted_once_among_the_games_that_pass_a_filter() {
    let (anything, games) = (Query::new([0, 0], ["*"]), long_game("one", false) + &long_game("other", true));
    for (duplicates, listed, counted) in
        [(DuplicatePolicy::CountOnce, 2, 1), (DuplicatePolicy::KeepAll, 2, 2), (DuplicatePolicy::Reject, 1, 1)]
    {
        let mut library = Library::new();
        assert_eq!(
            library
                .add_with("a.sgf", games.as_bytes(), &ImportOptions { duplicates, ..ImportOptions::default() })
                .added,
            listed
        );
        assert_eq!((library.len(), library.search(&anything).unwrap().games), (listed, counted));
        let second = library.select(&Filter { black: Some("other".into()), ..Filter::default() }).unwrap();
        assert_eq!(library.search_in(&anything, &second).unwrap().games as usize, listed - 1);
    }
}

#[test]
fn a_signature_is_found_in_any_orientation_with_moves_left_out() {
    let mut library = Library::new();
    library.add("a.sgf", long_game("one", false).as_bytes());
    assert_eq!(library.row(0).unwrap().signature, "fj??????????");
    assert_eq!(
        [r#"{"signature": "jn"}"#, r#"{"signature": "jm ??"}"#].map(|filter| ids(&library, filter).len()),
        [1, 0]
    );
}

#[test]
fn one_bad_member_never_stops_an_archive() {
    let inner = zip(&[("deep.MGT", b"(;B[cc])")]);
    let members: [(&str, &[u8]); 6] = [
        ("a.sgf", b"(;B[aa])"),
        ("__MACOSX/._a.sgf", b"\0\x05"),
        ("bad.sgf", b"no"),
        ("notes.txt", b"x"),
        ("in.zip", &inner),
        ("big.sgf", b"(;SZ[40];B[aa])"),
    ];
    let mut library = Library::new();
    let report = library.add("games.zip", &zip(&members));
    assert_eq!(
        library.games(&Filter::default()).unwrap().iter().map(|row| &row.file).collect::<Vec<_>>(),
        ["a.sgf", "in.zip/deep.MGT", "big.sgf"]
    );
    assert_eq!(report.messages.iter().map(|message| &message.file).collect::<Vec<_>>(), ["bad.sgf", "big.sgf"]);
    assert!(report.messages[1].text.contains("not searched") && library.game(2).is_some());
}

#[test]
fn seven_z_and_a_broken_tgz() {
    assert_eq!(Library::new().add("games.7z", include_bytes!("../fixtures/games.7z")).added, 2);
    let starter = include_bytes!("../fixtures/games.tgz");
    let report = Library::new().add("half.tgz", &starter[..starter.len() / 2]);
    assert!(
        (80..120).contains(&report.added) && report.messages.iter().any(|message| message.text.contains("damaged")),
        "{report:?}"
    );
}

#[test]
fn archives_past_a_limit_are_refused_by_its_name() {
    let message = |name, bytes: &[u8]| Library::new().add(name, bytes).messages.remove(0).text;
    let nested = (0..5).fold(b"(;B[aa])".to_vec(), |inner, _| zip(&[("in.zip", &inner)]));
    assert!(message("nested.zip", &nested).contains("nesting limit"));
    let mut header = tar::Header::new_ustar();
    header.set_path("huge.sgf").unwrap();
    header.set_size(1 << 32);
    header.set_cksum();
    assert!(message("huge.tar", header.as_bytes()).contains("limit on unpacked size"));
    assert!(message("empty.zip", &zip(&[])).contains("no game files"));
    assert!(
        message("flood.sgf", format!("(;SZ[52]{})", ";AB[aa:ZZ];AE[aa:ZZ]".repeat(2000)).as_bytes()).contains("limit")
    );
}

#[test]
fn no_cell_of_a_table_is_a_formula() {
    let text = |filter, format| String::from_utf8(export(&library(), filter, format)).unwrap();
    let games = text(r#"{"handicap": 2}"#, ExportFormat::GamesCsv);
    assert_eq!(
        games.lines().nth(1),
        Some("2,Games,games.sgf,'=SUM(A1),Wu Qingyuan,3k,,,2016-03,2016,black,B+T,,2,19,19,1,????????????,false,")
    );
    assert_eq!(games.lines().map(|line| line.split(',').count()).collect::<Vec<_>>(), [20, 20]);
    assert!(text("{}", ExportFormat::GamesJsonl).contains(r#""black":"=SUM(A1)""#));
    assert_eq!(
        text(r#"{"size": [9, 9]}"#, ExportFormat::MovesCsv),
        "game,move,color,point,sgf,x,y,captured\n3,1,black,E5,ee,4,4,0\n"
    );
}

#[test]
fn a_zip_holds_the_files_as_imported_or_just_the_chosen_games() {
    let member = |filter| {
        std::io::read_to_string(
            zip::ZipArchive::new(Cursor::new(export(&library(), filter, ExportFormat::Zip)))
                .unwrap()
                .by_name("games.sgf")
                .unwrap()
                .by_ref(),
        )
        .unwrap()
    };
    assert_eq!(member("{}"), GAMES);
    assert_eq!(member(r#"{"size": [9, 9]}"#), "(;FF[4]CA[UTF-8]SZ[9];B[ee])\n");
}

#[test]
fn text_is_found_in_each_game_of_a_json_file_by_itself() {
    let json = r#"[{"nodes": [{"PB": ["Ann"]}]}, {"nodes": [{"PB": ["Bo"]}]}]"#;
    let mut library = Library::new();
    library.add("games.json", json.as_bytes());
    assert_eq!(ids(&library, r#"{"text": "PB[bo"}"#), [1]);
    assert_eq!([1, 0].map(|id| library.game(id).unwrap().root().get("PB").unwrap().to_owned()), ["Bo", "Ann"]);
}

#[test]
fn copies_are_rejected_when_files_come_one_at_a_time() {
    let (mut library, options) =
        (library(), ImportOptions { duplicates: DuplicatePolicy::Reject, ..Default::default() });
    let added = [false, true, false]
        .map(|flipped| library.add_with("a.sgf", long_game("A", flipped).as_bytes(), &options).added);
    assert_eq!((added, library.len()), ([1, 0, 0], 5));
}

#[test]
fn a_player_is_suggested_however_the_name_is_split() {
    for text in ["kitani", "Minoru Kitani", "Ki-tani Mi Noru"] {
        assert_eq!(library().players(text), [("Kitani Minoru".to_owned(), 2)]);
    }
}

#[test]
fn a_dot_in_a_folder_is_no_ending() {
    let (mut library, options) = (Library::new(), ImportOptions { endings: vec!["*".into()], ..Default::default() });
    library.add_with("a.zip", &zip(&[("v1.2/game", b"(;B[aa])")]), &options);
    let exported = zip::ZipArchive::new(Cursor::new(export(&library, "{}", ExportFormat::Utf8Zip))).unwrap();
    assert!(exported.index_for_name("v1.2/game.sgf").is_some());
}
