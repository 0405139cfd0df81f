//! The files that are open in the editor. Unsaved ones are kept as drafts, so that they outlive the page.

use std::collections::BTreeMap;
use std::time::Duration;

use futures::future::{FutureExt, LocalBoxFuture, Shared};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Screen, app, attempt, engine, put_paper, stored_papers};
use crate::go::{Rect, Size};
use crate::record::{Editor, Game, Jump, Node};
use crate::search::Hit;
use crate::worker::lock;
use crate::worker::protocol::{GameKey, Opened};

/// A file with more nodes in a game, or more games, is stored when editing pauses, and not at every edit.
const SMALL: (usize, usize) = (2000, 5);

#[derive(Clone)]
pub struct Document {
    pub id: u64,
    pub name: String,
    /// Never empty.
    pub games: Vec<Editor>,
    pub current: usize,
    /// The game of the library that saving updates.
    pub origin: Option<GameKey>,
    /// The match to outline.
    pub outline: Option<Rect>,
    /// Its games' versions when it was last saved, or `None` if it has changed in other ways since.
    pub saved: Option<Vec<u64>>,
    /// Grows whenever its games are replaced or rearranged.
    pub layout: u32,
    /// A game from a list, which the next one replaces unless it has been edited.
    is_passing: bool,
}

/// Stored as JSON. Every later release must go on reading it.
#[derive(Serialize, Deserialize)]
struct Draft {
    name: String,
    sgf: String,
    origin: Option<GameKey>,
    /// The current game, and the current node's place among its nodes.
    place: (usize, usize),
}

fn new_id() -> u64 {
    js_sys::Date::now() as u64 * 1000 + (js_sys::Math::random() * 1000.0) as u64
}

impl Document {
    pub fn new(name: impl Into<String>, games: Vec<Game>) -> Document {
        let mut games: Vec<_> = games.into_iter().map(Editor::new).collect();
        if games.is_empty() {
            games.push(Editor::new(Game::new(Size::STANDARD)));
        }
        Document {
            id: new_id(),
            name: name.into(),
            saved: Some(vec![0; games.len()]),
            games,
            current: 0,
            origin: None,
            outline: None,
            layout: 0,
            is_passing: false,
        }
    }

    /// One that exists nowhere else.
    pub fn unsaved(name: impl Into<String>, games: Vec<Game>) -> Document {
        Document { saved: None, ..Document::new(name, games) }
    }

    pub fn editor(&self) -> &Editor {
        &self.games[self.current]
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| !self.games.iter().map(Editor::version).eq(saved.iter().copied()))
    }

    pub fn versions(&self) -> Option<Vec<u64>> {
        Some(self.games.iter().map(Editor::version).collect())
    }

    pub fn sgf(&self) -> String {
        self.games.iter().map(|editor| editor.game().to_sgf()).collect()
    }

    fn store(&self) {
        let draft = self.is_unsaved().then(|| {
            let node =
                self.editor().game().nodes().position(|node| node.id() == self.editor().cursor().node()).unwrap_or(0);
            Draft { name: self.name.clone(), sgf: self.sgf(), origin: self.origin.clone(), place: (self.current, node) }
        });
        put_paper(format!("draft/{}", self.id), draft.as_ref());
    }
}

#[derive(Clone, Copy)]
pub struct Documents {
    /// Never empty, and the place of the one that is shown.
    open: RwSignal<(Vec<Document>, usize)>,
    /// A large document that is yet to be stored.
    waiting: StoredValue<Option<(u64, TimeoutHandle)>>,
    /// The drafts that this tab has locked or is waiting for.
    claimed: StoredValue<BTreeMap<u64, Shared<LocalBoxFuture<'static, ()>>>, LocalStorage>,
}

fn untitled() -> Document {
    Document { is_passing: true, ..Document::new("Untitled.sgf", Vec::new()) }
}

impl Default for Documents {
    fn default() -> Documents {
        Documents {
            open: RwSignal::new((vec![untitled()], 0)),
            waiting: StoredValue::new(None),
            claimed: StoredValue::new_local(BTreeMap::new()),
        }
    }
}

impl Documents {
    pub fn with_all<T>(self, value: impl FnOnce(&[Document], usize) -> T) -> T {
        self.open.with(|(all, shown)| value(all, *shown))
    }

    pub fn with<T>(self, value: impl FnOnce(&Document) -> T) -> T {
        self.with_all(|all, shown| value(&all[shown]))
    }

    pub fn with_editor<T>(self, value: impl FnOnce(&Editor) -> T) -> T {
        self.with(|document| value(document.editor()))
    }

    /// Changes the document that is shown, and stores it if need be.
    pub fn change(self, change: impl FnOnce(&mut Document)) {
        self.change_by_id(untrack(|| self.with(|document| document.id)), change);
    }

    pub fn change_by_id(self, id: u64, change: impl FnOnce(&mut Document)) {
        self.open.update(|(all, _)| all.iter_mut().find(|document| document.id == id).map_or((), change));
        self.keep(id);
    }

    /// Moves about in the current game, or edits it.
    pub fn edit<T>(self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let (result, edited) = {
            let (all, shown) = &mut *self.open.write();
            let document = &mut all[*shown];
            let editor = &mut document.games[document.current];
            let (before, result) = (editor.version(), change(editor));
            (result, (editor.version() != before).then_some(document.id))
        };
        edited.into_iter().for_each(|id| self.keep(id));
        result
    }

    fn keep(self, id: u64) {
        if let Some((other, timer)) = self.waiting.try_update_value(Option::take).flatten() {
            timer.clear();
            if other != id {
                self.store(other);
            }
        }
        let is_large = |document: &Document| {
            document.games.len() > SMALL.1
                || document.games.iter().any(|editor| editor.game().nodes().nth(SMALL.0).is_some())
        };
        if self.open.read_untracked().0.iter().any(|document| document.id == id && is_large(document)) {
            self.waiting.set_value(
                set_timeout_with_handle(move || self.flush(), Duration::from_millis(500)).ok().map(|timer| (id, timer)),
            );
        } else {
            self.store(id);
        }
    }

    /// Waits until no other tab has a draft, and keeps it until this tab closes.
    async fn claim(self, id: u64) {
        let lock = self
            .claimed
            .write_value()
            .entry(id)
            .or_insert_with(|| {
                async move { std::mem::forget(lock::acquire(&format!("katachi-draft-{id}")).await) }
                    .boxed_local()
                    .shared()
            })
            .clone();
        lock.await;
    }

    fn store(self, id: u64) {
        leptos::task::spawn_local(self.claim(id));
        self.open.read_untracked().0.iter().filter(|document| document.id == id).for_each(Document::store);
    }

    /// Stores what is waiting.
    pub fn flush(self) {
        self.waiting.try_update_value(Option::take).flatten().into_iter().for_each(|(id, _)| self.store(id));
    }

    pub fn is_waiting(self) -> bool {
        self.waiting.read_value().is_some()
    }

    pub fn select(self, place: usize) {
        self.open.update(|(all, shown)| *shown = place.min(all.len() - 1));
    }

    /// Shows a document in the editor.
    pub fn add(self, document: Document) {
        let unsaved = document.is_unsaved().then_some(document.id);
        self.insert(document);
        unsaved.into_iter().for_each(|id| self.keep(id));
        app().close_dialog();
        app().screen.set(Screen::Editor);
    }

    fn insert(self, document: Document) {
        let (all, shown) = &mut *self.open.write();
        all.retain(|old| !old.is_passing || old.is_unsaved() || old.games.iter().any(Editor::can_undo));
        all.push(document);
        *shown = all.len() - 1;
    }

    /// Opens a game at a hit, or else at a move.
    pub fn open_from_library(self, game: Opened, hit: Option<Hit>, move_number: u32) {
        let being_edited = self
            .open
            .read_untracked()
            .0
            .iter()
            .position(|open| open.origin.is_some() && open.origin == game.key && open.is_unsaved());
        if let Some(place) = being_edited {
            self.select(place);
            app().notices.tell("This game is open already, with unsaved changes");
            return app().screen.set(Screen::Editor);
        }
        let name = game.row.file.rsplit('/').next().unwrap_or_default();
        let mut document = Document {
            origin: game.key,
            outline: hit.map(|hit| hit.rect),
            is_passing: true,
            ..Document::new(name, Game::from_sgf(&game.sgf))
        };
        let editor = &mut document.games[0];
        editor
            .go(hit
                .map_or_else(|| editor.node().jump(Jump::MoveNumber(move_number)).id(), |hit| hit.node(editor.game())));
        self.add(document);
    }

    pub fn open_file(self, file: web_sys::File) {
        attempt(async move {
            let encoding = app().settings.read_untracked().import.encoding;
            let (sgf, repairs) = engine().read_file(file.name(), encoding).attach(&file).run().await?;
            self.add(Document::new(file.name(), Game::from_sgf(&sgf)));
            if !repairs.is_empty() {
                app().notices.warn(repairs[..repairs.len().min(3)].join(". "));
            }
            Ok(())
        });
    }

    pub fn close(self, place: usize) {
        let document = {
            let (all, shown) = &mut *self.open.write();
            let document = all.remove(place);
            all.extend(all.is_empty().then(untitled));
            *shown = (*shown - usize::from(place < *shown)).min(all.len() - 1);
            document
        };
        if document.is_unsaved() {
            put_paper(format!("draft/{}", document.id), None::<&()>);
            app()
                .notices
                .offer_undo(format!("Closed {} without saving", document.name), move || self.add(document.clone()));
        }
    }

    pub(super) fn restore(self) {
        Effect::new(move || {
            app().papers.track();
            attempt(async move {
                for (key, _) in stored_papers::<Draft>("draft/").await? {
                    attempt(self.reopen(key));
                }
                Ok(())
            });
        });
    }

    async fn reopen(self, key: String) -> crate::worker::Outcome<()> {
        let id = key.trim_start_matches("draft/").parse().unwrap_or_else(|_| new_id());
        self.claim(id).await;
        let Some((_, draft)) = stored_papers::<Draft>(&key).await?.into_iter().next() else { return Ok(()) };
        if self.open.read_untracked().0.iter().any(|open| open.id == id) {
            return Ok(());
        }
        let mut document =
            Document { id, origin: draft.origin, ..Document::unsaved(draft.name, Game::from_sgf(&draft.sgf)) };
        document.current = draft.place.0.min(document.games.len() - 1);
        let editor = &mut document.games[document.current];
        let node = editor.game().nodes().nth(draft.place.1).map(Node::id);
        editor.go(node.unwrap_or_default());
        self.insert(document);
        Ok(())
    }
}
