//! Studies against answers that are worked out by plain searches.

use std::collections::BTreeSet;

use katachi::Library;
use katachi::go::{ByColor, Color, Point, Rect, Size};
use katachi::library::{Filter, GameId, Selection};
use katachi::record::{Editor, Jump};
use katachi::search::{Query, Sketch};
use katachi::study::{Guess, Inquiry, Quiz, Region, SavedSearch, TreeOptions, drill_reply, shares};

use crate::{random, shared};

/// The starter games, given dates and two players.
pub fn library() -> Library {
    let (mut starter, mut library) = (Library::new(), Library::new());
    starter.add("starter.tgz", include_bytes!("../fixtures/games.tgz"));
    for id in 0..200 {
        let sgf = starter
            .game(id)
            .unwrap()
            .to_sgf()
            .replace("PB[GNU Go]", &format!("DT[{}]PB[{}]", 2010 + id % 7, ["Ann", "Bo", "Bo"][id as usize % 3]));
        library.add(&format!("{id}.sgf"), sgf.as_bytes());
    }
    library
}

fn star_point() -> Query {
    Inquiry::from_fragment("X=pd&area=kasi").unwrap().sketch.query()
}

fn select(library: &Library, filter: &str) -> Selection {
    library.select(&serde_json::from_str(filter).unwrap()).unwrap()
}

#[test]
fn novelties_are_the_last_positions_that_plain_searches_find() {
    let library = library();
    for id in (0..200).step_by(23) {
        let signature = |id| library.row(id).unwrap().signature;
        let others = (0..200).filter(|&other| signature(other as GameId) != signature(id));
        let (game, others) = (library.game(id).unwrap(), Selection::new(others.collect()));
        for (novelty, region) in library.novelties(&game, library.everything()).unwrap().into_iter().zip(Region::ALL) {
            let queries = game.main_line().map(|node| Query::from_board(&node.board(), region.rect(game.size())));
            let known: Vec<_> =
                (0..).zip(queries).filter(|(_, query)| library.search_in(query, &others).unwrap().games > 0).collect();
            let (last, query) = known.last().unwrap();
            assert_eq!(
                (&novelty.query, novelty.played.unwrap().move_number),
                (query, last + 1),
                "game {id}, {region:?}"
            );
            assert_eq!(novelty.known.continuations, library.search_in(query, &others).unwrap().continuations);
        }
    }
}

#[test]
fn departures_add_up_the_novelties_of_each_game() {
    let library = library();
    let (mine, reference) = (select(&library, r#"{"black": "Ann"}"#), select(&library, r#"{"black": "Bo"}"#));
    let departures = library.departures(&mine, &reference, usize::MAX);
    let novelties = |id: usize| {
        library
            .novelties(&library.game(id as GameId).unwrap(), &reference)
            .unwrap()
            .into_iter()
            .filter_map(move |novelty| Some((id as GameId, novelty.played?.move_number)))
    };
    assert_eq!(
        departures.iter().flat_map(|found| found.games.clone()).collect::<BTreeSet<_>>(),
        mine.games().ones().flat_map(novelties).collect()
    );
    assert!(departures.is_sorted_by_key(|found| std::cmp::Reverse(found.games.len())) && departures[0].games.len() > 1);
    let played = Query { sequence: vec![departures[0].played], ..departures[0].query.clone() };
    assert!(
        departures[0].games.iter().all(|game| library
            .search_in(&played, &mine)
            .unwrap()
            .matches
            .contains(game.0 as usize))
    );
}

#[test]
fn a_tree_has_the_counts_of_plain_searches() {
    let (library, options) = (library(), TreeOptions { min_hits: 3, branches: 3, depth: 4 });
    let tree = library.tree(&star_point(), library.everything(), options).unwrap();
    for (place, node) in tree.nodes.iter().enumerate().filter(|(_, node)| node.transposes_to.is_none()) {
        let result = library.search(&node.query).unwrap();
        let right: Vec<_> = result
            .moves()
            .into_iter()
            .take(3)
            .filter(|(_, tally)| tally.count >= 3 && node.depth < 4)
            .map(|(step, tally)| (Some(step), tally.count))
            .collect();
        assert_eq!(
            tree.nodes
                .iter()
                .filter(|child| child.parent == Some(place))
                .map(|child| (child.played, child.count))
                .collect::<Vec<_>>(),
            right
        );
        assert!(node.games == result.games && result.matches.contains(node.example.unwrap() as usize));
    }
    assert_eq!(random::read(&tree.to_game(&library).to_sgf()).nodes().count(), tree.nodes.len());
    assert!(tree.nodes.len() > 10);
}

#[test]
fn a_tree_recognises_transpositions() {
    let mut library = Library::new();
    library.add("a.sgf", b"(;B[pd];W[qf];B[nc];W[rd];B[qh])(;B[pd];W[qf];B[qh];W[rd];B[nc])");
    let tree = library
        .tree(&star_point(), library.everything(), TreeOptions { min_hits: 1, ..TreeOptions::default() })
        .unwrap();
    assert_eq!(tree.nodes.iter().filter_map(|node| node.transposes_to).collect::<Vec<_>>(), [tree.nodes.len() - 2]);
    assert!(tree.to_game(&library).to_sgf().contains("Transposes to W R14, B O17, W S16, B R12."));
}

#[test]
fn yearly_shares_are_those_of_searches_in_each_year() {
    let (library, query) = (library(), star_point());
    let history = library.search_with_history(&query, library.everything()).unwrap().history.unwrap();
    let (pattern, first) = (
        shares(&history.pattern.years, &library.years(library.everything(), Size::STANDARD)),
        &history.continuations[0],
    );
    assert_eq!(pattern.len(), 7);
    for (share, next) in pattern.iter().zip(shares(&first.years, &history.pattern.years)) {
        let year = select(&library, &format!(r#"{{"from": "{0}", "to": "{0}"}}"#, share.year));
        let matches: Vec<_> = library.search_in(&query, &year).unwrap().matches.ones().map(|id| id as GameId).collect();
        let continued = library
            .hits(&query, &matches)
            .unwrap()
            .into_iter()
            .filter(|hits| hits.iter().any(|hit| hit.continuation.map(|next| next.point) == first.point));
        assert_eq!(
            [share.games, share.of, next.games, next.of].map(|count| count as usize),
            [matches.len(), year.len(), continued.count(), matches.len()]
        );
    }
    assert_eq!([first.first, first.last].map(|seen| seen.unwrap().date.year()), [2010, 2016]);
}

#[test]
fn win_rates_count_games_and_leave_out_those_with_no_winner() {
    let mut library = Library::new();
    library.add("a.sgf", b"(;RE[B+R];B[pd];W[dp];B[pp];W[qf];B[dd];W[qn])(;RE[Void];B[pd];W[qf])");
    let result =
        library.search_with_history(&Query { fixed_color: true, ..star_point() }, library.everything()).unwrap();
    let record = result.history.unwrap().continuations[0].records.white;
    assert_eq!((result.continuations[0].white.count, record.won, record.lost), (3, 0, 1));
}

#[test]
fn each_way_finds_its_own_hits() {
    let library = library();
    let query = Inquiry::from_fragment("X=pdnc&O=qf&area=kasi").unwrap().sketch.query();
    let ways = library.ways(&query, library.everything(), 10).unwrap();
    assert_eq!(ways.iter().map(|way| way.hits).sum::<u64>(), library.search(&query).unwrap().hits);
    assert!(!ways.is_empty() && ways.iter().all(|way| library.search(&way.query).unwrap().hits == way.hits));
}

#[test]
fn a_comparison_and_a_player_agree_with_filters() {
    let (mut library, query) = (library(), star_point());
    let groups = [r#"{"black": "Ann"}"#, r#"{"black": "Bo"}"#].map(|filter| select(&library, filter));
    let comparison = library.compare(&query, [&groups[0], &groups[1]]).unwrap();
    let (top, second) = (comparison.moves[0], library.search_in(&query, &groups[1]).unwrap());
    assert_eq!(
        top.sides[1].count,
        second.continuations.iter().find(|next| next.point == top.point).map_or(0, |next| next.by(top.color).count)
    );
    let ann = library.player("ann").unwrap();
    assert_eq!(
        [ann.games, ann.records.black.won].map(|count| count as usize),
        [67, select(&library, r#"{"player": "Ann", "fate": "won"}"#).len()]
    );
    assert_eq!(ann.corners[0].games, library.search_in(&ann.corners[0].query, &groups[0]).unwrap().games);
    library.merge_players("Bo", "Ann");
    assert_eq!(library.player("Bo").map(|player| (player.name, player.games)), Some(("Ann".into(), 200)));
}

#[test]
fn a_link_holds_the_whole_inquiry() {
    let mut sketch = Sketch {
        sequence: Some(Vec::new()),
        move_limit: Some(50),
        rect: Some(Rect::spanning(Point::new(1, 1), Point::new(5, 4))),
        ..Sketch::new(Size::new(9, 13).unwrap())
    };
    sketch.set(Point::new(2, 2), katachi::search::Cell::WhiteOrEmpty);
    sketch.play(Point::new(3, 3), Color::Black);
    let inquiry = Inquiry {
        sketch,
        filter: Filter { player: Some("a&b=#碁".into()), from: "2016".parse().ok(), ..Filter::default() },
    };
    assert_eq!(Inquiry::from_fragment(&inquiry.to_fragment()), Ok(inquiry));
    assert!(
        ["X=p", "X=zz", "what=1", "filter=%7B", "area=aa"].iter().all(|broken| Inquiry::from_fragment(broken).is_err())
    );
}

#[test]
fn only_web_links_open() {
    let link = |link: &str| SavedSearch { link: link.into(), ..SavedSearch::default() }.web_link().is_some();
    assert_eq!(
        ["https://example.org", "javascript://%0aalert(1)", "data:text/html,http://"].map(link),
        [true, false, false]
    );
}

#[test]
fn every_bundled_search_occurs_in_the_corpus() {
    let searches = SavedSearch::bundled();
    assert!(searches.len() >= 20);
    let library = shared::library("games/pro.tgz");
    let games = |saved: &SavedSearch| library.search(&saved.inquiry().unwrap().sketch.query()).unwrap().games;
    assert_eq!(
        searches.iter().filter(|saved| games(saved) < 20).map(|saved| (&saved.name, games(saved))).collect::<Vec<_>>(),
        []
    );
}

#[test]
fn hints_hold_the_move_and_shrink() {
    let (mut editor, mut quiz) = (
        Editor::new(random::read("(;;B[pd];W[dp];B[pq];W[dd])")),
        Quiz::new(ByColor { black: true, white: false }, false),
    );
    let hints = [Point::new(0, 18), Point::new(10, 5), Point::new(16, 3), Point::new(0, 0)].map(|point| {
        assert_eq!(quiz.guess(&mut editor, point), Guess::Wrong);
        quiz.hint(&editor).filter(|hint| hint.contains(Point::new(15, 3))).unwrap().area()
    });
    assert_eq!(hints, [256, 36, 4, 4]);
    assert_eq!(quiz.guess(&mut editor, Point::new(15, 3)), Guess::Right);
    quiz.advance(&mut editor, || 0.0);
    assert_eq!((editor.cursor().move_number(), quiz.right, quiz.guesses, quiz.misses.len()), (2, 1, 5, 1));
}

#[test]
fn a_drill_replies_by_frequency() {
    let game = random::read("(;;B[pd](;W[qf]KCOUNT[3])(;W[qc]KCOUNT[1]))");
    let children: Vec<_> = game.root().jump(Jump::Forward(1)).children().collect();
    assert_eq!([0.7, 0.8].map(|chance| drill_reply(&children, chance).unwrap().get("W")), [Some("qf"), Some("qc")]);
}

#[test]
fn a_longer_record_of_a_game_is_no_precedent_for_its_departures() {
    let mut library = library();
    let longer = library.game(0).unwrap().to_sgf().replace("PB[", "PB[Copy of ").replace(")\n", ";B[];W[])");
    library.add("copy.sgf", longer.as_bytes());
    let mine = Selection::new([0].into_iter().collect());
    let departures = library.departures(&mine, library.everything(), usize::MAX);
    let records = select(&library, &format!(r#"{{"signature": "{}"}}"#, library.row(0).unwrap().signature));
    assert!(!departures.is_empty() && records.games().contains(200));
    for found in departures {
        let reached = library.search(&found.query).unwrap().games;
        assert_eq!(found.known.games, reached - library.search_in(&found.query, &records).unwrap().games);
    }
}
