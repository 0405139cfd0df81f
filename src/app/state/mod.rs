//! What the page knows, as signals that live as long as it does.

mod address;
mod documents;
mod engine;
mod inquiries;
mod job;
mod notices;
mod settings;

use std::sync::OnceLock;

pub use address::{Screen, game_address};
pub use documents::{Document, Documents};
pub use engine::{engine, put_paper, stored_papers};
pub use inquiries::{Inquiries, Recent};
pub use job::{Job, ask, attempt};
use leptos::prelude::*;
pub use notices::{Notice, Notices};
pub use settings::{Settings, Theme};

use super::collections::Importing;
use super::editor::Editing;
use super::search::Searching;
use crate::go::Point;
use crate::worker::protocol::Status;

/// Builds what a dialog shows.
pub type Content = std::sync::Arc<dyn Fn() -> AnyView + Send + Sync>;

#[derive(Default)]
pub struct App {
    /// `None` until the engine has loaded the library.
    pub status: RwSignal<Option<Status>>,
    /// Changes whenever an answer could.
    pub version: RwSignal<u32>,
    /// Changes when stored papers may have.
    pub papers: Trigger,
    pub screen: RwSignal<Screen>,
    /// The open dialog's title and content.
    pub dialog: RwSignal<Option<(String, Content)>>,
    pub settings: RwSignal<Settings>,
    pub notices: Notices,
    pub inquiries: Inquiries,
    pub documents: Documents,
    /// The point to draw the eye to, on any board.
    pub lit: RwSignal<Option<Point>>,
    pub searching: Searching,
    pub editing: Editing,
    pub importing: Importing,
    /// The name on the players' screen.
    pub player: RwSignal<String>,
}

static APP: OnceLock<App> = OnceLock::new();

pub fn app() -> &'static App {
    APP.get().expect("the state is made before any view")
}

impl App {
    /// A value from the status, or its default while there is none.
    pub fn of_status<T: Default>(&self, value: impl FnOnce(&Status) -> T) -> T {
        self.status.with(|status| status.as_ref().map(value).unwrap_or_default())
    }

    pub fn show_dialog<V: IntoView + 'static>(
        &self,
        title: impl Into<String>,
        content: impl Fn() -> V + Send + Sync + 'static,
    ) {
        self.dialog.set(Some((title.into(), std::sync::Arc::new(move || content().into_any()))));
    }

    pub fn close_dialog(&self) {
        self.dialog.set(None);
    }
}

pub fn start() {
    APP.get_or_init(App::default);
    engine::start(0);
    settings::keep_stored();
    address::follow();
    app().inquiries.keep_recent();
    app().documents.restore();
    app().searching.keep_answered();
}
