//! Seeded random games and patterns.

use katachi::go::{Color, Point, Rect, Size};
use katachi::record::{self, Game};
use katachi::search::{Cell, Query, Step};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Checks a property on the same cases in every run. `KATACHI_SEED` gives other ones.
pub fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let seed = std::env::var("KATACHI_SEED").map_or(1846, |seed| seed.parse().unwrap());
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_time: 20_000,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
}

pub fn read(sgf: &str) -> Game {
    record::read("game.sgf", sgf.as_bytes(), &Default::default()).unwrap().games.remove(0)
}

/// Small boards make captures, kos and play under captured stones common.
pub fn size() -> impl Strategy<Value = Size> {
    prop_oneof![8 => (2..=7u8).prop_map(|lines| (lines, lines)), 4 => (2..=8u8, 2..=8u8), 1 => Just((19, 19)), 1 => Just((31, 9))]
        .prop_map(|(width, height)| Size::new(width, height).unwrap())
}

pub fn point(size: Size) -> impl Strategy<Value = Point> + Clone {
    (0..size.width(), 0..size.height()).prop_map(|(x, y)| Point::new(x, y))
}

/// A game with passes, handicap, later setup and variations, and at times more than 255 moves.
pub fn sgf(size: Size) -> impl Strategy<Value = String> {
    let len = prop_oneof![6 => 0..size.area().min(70), 1 => 250..330usize];
    let nodes = len.prop_flat_map(move |len| prop::collection::vec((0..100, point(size), point(size)), len));
    (nodes, prop::collection::vec(point(size), 0..4), 0..3usize, any::<[bool; 2]>()).prop_map(
        move |(nodes, handicap, result, [forks, odd])| {
            let mut sgf = format!(
                "(;SZ[{}:{}]RE[{}]DT[{}]",
                size.width(),
                size.height(),
                ["B+R", "W+1", "?"][result],
                1990 + nodes.len() % 4
            );
            sgf.extend(handicap.iter().filter(|_| result != 1).map(|point| format!(";AB[{point}]")));
            let (mut color, mut open) = (Color::Black, 0);
            for (kind, point, other) in nodes {
                match kind {
                    0..=7 if forks => (sgf, open) = (sgf + "(;", open + 1),
                    8..=19 if open > 0 => sgf += ")(;",
                    22..=25 if open > 1 => (sgf, open) = (sgf + "))(;", open - 1),
                    _ => sgf += ";",
                }
                sgf += &match kind % 25 {
                    0 if odd => format!("AW[{point}]AE[{other}]"),
                    1 if odd => format!("AB[{other}]{}[{point}]", color.letter()),
                    2 => format!("{}[]", color.letter()),
                    3 if odd => "C[a comment]".into(),
                    _ => format!("{}[{point}]", color.letter()),
                };
                color = !color;
            }
            sgf + &")".repeat(open + 1)
        },
    )
}

/// A pattern cut from a position of the game, so that it mostly has hits, with any options.
pub fn query(sgf: &str) -> impl Strategy<Value = Query> + use<> {
    let size = read(sgf).size();
    let corners = prop_oneof![
        6 => (point(size), 0..4u8, 0..4u8).prop_map(move |(at, dx, dy)| (at, Point::new(at.x.saturating_sub(dx), at.y.saturating_sub(dy)))),
        2 => (point(size), point(size)),
        1 => Just((size.rect().min, size.rect().max)),
    ];
    query_between(sgf, corners.boxed())
}

pub fn query_between(sgf: &str, corners: BoxedStrategy<(Point, Point)>) -> impl Strategy<Value = Query> + use<> {
    let game = read(sgf);
    let size = game.size();
    let place = (0..game.nodes().count(), corners, prop::collection::vec(0..12, size.area()), any::<bool>(), 0..8usize);
    let options = (
        any::<[bool; 3]>(),
        prop::option::weighted(0.3, any::<bool>()),
        prop::option::weighted(0.3, prop_oneof![0..30u32, 250..300u32]),
    );
    (place, options).prop_map(
        move |((node, (from, to), blur, wild, steps), ([fixed_color, fixed_anchor, variations], next, move_limit))| {
            let (node, rect) = (game.nodes().nth(node).unwrap(), Rect::spanning(from, to));
            let board = node.board();
            let cell = |point| match blur[size.offset(point)] {
                0 if wild => Cell::Anything,
                1 if wild => Cell::BlackOrEmpty,
                2 if wild => Cell::WhiteOrEmpty,
                _ => board.get(point).into(),
            };
            let played = node.onward().skip(1).filter_map(|node| {
                node.played().and_then(|played| Some(Step { color: played.color, point: played.point? }))
            });
            let sequence = played.filter(|step| rect.contains(step.point)).take(steps.saturating_sub(4)).collect();
            let next = next.map(|white| Color::Black.swapped_if(white));
            let query = Query {
                fixed_color,
                fixed_anchor,
                variations,
                next,
                move_limit,
                sequence,
                ..Query::from_cells(size, rect, cell)
            };
            Query { differences: (steps as u8 % 4).min(query.allowed_differences()), ..query }
        },
    )
}
