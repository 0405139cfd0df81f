//! Closing files and deleting games. Work is in the bin before its draft lets go of it.

use futures::FutureExt;
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::document::{Document, new_id};
use super::documents::Documents;
use super::games::Games;
use crate::app::outcome::{Outcome, browser_failure};
use crate::app::words::t;
use crate::library::message::Error;
use crate::record::Charset;
use crate::worker::protocol::types::{BinId, BinKind};

/// Bytes of SGF that are joined before the page gets a turn.
const STEP: usize = 4_000_000;

/// Work that has left a document.
struct Discarded {
    /// The document's id.
    from: u64,
    kind: BinKind,
    name: String,
    games: Games,
}

async fn join(games: &Games) -> String {
    let mut text = String::with_capacity(games.texts().iter().map(String::len).sum());
    for sgf in games.sgfs() {
        text += &sgf;
        if text.len() % STEP < sgf.len() && text.len() > STEP {
            TimeoutFuture::new(0).await;
        }
    }
    text
}

impl Documents {
    pub fn close(self, id: u64) {
        let Some(document) = self.take_out(id) else { return };
        if !document.needs_draft() {
            return;
        }
        let name = document.name.clone();
        let text = if document.is_unsaved() {
            t!("closed-without-saving", name = name)
        } else {
            t!("closed-name", name = name)
        };
        let discarded =
            Discarded { from: id, kind: BinKind::ClosedFile, name: name.clone(), games: document.games.clone() };
        let closed = document.clone();
        // The old draft may still be being deleted, so the new one has another id.
        let undo = move || self.add(Document { id: new_id(), ..closed.clone() });
        self.discard(discarded, text, undo, move |cause| {
            self.add(document);
            let text = t!("stays-open-since-could", name = name, cause = cause);
            self.notices.offer(text, t!("close-it-for-good"), move || _ = self.take_out(id));
        });
    }

    pub fn delete_game(self, id: u64, place: usize) {
        let Some(file) = self.peek(id, |document| document.stem().to_owned()) else { return };
        let Some(editor) = self.rearrange(id, |games| games.remove(place)).flatten() else { return };
        let name = t!("file-game-number-sgf", file = file, number = place + 1);
        let games = Games::from(vec![editor.game().clone()]);
        let discarded = Discarded { from: id, kind: BinKind::DeletedGame, name: name.clone(), games: games.clone() };
        let put_back = move || {
            if self.rearrange(id, |games| games.insert(place, editor.clone())).is_none() {
                self.add(Document::unsaved(name.clone(), games.clone()));
            }
        };
        self.discard(discarded, t!("game-deleted").into(), put_back.clone(), move |cause| {
            put_back();
            self.notices.warn(t!("game-stays-since-could", cause = cause));
        });
    }

    /// `keep` must put the work back if the bin has refused it.
    fn discard(
        self,
        Discarded { from, kind, name, games }: Discarded,
        text: String,
        undo: impl Fn() + Send + Sync + 'static,
        keep: impl FnOnce(Error) + 'static,
    ) {
        let (tell_binned, binned) = futures::channel::oneshot::channel();
        let binned = binned.shared();
        let is_undone = ArcStoredValue::new(false);
        let was_undone = is_undone.clone();
        let notice = self.notices.offer_undo(text, move || {
            is_undone.set_value(true);
            undo();
            let binned = binned.clone();
            self.notices.attempt(async move {
                let Ok(binned) = binned.await else { return Ok(()) };
                self.erase_once_stored(binned).await
            });
        });
        // The store that the change has asked for has not begun yet: it runs after this event.
        self.binning.write_value().push(from);
        wasm_bindgen_futures::spawn_local(async move {
            match self.engine.put_in_bin(kind, name, join(&games).await).await {
                Ok(binned) => _ = tell_binned.send(binned),
                Err(_) if was_undone.get_value() => {}
                Err(cause) => {
                    self.notices.dismiss(notice);
                    keep(cause);
                }
            }
            let mut binning = self.binning.write_value();
            if let Some(place) = binning.iter().position(|&id| id == from) {
                binning.remove(place);
            }
        });
    }

    /// Work that is open again leaves the bin only when a draft has it.
    async fn erase_once_stored(self, binned: BinId) -> Outcome<()> {
        self.settle().await;
        if self.is_at_risk() { Ok(()) } else { self.engine.erase_from_bin(vec![binned]).await }
    }

    /// Opens the SGF of an item of the bin. The worker splits it, since it may be huge.
    pub async fn open_from_bin(self, binned: BinId, name: String, sgf: String) -> Outcome<()> {
        let bytes = js_sys::Array::of1(&js_sys::Uint8Array::from(sgf.as_bytes()));
        drop(sgf);
        let file = web_sys::File::new_with_u8_array_sequence(&bytes, "binned.sgf").map_err(browser_failure)?;
        let (texts, _) = self.engine.link().read_file(file.name(), Some(Charset::UTF_8)).attach(&file).run().await?;
        self.add(Document::unsaved(name, Games::from_texts(texts)));
        self.erase_once_stored(binned).await
    }
}
