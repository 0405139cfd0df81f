//! The game info, to read and edit.

use leptos::prelude::*;

use crate::app::overlays::prompt;
use crate::app::state::{Editing, Engine, Navigation};
use crate::app::widgets::{Icon, button, field, for_each_value};
use crate::app::words::{Message, t};
use crate::library::GameRow;
use crate::library::ids::RecordId;
use crate::record::Editor;

#[rustfmt::skip]
const FIELDS: [(&str, Message); 17] = [
    ("PB", Message("black-player")), ("BR", Message("black-rank")), ("RE", Message("result")), ("PW", Message("white-player")), ("WR", Message("white-rank")), ("DT", Message("date")),
    ("EV", Message("event")), ("RO", Message("round")), ("PC", Message("place")), ("KM", Message("komi")), ("HA", Message("handicap")), ("RU", Message("rules")),
    ("GN", Message("game-name")), ("TM", Message("time-limit")), ("SO", Message("source")), ("AN", Message("annotator")), ("CP", Message("copyright")), 
];

/// Published commentaries on a game of the library.
fn references(engine: Engine, navigation: Navigation, record: Option<RecordId>) -> AnyView {
    let Some(record) = record else { return ().into_any() };
    let row = RwSignal::new(None::<GameRow>);
    Effect::new(move || {
        engine.version.track();
        let opening = engine.link().game(record);
        engine.notices.attempt(async move {
            if let Ok(game) = opening.run().await {
                row.try_set(Some(game.row));
            }
            Ok(())
        });
    });
    let set = move |source: String, on| {
        if let Some(row) = row.try_get().flatten() {
            engine.notices.attempt(engine.link().set_reference(row.signature, source.clone(), on).run());
        }
    };
    let chip = move |source: String| {
        view! {
            <span class="chip">
                {format!("★ {source}")}
                {button(t!("remove-source", source = source)).icon(Icon::CLOSE).on(move || set(source.clone(), false))}
            </span>
        }
    };
    let add = move || {
        prompt(navigation, t!("add-a-reference"), t!("book-journal-or-site"), String::new(), move |source| {
            set(source, true)
        })
    };
    let adding = move || {
        row.read()
            .as_ref()
            .is_some_and(GameRow::can_be_referenced)
            .then(|| button(t!("add-a-reference-ellipsis")).class("link").on(add))
    };
    view! {
        <div class="row after">
            {move || row.get().into_iter().flat_map(|row| row.references).map(chip).collect_view()} {adding}
        </div>
    }
    .into_any()
}

pub fn pane(editing: Editing) -> AnyView {
    let documents = editing.documents;
    let info = |editor: &Editor| FIELDS.map(|(name, _)| editor.info(name).unwrap_or_default().to_owned());
    let values = Memo::new(move |_| (documents.shown(), documents.with(|document| info(document.games.editor()))));
    let entry = move |(at, (name, label)): (usize, (&'static str, Message))| {
        let typed = move |text: String| {
            editing.edit(|editor| {
                editor.set_info(name, &text);
                if name == "HA" {
                    editor.place_handicap();
                }
            })
        };
        let done = move |_| {
            if name == "HA" && editing.may_edit() && !documents.edit(Editor::place_handicap) {
                editing.notices.tell(t!("handicaps-stones-not-placed"));
            }
        };

        field(label).on_typing(typed).bind(move || values.with(|(_, values)| values[at].clone()), done)
    };
    let about = Memo::new(move |_| {
        (
            documents.shown(),
            documents.with(|document| document.games.editor().info("GC").unwrap_or_default().to_owned()),
        )
    });
    view! {
        <fieldset
            class="fields narrow"
            disabled=move || editing.is_locked.get() || documents.with(|document| document.tried() > 0)
        >
            {FIELDS.into_iter().enumerate().map(entry).collect_view()}
            <label class="field wide">
                <span>{t!("about-the-game")}</span>
                <textarea
                    rows="3"
                    prop:value=move || about.get().1
                    on:input=move |event| editing.edit(|editor| editor.set_info("GC", &event_target_value(&event)))
                ></textarea>
            </label>
        </fieldset>
        {for_each_value(
            move || documents.with(|document| document.origin.map(|origin| origin.record)),
            move |record| references(editing.engine, editing.navigation, record),
        )}
    }
    .into_any()
}
