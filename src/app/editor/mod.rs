//! The editor: a record on the board, and beside it its tree, its comment and what the library says of it.

mod continuations;
mod files;
mod games;
mod graph;
mod guess;
mod info;
mod novelties;
mod tools;

use leptos::prelude::*;

use super::board::{Scene, board};
use super::commands::Commands;
use super::state::{App, Command, Document, Documents, Editing, EditorTab};
use super::widgets::{button, for_each_value, select, stone, tabs};
use crate::app::preferences::look;
use crate::go::Color;
use crate::record::{Mark, MoveQuality, Standing};

fn scene_of(editing: Editing, document: &Document) -> Scene {
    let editor = document.editor();
    let settings = editing.settings.read();
    let node = editor.node();
    let cursor = editor.cursor();
    let quiz = editing.quiz.read();
    let mut scene = Scene::of_board(cursor.board());
    scene.last_move = node.played().filter(|_| settings.last_move).and_then(|played| played.point);
    if let Some(quiz) = quiz.as_ref() {
        return Scene { outline: quiz.hint(editor), ghost: quiz.asks(editor), ..scene };
    }
    scene.marks = node.marks();
    scene.lines = node.lines();
    if settings.move_numbers {
        let numbered = cursor
            .numbered_stones(editor.game())
            .into_iter()
            .filter(|(point, _)| scene.marks.iter().all(|(at, _)| at != point));
        scene
            .marks
            .extend(numbered.map(|(point, number)| (point, Mark::Label(number.to_string()))).collect::<Vec<_>>());
    }
    let children = node.children().filter(|_| settings.next_moves || node.forks());
    scene.next_moves =
        children.filter_map(|child| child.played().and_then(|played| Some((played.point?, played.color)))).collect();
    let ghost = editing.tool.get().stone(editor).filter(|_| !editing.is_locked.get());
    Scene {
        area: editing.area.get().filter(|area| scene.size.contains(area.max)),
        outline: document.outline,
        ghost,
        ..scene
    }
}

fn player(documents: Documents, color: Color) -> impl IntoView {
    let info = move |names: [&str; 2]| {
        documents.with_editor(|editor| editor.info(names[color as usize]).unwrap_or_default().trim().to_owned())
    };
    let name =
        move || Some(info(["PB", "PW"])).filter(|name| !name.is_empty()).unwrap_or_else(|| color.name().to_owned());
    let details = move || {
        let captures = documents.with_editor(|editor| editor.cursor().captures()[color]);
        match info(["BR", "WR"]).as_str() {
            "" => format!(" {captures} captured"),
            rank => format!(" {rank} · {captures} captured"),
        }
    };
    let is_to_play = move || documents.with_editor(|editor| editor.to_play() == color);
    view! {
        <span class="player" class:to-play=is_to_play>
            {stone(color)}
            <span>
                <strong>{name}</strong>
                <small>{details}</small>
            </span>
        </span>
    }
}

fn players(documents: Documents) -> impl IntoView {
    let place = move || {
        documents.with_editor(|editor| {
            let played = editor
                .node()
                .played()
                .map(|played| played.point.map_or("pass".into(), |point| point.name(editor.game().size())));
            format!(
                "Move {}{}",
                editor.cursor().move_number(),
                played.map(|name| format!(" · {name}")).unwrap_or_default()
            )
        })
    };
    view! {
        <div class="row versus">
            {Color::BOTH.map(|color| player(documents, color))} <span class="place" aria-live="polite">
                {place}
            </span>
        </div>
    }
}

fn comment(editing: Editing) -> AnyView {
    let documents = editing.documents;
    let text = Memo::new(move |_| {
        documents.with(|document| (document.id, document.editor().cursor().node(), document.editor().node().comment()))
    });
    let qualities = [
        (None, "Move: –"),
        (Some(MoveQuality::Tesuji), "Tesuji"),
        (Some(MoveQuality::Interesting), "Interesting"),
        (Some(MoveQuality::Doubtful), "Doubtful"),
        (Some(MoveQuality::Bad), "Bad"),
    ];
    let good = |color| Some(Standing::GoodFor(color));
    let standings = [
        (None, "Position: –"),
        (good(Color::Black), "Good for Black"),
        (good(Color::White), "Good for White"),
        (Some(Standing::Even), "Even"),
        (Some(Standing::Unclear), "Unclear"),
    ];
    let element = NodeRef::<leptos::html::Textarea>::new();
    let place = Memo::new(move |_| text.with(|&(document, node, _)| (document, node)));
    let to_top = move |_: &_, _: Option<&_>, _| _ = element.get_untracked().map(|element| element.set_scroll_top(0));
    Effect::watch(move || place.get(), to_top, false);
    // Otherwise the arrows would go on choosing, and no longer step through the game.
    let leave = |event: web_sys::Event| _ = event_target::<web_sys::HtmlElement>(&event).blur();
    view! {
        <textarea
            node_ref=element
            class="comment"
            aria-label="Comment"
            placeholder="Comment"
            readonly=move || editing.is_locked.get()
            prop:value=move || text.with(|(.., comment)| comment.clone())
            on:input=move |event| editing.edit(|editor| editor.set_text("C", &event_target_value(&event)))
        ></textarea>
        <fieldset class="row bare" on:change=leave disabled=move || editing.is_locked.get()>
            {select(
                "Quality of the move",
                qualities,
                move || documents.with_editor(|editor| editor.node().quality()),
                move |quality| editing.edit(|editor| editor.set_quality(quality)),
            )}
            {select(
                "Judgement of the position",
                standings,
                move || documents.with_editor(|editor| editor.node().standing()),
                move |standing| editing.edit(|editor| editor.set_standing(standing)),
            )}
            <span class="quiet">{move || documents.with_editor(|editor| editor.node().name().map(String::from))}</span>
        </fieldset>
    }
    .into_any()
}

pub fn screen(app: App) -> AnyView {
    let App { settings, navigation, documents, editing, work, .. } = app;
    editing.keep_playing();
    let plain = Memo::new(move |_| documents.with(|document| scene_of(editing, document)));
    let known = continuations::follow(editing, plain);
    let found = novelties::follow(editing);
    let scene = Memo::new(move |_| {
        let mut scene = Scene { badges: known.badges(), ..plain.get() };
        found.add_to(&mut scene);
        scene
    });
    let confirms = Signal::derive(move || !editing.is_locked.get() || editing.quiz.read().is_some());
    let pane = move |tab| match tab {
        EditorTab::Info => info::pane(editing),
        EditorTab::Continuations => known.pane(),
        EditorTab::Novelties => found.pane(),
        EditorTab::Guess => guess::pane(editing),
        EditorTab::Games => games::pane(editing),
    };
    let is_guessing = move || editing.quiz.read().is_some();
    // The tree and the comment would give a guess away, and novelties need their room.
    let shows_record = move || !is_guessing() && editing.tab.get() != EditorTab::Novelties;
    let record = move |is_shown: bool| {
        is_shown
            .then(|| view! { <div class="record-view">{graph::graph(documents)} {comment(editing)}</div> })
            .into_any()
    };
    view! {
        <div class="workspace editor" class:guessing=is_guessing>
            <section class="left" aria-label="Game">
                {board(
                    scene,
                    look(settings),
                    navigation.lit.into(),
                    confirms,
                    move |gesture| tools::on_gesture(editing, gesture),
                )}
                {tools::navigation(editing)}
            </section>
            <section class="panel" aria-label="Record">
                {files::bar(editing, work)}
                {players(documents)}
                {tools::bar(editing)}
                {for_each_value(shows_record, record)}
                <div class="row">
                    {editing.dressed(Command::ReturnToSearch, |plain| plain.face("‹ Return to search"))}
                    {editing.button(Command::SearchPosition)}
                    {button("Find novelties").on(move || editing.tab.set(EditorTab::Novelties))}
                    {editing.button(Command::Diagram)}
                </div>
                {tabs("Details", &EditorTab::ALL, editing.tab)}
                <div class="pane">
                    <div class="scroll" tabindex="0" role="group" aria-label="Detail">
                        {for_each_value(move || editing.tab.get(), pane)}
                    </div>
                </div>
            </section>
        </div>
    }
    .into_any()
}
