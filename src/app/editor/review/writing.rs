//! Writes a review into its record.

use leptos::prelude::*;

use crate::app::lesson::Lesson;
use crate::app::state::{Editing, go_before};
use crate::app::words::t;
use crate::go::Move;
use crate::record::{Editor, Jump};

/// Adds to the current node's comment, unless that has the text already.
fn add_comment(editor: &mut Editor, text: &str) {
    let comment = editor.node().comment();
    if !comment.contains(text) {
        editor.set_text("C", format!("{comment}\n\n{text}").trim_start_matches('\n'));
    }
}

fn write_one(editor: &mut Editor, lesson: &Lesson) {
    go_before(editor, lesson.reviewed.move_number);
    let fork = editor.cursor().node();
    editor.jump(Jump::Forward(1));
    add_comment(editor, &t!("unusual-sentence", sentence = lesson.sentence()));
    editor.go(fork);
    for (place, step) in lesson.reviewed.sequel.iter().enumerate() {
        if editor.play_move(Move { color: step.color, point: Some(step.point) }).is_err() {
            return;
        }
        if place == 0 {
            add_comment(editor, t!("the-usual-sequel"));
        }
    }
}

/// A comment on each move, and its usual sequel as a variation. One undo takes all of it back.
pub fn write(editing: Editing, lessons: &[Lesson]) {
    let documents = editing.documents;
    let state = move || untrack(|| (documents.shown(), documents.with(|document| document.games.editor().version())));
    documents.browse(|document| document.leave_trial());
    if !editing.may_edit() {
        return;
    }
    let before = state();
    documents.edit(|editor| {
        editor.in_one_step(|editor| {
            for lesson in lessons {
                write_one(editor, lesson);
            }
        })
    });
    let written = state();
    if written == before {
        return editing.notices.tell(t!("record-has-review-already"));
    }
    editing.notices.offer_undo(t!("wrote-n-moves-into", moves = lessons.len()), move || {
        if state() == written {
            editing.edit(|editor| _ = editor.undo());
        } else {
            editing.notices.tell(t!("record-has-changed-since"));
        }
    });
}
