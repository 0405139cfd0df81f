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
