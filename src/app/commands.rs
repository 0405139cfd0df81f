//! What commands do, and their buttons.

use leptos::prelude::*;

use super::diagram;
use super::keys::key_label;
use super::overlays::prompt;
use super::state::{
    Command, Document, Documents, Editing, EditorTool, Screen, Search, SearchTool, Searching, Settings,
};
use super::widgets::{Button, Icon, button};
use super::words::t;
use crate::go::Symmetry;
use crate::record::Jump;
use crate::search::{Cell, Sketch};

fn icon_of(command: Command) -> Option<Icon> {
    Some(match command {
        Command::Start => Icon::START,
        Command::SkipBack => Icon::SKIP_BACK,
        Command::Back => Icon::BACK,
        Command::Forward => Icon::FORWARD,
        Command::SkipForward => Icon::SKIP_FORWARD,
        Command::End => Icon::END,
        Command::PreviousVariation => Icon::UP,
        Command::NextVariation => Icon::DOWN,
        Command::Autoplay => Icon::PLAY,
        Command::PreviousHit => Icon::BACK,
        Command::NextHit => Icon::FORWARD,
        Command::PreviousGame => Icon::UP,
        Command::NextGame => Icon::DOWN,
        Command::Undo => Icon::UNDO,
        Command::Redo => Icon::REDO,
        Command::Erase => Icon::ERASE,
        Command::Anything => Icon::ANYTHING,
        Command::ChooseArea => Icon::AREA,
        Command::LookAround => Icon::AROUND,
        Command::UndoSearch => Icon::UNDO,
        Command::RedoSearch => Icon::REDO,
        Command::ClearBoard => Icon::TRASH,
        _ => return None,
    })
}

/// The state of a screen that has commands.
pub trait Commands: Copy + Send + Sync + 'static {
    fn settings(self) -> RwSignal<Settings>;

    /// Another screen's command does nothing.
    fn run(self, command: Command);

    /// Its button, as `dress` makes it.
    fn dressed(self, command: Command, dress: impl FnOnce(Button) -> Button) -> AnyView {
        dress(plain_button(command, self.settings())).on(move || self.run(command))
    }

    fn button(self, command: Command) -> AnyView {
        self.dressed(command, |plain| plain)
    }

    /// As an item of a menu.
    fn item(self, command: Command) -> AnyView {
        let key = move || key_label(self.settings().read().key(command));
        let face = view! {
            <span>{command.label()}</span>
            <kbd>{key}</kbd>
        };
        button(command.label()).face(face).on(move || self.run(command))
    }
}

/// Its label and its key.
pub fn hint_of(command: Command, settings: RwSignal<Settings>) -> String {
    match settings.read().key(command) {
        "" => command.label().to_owned(),
        key => format!("{} ({})", command.label(), key_label(key)),
    }
}

fn plain_button(command: Command, settings: RwSignal<Settings>) -> Button {
    let plain = button(command.label()).changing_hint(move || hint_of(command, settings));
    if let Some(icon) = icon_of(command) { plain.icon(icon) } else { plain }
}

fn ask_move_number(documents: Documents) {
    prompt(documents.navigation, t!("go-to-move"), t!("move-number"), String::new(), move |text| {
        match text.trim().parse() {
            Ok(number) => documents.jump(Jump::MoveNumber(number)),
            Err(_) => documents.notices.tell(t!("not-move-number", text = text)),
        }
    });
}

impl Commands for Editing {
    fn settings(self) -> RwSignal<Settings> {
        self.settings
    }

    fn run(self, command: Command) {
        match command {
            Command::Start => self.documents.jump(Jump::Start),
            Command::SkipBack => self.documents.jump(Jump::SkipBack),
            Command::BackTen => self.documents.jump(Jump::Back(10)),
            Command::Back => self.documents.jump(Jump::Back(1)),
            Command::Forward => self.documents.jump(Jump::Forward(1)),
            Command::ForwardTen => self.documents.jump(Jump::Forward(10)),
            Command::SkipForward => self.documents.jump(Jump::SkipForward),
            Command::End => self.documents.jump(Jump::End),
            Command::PreviousVariation => self.documents.jump(Jump::PreviousVariation),
            Command::NextVariation => self.documents.jump(Jump::NextVariation),
            Command::PreviousSibling => self.documents.jump(Jump::PreviousSibling),
            Command::NextSibling => self.documents.jump(Jump::NextSibling),
            Command::StartOfVariation => self.documents.jump(Jump::ThisVariation),
            Command::EndOfVariation => self.documents.jump(Jump::EndOfThisVariation),
            Command::EndOfPreviousVariation => self.documents.jump(Jump::EndOfPreviousVariation),
            Command::EndOfNextVariation => self.documents.jump(Jump::EndOfNextVariation),
            Command::GoToMove => ask_move_number(self.documents),
            Command::FindMove => self.tool.set(EditorTool::Find),
            Command::Remember => self.remember(),
            Command::Recall => self.recall(),
            Command::Autoplay => self.autoplay.update(|on| *on = !*on),
            Command::Undo if self.documents.with(Document::tried) > 0 => self.documents.jump(Jump::Back(1)),
            Command::Undo => self.edit(|editor| _ = editor.undo()),
            Command::Redo => self.edit(|editor| _ = editor.redo()),
            Command::Pass => self.play(None),
            Command::OtherColor => self.edit(|editor| editor.set_to_play(!editor.to_play())),
            Command::DeleteNode => self.try_edit(|editor| editor.delete_node(), t!("root-cannot-deleted")),
            Command::DeleteVariation => {
                self.try_edit(|editor| editor.delete_variation(), t!("main-line-cannot-deleted"))
            }
            Command::Promote => self.edit(|editor| editor.promote()),
            Command::CutBranch => self.copy_branch(true),
            Command::CopyBranch => self.copy_branch(false),
            Command::PasteBranch => self.paste_branch(),
            Command::Mirror => self.turn(Symmetry::MIRROR),
            Command::Flip => self.turn(Symmetry::FLIP),
            Command::Rotate => self.turn(Symmetry::CLOCKWISE),
            Command::SwapColors => self.edit(|editor| editor.swap_colors()),
            Command::EditGame if self.is_reading() => self.begin_editing(),
            Command::EditGame => self.end_editing(),
            Command::PreviousHit => self.browse(true, true),
            Command::NextHit => self.browse(false, true),
            Command::PreviousGame => self.browse(true, false),
            Command::NextGame => self.browse(false, false),
            Command::Save => self.documents.save(),
            Command::Diagram => diagram::show(self),
            Command::ViewOnly => self.is_locked.update(|on| *on = !*on),
            Command::SearchPosition => self.search_position(),
            Command::ReturnToSearch => self.navigation.screen.set(Screen::Search),
            _ => {}
        }
    }
}

impl Commands for Searching {
    fn settings(self) -> RwSignal<Settings> {
        self.settings
    }

    fn run(self, command: Command) {
        match command {
            Command::PlayInTurn => self.tool.set(SearchTool::Play),
            Command::BlackStones => self.tool.set(SearchTool::Set(Cell::Black)),
            Command::WhiteStones => self.tool.set(SearchTool::Set(Cell::White)),
            Command::Erase => self.tool.set(SearchTool::Set(Cell::Empty)),
            Command::Anything => self.tool.set(SearchTool::Set(Cell::Anything)),
            Command::BlackOrEmpty => self.tool.set(SearchTool::Set(Cell::BlackOrEmpty)),
            Command::WhiteOrEmpty => self.tool.set(SearchTool::Set(Cell::WhiteOrEmpty)),
            Command::ChooseArea => self.tool.set(SearchTool::Area(None)),
            Command::LookAround => self.tool.set(SearchTool::Around),
            Command::WholeBoard => {
                self.last_move.set_value(None);
                self.searches.change_sketch(|sketch| {
                    sketch.rect = None;
                    sketch.around = None;
                })
            }
            Command::ChangeTurn => self.pass(),
            Command::UndoSearch => self.searches.step(true),
            Command::RedoSearch => self.searches.step(false),
            Command::ClearBoard => self.clear(),
            Command::ResetSearch => {
                let size = untrack(|| self.searches.with_sketch(|sketch| sketch.size));
                self.open(Search { sketch: Sketch::new(size), filter: Default::default() });
            }
            Command::SearchNow => self.search(),
            _ => {}
        }
    }
}
