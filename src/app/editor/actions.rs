//! What commands do to the game that is shown.

use leptos::prelude::*;

use crate::app::state::app;
use crate::app::widgets::prompt;
use crate::go::Point;
use crate::record::{Editor, Jump};
use crate::search::Sketch;
use crate::study::Inquiry;

/// Says whether edits are allowed, and tells the user if not.
pub fn may_edit() -> bool {
    let is_blocked = app().editing.is_locked.get_untracked() || app().editing.quiz.read_untracked().is_some();
    if is_blocked {
        app().notices.tell("Nothing can be edited in view mode or while guessing");
    }
    !is_blocked
}

pub fn edit(change: impl FnOnce(&mut Editor)) {
    if may_edit() {
        app().documents.edit(change);
    }
}

/// For an edit that says whether it could be made.
pub fn try_edit(change: impl FnOnce(&mut Editor) -> bool, refusal: &str) {
    if may_edit() && !app().documents.edit(change) {
        app().notices.tell(refusal);
    }
}

pub fn jump(jump: Jump) {
    app().documents.edit(|editor| editor.jump(jump));
}

/// Follows the record if it has a move there, even in view mode, and otherwise adds one.
pub fn play(point: Option<Point>) {
    let known = |editor: &Editor| {
        editor
            .node()
            .children()
            .find(|child| child.played().is_some_and(|played| played.point == point))
            .map(|child| child.id())
    };
    match untrack(|| app().documents.with_editor(known)) {
        Some(child) => app().documents.edit(|editor| editor.go(child)),
        None => edit(|editor| editor.play(point).unwrap_or_else(|illegal| app().notices.tell(illegal.to_string()))),
    }
}

pub fn ask_move_number() {
    prompt("Go to move", "Move number", String::new(), |text| match text.trim().parse() {
        Ok(number) => jump(Jump::MoveNumber(number)),
        Err(_) => app().notices.tell(format!("“{text}” is not a move number")),
    });
}

/// The current position as a pattern, in the editor's rectangle or else in the match that is outlined.
pub fn sketch() -> Sketch {
    let variations = app().inquiries.with_sketch(|sketch| sketch.variations);
    app().documents.with(|document| {
        let (editor, rect) = (document.editor(), app().editing.area.get().or(document.outline));
        Sketch { rect, variations, ..Sketch::default() }.with_board(editor.cursor().board(), editor.to_play())
    })
}

pub fn search_position() {
    app().inquiries.open(Inquiry { sketch: sketch(), filter: app().inquiries.filter() });
}
