//! Opening, stepping and editing, in a normal game and in large dictionaries.

use katachi::Library;
use katachi::diagram::Graph;
use katachi::record::{Editor, Game, Jump};
use katachi::search::Query;

use crate::{inputs, time};

pub fn run() {
    let normal = inputs::files(include_bytes!("../../assets/starter.tgz")).swap_remove(0).1;
    for (name, sgf) in [
        ("game", normal),
        ("100,000 nodes", inputs::dictionary(100_000)),
        ("1,000,000 nodes", inputs::dictionary(1_000_000)),
    ] {
        let label = |what| format!("{what}|{name}");
        let mut editor = time(&label("open"), 3, || Editor::new(Game::from_sgf(&sgf).remove(0)));
        assert!(
            time(&label("lay out the graph"), 3, || Graph::new(editor.game())).place(editor.cursor().node()).is_some()
        );
        editor.jump(Jump::Forward(12));
        time(&label("1,000 steps"), 3, || {
            (0..500).for_each(|_| [Jump::Forward(1), Jump::Back(1)].into_iter().for_each(|jump| editor.jump(jump)))
        });
        time(&label("1,000 edits and undos"), 3, || {
            (0..500).for_each(|_| assert!(editor.play(None).is_ok() && editor.undo()))
        });
        assert_eq!((editor.game().to_sgf(), editor.cursor().move_number()), (Game::from_sgf(&sgf)[0].to_sgf(), 12));
        let import = || {
            Some(Library::new()).map(|mut library| (library.add("tree.sgf", sgf.as_bytes()).added, library)).unwrap()
        };
        let (added, library) = time(&label("import"), 3, import);
        let crosscut = Query { variations: true, ..Query::new([8, 8], ["XO", "OX"]) };
        assert_eq!(
            (added, time(&label("search for a crosscut"), 3, || library.search(&crosscut).unwrap()).games),
            (1, 1)
        );
    }
}
