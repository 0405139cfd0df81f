//! The files that are open in the editor.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures::lock::Mutex;
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::document::{Document, Shown};
use super::drafts::{Draft, Drafts};
use super::engine::Engine;
use super::games::Games;
use super::navigation::{Navigation, Screen};
use super::notices::Notices;
use super::settings::Settings;
use crate::app::device::download;
use crate::app::outcome::Outcome;
use crate::app::words::t;
use crate::record::{Editor, Jump};
use crate::worker::protocol::types::RecordId;

/// A game with more nodes is stored when editing pauses, and not at every edit.
const SMALL: usize = 2000;
const PAUSE_MS: u32 = 500;
const RETRY_MS: u32 = 3000;
const POLL_MS: u32 = 20;
/// The key of the document that is shown, in the storage of this browser tab.
const IN_USE: &str = "katachi-document";

struct Open {
    /// Never empty.
    all: Vec<Document>,
    shown: usize,
}

#[derive(Clone, Copy)]
pub struct Documents {
    pub engine: Engine,
    pub notices: Notices,
    pub settings: RwSignal<Settings>,
    pub navigation: Navigation,
    open: RwSignal<Open>,
    drafts: Drafts,
    /// The documents whose draft is behind, each with the ticket of its latest store.
    storing: StoredValue<BTreeMap<u64, u32>>,
    last_ticket: StoredValue<u32>,
    /// Those of them whose last store failed.
    failed: RwSignal<BTreeSet<u64>>,
    /// The documents that have had a draft in this tab.
    known: StoredValue<BTreeSet<u64>>,
    /// Those of them that the user did not open, and so does not mind being taken from.
    reopened: StoredValue<BTreeSet<u64>>,
    /// The documents from which work is on its way to the bin. Their drafts stay as they are until it is there.
    pub(super) binning: StoredValue<Vec<u64>>,
    /// Saves take turns, so that each starts from the version that the one before has left.
    pub(super) library_turn: StoredValue<Arc<Mutex<()>>>,
    /// The notices that ask about a document's failed save.
    pub(super) questions: StoredValue<BTreeMap<u64, u32>>,
}

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn untitled() -> Document {
    Document { is_passing: true, ..Document::new(t!("untitled-sgf"), Vec::new()) }
}

impl Documents {
    pub(super) fn start(engine: Engine, settings: RwSignal<Settings>, navigation: Navigation) -> Documents {
        let documents = Documents {
            engine,
            notices: engine.notices,
            settings,
            navigation,
            open: RwSignal::new(Open { all: vec![untitled()], shown: 0 }),
            drafts: Drafts::new(engine),
            storing: StoredValue::default(),
            last_ticket: StoredValue::new(0),
            failed: RwSignal::default(),
            known: StoredValue::default(),
            reopened: StoredValue::default(),
            binning: StoredValue::default(),
            library_turn: StoredValue::default(),
            questions: StoredValue::default(),
        };
        Effect::watch(move || engine.cleared.track(), move |(), _, _| documents.store_all_again(), false);
        let shown = Memo::new(move |_| documents.shown().document);
        let note = move |id: &u64, _: Option<&u64>, _| {
            _ = tab_storage().map(|storage| storage.set_item(IN_USE, &id.to_string()))
        };
        Effect::watch(move || shown.get(), note, false);
        documents
    }

    /// Opens the stored drafts from when `may_begin` first holds.
    pub(super) fn keep_reopened(self, may_begin: impl Fn() -> bool + Send + Sync + 'static) {
        let in_use = tab_storage().and_then(|storage| storage.get_item(IN_USE).ok()??.parse().ok());
        let has_begun = Memo::new(move |had| had == Some(&true) || may_begin());
        Effect::new(move || {
            self.engine.page_entries.track();
            if has_begun.get() {
                self.notices.attempt(self.reopen_all(in_use));
            }
        });
    }

    fn store_all_again(self) {
        self.drafts.forget_parts();
        for id in self.known.get_value() {
            self.store(id, false);
        }
    }

    pub fn with_all<T>(self, value: impl FnOnce(&[Document], usize) -> T) -> T {
        self.open.with(|open| value(&open.all, open.shown))
    }

    pub fn with<T>(self, value: impl FnOnce(&Document) -> T) -> T {
        self.with_all(|all, shown| value(&all[shown]))
    }

    pub fn with_editor<T>(self, value: impl FnOnce(&Editor) -> T) -> T {
        self.with(|document| value(document.editor()))
    }

    pub(super) fn peek<T>(self, id: u64, value: impl FnOnce(&Document) -> T) -> Option<T> {
        self.open.read_untracked().all.iter().find(|document| document.id == id).map(value)
    }

    pub fn shown(self) -> Shown {
        self.with(|document| Shown {
            document: document.id,
            layout: document.games.layout(),
            place: document.games.current(),
            orientation: document.orientation(),
        })
    }

    /// Changes the document that is shown, and stores it if need be.
    pub fn change(self, change: impl FnOnce(&mut Document)) {
        self.change_by_id(untrack(|| self.shown().document), change);
    }

    /// `None` if the document has been closed.
    pub(super) fn change_by_id<T>(self, id: u64, change: impl FnOnce(&mut Document) -> T) -> Option<T> {
        let result = self.open.write().all.iter_mut().find(|document| document.id == id).map(change)?;
        self.keep(id);
        Some(result)
    }

    /// Changes which games a file has, or their order. It is then no longer one game of the library.
    pub fn rearrange<T>(self, id: u64, change: impl FnOnce(&mut Games) -> T) -> Option<T> {
        self.change_by_id(id, |document| {
            let slot = document.games.current_slot();
            document.added.extend(document.origin.take().map(|origin| (slot, origin)));
            document.hit_area = None;
            document.view = None;
            document.is_reading = false;
            change(&mut document.games)
        })
    }

    /// Moves about in the current game, or edits it.
    pub fn edit<T>(self, change: impl FnOnce(&mut Editor) -> T) -> T {
        self.browse(|document| document.with_editor(change))
    }

    /// Changes how the current game is shown. It is stored only if that edits it.
    pub fn browse<T>(self, change: impl FnOnce(&mut Document) -> T) -> T {
        let mut open = self.open.write();
        let shown = open.shown;
        let document = &mut open.all[shown];
        let id = document.id;
        let before = document.games.editor().version();
        let result = change(document);
        let is_edited = document.games.editor().version() != before;
        drop(open);
        if is_edited {
            self.keep(id);
        }
        result
    }

    pub fn jump(self, jump: Jump) {
        self.edit(|editor| editor.jump(jump));
    }

    /// Brings a document's draft up to date, or deletes it if the document is saved or closed.
    fn keep(self, id: u64) {
        let is_large =
            |document: &Document| document.games.editors().any(|editor| editor.game().nodes().nth(SMALL).is_some());
        self.store(id, self.peek(id, is_large) == Some(true));
    }

    fn store(self, id: u64, waits: bool) {
        *self.last_ticket.write_value() += 1;
        let ticket = self.last_ticket.get_value();
        self.storing.write_value().insert(id, ticket);
        self.known.write_value().insert(id);
        spawn_local(self.drafts.claim(id));
        spawn_local(async move {
            if waits {
                TimeoutFuture::new(PAUSE_MS).await;
            }
            while let Err(cause) = self.write_draft(id, ticket).await {
                if self.failed.write().insert(id)
                    && let Some(Some(name)) =
                        self.peek(id, |document| document.needs_draft().then(|| document.name.clone()))
                {
                    self.notices.warn(t!("could-not-stored-save", name = name, cause = cause));
                }
                TimeoutFuture::new(RETRY_MS).await;
            }
        });
    }

    /// Does nothing once a later store has taken over.
    async fn write_draft(self, id: u64, ticket: u32) -> Outcome<()> {
        let is_latest = || self.storing.read_value().get(&id) == Some(&ticket);
        let texts = self.peek(id, |document| document.needs_draft().then(|| document.games.texts().clone())).flatten();
        let parts = match texts {
            Some(texts) if is_latest() => self.drafts.store_texts(id, texts).await?,
            _ => None,
        };
        while self.binning.read_value().contains(&id) {
            TimeoutFuture::new(POLL_MS).await;
        }
        if !is_latest() {
            return Ok(());
        }
        let draft = self.peek(id, |document| document.needs_draft().then(|| Draft::of(document, parts)));
        let is_closed = draft.is_none();
        self.drafts.write(id, draft.flatten()).await?;
        if is_latest() {
            self.storing.write_value().remove(&id);
            self.failed.write().remove(&id);
        }
        if is_closed {
            // What this leaves is deleted at the next visit.
            _ = self.drafts.delete_parts(id).await;
        }
        Ok(())
    }

    /// Stores at once what waits for a pause or for another try.
    pub fn flush(self) {
        for id in self.storing.get_value().into_keys() {
            self.store(id, false);
        }
    }

    /// Waits until every draft is stored or has failed to be.
    pub async fn settle(self) {
        self.flush();
        while self.storing.read_value().keys().any(|id| !self.failed.read_untracked().contains(id)) {
            TimeoutFuture::new(POLL_MS).await;
        }
    }

    /// Whether leaving the page now could lose work.
    pub fn is_at_risk(self) -> bool {
        let is_behind = |&id: &u64| self.peek(id, Document::needs_draft) == Some(true);
        self.storing.read_value().keys().any(is_behind) || !self.binning.read_value().is_empty()
    }

    pub fn could_not_store(self, document: &Document) -> bool {
        self.failed.read().contains(&document.id) && document.needs_draft()
    }

    pub fn select(self, id: u64) {
        self.open.update(|open| open.shown = open.all.iter().position(|other| other.id == id).unwrap_or(open.shown));
    }

    /// The document that is this game of the library.
    pub(super) fn tab_of(self, record: RecordId) -> Option<u64> {
        self.open.read_untracked().all.iter().find(|open| open.record() == Some(record)).map(|open| open.id)
    }

    /// Whether a document can be this game of the library. Another that is gives way unless it has changes.
    pub(super) fn claim(self, record: RecordId, id: u64) -> bool {
        let Some(other) = self.tab_of(record).filter(|&other| other != id) else { return true };
        self.peek(other, Document::is_unsaved) == Some(false) && self.take_out(other).is_some()
    }

    pub(super) fn withdraw_question(self, id: u64) {
        if let Some(notice) = self.questions.write_value().remove(&id) {
            self.notices.dismiss(notice);
        }
    }

    /// Shows a document in the editor.
    pub fn add(self, document: Document) {
        let id = document.id;
        let needs_draft = document.needs_draft();
        self.insert(document);
        if needs_draft {
            self.keep(id);
        }
        self.navigation.go_to(Screen::Editor);
    }

    /// Opens a document without taking the user away from what they are doing.
    pub fn add_behind(self, document: Document) {
        let id = document.id;
        self.open.write().all.push(document);
        self.keep(id);
    }

    fn set_apart_from_others(self, document: &mut Document) {
        if document.record().is_some_and(|record| !self.claim(record, document.id)) {
            document.set_aside();
        }
    }

    fn insert(self, mut document: Document) {
        self.set_apart_from_others(&mut document);
        let mut open = self.open.write();
        open.all.retain(|old| !old.is_passing || old.needs_draft() || old.games.editors().any(Editor::can_undo));
        open.shown = open.all.len();
        open.all.push(document);
    }

    pub fn open_file(self, file: web_sys::File) {
        self.notices.attempt(async move {
            let encoding = self.settings.read_untracked().import.encoding;
            let (texts, repairs) = self.engine.link().read_file(file.name(), encoding).attach(&file).run().await?;
            self.add(Document::new(file.name(), Games::from_texts(texts)));
            if !repairs.is_empty() {
                let first = repairs.iter().take(3).map(|repair| format!("{}: {}", repair.file, repair.trouble));
                self.notices.warn(first.collect::<Vec<_>>().join(". "));
            }
            if let Some(encoding) = encoding {
                self.notices.tell(t!("read-as-which-import", encoding = encoding.name()));
            }
            Ok(())
        });
    }

    pub fn save_as_file(self) {
        self.change(|document| {
            download(document.sgf(), &format!("{}.sgf", document.stem()));
            if document.origin.is_none() {
                document.is_downloaded = document.needs_draft();
                document.mark_saved();
            }
        });
    }

    /// Closes a document with no way back, and deletes its draft.
    pub(super) fn take_out(self, id: u64) -> Option<Document> {
        let mut open = self.open.write();
        let place = open.all.iter().position(|document| document.id == id)?;
        let document = open.all.remove(place);
        if open.all.is_empty() {
            open.all.push(untitled());
        }
        open.shown = (open.shown - usize::from(place < open.shown)).min(open.all.len() - 1);
        drop(open);
        self.withdraw_question(id);
        if self.known.read_value().contains(&id) {
            self.keep(id);
        }
        Some(document)
    }

    /// `in_use` was shown before the page was loaded again.
    async fn reopen_all(self, in_use: Option<u64>) -> Outcome<()> {
        for id in self.drafts.ids().await? {
            self.notices.attempt(self.reopen(id, in_use == Some(id)));
        }
        Ok(())
    }

    async fn reopen(self, id: u64, was_in_use: bool) -> Outcome<()> {
        self.drafts.claim(id).await;
        if self.peek(id, |_| ()).is_some() || self.storing.read_value().contains_key(&id) {
            return Ok(());
        }
        let found = self.drafts.read(id).await?;
        match found {
            _ if self.peek(id, |_| ()).is_some() => {}
            Some(mut document) => {
                document.is_reading = false;
                let shown = untrack(|| self.shown().document);
                let is_blank =
                    self.peek(shown, |shown| shown.is_passing && shown.editor().game().nodes().nth(1).is_none());
                let is_reopened = self.reopened.read_value().contains(&shown);
                self.known.write_value().insert(id);
                self.reopened.write_value().insert(id);
                if is_blank == Some(true) || was_in_use && is_reopened {
                    self.insert(document);
                } else {
                    self.set_apart_from_others(&mut document);
                    self.open.write().all.push(document);
                }
            }
            None => self.drafts.delete_parts(id).await?,
        }
        Ok(())
    }
}
