//! The editor: a record on the board, and beside it its tree, its comment and what the library says of it.

mod actions;
mod continuations;
mod diagram;
mod files;
mod games;
mod graph;
mod guess;
mod info;
mod novelties;
mod state;
mod tools;

pub use actions::{ask_move_number, edit, jump, play, search_position, try_edit};
pub use diagram::show as show_diagram;
pub use files::save;
pub use guess::guess_random_game;
use leptos::prelude::*;
pub use novelties::departure;
pub use state::Editing;
use state::Tab;
pub use tools::Tool;

use super::board::{Scene, board};
use super::commands::command;
use super::state::{Document, app};
use super::widgets::{button, for_each_value, select, stone, tabs};
use crate::go::Color;
use crate::record::{Mark, MoveQuality, Standing};

fn scene(document: &Document) -> Scene {
    let (editor, editing, settings) = (document.editor(), app().editing, app().settings.read());
    let (node, cursor, quiz) = (editor.node(), editor.cursor(), editing.quiz.read());
    let mut scene = Scene::of_board(cursor.board());
    scene.last_move = node.played().filter(|_| settings.last_move).and_then(|played| played.point);
    if let Some(quiz) = quiz.as_ref() {
        return Scene { outline: quiz.hint(editor), ghost: quiz.asks(editor), ..scene };
    }
    (scene.marks, scene.lines) = (node.marks(), node.lines());
    if settings.move_numbers {
        let numbered = cursor
            .numbered_stones(editor.game())
            .into_iter()
            .filter(|(point, _)| scene.marks.iter().all(|mark| mark.0 != *point));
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

fn players() -> impl IntoView {
    let text = |document: &Document, color: Color| {
        let info = |name| document.editor().info(name).map(str::trim).filter(|text| !text.is_empty());
        let (name, rank) = (
            info(["PB", "PW"][color as usize]).unwrap_or(color.name()),
            info(["BR", "WR"][color as usize]).unwrap_or_default(),
        );
        (
            name.to_owned(),
            format!(" {rank} · {} captured", document.editor().cursor().captures()[color]).replace("  · ", " "),
        )
    };
    let player = move |color| {
        let (is_to_play, text) = (
            move || app().documents.with_editor(|editor| editor.to_play() == color),
            Memo::new(move |_| app().documents.with(|document| text(document, color))),
        );
        view! { <span class="player" class:to-play=is_to_play>{stone(color)}<span><strong>{move || text.get().0}</strong><small>{move || text.get().1}</small></span></span> }
    };
    let place = || {
        app().documents.with_editor(|editor| {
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
    view! { <div class="row versus">{Color::BOTH.map(player)}<span class="place" aria-live="polite">{place}</span></div> }
}

fn comment() -> AnyView {
    let (editing, documents) = (app().editing, app().documents);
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
    view! {
        <textarea
            class="comment"
            aria-label="Comment"
            placeholder="Comment"
            readonly=move || editing.is_locked.get()
            prop:value=move || text.get().2
            on:input=|event| edit(|editor| editor.set_text("C", &event_target_value(&event)))
        ></textarea>
        <fieldset class="row bare" disabled=move || editing.is_locked.get()>
            {select("Quality of the move", qualities, move || documents.with_editor(|editor| editor.node().quality()), |quality| edit(|editor| editor.set_quality(quality)))}
            {select("Judgement of the position", standings, move || documents.with_editor(|editor| editor.node().standing()), |standing| edit(|editor| editor.set_standing(standing)))}
            <span class="quiet">{move || documents.with_editor(|editor| editor.node().name().map(String::from))}</span>
        </fieldset>
    }
    .into_any()
}

pub fn screen() -> AnyView {
    let editing = app().editing;
    editing.keep_playing();
    let plain = Memo::new(|_| app().documents.with(scene));
    let known = continuations::follow(plain);
    let scene = Memo::new(move |_| {
        let mut scene = Scene { badges: known.badges(), ..plain.get() };
        novelties::add_to(&mut scene);
        scene
    });
    let confirms = Signal::derive(move || !editing.is_locked.get() || editing.quiz.read().is_some());
    let pane = move |tab| match tab {
        Tab::Info => info::pane(),
        Tab::Continuations => known.pane(),
        Tab::Novelties => novelties::pane(),
        Tab::Guess => guess::pane(),
        Tab::Games => games::pane(),
    };
    let is_guessing = move || editing.quiz.read().is_some();
    // The tree and the comment would give a guess away, and novelties need their room.
    let shows_record = move || !is_guessing() && editing.tab.get() != Tab::Novelties;
    let record = |is_shown: bool| {
        is_shown.then(|| view! { <div class="record-view">{graph::graph()} {comment()}</div> }).into_any()
    };
    view! {
        <div class="workspace editor" class:guessing=is_guessing>
            <section class="left" aria-label="Game">{board(scene, confirms, tools::on_gesture)} {tools::navigation()}</section>
            <section class="panel" aria-label="Record">
                {files::bar()}
                {players()}
                {tools::bar()}
                {for_each_value(shows_record, record)}
                <div class="row">
                    {command("Return to search").dressed(|plain| plain.face("‹ Return to search"))}
                    {command("Search this position").button()}
                    {button("Find novelties").on(novelties::find)}
                    {command("Diagram").button()}
                </div>
                {tabs("Details", &Tab::ALL, editing.tab)}
                <div class="pane">
                    <div class="scroll" tabindex="0" role="group" aria-label="Detail">{for_each_value(move || editing.tab.get(), pane)}</div>
                </div>
            </section>
        </div>
    }
    .into_any()
}
