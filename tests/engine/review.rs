//! Reviews against plain searches, and on games whose verdict is known.

use katachi::Library;
use katachi::go::{Color, Point};
use katachi::library::{DuplicatePolicy, Filter, ImportOptions};
use katachi::record::{Editor, Game};
use katachi::search::{Around, Query};
use katachi::study::{Inquiry, Position, Review, ReviewOptions};

use crate::{random, study};

fn point(letters: &str) -> Point {
    Point::from_sgf(letters).unwrap()
}

fn reviewed(library: &Library, game: &Game, min_games: u32) -> Review {
    library.review(game, ReviewOptions { min_games, color: None }, library.everything()).unwrap()
}

fn agrees_with_searches(library: &Library, game: &Game, min_games: u32) {
    let review = reviewed(library, game, min_games);
    assert_eq!(review.moves.len(), game.moves().count());
    for ((position, played), one) in Position::before_each_move(game).zip(&review.moves) {
        assert_eq!((one.move_number, one.played.map(|step| step.point)), (position.move_number + 1, played.point));
        let Some((query, around)) = one.query.as_ref().zip(one.around) else { continue };
        assert_eq!(*query, position.query(around));
        let found = library.search(query).unwrap();
        assert_eq!(one.games, found.games);
        if let Some(wider) = around.resized(true).filter(|_| position.last[0].is_some()) {
            assert!(library.search(&position.query(wider)).unwrap().games < min_games, "{around:?} is not the widest");
        }
        for choice in &one.choices {
            let sequence = vec![katachi::search::Step { color: played.color, point: choice.point }];
            let with_move = library.search(&Query { next: None, sequence, ..query.clone() }).unwrap();
            assert_eq!(choice.games, with_move.games, "move {}", one.move_number);
            let is_shown = |next: &&katachi::search::Continuation| next.point == choice.point;
            match found.continuations.iter().find(is_shown) {
                Some(next) => assert_eq!(choice.count, next.by(played.color).count),
                None => assert!(found.continuations.iter().any(|next| next.count() == choice.count)),
            }
            assert_eq!(position.board.get(choice.point), None);
        }
    }
}

#[test]
fn evidence_is_what_a_search_answers() {
    let library = study::library();
    let game = library.game(5).unwrap();
    let opening: Vec<_> = game.to_sgf().split(';').take(62).map(String::from).collect();
    agrees_with_searches(&library, &random::read(&format!("{})", opening.join(";"))), 8);
}

#[test]
fn also_on_small_boards_with_passes_and_setup() {
    use proptest::prelude::*;
    let games = random::size()
        .prop_filter("small", |size| size.area() < 100)
        .prop_flat_map(|size| prop::collection::vec(random::sgf(size), 12));
    random::check(12, games, |games| {
        let mut library = Library::new();
        library.add("games.sgf", games[1..].concat().as_bytes());
        agrees_with_searches(&library, &random::read(&games[0]), 2);
    });
}

#[test]
fn evidence_depends_only_on_the_moves_before() {
    let library = study::library();
    let whole = library.game(9).unwrap();
    let nodes: Vec<_> = whole.to_sgf().split(';').map(String::from).collect();
    let short = reviewed(&library, &random::read(&format!("{})", nodes[..50].join(";"))), 8);
    assert_eq!(short.moves[..], reviewed(&library, &whole, 8).moves[..short.moves.len()]);
}

/// Sixty games block a 3-3 invasion and go on alike. Three of Ann's answer on the first line.
fn invasions() -> Library {
    let game = |black: &str, number: u8, rest: &str| {
        let far = Point::new(number % 8 + 1, number / 8 + 10);
        format!("(;PB[{black}]PW[Other];B[pd];W[{far}];B[pp];W[qc];{rest})")
    };
    let usual = (0..60).map(|number| game("Pro", number, "B[qd];W[pc];B[od];W[nb]"));
    let own = (60..63).map(|number| game("Ann", number, "B[sc]"));
    let mut library = Library::new();
    let options = ImportOptions { duplicates: DuplicatePolicy::KeepAll, ..ImportOptions::default() };
    library.add_with("games.sgf", usual.chain(own).collect::<String>().as_bytes(), &options);
    library
}

#[test]
fn a_move_is_unusual_only_on_enough_evidence() {
    let library = invasions();
    let others = library.select(&Filter { without_players: vec!["ann".into()], ..Filter::default() }).unwrap();
    let review = |sgf: &str, min_games| {
        library.review(&random::read(sgf), ReviewOptions { min_games, color: None }, &others).unwrap()
    };

    let odd = review("(;B[pd];W[jj];B[pp];W[qc];B[sc])", 20);
    let last = &odd.moves[4];
    assert_eq!((last.unusual, last.games, odd.lessons[0]), (true, 60, 5));
    assert_eq!(last.sequel.iter().map(|step| step.point).collect::<Vec<_>>(), ["qd", "pc", "od", "nb"].map(point));
    assert!(review("(;B[pd];W[jj];B[pp];W[qc];B[sc])", 61).lessons.is_empty());

    let mirrored = &review("(;B[pd];W[jj];B[dp];W[qc];B[pc])", 20).moves[4];
    assert_eq!((mirrored.unusual, mirrored.choices.len()), (false, 1));
    assert_eq!((mirrored.choices[0].point, mirrored.choices[0].count), (point("pc"), 60));
}

#[test]
fn only_one_side_can_be_reviewed() {
    let library = invasions();
    let options = ReviewOptions { color: Some(Color::White), ..ReviewOptions::default() };
    let review = library.review(&library.game(0).unwrap(), options, library.everything()).unwrap();
    assert_eq!(
        review.moves[2..6].iter().map(|one| one.query.is_some()).collect::<Vec<_>>(),
        [false, true, false, true]
    );
}

#[test]
fn a_habit_counts_distinct_games_of_the_player() {
    let library = invasions();
    let habits = library.habits(&["Ann".into()], library.everything());
    assert_eq!(habits.len(), 1);
    assert_eq!((&habits[0].games[..], habits[0].example.games), (&[60, 61, 62][..], 60));
    assert!(library.habits(&["Other".into()], library.everything()).is_empty());
}

#[test]
fn surroundings_and_differences_go_through_a_link() {
    let inquiry = Inquiry::from_fragment("X=pdqd&O=qcpc&around=pc5&differences=3").unwrap();
    assert_eq!(inquiry.sketch.around, Some(Around { centre: point("pc"), reach: 5 }));
    assert_eq!(Inquiry::from_fragment(&inquiry.to_fragment()).unwrap(), inquiry);
    let query = inquiry.sketch.query();
    assert_eq!((query.differences, query.next, query.top_left), (1, Some(Color::Black), [13, 0]));
    assert_eq!(query.rows, ["*...**", ".....*", "..OO.*", "..XX.*", "*...**"]);
    assert!(Inquiry::from_fragment("around=zz5").is_err() && Inquiry::from_fragment("differences=4").is_err());
}

#[test]
fn edits_in_one_step_are_undone_together() {
    let mut editor = Editor::new(random::read("(;B[aa];W[bb])"));
    let before = editor.game().clone();
    editor.in_one_step(|editor| {
        editor.play(Some(point("cc"))).unwrap();
        editor.set_text("C", "One");
        editor.set_text("C", "Two");
        editor.play(Some(point("dd"))).unwrap();
    });
    let after = editor.game().clone();
    assert!(editor.undo() && !editor.can_undo() && *editor.game() == before && editor.version() == 0);
    assert!(editor.redo() && *editor.game() == after && after.to_sgf().contains("C[Two]"));
}
