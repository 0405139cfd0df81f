//! The editor's tools, and its bars of buttons.

use leptos::prelude::*;

use crate::app::board::{Gesture, Press};
use crate::app::commands::Commands;
use crate::app::overlays::prompt;
use crate::app::state::{Command, Editing, EditorTool, Group, Screen, Settings};
use crate::app::widgets::{Button, Icon, button, for_each_value, menu};
use crate::app::words::t;
use crate::go::{Color, Point, Rect};
use crate::record::{Editor, Jump, Mark};

fn mark_at(editor: &Editor, point: Point) -> Option<Mark> {
    editor.node().marks().into_iter().find_map(|(at, mark)| (at == point).then_some(mark))
}

/// Puts the first of these labels that the node does not have yet, or takes the point's label away.
fn label(editing: Editing, point: Point, labels: impl Iterator<Item = String>) {
    editing.edit(|editor| {
        let marks = editor.node().marks();
        let free = labels.map(Mark::Label).find(|label| marks.iter().all(|(_, mark)| mark != label));
        editor.set_mark(point, free.filter(|_| !matches!(mark_at(editor, point), Some(Mark::Label(_)))));
    });
}

fn ask_label(editing: Editing, point: Point) {
    let old = untrack(|| editing.documents.with_editor(|editor| mark_at(editor, point)));
    let text = if let Some(Mark::Label(text)) = old { text } else { String::new() };
    prompt(editing.navigation, t!("label"), t!("text"), text, move |text| {
        editing.edit(|editor| editor.set_mark(point, Some(Mark::Label(text))))
    });
}

fn erase(editing: Editing, point: Point) {
    editing.edit(|editor| {
        if mark_at(editor, point).is_some() { editor.set_mark(point, None) } else { editor.set_stone(point, None) }
    });
}

fn press(editing: Editing, Press { point, shift, other }: Press) {
    let tool = editing.tool;
    match tool.get_untracked() {
        _ if editing.quiz.read_untracked().is_some() => editing.guess(point),
        _ if shift => editing.documents.jump(Jump::PlayedAt(point)),
        _ if other && editing.is_reading() => {}
        _ if other => erase(editing, point),
        EditorTool::Area => editing.notices.tell(t!("drag-from-one-corner")),
        EditorTool::Play => editing.play(Some(point)),
        EditorTool::SetUp(None) => erase(editing, point),
        EditorTool::SetUp(stone) => editing
            .edit(|editor| editor.set_stone(point, stone.filter(|_| editor.cursor().board().get(point) != stone))),
        EditorTool::Shape(mark) => editing.edit(|editor| {
            editor.set_mark(point, Some(mark).filter(|mark| mark_at(editor, point).as_ref() != Some(mark)))
        }),
        EditorTool::Letter => label(
            editing,
            point,
            if editing.settings.read_untracked().upper_case { 'A'..='Z' } else { 'a'..='z' }.map(String::from),
        ),
        EditorTool::Number => label(editing, point, (1..).map(|number: u32| number.to_string())),
        EditorTool::Text => ask_label(editing, point),
        EditorTool::Around => {
            editing.centre.set(Some(point));
            editing.wider.set(0);
            tool.set(EditorTool::Play);
        }
        EditorTool::Find => {
            editing.documents.jump(Jump::PlayedAt(point));
            tool.set(EditorTool::Play);
        }
    }
}

fn choose_area(editing: Editing, area: Option<Rect>) {
    editing.area.set(area);
    editing.documents.browse(|document| document.hit_area = None);
    editing.tool.update(|tool| {
        if *tool == EditorTool::Area {
            *tool = EditorTool::Play
        }
    });
}

pub fn on_gesture(editing: Editing, gesture: Gesture) {
    match gesture {
        Gesture::Press(pressed) | Gesture::Again(pressed) => press(editing, pressed),
        Gesture::Drag(rect) => choose_area(editing, Some(rect)),
    }
}

fn is_in_bar(settings: RwSignal<Settings>, command: Command) -> bool {
    settings.read().buttons.contains(&command)
}

/// The commands that have no button of their own.
fn others(editing: Editing, group: Group) -> impl IntoView {
    let is_listed =
        |&command: &Command| !is_in_bar(editing.settings, command) && !matches!(command, Command::Undo | Command::Redo);
    group.commands().iter().copied().filter(is_listed).map(|command| editing.item(command)).collect_view()
}

/// In a record without variations, the buttons that go by them would do nothing, or give the end away.
fn step_button(editing: Editing, command: Command, is_plain_record: bool) -> Option<AnyView> {
    match command {
        Command::SkipBack if is_plain_record => {
            Some(editing.dressed(Command::BackTen, |plain| plain.icon(Icon::SKIP_BACK)))
        }
        Command::SkipForward if is_plain_record => {
            Some(editing.dressed(Command::ForwardTen, |plain| plain.icon(Icon::SKIP_FORWARD)))
        }
        Command::PreviousVariation | Command::NextVariation if is_plain_record => None,
        _ => Some(editing.button(command)),
    }
}

pub fn navigation(editing: Editing, has_variations: Memo<bool>) -> impl IntoView {
    let is_plain_record = move || editing.is_reading() && !has_variations.get();
    let buttons = move |(_, is_plain_record)| {
        Command::on(Screen::Editor)
            .filter(|&command| is_in_bar(editing.settings, command))
            .filter_map(|command| step_button(editing, command, is_plain_record))
            .collect_view()
            .into_any()
    };
    let has_area = move || editing.area.get().or(editing.documents.with(|document| document.outline())).is_some();
    let whole_board = move |has_area: bool| match has_area {
        true => button(t!("drop-the-rectangle")).icon(Icon::WHOLE).on(move || choose_area(editing, None)),
        false => {
            let is_chosen = move || *editing.tool.read() == EditorTool::Area;
            let toggle = move || editing.tool.set(if is_chosen() { EditorTool::Play } else { EditorTool::Area });
            button(t!("choose-a-rectangle")).icon(Icon::AREA).pressed(is_chosen).on(toggle)
        }
    };
    let place = move || {
        editing.documents.with_editor(|editor| {
            let played = editor
                .node()
                .played()
                .map(|played| played.point.map_or(t!("pass").into(), |point| point.name(editor.game().size())));
            view! {
                {t!("move-n", number = editor.cursor().move_number())}
                <small>{played.map(|name| format!(" · {name}"))}</small>
            }
        })
    };
    let stop = move |is_playing: bool| {
        is_playing
            .then(|| button(t!("stop-playing")).class("primary").on(move || editing.autoplay.set(false)))
            .into_any()
    };
    view! {
        <div class="toolbar">
            <span class="place" aria-live="polite">
                {place}
            </span>
            <div class="group steps" role="group" aria-label=t!("steps")>
                {for_each_value(move || (editing.settings.read().buttons.clone(), is_plain_record()), buttons)}
            </div>
            {menu(t!("go"), "right", move || others(editing, Group::Navigation))}
            {for_each_value(has_area, whole_board)}
            {for_each_value(move || editing.autoplay.get(), stop)}
        </div>
    }
}

pub fn bar(editing: Editing) -> impl IntoView {
    let choose = move |button: Button, tool: EditorTool| {
        let chosen = tool.clone();
        button.pressed(move || *editing.tool.read() == chosen).on(move || editing.tool.set(tool.clone()))
    };
    let stone = |name: &str, class: Signal<&'static str>| {
        button(name).class("square").face(view! { <span class=class></span> })
    };
    let turn = Signal::derive(move || {
        editing.documents.with_editor(|editor| ["turn black", "turn white"][editor.to_play() as usize])
    });
    let marks = [
        (t!("erase-mark-or-stone"), Icon::ERASE, EditorTool::SetUp(None)),
        (t!("triangle"), Icon::TRIANGLE, EditorTool::Shape(Mark::Triangle)),
        (t!("square"), Icon::SQUARE, EditorTool::Shape(Mark::Square)),
        (t!("circle"), Icon::CIRCLE, EditorTool::Shape(Mark::Circle)),
        (t!("cross"), Icon::CLOSE, EditorTool::Shape(Mark::Cross)),
        (t!("letters"), Icon::LABEL, EditorTool::Letter),
        (t!("numbers"), Icon::NUMBER, EditorTool::Number),
        (t!("any-label"), Icon::TEXT, EditorTool::Text),
    ];
    let play_or_turn = move || match editing.tool.get() {
        EditorTool::Play => editing.run(Command::OtherColor),
        _ => editing.tool.set(EditorTool::Play),
    };
    let history = |command, can: fn(&Editor) -> bool| {
        editing.dressed(command, |plain| plain.enabled(move || editing.documents.with_editor(can)))
    };
    view! {
        <div class="row tools">
            <fieldset class="group" aria-label=t!("tools") disabled=move || editing.is_locked.get()>
                {stone(t!("play-moves"), turn)
                    .hint(t!("play-moves-press-again"))
                    .pressed(move || *editing.tool.read() == EditorTool::Play)
                    .on(play_or_turn)}
                {choose(stone(t!("set-up-black-stones"), "stone black".into()), EditorTool::SetUp(Some(Color::Black)))}
                {choose(stone(t!("set-up-white-stones"), "stone white".into()), EditorTool::SetUp(Some(Color::White)))}
                {marks.map(|(name, icon, tool)| choose(button(name).icon(icon), tool))}
            </fieldset>
            <fieldset class="group" disabled=move || editing.is_locked.get()>
                {history(Command::Undo, Editor::can_undo)}
                {history(Command::Redo, Editor::can_redo)}
            </fieldset>
            {menu(t!("edit"), "right", move || others(editing, Group::Editing))}
        </div>
    }
}
