//! The editor: undo, saving, rules and navigation.

use katachi::go::{Color, Point, Size, Symmetry};
use katachi::record::{Editor, Game, Illegal, Jump, Mark, MoveQuality, Node};
use proptest::prelude::*;

use crate::random;

fn at(letters: &str) -> Point {
    Point::from_sgf(letters).unwrap()
}

fn editor(sgf: &str) -> Editor {
    let mut editor = Editor::new(random::read(sgf));
    editor.jump(Jump::End);
    editor
}

fn tree(editor: &Editor) -> String {
    editor.game().to_sgf().replace("FF[4]CA[UTF-8]", "").replace('\n', "")
}

fn act(editor: &mut Editor, (kind, point, node): (u8, Point, prop::sample::Index)) {
    match kind {
        0..=3 => _ = editor.play(Some(point)),
        4 => _ = editor.play(None),
        5 => editor.set_stone(point, [None, Some(Color::Black), Some(Color::White)][node.index(3)]),
        6 => editor
            .set_mark(point, [None, Some(Mark::Triangle), Some(Mark::Label("a:] b".into()))][node.index(3)].clone()),
        7 => editor.set_text("C", ["", "text\r\n\\ ]"][node.index(2)]),
        8 => editor.set_info("PB", "name"),
        9 => _ = editor.delete_node(),
        10 => _ = editor.delete_variation(),
        11 => editor.promote(),
        12 => editor
            .copy_branch()
            .into_iter()
            // A branch that plays on a stone is refused, and then the cut is taken back.
            .for_each(|branch| assert!(editor.delete_node() && (editor.paste_branch(&branch) || editor.undo()))),
        13 => editor.transform([Symmetry::MIRROR, Symmetry::CLOCKWISE][node.index(2)]),
        14 => editor.swap_colors(),
        15 => editor.set_quality(Some(MoveQuality::Doubtful)),
        16 => _ = editor.undo(),
        _ => editor.go(*node.get(&editor.game().nodes().map(Node::id).collect::<Vec<_>>())),
    }
}

#[test]
fn edits_can_be_saved_undone_and_redone() {
    let cases = random::size().prop_flat_map(|size| {
        (random::sgf(size), prop::collection::vec((0..21u8, random::point(size), any::<prop::sample::Index>()), 0..40))
    });
    random::check(400, cases, |(sgf, actions)| {
        let first = random::read(&sgf.replacen("(;", "(;FF[4]CA[UTF-8]", 1));
        let mut editor = Editor::new(first.clone());
        for action in actions {
            act(&mut editor, action);
            assert_eq!(*editor.cursor().board(), editor.node().board());
        }
        let edited = editor.game().clone();
        assert_eq!(random::read(&edited.to_sgf()), edited);
        let undos = std::iter::from_fn(|| editor.undo().then_some(())).count();
        assert_eq!((editor.game(), editor.game().size(), editor.version()), (&first, first.size(), 0));
        assert!((0..undos).all(|_| editor.redo()));
        assert_eq!(*editor.game(), edited);
    });
}

#[test]
fn illegal_moves_are_refused() {
    let mut ko = editor("(;B[ba];W[ca];B[ab];W[bb];B[ss];W[aa])");
    assert_eq!([ko.play(Some(at("ba"))), ko.play(Some(at("bb")))], [Err(Illegal::Ko), Err(Illegal::Occupied)]);
    assert_eq!([ko.play(Some(at("jj"))), ko.play(None), ko.play(Some(at("ba")))], [Ok(()); 3]);
    assert_eq!(editor("(;AW[ba][ab]PL[B])").play(Some(at("aa"))), Err(Illegal::Suicide));
}

#[test]
fn the_main_line_is_never_deleted_as_a_variation() {
    let mut editor = editor("(;;B[aa](;W[bb])(;W[cc];B[dd]))");
    assert!(!editor.delete_variation());
    editor.jump(Jump::EndOfNextVariation);
    editor.promote();
    editor.jump(Jump::NextVariation);
    assert!(editor.delete_variation());
    assert_eq!(tree(&editor), "(;;B[aa];W[cc];B[dd])");
}

#[test]
fn turning_and_swapping_take_markup_and_info_along() {
    let mut editor = editor("(;SZ[9:13]PB[b]RE[B+2]KM[6.5]AB[aa:bc];W[cd]LB[ab:aa]AR[aa:bb];B[])");
    editor.transform(Symmetry::CLOCKWISE);
    editor.swap_colors();
    assert_eq!(tree(&editor), "(;SZ[13:9]PW[b]RE[W+2]KM[-6.5]AW[ka:mb];B[jc]LB[la:aa]AR[ma:lb];W[])");
    assert_eq!(editor.game().size(), Size::new(13, 9).unwrap());
}

#[test]
fn typing_a_comment_is_one_edit() {
    let mut editor = editor("(;B[aa])");
    ["g", "go", "good"].into_iter().for_each(|text| editor.set_text("C", text));
    assert!(editor.undo() && !editor.can_undo());
}

/// The worked example of PilotGOne's manual. `/` is the root, and `-` means that the jump has no effect.
#[test]
fn variation_commands_follow_pilotgone() {
    let shape = "(/AB(CD(EFG)(HJ))(K(LM)(NO(PQ)(R)))(ST))";
    let game: Game = random::read(
        &shape
            .chars()
            .map(|part| if "()".contains(part) { part.into() } else { format!(";N[{part}]") })
            .collect::<String>(),
    );
    let statements = [
        (Jump::Start, "ABCDEFGHJKLMNOPQRST:/"),
        (Jump::End, "/ABCDEFGHJKLMNOPQRST:G"),
        (Jump::NextVariation, "CD:K EFG:H HJ:K R:S ABST:-"),
        (Jump::ThisVariation, "CD:C EFG:E"),
        (Jump::PreviousVariation, "LM:C HJ:E NOPQ:L ABCDEFG:-"),
        (Jump::EndOfPreviousVariation, "KLM:G NOPQST:M"),
        (Jump::EndOfThisVariation, "ABCDEFG:G HJ:J"),
        (Jump::EndOfNextVariation, "CD:M LM:Q ST:-"),
        (Jump::SkipBack, "ABC:/ DEH:C OPR:N"),
        (Jump::SkipForward, "AB:C CD:E EFG:G K:L NO:P PQ:Q"),
    ];
    for (jump, (starts, end)) in statements
        .into_iter()
        .flat_map(|(jump, all)| all.split(' ').map(move |one| (jump, one.split_once(':').unwrap())))
    {
        for start in game.nodes().filter(|node| starts.contains(node.name().unwrap())) {
            assert_eq!(
                start.jump(jump).name(),
                if end == "-" { start.name() } else { Some(end) },
                "{jump:?} from {:?}",
                start.name()
            );
        }
    }
    for (node, (begin, end)) in game.nodes().flat_map(|node| {
        [
            (node, (Jump::PreviousVariation, Jump::EndOfPreviousVariation)),
            (node, (Jump::NextVariation, Jump::EndOfNextVariation)),
        ]
    }) {
        if node.jump(begin).id() != node.id() {
            assert_eq!(node.jump(begin).jump(Jump::EndOfThisVariation).id(), node.jump(end).id());
        }
    }
}

#[test]
fn each_branch_shows_and_changes_its_own_game_info() {
    let mut editor = editor("(;GM[1](;PB[A];B[pd])(;PB[C];B[dd]))");
    assert_eq!(editor.info("PB"), Some("A"));
    editor.go(editor.game().nodes().last().unwrap().id());
    assert_eq!(editor.info("PB"), Some("C"));
    editor.set_info("EV", "Cup");
    assert_eq!(tree(&editor), "(;GM[1](;PB[A];B[pd])(;PB[C]EV[Cup];B[dd]))");
}

#[test]
fn typing_is_one_edit_that_keeps_only_its_last_text() {
    let mut editor = editor("(;C[root];B[pd]C[old]TR[pd])");
    let (before, long) = (tree(&editor), "x".repeat(2000));
    (0..=long.len()).for_each(|len| editor.set_text("C", &long[..len]));
    let after = tree(&editor);
    assert_eq!((editor.node().get("C"), editor.node().get("TR")), (Some(long.as_str()), Some("pd")));
    assert!(format!("{editor:?}").len() < 20_000);
    assert!(editor.undo() && tree(&editor) == before && !editor.can_undo());
    assert!(editor.redo() && tree(&editor) == after);
}

fn editor_of(sgf: &str) -> katachi::record::Editor {
    katachi::record::Editor::new(katachi::record::Game::from_sgf(sgf).remove(0))
}

#[test]
fn a_branch_is_not_pasted_onto_stones() {
    let mut source = editor_of("(;;B[aa](;W[bb])(;W[cc]))");
    source.jump(Jump::Forward(2));
    source.jump(Jump::MoveNumber(1));
    let branch = source.copy_branch().unwrap();
    assert!(!editor_of("(;AB[cc])").paste_branch(&branch));
    assert!(editor_of("(;AB[dd])").paste_branch(&branch));
}

#[test]
fn a_handicap_in_the_info_is_set_up() {
    let set = |editor: &mut katachi::record::Editor, stones| {
        editor.set_info("HA", stones);
        (editor.place_handicap(), editor.cursor().board().stones().count(), editor.to_play())
    };
    let mut new = editor_of("(;SZ[19])");
    assert_eq!(
        [set(&mut new, "4"), set(&mut new, "2"), set(&mut new, "")],
        [(true, 4, Color::White), (true, 2, Color::White), (true, 0, Color::Black)]
    );
    assert_eq!(set(&mut editor_of("(;AB[aa]AW[bb])"), "3"), (false, 2, Color::Black));
    assert_eq!(set(&mut editor_of("(;;B[aa])"), "3").1, 0);
    new.set_to_play(Color::White);
    assert_eq!(new.to_play(), Color::White);
}

#[test]
fn a_guess_scores_once_and_may_be_a_mirror_image() {
    use katachi::study::{Guess, Quiz};
    let mut editor = editor_of("(;AB[pd]AW[qc];B[qd];W[pc])");
    let mut quiz = Quiz::new(katachi::go::ByColor { black: true, white: true }, true);
    let mut guess = |editor: &mut _, point| quiz.guess(editor, Point::from_sgf(point).unwrap());
    assert_eq!(
        [guess(&mut editor, "pc"), guess(&mut editor, "aa"), guess(&mut editor, "pc")],
        [Guess::Right, Guess::Wrong, Guess::Right]
    );
    editor.jump(Jump::Start);
    assert_eq!(guess(&mut editor, "qd"), Guess::Right);
    assert_eq!((quiz.found_at_once(), quiz.asked(), quiz.guesses), (1, 2, 3));
}
