//! Drawing a pattern: the tools and options under the board.

use leptos::prelude::*;

use crate::app::board::{Gesture, Press};
use crate::app::commands::command;
use crate::app::preferences::switch;
use crate::app::state::app;
use crate::app::widgets::{button, checkbox, field, for_each_value, menu, select};
use crate::go::{Color, Point, Rect, Size};
use crate::library::is_searched;
use crate::search::{Cell, Sketch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Play,
    Set(Cell),
    /// A rectangle by two taps, and the first of them.
    Area(Option<Point>),
}

impl Tool {
    /// The stone that it would place.
    pub fn stone(self, sketch: &Sketch) -> Option<Color> {
        match self {
            Tool::Play => Some(sketch.to_play),
            Tool::Set(cell) => cell.stone(),
            Tool::Area(_) => None,
        }
    }
}

fn sketch(change: impl FnOnce(&mut Sketch)) {
    app().inquiries.change(|inquiry| change(&mut inquiry.sketch));
}

pub fn pass() {
    sketch(|sketch| sketch.to_play = !sketch.to_play);
}

/// Takes the stones and the rectangle away, and leaves the options.
pub fn clear() {
    sketch(|sketch| {
        *sketch = Sketch {
            cells: Default::default(),
            rect: None,
            to_play: Color::Black,
            sequence: sketch.sequence.as_ref().map(|_| Vec::new()),
            ..sketch.clone()
        }
    });
}

/// Plays a continuation, and searches on.
pub fn play(point: Point, color: Color) {
    sketch(|sketch| sketch.follow(point, color));
    app().searching.search();
}

pub fn choose_area(rect: Rect) {
    sketch(|sketch| sketch.rect = Some(rect).filter(|&rect| rect != sketch.size.rect()));
    app().searching.tool.update(|tool| *tool = if let Tool::Area(_) = tool { Tool::Play } else { *tool });
}

fn press(Press { point, shift, other }: Press) {
    let toggle =
        |cell: Cell| sketch(|sketch| sketch.set(point, if sketch.cell(point) == cell { Cell::Empty } else { cell }));
    match app().searching.tool.get_untracked() {
        _ if other => toggle(Cell::Empty),
        _ if shift => toggle(Cell::Anything),
        Tool::Play => sketch(|sketch| sketch.play_in_turn(point)),
        Tool::Set(cell) => toggle(cell),
        Tool::Area(None) => app().searching.tool.set(Tool::Area(Some(point))),
        Tool::Area(Some(corner)) => choose_area(Rect::spanning(corner, point)),
    }
}

pub fn on_gesture(gesture: Gesture) {
    match gesture {
        Gesture::Again(_) if !app().settings.read_untracked().search_at_once => app().searching.search(),
        Gesture::Press(pressed) | Gesture::Again(pressed) => press(pressed),
        Gesture::Drag(rect) => choose_area(rect),
    }
}

fn options() -> impl IntoView {
    let flag = |label, get: fn(&Sketch) -> bool, set: fn(&mut Sketch, bool)| {
        checkbox(label, move || app().inquiries.with_sketch(get), move |on| sketch(|sketch| set(sketch, on)))
    };
    let in_order =
        |sketch: &mut Sketch, on: bool| if on { sketch.sequence = Some(Vec::new()) } else { sketch.end_sequence() };
    let players = [(None, "Either"), (Some(Color::Black), "Black"), (Some(Color::White), "White")];
    let set_next =
        |next: Option<Color>| sketch(|sketch| (sketch.next, sketch.to_play) = (next, next.unwrap_or(sketch.to_play)));
    let is_set = || app().inquiries.with_sketch(|sketch| sketch.fixed_color.is_some());
    view! {
        <div class="row">
            {flag("Fixed colour", Sketch::is_color_fixed, |sketch, on| sketch.fixed_color = Some(on))}
            {move || is_set().then(|| button("Make automatic").class("link").on(|| sketch(|sketch| sketch.fixed_color = None)))}
        </div>
        {flag("Fixed anchor", |sketch| sketch.fixed_anchor, |sketch, on| sketch.fixed_anchor = on)}
        {flag("Search variations too", |sketch| sketch.variations, |sketch, on| sketch.variations = on)}
        {flag("Moves from here in this order", |sketch| sketch.sequence.is_some(), in_order)}
        {select("Who plays next", players, || app().inquiries.with_sketch(|sketch| sketch.next), set_next)}
        {field("Move limit").placeholder("None").number(|| app().inquiries.with_sketch(|sketch| sketch.move_limit), |limit| sketch(|sketch| sketch.move_limit = limit))}
        {switch("Search on every change", |all| &mut all.search_at_once)}
    }
}

/// The options that are in force, in a few words.
fn describe_options(sketch: &Sketch) -> String {
    let parts = [
        sketch.fixed_color.map(|fixed| if fixed { "fixed colour" } else { "either colour" }.to_owned()),
        sketch.fixed_anchor.then(|| "fixed anchor".to_owned()),
        sketch.variations.then(|| "variations".to_owned()),
        sketch.sequence.as_ref().map(|_| "in order".to_owned()),
        sketch.next.map(|color| format!("{} next", color.name())),
        sketch.move_limit.map(|limit| format!("by move {limit}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn board_sizes() -> AnyView {
    let sizes = || {
        let held = app().of_status(|status| status.sizes.clone()).into_iter().map(|(size, _)| size);
        let mut sizes: Vec<Size> = held.filter(|&size| is_searched(size)).collect();
        sizes.extend(Some(app().inquiries.with_sketch(|sketch| sketch.size)).filter(|size| !sizes.contains(size)));
        sizes
    };
    let choice = |sizes: Vec<Size>| {
        let current = || app().inquiries.with_sketch(|sketch| sketch.size);
        let choices: Vec<_> = sizes.iter().map(|&size| (size, size.to_string())).collect();
        (sizes.len() > 1).then(|| view! { <span class="bare">{select("Board size", choices, current, |size| sketch(|sketch| *sketch = Sketch::new(size)))}</span> }).into_any()
    };
    for_each_value(sizes, choice)
}

pub fn bar() -> impl IntoView {
    let tool = |name, tool: Tool, face: Option<&'static str>| {
        let is_chosen = move || {
            matches!((app().searching.tool.get(), tool), (Tool::Area(_), Tool::Area(_)))
                || app().searching.tool.get() == tool
        };
        command(name).dressed(|plain| {
            face.into_iter()
                .fold(plain, |plain, class| plain.class("square").face(view! { <span class=class></span> }))
                .pressed(is_chosen)
        })
    };
    let turn = || app().inquiries.with_sketch(|sketch| ["turn black", "turn white"][sketch.to_play as usize]);
    let play_or_pass =
        || if app().searching.tool.get() == Tool::Play { pass() } else { app().searching.tool.set(Tool::Play) };
    let play = button("Play in turn")
        .hint("Play in turn (1). Press again to change whose turn it is")
        .class("square")
        .face(view! { <span class=turn></span> });
    view! {
        <div class="toolbar">
            <div class="group" role="group" aria-label="Tools">
                {play.pressed(|| app().searching.tool.get() == Tool::Play).on(play_or_pass)}
                {tool("Black stones", Tool::Set(Cell::Black), Some("stone black"))}
                {tool("White stones", Tool::Set(Cell::White), Some("stone white"))}
                {tool("Erase", Tool::Set(Cell::Empty), None)}
                {tool("Anything", Tool::Set(Cell::Anything), None)}
                {tool("Black or empty", Tool::Set(Cell::BlackOrEmpty), Some("stone wild black"))}
                {tool("White or empty", Tool::Set(Cell::WhiteOrEmpty), Some("stone wild white"))}
                {tool("Choose a rectangle", Tool::Area(None), None)}
            </div>
            <div class="group">
                {command("Undo last change").dressed(|plain| plain.enabled(|| !app().inquiries.trail.read().before.is_empty()))}
                {command("Redo last change").dressed(|plain| plain.enabled(|| !app().inquiries.trail.read().after.is_empty()))}
                {command("Clear the board").button()}
            </div>
            {command("Whole board").dressed(|plain| plain.enabled(|| app().inquiries.with_sketch(|sketch| sketch.rect.is_some())))}
            {menu("Options", "right form", options)}
            {board_sizes()}
            <span class="quiet in-force">{|| app().inquiries.with_sketch(describe_options)}</span>
        </div>
    }
}
