//! The repertoire: its keys, its SGF, and its checks against games.

use katachi::go::{Board, Color, Size, Symmetry};
use katachi::search::Step;
use katachi::study::Inquiry;
use katachi::study::repertoire::{Entry, Repertoire, Seat, deviations};

use crate::random;

const SIZE: Size = Size::STANDARD;

fn steps(moves: &str) -> Vec<Step> {
    Inquiry::from_fragment(&format!("moves={}", moves.replace(' ', ""))).unwrap().sketch.sequence.unwrap()
}

fn entries(me: Color, corner: Option<usize>, moves: &str) -> Vec<Entry> {
    Seat { me, corner: corner.map(|place| Seat::corners(SIZE)[place]) }.entries(&Board::new(SIZE), &steps(moves))
}

fn repertoire(lines: &[(Color, Option<usize>, &str)]) -> Repertoire {
    let mut all: Vec<_> = lines
        .iter()
        .flat_map(|&(me, corner, moves)| entries(me, corner, moves).into_iter().map(move |entry| (entry, me)))
        .collect();
    all.sort_by_key(|(entry, _)| entry.to_string());
    all.dedup_by(|a, b| a.0 == b.0);
    all.into_iter().collect()
}

/// These texts are stored.
#[test]
fn keys_are_stable() {
    let texts = |entries: Vec<Entry>| entries.iter().map(Entry::to_string).collect::<Vec<_>>();
    assert_eq!(texts(entries(Color::White, Some(3), "Bdp Wfq")), ["19x19 corner   Wpd", "19x19 corner  pd Bqf"]);
    assert_eq!(texts(entries(Color::White, None, "Bdp Wpd")), ["19x19 W   Bpd", "19x19 W pd  Wdp"]);
    assert_eq!(Entry::read("19x19 W pd  Wdp"), entries(Color::White, None, "Bdp Wpd").pop());
    assert_eq!((Entry::read("9x9 W pd  Waa"), Entry::read("19x19 corner   Bdd")), (None, None));
}

#[test]
fn mirror_images_and_transpositions_are_one_entry() {
    let line = steps("Bpd Wqf Bnc Wrd Bqc");
    for turn in Symmetry::all(SIZE) {
        let turned: Vec<_> =
            line.iter().map(|step| Step { color: !step.color, point: turn.apply(step.point, SIZE) }).collect();
        let seat = Seat { me: Color::White, corner: Some(turn.apply_to_rect(Seat::corners(SIZE)[0], SIZE)) };
        assert_eq!(seat.entries(&Board::new(SIZE), &turned), entries(Color::Black, Some(0), "Bpd Wqf Bnc Wrd Bqc"));
    }
    assert_eq!(
        entries(Color::Black, Some(0), "Bpd Wrd Bnc Wqf Bqc").pop(),
        entries(Color::Black, Some(0), "Bpd Wqf Bnc Wrd Bqc").pop()
    );
    assert_ne!(entries(Color::Black, None, "Bpd"), entries(Color::White, None, "Bpd"));
}

#[test]
fn it_goes_through_sgf_whole() {
    let whole = repertoire(&[
        (Color::Black, Some(0), "Bpd Wqf Bnc Wrd Bqc"),
        (Color::Black, Some(0), "Bpd Wrd Bnc Wqf Bqc Wqi"),
        (Color::Black, Some(1), "Bdd Wcc Bdc"),
        (Color::White, None, "Bpd Wdp Bpq Wdd"),
    ]);
    let map = whole.map();
    assert_eq!((map.starts.len(), whole.questions().count()), (2, 7));
    let mut read = Vec::new();
    for start in &map.starts {
        let game = random::read(&whole.to_game(start).to_sgf());
        let (me, in_corner) = Seat::stated_in(&game).unwrap();
        read.extend(Seat::entries_in(&game, me, in_corner).into_iter().map(|entry| (entry, me)));
    }
    read.sort_by_key(|(entry, _)| entry.to_string());
    assert_eq!(read.into_iter().collect::<Repertoire>(), whole);
    assert_eq!(whole.entries_only_from(&map, &map.starts[0]).len(), 4);
}

#[test]
fn a_game_leaves_it_by_either_side_unless_it_comes_back() {
    let mine = repertoire(&[(Color::Black, Some(0), "Bpd Wqf Bnc Wrd Bqc")]);
    let left = |sgf| {
        let found = deviations(&mine, &random::read(sgf), Color::White);
        found
            .iter()
            .map(|one| (one.position.move_number + 1, one.played.color, one.expected[0].point.to_string()))
            .collect::<Vec<_>>()
    };
    assert_eq!(left("(;B[pp];W[dp];B[fq];W[hq])"), [(4, Color::White, "cn".to_owned())]);
    assert_eq!(left("(;B[pp];W[dp];B[cq])")[0].1, Color::Black);
    assert_eq!(left("(;B[pp];W[dp];B[dr];W[cn];B[fq];W[cq])"), []);
    assert_eq!(left("(;B[pp];W[dq];B[do])"), []);
}
