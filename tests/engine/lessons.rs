//! Main lines, dictionaries and handouts.

use katachi::Library;
use katachi::diagram::{Diagram, Handout, HandoutLine, TextStyle};
use katachi::go::{Color, Point, Rect, Size, Symmetry};
use katachi::library::{DuplicatePolicy, Filter, ImportOptions, Kind};
use katachi::record::Mark;
use katachi::search::{Cell, Query, Sketch, Step};
use katachi::study::{Inquiry, MainLine, Merit, Trend, shares};

use crate::{random, shared, study};

fn pattern(fragment: &str) -> Query {
    Inquiry::from_fragment(fragment).unwrap().sketch.query()
}

fn letters(moves: &[Step]) -> String {
    moves.iter().map(|step| format!("{}{}", step.color.letter(), step.point)).collect::<Vec<_>>().join(" ")
}

fn agrees_with_searches(library: &Library, query: &Query) -> Vec<MainLine> {
    let all = library.everything();
    let whole = library.search_with_history(query, all).unwrap().history.unwrap().pattern;
    let lines = library.main_lines(query, all).unwrap();
    for line in &lines {
        let mut end = Sketch::from(query);
        assert!(line.moves.iter().all(|step| end.play(step.point, step.color)));
        assert_eq!(line.query, end.query());
        let found = library.search_with_history(&line.query, all).unwrap();
        let history = found.history.unwrap().pattern;
        assert_eq!((line.games, line.records), (found.games, history.records));
        assert_eq!(line.share, f64::from(found.games) / f64::from(whole.games));
        assert_eq!(line.years, shares(&history.years, &whole.years));
        assert!(line.models.iter().all(|model| found.matches.contains(model.game as usize)));
    }
    assert!(lines.is_sorted_by(|a, b| a.games >= b.games));
    lines
}

#[test]
fn lines_are_what_searches_answer() {
    for fragment in ["X=pd&area=kasi", "", "X=ijji&O=iijj&area=hhkk"] {
        assert!((1..=10).contains(&agrees_with_searches(&study::library(), &pattern(fragment)).len()), "{fragment}");
    }
}

/// Each kind of game so many times in each year from 2001 on, with a star point in the upper right.
fn library_of(kinds: &[(&str, [usize; 4])]) -> Library {
    let mut sgf = String::new();
    for (moves, counts) in kinds {
        for (year, &count) in (2001..).zip(counts) {
            sgf += &format!("(;PB[A]PW[B]DT[{year}];B[pd];{moves};B[ja];W[jb])").repeat(count);
        }
    }
    let mut library = Library::new();
    library.add_with(
        "games.sgf",
        sgf.as_bytes(),
        &ImportOptions { duplicates: DuplicatePolicy::KeepAll, ..ImportOptions::default() },
    );
    library
}

#[test]
fn transpositions_are_joined_and_trends_need_counts() {
    let library = library_of(&[
        ("W[qf];B[nc];W[rd];B[qc]", [60, 60, 30, 0]),
        ("W[rd];B[nc];W[qf];B[qc]", [5, 5, 5, 0]),
        ("W[qc];B[qd];W[pc]", [5, 5, 35, 68]),
        ("W[nc];B[dd];W[qf]", [29, 28, 27, 32]),
        ("W[pf];B[qf]", [1, 2, 3, 0]),
    ]);
    let lines = agrees_with_searches(&library, &pattern("X=pd&area=kasi"));
    let found: Vec<_> =
        lines.iter().map(|line| (letters(&line.moves), line.games, line.trend, line.transpositions.len())).collect();
    let expected = [
        ("Wqf Bnc Wrd Bqc", 165, Some(Trend::OutOfUse), 1),
        ("Wqf Wnc", 116, None, 0),
        ("Wqc Bqd Wpc", 113, Some(Trend::Rising), 0),
        ("Wpf Bqf", 6, None, 0),
    ];
    assert_eq!(found, expected.map(|(moves, games, trend, orders)| (moves.to_owned(), games, trend, orders)));
    let recent = lines[0].models.iter().find(|model| model.merit == Merit::Recent).unwrap();
    assert_eq!(library.row(recent.game).unwrap().date.unwrap().year(), 2003);
}

#[test]
#[ignore = "it needs ../shared"]
fn the_old_hane_and_connection_has_gone_out_of_use() {
    let library = shared::library("games/pro.tgz");
    for area in ["kasi", "lash", "masg"] {
        let lines = agrees_with_searches(&library, &pattern(&format!("X=pd&O=qc&area={area}")));
        let all: Vec<_> = lines.iter().map(|line| (letters(&line.moves), line.games, line.trend)).collect();
        assert!((6..=10).contains(&lines.len()), "{all:#?}");
        let old = all.iter().find(|(moves, ..)| moves.contains("Wre Brf Wrd") || moves.contains("Wrd Bre Wrc"));
        assert_eq!(old.map(|old| old.2), Some(Some(Trend::OutOfUse)), "{area}: {all:#?}");
        assert!(all.iter().any(|line| line.2 == Some(Trend::Rising)), "{all:#?}");
    }
}

const DICTIONARY: &str = "(;GN[Star  points];B[pd]C[Lone.]LB[nc:a](;W[qf];C[Black answers at a.]LB[nc:a][qh:b](;B[nc])(;B[qh]C[Pincer.]))(;W[qc]))";

#[test]
fn a_comment_is_found_in_every_orientation_with_its_labels() {
    let mut library = Library::new();
    library.add("joseki.sgf", DICTIONARY.as_bytes());
    let size = Size::STANDARD;
    let point = |letters| Point::from_sgf(letters).unwrap();
    for (turn, swapped) in Symmetry::all(size).flat_map(|turn| [(turn, false), (turn, true)]) {
        let at = |letters| turn.apply(point(letters), size);
        let cell = |on| {
            Cell::from(
                Color::BOTH
                    .into_iter()
                    .zip(["pd", "qf"])
                    .find(|(_, stone)| at(stone) == on)
                    .map(|(color, _)| color.swapped_if(swapped)),
            )
        };
        let query = Query::from_cells(size, turn.apply_to_rect(Rect::spanning(point("ka"), point("si")), size), cell);
        let [comment] = &library.commentaries(&query, library.everything()).unwrap()[..] else { panic!("{query:?}") };
        assert_eq!((comment.text.as_str(), comment.hit.swapped), ("Black answers at a.", swapped));
        assert_eq!(comment.marks, [(at("nc"), Mark::Label("a".into())), (at("qh"), Mark::Label("b".into()))]);
    }
    let lone = library.commentaries(&pattern("X=pd&area=kasi"), library.everything()).unwrap();
    assert_eq!(lone[0].marks, [(point("qf"), Mark::Label("a".into()))]);
    assert_eq!(library.commentaries(&pattern("X=pd&O=qc&area=kasi"), library.everything()).unwrap(), []);
}

#[test]
fn dictionaries_and_problems_are_told_from_games() {
    let mut library = Library::new();
    library.add("joseki.sgf", DICTIONARY.as_bytes());
    library.add("life/12.sgf", b"(;PB[Black]PW[White]AB[aa]AW[bb];B[ab])");
    library.add("nameless.sgf", b"(;B[aa];W[bb])");
    library.add("game.sgf", b"(;PB[Ann]GN[Final];B[aa](;W[bb])(;W[cc]))");
    let titles = |kind| {
        library
            .games(&Filter { kind: Some(kind), ..Filter::default() })
            .unwrap()
            .iter()
            .map(|row| row.title())
            .collect::<Vec<_>>()
    };
    assert_eq!(titles(Kind::Studies), ["Star points", "12.sgf"]);
    assert_eq!(titles(Kind::Games), ["nameless.sgf", "Ann – ?"]);
}

#[test]
fn each_variation_is_a_diagram_with_its_comments() {
    let game = random::read("(;B[aa];W[bb](;B[cc])(;B[dd]C[Better.](;W[ee];W[ff]C[Twice.])(;W[gg])))");
    let diagrams: Vec<_> = Diagram::of_record(&game, 50).collect();
    let titles: Vec<_> = diagrams.iter().map(|diagram| diagram.title.as_str()).collect();
    assert_eq!(titles, ["Figure 1 (1–3)", "Variation 1, from move 3", "Variation 2, from move 4"]);
    assert_eq!(diagrams[1].comments, [(1, "Better.".to_owned()), (0, "Twice.".to_owned())]);
    assert_eq!(diagrams[1].notes(), ["3 elsewhere"]);
    assert_eq!(diagrams[2].spots.values().map(|spot| spot.number).collect::<Vec<_>>(), [None, None, None, Some(1)]);
}

#[test]
fn a_handout_reads_back_as_its_diagrams() {
    let line = |fragment, note: &str| {
        let query = pattern(fragment);
        HandoutLine {
            moves: query.sequence.clone(),
            pattern: Query { sequence: Vec::new(), ..query },
            facts: "9 games.".into(),
            note: note.into(),
            place: 0.0,
        }
    };
    let lines = vec![line("X=pd&area=oase&moves=WqcBqd", "Block [here]."), line("O=cc&area=aadd&moves=BddBdc", "")];
    let sgf = Handout { title: "Pincers".into(), notes: String::new(), lines }.to_games()[0].to_sgf();
    let diagrams: Vec<_> = Diagram::of_record(&random::read(&sgf), 50).collect();
    assert_eq!(diagrams[0].comments, [(0, "Block [here].\n9 games.".to_owned())]);
    let markup = "$$Bc Diagram 2, 2 elsewhere\n$$ +--------\n$$ | . . . .\n$$ | . . . .\n$$ | . . O 3\n$$ | . . . 1\n";
    assert_eq!(diagrams[1].text(TextStyle::Senseis), markup);
}
