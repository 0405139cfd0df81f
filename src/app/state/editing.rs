//! What the editor remembers apart from its documents.

use std::time::Duration;

use leptos::prelude::*;

use super::browsing::Browsing;
use super::document::{Document, Shown};
use super::documents::Documents;
use super::engine::Engine;
use super::navigation::Navigation;
use super::notices::Notices;
use super::searches::Search;
use super::searching::Searching;
use super::settings::Settings;
use crate::app::words::{Message, Words, t};
use crate::go::{Color, Move, Point, Rect, Symmetry};
use crate::record::{Editor, Game, Jump, Mark, NodeId};
use crate::search::{Around, Sketch};
use crate::study::Quiz;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EditorTab {
    #[default]
    Continuations,
    Info,
    Review,
    Guess,
    Games,
}

impl EditorTab {
    pub const ALL: [(EditorTab, Message); 5] = [
        (EditorTab::Continuations, Message("continuations")),
        (EditorTab::Review, Message("review")),
        (EditorTab::Info, Message("info")),
        (EditorTab::Guess, Message("guess")),
        (EditorTab::Games, Message("games-in-file")),
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum EditorTool {
    #[default]
    Play,
    SetUp(Option<Color>),
    Shape(Mark),
    Letter,
    Number,
    Text,
    /// Lets a finger draw a rectangle.
    Area,
    /// Goes to the move on the next point that is clicked.
    Find,
    /// Makes the next point that is clicked the centre of the surroundings.
    Around,
}

impl EditorTool {
    /// The stone that it would place.
    pub fn stone(&self, editor: &Editor) -> Option<Color> {
        match self {
            EditorTool::Play => Some(editor.to_play()),
            EditorTool::SetUp(stone) => *stone,
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Editing {
    pub engine: Engine,
    pub notices: Notices,
    pub settings: RwSignal<Settings>,
    pub navigation: Navigation,
    pub documents: Documents,
    pub searching: Searching,
    pub tool: RwSignal<EditorTool>,
    pub tab: RwSignal<EditorTab>,
    /// View mode, in which nothing can be edited.
    pub is_locked: RwSignal<bool>,
    pub autoplay: RwSignal<bool>,
    /// The rectangle for searches and diagrams.
    pub area: RwSignal<Option<Rect>>,
    /// Without one, the surroundings that are searched: of this point or else of the last move, and so many steps
    /// wider than those that enough games share.
    pub centre: RwSignal<Option<Point>>,
    pub wider: RwSignal<i8>,
    pub around: RwSignal<Option<Around>>,
    pub quiz: RwSignal<Option<Quiz>>,

    /// What to tell the guesser.
    pub verdict: RwSignal<String>,

    pub(super) browsed: RwSignal<Option<Browsing>>,
    /// The game that all of these are about.
    about: StoredValue<Shown>,
    remembered: StoredValue<Option<NodeId>>,
    branch: StoredValue<Option<Game>>,
}

impl Editing {
    pub(super) fn new(documents: Documents, searching: Searching) -> Editing {
        let Documents { engine, notices, settings, navigation, .. } = documents;
        let editing = Editing {
            engine,
            notices,
            settings,
            navigation,
            documents,
            searching,
            tool: RwSignal::default(),
            tab: RwSignal::default(),
            is_locked: RwSignal::default(),
            autoplay: RwSignal::default(),
            area: RwSignal::default(),
            centre: RwSignal::default(),
            wider: RwSignal::default(),
            around: RwSignal::default(),
            quiz: RwSignal::default(),

            verdict: RwSignal::default(),

            browsed: RwSignal::default(),
            about: StoredValue::default(),
            remembered: StoredValue::default(),
            branch: StoredValue::default(),
        };
        let shown = Memo::new(move |_| documents.shown());
        Effect::watch(move || shown.get(), move |_, _, _| editing.follow_game(), true);
        editing
    }

    pub fn is_reading(self) -> bool {
        self.documents.with(|document| document.is_reading) || self.is_locked.get()
    }

    /// Brings the tools out. Moves that are being tried stay, as a variation.
    pub fn begin_editing(self) {
        self.is_locked.set(false);
        if untrack(|| self.documents.with(Document::orientation)) != Default::default() {
            self.notices.tell(t!("for-editing-board-turned"));
        }
        self.documents.browse(Document::begin_editing);
    }

    pub fn end_editing(self) {
        self.tool.set(EditorTool::Play);
        self.documents.browse(|document| document.is_reading = true);
    }

    /// Says whether edits are allowed, and tells the user if not. The first one ends reading.
    pub fn may_edit(self) -> bool {
        let refusal = if self.is_locked.get_untracked() || self.quiz.read_untracked().is_some() {
            t!("nothing-can-edited-in")
        } else if untrack(|| self.documents.with(Document::tried)) > 0 {
            t!("keep-moves-you-trying")
        } else {
            if untrack(|| self.is_reading()) {
                self.begin_editing();
            }
            return true;
        };
        self.notices.tell(refusal);
        false
    }

    pub fn edit(self, change: impl FnOnce(&mut Editor)) {
        if self.may_edit() {
            self.documents.edit(change);
        }
    }

    /// For an edit that says whether it could be made.
    pub fn try_edit(self, change: impl FnOnce(&mut Editor) -> bool, refusal: &str) {
        if self.may_edit() && !self.documents.edit(change) {
            self.notices.tell(refusal);
        }
    }

    /// While reading, the move is only tried.
    pub fn play_move(self, played: Move) {
        let outcome = match untrack(|| self.is_reading()) {
            true => self.documents.browse(|document| document.try_move(played)),
            false => self.documents.edit(|editor| editor.play_move(played)),
        };
        if let Err(illegal) = outcome {
            self.notices.tell(illegal.words());
        }
    }

    /// Follows the record if it has a move there, by either colour, and otherwise plays in turn.
    pub fn play(self, point: Option<Point>) {
        let known = |editor: &Editor| {
            let mut children = editor.node().children();
            children.find(|child| child.played().is_some_and(|played| played.point == point)).map(|child| child.id())
        };
        match untrack(|| self.documents.with_editor(known)) {
            Some(child) => self.documents.edit(|editor| editor.go(child)),
            None if self.quiz.read_untracked().is_some() => {}
            None => self.play_move(Move { color: untrack(|| self.documents.with_editor(Editor::to_play)), point }),
        }
    }

    /// The current position as a pattern, in the editor's rectangle or else in the match that is outlined.
    pub fn sketch(self) -> Sketch {
        let variations = self.searching.searches.with_sketch(|sketch| sketch.variations);
        self.documents.with(|document| {
            let editor = document.editor();
            let rect = self.area.get().or(document.outline());
            let around = self.around.get().filter(|around| rect.is_none() && around.reach < Around::WHOLE);
            Sketch { rect, around, variations, ..Sketch::default() }
                .with_board(editor.cursor().board(), editor.to_play())
        })
    }

    pub fn search_position(self) {
        self.searching.open(Search { sketch: self.sketch(), filter: self.searching.searches.filter() });
    }

    /// Turns the record, and the rectangle with it.
    pub fn turn(self, symmetry: Symmetry) {
        if self.may_edit() {
            let size = untrack(|| self.documents.with_editor(|editor| editor.game().size()));
            let turned = |rect| symmetry.apply_to_rect(rect, size);
            self.area.update(|area| *area = area.map(turned));
            self.documents.edit(|editor| editor.transform(symmetry));
            self.documents.change(|document| document.hit_area = document.hit_area.map(turned));
        }
    }

    pub fn show_info(self) {
        self.tab.set(EditorTab::Info);
    }

    pub fn show_continuations(self) {
        self.tab.set(EditorTab::Continuations);
    }

    /// Gives a rectangle to the game that has just been opened.
    pub fn start_with_area(self, area: Option<Rect>) {
        self.follow_game();
        self.area.set(area);
    }

    /// Forgets what was about another game.
    pub(super) fn follow_game(self) {
        let now = untrack(|| self.documents.shown());
        if std::mem::replace(&mut *self.about.write_value(), now) != now {
            self.remembered.set_value(None);
            self.area.set(None);
            self.centre.set(None);
            self.wider.set(0);
            self.quiz.set(None);
            if untrack(|| self.documents.with_editor(|editor| editor.game().root().first_child().is_none())) {
                // There is nothing to view in a new game.
                self.is_locked.set(false);
            }
            self.autoplay.set(false);
            if untrack(|| self.is_reading()) {
                self.tool.set(EditorTool::Play);
            }
        }
    }

    pub fn remember(self) {
        self.remembered.set_value(Some(self.documents.with_editor(|editor| editor.cursor().node())));
        self.notices.tell(t!("this-node-is-remembered"));
    }

    pub fn recall(self) {
        match self.remembered.get_value() {
            Some(node) => self.documents.edit(|editor| editor.go(node)),
            None => self.notices.tell(t!("no-node-has-been")),
        }
    }

    pub fn copy_branch(self, cut: bool) {
        let Some(branch) = self.documents.with(|document| document.games.editor().copy_branch()) else {
            return self.notices.tell(t!("go-first-node-branch"));
        };
        self.branch.set_value(Some(branch));
        if cut { self.try_edit(|editor| editor.delete_node(), "") } else { self.notices.tell(t!("branch-copied")) }
    }

    pub fn paste_branch(self) {
        let size = untrack(|| self.documents.with_editor(|editor| editor.game().size()));
        match self.branch.read_value().as_ref().filter(|branch| branch.size() == size) {
            Some(branch) => self.try_edit(|editor| editor.paste_branch(branch), t!("branch-has-move-where")),
            None => self.notices.tell(t!("copy-branch-from-board")),
        }
    }

    /// While the editor's screen is shown, plays the game by itself if asked to.
    pub fn keep_playing(self) {
        Effect::new(move || {
            let step =
                move || match untrack(|| self.documents.with_editor(|editor| editor.node().first_child().is_some())) {
                    true => self.documents.jump(Jump::Forward(1)),
                    false => self.autoplay.set(false),
                };
            let pause = self.autoplay.get().then(|| Duration::from_millis(self.settings.read().autoplay_ms.into()));
            if let Some(timer) = pause.and_then(|pause| set_interval_with_handle(step, pause).ok()) {
                on_cleanup(move || timer.clear());
            }
        });
    }
}
