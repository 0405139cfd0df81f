//! The engine against plain replay, and what a search refuses.

use std::collections::{BTreeMap, BTreeSet};

use katachi::Library;
use katachi::go::{ByColor, Color, Point, Size};
use katachi::library::{DuplicatePolicy, ImportOptions};
use katachi::search::{Query, QueryError, Tally};
use proptest::prelude::*;

use crate::{plain, random};

fn library_of(games: &[String]) -> Library {
    let mut library = Library::new();
    let options = ImportOptions { duplicates: DuplicatePolicy::KeepAll, ..ImportOptions::default() };
    assert_eq!(library.add_with("games.sgf", games.concat().as_bytes(), &options).added, games.len());
    library
}

/// The library holds the games `copies` times over.
fn agrees_with_plain_replay(games: &[String], copies: usize, query: &Query) {
    let library = library_of(&vec![games; copies].concat());
    let result = library.search(query).unwrap();
    let (mut tallies, mut sums, mut matches) = (BTreeMap::<_, Tally>::new(), [0; 3], 0);
    let mut by_differences = vec![0; usize::from(query.differences) + 1];
    let mut nearest = Vec::new();
    for (id, game) in games.iter().map(|sgf| random::read(sgf)).enumerate() {
        let right = plain::hits(&game, query);
        let last_copy = (id + games.len() * (copies - 1)) as u32;
        let mut found: Vec<_> = (library.hits(query, &[last_copy]).unwrap()[0].iter())
            .map(|hit| plain::Hit {
                node: hit.node(&game),
                move_number: hit.move_number,
                swapped: hit.swapped,
                differing: hit
                    .differing()
                    .map(|at| (at.x.into(), at.y.into()))
                    .collect::<BTreeSet<_>>()
                    .into_iter()
                    .collect(),
                continuation: hit
                    .continuation
                    .map(|next| ((next.point.x.into(), next.point.y.into()), next.color, next.tenuki)),
            })
            .collect();
        found.sort();
        assert_eq!(found, right, "game {id}");
        assert_eq!(result.matches.contains(id), !right.is_empty());
        matches += usize::from(!right.is_empty()) * copies;
        nearest.extend(right.iter().map(|hit| (hit.differing.len(), id as u32)).min());
        let winner = game.info().outcome.and_then(|outcome| outcome.winner()?.color());
        for hit in std::iter::repeat_n(&right, copies).flatten() {
            sums = [sums[0] + 1, sums[1] + u64::from(hit.swapped), sums[2] + u64::from(hit.move_number)];
            by_differences[hit.differing.len()] += 1;
            let tally = tallies
                .entry(hit.continuation.map(|((x, y), color, _)| (Point::new(x as u8, y as u8), color)))
                .or_default();
            tally.count += 1;
            tally.tenuki += u64::from(hit.continuation.is_some_and(|next| next.2));
            winner.into_iter().for_each(|winner| tally.wins[winner.swapped_if(hit.swapped)] += 1);
        }
    }
    assert_eq!((result.games as usize, [result.hits, result.swapped, result.move_number_sum]), (matches, sums));
    assert_eq!(result.wins, ByColor::from_fn(|color| tallies.values().map(|tally| tally.wins[color]).sum()));
    assert_eq!(result.by_differences, by_differences);
    let mut ids: Vec<_> = nearest.iter().map(|&(_, id)| id).collect();
    result.nearest_first(&mut ids);
    nearest.sort();
    assert_eq!(ids, nearest.iter().map(|&(_, id)| id).collect::<Vec<_>>());
    tallies.remove(&None);
    assert_eq!(
        result
            .moves()
            .into_iter()
            .map(|(step, tally)| (Some((step.point, step.color)), tally))
            .collect::<BTreeMap<_, _>>(),
        tallies
    );
}

fn games_and_query() -> impl Strategy<Value = (Vec<String>, Query)> {
    let games = random::size().prop_flat_map(|size| {
        (prop::collection::vec(random::sgf(size), 1..4), random::size().prop_flat_map(random::sgf))
    });
    games.prop_flat_map(|(games, other)| (Just([games.clone(), vec![other]].concat()), random::query(&games[0])))
}

#[test]
fn random_searches_agree_with_plain_replay() {
    random::check(1500, games_and_query(), |(games, query)| agrees_with_plain_replay(&games, 1, &query));
}

/// Corners that fill slowly, with captures, and patterns that cover one.
#[test]
fn so_do_joseki_searches() {
    let size = Size::new(8, 9).unwrap();
    let cases = prop::collection::vec(random::sgf(size), 1..4).prop_flat_map(move |games| {
        let corner = (3..8u8, 3..9u8).prop_map(|(x, y)| (Point::new(0, 0), Point::new(x, y)));
        (Just(games.clone()), random::query_between(&games[0], corner.boxed()))
    });
    random::check(1000, cases, |(games, query)| agrees_with_plain_replay(&games, 1, &query));
}

/// With so many rows, a shard lists its positions.
#[test]
fn so_do_searches_that_look_positions_up() {
    let cases = (random::size(), any::<bool>()).prop_flat_map(|(size, is_whole)| {
        prop::collection::vec(random::sgf(size), 1..4).prop_flat_map(move |games| {
            let far = if is_whole { Just(size.rect().max).boxed() } else { random::point(size).boxed() };
            (Just(games.clone()), random::query_between(&games[0], (Just(Point::new(0, 0)), far).boxed()))
        })
    });
    random::check(1500, cases, |(games, query)| agrees_with_plain_replay(&games, 64, &query));
}

/// The pattern comes from a game, and then some of its cells change.
#[test]
fn so_do_near_matches() {
    let changes = prop::collection::vec((any::<prop::sample::Index>(), 0..4usize), 0..4);
    random::check(2000, (games_and_query(), 1..=3u8, changes), |((games, query), differences, changes)| {
        let mut cells = query.rows.concat().into_bytes();
        for (place, cell) in changes {
            *place.get_mut(&mut cells) = b"XO.x"[cell];
        }
        let rows = cells.chunks(query.rows[0].len()).map(|row| String::from_utf8_lossy(row).into_owned()).collect();
        let query = Query { rows, variations: false, sequence: Vec::new(), ..query };
        agrees_with_plain_replay(
            &games,
            1,
            &Query { differences: differences.min(query.allowed_differences()), ..query },
        );
    });
}

#[test]
fn so_do_searches_over_several_segments() {
    random::check(12, games_and_query(), |(games, query)| agrees_with_plain_replay(&games, 4500, &query));
}

#[test]
fn a_ko_fight_is_one_hit_for_each_placement() {
    let library =
        library_of(&["(;B[ji];W[ki];B[ij];W[lj];B[jk];W[kk];B[kj];W[jj];B[aa];W[ss];B[kj];W[as];B[sa];W[jj])".into()]);
    let result = library.search(&Query::new([7, 7], ["*XO*", "XO.O", "*XO*"])).unwrap();
    assert_eq!((result.hits, result.swapped, result.move_number_sum), (2, 1, 7 + 8));
}

#[test]
fn equivalent_first_moves_are_shown_in_the_upper_right() {
    let library = library_of(&["(;B[dp])", "(;B[dd])", "(;B[dc])"].map(String::from));
    let result = library.search(&Query { fixed_color: true, ..Query::new([0, 0], vec![".".repeat(19); 19]) }).unwrap();
    let shown: Vec<_> =
        result.continuations.iter().map(|next| (next.point.name(Size::STANDARD), next.black.count)).collect();
    assert_eq!(shown, [("Q16".into(), 2), ("R16".into(), 1)]);
}

#[test]
fn elsewhere_counts_the_very_next_move() {
    let games = ["(;B[aa];W[bb])", "(;B[aa];W[jj];B[bb])", "(;B[aa];W[])", "(;B[aa])"].map(String::from);
    let result = library_of(&games).search(&Query::new([0, 0], ["X.", ".."])).unwrap();
    assert_eq!((result.hits, result.elsewhere, result.tenuki), (4, 2, 0));
}

#[test]
fn a_dictionary_shows_all_its_branches() {
    let library = library_of(&["(;B[pd](;W[qf](;B[nc])(;B[qh]))(;W[qc])(;W[pf]))".into()]);
    let query = Query {
        variations: true,
        next: Some(Color::White),
        ..Query::new([12, 0], [".......", ".......", ".......", "...X...", ".......", ".......", "......."])
    };
    let result = library.search(&query).unwrap();
    assert_eq!((result.games, result.hits, result.continuations.len()), (1, 3, 3));
    assert_eq!(library.search(&Query { variations: false, ..query }).unwrap().hits, 1);
}

#[test]
fn malformed_queries_are_refused() {
    let error = |query: Query| Library::new().search(&query).unwrap_err();
    assert_eq!(error(Query::new([0, 0], [""; 0])), QueryError::Empty);
    let near = |differences| Query { differences, ..Query::new([0, 0], ["XOXO"]) };
    assert_eq!(error(near(2)), QueryError::TooFewStones(2));
    assert_eq!(error(near(4)), QueryError::TooManyDifferences);
    assert_eq!(error(Query { variations: true, ..near(1) }), QueryError::DifferencesWithLines);
    assert_eq!(error(Query::new([0, 0], ["X?"])), QueryError::UnknownCell('?'));
    assert_eq!(error(Query::new([0, 0], ["X●", "XO"])), QueryError::UnknownCell('●'));
    assert!(matches!(error(Query::new([0, 0], ["XO", "X"])), QueryError::Ragged { row: 2, .. }));
    assert!(matches!(error(Query::new([18, 255], ["XO"])), QueryError::OffBoard { .. }));
    assert!(matches!(
        error(Query { size: Size::new(32, 32).unwrap(), ..Query::new([0, 0], ["X"]) }),
        QueryError::BoardTooLarge(_)
    ));
}
