//! Diagrams out, and diagrams in.

use katachi::diagram::{Diagram, Graph, Numbering, PasteError, TextStyle, letter_continuations, read_senseis};
use katachi::go::{Color, Point, Rect};
use katachi::record::Jump;
use katachi::search::Cell;

use crate::random;

const KO: &str = "(;;B[ba];W[ca];B[ab];W[bb];B[ss];W[aa];B[jj];W[];B[ba])";

fn corner(from: u32, numbering: Numbering) -> Diagram {
    let mut diagram = Diagram::of_moves(random::read(KO).root().jump(Jump::MoveNumber(from)), 9, numbering);
    diagram.rect = Rect::spanning(Point::new(0, 0), Point::new(3, 2));
    diagram
}

#[test]
fn moves_that_no_stone_shows_become_notes() {
    assert_eq!(
        corner(0, Numbering::FromOne).text(TextStyle::Ascii),
        "+--------\n| 6 1 2 .\n| 3 4 . .\n| . . . .\nBlack plays 1, 5 elsewhere, 7 elsewhere, 8 pass, 9 at 1\n"
    );
    assert!(
        corner(5, Numbering::FromGame)
            .text(TextStyle::Senseis)
            .starts_with("$$Wm6 7 elsewhere, 8 pass, 9 at B19\n$$ +--------\n$$ | 1 X O .\n")
    );
}

#[test]
fn a_diagram_that_we_write_sets_up_its_position() {
    let sketch = read_senseis(&corner(0, Numbering::FromOne).text(TextStyle::Senseis)).unwrap();
    assert_eq!(
        (sketch.query().rows, sketch.to_play),
        (vec![".XO.".into(), "XO..".into(), "....".into()], Color::White)
    );
}

#[test]
fn edges_place_a_pasted_diagram() {
    let sketch = read_senseis("text\n$$W Title\n$$ . ? # |\n$$ a 1 , |\n$$ ------+\n$$ [a|Link]\nmore").unwrap();
    assert_eq!(
        (sketch.query().top_left, sketch.query().rows, sketch.cell(Point::new(17, 17))),
        ([16, 17], vec![".*X".into(), ".O.".into()], Cell::Anything)
    );
    assert_eq!(read_senseis("$$ X O\n$$ O X").unwrap().query().top_left, [8, 8]);
    assert_eq!(
        [read_senseis("hello"), read_senseis("$$\n$$ X O\n$$ X")],
        [Err(PasteError::NoDiagram), Err(PasteError::Ragged)]
    );
}

#[test]
fn users_text_stays_text_in_svg() {
    let mut diagram = Diagram::of_moves(random::read("(;LB[aa:<script>&\u{1}])").root(), 0, Numbering::FromOne);
    diagram.title = "</text><image/>".into();
    let svg = diagram.svg();
    assert!(svg.contains(">&lt;script&gt;&amp;</text>") && !svg.contains("<image"), "{svg}");
}

#[test]
fn figures_cover_the_game() {
    let figures = Diagram::figures(&random::read(KO), 4);
    assert_eq!(
        figures.iter().map(|figure| figure.title.as_str()).collect::<Vec<_>>(),
        ["Figure 1 (1–4)", "Figure 2 (5–8)", "Figure 3 (9–9)"]
    );
}

#[test]
fn labels_on_the_board_keep_their_letters() {
    let points = [0, 1, 2].map(|x| Point::new(x, 0));
    assert_eq!(
        letter_continuations(&points, &[(points[2], "A".into())], true),
        ["B", "C", "A"].map(|letter| Some(letter.to_owned()))
    );
}

#[test]
fn no_two_nodes_of_a_graph_overlap() {
    random::check(200, proptest::strategy::Strategy::prop_flat_map(random::size(), random::sgf), |sgf| {
        let game = random::read(&sgf);
        let graph = Graph::new(&game);
        let places: std::collections::BTreeSet<_> = game.nodes().map(|node| graph.place(node.id()).unwrap()).collect();
        assert_eq!([places.len(), graph.window(0..999, 0..999).count()], [game.nodes().count(); 2]);
    });
}

fn game_of(sgf: &str) -> katachi::record::Game {
    katachi::record::Game::from_sgf(sgf).remove(0)
}

#[test]
fn a_caption_places_only_the_moves_that_are_not_drawn() {
    let stones = |caption: &str| {
        let sketch = read_senseis(&format!("$$W {caption}\n$$ +------\n$$ | 1 . 3\n$$ | 2 . a")).unwrap();
        sketch.board().stones().map(|(point, color)| format!("{}{point} ", color.letter())).collect::<String>()
    };
    let drawn = stones("");
    assert_eq!(
        [stones("White 1 at 3 is better"), stones("1 at a"), stones("Black 4 at a is slow")],
        [(); 3].map(|()| drawn.clone())
    );
    assert_eq!([stones("4 at a"), stones("Joseki (Black 4 connects at a)")], [(); 2].map(|()| format!("{drawn}Bcb ")));
}

#[test]
fn more_than_ten_moves_make_several_senseis_diagrams() {
    let game = game_of("(;;B[ba];W[aa];B[ab];W[ea];B[fa];W[eb];B[fb];W[ca];B[db];W[cb];B[da];W[bb])");
    let mut diagram = Diagram::of_moves(game.root(), 12, Numbering::FromOne);
    diagram.rect = Rect::spanning(Point::new(0, 0), Point::new(5, 1));
    let first = "$$B\n$$ +------------\n$$ | 2 1 8 . 4 5\n$$ | 3 . 0 9 6 7\n";
    let second = "$$Bm11\n$$ +------------\n$$ | . X O 1 O X\n$$ | X 2 O X O X\n";
    assert_eq!(diagram.text(TextStyle::Senseis), format!("{first}\n{second}"));
}

#[test]
fn figures_follow_the_numbers_and_the_view_of_the_record() {
    let figures = Diagram::figures(&game_of("(;VW[aa:ee]C[Intro];B[bb]MN[41];W[cc]C[Bad];B[dd]VW[]MN[1])"), 50);
    let shown: Vec<_> =
        figures.iter().map(|figure| (figure.title.as_str(), figure.rect.width(), figure.coordinates)).collect();
    assert_eq!(shown, [("Figure 1 (41–42)", 5, true), ("Figure 2 (1–1)", 19, true)]);
    assert_eq!(figures[0].comments, [(0, "Intro".to_owned()), (42, "Bad".to_owned())]);
    assert!(figures[0].svg_with_comments().contains("42: Bad"));
}

#[test]
fn a_folded_tree_has_the_alternatives_side_by_side() {
    let bush = format!("(;W[bb]{})", "(;B[cc];W[dd])".repeat(300));
    let game = game_of(&format!("(;FF[4];B[aa]{bush}{bush}{bush})"));
    let choices: Vec<_> = game.root().jump(Jump::Forward(1)).children().collect();
    let rows = |graph: &Graph| choices.iter().map(|node| graph.place(node.id()).unwrap().1).collect::<Vec<_>>();
    assert_eq!(rows(&Graph::folded(choices[1])), [0, 1, 2]);
    assert!(Graph::new(&game).height() >= 900);
}
