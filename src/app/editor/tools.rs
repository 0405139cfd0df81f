//! The editor's tools, and its bars of buttons.

use leptos::prelude::*;

use super::{edit, guess, jump, play};
use crate::app::board::{Gesture, Press};
use crate::app::commands::{Command, EDITING, NAVIGATION, command, commands_of};
use crate::app::state::{Screen, app};
use crate::app::widgets::{Icon, button, for_each_value, menu, prompt};
use crate::go::{Color, Point, Rect};
use crate::record::{Editor, Jump, Mark};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Play,
    SetUp(Option<Color>),
    Shape(Mark),
    Letter,
    Number,
    Text,
    /// Goes to the move on the next point that is clicked.
    Find,
}

impl Tool {
    /// The stone that it would place.
    pub fn stone(&self, editor: &Editor) -> Option<Color> {
        match self {
            Tool::Play => Some(editor.to_play()),
            Tool::SetUp(stone) => *stone,
            _ => None,
        }
    }
}

fn mark_at(editor: &Editor, point: Point) -> Option<Mark> {
    editor.node().marks().into_iter().find(|mark| mark.0 == point).map(|mark| mark.1)
}

/// Puts the first of these labels that the node does not have yet, or takes the point's label away.
fn label(point: Point, labels: impl Iterator<Item = String>) {
    edit(|editor| {
        let marks = editor.node().marks();
        let free = labels.map(Mark::Label).find(|label| marks.iter().all(|mark| mark.1 != *label));
        editor.set_mark(point, free.filter(|_| !matches!(mark_at(editor, point), Some(Mark::Label(_)))));
    });
}

fn ask_label(point: Point) {
    let old = untrack(|| app().documents.with_editor(|editor| mark_at(editor, point)));
    let text = if let Some(Mark::Label(text)) = old { text } else { String::new() };
    prompt("Label", "Text", text, move |text| edit(|editor| editor.set_mark(point, Some(Mark::Label(text)))));
}

fn erase(point: Point) {
    edit(
        |editor| {
            if mark_at(editor, point).is_some() { editor.set_mark(point, None) } else { editor.set_stone(point, None) }
        },
    );
}

fn press(Press { point, shift, other }: Press) {
    let tool = app().editing.tool;
    match tool.get_untracked() {
        _ if app().editing.quiz.read_untracked().is_some() => guess::guess(point),
        _ if shift => jump(Jump::PlayedAt(point)),
        _ if other => erase(point),
        Tool::Play => play(Some(point)),
        Tool::SetUp(None) => erase(point),
        Tool::SetUp(stone) => {
            edit(|editor| editor.set_stone(point, stone.filter(|_| editor.cursor().board().get(point) != stone)))
        }
        Tool::Shape(mark) => edit(|editor| {
            editor.set_mark(point, Some(mark).filter(|mark| mark_at(editor, point).as_ref() != Some(mark)))
        }),
        Tool::Letter => label(
            point,
            if app().settings.read_untracked().upper_case { 'A'..='Z' } else { 'a'..='z' }.map(String::from),
        ),
        Tool::Number => label(point, (1..).map(|number: u32| number.to_string())),
        Tool::Text => ask_label(point),
        Tool::Find => {
            jump(Jump::PlayedAt(point));
            tool.set(Tool::Play);
        }
    }
}

fn choose_area(area: Option<Rect>) {
    app().editing.area.set(area);
    app().documents.change(|document| document.outline = None);
}

pub fn on_gesture(gesture: Gesture) {
    match gesture {
        Gesture::Press(pressed) | Gesture::Again(pressed) => press(pressed),
        Gesture::Drag(rect) => choose_area(Some(rect)),
    }
}

fn is_in_bar(command: &Command) -> bool {
    app().settings.read().buttons.iter().any(|name| name == command.name)
}

/// The commands that have no button of their own.
fn others(commands: &'static [Command]) -> impl IntoView {
    commands.iter().filter(|command| !is_in_bar(command)).map(Command::item).collect_view()
}

pub fn navigation() -> impl IntoView {
    let buttons = |_| {
        commands_of(Screen::Editor).filter(|command| is_in_bar(command)).map(Command::button).collect_view().into_any()
    };
    let has_area = || app().editing.area.get().or(app().documents.with(|document| document.outline)).is_some();
    let whole_board = |has_area: bool| has_area.then(|| button("Whole board").on(|| choose_area(None))).into_any();
    let stop = |is_playing: bool| {
        is_playing.then(|| button("Stop playing").class("primary").on(|| app().editing.autoplay.set(false))).into_any()
    };
    view! {
        <div class="toolbar">
            <div class="group steps" role="group" aria-label="Steps">{for_each_value(|| app().settings.read().buttons.clone(), buttons)}</div>
            {menu("Go", "right", || others(NAVIGATION))}
            {for_each_value(has_area, whole_board)}
            {for_each_value(|| app().editing.autoplay.get(), stop)}
        </div>
    }
}

pub fn bar() -> impl IntoView {
    let editing = app().editing;
    let choose = move |button: crate::app::widgets::Button, tool: Tool| {
        let chosen = tool.clone();
        button.pressed(move || *editing.tool.read() == chosen).on(move || editing.tool.set(tool.clone()))
    };
    let stone = |name: &str, class: Signal<&'static str>| {
        button(name).class("square").face(view! { <span class=class></span> })
    };
    let turn = Signal::derive(|| {
        app().documents.with_editor(|editor| ["turn black", "turn white"][editor.to_play() as usize])
    });
    let marks = [
        ("Erase a mark or a stone", Icon::ERASE, Tool::SetUp(None)),
        ("Triangle", Icon::TRIANGLE, Tool::Shape(Mark::Triangle)),
        ("Square", Icon::SQUARE, Tool::Shape(Mark::Square)),
        ("Circle", Icon::CIRCLE, Tool::Shape(Mark::Circle)),
        ("Cross", Icon::CLOSE, Tool::Shape(Mark::Cross)),
        ("Letters", Icon::LABEL, Tool::Letter),
        ("Numbers", Icon::NUMBER, Tool::Number),
        ("Any label", Icon::TEXT, Tool::Text),
    ];
    let history = |name, can: fn(&Editor) -> bool| {
        command(name).dressed(|plain| plain.enabled(move || app().documents.with_editor(can)))
    };
    view! {
        <div class="row tools">
            <fieldset class="group" aria-label="Tools" disabled=move || editing.is_locked.get()>
                {choose(stone("Play moves", turn), Tool::Play)}
                {choose(stone("Set up black stones", "stone black".into()), Tool::SetUp(Some(Color::Black)))}
                {choose(stone("Set up white stones", "stone white".into()), Tool::SetUp(Some(Color::White)))}
                {marks.map(|(name, icon, tool)| choose(button(name).icon(icon), tool))}
            </fieldset>
            <fieldset class="group" disabled=move || editing.is_locked.get()>{history("Undo", Editor::can_undo)} {history("Redo", Editor::can_redo)}</fieldset>
            {menu("Edit", "right", || others(&EDITING[2..]))}
        </div>
    }
}
