//! What dictionaries and commented games say of a position.

use leptos::prelude::*;

use super::board::Scene;
use super::state::{Documents, Sourced};
use super::widgets::{button, folded, for_each_value};
use super::words::t;

fn quotation(documents: Documents, (comment, record, title): Sourced) -> AnyView {
    let hit = comment.hit;
    let open = move || {
        documents.notices.attempt(async move {
            documents.open_from_library(documents.engine.link().game(record).run().await?, Some(hit), 0);
            Ok(())
        })
    };
    view! {
        <figure class="quotation">
            <blockquote tabindex="0">{comment.text}</blockquote>
            <figcaption>
                {button(title).class("link").hint(t!("open-this-record-here")).on(open)}
                {hit.swapped.then(|| view! { <small>" " {t!("black-white-here")}</small> })}
            </figcaption>
        </figure>
    }
    .into_any()
}

/// The first stands open, and its labels are on the board.
pub fn quotations(documents: Documents, comments: ReadSignal<Option<Vec<Sourced>>>) -> AnyView {
    for_each_value(
        move || comments.get().unwrap_or_default(),
        move |mut comments| {
            if comments.is_empty() {
                return ().into_any();
            }
            let first = quotation(documents, comments.remove(0));
            let has_more = !comments.is_empty();
            let more =
                move || comments.iter().map(|comment| quotation(documents, comment.clone())).collect_view().into_any();
            view! {
                <aside aria-label=t!(
                    "from-commented-records"
                )>{first} {has_more.then(|| folded(t!("other-comments"), more))}</aside>
            }
            .into_any()
        },
    )
}

/// Puts the first comment's marks on points that have none.
pub fn add_marks(scene: &mut Scene, comments: &Option<Vec<Sourced>>) {
    for (point, mark) in comments.iter().flatten().take(1).flat_map(|(comment, ..)| &comment.marks) {
        if scene.size.contains(*point) && scene.marks.iter().all(|(at, _)| at != point) {
            scene.marks.push((*point, mark.clone()));
        }
    }
}
