//! What the editor remembers apart from its documents.

use std::time::Duration;

use leptos::prelude::*;

use super::{Tool, jump, try_edit};
use crate::app::state::app;
use crate::go::Rect;
use crate::record::{Game, Jump, NodeId};
use crate::study::{Novelty, Quiz};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Info,
    Continuations,
    Novelties,
    Guess,
    Games,
}

impl Tab {
    pub const ALL: [(Tab, &str); 5] = [
        (Tab::Info, "Info"),
        (Tab::Continuations, "Continuations"),
        (Tab::Novelties, "Novelties"),
        (Tab::Guess, "Guess"),
        (Tab::Games, "Games in file"),
    ];
}

/// Which game is shown: its document, its place there, and that document's layout.
pub type Shown = (u64, usize, u32);

pub fn shown() -> Shown {
    app().documents.with(|document| (document.id, document.current, document.layout))
}

#[derive(Clone, Copy, Default)]
pub struct Editing {
    pub tool: RwSignal<Tool>,
    pub tab: RwSignal<Tab>,
    /// View mode, in which nothing can be edited.
    pub is_locked: RwSignal<bool>,
    pub autoplay: RwSignal<bool>,
    /// The rectangle for searches and diagrams.
    pub area: RwSignal<Option<Rect>>,
    pub quiz: RwSignal<Option<Quiz>>,
    /// How many moves the guesser gave up on.
    pub revealed: RwSignal<u32>,
    /// What to tell the guesser.
    pub verdict: RwSignal<String>,
    pub novelties: RwSignal<Option<Vec<Novelty>>>,
    /// The game that all of these are about.
    about: StoredValue<Shown>,
    remembered: StoredValue<Option<NodeId>>,
    branch: StoredValue<Option<Game>>,
}

impl Editing {
    pub fn show_info(self) {
        self.tab.set(Tab::Info);
    }

    pub fn show_continuations(self) {
        self.tab.set(Tab::Continuations);
    }

    /// Gives a rectangle to the game that has just been opened.
    pub fn start_with_area(self, area: Option<Rect>) {
        self.follow_game();
        self.area.set(area);
    }

    /// Forgets what was about another game.
    pub(super) fn follow_game(self) {
        let now = untrack(shown);
        if std::mem::replace(&mut *self.about.write_value(), now) != now {
            self.remembered.set_value(None);
            self.area.set(None);
            self.quiz.set(None);
            self.novelties.set(None);
            if self.tab.get_untracked() == Tab::Novelties {
                self.show_info();
            }
            self.autoplay.set(false);
        }
    }

    pub fn remember(self) {
        self.remembered.set_value(Some(app().documents.with_editor(|editor| editor.cursor().node())));
        app().notices.tell("This node is remembered");
    }

    pub fn recall(self) {
        match self.remembered.get_value() {
            Some(node) => app().documents.edit(|editor| editor.go(node)),
            None => app().notices.tell("No node has been remembered in this game"),
        }
    }

    pub fn copy_branch(self, cut: bool) {
        let Some(branch) = app().documents.with_editor(|editor| editor.copy_branch()) else {
            return app().notices.tell("Go to the first node of the branch");
        };
        self.branch.set_value(Some(branch));
        if cut { try_edit(|editor| editor.delete_node(), "") } else { app().notices.tell("Branch copied") }
    }

    pub fn paste_branch(self) {
        let branch = self.branch.read_value();
        try_edit(
            |editor| branch.as_ref().is_some_and(|branch| editor.paste_branch(branch)),
            "Copy a branch from a board of this size first",
        );
    }

    /// While the editor's screen is shown, follows the game and plays it by itself if asked to.
    pub(super) fn keep_playing(self) {
        let shown = Memo::new(|_| shown());
        self.follow_game();
        Effect::new(move || {
            shown.track();
            self.follow_game();
        });
        Effect::new(move || {
            let step =
                move || match untrack(|| app().documents.with_editor(|editor| editor.node().first_child().is_some())) {
                    true => jump(Jump::Forward(1)),
                    false => self.autoplay.set(false),
                };
            let pause = self.autoplay.get().then(|| Duration::from_millis(app().settings.read().autoplay_ms.into()));
            if let Some(timer) = pause.and_then(|pause| set_interval_with_handle(step, pause).ok()) {
                on_cleanup(move || timer.clear());
            }
        });
    }
}
