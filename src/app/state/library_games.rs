//! Documents that are games of the library: opening, saving and adding them. Each game has one tab.

use leptos::prelude::*;

use super::document::Document;
use super::documents::Documents;
use super::navigation::Screen;
use super::notices::Action;
use super::view::Orientation;
use crate::app::outcome::Outcome;
use crate::app::words::t;
use crate::library::message::Error;
use crate::record::{Game, Jump};
use crate::search::Hit;
use crate::worker::protocol::types::{BinKind, Opened, RecordId};

fn go_to(document: &mut Document, hit: Option<Hit>, move_number: u32, turns: bool) {
    document.hit_area = hit.map(|hit| hit.rect);
    document.like_pattern = hit.map(|hit| Orientation { turn: hit.turn, is_swapped: hit.swapped }).unwrap_or_default();
    document.is_reading = true;
    let editor = document.games.editor_mut();
    let node = match hit {
        Some(hit) => hit.node(editor.game()),
        None => editor.game().root().jump(Jump::MoveNumber(move_number)).id(),
    };
    editor.go(node);
    document.differing = hit.map(|hit| (node, hit.differing().collect()));
    document.orient(if turns { document.like_pattern } else { Orientation::default() });
}

impl Documents {
    /// Opens a game at a hit, or else at a move.
    pub fn open_from_library(self, game: Opened, hit: Option<Hit>, move_number: u32) {
        let turns = self.settings.read_untracked().turn_hits;
        let Some(id) = game.origin.and_then(|origin| self.tab_of(origin.record)) else {
            let name = game.row.file.rsplit('/').next().unwrap_or_default();
            let mut document =
                Document { origin: game.origin, is_passing: true, ..Document::new(name, Game::from_sgf(&game.sgf)) };
            go_to(&mut document, hit, move_number, turns);
            return self.add(document);
        };
        self.select(id);
        self.navigation.go_to(Screen::Editor);
        if self.peek(id, Document::is_unsaved) == Some(true) {
            // The edits may have moved the hit's node, so its move number has to do.
            if let Some(hit) = hit {
                self.change_by_id(id, |document| {
                    go_to(document, None, hit.move_number, turns);
                    document.hit_area = Some(hit.rect);
                });
            }
            return self.notices.tell(t!("game-open-already-with"));
        }
        self.change_by_id(id, |document| {
            if document.origin != game.origin {
                document.reload(&game);
            }
            go_to(document, hit, move_number, turns);
        });
    }

    /// Opens a game of the current list, where and how the settings say.
    pub async fn open_listed(self, record: RecordId, hit: Option<Hit>) -> Outcome<()> {
        let game = self.engine.link().game(record).run().await?;
        let settings = self.settings.get_untracked();
        let hit = hit.filter(|_| settings.jump_to_match);
        let address = format!("#game={record}&move={}", hit.map_or(0, |hit| hit.move_number));
        if !(settings.open_in_tab && matches!(window().open_with_url(&address), Ok(Some(_)))) {
            self.open_from_library(game, hit, 0);
        }
        Ok(())
    }

    /// A game of the library is saved there, and any other as a file.
    pub fn save(self) {
        match self.with(|document| document.origin.map(|_| document.id)) {
            Some(id) => self.notices.attempt(self.save_in_library(id, false)),
            None => self.save_as_file(),
        }
    }

    async fn save_in_library(self, id: u64, overwrite: bool) -> Outcome<()> {
        let _turn = self.library_turn.get_value().lock_owned().await;
        self.withdraw_question(id);
        let state = |document: &Document| {
            Some((document.origin?, document.name.clone(), document.games.revision(), document.sgf()))
        };
        let Some((origin, name, revision, sgf)) = self.peek(id, state).flatten() else { return Ok(()) };
        match self.engine.link().save_edit(origin, sgf, overwrite).run().await {
            Ok(saved) => {
                self.change_by_id(id, |document| {
                    // It may have been unlinked meanwhile.
                    document.origin = document.origin.and(Some(saved.origin));
                    document.saved = Some(revision);
                });
                self.notices.tell(match saved.replaced.filter(|_| overwrite) {
                    Some(_) => t!("saved-in-library-other"),
                    None => t!("saved-in-library-original"),
                });
            }
            Err(Error::SavedMeanwhile) => {
                let overwrite = move || self.notices.attempt(self.save_in_library(id, true));
                let compare = move || self.notices.attempt(self.open_other_version(id, origin.record));
                let text = t!("was-not-saved-has", name = name);
                let actions =
                    vec![Action::new(t!("save-anyway"), overwrite), Action::new(t!("open-the-other-version"), compare)];
                self.ask(id, text, actions);
            }
            Err(Error::NoSuchGame) => {
                let add = move || {
                    self.change_by_id(id, |document| document.origin = None);
                    self.add_to_library(id);
                };
                let text = t!("was-not-saved-no", name = name);
                self.ask(id, text, vec![Action::new(t!("add-library"), add)]);
            }
            Err(cause) => return Err(cause),
        }
        Ok(())
    }

    fn ask(self, id: u64, text: String, actions: Vec<Action>) {
        self.questions.write_value().insert(id, self.notices.ask(text, actions));
    }

    /// The user's own version stays open beside it, as a file.
    async fn open_other_version(self, id: u64, record: RecordId) -> Outcome<()> {
        let game = self.engine.link().game(record).run().await?;
        self.change_by_id(id, Document::set_aside);
        self.open_from_library(game, None, 0);
        Ok(())
    }

    /// Adds the current game of a document. Adding it again updates it.
    pub fn add_to_library(self, id: u64) {
        self.notices.attempt(async move {
            let _turn = self.library_turn.get_value().lock_owned().await;
            let state = |document: &Document| {
                let games = &document.games;
                let earlier = document.origin.or(document.added.get(&games.current_slot()).copied());
                let sgf = games.editor().game().to_sgf();
                (format!("{}.sgf", document.stem()), sgf, games.current_slot(), games.revision(), earlier)
            };
            let Some((name, sgf, slot, revision, earlier)) = self.peek(id, state) else { return Ok(()) };
            let updating = match earlier {
                Some(earlier) => self.engine.link().save_edit(earlier, sgf.clone(), true).run().await,
                None => Err(Error::NoSuchGame),
            };
            let (origin, text) = match updating {
                Ok(saved) => (saved.origin, t!("updated-in-the-library").to_owned()),
                Err(Error::NoSuchGame) => {
                    let origin = self.engine.link().add_game(t!("my-games").into(), name, sgf).run().await?;
                    (origin, t!("game-in-library-now").to_owned())
                }
                Err(cause) => return Err(cause),
            };
            let is_linked = self.peek(id, |document| document.games.len()) == Some(1) && self.claim(origin.record, id);
            self.change_by_id(id, |document| {
                document.added.insert(slot, origin);
                if is_linked {
                    document.origin = Some(origin);
                    document.saved = Some(revision);
                    document.is_downloaded = false;
                }
            });
            self.notices.tell(text);
            Ok(())
        });
    }

    pub fn restore_original(self) {
        let id = self.shown().document;
        self.notices.attempt(async move {
            let _turn = self.library_turn.get_value().lock_owned().await;
            let Some(edited) = self.peek(id, Document::clone) else { return Ok(()) };
            let Some(origin) = edited.origin else { return Ok(()) };
            let name = t!("stem-edited-sgf", stem = edited.stem());
            if edited.is_unsaved() {
                self.engine.put_in_bin(BinKind::ReplacedEdit, name.clone(), edited.sgf()).await?;
            }
            let restored = self.engine.link().restore_original(origin.record).run().await?;
            let original = self.engine.link().game(restored.origin.record).run().await?;
            self.withdraw_question(id);
            let replaced = self.change_by_id(id, |document| document.reload(&original)).flatten();
            let was_edited = edited.is_unsaved() || origin != restored.origin;
            match replaced.filter(|_| was_edited) {
                Some(editor) => {
                    let keep = move || self.add(Document::unsaved(name.clone(), vec![editor.game().clone()]));
                    self.notices.offer(t!("the-original-is-restored"), t!("keep-edited-game-as"), keep);
                }
                None => self.notices.tell(t!("this-is-the-original")),
            }
            Ok(())
        });
    }
}
