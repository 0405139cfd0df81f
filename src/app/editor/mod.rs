//! The editor: a record on the board, and beside it its tree, its comment and what the library says of it.

mod continuations;
mod files;
mod games;
mod graph;
mod guess;
mod info;
mod reading;
mod review;
mod tools;

use leptos::prelude::*;

use super::board::{Scene, board};
use crate::app::words::{self, Words, t};

use super::state::{App, Document, Documents, Editing, EditorTab, EditorTool};
use super::widgets::{for_each_value, select, stone, tabs};
use crate::app::preferences::look;
use crate::go::{Board, Color};
use crate::record::{Mark, MoveQuality, Node, Standing};
use crate::search::Step;

/// Moves that a game shows before its first step, so that it does not open on a bare board.
const FIRST_MOVES: usize = 8;

/// None are given away of a problem, which starts from stones of both colours.
fn first_moves(root: Node, board: &Board) -> Vec<Step> {
    let moves = root.onward().skip(1).take_while(|node| !node.has_setup()).filter_map(Node::played);
    let steps = moves.map_while(|played| Some(Step { color: played.color, point: played.point? }));
    steps.take(if board.count().white > 0 { 0 } else { FIRST_MOVES }).collect()
}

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
    scene.differing = document.differing_points();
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
    if editing.is_reading() && node.parent().is_none() && !node.forks() && scene.marks.is_empty() {
        scene.coming = first_moves(node, cursor.board());
    }
    let area = editing.area.get().filter(|area| scene.size.contains(area.max));
    let tool = editing.tool.get();
    let is_drawing = tool == EditorTool::Area;
    let zooms = editing.navigation.is_small.get() && !is_drawing;
    Scene { area, outline: document.outline(), ghost: tool.stone(editor), is_drawing, zooms, ..scene }
}

fn player(documents: Documents, color: Color) -> impl IntoView {
    let info = move |names: [&str; 2]| {
        documents.with_editor(|editor| editor.info(names[color as usize]).unwrap_or_default().trim().to_owned())
    };
    let name = move || {
        Some(words::player(&info(["PB", "PW"]))).filter(|name| !name.is_empty()).unwrap_or_else(|| color.words())
    };
    let details = move || {
        let captures = documents.with_editor(|editor| editor.cursor().captures()[color]);
        match info(["BR", "WR"]).as_str() {
            "" => t!("n-captured", captures = captures),
            rank => t!("rank-captures-captured", rank = words::written_rank(rank), captures = captures),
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
    let occasion = move || {
        documents.with(|document| {
            let [event, round, date, result] =
                ["EV", "RO", "DT", "RE"].map(|name| document.games.editor().info(name).unwrap_or_default().trim());
            let result = words::result(result);
            let facts = [event, round, date, &result]
                .into_iter()
                .filter(|fact| !fact.is_empty())
                .collect::<Vec<_>>()
                .join(" · ");
            if document.orientation().is_swapped { t!("colours-swapped-as-played", facts = facts) } else { facts }
        })
    };
    view! {
        <div class="row versus">
            {Color::BOTH.map(|color| player(documents, color))} <small class="occasion">{occasion}</small>
        </div>
    }
}

fn comment(editing: Editing) -> AnyView {
    let documents = editing.documents;
    let text = Memo::new(move |_| {
        documents.with(|document| (document.id, document.editor().cursor().node(), document.editor().node().comment()))
    });
    let qualities = [
        (None, t!("move-editor")),
        (Some(MoveQuality::Tesuji), t!("tesuji")),
        (Some(MoveQuality::Interesting), t!("interesting")),
        (Some(MoveQuality::Doubtful), t!("doubtful")),
        (Some(MoveQuality::Bad), t!("bad")),
    ];
    let good = |color| Some(Standing::GoodFor(color));
    let standings = [
        (None, t!("position")),
        (good(Color::Black), t!("good-for-black")),
        (good(Color::White), t!("good-for-white")),
        (Some(Standing::Even), t!("even")),
        (Some(Standing::Unclear), t!("unclear")),
    ];
    let judgement = move || {
        documents.with_editor(|editor| {
            let node = editor.node();
            let quality = qualities[1..].iter().find(|(quality, _)| *quality == node.quality()).map(|(_, text)| *text);
            let standing =
                standings[1..].iter().find(|(standing, _)| *standing == node.standing()).map(|(_, text)| *text);
            let judged = [quality, standing].into_iter().filter(|_| editing.is_reading());
            [node.name()].into_iter().chain(judged).flatten().collect::<Vec<_>>().join(" · ")
        })
    };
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
            aria-label=t!("comment")
            placeholder=t!("comment")
            class:vacant=move || editing.is_reading() && text.with(|(.., comment)| comment.is_empty())
            readonly=move || editing.is_locked.get() || documents.with(Document::tried) != 0
            prop:value=move || text.with(|(.., comment)| comment.clone())
            on:input=move |event| editing.edit(|editor| editor.set_text("C", &event_target_value(&event)))
        ></textarea>
        <p class="quiet judgement">{judgement}</p>
        <fieldset class="row bare" on:change=leave hidden=move || editing.is_reading()>
            {select(
                t!("quality-of-the-move"),
                qualities,
                move || documents.with_editor(|editor| editor.node().quality()),
                move |quality| editing.edit(|editor| editor.set_quality(quality)),
            )}
            {select(
                t!("judgement-of-the-position"),
                standings,
                move || documents.with_editor(|editor| editor.node().standing()),
                move |standing| editing.edit(|editor| editor.set_standing(standing)),
            )}

        </fieldset>
    }
    .into_any()
}

pub fn screen(app: App) -> AnyView {
    let App { settings, navigation, documents, editing, reviewing, work, .. } = app;
    editing.keep_playing();
    let plain = Memo::new(move |_| documents.with(|document| scene_of(editing, document)));
    let known = continuations::follow(editing, plain);

    let scene = Memo::new(move |_| {
        let mut scene = plain.get();
        known.add_to(&mut scene);
        review::add_to(reviewing, &mut scene);
        scene
    });
    let confirms = Signal::derive(move || !editing.is_reading() || editing.quiz.read().is_some());
    let pane = move |tab| match tab {
        EditorTab::Info => info::pane(editing),
        EditorTab::Continuations => known.pane(),
        EditorTab::Review => review::pane(reviewing),
        EditorTab::Guess => guess::pane(editing),
        EditorTab::Games => games::pane(editing),
    };
    // A row that goes from under the pointer is not told that the pointer has left.
    Effect::watch(move || editing.tab.get(), move |_, _, _| navigation.lit.set(None), false);
    let is_guessing = move || editing.quiz.read().is_some();
    // The tree and the comment would give a guess away, and a review needs its room.
    let shows_record = move || !is_guessing() && editing.tab.get() != EditorTab::Review;
    let shown = Memo::new(move |_| (documents.shown(), documents.with(|document| document.games.editor().version())));
    let has_variations = Memo::new(move |_| {
        shown.get();
        untrack(|| documents.with(|document| document.games.editor().game().main_line().any(Node::forks)))
    });
    let tree = move |is_shown: bool| is_shown.then(|| graph::graph(documents)).into_any();
    let shows_tree = move || shows_record() && (!editing.is_reading() || has_variations.get());
    let notes =
        move |is_shown: bool| is_shown.then(|| view! { <div class="notes">{comment(editing)}</div> }).into_any();
    let edit_tools = move |is_shown: bool| is_shown.then(|| tools::bar(editing)).into_any();
    // A file with one game has none to choose from, until one is to be added.
    let tab_count = move || {
        EditorTab::ALL.len()
            - usize::from(
                editing.is_reading()
                    && documents.with(|document| document.games.len() == 1)
                    && editing.tab.get() != EditorTab::Games,
            )
    };
    view! {
        <div class="workspace editor" class:guessing=is_guessing>
            <section class="left" aria-label=t!("game")>
                {board(
                    scene,
                    look(settings),
                    navigation.lit.into(),
                    confirms,
                    move |gesture| tools::on_gesture(editing, gesture),
                )}
                {tools::navigation(editing, has_variations)}
            </section>
            <section class="panel" aria-label=t!("record")>
                {files::bar(editing, work)}
                {reading::bar(editing)}
                {players(documents)}
                {for_each_value(move || !editing.is_reading() && !is_guessing(), edit_tools)}
                {for_each_value(shows_record, notes)}
                {for_each_value(shows_tree, tree)}
                {for_each_value(tab_count, move |count| tabs(t!("details"), &EditorTab::ALL[..count], editing.tab))}
                <div class="pane">
                    <div class="scroll" tabindex="0" role="group" aria-label=t!("detail")>
                        {for_each_value(move || editing.tab.get(), pane)}
                    </div>
                </div>
            </section>
        </div>
    }
    .into_any()
}
