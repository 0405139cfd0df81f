//! Where the user is looking.

use std::sync::Arc;

use leptos::prelude::*;

use crate::go::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Search,
    Editor,
    Players,
    Collections,
}

impl Screen {
    pub const ALL: [(Screen, &str); 4] = [
        (Screen::Search, "Search"),
        (Screen::Editor, "Editor"),
        (Screen::Players, "Players"),
        (Screen::Collections, "Collections"),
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
    pub dialog: RwSignal<Option<Dialog>>,
    /// The name on the players' screen.
    pub player: RwSignal<String>,
    /// The point to draw the eye to, on any board.
    pub lit: RwSignal<Option<Point>>,
}

impl Navigation {
    pub fn go_to(self, screen: Screen) {
        self.close_dialog();
        self.screen.set(screen);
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
