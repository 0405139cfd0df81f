//! Everything that has a key, and the keys.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::search::{self, Tool};
use super::state::{Screen, app};
use super::widgets::{Button, Icon, button, close_menus};
use super::{editor, help, shell};
use crate::record::Jump;
use crate::search::Cell;

pub struct Command {
    /// Settings refer to a command by its name.
    pub name: &'static str,
    key: &'static str,
    icon: Option<Icon>,
    pub run: fn(),
}

const fn new(name: &'static str, key: &'static str, icon: Option<Icon>, run: fn()) -> Command {
    Command { name, key, icon, run }
}

#[rustfmt::skip]
pub static NAVIGATION: &[Command] = &[
    new("Start", "Home", Some(Icon::START), || editor::jump(Jump::Start)),
    new("Skip back", "Ctrl+ArrowLeft", Some(Icon::SKIP_BACK), || editor::jump(Jump::SkipBack)),
    new("Ten moves earlier", "Shift+ArrowLeft", None, || editor::jump(Jump::Back(10))),
    new("Back", "ArrowLeft", Some(Icon::BACK), || editor::jump(Jump::Back(1))),
    new("Forward", "ArrowRight", Some(Icon::FORWARD), || editor::jump(Jump::Forward(1))),
    new("Ten moves later", "Shift+ArrowRight", None, || editor::jump(Jump::Forward(10))),
    new("Skip forward", "Ctrl+ArrowRight", Some(Icon::SKIP_FORWARD), || editor::jump(Jump::SkipForward)),
    new("End", "End", Some(Icon::END), || editor::jump(Jump::End)),
    new("Previous variation", "PageUp", Some(Icon::UP), || editor::jump(Jump::PreviousVariation)),
    new("Next variation", "PageDown", Some(Icon::DOWN), || editor::jump(Jump::NextVariation)),
    new("Previous sibling", "ArrowUp", None, || editor::jump(Jump::PreviousSibling)),
    new("Next sibling", "ArrowDown", None, || editor::jump(Jump::NextSibling)),
    new("Beginning of this variation", "Shift+Home", None, || editor::jump(Jump::ThisVariation)),
    new("End of this variation", "Shift+End", None, || editor::jump(Jump::EndOfThisVariation)),
    new("End of the variation before", "Shift+PageUp", None, || editor::jump(Jump::EndOfPreviousVariation)),
    new("End of the variation after", "Shift+PageDown", None, || editor::jump(Jump::EndOfNextVariation)),
    new("Go to move number", "G", None, editor::ask_move_number),
    new("Go to the move on a point", "F", None, || app().editing.tool.set(editor::Tool::Find)),
    new("Remember this node", "M", None, || app().editing.remember()),
    new("Return to the remembered node", "R", None, || app().editing.recall()),
    new("Autoplay", "A", Some(Icon::PLAY), || app().editing.autoplay.update(|on| *on = !*on)),
];

#[rustfmt::skip]
pub static EDITING: &[Command] = &[
    new("Undo", "Ctrl+Z", Some(Icon::UNDO), || editor::edit(|editor| _ = editor.undo())),
    new("Redo", "Ctrl+Shift+Z", Some(Icon::REDO), || editor::edit(|editor| _ = editor.redo())),
    new("Pass", "P", None, || editor::play(None)),
    new("Delete this node", "Delete", None, || editor::try_edit(|editor| editor.delete_node(), "The root cannot be deleted")),
    new("Delete this variation", "Shift+Delete", None, || editor::try_edit(|editor| editor.delete_variation(), "The main line cannot be deleted")),
    new("Make this the main line", "Shift+M", None, || editor::edit(|editor| editor.promote())),
    new("Cut branch", "Shift+X", None, || app().editing.copy_branch(true)),
    new("Copy branch", "Shift+C", None, || app().editing.copy_branch(false)),
    new("Paste branch", "Shift+V", None, || app().editing.paste_branch()),
    new("Mirror left and right", "", None, || editor::edit(|editor| editor.transform(crate::go::Symmetry::MIRROR))),
    new("Mirror top and bottom", "", None, || editor::edit(|editor| editor.transform(crate::go::Symmetry::FLIP))),
    new("Rotate clockwise", "", None, || editor::edit(|editor| editor.transform(crate::go::Symmetry::CLOCKWISE))),
    new("Swap colours", "", None, || editor::edit(|editor| editor.swap_colors())),
];

#[rustfmt::skip]
static EDITOR: &[Command] = &[
    new("Save", "Ctrl+S", None, editor::save),
    new("Diagram", "D", None, editor::show_diagram),
    new("View only", "V", None, || app().editing.is_locked.update(|on| *on = !*on)),
    new("Search this position", "S", None, editor::search_position),
    new("Return to search", "Escape", None, || app().screen.set(Screen::Search)),
];

#[rustfmt::skip]
static SEARCH: &[Command] = &[
    new("Play in turn", "1", None, || app().searching.tool.set(Tool::Play)),
    new("Black stones", "2", None, || app().searching.tool.set(Tool::Set(Cell::Black))),
    new("White stones", "3", None, || app().searching.tool.set(Tool::Set(Cell::White))),
    new("Erase", "4", Some(Icon::ERASE), || app().searching.tool.set(Tool::Set(Cell::Empty))),
    new("Anything", "5", Some(Icon::ANYTHING), || app().searching.tool.set(Tool::Set(Cell::Anything))),
    new("Black or empty", "6", None, || app().searching.tool.set(Tool::Set(Cell::BlackOrEmpty))),
    new("White or empty", "7", None, || app().searching.tool.set(Tool::Set(Cell::WhiteOrEmpty))),
    new("Choose a rectangle", "8", Some(Icon::AREA), || app().searching.tool.set(Tool::Area(None))),
    new("Whole board", "W", None, || app().inquiries.change(|inquiry| inquiry.sketch.rect = None)),
    new("Change whose turn it is", "P", None, search::pass),
    new("Undo last change", "Ctrl+Z", Some(Icon::UNDO), || app().inquiries.step(true)),
    new("Redo last change", "Ctrl+Shift+Z", Some(Icon::REDO), || app().inquiries.step(false)),
    new("Clear the board", "C", Some(Icon::TRASH), search::clear),
    new("Reset pattern and filters", "Shift+C", None, || app().inquiries.show(None, Default::default())),
    new("Search now", "S", None, || app().searching.search()),
];

pub fn commands_of(screen: Screen) -> impl Iterator<Item = &'static Command> {
    let groups = match screen {
        Screen::Search => [SEARCH, &[], &[]],
        Screen::Editor => [NAVIGATION, EDITING, EDITOR],
        Screen::Players | Screen::Collections => [&[][..]; 3],
    };
    groups.into_iter().flatten()
}

/// `name` is written in the source, and not taken from the settings.
pub fn command(name: &str) -> &'static Command {
    commands_of(Screen::Search)
        .chain(commands_of(Screen::Editor))
        .find(|command| command.name == name)
        .expect("there is such a command")
}

impl Command {
    pub fn key(&self) -> String {
        app().settings.with(|settings| settings.keys.get(self.name).map_or(self.key, String::as_str).to_owned())
    }

    /// Its button, as `dress` makes it.
    pub fn dressed(&self, dress: impl FnOnce(Button) -> Button) -> AnyView {
        let key = untrack(|| self.key());
        let plain = button(self.name).hint(if key.is_empty() {
            self.name.to_owned()
        } else {
            format!("{} ({})", self.name, key_label(&key))
        });
        dress(if let Some(icon) = self.icon { plain.icon(icon) } else { plain }).on(self.run)
    }

    pub fn button(&self) -> AnyView {
        self.dressed(|plain| plain)
    }

    /// As an item of a menu.
    pub fn item(&self) -> AnyView {
        button(self.name).face(view! { <span>{self.name}</span><kbd>{key_label(&self.key())}</kbd> }).on(self.run)
    }
}

pub fn key_label(key: &str) -> String {
    key.replace("ArrowLeft", "←")
        .replace("ArrowRight", "→")
        .replace("ArrowUp", "↑")
        .replace("ArrowDown", "↓")
        .replace("Escape", "Esc")
}

/// Such as `Ctrl+Shift+Z`. Cmd counts as Ctrl.
pub fn key_of(event: &web_sys::KeyboardEvent) -> String {
    let key = event.key();
    let is_character = key.chars().count() == 1;
    // Shift is part of typing a symbol or, on some keyboards, a digit.
    let shift = event.shift_key() && (!is_character || key.chars().all(char::is_alphabetic));
    let held = [("Ctrl+", event.ctrl_key() || event.meta_key()), ("Alt+", event.alt_key()), ("Shift+", shift)];
    let name = if is_character { key.to_uppercase().replace(' ', "Space") } else { key };
    held.into_iter().filter(|held| held.1).map(|held| held.0).chain([name.as_str()]).collect()
}

pub fn on_key(event: web_sys::KeyboardEvent) {
    // Choosing a suggestion sends a key event that has no key.
    if !event.is_instance_of::<web_sys::KeyboardEvent>() || app().dialog.read_untracked().is_some() {
        return;
    }
    let (key, target) = (key_of(&event), event_target::<web_sys::HtmlElement>(&event));
    let is_typing = shell::is_typing(&event);
    if key == "Escape" && (close_menus(None) || is_typing) {
        return target.blur().unwrap_or_default();
    }
    let presses_control =
        matches!(key.as_str(), "Enter" | "Space") && target.matches("button, summary, a, input").unwrap_or(false);
    if is_typing && key != "Ctrl+S" || presses_control || event.default_prevented() {
        return;
    }
    let found = untrack(|| commands_of(app().screen.get()).find(|command| command.key() == key));
    if let Some(run) = found.map(|command| command.run).or((key == "?").then_some(help::show as fn())) {
        event.prevent_default();
        run();
    }
}
