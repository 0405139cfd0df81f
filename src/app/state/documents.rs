//! The files that are open in the editor.

use std::collections::{BTreeMap, BTreeSet};

use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::document::{Document, Shown, new_id};
use super::drafts::{Draft, Drafts};
use super::engine::Engine;
use super::games::Games;
use super::navigation::{Navigation, Screen};
use super::notices::Notices;
use super::settings::Settings;
use crate::app::device::download;
use crate::library::GameId;
use crate::record::{Editor, Game, Jump};
use crate::search::Hit;
use crate::worker::Outcome;
use crate::worker::protocol::{GameKey, Opened};

/// A game with more nodes is stored when editing pauses, and not at every edit.
const SMALL: usize = 2000;
const PAUSE_MS: u32 = 500;
const RETRY_MS: u32 = 3000;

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
}

fn untitled() -> Document {
    Document { is_passing: true, ..Document::new("Untitled.sgf", Vec::new()) }
}

/// The address that opens a game of the library at a move.
fn game_address(key: &GameKey, move_number: u32) -> String {
    let json = serde_json::to_string(&(key, move_number)).unwrap_or_default();
    format!("#game={}", js_sys::encode_uri_component(&json))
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
        };
        Effect::new(move || {
            engine.papers.track();
            engine.notices.attempt(documents.reopen_all());
        });
        documents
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

    fn peek<T>(self, id: u64, value: impl FnOnce(&Document) -> T) -> Option<T> {
        self.open.read_untracked().all.iter().find(|document| document.id == id).map(value)
    }

    pub fn shown(self) -> Shown {
        self.with(|Document { id, games, .. }| Shown { document: *id, layout: games.layout(), place: games.current() })
    }

    /// Changes the document that is shown, and stores it if need be.
    pub fn change(self, change: impl FnOnce(&mut Document)) {
        self.change_by_id(untrack(|| self.shown().document), change);
    }

    /// `None` if the document has been closed.
    fn change_by_id<T>(self, id: u64, change: impl FnOnce(&mut Document) -> T) -> Option<T> {
        let result = self.open.write().all.iter_mut().find(|document| document.id == id).map(change)?;
        self.keep(id);
        Some(result)
    }

    /// Changes which games a file has, or their order. It is then no longer one game of the library.
    pub fn rearrange<T>(self, id: u64, change: impl FnOnce(&mut Games) -> T) -> Option<T> {
        self.change_by_id(id, |document| {
            document.origin = None;
            document.outline = None;
            change(&mut document.games)
        })
    }

    /// Moves about in the current game, or edits it.
    pub fn edit<T>(self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let mut open = self.open.write();
        let shown = open.shown;
        let id = open.all[shown].id;
        let editor = open.all[shown].games.editor_mut();
        let before = editor.version();
        let result = change(editor);
        let is_edited = editor.version() != before;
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
                    self.notices.warn(format!("{name} could not be stored ({cause}). Save it before you leave"));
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
            TimeoutFuture::new(20).await;
        }
    }

    /// Whether leaving the page now could lose work.
    pub fn is_at_risk(self) -> bool {
        self.storing.read_value().keys().any(|&id| self.peek(id, Document::needs_draft) == Some(true))
    }

    pub fn could_not_store(self, document: &Document) -> bool {
        self.failed.read().contains(&document.id) && document.needs_draft()
    }

    pub fn select(self, place: usize) {
        self.open.update(|open| open.shown = place.min(open.all.len() - 1));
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

    fn insert(self, document: Document) {
        let mut open = self.open.write();
        open.all.retain(|old| !old.is_passing || old.needs_draft() || old.games.editors().any(Editor::can_undo));
        open.shown = open.all.len();
        open.all.push(document);
    }

    /// Opens a game at a hit, or else at a move.
    pub fn open_from_library(self, game: Opened, hit: Option<Hit>, move_number: u32) {
        let is_being_edited = |open: &Document| open.origin.is_some() && open.origin == game.key && open.is_unsaved();
        let being_edited = self.open.read_untracked().all.iter().position(is_being_edited);
        if let Some(place) = being_edited {
            self.select(place);
            self.notices.tell("This game is open already, with unsaved changes");
            return self.navigation.screen.set(Screen::Editor);
        }
        let name = game.row.file.rsplit('/').next().unwrap_or_default();
        let mut document = Document {
            origin: game.key,
            outline: hit.map(|hit| hit.rect),
            is_passing: true,
            ..Document::new(name, Game::from_sgf(&game.sgf))
        };
        let editor = document.games.editor_mut();
        let node = match hit {
            Some(hit) => hit.node(editor.game()),
            None => editor.node().jump(Jump::MoveNumber(move_number)).id(),
        };
        editor.go(node);
        self.add(document);
    }

    /// Opens a game of the current list, where and how the settings say.
    pub async fn open_listed(self, id: GameId, hit: Option<Hit>) -> Outcome<()> {
        let game = self.engine.link().game(id).run().await?;
        let settings = self.settings.get_untracked();
        let hit = hit.filter(|_| settings.jump_to_match);
        if settings.open_in_tab
            && let Some(key) = &game.key
            && let Ok(Some(_)) = window().open_with_url(&game_address(key, hit.map_or(0, |hit| hit.move_number)))
        {
            return Ok(());
        }
        self.open_from_library(game, hit, 0);
        Ok(())
    }

    pub fn open_file(self, file: web_sys::File) {
        self.notices.attempt(async move {
            let encoding = self.settings.read_untracked().import.encoding;
            let (texts, repairs) = self.engine.link().read_file(file.name(), encoding).attach(&file).run().await?;
            self.add(Document::new(file.name(), Games::from_texts(texts)));
            if !repairs.is_empty() {
                self.notices.warn(repairs[..repairs.len().min(3)].join(". "));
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

    /// A game of the library is saved there, and any other as a file.
    pub fn save(self) {
        let Some(key) = self.with(|document| document.origin.clone()) else { return self.save_as_file() };
        let id = self.shown().document;
        let revision = self.with(|document| document.games.revision());
        let sgf = self.with(Document::sgf);
        self.notices.attempt(async move {
            self.engine.link().edit_game(key, sgf).run().await?;
            self.change_by_id(id, |document| document.saved = Some(revision));
            self.notices.tell("Saved in the library. The original can be restored from the File menu");
            Ok(())
        });
    }

    pub fn restore_original(self) {
        let Some(key) = self.with(|document| document.origin.clone()) else { return };
        let id = self.shown().document;
        let name = self.with(|document| format!("{} (edited).sgf", document.stem()));
        self.notices.attempt(async move {
            let sgf = self.engine.link().original_game(key.clone()).run().await?;
            self.engine.link().edit_game(key, sgf.clone()).run().await?;
            let edited = self.change_by_id(id, |document| {
                let edited = document.games.replace(&sgf);
                document.mark_saved();
                edited
            });
            if let Some(edited) = edited.flatten() {
                self.discard_edits(Document::unsaved(name, vec![edited.game().clone()]));
            }
            Ok(())
        });
    }

    fn discard_edits(self, edited: Document) {
        self.notices
            .offer("The original is restored", "Keep the edited game as a file", move || self.add(edited.clone()));
    }

    pub fn close(self, place: usize) {
        let mut open = self.open.write();
        let document = open.all.remove(place);
        if open.all.is_empty() {
            open.all.push(untitled());
        }
        open.shown = (open.shown - usize::from(place < open.shown)).min(open.all.len() - 1);
        drop(open);
        if self.known.read_value().contains(&document.id) {
            self.keep(document.id);
        }
        if document.needs_draft() {
            self.discard_document(document);
        }
    }

    fn discard_document(self, document: Document) {
        let text = format!("Closed {}{}", document.name, if document.is_unsaved() { " without saving" } else { "" });
        // The old draft may still be being deleted, so the new one has another id.
        self.notices.offer_undo(text, move || self.add(Document { id: new_id(), ..document.clone() }));
    }

    pub fn delete_game(self, id: u64, place: usize) {
        if let Some(editor) = self.rearrange(id, |games| games.remove(place)).flatten() {
            self.discard_game(id, place, editor);
        }
    }

    fn discard_game(self, id: u64, place: usize, editor: Editor) {
        self.notices.offer_undo("Game deleted", move || {
            if self.rearrange(id, |games| games.insert(place, editor.clone())).is_none() {
                self.add(Document::unsaved("Deleted game.sgf", vec![editor.game().clone()]));
            }
        });
    }

    async fn reopen_all(self) -> Outcome<()> {
        for id in self.drafts.ids().await? {
            self.notices.attempt(self.reopen(id));
        }
        Ok(())
    }

    async fn reopen(self, id: u64) -> Outcome<()> {
        self.drafts.claim(id).await;
        if self.peek(id, |_| ()).is_some() || self.storing.read_value().contains_key(&id) {
            return Ok(());
        }
        let found = self.drafts.read(id).await?;
        match found {
            _ if self.peek(id, |_| ()).is_some() => {}
            Some(document) => {
                self.known.write_value().insert(id);
                self.insert(document);
            }
            None => self.drafts.delete_parts(id).await?,
        }
        Ok(())
    }
}
