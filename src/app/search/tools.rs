//! Drawing a pattern: the tools and options under the board.

use leptos::prelude::*;

use crate::app::board::{Gesture, Press};
use crate::app::commands::{Commands, hint_of};
use crate::app::preferences::switch;
use crate::app::state::{Command, Engine, SearchTool, Searches, Searching};
use crate::app::widgets::{Icon, button, checkbox, field, for_each_value, menu, select};
use crate::app::words::t;
use crate::go::{Color, Rect, Size};
use crate::library::is_searched;
use crate::search::{Cell, Sketch};

pub fn choose_area(searching: Searching, rect: Rect) {
    searching.searches.change_sketch(|sketch| {
        sketch.rect = Some(rect).filter(|&rect| rect != sketch.size.rect());
        sketch.around = None;
    });
    searching.tool.update(|tool| *tool = if let SearchTool::Area(_) = tool { SearchTool::Play } else { *tool });
}

fn press(searching: Searching, Press { point, shift, other }: Press) {
    let toggle = |cell: Cell| {
        searching
            .searches
            .change_sketch(|sketch| sketch.set(point, if sketch.cell(point) == cell { Cell::Empty } else { cell }))
    };
    match searching.tool.get_untracked() {
        _ if other => toggle(Cell::Empty),
        _ if shift => toggle(Cell::Anything),
        SearchTool::Play if untrack(|| searching.out_of_turn()).contains(&point) => {
            searching.move_to(point, |sketch| sketch.follow(point, !sketch.to_play))
        }
        SearchTool::Play => searching.move_to(point, |sketch| sketch.play_in_turn(point)),
        SearchTool::Around => {
            searching.look_around(point);
            searching.tool.set(SearchTool::Play);
        }
        SearchTool::Set(cell) => toggle(cell),
        SearchTool::Area(None) => searching.tool.set(SearchTool::Area(Some(point))),
        SearchTool::Area(Some(corner)) => choose_area(searching, Rect::spanning(corner, point)),
    }
}

pub fn gestures(searching: Searching) -> impl Fn(Gesture) + Send + Sync {
    let searches = searching.searches;
    // Whether the last press changed the pattern.
    let has_changed = StoredValue::new(false);
    move |gesture| match gesture {
        Gesture::Again(_) if !searching.settings.read_untracked().search_at_once => {
            if std::mem::take(&mut *has_changed.write_value()) {
                searches.step(true);
            }
            searching.search();
        }

        Gesture::Press(pressed) | Gesture::Again(pressed) => {
            let before = untrack(|| searches.get());
            press(searching, pressed);
            has_changed.set_value(before != untrack(|| searches.get()));
        }
        Gesture::Drag(rect) => choose_area(searching, rect),
    }
}

/// A tool's command, and the class of its face unless it has an icon.
type Tool = (Command, SearchTool, Option<&'static str>);

const MORE_TOOLS: [Tool; 5] = [
    (Command::LookAround, SearchTool::Around, None),
    (Command::Erase, SearchTool::Set(Cell::Empty), None),
    (Command::Anything, SearchTool::Set(Cell::Anything), None),
    (Command::BlackOrEmpty, SearchTool::Set(Cell::BlackOrEmpty), Some("stone wild black")),
    (Command::WhiteOrEmpty, SearchTool::Set(Cell::WhiteOrEmpty), Some("stone wild white")),
];

fn tool_button(searching: Searching, (command, tool, face): Tool) -> AnyView {
    let is_chosen = move || {
        matches!((searching.tool.get(), tool), (SearchTool::Area(_), SearchTool::Area(_)))
            || searching.tool.get() == tool
    };
    searching.dressed(command, |plain| match face {
        Some(class) => plain.class("square").face(view! { <span class=class></span> }).pressed(is_chosen),
        None => plain.pressed(is_chosen),
    })
}

fn options(searching: Searching) -> impl IntoView {
    let searches = searching.searches;
    let flag = |label, get: fn(&Sketch) -> bool, set: fn(&mut Sketch, bool)| {
        checkbox(label, move || searches.with_sketch(get), move |on| searches.change_sketch(|sketch| set(sketch, on)))
    };
    let in_order =
        |sketch: &mut Sketch, on: bool| if on { sketch.sequence = Some(Vec::new()) } else { sketch.end_sequence() };
    let players = [(None, t!("either")), (Some(Color::Black), t!("black")), (Some(Color::White), t!("white"))];
    let set_next = move |next: Option<Color>| {
        searches.change_sketch(|sketch| (sketch.next, sketch.to_play) = (next, next.unwrap_or(sketch.to_play)))
    };
    let is_set = move || searches.with_sketch(|sketch| sketch.fixed_color.is_some());
    view! {
        <div class="group" role="group" aria-label=t!("more-tools")>
            {MORE_TOOLS.map(|more| tool_button(searching, more))}
        </div>
        <div class="row">
            {flag(t!("fixed-colour"), Sketch::is_color_fixed, |sketch, on| sketch.fixed_color = Some(on))}
            {move || {
                is_set()
                    .then(|| {
                        button(t!("make-automatic"))
                            .class("link")
                            .on(move || searches.change_sketch(|sketch| sketch.fixed_color = None))
                    })
            }}
        </div>
        {flag(t!("fixed-anchor"), |sketch| sketch.fixed_anchor, |sketch, on| sketch.fixed_anchor = on)}
        {flag(t!("search-variations-too"), |sketch| sketch.variations, |sketch, on| sketch.variations = on)}
        {flag(t!("moves-from-here-in"), |sketch| sketch.sequence.is_some(), in_order)}
        {board_sizes(searching.engine, searches)}
        {select(t!("who-plays-next"), players, move || searches.with_sketch(|sketch| sketch.next), set_next)}
        {select(
            t!("stones-that-may-differ"),
            [(0, t!("none")), (1, "1"), (2, "2"), (3, "3")],
            move || searches.with_sketch(|sketch| sketch.differences),
            move |most| searches.change_sketch(|sketch| sketch.differences = most),
        )}
        {field(t!("move-limit"))
            .placeholder(t!("none"))
            .number(
                move || searches.with_sketch(|sketch| sketch.move_limit),
                move |limit| searches.change_sketch(|sketch| sketch.move_limit = limit),
            )}
        {switch(searching.settings, t!("search-on-every-change"), |all| &mut all.search_at_once)}
    }
}

/// The options that are in force, in a few words.
fn describe_options(sketch: &Sketch) -> String {
    let parts = [
        (sketch.size != Size::STANDARD).then(|| sketch.size.to_string()),
        sketch.fixed_color.map(|fixed| if fixed { t!("fixed-colour-text") } else { t!("either-colour") }.to_owned()),
        sketch.fixed_anchor.then(|| t!("fixed-anchor-text").to_owned()),
        sketch.variations.then(|| t!("variations").to_owned()),
        sketch.sequence.as_ref().map(|_| t!("in-order").to_owned()),
        sketch.next.map(|color| t!("color-next", color = color)),
        sketch.move_limit.map(|limit| t!("by-move-limit", limit = limit)),
        (sketch.differences > 0).then(|| match sketch.query().differences {
            0 if sketch.variations || sketch.sequence.is_some() => t!("exact-as-variations-sequences").to_owned(),
            0 => t!("exact-until-there-more").to_owned(),
            most => t!("up-to-n-differences", differences = most),
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn board_sizes(engine: Engine, searches: Searches) -> AnyView {
    let current = move || searches.with_sketch(|sketch| sketch.size);
    let choose = move |size| searches.change_sketch(|sketch| *sketch = Sketch::new(size));
    let sizes = move || {
        let held = engine.of_status(|status| status.library.sizes.clone()).into_iter();
        let mut sizes: Vec<Size> = held.filter(|&size| is_searched(size)).collect();
        if !sizes.contains(&current()) {
            sizes.push(current());
        }
        sizes
    };
    let choice = move |sizes: Vec<Size>| {
        if sizes.len() == 1 {
            return ().into_any();
        }
        let choices = sizes.into_iter().map(|size| (size, size.to_string()));
        select(t!("board-size"), choices, current, choose)
    };
    for_each_value(sizes, choice)
}

pub fn bar(searching: Searching) -> impl IntoView {
    let searches = searching.searches;
    let tool = |command, tool, face| tool_button(searching, (command, tool, face));
    let chosen = move || MORE_TOOLS.iter().position(|(_, tool, _)| *tool == searching.tool.get());
    let area = move |has_area: bool| match has_area {
        true => searching.dressed(Command::WholeBoard, |plain| plain.icon(Icon::WHOLE)),
        false => tool_button(searching, (Command::ChooseArea, SearchTool::Area(None), None)),
    };
    let has_area = move || {
        searches.with_sketch(|sketch| sketch.rect.is_some()) && !matches!(searching.tool.get(), SearchTool::Area(_))
    };
    let turn = move || searches.with_sketch(|sketch| ["turn black", "turn white"][sketch.to_play as usize]);
    let play_or_pass = move || {
        if searching.tool.get() == SearchTool::Play { searching.pass() } else { searching.tool.set(SearchTool::Play) }
    };
    let play = button(t!("play-in-turn"))
        .changing_hint(move || t!("press-again-change-whose", hint = hint_of(Command::PlayInTurn, searching.settings)))
        .class("square")
        .face(view! { <span class=turn></span> });
    view! {
        <div class="toolbar">
            <div class="group" role="group" aria-label=t!("tools")>
                {play.pressed(move || searching.tool.get() == SearchTool::Play).on(play_or_pass)}
                {tool(Command::BlackStones, SearchTool::Set(Cell::Black), Some("stone black"))}
                {tool(Command::WhiteStones, SearchTool::Set(Cell::White), Some("stone white"))}
                {for_each_value(
                    chosen,
                    move |chosen| chosen.map(|at| tool_button(searching, MORE_TOOLS[at])).into_any(),
                )}
                {for_each_value(has_area, area)}
            </div>
            <div class="group">
                {searching
                    .dressed(
                        Command::UndoSearch,
                        move |plain| plain.enabled(move || !searches.trail.read().before.is_empty()),
                    )}
                {searching
                    .dressed(
                        Command::RedoSearch,
                        move |plain| plain.enabled(move || !searches.trail.read().after.is_empty()),
                    )} {searching.button(Command::ClearBoard)}
            </div>

            {menu(t!("options"), "right form", move || options(searching))}
            <span class="quiet in-force">{move || searches.with_sketch(describe_options)}</span>
        </div>
    }
}
