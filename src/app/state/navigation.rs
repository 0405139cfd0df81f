//! Where the user is looking.

use std::sync::Arc;

use leptos::prelude::*;

use crate::app::words::Message;
use crate::go::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Search,
    Editor,
    Players,
    Collections,
    Events,
    Study,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StudyTab {
    #[default]
    Repertoire,
    Habits,
    Saved,
}

impl StudyTab {
    pub const ALL: [(StudyTab, Message); 3] = [
        (StudyTab::Repertoire, Message("repertoire")),
        (StudyTab::Habits, Message("habits")),
        (StudyTab::Saved, Message("saved")),
    ];
}

impl Screen {
    pub const ALL: [(Screen, Message); 6] = [
        (Screen::Search, Message("search")),
        (Screen::Editor, Message("editor")),
        (Screen::Study, Message("study")),
        (Screen::Players, Message("players")),
        (Screen::Events, Message("events")),
        (Screen::Collections, Message("collections")),
    ];
}

#[derive(Clone)]
pub struct Dialog {
    pub title: String,
    pub content: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

impl PartialEq for Dialog {
    fn eq(&self, other: &Dialog) -> bool {
        Arc::ptr_eq(&self.content, &other.content)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Navigation {
    pub screen: RwSignal<Screen>,
    pub study_tab: RwSignal<StudyTab>,
    /// Counts the changes of language, after each of which the page is drawn anew.
    pub languages: RwSignal<u32>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// The name on the players' screen.
    pub player: RwSignal<String>,
    /// The same for events.
    pub event: RwSignal<String>,
    /// The window is that of a phone.
    pub is_small: RwSignal<bool>,
    /// The point to draw the eye to, on any board.
    pub lit: RwSignal<Option<Point>>,
}

/// In CSS pixels, as in `style/5-devices.css`.
const PHONE_WIDTH: f64 = 620.0;
const PHONE_HEIGHT: f64 = 560.0;

impl Navigation {
    pub(super) fn start() -> Navigation {
        let navigation = Navigation::default();
        let measure = move || {
            let [width, height] = [window().inner_width(), window().inner_height()].map(|side| side.ok()?.as_f64());
            let is_small = width <= Some(PHONE_WIDTH) || height <= Some(PHONE_HEIGHT);
            navigation.is_small.maybe_update(|was| std::mem::replace(was, is_small) != is_small);
        };
        measure();
        window_event_listener(leptos::ev::resize, move |_| measure());
        navigation
    }

    /// For a screen that is about a name: its key in the address, and that name.
    pub(super) fn subject(self, screen: Screen) -> Option<(&'static str, RwSignal<String>)> {
        match screen {
            Screen::Players => Some(("player", self.player)),
            Screen::Events => Some(("event", self.event)),
            _ => None,
        }
    }

    pub fn show_event(self, name: String) {
        self.event.set(name);
        self.screen.set(Screen::Events);
    }

    pub fn go_to(self, screen: Screen) {
        self.close_dialog();
        self.screen.set(screen);
    }

    pub fn show_study(self, tab: StudyTab) {
        self.study_tab.set(tab);
        self.go_to(Screen::Study);
    }

    pub fn show_player(self, name: String) {
        self.player.set(name);
        self.screen.set(Screen::Players);
    }

    pub fn show_dialog<V: IntoView + 'static>(
        self,
        title: impl Into<String>,
        content: impl Fn() -> V + Send + Sync + 'static,
    ) {
        self.dialog.set(Some(Dialog { title: title.into(), content: Arc::new(move || content().into_any()) }));
    }

    pub fn close_dialog(self) {
        self.dialog.set(None);
    }
}
